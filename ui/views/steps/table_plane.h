// The layout of a table whose columns and rows are the two numbers of a position.
#pragma once

#include "ui/views/steps/table_layout.h"

namespace lastmove::steps {

inline constexpr int listHeight = 26;

/// The columns or the rows that are in view, and the place of each along its axis.
struct Lines {
    std::vector<Count> numbers;
    /// In pitches. A gap takes half of one.
    std::vector<double> places;
    double length = 0;
};

/// All from `first` to `last` if there is room, and otherwise those of pickColumns().
Lines linesIn(Count first, Count last, const std::vector<Count>& wanted, double room);

/// Whether the table is that of a game that is given a list.
bool hasList(const Table& table);
/// "a[i]", or nothing without a list.
QString listTitle(const Table& table);
/// Puts in a band the item of the list that each of the layout's columns indexes.
void placeList(TableLayout& layout, const Table& table, const QRectF& band);

/// "a =" and "b = 3"
QString planeColumnTitle(const Table& table);
QString planeRowTitle(const Table& table, Count row);

Magnifier magnifierForPlane(const Table& table, const QRectF& room);
TableLayout layOutPlane(const Step& step, const Magnifier& magnifier);

/// The room in which a plane shows all its cells, at the usual size.
QSizeF sizeOfPlane(const Table& table);

} // namespace lastmove::steps
