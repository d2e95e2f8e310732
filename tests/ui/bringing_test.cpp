#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QClipboard>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QTest>
#include <QTextEdit>

using namespace parma;

/// Import, the roster and the library, in the window.
class BringingTest : public QObject {
    Q_OBJECT

    static void drop(test::Driver& user, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(600, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent event(enter.position(), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QApplication::sendEvent(&user.window(), &event);
        user.settle();
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void pasteMendAndAccept() {
        test::Driver user;
        QApplication::clipboard()->setText(
            test::contentsOf(test::dataPath("data/import/magus-4e.md"))
                .replace("(PeCo 15/+24)", "(PeCo fifteen)"));
        user.press("Ctrl+V");
        QCOMPARE(user.find<QListWidget>("Missing")->count(), 1);
        user.click(user.row("Missing", "line 20"));
        user.press("Shift+End");
        user.type("The Leaden Limb (PeCo 15)");
        QTRY_VERIFY(!user.shown("Missing"));
        user.click("Import");
        QCOMPARE(user.who("Odo the Grey").sheet.spells.size(), 2);
        QCOMPARE(user.shellsOf("Odo the Grey"), QList<int>({15, 15}));
        user.press("Ctrl+Z");
        QVERIFY(user.desk().saga() == user.desk().session.history().opening());
    }

    void anUpdateShowsWhatWillChangeAndKeepsHerSpell() {
        test::Driver user;
        QString text = test::contentsOf(test::dataPath("data/import/magus-5e.txt"));
        QApplication::clipboard()->setText(text);
        user.press("Ctrl+V");
        user.click("Import");
        Combatant magus = user.who("Berenike of the Fens");
        magus.sheet.spells << Spell{.name = "Her own", .arts = {Art::Pe, Art::He}, .level = 35};
        user.desk().perform(EditSheet{magus.id, magus.sheet});

        QApplication::clipboard()->setText(text.replace("Cr 10", "Cr 11"));
        user.press("Ctrl+V");
        const QString shown = user.find<QTextEdit>("What was read")->toPlainText();
        QVERIFY2(shown.contains("Arts · Creo: 11, in place of 10.") &&
                     shown.contains("Kept as you have it\nSpells · Her own"),
                 qPrintable(shown));
        user.click("Import");
        QCOMPARE(user.who(magus.name()).sheet.arts[Art::Cr], 11);
        QVERIFY(user.who(magus.name()).sheet.spells == magus.sheet.spells);
    }

    void dropACreatureAndASpreadsheet() {
        test::Driver user;
        drop(user, test::dataPath("data/import/foundry-old.json"));
        QVERIFY(user.row("Missing", "fifth edition") != QPoint());
        user.press("Return");
        QCOMPARE(user.who("Barrow Hound").sheet.might, 15);

        const QTemporaryDir folder;
        drop(user,
             test::written(folder.filePath("ours.csv"), "Zephyr,CrAu,10,15\nGust,CrAu,5,20\n"));
        QVERIFY(user.labels().contains("Say what each column holds"));
        user.type("\t\t\t");
        QCOMPARE(user.focus(), "Column 3");
        user.press("Home");
        user.click("Import");
        QCOMPARE(user.desk().saga().library.spells.value(0).level, 15);
    }

    void fourHiddenWolvesComeFromTheBestiary() {
        test::Driver user;
        user.click("Add combatants");
        user.type("4 wolf hidden\n");
        const Combatant& last = user.fight().combatants.last();
        QVERIFY2(last.name().startsWith("Wolf") && last.name().endsWith(" 4"),
                 qPrintable(last.name()));
        QVERIFY(last.status.hidden && !last.sheet.weapons.isEmpty());
        QCOMPARE(last.sheet.size, -1);

        user.click("Add combatants");
        user.type("Wol\n");
        QVERIFY(user.who("Wol").sheet.weapons.isEmpty());
        user.click("Add combatants");
        user.click(user.row("Start from", "Magus"));
        user.type("Aldith\n");
        QVERIFY(user.who("Aldith").isMagus());
    }

    void thoseWhoStayAtHomeComeLaterAsTheyWereLeft() {
        test::Driver user;
        user.desk().perform(Wound{.who = user.who("Hugh").id, .levels = 2});
        user.desk().perform(NewFight{"The ford", true});
        user.click("Pick from the troupe");
        QVERIFY(user.labels().contains("2 levels of Body lost"));
        user.click("Hugh");
        user.click("Set out");
        QVERIFY(user.fight().find("Ysolde") && !user.fight().find("Hugh"));

        user.press("F7");
        user.desk().perform(NewFight{"The mill"});
        user.press("Ctrl+T");
        user.click("Untick all");
        user.click("Hugh");
        user.press("Return");
        QCOMPARE(user.fight().combatants.size(), 1);
        QCOMPARE(user.who("Hugh").status.body, 2);
        user.press("Ctrl+Z");
        QVERIFY(user.fight().find("Ysolde") && !user.fight().find("Hugh"));
    }

    void addFromTheRosterAndLearnFromTheLibrary() {
        test::Driver user;
        user.click("Add combatants");
        user.click(user.row("Start from", "Archer"));
        user.fill("How many", "4\n");
        QCOMPARE(user.who("Archer 4").sheet.soak, 3);

        user.click(user.card("Marin"));
        user.type("{Alt+L}pil\n");
        QCOMPARE(user.who("Marin").sheet.spells.last().name, "Pilum of Fire");
        user.type("/rego vim ward\n\n\n");
        QVERIFY(user.labels().contains("A General spell needs its level"));
    }
};
PARMA_SUITE(BringingTest)

#include "bringing_test.moc"
