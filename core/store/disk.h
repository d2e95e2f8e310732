#pragma once

#include <QStringList>

/// Names and places on the disk.
namespace parma {

inline constexpr QByteArrayView sqliteMagic = "SQLite format 3";

/// A title, as far as any system allows it in a file's name.
QString fileStemOf(const QString& title);
/// A path in `folder` that nothing has yet: "stem.parma", or "stem (2).parma".
QString freeSagaPath(const QString& folder, const QString& stem);
/// "1220-03-21 19.05", for a file's name.
QString timeForName();
/// Whether it begins as an SQLite file does, whatever its name.
bool looksLikeSaga(const QString& path);
/// Whether it is meant as one, by its name or by how it begins.
bool isMeantAsSaga(const QString& path);
/// Whether both name one place, even if nothing is there.
bool samePath(const QString& one, const QString& other);
/// Tells a file from any copy of it, and stays the same when it is renamed or moved on its drive.
QString birthmarkOf(const QString& path);
/// Renames over whatever is there, and syncs the folder. Throws a SagaError.
void renameDurably(const QString& from, const QString& to);

/// Holds on to a file, so as to know where it has gone once it or its folder is renamed. Windows
/// needs none: it renames no folder that holds an open lock.
class Tether {
public:
    explicit Tether(const QString& path);
    ~Tether();
    Tether(const Tether&) = delete;
    Tether& operator=(const Tether&) = delete;

    /// Where the file is now, and where its name in its folder is now.
    QStringList places() const;

private:
    QString m_name;
    int m_file = -1;
    int m_folder = -1;
};

} // namespace parma
