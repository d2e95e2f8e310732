#include "store/database.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"
#include "window/recent.h"

#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QStandardPaths>
#include <QTest>

using namespace parma;

/// What happens to the saga's file while she plays, and between evenings.
class MovingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    QString m_path;

    QString at(const QString& relative) const { return m_root->filePath(relative); }
    static int stepsIn(const QString& path) { return readSaga(path).inForce(); }
    static bool says(const test::Driver& user, const QString& text) {
        return user.labels().contains(text);
    }
    static void endRounds(test::Driver& user, int count) {
        for (; count > 0; --count)
            user.press("F9");
    }
    void replaceWith(const QByteArray& bytes) const {
        renameDurably(test::written(at("t"), bytes), m_path);
    }
    void lockFromElsewhere(const QByteArray& contents = "77\nparma\nattic\n") const {
        QFile::remove(m_path + ".lock");
        test::written(m_path + ".lock", contents);
    }
    void playElsewhere() const {
        History history;
        SagaFile file(test::written(at("t.parma"), test::contentsOf(m_path)), history);
        test::perform(history, PassSun{});
        file.store(history);
        replaceWith(test::contentsOf(at("t.parma")));
    }
    static void saveAs(test::Driver& user, const QString& path) {
        user.press("Ctrl+Shift+S");
        user.chooseFile(path);
    }
    static QString dataFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    }

