#pragma once

#include "ui/model/check/sheet_roles.h"

class QMenu;

namespace lastmove::check {

/// The kinds of answer that a class can be asked for in this game.
std::vector<CellRole> answerRolesOf(const Game& game);

/// Fills a menu with the roles that a column can be given. `choose` gets nothing for "As read".
/// In a class's sheet, a role that holds answers still needs its position.
void fillRoleMenu(QMenu& menu, const Problem& problem, SheetOf whose,
                  const std::optional<ColumnRole>& now, bool wasChosen,
                  const std::function<void(std::optional<CellRole>)>& choose);

} // namespace lastmove::check
