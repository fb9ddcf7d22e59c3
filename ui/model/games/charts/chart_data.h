#pragma once

#include "solvers/core/arithmetic.h"
#include "solvers/core/control.h"
#include "ui/model/games/charts/chart_range.h"

#include <QStringList>

#include <optional>
#include <span>

namespace lastmove::charts {

struct Axis {
    enum class Scale { Linear, Log };

    /// On maps and bars an axis counts cells from 0 to `last`; `label` says what they stand for.
    double first = 0;
    double last = 1;
    Scale scale = Scale::Linear;
    /// Empty for the plain number.
    std::function<QString(Count tick)> label;
    /// Whether to label every cell where there is room.
    bool labelEach = false;
    /// The place of cell 0 in a longer run, so that ticks stay with their cells as a map pans.
    Count origin = 0;
    /// Whether its labels say what they count, as in “b = 3”, so that it needs no title.
    bool namesItself = false;
};

struct Mark {
    double x = 0;
    double y = 0;
    /// Colours the mark; empty for neither colour.
    std::optional<Outcome> outcome;
    /// Where a bar starts, and the exact figure written above it.
    double base = 0;
    Count amount = 0;
    /// Which of several lines it is on.
    std::size_t series = 0;
    /// On a map, a cell that play cannot reach is left blank.
    bool isBlank = false;
};

/// What pointing at a mark tells, and where a click on it goes.
struct Probe {
    QString text;
    std::optional<Position> position;
};

struct ChartText {
    /// States what the chart shows to be true, and so may spoil it.
    QString finding;
    QString detail;
    /// These two stand in while answers are hidden.
    QString title;
    QString plainDetail;
    QString xTitle;
    QString yTitle;
};

/// A name for a run of a map's columns, or for a stretch of the x axis under dots.
struct Span {
    Count first = 0;
    Count last = 0;
    QString label;
};

/// A dashed line over the marks, named in a key.
struct Curve {
    std::function<double(double x)> at;
    std::function<QString()> name;
};

/// Rare losses, as the indexes of their marks plus `offset`.
struct LossIndexes {
    std::span<const std::uint32_t> losses;
    Count offset = 0;
};

struct ChartData;

/// How a chart zooms and pans. All of `whole` is solved, so `at` is quick enough for every frame.
struct ChartZoom {
    ChartRange whole;
    ChartRange shown;
    Count narrowest = 1;
    std::function<ChartData(ChartRange)> at;
};

/// A chart as data. Marks are computed on demand and words at the time of showing, so the same
/// value serves a billion cells, a worker thread and a change of language.
struct ChartData {
    enum class Shape { Map, Line, Lines, Bars, Dots };

    Shape shape = Shape::Line;
    Axis x;
    Axis y;
    /// A map's marks run row by row, and several lines one after another; otherwise x rises.
    Count size = 0;
    std::function<Mark(Count index)> mark;
    std::function<Probe(Count index)> probe;
    std::function<ChartText()> text;
    QByteArray csvHeader;
    std::function<QByteArray(Count index)> csvRow;
    /// The mark of the position on screen.
    std::optional<Count> current;
    std::vector<Span> spans;
    /// Whether a map gives up some of its room to keep its cells about square.
    bool keepsShape = false;
    /// What a map's cell shows where that is not the letter of its outcome.
    std::function<QString(Count index)> cellText;
    /// The cells of a map that the current one can move to.
    std::vector<Count> movesTo;
    /// A rule to draw over a map: what it says of each cell, if anything.
    std::vector<std::optional<Outcome>> guessed;
    /// In a game with a score, what that rule should say of a draw.
    std::optional<Outcome> drawCountsAs;
    /// Maps with few losses list them, so that drawing need not ask every cell.
    std::optional<LossIndexes> rareLosses;
    /// How many marks, at the end of a map, are still being solved.
    Count unsolved = 0;
    /// For any other shape: the place on the x axis past which nothing is solved yet.
    std::optional<double> solvedTo;
    /// For millions of dots at whole heights: adds one to counts[y] for each from `first` to
    /// below `end`.
    std::function<void(Count first, Count end, std::span<Count> counts)> tally;
    /// A line that counts: it never falls, and holds its height until the next mark.
    bool steps = false;
    std::vector<Curve> curves;
    std::optional<ChartZoom> zoom;
    std::function<QString(std::size_t series)> seriesName;
    /// Where the chart has chosen its own setting, what that is.
    std::optional<int> setting;

    Count columns() const { return static_cast<Count>(x.last) + 1; }
    Count rows() const { return static_cast<Count>(y.last) + 1; }
};

struct ChartRequest {
    /// The window draws around this position, unless `to` fixes the range.
    Position position;
    std::optional<Count> to;
    int setting = 0;
    bool hideAnswers = false;
    bool withFits = true;
    /// How far the user has chosen to explore, and the part of that to show.
    std::optional<Count> reach;
    std::optional<ChartRange> range;
    /// Draw only what is solved already, without waiting for the rest.
    bool soFar = false;

    bool operator==(const ChartRequest&) const = default;
};

/// The one number that a chart lets people adjust.
struct ChartSetting {
    QString (*label)();
    int least = 0;
    int most = 0;
    /// 0 leaves the choice to the chart.
    int usual = 0;
    /// Whether it only zooms, and so gives way to a fixed range.
    bool setsRange = false;
};

struct ChartKind {
    QString id;
    QString (*name)();
    Count largest = 0;
    std::function<ChartData(const ChartRequest&, const Control&)> build;
    std::optional<ChartSetting> setting;
    /// Whether it wants the pane's whole width.
    bool wide = false;
    /// Such a chart belongs on the Cost page, and does not follow the position.
    bool aboutMethods = false;
    /// It may take long, so the overview leaves it out.
    bool onRequest = false;
    /// Whether it heeds a request's `reach` and `soFar`.
    bool explores = false;
    /// It shows the game's trick whatever its title, so “Hide answers” leaves it out.
    bool isTrick = false;
    /// It waits behind “More”.
    bool isAdvanced = false;
    /// Whether it heeds a request's `withFits`.
    bool hasFits = false;
};

/// The heap to point out in a chart of single heaps.
std::optional<Count> currentHeap(const ChartRequest& request);

/// The chart of `shown`, which can zoom to any other part of `whole`.
ChartData zoomable(ChartRange whole, ChartRange shown, Count narrowest,
                   const std::function<ChartData(ChartRange)>& draw);

/// Untranslated, as CSV always is.
QByteArray csvLine(std::initializer_list<Count> values, std::optional<Outcome> outcome = {});

} // namespace lastmove::charts