private slots:
    void init() {
        test::Sandbox::wipe();
        QDir(m_root.emplace().path()).mkdir("sync");
        m_path = at("sync/s.parma");
        const SagaFile file(m_path, test::played(R"({"combatants": [{"name": "Hugh", "body": 2,
                            "pawns": {"Vi": 3}}, {"name": "Osric"}]})"),
                            SagaFile::Existing::Refuse);
    }

    void aCopyInItsPlaceAndARenamedFolderAreFollowed() {
        if (test::onWindows())
            QSKIP("Windows renames no folder that holds an open lock.");
        test::Driver user(m_path);
        endRounds(user, 1);
        const QByteArray earlier = test::contentsOf(m_path);
        replaceWith(earlier);
        endRounds(user, 1);
        QCOMPARE(stepsIn(m_path), 2);
        replaceWith(earlier);
        QVERIFY(QDir().rename(at("sync"), at("tidy")));
        endRounds(user, 2);
        QVERIFY(says(user, "The fight is now kept in " + at("tidy/s.parma")));
        QVERIFY(user.window().close());
        QCOMPARE(QDir(at("tidy")).entryList(QDir::Files), QStringList{"s.parma"});
        user.start();
        QCOMPARE(user.fight().clock.round, 5);
        QCOMPARE(ui::recentSagas(), QStringList{at("tidy/s.parma")});
    }

    void aDeletedFileIsWrittenAgainAndSaveAsAndExportWork() {
        test::Driver user(m_path);
        QDir(m_root->path()).mkdir("Trash");
        QVERIFY(QFile::rename(m_path, at("Trash/s.parma")));
        endRounds(user, 1);
        QVERIFY(says(user, "s.parma had gone"));
        QCOMPARE(stepsIn(at("Trash/s.parma")), 0);
        QFile::remove(m_path);
        user.command("Export the fight as a scenario");
        user.chooseFile(at("fight"));
        QVERIFY(QFile::exists(at("fight.json")));
        QFile::remove(m_path);
        saveAs(user, at("new"));
        QCOMPARE(stepsIn(at("new.parma")), 1);
    }

    void anotherHistoryInItsPlaceIsKeptBesideHers() {
        test::Driver user(m_path);
        playElsewhere();
        endRounds(user, 2);
        const QString hers = user.window().autosave().path();
        QVERIFY(says(user, "s.parma no longer holds this fight") &&
                says(user, QDir::toNativeSeparators(hers)));
        QCOMPARE(stepsIn(hers), 2);
        QCOMPARE(readSaga(m_path).steps().last().name, "Sunset");
    }

    void aLockIsNamedAndTakenOver_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<QString>("holder");
        QTest::newRow("another machine") << QByteArray("77\nparma\nattic\n") << "“attic”";
        QTest::newRow("empty") << QByteArray() << "names nobody";
    }
    void aLockIsNamedAndTakenOver() {
        QFETCH(QByteArray, lock);
        QFETCH(QString, holder);
        lockFromElsewhere(lock);
        test::Driver user(m_path);
        endRounds(user, 1);
        QVERIFY2(says(user, holder), qPrintable(user.labels()));
        QCOMPARE(stepsIn(m_path), 0);
        user.click("Take it over");
        QVERIFY(!says(user, "not being saved"));
        QCOMPARE(stepsIn(m_path), 1);
    }

    void theWindowThatWasOustedLeavesTheLockAndCanCatchUp() {
        if (test::onWindows())
            QSKIP("Windows lets nobody replace a lock that is open.");
        test::Driver user(m_path);
        lockFromElsewhere();
        QVERIFY(user.window().close());
        user.start();
        QVERIFY(says(user, "“attic”"));
        playElsewhere();
        user.click("Take it over");
        QCOMPARE(user.fight().clock.round, 2);
        QCOMPARE(user.window().autosave().path(), m_path);
    }

    void stepsThatAReadOnlyFileMissedReachItAtTheNextStart() {
        test::Driver user(m_path);
        const auto permissions = QFile::permissions(m_path);
        QFile::setPermissions(m_path, QFile::ReadOwner);
        endRounds(user, 2);
        QVERIFY(says(user, "it is read-only") && says(user, "every step is kept in"));
        QVERIFY(user.window().close());
        QFile::setPermissions(m_path, permissions);
        user.start();
        QVERIFY(says(user, "They are back"));
        QCOMPARE(stepsIn(m_path), 2);
        QVERIFY(user.window().close());
        QVERIFY(QDir(dataFolder() + "/spares").entryList({"*.parma"}).isEmpty());
    }

    void whenNoDiskTakesItSheIsWarnedAndCanStillClose() {
        test::Driver user(m_path);
        test::written(dataFolder() + "/spares", "a file where the folder should be");
        QFile::setPermissions(m_path, QFile::ReadOwner);
        endRounds(user, 1);
        QVERIFY(says(user, "No disk will take it"));
        QVERIFY(!user.window().close());
        QVERIFY(user.window().close());
    }

    void aBusyFileIsNotCalledDamaged() {
        Database other(m_path);
        other.run("BEGIN EXCLUSIVE");
        const test::Driver user(m_path);
        QVERIFY(says(user, "another program is busy with it") && !says(user, "damaged"));
    }

    void aRenamedSagaThatRotsOffersWhatIsSoundAndItsLatestEvening() {
        test::Driver user(m_path);
        endRounds(user, 7);
        QVERIFY(user.window().close());
        user.start(test::dataPath("cases/aegis.json"));
        const QByteArray rotten = test::contentsOf(m_path).replace("End round 6", "End round 4");
        user.start(test::written(at("renamed.parma"), rotten));
        QVERIFY(says(user, "Steps 6 to 7 are missing.") && says(user, "7. End round 7"));
        user.click("Restore");
        QCOMPARE(user.fight().clock.round, 8);
        user.start(at("renamed.parma"));
        user.click(user.row("Versions", "All that is sound"));
        user.click("Restore");
        QCOMPARE(stepsIn(at("renamed (recovered) (2).parma")), 5);
        QCOMPARE(test::contentsOf(at("renamed.parma")), rotten);
    }

    void aBackupIsTakenAfterEachFight() {
        test::Driver user(m_path);
        endRounds(user, 2);
        user.press("Ctrl+Shift+N");
        user.type("\n");
        const ui::Autosave& autosave = user.window().autosave();
        QCOMPARE(stepsIn(autosave.backups().of(autosave.identity(), {}).first().filePath()), 3);
    }

    void everyNameEndsInParma() {
        test::Driver user(m_path);
        for (const char* name : {"St. Albans", "Spring 1220.2", "Mysaga.json"}) {
            saveAs(user, at(name));
            QCOMPARE(user.window().autosave().path(), at(name) + ".parma");
        }
        endRounds(user, 1);
        saveAs(user, at("St. Albans"));
        QVERIFY(QApplication::activeModalWidget()); // it exists, so she is asked again
        QCOMPARE(stepsIn(at("St. Albans.parma")), 0);
        user.start(test::written(at("Old.json"), test::contentsOf(at("Mysaga.json.parma"))));
        QCOMPARE(user.fight().clock.round, 2);
    }

    void anUnpluggedDriveDoesNotForgetTheSaga() {
        test::Driver user(m_path);
        endRounds(user, 1);
        QVERIFY(user.window().close());
        QVERIFY(QDir().rename(at("sync"), at("unplugged")));
        user.start();
        QVERIFY(says(user, "is not there"));
        QVERIFY(user.window().close());
        QVERIFY(QDir().rename(at("unplugged"), at("sync")));
        user.start();
        QCOMPARE(user.window().autosave().path(), m_path);
    }

    void draggedTextIsOnlyEverCopied() {
        const test::Driver user(m_path);
        QMimeData text;
        text.setText("Soak: +3");
        for (const Qt::DropActions offered :
             {Qt::CopyAction | Qt::MoveAction, Qt::DropActions(Qt::MoveAction)}) {
            QDragEnterEvent enter(QPoint(9, 9), offered, &text, Qt::LeftButton, Qt::ShiftModifier);
            QDropEvent drop(QPointF(9, 9), offered, &text, Qt::LeftButton, Qt::ShiftModifier);
            for (QDropEvent* event : {static_cast<QDropEvent*>(&enter), &drop}) {
                QCOMPARE(event->proposedAction(), Qt::MoveAction);
                event->ignore();
                QApplication::sendEvent(&user.window(), event);
                QCOMPARE(event->isAccepted(), offered.testFlag(Qt::CopyAction));
                QVERIFY(!event->isAccepted() || event->dropAction() == Qt::CopyAction);
            }
        }
    }

    void someoneRemovedComesBackAsHeLeft() {
        test::Driver user(m_path);
        const Combatant before = user.who("Hugh");
        user.click(user.card("Hugh"));
        user.press("Delete");
        user.start();
        user.press("Ctrl+6");
        QVERIFY(says(user, "Hugh has left, and still carries Vim 3."));
        user.command("Add combatants");
        user.click(user.row("Start from", "Hugh"));
        user.click("Add");
        QVERIFY(user.who("Hugh") == before);
    }
};

PARMA_SUITE(MovingTest)
#include "moving_test.moc"
