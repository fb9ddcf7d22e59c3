#include "ui/model/lessons/lesson_document.h"

#include "ui/model/lessons/lesson_file.h"
#include "ui/model/text/stored_file.h"

#include <algorithm>
#include <utility>

namespace lastmove {

void LessonDocument::reset(Lesson lesson, const QString& path) {
    saved_ = lesson;
    lesson_ = std::move(lesson);
    path_ = path;
    onDisk_ = StoredFile::read(path).value_or(QByteArray());
    past_.clear();
    select(0);
}

std::optional<QString> LessonDocument::saveAs(const QString& path) {
    std::optional<QString> failure = writeLesson(lesson_, path);
    if (!failure) {
        saved_ = lesson_;
        path_ = path;
        onDisk_ = StoredFile::read(path).value_or(QByteArray());
        emit changed();
    }
    return failure;
}

bool LessonDocument::changedElsewhere() const {
    return StoredFile::read(path_).value_or(onDisk_) != onDisk_;
}

void LessonDocument::select(std::size_t slide) {
    current_ = std::min(slide, std::max<std::size_t>(lesson_.slides.size(), 1) - 1);
    emit changed();
}

void LessonDocument::setTitle(const QString& title) {
    lesson_.title = title;
    emit changed();
}

void LessonDocument::editCurrent(const std::function<void(Slide&)>& change) {
    // A key can still reach a field after the last slide has gone.
    if (!lesson_.slides.empty()) {
        change(lesson_.slides.at(current_));
        emit changed();
    }
}

bool LessonDocument::add(Slide slide) {
    if (lesson_.slides.size() == Lesson::mostSlides) {
        return false;
    }
    const std::size_t index = lesson_.slides.empty() ? 0 : current_ + 1;
    lesson_.slides.insert(slideAt(index), std::move(slide));
    remember([this, index, before = current_] {
        lesson_.slides.erase(slideAt(index));
        select(before);
    });
    select(index);
    return true;
}

void LessonDocument::replaceScene(Scene scene) {
    remember([this, index = current_,
              before = std::exchange(slideAt(current_)->scene, std::move(scene))] {
        slideAt(index)->scene = before;
        select(index);
    });
    emit changed();
}

void LessonDocument::remove() {
    remember([this, index = current_, slide = *slideAt(current_)] {
        lesson_.slides.insert(slideAt(index), slide);
        select(index);
    });
    lesson_.slides.erase(slideAt(current_));
    select(current_);
}

void LessonDocument::moveBy(int places) {
    const auto swapTo = [this](std::size_t from, std::size_t to) {
        std::iter_swap(slideAt(from), slideAt(to));
        select(to);
    };
    // Going up from 0 wraps round to a huge index.
    if (const std::size_t to = current_ + static_cast<std::size_t>(places);
        to < lesson_.slides.size()) {
        remember([swapTo, to, from = current_] { swapTo(to, from); });
        swapTo(current_, to);
    }
}

void LessonDocument::undo() {
    const std::function<void()> inverse = std::move(past_.back());
    past_.pop_back();
    inverse();
}

} // namespace lastmove
