#include "ui/model/check/answer_kinds.h"

#include "ui/model/check/grammar/parts.h"

#include <algorithm>

namespace lastmove::check::reader {

AnswerKinds::AnswerKinds(const Mapping& mapping, bool digitsAreKeyed)
    : mapping_(mapping), digitsAreKeyed_(digitsAreKeyed), seen_(mapping.asks.size()) {
    if (mapping.options.kind) {
        chosen_ = roleOfKind(*mapping.options.kind);
    }
    for (const Slot& slot : mapping.places) {
        const Item& item = mapping.cells.at(slot.cell);
        const CellRole stated = statedOf(slot);
        Seen& seen = seen_[static_cast<std::size_t>(slot.ask)];
        seen.words |= item.is(Item::Kind::Answer);
        hasChosenKind_ |= stated == chosen_ || (stated == CellRole::None && item.isNumber());
        if (item.isNumber()) {
            const Count number = mapping.cells.numberAt(slot.cell);
            seen.zero |= number == 0;
            seen.largest = std::max(seen.largest, number);
            ++seen.numbers;
        }
    }
}

CellRole AnswerKinds::statedOf(const Slot& slot) const {
    const Item& item = mapping_.cells.at(slot.cell);
    const CellRole asked = mapping_.askOf(slot).kind;
    if (item.is(Item::Kind::Value)) {
        return CellRole::Grundy;
    }
    if (asked == CellRole::None && mapping_.game.rules.scores) {
        const QStringView text = mapping_.cells.sheet.view(slot.cell);
        const bool isWord = item.mayBeAnswer() && !signedNumberIn(text);
        return isWord ? CellRole::Outcome : CellRole::Scores;
    }
    return asked == CellRole::None && item.is(Item::Kind::Answer) ? CellRole::Outcome : asked;
}

CellRole AnswerKinds::of(const Slot& slot) const {
    const CellRole stated = statedOf(slot);
    if (mapping_.askOf(slot).listed || stated == CellRole::Move || stated == CellRole::Left) {
        return stated;
    }
    if (chosen_ != CellRole::None) {
        const bool isOther = stated != CellRole::None && stated != chosen_ && hasChosenKind_;
        return isOther ? CellRole::NotMarked : chosen_;
    }
    if (stated != CellRole::None) {
        return stated;
    }
    const Seen& seen = seen_[static_cast<std::size_t>(slot.ask)];
    // Many ones and twos, with never a 0, more likely name the players. The 2 is then asked about.
    const bool mayBePlayers = seen.largest == 2 && !seen.zero && seen.numbers > 3;
    const bool areValues = seen.largest > 1 && !seen.words && !mayBePlayers && !digitsAreKeyed_;
    return areValues && mapping_.game.hasGrundyValues() ? CellRole::Grundy : CellRole::Outcome;
}

} // namespace lastmove::check::reader
