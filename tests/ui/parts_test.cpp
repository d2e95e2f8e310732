#include "exports/chat.h"
#include "play/projection.h"
#include "rules/condition.h"
#include "scenario/built_in.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTest>

using namespace parma;

/// Conditions, and effects that are built from parts.
class PartsTest : public QObject {
    Q_OBJECT

    static QMenu* openMenu() { return qobject_cast<QMenu*>(QApplication::activePopupWidget()); }

    static QAction* item(const QString& text) {
        for (QAction* action : openMenu() ? openMenu()->actions() : QList<QAction*>())
            if (action->text().remove('&') == text)
                return action;
        throw test::NotOnScreen(text);
    }

    static void clickItem(test::Driver& user, const QString& text) {
        QAction* action = item(text);
        QTest::mouseClick(openMenu(), Qt::LeftButton, {},
                          openMenu()->actionGeometry(action).center());
        test::Driver::settle();
        if (!openMenu())
            user.window().activateWindow();
        test::Driver::settle();
    }

    static void openConditions(test::Driver& user, const QString& name) {
        QTest::mouseClick(user.window().windowHandle(), Qt::RightButton, {}, user.card(name));
        test::Driver::settle();
        const QMenu* conditions = item("Conditions")->menu();
        clickItem(user, "Conditions");
        QTRY_VERIFY(openMenu() == conditions);
    }

    static void addPart(test::Driver& user, const QString& kind) {
        user.click("Add a part");
        clickItem(user, kind);
    }

    static void openParts(test::Driver& user) {
        const auto* tabs = user.find<QTabBar>("Parts of the spell");
        user.click(tabs->mapTo(&user.window(), tabs->tabRect(1).center()));
    }

