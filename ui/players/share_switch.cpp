#include "players/share_switch.h"

#include "play/projection.h"
#include "share/share_server.h"

namespace parma::ui {

ShareSwitch::ShareSwitch(Desk& desk) : m_desk(desk) {
    connect(&desk.session, &Session::changed, this, &ShareSwitch::follow);
}

ShareSwitch::~ShareSwitch() = default;

void ShareSwitch::turnOn(std::unique_ptr<ShareServer> server) {
    m_server = std::move(server);
    follow();
    emit changed();
}

void ShareSwitch::turnOff() {
    m_server.reset();
    emit changed();
}

void ShareSwitch::renew() {
    m_server->renew();
    emit changed();
}

QString ShareSwitch::link() const {
    return m_server ? m_server->link() : QString();
}

void ShareSwitch::follow() {
    if (m_server)
        m_server->show(playersView(m_desk.session.kept()));
}

} // namespace parma::ui
