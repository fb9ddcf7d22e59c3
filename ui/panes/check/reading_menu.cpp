#include "ui/panes/check/reading_menu.h"

#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"

#include <QInputDialog>
#include <QMenu>

namespace lastmove::check {
namespace {

using Choose = std::function<void(const ReadingOptions&)>;

void askForStart(QWidget* parent, const Game& game, ReadingOptions options, const Choose& choose) {
    const QString question = Tr::tr("Which position is the first of the unnumbered answers for?");
    QString text = QString::number(options.from.value_or(game.limits.smallestHeap));
    for (QString label = question;;) {
        bool accepted = false;
        text = QInputDialog::getText(parent, Tr::tr("Read as"), Qt::convertFromPlainText(label),
                                     QLineEdit::Normal, text, &accepted);
        if (!accepted) {
            return;
        }
        try {
            options.from = readNumber(text, game.limits.smallestHeap, game.limits.largestHeap);
            choose(options);
            return;
        } catch (const InputError& error) {
            label = question + u'\n' + describe(error);
        }
    }
}

void addRowNames(QMenu& menu, const Game& game, const ReadingOptions& options,
                 const Choose& choose) {
    for (const Domain::Variable& variable : game.domain.variables) {
        const QString name = QString::fromStdString(variable.name);
        ReadingOptions toggled = options;
        toggled.rowName = options.rowName == name ? QString() : name;
        QAction* action = menu.addAction(Tr::tr("Each row is one value of %1").arg(name), &menu,
                                         [choose, toggled] { choose(toggled); });
        action->setCheckable(true);
        action->setChecked(options.rowName == name);
    }
}

} // namespace

void fillReadingMenu(QMenu& menu, const Game& game, const ReadingOptions& options,
                     const Choose& choose) {
    // Ticking a choice overrules the reading, and unticking it goes back to working it out.
    const auto add = [&]<typename Value>(const QString& text,
                                         std::optional<Value> ReadingOptions::* option,
                                         Value value) {
        ReadingOptions toggled = options;
        toggled.*option = options.*option == value ? std::nullopt : std::optional(value);
        QAction* action = menu.addAction(text, &menu, [choose, toggled] { choose(toggled); });
        action->setCheckable(true);
        action->setChecked(options.*option == value);
    };
    menu.clear();
    if (game.hasGrundyValues()) {
        add(Tr::tr("Wins and losses"), &ReadingOptions::kind, AnswerKind::Outcomes);
        add(Tr::tr("Grundy values"), &ReadingOptions::kind, AnswerKind::Grundy);
        menu.addSeparator();
    }
    add(Tr::tr("N: the next player wins"), &ReadingOptions::letters,
        ReadingOptions::Letters::NextPrevious);
    add(Tr::tr("N: no, a loss"), &ReadingOptions::letters, ReadingOptions::Letters::YesNo);
    menu.addSeparator();
    if (game.turnMatters) {
        add(Tr::tr("Rows are chips"), &ReadingOptions::rowsAreTurns, false);
        add(Tr::tr("Rows are turns"), &ReadingOptions::rowsAreTurns, true);
        add(Tr::tr("Turns count from 0"), &ReadingOptions::turnsFromZero, true);
        menu.addSeparator();
    }
    if (game.rules.width == 2) {
        addRowNames(menu, game, options, choose);
    } else if (!game.rules.scores) {
        add(Tr::tr("The first answer is for 1"), &ReadingOptions::from, Count{1});
        menu.addAction(Tr::tr("The first answer is for…"), &menu, [&menu, &game, options, choose] {
            askForStart(menu.parentWidget(), game, options, choose);
        });
    }
    menu.addSeparator();
    // The turn came with the sheet, and was no choice.
    const ReadingOptions asRead{.turn = options.turn};
    menu.addAction(Tr::tr("Forget my choices"), &menu, [choose, asRead] { choose(asRead); })
        ->setEnabled(options != asRead);
}

} // namespace lastmove::check
