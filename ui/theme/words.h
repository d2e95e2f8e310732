#pragma once

#include "model/text.h"

namespace parma::ui {

/// lupdate files a string under the namespace that it stands in, so the window has its own tr().
inline QString tr(const char* text, const char* comment = nullptr, int count = -1) {
    return QCoreApplication::translate("parma::ui", text, comment, count);
}

} // namespace parma::ui
