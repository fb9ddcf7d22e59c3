# Parsing Qt's headers is much of the build, so targets share a few precompiled sets of them.
function(lastmove_header_set name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "EFFORT" "OF;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${set_OF})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON EFFORT ${set_EFFORT})
    lastmove_optimise(${name} ${set_EFFORT})
    target_precompile_headers(${name} PRIVATE ${set_HEADERS}
        <QCoreApplication> <QJsonObject> <QRegularExpression> <QTimer>
        <algorithm> <functional> <map> <memory> <mutex> <ranges> <set> <stop_token> <variant>)
endfunction()

# A precompiled set is only valid with the optimisation that it was made with.
function(lastmove_compile_with target header_set)
    target_precompile_headers(${target} REUSE_FROM ${header_set})
    get_target_property(effort ${header_set} EFFORT)
    lastmove_optimise(${target} ${effort})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    lastmove_batch_by_folder(${target})
endfunction()

set(widgets <QApplication> <QBoxLayout> <QLabel> <QPainter> <QKeyEvent> <QScrollArea>)
lastmove_header_set(model_headers EFFORT 2 OF Qt6::Core)
lastmove_header_set(drawing_headers EFFORT 2 OF Qt6::Widgets HEADERS ${widgets})
lastmove_header_set(control_headers EFFORT 0 OF Qt6::Widgets HEADERS ${widgets})

function(lastmove_layer layer header_set)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
    list(FILTER sources EXCLUDE REGEX "/ui/model/code/listings/")
    add_library(lastmove_${layer} STATIC ${sources})
    target_link_libraries(lastmove_${layer} PUBLIC ${ARGN})
    set_target_properties(lastmove_${layer} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    lastmove_compile_with(lastmove_${layer} ${header_set})
endfunction()

lastmove_layer(model model_headers lastmove_solvers_private Qt6::Core)
lastmove_layer(kit control_headers lastmove_model Qt6::Widgets)
lastmove_layer(views drawing_headers lastmove_kit)
lastmove_layer(panes control_headers lastmove_views)
lastmove_layer(window control_headers lastmove_panes)

target_link_libraries(lastmove_kit PRIVATE Qt6::Svg)
target_link_libraries(lastmove_views PRIVATE Qt6::Charts)
# libcsv has no CMake package, and Debian's for libzip fails without the separate zip tools.
foreach(name csv zip)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_include_directories(lastmove_model SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(lastmove_model PRIVATE ${${name}_LIBRARY})
endforeach()

file(GLOB_RECURSE listings CONFIGURE_DEPENDS model/code/listings/*)
qt_add_resources(lastmove_model listings PREFIX / BASE model/code FILES ${listings})
qt_add_resources(lastmove_model words
    PREFIX / BASE model/check/grammar FILES model/check/grammar/words.txt)
qt_add_resources(lastmove_window icon PREFIX / BASE window/shell FILES window/shell/lastmove.svg)
