#include "ui/window/shell/preferences.h"

#include "ui/model/games/rules/gallery.h"
#include "ui/model/scene/scene_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryFile>

#include <algorithm>

namespace lastmove {
namespace {

constexpr int formatVersion = 1;

bool isNewer(const QSettings& settings) {
    return settings.value("version").toInt() > formatVersion;
}

// On a full disk, QSettings would replace its file by an empty one.
bool hasRoomBeside(const QString& path) {
    QDir().mkpath(QFileInfo(path).path());
    QTemporaryFile trial(path);
    const QByteArray bytes(1 << 16, ' ');
    return trial.open() && trial.write(bytes) == bytes.size() && trial.flush();
}

QJsonDocument jsonIn(const QSettings& settings, const char* key) {
    return QJsonDocument::fromJson(settings.value(key).toString().toUtf8());
}

QString textOf(const QJsonDocument& json) {
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

// Rules may hold any character, so they have a list of their own. No other id holds a semicolon.
QStringList gamesIn(const QSettings& settings) {
    QStringList ids = settings.value("games").toString().split(u';', Qt::SkipEmptyParts);
    for (const QJsonValueConstRef each : jsonIn(settings, "written_games").array()) {
        ids << each.toString();
    }
    return ids;
}

void saveGames(QSettings& settings, const QStringList& ids) {
    QStringList named;
    QJsonArray written;
    for (const QString& id : ids) {
        if (written::isWritten(id)) {
            written << id;
        } else {
            named << id;
        }
    }
    settings.setValue("games", named.join(u';'));
    settings.setValue("written_games", textOf(QJsonDocument(written)));
}

std::vector<Scene> leftScenesIn(const QSettings& settings, const Catalogue& catalogue) {
    std::vector<Scene> scenes;
    for (const QJsonValue each : jsonIn(settings, "left_scenes").array()) {
        if (std::optional<Scene> scene = sceneFromJson(each.toObject(), catalogue)) {
            scenes.push_back(std::move(*scene));
        }
    }
    return scenes;
}

} // namespace

QStringList themeNames() {
    return {"light", "dark", "contrast"};
}

std::optional<Theme> themeNamed(const QString& name) {
    const qsizetype index = themeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Theme>(index));
}

Preferences Preferences::load(const QSettings& settings, const Catalogue& catalogue) {
    if (isNewer(settings)) {
        return {};
    }

    const int zoom = settings.value("zoom").toInt();
    const QJsonDocument draft = jsonIn(settings, "rules_draft");
    return {.scene = sceneFromJson(jsonIn(settings, "scene").object(), catalogue),
            .leftScenes = leftScenesIn(settings, catalogue),
            .geometry = QByteArray::fromBase64(settings.value("geometry").toByteArray()),
            .theme = themeNamed(settings.value("theme").toString()),
            .language = settings.value("language").toString(),
            .zoom = zoom >= zoomLevels.front() && zoom <= zoomLevels.back() ? zoom : 100,
            .showBrowser = settings.value("browser", true).toBool(),
            .animated = settings.value("animate", true).toBool(),
            .offerLessons = settings.value("offer_lessons", true).toBool(),
            .display = settings.value("display").toString(),
            .presentInContrast = settings.value("present_in_contrast").toBool(),
            .games = gamesIn(settings),
            .draft = {draft["text"].toString(), draft["origin"].toString()},
            .recentLessons = jsonIn(settings, "recent_lessons").toVariant().toStringList()};
}

void Preferences::save(QSettings& settings, const QStringList& gamesSeen) const {
    settings.sync();
    if (isNewer(settings) || !hasRoomBeside(settings.fileName())) {
        return;
    }

    settings.setValue("version", formatVersion);
    if (scene) {
        settings.setValue("scene", textOf(QJsonDocument(toJson(*scene))));
    }
    QJsonArray left;
    for (const Scene& each : leftScenes) {
        left << toJson(each);
    }
    settings.setValue("left_scenes", textOf(QJsonDocument(left)));
    settings.setValue("geometry", QString::fromLatin1(geometry.toBase64()));
    settings.setValue("theme", theme ? themeNames().at(static_cast<int>(*theme)) : QString());
    settings.setValue("language", language);
    settings.setValue("zoom", zoom);
    settings.setValue("browser", showBrowser);
    settings.setValue("animate", animated);
    settings.setValue("offer_lessons", offerLessons);
    settings.setValue("display", display);
    settings.setValue("present_in_contrast", presentInContrast);
    settings.setValue("recent_lessons",
                      textOf(QJsonDocument(QJsonArray::fromStringList(recentLessons))));
    QStringList all = gamesIn(settings);
    all.removeIf([&](const QString& id) { return gamesSeen.contains(id) || games.contains(id); });
    saveGames(settings, games + all);
    if (!draft.text.isEmpty()) {
        settings.setValue("rules_draft",
                          textOf(QJsonDocument({{"text", draft.text}, {"origin", draft.origin}})));
    }
    settings.sync();
}

} // namespace lastmove
