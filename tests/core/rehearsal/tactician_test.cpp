#include "rehearsal/findings.h"
#include "rehearsal/rehearsal.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class TacticianTest : public QObject {
    Q_OBJECT

    static Encounter fightOf(const QString& combatants, const QString& more = {}) {
        return encounterIn(test::played(R"({"rules": {"wounds": "by_size"}, "combatants": [)" +
                                        combatants + "]" + more + "}"));
    }
    /// What the first in the list does with his first turn.
    template <class Wanted>
    static Wanted firstChoice(const Encounter& encounter) {
        Dice dice(1);
        Tactician tactician(encounter.fight, encounter.settings);
        const Action* action =
            tactician.choose(encounter.fight, encounter.fight.combatants[0].id, dice);
        const Wanted* wanted = action ? std::get_if<Wanted>(action) : nullptr;
        return wanted ? *wanted : Wanted{};
    }
    static QString grog(const QString& more = {}) {
        return R"({"name": "Hugh", "weapons": [{"name": "Knife", "attack": 6, "damage": 2, "ability": 4},
            {"name": "Axe", "attack": 9, "damage": 8, "ability": 4}])" +
               more + "},";
    }
    static QString magus(const QString& more = {}, int art = 20) {
        return phrase(
            R"({"name": "Ysolde", "kind": "magus", "arts": {"Cr": %1, "Ig": %1, "Pe": %1, "Vi": %1}, "spells": [
            {"name": "Spark", "arts": "CrIg", "level": 20, "damage": 5}, {"name": "Pilum", "arts": "CrIg", "level": 20, "damage": 15},
            {"name": "Unravel", "arts": "PeVi", "level": 30, "breaker": true}]%2},)",
            art, more);
    }
    const QString m_thief = R"({"name": "Thief", "side": "foe", "soak": 3})";

private slots:
    void heTakesWhatDoesMostHarm() {
        const auto attack = firstChoice<Attack>(fightOf(grog() + m_thief));
        QCOMPARE(attack.weapon, "Axe");
        QVERIFY(!attack.exert);
        const auto spell =
            firstChoice<SpellAction>(fightOf(magus(R"(, "pawns": {"Ig": 9})") + m_thief));
        QCOMPARE(spell.spell.name, "Pilum");
        QCOMPARE(spell.vis, 0);
    }

    void fellingAShellIsWorthMoreThanASpellThatIsStopped() {
        const Encounter encounter = fightOf(
            magus() +
            R"({"name": "Radu", "kind": "magus", "side": "foe", "parma": 9, "shells": [45, 30]})");
        QCOMPARE(firstChoice<SpellAction>(encounter).spell.name, "Unravel");
    }

    void heDoesNotCastHimselfUnconscious() {
        const Encounter encounter =
            fightOf(magus({}, 5) + R"({"name": "Rock", "side": "foe", "soak": 12, "size": 9})");
        QCOMPARE(Rehearsal(encounter, {.fights = 100}).finish().fates[0].out, 0);
        const RehearsalPlan plan{.fights = 100, .party = Play::Simple};
        QCOMPARE(Rehearsal(encounter, plan).finish().fates[0].out, 0);
        QCOMPARE(replayRun(encounter, plan, 0).saga().fight().combatants[0].status.fatigue, 4);
    }

    void hisTacticsComeFirst() {
        const auto attack = firstChoice<Attack>(fightOf(
            grog(R"(, "tactics": {"favourite": "knife", "target": "Ogre", "exerts": true})") +
            m_thief + R"(, {"name": "Ogre", "side": "foe", "soak": 40})"));
        QCOMPARE(attack.weapon, "Knife");
        QCOMPARE(attack.at.who, CombatantId{3});
        QVERIFY(attack.exert);
    }

    void heSpendsNoMoreVisThanHeHas() {
        QCOMPARE(firstChoice<SpellAction>(
                     fightOf(magus(R"(, "pawns": {"Ig": 2}, "tactics": {"vis": 3})") + m_thief))
                     .vis,
                 2);
    }

    void heFleesAtHisPoint() {
        const auto hurt = [&](const char* wound) {
            return fightOf(
                grog(phrase(R"(, "wounds": ["%1"], "tactics": {"flees_at": 3})", wound)) + m_thief);
        };
        QCOMPARE(firstChoice<Attack>(hurt("light")).weapon, "Axe");
        const Tally tally = Rehearsal(hurt("medium"), {.fights = 10}).finish();
        QCOMPARE(tally.fates[0].fled, 10);
        QCOMPARE(tally.fates[0].out, 0);
        QCOMPARE(tally.shareOf(Ending::FoesWin).count, 10);
    }

    void aGroupStrikesAsOneAndAGuardTakesTheBlows() {
        const Encounter encounter = fightOf(
            grog() + R"({"name": "Wat", "weapons": [{"name": "Axe", "attack": 9, "damage": 8}]},
            {"name": "Lady", "side": "foe"}, {"name": "Knight", "side": "foe", "qik": 9, "soak": 900, "guarding": "Lady"})",
            R"(, "groups": [{"name": "Turb", "members": ["Hugh", "Wat"]}])");
        QCOMPARE(firstChoice<Attack>(encounter).by.group, "Turb");
        const Tally tally = Rehearsal(encounter, {.fights = 100, .rounds = 1}).finish();
        QCOMPARE(tally.actions, 100);
        QVERIFY(tally.fates[2].out < 5); // only when he botches
    }

    void itSaysWhatItLeavesOut() {
        const Encounter encounter =
            fightOf(grog(R"(, "tactics": {"favourite": "Lance"})") + m_thief +
                    R"(, {"name": "Wolf", "side": "foe", "whereabouts": "awaited"})");
        QCOMPARE(leftOutOf(encounter, {}),
                 QStringList({"Hugh favours Lance, but has no such way to harm.",
                              "With nothing to attack with: Thief.",
                              "Those who are awaited never arrive: Wolf."}));
    }
};

PARMA_SUITE(TacticianTest)
#include "tactician_test.moc"
