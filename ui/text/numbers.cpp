#include "ui/text/numbers.h"

#include <QLocale>

namespace lastmove {

QString number(Count value) {
    return QLocale().toString(static_cast<qulonglong>(value));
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
