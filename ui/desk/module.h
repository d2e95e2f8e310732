#pragma once

#include <QCoreApplication>
#include <QLibrary>

/// The address of a function of the part `name`, or null if that is not installed. On Linux, a part
/// whose libraries would slow start-up is a module, which this loads.
#ifdef PARMA_MODULES
#define PARMA_ENTRY(name, function)                                                                \
    reinterpret_cast<decltype(&(function))>(QLibrary::resolve(                                     \
        QCoreApplication::applicationDirPath() + "/../lib/parma/libparma_" name ".so", #function))
#else
#define PARMA_ENTRY(name, function) (&(function))
#endif
