#pragma once

#include "desk/desk.h"
#include "share/network.h"

#include <QObject>
#include <functional>
#include <memory>

namespace parma::ui {

/// Throws a ShareError if that part of the program is not installed.
const Network& network();

/// Whether the phones are being served. While they are, it hands them each new players' view.
class ShareSwitch : public QObject {
    Q_OBJECT
public:
    explicit ShareSwitch(Desk& desk);

    /// The link and the seats are kept under the identity of the saga that is open.
    void keepUnder(const QString& sagaIdentity);
    /// The one on which this saga was last shared, or 0.
    quint16 keptPort() const;
    /// Port 0 is that one if it is free, and else any. Throws a ShareError.
    void turnOn(const Endpoint& endpoint);
    void turnOff();
    void renew();
    Desk& desk() const { return m_desk; }
    bool isOn() const { return m_server != nullptr; }
    /// Empty while it is off.
    QString link() const;

    /// Those that she is offered. Throws a ShareError.
    std::function<QList<LocalAddress>()> addresses = [] { return network().localAddresses(); };

signals:
    void changed();

private:
    void follow();
    void keep();

    Desk& m_desk;
    QString m_identity;
    std::unique_ptr<Sharing> m_server;
};

} // namespace parma::ui
