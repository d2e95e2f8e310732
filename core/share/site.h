#pragma once

#include "view/players_view.h"

#include <QByteArray>
#include <QHash>
#include <QMutex>
#include <optional>

namespace parma {

/// All that can be fetched, and the token that it lies behind. Any thread may use it.
class Site {
public:
    struct File {
        QByteArray type;
        QByteArray bytes;
        /// A digest of the bytes, so that it changes only when what the players see does.
        QByteArray tag;
    };

    Site();

    void show(const PlayersView& view);
    void renew();
    /// The page's: "/TOKEN/".
    QByteArray path() const;
    std::optional<File> find(const QByteArray& path) const;

private:
    void put(const QByteArray& name, const QByteArray& type, const QByteArray& bytes);

    mutable QMutex m_mutex;
    QByteArray m_path;
    QHash<QByteArray, File> m_files;
};

} // namespace parma
