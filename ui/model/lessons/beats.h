#pragma once

#include "ui/model/scene/scene.h"

namespace lastmove {

struct Exhibit;

/// The class's answer to a question.
struct Vote {
    QString said;
    bool isRight = false;
    /// Why it is wrong, where there is more to say than the right answer.
    QString fault;

    bool operator==(const Vote&) const = default;
};

/// What a slide shows between two presses of the clicker.
struct Beat {
    Scene scene;
    /// The explainer's next step, or a figure's frame, is put to the class, and not yet shown.
    bool posed = false;
    /// The slide's answer is on show.
    bool revealed = false;
    /// Only in the beat that answers it.
    std::optional<Vote> vote;

    bool operator==(const Beat&) const = default;
};

/// In a Binary slide, the cursor's step counts these. In a listing it counts the pages.
enum class BinaryStage : Count { Values, Digits, Columns };

Beat firstBeat(const Exhibit& exhibit);
Beat lastBeat(const Exhibit& exhibit);
/// In a table, the one that arrives at the cell of the position itself. Otherwise the first.
Beat beatAtOwnCell(const Exhibit& exhibit);
/// Both go on from wherever clicks have taken the scene, and are empty at the ends of the slide.
std::optional<Beat> nextBeat(const Exhibit& exhibit, Beat beat);
std::optional<Beat> previousBeat(const Exhibit& exhibit, Beat beat);
/// All of them, from the first to the last.
std::vector<Beat> beatsOf(const Exhibit& exhibit);

} // namespace lastmove
