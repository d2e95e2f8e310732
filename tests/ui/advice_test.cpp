#include "board/path_tip.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include "theme/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QTableWidget>
#include <QTest>

using namespace parma;

/// The odds and the layout advisor, in the window.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::Sandbox::wipe(); }

    void theOddsFollowTheSpell() {
        test::Driver user;
        const auto tip = [&] { return user.window().findChild<ui::PathTip*>()->accessibleName(); };
        user.hold(user.row("Spells", "Pilum"), user.card("Ysolde"));
        const QString plain = tip();
        QVERIFY2(plain.contains("Penetration 55 before the die") && plain.contains("Not cast 1.0%"),
                 qPrintable(plain));
        user.release();
        user.fill("Vis", "1");
        QVERIFY2(tip().contains("Penetration 60 before the die") && tip().contains("Not cast 1.9%"),
                 qPrintable(tip()));

        user.type("\n0\n");
        QVERIFY(user.labels().replace(QChar::Nbsp, ' ').contains("cast 81.0% · botch 19.0%"));
        user.press("Esc");
        user.command("Show odds");
        user.hold(user.row("Spells", "Pilum"), user.card("Ysolde"));
        QVERIFY2(!tip().contains('%') && tip().contains("Shell 20 41 · falls at 61"),
                 qPrintable(tip()));
        user.release();
    }

    void eachChartHasItsFigures() {
        test::Driver user;
        user.press("Ctrl+2");
        const auto* bands = user.find<QTableWidget>("Outcome by penetration:");
        QCOMPARE(bands->item(0, 1)->text(), "100%");
        QCOMPARE(bands->item(bands->rowCount() - 1, 1)->text(), "0%");
        user.press("Ctrl+3");
        QCOMPARE(user.find<QTableWidget>("Spells, the likeliest to take effect first:")
                     ->item(0, 0)
                     ->text(),
                 "Ball of Abysmal Flame");
    }

    void theBestLayoutIsAppliedWithAClick() {
        test::Driver user;
        user.press("Ctrl+5");
        user.fill("Penetration", "70");
        user.click("Add strike");
        QTRY_VERIFY(user.shown("Apply this layout"));
        user.click("Apply this layout");
        QCOMPARE(user.shellsOf("Ysolde").size(), 4); // each shell passed is +1 to resist
        QTRY_VERIFY(user.labels().contains("No layout does better"));
    }

    void aChangeOfViewLosesNothingTyped() {
        test::Driver user;
        user.press("Ctrl+5");
        user.click("Add strike");
        user.command("Light theme");
        QTRY_VERIFY(user.shown("Apply this layout"));

        user.command("Add combatants");
        user.type("wol");
        user.press("Ctrl+=");
        QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "wol");
        QCOMPARE(ui::px(100), 100);
        user.click("Cancel");
        QTRY_COMPARE(ui::px(100), 110);
    }
};
PARMA_SUITE(AdviceTest)

#include "advice_test.moc"
