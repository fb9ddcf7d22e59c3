// A step of the explainer where nothing can be scrolled: on paper, or in a file.
#pragma once

#include "solvers/steps/search_trace.h"
#include "ui/kit/widgets/panel.h"
#include "ui/views/steps/step_picture.h"

#include <vector>

namespace lastmove::steps {

/// One picture where that can show everything. Otherwise the whole table or tree in pieces, and
/// then a close view of the step. None for a question that holds its picture back.
std::vector<Panel> panelsOf(const ShownStep& shown, double width);

/// Says that a search is too long to draw call by call. Empty for a shorter one.
QString foldingOf(const SearchTrace& search);

} // namespace lastmove::steps
