#pragma once

#include <future>

namespace parma::ui {

/// On Linux, has another thread read fontconfig's settings and load SQLite while the QApplication
/// is being made. Qt does either by itself if this has not.
[[nodiscard]] std::future<void> getHeadStart();

} // namespace parma::ui
