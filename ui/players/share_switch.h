#pragma once

#include "desk/desk.h"
#include "share/address.h"

#include <QObject>
#include <functional>
#include <memory>

namespace parma {
class ShareServer;
}

namespace parma::ui {

/// Whether the phones are being served. While they are, it hands them each new players' view.
class ShareSwitch : public QObject {
    Q_OBJECT
public:
    explicit ShareSwitch(Desk& desk);
    ~ShareSwitch() override;

    void turnOn(std::unique_ptr<ShareServer> server);
    void turnOff();
    void renew();
    bool isOn() const { return m_server != nullptr; }
    /// Empty while it is off.
    QString link() const;

    /// Those that she is offered.
    std::function<QList<LocalAddress>()> addresses = localAddresses;

signals:
    void changed();

private:
    void follow();

    Desk& m_desk;
    std::unique_ptr<ShareServer> m_server;
};

} // namespace parma::ui
