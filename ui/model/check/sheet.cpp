#include "ui/model/check/sheet.h"

#include "ui/model/check/answer_error.h"

#include <algorithm>

namespace lastmove::check {
namespace {

void shift(QList<int>& offsets, int first, int amount) {
    for (int index = first; amount != 0 && index < offsets.size(); ++index) {
        offsets[index] += amount;
    }
}

} // namespace

QString letterOfColumn(int column) {
    QString letters;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
        letters.prepend(QChar(u'A' + (rest - 1) % 26));
    }
    return letters;
}

std::optional<int> columnOfLetter(QStringView letters) {
    if (letters.isEmpty() || letters.size() > 5) {
        return std::nullopt;
    }
    int column = 0;
    for (const QChar each : letters) {
        const int letter = each.toUpper().unicode() - u'A';
        if (letter < 0 || letter >= 26) {
            return std::nullopt;
        }
        column = column * 26 + letter + 1;
    }
    return column - 1;
}

Sheet::Sheet(const QList<QStringList>& rows) {
    for (const QStringList& cells : rows) {
        startRow();
        for (const QString& cell : cells) {
            append(cell);
        }
    }
}

int Sheet::width() const {
    int widest = 0;
    for (int row = 0; row < rowCount(); ++row) {
        widest = std::max(widest, widthOf(row));
    }
    return widest;
}

QStringView Sheet::view(CellRef cell) const {
    const int index = indexOf(cell);
    if (index < 0) {
        return {};
    }
    const int start = textStartOf(index);
    return QStringView(text_).mid(start, cellEnds_[index] - start);
}

QStringList Sheet::row(int index) const {
    QStringList cells;
    for (int column = 0; column < widthOf(index); ++column) {
        cells << at({index, column});
    }
    return cells;
}

int Sheet::lineOf(int row) const {
    const auto known = static_cast<int>(lines_.size());
    if (row < known) {
        return lines_.value(row);
    }
    return lines_.value(known - 1) + row + 1 - known;
}

void Sheet::startRow(int line) {
    rowStarts_ << cellCount();
    if (line > 0) {
        lines_ << line;
    }
}

void Sheet::append(QStringView text) {
    if (cellCount() >= mostCells) {
        throw AnswerError(AnswerError::Cause::TooManyAnswers);
    }
    text_ += text;
    cellEnds_ << static_cast<int>(text_.size());
}

void Sheet::set(CellRef cell, const QString& text) {
    while (rowCount() <= cell.row) {
        startRow();
    }
    if (const int missing = cell.column + 1 - widthOf(cell.row); missing > 0) {
        const int end = startOf(cell.row + 1);
        cellEnds_.insert(end, missing, textStartOf(end));
        shift(rowStarts_, cell.row + 1, missing);
    }
    const int index = indexOf(cell);
    const qsizetype oldSize = view(cell).size();
    text_.replace(textStartOf(index), oldSize, text);
    shift(cellEnds_, index, static_cast<int>(text.size() - oldSize));
}

Sheet Sheet::head(int count) const {
    Sheet first;
    first.rowStarts_ = rowStarts_.mid(0, count);
    first.lines_ = lines_.mid(0, count);
    first.cellEnds_ = cellEnds_.mid(0, startOf(count));
    first.text_ = text_.left(textStartOf(startOf(count)));
    return first;
}

} // namespace lastmove::check
