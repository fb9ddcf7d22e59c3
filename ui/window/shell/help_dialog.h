#pragma once

class QWidget;

namespace lastmove {

/// The guide, the keys and the glossary. None needs a network.
void showHelp(QWidget& parent);

} // namespace lastmove
