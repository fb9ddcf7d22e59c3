#pragma once

#include "solvers/core/game.h"
#include "ui/model/check/answer_error.h"
#include "ui/views/check/findings_view.h"

#include <functional>

namespace lastmove::check {

// What stands beside one student's sheet while it has no marks.

void showHelp(FindingsView& view, bool isPlay, const Game& game);
/// `open` is null where the sheet has no source to open again.
void offerClassPage(FindingsView& view, const std::function<void()>& open);
void showError(FindingsView& view, const AnswerError& error, const Sheet& sheet,
               const Words& words);

/// "a = [4, 7, 2]", which the answers are worked out from. Empty in a game without a list.
QString givenListOf(const Game& game);

} // namespace lastmove::check
