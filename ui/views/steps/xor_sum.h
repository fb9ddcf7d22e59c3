#pragma once

#include "solvers/steps/table.h"

#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// Numbers written in binary, one under another, and their XOR below.
struct XorSum {
    struct Row {
        QString name;
        /// Empty while its digits are held back.
        std::optional<Count> value;
    };

    /// The change to one row that makes the XOR 0.
    struct Change {
        std::size_t row = 0;
        /// The highest power of two in the XOR.
        Count column = 0;
        Row after;
    };

    std::vector<Row> rows;
    /// Empty while it is being asked for.
    std::optional<Count> total;
    int digits = 2;
    std::optional<std::size_t> current;
    std::optional<Change> change;
};

/// "g(5) = 4"
QString valueName(Count heap, Count value);
/// For a step in the running XOR of a table of Grundy values.
XorSum xorSumOf(const Step& step);
/// As large as fits. With a change, the sum after it stands to the right.
void paintXorSum(QPainter& painter, const QRectF& area, const XorSum& sum, const Colours& colours);

} // namespace lastmove::steps
