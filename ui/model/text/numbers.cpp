#include "ui/model/text/numbers.h"

#include <QLocale>

namespace lastmove {

QString number(Count value) {
    const QLocale locale;
    QString digits = QString::number(value);
    // The locale says whether to group. Where, Qt 6.4 gets wrong for Spanish: it writes 1000.000.
    if (locale.toString(static_cast<qulonglong>(value)).size() > digits.size()) {
        for (qsizetype at = digits.size() - 3; at > 0; at -= 3) {
            digits.insert(at, locale.groupSeparator());
        }
    }
    return digits;
}

QString signedNumber(std::int64_t value) {
    return value < 0 ? u'−' + number(0 - static_cast<Count>(value))
                     : number(static_cast<Count>(value));
}

QString gainLabel(std::int64_t gain) {
    return gain < 0 ? signedNumber(gain) : u'+' + signedNumber(gain);
}

QString operand(std::int64_t value) {
    return value < 0 ? u'(' + signedNumber(value) + u')' : signedNumber(value);
}

QString typedList(const std::vector<std::int64_t>& items, const QString& separator) {
    return joined(items.size(), items.size(), separator,
                  [&](std::size_t index) { return QString::number(items[index]); });
}

QString typedHeaps(const std::vector<Count>& heaps) {
    return joined(heaps.size(), heaps.size(), ", ",
                  [&](std::size_t index) { return QString::number(heaps[index]); });
}

QString bracketed(const std::vector<Count>& heaps) {
    return u'[' +
           joined(heaps.size(), 10, ", ",
                  [&](std::size_t index) { return QString::number(heaps[index]); }) +
           u']';
}

QString partLabel(const std::vector<Count>& numbers) {
    return numbers.size() == 1 ? number(numbers[0]) : u'(' + typedHeaps(numbers) + u')';
}

QString raisedTen(int exponent) {
    const QString raised = QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = QStringLiteral("10");
    for (const QChar digit : QString::number(exponent)) {
        text += raised[digit.digitValue()];
    }
    return text;
}

int plural(Count value) {
    constexpr Count cycle = 1'000'000;
    return static_cast<int>(value < cycle ? value : cycle + value % cycle);
}

} // namespace lastmove
