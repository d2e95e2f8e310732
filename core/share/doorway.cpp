#include "share/doorway.h"

#include "share/http.h"

#include <QHash>
#include <QNetworkProxy>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>
#include <algorithm>

namespace parma {

Doorway::Doorway(const Site& site, const ShareLimits& limits) : m_site(site), m_limits(limits) {
    setProxy(QNetworkProxy::NoProxy); // or Qt would ask the system for one, and might connect to it
    setListenBacklogSize(1024);
}

void Doorway::incomingConnection(qintptr descriptor) {
    if (m_clients.size() >= m_limits.connections)
        makeRoom();
    auto* client = new QTcpSocket(this);
    client->setSocketDescriptor(descriptor);
    client->setReadBufferSize(m_limits.requestBytes);
    m_clients << client;
    connect(client, &QTcpSocket::readyRead, this, [this, client] { answer(client); });
    connect(client, &QTcpSocket::disconnected, this, [this, client] { dismiss(client); });
    QTimer::singleShot(m_limits.lifetime, client, [this, client] { dismiss(client); });
    // Qt accepts for as long as anyone is waiting, and the window must not wait for that to end.
    if (thread()->isInterruptionRequested())
        close();
}

void Doorway::answer(QTcpSocket* client) {
    const QByteArray request = client->peek(m_limits.requestBytes);
    if (!request.contains("\r\n\r\n") && request.size() < m_limits.requestBytes)
        return;
    disconnect(client, &QTcpSocket::readyRead, this, nullptr);
    client->write(httpAnswer(m_site, request)); // one that was cut short is garbled, and gets a 404
    client->flush();
    client->disconnectFromHost();
}

/// The oldest connection of whoever has most gives way, so a newcomer is never turned back.
void Doorway::makeRoom() {
    QHash<QHostAddress, int> held;
    for (const QTcpSocket* client : std::as_const(m_clients))
        ++held[client->peerAddress()];
    QTcpSocket* oldest = *std::ranges::max_element(
        m_clients, {}, [&](const QTcpSocket* client) { return held.value(client->peerAddress()); });
    oldest->waitForReadyRead(0); // in a rush, its request may have come and not been looked at
    dismiss(oldest);
    delete oldest; // now, since a rush keeps the event loop from doing it
}

void Doorway::dismiss(QTcpSocket* client) {
    if (!m_clients.removeOne(client))
        return;
    client->abort();
    client->deleteLater();
}

} // namespace parma
