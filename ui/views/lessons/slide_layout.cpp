#include "ui/views/lessons/slide_layout.h"

#include "solvers/steps/trace.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/prose.h"
#include "ui/model/lessons/exhibit.h"
#include "ui/views/lessons/slide_words.h"
#include "ui/views/steps/pseudocode.h"

#include <algorithm>

namespace lastmove {
namespace {

/// Hands out strips from the top of an area.
class Strips {
public:
    explicit Strips(const QRectF& area) : rest_(area) {}

    QRectF take(double height) {
        const QRectF strip(rest_.topLeft(),
                           QSizeF(rest_.width(), std::min(height, rest_.height())));
        rest_.setTop(std::min(rest_.bottom(), strip.bottom() + (height > 0 ? scaled(5) : 0)));
        return strip;
    }
    const QRectF& rest() const { return rest_; }

private:
    QRectF rest_;
};

double answerPadding() {
    return scaled(4);
}

double tallest(const std::vector<SlideWords>& all, QString SlideWords::* part, double width,
               double scale = 1) {
    double height = 0;
    for (const SlideWords& words : all) {
        height = std::max(height, Prose(words.*part).heightAt(width, scale));
    }
    return height;
}

double heightOfAnswers(const std::vector<SlideWords>& all, const QRectF& area, double scale = 1) {
    const double text = tallest(all, &SlideWords::answer, insideAnswer(area).width(), scale);
    return text > 0 ? text + 2 * answerPadding() : 0;
}

void layOutTitle(SlideLayout& layout, Strips& strips, const Exhibit& exhibit) {
    const double height = strips.rest().height();
    Prose caption(richTextOf(exhibit.slide, exhibit.slide.caption));
    layout.textScale = 1.3;
    strips.take(height * 0.08);
    layout.title = strips.take(height * 0.24);
    layout.caption = strips.take(
        std::min(caption.heightAt(strips.rest().width(), layout.textScale), height * 0.3));
    layout.answer = strips.take(std::min(
        heightOfAnswers(wordsToFit(exhibit), strips.rest(), layout.textScale), height * 0.2));
    layout.picture = strips.rest().adjusted(height / 6, height / 20, -height / 6, -height / 20);
}

// With no picture, the text grows into the room.
void layOutText(SlideLayout& layout, Strips& strips, const Exhibit& exhibit) {
    const std::vector<SlideWords> words = wordsToFit(exhibit);
    Prose caption(richTextOf(exhibit.slide, exhibit.slide.caption));
    const double gap = scaled(10);
    strips.take(gap);
    const QRectF room = strips.rest();
    const auto heightAt = [&](double scale) {
        return caption.heightAt(room.width(), scale) + 2 * gap +
               heightOfAnswers(words, room, scale);
    };
    layout.textScale = caption.scaleToFit(room.size(), 1.25);
    while (layout.textScale > Prose::leastScale && heightAt(layout.textScale) > room.height()) {
        layout.textScale *= 0.95;
    }
    layout.caption = strips.take(caption.heightAt(room.width(), layout.textScale) + gap);
    layout.answer = strips.take(heightOfAnswers(words, room, layout.textScale));
}

bool isOneRow(const Exhibit& exhibit) {
    const auto* trace = exhibit.trace();
    return trace != nullptr && !trace->table().isPlane() && trace->table().rowCount() == 1;
}

/// A table of one row is wide, so the code stands above it. Any other has it at its side.
void layOutPseudocode(SlideLayout& layout, const Exhibit& exhibit) {
    const QRectF room = layout.picture;
    const double gap = scaled(6);
    layout.pseudocode = room;
    if (isOneRow(exhibit)) {
        const double wanted =
            heightOfPseudocode(exhibit.problem->narrator->pseudocode(*exhibit.run));
        layout.pseudocode.setHeight(std::min(wanted + 2 * gap, room.height() * 0.55));
        layout.picture.setTop(layout.pseudocode.bottom() + gap);
    } else {
        layout.pseudocode.setLeft(room.left() + room.width() * 0.52);
        layout.picture.setRight(layout.pseudocode.left() - gap);
    }
}

void layOutPicture(SlideLayout& layout, Strips& strips, const Exhibit& exhibit) {
    const std::vector<SlideWords> words = wordsToFit(exhibit);
    const QRectF room = strips.rest();
    const double line = Prose("x").heightAt(room.width());
    double answer = heightOfAnswers(words, room);
    if (exhibit.kind == Exhibit::Kind::Run) {
        // Later steps may say more than those that were measured.
        answer = std::max(answer, 2 * line + 2 * answerPadding());
    }
    if (answer > 0) {
        answer = std::clamp(answer, 1.7 * line, 4 * line + 2 * answerPadding());
    }
    const double caption = std::min(
        Prose(richTextOf(exhibit.slide, exhibit.slide.caption)).heightAt(room.width()), 7 * line);
    const double question = std::min(tallest(words, &SlideWords::question, room.width()), 4 * line);
    const double recurrence =
        std::min(tallest(words, &SlideWords::recurrence, room.width()), 3 * line);
    // However much there is to say, the picture keeps half of the room.
    const double squeeze =
        std::min(1.0, room.height() / 2 / (caption + question + answer + recurrence + 1));
    layout.caption = strips.take(caption * squeeze);
    layout.question = strips.take(question * squeeze);
    layout.answer = strips.take(answer * squeeze);
    layout.recurrence = strips.take(recurrence * squeeze);
    layout.picture = strips.rest();
    if (exhibit.kind == Exhibit::Kind::Run && exhibit.slide.showsPseudocode) {
        layOutPseudocode(layout, exhibit);
    } else if (isOneRow(exhibit)) {
        // Its cells stand at the foot of their picture, which must be above the front row's heads.
        layout.picture.setHeight(std::min<double>(layout.picture.height(), scaled(215)));
    }
}

} // namespace

int heightOfFoot() {
    return scaled(22);
}

QRectF insideAnswer(const QRectF& box) {
    return box.adjusted(2 * answerPadding(), answerPadding(), -2 * answerPadding(),
                        -answerPadding());
}

SlideLayout layOutSlide(const Exhibit& exhibit, QSizeF size) {
    SlideLayout layout;
    const double side = scaled(18);
    const double foot = heightOfFoot();
    const double counter = scaled(56);
    layout.legend = {side, size.height() - foot, size.width() - 2 * side - counter,
                     foot - scaled(2)};
    layout.counter = {layout.legend.topRight(), QSizeF(counter, layout.legend.height())};
    Strips strips(
        QRectF(QPointF(side, scaled(8)), layout.counter.topRight() - QPointF(0, scaled(2))));
    if (exhibit.kind == Exhibit::Kind::Title) {
        layOutTitle(layout, strips, exhibit);
        return layout;
    }
    layout.title = strips.take(richTitleOf(exhibit).isEmpty() ? 0 : scaled(26));
    if (exhibit.kind == Exhibit::Kind::Text) {
        layOutText(layout, strips, exhibit);
    } else {
        layOutPicture(layout, strips, exhibit);
    }
    return layout;
}

} // namespace lastmove
