#pragma once

#include <QStyledItemDelegate>

namespace lastmove {

/// Draws a SheetModel's answers as cells like the explainer's, with their marks.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// A heading such as "turn 2 · Second" takes two lines, so that its column can be narrow.
    static QStringList linesOf(const QString& text);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& place) const override;
};

} // namespace lastmove
