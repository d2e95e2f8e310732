#include "play/correction.h"
#include "play/past.h"
#include "play/pending.h"
#include "play/roster.h"
#include "play/standing.h"
#include "referee/referee.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class PendingTest : public QObject {
    Q_OBJECT

    static constexpr CombatantId radu{1};
    static constexpr CombatantId ysolde{2};
    static constexpr CombatantId hugh{3};

    const SpellAction m_pilum{.delivery = Delivery::Cast,
                              .by = radu,
                              .at = {ysolde},
                              .spell = {.arts = {Art::Cr, Art::Ig}, .level = 20, .damage = 10}};
    History m_history;
    Dice m_dice{1};

    Question asked(PendingAction& action) {
        return std::get<Question>(action.advance(m_history.saga(), m_dice));
    }
    Purpose purposeAsked(PendingAction& action) {
        return std::get<DieQuestion>(asked(action)).roll.purpose;
    }
    void answer(PendingAction& action, const QList<Reply>& replies) {
        for (const Reply& reply : replies)
            action.answer(asked(action), reply);
    }
    Resolution finish(PendingAction& action) {
        auto done = std::get<Resolution>(action.advance(m_history.saga(), m_dice));
        m_history.push(done.step);
        return done;
    }
    void overrule(const SpellAction& changed) {
        Correction correction(m_history, 0, Amendment::Correct);
        PendingAction action(changed, correction.answersFor(changed));
        correction.take(
            std::get<Resolution>(action.advance(correction.draft().saga(), m_dice)).step);
        m_history.push(correction.result());
    }
    int bodyLost(CombatantId who) const { return m_history.saga().fight()[who].status.body; }

private slots:
    void init() {
        m_history = test::played(R"({"combatants": [
            {"name": "Radu", "kind": "magus", "arts": {"Cr": 25}},
            {"name": "Ysolde", "kind": "magus", "parma": 2, "shells": [10]}, {"name": "Hugh"}]})");
    }

    void theChoiceComesBeforeTheBotchDice() {
        PendingAction action(m_pilum);
        answer(action, {0});
        QVERIFY(std::holds_alternative<ZeroQuestion>(asked(action)));
        answer(action, {ZeroChoice{}});
        QCOMPARE(std::get<DieQuestion>(asked(action)).botchDie, 1);
    }

    void anAnswerCanBeTakenBack() {
        PendingAction action(m_pilum);
        answer(action, {5, 6});
        QCOMPARE(purposeAsked(action), Purpose::TargetResistance);
        QVERIFY(action.back());
        QCOMPARE(purposeAsked(action), Purpose::SpellResistance);
        QVERIFY(action.back());
        QVERIFY(!action.back());
    }

    void anInterruptedSpellKeepsItsAnswersAndItsPenalty() {
        PendingAction action(m_pilum);
        answer(action, {5});
        action.suspend(m_history.saga().fight());
        test::perform(m_history, Wound{.who = radu, .levels = 3});
        answer(action, {2, 9});
        QCOMPARE(finish(action).spell->launch.penetration, 30);
    }

    void aSpellThatNeverFlewHasNoOutcomeToOverrule() {
        test::perform(m_history, m_pilum, {0, 0});
        SpellAction landed = m_pilum;
        landed.overruled = {{ysolde, Outcome::Affected}};
        QVERIFY_THROWS_EXCEPTION(Refusal, overrule(landed));
    }

    void retargetingKeepsTheDiceAndIsOneStep() {
        test::perform(m_history, m_pilum, {5, 9, 2, 7});
        QCOMPARE(bodyLost(ysolde), 3);
        SpellAction elsewhere = m_pilum;
        elsewhere.at = {hugh};
        overrule(elsewhere);
        QCOMPARE(m_history.line().last().script.dice, std::optional(QList<Throw>{5, 7}));
        QCOMPARE(bodyLost(hugh), 3);
        QCOMPARE(m_history.saga().fight()[ysolde], m_history.opening().fight()[ysolde]);
        QCOMPARE(chronicleOf(m_history, 0).size(), 1);

        m_history.moveTo(1);
        QCOMPARE(bodyLost(ysolde), 3);
        QCOMPARE(bodyLost(hugh), 0);
    }

    void aGroupIsPutInBeforeSomeoneJoined() {
        const Character wolf{{.name = "Wolf", .side = Side::Foe}};
        test::perform(m_history, copiesOf(m_history.saga(), wolf));
        Session session;
        Referee referee(session);
        session.replace(m_history);
        referee.correct(0, Amendment::Insert);
        Join pack = copiesOf(session.saga(), wolf, 2);
        pack.groups << Group{"Pack", {pack.combatants[0].id, pack.combatants[1].id}};
        QVERIFY(referee.perform(pack));
        referee.endCorrection(true);
        QCOMPARE(session.fight().combatants.size(), 6);
        QCOMPARE(session.fight()[session.fight().groups.first().members.first()].name(), "Wolf 1");
    }

    void anUnfinishedOverrulingEndsWithItsSaga() {
        SpellAction spell = m_pilum;
        spell.at = {hugh};
        test::perform(m_history, spell, {5, 7});
        Session session;
        Referee referee(session);
        session.replace(m_history);
        spell.at = {ysolde};
        referee.overrule(spell);
        QVERIFY(referee.overrules() && referee.dieAsked());
        session.replace(m_history);
        QVERIFY(!referee.overrules());
    }

    void aLaterEditOfThePlaceKeepsTheCorrectedSideOfTheAegis() {
        test::perform(m_history, SetPlace{.aegis = 20, .aegisSide = Side::Party});
        test::perform(m_history,
                      SetPlace{.title = "The gate", .aegis = 20, .aegisSide = Side::Party});
        Session session;
        Referee referee(session);
        session.replace(m_history);
        referee.correct(0, Amendment::Correct);
        QVERIFY(referee.perform(SetPlace{.aegis = 20, .aegisSide = Side::Foe}));
        referee.endCorrection(true);
        QCOMPARE(session.fight().place.title, "The gate");
        QVERIFY(session.fight().place.aegisSide == Side::Foe);
    }

    void aDispellingDieIsNotCalledAResistanceRoll() {
        SpellAction spell = m_pilum;
        spell.at = {hugh};
        spell.spell.damage.reset();
        spell.spell.does << Part{part::Dispel{.die = true}};
        PendingAction action(spell);
        answer(action, {5});
        const Roll roll = std::get<DieQuestion>(asked(action)).roll;
        QCOMPARE(roll.purpose, Purpose::Dispel);
        QCOMPARE(standingText(m_history.saga(), action, roll), QString());
    }

    void aChargeIsRepeatedAsAPlainAttack() {
        const History history = test::played(R"({"combatants": [
            {"name": "Hugh", "weapons": [{"name": "Axe", "init": 0, "attack": 5, "defence": 3, "damage": 6}]},
            {"name": "Bandit", "side": "foe"}],
            "steps": [{"do": "attack", "by": "Hugh", "at": "Bandit", "charge": true}]})");
        const auto again = attackToRepeat(history, CombatantId{1});
        QVERIFY(again && !again->charge);
    }
};
PARMA_SUITE(PendingTest)

#include "pending_test.moc"
