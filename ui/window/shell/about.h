#pragma once

class QWidget;

namespace lastmove {

void showAbout(QWidget& parent);

} // namespace lastmove
