#pragma once

#include "solvers/practice/draw.h"
#include "solvers/practice/worksheet_draft.h"

#include <set>

namespace lastmove {

/// Deals a worksheet's questions on the mex. Each prints the values that it needs, but for those
/// that another question asks for.
class MexDealer {
public:
    /// It asks about lone heaps up to `largest`.
    MexDealer(ExerciseDraw& draw, Count largest);

    bool hasQuestions() const { return !cards_.empty(); }
    /// Adds as many as fit, up to `count`.
    void add(Count count, WorksheetDraft& draft, const EarlierVersions& earlier);

private:
    struct Card {
        Position position;
        std::set<Count> inputs;
        /// How far it is from the amount of work that suits the level.
        Count misfit = 0;
    };

    const Card* choose(const WorksheetDraft& draft, const EarlierVersions& earlier,
                       const std::set<Count>& needed) const;
    std::set<Count> printableOf(const Card& card, const WorksheetDraft& draft) const;
    Exercise questionOn(const Card& card, const WorksheetDraft& draft);
    Position plainHeap(Count heap) const { return plainFormOf(draw_.game, {{heap}}); }

    ExerciseDraw& draw_;
    std::vector<Card> cards_;
};

} // namespace lastmove
