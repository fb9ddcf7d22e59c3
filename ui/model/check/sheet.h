#pragma once

#include <QStringList>

namespace lastmove::check {

struct CellRef {
    int row = 0;
    int column = 0;

    auto operator<=>(const CellRef&) const = default;
};

/// As a spreadsheet names it: A to Z, then AA.
QString letterOfColumn(int column);
/// The reverse, in either case. Empty for any other text.
std::optional<int> columnOfLetter(QStringView letters);

/// One student's cells are cut down to one thing each. A class's stay whole, under their headings.
enum class SheetOf { Student, Class };

/// What a file held besides its cells, which the result must mention.
struct SheetOrigin {
    /// Only where it was a guess or a choice: it is not UTF-8, and has no byte order mark.
    QString encoding;
    /// Of a workbook: the sheet that was read, and all that could be.
    QString sheetName;
    QStringList sheetNames;
    QList<int> hiddenLines;

    bool operator==(const SheetOrigin&) const = default;
};

/// Rows of cells. They share one string, since there can be millions; copies are cheap.
class Sheet {
public:
    Sheet() = default;
    explicit Sheet(const QList<QStringList>& rows);

    int rowCount() const { return static_cast<int>(rowStarts_.size()); }
    int cellCount() const { return static_cast<int>(cellEnds_.size()); }
    int widthOf(int row) const { return startOf(row + 1) - startOf(row); }
    int width() const;

    /// Counts the cells in the order of reading. It is −1 outside the sheet.
    int indexOf(CellRef cell) const {
        const bool isWithin = cell.column >= 0 && cell.column < widthOf(cell.row);
        return isWithin ? startOf(cell.row) + cell.column : -1;
    }
    /// Both are empty outside the sheet.
    QStringView view(CellRef cell) const;
    QString at(CellRef cell) const { return view(cell).toString(); }
    QStringList row(int index) const;

    /// Whether the rows came from the lines of a file.
    bool hasLines() const { return !lines_.isEmpty(); }
    /// The line on which a row starts; without a file, the row's own number.
    int lineOf(int row) const;

    /// Give a line for every row, or for none.
    void startRow(int line = 0);
    /// To the last row. Throws AnswerError past the limit of cells.
    void append(QStringView text);
    /// Grows the sheet as needed.
    void set(CellRef cell, const QString& text);
    /// The first `count` rows.
    Sheet head(int count) const;

    bool operator==(const Sheet&) const = default;

    SheetOrigin origin;

private:
    int startOf(int row) const {
        if (row < 0) {
            return 0;
        }
        return row < rowCount() ? rowStarts_[row] : cellCount();
    }
    int textStartOf(int index) const { return index == 0 ? 0 : cellEnds_[index - 1]; }

    QString text_;
    QList<int> cellEnds_;
    QList<int> rowStarts_;
    QList<int> lines_;
};

} // namespace lastmove::check
