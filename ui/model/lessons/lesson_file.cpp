#include "ui/model/lessons/lesson_file.h"

#include "ui/model/figures/figure.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/scene/scene_json.h"
#include "ui/model/text/files.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/json.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

#include <QFileInfo>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>
#include <QSet>

#include <algorithm>
#include <array>

namespace lastmove {
namespace {

constexpr int formatVersion = 3;
constexpr const char* formatName = "lastmove-lesson";
constexpr qint64 largestMiB = 4;
constexpr qsizetype mostFormulaGames = 12;

QStringList viewIds() {
    return {"tab", "verdict", "binary", "text", "figure", "title"};
}

QStringList stepSizeIds() {
    return {"step", "cell", "vote", "whole"};
}

QString tooLarge() {
    return Tr::tr("A lesson may be up to %1 MiB, and this one is larger.").arg(largestMiB);
}

// A handout holds all of a lesson's games, so a few kilobytes could otherwise ask for gigabytes.
std::optional<QString> tooManyFormulas(const QSet<QString>& games) {
    if (std::ranges::count_if(games, hasFormula) <= mostFormulaGames) {
        return std::nullopt;
    }
    return Tr::tr("A lesson may have up to %1 different games with a formula.")
        .arg(mostFormulaGames);
}

QString textOf(const QJsonObject& json, const QString& key, qsizetype longest) {
    const QJsonValue value = json[key];
    if (!(value.isString() || value.isUndefined()) || value.toString().size() > longest) {
        throw LessonError(
            Tr::tr("“%1” must be text of up to %2 characters.").arg(key).arg(longest));
    }
    return value.toString();
}

template <typename Choice>
Choice choiceOf(const QJsonObject& json, const QString& key, const QStringList& ids, Choice usual) {
    const qsizetype index = ids.indexOf(json[key].toString());
    if (index < 0 && json.contains(key)) {
        throw LessonError(Tr::tr("“%1” must be one of: %2.").arg(key, ids.join(", ")));
    }
    return index < 0 ? usual : static_cast<Choice>(index);
}

bool switchOf(const QJsonObject& json, const QString& key, bool usual) {
    if (json.contains(key) && !json[key].isBool()) {
        throw LessonError(Tr::tr("“%1” must be true or false.").arg(key));
    }
    return json[key].toBool(usual);
}

/// The switches that version 3 added. Each is written only where it is not as usual.
constexpr auto slideSwitches =
    std::to_array<std::pair<const char*, bool Slide::*>>({{"markdown", &Slide::isMarkdown},
                                                          {"asks_winner", &Slide::asksWinner},
                                                          {"recurrence", &Slide::showsRecurrence},
                                                          {"pseudocode", &Slide::showsPseudocode}});

/// The oldest that can hold the slide, so that earlier releases open what they can.
int versionFor(const Slide& slide) {
    constexpr qsizetype longestAtFirst = 500;
    const bool switched = std::ranges::any_of(slideSwitches, [&](const auto& each) {
        return slide.*each.second != Slide().*each.second;
    });
    if (switched || slide.view == SlideView::Title || showsPage(slide, Page::Listings) ||
        std::max(slide.caption.size(), slide.answer.size()) > longestAtFirst) {
        return 3;
    }
    return slide.view == SlideView::Figure ? 2 : 1;
}

Scene checkedScene(const QJsonObject& json, const Catalogue& catalogue, const Control& control) {
    try {
        catalogue.named(json["game"].toString(), control);
    } catch (const GameError& error) {
        throw LessonError(error.message());
    }
    const std::optional<Scene> scene = sceneFromJson(json, catalogue, control);
    if (!scene) {
        throw LessonError(Tr::tr("Its position is missing, or outside the game’s limits."));
    }
    if (std::ssize(scene->play.moves) != json["play"]["moves"].toArray().size()) {
        throw LessonError(
            Tr::tr("Move %1 of its game is not legal.").arg(scene->play.moves.size() + 1));
    }
    return *scene;
}

Slide slideFrom(const QJsonObject& json, qint64 version, const Catalogue& catalogue,
                const Control& control) {
    const qint64 range = json.contains("range") ? json["range"].toInteger(-1) : 0;
    if (range < 0) {
        throw LessonError(Tr::tr("“range” must be a whole number."));
    }
    Slide slide{textOf(json, "title", Slide::longestTitle),
                textOf(json, "caption", Slide::longestCaption),
                textOf(json, "answer", Slide::longestCaption),
                checkedScene(json["scene"].toObject(), catalogue, control),
                choiceOf(json, "view", viewIds(), SlideView::Tab),
                choiceOf(json, "step_size", stepSizeIds(), StepSize::Cell),
                static_cast<Count>(range)};
    if (version >= 3) {
        for (const auto& [key, member] : slideSwitches) {
            slide.*member = switchOf(json, key, slide.*member);
        }
    }
    if (slide.view == SlideView::Figure) {
        slide.figure = json["figure"].toString();
        if (!course::figureIds().contains(slide.figure)) {
            throw LessonError(
                Tr::tr("“%1” must be one of: %2.").arg("figure", course::figureIds().join(", ")));
        }
    }
    return slide;
}

QJsonObject parsed(const QByteArray& bytes) {
    QByteArray text;
    try {
        text = decodeText(bytes).toUtf8();
    } catch (const InputError&) {
        throw LessonError(Tr::tr("This is not a Last Move lesson."));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull() && text.trimmed().startsWith('{')) {
        throw LessonError(Tr::tr("The lesson is damaged at line %1: %2.")
                              .arg(text.left(error.offset).count('\n') + 1)
                              .arg(error.errorString()));
    }
    if (document["format"] != formatName) {
        throw LessonError(Tr::tr("This is not a Last Move lesson."));
    }
    return document.object();
}

} // namespace

QJsonObject toJson(const Lesson& lesson) {
    QJsonArray slides;
    int version = 1;
    for (const Slide& slide : lesson.slides) {
        QJsonObject json{{"title", slide.title},
                         {"caption", slide.caption},
                         {"answer", slide.answer},
                         {"scene", toJson(slide.scene)},
                         {"view", viewIds().at(static_cast<int>(slide.view))},
                         {"step_size", stepSizeIds().at(static_cast<int>(slide.stepSize))},
                         {"range", toJson(slide.range)}};
        if (slide.view == SlideView::Figure) {
            json["figure"] = slide.figure;
        }
        for (const auto& [key, member] : slideSwitches) {
            if (slide.*member != Slide().*member) {
                json[key] = slide.*member;
            }
        }
        version = std::max(version, versionFor(slide));
        slides << json;
    }
    return {
        {"format", formatName}, {"version", version}, {"title", lesson.title}, {"slides", slides}};
}

QByteArray lessonToJson(const Lesson& lesson) {
    return QJsonDocument(toJson(lesson)).toJson();
}

bool isNewerLesson(const QJsonObject& json) {
    return json["version"].toInteger() > formatVersion;
}

Lesson lessonIn(const QJsonObject& json, const Catalogue& catalogue, const Control& control) {
    const qint64 version = json["version"].toInteger();
    const QJsonArray slides = json["slides"].toArray();
    if (version < 1 || !json["slides"].isArray()) {
        throw LessonError(
            Tr::tr("The lesson is damaged: it needs a “version” and a list of “slides”."));
    }
    if (std::cmp_greater(slides.size(), Lesson::mostSlides)) {
        throw LessonError(Tr::tr("A lesson may have up to %1 slides.").arg(Lesson::mostSlides));
    }
    Lesson lesson{textOf(json, "title", Slide::longestTitle)};
    for (const QJsonValueConstRef slide : slides) {
        try {
            lesson.slides.push_back(slideFrom(slide.toObject(), version, catalogue, control));
        } catch (const LessonError& error) {
            throw LessonError(
                Tr::tr("Slide %1: %2").arg(lesson.slides.size() + 1).arg(error.message()));
        }
    }
    return lesson;
}

Lesson lessonFromJson(const QByteArray& bytes, const Catalogue& catalogue, const Control& control) {
    if (bytes.size() > largestMiB << 20) {
        throw LessonError(tooLarge());
    }
    const QJsonObject json = parsed(bytes);
    if (isNewerLesson(json)) {
        throw LessonError(Tr::tr("This lesson is in format %1, from a newer Last Move. This one "
                                 "reads up to format %2.")
                              .arg(json["version"].toInteger())
                              .arg(formatVersion));
    }
    QSet<QString> games;
    for (const QJsonValue slide : json["slides"].toArray()) {
        games << slide["scene"]["game"].toString();
    }
    if (const std::optional<QString> message = tooManyFormulas(games)) {
        throw LessonError(*message);
    }
    return lessonIn(json, catalogue, control);
}

Lesson readLesson(const QString& path, const Catalogue& catalogue, const Control& control) {
    QString trouble;
    try {
        return lessonFromJson(readFile(path, control), catalogue, control);
    } catch (const InputError& error) {
        trouble = error.cause == InputError::Cause::FileTooLarge ? tooLarge() : describe(error);
    } catch (const LessonError& error) {
        trouble = error.message();
    }
    throw LessonError(
        Tr::tr("“%1” could not be opened. %2").arg(QFileInfo(path).fileName(), trouble));
}

std::optional<QString> writeLesson(const Lesson& lesson, const QString& path) {
    const QByteArray bytes = lessonToJson(lesson);
    if (bytes.size() > largestMiB << 20) {
        return tooLarge();
    }
    QSet<QString> games;
    for (const Slide& slide : lesson.slides) {
        games << slide.scene.game;
    }
    if (std::optional<QString> message = tooManyFormulas(games)) {
        return message;
    }
    return saveFile(path, [&](QIODevice& file) { file.write(bytes); });
}

} // namespace lastmove
