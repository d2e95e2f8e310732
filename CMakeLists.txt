cmake_minimum_required(VERSION 3.25)
project(Parma VERSION 2.0.0 DESCRIPTION "A combat tracker for layered magic resistance"
        LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # or -fPIC would stop the compiler from inlining
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(PARMA_TESTS "Build the tests and benchmarks" ON)
option(PARMA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PARMA_PRECOMPILE "Precompile Qt's headers, which are most of a build's work" ON)
option(PARMA_CHARTS "Draw charts with Qt Charts. Without it, each shows its table" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Sql Network)
include(packaging/cmake/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(PARMA_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
