#include "board/card.h"
#include "play/projection.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QRegularExpression>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>

using namespace parma;

/// Resistance by the book, in the window.
class BookTest : public QObject {
    Q_OBJECT

    /// Aldith, of Parma 5 and Ignem 8, with a grog and an imp in a Magic aura of 3.
    static void begin(test::Driver& user) {
        user.press("Ctrl+N");
        user.click("Fifth edition by the book");
        Combatant aldith{CombatantId{1}, {.name = "Aldith", .kind = Kind::Magus, .parma = 5}};
        aldith.sheet.arts[Art::Ig] = 8;
        const Combatant wat{CombatantId{2}, {.name = "Wat"}};
        const Combatant imp{CombatantId{3},
                            {.name = "Imp",
                             .kind = Kind::Creature,
                             .side = Side::Foe,
                             .might = 15,
                             .realm = Realm::Infernal}};
        QVERIFY(user.desk().perform(Join{{aldith, wat, imp}}));
        QVERIFY(user.desk().perform(SetPlace{.aura = Aura{Realm::Magic, 3}}));
        test::Driver::settle();
    }

    static const ui::Card* cardOf(const test::Driver& user, const QString& name) {
        return user.find<ui::Card>(name + ',');
    }

    static QPoint onCard(const test::Driver& user, const QString& name,
                         QRect ui::CardParts::*part) {
        const ui::Card* card = cardOf(user, name);
        return card->mapTo(&user.window(), (card->parts().*part).center());
    }

    /// The commands, tabs and labels in sight that speak of shells.
    static QStringList shellWords(const test::Driver& user) {
        QStringList texts = user.labels().split('\n');
        for (const QAction* action : user.window().findChildren<QAction*>())
            if (action->isVisible())
                texts << action->text().remove('&');
        const auto* tabs = user.find<QTabBar>("Panels");
        for (int index = 0; index < tabs->count(); ++index)
            if (tabs->isTabVisible(index))
                texts << tabs->tabText(index);
        return texts.filter(QRegularExpression("shell|rebuild|touch|layout",
                                               QRegularExpression::CaseInsensitiveOption));
    }

