#pragma once

#include "share/share_server.h"

#include <QTcpSocket>
#include <QUrl>
#include <memory>

namespace parma::test {

/// Any free port on 127.0.0.1, the only address that tests use.
Endpoint loopback();

std::unique_ptr<QTcpSocket> connectTo(const QUrl& link);
/// All that comes until the server hangs up.
QByteArray lastWords(QTcpSocket& socket);
/// Sends these bytes, and gives the whole answer. It is empty if nothing listens.
QByteArray answerTo(const QUrl& link, const QByteArray& request);
/// `headers` are whole lines.
QByteArray fetched(const QString& link, const QByteArray& headers = {});
/// A request that a phone with this token would POST.
QByteArray postOf(const QString& link, const QByteArray& token, const QByteArray& body);
/// Sends it, and keeps the window's thread running until the server hangs up.
QByteArray awaited(const QUrl& link, const QByteArray& request);
int statusOf(const QByteArray& answer);
QByteArray bodyOf(const QByteArray& answer);

} // namespace parma::test
