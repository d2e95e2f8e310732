#include "play/roster.h"
#include "players/players_window.h"
#include "store/saga_file.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QLabel>
#include <QTableWidget>
#include <QTest>
#include <QTextDocument>

using namespace parma;

/// Nothing is lost, and nothing secret is shown.
class KeepingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static const ui::PlayersWindow* playersWindow() {
        for (const QWidget* each : QApplication::topLevelWidgets())
            if (const auto* found = qobject_cast<const ui::PlayersWindow*>(each))
                return found;
        throw test::NotOnScreen("the players' window");
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void theFightIsBackAfterACrash() {
        test::Driver user;
        user.type("{Alt+U}0\n{F9}{F9}{F9}{F9}{F9}{F9}");
        user.dragSpell("Pilum of Fire", "Marin");
        user.type("45\n{F9}{F9}");
        const Saga before = user.desk().saga();

        user.start();
        QVERIFY(user.desk().saga() == before);
        QCOMPARE(user.fight().clock.round, 9);
        QCOMPARE(user.desk().selection.chosenId(), user.who("Ysolde").id);
        user.click("Players’ window");
        QCOMPARE(user.shellsOf("Marin").size(), 2);
        QVERIFY(playersWindow()->accessibleDescription().contains("Marin, shells 10, 10, 10"));
        user.window().activateWindow();
        user.click("Undo");
        QCOMPARE(playersWindow()->view().round, 8);
    }

    void aNamedSagaReopens() {
        test::Driver user;
        const QString unnamed = user.window().autosave().path();
        user.press("Ctrl+S");
        user.chooseFile(m_folder.filePath("Ours"));
        user.type("{F9}");
        QVERIFY(!QFile::exists(unnamed));
        user.start();
        QCOMPARE(user.window().windowTitle(), "Ours – Parma");
        QCOMPARE(user.fight().clock.round, 2);
    }

    void aSagaThatCannotBeWrittenGoesOnInMemory() {
        const QString path = m_folder.filePath("Held.parma");
        const SagaFile elsewhere(path, History(), SagaFile::Existing::Refuse);
        test::Driver user(path);
        user.type("{F9}{F9}");
        QVERIFY(user.labels().contains("Held.parma is not being saved"));
        user.click("Save elsewhere");
        user.chooseFile(m_folder.filePath("Rescued"));
        QVERIFY(!user.labels().contains("Held.parma is not being saved"));
        QCOMPARE(readSaga(m_folder.filePath("Rescued.parma")).inForce(), 2);
        QCOMPARE(readSaga(path).inForce(), 0);
    }

    void aDamagedSagaOffersItsBackup() {
        test::Driver user;
        user.type("{F9}{F9}");
        QVERIFY(user.window().close());
        const QString path = user.window().autosave().path();
        const QByteArray damaged = test::contentsOf(path).replace("Ysolde", "Isolde");
        test::written(path, damaged);
        user.start();
        QVERIFY(user.labels().contains("the saga is damaged"));
        user.click("Restore");
        QCOMPARE(user.fight().clock.round, 3);
        QCOMPARE(test::contentsOf(path), damaged);
    }

    void namesStayTextEverywhere() {
        test::Driver user;
        for (const QString& name : test::awkwardNames()) {
            const Spell spell{.name = name, .arts = {Art::Cr, Art::Ig}, .level = 10};
            QVERIFY(user.desk().perform(
                copiesOf(user.desk().saga(),
                         {{.name = name, .kind = Kind::Magus, .parma = 2, .spells = {spell}}})));
            user.desk().selection.choose(user.who(name).id);
            user.desk().perform(SetShell{{user.who(name).id, 1}, 0});
            for (const char* keys : {"Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+1"}) {
                user.press(keys);
                for (const QWidget* widget : user.visibleWidgets()) {
                    const auto* label = qobject_cast<const QLabel*>(widget);
                    QVERIFY(!label || label->textFormat() == Qt::PlainText);
                    QVERIFY(!widget->toolTip().contains("<img"));
                }
            }
            const auto* chart = user.find<QTableWidget>("Parma levels");
            const QTableWidgetItem* line = chart->item(chart->rowCount() - 1, 0);
            QVERIFY2(line->text().startsWith(name), qPrintable(name));
            QVERIFY(!line->toolTip().contains("<img"));
            user.desk().session.undo();
        }
        user.command("Export the chronicle as Markdown");
        user.chooseFile(m_folder.filePath("Told"));
        QTextDocument told;
        told.setMarkdown(test::contentsOf(m_folder.filePath("Told.md")));
        user.command("Export the chronicle as PDF");
        user.chooseFile(m_folder.filePath("Told"));
        QVERIFY(test::contentsOf(m_folder.filePath("Told.pdf")).startsWith("%PDF"));

        user.start();
        user.press("F5");
        for (const QString& name : test::awkwardNames()) {
            QVERIFY2(told.toPlainText().contains(name + " joins the fight."), qPrintable(name));
            QVERIFY(user.shown(name + ", shells 10, 10"));
            QVERIFY(playersWindow()->accessibleDescription().contains(name + ", shells 10, 10"));
        }
    }
};
PARMA_SUITE(KeepingTest)

#include "keeping_test.moc"
