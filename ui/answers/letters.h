#pragma once

#include "ui/answers/layout.h"

namespace lastmove {

/// Settles what single letters mean from the other answers beside them: N is a win beside P, and
/// a loss beside Y.
class Letters {
public:
    explicit Letters(std::optional<ReadingOptions::Letters> chosen) : chosen_(chosen) {}

    /// Every answer must be noticed before any letter is asked about.
    void notice(const Item& answer);
    /// Empty where it could be either.
    std::optional<bool> wins(QChar letter) const;
    /// Whether any kind of answer says that the player to move on `turn` wins.
    std::optional<bool> wins(const Item& answer, Count turn) const;

private:
    std::optional<ReadingOptions::Letters> chosen_;
    QString seen_;
};

/// What the parts of one answer say together.
struct Agreement {
    /// A part that is unsettled, such as a lone N, leaves it to the other.
    void add(std::optional<bool> part) {
        broken = broken || (wins && part && wins != part);
        wins = wins ? wins : part;
    }

    std::optional<bool> wins;
    bool broken = false;
};

} // namespace lastmove
