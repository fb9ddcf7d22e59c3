#pragma once

#include "ui/scene/scene.h"

#include <QJsonObject>

namespace lastmove {

QJsonObject toJson(const Scene& scene);

/// Empty without a known game and a position within its limits. Other faults fall back to defaults.
std::optional<Scene> sceneFromJson(const QJsonObject& json, const Catalogue& catalogue);

} // namespace lastmove
