find_package(Qt6 REQUIRED COMPONENTS Test)

set(PARMA_TESTS_MATCHING "." CACHE STRING "Only the tests whose paths match this are built")

# parma_test(FOLDER core|gui) makes one QtTest program of everything in FOLDER.
# Each *_test.cpp in it holds one test class, which ctest runs by itself.
function(parma_test folder kind)
    string(REPLACE "/" "_" name "test_${folder}")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(REMOVE_ITEM helpers ${sources})
    list(FILTER sources INCLUDE REGEX "${PARMA_TESTS_MATCHING}")
    add_executable(${name} ${sources} ${helpers} ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(${name} PRIVATE parma_test_${kind})
    set_target_properties(${name} PROPERTIES AUTOMOC ON
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    parma_compile(${kind}_test 0 ${name}) # optimising a test costs more than it saves
    add_dependencies(${name} parma-cli)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${name} ${stem})
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(parma_test_support STATIC ${support})
target_link_libraries(parma_test_support PUBLIC parma_core Qt6::Test Qt6::Network)
target_include_directories(parma_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(parma_test_support PRIVATE
    PARMA_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" PARMA_CLI="$<TARGET_FILE:parma-cli>")

add_library(parma_test_core STATIC support/main/core.cpp)
target_link_libraries(parma_test_core PUBLIC parma_test_support)

add_library(parma_test_driver STATIC support/window/driver.cpp)
target_link_libraries(parma_test_driver PUBLIC parma_test_support parma_ui)
add_library(parma_test_gui STATIC support/main/gui.cpp)
target_link_libraries(parma_test_gui PUBLIC parma_test_driver)

foreach(folder core/rules core/play core/odds core/rehearsal core/files core/import app)
    parma_test(${folder} core)
endforeach()
parma_test(ui gui)
target_link_libraries(test_core_play PRIVATE parma_share)
target_link_libraries(test_core_files PRIVATE Qt6::Sql)
target_link_libraries(test_ui PRIVATE Qt6::Sql)

parma_test(share gui)
target_link_libraries(test_share PRIVATE parma_share)
target_compile_definitions(test_share PRIVATE PARMA_WINDOW="$<TARGET_FILE:parma>")
add_dependencies(test_share parma)

# What a translator would be given, for the test under a pseudo-translation.
set(linguist ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/lib/qt6/bin)
find_program(LUPDATE NAMES lupdate lupdate-qt6 HINTS ${linguist} REQUIRED)
set(messages ${CMAKE_CURRENT_BINARY_DIR}/messages.ts)
add_test(NAME ui/messages WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND ${LUPDATE} -silent -no-obsolete -I core -I ui core ui app -ts ${messages})
set_tests_properties(ui/messages PROPERTIES FIXTURES_SETUP messages)
if(TEST ui/translation_test)
    set_tests_properties(ui/translation_test PROPERTIES FIXTURES_REQUIRED messages)
endif()
target_compile_definitions(test_ui PRIVATE PARMA_MESSAGES="${messages}" $<$<BOOL:${PARMA_CHARTS}>:PARMA_CHARTS>)

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${linguist} REQUIRED)
target_compile_definitions(test_app PRIVATE PARMA_LRELEASE="${LRELEASE}" PARMA_WINDOW="$<TARGET_FILE:parma>")
add_dependencies(test_app parma)

add_executable(window_player support/window/player.cpp)
target_link_libraries(window_player PRIVATE parma_test_driver)
set_target_properties(window_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(test_app window_player)
# The benchmarks link these first, and so run their copies of Qt's inline functions.
parma_compile(core 2 parma_test_support)
parma_compile(gui 1 parma_test_driver)
parma_compile(core_test 0 parma_test_core)
parma_compile(gui_test 0 parma_test_gui window_player)

# Each file in bench/ is a program of its own. ctest never runs them.
add_custom_target(benchmarks)
function(parma_bench name library kind level)
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
    target_link_libraries(bench_${name} PRIVATE ${library})
    set_target_properties(bench_${name} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
    parma_compile(${kind} ${level} bench_${name})
    add_dependencies(benchmarks bench_${name})
endfunction()
parma_bench(empty_window Qt6::Widgets gui 1)
parma_bench(parma_window parma_ui gui 1)
target_link_libraries(bench_parma_window PRIVATE parma_translations)
foreach(name odds effects rehearsal tournament corrections import)
    parma_bench(${name} parma_test_support core 2)
endforeach()
foreach(name frames startup long_saga phones screenshots)
    parma_bench(${name} parma_test_driver gui 1)
endforeach()
target_link_libraries(bench_phones PRIVATE parma_share)
