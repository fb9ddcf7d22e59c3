#pragma once

#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// Tells outcomes from Grundy values, where a bare number could be either.
class AnswerKinds {
public:
    /// With `digitsAreKeyed`, a key says what 0 or 1 means.
    AnswerKinds(const Mapping& mapping, bool digitsAreKeyed);

    /// NotMarked for the other kind on a sheet with both, once the user has chosen one.
    CellRole of(const Slot& slot) const;

private:
    /// What stands under one ask.
    struct Seen {
        bool words = false;
        bool zero = false;
        Count largest = 0;
        Count numbers = 0;
    };

    CellRole statedOf(const Slot& slot) const;

    const Mapping& mapping_;
    bool digitsAreKeyed_;
    CellRole chosen_ = CellRole::None;
    bool hasChosenKind_ = false;
    std::vector<Seen> seen_;
};

} // namespace lastmove::check::reader
