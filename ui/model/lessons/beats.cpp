#include "ui/model/lessons/beats.h"

#include "solvers/play/match.h"
#include "ui/model/games/steps/quiz.h"
#include "ui/model/lessons/exhibit.h"

#include <algorithm>
#include <utility>

namespace lastmove {
namespace {

using Kind = Exhibit::Kind;

constexpr auto lastBinaryStage = static_cast<Count>(BinaryStage::Columns);

bool hasReveal(const Exhibit& exhibit) {
    return !exhibit.slide.answer.isEmpty() || exhibit.kind == Kind::Verdict ||
           exhibit.kind == Kind::Binary || exhibit.kind == Kind::Chart;
}

/// A slide's stretch of a run.
class RunBeats {
public:
    explicit RunBeats(const Exhibit& exhibit)
        : exhibit_(exhibit),
          run_(*exhibit.run),
          size_(exhibit.slide.stepSize),
          first_(run_.clamped(exhibit.slide.scene.cursor)) {
        // Opening on the answer would leave the class nothing to find.
        first_ = first_ == run_.last() ? steps::Cursor() : first_;
        const Count range = exhibit.slide.range;
        last_ = range == 0
                    ? run_.last()
                    : run_.conclusionOf(first_.cell +
                                        std::min(range - 1, run_.cellCount() - 1 - first_.cell));
    }

    void rewind(Beat& beat) const { arrive(beat, first_); }
    steps::Cursor last() const { return last_; }

    bool advance(Beat& beat) const {
        const steps::Cursor now = beat.scene.cursor;
        if (std::exchange(beat.posed, false)) {
            beat.scene.cursor = quizAt(*exhibit_.problem, run_, now).last;
            return true;
        }
        if (now >= last_) {
            return false;
        }
        const steps::Cursor further = size_ == StepSize::Cell ? run_.nextCell(now) : run_.next(now);
        arrive(beat, size_ == StepSize::Whole ? last_ : std::min(further, last_));
        return true;
    }

    bool retreat(Beat& beat) const {
        const steps::Cursor now = beat.scene.cursor;
        if (!beat.posed && isVote(now)) {
            arrive(beat, now);
            return true;
        }
        if (now <= first_) {
            return false;
        }
        const steps::Cursor back =
            size_ == StepSize::Cell ? run_.previousCell(now) : run_.previous(now);
        beat.scene.cursor = size_ == StepSize::Whole ? first_ : std::max(back, first_);
        beat.posed = false;
        return true;
    }

    void skipToLastCell(Beat& beat) const { arrive(beat, {last_.cell, 0}); }

private:
    bool isVote(steps::Cursor cursor) const {
        return size_ == StepSize::Vote &&
               !quizAt(*exhibit_.problem, run_, cursor).questions.empty();
    }

    void arrive(Beat& beat, steps::Cursor cursor) const {
        beat.posed = isVote(cursor);
        beat.scene.cursor = beat.posed ? quizAt(*exhibit_.problem, run_, cursor).first : cursor;
    }

