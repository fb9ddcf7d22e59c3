#pragma once

#include "solvers/core/control.h"
#include "ui/model/scene/scene.h"

#include <QJsonObject>

namespace lastmove {

class Catalogue;

QJsonObject toJson(const Scene& scene);

/// Moves count up to the first illegal one. Empty without a known game and a position within its
/// limits. Other faults fall back to defaults.
std::optional<Scene> sceneFromJson(const QJsonObject& json, const Catalogue& catalogue,
                                   const Control& control = {});

} // namespace lastmove
