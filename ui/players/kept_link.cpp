#include "players/kept_link.h"

#include <QSettings>

namespace parma::ui {

KeptLink KeptLink::of(const QString& sagaIdentity) {
    const QVariantMap kept = QSettings().value("links/" + sagaIdentity).toMap();
    KeptLink link{kept["token"].toByteArray(), static_cast<quint16>(kept["port"].toUInt()),
                  kept["acting"].toBool()};
    for (const QVariant& each : kept["seats"].toList()) {
        const QVariantMap seat = each.toMap();
        link.seats << PlayerSeat{.key = seat["key"].toByteArray(),
                                 .player = seat["player"].toString(),
                                 .trusted = seat["trusted"].toBool()};
        for (const QVariant& who : seat["people"].toList())
            link.seats.last().people << CombatantId{who.toInt()};
    }
    return link;
}

void KeptLink::keep(const QString& sagaIdentity) const {
    QVariantList all;
    for (const PlayerSeat& seat : seats) {
        QVariantList people;
        for (const CombatantId who : seat.people)
            people << static_cast<int>(who);
        if (!people.isEmpty())
            all << QVariantMap{{"key", seat.key},
                               {"player", seat.player},
                               {"trusted", seat.trusted},
                               {"people", people}};
    }
    const QVariantMap kept{
        {"token", token}, {"port", static_cast<int>(port)}, {"acting", acting}, {"seats", all}};
    if (QSettings settings;
        !sagaIdentity.isEmpty() && settings.value("links/" + sagaIdentity) != kept)
        settings.setValue("links/" + sagaIdentity, kept);
}

} // namespace parma::ui
