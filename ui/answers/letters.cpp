#include "ui/answers/letters.h"

namespace lastmove {

void Letters::notice(const Item& answer) {
    // "yes" or "no" written out speaks for N as Y does.
    const bool yesOrNo = answer.sense == Item::Sense::Yes || answer.sense == Item::Sense::No;
    const QChar letter = yesOrNo ? u'y' : answer.letter;
    if (!letter.isNull() && !seen_.contains(letter)) {
        seen_ += letter;
    }
}

std::optional<bool> Letters::wins(QChar letter) const {
    if (letter == u'n' && chosen_) {
        return chosen_ == ReadingOptions::Letters::NextPrevious;
    }
    // The best evidence is a usual pair with both letters here; then an unusual one; then none.
    for (const auto& [first, end, needsPartner] :
         {std::tuple{std::size_t{0}, usualLetterPairs, true},
          {usualLetterPairs, letterPairs.size(), true},
          {0, usualLetterPairs, false}}) {
        bool asWin = false;
        bool asLoss = false;
        for (const auto& [win, loss] : std::span(letterPairs).subspan(first, end - first)) {
            asWin = asWin || (letter == win && (!needsPartner || seen_.contains(loss)));
            asLoss = asLoss || (letter == loss && (!needsPartner || seen_.contains(win)));
        }
        if (asWin || asLoss) {
            return asWin && asLoss ? std::nullopt : std::optional(asWin);
        }
    }
    return std::nullopt;
}

std::optional<bool> Letters::wins(const Item& answer, Count turn) const {
    using enum Item::Sense;
    if (answer.namesPlayer()) {
        return (answer.sense == FirstPlayer) == (moverOn(turn) == 0);
    }
    if (answer.is(Item::Kind::Number)) {
        return answer.numbers[0] == 1;
    }
    return answer.sense == Letter ? wins(answer.letter)
                                  : answer.sense == Win || answer.sense == Yes;
}

} // namespace lastmove
