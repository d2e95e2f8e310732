#pragma once

#include "model/ids.h"

#include <QByteArray>
#include <QList>
#include <QString>

namespace parma {

/// A player's phone, and whom it plays.
struct PlayerSeat {
    QByteArray key; ///< a digest of the phone's own token
    QString player;
    QList<CombatantId> people;  ///< those whom the storyguide has granted it
    QList<CombatantId> claimed; ///< those whom it has asked for, until she answers
    bool trusted = false;       ///< its proposals go straight through
    QString news;
};

} // namespace parma
