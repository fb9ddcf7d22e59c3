# Builds and runs the example in SCRATCH, with Qt out of reach. It takes the library from the
# SOURCE tree if that is given, and otherwise installs it from BUILD.
function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

if(NOT SOURCE)
    file(REMOVE_RECURSE ${SCRATCH})
    run(${CMAKE_COMMAND} --install ${BUILD} --component library --prefix ${SCRATCH}/installed)
endif()
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/example -B ${SCRATCH}/build -G ${GENERATOR}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_PREFIX_PATH=${SCRATCH}/installed -DLASTMOVE_SOURCE=${SOURCE})
run(${CMAKE_COMMAND} --build ${SCRATCH}/build)
execute_process(COMMAND ${SCRATCH}/build/who_wins OUTPUT_VARIABLE said COMMAND_ERROR_IS_FATAL ANY)
if(NOT said STREQUAL "win: 16 49 81\n")
    message(FATAL_ERROR "The example said: ${said}")
endif()
