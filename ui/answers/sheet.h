#pragma once

#include <QStringList>

namespace lastmove {

struct CellRef {
    qsizetype row = 0;
    qsizetype column = 0;

    auto operator<=>(const CellRef&) const = default;
};

/// A student's answers as they were laid out, with one number, word or remark to a cell.
struct Sheet {
    QList<QStringList> rows;
    /// For a file: the line on which each row starts.
    QList<qsizetype> lines;

    qsizetype lineOf(qsizetype row) const {
        return row < lines.size() ? lines[row]
                                  : lines.value(lines.size() - 1) + row + 1 - lines.size();
    }

    QString at(CellRef cell) const {
        return cell.row >= 0 && cell.row < rows.size() ? rows[cell.row].value(cell.column)
                                                       : QString();
    }

    void set(CellRef cell, const QString& text) {
        rows.resize(std::max(rows.size(), cell.row + 1));
        QStringList& row = rows[cell.row];
        row.resize(std::max(row.size(), cell.column + 1));
        row[cell.column] = text;
    }
};

} // namespace lastmove
