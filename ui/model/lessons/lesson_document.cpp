#include "ui/model/lessons/lesson_document.h"

#include "ui/model/lessons/lesson_file.h"
#include "ui/model/text/stored_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace lastmove {
namespace {

constexpr std::size_t mostUndos = 300;

/// Empty where there is no file. A pipe is not read again, as that would wait for ever.
QByteArray hashOfFile(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    return QCryptographicHash::hash(StoredFile::read(path).value_or(QByteArray()),
                                    QCryptographicHash::Sha256)
        .toHex();
}

std::vector<Slide>::iterator slideAt(Lesson& lesson, std::size_t index) {
    return lesson.slides.begin() + static_cast<std::ptrdiff_t>(index);
}

std::size_t nearestSlide(const Lesson& lesson, std::size_t index) {
    return std::min(index, std::max<std::size_t>(lesson.slides.size(), 1) - 1);
}

} // namespace

const Slide* LessonDocument::currentSlide() const {
    return now_.lesson.slides.empty() ? nullptr : &now_.lesson.slides[now_.current];
}

bool LessonDocument::changedElsewhere() const {
    const QByteArray hash = hashOfFile(path_);
    return !hash.isEmpty() && hash != fileHash_;
}

void LessonDocument::reset(Lesson lesson, const QString& path) {
    saved_ = lesson;
    now_ = {std::move(lesson)};
    path_ = path;
    fileHash_ = hashOfFile(path);
    past_.clear();
    future_.clear();
    select(0);
}

void LessonDocument::recover(Lesson lesson, const QString& path, const QByteArray& fileHash) {
    reset(std::move(lesson), {});
    saved_.reset();
    path_ = path;
    fileHash_ = fileHash;
    emit changed();
}

std::optional<QString> LessonDocument::saveAs(const QString& path) {
    std::optional<QString> failure = writeLesson(now_.lesson, path);
    if (!failure) {
        saved_ = now_.lesson;
        path_ = QFileInfo(path).absoluteFilePath();
        fileHash_ = hashOfFile(path);
        emit changed();
    }
    return failure;
}

void LessonDocument::select(std::size_t slide) {
    now_.current = nearestSlide(now_.lesson, slide);
    typing_.clear();
    emit changed();
}

void LessonDocument::setTitle(const QString& title) {
    State next = now_;
    next.lesson.title = title;
    goTo(std::move(next), "lesson");
}

void LessonDocument::editCurrent(const std::function<void(Slide&)>& change, const QString& typing) {
    if (currentSlide() != nullptr) {
        State next = now_;
        change(next.lesson.slides[next.current]);
        goTo(std::move(next), typing);
    }
}

bool LessonDocument::add(Slide slide) {
    if (now_.lesson.slides.size() == Lesson::mostSlides) {
        return false;
    }
    State next{now_.lesson, now_.lesson.slides.empty() ? 0 : now_.current + 1};
    next.lesson.slides.insert(slideAt(next.lesson, next.current), std::move(slide));
    goTo(std::move(next));
    return true;
}

void LessonDocument::remove() {
    if (currentSlide() != nullptr) {
        State next = now_;
        next.lesson.slides.erase(slideAt(next.lesson, next.current));
        next.current = nearestSlide(next.lesson, next.current);
        goTo(std::move(next));
    }
}

void LessonDocument::move(std::size_t from, std::size_t to) {
    if (std::max(from, to) < now_.lesson.slides.size()) {
        State next{now_.lesson, to};
        next.lesson.slides.erase(slideAt(next.lesson, from));
        next.lesson.slides.insert(slideAt(next.lesson, to), now_.lesson.slides[from]);
        goTo(std::move(next));
    }
}

void LessonDocument::goTo(State next, const QString& typing) {
    if (next.lesson != now_.lesson) {
        if (std::exchange(typing_, typing) != typing || typing.isEmpty()) {
            past_.push_back(std::move(now_));
        }
        if (past_.size() > mostUndos) {
            past_.pop_front();
        }
        future_.clear();
    }
    now_ = std::move(next);
    emit changed();
}

void LessonDocument::travel(std::deque<State>& from, std::deque<State>& to) {
    if (!from.empty()) {
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
        typing_.clear();
        emit changed();
    }
}

} // namespace lastmove
