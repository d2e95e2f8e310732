#include "store/disk.h"

#include "model/text.h"
#include "store/saga_error.h"

#include <QDateTime>
#include <QFileInfo>

#include <array>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <climits>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace parma {
namespace {

#ifdef Q_OS_UNIX
int descriptorOf(const QString& path) {
    return ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
}

void release(int descriptor) {
    if (descriptor >= 0)
        ::close(descriptor);
}

QString presentPath(int descriptor) {
#ifdef F_GETPATH
    std::array<char, PATH_MAX> path{};
    return fcntl(descriptor, F_GETPATH, path.data()) == 0 ? QFile::decodeName(path.data())
                                                          : QString();
#else
    return QFile::symLinkTarget("/proc/self/fd/" + QString::number(descriptor));
#endif
}

quint64 inodeOf(const QString& path) {
    struct stat status {};
    ::stat(QFile::encodeName(path).constData(), &status);
    return status.st_ino;
}

void syncFolder(const QString& path) {
    const int folder = descriptorOf(path);
    // Some network drives cannot, and the rename stands all the same.
    ::fsync(folder);
#ifdef F_FULLFSYNC
    ::fcntl(folder, F_FULLFSYNC); // on macOS, fsync leaves it in the drive's cache
#endif
    release(folder);
}
#else
int descriptorOf(const QString& /*path*/) {
    return -1;
}
void release(int /*descriptor*/) {}
QString presentPath(int /*descriptor*/) {
    return {};
}
quint64 inodeOf(const QString& /*path*/) {
    return 0;
}
void syncFolder(const QString& /*path*/) {}
#endif

} // namespace

QString fileStemOf(const QString& title) {
    QString stem = title.left(40);
    stem.removeIf(
        [](QChar each) { return !each.isLetterOrNumber() && !QStringView(u" -.").contains(each); });
    while (stem.startsWith('.') || stem.startsWith(' '))
        stem.remove(0, 1);
    return stem.isEmpty() ? tr("Saga") : stem.simplified();
}

QString freeSagaPath(const QString& folder, const QString& stem) {
    QString path = folder + '/' + stem + ".parma";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = phrase("%1/%2 (%3).parma", folder, stem, number);
    return path;
}

QString timeForName() {
    return QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm");
}

bool looksLikeSaga(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(sqliteMagic.size()).startsWith(sqliteMagic);
}

bool isMeantAsSaga(const QString& path) {
    return path.endsWith(".parma", Qt::CaseInsensitive) || looksLikeSaga(path);
}

bool samePath(const QString& one, const QString& other) {
    const auto resolved = [](const QString& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(),
                                                 ignored);
    };
    return !one.isEmpty() && !other.isEmpty() &&
           (one == other || (!resolved(one).empty() && resolved(one) == resolved(other)));
}

QString birthmarkOf(const QString& path) {
    return QString::number(inodeOf(path)) + '@' +
           QFileInfo(path).birthTime().toUTC().toString(Qt::ISODateWithMs);
}

void renameDurably(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(),
                            QFileInfo(to).filesystemFilePath(), error);
    if (error)
        throw SagaError(Fault::Unavailable, phrase(tr("it cannot be written: %1"),
                                                   QString::fromStdString(error.message())));
    syncFolder(QFileInfo(to).absolutePath());
}

Tether::Tether(const QString& path)
    : m_name(QFileInfo(path).fileName()), m_file(descriptorOf(path)),
      m_folder(descriptorOf(QFileInfo(path).absolutePath())) {}

Tether::~Tether() {
    release(m_file);
    release(m_folder);
}

QStringList Tether::places() const {
    QStringList places{presentPath(m_file)};
    if (const QString folder = presentPath(m_folder); !folder.isEmpty())
        places << folder + '/' + m_name;
    places.removeDuplicates();
    places.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return places;
}

} // namespace parma
