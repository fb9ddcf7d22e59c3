#pragma once

#include "solvers/core/limits.h"
#include "solvers/core/table_cache.h"
#include "solvers/core/verdict.h"
#include "solvers/games/variants/period_search.h"
#include "solvers/games/variants/variant.h"
#include "solvers/periods/period.h"

#include <atomic>

namespace lastmove {

/// The Grundy values of a heap game: a table that is extended on demand, until a proved period
/// makes it answer for every heap.
class HeapValues final : public Periodicity {
public:
    enum class Theorem { None, RepeatedWindow, GuyAndSmith };

    struct View {
        std::shared_ptr<const GrundyValues> values;
        std::optional<Period> period;

        Count operator[](Count heap) const {
            return (*values)[heap < values->size()
                                 ? heap
                                 : period->preperiod + (heap - period->preperiod) % period->period];
        }
    };

    explicit HeapValues(Variant variant);

    View upTo(Count heap, const Control& control) const;
    /// Every value up to `heap`, with no folding.
    std::shared_ptr<const GrundyValues> table(Count heap, const Control& control) const {
        return table_.upTo(heap, control);
    }

    Theorem theorem() const;
    /// The first and last heap of the window that proves a period, by coming round again.
    std::pair<Count, Count> provingWindow(const Period& period) const;
    /// The period, if the values up to `last` prove it.
    std::optional<Period> prove(Count last, const Control& control) const;
    std::optional<Period> knownPeriod() const { return known().period; }
    bool provesPeriod(const Control& control) const override;
    bool hasAnswered() const override { return hasAnswered_; }

private:
    View known() const;

    Variant variant_;
    TableCache<GrundyValues> table_;
    mutable std::mutex holding_;
    mutable View proved_;
    mutable std::timed_mutex searching_;
    mutable BudgetedPeriodSearch search_;
    mutable bool searchProved_ = false;
    mutable std::atomic<bool> hasAnswered_ = false;
};

} // namespace lastmove
