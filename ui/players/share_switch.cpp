#include "players/share_switch.h"

#include "play/projection.h"
#include "players/kept_link.h"
#include "share/share_server.h"

namespace parma::ui {

ShareSwitch::ShareSwitch(Desk& desk) : m_desk(desk) {
    connect(&desk.session, &Session::changed, this, &ShareSwitch::follow);
    connect(&desk.seating, &Seating::seatsChanged, this, &ShareSwitch::keep);
    connect(&desk.seating, &Seating::changed, this, [this] {
        if (m_server)
            m_server->seat(m_desk.seating.phoneStates());
    });
}

ShareSwitch::~ShareSwitch() = default;

void ShareSwitch::keepUnder(const QString& sagaIdentity) {
    if (std::exchange(m_identity, sagaIdentity) != sagaIdentity)
        keep();
}

void ShareSwitch::keep() {
    if (m_server)
        KeptLink{m_server->token(), m_server->port(), m_desk.seating.isAllowed(),
                 m_desk.seating.seats()}
            .keep(m_identity);
}

quint16 ShareSwitch::keptPort() const {
    return KeptLink::of(m_identity).port;
}

void ShareSwitch::turnOn(const Endpoint& endpoint) {
    const KeptLink kept = KeptLink::of(m_identity);
    try {
        m_server = std::make_unique<ShareServer>(
            Endpoint{endpoint.address, endpoint.port ? endpoint.port : kept.port}, ShareLimits(),
            kept.token);
    } catch (const ShareError&) {
        m_server = std::make_unique<ShareServer>(endpoint, ShareLimits(), kept.token);
    }
    m_server->serve = std::bind_front(&Seating::serve, &m_desk.seating);
    follow();
    m_desk.seating.restore(kept.seats, kept.acting);
    emit changed();
}

void ShareSwitch::turnOff() {
    m_server.reset();
    m_desk.seating.restore({}, false);
    emit changed();
}

void ShareSwitch::renew() {
    m_server->renew();
    m_desk.seating.restore({}, m_desk.seating.isAllowed());
    emit changed();
}

QString ShareSwitch::link() const {
    return m_server ? m_server->link() : QString();
}

void ShareSwitch::follow() {
    if (m_server)
        m_server->show(phonesView(m_desk.session.kept()));
}

} // namespace parma::ui
