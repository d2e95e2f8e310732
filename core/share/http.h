#pragma once

#include <QByteArray>

#include <optional>

namespace parma {

struct HttpRequest {
    QByteArray method;
    QByteArray path;
    QByteArray token;    ///< the phone's own, from Authorization
    QByteArray knownTag; ///< of what the client has already
    bool waits = false;  ///< for that to change
    qsizetype bodyBytes = 0;
};

struct HttpAnswer {
    int status = 200;
    QByteArray type;
    QByteArray bytes;
    QByteArray tag;
};

/// Reads the head of a request. Nothing, if it is garbled.
std::optional<HttpRequest> readHttp(const QByteArray& head);
QByteArray writeHttp(const HttpAnswer& answer);

} // namespace parma
