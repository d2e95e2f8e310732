#include "scenario/input_error.h"
#include "scenario/runner.h"
#include "scenario/text_file.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    void badInputNamesThePlaceAndTheCause_data();

    void badInputNamesThePlaceAndTheCause() {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        try {
            checkDice(parseScenario(text), 1);
            QFAIL("it was accepted");
        } catch (const InputError& error) {
            QVERIFY2(error.place.left(place.size()) == place && error.cause.contains(cause),
                     qPrintable(error.message("file")));
        }
    }

    void bytesThatDoNotDecodeAreRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, decodeText("Caf\xe9"));
        QCOMPARE(decodeText(QByteArray("\xff\xfe\xe9\x00", 4)), "é");
    }
};
PARMA_SUITE(ScenarioTest)

// Outside the class, because moc cannot read raw strings.
void ScenarioTest::badInputNamesThePlaceAndTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("place");
    QTest::addColumn<QString>("cause");
    const auto who = [](const QString& keys) {
        return R"({"combatants": [{"name": "A", )" + keys + "}]}";
    };
    const auto step = [](const QString& keys) {
        return R"({"combatants": [{"name": "A", "kind": "magus"}], "steps": [{)" + keys + "}]}";
    };
    const QString strike = R"("do": "strike", "spell": {"arts": "CrIg", "level": 5}, )";
    QTest::newRow("a key twice") << who(R"("notes": "\" {:", "soak": 1,)"
                                        "\n"
                                        R"( "so\u0061k": 2)")
                                 << "line 2, column 2"
                                 << "\"soak\" is given twice";
    QTest::newRow("a long list") << who(R"("weapons": [)" +
                                        QStringList(501, R"({"name": "Axe"})").join(',') + ']')
                                 << "combatants[0].weapons"
                                 << "limit of 500";
    QTest::newRow("empty") << " "
                           << ""
                           << "empty";
    QTest::newRow("broken") << "{\n\"combatants\": [}"
                            << "line 2"
                            << "broken JSON";
    QTest::newRow("a list") << "[]"
                            << ""
                            << "expected an object";
    QTest::newRow("nobody") << "{}"
                            << ""
                            << "\"combatants\" is missing";
    QTest::newRow("key") << who(R"("prama": 3)") << "combatants[0]"
                         << "unknown key \"prama\"";
    QTest::newRow("value") << who(R"("kind": "wizard")") << "combatants[0].kind"
                           << "magus";
    QTest::newRow("fraction") << who(R"("soak": 1.5)") << "combatants[0].soak"
                              << "whole number";
    QTest::newRow("quoted") << who(R"("soak": "7")") << "combatants[0].soak"
                            << "whole number";
    QTest::newRow("huge") << who(R"("soak": 3e10)") << "combatants[0].soak"
                          << "10000";
    QTest::newRow("Parma") << who(R"("parma": 51)") << "combatants[0].parma"
                           << "50";
    QTest::newRow("Art") << who(R"("arts": {"Xx": 1})") << "combatants[0].arts.Xx"
                         << "unknown Art";
    QTest::newRow("twins") << who(R"("soak": 1}, {"name": "A")") << "combatants[1]"
                           << "two combatants";
    QTest::newRow("layout") << who(R"("kind": "magus", "parma": 3, "shells": [15, 15, 1])")
                            << "combatants[0].shells"
                            << "31 levels; Parma 3 allows 30";
    QTest::newRow("long name") << who(R"("soak": 1}, {"name": ")" + QString(201, 'x') + '"')
                               << "combatants[1].name"
                               << "200";
    QTest::newRow("verb") << step(R"("do": "dance")") << "steps[0].do"
                          << "unknown value";
    QTest::newRow("name") << step(strike + R"("at": "B")") << "steps[0].at"
                          << "unknown name";
    QTest::newRow("penetration") << step(strike + R"("at": "A", "penetration": 1000001)")
                                 << "steps[0].penetration"
                                 << "1000000";
    QTest::newRow("face") << step(strike + R"("at": "A", "dice": [10])") << "steps[0].dice[0]"
                          << "0 to 9";
    QTest::newRow("few dice") << step(strike + R"("at": "A", "dice": [4])") << "steps[0].dice"
                              << "too few";
    QTest::newRow("many dice") << step(strike + R"("at": "A", "dice": [4, 5, 6])")
                               << "steps[0].dice"
                               << "too many";
    QTest::newRow("times") << step(R"("do": "end_round", "times": 100000}, {"do": "sun")")
                           << "steps"
                           << "100000";
    QTest::newRow("crowd") << R"({"combatants": [)" + QString("{},").repeated(500) + "{}]}"
                           << "combatants"
                           << "500";
}

#include "scenario_test.moc"
