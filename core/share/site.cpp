#include "share/site.h"

#include "share/phone_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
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

/// Its tag is a digest of the bytes, so that it changes only when what the players see does.
HttpAnswer fileOf(const QByteArray& type, const QByteArray& bytes) {
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return {200, type, bytes, '"' + digest.left(16).toHex() + '"'};
}

} // namespace

QByteArray seatKeyOf(const QByteArray& token) {
    constexpr int shortest = 32;
    return token.size() < shortest
               ? QByteArray()
               : QCryptographicHash::hash(token, QCryptographicHash::Sha256).toHex();
}

Site::Site()
    : m_notFound{404, "text/html",
                 "<!doctype html><meta name=viewport "
                 "content='width=device-width'><title>Parma</title><p>" +
                     phoneWords()["renewed"].toString().toHtmlEscaped().toUtf8()} {
    m_files.insert("", fileOf("text/html", builtIn("index.html")));
    m_files.insert("phone.css", fileOf("text/css", builtIn("phone.css")));
    for (const char* script :
         {"parts.js", "rings.js", "field.js", "acting.js", "phone.js", "link.js"})
        m_files.insert(script, fileOf("text/javascript", builtIn(script)));
    m_files.insert("words.js",
                   fileOf("text/javascript", "const words = " + compact(phoneWords()) + ";\n"));
    show({.begun = false});
    setToken({});
}

void Site::show(const PlayersView& view) {
    const HttpAnswer state = fileOf("application/json", compact(phoneJson(view)));
    const QMutexLocker lock(&m_mutex);
    m_files.insert("state", state);
}

void Site::seat(const QHash<QByteArray, QJsonObject>& seats) {
    QHash<QByteArray, Seated> files;
    for (const auto& [key, state] : seats.asKeyValueRange())
        files.insert(key, {fileOf({}, compact(state)), !state["people"].toArray().isEmpty()});
    const QMutexLocker lock(&m_mutex);
    m_seats = files;
}

void Site::setToken(const QByteArray& token) {
    std::array<quint32, 5> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    const QMutexLocker lock(&m_mutex);
    m_token = token.isEmpty()
                  ? QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex()
                  : token;
}

QByteArray Site::token() const {
    const QMutexLocker lock(&m_mutex);
    return m_token;
}

std::optional<QByteArray> Site::nameIn(const QByteArray& path) const {
    const QByteArray folder = '/' + token() + '/';
    return startsWithSecret(path, folder) ? std::optional(path.sliced(folder.size()))
                                          : std::nullopt;
}

bool Site::playsSomeone(const QByteArray& seat) const {
    const QMutexLocker lock(&m_mutex);
    return m_seats.value(seat).plays;
}

HttpAnswer Site::find(const HttpRequest& request) const {
    const auto name = nameIn(request.path);
    const QMutexLocker lock(&m_mutex);
    if (!name || request.method != "GET" || !m_files.contains(*name))
        return m_notFound;
    HttpAnswer file = m_files.value(*name);
    if (*name == "state" && !m_seats.isEmpty()) {
        const HttpAnswer seat = m_seats.value(seatKeyOf(request.token), m_seats.value({})).file;
        file.tag = file.tag.chopped(1) + seat.tag.sliced(1);
        if (file.tag != request.knownTag)
            file.bytes = file.bytes.chopped(1) + ",\"seat\":" + seat.bytes + '}';
    }
    return file.tag == request.knownTag ? HttpAnswer{304} : file;
}

} // namespace parma
