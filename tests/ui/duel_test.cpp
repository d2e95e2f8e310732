#include "odds/duel_odds.h"
#include "odds/odds.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QTemporaryDir>
#include <QTest>

using namespace parma;

/// Fifth-edition Certamen, through the mouse and the keyboard.
class DuelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString duel() const {
        return test::written(m_folder.filePath("duel.json"),
                             R"({"rules": {"certamen": "fifth"}, "combatants": [
            {"name": "Ysolde", "kind": "magus", "int": 3, "pre": 2, "parma": 2, "arts": {"Cr": 12, "Au": 9},
             "spells": [{"name": "Gust", "arts": "CrAu", "level": 5}]},
            {"name": "Radu", "kind": "magus", "side": "foe", "parma": 3, "arts": {"Cr": 10, "Au": 3}}],
            "steps": [{"do": "certamen", "by": "Ysolde", "against": "Radu", "arts": "CrAu"}]})");
    }

private slots:
    void init() { test::Sandbox::wipe(); }

    void eachUsesBothArtsInARound() {
        test::Driver user(duel());
        user.press("Ctrl+4");
        user.click("Roll who attacks first");
        user.type("3 8\n");
        QVERIFY(user.labels().contains("Radu attacks\n"));

        const auto hits = [&](int vis) {
            return chanceText(oddsOf(user.fight(), user.desk().session.saga().settings,
                                     DuelAttack{user.who("Radu").id, Art::Cr, Art::Au, vis})
                                  .hits);
        };
        QVERIFY(user.labels().contains(hits(0)) && !user.labels().contains(hits(2)));
        user.fill("Radu’s pawns of vis", "2");
        QVERIFY(user.labels().contains(hits(2)));
        user.click("Creo against Auram");
        user.type("5 2\n"); // 19 against 11, less Parma 2
        QCOMPARE(user.who("Ysolde").status.fatigue, 2);

        QVERIFY(user.labels().contains("Ysolde answers"));
        for (const char* spent : {"Auram against Auram", "Auram against Creo", "Creo against Creo"})
            QVERIFY(!user.shown(spent));
        user.click("Creo against Auram");
        user.type("1 9 2\n"); // 31 against 5
        QVERIFY(user.shown("Choose the Final Strike"));
        user.press("Ctrl+Z");
        user.click("Creo against Auram");
        user.type("0 0 2\n");
        QCOMPARE(user.lastEntry().headline, "Ysolde botches an attack with Creo.");
        QVERIFY(user.shown("Auram against Creo"));
    }

    void aNamedVictorEarnsNoFinalStrike() {
        test::Driver user(duel());
        user.press("Ctrl+4");
        user.click("Wins");
        QCOMPARE(user.lastEntry().headline, "Ysolde wins the Certamen.");
        const SpellAction spell{.delivery = Delivery::Cast, .by = user.who("Ysolde").id};
        QVERIFY(!user.desk().asThingsStand(spell).finalStrike);
        user.click("End the Certamen");
        QVERIFY(user.shown("Begin Certamen"));
    }

    void thePanelFollowsTheSetting() {
        test::Driver user(duel());
        user.press("Ctrl+4");
        user.click("Roll who attacks first");
        user.type("8 3\n");
        user.desk().perform(SetSettings{});
        test::Driver::settle();
        QVERIFY(user.shown("Exchange 1") && !user.shown("Creo against Auram"));
        user.press("Ctrl+Z");
        QVERIFY(user.shown("Creo against Auram"));
    }
};

PARMA_SUITE(DuelTest)

#include "duel_test.moc"
