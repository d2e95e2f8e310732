#include "client.h"

#include <QEventLoop>
#include <QNetworkProxy>

namespace parma::test {

Endpoint loopback() {
    return {"127.0.0.1", 0};
}

std::unique_ptr<QTcpSocket> connectTo(const QUrl& link) {
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(loopback().address, static_cast<quint16>(link.port()));
    socket->waitForConnected();
    return socket;
}

QByteArray lastWords(QTcpSocket& socket) {
    if (socket.state() != QAbstractSocket::UnconnectedState)
        socket.waitForDisconnected();
    return socket.isOpen() ? socket.readAll() : QByteArray();
}

QByteArray answerTo(const QUrl& link, const QByteArray& request) {
    const auto socket = connectTo(link);
    if (socket->state() != QAbstractSocket::ConnectedState)
        return {};
    socket->write(request);
    return lastWords(*socket);
}

QByteArray fetched(const QString& link, const QByteArray& headers) {
    return answerTo(link, "GET " + QUrl(link).path().toUtf8() + " HTTP/1.1\r\nHost: 127.0.0.1\r\n" +
                              headers + "\r\n");
}

QByteArray postOf(const QString& link, const QByteArray& token, const QByteArray& body) {
    return "POST " + QUrl(link).path().toUtf8() + "act HTTP/1.1\r\nAuthorization: Bearer " + token +
           "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray awaited(const QUrl& link, const QByteArray& request) {
    const auto socket = connectTo(link);
    QEventLoop loop;
    QObject::connect(socket.get(), &QTcpSocket::disconnected, &loop, &QEventLoop::quit);
    socket->write(request);
    if (socket->state() == QAbstractSocket::ConnectedState)
        loop.exec();
    return socket->readAll();
}

int statusOf(const QByteArray& answer) {
    return answer.split(' ').value(1).toInt();
}

QByteArray bodyOf(const QByteArray& answer) {
    return answer.mid(answer.indexOf("\r\n\r\n") + 4);
}

} // namespace parma::test
