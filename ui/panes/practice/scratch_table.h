#pragma once

#include "ui/model/practice/scratch_sheet.h"

#include <QWidget>

namespace lastmove {

/// Cells for the student's own working, filled by click or key. It knows no answers.
class ScratchTable : public QWidget {
    Q_OBJECT

public:
    ScratchTable();

    void setSheet(ScratchSheet sheet);
    const ScratchSheet& sheet() const { return sheet_; }
    /// Notes on cells that the sheet lacks are kept for a later one.
    void setNotes(ScratchNotes notes);
    const ScratchNotes& notes() const { return notes_; }

    QRectF boxOf(std::size_t cell) const;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

signals:
    void edited();
    /// The student wants to get back to the question.
    void left();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int columnsAt(int width) const;
    int rowsAt(int width) const;
    /// The room for the headings of rows and columns, which only a sheet by turns has.
    QSizeF headings() const;
    std::optional<Count> noteAt(std::size_t cell) const;
    void write(std::optional<Count> value);
    void cycle(bool forwards);
    void moveBy(int cells);
    bool type(const QString& text);
    void paintCell(QPainter& painter, std::size_t cell) const;
    void paintHeadings(QPainter& painter) const;

    ScratchSheet sheet_;
    ScratchNotes notes_;
    std::size_t current_ = 0;
    /// The next digit lengthens the current cell's number.
    bool midNumber_ = false;
};

} // namespace lastmove
