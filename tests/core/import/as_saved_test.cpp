#include "reading.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace parma;

namespace {

/// As a PDF's column would break it.
QString wrappedAt(const QString& text, int width) {
    return QString(text).replace(
        QRegularExpression(phrase("(?=.{%1})(.{1,%2}) ", width + 1, width)), "\\1\n");
}

} // namespace

/// A file as people really save or type it reads like the clean one.
class AsSavedTest : public QObject {
    Q_OBJECT

    static void add(const QString& file, const QString& how, const QByteArray& bytes) {
        QTest::newRow(qPrintable(file + ", " + how)) << file << bytes;
    }

    static void addTyped(const QString& file, const QString& text) {
        const auto changed = [&](const char* pattern, const char* replacement) {
            return QString(text).replace(QRegularExpression(pattern), replacement).toUtf8();
        };
        add(file, "capitals", text.toUpper().toUtf8());
        add(file, "lower case", text.toLower().toUtf8());
        add(file, "non-breaking spaces", changed(" ", "\u00a0"));
        add(file, "en dashes", changed("[-−](?=\\d)", "–"));
        add(file, "spaced signs", changed("([-+−])(?=\\d)", "\\1 "));
        add(file, "blank lines", changed("\n", "\n\n"));
        for (const int width : {38, 44, 52, 60, 72})
            add(file, phrase("wrapped at %1", width), wrappedAt(text, width).toUtf8());
    }

    static void addSpreadsheets(const QString& file, const QString& text) {
        const QRegularExpression comma(",(?! )");
        add(file, "semicolons", QString(text).replace(comma, ";").toUtf8());
        add(file, "tabs", QString(text).replace(comma, "\t").toUtf8());
        add(file, "a title", ("Our spells,,,,,\n,,,,,\n" + text).toUtf8());
        add(file, "empty rows", QString(text).replace("\n", "\n,,,,,\n\n").toUtf8());
        add(file, "capitals", text.toUpper().toUtf8());
        add(file, "a quoted line break", QString(text).replace("Thick as", "Thick\r\nas").toUtf8());
        add(file, "an extra column",
            QString(text)
                .replace(
                    QRegularExpression("^(.+),(.*,.*,.*)$", QRegularExpression::MultilineOption),
                    "\\1,\\2,note")
                .toUtf8());
    }

private slots:
    void readsAlike_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        for (const QString file : {"magus-5e.txt", "magus-4e.md", "creature.txt", "spells.csv",
                                   "foundry.json", "foundry-old.json", "foundry-knight.json"}) {
            const QString text = test::importSample(file);
            const QString windows = QString(text).replace("\n", "\r\n");
            add(file, "Notepad", "\xef\xbb\xbf" + windows.toUtf8());
            add(file, "UTF-16",
                QStringEncoder(QStringConverter::Utf16LE,
                               QStringConverter::Flag::WriteBom)(windows));
            add(file, "fenced", "```text\n" + text.toUtf8() + "```\n");
            if (file.endsWith(".json"))
                add(file, "numbers as text",
                    QString(text).replace(QRegularExpression(": (-?\\d+)"), ": \"\\1\"").toUtf8());
            else if (file.endsWith(".csv"))
                addSpreadsheets(file, text);
            else
                addTyped(file, text);
        }
    }

    void readsAlike() {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const auto reading = [](const QString& text) {
            return test::readingOf(importText(text)).join('\n').toLower().split('\n');
        };
        QCOMPARE(reading(decodeText(bytes)), reading(test::importSample(file)));
    }

    void columnsMayComeInAnyOrderOrWithNoHeader() {
        const QStringList expected{"Spark (CrIg 10)", "Gust (ReAu 5)", "Mist (MuAq 15)"};
        QCOMPARE(test::readingOf(importText(
                     "LEVEL;form;Spell;Tech\n10;Ig;Spark;Cr\n5;Au;Gust;Re\n15;Aq;Mist;Mu")),
                 expected);
        QCOMPARE(test::readingOf(importText("Spark;CrIg;10,00\nGust;ReAu;5.0\nMist;MuAq;1.5E+01")),
                 expected);
        QCOMPARE(test::readingOf(importText("Spark;CrIg;１０\nGust;ReAu;5\nMist;MuAq;15")),
                 expected);
        QCOMPARE(test::readingOf(importText("CrIg\tSpark\t10\nReAu\tGust\t5\nMuAq\tMist\t15")),
                 expected);
    }
};
PARMA_SUITE(AsSavedTest)

#include "as_saved_test.moc"
