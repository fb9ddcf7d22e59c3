// Figures that are one row of wins and losses.

#include "ui/model/figures/figures.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <algorithm>
#include <map>

namespace lastmove::course {
namespace {

/// Positions from left to right, in an order in which they can be settled.
struct TableRow {
    SharedProblem problem;
    std::vector<Position> positions;
    QStringList labels;
    double pitch = 1;

    Outcome outcomeAt(std::size_t cell) const {
        return problem->game.solver->outcome(positions[cell], {});
    }
    QRectF boxOf(std::size_t cell) const { return unitAt(pitch * static_cast<double>(cell), 0); }

    /// The cells that the moves lead to, each with the first move that does.
    std::map<std::size_t, Move> targetsOf(std::size_t cell) const {
        const Game& game = problem->game;
        std::map<std::size_t, Move> targets;
        for (const Move& move : game.rules.moves(positions[cell], positions.size())) {
            const auto found =
                std::ranges::find(positions, searchKey(game.rules.after(positions[cell], move),
                                                       game.limits.smallestHeap));
            targets.try_emplace(static_cast<std::size_t>(found - positions.begin()), move);
        }
        return targets;
    }

    /// With the cells before `asked` filled in.
    Diagram drawn(std::size_t asked, bool isSettled) const {
        Diagram diagram{{-0.3, -0.1, boxOf(positions.size() - 1).right() + 0.6, 1.8}};
        for (std::size_t cell = 0; cell < positions.size(); ++cell) {
            const bool isKnown = cell < asked || (cell == asked && isSettled);
            const auto outcome = isKnown ? std::optional(outcomeAt(cell)) : std::nullopt;
            cell == asked ? diagram.addAskedCell(boxOf(cell), outcome)
                          : diagram.addCell(boxOf(cell), outcome);
            diagram.addLabelBelow(boxOf(cell), labels[static_cast<qsizetype>(cell)]);
        }
        return diagram;
    }

    Diagram withArrows(std::size_t asked, bool isSettled) const {
        Diagram diagram = drawn(asked, isSettled);
        diagram.bounds.setTop(-2.9);
        const Outcome outcome = outcomeAt(asked);
        for (const auto& [target, move] : targetsOf(asked)) {
            const bool decides = isSettled && outcomeAt(target) != outcome;
            diagram.arrows.push_back({boxOf(asked), boxOf(target),
                                      move.take > 0 ? moveLabel(move) : QString(),
                                      decides ? inkOf(outcomeAt(target)) : Diagram::Ink::Faint});
        }
        return diagram;
    }

