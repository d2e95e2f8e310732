#include "help/help.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "theme/paint.h"
#include "theme/theme.h"

#include <QAccessible>
#include <QAction>
#include <QTest>
#include <QTextBrowser>

#include <QFontMetrics>
#include <QTextBlock>
#include <cmath>

using namespace parma;

namespace {

/// Counts what can take the keyboard, and lists those of them that have no name.
int walkTree(QAccessibleInterface* node, QStringList& nameless) {
    if (!node || node->state().invisible)
        return 0;
    const auto* widget = qobject_cast<QWidget*>(node->object());
    const bool control = widget && (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
    if (control && node->text(QAccessible::Name).isEmpty())
        nameless << widget->metaObject()->className();
    int count = control ? 1 : 0;
    for (int index = 0; index < node->childCount(); ++index)
        count += walkTree(node->child(index), nameless);
    return count;
}

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::Sandbox::wipe(); }

    void textIsMeasuredInItsOwnFont() {
        QFont font = ui::bodyFont();
        const int plain = ui::textWidth("Ysolde", font);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 4);
        QVERIFY(ui::textWidth("Ysolde", font) > plain);
        QCOMPARE(ui::textWidth("Ysolde", font), QFontMetrics(font).horizontalAdvance("Ysolde"));
    }

    void everyControlHasANameAndTabReachesIt_data() {
        QTest::addColumn<QString>("typed");
        for (const char* keys :
             {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6", "Ctrl+7", "A",
              "E",      "L",      "P",      "G",      "W",      "X",      "I",      "Shift+N",
              "Ctrl+N", "Ctrl+E", "Ctrl+,", "Ctrl+/", "Ctrl+V", "F1",     "Ctrl+L", "Ctrl+H"})
            QTest::newRow(keys) << "";
        QTest::newRow("/") << "\n\n";
        QTest::newRow("Ctrl+F") << "\n\n\n0\n";
    }

    void everyControlHasANameAndTabReachesIt() {
        QFETCH(QString, typed);
        test::Driver user;
        user.press(QTest::currentDataTag());
        user.type(typed);
        if (user.shown("Open a fight…")) // a rehearsal's table comes with its first figures
            QTRY_VERIFY_WITH_TIMEOUT(user.shown("Rehearsal chart: the figures"), 60'000);
        QStringList nameless;
        QVERIFY(walkTree(QAccessible::queryAccessibleInterface(&user.window()), nameless) > 15);
        QCOMPARE(nameless, QStringList());

        QSet<const QWidget*> reached;
        for (int press = 0; press < 100; ++press) {
            reached << QApplication::focusWidget();
            user.press("Tab");
        }
        for (const QWidget* widget : user.visibleWidgets())
            if ((widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled() &&
                !widget->focusProxy())
                QVERIFY2(reached.contains(widget), qPrintable(widget->accessibleName()));
    }

    void resultsAreAnnounced() {
        test::Driver user;
        user.press("Ctrl+Shift+U");
        QVERIFY(user.shown("The sun sets, and every Parma dissolves."));
    }

    void textHasContrastInBothThemes() {
        for (const ui::Scheme scheme : {ui::Scheme::Dark, ui::Scheme::Light}) {
            const ui::Theme& t = ui::themeFor(scheme);
            QVERIFY(contrast(t.onParma, t.parma) >= 4.5);
            for (const QColor& ground : {t.board, t.panel, t.card, t.field})
                for (const QColor& ink :
                     {t.text, t.muted, t.gold, t.lent, t.regoVim, t.aegis, t.spell, t.harm, t.safe})
                    QVERIFY2(contrast(ink, ground) >= 4.5,
                             qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void noTwoCommandsShareAKey() {
        const test::Driver user;
        QList<QKeySequence> keys;
        for (const QAction* action : user.window().findChildren<QAction*>())
            keys << action->shortcuts();
        for (const QKeySequence& key : std::as_const(keys))
            QVERIFY2(keys.count(key) == 1, qPrintable(key.toString()));
    }

    void theWindowRemembersItsLook() {
        test::Driver user;
        user.command("Light theme");
        const int narrow = user.find("Spells")->width();
        user.press("Ctrl+=");
        QVERIFY(user.find("Spells")->width() > narrow);
        user.press("Ctrl+4");
        user.window().close();
        user.start();
        QCOMPARE(ui::theme().board, ui::themeFor(ui::Scheme::Light).board);
        QCOMPARE(ui::px(10), 11);
        QVERIFY(user.shown("Begin Certamen"));
    }

    void arithmeticLeadsToItsRule() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n");
        const QWidget* chronicle = user.find("Chronicle");
        for (const int y : {40, 72}) // the first click picks the entry
            user.click(chronicle->mapTo(&user.window(), QPoint(60, y)));
        QTextBrowser* manual = nullptr;
        for (QTextBrowser* each : user.window().findChildren<QTextBrowser*>())
            manual = each;
        QVERIFY(manual);
        QCOMPARE(manual->textCursor().block().text(), "Aegis of the Hearth");

        const QString rules = test::contentsOf(":/docs/rules.md");
        for (int topic = 1; topic <= static_cast<int>(Topic::Turns); ++topic)
            QVERIFY(rules.contains("\n## " + ui::ruleHeading(static_cast<Topic>(topic)) + '\n'));
    }
};
PARMA_SUITE(AccessTest)

#include "access_test.moc"
