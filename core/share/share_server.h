#pragma once

#include "share/address.h"
#include "share/share_limits.h"
#include "share/site.h"

#include <QThread>
#include <functional>

namespace parma {

class Doorway;

/// Why nothing is listening.
struct ShareError {
    QString message;
};

/// Serves the players' view to their phones, from a thread of its own, for as long as it lives.
/// It is given nothing else of the fight but what each seat is asked.
class ShareServer {
public:
    /// Throws a ShareError.
    explicit ShareServer(const Endpoint& endpoint, const ShareLimits& limits = {},
                         const QByteArray& token = {});
    ~ShareServer();

    void show(const PlayersView& view);
    /// As Site::seat.
    void seat(const QHash<QByteArray, QJsonObject>& seats);
    /// From now on the old link gets a 404.
    void renew();
    QByteArray token() const { return m_site.token(); }
    quint16 port() const { return m_reachedAt.port; }
    /// Answers what a phone sends, in the thread that made the server.
    std::function<QJsonObject(const QByteArray& seat, const QJsonObject& request)> serve =
        [](const QByteArray&, const QJsonObject&) { return QJsonObject(); };
    QString link() const;

private:
    void wake();

    Site m_site;
    QObject m_home;
    Doorway* m_doorway = nullptr; ///< which lives and ends in the thread
    Endpoint m_reachedAt;
    QThread m_thread;
};

} // namespace parma
