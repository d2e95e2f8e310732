#include "client.h"
#include "model/text.h"
#include "rules/condition.h"
#include "rules/parma.h"
#include "share/share_server.h"
#include "support/invariants.h"
#include "support/samples.h"
#include "support/suite.h"
#include "support/window/driver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace parma;
using namespace parma::test;

/// Phones that act, as plain clients on the loopback.
class ActingTest : public QObject {
    Q_OBJECT

    static QByteArray tokenOf(const QString& name) {
        return name.toUtf8().toHex().leftJustified(32, 'x');
    }
    QString link() const { return m_user->window().share().link(); }
    QByteArray requestOf(const QString& phone, const QJsonObject& json) const {
        return postOf(link(), tokenOf(phone), QJsonDocument(json).toJson(QJsonDocument::Compact));
    }
    QJsonObject post(const QString& phone, const QJsonObject& json) const {
        return QJsonDocument::fromJson(bodyOf(awaited(link(), requestOf(phone, json)))).object();
    }
    QJsonObject askOf(const QString& phone, const QString& kind) const {
        const QByteArray state =
            fetched(link() + "state", "Authorization: Bearer " + tokenOf(phone) + "\r\n");
        for (const auto& ask : QJsonDocument::fromJson(bodyOf(state))["seat"]["asks"].toArray())
            if (ask.toObject()["kind"] == kind)
                return ask.toObject();
        return {};
    }
    QString answer(const QString& phone, const QString& kind, QJsonObject json) const {
        json.insert("ask", askOf(phone, kind)["id"]);
        return post(phone, json)["outcome"].toString();
    }
    qsizetype steps() const { return m_user->desk().session.kept().line().size(); }

    /// Each of these has a phone, which goes by his name.
    void seat(const QByteArray& scenario, const QStringList& names) {
        m_user.emplace(written(m_folder.filePath("fight.json"), scenario));
        m_user->window().share().turnOn(loopback());
        m_user->desk().seating.allow(true);
        for (const QString& name : names) {
            post(name, {{"claim", QJsonArray{name}}});
            Driver::settle();
            m_user->click("Admit");
        }
    }

    static constexpr const char* brawl =
        R"({"rules": {"edition": 5, "wounds": "by_size"}, "combatants": [
        {"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [20, 10], "arts": {"Cr": 10, "Ig": 10},
         "spells": [{"name": "Dart", "arts": "CrIg", "level": 10, "damage": 5}]},
        {"name": "Hugh", "confidence": 2, "weapons": [{"name": "Axe", "attack": 9, "defence": 7, "damage": 2}]},
        {"name": "Wolf", "side": "foe", "roll_for_me": true, "soak": 30, "weapons": [{"name": "Teeth", "attack": 9}]},
        {"name": "Shade", "side": "foe", "hidden": true}]})";

    QTemporaryDir m_folder;
    std::optional<Driver> m_user;

