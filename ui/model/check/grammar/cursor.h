#pragma once

#include "ui/model/check/grammar/lexicon.h"

#include <span>

namespace lastmove::check::reader {

/// A place among lexemes. A rule of the grammar works on a copy, and hands it back if it matches.
class Cursor {
public:
    explicit Cursor(std::span<const Lexeme> lexemes) : rest_(lexemes) {}

    bool atEnd() const { return rest_.empty(); }
    std::span<const Lexeme> rest() const { return rest_; }
    /// The lexemes from here up to a later place.
    std::span<const Lexeme> upTo(const Cursor& later) const {
        return rest_.first(rest_.size() - later.rest_.size());
    }

    /// Past the end, one that is nothing.
    const Lexeme& peek(std::size_t ahead = 0) const {
        static constexpr Lexeme nothing;
        return ahead < rest_.size() ? rest_[ahead] : nothing;
    }
    const Lexeme* operator->() const { return &peek(); }
    bool startsColumn() const { return peek().gap == Gap::Wide; }

    const Lexeme& advance() {
        const Lexeme& taken = peek();
        rest_ = rest_.subspan(atEnd() ? 0 : 1);
        return taken;
    }

    template <typename... Senses>
    bool take(Senses... any) {
        return advanceIf(peek().is(any...));
    }
    bool takeSign(QStringView any) { return advanceIf(peek().isSign(any)); }

    template <typename... Senses>
    void skip(Senses... any) {
        while (take(any...)) {
        }
    }
    void skipSigns(QStringView any) {
        while (takeSign(any)) {
        }
    }

    std::optional<Count> takeNumber() {
        if (!peek().is(Sense::Number)) {
            return std::nullopt;
        }
        return advance().value;
    }

    /// Whether only punctuation that ends a phrase is left.
    bool isDone() const {
        Cursor end = *this;
        end.skipSigns(u".,;:=!?)]}→-…");
        return end.atEnd();
    }

private:
    bool advanceIf(bool matches) {
        if (matches) {
            advance();
        }
        return matches;
    }

    std::span<const Lexeme> rest_;
};

} // namespace lastmove::check::reader
