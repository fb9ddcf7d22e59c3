#include "ui/panes/check/sheet_advice.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/games/words.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/mark_art.h"

namespace lastmove::check {
namespace {

void showKeyToMarks(FindingsView& view) {
    const auto add = [&](CellMark mark, const QString& name, const QString& meaning) {
        view.addFinding({name, meaning}, sampleOf(mark, name));
    };
    view.addGap();
    view.addText(Tr::tr("What the marks will mean"), TextRole::Heading);
    add(CellMark::Right, Tr::tr("A right answer"), Tr::tr("It agrees with the solver."));
    add(CellMark::Slip, Tr::tr("A slip"),
        Tr::tr("The answer is wrong, and your earlier answers do not lead to it. You are told "
               "why."));
    add(CellMark::Carried, Tr::tr("An error carried forward"),
        Tr::tr("The answer is wrong, but it follows from your earlier answers. Mend the slip "
               "before it, and work on from there."));
}

} // namespace

void showHelp(FindingsView& view, bool isPlay, const Game& game) {
    if (game.rules.scores) {
        view.addText(
            Tr::tr("Type a score in each cell, such as 12 or −3, and press Enter. It is the "
                   "mover’s total less the other’s, from there on. Or paste, open or drop "
                   "your own table."));
    } else if (game.written) {
        view.addText(
            (game.hasGrundyValues()
                 ? Tr::tr("Type %1 or %2 in each cell, and the next one is ready. After a Grundy "
                          "value, press Enter. Or paste, open or drop your own table.")
                 : Tr::tr("Type %1 or %2 in each cell, and the next one is ready. Or paste, open "
                          "or drop your own table."))
                .arg(letterOf(Outcome::Win), letterOf(Outcome::Loss)));
    } else if (!isPlay) {
        view.addText(Tr::tr("Type %1, %2 or a digit in each cell, and the next one is ready. "
                            "Or paste, open or drop your own table, in any layout.")
                         .arg(letterOf(Outcome::Win), letterOf(Outcome::Loss)));
    } else if (game.domain.shape == Domain::Shape::SetsOfHeaps) {
        view.addText(Tr::tr("After each arrow, type all that is left, as in “[1, 3]”. Enter "
                            "goes on to the next move."));
    } else {
        view.addText(Tr::tr("After each arrow, type what is left, as in “5”, or the move, as "
                            "in “cut 25”. Enter goes on to the next move."));
    }
    view.addText(Tr::tr("Nothing is marked until you ask. Your work is kept as you type."),
                 TextRole::Body, Label::Ink::Muted);
    if (!isPlay) {
        showKeyToMarks(view);
    }
}

QString givenListOf(const Game& game) {
    if (!isGivenAList(game)) {
        return {};
    }
    constexpr std::size_t mostShown = 24;
    const std::vector<Score>& items = game.written->given().list.items;
    return QString("%1 = [%2]")
        .arg(QString::fromStdString(game.written->rules().list),
             joined(items.size(), mostShown, ", ",
                    [&](std::size_t index) { return typedList({items[index]}); }));
}

void offerClassPage(FindingsView& view, const std::function<void()>& open) {
    view.addText(Tr::tr("This looks like a class’s sheet."), TextRole::Heading);
    if (open) {
        view.addChoice("open-as-class", Tr::tr("Open it in “Mark a class”"), {}, open);
    } else {
        view.addText(Tr::tr("A sheet with a row for each student goes to “Mark a class”."));
    }
    view.addGap();
}

void showError(FindingsView& view, const AnswerError& error, const Sheet& sheet,
               const Words& words) {
    view.addFinding({Tr::tr("This cannot be marked yet"), describe(error, words)},
                    Label::Ink::Error);
    view.addText(joinSentences(originOf(sheet)), TextRole::Small, Label::Ink::Muted);
}

} // namespace lastmove::check
