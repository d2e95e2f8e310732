#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QUrl>

using namespace parma;

/// The manual's links lead somewhere, and its first page is true of the example.
class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& page) { return test::contentsOf(":/docs/" + page); }

private slots:
    void init() { test::Sandbox::wipe(); }

    void everyLinkOpensItsHeadingAndEveryPageIsLinked() {
        test::Driver user;
        user.press("F1");
        auto* manual = user.window().findChild<QTextBrowser*>();
        QVERIFY(manual);
        user.click("All pages");
        QCOMPARE(manual->textCursor().block().text(), "All the pages");

        static const QRegularExpression links(R"(\]\(([^):]+)\))");
        static const QRegularExpression punctuation("[^a-z0-9]");
        QStringList reached{"guide.md"};
        for (qsizetype index = 0; index < reached.size(); ++index) {
            const QString page = reached[index];
            for (const auto& match : links.globalMatch(textOf(page))) {
                const QUrl link(match.captured(1));
                const QString target = link.path().isEmpty() ? page : link.path();
                QVERIFY2(QFile::exists(":/docs/" + target), qPrintable(page + ": " + target));
                if (target.endsWith(".md") && !reached.contains(target))
                    reached << target;
                if (!link.hasFragment())
                    continue;
                emit manual->anchorClicked(QUrl(target + '#' + link.fragment()));
                user.settle();
                QCOMPARE(manual->textCursor().block().text().toLower().remove(punctuation),
                         link.fragment().remove(punctuation));
            }
        }
        reached.sort();
        QCOMPARE(reached, QDir(":/docs").entryList({"*.md"}));
    }

    void theFirstFightGoesAsItIsWritten() {
        test::Driver user{QString()};
        user.dragSpell("Pilum of Fire", "Ysolde");
        user.type("65\n4 7\n");
        const Entry spell = user.lastEntry();
        QCOMPARE(spell.lines.size(), 6);
        for (const Line& line : spell.lines)
            QVERIFY2(textOf("guide.md").contains("    " + line.text + '\n'), qPrintable(line.text));

        user.type("{F9}{F9}");
        QCOMPARE(user.lastEntry().headline, "Ysolde rebuilds 4 points.");
        user.click(user.card("Bandit 1"));
        user.dragSpell("Axe", "Ysolde");
        user.type("4\n");
        QVERIFY(user.lastEntry().lines.value(1).text.startsWith("Hugh: die 4 "));
        const Saga before = user.desk().saga();
        user.click("Sunset now");
        QVERIFY(user.desk().saga() != before);
        user.press("Ctrl+Z");
        QVERIFY(user.desk().saga() == before);
    }
};
PARMA_SUITE(ManualTest)

#include "manual_test.moc"
