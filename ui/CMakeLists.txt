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

list(FILTER sources EXCLUDE REGEX "/plot_view\\.cpp$")
add_library(parma_ui STATIC ${sources} ${stamps})
set_target_properties(parma_ui PROPERTIES AUTOMOC ON)
target_include_directories(parma_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(parma_ui SYSTEM PRIVATE ${QRENCODE_INCLUDE_DIR})
target_link_libraries(parma_ui PUBLIC parma_core Qt6::Widgets PRIVATE ${QRENCODE_LIBRARY} ${CMAKE_DL_LIBS})

add_library(parma_plotter STATIC charts/plot_view.cpp)
target_include_directories(parma_plotter PRIVATE .)
target_link_libraries(parma_plotter PRIVATE parma_model Qt6::Widgets)
if(PARMA_CHARTS)
    find_package(Qt6 REQUIRED COMPONENTS Charts)
    target_link_libraries(parma_plotter PRIVATE Qt6::Charts)
    target_compile_definitions(parma_plotter PRIVATE PARMA_CHARTS)
endif()
parma_compile(gui 1 parma_ui parma_plotter)

# parma_module(NAME LIBRARY ENTRY) gives the window a part that desk/module.h reaches. On Linux it
# is loaded when it is first used, since the system's libraries that it needs would slow start-up.
function(parma_module name library entry)
    if(NOT LINUX)
        target_link_libraries(parma_ui PRIVATE ${library})
        return()
    endif()
    add_library(parma_${name} MODULE ${PROJECT_BINARY_DIR}/empty.cpp)
    target_link_libraries(parma_${name} PRIVATE ${library})
    target_link_options(parma_${name} PRIVATE LINKER:-u,${entry} $<$<CONFIG:Release>:LINKER:--no-undefined>)
    set_target_properties(parma_${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/parma)
    install(TARGETS parma_${name} DESTINATION lib/parma)
    add_dependencies(parma_ui parma_${name})
    target_compile_definitions(parma_ui PRIVATE PARMA_MODULES)
endfunction()
parma_module(charts parma_plotter parmaPlotter)
parma_module(network parma_share parmaNetwork)

file(GLOB embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png ${PROJECT_SOURCE_DIR}/resources/example.json
     ${PROJECT_SOURCE_DIR}/resources/icons/parma.png ${PROJECT_SOURCE_DIR}/LICENSE)
qt_add_resources(parma_ui window PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${embedded})
