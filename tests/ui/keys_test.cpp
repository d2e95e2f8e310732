#include "support/suite.h"
#include "support/window/driver.h"
#include "widgets/keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QTest>
#include <QWindow>

using namespace parma;

/// Keys that do no harm.
class KeysTest : public QObject {
    Q_OBJECT

    static void typeAtEveryControl(test::Driver& user) {
        const Saga before = user.desk().saga();
        const qsizetype answers = user.desk().referee.waiting()
                                      ? user.desk().referee.waiting()->action.state().answers.size()
                                      : 0;
        QList<QPointer<QWidget>> controls;
        for (QWidget* widget : user.visibleWidgets())
            if ((widget->focusPolicy() & Qt::TabFocus) && widget->isEnabled())
                controls << widget;
        QVERIFY(controls.size() > 20);
        for (const QPointer<QWidget>& control : std::as_const(controls)) {
            const auto typeThere = [&](const QString& text) {
                if (control)
                    control->setFocus();

                for (const QChar each : text)
                    QTest::keyClick(user.window().windowHandle(), each.toLatin1());
            };
            for (const QChar letter : QString("abcdefghijklmnopqrstuvwxyzBFNOPRS"))
                typeThere(letter);
            typeThere("Shield");
            typeThere("ball of");
            QVERIFY2(user.desk().saga() == before,
                     control ? qPrintable(control->accessibleName()) : "");
        }
        if (const auto* waiting = user.desk().referee.waiting())
            QCOMPARE(waiting->action.state().answers.size(), answers);
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void aFieldLeavesCommandsTheirKeys() {
        // Offscreen a field claims only the keys that it would on Windows.
        struct ClaimsEveryKey : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                if (event->type() == QEvent::ShortcutOverride)
                    event->accept();
                return event->type() == QEvent::ShortcutOverride;
            }
        } asOnLinux;
        test::Driver user;
        user.press("F9");
        user.type("pil");
        QApplication::focusWidget()->installEventFilter(&asOnLinux);
        user.press("Ctrl+E");
        QVERIFY(user.labels().contains("Correct an earlier step"));
    }

    void lettersChangeNothingAtAnyPanel() {
        test::Driver user;
        for (const char* tab : {"Ctrl+2", "Ctrl+4", "Ctrl+6"}) {
            user.press(tab);
            typeAtEveryControl(user);
        }
    }

    void lettersAnswerNoQuestion() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n");
        QVERIFY(user.labels().contains("Penetration 65 passes the Aegis and 3 shells. It fells 2 "
                                       "shells. Now the resistance roll."));
        typeAtEveryControl(user);
        QVERIFY(user.desk().referee.waiting());
    }

    void lettersSearchAndDiceFindTheirQuestion() {
        test::Driver user;
        user.type("ball of");
        QCOMPARE(user.find<QLineEdit>("Find a spell")->text(), "ball of");
        user.dragSpell("Ball of", "Ysolde");
        user.click(user.card("Hugh"));
        user.type("21\n");
        QVERIFY(user.lastEntry().headline.contains("is stopped"));
    }

    void noCommandHasALetterOrSharesAKey() {
        test::Driver user{QString()};
        QStringList seen;
        for (const QAction* command : user.window().findChildren<QAction*>())
            for (const QKeySequence& key : command->shortcuts()) {
                const QString text = key.toString();
                QVERIFY2(!seen.contains(text) &&
                             !text.contains(QRegularExpression(R"(^(Shift\+)?\w$)")),
                         qPrintable(text));
                seen << text;
            }
        QVERIFY(seen.contains("F8") && seen.contains("F9"));
    }

    void aKeyIsReboundAndStaysSo() {
        test::Driver user;
        user.press("Ctrl+/");
        user.type("next round");
        user.click("New key");
        user.type("n");
        QVERIFY(user.labels().contains("That key is for typing"));
        user.click("New key");
        user.press("F8");
        QVERIFY(user.labels().contains("“Next turn” had that key"));
        user.click("Save");
        user.start();
        QVERIFY(user.shown("Next round (F8)"));
        user.type("{F9}{F8}");
        QCOMPARE(user.fight().clock.round, 2);
    }

    void aLinkTellsOfTheKeyThatIsBound() {
        test::Driver user;
        QVERIFY(user.find("Make a roll")
                    ->toolTip()
                    .endsWith(QKeySequence("Ctrl+L").toString(QKeySequence::NativeText) + ')'));
        user.press("Ctrl+/");
        user.type("make a roll");
        user.click("New key");
        user.press("F7");
        user.click("Save");
        user.start();
        QVERIFY(user.find("Make a roll")->toolTip().endsWith("(F7)"));
    }

    void russianAndFrenchKeyboardsWork() {
        test::Driver user;
        const auto press = [&](QChar key, Qt::KeyboardModifiers modifiers) {
            QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(),
                                static_cast<Qt::Key>(key.toUpper().unicode()), QString(key),
                                modifiers);
            user.settle();
        };
        user.press("F9");
        press(u'я', Qt::ControlModifier);
        QCOMPARE(user.fight().clock.round, 1);
        press(u'&', Qt::AltModifier);
        QCOMPARE(user.who("Radu").status.body, 1);
        press(u'щ', {});
        QCOMPARE(user.find<QLineEdit>("Find a spell")->text(), "щ");
    }

    void aMacRemovesWithCommandAndItsDeleteKey() {
        test::Driver user;
        user.click(user.card("Hugh"));
        user.press("Backspace");
        user.type("sword{Ctrl+Backspace}{Esc}{F4}{Ctrl+Backspace}{Esc}");
        QVERIFY(user.fight().find("Hugh"));
        user.click(user.card("Hugh"));
        user.press("Ctrl+Backspace");
        QVERIFY(!user.fight().find("Hugh"));

        user.click(user.card("Radu"));
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("{Ctrl+Backspace}{Esc}");
        const qsizetype known = user.who("Radu").sheet.spells.size();
        user.find("Spells")->setFocus();
        user.press("Ctrl+Backspace");
        QCOMPARE(user.who("Radu").sheet.spells.size(), known - 1);
    }

    void aKeyThatMakesACharacterIsNoCommand() {
        test::Driver user(":/resources/example.json");
        const CombatantId who = user.who("Ysolde").id;
        user.desk().perform(SetSettings{{.wounds = WoundRule::BySize}});
        user.desk().perform(Wound{.who = who, .grade = Grade::Medium});
        user.desk().selection.choose(who);
        user.press("/");
        const auto send = [&](const char* text) {
            QTest::sendKeyEvent(QTest::Click, user.window().windowHandle(), Qt::Key_2,
                                QString(text), Qt::ControlModifier | ui::altModifier);
        };
        if constexpr (!ui::isMac) {
            send("@");
            QCOMPARE(user.who("Ysolde").status.wounds.size(), 1);
            QCOMPARE(qobject_cast<QLineEdit*>(QApplication::focusWidget())->text(), "@");
        }
        send("");
        QCOMPARE(user.who("Ysolde").status.wounds.size(), 0);
    }

    void keysGoByTheirNamesOnAMac() {
        const QString text = "Delay: Ctrl+click, Alt+R, Backspace, Del";
        QCOMPARE(ui::withKeyNames(text, false), text);
        QCOMPARE(ui::withKeyNames(text, true),
                 "Delay: Command+click, Control+R, Delete, Command+Delete");
        QCOMPARE(ui::onThisSystem({"Alt+U"}, true), QKeySequence("Meta+U"));
    }

    void aNewRoundChoosesWhoeverIsFirst() {
        test::Driver user;
        user.desk().referee.performRolled(RollInitiative{});
        const CombatantId first = user.fight().turns.current;
        user.click(user.card(user.fight()[user.fight().turns.order.last()].name()));
        user.press("F9");
        QCOMPARE(user.desk().selection.chosenId(), first);
    }

    void theOverruleMenuStartsAtWhatHappened() {
        test::Driver user;
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n2 9\n{Alt+O}");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QCOMPARE(menu->actions().first()->text(), "Pilum of Fire at Ysolde is…");
        QCOMPARE(menu->activeAction()->text(), "Resisted");
        menu->close();
    }

    void theExampleTeachesInFivePrompts() {
        test::Driver user{QString()};
        QVERIFY(user.labels().contains("1 of 5"));
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n2 9\n{F9}");
        QVERIFY(user.labels().contains("2 of 5"));
        user.press("F9");
        user.click(user.card("Bandit 1"));
        QVERIFY(user.labels().contains("3 of 5"));
        user.dragSpell("Axe", "Ysolde");
        user.type("=40\n");
        QVERIFY(user.labels().contains("4 of 5"));
        user.click("Sunset now");
        QVERIFY(user.labels().contains("5 of 5"));
        user.press("Ctrl+Z");
        QVERIFY(!user.labels().contains(" of 5 ·"));

        user.command("Open the example");
        QVERIFY(user.labels().contains("1 of 5"));
        user.type("{Ctrl+N} ");
        QVERIFY(!user.labels().contains("1 of 5"));
    }
};

PARMA_SUITE(KeysTest)
#include "keys_test.moc"
