#pragma once

#include "ui/text/input_error.h"

#include <QHash>
#include <QSet>
#include <QVarLengthArray>

#include <array>

namespace lastmove {

class Words;

/// Has no move assignment, as Qt 6.4's leaks the buffer that it replaces.
struct CellNumbers : QVarLengthArray<Count, 1> {
    using QVarLengthArray::QVarLengthArray;
    CellNumbers(const CellNumbers&) = default;
    CellNumbers(CellNumbers&&) = default;
    CellNumbers& operator=(const CellNumbers&) = default;
};

/// What one cell of a sheet holds.
struct Item {
    enum class Kind { Blank, Text, Number, List, Turn, Answer, Arrow, BadNumber };
    /// What an answer says, or what a word names as a heading.
    enum class Sense {
        None,
        Win,
        Loss,
        Yes,
        No,
        FirstPlayer,
        SecondPlayer,
        Letter,
        PositionHeading,
        TurnHeading,
        GrundyHeading,
        OutcomeHeading,
        Filler,
    };

    Kind kind = Kind::Blank;
    Sense sense = Sense::None;
    /// In lower case, for the sense Letter.
    QChar letter;
    /// Written so that an answer must follow: "5:" or "dp[5] =".
    bool leads = false;
    /// An answer with another in brackets: "Boaz (second player)". The sense is that of the first.
    /// Whether they agree can depend on the turn and the question, so read each of twoPartsOf().
    bool saidTwice = false;
    /// A tick or a cross, with the sense Yes or No.
    bool isTickOrCross = false;
    /// One for a Number or a Turn.
    CellNumbers numbers;

    bool is(Kind other) const { return kind == other; }
    bool namesPlayer() const { return sense == Sense::FirstPlayer || sense == Sense::SecondPlayer; }
    bool isPosition() const { return is(Kind::Number) || is(Kind::List); }
};

/// The length of the arrow that a text starts with, or 0.
qsizetype arrowLength(QStringView text);

/// In lower case and without accents, so that "SÍ" is "si".
QStringList wordsIn(const QString& text);

/// The words of a translated list, in all of the application's languages.
QStringList everyWordOf(const char* list);

/// "Boaz" and "second player", of "Boaz (second player)". Empty for a cell of any other shape.
QStringList twoPartsOf(const QString& cell);

/// Knows the words that students write answers in, in all of the application's languages.
class Vocabulary {
public:
    explicit Vocabulary(const Words& words);

    Item classify(const QString& cell) const;
    /// What a cell names if it is a heading, which "n", "g" and "win" can be as well as answers.
    Item::Sense headingOf(const QString& cell) const;
    /// Whether this is answers of one letter each, written together: "LWLWW" or "✗✓✗".
    bool isLetterRun(const QString& word) const;
    /// Whether one of wordsIn() tells of winning or losing, and not of who does.
    bool isVerb(const QString& word) const { return verbs_.contains(word); }
    /// Whether an answer is "Ada" or "the second player", and says nothing of winning.
    bool isBareName(const Item& answer, const QString& cell) const;
    /// These answer the question as "yes" and "no" do, though they are classified as outcomes.
    bool isTrueOrFalse(const QString& cell) const;

    /// Whether an answer agrees or disagrees, so that the question decides what it means. A lone N
    /// may be "the next player", so is left out.
    bool isYesOrNo(const Item& answer, const QString& cell) const;
    /// wordsIn(), with Chinese cut into the words that are known here.
    QStringList split(const QString& text) const;

    /// The reason why a cell is a BadNumber.
    static InputError numberErrorIn(const QString& cell);

private:
    Item classifyAnswer(const QString& text) const;
    Item classifyWords(const QString& text) const;
    Item::Sense senseOfPair(const QString& first, const QString& second) const;
    Item classifyPosition(const QString& text) const;

    QHash<QString, Item::Sense> answers_;
    QHash<QString, Item::Sense> headings_;
    /// The words for winning and losing, which can follow a name: "Ada loses".
    QSet<QString> verbs_;
    QStringList truthWords_;
    mutable QHash<QString, Item> known_;
};

/// The one-letter answers, as (win, loss). Those after the first `usualLetterPairs` count only
/// where both letters occur: F/S and P/S for first and second.
inline constexpr std::array<std::pair<char16_t, char16_t>, 13> letterPairs{{{u'w', u'l'},
                                                                            {u'n', u'p'},
                                                                            {u't', u'f'},
                                                                            {u'y', u'n'},
                                                                            {u'g', u'p'},
                                                                            {u's', u'n'},
                                                                            {u'v', u'f'},
                                                                            {u'v', u'd'},
                                                                            {u'胜', u'负'},
                                                                            {u'胜', u'败'},
                                                                            {u'赢', u'输'},
                                                                            {u'f', u's'},
                                                                            {u'p', u's'}}};
inline constexpr std::size_t usualLetterPairs = 11;

} // namespace lastmove
