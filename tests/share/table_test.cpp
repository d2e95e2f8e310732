#include "client.h"
#include "model/text.h"
#include "phone.h"
#include "rules/condition.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QStandardPaths>
#include <QTest>

using namespace parma;
using namespace parma::test;

/// Three players in real browsers, and a storyguide who types none of their dice.
class TableTest : public QObject {
    Q_OBJECT

    static void waitFor(Phone& phone, const QString& text, const QString& where = "body") {
        if (!QTest::qWaitFor(
                [&] {
                    return phone.text(where).contains(text) && phone.evaluate("!sending").toBool();
                },
                60'000))
            throw NotOnScreen(text + " in " + phone.text());
    }

    /// Taps that button once the phone shows `screen`, and waits for whatever it sends.
    void tap(Phone& phone, const QString& screen, const QString& button) {
        waitFor(phone, screen);
        waitFor(phone, button);
        phone.photograph(QString::number(++m_pictures).rightJustified(2, '0'));
        if (!phone.tap(button.size() == 1 ? ".pad button" : "button", button))
            throw NotOnScreen(button);
        waitFor(phone, {});
    }

    static void write(Phone& phone, const QString& field, const QString& text) {
        phone.tap(field);
        phone.evaluate("document.activeElement.select()");
        phone.send("Input.insertText", {{"text", text}});
    }

    int m_pictures = 0;

private slots:
    void threeRoundsArePlayedFromThePhones() {
        const QString chromium = QStandardPaths::findExecutable("chromium");
        if (chromium.isEmpty() || QSysInfo::kernelType() != "linux")
            QSKIP("This needs Linux, and chromium on the PATH");
        Sandbox::wipe();
        const QTemporaryDir folder;
        Driver user(written(
            folder.filePath("fight.json"),
            R"({"rules": {"edition": 5, "wounds": "by_size", "zero_choice": true}, "combatants": [
            {"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [20, 10], "confidence": 2, "finesse": 4, "arts": {"Cr": 14, "Ig": 16, "Re": 12, "Me": 12},
             "spells": [{"name": "Pilum of Fire", "arts": "CrIg", "level": 20, "damage": 15}]},
            {"name": "Hugh", "confidence": 1, "soak": 12, "weapons": [{"name": "Axe and shield", "attack": 9, "defence": 9, "damage": 7}]},
            {"name": "Osric", "soak": 12, "weapons": [{"name": "Spear", "attack": 8, "defence": 7, "damage": 5}]},
            {"name": "Wat", "soak": 12, "weapons": [{"name": "Spear", "attack": 8, "defence": 7, "damage": 5}]},
            {"name": "Troll", "side": "foe", "size": 6, "soak": 14, "initiative": -30, "roll_for_me": true, "weapons": [{"name": "Club", "init": -30, "attack": 5}]}],
            "groups": [{"name": "Spearmen", "members": ["Osric", "Wat"]}]})"));
        user.command("Share with players");
        user.fill("Port", "0");
        user.click("Start sharing");
        user.click("Let the players act from their phones");
        Phone anna(chromium), ben(chromium), cleo(chromium);
        for (const auto& [phone, people] :
             {std::pair{&anna, "Ysolde"}, {&ben, "Hugh"}, {&cleo, "Spearmen"}}) {
            phone->open(user.window().share().link());
            tap(*phone, "Who are you playing?", people);
            tap(*phone, "Only watch", "Ask to play them");
            waitFor(*phone, "Waiting for the storyguide");
            user.click("Admit");
        }
        const auto look = [&](const QString& name) {
            if (const QString pictures = qEnvironmentVariable("PARMA_PICTURES");
                !pictures.isEmpty())
                user.window().grab().save(pictures + "/window-" + name + ".png");
        };
        look("seats");
        user.press("Esc");
        user.desk().perform(RollInitiative{});
        look("initiative");
        tap(cleo, "Osric’s initiative die", "3");
        tap(anna, "Ysolde’s initiative die", "9");
        tap(ben, "Hugh’s initiative die", "6");
        waitFor(cleo, "2 before you", "#turn");

        const auto act = [&](Phone& phone, const QString& means) {
            tap(phone, "It is your turn", means);
            tap(phone, "At whom?", "Troll");
            waitFor(phone, "With the storyguide");
            phone.photograph("sent");
            look("proposal");
            user.press("Alt+Y");
        };
        for (int round = 1; round <= 3; ++round) {
            if (round == 3) {
                waitFor(anna, "Pilum of Fire", "#ask");
                write(anna, "#ask input", "put him to sleep");
                tap(anna, "It is your turn", "Find");
            }
            act(anna, round == 3 ? "Tiring" : "Pilum of Fire");
            tap(anna, "Ysolde’s casting die", round == 2 ? "0" : "2");
            if (round == 2) {
                tap(anna, "shows 0", "Ignore");
                while (user.desk().referee.dieAsked()->botchDie > 0)
                    tap(anna, "botch die", "4");
            }
            while (user.desk().referee.waiting())
                tap(anna, "Ysolde’s", "Roll for me");
            tap(anna, "It is your turn", "End the turn");

            act(ben, "Axe and shield");
            for (const char* key : {"My total is", "1", "4", "Send"})
                tap(ben, "Hugh’s attack die", key);
            if (round == 1)
                tap(ben, "Hugh’s attack die", "Confidence +3");
            tap(ben, "It is your turn", "End the turn");
            act(cleo, "Spear");
            tap(cleo, "Osric’s attack die", "2");
            tap(cleo, "It is your turn", "End the turn");
            if (isAble(user.who("Troll"))) {
                user.dragSpell("Club", "Hugh");
                user.press("Return");
                tap(ben, "Against Troll", "8");
                user.click("Next turn");
            }
            QCOMPARE(user.fight().clock.round, round + 1);
        }
        QVERIFY(!user.who("Troll").status.wounds.isEmpty());
        QCOMPARE(confidenceAtHand(user.who("Hugh")), 0);

        tap(anna, "Ysolde", "Arrange the Parma");
        write(anna, ".parma-page input", "15 10");
        tap(anna, "outermost first", "Adopt");
        tap(anna, "0/15", "Lend");
        QTRY_COMPARE(user.who("Hugh").shells.size(), 1);
        for (Phone* phone : {&anna, &ben, &cleo}) {
            phone->photograph(QString::number(++m_pictures));
            QCOMPARE(phone->evaluate("document.documentElement.scrollWidth").toInt(), 360);
        }
    }
};
PARMA_SUITE(TableTest)

#include "table_test.moc"
