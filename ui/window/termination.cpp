#include "window/termination.h"

#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace parma::ui {

#ifdef Q_OS_UNIX
void onTermination(QObject* context, const std::function<void()>& end) {
    // A signal's handler may do next to nothing, so it wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        return;
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, context),
                     &QSocketNotifier::activated, context, [end] {
                         if (char byte = 0; ::read(ends[0], &byte, 1) == 1)
                             end();
                     });
    for (const int signal : {SIGTERM, SIGINT, SIGHUP})
        std::signal(signal,
                    [](int) { [[maybe_unused]] const auto sent = ::write(ends[1], "", 1); });
}
#else
void onTermination(QObject* /*context*/, const std::function<void()>& /*end*/) {}
#endif

} // namespace parma::ui
