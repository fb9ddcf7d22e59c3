#pragma once

#include "ui/model/lessons/beats.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/views/proof/proof_drawing.h"
#include "ui/views/steps/step_picture.h"

class QPainter;

namespace lastmove {

struct Colours;
struct MatchStill;

/// One beat of a slide, worked out so that it can be drawn without a window.
struct Still {
    Exhibit exhibit;
    Beat beat;
    std::shared_ptr<const ProofRows> tree;
    std::shared_ptr<const MatchStill> match;
};

Still stillOf(Exhibit exhibit, const Beat& beat, const Control& control);
/// Of a game it draws the start alone.
void paintStill(QPainter& painter, const QRectF& area, const Still& still, const Colours& colours);

/// For a slide of the proof tree.
TreeDrawing treeOf(const Still& still);
/// For a slide of the explainer.
steps::ShownStep stepOf(const Exhibit& exhibit, const Beat& beat);

} // namespace lastmove
