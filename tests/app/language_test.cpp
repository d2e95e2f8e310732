#include "support/samples.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QSysInfo>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// The real programs find a translation where the manual says to put it.
class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

    QString printedBy(const QString& program, const QString& option, const QString& languages) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
            environment.insert(name, m_home.path());
        environment.insert("LANGUAGE", languages);
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, {option});
        process.waitForFinished();
        return QString::fromUtf8(process.readAll());
    }

private slots:
    void initTestCase() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only here does the environment choose the language and the folder.");
        QVERIFY(QDir(m_home.path()).mkpath("parma/translations"));
        const QString source = test::written(m_home.filePath("parma/translations/parma_de.ts"),
                                             R"(<TS version="2.1" language="de">
<context><name>parma</name>
<message><source>A combat tracker for layered magic resistance.</source><translation>Kampf</translation></message>
<message><source>--share needs ADDRESS:PORT, such as 192.168.1.5:7276 or [::1]:0, and not “%1”.</source><translation>Nicht %1</translation></message>
</context><context><name>parma::cli</name>
<message><source>Commands:</source><translation>Befehle:</translation></message>
</context></TS>)");
        QCOMPARE(QProcess::execute(PARMA_LRELEASE, {"-silent", source}), 0);
    }

    void bothProgramsSpeakTheSystemsLanguage() {
        QVERIFY(printedBy(test::cliPath(), "--help", "de_AT").contains("Befehle:"));
        QVERIFY(printedBy(PARMA_WINDOW, "--help", "de").contains("Kampf"));
        QVERIFY(printedBy(PARMA_WINDOW, "--share=", "de").contains("parma: Nicht"));
    }

    void theBestLikedLanguageThatThereIsWins() {
        QVERIFY(printedBy(test::cliPath(), "--help", "fr:de").contains("Befehle:"));
        QVERIFY(printedBy(test::cliPath(), "--help", "en:de").contains("Commands:"));
        QVERIFY(printedBy(test::cliPath(), "--help", "fr").contains("Commands:"));
    }
};

PARMA_SUITE(LanguageTest)
#include "language_test.moc"
