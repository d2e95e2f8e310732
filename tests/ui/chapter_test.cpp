#include "importing/marked_text.h"
#include "play/projection.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTableWidget>
#include <QTest>
#include <QTextBlock>

using namespace parma;

/// Choosing from a text with many characters.
class ChapterTest : public QObject {
    Q_OBJECT

    enum Column { Fight, Name, Foe, Hidden, Roster };

    static QString block(const QString& name, int soak = 3) {
        return QString("## %1\nCharacteristics: Int 0, Per 0, Pre 0, Com 0, Str +1, Sta +1, Dex 0, "
                       "Qik 0\nSize: 0\nSoak: +%2\n\nHe waits by the ford.\n\n")
            .arg(name)
            .arg(soak);
    }

    static void paste(test::Driver& user, const QString& text) {
        QApplication::clipboard()->setText(text);
        user.press("Ctrl+V");
    }

    static void pasteChapter(test::Driver& user) {
        QString text;
        for (const char* name : {"Abbot", "Bandit Chief", "Bandit", "Carter", "Drover", "Ferryman",
                                 "Miller", "Pedlar", "Reeve", "Smith", "Tanner", "Weaver"})
            text += block(name);
        paste(user, text);
    }

    static void clickCell(test::Driver& user, int row, Column column) {
        const auto* table = user.find<QTableWidget>("Characters");
        user.click(table->viewport()->mapTo(
            &user.window(), table->visualItemRect(table->item(row, column)).center()));
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void threeFightAndTheRestGoToTheRoster() {
        test::Driver user;
        const qsizetype before = user.fight().combatants.size();
        pasteChapter(user);
        user.type("bandit\n");
        clickCell(user, 3, Fight);
        clickCell(user, 3, Foe);
        clickCell(user, 4, Hidden);
        clickCell(user, 0, Roster);
        QVERIFY(
            user.labels().contains("Foes: Bandit and Drover. Party: Carter. To the roster: 11."));
        user.press("Return");
        QCOMPARE(user.fight().combatants.size(), before + 3);
        QCOMPARE(user.who("Bandit").sheet.side, Side::Foe);
        QCOMPARE(user.who("Carter").sheet.side, Side::Party);
        QVERIFY(user.who("Drover").status.hidden && !user.who("Carter").status.hidden);
        QCOMPARE(user.desk().saga().library.roster.size(), 11);

        const QByteArray seen =
            QJsonDocument(playersJson(playersView(user.desk().session.history()))).toJson();
        QVERIFY(seen.contains("Bandit") && !seen.contains("Drover") && !seen.contains("Miller"));
        QCOMPARE(user.desk().saga().library.roster.first().sheet.name, "Bandit Chief");
        user.press("Ctrl+Z");
        QVERIFY(user.desk().saga() == user.desk().session.history().opening());
    }

    void theRestMayGoNowhere() {
        test::Driver user;
        pasteChapter(user);
        user.click("To the roster");
        user.click("Import");
        QVERIFY(user.labels().contains("Tick someone"));
        clickCell(user, 0, Name);
        user.press("Down");
        user.press("Space");
        user.click("Foes");
        user.click("Hidden");
        user.click("Import");
        QVERIFY(user.who("Bandit Chief").status.hidden);
        QCOMPARE(user.who("Bandit Chief").sheet.side, Side::Foe);
        QVERIFY(!user.fight().find("Abbot"));
        QVERIFY(user.desk().saga().library.roster.isEmpty());
    }

    void oneFoundByNameStaysInSight() {
        test::Driver user;
        QString text;
        for (int number = 10; number < 60; ++number)
            text += block("Pilgrim " + QString::number(number));
        paste(user, text);
        user.type("55\n");
        const auto* table = user.find<QTableWidget>("Characters");
        QCOMPARE(table->item(45, Fight)->checkState(), Qt::Checked);
        QVERIFY(table->viewport()->rect().contains(table->visualItemRect(table->item(45, Fight))));
    }

    void ticksLastWhileTheTextIsMended() {
        test::Driver user;
        pasteChapter(user);
        clickCell(user, 0, Fight);
        user.click("The text");
        user.press("Ctrl+Home");
        user.press("End");
        user.type(" Odo");
        user.click("Import");
        QVERIFY(user.fight().find("Abbot Odo"));
    }

    void pickingShowsHisTextAndReading() {
        test::Driver user;
        pasteChapter(user);
        clickCell(user, 5, Name);
        auto* text = user.find<ui::MarkedText>("The text");
        QCOMPARE(text->cursorForPosition({8, 8}).block().text(), "## Ferryman");
        QVERIFY(user.find<QTextEdit>("What was read")->toPlainText().startsWith("Ferryman"));
        QStringList marked;
        for (const QTextEdit::ExtraSelection& mark : text->extraSelections())
            marked << mark.cursor.selectedText();
        QCOMPARE(marked.count("Soak: +3"), 12);
        QVERIFY(!marked.contains("He waits by the ford."));
    }

    void anUpdateKeepsNotesWoundsAndSide() {
        test::Driver user;
        paste(user, block("Reeve"));
        user.click("Foes");
        user.press("Return");
        user.press("Alt+T");
        QVERIFY(user.desk().perform(Wound{.who = user.who("Reeve").id, .levels = 2}));
        user.press("F3");
        user.fill("Your notes", "Can be bribed.");
        user.press("F3");
        const Status status = user.who("Reeve").status;
        paste(user, block("Reeve", 9));
        QVERIFY(user.find<QCheckBox>("Foes")->isChecked());
        user.press("Return");
        const Combatant& reeve = user.who("Reeve");
        QCOMPARE(reeve.sheet.soak, 9);
        QCOMPARE(reeve.sheet.notes, "Can be bribed.");
        QCOMPARE(reeve.sheet.side, Side::Foe);
        QVERIFY(reeve.status == status && status.body == 2);
    }
};

PARMA_SUITE(ChapterTest)
#include "chapter_test.moc"
