#pragma once

class QWidget;

namespace lastmove {

struct Problem;

/// Opens the problem's aside, which it must have.
void showAside(QWidget& parent, const Problem& problem);

} // namespace lastmove
