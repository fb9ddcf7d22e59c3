#pragma once

#include "ui/model/lessons/lesson.h"

#include <vector>

namespace lastmove {

/// One entry in the editor's list of what a slide can show.
struct SlideKind {
    QString id;
    QString name;
    SlideView view = SlideView::Tab;
    /// Only for SlideView::Tab.
    Page page = Page::Steps;
};

/// Those that the game has. A figure's id is its own.
std::vector<SlideKind> slideKindsFor(const Problem& problem);
QString kindIdOf(const Slide& slide);
/// Its words and position stay.
void setKind(Slide& slide, const SlideKind& kind);
/// Puts the slide at that game's example. Its words stay.
void setGame(Slide& slide, const Problem& problem);

} // namespace lastmove