    Frame frameAt(std::size_t cell, QString lead, Question question, QString conclusion) const {
        return {std::move(lead), withArrows(cell, false), std::move(question),
                withArrows(cell, true), std::move(conclusion)};
    }
};

TableRow rowOfSizes(const QString& game, Count first, Count last) {
    TableRow row{illustrated(game)};
    for (const Count size : numbersFrom(first, last)) {
        row.positions.push_back({{size}});
        row.labels << number(size);
    }
    return row;
}

} // namespace

std::vector<Frame> inductionFrames() {
    const TableRow row = rowOfSizes("squares", 0, 14);
    const QString oneIsLeft =
        Tr::tr("The cut that you did not check could be the one that reaches an L.");
    return {
        row.frameAt(
            8,
            Tr::tr("The rules themselves make 0 a loss. Suppose that every cell up to 7 is "
                   "right."),
            {Tr::tr("Which cut proves that 8 is a win?"),
             {{"1"}, {"4", Tr::tr("That leaves 4, a W: the other player would win.")}},
             {Tr::tr("The letter under an arrow’s head is about the other player.")}},
            Tr::tr("One arrow to an L is enough. Make that cut, and the other player stands on a "
                   "cell that is already known to lose.")),
        row.frameAt(10, Tr::tr("Now every cell up to 9 is right, and 10 is next."),
                    {Tr::tr("How many of its three cuts must reach a W to prove it a loss?"),
                     {{"1", oneIsLeft}, {"2", oneIsLeft}, {"3"}},
                     {Tr::tr("The player to move chooses the cut, and will take any way out.")}},
                    Tr::tr("Every arrow must reach a W. Then, whatever is cut, the other player "
                           "stands on a cell that is already known to win.")),
        row.frameAt(
            13, Tr::tr("So there are two cases: some arrow reaches an L, or every arrow a W."),
            {Tr::tr("Could a cell fit neither case?"),
             {{Tr::tr("Yes, with arrows to both"),
               Tr::tr("Then some arrow reaches an L, which is the first case. Look at 13.")},
              {Tr::tr("Yes, with no arrows"), Tr::tr("With no arrows, none fails to reach a W, so "
                                                     "that is the second case. Look at 0.")},
              {Tr::tr("No")}},
             {Tr::tr("If no arrow reaches an L, what do they all reach?")}},
            Tr::tr("Either some arrow reaches an L or none does. So exactly one case fits, and "
                   "the cell is settled.")),
        row.frameAt(
            14, Tr::tr("Each step relied on the cells at the arrows’ heads being right already."),
            {Tr::tr("Why are they always ready?"),
             {{Tr::tr("The cuts are squares"),
               Tr::tr("The same table would work for cuts of 1, 2 or 3.")},
              {Tr::tr("Every cut shortens the spool")},
              {Tr::tr("The pattern repeats"), Tr::tr("It does not: it breaks at 25.")}},
             {Tr::tr("Which way do the arrows point?")}},
            Tr::tr("Every arrow points left. So 0 settles 1, those two settle 2, and so on to any "
                   "length. This is a proof by induction."))};
}

std::vector<Frame> logsTableFrames() {
    TableRow row{illustrated("logs"), {{{1}}, {{2}}, {{3}}, {{2, 2}}, {{4}}, {{2, 3}}, {{5}}}};
    row.pitch = 1.6;
    for (const Position& position : row.positions) {
        row.labels << bracketed(position.heaps);
    }
    std::vector<Frame> frames;
    for (std::size_t cell = 1; cell < row.positions.size(); ++cell) {
        QStringList targets;
        for (const auto& [target, move] : row.targetsOf(cell)) {
            targets << row.labels[static_cast<qsizetype>(target)];
        }
        const QString name = bracketed(row.positions[cell].heaps);
        const Outcome outcome = row.outcomeAt(cell);
        const QString reason =
            (outcome == Outcome::Win
                 ? Tr::tr("From %1 a chop leaves %2, which is a loss for the other player.")
                       .arg(name, targets.front())
                 : Tr::tr("From %1 every chop leaves a win for the other player: %2.")
                       .arg(name, targets.join(", ")));
        frames.push_back(row.frameAt(
            cell,
            Tr::tr("A piece of length 1 cannot be chopped, so we leave it out: chopping 3 into 1 + "
                   "2 leaves [2]. With only such pieces, the player to move has lost (L)."),
            {Tr::tr("Is %1 a win or a loss for the player about to move?").arg(name),
             winOrLoss(outcome, reason),
             {Tr::tr("If some arrow reaches an L, the cell is a W. If they all reach a W, it is an "
                     "L.")}},
            reason));
    }
    return frames;
}

std::vector<Frame> divisorFrames() {
    const TableRow row = rowOfSizes("divisor", 1, 12);
    const Diagram table = row.drawn(row.positions.size(), true);
    return {{Tr::tr("From the rules, the table fills itself. Here it is for 1 to 12."),
             table,
             {Tr::tr("Is 1,001 a win or a loss for the player about to move?"),
              winOrLoss(row.problem->game.solver->outcome({{1'001}}, {}),
                        Tr::tr("Look at 1, 3, 5 and 7. What kind of number does a move from an "
                               "odd number leave?")),
              {Tr::tr("Every divisor of an odd number is odd.")}},
             table,
             Tr::tr("Odd numbers lose. An odd number has only odd divisors, so every move leaves "
                    "an even one. From an even number, subtract 1 and hand an odd one back.")}};
}

std::vector<Frame> fibonacciFrames() {
    constexpr Count nextLoss = 21;
    const auto startsUpTo = [](Count last) {
        TableRow row = rowOfSizes("fibonacci", 2, last);
        for (Position& start : row.positions) {
            start.heaps.push_back(start.heaps.front() - 1);
        }
        return row.drawn(row.positions.size(), true);
    };
    return {{Tr::tr("A game of n counters starts at the position (n, n − 1). Here are those "
                    "starts, for n from 2 to 14."),
             startsUpTo(14),
             {.prompt = Tr::tr("Which is the next n that loses?"),
              .hints = {Tr::tr("Add two losses that follow each other.")},
              .number = nextLoss,
              .faultOf =
                  [](Score) {
                      return Tr::tr("The losses so far are 2, 3, 5, 8 and 13. How does each come "
                                    "from the two before it?");
                  }},
             startsUpTo(nextLoss),
             Tr::tr("The losses are the Fibonacci numbers: 2, 3, 5, 8, 13, 21, … Your table "
                    "suggests it, and Whinihan proved it in 1963.")}};
}

} // namespace lastmove::course
