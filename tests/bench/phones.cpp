// How long a step takes to reach the last of ten phones on the loopback, alone and beside a flood.
#include "share/site.h"
#include "support/window/driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTest>
#include <QThread>

#include <atomic>
#include <cstdio>

using namespace parma;

namespace {

QByteArray exchange(const QUrl& link, const QByteArray& request) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(link.port()));
    socket.write(request);
    socket.waitForConnected();
    socket.waitForDisconnected();
    return socket.readAll();
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const test::Sandbox sandbox;
    test::Driver user;
    user.window().share().turnOn({"127.0.0.1", 0});
    const QUrl link(user.window().share().link());
    const auto head = [&](const QByteArray& line, int phone) -> QByteArray {
        return QByteArray(line).replace("/", link.path().toUtf8()) +
               " HTTP/1.1\r\nAuthorization: Bearer " +
               QByteArray(32, static_cast<char>('a' + phone)) + "\r\n";
    };
    constexpr int phones = 10;
    QList<PlayerSeat> seats;
    for (int phone = 0; phone < phones; ++phone)
        seats << PlayerSeat{.key = seatKeyOf(QByteArray(32, static_cast<char>('a' + phone))),
                            .people = {user.fight().combatants.value(phone).id}};
    user.desk().seating.restore(seats, true);

    QElapsedTimer clock;
    clock.start();
    std::atomic<bool> over = false, floods = false;
    std::atomic<int> round = 0, reached = 0;
    std::atomic<qint64> lastAt = 0;
    QList<QThread*> threads;
    for (int phone = 0; phone < phones; ++phone)
        threads << QThread::create([&, phone] {
            QByteArray tag;
            for (int seen = 0; !over;) {
                const QByteArray answer = exchange(link, head("GET /state?wait", phone) +
                                                             "If-None-Match: " + tag + "\r\n\r\n");
                if (const qsizetype at = answer.indexOf("ETag: "); at >= 0)
                    tag = answer.mid(at + 6, answer.indexOf('\r', at) - at - 6);
                if (const int now = round;
                    now != seen &&
                    answer.contains(R"("round":"Round )" + QByteArray::number(now) + '"')) {
                    seen = now;
                    lastAt = clock.nsecsElapsed();
                    ++reached;
                }
            }
        });
    threads << QThread::create([&] {
        while (!over)
            if (floods)
                exchange(link, head("POST /act", 0) + "Content-Length: 2\r\n\r\n{}");
            else
                QThread::msleep(20);
    });
    for (QThread* thread : std::as_const(threads))
        thread->start();
    for (const bool flood : {false, true}) {
        floods = flood;
        QList<double> times;
        for (int step = 0; step < 100; ++step) {
            QTest::qWait(20);
            reached = 0;
            round = user.fight().clock.round + 1;
            const qint64 start = clock.nsecsElapsed();
            user.desk().referee.performRolled(EndRound{});
            if (!QTest::qWaitFor([&] { return reached == phones; }))
                qFatal("A step did not arrive");
            times << static_cast<double>(lastAt - start) / 1e6;
        }
        std::ranges::sort(times);
        std::printf("%s: median %.1f ms, 95th percentile %.1f ms\n",
                    flood ? "beside a flood" : "ten phones", times[50], times[95]);
    }
    over = true;
    for (QThread* thread : std::as_const(threads))
        while (!thread->wait(10))
            QCoreApplication::processEvents();
    qDeleteAll(threads);
}
