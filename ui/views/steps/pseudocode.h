#pragma once

#include "ui/model/games/steps/narrator.h"

#include <optional>
#include <vector>

class QPainter;
class QRectF;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

std::optional<std::size_t> lineCarryingOut(const std::vector<CodeLine>& code,
                                           std::optional<StepKind> step);
/// The least that shows every line.
int heightOfPseudocode(const std::vector<CodeLine>& code);
/// With the current line marked. Short of room, it shows the lines round that one.
void paintPseudocode(QPainter& painter, const QRectF& area, const std::vector<CodeLine>& code,
                     std::optional<std::size_t> current, const Colours& colours);

} // namespace lastmove::steps
