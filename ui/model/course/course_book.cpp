#include "ui/model/course/course_book.h"

#include "ui/model/text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <variant>

namespace lastmove::course {
namespace {

constexpr int progressVersion = 1;

QJsonArray idsToJson(const std::set<QString>& ids) {
    return QJsonArray::fromStringList({ids.begin(), ids.end()});
}

std::set<QString> idsFrom(const QJsonValue& json) {
    const QStringList ids = json.toVariant().toStringList();
    return {ids.begin(), ids.end()};
}

QByteArray storedProgress(const ProgressByCourse& all) {
    QJsonObject courses;
    for (const auto& [course, progress] : all) {
        QJsonObject typed;
        for (const auto& [screen, text] : progress.typed) {
            typed[screen] = text;
        }
        courses[course] = QJsonObject{{"at", progress.at},
                                      {"screens", idsToJson(progress.screensDone)},
                                      {"chapters", idsToJson(progress.chaptersDone)},
                                      {"typed", typed}};
    }
    return QJsonDocument({{"version", progressVersion}, {"courses", courses}}).toJson();
}

std::variant<ProgressByCourse, StoreFault> readProgress(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    const qint64 version = json["version"].toInteger();
    if (version > progressVersion) {
        return StoreFault::Newer;
    }
    if (version < 1 || !json["courses"].isObject()) {
        return StoreFault::Damaged;
    }
    ProgressByCourse all;
    const QJsonObject courses = json["courses"].toObject();
    for (const QString& course : courses.keys()) {
        const QJsonValue each = courses[course];
        if (!each["screens"].isArray() || !each["chapters"].isArray()) {
            return StoreFault::Damaged;
        }
        Progress& progress = all[course];
        progress = {each["at"].toString(), idsFrom(each["screens"]), idsFrom(each["chapters"])};
        for (const QString& screen : each["typed"].toObject().keys()) {
            progress.typed[screen] = each["typed"][screen].toString();
        }
    }
    return all;
}

/// Adds what this window has done since `before` to what the file holds, which another window may
/// have added to.
void addChanges(Progress& filed, Progress before, const Progress& now) {
    filed.at = now.at != before.at ? now.at : filed.at;
    filed.screensDone.insert(now.screensDone.begin(), now.screensDone.end());
    filed.chaptersDone.insert(now.chaptersDone.begin(), now.chaptersDone.end());
    for (const auto& [screen, text] : now.typed) {
        if (text != before.typed[screen]) {
            filed.typed[screen] = text;
        }
    }
}

} // namespace

CourseBook::CourseBook(QString folder) : folder_(std::move(folder)) {
    now_ = stored_ = load();
    storeSoon_.setSingleShot(true);
    storeSoon_.setInterval(500);
    connect(&storeSoon_, &QTimer::timeout, this, [this] {
        const QString before = trouble();
        storeNow();
        if (trouble() != before) {
            emit changed();
        }
    });
}

CourseBook::~CourseBook() {
    storeNow();
}

ProgressByCourse CourseBook::load() {
    return file_.load<ProgressByCourse>(folder_, "course", readProgress);
}

Progress CourseBook::progress(const QString& course) const {
    return now_.contains(course) ? now_.at(course) : Progress();
}

QString CourseBook::summary(const QString& course) const {
    const QStringList chapters = chapterIdsOf(course);
    const std::set<QString> finished = progress(course).chaptersDone;
    const auto done =
        std::ranges::count_if(chapters, [&](const QString& id) { return finished.contains(id); });
    if (done == 0) {
        return {};
    }
    return done == chapters.size() ? QStringLiteral("✓")
                                   : Tr::tr("%1 of %2").arg(done).arg(chapters.size());
}

void CourseBook::goTo(const QString& course, const QString& screen) {
    now_[course].at = screen;
    storeSoon_.start();
    emit changed();
}

void CourseBook::goToChapter(const QString& course, const QString& chapter) {
    const Course whole = courseNamed(course);
    const std::vector<Screen>& screens =
        std::ranges::find(whole.chapters, chapter, &Chapter::id)->screens;
    const std::set<QString> done = progress(course).screensDone;
    const auto open = std::ranges::find_if(screens, [&](const Screen& each) {
        return each.task != Task::Ending && !done.contains(each.id);
    });
    goTo(course, (open == screens.end() ? screens.front() : *open).id);
}

void CourseBook::markDone(const Course& course, const QString& screen) {
    Progress& progress = now_[course.id];
    progress.screensDone.insert(screen);
    const Chapter& chapter = course.chapters[course.placeOf(screen).chapter];
    if (std::ranges::all_of(chapter.screens, [&](const Screen& each) {
            return each.task == Task::Ending || progress.screensDone.contains(each.id);
        })) {
        progress.chaptersDone.insert(chapter.id);
    }
    storeSoon_.start();
    emit changed();
}

void CourseBook::setTyped(const QString& course, const QString& screen, const QString& text) {
    now_[course].typed[screen] = text;
    storeSoon_.start();
}

std::optional<QString> CourseBook::storeNow() {
    if (folder_.isEmpty() || now_ == stored_) {
        return std::nullopt;
    }
    const auto lock = StoredFile::lockForSaving(folder_, "course");
    ProgressByCourse all = load();
    for (const auto& [course, progress] : now_) {
        addChanges(all[course], stored_[course], progress);
    }
    file_.failure = StoredFile::write(file_.path(), storedProgress(all));
    if (!file_.failure) {
        stored_ = now_;
    }
    return file_.failure;
}

} // namespace lastmove::course
