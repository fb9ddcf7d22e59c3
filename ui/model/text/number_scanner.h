#pragma once

#include "ui/model/text/input_error.h"

namespace lastmove {

struct Token {
    Count value = 0;
    Place place;
    /// Which pair of brackets holds it, from 1; 0 outside any.
    Count list = 0;
    /// Whether a name such as "n =" stands before it.
    bool named = false;
};

/// Finds the numbers in a text, one at a time, past the brackets, names, quotes and separators
/// that people write around them. Throws InputError.
class NumberScanner {
public:
    /// The text must outlive the scanner.
    explicit NumberScanner(QStringView text) : text_(text) { advance(); }

    /// The next number, without taking it.
    const std::optional<Token>& peek() const { return next_; }
    /// There must be a next number.
    Token take();

    InputError errorAt(const Token& token, InputError::Cause cause) const;
    InputError refusalAt(const Token& token, const Refusal& refusal) const;

private:
    void advance();
    void passBracket();
    bool passName();
    Token scanNumber();
    std::optional<Token> scanThousands(qsizetype end);
    void refuseLoneThousands(qsizetype end) const;
    [[noreturn]] void refuseAmbiguous(qsizetype start, qsizetype end) const;
    Place placeOf(qsizetype start, qsizetype end) const;

    QStringView text_;
    qsizetype at_ = 0;
    qsizetype line_ = 1;
    qsizetype lineStart_ = 0;
    /// Up to here, commas are known to separate numbers.
    qsizetype listRunEnd_ = 0;
    std::optional<Place> openBracket_;
    Count lists_ = 0;
    std::optional<Token> next_;
};

} // namespace lastmove
