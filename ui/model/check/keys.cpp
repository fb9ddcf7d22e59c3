#include "ui/model/check/keys.h"

#include "ui/model/check/grammar/pieces.h"

namespace lastmove::check::reader {
namespace {

using Meaning = ReadingOptions::Meaning;

Saying sayingOf(Meaning meaning) {
    switch (meaning) {
    case Meaning::Win:
    case Meaning::Loss:
        return {Lexeme::bitsOf(Sense::Mover), winIf(meaning == Meaning::Win)};
    case Meaning::First:
        return {Lexeme::bitsOf(Sense::FirstName), Outcome::Win};
    case Meaning::Second:
        return {Lexeme::bitsOf(Sense::SecondName), Outcome::Win};
    case Meaning::Open:
        break;
    }
    return {};
}

/// The spellings that are the opposite of this one.
QStringList partnersOf(const QString& spelling) {
    QStringList pairs{"0", "1", "yes", "no", "true", "false", "si", "no", "是", "否"};
    for (const LetterPair& pair : letterPairs) {
        pairs << QChar(pair.win) << QChar(pair.loss);
    }
    QStringList partners;
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        if (pairs[index] == spelling) {
            partners << pairs[index ^ 1];
        }
    }
    return partners;
}

} // namespace

KeyBook::KeyBook(const Mapping& mapping) : mapping_(mapping) {
    for (const auto& [spelling, meaning] : mapping.options.keys.asKeyValueRange()) {
        chosen_.insert(spellingOf(spelling), sayingOf(meaning));
    }
}

bool KeyBook::explainsDigits() const {
    const auto hasDigit = [](const Keys& keys) { return keys.contains("0") || keys.contains("1"); };
    return hasDigit(chosen_) || hasDigit(mapping_.keys);
}

std::optional<KeyBook::Entry> KeyBook::entryFor(const Slot& slot) const {
    const Ask& ask = mapping_.askOf(slot);
    if (chosen_.isEmpty() && mapping_.keys.isEmpty() && ask.keys.isEmpty()) {
        return std::nullopt;
    }
    const Saying saying = ask.listed.value_or(mapping_.cells.at(slot.cell).saying);
    if (ask.listed && saying.letter == 0) {
        return std::nullopt;
    }
    const QString spelling = saying.letter != 0 ? QString(QChar(saying.letter))
                                                : spellingOf(mapping_.cells.sheet.view(slot.cell));
    for (const Keys* keys : {&chosen_, &ask.keys, &mapping_.keys}) {
        if (keys->contains(spelling)) {
            return Entry{keys->value(spelling), saying.denied};
        }
        for (const QString& partner : partnersOf(spelling)) {
            if (keys->value(partner) != Saying{}) {
                return Entry{keys->value(partner), !saying.denied};
            }
        }
    }
    return std::nullopt;
}

Lexicon lexiconFor(const Problem& problem, const ReadingOptions& options) {
    Lexicon lexicon(problem);
    for (const auto& [spelling, meaning] : options.keys.asKeyValueRange()) {
        if (meaning == Meaning::First || meaning == Meaning::Second) {
            lexicon.addName(spelling, meaning == Meaning::First ? 0 : 1);
        }
    }
    return lexicon;
}

} // namespace lastmove::check::reader
