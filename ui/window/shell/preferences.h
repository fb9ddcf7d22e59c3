#pragma once

#include "ui/kit/theme/theme.h"
#include "ui/model/scene/scene.h"
#include "ui/model/scene/scene_store.h"

#include <array>

class QSettings;

namespace lastmove {

class Catalogue;

inline constexpr std::array zoomLevels{85, 100, 115, 130, 150, 175, 200};

/// What comes back at the next start. docs/architecture.md describes the stored form.
struct Preferences {
    std::optional<Scene> scene;
    /// Where the other problems were left.
    std::vector<Scene> leftScenes;
    QByteArray geometry;
    /// The theme and the language follow the system while they are empty.
    std::optional<Theme> theme;
    QString language;
    int zoom = 100;
    bool showBrowser = true;
    bool animated = true;
    /// Until a lesson has been started, or the offer declined.
    bool offerLessons = true;
    /// The screen to present on; empty for the window's own.
    QString display;
    bool presentInContrast = false;
    /// The user's own games, whose ids spell out their rules.
    QStringList games;
    SceneStore::Draft draft;
    /// The paths of lesson files, the latest first.
    QStringList recentLessons;

    /// Whatever is missing or damaged keeps its default.
    static Preferences load(const QSettings& settings, const Catalogue& catalogue);
    /// Leaves alone what a newer release has written. Stored games that are not among `gamesSeen`
    /// are another window's, and stay.
    void save(QSettings& settings, const QStringList& gamesSeen = {}) const;
};

/// In the order of Theme.
QStringList themeNames();
std::optional<Theme> themeNamed(const QString& name);

} // namespace lastmove
