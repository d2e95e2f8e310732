#pragma once

#include "share/network.h"
#include "share/share_limits.h"
#include "share/site.h"

#include <QThread>

namespace parma {

class Doorway;

/// Shares from a thread of its own.
class ShareServer final : public Sharing {
public:
    /// Throws a ShareError.
    explicit ShareServer(const Endpoint& endpoint, const ShareLimits& limits = {},
                         const QByteArray& token = {});
    ~ShareServer() override;

    void show(const PlayersView& view) override;
    void seat(const QHash<QByteArray, QJsonObject>& seats) override;
    void renew() override;
    QByteArray token() const override { return m_site.token(); }
    quint16 port() const override { return m_reachedAt.port; }
    QString link() const override;

private:
    void wake();

    Site m_site;
    QObject m_home;
    Doorway* m_doorway = nullptr; ///< which lives and ends in the thread
    Endpoint m_reachedAt;
    QThread m_thread;
};

} // namespace parma
