#include "client.h"
#include "phone.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QStandardPaths>
#include <QTest>
#include <optional>

using namespace parma;
using namespace parma::test;

/// The wait is long only for the sake of a loaded machine.
#define SOON(condition) QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(m_phone->text()), 60'000)

/// The storyguide's window at one end, and a real browser at the other.
class BrowserTest : public QObject {
    Q_OBJECT

    QString share(const QByteArray& scenario) {
        m_user.emplace(written(m_folder.filePath("fight.json"), scenario));
        m_user->window().share().turnOn(loopback());
        const QString link = m_user->window().share().link();
        m_phone->open(link);
        return link;
    }
    bool sees(const QString& text, const QString& where = "body") {
        return m_phone->text(where).contains(text);
    }
    int count(const QString& selector) {
        return m_phone->evaluate("document.querySelectorAll('" + selector + "').length").toInt(-1);
    }
    void setAwake(bool awake) {
        m_phone->send("Page.setWebLifecycleState", {{"state", awake ? "active" : "frozen"}});
        m_phone->send("Emulation.setFocusEmulationEnabled", {{"enabled", awake}});
    }
    void setOffline(bool offline) {
        m_phone->send("Network.enable");
        m_phone->send("Network.emulateNetworkConditions", {{"offline", offline},
                                                           {"latency", 0},
                                                           {"downloadThroughput", -1},
                                                           {"uploadThroughput", -1}});
    }

    static constexpr const char* ambush = R"({"sun_in": 9, "combatants": [
{"name": "Ysolde", "kind": "magus", "parma": 4, "confidence": 3, "shells": [{"level": 20, "built": 9}, 10],
 "effects": [{"name": "Blind", "rounds": 2}]}, {"name": "Hugh"},
{"name": "Radu", "side": "foe", "alias": "a hooded man"}, {"name": "Sniper", "side": "foe", "hidden": true}],
"steps": [{"do": "roll_initiative"}]})";

    QTemporaryDir m_folder;
    std::optional<Phone> m_phone;
    std::optional<Driver> m_user;

private slots:
    void initTestCase() {
        const QString chromium = QStandardPaths::findExecutable("chromium");
        if (chromium.isEmpty() || QSysInfo::kernelType() != "linux")
            QSKIP("This needs Linux, and chromium on the PATH");
        m_phone.emplace(chromium);
    }
    void init() { Sandbox::wipe(); }
    void cleanup() { m_user.reset(); }
    void cleanupTestCase() { m_phone.reset(); }

    void aStepAppearsAndAnUndoTakesItBack() {
        const QString link = share(ambush);
        SOON(sees("Who are you playing?"));
        m_phone->tap(".choices button");
        m_phone->tap(".finish");
        SOON(sees("9/20", "#hero"));
        QVERIFY(sees("Whole in 3 rounds") && sees("Blind, 2 rounds") && sees("Sunset in 9 rounds"));
        QCOMPARE(count("svg g"), 2);
        QCOMPARE(count("svg .ghost"), 1);
        const QString before = m_phone->text("#hero");
        m_user->press("F9");
        SOON(sees("13/20", "#hero") && sees("Round 2", "#clock") && sees("Whole in 2 rounds") &&
             sees("Ysolde rebuilds 4 points", "#chronicle"));
        m_user->press("Ctrl+Z");
        SOON(m_phone->text("#hero") == before);

        m_phone->open("about:blank");
        SOON(m_phone->text().isEmpty());
        m_phone->open(link);
        SOON(m_phone->text("#hero") == before); // so his choice was remembered
        Sheet renamed = m_user->who("Ysolde").sheet;
        renamed.name = "Isolde";
        m_user->desk().perform(EditSheet{m_user->who("Ysolde").id, renamed});
        SOON(sees("Isolde", "#hero h2"));
    }

    void aHiddenFoeNeverArrives() {
        const QString link = share(ambush);
        const CombatantId sniper = m_user->who("Sniper").id;
        QVERIFY(m_user->desk().perform(Wound{sniper, 6}));
        m_user->press("F9");
        SOON(sees("Round 2", "#clock") && sees("A hooded man", "#foes") && sees("Hugh", "#order"));
        const QString held =
            m_phone->evaluate("document.documentElement.outerHTML + JSON.stringify(state)")
                .toString();
        QVERIFY(held.contains("hooded") && !held.contains("Sniper") && !held.contains("Radu"));
        QVERIFY(!fetched(link + "state").contains("Sniper"));
        QVERIFY(m_user->desk().perform(Adjust{.who = sniper, .hidden = false}));
        SOON(sees("Sniper", "#foes"));
    }

    void theOrderMarksTheFallen() {
        share(ambush);
        SOON(sees("Hugh", "#order"));
        QCOMPARE(count("#order .gone"), 0);
        QVERIFY(m_user->desk().perform(Wound{m_user->who("Radu").id, 60}));
        SOON(sees("Fallen", "#order .gone") && sees("A hooded man", "#order .gone"));
    }

    void markupStaysTextAndLongNamesFit() {
        const QString name = "<img src=x onerror=alert(1)><u>&amp;";
        share(phrase(R"({"combatants": [{"name": "%1", "effects": [{"name": "%1", "rounds": 2}]},
{"name": "</script><u>", "side": "foe"}, {"name": "%2", "side": "foe"}], "steps": [{"do": "roll_initiative"},
{"do": "attack", "by": "%1", "at": "%2", "with": {"name": "Axe", "attack": 0}, "dice": [2, 9]}]})",
                     name, QString(60, 'W'))
                  .toUtf8());
        SOON(sees(name, ".choices"));
        m_phone->tap(".choices button");
        m_phone->tap(".finish");
        SOON(sees(name, "#hero h2"));
        QVERIFY(sees(name, "dl") && sees(name, "#order") && sees(name, "#chronicle"));
        QVERIFY(sees("Round 1", "#chronicle") && sees("</script><u>", "#foes"));
        QCOMPARE(count("img, u"), 0);
        QCOMPARE(m_phone->evaluate("document.documentElement.scrollWidth").toInt(), 360);
    }

    void itSaysWhenTheFightIsHiddenAndWhenTheLinkIsRenewed() {
        share(
            R"({"rules": {"resistance": "book"}, "combatants": [{"name": "Marin", "kind": "magus", "parma": 4}]})");
        SOON(sees("Marin", ".choices"));
        m_phone->tap(".choices button");
        m_phone->tap(".finish");
        SOON(sees("Magic Resistance 20 + Form"));
        QCOMPARE(count("svg g"), 1);
        QVERIFY(m_user->desk().perform(Begin{.begun = false}));
        SOON(sees("The fight has not begun.", "#turn") && sees("Marin", "#hero h2"));
        m_user->window().share().renew();
        SOON(sees("Ask the storyguide for the new code"));
    }

    void aPhoneThatSleptOrLostTouchCatchesUp() {
        share(ambush);
        SOON(sees("Round 1", "#clock") && sees("Ysolde"));
        setOffline(true);
        SOON(sees("Out of touch"));
        m_user->press("F9");
        setOffline(false);
        SOON(sees("Round 2", "#clock") && !sees("Out of touch"));

        setAwake(false);
        QVERIFY(m_phone->evaluate("document.hidden").toBool());
        m_user->press("F9");
        m_user->press("F9");
        QVERIFY(!sees("Round 4", "#clock"));
        setAwake(true);
        SOON(sees("Round 4", "#clock"));
        m_user->press("F9");
        SOON(sees("Round 5", "#clock"));
    }
};

PARMA_SUITE(BrowserTest)
#include "browser_test.moc"
