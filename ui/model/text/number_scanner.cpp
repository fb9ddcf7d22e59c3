#include "ui/model/text/number_scanner.h"

#include "ui/model/text/number_word.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

using Cause = InputError::Cause;

constexpr QStringView openers = u"[({（【［";
constexpr QStringView closers = u"])}）】］";
// "1,000,000,000,000,000,000" and a little more: a longer run can only be a list.
constexpr qsizetype longestGrouped = 31;

/// A comma or a no-break space, which may stand between numbers or between thousands.
bool mayGroup(QChar character) {
    return QStringView(u",\u00a0\u202f\u2009").contains(character);
}

bool separates(QChar character) {
    return !character.isDigit() &&
           (character.isSpace() || character.category() == QChar::Other_Format ||
            QStringView(u",;|，、；\"“”\x1a").contains(character));
}

bool isBracket(QChar character) {
    return !character.isDigit() && (openers.contains(character) || closers.contains(character));
}

/// "000" or "050", which nobody writes for a heap.
bool isPaddedGroup(QStringView word) {
    return word.size() == 3 && word[0] == u'0' && word[1].isDigit() && word[2].isDigit();
}

QStringList groupsOf(QStringView run) {
    static const QRegularExpression notDigit("\\D");
    return run.toString().split(notDigit);
}

} // namespace

Token NumberScanner::take() {
    const Token token = next_.value();
    advance();
    return token;
}

void NumberScanner::advance() {
    bool named = false;
    while (at_ < text_.size()) {
        const QChar character = text_[at_];
        if (character == u'\n') {
            ++line_;
            lineStart_ = ++at_;
        } else if (separates(character)) {
            ++at_;
        } else if (isBracket(character)) {
            passBracket();
        } else if (character.isLetter() && passName()) {
            named = true;
        } else {
            next_ = scanNumber();
            next_->list = openBracket_ ? lists_ : 0;
            next_->named = named;
            return;
        }
    }
    if (openBracket_) {
        throw errorAt({.place = *openBracket_}, Cause::UnclosedBracket);
    }
    next_.reset();
}

void NumberScanner::passBracket() {
    const Place place = placeOf(at_, at_ + 1);
    if (!openBracket_ && openers.contains(text_[at_])) {
        openBracket_ = place;
        ++lists_;
    } else if (openBracket_ &&
               closers[openers.indexOf(text_[openBracket_->offset])] == text_[at_]) {
        openBracket_.reset();
    } else {
        throw errorAt({.place = place}, Cause::StrayBracket);
    }
    ++at_;
}

bool NumberScanner::passName() {
    qsizetype end = at_;
    while (end < text_.size() && (text_[end].isLetterOrNumber() || text_[end] == u'_')) {
        ++end;
    }
    while (end < text_.size() && text_[end].isSpace() && text_[end] != u'\n') {
        ++end;
    }
    const bool isName = end < text_.size() && (text_[end] == u'=' || text_[end] == u':');
    if (isName) {
        at_ = end + 1;
    }
    return isName;
}

Token NumberScanner::scanNumber() {
    const auto endOfWord = [&](qsizetype end) {
        while (end < text_.size() && !separates(text_[end]) && !isBracket(text_[end])) {
            ++end;
        }
        return end;
    };
    const qsizetype end = endOfWord(at_);
    if (at_ >= listRunEnd_) {
        qsizetype runEnd = end;
        while (runEnd + 1 < text_.size() && mayGroup(text_[runEnd]) &&
               text_[runEnd + 1].isDigit()) {
            runEnd = endOfWord(runEnd + 1);
        }
        if (const std::optional<Token> grouped =
                runEnd > end ? scanThousands(runEnd) : std::nullopt) {
            return *grouped;
        }
        listRunEnd_ = runEnd;
    }
    refuseLoneThousands(end);
    const Place place = placeOf(at_, end);
    at_ = end;
    return {valueOfWord(text_.mid(place.offset, place.length), place), place};
}

std::optional<Token> NumberScanner::scanThousands(qsizetype end) {
    static const QRegularExpression thousands(R"(\A[1-9]\d{0,2}([^\w.^*]\d{3})+\z)");
    const QStringView run = text_.mid(at_, end - at_);
    if (run.size() > longestGrouped || !thousands.match(run.toString()).hasMatch()) {
        return std::nullopt;
    }
    const QStringList groups = groupsOf(run);
    if (std::ranges::none_of(groups, isPaddedGroup)) {
        // Brackets say that this is a list.
        if (openBracket_) {
            return std::nullopt;
        }
        refuseAmbiguous(at_, end);
    }
    const Place place = placeOf(at_, end);
    at_ = end;
    return Token{valueOfWord(groups.join(QString()), place), place};
}

// "100 000" and "1,000,5" would otherwise be read, in silence, with a heap of 0.
void NumberScanner::refuseLoneThousands(qsizetype end) const {
    const auto joinsAt = [&](qsizetype index) {
        return index > 0 && index + 1 < text_.size() && text_[index - 1].isDigit() &&
               (text_[index] == u' ' || mayGroup(text_[index])) && text_[index + 1].isDigit();
    };
    const auto digitsFrom = [&](qsizetype index, qsizetype direction) {
        qsizetype count = 0;
        for (; index >= 0 && index < text_.size() && text_[index].isDigit(); index += direction) {
            ++count;
        }
        return count;
    };
    if (!isPaddedGroup(text_.mid(at_, end - at_)) || !joinsAt(at_ - 1)) {
        return;
    }
    qsizetype start = at_;
    for (qsizetype group = 3; group == 3 && joinsAt(start - 1) && end - start < longestGrouped;) {
        group = digitsFrom(start - 2, -1);
        start -= group + 1;
    }
    while (joinsAt(end) && digitsFrom(end + 1, 1) == 3 && end - start < longestGrouped) {
        end += 4;
    }
    refuseAmbiguous(start, end);
}

void NumberScanner::refuseAmbiguous(qsizetype start, qsizetype end) const {
    static const QRegularExpression padding(R"(\b0+(?=\d))");
    const QStringList groups = groupsOf(text_.mid(start, end - start));
    InputError error = errorAt({.place = placeOf(start, end)}, Cause::Ambiguous);
    error.readings << groups.join(QString()) << groups.join(", ").remove(padding);
    throw InputError(error);
}

Place NumberScanner::placeOf(qsizetype start, qsizetype end) const {
    return {line_, start - lineStart_ + 1, start, end - start};
}

InputError NumberScanner::errorAt(const Token& token, Cause cause) const {
    return InputError(cause, token.place,
                      text_.mid(token.place.offset, token.place.length).toString());
}

InputError NumberScanner::refusalAt(const Token& token, const Refusal& refusal) const {
    InputError error = errorAt(token, Cause::PastLimit);
    error.refusal = refusal;
    return error;
}

} // namespace lastmove
