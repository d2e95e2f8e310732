#include "window/head_start.h"

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#endif

namespace parma::ui {

std::future<void> getHeadStart() {
#ifdef Q_OS_LINUX
    return std::async(std::launch::async, [] {
        if (void* init = dlsym(RTLD_DEFAULT, "FcInit"))
            reinterpret_cast<int (*)()>(init)();
        dlopen("libsqlite3.so.0", RTLD_LAZY);
    });
#else
    return {};
#endif
}

} // namespace parma::ui
