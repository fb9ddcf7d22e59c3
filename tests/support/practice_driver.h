#pragma once

#include "tests/support/window_driver.h"

namespace lastmove {

/// Gives the question on show the first answer to hand, which may well be wrong.
inline void answerPracticeQuestion(WindowDriver& app) {
    if (!app.shows("exercise-check")) {
        app.click("exercise-choice-0");
        return;
    }
    // Checking a table that still has a blank only moves on to that blank.
    for (int blanks = 0; blanks < 100 && app.shows("exercise-check"); ++blanks) {
        if (app.shows("exercise-choice-0")) {
            app.click("exercise-choice-0");
        }
        app.click("exercise-check");
    }
}

/// Answers what is left of the round on show, in any language, and stops at its summary.
inline void finishPracticeRound(WindowDriver& app) {
    app.settle();
    for (int questions = 0; !app.shows("practice-summary"); ++questions) {
        if (questions > 20) {
            throw std::runtime_error("the round of practice does not end");
        }
        if (!app.shows("exercise-next")) {
            answerPracticeQuestion(app);
        }
        if (app.find("exercise-next").hasFocus()) {
            app.press(Qt::Key_Return);
        } else {
            app.click("exercise-next");
        }
    }
}

} // namespace lastmove
