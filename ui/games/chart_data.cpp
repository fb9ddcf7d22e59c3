#include "ui/games/chart_data.h"

#include "ui/games/words.h"

namespace lastmove {

QByteArray csvLine(std::initializer_list<Count> values, std::optional<Outcome> outcome) {
    QByteArrayList fields;
    for (const Count value : values) {
        fields << QByteArray::number(static_cast<qulonglong>(value));
    }
    if (outcome) {
        fields << idOf(*outcome).toLatin1();
    }
    return fields.join(',');
}

} // namespace lastmove
