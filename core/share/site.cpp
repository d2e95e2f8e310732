#include "share/site.h"

#include "share/phone_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QResource>
#include <array>

namespace parma {
namespace {

QByteArray builtIn(const QString& name) {
    return QResource(":/resources/phone/" + name).uncompressedData();
}

QByteArray compact(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

/// Takes as long wherever the first difference is, so that timing cannot spell out the token.
bool startsWithSecret(const QByteArray& text, const QByteArray& secret) {
    if (text.size() < secret.size())
        return false;
    volatile int difference = 0;
    for (qsizetype index = 0; index < secret.size(); ++index)
        difference = difference | (text[index] ^ secret[index]);
    return difference == 0;
}

} // namespace

Site::Site() {
    put("", "text/html", builtIn("index.html"));
    put("phone.css", "text/css", builtIn("phone.css"));
    put("phone.js", "text/javascript", builtIn("phone.js"));
    put("words.js", "text/javascript", "const words = " + compact(phoneWords()) + ";\n");
    show({.begun = false});
    renew();
}

void Site::put(const QByteArray& name, const QByteArray& type, const QByteArray& bytes) {
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    const QMutexLocker lock(&m_mutex);
    m_files.insert(name, {type + "; charset=utf-8", bytes, '"' + digest.left(16).toHex() + '"'});
}

void Site::show(const PlayersView& view) {
    put("state", "application/json", compact(phoneJson(view)));
}

void Site::renew() {
    std::array<quint32, 5> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QByteArray token(reinterpret_cast<const char*>(random.data()), sizeof random);
    const QMutexLocker lock(&m_mutex);
    m_path = '/' + token.toHex() + '/';
}

QByteArray Site::path() const {
    const QMutexLocker lock(&m_mutex);
    return m_path;
}

std::optional<Site::File> Site::find(const QByteArray& path) const {
    const QMutexLocker lock(&m_mutex);
    if (!startsWithSecret(path, m_path))
        return std::nullopt;
    const auto file = m_files.constFind(path.sliced(m_path.size()));
    return file == m_files.constEnd() ? std::nullopt : std::optional(*file);
}

} // namespace parma
