// The words around a slide's picture, the same on screen and on paper.

#pragma once

#include "ui/model/games/steps/quiz.h"

namespace lastmove {

struct Beat;
struct Exhibit;

/// The explainer's sentence, or its question while a step is posed; a chart's title; a frame's
/// words.
QString commentaryOn(const Exhibit& exhibit, const Beat& beat);

/// The slide's own answer, or else the reason for its verdict.
QString answerOf(const Exhibit& exhibit);

/// The question that the class votes on at a posed step.
steps::Question voteAt(const Exhibit& exhibit, steps::Cursor cursor);

} // namespace lastmove