    const Exhibit& exhibit_;
    const steps::Run& run_;
    StepSize size_;
    steps::Cursor first_;
    steps::Cursor last_;
};

/// Moves a counter one way within its bounds, and says whether there was room.
template <typename Counter>
bool nudge(Counter& counter, bool forwards, Count least, Count most) {
    if (forwards ? counter >= most : counter <= least) {
        return false;
    }
    forwards ? ++counter : --counter;
    return true;
}

Count lastFrameOf(const Exhibit& exhibit) {
    return exhibit.figure->frames.size() - 1;
}

Count lastPageOf(const Exhibit& exhibit) {
    return static_cast<Count>(exhibit.listing->pages.size()) - 1;
}

/// The cursor's step counts the frames, each of which is posed and then settled.
bool stepFigure(const Exhibit& exhibit, Beat& beat, bool forwards) {
    if (beat.posed != forwards &&
        !nudge(beat.scene.cursor.step, forwards, 0, lastFrameOf(exhibit))) {
        return false;
    }
    beat.posed = !beat.posed;
    return true;
}

bool step(const Exhibit& exhibit, Beat& beat, bool forwards) {
    Scene& scene = beat.scene;
    switch (exhibit.kind) {
    case Kind::Run:
        return forwards ? RunBeats(exhibit).advance(beat) : RunBeats(exhibit).retreat(beat);
    case Kind::Board:
        return nudge(scene.play.played, forwards, exhibit.slide.scene.play.played,
                     scene.play.moves.size());
    case Kind::Binary:
        return nudge(scene.cursor.step, forwards, 0, lastBinaryStage);
    case Kind::Code:
        return nudge(scene.cursor.step, forwards, 0, lastPageOf(exhibit));
    case Kind::Figure:
        return stepFigure(exhibit, beat, forwards);
    case Kind::Tree: {
        // The first press shows who wins, with the first level.
        Count levels = scene.hideAnswers ? 0 : std::max<Count>(scene.why.levels.value_or(0), 1);
        const bool moved = nudge(levels, forwards, 0, std::max<Count>(exhibit.levels, 1));
        scene.why.levels = levels;
        scene.hideAnswers = levels == 0;
        return moved;
    }
    default:
        return false;
    }
}

} // namespace

Beat firstBeat(const Exhibit& exhibit) {
    Beat beat{exhibit.slide.scene};
    beat.scene.hideAnswers = exhibit.kind == Kind::Tree;
    beat.scene.cursor = {};
    beat.scene.why.levels = 0;
    beat.posed = exhibit.kind == Kind::Figure;
    if (exhibit.kind == Kind::Run) {
        RunBeats(exhibit).rewind(beat);
    }
    return beat;
}

Beat lastBeat(const Exhibit& exhibit) {
    Beat beat{exhibit.slide.scene, false, hasReveal(exhibit)};
    beat.scene.hideAnswers = false;
    beat.scene.cursor = exhibit.kind == Kind::Run
                            ? RunBeats(exhibit).last()
                            : steps::Cursor{0, exhibit.kind == Kind::Binary ? lastBinaryStage : 0};
    beat.scene.why.levels = exhibit.kind == Kind::Tree ? std::max<Count>(exhibit.levels, 1) : 0;
    if (exhibit.kind == Kind::Board) {
        beat.scene.play.played = beat.scene.play.moves.size();
    } else if (exhibit.kind == Kind::Figure) {
        beat.scene.cursor.step = lastFrameOf(exhibit);
    } else if (exhibit.kind == Kind::Code) {
        beat.scene.cursor.step = lastPageOf(exhibit);
    }
    return beat;
}

Beat beatAtOwnCell(const Exhibit& exhibit) {
    Beat beat = firstBeat(exhibit);
    if (exhibit.trace() != nullptr) {
        RunBeats(exhibit).skipToLastCell(beat);
    }
    return beat;
}

std::optional<Beat> nextBeat(const Exhibit& exhibit, Beat beat) {
    beat.vote.reset();
    if (beat.revealed) {
        return std::nullopt;
    }
    if (step(exhibit, beat, true)) {
        return beat;
    }
    // A game that the class has taken over is played out. The script's answer would be false of it.
    PlayState& play = beat.scene.play;
    if (exhibit.kind == Kind::Board && play.moves != exhibit.slide.scene.play.moves) {
        if (const auto move = exhibit.problem->game.solver->perfectMove(
                afterMoves(exhibit.problem->game.rules, beat.scene.position, play.moves,
                           play.played),
                {})) {
            play.moves.push_back(*move);
            ++play.played;
            return beat;
        }
        if (!exhibit.slide.scene.play.moves.empty()) {
            return std::nullopt;
        }
    }
    beat.revealed = true;
    return hasReveal(exhibit) ? std::optional(beat) : std::nullopt;
}

std::vector<Beat> beatsOf(const Exhibit& exhibit) {
    std::vector<Beat> beats{firstBeat(exhibit)};
    while (const std::optional<Beat> next = nextBeat(exhibit, beats.back())) {
        beats.push_back(*next);
    }
    return beats;
}

std::optional<Beat> previousBeat(const Exhibit& exhibit, Beat beat) {
    beat.vote.reset();
    return std::exchange(beat.revealed, false) || step(exhibit, beat, false) ? std::optional(beat)
                                                                             : std::nullopt;
}

} // namespace lastmove
