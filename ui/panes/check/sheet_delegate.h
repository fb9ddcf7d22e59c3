#pragma once

#include "ui/model/check/sheet.h"

#include <QStyledItemDelegate>

namespace lastmove::check {

/// Draws a SheetModel's cells, tinted by their roles, with their marks.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// A heading such as "turn 2 · Second" takes two lines, so that its column can be narrow.
    static QStringList linesOf(const QString& text);
    /// Whether a row is one long text, which runs across the sheet.
    static bool isTitle(const Sheet& sheet, int row);

    void setEditorData(QWidget* editor, const QModelIndex& place) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& place) const override;
    /// How many times its usual size to draw the type.
    void setGrowth(double growth) { growth_ = growth; }

private:
    double growth_ = 1;
};

} // namespace lastmove::check
