# How every target in the project is built.

add_compile_definitions(QT_NO_FOREACH PARMA_VERSION="${PROJECT_VERSION}")
if(MSVC)
    # The old preprocessor mangles a raw string that a test's macro quotes.
    add_compile_options(/W4 /utf-8 /bigobj /Zc:preprocessor)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow=compatible-local
                        -Wno-missing-field-initializers -Wno-unknown-warning-option)
endif()
if(MINGW)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>) # for the batches of tests
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 20)
    add_compile_options(--warning-suppression-mappings=${CMAKE_CURRENT_LIST_DIR}/warnings.txt)
endif()
if(LINUX)
    add_link_options(LINKER:--as-needed) # each library that is named and not used slows start-up
    add_compile_options(-fPIC) # the window's modules are made of the same libraries
endif()
if(PARMA_SANITIZE)
    # Qt 6.4's QList compares two empty lists with memcmp(null, null, 0).
    add_compile_options(-fsanitize=address,undefined -fno-sanitize=nonnull-attribute
                        -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

# For a target that might have no other source.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "// Nothing.")

# parma_compile(KIND LEVEL TARGET...) gives a release that level of optimisation, and shares one
# precompiled header among the targets that have both alike. KIND is core, gui, core_test or gui_test.
function(parma_compile kind level)
    set(shared parma_precompiled_${kind})
    set(optimise "")
    if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC)
        set(optimise -O${level})
        string(APPEND shared _${level})
    endif()
    if(PARMA_PRECOMPILE AND NOT TARGET ${shared})
        add_library(${shared} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
        set_target_properties(${shared} PROPERTIES UNITY_BUILD OFF)
        target_compile_options(${shared} PRIVATE ${optimise})
        set(headers <QCoreApplication> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject>
                    <QRegularExpression> <QSet> <QTimer> <algorithm> <map> <random> <span> <variant>)
        target_link_libraries(${shared} PRIVATE Qt6::Core)
        if(kind MATCHES gui)
            list(APPEND headers <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QKeyEvent>
                 <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableWidget>)
            target_link_libraries(${shared} PRIVATE Qt6::Widgets)
        endif()
        if(kind MATCHES test)
            list(APPEND headers <QTest>)
            target_link_libraries(${shared} PRIVATE Qt6::Test Qt6::Network) # which QTest asks about
        endif()
        target_precompile_headers(${shared} PRIVATE ${headers})
    endif()
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE ${optimise})
        if(PARMA_PRECOMPILE)
            target_precompile_headers(${target} REUSE_FROM ${shared})
        endif()
    endforeach()
endfunction()

# parma_core_folder(NAME [USES folder...] [LINKS library...]) makes the library parma_NAME from
# core/NAME. The build fails if the folder includes a header from one that it does not use.
function(parma_core_folder name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    parma_check_includes(stamp ${name} "${arg_USES}" "${sources}")
    set(folders ${folders} ${name} PARENT_SCOPE)
    add_library(parma_${name} STATIC ${sources} ${stamp})
    list(TRANSFORM arg_USES PREPEND parma_)
    target_link_libraries(parma_${name} PUBLIC Qt6::Core ${arg_USES} PRIVATE ${arg_LINKS})
    target_include_directories(parma_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

function(parma_check_includes stamp_variable folder allowed sources)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${folder}.includes)
    list(JOIN allowed "," allowed)
    add_custom_command(
        OUTPUT ${stamp}
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder}
                -DALLOWED=${folder},${allowed} -DSTAMP=${stamp}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake
        DEPENDS ${sources}
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)
    set(${stamp_variable} ${stamp} PARENT_SCOPE)
endfunction()

# A folder that no list names would escape the check.
function(parma_require_listed)
    file(GLOB entries CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
    list(REMOVE_ITEM entries CMakeLists.txt .DS_Store ${ARGN})
    if(entries)
        message(FATAL_ERROR "${CMAKE_CURRENT_LIST_FILE} does not list: ${entries}")
    endif()
endfunction()
