#include "support/suite.h"
#include "support/window/driver.h"

#include <QAbstractItemModel>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

using namespace parma;

/// The editors of spells, effects and sheets.
class EditorsTest : public QObject {
    Q_OBJECT

    static void giveRadu(test::Driver& user, const Spell& spell) {
        Sheet sheet = user.who("Radu").sheet;
        sheet.spells = {spell};
        QVERIFY(user.desk().perform(EditSheet{user.who("Radu").id, sheet}));
    }

    static void editSpell(test::Driver& user, const QString& name) {
        user.click(user.card("Radu"));
        user.click(user.row("Spells", name));
        user.press("F2");
    }

    static void openTab(test::Driver& user, int index) {
        const auto* tabs = user.find<QTabBar>("Parts of the spell");
        user.click(tabs->mapTo(&user.window(), tabs->tabRect(index).center()));
    }

    /// Picks from a list by typing the item's first letters.
    static void pick(test::Driver& user, const QString& name, const QString& letters) {
        user.find(name)->setFocus();
        user.type(letters);
    }

    static void tick(test::Driver& user, const QString& name) {
        const QWidget* box = user.find(name);
        user.click(box->mapTo(&user.window(), QPoint(6, box->height() / 2)));
    }

    static bool scrolls(const QWidget* control) {
        while (!qobject_cast<const QScrollArea*>(control))
            control = control->parentWidget();
        const auto* area = static_cast<const QScrollArea*>(control);
        return area->verticalScrollBar()->isVisible() || area->horizontalScrollBar()->isVisible();
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void savingASpellLosesNothing() {
        Spell spell{.name = "Everything",
                    .arts = {Art::Pe, Art::Co},
                    .level = 25,
                    .requisites = {Art::Re},
                    .score = 31,
                    .damage = 0,
                    .indirect = true,
                    .effect = Effect{.name = "Cursed",
                                     .duration = Duration::Concentration,
                                     .does = partsOf(EffectFigures{.soak = -1,
                                                                   .against = Art::Te,
                                                                   .attack = -2,
                                                                   .defence = -3,
                                                                   .casting = -4,
                                                                   .damage = 5,
                                                                   .form = Art::Ig,
                                                                   .tires = 2})},
                    .cost = 2,
                    .penetration = 7,
                    .range = SpellRange::ArcaneConnection,
                    .duration = SpellDuration::Special,
                    .target = SpellTarget::Vision,
                    .ritual = true,
                    .mastery = 3,
                    .masteries = {"quiet, twice", "Penetration", "fast"},
                    .focus = true,
                    .aimed = true,
                    .wound = Grade::Dead,
                    .heals = Grade::Light,
                    .tires = 1,
                    .strips = Stripping{Realm::Divine}};
        test::Driver user;
        giveRadu(user, spell);
        editSpell(user, "Everything");
        for (const int tab : {1, 2, 3, 4, 0}) {
            openTab(user, tab);
            QVERIFY(!scrolls(user.find("Technique")));
        }
        user.fill("Level", "30\n");
        spell.level = 30;
        QVERIFY(user.who("Radu").sheet.spells == QList{spell});
    }

    void aSpellIsMadeAcrossTheTabs() {
        test::Driver user;
        user.click(user.card("Radu"));
        user.press("Alt+L");
        user.fill("Name", "Embers");
        pick(user, "Duration", "Di");
        pick(user, "Deals a wound", "M");
        tick(user, "Aimed");
        openTab(user, 2);
        user.fill("Damage a round", "lots\n");
        QVERIFY(user.labels().contains("Damage a round: type a whole number"));
        user.fill("Damage a round", "+4");
        QVERIFY(user.labels().contains("Leaves: Embers, damage +4 a round, for a Diameter"));
        openTab(user, 3);
        tick(user, "Multiple casting");
        user.fill("Mastery score", "2\n");
        QVERIFY(
            (user.who("Radu").sheet.spells.last() ==
             Spell{.name = "Embers",
                   .arts = {Art::Cr, Art::Ig},
                   .level = 10,
                   .effect = Effect{.name = "Embers", .does = partsOf(EffectFigures{.damage = 4})},
                   .duration = SpellDuration::Diameter,
                   .mastery = 2,
                   .masteries = {"multiple"},
                   .aimed = true,
                   .wound = Grade::Medium}));
    }

    void theBookHasNoHouseSpells() {
        test::Driver user;
        for (const auto rule : {ResistanceRule::Shells, ResistanceRule::Book}) {
            if (rule == ResistanceRule::Book)
                QVERIFY(user.desk().perform(SetSettings{{.resistance = rule}}));
            user.click(user.card("Radu"));
            user.press("Alt+L");
            user.type("breaker, bound");
            QCOMPARE(user.find<QListWidget>("Library")->count(),
                     rule == ResistanceRule::Shells ? 1 : 0);
            QCOMPARE(user.find<QTabBar>("Parts of the spell")->isTabVisible(4),
                     rule == ResistanceRule::Shells);
            user.press("Esc");
        }
    }

    void aPrintedScoreKeepsItsDifference() {
        test::Driver user;
        giveRadu(user, {.name = "Spark", .arts = {Art::Cr, Art::Ig}, .level = 5, .score = 60});
        const Sheet before = user.who("Radu").sheet;
        const auto score = [&] { return user.who("Radu").sheet.spells[0].score.value_or(0); };
        user.click(user.card("Radu"));
        user.press("F4");
        QVERIFY(user.labels().contains("keep their difference"));
        QVERIFY(!scrolls(user.find("Ignem")));
        user.fill("Stamina", QString::number(before.stamina + 1));
        user.fill("Ignem", QString::number(before.arts[Art::Ig] + 3) + '\n');
        QCOMPARE(score(), 64);

        editSpell(user, "Spark");
        openTab(user, 3);
        user.fill("Mastery score", "2");
        QVERIFY(user.labels().contains("Printed score +66."));
        user.press("Return");
        QCOMPARE(score(), 66);

        editSpell(user, "Spark");
        user.fill("Requisites", "Re\n");
        QCOMPARE(score(), 66 - before.arts[Art::Cr] + before.arts[Art::Re]);

        editSpell(user, "Spark");
        openTab(user, 3);
        tick(user, "Within the Magical Focus");
        user.fill("Printed score", "40\n");
        QCOMPARE(score(), 40);
    }

    void rareScoresWaitBehindMore() {
        test::Driver user;
        Sheet sheet = user.who("Radu").sheet;
        user.press("F4");
        QVERIFY(!user.shown("Deficient Arts"));
        user.click("More");
        const auto reach = [&](const QString& name) {
            user.find(name)->setFocus(Qt::TabFocusReason);
        };
        QVERIFY(!scrolls(user.find("Deficient Arts")));
        reach("Tremere");
        user.press("Space");
        reach("Deficient Arts");
        user.type("Perdo, aq\n");
        sheet.deficient = {Art::Pe, Art::Aq};
        sheet.tremere = true;
        QVERIFY(user.who("Radu").sheet == sheet);
    }

    void anEffectGivesSoakAndRepeats() {
        test::Driver user;
        user.press("Alt+X");
        user.type("Smouldering");
        user.click("More");
        user.fill("Soak", "3");
        pick(user, "Soak against", "Ig");
        user.fill("Fatigue a round", "1\n");
        QCOMPARE(summary(user.who("Radu").status.effects.last()),
                 "Smouldering, Soak +3 against Ignem, Fatigue 1 a round, 3 rounds");
    }
};

PARMA_SUITE(EditorsTest)
#include "editors_test.moc"
