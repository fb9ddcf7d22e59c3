#pragma once

#include "solvers/proof/proof_tree.h"
#include "solvers/steps/cursor.h"
#include "ui/model/games/charts/chart_range.h"
#include "ui/model/scene/pages.h"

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
struct Walkthrough;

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
    Page page = Page::Steps;
    bool hideAnswers = false;
    /// The method to explain; empty for the first that fits.
    QString method;
    steps::Cursor cursor;

    /// The chart that fills the tab; empty for the overview.
    QString chart;
    std::map<QString, int> chartSettings;
    /// How far the charts go; empty to follow the position.
    std::optional<Count> chartReach;
    /// The charts that have been zoomed or panned.
    std::map<QString, charts::ChartRange> chartRanges;

    /// Whether charts draw the laws that have been fitted to them.
    bool showFits = false;
    /// The open sections of "How to solve it".
    std::set<QString> unfolded;

    bool hintsFirst = false;

    bool askFirst = false;
    PlayState play;
    Unfolding why;
    /// The model solution on show. Each is empty for the first.
    QString codeMethod;
    QString codeLanguage;

    /// Besides the switch, any page on which the student has to find the answer hides it.
    bool answersHidden() const;
    /// Where the explainer opens: on the position itself, unless that would give its answer away.
    steps::Cursor openingCursor() const {
        return hideAnswers || askFirst ? steps::Cursor() : steps::Cursor::end();
    }
    /// Sets the position, and clears what was about the last one, such as its game and its step.
    void moveTo(Position next);

    bool operator==(const Scene&) const = default;
};

/// The method that the explainer shows. While answers are hidden it is not the game's trick, unless
/// that was asked for.
const Walkthrough& walkthroughIn(const Scene& scene, const Problem& problem);

charts::ChartRequest chartRequestIn(const Scene& scene, const charts::ChartKind& kind);

/// A problem at its example position.
Scene sceneOf(const Problem& problem);

/// What the first launch shows: the first problem's example, solved.
Scene firstScene(const Catalogue& catalogue);

} // namespace lastmove
