#include "ui/model/check/sheet_edits.h"

#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/grammar/item.h"
#include "ui/model/check/grammar/parts.h"
#include "ui/model/games/problem.h"

#include <algorithm>
#include <functional>

namespace lastmove::check {
namespace {

/// Changes many cells in one pass, where Sheet::set() would move all later text for each.
Sheet rewritten(const Sheet& sheet, const std::function<QStringView(CellRef)>& textAt) {
    Sheet copy;
    copy.origin = sheet.origin;
    for (int row = 0; row < sheet.rowCount(); ++row) {
        copy.startRow(sheet.hasLines() ? sheet.lineOf(row) : 0);
        for (int column = 0; column < sheet.widthOf(row); ++column) {
            copy.append(textAt({row, column}));
        }
    }
    return copy;
}

/// Nothing unless every cell is blank or an answer, and there are at most `most`.
std::optional<std::vector<QStringView>> answersIn(const Sheet& pasted, std::size_t most,
                                                  bool takesNumbers, const Problem& problem) {
    using Kind = reader::Item::Kind;
    if (std::cmp_greater(pasted.cellCount(), most)) {
        return std::nullopt;
    }
    const reader::Lexicon lexicon(problem);
    std::vector<QStringView> answers;
    for (int row = 0; row < pasted.rowCount(); ++row) {
        for (int column = 0; column < pasted.widthOf(row); ++column) {
            answers.push_back(pasted.view({row, column}));
            const reader::Item item = reader::classify(answers.back(), lexicon);
            const bool isNumber = problem.game.rules.scores
                                      ? reader::signedNumberIn(answers.back()).has_value()
                                      : item.isNumber();
            const bool isWanted = takesNumbers ? isNumber : item.is(Kind::Answer);
            if (!isWanted && !item.is(Kind::Blank)) {
                return std::nullopt;
            }
        }
    }
    return answers;
}

} // namespace

Sheet withTyped(Sheet sheet, CellRef cell, const QString& text, const Problem& problem) {
    bool hasRoom = true;
    for (int column = cell.column + 1; hasRoom && column < sheet.widthOf(cell.row); ++column) {
        hasRoom = sheet.view({cell.row, column}).isEmpty();
    }
    for (const QString& part : hasRoom ? cellsIn(text, problem) : QStringList(text)) {
        sheet.set({cell.row, cell.column++}, part);
    }
    return sheet;
}

Sheet withCleared(const Sheet& sheet, const QRect& block) {
    return rewritten(sheet, [&](CellRef cell) {
        return block.contains(cell.column, cell.row) ? QStringView() : sheet.view(cell);
    });
}

std::optional<Sheet> withAnswersPasted(const Sheet& sheet, std::span<const CellRef> cells,
                                       const Sheet& pasted, std::optional<AnswerKind> kind,
                                       const Problem& problem) {
    // Numbers in several rows and columns have their positions among them.
    const bool takesNumbers = (kind == AnswerKind::Grundy || problem.game.rules.scores) &&
                              (pasted.rowCount() == 1 || pasted.width() == 1);
    const auto answers = answersIn(pasted, cells.size(), takesNumbers, problem);
    if (!answers) {
        return std::nullopt;
    }
    cells = cells.first(answers->size());
    Sheet filled = rewritten(sheet, [&](CellRef cell) {
        const auto found = std::ranges::lower_bound(cells, cell);
        if (found == cells.end() || *found != cell) {
            return sheet.view(cell);
        }
        return (*answers)[static_cast<std::size_t>(found - cells.begin())];
    });
    // A row may end before the place for its answer.
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (sheet.indexOf(cells[index]) < 0) {
            filled.set(cells[index], (*answers)[index].toString());
        }
    }
    return filled;
}

} // namespace lastmove::check
