#include "share/share_server.h"

#include "model/text.h"
#include "share/doorway.h"

#include <memory>

namespace parma {
namespace {

QString whyNotListening(const QTcpServer& server) {
    switch (server.serverError()) {
    case QAbstractSocket::AddressInUseError:
        return tr("another program is using that port. Choose another port.");
    case QAbstractSocket::SocketAccessError:
        return tr("the system does not allow that port. Choose one above 1023.");
    case QAbstractSocket::SocketAddressNotAvailableError:
        return tr("this computer does not have that address.");
    default: return server.errorString();
    }
}

} // namespace

ShareServer::ShareServer(const Endpoint& endpoint, const ShareLimits& limits,
                         const QByteArray& token) {
    m_site.setToken(token);
    auto doorway = std::make_unique<Doorway>(
        m_site, limits, [this](qint64 visit, const QByteArray& seat, const QJsonObject& request) {
            QMetaObject::invokeMethod(&m_home, [this, visit, seat, request] {
                const QJsonObject said = serve(seat, request);
                QMetaObject::invokeMethod(m_doorway,
                                          [this, visit, said] { m_doorway->reply(visit, said); });
            });
        });
    m_doorway = doorway.get();
    const QHostAddress address(endpoint.address);
    // Qt's AnyIPv6 would leave out the IPv4 address that the link names.
    const bool dualStack = address == QHostAddress::AnyIPv6;
    if (!doorway->listen(dualStack ? QHostAddress(QHostAddress::Any) : address, endpoint.port))
        throw ShareError{
            phrase(tr("Cannot share on %1: %2"), endpoint.text(), whyNotListening(*doorway))};
    const bool everywhere = dualStack || address == QHostAddress::AnyIPv4;
    m_reachedAt = {everywhere ? localAddresses().first().address : endpoint.address,
                   doorway->serverPort()};
    doorway->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, doorway.release(), &QObject::deleteLater);
    // cpp-httplib's regular expressions recurse on each byte of a header.
    m_thread.setStackSize(32 * 1024 * 1024);
    m_thread.start();
}

ShareServer::~ShareServer() {
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
}

void ShareServer::show(const PlayersView& view) {
    m_site.show(view);
    wake();
}

void ShareServer::seat(const QHash<QByteArray, QJsonObject>& seats) {
    m_site.seat(seats);
    wake();
}

void ShareServer::renew() {
    m_site.setToken({});
    wake();
}

void ShareServer::wake() {
    QMetaObject::invokeMethod(m_doorway, [this] { m_doorway->wake(); });
}

QString ShareServer::link() const {
    return "http://" + m_reachedAt.text() + '/' + QString::fromLatin1(token()) + '/';
}

} // namespace parma
