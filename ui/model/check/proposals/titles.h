#pragma once

#include "ui/model/check/mapping.h"

namespace lastmove::check::reader {

/// What the titles so far say about the answers below them.
struct Context {
    Ask ask;
    std::optional<Count> turn;
    /// The range that the answers are for.
    std::optional<Count> first;
    std::optional<Count> last;
    /// Where they start, according to text that is not known as a whole.
    std::optional<Count> hintedFirst;

    /// With what a heading adds. One that is not known as a whole only hints.
    Context with(const Heading& heading) const;
};

/// Takes in a row that holds no answers. One that is known as a whole may set the context. Any
/// other is kept as a Title, or is not read if it has a position and an answer.
void readTitle(Mapping& mapping, int row, Context& context);

} // namespace lastmove::check::reader
