# Parsing Qt's headers is most of the build, so the widget targets share one precompiled set.
function(lastmove_precompile target)
    target_precompile_headers(${target} REUSE_FROM lastmove_precompiled)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(lastmove_precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(lastmove_precompiled PRIVATE Qt6::Widgets)
set_target_properties(lastmove_precompiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_precompile_headers(lastmove_precompiled PRIVATE
    <QApplication> <QBoxLayout> <QLabel> <QPainter> <QKeyEvent> <QScrollArea> <QTimer>
    <algorithm> <functional> <map> <memory> <set> <stop_token> <variant>)

# One library for each folder, so that a pane can use only what it names here.
function(lastmove_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/ui/games/listings/")
    add_library(lastmove_${folder} STATIC ${sources})
    target_link_libraries(lastmove_${folder} PUBLIC ${ARGN})
    set_target_properties(lastmove_${folder} PROPERTIES AUTOMOC ON)
endfunction()

function(lastmove_widget_library folder)
    lastmove_library(${folder} ${ARGN})
    lastmove_precompile(lastmove_${folder})
endfunction()

lastmove_library(text lastmove_solvers_private Qt6::Core)
lastmove_library(games lastmove_text)
file(GLOB_RECURSE listings CONFIGURE_DEPENDS games/listings/*)
qt_add_resources(lastmove_games listings PREFIX / BASE games FILES ${listings})
lastmove_library(scene lastmove_games)
lastmove_library(lessons lastmove_scene)
lastmove_library(exercises lastmove_games)
lastmove_library(platform lastmove_solvers_private Qt6::Core)
lastmove_library(answers lastmove_games lastmove_platform)

# libcsv has no CMake package, and Debian's for libzip fails without the separate zip tools.
foreach(name csv zip)
    find_path(${name}_INCLUDE_DIR ${name}.h REQUIRED)
    find_library(${name}_LIBRARY ${name} REQUIRED)
    target_include_directories(lastmove_answers SYSTEM PRIVATE ${${name}_INCLUDE_DIR})
    target_link_libraries(lastmove_answers PRIVATE ${${name}_LIBRARY})
endforeach()

lastmove_widget_library(theme lastmove_solvers_private Qt6::Widgets)
lastmove_widget_library(widgets lastmove_theme lastmove_scene)
target_link_libraries(lastmove_widgets PRIVATE Qt6::Svg)
lastmove_widget_library(charts lastmove_widgets)
target_link_libraries(lastmove_charts PRIVATE Qt6::Charts)
lastmove_widget_library(trees lastmove_widgets)

foreach(pane browser solver play explain why methods contest guide)
    lastmove_widget_library(${pane} lastmove_widgets)
    list(APPEND panes lastmove_${pane})
endforeach()
target_link_libraries(lastmove_explain PUBLIC lastmove_trees)
target_link_libraries(lastmove_why PUBLIC lastmove_trees)
target_link_libraries(lastmove_methods PUBLIC lastmove_charts)
lastmove_widget_library(patterns lastmove_charts)
lastmove_widget_library(check lastmove_charts lastmove_answers)
lastmove_widget_library(practice lastmove_widgets lastmove_exercises)

lastmove_widget_library(editor lastmove_widgets lastmove_lessons)

lastmove_widget_library(present
    lastmove_lessons lastmove_charts lastmove_play lastmove_explain lastmove_why)
lastmove_widget_library(shell
    ${panes} lastmove_patterns lastmove_check lastmove_practice lastmove_editor lastmove_present)
qt_add_resources(lastmove_shell icon PREFIX / BASE shell FILES shell/lastmove.svg)