    static void change(test::Driver& user, const QString& name, const auto& edit) {
        Sheet sheet = user.who(name).sheet;
        edit(sheet);
        QVERIFY(user.desk().perform(EditSheet{user.who(name).id, sheet}));
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void aConditionGoesOnAndOffFromTheCard() {
        test::Driver user;
        change(user, "Ysolde", [](Sheet& sheet) { sheet.side = Side::Foe; });
        openConditions(user, "Ysolde");
        QVERIFY(!item("Asleep")->isChecked());
        clickItem(user, "Asleep");
        QCOMPARE(conditionsOf(user.who("Ysolde")), QList{Condition::Asleep});
        QVERIFY(user.find("Ysolde, ")->accessibleDescription().contains("No defence"));
        const PlayersView view = playersView(user.desk().session.history());
        QCOMPARE(view.conditionsText("Ysolde"), "Asleep");
        QVERIFY(view.fallen.isEmpty());
        openConditions(user, "Ysolde");
        QVERIFY(item("Asleep")->isChecked());
        clickItem(user, "Asleep");
        QVERIFY(user.who("Ysolde").status.effects.isEmpty());
    }

    void thePlayersAreToldOfASleeperOnce() {
        test::Driver user;
        openConditions(user, "Ysolde");
        clickItem(user, "Asleep");
        QCOMPARE(partyForChat(playersView(user.desk().session.history())).count("Asleep"), 1);
    }

    void aSpellIsBuiltFromParts() {
        test::Driver user;
        user.press("Alt+L");
        user.fill("Name", "Trip");
        openParts(user);
        QVERIFY(!user.shown("Remove the part"));
        user.fill("Reminder", "Pulls the feet away");
        user.click("Works on");
        clickItem(user, "Human");
        addPart(user, "Roll to resist");
        user.fill("Roll to resist", "dex");
        user.fill("Ease factor", "12");
        addPart(user, "Fatigue");
        addPart(user, "Change a total");
        user.fill("By", "-3");
        QVERIFY(!user.shown("Botch dice"));
        user.click("Refine");
        clickItem(user, "Rounds");
        user.fill("Rounds", "2");
        addPart(user, "Condition");
        user.find("Condition")->setFocus();
        user.type("Pr");
        user.click("Up");
        user.find("Parts")->setFocus();
        user.press("Up");
        user.click("Remove the part");
        user.click("Learn");
        const Spell spell = user.who("Radu").sheet.spells.last();
        QCOMPARE(summary(spell.does),
                 "Dexterity against 12, prone on a failure, attack −3 on a failure for 2 rounds");
        QCOMPARE(spell.gist, "Pulls the feet away");
        QVERIFY(spell.worksOn == QList{Quarry::Human});
    }

    void lookingAtEveryKindOfPartChangesNothing() {
        Spell spell{.name = "Everything",
                    .arts = {Art::Mu, Art::Co},
                    .level = 20,
                    .gist = "All of it",
                    .worksOn = {Quarry::Mind},
                    .realm = Realm::Faerie,
                    .largest = 1,
                    .armour = Armour::Half,
                    .does = blankParts()};
        spell.does << Part{.deed = part::Shape{.name = "Wolf",
                                               .size = -1,
                                               .weapons = QList<Weapon>{{.name = "Fangs"}}},
                           .lasts = Duration::Concentration};
        test::Driver user;
        change(user, "Radu", [&](Sheet& sheet) {
            sheet.spells = {spell};
            sheet.always = {Part{part::Ward{}}};
        });
        user.click(user.row("Spells", "Everything"));
        user.press("F2");
        openParts(user);
        user.find("Parts")->setFocus();
        for (qsizetype index = 1; index < spell.does.size(); ++index)
            user.press("Down");
        QCOMPARE(user.find<QLineEdit>("Change shape")->text(), "Wolf");
        user.fill("Level", "25\n");
        spell.level = 25;
        Sheet sheet = user.who("Radu").sheet;
        QVERIFY(sheet.spells == QList{spell});

        user.press("F4");
        user.find("Nature")->setFocus();
        user.type("Sp");
        user.click("More");
        user.fill("Armour", "2\n");
        sheet.nature = Nature::Spirit;
        sheet.armour = 2;
        QVERIFY(user.who("Radu").sheet == sheet);
    }

    void aSpellStartsFromABuiltInOne() {
        test::Driver user;
        user.press("Alt+L");
        user.fill("Name", "My fire");
        openParts(user);
        user.fill("Start from", "pilum of f");
        user.press("Return");
        user.click("Learn");
        const Spell spell = user.who("Radu").sheet.spells.last();
        QCOMPARE(spell.name, "My fire");
        QVERIFY(partsOf(spell) == partsOf(*builtInSpell("Pilum of Fire")));
    }

    void anEffectIsBuiltFromParts() {
        test::Driver user;
        user.press("Alt+X");
        addPart(user, "Condition");
        user.find("Condition")->setFocus();
        user.type("Bl");
        user.click("Add");
        QCOMPARE(summary(user.who("Radu").status.effects.last()), "Blind, 3 rounds");
        user.type("{Alt+X}deaf\n");
        QVERIFY(hasCondition(user.who("Radu"), Condition::Deaf));
    }

    void theDragTellsOfImmunityAndOfTheRollToResist() {
        test::Driver user;
        change(user, "Radu", [](Sheet& sheet) {
            sheet.spells = {Spell{.name = "Trip",
                                  .arts = {Art::Re, Art::Co},
                                  .level = 5,
                                  .worksOn = {Quarry::Human},
                                  .does = {Part{part::Roll{}}, Part{part::Impose{Condition::Prone},
                                                                    part::If::Failed}}}};
        });
        const auto tip = [&] {
            user.click(user.card("Radu"));
            user.hold(user.row("Spells", "Trip"), user.card("Hugh"));
            QString text = user.find("Trip → Hugh. ")->accessibleName();
            user.press("Esc");
            user.release();
            return text;
        };
        QVERIFY(tip().contains("but shaken off"));
        change(user, "Hugh", [](Sheet& sheet) { sheet.nature = Nature::Animal; });
        QVERIFY(tip().contains("No effect on"));
    }

    void aGroupSpellGoesAtTheWholeGroup() {
        test::Driver user;
        change(user, "Radu", [](Sheet& sheet) {
            sheet.spells = {Spell{.name = "Hail",
                                  .arts = {Art::Cr, Art::Aq},
                                  .level = 5,
                                  .target = SpellTarget::Group}};
        });
        const QList members{user.who("Osric").id, user.who("Hugh").id};
        QVERIFY(user.desk().perform(FormGroup{{.name = "Pair", .members = members}}));
        user.click(user.card("Radu"));
        user.dragSpell("Hail", "Osric");
        QCOMPARE(user.desk().referee.spellUnderWay()->at, members);
    }
};

PARMA_SUITE(PartsTest)
#include "parts_test.moc"
