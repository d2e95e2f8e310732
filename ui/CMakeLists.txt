find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

# Each folder may use core, and the folders listed before it.
set(allowed ${PARMA_CORE_FOLDERS})
foreach(folder theme widgets desk rings field board spellbook order prompt chronicle charts certamen
               ledger editors importing players rehearsal help window)
    set(own ${sources})
    list(FILTER own INCLUDE REGEX "/ui/${folder}/[^/]*$")
    parma_check_includes(stamp ${folder} "${allowed}" "${own}")
    list(APPEND stamps ${stamp})
    list(APPEND allowed ${folder})
endforeach()
parma_require_listed(${allowed})

add_library(parma_ui STATIC ${sources} ${stamps})
set_target_properties(parma_ui PROPERTIES AUTOMOC ON)
target_include_directories(parma_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(parma_ui SYSTEM PRIVATE ${QRENCODE_INCLUDE_DIR})
target_link_libraries(parma_ui PUBLIC parma_core parma_share Qt6::Widgets PRIVATE ${QRENCODE_LIBRARY})
if(PARMA_CHARTS)
    find_package(Qt6 REQUIRED COMPONENTS Charts)
    target_link_libraries(parma_ui PRIVATE Qt6::Charts)
    target_compile_definitions(parma_ui PRIVATE PARMA_CHARTS)
endif()
parma_compile(gui 1 parma_ui)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png ${PROJECT_SOURCE_DIR}/resources/example.json
     ${PROJECT_SOURCE_DIR}/resources/icons/parma.png ${PROJECT_SOURCE_DIR}/LICENSE)
qt_add_resources(parma_ui window PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})
