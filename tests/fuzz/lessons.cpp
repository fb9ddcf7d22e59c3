#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/text/maths.h"

#include <QRegularExpression>

namespace lastmove::fuzz {

void lessons(const QByteArray& input) {
    // A catalogue keeps every game that it is asked for, so each input has its own.
    const Catalogue catalogue;
    Lesson lesson;
    try {
        lesson = lessonFromJson(input, catalogue);
    } catch (const LessonError& error) {
        requireShowable(error.message());
        return;
    }
    for (const Slide& slide : lesson.slides) {
        const Scene& scene = slide.scene;
        require(!catalogue.named(scene.game)->game.limits.refusal(scene.position),
                "a slide's position is within the limits");
        const QString maths = typesetMaths(slide.caption);
        require(maths.count(u'<') == maths.count(QRegularExpression("</?(i|b|sub|sup)>")),
                "mathematics has no tags but its own");
        require(scene.play.played <= scene.play.moves.size(), "the moves played exist");
    }
    require(lessonFromJson(lessonToJson(lesson), catalogue) == lesson,
            "a lesson reads back the same");
}

} // namespace lastmove::fuzz
