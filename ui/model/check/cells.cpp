#include "ui/model/check/cells.h"

#include "ui/model/check/grammar/pieces.h"

#include <map>

namespace lastmove::check::reader {

Cells::Cells(const Sheet& source, Lexicon words, Control job)
    : sheet(source),
      lexicon(std::move(words)),
      control(std::move(job)),
      items_{Item{}, Item{Item::Kind::Position}} {
    constexpr qsizetype mostRemembered = 1'000;
    std::map<Item, int> indexes{{items_[0], 0}, {items_[1], 1}};
    // Most cells repeat a few words, or a few shapes around a number.
    QHash<QStringView, int> ofText;
    QHash<QString, int> ofShape;
    const auto indexOf = [&](QStringView text) {
        if (isPlainNumber(text)) {
            return 1;
        }
        if (const auto found = ofText.constFind(text); found != ofText.cend()) {
            return *found;
        }
        const QString shape = shapeOf(text);
        if (const auto found = ofShape.constFind(shape); found != ofShape.cend()) {
            return *found;
        }
        const Item item = classify(text, lexicon);
        const auto [place, isNew] = indexes.try_emplace(item, static_cast<int>(items_.size()));
        if (isNew) {
            items_.push_back(item);
        }
        if (shape.isEmpty() && ofText.size() < mostRemembered) {
            ofText.insert(text, place->second);
        } else if (!shape.isEmpty() && ofShape.size() < mostRemembered) {
            ofShape.insert(shape, place->second);
        }
        return place->second;
    };
    itemOfCell_.reserve(static_cast<std::size_t>(sheet.cellCount()));
    for (CellRef cell; cell.row < sheet.rowCount(); ++cell.row) {
        control.throwIfStopped();
        for (cell.column = 0; cell.column < sheet.widthOf(cell.row); ++cell.column) {
            itemOfCell_.push_back(indexOf(sheet.view(cell)));
        }
    }
}

bool Cells::areAlike(int row, int other) const {
    const int width = sheet.widthOf(row);
    if (width == 0 || width != sheet.widthOf(other)) {
        return false;
    }
    const auto first = itemOfCell_.begin() + sheet.indexOf({row, 0});
    return std::equal(first, first + width, itemOfCell_.begin() + sheet.indexOf({other, 0}),
                      [&](int a, int b) {
                          return items_[static_cast<std::size_t>(a)].kind ==
                                 items_[static_cast<std::size_t>(b)].kind;
                      });
}

std::vector<CellRef> Cells::filledIn(int row) const {
    std::vector<CellRef> filled;
    filled.reserve(static_cast<std::size_t>(sheet.widthOf(row)));
    for (CellRef cell{row, 0}; cell.column < sheet.widthOf(row); ++cell.column) {
        if (!at(cell).is(Item::Kind::Blank)) {
            filled.push_back(cell);
        }
    }
    return filled;
}

CellRef Cells::firstIn(int row) const {
    CellRef cell{row, 0};
    while (cell.column < sheet.widthOf(row) && sheet.view(cell).isEmpty()) {
        ++cell.column;
    }
    return cell;
}

int Cells::count(int row, Item::Kind kind) const {
    int found = 0;
    for (CellRef cell{row, 0}; cell.column < sheet.widthOf(row); ++cell.column) {
        found += at(cell).is(kind) ? 1 : 0;
    }
    return found;
}

QString Cells::textOf(int row) const {
    constexpr int mostCellsJoined = 1'000;
    QStringList texts;
    for (int column = 0; column < std::min(sheet.widthOf(row), mostCellsJoined); ++column) {
        texts << sheet.at({row, column});
    }
    texts.removeAll(QString());
    return texts.join("  ");
}

} // namespace lastmove::check::reader
