#include "ui/panes/check/role_menu.h"

#include "ui/model/check/reading_text.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/tr.h"

#include <QMenu>

namespace lastmove::check {

std::vector<CellRole> answerRolesOf(const Game& game) {
    if (game.rules.scores) {
        return {CellRole::Outcome, CellRole::Scores};
    }
    if (game.written && game.hasGrundyValues()) {
        return {CellRole::Outcome, CellRole::Losing, CellRole::Grundy};
    }
    if (game.written) {
        return {CellRole::Outcome, CellRole::Losing};
    }
    if (game.grundyOfHeap) {
        return {CellRole::Outcome, CellRole::Losing, CellRole::Grundy, CellRole::Move};
    }
    return {CellRole::Outcome, CellRole::Losing, CellRole::Move};
}

void fillRoleMenu(QMenu& menu, const Problem& problem, SheetOf whose,
                  const std::optional<ColumnRole>& now, bool wasChosen,
                  const std::function<void(std::optional<CellRole>)>& choose) {
    const auto add = [&](CellRole role) {
        QString name = nameOf(role, *problem.words).replace(u'&', "&&");
        if (whose == SheetOf::Class && holdsAnswers(role)) {
            name += u'…';
        }
        QAction* action = menu.addAction(name, &menu, [choose, role] { choose(role); });
        action->setCheckable(true);
        action->setChecked(now && now->role == role);
    };
    menu.clear();
    if (whose == SheetOf::Class) {
        add(CellRole::Name);
        add(CellRole::Id);
        add(CellRole::Email);
    } else {
        add(CellRole::Heap);
        if (problem.game.turnMatters) {
            add(CellRole::Turn);
        }
    }
    menu.addSeparator();
    for (const CellRole role : answerRolesOf(problem.game)) {
        add(role);
    }
    if (whose == SheetOf::Student && problem.game.rules.heaps) {
        add(CellRole::Left);
    }
    menu.addSeparator();
    add(CellRole::NotMarked);
    menu.addAction(Tr::tr("As read"), &menu, [choose] { choose(std::nullopt); })
        ->setEnabled(wasChosen);
}

} // namespace lastmove::check
