#pragma once

#include "share/address.h"
#include "view/players_view.h"

#include <QHash>
#include <QJsonObject>
#include <functional>
#include <memory>

namespace parma {

/// Why nothing is listening.
struct ShareError {
    QString message;
};

/// Serves the players' view to their phones for as long as it lives. It is given nothing else of
/// the fight but what each seat is asked.
class Sharing {
public:
    virtual ~Sharing() = default;

    virtual void show(const PlayersView& view) = 0;
    /// As Site::seat.
    virtual void seat(const QHash<QByteArray, QJsonObject>& seats) = 0;
    /// From now on the old link gets a 404.
    virtual void renew() = 0;
    virtual QByteArray token() const = 0;
    virtual quint16 port() const = 0;
    virtual QString link() const = 0;

    /// Answers what a phone sends, in the thread that began the sharing.
    std::function<QJsonObject(const QByteArray& seat, const QJsonObject& request)> serve =
        [](const QByteArray&, const QJsonObject&) { return QJsonObject(); };
};

/// All that the window uses of this folder, which it may have to load first.
struct Network {
    std::optional<Endpoint> (*parseEndpoint)(const QString& text);
    QList<LocalAddress> (*localAddresses)();
    /// Throws a ShareError. With no token, it makes a new one.
    std::unique_ptr<Sharing> (*listen)(const Endpoint& endpoint, const QByteArray& token);
};

extern "C" Q_DECL_EXPORT const Network* parmaNetwork();

} // namespace parma
