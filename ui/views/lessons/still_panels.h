// A still's picture on paper, where nothing can be scrolled and so nothing may be cropped.
#pragma once

#include "ui/kit/widgets/panel.h"
#include "ui/model/figures/diagram.h"
#include "ui/views/lessons/still.h"

#include <vector>

namespace lastmove {

/// Most stills are one panel, and a slide of text has none.
std::vector<Panel> panelsOf(const Still& still, double width);

} // namespace lastmove
