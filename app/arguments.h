#pragma once

#include "app/command.h"
#include "ui/model/text/input_error.h"

#include <QCommandLineParser>
#include <QPageSize>

namespace lastmove {

struct RulesError;

/// A command's arguments, read as the things that they stand for. Throws Failure.
class Arguments {
public:
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options);

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const;
    /// For an option that may be repeated.
    QStringList values(const QString& option) const;
    /// What is left without the options: the game first.
    QStringList words() const;
    void refuseWordsAfter(qsizetype count) const;
    void require(const QString& option) const;

    /// A game that is given a list has it from --given where the command has that option, and
    /// otherwise from where the position would stand.
    const Problem& problem(const Catalogue& catalogue, bool needsList = true) const;
    /// The same, for a command that needs a game of heaps.
    const Problem& heapProblem(const Catalogue& catalogue) const;
    /// From the words after the game or from --file, and from --turn.
    Position position(const Game& game) const;
    Count turn(const Game& game) const;
    Count number(const QString& option, Count least, Count most) const;
    /// The value of an option, which must be one of `choices`.
    QString choice(const QString& option, const QStringList& choices) const;
    /// The value of an option, which must name a PDF.
    QString pdfPath(const QString& option) const;
    QPageSize::PageSizeId paperSize() const;

    static QCommandLineOption paperOption();
    static QCommandLineOption turnOption();
    static QCommandLineOption fileOption();
    static QCommandLineOption givenOption();
    static QCommandLineOption jsonOption();
    static QCommandLineOption misereOption();

private:
    QString withList(const QString& id, bool needsList) const;
    template <typename Read>
    auto readPosition(Read read) const -> decltype(read(QString()));

    /// Keeps the game alive for as long as the command runs.
    mutable SharedProblem problem_;
    QCommandLineParser parser_;
    QStringList known_;
};

/// With the line at fault, and carets under the place.
Failure failureOf(const RulesError& error);

/// An error in a file, or in standard input for "-".
Failure failureIn(const QString& path, const QString& message);

/// Two more lines for a message: a short text, and carets under a stretch of it.
QString pointingAt(const QString& text, qsizetype offset, qsizetype length);

void requireGrundyValues(const Game& game);
void requireExplainable(const Walkthrough& walkthrough, const Position& position);

QStringList methodIds(const Game& game);
QStringList chartIds(const Problem& problem);

} // namespace lastmove