    static QStringList rowsOf(const QTableWidget* table) {
        QStringList rows;
        for (int row = 0; row < table->rowCount(); ++row)
            rows << table->item(row, 0)->text() + ' ' + table->item(row, 1)->text();
        return rows;
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void oneDragSharesTheParmaAndAnotherEndsThat() {
        test::Driver user;
        begin(user);
        QVERIFY(user.shown("Aldith, Magic Resistance 28 + Form"));
        QVERIFY(cardOf(user, "Imp")->face().figures.endsWith("resistance 12"));
        user.hold(user.card("Aldith"), user.card("Wat"));
        QVERIFY(user.shown("Share with Wat: the Parma is then worth 10"));
        user.release();
        QVERIFY(user.shown("Aldith, Magic Resistance 13 + Form"));
        QCOMPARE(cardOf(user, "Wat")->face().rings.size(), 1);
        user.press("F7");
        const PlayersView view = playersView(user.desk().session.history());
        QCOMPARE(playersJson(view)["resistance"].toObject()["Wat"].toObject()["figure"].toInt(),
                 13);

        user.drag(user.card("Aldith"), user.card("Wat"));
        QVERIFY(user.shown("Wat, no Magic Resistance"));
    }

    void aMagusWhoResistsByMightHasACardWithNoRing() {
        test::Driver user;
        begin(user);
        const Combatant lich{CombatantId{4}, {.name = "Lich", .kind = Kind::Magus, .might = 20}};
        QVERIFY(user.desk().perform(Join{{lich}}));
        test::Driver::settle();
        QVERIFY(cardOf(user, "Lich")->face().rings.isEmpty());
        QVERIFY(!user.find<ui::Card>("Lich,")->grab().isNull());
    }

    void besideAnAegisOnlyTheRingShares() {
        test::Driver user;
        begin(user);
        user.desk().perform(SetPlace{.aegis = 20});
        user.desk().perform(Move{user.who("Wat").id, true});
        test::Driver::settle();
        user.drag(onCard(user, "Aldith", &ui::CardParts::rings), user.card("Wat"));
        QCOMPARE(user.who("Aldith").status.shares.size(), 1);
        QVERIFY(!user.who("Aldith").status.inside);
        user.drag(cardOf(user, "Aldith")->mapTo(&user.window(), QPoint(20, 12)), user.card("Wat"));
        QCOMPARE(user.who("Aldith").status.shares.size(), 1);
        QVERIFY(user.who("Aldith").status.inside);
    }

    void afterTheSunOneGestureRaisesIt() {
        test::Driver user;
        begin(user);
        const QList<std::function<void()>> gestures{
            [&] { user.click(onCard(user, "Aldith", &ui::CardParts::raise)); },
            [&] { user.click("Raise it"); }, [&] { user.press("Ctrl+Shift+R"); },
            [&] {
                user.click(user.card("Aldith"));
                user.press("Ctrl+U");
            }};
        for (const auto& raise : gestures) {
            user.press("Ctrl+Shift+U");
            QVERIFY(user.shown("Aldith, Magic Resistance 3 + Form, Parma down"));
            raise();
            QVERIFY(!user.who("Aldith").status.parmaDown);
        }
        user.start();
        QVERIFY(user.shown("Aldith, Magic Resistance 28 + Form"));
    }

    void shellsGoOutOfSightAndComeBack() {
        test::Driver user;
        const auto shellTools = [&] {
            return shellWords(user)
                .filter(QRegularExpression("^(Rebuilding|Layout advisor|Touching)$"))
                .size();
        };
        QCOMPARE(shellTools(), 4); // a tab, two commands and a menu
        user.press("Ctrl+,");
        user.find<QComboBox>("Magic resistance is")->setFocus();
        user.press("Down");
        QVERIFY(!user.shown("A part-built shell"));
        user.click("Save");
        QCOMPARE(shellWords(user), QStringList());
        for (const SeenAlly& ally : playersView(user.desk().session.history()).party)
            QVERIFY(ally.shells.isEmpty());
        user.click(user.card("Ysolde"));
        user.press("Alt+P");
        QVERIFY(user.shown("Magic Resistance by Form"));
        user.press("Ctrl+Z");
        QCOMPARE(shellTools(), 4);
        QVERIFY(user.shown("Ysolde, shells"));
    }

    void onlyShellsBringTheirSpellsToFindAnything() {
        test::Driver user;
        const auto findsBreaker = [&] {
            user.press("Ctrl+K");
            user.type("perdo vim breaker");
            const QList found =
                user.find<QListWidget>("Found")->findItems("Perdo Vim Breaker", Qt::MatchContains);
            user.press("Esc");
            return !found.isEmpty();
        };
        QVERIFY(findsBreaker());
        begin(user);
        QVERIFY(!findsBreaker());
    }

    void theOddsTabComparesTheTwoRules() {
        test::Driver user;
        begin(user);
        user.desk().selection.choose(user.who("Imp").id);
        user.press("Ctrl+2");
        user.click("Shells against the book");
        QTRY_VERIFY(user.shown("Chance to affect, by the book:"));
        // Ignem 8 + Parma 25 + aura 3, against two shells of 25.
        QCOMPARE(rowsOf(user.find<QTableWidget>("Chance to affect, by the book:")),
                 QStringList({"0 0%", "37 100%"}));
        const QStringList shells =
            rowsOf(user.find<QTableWidget>("Chance to affect, with shells:"));
        QCOMPARE(shells.size(), 2);
        QVERIFY2(shells.last().startsWith("51 ") && !shells.last().endsWith("100%"),
                 qPrintable(shells.last()));
    }

    void aRowFollowsStrippedMight() {
        test::Driver user;
        begin(user);
        SpellAction oblivion{.at = {user.who("Imp").id},
                             .spell = {.arts = {Art::Pe, Art::Vi}, .level = 10},
                             .penetration = 30};
        oblivion.spell.strips.emplace();
        QVERIFY(user.desk().referee.performRolled(oblivion));
        QCOMPARE(cardOf(user, "Imp")->face().might.length, 5);
        QVERIFY(cardOf(user, "Imp")->face().figures.endsWith("resistance 2"));
        QVERIFY(user.desk().referee.performRolled(oblivion));
        QCOMPARE(cardOf(user, "Imp")->face().absence, "Destroyed");
    }

    void aCardShowsEffectsAndWarping() {
        test::Driver user;
        begin(user);
        const CombatantId aldith = user.who("Aldith").id;
        user.desk().perform(AddEffect{user.who("Wat").id,
                                      {.name = "Bark",
                                       .duration = Duration::Concentration,
                                       .does = partsOf(EffectFigures{.soak = 3}),
                                       .caster = aldith}});
        QVERIFY(cardOf(user, "Wat")->face().details.contains("Bark, Soak +3, by concentration"));
        QCOMPARE(cardOf(user, "Aldith")->face().chips.value(0).text, "concentrating");
        user.click(user.card("Aldith"));
        user.command("Warping points");
        user.type("4\n");
        QVERIFY(cardOf(user, "Aldith")->face().figures.endsWith("Warping 4"));
    }
};

PARMA_SUITE(BookTest)

#include "book_test.moc"
