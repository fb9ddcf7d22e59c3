#pragma once

#include <lastmove/position.h>

#include <QStringList>

#include <functional>

class QWidget;

namespace lastmove {

/// What a chart shows, for those who cannot see it or want the figures.
struct DataTable {
    QString title;
    QStringList headings;
    Count rows = 0;
    std::function<QStringList(Count row)> row;
};

void showDataTable(QWidget& parent, const DataTable& table);

/// Lets T, or the chart's context menu, call `open`.
void offerDataTable(QWidget& chart, const std::function<void()>& open);

} // namespace lastmove