private slots:
    void init() { Sandbox::wipe(); }
    void cleanup() { m_user.reset(); }

    void theLinkAloneOnlyReadsAndAPhoneActsOnlyForItsPeople() {
        seat(brawl, {"Hugh"});
        const QJsonObject blow{{"ask", askOf("Hugh", "turn")["id"]},
                               {"means", 0},
                               {"label", "Axe"},
                               {"target", "Wolf"}};
        QCOMPARE(post("Stranger", blow)["outcome"], "stale");
        post("Stranger", {{"claim", QJsonArray{"Hugh"}}, {"player", "<b>Eve</b>"}});
        QVERIFY(m_user->labels().contains(
            "<b>Eve</b> asks to play Hugh. That takes from Hugh’s player."));
        QCOMPARE(post("Stranger", blow)["outcome"], "stale");
        QVERIFY(askOf("Stranger", "turn").isEmpty());
        QCOMPARE(post("Stranger", {{"claim", QJsonArray{"Wolf"}}}),
                 post("Stranger", {{"claim", QJsonArray{"Nobody"}}}));
        m_user->desk().seating.takeBack(m_user->who("Hugh").id);
        QCOMPARE(post("Hugh", blow)["outcome"], "stale");
        m_user->desk().seating.allow(false);
        QCOMPARE(post("Hugh", {{"claim", QJsonArray{"Hugh"}}})["outcome"], "refused");
        QVERIFY(!m_user->desk().seating.proposal());
    }

    void aProposalIsAcceptedChangedRefusedOrGoesStraightThrough() {
        seat(brawl, {"Hugh"});
        const QJsonObject blow{{"means", 0}, {"label", "Axe"}, {"target", "Wolf"}};
        const qsizetype before = steps();
        QCOMPARE(answer("Hugh", "turn", {{"means", 0}, {"label", "Axe"}, {"target", "Shade"}}),
                 "refused");
        QCOMPARE(answer("Hugh", "turn", blow), "taken");
        m_user->click("Refuse");
        answer("Hugh", "turn", blow);
        m_user->click("Change");
        QCOMPARE(m_user->desk().referee.waiting()->phase, Referee::Phase::Options);
        m_user->press("Esc");
        answer("Hugh", "turn", blow);
        m_user->press("Alt+Y");
        QCOMPARE(answer("Hugh", "die", {{"total", 17}}), "taken");
        QCOMPARE(steps(), before + 1);
        QVERIFY(askOf("Hugh", "turn").isEmpty());
        answer("Hugh", "choice", {{"option", 0}});
        QCOMPARE(confidenceAtHand(m_user->who("Hugh")), 1);

        m_user->press("Ctrl+Z");
        m_user->press("Ctrl+Z");
        QCOMPARE(steps(), before);
        m_user->desk().seating.trust(seatKeyOf(tokenOf("Hugh")), true);
        answer("Hugh", "turn", blow);
        const QJsonValue die = askOf("Hugh", "die")["id"];
        m_user->type("5\n"); // his phone is asleep
        QCOMPARE(post("Hugh", {{"ask", die}, {"die", 9}})["outcome"], "stale");
        QCOMPARE(m_user->desk().session.kept().line().last().script.dice->first(), Throw(5));
    }

    void heArrangesHisParma() {
        seat(brawl, {"Ysolde"});
        QCOMPARE(answer("Ysolde", "parma", {{"layout", QJsonArray{99}}}), "refused");
        answer("Ysolde", "parma", {{"layout", QJsonArray{15, 10}}});
        QCOMPARE(ownLayout(m_user->who("Ysolde")), QList({15, 10}));
        answer("Ysolde", "parma", {{"lend", "Hugh"}, {"level", 5}});
        QCOMPARE(m_user->who("Hugh").shells.first().plan, 5);
        answer("Ysolde", "parma", {{"first", 2}});
        answer("Ysolde", "parma", {{"pause", true}});
        QVERIFY(m_user->who("Ysolde").status.paused);
        QCOMPARE(shellAt(m_user->fight(), planOf(m_user->fight(), m_user->who("Ysolde").id).first())
                     .rank,
                 1);
    }

    void tenPhonesWhoseAnswersAreDroppedRepeatedAndReorderedCountOnce() {
        QStringList names, sheets;
        for (int index = 0; index < 10; ++index) {
            names << phrase("Grog %1", index);
            sheets << phrase(R"({"name": "%1"})", names.last());
        }
        seat(phrase(R"({"combatants": [%1]})", sheets.join(',')).toUtf8(), names);
        QRandomGenerator random(1);
        QList<QByteArray> late;
        for (int round = 0; round < 3; ++round) {
            const qsizetype before = steps();
            m_user->desk().perform(RollInitiative{});
            QList<QByteArray> flying = late;
            for (int index = 0; index < 10; ++index) {
                const QByteArray request =
                    requestOf(names[index], {{"ask", askOf(names[index], "die")["id"]},
                                             {"total", 100 * round + index}});
                flying << QList<QByteArray>(1 + random.bounded(3), request);
                late << request;
            }
            std::shuffle(flying.begin(), flying.end(), random);
            for (const QByteArray& request : std::as_const(flying)) {
                if (const int fate = random.bounded(3);
                    fate < 2) { // cut short, or its reply is lost
                    const auto socket = connectTo(link());
                    socket->write(request.chopped(fate * 3));
                    socket->waitForBytesWritten();
                }
                QCOMPARE(statusOf(awaited(link(), request)), 200);
            }
            QCOMPARE(steps(), before + 1);
            for (int index = 0; index < 10; ++index)
                QCOMPARE(m_user->who(names[index]).status.initiative, 100 * round + index);
        }
    }

    void anAnswerThatWasStoredButNeverAcknowledgedIsNotTakenAgain() {
        seat(brawl, {"Hugh"});
        m_user->desk().perform(PlainRoll{m_user->who("Hugh").id});
        const QByteArray one = requestOf("Hugh", {{"ask", askOf("Hugh", "die")["id"]}, {"die", 1}});
        const auto unread = connectTo(link());
        unread->write(one);
        QTRY_COMPARE(m_user->desk().referee.dieAsked()->ones, 1);
        m_user->start();
        m_user->window().share().turnOn(loopback());
        QVERIFY(awaited(link(), one).contains("stale"));
        QCOMPARE(m_user->desk().referee.dieAsked()->ones, 1);
        answer("Hugh", "die", {{"die", 4}});
        QCOMPARE(m_user->desk().session.kept().line().last().script.dice, QList<Throw>({1, 4}));
    }

    void garbledAnswersDoNoHarm() {
        seat(brawl, {"Ysolde"});
        Seating& seating = m_user->desk().seating;
        const QByteArray key = seatKeyOf(tokenOf("Ysolde"));
        seating.trust(key, true);
        const QStringList keys{"die",    "total",  "roll",  "option", "means",
                               "label",  "target", "wish",  "end",    "withdraw",
                               "layout", "lend",   "level", "first",  "pause"};
        const QJsonArray values{0,
                                1,
                                -1,
                                7,
                                1.5,
                                1e30,
                                true,
                                "",
                                "Dart",
                                "Wolf",
                                "Hugh",
                                "crig 99999",
                                "%1",
                                QJsonArray{5, -5},
                                QJsonArray{5},
                                QJsonObject(),
                                QJsonValue()};
        QRandomGenerator random(2);
        int taken = 0;
        for (int round = 0; round < countFrom("PARMA_MUTATIONS", 600); ++round) {
            const QJsonArray asks = seating.phoneStates()[key]["asks"].toArray();
            QJsonObject request{{"ask", asks[random.bounded(static_cast<int>(asks.size()))]["id"]}};
            for (int field = random.bounded(6); field > 0; --field)
                request.insert(keys[random.bounded(keys.size())],
                               values[random.bounded(values.size())]);
            taken += seating.serve(key, request)["outcome"] == "taken" ? 1 : 0;
            QByteArray bytes = requestOf("Ysolde", request);
            bytes[random.bounded(bytes.size())] = static_cast<char>(random.bounded(256));
            if (round % 10 == 0)
                awaited(link(), bytes.leftJustified(ShareLimits().requestBytes));
            QCOMPARE(brokenLimit(m_user->desk().saga()), QString());
        }
        QVERIFY(taken > 0);
        QCOMPARE(statusOf(fetched(link())), 200);
    }
};
PARMA_SUITE(ActingTest)

#include "acting_test.moc"
