#include "board/card.h"
#include "store/saga_file.h"
#include "support/invariants.h"
#include "support/random_fight.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QClipboard>
#include <QMenuBar>
#include <QTest>

using namespace parma;

namespace {

class Monkey {
public:
    /// Odd seeds begin on the example, with wounds by Size, and even ones on the fourth edition.
    explicit Monkey(int seed)
        : user(seed % 2 == 1 ? QString() : test::dataPath("data/fourth-edition.json")),
          m_random(seed) {}

    void act() {
        static const QStringList keys =
            QString(
                "F9 F9 F8 F8 Alt+I Ctrl+Shift+U Alt+U Alt+G Alt+A Alt+A F4 Alt+L Alt+P Alt+P "
                "Ctrl+Shift+P Ctrl+U Ctrl+Shift+V Alt+W Alt+1 Alt+0 Alt+T Alt+F Alt+X Alt+M Ctrl+B "
                "Alt+D Del Alt+O Alt+R Alt+C Alt+S Alt+E Alt+K Alt+N Ctrl+Shift+O Ctrl+T F3 P / "
                "Up Down Left Right Space Tab Tab Shift+Tab Esc Esc Esc Backspace F2 F6 Menu "
                "Ctrl+E Ctrl+E Ctrl+K Ctrl+V Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+7 "
                "Ctrl+,")
                .split(' ');
        static const QStringList meleeKeys =
            QString("Alt+1 Alt+2 Alt+3 Alt+4 Ctrl+Alt+1 Ctrl+Alt+2 Ctrl+Alt+4 Ctrl+H Ctrl+Shift+H "
                    "Ctrl+L Ctrl+R Ctrl+R "
                    "Ctrl+G Ctrl+D Ctrl+D Ctrl+Shift+D Ctrl+Shift+F Ctrl+Shift+E Ctrl+Shift+G "
                    "Ctrl+Shift+W")
                .split(' ');
        static const QStringList meleeCommands{"Has fled", "Has not arrived", "Arrives",
                                               "Let go",   "Leave the group", "Break up"};
        static const QStringList rareKeys{"F1",           "F5",     "Ctrl+/", "Ctrl+N",
                                          "Ctrl+Shift+N", "Ctrl+=", "Ctrl+-"};
        static const QStringList words{"crig 20",
                                       "revi 60 shell",
                                       "revi 20 ward",
                                       "pevi 30 boundary",
                                       "crvi 20 envelope",
                                       "-5",
                                       "0",
                                       "0 0",
                                       "1 1 4",
                                       "65",
                                       "<b>%1",
                                       "+9 +7",
                                       "=14"};
        const int choice = m_random.between(0, 239);
        if (choice < 44)
            user.click(somewhere(), m_random.oneIn(10) ? Qt::ControlModifier : Qt::NoModifier);
        else if (choice < 54)
            user.drag(somewhere(), somewhere());
        else if (choice < 74)
            dragASpell();
        else if (choice < 124)
            user.press(anyOf(keys));
        else if (choice < 154)
            user.press("Return");
        else if (choice < 176)
            user.type(QString::number(m_random.between(0, 9)) + '\n');
        else if (choice < 186)
            user.type(anyOf(words));
        else if (choice < 196)
            user.press(m_random.oneIn(3) ? "Ctrl+Y" : "Ctrl+Z");
        else if (choice < 199)
            user.press(anyOf(rareKeys));
        else if (choice < 200)
            reopen();
        else if (choice < 222)
            user.press(anyOf(meleeKeys));
        else if (choice < 228)
            strikeABlow();
        else if (choice < 233)
            user.command(anyOf(meleeCommands));
        else
            markCardsAndPress(anyOf<QString>({"Ctrl+G", "Ctrl+G", "Ctrl+Shift+I"}));
        comeBack();
    }

    /// What is wrong, if anything is.
    QString fault() const {
        const Forecast forecast(user.fight(), user.desk().saga().settings);
        for (const ui::Card* card : user.window().findChildren<ui::Card*>())
            if (!user.fight().find(card->id()) ||
                card->face() != ui::faceOf(user.desk().saga(), user.fight()[card->id()], forecast))
                return "a card is out of date";
        return m_lost ? "reopening changed the saga" : test::brokenLimit(user.desk().saga());
    }

    void reopen() {
        if (QWidget* focused = QApplication::focusWidget())
            focused->clearFocus(); // a number still being typed would count as the window went
        const History before = user.desk().session.kept();
        user.start();
        const History& after = user.desk().session.kept();
        m_lost = after.saga() != before.saga() || after.inForce() != before.inForce() ||
                 after.steps().size() != before.steps().size();
    }

