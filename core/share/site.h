#pragma once

#include "share/http.h"
#include "view/players_view.h"

#include <QHash>
#include <QJsonObject>
#include <QMutex>

namespace parma {

/// All that can be fetched, and the token that it lies behind. Any thread may use it.
class Site {
public:
    Site();

    void show(const PlayersView& view);
    /// What each phone is shown besides, by the key of its seat. The empty key is for any other.
    void seat(const QHash<QByteArray, QJsonObject>& seats);
    /// With no token, it makes a new one.
    void setToken(const QByteArray& token);
    QByteArray token() const;

    /// The name of the file that this path asks for, if it has the token.
    std::optional<QByteArray> nameIn(const QByteArray& path) const;
    HttpAnswer find(const HttpRequest& request) const;
    bool playsSomeone(const QByteArray& seat) const;
    /// The same whatever was wrong.
    HttpAnswer notFound() const { return m_notFound; }

private:
    struct Seated {
        HttpAnswer file;
        bool plays = false;
    };

    mutable QMutex m_mutex;
    QByteArray m_token;
    QHash<QByteArray, HttpAnswer> m_files;
    QHash<QByteArray, Seated> m_seats;
    HttpAnswer m_notFound;
};

/// A digest of a phone's own token, which is all that is kept of it. Empty if it is too short to be
/// one.
QByteArray seatKeyOf(const QByteArray& token);

} // namespace parma
