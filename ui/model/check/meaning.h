#pragma once

#include "ui/model/check/ask.h"

namespace lastmove::check::reader {

/// Settles what single letters mean from the other answers beside them: N is a win beside P, and
/// a loss beside Y.
class Letters {
public:
    void notice(const Saying& saying);
    /// As an outcome, or as a yes or a no. Nothing where it could be either.
    std::optional<Saying> spelledOut(char16_t letter) const;
    bool has(char16_t letter) const { return ((seen_ >> (letter - u'a')) & 1U) != 0; }

private:
    unsigned seen_ = 0;
};

/// Whether an answer with no letter in it says that the player to move wins. Nothing where its
/// question leaves that in doubt.
std::optional<bool> moverWins(const Saying& saying, const Ask& ask, Count turn, bool ordinalsMove);

/// Whether a title might turn such an answer round.
bool mayTurnRound(const Ask& title, const Saying& saying, Count turn);

} // namespace lastmove::check::reader
