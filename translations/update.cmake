# Brings the catalogues into line with the sources. Given SCRATCH, it works on copies there, and
# fails if any catalogue is stale or unfinished.
file(GLOB catalogues ${ROOT}/translations/lastmove_*.ts)
file(GLOB_RECURSE sources ${ROOT}/ui/*.cpp ${ROOT}/ui/*.h ${ROOT}/app/*.cpp ${ROOT}/app/*.h)

foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue FILENAME name)
    set(updated ${catalogue})
    if(SCRATCH)
        set(updated ${SCRATCH}/${name})
        file(COPY_FILE ${catalogue} ${updated})
    endif()
    set(only)
    if(name STREQUAL "lastmove_en.ts")
        set(only -pluralonly)
    endif()
    execute_process(
        COMMAND ${LUPDATE} -silent -locations none -no-obsolete ${only} -I ${ROOT} ${sources}
                -ts ${updated}
        RESULT_VARIABLE failed ERROR_VARIABLE complaints)
    # This complaint is harmless: see ui/model/text/tr.h.
    string(REGEX REPLACE "[^\n]*unknown namespace/class[^\n]*\n" "" complaints "${complaints}")
    if(failed)
        message(FATAL_ERROR "lupdate failed: ${failed}\n${complaints}")
    elseif(complaints)
        message(WARNING "${complaints}")
    endif()
    if(SCRATCH)
        # Compared as sets of strings, since versions of lupdate order them differently.
        file(STRINGS ${catalogue} before REGEX "<source>" ENCODING UTF-8)
        file(STRINGS ${updated} after REGEX "<source>" ENCODING UTF-8)
        file(STRINGS ${updated} unfinished REGEX "type=\"unfinished\"")
        list(SORT before)
        list(SORT after)
        if(NOT before STREQUAL after OR unfinished)
            message(SEND_ERROR "${name} has stale or unfinished strings. "
                               "Build the target update_translations, then translate them.")
        endif()
    endif()
endforeach()
