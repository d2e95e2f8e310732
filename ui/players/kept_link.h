#pragma once

#include "seating/seat.h"

namespace parma::ui {

/// How a saga was last shared. It is kept on this computer and not in the saga's file, which may be
/// passed to others.
struct KeptLink {
    QByteArray token;
    quint16 port = 0;
    bool acting = false;
    QList<PlayerSeat> seats;

    static KeptLink of(const QString& sagaIdentity);
    void keep(const QString& sagaIdentity) const;
};

} // namespace parma::ui
