#include "scenario/text_file.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

class CliTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_example = test::dataPath("../resources/example.json");

    QString file(const QByteArray& text) {
        return test::written(m_folder.filePath("fight.json"), text);
    }
    static QJsonObject jsonFrom(const QStringList& arguments) {
        return QJsonDocument::fromJson(test::runCli(arguments + QStringList{"--json"})
                                           .output.section('\n', 0, 0)
                                           .toUtf8())
            .object();
    }

private slots:
    void printsTheChronicle() {
        const test::CliResult result = test::runCli({"run", m_example});
        QCOMPARE(result.errors, "");
        QCOMPARE(result.status, 0);
        QVERIFY(result.output.contains(
            "  Radu’s Pilum of Fire reaches Ysolde, who resists it. 2 shells shatter.\n"
            "      Aegis 20: 65 passes, 45 left\n"));
    }

    void aSeedFixesTheDice() {
        const QString path = file(
            R"({"combatants": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "steps": [{"do": "roll_initiative"}]})");
        const auto with = [&](const QString& seed) {
            return test::runCli({"run", path, "--seed", seed}).output;
        };
        QCOMPARE(with("5"), with("5"));
        QVERIFY(with("5") != with("6"));
    }

    void namesTheOddsOfAGrappleAsSuch() {
        const QString path = file(R"({"combatants": [
            {"name": "Odo", "weapons": [{"name": "Fist", "attack": 8}]}, {"name": "Bandit"}],
            "steps": [{"do": "attack", "by": "Odo", "at": "Bandit", "grapple": true, "odds": true}]})");
        QVERIFY(test::runCli({"run", path}).output.contains("Gains in the grapple"));
    }

    void simulatesAScenarioOrItsSaga() {
        const QString saga = m_folder.filePath("rehearsed.parma");
        QCOMPARE(test::runCli({"run", m_example, "--save", saga}).status, 0);
        const auto simulate = [&](const QString& path) {
            return jsonFrom({"simulate", path, "--fights", "20", "--rounds", "3", "--seed", "4"});
        };
        const QJsonObject json = simulate(m_example);
        QCOMPARE(json["fights"].toInt(), 20);
        QCOMPARE(json["party_wins"].toDouble() + json["foes_win"].toDouble() +
                     json["undecided"].toDouble(),
                 1.0);
        QVERIFY(json["rounds"].toDouble() > 1 && json["rounds"].toDouble() <= 3);
        QVERIFY(json["actions"].toInt() > 100);
        const QJsonObject bandit = json["combatants"].toObject()["Bandit 1"].toObject();
        QVERIFY(bandit["out"].toDouble() > 0 &&
                bandit["dead"].toDouble(2) <= bandit["out"].toDouble());
        QCOMPARE(simulate(saga), json);

        const test::CliResult refused = test::runCli({"simulate", m_example, "--fights", "0"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("--fights: expected a whole number from 1 to"));
    }

    void variesTheFoeOfJustThatName() {
        const QString path = file(R"({"combatants": [{"name": "Odo"},
            {"name": "Bandit Chief", "side": "foe"}, {"name": "Bandit 1", "side": "foe"}]})");
        const test::CliResult result =
            test::runCli({"order", path, "--vary", "Bandit", "--fights", "5", "--rounds", "1"});
        QVERIFY(result.output.contains("1 × Bandit is too much"));
    }

    void aRefusalIsAResultAndAnUnmetExpectationIsStatusOne() {
        const QByteArray start =
            R"({"combatants": [{"name": "A"}], "steps": [{"do": "add_shell", "by": "A", "level": 5)";
        QCOMPARE(test::runCli({"run", file(start + "}]}")}).status, 0);
        const test::CliResult unmet =
            test::runCli({"run", file(start + R"(, "expect": {"round": 2}}]})")});
        QCOMPARE(unmet.status, 1);
        QVERIFY(unmet.errors.contains("steps[0].expect.round: expected 2, found 1"));
    }

    void badInputIsStatusTwoBeforeAnyStep() {
        const QString path =
            file(R"({"combatants": [], "steps": [{"do": "sun"}, {"do": "sun", "dice": [3]}]})");
        for (const QStringList& arguments : {QStringList{"run", path},
                                             {"show", path},
                                             {"run", path + "x"},
                                             {"advise", path, "--for", "A"}}) {
            const test::CliResult result = test::runCli(arguments);
            QCOMPARE(result.status, 2);
            QCOMPARE(result.output, "");
            QVERIFY2(result.errors.startsWith(path) && result.errors.count('\n') == 1,
                     qPrintable(result.errors));
        }
        QCOMPARE(test::runCli({"dance"}).status, 2);
        QCOMPARE(test::runCli({"run", m_example, "--loud"}).status, 2);
    }

    void savesShowsAndNeverOverwrites() {
        const QString saga = m_folder.filePath("example.parma");
        QCOMPARE(test::runCli({"run", m_example, "--save", saga}).status, 0);
        const QByteArray before = test::contentsOf(saga);
        QCOMPARE(test::runCli({"run", m_example, "--save", saga}).status, 2);
        QCOMPARE(test::contentsOf(saga), before);

        const QJsonObject state = jsonFrom({"show", saga});
        QCOMPARE(state["steps"], parseJson(test::contentsOf(m_example))["steps"].toArray().size());
        QCOMPARE(state["shells"]["Ysolde"], QJsonArray({0, 0, 4}));
        const QJsonObject seen = jsonFrom({"show", saga, "--players"});
        QCOMPARE(seen["shells"].toObject().keys(),
                 QStringList({"Anselm", "Edith", "Hugh", "Marin", "Osric", "Wat", "Ysolde"}));
        QVERIFY(!seen.contains("steps"));
    }

    void namesComeThroughTheStoreAsTyped() {
        QJsonArray combatants;
        QStringList names = test::awkwardNames();
        for (const QString& name : std::as_const(names))
            combatants << QJsonObject{{"name", name}};
        const QString saga = m_folder.filePath("names.parma");
        const QString path = file(QJsonDocument(QJsonObject{{"combatants", combatants}}).toJson());
        QCOMPARE(test::runCli({"run", path, "--save", saga}).status, 0);
        names.sort();
        QCOMPARE(jsonFrom({"show", saga})["shells"].toObject().keys(), names);
    }

    void advises() {
        const QString path = file(R"({"combatants": [{"name": "A", "kind": "magus", "parma": 2}],
            "steps": [{"do": "strike", "at": "A", "spell": {"arts": "CrIg", "level": 5}, "penetration": 20}]})");
        const QJsonObject advice = jsonFrom({"advise", path, "--for", "A"});
        QCOMPARE(advice["layout"], QJsonArray({10, 10}));
        QCOMPARE(advice["expected_hits"], 0);
    }

    void showsAndGivesNoAdviceByTheBook() {
        const QString path =
            file(R"({"rules": {"resistance": "book"}, "aura": {"realm": "magic", "level": 2},
            "combatants": [{"name": "A", "kind": "magus", "parma": 4}, {"name": "B"}],
            "steps": [{"do": "sun"}, {"do": "raise_parma", "party": true}, {"do": "share", "by": "A", "with": ["B"]}]})");
        const QString saga = m_folder.filePath("book.parma");
        QCOMPARE(test::runCli({"run", path, "--save", saga}).status, 0);
        for (const QStringList& arguments :
             {QStringList{"show", saga}, {"show", saga, "--players"}}) {
            const QString shown = test::runCli(arguments).output;
            QVERIFY2(shown.contains("A: Magic Resistance 7 + Form") &&
                         shown.contains("B: Magic Resistance 7;") && !shown.contains("shell"),
                     qPrintable(shown));
        }
        const test::CliResult advice = test::runCli({"advise", path, "--for", "A"});
        QCOMPARE(advice.status, 2);
        QVERIFY(advice.errors.contains("no layout"));
    }

    void imports() {
        const QJsonObject read = jsonFrom({"import", test::dataPath("data/import/magus-5e.txt")});
        QCOMPARE(read["combatants"][0]["arts"]["Aq"], 21);
        QCOMPARE(read["warnings"], QJsonArray());

        QCOMPARE(read["combatants"][0]["size"], 0);
        const test::CliResult unsure =
            test::runCli({"import", file("Spark,CrIg,10,15\nGust,CrAu,5,20\n")});
        QCOMPARE(unsure.status, 2);
        QVERIFY(unsure.errors.contains("ambiguous"));
    }

    void whatImportPrintsImportsAgain() {
        const QJsonObject read =
            jsonFrom({"import", file(R"({"guesses": {"Odo": ["His axe is iron."]},
        "combatants": [{"name": "Odo", "wounds": ["light", "heavy"], "fatigue": 2, "notes": "Limps."}]})")});
        QCOMPARE(read["combatants"][0]["wounds"], QJsonArray({"light", "heavy"}));
        QCOMPARE(read["combatants"][0]["fatigue"], 2);
        QCOMPARE(read["guesses"]["Odo"][0], "His axe is iron.");
        QCOMPARE(jsonFrom({"import", file(QJsonDocument(read).toJson())}), read);
    }

    void aPathMayStartWithAColon() {
        if (test::onWindows())
            QSKIP("Windows allows no colon in a name.");
        const QString before = QDir::currentPath();
        QDir::setCurrent(m_folder.path());
        test::written("./:fight.json", test::contentsOf(m_example));
        const int ran = test::runCli({"run", ":fight.json", "--save", ":out.parma"}).status;
        const QJsonObject shown = jsonFrom({"show", ":out.parma"});
        QDir::setCurrent(before);
        QCOMPARE(ran, 0);
        QCOMPARE(shown["steps"], parseJson(test::contentsOf(m_example))["steps"].toArray().size());
    }

    void aPathMayBeInAnyScript() {
        const QString saga = m_folder.filePath("Þórr и 🐉 #1 100%.parma");
        QCOMPARE(test::runCli({"run", m_example, "--save", saga}).status, 0);
        QVERIFY(QFile::exists(saga));
        const QString shown = test::runCli({"show", saga}).output;
        QVERIFY(shown.contains("Radu’s") && !shown.contains('\r'));
    }

    void helpAndVersion() {
        QVERIFY(test::runCli({"--help"}).output.contains("advise"));
        QVERIFY(test::runCli({"run", "--help"}).output.contains("--seed"));
        QCOMPARE(test::runCli({"--version"}).output, "parma-cli " PARMA_VERSION "\n");
    }
};
PARMA_SUITE(CliTest)

#include "cli_test.moc"
