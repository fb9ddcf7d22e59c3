#pragma once

#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/statement.h"
#include "ui/model/games/steps/narrator.h"
#include "ui/model/text/errors.h"

namespace lastmove {

/// How the heaps are drawn for play.
enum class BoardKind { Spools, Chips, Logs, Pins, CounterRows };

/// Heaps that can split lie side by side, where others have a line each.
inline bool liesInLines(BoardKind kind) {
    return kind == BoardKind::Logs || kind == BoardKind::Pins || kind == BoardKind::CounterRows;
}

/// A game with its presenter: all that a pane or a command may know about it. Copies are cheap
/// enough to hand to a worker, and share the game's tables.
struct Problem {
    Game game;
    std::shared_ptr<const Words> words;
    std::shared_ptr<const steps::Narrator> narrator;
    std::function<Statement()> statement;
    std::function<Guide()> guide;
    /// The first is always "pattern".
    std::vector<charts::ChartKind> charts;
    /// What the window shows until something is typed. In its search the memo saves calls.
    Position example;
    BoardKind board = BoardKind::Chips;
    /// Empty in most games.
    std::function<steps::Aside()> aside;
    /// An own game's moves in the notation of rules. Empty for any other, or where they do not fit.
    std::u16string notation;

    QString id() const { return QString::fromStdString(game.id); }
    const charts::ChartKind* chart(const QString& kind) const;
};

using SharedProblem = std::shared_ptr<const Problem>;

/// Why a name is no game.
struct GameError : WordedError {
    using WordedError::WordedError;
};

/// Whether a name has a formula, whose game can take a million steps and 25 MB to make.
bool hasFormula(const QString& id);

/// The id of the same game on this list. It holds the list, as every table depends on that.
QString withGiven(const QString& id, const std::vector<Score>& list);
QString withoutGiven(const QString& id);
/// Empty where the id holds no list. Throws GameError.
std::optional<std::vector<Score>> givenIn(const QString& id);
/// The id without a list or the misère form: what the browser lists.
QString usualFormOf(const QString& id);

/// The id of the same game, with the last move losing or winning.
QString withMisere(const QString& id, bool misere);

} // namespace lastmove
