#ifdef __MINGW32__
#include <cxxabi.h>

/// MinGW ends a thread by running two clean-ups in the order of their first use: one destroys its
/// thread_local objects, and one frees their memory. This makes the destroying come first.
[[gnu::constructor(101)]] static void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}
#endif
