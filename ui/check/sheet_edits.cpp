#include "ui/check/sheet_edits.h"

#include "ui/answers/sheet_reader.h"

namespace lastmove {

Sheet withTyped(Sheet sheet, CellRef cell, const QString& text, const Words& words) {
    const bool room = sheet.rows.value(cell.row).mid(cell.column + 1).join(QString()).isEmpty();
    for (const QString& part : room ? cellsIn(text, Vocabulary(words)) : QStringList(text)) {
        sheet.set({cell.row, cell.column++}, part);
    }
    return sheet;
}

std::optional<Sheet> withAnswersPasted(Sheet sheet, std::span<const CellRef> cells,
                                       const Sheet& pasted, std::optional<AnswerKind> kind,
                                       const Words& words) {
    const Vocabulary vocabulary(words);
    // Numbers in several rows and columns have their positions among them.
    const bool grundy =
        kind == AnswerKind::Grundy && (pasted.rows.size() == 1 || pasted.rows[0].size() == 1);
    const Item::Kind wanted = grundy ? Item::Kind::Number : Item::Kind::Answer;
    auto cell = cells.begin();
    for (const QStringList& row : pasted.rows) {
        for (const QString& text : row) {
            const Item item = vocabulary.classify(text);
            if (cell == cells.end() || !(item.is(Item::Kind::Blank) || item.is(wanted))) {
                return std::nullopt;
            }
            sheet.set(*cell++, text);
        }
    }
    return sheet;
}

} // namespace lastmove
