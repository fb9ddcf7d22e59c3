#pragma once

#include "ui/model/check/grammar/heading.h"
#include "ui/model/check/reading_options.h"

namespace lastmove::check::reader {

/// What a heading, or a title, makes of the answers that it stands over.
struct Ask {
    /// Outcome, Grundy, Move or Left; None where the answers themselves must show it.
    CellRole kind = CellRole::None;
    /// Whose win or loss it asks about, and which of the two.
    Players players = 0;
    std::optional<Outcome> about;
    /// Whether it asks who, and whether a name is then the loser's.
    bool asksWho = false;
    bool namesLoser = false;

    // The answers that it might turn round, in a way that is not known.
    bool doubtsYesOrNo = false;
    bool doubtsNames = false;
    bool doubtsLetters = false;
    bool doubtsValues = false;

    /// The turn of answers that name none. Unless it is known as a whole, it only has
    /// `hintsAtTurn`.
    std::optional<Count> turn;
    bool hintsAtTurn = false;
    /// "Boaz moves first", and "in misère play", which need not be so.
    Players starter = 0;
    bool isMisere = false;

    Keys keys;
    /// For a list: the answer that its label gives to every position in it.
    std::optional<Saying> listed;
    /// For the positions that a list leaves out.
    bool isOpposite = false;

    /// Whether it leaves everything to the answers, as "Result" does.
    bool isNeutral() const { return players == 0 && !about && !asksWho; }

    bool operator==(const Ask&) const = default;
};

Ask askOf(const Heading& heading);

/// Whether a heading is over working, and not over answers: "Why" or "Can reach".
bool isWorking(const Heading& heading);

/// A neutral heading takes its question from the title above it.
Ask under(const Ask& title, Ask heading);

/// What the user's choice of a role makes of a heading.
Ask withRole(Ask ask, CellRole role);

/// Whether it speaks of misère play while that is off, or has the other player to move.
bool isOtherGame(const Ask& ask, const Game& game, Count turn);

/// Whether these all name the player to move, or all the other one. Nothing where they differ, or
/// could be either. With `ordinalsMove`, "first" is whoever moves next, on any turn.
std::optional<bool> namesMover(Players players, Count turn, bool ordinalsMove);

} // namespace lastmove::check::reader
