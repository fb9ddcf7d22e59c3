#pragma once

#include <QCoreApplication>

namespace lastmove {

/// One translation context for the whole program, so that moving code never orphans a string.
/// It is named after the struct, since lupdate falls back on that name when it loses track of our
/// nested namespaces.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

} // namespace lastmove
