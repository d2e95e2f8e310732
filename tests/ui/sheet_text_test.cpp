#include "play/projection.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// A sheet's text and notes, and a power's description and cost.
class SheetTextTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString scenario() {
        return test::written(m_folder.emplace().filePath("demon.json"), R"({"combatants": [
            {"name": "Demon", "kind": "creature", "side": "foe", "might": 20,
             "source": "<b>Weakness:</b> bells", "notes": "Flees at dawn.",
             "powers": [{"name": "Coagulate", "arts": "Co", "cost": 1, "cost_varies": true,
                         "description": "Takes <i>solid</i>\u00a0form."}]},
            {"name": "Hugh"}]})");
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void oneKeyShowsTheTextAndGoesBack() {
        test::Driver user(scenario());
        user.click(user.card("Demon"));
        const qsizetype steps = user.desk().session.history().line().size();
        user.press("F3");
        QCOMPARE(user.find<QPlainTextEdit>("The text")->toPlainText(), "<b>Weakness:</b> bells");
        QCOMPARE(user.find<QPlainTextEdit>("Your notes")->toPlainText(), "Flees at dawn.");
        user.type("nh");
        user.press("F3");
        QVERIFY(!user.shown("Your notes"));
        QCOMPARE(user.desk().session.history().line().size(), steps);
    }

    void noWayOutLosesTheNotes_data() {
        QTest::addColumn<QString>("key");
        for (const char* key : {"F3", "Esc", "F1", "Ctrl+2", "Ctrl+=", "Ctrl+Q"})
            QTest::newRow(key) << key;
    }

    void noWayOutLosesTheNotes() {
        QFETCH(QString, key);
        test::Driver user(scenario());
        user.click(user.card("Demon"));
        user.press("F3");
        user.type("\t\nHates iron.");
        user.press(key);
        user.start();
        QCOMPARE(user.who("Demon").sheet.notes, "Flees at dawn.\nHates iron.");
    }

    void thePlayersSeeNeither() {
        test::Driver user(scenario());
        user.click(user.card("Demon"));
        user.press("F3");
        user.fill("Your notes", "Hates iron.");
        user.press("Esc");
        const QByteArray view =
            QJsonDocument(playersJson(playersView(user.desk().session.history()))).toJson();
        QVERIFY(view.contains("Demon"));
        for (const char* secret : {"bells", "iron", "solid"})
            QVERIFY2(!view.contains(secret), secret);
    }

    void theEditorsKeepWhatTheyDoNotChange() {
        test::Driver user(scenario());
        Sheet expected = user.who("Demon").sheet;
        user.click(user.card("Demon"));
        user.press("F4");
        user.click("Does not tire");
        user.click("Save");
        user.click(user.row("Spells", "Coagulate"));
        user.press("F2");
        user.click("Cost varies");
        user.click("Save");
        expected.tireless = true;
        expected.powers[0].costVaries = false;
        QVERIFY(user.who("Demon").sheet == expected);

        user.click(user.row("Spells", "Coagulate"));
        user.press("F2");
        user.fill("Description", "Mist to flesh.");
        user.click("Save");
        QCOMPARE(user.who("Demon").sheet.powers[0].description, "Mist to flesh.");
    }

    void oneOfSeveralDamagesIsChosenAtTheDrop() {
        const QTemporaryDir folder;
        test::Driver user(test::written(folder.filePath("breath.json"), R"({"combatants": [
{"name": "Drake", "kind": "creature", "side": "foe", "might": 20, "powers": [{"name": "Breath", "arts": "Ig",
"description": "It does +45 damage to those engulfed, and +15 damage to those brushed."}]}, {"name": "Hugh"}]})"));
        user.click(user.card("Drake"));
        user.dragSpell("Breath", "Hugh");
        QCOMPARE(user.find<QComboBox>("Damage")->currentText(), "Damage +45");
        QTest::keyClick(user.find<QComboBox>("Damage"), Qt::Key_Down);
        user.type("9\n");
        user.type("2\n");
        QCOMPARE(user.who("Hugh").status.body, 3);
    }

    void aVaryingCostIsAskedForAtTheDrop() {
        test::Driver user(scenario());
        user.click(user.card("Demon"));
        const QListWidgetItem* power = user.find<QListWidget>("Spells")->item(0);
        QVERIFY(power->text().contains("cost 1 or more"));
        QVERIFY(power->toolTip().contains("Takes &lt;i&gt;solid"));
        user.dragSpell("Coagulate", "Hugh");
        QCOMPARE(user.focus(), "Cost");
        user.type("21\n");
        QVERIFY(user.labels().contains("has 20 left"));
        user.fill("Cost", "6\n");

        // A look at his text, and a note, while the die is waited for.
        user.press("F3");
        user.fill("Your notes", "Solid now.");
        user.press("F3");
        user.type("5\n");
        QCOMPARE(user.who("Demon").sheet.notes, "Solid now.");
        QCOMPARE(user.who("Demon").status.mightSpent, 6);
        QCOMPARE(user.who("Demon").sheet.powers[0].cost, 1);
    }
};

PARMA_SUITE(SheetTextTest)
#include "sheet_text_test.moc"
