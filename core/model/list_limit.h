#pragma once

#include "model/text.h"

namespace parma {
namespace limits {

/// The entries of any one list on a character's sheet.
constexpr int sheetList = 500;

} // namespace limits

inline QString listTooLongText() {
    return phrase(tr("the list is longer than the limit of %1 for one character"),
                  limits::sheetList);
}

} // namespace parma
