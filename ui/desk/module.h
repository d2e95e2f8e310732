#pragma once

#include <QCoreApplication>
#include <QLibrary>
#include <functional>

/// The function `entry` of the part `name`, or null if that is not installed. On Linux, a part
/// whose libraries would slow start-up is a module, which this loads.
#ifdef PARMA_MODULES
#define PARMA_ENTRY(name, entry)                                                                   \
    reinterpret_cast<decltype(&(entry))>(QLibrary::resolve(                                        \
        QCoreApplication::applicationDirPath() + "/../lib/parma/libparma_" name ".so", #entry))
#else
#define PARMA_ENTRY(name, entry) std::function(entry)
#endif
