#include "support/samples.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

/// The chronicle names every term of a roll, so that a player can check it against his sheet.
class ArithmeticTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const QString& steps) {
        const History history = test::played(R"({"combatants": [
            {"name": "Ada", "kind": "magus", "int": 3, "concentration": 4, "finesse": 5,
             "certamen": 2, "confidence": 3, "fatigue": 2, "parma": 2,
             "shells": [{"level": 10, "built": 4}]},
            {"name": "Bo", "kind": "magus", "sta": 1, "certamen": 6, "body": 3}],
            "steps": [)" + steps + "]}");
        QStringList texts;
        for (const Line& line : history.steps().last().entries.first().lines)
            texts << line.text;
        return texts;
    }

private slots:
    void concentrationAndControl() {
        const QStringList lines = linesOf(R"(
            {"do": "cast", "by": "Ada", "at": "Ada", "spell": {"arts": "CrIg", "level": 5},
             "on_zero": "control", "confidence": 2, "dice": [7, 0, 5, 4]})");
        QCOMPARE(lines.value(0), "Concentration while rebuilding: die 7 + Intelligence 3 + "
                                 "Concentration 4 − wounds and Fatigue 1 = 13 against 12");
        QCOMPARE(lines.value(2), "Control: die 4 + Intelligence 3 + Finesse 5 − wounds and "
                                 "Fatigue 1 + Confidence 2 = 13 against 10");
    }

    void aSpentMargin() {
        const QStringList lines = linesOf(R"(
            {"do": "certamen", "by": "Ada", "against": "Bo", "arts": "CrIg"},
            {"do": "exchange", "margin": "spend", "dice": [9, 2, 5, 6]})");
        QCOMPARE(lines.value(2), "Attack: die 5 + Intelligence 3 + Certamen 2 − wounds and "
                                 "Fatigue 1 + margin 8 = 17");
        QCOMPARE(lines.value(3),
                 "Defence: die 6 + Stamina 1 + Certamen 6 − wounds and Fatigue 3 = 10");
    }

    void bodyAndFatigueAreCountedApart() {
        const History history = test::played(R"({"combatants": [{"name": "Bo"}], "steps": [
            {"do": "strike", "at": "Bo", "penetration": 5,
             "spell": {"arts": "PeCo", "level": 20, "wound": "medium", "tires": 1}}]})");
        QCOMPARE(history.steps().last().entries.first().headline,
                 "PeCo 20 takes effect on Bo. Bo loses 2 levels of Body and 1 level of Fatigue.");
    }

    void onePointRisksTwilightForThoseProneToIt() {
        const History history = test::played(R"({"rules": {"edition": 5}, "combatants": [
            {"name": "Ada", "kind": "magus", "virtues": ["Twilight Prone"]}], "steps": [
            {"do": "cast", "by": "Ada", "thing": "", "spell": {"arts": "CrIg", "level": 5},
             "dice": [0, 0]}]})");
        QVERIFY(
            std::ranges::any_of(history.steps().last().entries.first().lines, [](const Line& line) {
                return line.text == "1 point of Warping, and a risk of Twilight";
            }));
    }

    void anAegisBrokenAloneMayLastTheRound() {
        const History history = test::played(R"({"rules": {"shells_fall": "end_of_round"},
            "aegis": 20, "combatants": [{"name": "Ada", "kind": "magus"}], "steps": [
            {"do": "cast", "by": "Ada", "thing": "", "penetration": 5,
             "spell": {"arts": "PeVi", "level": 25, "breaker": true, "boundary": true}}]})");
        QCOMPARE(history.steps().last().entries.first().lines.last().text,
                 "Aegis 20: 5 is stopped; broken, it falls as the round ends");
    }
};
PARMA_SUITE(ArithmeticTest)

#include "arithmetic_test.moc"
