#pragma once

#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/statement.h"
#include "ui/model/games/steps/narrator.h"

#include <map>
#include <mutex>

namespace lastmove {

/// How the heaps are drawn for play.
enum class BoardKind { Spools, Chips, Logs };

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
    /// What the window shows until something is typed.
    Position example;
    BoardKind board = BoardKind::Chips;

    QString id() const { return QString::fromStdString(game.id); }
    const charts::ChartKind* chart(const QString& kind) const;
};

/// Why a name is no game, in words.
struct GameError : std::exception {
    explicit GameError(QString text) : message(std::move(text)) {}

    QString message;
};

/// The three problems, and any game that a name spells out, such as "misere:subtract:1,3,4".
/// Problems stay at the same address for as long as the catalogue lasts.
class Catalogue {
public:
    Catalogue();

    /// The three, in the order of the browser.
    const std::vector<Problem>& problems() const { return problems_; }
    /// Null for a name that is no game.
    const Problem* find(const QString& id) const;
    /// Throws GameError.
    const Problem& named(const QString& id) const;

private:
    std::vector<Problem> problems_;
    mutable std::mutex making_;
    mutable std::map<QString, Problem> made_;
    /// By each name that was asked for, which need not be spelled as the id is.
    mutable std::map<QString, const Problem*> asked_;
};

/// Whether a name has a formula, whose game can take a million steps and 25 MB to make.
bool hasFormula(const QString& id);

/// The id of the same game, with the last move losing or winning.
QString withMisere(const QString& id, bool misere);

} // namespace lastmove
