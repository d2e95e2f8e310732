#pragma once

#include <functional>

class QObject;

namespace parma::ui {

/// Has the event loop call `end` when the system asks the program to stop, as at a shutdown.
void onTermination(QObject* context, const std::function<void()>& end);

} // namespace parma::ui
