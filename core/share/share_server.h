#pragma once

#include "share/address.h"
#include "share/share_limits.h"
#include "share/site.h"

#include <QThread>

namespace parma {

/// Why nothing is listening.
struct ShareError {
    QString message;
};

/// Serves the players' view to their phones, from a thread of its own, for as long as it lives.
/// It is given nothing else of the fight, so it cannot send a secret.
class ShareServer {
public:
    /// Throws a ShareError.
    explicit ShareServer(const Endpoint& endpoint, const ShareLimits& limits = {});
    ~ShareServer();

    void show(const PlayersView& view) { m_site.show(view); }
    /// From now on the old link gets a 404.
    void renew() { m_site.renew(); }
    QString link() const;

private:
    Site m_site;
    Endpoint m_reachedAt;
    QThread m_thread;
};

} // namespace parma
