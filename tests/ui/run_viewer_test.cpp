#include "board/card.h"
#include "chronicle/chronicle_view.h"
#include "rehearsal/findings.h"
#include "rehearsal/run_viewer.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QKeySequence>
#include <QPointer>
#include <QSlider>
#include <QTest>

using namespace parma;

/// One rehearsed run, in its own window.
class RunViewerTest : public QObject {
    Q_OBJECT

    struct Viewing {
        test::Driver user{":/resources/example.json"};
        Encounter encounter = encounterIn(user.desk().session.history());
        QPointer<QWidget> window;

        void open(int run) {
            ui::showRun(user.window(), user.desk(), encounter, {}, run, "<b>A defeat</b>");
            window = user.find("A rehearsed fight");
            if (!QTest::qWaitForWindowActive(window) ||
                !QTest::qWaitFor([this] { return slider()->maximum() > 0; }, 60'000))
                throw test::NotOnScreen("the run");
            test::Driver::settle();
        }
        QSlider* slider() const { return window->findChild<QSlider*>(); }
        ui::ChronicleView* chronicle() const { return window->findChild<ui::ChronicleView*>(); }
        int entries() const { return chronicle()->model()->rowCount(); }
        QStringList faces() const {
            QStringList spoken;
            for (const ui::Card* card : window->findChildren<ui::Card*>())
                spoken << card->face().spoken;
            return spoken;
        }
        void press(const QString& keys) const {
            const QKeyCombination key = QKeySequence(keys)[0];
            QTest::keyClick(window->windowHandle(), key.key(), key.keyboardModifiers());
            test::Driver::settle();
        }
        void click(const QWidget* widget, QPoint point) const {
            QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                              widget->mapTo(window, point));
            test::Driver::settle();
        }
        void click(const QString& name) const { click(user.find(name), {8, 8}); }
    };

private slots:
    void init() { test::Sandbox::wipe(); }

    void itOpensAtTheEndAndEveryStepTellsSomething() {
        Viewing view;
        view.open(0);
        const History run = replayRun(view.encounter, {}, 0);
        const Ending ending = endingOf(run.saga().fight()).value_or(Ending::Undecided);
        QVERIFY(view.user.labels().contains(
            QString("%1 in round %2.").arg(endingName(ending)).arg(run.steps().last().round)));
        QVERIFY(view.user.labels().contains("Only a rehearsal"));
        QVERIFY(view.user.window().geometry().contains(view.window->geometry()));
        const QStringList atEnd = view.faces();

        view.press("Home");
        QCOMPARE(view.entries(), 0);
        QVERIFY(view.faces() != atEnd);
        for (int step = 1; step <= 10; ++step) {
            const int before = view.entries();
            view.press("Right");
            QCOMPARE(view.slider()->value(), step);
            QVERIFY(view.entries() > before);
        }
        view.press("Left");
        view.click("Back");
        QCOMPARE(view.slider()->value(), 8);
        view.click("Last");
        QCOMPARE(view.faces(), atEnd);
    }

    void itGoesByRounds() {
        Viewing view;
        view.open(0);
        view.click("First");
        view.press("PgDown");
        const int endOfFirst = view.slider()->value();
        QVERIFY(view.user.labels().contains("Round 6, step"));
        view.press("Right");
        QVERIFY(view.user.labels().contains("Round 7, step"));
        view.click("Round on");
        QVERIFY(view.user.labels().contains("Round 7, step"));
        QVERIFY(view.slider()->value() > endOfFirst + 1);
        view.press("PgUp");
        QCOMPARE(view.slider()->value(), endOfFirst);
        view.click("Round back");
        QVERIFY(view.user.labels().contains("At the start"));
    }

    void nothingInItChangesTheRunOrTheSaga() {
        Viewing view;
        view.user.press("F9");
        const History& real = view.user.desk().session.history();
        const quint64 serial = real.serialAfter(real.inForce());
        view.open(1);
        const QStringList faces = view.faces();
        const int entries = view.entries();

        for (const char* key : {"F9", "Ctrl+Z", "Alt+1", "Del", "F5", "Ctrl+K", "a", "5", "Return"})
            view.press(key);
        QCOMPARE(QApplication::activeWindow(), view.window);
        for (const ui::Card* card : view.window->findChildren<ui::Card*>())
            view.click(card, card->parts().fatigue.center());
        const QWidget* page = view.chronicle()->viewport();
        view.click(page, {40, page->height() - 20});
        QVERIFY(view.chronicle()->picked());
        QVERIFY(!view.user.shown("Strike out"));
        view.press("Return");

        QCOMPARE(view.faces(), faces);
        QCOMPARE(view.entries(), entries);
        QCOMPARE(real.serialAfter(real.inForce()), serial);
        QVERIFY(!view.user.desk().referee.waiting());
    }

    void thereIsOneAtATimeAndItGoesWithTheWindow() {
        Viewing view;
        view.open(0);
        const QPointer<QWidget> first = view.window;
        view.open(1);
        QVERIFY(!first);
        view.press("Esc");
        QVERIFY(!view.window);

        // While its run is still being played.
        ui::showRun(view.user.window(), view.user.desk(), view.encounter, {}, 2, "Another");
        view.window = view.user.find("A rehearsed fight");
        view.user.start();
        QVERIFY(!view.window);
    }
};

PARMA_SUITE(RunViewerTest)

#include "run_viewer_test.moc"
