#include "ui/model/check/ask.h"

namespace lastmove::check::reader {
namespace {

using enum Sense;

CellRole kindOf(const Heading& heading) {
    const bool speaksOfOutcomes = heading.has(Win, Loss, Either);
    if (heading.has(Grundy)) {
        return speaksOfOutcomes ? CellRole::None : CellRole::Grundy;
    }
    const bool asksWhoWins =
        heading.firstWord.is(Who) && heading.has(Win) && !heading.lastWord.is(Move, Win);
    if (heading.has(Move) && !heading.has(Loss, Either, Last) && !asksWhoWins) {
        return heading.has(Leaves) || heading.lastWord.is(To) ? CellRole::Left : CellRole::Move;
    }
    if (heading.has(Leaves) && !speaksOfOutcomes && !heading.firstWord.is(Who)) {
        return CellRole::Left;
    }
    return speaksOfOutcomes ? CellRole::Outcome : CellRole::None;
}

} // namespace

Ask askOf(const Heading& heading) {
    Ask ask{.kind = kindOf(heading), .players = heading.players(), .keys = heading.keys};
    ask.turn = heading.isKnown() ? heading.turn : std::nullopt;
    ask.hintsAtTurn = !ask.turn && (heading.turn || heading.mostTaken || heading.has(Turn));
    ask.starter = heading.starter;
    ask.isMisere = heading.has(Misere) || (heading.has(Last) && heading.about() == Outcome::Loss);
    if (ask.kind == CellRole::Move || ask.kind == CellRole::Left) {
        return ask;
    }
    ask.about = heading.about();
    ask.asksWho = heading.has(Who) && (ask.about || heading.has(Either));
    ask.namesLoser = ask.asksWho && ask.about == Outcome::Loss;
    const bool isTwisted = heading.has(Not, Leaves, Move, Correction);
    const bool isPlain = heading.isKnown() && !isTwisted;
    ask.doubtsYesOrNo =
        !isPlain || (heading.has(Win) && heading.has(Loss)) || (ask.players != 0 && !ask.about);
    ask.doubtsValues = (!heading.isKnown() || heading.has(Move)) && !heading.has(Grundy);
    const bool asksForLoser = ask.about == Outcome::Loss && (ask.asksWho || !heading.isQuestion);
    // Under "Player to move", a name is no winner's.
    const bool namesOnlyPlayer = ask.players != 0 && !ask.about &&
                                 !heading.has(Who, Either, Result) && heading.positions.empty();
    ask.doubtsNames = (asksForLoser && !(ask.asksWho && isPlain)) ||
                      (heading.has(Not) && ask.asksWho) || !heading.isKnown() ||
                      heading.has(Starts) || namesOnlyPlayer;
    ask.doubtsLetters = heading.has(Leaves) || (heading.mentionsLetter && !heading.isKnown());
    return ask;
}

bool isWorking(const Heading& heading) {
    const CellRole kind = kindOf(heading);
    const bool isWinningMove = kind == CellRole::Move && heading.has(Win);
    const bool isAboutOutcomes =
        kind == CellRole::Outcome || heading.has(Who) || !heading.isKnown();
    return heading.has(Note) && !isWinningMove && (heading.firstWord.is(Note) || !isAboutOutcomes);
}

Ask under(const Ask& title, Ask heading) {
    if (heading.kind == CellRole::None && heading.isNeutral()) {
        heading.kind = title.kind;
    }
    if (heading.isNeutral() && heading.kind == title.kind) {
        heading.players = title.players;
        heading.about = title.about;
        heading.asksWho = title.asksWho;
        heading.namesLoser = title.namesLoser;
        heading.doubtsYesOrNo |= title.doubtsYesOrNo;
        heading.doubtsNames |= title.doubtsNames;
        heading.doubtsLetters |= title.doubtsLetters;
    }
    return heading;
}

Ask withRole(Ask ask, CellRole role) {
    const bool isUnderstood =
        !ask.doubtsYesOrNo && !ask.doubtsNames && !ask.doubtsLetters && !ask.hintsAtTurn;
    if (role == CellRole::Outcome && isUnderstood && ask.starter == 0 && !ask.isMisere) {
        ask.kind = role;
        return ask;
    }
    Ask chosen{.kind = role, .turn = ask.turn, .keys = ask.keys};
    if (role == CellRole::Losing) {
        chosen.kind = CellRole::Outcome;
        chosen.about = Outcome::Loss;
        chosen.namesLoser = true;
    }
    return chosen;
}

bool isOtherGame(const Ask& ask, const Game& game, Count turn) {
    return (ask.isMisere && !game.rules.misere) ||
           (ask.starter != 0 && namesMover(ask.starter, turn, true) != true);
}

std::optional<bool> namesMover(Players players, Count turn, bool ordinalsMove) {
    const Lexeme named{players};
    const bool firstMoves = moverOn(turn) == 0;
    // On an even turn, "player 2" could be the one to move or the other.
    if (!firstMoves &&
        (named.is(PlayerOne, PlayerTwo) || (!ordinalsMove && named.is(First, Second)))) {
        return std::nullopt;
    }
    const bool mover = named.is(Mover, First, PlayerOne, firstMoves ? FirstName : SecondName);
    const bool waiter = named.is(Waiter, Second, PlayerTwo, firstMoves ? SecondName : FirstName);
    if (mover == waiter) {
        return std::nullopt;
    }
    return mover;
}

} // namespace lastmove::check::reader
