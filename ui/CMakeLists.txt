# Parsing Qt's headers is most of the build, so targets share a few precompiled sets of them.
function(lastmove_header_set name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "" "OF;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${set_OF})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_precompile_headers(${name} PRIVATE ${set_HEADERS}
        <QCoreApplication> <QJsonObject> <QRegularExpression> <QTimer>
        <algorithm> <functional> <map> <memory> <mutex> <ranges> <set> <stop_token> <variant>)
endfunction()

function(lastmove_precompile target header_set)
    target_precompile_headers(${target} REUSE_FROM ${header_set})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
endfunction()

lastmove_header_set(core_headers OF Qt6::Core)
lastmove_header_set(widget_headers OF Qt6::Widgets
    HEADERS <QApplication> <QBoxLayout> <QLabel> <QPainter> <QKeyEvent> <QScrollArea>)

# One library for each folder, so that a pane can use only what it names here.
function(lastmove_folder folder header_set)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/ui/games/listings/")
    add_library(lastmove_${folder} STATIC ${sources})
    target_link_libraries(lastmove_${folder} PUBLIC ${ARGN})
    set_target_properties(lastmove_${folder} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    lastmove_precompile(lastmove_${folder} ${header_set})
endfunction()

function(lastmove_library folder)
    lastmove_folder(${folder} core_headers ${ARGN})
endfunction()

function(lastmove_widget_library folder)
    lastmove_folder(${folder} widget_headers ${ARGN})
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
qt_add_resources(lastmove_answers words PREFIX / BASE answers/grammar FILES answers/grammar/words.txt)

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
