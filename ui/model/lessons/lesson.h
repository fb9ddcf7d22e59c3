#pragma once

#include "ui/model/scene/scene.h"

namespace lastmove {

struct Problem;

/// What a slide shows of its scene.
enum class SlideView { Tab, Verdict, Binary, Text, Figure, Title };

/// How far one press takes the explainer. Vote poses each cell before it fills it.
enum class StepSize { Step, Cell, Vote, Whole };

struct Slide {
    static constexpr qsizetype longestTitle = 100;
    static constexpr qsizetype longestCaption = 800;

    // The caption stands above the picture, and the answer joins it at the slide's last press.
    QString title;
    QString caption;
    QString answer;
    /// Its cursor is where the explainer starts, and its unplayed moves are the script.
    Scene scene;
    SlideView view = SlideView::Tab;
    StepSize stepSize = StepSize::Cell;
    /// How many cells to fill, or levels to unfold. 0 for all.
    Count range = 0;
    /// The id of a proof in pictures, for SlideView::Figure.
    QString figure;
    /// Whether the caption and the answer are Markdown. Otherwise they are shown as they are.
    bool isMarkdown = false;
    /// Whether the class votes on who wins, where it can.
    bool asksWinner = true;
    // For the explainer.
    bool showsRecurrence = false;
    bool showsPseudocode = false;

    bool operator==(const Slide&) const = default;
};

struct Lesson {
    static constexpr std::size_t mostSlides = 200;

    QString title;
    std::vector<Slide> slides;

    bool operator==(const Lesson&) const = default;
};

bool showsPage(const Slide& slide, Page page);
/// Whether the slide opens on a position whose winner it has yet to show.
bool canAskWinner(const Slide& slide);
/// What a slide with no title is headed by: its game, and its position or chart.
QString automaticTitleOf(const Slide& slide, const Problem& problem);
/// Before its picture is changed. Released lessons hold that title as text, which would go stale.
void forgetAutomaticTitle(Slide& slide, const Problem& problem);
/// Whether a slide can show the page as it is.
bool canBeASlide(Page page);
/// A slide of what is on screen. A game that has been played becomes its script.
Slide slideOf(const Scene& scene);
/// A lesson of that one slide, for presenting what is on screen.
Lesson lessonOf(const Scene& scene, const Problem& problem);

} // namespace lastmove
