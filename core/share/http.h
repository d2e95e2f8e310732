#pragma once

#include <QByteArray>

namespace parma {

class Site;

/// The whole HTTP answer to the head of one request. All but a GET of one of the site's files gets
/// the same empty 404.
QByteArray httpAnswer(const Site& site, const QByteArray& request);

} // namespace parma
