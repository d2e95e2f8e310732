#pragma once

#include <QJsonObject>

namespace parma {

/// Rewrites the rows of a format-1 saga, in order, as those of format 2.
class FormatOneUpgrade {
public:
    explicit FormatOneUpgrade(const QJsonObject& opening)
        : m_library(opening["library"].toObject()) {}

    QJsonObject upgraded(QJsonObject step);

private:
    QJsonObject m_library;
    QJsonObject m_latest; ///< the last step in the line
    int m_line = 0;
};

} // namespace parma