    test::Driver user;

private:
    template <class Item>
    Item anyOf(const QList<Item>& items) {
        return items[m_random.below(items.size())];
    }

    QPoint somewhere() {
        QList<QWidget*> widgets = user.visibleWidgets();
        widgets.removeIf([this](const QWidget* each) {
            return each->window() != &user.window() || each->accessibleName().isEmpty();
        });
        const QWidget* widget = anyOf(widgets);
        return widget->mapTo(&user.window(), QPoint(m_random.between(0, widget->width()),
                                                    m_random.between(0, widget->height())));
    }

    /// Left to chance, few blows would get as far as their dice.
    void strikeABlow() {
        user.press("Esc");
        QList<Combatant> armed = user.fight().combatants;
        armed.removeIf([](const Combatant& each) { return each.sheet.weapons.isEmpty(); });

        if (armed.isEmpty()) {
            if (m_random.oneIn(3))
                user.command("Open the example");
            else
                user.type("/+9 +7\n\n\n\n");
            return;
        }
        user.desk().selection.choose(anyOf(armed).id);
        dragASpell(40);

        user.type("\n\n\n");
    }

    void markCardsAndPress(const QString& key) {
        user.press("Esc");
        for (int marks = 0; marks < 2; ++marks)
            if (const auto cards = user.window().findChildren<ui::Card*>(); !cards.isEmpty()) {
                const ui::Card* card = anyOf(cards);
                user.click(card->mapTo(&user.window(), card->rect().center()), Qt::ControlModifier);
            }
        user.press(key);
    }

    /// Or a weapon: they share the list.
    void dragASpell(int lowest = 120) {
        const QList<ui::Card*> cards = user.window().findChildren<ui::Card*>();
        if (cards.isEmpty() || !user.shown("Spells"))
            return;
        const QPoint from =
            user.find("Spells")->mapTo(&user.window(), QPoint(40, m_random.between(5, lowest)));
        const ui::Card* card = anyOf(cards);
        user.hold(from, card->mapTo(&user.window(), card->rect().center()));
        if (m_random.oneIn(12))
            user.press(anyOf<QString>({"Ctrl+Z", "Esc", "F9", "Del"}));
        user.release();
    }

    /// File dialogs would reach outside the sandbox, and Quit would end the run.
    void comeBack() {
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
        if (QWidget* run = user.shown("A rehearsed fight")) // its cards are of another fight
            run->close();
        if (!user.window().isVisible())
            reopen();
        user.window().activateWindow();
        user.settle();
    }

    test::RandomFight m_random;
    bool m_lost = false;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr int actionsInSitting = 500;

    int m_sittings = 0;
    int m_steps = 0;
    QSet<size_t> m_kinds;

private slots:
    /// A row for each sitting, since QtTest gives a row only five minutes.
    void randomUseBreaksNothing_data() {
        QTest::addColumn<int>("seed");
        const int sittings = test::countFrom("PARMA_ACTIONS", 1000) / actionsInSitting;
        const int firstSeed = test::countFrom("PARMA_SEED", 1);
        for (int seed = firstSeed; seed < firstSeed + sittings; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void randomUseBreaksNothing() {
        QFETCH(int, seed);
        ++m_sittings;
        test::Sandbox::wipe();
        QApplication::clipboard()->setText(
            test::contentsOf(test::dataPath("data/import/magus-5e.txt")));
        Monkey monkey(seed);
        for (int action = 0; action < actionsInSitting; ++action) {
            const int before = monkey.user.desk().session.kept().inForce();
            monkey.act();
            if (const History& kept = monkey.user.desk().session.kept(); kept.inForce() > before) {
                ++m_steps;
                m_kinds << kept.toUndo()->command.index();
            }
            const QString fault = monkey.fault();
            QVERIFY2(fault.isEmpty(), qPrintable(phrase("action %1: %2", action, fault)));
        }
        QVERIFY(readSaga(monkey.user.window().autosave().path()).saga() ==
                monkey.user.desk().session.kept().saga());
    }

    /// A monkey that never reached the fight would have tested nothing.
    void cleanupTestCase() {
        qInfo("%d actions made %d steps of %d kinds", m_sittings * actionsInSitting, m_steps,
              int(m_kinds.size()));
        QVERIFY(m_steps > 10 * m_sittings);
        for (const Command& melee : QList<Command>{Attack{}, FormGroup{}, Wound{}})
            QVERIFY2(m_sittings < 2 || m_kinds.contains(melee.index()),
                     qPrintable(phrase("no step of kind %1", int(melee.index()))));
    }
};
PARMA_SUITE(MonkeyTest)

#include "monkey_test.moc"
