// A tree across the pages of a document.
#pragma once

#include "ui/kit/widgets/panel.h"
#include "ui/views/trees/tree_layout.h"

#include <vector>

namespace lastmove {

/// The tree at a legible size. A tall one runs on through several panels, and the branches of a
/// wide one go on in numbered parts. Of a vast one, the first heading says how much is there.
std::vector<Panel> panelsOf(const TreeDrawing& tree, double width);

} // namespace lastmove
