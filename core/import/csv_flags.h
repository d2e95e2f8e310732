#pragma once

#include <QString>

#include <optional>

namespace parma {

/// Yes or no, as people and their spreadsheets write it in the common languages.
std::optional<bool> yesOrNo(const QString& cell);

} // namespace parma
