#include "exports/chronicle_export.h"
#include "exports/fight_export.h"
#include "exports/markdown.h"
#include "play/roster.h"
#include "scenario/input_error.h"
#include "scenario/runner.h"
#include "scenario/step_line.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void aFightReplaysToTheSameState() {
        for (int seed = 0; seed < test::countFrom("PARMA_FIGHTS", 60); ++seed) {
            test::RandomFight random(seed);
            History history(random.saga());
            random.play(history, 120);
            const int fight = history.saga().current.fight;
            try {
                const PlayedScenario replay =
                    playScenario(parseScenario(scenarioText(fightAsScenario(history, fight))), 99);
                QVERIFY2(replay.refusals.isEmpty(),
                         qPrintable(phrase("seed %1: %2", seed, replay.refusals.value(0))));
                const QJsonObject state = stateJson(history.saga());
                const QJsonObject replayed = stateJson(replay.history.saga());
                QVERIFY2(replayed == state,
                         qPrintable(phrase("seed %1: %2", seed,
                                           unmetExpectations(state, replayed).join("; "))));
            } catch (const InputError& error) {
                QFAIL(qPrintable(error.message(phrase("seed %1", seed))));
            }
        }
    }

    void aRecoveryIsExportedWithoutThoseAtHome() {
        const History history = test::played(R"({"rules": {"edition": 5, "wounds": "by_size"},
 "combatants": [{"name": "Hugh"}, {"name": "Wat"}], "steps": [
 {"do": "wound", "who": "Hugh", "grade": "heavy"}, {"do": "wound", "who": "Wat", "grade": "light"},
 {"do": "leave", "who": "Hugh"}, {"do": "new_fight"},
 {"do": "recovery", "after": "season", "chirurgy": 30, "dice": [5, 5]},
 {"do": "recovery", "after": "month", "chirurgy": 30, "dice": [5]}]})");
        QVERIFY(history.saga().absent.value(0).combatant.status.wounds.value(0).grade ==
                Grade::Light);
        const PlayedScenario replay =
            playScenario(parseScenario(scenarioText(fightAsScenario(history, 1))), 99);
        QVERIFY(replay.refusals.isEmpty());
        QCOMPARE(replay.history.line().size(), 1);
        QVERIFY(replay.history.saga().fight().combatants.value(0).status.wounds.isEmpty());
    }

    void theChronicleKeepsNamesAsText() {
        History history;
        test::perform(history, copiesOf(history.saga(), {{.name = "**x** <img src=x> %1"}}));
        const ChronicleExport chronicle = exportChronicle(history, 0, Audience::Storyguide);
        QCOMPARE(asMarkdown(chronicle),
                 "# Fight 1\n\n## Round 1\n\n\\*\\*x\\*\\* \\<img src=x\\> %1 joins the fight.\n");
        QVERIFY(asHtml(chronicle).contains("**x** &lt;img src=x&gt; %1 joins"));
    }

    void nothingTypedBecomesMarkup() {
        for (const auto& [typed, written] :
             {std::pair{"1.", "1\\."},
              {"  12) Run", "12\\) Run"},
              {"Hit by 3. At 10:30, sword & shield", "Hit by 3. At 10:30, sword & shield"},
              {"See https://x.org or WWW.x.org", "See https\\://x.org or WWW\\.x.org"},
              {"a@x.org", "a@\u2060x.org"},
              {"- &amp; :fire:\n===", "\\- \\&amp; \\:fire: ==="}})
            QCOMPARE(escapedMarkdown(typed), QString(written));
    }

    void thePlayersVersionHasNoArithmeticAndNoSecret() {
        const History history = test::played(
            R"({"title": "The ambush", "combatants": [{"name": "Hugh"}, {"name": "Spy", "hidden": true}],
            "steps": [{"do": "strike", "by": "Spy", "at": "Hugh", "penetration": 3, "spell": {"arts": "PeCo", "level": 5}}]})");
        QCOMPARE(asMarkdown(exportChronicle(history, 0, Audience::Players)),
                 "# The chronicle\n\n## Round 1\n\nA spell strikes Hugh, and takes effect.\n");
    }
};
PARMA_SUITE(ExportsTest)

#include "exports_test.moc"
