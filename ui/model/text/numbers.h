#pragma once

#include <lastmove/position.h>

#include <QString>
#include <QStringList>

namespace lastmove {

/// Grouped as the current language does: 100,000.
QString number(Count value);

/// With a true minus sign: −1,200.
QString signedNumber(std::int64_t value);
/// Always with its sign: +4.
QString gainLabel(std::int64_t gain);
/// signedNumber(), in brackets if it is negative, to stand after an operator.
QString operand(std::int64_t value);

/// A given list, ungrouped, so that it reads back as the same list.
QString typedList(const std::vector<std::int64_t>& items, const QString& separator = ", ");

/// Ungrouped and separated by commas, so that it reads back as the same heaps.
QString typedHeaps(const std::vector<Count>& heaps);

/// Joins item(0) … item(count − 1), leaving out the middle of a list longer than `most`.
template <typename Item>
QString joined(std::size_t count, std::size_t most, const QString& separator, Item item) {
    QStringList items;
    const std::size_t leading = count <= most ? count : most - 1;
    for (std::size_t index = 0; index < leading; ++index) {
        items << item(index);
    }
    if (leading < count) {
        items << QStringLiteral("…") << item(count - 1);
    }
    return items.join(separator);
}

/// "[2, 4, 2, 1]", shortened when long.
QString bracketed(const std::vector<Count>& heaps);

/// "(3, 5)" for a part of two numbers, and "7" for one.
QString partLabel(const std::vector<Count>& numbers);

/// "10⁵"
QString raisedTen(int exponent);

/// tr() picks a plural form from an int. This one takes the same form as `value`.
int plural(Count value);

} // namespace lastmove
