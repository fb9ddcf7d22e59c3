#pragma once

#include "solvers/trace/cursor.h"

#include <QString>

#include <map>
#include <set>

namespace lastmove {

class Catalogue;
struct Problem;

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
    Cursor cursor;

    /// The chart that fills the tab; empty for the overview.
    QString chart;
    std::map<QString, int> chartSettings;

    /// The open sections of "How to solve it".
    std::set<QString> unfolded;

    /// The page of the Check tab; empty for the first.
    QString checkPage;
    bool hintsFirst = false;

    /// Checking one's work hides them too, whatever the switch says.
    bool answersHidden() const { return hideAnswers || tab == u"check"; }

    bool operator==(const Scene&) const = default;
};

/// A problem at its example position.
Scene sceneOf(const Problem& problem);

/// What the first launch shows: the first problem's example, solved.
Scene firstScene(const Catalogue& catalogue);

} // namespace lastmove
