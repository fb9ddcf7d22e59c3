#pragma once

#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// What the user, a heading or the sheet says that a spelling means, in that order.
class KeyBook {
public:
    struct Entry {
        /// Blank for a spelling that is left open.
        Saying saying;
        /// The key is for the spelling's partner, as "0 = win" speaks for 1 too.
        bool isOpposite = false;
    };

    explicit KeyBook(const Mapping& mapping);

    std::optional<Entry> entryFor(const Slot& slot) const;
    bool explainsDigits() const;

private:
    const Mapping& mapping_;
    Keys chosen_;
};

/// The game's lexicon, with the names that the options give.
Lexicon lexiconFor(const Problem& problem, const ReadingOptions& options);

} // namespace lastmove::check::reader
