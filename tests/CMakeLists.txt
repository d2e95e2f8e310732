find_package(Qt6 REQUIRED COMPONENTS Test)

# parma_test(FOLDER core|gui LIBRARY...) makes one QtTest program of everything in FOLDER.
# Each *_test.cpp in it holds one test class, which ctest runs by itself.
function(parma_test folder kind)
    string(REPLACE "/" "_" name "test_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE parma_test_${kind} ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    parma_precompile(${name} ${kind})
    add_dependencies(${name} parma-cli)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${name} ${stem})
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(parma_test_support STATIC ${support})
target_link_libraries(parma_test_support PUBLIC parma_core Qt6::Test)
target_include_directories(parma_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(parma_test_support PRIVATE
    PARMA_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" PARMA_CLI="$<TARGET_FILE:parma-cli>")
parma_precompile(parma_test_support core)

add_library(parma_test_core STATIC support/main/core.cpp)
target_link_libraries(parma_test_core PUBLIC parma_test_support)

parma_test(core/rules core)

# Each file in bench/ is a benchmark program. ctest never runs them.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_custom_target(benchmarks)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM stem)
    add_executable(bench_${stem} ${source})
    target_link_libraries(bench_${stem} PRIVATE parma_test_support)
    set_target_properties(bench_${stem} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    add_dependencies(benchmarks bench_${stem})
endforeach()
