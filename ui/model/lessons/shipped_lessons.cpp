#include "ui/model/lessons/shipped_lessons.h"

#include "ui/model/lessons/shipped/scenes.h"
#include "ui/model/text/tr.h"

#include <algorithm>

namespace lastmove {

std::vector<ShippedLesson> shippedLessons() {
    return {{"squares",
             Tr::tr("Wins, losses and the table"),
             {Tr::tr("Square Cut Cable Duel"), shipped::squaresSlides()}},
            {"growing",
             Tr::tr("When the turn matters too"),
             {Tr::tr("Growing Game"), shipped::growingSlides()}},
            {"logs",
             Tr::tr("A tempting rule, and a proof"),
             {Tr::tr("Log Chopping"), shipped::logsSlides()}},
            {"grundy",
             Tr::tr("Several spools: mex and XOR"),
             {Tr::tr("Why Grundy values?"), shipped::grundySlides()}}};
}

QStringList shippedLessonIds() {
    QStringList ids;
    std::ranges::transform(shippedLessons(), std::back_inserter(ids), &ShippedLesson::id);
    return ids;
}

Lesson shippedLesson(const QString& id) {
    return shippedLessons().at(static_cast<std::size_t>(shippedLessonIds().indexOf(id))).lesson;
}

QString shippedLessonFor(const Problem& problem) {
    if (problem.game.contest.isReal && shippedLessonIds().contains(problem.id())) {
        return problem.id();
    }
    return problem.game.grundyOfHeap ? QStringLiteral("grundy") : QString();
}

} // namespace lastmove
