#include "odds/advisor.h"
#include "odds/odds.h"
#include "play/roster.h"
#include "rules/rebuilding.h"
#include "rules/rounds.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

namespace {

constexpr CombatantId advised{1};
constexpr CombatantId friendly{2};

/// Plays the threat through the rules of play. Infinite if the layout cannot stand whole.
double hitsInPlay(const Saga& saga, const QList<int>& layout, const Threat& threat) {
    Fight fight = saga.fight();
    try {
        replaceLayout(fight, advised, layout);
    } catch (const Refusal&) {
        return qInf();
    }
    raiseParma(fight, saga.settings, advised);
    if (!isWhole(std::as_const(fight)[advised].shells))
        return qInf();
    double hits = 0;
    Dice dice(1);
    for (const auto& part : threat) {
        if (const auto* action = std::get_if<SpellAction>(&part)) {
            hits += oddsOf(fight, saga.settings, *action, advised)[Outcome::Affected];
            ScriptedTable table({}, dice);
            playSpell(fight, saga.settings, *action, table);
        } else {
            for (int round = 0; round < std::get<EndRound>(part).times; ++round)
                endRound(fight, saga.settings);
        }
    }
    return hits;
}

double bruteForce(const Saga& saga, const Threat& threat, const QList<int>& layout = {}) {
    const int score = saga.fight()[advised].sheet.parma;
    double best = hitsInPlay(saga, layout, threat);
    for (int level = 1; level <= 5 * score && layout.size() < score; ++level)
        best = std::min(best, bruteForce(saga, threat, layout + QList{level}));
    return best;
}

/// He may lend a shell, bear one, and have a Rego Vim shell and an Aegis.
Saga besieged(test::RandomFight& random, int score) {
    Saga saga{.settings = random.settings()};
    saga.settings.resistance = ResistanceRule::Shells;
    Sheet sheet = random.sheet("Ysolde");
    sheet.kind = Kind::Magus;
    sheet.parma = score;
    Fight& fight = saga.editFight();
    fight.combatants = {
        combatantFrom({sheet, {1}}, advised),
        combatantFrom({{.name = "Anselm", .kind = Kind::Magus, .parma = 2}, {1}}, friendly)};
    fight.combatants[0].status.inside = true;
    fight.place.aegis = random.oneIn(3) ? 5 : 0;
    numberShells(fight.combatants, ShellId{1});
    const Spell regoVim{.level = random.between(20, 40),
                        .kind = SpellKind::Shell,
                        .shell = 5,
                        .place = random.upTo(Placement::Inside)};
    for (const Command& command : QList<Command>{
             AddShell{advised, friendly, 4, true}, AddShell{friendly, advised, 4, true},
             Touch{advised, {friendly}}, Touch{friendly, {advised}},
             SpellAction{.by = advised, .at = {advised}, .spell = regoVim, .penetration = 0}})
        if (const auto done = random.oneIn(3) ? random.tryCommand(saga, command) : std::nullopt)
            applyEvents(saga, done->step.events);
    return saga;
}

Threat randomThreat(test::RandomFight& random, int score) {
    Threat threat;
    for (int strike = random.between(2, 7); strike > 0; --strike) {
        const bool breaker = random.oneIn(5);
        threat << SpellAction{.at = {advised},
                              .spell = {.arts = random.spell().arts,
                                        .level = random.between(1, breaker ? 12 : 40),
                                        .kind = breaker ? SpellKind::Breaker : SpellKind::Plain,
                                        .boundary = breaker && random.oneIn(2)},
                              .penetration = random.between(0, 14 * score)};
        if (random.oneIn(2))
            threat << EndRound{random.between(1, 3)};
    }
    return threat;
}

} // namespace

class AdvisorTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce() {
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 60); ++seed) {
            test::RandomFight random(seed);
            const int score = seed % 10 == 0 ? 3 : random.between(1, 2);
            const Saga saga = besieged(random, score);
            const Threat threat = randomThreat(random, score);
            SearchControl control;
            const Advice advice = advise(saga, advised, threat, control);
            QVERIFY(advice.optimal);
            for (const double hits :
                 {bruteForce(saga, threat), hitsInPlay(saga, advice.best.layout, threat)})
                QVERIFY2(std::abs(hits - advice.best.expectedHits) < 1e-9,
                         qPrintable(phrase("seed %1", seed)));
        }
    }

    void aboveParmaFiveItSaysThatItMayNotBeTheBest() {
        test::RandomFight random(3);
        const Saga saga = besieged(random, 8);
        const Threat threat = randomThreat(random, 8);
        SearchControl control;
        const Advice advice = advise(saga, advised, threat, control);
        QVERIFY(!advice.optimal);
        QVERIFY(std::abs(hitsInPlay(saga, advice.best.layout, threat) - advice.best.expectedHits) <
                1e-9);
        QVERIFY(advice.best.expectedHits <= advice.present->expectedHits);
    }

    void theFightSoFarIsAThreat() {
        const History history = test::played(R"({"combatants": [{"name": "Ysolde"},
            {"name": "Radu", "kind": "magus", "arts": {"Cr": 20}}], "steps": [
            {"do": "cast", "by": "Radu", "at": "Ysolde", "spell": {"arts": "CrIg", "level": 20}, "dice": [7]},
            {"do": "end_round", "times": 2},
            {"do": "strike", "at": "Ysolde", "spell": {"arts": "CrIg", "level": 5}, "penetration": 9}]})");
        const Threat threat = threatSoFar(history, advised);
        QCOMPARE(threat.size(), 3);
        QCOMPARE(std::get<SpellAction>(threat[0]).penetration, std::optional(27));
        QCOMPARE(std::get<EndRound>(threat[1]).times, 2);
    }
};
PARMA_SUITE(AdvisorTest)

#include "advisor_test.moc"
