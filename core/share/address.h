#pragma once

#include <QHostAddress>
#include <QList>
#include <QString>
#include <optional>

namespace parma {

/// Where to listen. Port 0 is any that is free.
struct Endpoint {
    QHostAddress address;
    quint16 port = 0;

    /// "192.168.1.5:7276", "[::1]:7276".
    QString text() const;
};

/// Reads what Endpoint::text() writes. No name is looked up, but "localhost" is known.
std::optional<Endpoint> parseEndpoint(const QString& text);

struct LocalAddress {
    QHostAddress address;
    QString label; ///< "192.168.1.5 (Wi-Fi)"
};

/// This computer's addresses, the likeliest to reach a phone first. The last is the loopback.
QList<LocalAddress> localAddresses();

} // namespace parma
