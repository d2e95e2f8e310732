#pragma once

#include "share/share_limits.h"

#include <QList>
#include <QTcpServer>

class QTcpSocket;

namespace parma {

class Site;

/// Takes connections, answers one request on each, and keeps them within the limits. It never
/// waits for a client.
class Doorway : public QTcpServer {
public:
    Doorway(const Site& site, const ShareLimits& limits);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void answer(QTcpSocket* client);
    void makeRoom();
    void dismiss(QTcpSocket* client);

    const Site& m_site;
    ShareLimits m_limits;
    QList<QTcpSocket*> m_clients; ///< oldest first
};

} // namespace parma
