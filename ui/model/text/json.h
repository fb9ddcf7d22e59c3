#pragma once

#include <lastmove/position.h>

#include <QJsonArray>
#include <QJsonValue>

#include <optional>

namespace lastmove {

/// As an integer, since a double would round 18 digits.
inline QJsonValue toJson(Count value) {
    return static_cast<qint64>(value);
}

inline QJsonValue toJson(const std::optional<Count>& value) {
    return value ? toJson(*value) : QJsonValue();
}

inline QJsonArray toJson(const std::vector<Count>& values) {
    QJsonArray array;
    for (const Count value : values) {
        array << toJson(value);
    }
    return array;
}

} // namespace lastmove
