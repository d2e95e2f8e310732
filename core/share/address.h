#pragma once

#include "model/text.h"

#include <QList>
#include <QString>
#include <optional>

namespace parma {

/// Where to listen. Port 0 is any that is free.
struct Endpoint {
    QString address;
    quint16 port = 0;

    /// "192.168.1.5:7276", "[::1]:7276".
    QString text() const {
        return phrase(address.contains(':') ? "[%1]:%2" : "%1:%2", address, port);
    }
};

/// Reads what Endpoint::text() writes. No name is looked up, but "localhost" is known.
std::optional<Endpoint> parseEndpoint(const QString& text);

struct LocalAddress {
    QString address;
    QString label; ///< "192.168.1.5 (Wi-Fi)"
};

/// This computer's addresses, the likeliest to reach a phone first. The last is the loopback.
QList<LocalAddress> localAddresses();

} // namespace parma
