#pragma once

#include <QCoreApplication>

namespace lastmove {

/// One translation context for the whole program, so that moving code never orphans a string.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lastmove)
};

} // namespace lastmove
