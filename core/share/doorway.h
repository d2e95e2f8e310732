#pragma once

#include "share/http.h"
#include "share/share_limits.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QTcpServer>

#include <functional>
#include <map>

namespace parma {

class Site;

/// Takes connections, answers one request on each, and keeps them within the limits. It never
/// waits for a client.
class Doorway : public QTcpServer {
public:
    /// Is given what a phone has sent, and must see to it that reply() is called for that visit.
    using Post =
        std::function<void(qint64 visit, const QByteArray& seat, const QJsonObject& request)>;

    Doorway(const Site& site, const ShareLimits& limits, Post post);

    /// Answers those who were waiting for what has now changed.
    void wake();
    void reply(qint64 visit, const QJsonObject& said);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Visit {
        QTcpSocket* client = nullptr;
        std::optional<HttpRequest> request;
        bool held = false;
    };
    /// What a seat may still send.
    struct Allowance {
        double spent = 0;
        qint64 at = 0;
    };

    void read(qint64 visit);
    void take(qint64 visit, const HttpRequest& request, const QByteArray& body);
    bool isWithinRate(const QByteArray& seat);
    void send(qint64 visit, const HttpAnswer& answer);
    void makeRoom();
    void dismiss(qint64 visit);

    const Site& m_site;
    ShareLimits m_limits;
    Post m_post;
    std::map<qint64, Visit> m_visits; ///< oldest first
    qint64 m_lastVisit = 0;
    QHash<QByteArray, Allowance> m_allowances;
    QElapsedTimer m_clock;
};

} // namespace parma
