# Parsing Qt's headers is much of the build, so targets share precompiled sets of them. GCC 14
# takes a set only at the level of optimisation that it was made at, so each set has its level.
function(lastmove_header_set name module level)
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${module})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON LASTMOVE_LEVEL ${level})
    lastmove_optimise(${name} ${level})
    target_precompile_headers(${name} PRIVATE ${ARGN}
        <QCoreApplication> <QJsonObject> <QRegularExpression> <QTimer>
        <algorithm> <functional> <map> <memory> <mutex> <ranges> <set> <stop_token> <variant>)
endfunction()

function(lastmove_precompile target header_set)
    target_precompile_headers(${target} REUSE_FROM ${header_set})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    get_target_property(level ${header_set} LASTMOVE_LEVEL)
    lastmove_optimise(${target} ${level})
endfunction()

# The loops behind a frame or a large file are all in the model and the views. The other layers
# only arrange Qt's widgets, so optimising them would cost build time and gain nothing.
set(widgets <QApplication> <QBoxLayout> <QLabel> <QPainter> <QKeyEvent> <QScrollArea>)
lastmove_header_set(core_headers Qt6::Core 2)
lastmove_header_set(view_headers Qt6::Widgets 2 ${widgets})
lastmove_header_set(widget_headers Qt6::Widgets g ${widgets})

function(lastmove_layer layer)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADERS" "USES;BATCHES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${layer}/*.cpp ${layer}/*.h)
    list(FILTER sources EXCLUDE REGEX "^model/code/(listings|runners)/")
    set(target lastmove_${layer})
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    lastmove_precompile(${target} ${arg_HEADERS})
    list(TRANSFORM arg_BATCHES PREPEND ${layer}/)
    lastmove_batches(${target} ${arg_BATCHES})
endfunction()

lastmove_layer(model USES lastmove_solvers_private Qt6::Core HEADERS core_headers
    BATCHES games games/rules check check/files check/grammar check/proposals check/worksheets)
lastmove_layer(kit USES lastmove_model Qt6::Widgets HEADERS widget_headers)
lastmove_layer(views USES lastmove_kit HEADERS view_headers)
lastmove_layer(panes USES lastmove_views HEADERS widget_headers BATCHES check)
lastmove_layer(window USES lastmove_panes HEADERS widget_headers)

target_link_libraries(lastmove_kit PRIVATE Qt6::Svg)
target_link_libraries(lastmove_views PRIVATE Qt6::Charts)
find_package(ICU REQUIRED COMPONENTS uc data)
target_link_libraries(lastmove_model PRIVATE ICU::uc ICU::data)
# The macros of windows.h must not reach the rest of a batch.
set_source_files_properties(model/platform/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# libcsv has no CMake package, and Debian's for libzip fails without the separate zip tools.
foreach(name csv zip)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_include_directories(lastmove_model SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(lastmove_model PRIVATE ${${name}_LIBRARY})
endforeach()

file(GLOB_RECURSE listings CONFIGURE_DEPENDS
    model/code/listings/* model/code/runners/* model/code/stubs/*)
qt_add_resources(lastmove_model listings PREFIX / BASE model/code FILES ${listings})
file(GLOB gallery CONFIGURE_DEPENDS model/games/rules/gallery/*.game)
qt_add_resources(lastmove_model gallery PREFIX / BASE model/games/rules FILES ${gallery})
qt_add_resources(lastmove_model words
    PREFIX / BASE model/check/grammar FILES model/check/grammar/words.txt)
qt_add_resources(lastmove_window icon PREFIX / BASE window/shell FILES window/shell/lastmove.svg)
