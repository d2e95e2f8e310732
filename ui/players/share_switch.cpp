#include "players/share_switch.h"

#include "desk/module.h"
#include "play/projection.h"
#include "players/kept_link.h"

namespace parma::ui {

const Network& network() {
    const auto entry = PARMA_ENTRY("network", parmaNetwork);
    if (entry == nullptr)
        throw ShareError{tr("Cannot share, since Parma’s folder lib/parma is missing or damaged. "
                            "Install it again.")};
    return *entry();
}

ShareSwitch::ShareSwitch(Desk& desk) : m_desk(desk) {
    connect(&desk.session, &Session::changed, this, &ShareSwitch::follow);
    connect(&desk.seating, &Seating::seatsChanged, this, &ShareSwitch::keep);
    connect(&desk.seating, &Seating::changed, this, [this] {
        if (m_server)
            m_server->seat(m_desk.seating.phoneStates());
    });
}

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
        m_server = network().listen({endpoint.address, endpoint.port ? endpoint.port : kept.port},
                                    kept.token);
    } catch (const ShareError&) {
        m_server = network().listen(endpoint, kept.token);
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
