#pragma once

class QWidget;

namespace lastmove {

class SceneStore;

/// Asks for the rules of a game, says them back in words, and opens it.
void openNewGameDialog(QWidget& parent, SceneStore& store);

} // namespace lastmove
