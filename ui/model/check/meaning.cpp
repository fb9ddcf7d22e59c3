#include "ui/model/check/meaning.h"

namespace lastmove::check::reader {

void Letters::notice(const Saying& saying) {
    // "yes" or "no" written out speaks for N as Y does.
    const char16_t letter = saying.agrees ? u'y' : saying.letter;
    if (letter != 0) {
        seen_ |= 1U << (letter - u'a');
    }
}

std::optional<Saying> Letters::spelledOut(char16_t letter) const {
    // Beside letters of other pairs, it may be of a pair that is not known: F and S, or L and D.
    const bool isAmongOthers =
        (seen_ & ~(1U << (letter - u'a'))) != 0 && letter != u'w' && letter != u'l';
    for (const bool needsPartner : {true, false}) {
        std::optional<Saying> found;
        for (const auto& [win, loss, answersQuestion] : letterPairs) {
            const bool wins = letter == win;
            if ((!wins && letter != loss) || (needsPartner && !has(wins ? loss : win))) {
                continue;
            }
            if (found && (found->agrees.value_or(found->outcome == Outcome::Win)) != wins) {
                return std::nullopt;
            }
            found = answersQuestion ? Saying{.agrees = wins} : Saying{.outcome = winIf(wins)};
        }
        if (found || isAmongOthers) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<bool> moverWins(const Saying& saying, const Ask& ask, Count turn, bool ordinalsMove) {
    const auto winsFor = [&](Players players, bool wins) -> std::optional<bool> {
        const std::optional<bool> isMover =
            players == 0 ? true : namesMover(players, turn, ordinalsMove);
        return isMover ? std::optional(*isMover == wins) : std::nullopt;
    };
    if (saying.standsAlone()) {
        return winsFor(saying.players, saying.outcome == Outcome::Win);
    }
    if (saying.isBareName()) {
        return ask.doubtsNames ? std::nullopt : winsFor(saying.players, !ask.namesLoser);
    }
    if (saying.agrees) {
        if (ask.doubtsYesOrNo || ask.asksWho) {
            return std::nullopt;
        }
        return winsFor(ask.players, *saying.agrees == (ask.about != Outcome::Loss));
    }
    // Under "Result for Boaz", a win could be his or the mover's.
    if (ask.doubtsLetters || (ask.asksWho && ask.namesLoser) ||
        winsFor(ask.players, true) != true) {
        return std::nullopt;
    }
    return saying.outcome == Outcome::Win;
}

bool mayTurnRound(const Ask& title, const Saying& saying, Count turn) {
    if (saying.players != 0) {
        return saying.isBareName() && title.doubtsNames;
    }
    const bool namesOther = title.players != 0 && namesMover(title.players, turn, true) != true;
    return namesOther || (saying.agrees ? title.doubtsYesOrNo : title.doubtsLetters);
}

} // namespace lastmove::check::reader
