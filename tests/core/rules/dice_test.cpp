#include "model/limits.h"
#include "model/text.h"
#include "rules/dice.h"
#include "support/suite.h"

#include <QTest>

using namespace parma;

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void onesDouble() {
        QCOMPARE(stressValue(0, 0), 0);
        QCOMPARE(stressValue(1, 0), 20);
        QCOMPARE(stressValue(2, 5), 20);
    }

    void aRunOfOnesNeverOverflows() {
        QCOMPARE(stressValue(31, 9), limits::ceiling);
        QCOMPARE(stressValue(100'000, 9), limits::ceiling);
    }

    void numbersAreReadAsTyped() {
        for (const char* three : {"3", "+3", "+ 3", " 3 "})
            QCOMPARE(parseNumber(three), std::optional(3));
        for (const char* minusThree : {"-3", "–3", "−3", "— 3"})
            QCOMPARE(parseNumber(minusThree), std::optional(-3));
        for (const char* nonsense : {"", "3.5", "3 4", "--3", "99999999999"})
            QVERIFY2(!parseNumber(nonsense), nonsense);
    }
};
PARMA_SUITE(DiceTest)

#include "dice_test.moc"
