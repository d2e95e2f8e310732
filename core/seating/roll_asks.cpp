#include "model/text.h"
#include "narrate/secrets.h"
#include "play/known_fight.h"
#include "play/offers.h"
#include "referee/referee.h"
#include "referee/session.h"
#include "seating/ask.h"

namespace parma {

namespace {

/// A die against a foe's resistance is rolled only once his shells are passed, and one at someone
/// hidden only if he is there.
bool wouldTell(const Fight& fight, const Subject& roll) {
    const Combatant* other = fight.find(roll.against);
    if (roll.purpose == Purpose::SpellResistance || roll.purpose == Purpose::Dispel)
        return other && !figuresArePublic(*other);
    return (roll.purpose == Purpose::Damage || roll.purpose == Purpose::Aim) && other &&
           !nameIsPublic(*other);
}

struct OpenRoll {
    Question real;
    std::optional<Question> known; ///< none, if it must not be put to a player
};

QList<OpenRoll> partysRolls(const Session& session, const Referee& referee) {
    QList<Question> open = referee.openQuestions();
    open.removeIf([&](const Question& each) {
        const Combatant* roller = session.fight().find(subjectOf(each).by);
        return !roller || !figuresArePublic(*roller);
    });
    if (open.isEmpty())
        return {};
    Saga plain = session.saga();
    plain.editFight() = withoutSecretMagic(plain.fight());
    const QList<Question> known = referee.waiting()->action.questionsAhead(plain);
    QList<OpenRoll> rolls;
    for (const Question& question : std::as_const(open)) {
        const auto same = std::ranges::find(known, subjectOf(question), subjectOf);
        const bool fit = same != known.end() && !wouldTell(session.fight(), subjectOf(question));
        rolls << OpenRoll{question, fit ? std::optional(*same) : std::nullopt};
    }
    return rolls;
}

QString keyOf(const Subject& subject, int face = 0) {
    return phrase("roll %1 %2 %3 %4 %5 %6 %7", static_cast<int>(subject.asked),
                  static_cast<int>(subject.purpose), static_cast<int>(subject.by),
                  static_cast<int>(subject.against), subject.envelope ? 1 : 0, subject.copy, face);
}

/// No bonus or ease is given, since a foe may have a hand in either.
QString termsOf(const Fight& fight, const DieQuestion& die) {
    if (die.botchDie > 0)
        return tr("Another 0 is a botch.");
    if (die.ones > 0)
        return tr("A 1: roll again and double it. A 0 now counts as ten.");
    const Combatant* other = fight.find(die.roll.against);
    const QList named{Purpose::Defence, Purpose::Damage, Purpose::Aim, Purpose::TargetResistance};
    return other && other->id != die.roll.by && nameIsPublic(*other) &&
                   named.contains(die.roll.purpose)
               ? phrase(tr("Against %1"), publicName(*other))
               : QString();
}

Ask askOf(const Fight& fight, const DieQuestion& real, const DieQuestion& known) {
    const bool whole = isReplyTo(real, CalledTotal{});
    // He has added up what he knows of.
    const int secretPart = (real.roll.bonus - known.roll.bonus) / real.roll.divisor;
    return {real.roll.by,
            keyOf(subjectOf(real), real.ones + real.botchDie),
            {{"kind", "die"},
             {"title", dieTitle(fight, known)},
             {"detail", termsOf(fight, known)},
             {"total", whole},
             {"urgent", true}},
            [=](const QJsonObject& answer) -> PlayersMove {
                if (answer["roll"].toBool())
                    return Answered{real};
                if (whole && answer.contains("total"))
                    return Answered{real,
                                    CalledTotal{numberIn(answer["total"], -99, 999) + secretPart}};
                return Answered{real, numberIn(answer["die"], 0, dieFaces - 1)};
            }};
}

Ask askOf(const Fight& fight, const ZeroQuestion& real, const ZeroQuestion& known) {
    const auto against = [&](int ease) {
        return phrase(tr("Die %1 against %2, +%3 a zero"), signedText(known.finesse), ease,
                      known.easePerZero);
    };
    QList<AskedOption> options{
        {tr("Ignore"), botchDiceText(known.botchDice), Answered{real, ZeroChoice{}}},
        {tr("Abort, for a Fatigue level"), against(known.abortEase),
         Answered{real, ZeroChoice{Response::Abort}}},
        {tr("Abort, for a round"), against(known.abortEase),
         Answered{real, ZeroChoice{Response::Abort, AbortCost::Round}}}};
    constexpr int mostOffered = 6;
    for (int risked = 0; risked <= std::min(real.confidence, mostOffered); ++risked)
        options << AskedOption{
            risked == 0 ? tr("Control") : phrase(tr("Control, risking %1 Confidence"), risked),
            risked == 0 ? against(known.controlEase) : QString(),
            Answered{real, ZeroChoice{.response = Response::Control, .confidence = risked}}};
    return choiceAmong(real.caster, keyOf(subjectOf(real)),
                       phrase(tr("%1’s casting die shows 0"), fight[real.caster].name()), options,
                       true);
}

Ask askOf(const Fight& fight, const MarginQuestion& real, const MarginQuestion& /*known*/) {
    return choiceAmong(
        real.winner, keyOf(subjectOf(real)),
        phrase(tr("%1 wins the exchange"), fight[real.winner].name()),
        {{tr("Carry"), tr("The margin goes into the next roll"), Answered{real, MarginUse::Carry}},
         {tr("Spend"), tr("An attack that costs Fatigue"), Answered{real, MarginUse::Spend}}},
        true);
}

} // namespace

QList<Ask> rollAsks(const Session& session, const Referee& referee) {
    QList<Ask> asks;
    for (const OpenRoll& roll : partysRolls(session, referee))
        if (roll.known)
            asks << std::visit(
                [&]<class Kind>(const Kind& real) {
                    return askOf(session.fight(), real, std::get<Kind>(*roll.known));
                },
                roll.real);
    return asks;
}

bool asksTellingDie(const Session& session, const Referee& referee) {
    return referee.dieAsked() &&
           std::ranges::any_of(partysRolls(session, referee), [&](const OpenRoll& roll) {
               return !roll.known && subjectOf(roll.real) == subjectOf(*referee.dieAsked());
           });
}

QList<Ask> confidenceAsks(const Session& session) {
    const History& history = session.history();
    const Fight& fight = session.fight();
    std::map<CombatantId, QList<AskedOption>> options;
    for (const Subject& roll : rollsOpenToConfidence(history))
        if (figuresArePublic(fight[roll.by]) && !wouldTell(fight, roll))
            options[roll.by] << AskedOption{
                phrase(tr("Confidence %1"), signedText(bonusForConfidence)),
                whoseDie(fight, roll.by, dieName(roll.purpose), roll.copy), roll};
    QList<Ask> asks;
    for (const auto& [who, own] : options)
        asks << choiceAmong(who,
                            phrase("confidence %1 %2", static_cast<int>(who),
                                   static_cast<qint64>(history.serialAfter(history.inForce()))),
                            {}, own, false);
    return asks;
}

} // namespace parma
