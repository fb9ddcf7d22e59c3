#include "ui/panes/explain/quiz_progress.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

namespace lastmove {

bool QuizProgress::arriveAt(const steps::Quiz& quiz, steps::Cursor cursor) {
    if (current_ == quiz.first) {
        return false;
    }
    if (cursor == steps::Cursor()) {
        *this = {};
    }
    current_ = quiz.first;
    answered_ = 0;
    feedback_.reset();
    return true;
}

const steps::Question* QuizProgress::pending(const steps::Quiz& quiz) const {
    return quiz.first > passed_ && answered_ < quiz.questions.size() ? &quiz.questions[answered_]
                                                                     : nullptr;
}

bool QuizProgress::record(const steps::Quiz& quiz, steps::Feedback feedback) {
    asked_ += feedback.right.has_value() ? 1U : 0U;
    right_ += feedback.right == true ? 1U : 0U;
    feedback_ = std::move(feedback);
    if (++answered_ < quiz.questions.size()) {
        return false;
    }
    passed_ = quiz.last;
    return true;
}

QString QuizProgress::score() const {
    return asked_ == 0 ? QString()
                       : Tr::tr("Right so far: %1 of %2").arg(number(right_), number(asked_));
}

} // namespace lastmove
