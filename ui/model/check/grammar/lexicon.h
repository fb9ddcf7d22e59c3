#pragma once

#include <lastmove/position.h>

#include <QHash>
#include <QString>

#include <array>
#include <vector>

namespace lastmove {
struct Problem;
}

namespace lastmove::check::reader {

/// What a word can mean. words.txt gives the words of those up to Summary.
// clang-format off
enum class Sense {
    Win, Loss, Leading, Noun, Who, First, Second, PlayerOne, PlayerTwo, Mover, Waiter, For, Starts,
    Misere, Last, Yes, No, Not, Open, Filler, And, Or, Variable, Unit, Heap, One, Two, Three, Four, Turn,
    Limit, UpTo, Within, Below, To, Between, Grundy, Operator, Result, Move, Leaves, Because, So, Note,
    Correction, Means, Index, Homework, Name, Surname, Id, Email, Classroom, Score, Response, Summary,
    /// The game's own names for its players.
    FirstName,
    SecondName,
    /// A letter of letterPairs.
    Letter,
    Tick,
    /// Two opposites, as in "W/L" or "Ada or Boaz".
    Either,
    Number,
    /// Such as "2.5" or "1,234".
    BadNumber,
    Unknown,
};

// clang-format on

static_assert(static_cast<int>(Sense::Unknown) < 64, "each sense is a bit of a lexeme");

/// The space before a lexeme. Two spaces or a tab part two columns.
enum class Gap : char { None, Space, Wide };

/// A word, a known phrase, a number or a sign.
struct Lexeme {
    quint64 senses = 0;
    Count value = 0;
    int start = 0;
    int end = 0;
    /// For punctuation. Every arrow is '→', every dash '-', and every comment mark '#'.
    char16_t sign = 0;
    /// For a word of one letter, in lower case.
    char16_t letter = 0;
    Gap gap = Gap::None;

    /// Whether it has any of these.
    template <typename... Senses>
    bool is(Senses... any) const {
        return (senses & bitsOf(any...)) != 0;
    }
    bool isSign(QStringView any) const { return sign != 0 && any.contains(sign); }
    bool namesPlayer() const {
        using enum Sense;
        return is(FirstName, SecondName, First, Second, PlayerOne, PlayerTwo, Mover, Waiter);
    }

    template <typename... Senses>
    static constexpr quint64 bitsOf(Senses... each) {
        return ((quint64{1} << static_cast<int>(each)) | ...);
    }
};

struct LetterPair {
    char16_t win;
    char16_t loss;
    /// Whether they are a yes and a no, which mean what the question makes of them.
    bool answersQuestion;
};

inline constexpr auto letterPairs = std::to_array<LetterPair>({{u'w', u'l', false},
                                                               {u'n', u'p', false},
                                                               {u'g', u'p', false},
                                                               {u'v', u'd', false},
                                                               {u't', u'f', true},
                                                               {u'y', u'n', true},
                                                               {u's', u'n', true},
                                                               {u'v', u'f', true}});

/// The words of every language that the reader knows, and the names of one game's players.
class Lexicon {
public:
    explicit Lexicon(const Problem& problem);

    /// Takes an unknown word for a player's name.
    void addName(const QString& name, int player);
    /// "LWLWW" gives a lexeme for each letter. Throws AnswerError past the limit of cells.
    std::vector<Lexeme> scan(QStringView text) const;

    bool turnMatters() const { return turnMatters_; }
    /// Whether a position is two numbers, so that those in brackets stay together.
    bool hasPairs() const { return hasPairs_; }
    bool hasScores() const { return hasScores_; }

private:
    struct Entry {
        quint64 senses = 0;
        bool startsLongerPhrase = false;
    };
    using Entries = QHash<QString, Entry>;

    static const Entries& common();
    static void learn(Entries& entries, const QString& phrase, Sense sense);

    void joinAmounts(std::vector<Lexeme>& lexemes) const;

    Entries entries_;
    /// What a move may take, where that is a short list.
    std::vector<Count> amounts_;
    bool turnMatters_;
    bool hasPairs_;
    bool hasScores_;
};

} // namespace lastmove::check::reader
