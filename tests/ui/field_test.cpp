#include "field/field_view.h"
#include "rules/distance.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QTest>

using namespace parma;

/// Distances in the window.
class FieldTest : public QObject {
    Q_OBJECT

    QString ambush() const {
        return test::written(m_folder.filePath("ambush.json"),
                             R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
            {"name": "Ada", "kind": "magus", "arts": {"Cr": 20, "Ig": 20},
             "spells": [{"name": "Spark", "arts": "CrIg", "level": 5, "range": "voice"}, {"name": "Blast", "arts": "CrIg", "level": 5, "radius": 2}]},
            {"name": "Hugh", "soak": 40, "weapons": [{"name": "Axe", "attack": 9, "ability": 4}]},
            {"name": "Wolf 1", "side": "foe", "roll_for_me": true, "soak": 40}, {"name": "Wolf 2", "side": "foe"}, {"name": "Wolf 3", "side": "foe"}]})");
    }
    static QPoint inWindow(const test::Driver& user, const auto& what) {
        const auto* field = user.window().findChild<ui::FieldView*>();
        return field->mapTo(&user.window(), field->spotOf(what));
    }
    static QPoint token(const test::Driver& user, const QString& name) {
        return inWindow(user, user.who(name).id);
    }

    QTemporaryDir m_folder;

private slots:
    void init() { test::Sandbox::wipe(); }

    void onePhrasePlacesTheSidesAndUndoTakesTheFieldAway() {
        test::Driver user(ambush());
        QVERIFY(!user.shown("Field"));
        user.fill("Find a spell", "The foes are 60 paces off\n");
        QCOMPARE(pacesBetween(user.who("Ada"), user.who("Wolf 1")), 60);
        QVERIFY(user.window().findChild<ui::FieldView*>()->isVisible());
        user.desk().session.undo();
        QVERIFY(!user.shown("Field"));
    }

    void aWeaponIsListedWithItsOwnTotal() {
        test::Driver user(ambush());
        user.desk().perform(AddEffect{
            user.who("Ada").id, {.name = "Blur", .does = {{part::Modify{Total::AttacksAt, -6}}}}});
        user.desk().selection.choose(user.who("Hugh").id);
        test::Driver::settle();
        const QString spoken =
            user.find<QAbstractItemView>("Spells")->model()->index(0, 0).data().toString();
        QVERIFY2(spoken.contains("+9"), qPrintable(spoken));
    }

    void tokensMoveAndTakeSpellsAndCharges() {
        test::Driver user(ambush());
        user.fill("Find a spell", "40 paces\n");
        user.drag(user.row("Spells", "Spark"), token(user, "Wolf 1"));
        user.fill("Modifier", "3");
        user.click("Shout, to reach");
        QCOMPARE(user.desk().referee.spellUnderWay()->modifier, 3);
        user.fill("Die or total", "5\n");
        QCOMPARE(std::get<SpellAction>(user.desk().session.kept().line().last().command).voice,
                 Voice::Loud);

        user.drag(user.row("Spells", "Blast"), token(user, "Wolf 1"));
        QCOMPARE(user.desk().referee.spellUnderWay()->at,
                 QList({user.who("Wolf 1").id, user.who("Wolf 2").id}));
        user.press("Esc");

        user.drag(token(user, "Hugh"), inWindow(user, Point{15, -2}));
        QVERIFY(user.lastEntry().headline.startsWith("Hugh hurries 1"));
        user.click(token(user, "Hugh"));
        user.drag(user.row("Spells", "Axe"), token(user, "Wolf 1"));
        user.type("{Alt+C}5\n");
        QVERIFY(isWithin(pacesBetween(user.who("Hugh"), user.who("Wolf 1")), pacesOfReach));
        QCOMPARE(user.who("Hugh").status.fatigue, 1);
    }

    void aWeaponThatIsGoneIsNotAimedAgain() {
        test::Driver user(ambush());
        user.fill("Find a spell", "40 paces\n");
        const CombatantId hugh = user.who("Hugh").id;
        const CombatantId wolf = user.who("Wolf 1").id;
        QVERIFY(
            user.desk().referee.performRolled(Attack{.by = {hugh}, .at = {wolf}, .weapon = "Axe"}));
        QVERIFY(user.desk().perform(Leave{{wolf}}));
        Sheet sheet = user.who("Hugh").sheet;
        sheet.weapons.first().name = "Mace";
        QVERIFY(user.desk().perform(EditSheet{hugh, sheet}));
        test::Driver::settle();
        user.click(token(user, "Hugh"));
        user.press("Ctrl+R");
        QVERIFY(user.labels().contains("Hugh has no weapon called Axe."));
        QVERIFY(!user.desk().selection.aim());
    }

    void aGoalsDistanceStandsApartFromItsName() {
        test::Driver user(ambush());
        user.fill("Find a spell", "60 paces\n");
        user.press("Ctrl+J");
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QVERIFY(std::ranges::count(menu->actions(), QString("Wolf 1\t60 paces"), &QAction::text) ==
                1);
    }

    void theFieldAloneIsPlayedByKeyboard() {
        test::Driver user(ambush());
        user.fill("Find a spell", "10 paces\n");
        user.press("Alt+J");
        QVERIFY(!user.shown("Board"));
        user.press("Shift+Right");
        QCOMPARE(pacesBetween(user.who("Ada"), user.who("Wolf 1")), 9);
        user.type("\nspark\n\n");
        QCOMPARE(user.desk().referee.spellUnderWay()->at, QList{user.who("Wolf 1").id});
    }

    void theLargestTextLeavesTheWindowOnALaptopsScreen() {
        test::Driver user(ambush());
        user.fill("Find a spell", "The foes are 60 paces off\n");
        QVERIFY(user.fight().hasPositions());
        for (int count = 0; count < 6; ++count)
            user.press("Ctrl+=");
        user.press("Ctrl+2");
        QVERIFY(user.window().minimumSizeHint().height() <= 740);
    }
};
PARMA_SUITE(FieldTest)

#include "field_test.moc"
