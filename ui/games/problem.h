#pragma once

#include "ui/games/chart_data.h"
#include "ui/games/narrator.h"
#include "ui/games/statement.h"

namespace lastmove {

/// How the heaps are drawn for play.
enum class BoardKind { Spools, Chips, Logs };

/// A game with its presenter: all that a pane or a command may know about it. Copies are cheap
/// enough to hand to a worker, and share the game's tables.
struct Problem {
    Game game;
    std::shared_ptr<const Words> words;
    std::shared_ptr<const Narrator> narrator;
    Statement (*statement)();
    Guide (*guide)();
    /// The first is always "pattern".
    std::vector<ChartKind> charts;
    /// What the window shows until something is typed.
    Position example;
    BoardKind board = BoardKind::Chips;

    QString id() const { return QString::fromStdString(game.id); }
    const ChartKind* chart(const QString& kind) const;
};

/// The problems, in the order of the browser.
class Catalogue {
public:
    Catalogue();

    const std::vector<Problem>& problems() const { return problems_; }
    const Problem* find(const QString& id) const;

private:
    std::vector<Problem> problems_;
};

} // namespace lastmove
