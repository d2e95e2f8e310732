#include "client.h"
#include "play/projection.h"
#include "support/samples.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>
#include <algorithm>
#include <vector>

using namespace parma;
using namespace parma::test;
using namespace std::chrono_literals;

class ServerTest : public QObject {
    Q_OBJECT

    static bool isOpen(const std::unique_ptr<QTcpSocket>& socket) {
        return socket->state() == QAbstractSocket::ConnectedState;
    }

private slots:
    void servesItsOwnFilesUnderTheToken() {
        const ShareServer server(loopback());
        QVERIFY(server.link().contains(
            QRegularExpression(R"(^http://127\.0\.0\.1:\d+/[0-9a-f]{40}/$)")));
        qsizetype size = 0;
        for (const char* name : {"", "phone.css", "parts.js", "rings.js", "acting.js", "phone.js",
                                 "link.js", "words.js", "state"}) {
            const QByteArray answer = fetched(server.link() + name);
            QCOMPARE(statusOf(answer), 200);
            QVERIFY(bodyOf(answer).size() > 100);
            for (const char* header : {"Cache-Control: no-store", "Referrer-Policy: no-referrer",
                                       "Content-Security-Policy: default-src 'none'"})
                QVERIFY2(answer.contains(header), header);
            size += answer.size();
        }
        QVERIFY(size < 48'000);
    }

    void everythingElseGetsTheSame404() {
        const ShareServer server(loopback());
        const QByteArray path = QUrl(server.link()).path().toUtf8();
        QByteArray nearly = path;
        nearly[40] = nearly[40] == '0' ? '1' : '0';
        const QByteArray refusal = answerTo(server.link(), "GET / HTTP/1.1\r\n\r\n");
        QCOMPARE(statusOf(refusal), 404);
        QVERIFY(bodyOf(refusal).contains("Ask the storyguide for the new code"));
        const QList<QByteArray> others{"/state",
                                       "/favicon.ico",
                                       nearly,
                                       nearly + "state",
                                       path.chopped(1),
                                       path.chopped(2) + '/',
                                       path + "index.html",
                                       path + "state/",
                                       path + "../example.json",
                                       path + "%2e%2e/example.json",
                                       path + "state%00",
                                       '/' + path};
        for (const QByteArray& other : others)
            QCOMPARE(answerTo(server.link(), "GET " + other + " HTTP/1.1\r\n\r\n"), refusal);
        for (const QByteArray method :
             {"POST", "PUT", "DELETE", "PATCH", "OPTIONS", "HEAD", "BREW"}) {
            const QByteArray answer =
                answerTo(server.link(), method + ' ' + path +
                                            "state HTTP/1.1\r\nContent-Length: "
                                            "99999999999\r\nExpect: 100-continue\r\n\r\n");
            QCOMPARE(answer, refusal);
        }
    }

    void renewingEndsTheOldLinkAndStoppingClosesThePort() {
        auto server = std::make_unique<ShareServer>(loopback());
        const QString old = server->link();
        server->renew();
        QCOMPARE(statusOf(fetched(old + "state")), 404);
        QCOMPARE(statusOf(fetched(server->link() + "state")), 200);
        const auto idle = connectTo(old);
        server.reset();
        QCOMPARE(lastWords(*idle), "");
        QVERIFY(!isOpen(idle));
        QVERIFY(!isOpen(connectTo(old)));
    }

    void fightsThatDifferOnlyInSecretsSendTheSameBytes() {
        const QString fight =
            R"({"combatants": [{"name": "Ysolde", "kind": "magus", "parma": 4, "shells": [20, 10]},
{"name": "%1", "alias": "a hooded man", "side": "foe", "kind": "magus", "parma": 5, "shells": [%2]} %3], "steps": [%4
{"do": "strike", "by": "%1", "at": "Ysolde", "spell": {"arts": "CrIg", "level": 20}, "penetration": 1}]})";
        History plain = played(phrase(fight, QString("Radu"), 25, QString(), QString()));
        const History deep = played(phrase(
            fight, QString("Ion"), 10,
            QString(R"(, {"name": "Sniper", "side": "foe", "hidden": true})"),
            QString(
                R"({"do": "set", "who": "Sniper", "fatigue": 2}, {"do": "set", "who": "Ion", "fatigue": 1},)")));
        ShareServer one(loopback());
        ShareServer other(loopback());
        one.show(playersView(plain));
        for (int step = 0; step < 3; ++step)
            other.show(playersView(deep));
        for (const char* name : {"", "words.js", "state"})
            QCOMPARE(fetched(one.link() + name), fetched(other.link() + name));

        const QString state = one.link() + "state";
        const QByteArray first = fetched(state);
        QVERIFY(first.contains("A hooded man"));
        const QByteArray known =
            "If-None-Match: " + first.mid(first.indexOf("ETag: ") + 6, 34) + "\r\n";
        perform(plain, Adjust{.who = plain.saga().fight().combatants.last().id, .fatigue = 1});
        one.show(playersView(plain));
        QCOMPARE(fetched(state), first);
        QCOMPARE(statusOf(fetched(state, known)), 304);
        perform(plain, EndRound{});
        one.show(playersView(plain));
        QCOMPARE(statusOf(fetched(state, known)), 200);
    }

    void onlyTheEndOfALongChronicleIsSent() {
        ShareServer server(loopback());
        for (const int length : {0, 500, 100'000}) {
            PlayersView view;
            for (int line = 1; line <= 300; ++line)
                view.chronicle << SeenLine{1 + line / 7,
                                           phrase("Line %1.", line) + QString(length, 'x')};
            server.show(view);
            const QByteArray body = bodyOf(fetched(server.link() + "state"));
            QVERIFY(body.contains("Line 300.") && body.contains("earlier lines"));
            QVERIFY(body.size() < ShareLimits::chronicleCharacters + 2000);
            QVERIFY(length > 0 || body.count("Line ") == ShareLimits::chronicleLines);
        }
    }

    void aCrowdOfIdleAndSlowClientsKeepsNoPhoneOut() {
        // None of them times out, so the phone is answered only if it need not wait for them.
        const ShareLimits limits{.lifetime = 1h};
        const ShareServer server(loopback(), limits);
        std::vector<std::unique_ptr<QTcpSocket>> crowd;
        for (int index = 0; index < 400; ++index) {
            crowd.push_back(connectTo(server.link()));
            if (index % 2 == 0) {
                crowd.back()->write("GET / HTTP/1.1\r\nX-Slow: ");
                crowd.back()->flush();
            }
            if (index % 50 == 49)
                QCOMPARE(statusOf(fetched(server.link() + "state")), 200);
        }
        // The phone's own connection was the last to fit.
        QTRY_COMPARE(std::ranges::count_if(crowd, isOpen), limits.connections - 1);
        QVERIFY(!isOpen(crowd.front()) && isOpen(crowd.back()));
    }

    void tricklingDoesNotProlongAConnection() {
        const ShareServer server(loopback(), {.lifetime = 200ms});
        const auto idle = connectTo(server.link());
        const auto slow = connectTo(server.link());
        slow->write("GET / HTTP/1.1\r\nX-Slow: ");
        for (int sent = 0; sent < 1000 && isOpen(slow); ++sent) {
            slow->write("a");
            QTest::qWait(10);
        }
        QVERIFY(!isOpen(slow));
        QTRY_VERIFY(!isOpen(idle));
    }

    void aRequestMayFillItsLimitAndNoMore() {
        const ShareServer server(loopback(), {.lifetime = 1h});
        const QByteArray start = "GET " + QUrl(server.link()).path().toUtf8() + " HTTP/1.1\r\nX: ";
        const auto ofSize = [&](qsizetype size) {
            return answerTo(server.link(), start.leftJustified(size - 4, 'a') + "\r\n\r\n");
        };
        const int limit = ShareLimits().requestBytes;
        QCOMPARE(statusOf(ofSize(limit)), 200);
        // Hanging up on bytes that were never read may cost the client the 404 too.
        for (const int size : {limit + 1, 1'000'000}) {
            const QByteArray answer = ofSize(size);
            QVERIFY(answer.isEmpty() || statusOf(answer) == 404);
        }
    }

    void garbledRequestsGetNoDataAndDoNoHarm() {
        const ShareServer server(loopback());
        const QByteArray page = fetched(server.link());
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            QByteArray noise(random.bounded(600), 0);
            std::ranges::generate(noise, [&] { return static_cast<char>(random.bounded(256)); });
            const QByteArray answer =
                answerTo(server.link(), (round % 2 ? "GET /" : "") + noise + "\r\n\r\n");
            QVERIFY(answer.isEmpty() || answer == fetched(server.link() + "absent"));
        }
        const QList<QByteArray> headers{"Range: bytes=0-" + QByteArray(",0-").repeated(2500),
                                        "Range: bytes=" + QByteArray(7900, '9') + '-',
                                        "Range: bytes=99999-",
                                        "Accept-Encoding: br, gzip",
                                        "Transfer-Encoding: chunked",
                                        "Upgrade: websocket"};
        for (const QByteArray& header : headers) {
            const QByteArray answer = fetched(server.link(), header + "\r\n");
            QVERIFY2(answer == page || statusOf(answer) == 404, header.left(30));
        }
        QCOMPARE(fetched(server.link()), page);
    }

    void aPollIsHeldUntilSomethingChanges() {
        ShareServer server(loopback(), {.lifetime = 1h, .hold = 1h});
        const QByteArray first = fetched(server.link() + "state");
        const auto phone = connectTo(server.link());
        phone->write("GET " + QUrl(server.link()).path().toUtf8() +
                     "state?wait HTTP/1.1\r\nIf-None-Match: " +
                     first.mid(first.indexOf("ETag: ") + 6, 34) + "\r\n\r\n");
        server.show({.begun = false});
        QVERIFY(!phone->waitForReadyRead(100));
        server.show({.round = 7});
        QVERIFY(lastWords(*phone).contains("Round 7"));
    }

    void aBodyIsWaitedForAndAFloodSpendsOnlyItsOwnAllowance() {
        ShareServer server(loopback(), {.postsAtOnce = 3, .postsEachSecond = 0});
        const QByteArray flooder(32, 'f');
        const QByteArray player(32, 'p');
        const QJsonObject plays{{"people", QJsonArray{"Hugh"}}};
        server.seat({{{}, {}}, {seatKeyOf(flooder), plays}, {seatKeyOf(player), plays}});
        int served = 0;
        server.serve = [&](const QByteArray&, const QJsonObject& request) {
            return ++served, request;
        };
        const auto status = [&](const QByteArray& token, const QByteArray& body = "{}") {
            return statusOf(awaited(server.link(), postOf(server.link(), token, body)));
        };
        for (int sent = 0; sent < 20; ++sent) {
            QCOMPARE(status(flooder), sent < 3 ? 200 : 429);
            QCOMPARE(status(QByteArray::number(sent).leftJustified(32, 'x')), sent < 3 ? 200 : 429);
        }
        QCOMPARE(served, 6);
        QCOMPARE(status("short"), 400);
        QCOMPARE(status(player, "[1"), 400);
        const QByteArray request = postOf(server.link(), player, R"({"die":7})");
        const auto slow = connectTo(server.link());
        slow->write(request.chopped(4));
        QVERIFY(!slow->waitForReadyRead(100));
        slow->write(request.last(4));
        QTRY_VERIFY(!isOpen(slow));
        QCOMPARE(bodyOf(slow->readAll()), R"({"die":7})");
    }

    void readsAddressesAndPorts() {
        for (const char* text : {"127.0.0.1:0", "192.168.1.5:65535", "[::1]:0", "[::]:80"})
            QCOMPARE(parseEndpoint(text).value_or(Endpoint()).text(), text);
        QCOMPARE(parseEndpoint("localhost:1").value_or(Endpoint()).text(), "127.0.0.1:1");
        for (const char* text : {"", "7276", ":7276", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536",
                                 "127.0.0.1:-1", "127.1:0", "300.0.0.1:0", "::1:0", "[127.0.0.1]:0",
                                 "parma.example:80", "127.0.0.1:0\n"})
            QVERIFY2(!parseEndpoint(text), text);
    }
};

PARMA_SUITE(ServerTest)
#include "server_test.moc"
