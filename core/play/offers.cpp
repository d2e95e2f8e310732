#include "play/offers.h"

#include "model/refusal.h"
#include "model/text.h"
#include "narrate/wording.h"
#include "play/resolve.h"
#include "play/roster.h"
#include "rules/condition.h"
#include "rules/effects.h"
#include "rules/groups.h"
#include "rules/resistance.h"
#include "rules/ruleset.h"
#include "rules/turn_order.h"

namespace parma {

namespace {

/// Notes each roll that did not botch, with the points spent on it so far.
class WatchingTable : public RememberingTable {
public:
    explicit WatchingTable(const Answers& answers) : RememberingTable(answers) {}
    QList<Spending> seen;

protected:
    int pointsOn(const Subject& subject) override {
        const int points = RememberingTable::pointsOn(subject);
        if (std::ranges::count(seen, subject, &Spending::on) == 0)
            seen << Spending{subject, points};
        return points;
    }
};

/// The rolls of the longest period that fits in the days which have just passed.
std::optional<Offer> recoveryAfterRest(const History& history) {
    constexpr int week = 7;
    const auto* time =
        history.line().isEmpty() ? nullptr : std::get_if<PassTime>(&history.line().last().command);
    if (!time || time->days < week)
        return std::nullopt;
    const Fight& fight = history.saga().fight();
    const QList<CombatantId> hurt = idsWhere(fight, [](const Combatant& each) {
        return !each.status.wounds.isEmpty() && !isDead(each);
    });
    if (hurt.isEmpty())
        return std::nullopt;
    const auto offer = [&](const QString& text, Period period) {
        return Offer{phrase(text, namesText(fight, hurt)), tr("Roll"), Convalesce{period, hurt}};
    };
    if (time->days >= 12 * week)
        return offer(tr("A season’s recovery is due: %1."), Period::Season);
    return time->days >= 4 * week ? offer(tr("A month’s recovery is due: %1."), Period::Month)
                                  : offer(tr("A week’s recovery is due: %1."), Period::Week);
}

std::optional<Resolution> playAgain(const Saga& before, const Step& step, FaceTable& table) {
    try {
        return resolve(before, step.command, table);
    } catch (const Refusal&) {
        return std::nullopt; // an earlier release played it by other rules
    }
}

} // namespace

QList<Offer> offersNow(const History& history) {
    const Fight& fight = history.saga().fight();
    QList<Offer> offers;
    const bool sunHasPassed =
        !history.line().isEmpty() &&
        std::ranges::count(history.line().last().entries, Tone::Sun, &Entry::tone) > 0;
    const QList<CombatantId> dying = idsWhere(fight, needsRollAtSun);
    if (sunHasPassed && !dying.isEmpty())
        offers << Offer{
            phrase(tr("The incapacitated roll to recover: %1."), namesText(fight, dying)),
            tr("Roll"), Convalesce{Period::Sun, dying}};
    if (const auto mending = recoveryAfterRest(history))
        offers << *mending;
    if (Ruleset(history.saga().settings).combat.tiesAreRolled && fight.turns.acted.isEmpty() &&
        !history.line().isEmpty() &&
        std::ranges::count(history.line().last().answers, Purpose::Initiative,
                           [](const KeptAnswer& each) { return each.subject.purpose; }) > 0)
        if (const QList<CombatantId> tied = tiedInInitiative(fight); !tied.isEmpty())
            offers << Offer{phrase(tr("Tied in initiative: %1."), namesText(fight, tied)),
                            tr("Roll again"), BreakTies{}};
    QList<CombatantId> bare = magiOfParty(fight);
    bare.removeIf([&](CombatantId magus) { return !fight[magus].status.parmaDown; });
    if (!bare.isEmpty() && Ruleset(history.saga().settings).resistance->has(Feature::RaisingByHand))
        offers << Offer{phrase(tr("The Parma is down for %1. Raising it takes two minutes."),
                               namesText(fight, bare)),
                        tr("Raise it"), RaiseParma{}};

    for (const Combatant& each : fight.combatants) {
        if (const int ease = each.status.concentrationDue; ease > 0)
            offers << Offer{
                phrase(tr("%1 needs Concentration of %2 to keep a spell up."), each.name(), ease),
                tr("Concentrate"), Check{CheckKind::Concentration, each.id}};
        if (each.status.twilightDue > 0)
            offers << Offer{phrase(tr("%1 has gained %2 of Warping, and risks Twilight."),
                                   each.name(), pointsText(each.status.twilightDue)),
                            tr("Resist it"), Check{CheckKind::Twilight, each.id}};
        if (each.status.twilightDepth > 0 && hasCondition(each, Condition::Twilight))
            offers << Offer{
                phrase(tr("%1 is in Twilight, for a time that is not yet known."), each.name()),
                tr("Comprehend it"), Check{CheckKind::Comprehension, each.id}};
        if (const int ease = each.status.castingDue;
            ease > 0 && fight.turns.current == each.id && isAble(each) &&
            Ruleset(history.saga().settings).casting.upkeepIsTested)
            offers << Offer{
                phrase(tr("%1 needs Concentration of %2 to cast this round."), each.name(), ease),
                tr("Concentrate"), Check{CheckKind::Steadiness, each.id}};
        if (each.status.effects.isEmpty() ||
            (!fight.turns.order.isEmpty() &&
             fight.turns.current != fight.vanguardOf(fighterAt(fight, each.id))))
            continue;
        if (const Effect* effect = escapeOpenTo(each))
            offers << Offer{phrase(tr("%1 is under %2: %3."), each.name(), effect->name,
                                   summary(Part{*effect->find<part::Escape>()})),
                            tr("Try"), BreakFree{each.id, effect->name}};
        else if (hasCondition(each, Condition::Prone) && isAble(each) &&
                 hindranceOf(each).isEmpty())
            offers << Offer{phrase(tr("%1 is prone. Standing up takes the turn."), each.name()),
                            tr("Stand up"), StandUp{each.id}};
    }
    return offers;
}

QList<Subject> rollsOpenToConfidence(const History& history) {
    const Fight& fight = history.saga().fight();
    const auto hasPoints = [&](const Subject& subject) {
        const Combatant* roller = fight.find(subject.by);
        // Nobody wants the fire that he stands in to burn better.
        return roller && confidenceAtHand(*roller) > 0 && subject.by != subject.against &&
               subject.purpose != Purpose::Initiative;
    };
    if (history.line().isEmpty() || !Ruleset(history.saga().settings).casting.confidenceAfterRoll ||
        std::ranges::none_of(history.line().last().answers, hasPoints, &KeptAnswer::subject))
        return {};
    const Saga before = history.sagaBefore(static_cast<int>(history.line().size()) - 1);
    WatchingTable table(history.line().last().answers);
    if (!playAgain(before, history.line().last(), table))
        return {};
    QList<Subject> open;
    for (const auto& [roll, points] : std::as_const(table.seen))
        if (hasPoints(roll) && points < confidenceToSpend(before.fight()[roll.by]))
            open << roll;
    return open;
}

Answers withConfidenceOn(Answers answers, const Subject& roll) {
    const auto spent = std::ranges::find(answers, roll, &KeptAnswer::subject);
    if (spent == answers.end())
        answers << KeptAnswer{roll, 1};
    else
        ++std::get<int>(spent->reply);
    return answers;
}

std::optional<Outcome> latestOutcomeAt(const History& history, CombatantId target) {
    if (history.line().isEmpty())
        return std::nullopt;
    RememberingTable table(history.line().last().answers);
    const auto played = playAgain(history.sagaBefore(static_cast<int>(history.line().size()) - 1),
                                  history.line().last(), table);
    std::optional<Outcome> outcome;
    for (const Impact& impact : played && played->spell ? played->spell->impacts : QList<Impact>())
        if (impact.target == target)
            outcome = impact.outcome;
    return outcome;
}

} // namespace parma
