#pragma once

#include "solvers/proof/proof_tree.h"
#include "solvers/steps/cursor.h"
#include "ui/model/games/charts/chart_range.h"

#include <QString>

#include <map>
#include <set>

namespace lastmove::charts {
struct ChartKind;
struct ChartRequest;
} // namespace lastmove::charts

namespace lastmove {

class Catalogue;
struct Problem;

enum class Opponent { Perfect, Fallible, Person };

/// A game from the scene's position.
struct PlayState {
    std::vector<Move> moves;
    /// Those on the board. The rest have been undone, or are a slide's script.
    std::size_t played = 0;
    Opponent opponent = Opponent::Perfect;
    /// Whether the computer makes the first move from the position.
    bool computerStarts = false;
    bool showValues = false;

    bool operator==(const PlayState&) const = default;
};

/// What is on screen.
struct Scene {
    QString game;
    Position position;
    /// The solver's method; empty for the fastest.
    QString method;
    QString tab = QStringLiteral("explain");
    bool hideAnswers = false;

    /// The explainer's method; empty for the first that fits.
    QString walkthrough;
    steps::Cursor cursor;

    /// The chart that fills the tab; empty for the overview.
    QString chart;
    std::map<QString, int> chartSettings;
    /// How far the charts go; empty to follow the position.
    std::optional<Count> chartReach;
    /// The charts that have been zoomed or panned.
    std::map<QString, charts::ChartRange> chartRanges;

    /// The open sections of "How to solve it".
    std::set<QString> unfolded;

    /// The page of the Check tab; empty for the first.
    QString checkPage;
    bool hintsFirst = false;

    bool askFirst = false;
    PlayState play;
    Unfolding why;
    /// The page of the Methods tab, and its listing. Each is empty for the first.
    QString methodsPage;
    QString codeMethod;
    QString codeLanguage;

    /// Besides the switch, any tab on which the student has to find the answer hides it.
    bool answersHidden() const {
        return hideAnswers || tab == u"check" || tab == u"practice" || tab == u"play" ||
               (tab == u"explain" && askFirst);
    }
    /// Sets the position, and clears what was about the last one, such as its game and its step.
    void moveTo(Position next);

    bool operator==(const Scene&) const = default;
};

charts::ChartRequest chartRequestIn(const Scene& scene, const charts::ChartKind& kind);

/// A problem at its example position.
Scene sceneOf(const Problem& problem);

/// What the first launch shows: the first problem's example, solved.
Scene firstScene(const Catalogue& catalogue);

} // namespace lastmove
