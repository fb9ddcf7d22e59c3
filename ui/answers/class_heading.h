#pragma once

#include "ui/answers/vocabulary.h"

#include <QRegularExpression>

#include <optional>

namespace lastmove {

/// What the heading of a column in a class's sheet says.
struct Heading {
    /// Where a heading has words for several of these, the latest counts: "Student ID".
    enum class Role { Unknown, Name, Surname, Context, Id, Email, Bookkeeping };

    /// Without its number in the form and its points.
    QString text;
    Role role = Role::Unknown;
    /// The numbers of the position that it names, if any.
    std::vector<Count> numbers;
    std::optional<Count> turn;
    /// It has numbers, but they do not make one position.
    bool unclear = false;
    /// It is a position and nothing else: "7", "n = 7" or "g(7)".
    bool bare = false;
    bool namesGrundy = false;
    /// It speaks of a turn, but gives no number for it.
    bool vagueTurn = false;
};

/// Reads headings from "7" to "Q3. Who wins with 12 metres?", in every language of the application.
class HeadingReader {
public:
    explicit HeadingReader(const Vocabulary& vocabulary);

    Heading read(const QString& cell) const;
    /// An answer as the vocabulary can read it: "Player 1" as "1st", and without the letter of a
    /// choice or a note in brackets that could not change it.
    QString plainAnswer(const QString& cell) const;
    /// Whether a row with this name sums up the others: "Total".
    bool isSummary(const QString& name) const;

private:
    /// With "player 2" as "2nd", so that it is not taken for a position.
    QString withOrdinals(QString text) const;

    /// Those in brackets, or else those after "n =".
    QStringList markedPositionsIn(const QString& text) const;
    /// The runs of numbers that could be the position asked about. Only one makes a clear heading.
    QStringList positionsIn(const QString& sentence) const;
    void readSentence(const QString& sentence, Heading& heading) const;

    const Vocabulary& vocabulary_;
    QHash<QString, Heading::Role> roles_;
    QStringList summaryWords_;
    QRegularExpression numbering_;
    QRegularExpression worth_;
    QRegularExpression playerOne_;
    QRegularExpression playerTwo_;
    QRegularExpression run_;
    QRegularExpression choices_;
    QRegularExpression spelledCount_;
};

} // namespace lastmove
