find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(Threads REQUIRED)
find_package(httplib CONFIG QUIET)
if(NOT httplib_FOUND)
    # Debian compiles it, with options that only pkg-config knows.
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    add_library(httplib::httplib ALIAS PkgConfig::httplib)
endif()

# Each folder uses only folders listed above it, and none uses widgets.
parma_core_folder(model)
parma_core_folder(rules USES model)
# In one batch, so that its many small functions are inlined: rehearsals run them by the million.
set_target_properties(parma_rules PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(parma_rules PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=150>)
parma_core_folder(narrate USES model rules)
parma_core_folder(view USES model)
parma_core_folder(share USES model view LINKS httplib::httplib)
parma_core_folder(play USES model rules narrate view)
parma_core_folder(odds USES model rules narrate play LINKS Threads::Threads)
parma_core_folder(referee USES model rules play)
set_target_properties(parma_referee PROPERTIES AUTOMOC ON)
parma_core_folder(scenario USES model rules play referee odds)
parma_core_folder(store USES model narrate play scenario LINKS Qt6::Sql Threads::Threads)
parma_core_folder(exports USES model rules narrate view play scenario)
parma_core_folder(library USES model scenario)
parma_core_folder(design USES model rules play odds scenario LINKS ${STEMMER_LIBRARY})
parma_core_folder(rehearsal USES model rules narrate play odds design LINKS Threads::Threads)
parma_core_folder(seating USES model rules narrate play referee design)
set_target_properties(parma_seating PROPERTIES AUTOMOC ON)
parma_core_folder(import USES model narrate play scenario library LINKS ${CSV_LIBRARY} LibXml2::LibXml2)

parma_compile(core 2 parma_model parma_rules parma_odds parma_rehearsal)
# These spend their time inside Qt, and rehearsals never run them.
parma_compile(core 1 parma_narrate parma_view parma_share parma_play parma_referee parma_scenario
              parma_store parma_exports parma_library parma_design parma_seating parma_import)

target_include_directories(parma_design SYSTEM PRIVATE ${STEMMER_INCLUDE_DIR})
target_include_directories(parma_import SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
qt_add_resources(parma_scenario built_in PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
                 ${PROJECT_SOURCE_DIR}/resources/spell-figures.json
                 ${PROJECT_SOURCE_DIR}/resources/bestiary.json
                 ${PROJECT_SOURCE_DIR}/resources/guidelines.json
                 ${PROJECT_SOURCE_DIR}/resources/house-library.json)

target_link_libraries(parma_share PUBLIC Qt6::Network)
# cpp-httplib brings in the system's socket headers, whose macros must not reach other files.
set_source_files_properties(share/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
file(GLOB phone CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/phone/*)
qt_add_resources(parma_share phone PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${phone})

# Without share, which only the window links.
add_library(parma_core INTERFACE)
target_link_libraries(parma_core INTERFACE parma_rehearsal parma_store parma_exports parma_design
                      parma_seating parma_import)
if(MINGW)
    add_library(parma_thread_exit OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/thread_exit.cpp)
    target_link_libraries(parma_core INTERFACE $<TARGET_OBJECTS:parma_thread_exit>)
    # Qt's entry point would bring in a second such function, which always runs too late.
    target_link_options(parma_core INTERFACE LINKER:-u,__cxa_thread_atexit,-lstdc++)
endif()
parma_require_listed(${folders})
set(PARMA_CORE_FOLDERS ${folders} PARENT_SCOPE)
