#include "ui/model/practice/practice_record.h"

namespace lastmove {

void LevelRecord::add(ExerciseKind kind, bool right, std::optional<ExerciseAnswer> answer) {
    PracticeScore& score = scores.at(static_cast<std::size_t>(kind));
    ++score.asked;
    score.right += right ? 1U : 0U;
    streak = right ? streak + 1 : 0;
    ++next;
    tries.push_back({right, std::move(answer)});
}

PracticeScore LevelRecord::total() const {
    PracticeScore sum;
    for (const PracticeScore& score : scores) {
        sum.right += score.right;
        sum.asked += score.asked;
    }
    return sum;
}

void SeriesRecord::setSeed(Count wanted) {
    if (wanted != seed) {
        seed = wanted;
        for (LevelRecord& level : levels) {
            level = {.streak = level.streak, .scores = level.scores};
        }
    }
}

std::optional<FirstTry> PracticeRecord::tryAt(Count question) const {
    const LevelRecord& record = current();
    const Count place = round() * series().roundLength() + question;
    if (place < record.firstTried() || place >= record.next) {
        return std::nullopt;
    }
    return record.tries[place - record.firstTried()];
}

void PracticeRecord::startRound(Count wanted) {
    LevelRecord& record = current();
    record.next = wanted * series().roundLength();
    record.tries.clear();
    record.scratch.clear();
}

PracticeRecord PracticeRecord::cleared() const {
    PracticeRecord fresh = *this;
    for (SeriesRecord& each : fresh.bySeries) {
        each.levels = {};
    }
    return fresh;
}

} // namespace lastmove
