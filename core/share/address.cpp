#include "share/address.h"

#include <QNetworkInterface>
#include <QRegularExpression>
#include <limits>
#include <map>

namespace parma {

std::optional<Endpoint> parseEndpoint(const QString& text) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(
        R"((?:(localhost|[0-9]+(?:\.[0-9]+){3})|\[([0-9a-fA-F.]*:[0-9a-fA-F:.]+)\]):([0-9]{1,5}))"));
    const QRegularExpressionMatch parts = form.match(text);
    const QString host = parts.captured(1) + parts.captured(2);
    const QHostAddress address(host == "localhost" ? "127.0.0.1" : host);
    const int port = parts.captured(3).toInt();
    if (address.isNull() || port > std::numeric_limits<quint16>::max())
        return std::nullopt;
    return Endpoint{address.toString(), static_cast<quint16>(port)};
}

QList<LocalAddress> localAddresses() {
    std::multimap<int, LocalAddress> ranked;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (!card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning))
            continue;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.protocol() != QAbstractSocket::IPv4Protocol || !address.isGlobal())
                continue;
            // Tunnels and virtual machines have addresses too, but seldom a home router's.
            const bool wireless = card.type() == QNetworkInterface::Wifi;
            const QString text = address.toString();
            ranked.insert({wireless ? 0 : (text.startsWith("192.168.") ? 1 : 2),
                           {text, wireless ? phrase(tr("%1 (Wi-Fi)"), text) : text}});
        }
    }
    QList<LocalAddress> all;
    for (const auto& [rank, local] : ranked)
        all << local;
    const QString loopback = "127.0.0.1";
    return all << LocalAddress{loopback, phrase(tr("%1 (this computer only)"), loopback)};
}

} // namespace parma
