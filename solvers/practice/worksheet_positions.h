#pragma once

#include "solvers/practice/decks.h"
#include "solvers/practice/worksheet_draft.h"

#include <tuple>

namespace lastmove {

/// Deals a worksheet's questions on one position: who wins, and by which move.
class PositionDealer {
public:
    /// It asks about lone heaps up to `largest`, and about larger ones before it would repeat.
    PositionDealer(ExerciseDraw& draw, Count largest);

    Deck positions() const;
    bool hasWinningMoves() const;
    // Both add as many as fit, up to `count`.
    void addWhoWins(Count count, WorksheetDraft& draft, const EarlierVersions& earlier);
    void addWinningMoves(Count count, WorksheetDraft& draft, const EarlierVersions& earlier);

private:
    /// In the order in which they are drawn on.
    enum class Stock { Usual, Larger, Sums };

    struct Card {
        Position position;
        Position plain;
        Stock stock = Stock::Usual;
        bool wins = false;
        /// It wins, and some move from it does not.
        bool hasChoice = false;
        /// What its winning moves leave, in their plain form.
        std::vector<Position> targets;
    };

    struct Choice {
        const Card* card = nullptr;
        /// Its repeats, its stock, whether a target is printed, and its uses. Less is better.
        std::tuple<Count, Count, bool, Count> rank;

        Count repeats() const { return std::get<0>(rank); }
    };

    void stock(const PositionDecks& decks, Stock stock);
    Choice choose(ExerciseKind kind, bool wins, bool wantsSum, const WorksheetDraft& draft,
                  const EarlierVersions& earlier) const;
    Count lossesWanted(Count count, const WorksheetDraft& draft);
    bool closesWithSum(Count index, Count count) const;

    ExerciseDraw& draw_;
    std::vector<Card> cards_;
};

} // namespace lastmove
