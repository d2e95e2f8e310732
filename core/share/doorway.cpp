#include "share/doorway.h"

#include "share/site.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

namespace parma {

Doorway::Doorway(const Site& site, const ShareLimits& limits, Post post)
    : m_site(site), m_limits(limits), m_post(std::move(post)) {
    setProxy(QNetworkProxy::NoProxy); // or Qt would ask the system for one, and might connect to it
    setListenBacklogSize(1024);
    m_clock.start();
}

void Doorway::incomingConnection(qintptr descriptor) {
    if (std::ssize(m_visits) >= m_limits.connections)
        makeRoom();
    auto* client = new QTcpSocket(this);
    client->setSocketDescriptor(descriptor);
    client->setReadBufferSize(m_limits.requestBytes);
    const qint64 visit = ++m_lastVisit;
    m_visits[visit] = {client};
    connect(client, &QTcpSocket::readyRead, this, [this, visit] { read(visit); });
    connect(client, &QTcpSocket::disconnected, this, [this, visit] { dismiss(visit); });
    QTimer::singleShot(m_limits.lifetime, client, [this, visit] { dismiss(visit); });
    // Qt accepts for as long as anyone is waiting, and the window must not wait for that to end.
    if (thread()->isInterruptionRequested())
        close();
}

void Doorway::read(qint64 visit) {
    if (!m_visits.contains(visit))
        return;
    auto& [client, request, held] = m_visits[visit];
    const QByteArray bytes = client->peek(m_limits.requestBytes);
    const qsizetype blank = bytes.indexOf("\r\n\r\n");
    if (blank < 0 && bytes.size() < m_limits.requestBytes)
        return;
    const qsizetype head = blank + 4;
    if (blank >= 0 && !request)
        request = readHttp(bytes.first(head));
    const bool fits =
        request && request->bodyBytes >= 0 && request->bodyBytes <= m_limits.requestBytes - head;
    if (fits && bytes.size() < head + request->bodyBytes)
        return;
    disconnect(client, &QTcpSocket::readyRead, this, nullptr);
    if (fits)
        take(visit, HttpRequest(*request), bytes.sliced(head, request->bodyBytes));
    else
        send(visit, m_site.notFound());
}

void Doorway::take(qint64 visit, const HttpRequest& request, const QByteArray& body) {
    if (request.method == "POST" && m_site.nameIn(request.path) == "act") {
        const QByteArray seat = seatKeyOf(request.token);
        const QJsonDocument json = QJsonDocument::fromJson(body);
        if (seat.isEmpty() || !json.isObject())
            send(visit, {400});
        else if (!isWithinRate(m_site.playsSomeone(seat) ? seat : QByteArray()))
            send(visit, {429});
        else
            m_post(visit, seat, json.object());
        return;
    }
    const HttpAnswer answer = m_site.find(request);
    if (answer.status != 304 || !request.waits)
        return send(visit, answer);
    m_visits[visit].held = true;
    QTimer::singleShot(m_limits.hold, m_visits[visit].client, [this, visit, request] {
        if (m_visits.contains(visit) && m_visits[visit].held)
            send(visit, m_site.find(request));
    });
}

bool Doorway::isWithinRate(const QByteArray& seat) {
    auto& [spent, at] = m_allowances[seat];
    const qint64 now = m_clock.elapsed();
    spent =
        std::max(0.0, spent - static_cast<double>((now - at) * m_limits.postsEachSecond) / 1000);
    at = now;
    if (spent + 1 > m_limits.postsAtOnce)
        return false;
    ++spent;
    return true;
}

void Doorway::wake() {
    QList<std::pair<qint64, HttpAnswer>> news;
    for (const auto& [visit, waiting] : m_visits)
        if (waiting.held)
            news.append({visit, m_site.find(*waiting.request)});
    for (const auto& [visit, answer] : std::as_const(news))
        if (answer.status != 304)
            send(visit, answer);
}

void Doorway::reply(qint64 visit, const QJsonObject& said) {
    send(visit, {200, "application/json", QJsonDocument(said).toJson(QJsonDocument::Compact)});
}

void Doorway::send(qint64 visit, const HttpAnswer& answer) {
    if (!m_visits.contains(visit))
        return;
    m_visits[visit].held = false;
    QTcpSocket* client = m_visits[visit].client;
    client->write(writeHttp(answer));
    client->flush();
    client->disconnectFromHost();
}

/// The oldest connection of whoever has most gives way, so a newcomer is never turned back.
void Doorway::makeRoom() {
    QHash<QHostAddress, int> held;
    for (const auto& [visit, each] : m_visits)
        ++held[each.client->peerAddress()];
    const auto [visit, oldest] = *std::ranges::max_element(m_visits, {}, [&](const auto& each) {
        return held.value(each.second.client->peerAddress());
    });
    oldest.client->waitForReadyRead(
        0); // in a rush, its request may have come and not been looked at
    dismiss(visit);
    delete oldest.client; // now, since a rush keeps the event loop from doing it
}

void Doorway::dismiss(qint64 visit) {
    if (const auto gone = m_visits.extract(visit)) {
        gone.mapped().client->abort();
        gone.mapped().client->deleteLater();
    }
}

} // namespace parma
