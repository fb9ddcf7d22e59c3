#include "ui/model/games/period_text.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

QString periodHeadline(const Period& period) {
    return Tr::tr("Period %1 from heap %2, proved")
        .arg(number(period.period), number(period.preperiod));
}

QString periodProof(HeapValues::Theorem theorem) {
    return theorem == HeapValues::Theorem::GuyAndSmith
               ? Tr::tr("By Guy and Smith’s theorem: the repeat has lasted so long that every "
                        "split of a larger heap has a piece within it, and so it goes on for ever.")
               : Tr::tr("By the periodicity theorem for subtraction games: a value depends only on "
                        "a window as long as the largest amount, and such a window has come round "
                        "again.");
}

QString noPeriodUpTo(Count last) {
    return Tr::tr("No period is proved by the heaps up to %1.").arg(number(last));
}

} // namespace lastmove
