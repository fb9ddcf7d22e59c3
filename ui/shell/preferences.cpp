#include "ui/shell/preferences.h"

#include "ui/scene/scene_json.h"

#include <QJsonDocument>
#include <QSettings>

#include <algorithm>

namespace lastmove {
namespace {

constexpr int formatVersion = 1;

bool isNewer(const QSettings& settings) {
    return settings.value("version").toInt() > formatVersion;
}

} // namespace

std::optional<Theme> themeNamed(const QString& name) {
    if (name != "light" && name != "dark") {
        return std::nullopt;
    }
    return name == "dark" ? Theme::Dark : Theme::Light;
}

Preferences Preferences::load(const QSettings& settings, const Catalogue& catalogue) {
    if (isNewer(settings)) {
        return {};
    }
    const QByteArray scene = settings.value("scene").toString().toUtf8();
    const int zoom = settings.value("zoom").toInt();
    return {.scene = sceneFromJson(QJsonDocument::fromJson(scene).object(), catalogue),
            .geometry = QByteArray::fromBase64(settings.value("geometry").toByteArray()),
            .theme = themeNamed(settings.value("theme").toString()),
            .language = settings.value("language").toString(),
            .zoom = zoom >= zoomLevels.front() && zoom <= zoomLevels.back() ? zoom : 100,
            .showBrowser = settings.value("browser", true).toBool()};
}

void Preferences::save(QSettings& settings) const {
    if (isNewer(settings)) {
        return;
    }
    const QString themeName = theme == Theme::Dark ? "dark" : "light";
    settings.setValue("version", formatVersion);
    if (scene) {
        settings.setValue(
            "scene",
            QString::fromUtf8(QJsonDocument(toJson(*scene)).toJson(QJsonDocument::Compact)));
    }
    settings.setValue("geometry", QString::fromLatin1(geometry.toBase64()));
    settings.setValue("theme", theme ? themeName : QString());
    settings.setValue("language", language);
    settings.setValue("zoom", zoom);
    settings.setValue("browser", showBrowser);
    settings.sync();
}

} // namespace lastmove
