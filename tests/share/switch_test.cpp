#include "client.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QSysInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;
using namespace parma::test;

/// Turning sharing on and off, from the window and from the command line.
class SwitchTest : public QObject {
    Q_OBJECT

    static void startSharing(Driver& user, int port = 0) {
        user.command("Share with players");
        user.fill("Port", QString::number(port));
        user.click("Start sharing");
    }
    static QString linkOn(const Driver& user) { return user.find<QLineEdit>("Link")->text(); }

    static void launch(QProcess& parma, const QTemporaryDir& home, const QStringList& arguments,
                       const QString& program = PARMA_WINDOW) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, home.path());
        parma.setProcessEnvironment(environment);
        parma.start(program, arguments);
    }

private slots:
    void init() { Sandbox::wipe(); }

    void sheIsWarnedBeforeAnythingListens() {
        Driver user;
        user.command("Share with players");
        QVERIFY(user.labels().contains("local network, and it is unencrypted"));
        QVERIFY(user.labels().contains("This computer is on no network"));
        QVERIFY(!user.window().share().isOn());
        QVERIFY(!user.shown("Link") && !user.shown("Sharing with players"));
    }

    void sheSharesRenewsAndStops() {
        Driver user;
        startSharing(user);
        const QString first = linkOn(user);
        user.click("Copy");
        QCOMPARE(QApplication::clipboard()->text(), first);
        user.press("Esc");
        user.press("F9");
        QVERIFY(fetched(first + "state").contains("Round 2"));
        user.press("Ctrl+Z");
        QVERIFY(!fetched(first + "state").contains("Round 2"));

        user.command("Light theme");
        user.click("Sharing with players");
        QCOMPARE(linkOn(user), first);
        user.click("Renew link");
        const QString second = linkOn(user);
        QCOMPARE(statusOf(fetched(first)), 404);
        QCOMPARE(statusOf(fetched(second)), 200);
        user.click("Stop sharing");
        QCOMPARE(fetched(second), "");
        QVERIFY(user.shown("Start sharing") && !user.shown("Sharing with players"));
    }

    void theCodeReadsAsTheLink() {
        const QString scanner = QStandardPaths::findExecutable("zbarimg");
        if (scanner.isEmpty())
            QSKIP("zbarimg is not on the PATH");
        Driver user;
        startSharing(user);
        user.click("Renew link");
        const QTemporaryDir folder;
        user.click("Show only the code");
        QWidget* cover = QApplication::activePopupWidget();
        QVERIFY(cover);
        QCOMPARE(cover->geometry(), user.window().geometry());
        QVERIFY(cover->grab().save(folder.filePath("window.png")));
        user.press("Esc");
        QVERIFY(!QApplication::activePopupWidget());
        QProcess scan;
        scan.start(scanner, {"--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable",
                             folder.filePath("window.png")});
        QVERIFY(scan.waitForFinished());
        QCOMPARE(scan.readAllStandardOutput().trimmed(), linkOn(user));
    }

    void aBusyPortIsExplained() {
        const ShareServer other(loopback());
        Driver user;
        startSharing(user, QUrl(other.link()).port());
        QVERIFY(user.labels().contains("another program is using that port"));
        QVERIFY(!user.window().share().isOn());
    }

    void itOutlivesSavingButNotAnotherSagaOrARestart() {
        const QTemporaryDir folder;
        Driver user;
        startSharing(user);
        QString link = linkOn(user);
        QVERIFY(user.window().autosave().saveAs(folder.filePath("ours.parma")));
        QCOMPARE(statusOf(fetched(link)), 200);
        user.command("Open the example");
        QCOMPARE(fetched(link), "");
        QTRY_VERIFY(user.labels().contains("Sharing with players has stopped"));

        startSharing(user);
        link = linkOn(user);
        user.window().close();
        QCOMPARE(fetched(link), "");
        user.start();
        QVERIFY(!user.window().share().isOn());
    }

    void theLinkIsKeptWithTheSagaUntilItIsRenewed() {
        Driver user;
        startSharing(user);
        const QString first = linkOn(user);
        user.start();
        user.command("Share with players");
        user.click("Start sharing");
        QCOMPARE(linkOn(user), first);
        user.click("Renew link");
        const QString second = linkOn(user);
        user.start();
        startSharing(user);
        QCOMPARE(linkOn(user), second);
        user.command("Open the example");
        startSharing(user);
        QVERIFY(QUrl(linkOn(user)).path() != QUrl(second).path());
    }

    void theOptionPrintsTheLink() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Elsewhere the real program would write to your own settings and sagas.");
        const QTemporaryDir home;
        QProcess parma;
        launch(parma, home, {dataPath("data/fourth-edition.json"), "--share", "127.0.0.1:0"});
        QTRY_VERIFY_WITH_TIMEOUT(parma.canReadLine(), 60'000);
        const QString line = QString::fromUtf8(parma.readLine()).trimmed();
        QVERIFY(line.contains("local network and unencrypted"));
        const QString link = line.section(' ', -1);
        QVERIFY(link.startsWith("http://127.0.0.1:"));
        QVERIFY(fetched(link + "state").contains("Ysolde"));
        parma.kill();
        QVERIFY(parma.waitForFinished());
        QCOMPARE(parma.readAllStandardOutput(), "");
    }

    void theOptionFailsBeforeAnySagaIsTouched() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Elsewhere the real program would write to your own settings and sagas.");
        const ShareServer other(loopback());
        const QString fight = dataPath("data/fourth-edition.json");
        for (const auto& [arguments, complaint] : QList<std::pair<QStringList, QByteArray>>{
                 {{fight, "--share"}, "needs ADDRESS:PORT"},
                 {{fight, "--share", "127.0.0.1"}, "needs ADDRESS:PORT"},
                 {{fight, "--share", QUrl(other.link()).authority()}, "another program"},
                 {{dataPath("data/absent.parma"), "--share", "127.0.0.1:0"}, "cannot be opened"}}) {
            const QTemporaryDir home;
            QProcess parma;
            launch(parma, home, arguments);
            QVERIFY(parma.waitForFinished(60'000));
            QCOMPARE(parma.exitCode(), 2);
            QVERIFY2(parma.readAllStandardError().contains(complaint), complaint);
            QCOMPARE(parma.readAllStandardOutput(), "");
            QVERIFY(arguments.first() != fight || !QDir(home.path()).exists("parma"));
        }
    }

    void aProgramWithoutItsModulesSaysWhyItCannotShare() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Elsewhere the program has no modules.");
        const QTemporaryDir home;
        QVERIFY(QDir(home.path()).mkdir("bin"));
        QVERIFY(QFile::copy(PARMA_WINDOW, home.filePath("bin/parma")));
        QProcess parma;
        launch(parma, home, {"--share", "127.0.0.1:0"}, home.filePath("bin/parma"));
        QVERIFY(parma.waitForFinished(60'000));
        QCOMPARE(parma.exitCode(), 2);
        QVERIFY(parma.readAllStandardError().contains("lib/parma is missing"));
    }
};

PARMA_SUITE(SwitchTest)
#include "switch_test.moc"
