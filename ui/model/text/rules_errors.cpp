#include "ui/model/text/rules_errors.h"

#include "ui/model/text/formula_errors.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QRegularExpression>

namespace lastmove {
namespace {

using RulesCause = RulesError::Cause;

QString textAtFault(const RulesError& error) {
    const Place place = placeOf(error);
    return printable(QString::fromStdU16String(error.text).mid(place.offset, place.length));
}

QStringList namesIn(const RulesError& error) {
    QStringList names;
    std::ranges::transform(error.names, std::back_inserter(names), &QString::fromStdString);
    return names;
}

/// The words of its line that stand before the place.
QStringList wordsBefore(const RulesError& error) {
    static const QRegularExpression lineBreak("[\n;]");
    const QString before = QStringView(error.text).left(placeOf(error).offset).toString();
    return before.section(lineBreak, -1).toLower().simplified().split(u' ');
}

QString howToWriteARange() {
    return Tr::tr("Write a range as “for k in 1..3”. Both of its ends are included.");
}

QString unknownLineIn(const RulesError& error) {
    const QString found = textAtFault(error);
    if (QStringList{"gain", "for", "if", "and"}.contains(found, Qt::CaseInsensitive)) {
        return Tr::tr("“%1” is part of a move. Join this line to the “to” line above it.")
            .arg(found);
    }
    return Tr::tr("A line cannot start with “%1”. Start it with position, to, given or start, or "
                  "with # for a comment.")
        .arg(found);
}

QString missingStartIn(const RulesError& error) {
    if (error.width == 1) {
        return Tr::tr("A game with a list must say where play begins. Add a line such as “%1”.")
            .arg("start (0)");
    }
    return Tr::tr("A game with a list must say where play begins. Add a line with the first values "
                  "of %1 and %2, such as “start (0, 1)” or “start (0, len(%3))”.")
        .arg(namesIn(error)[0], namesIn(error)[1], QString::fromStdString(error.list));
}

/// A move that fits the game, to show the form.
QString sampleMove(const RulesError& error) {
    QStringList names = namesIn(error).mid(0, error.width);
    if (names.isEmpty()) {
        names << "n";
    }
    names[0] += " - 1";
    return "to (" + names.join(", ") + u')';
}

QString unknownNameIn(const RulesError& error) {
    const QString found = textAtFault(error);
    const QString before = QString::fromStdU16String(error.text).left(placeOf(error).offset);
    const QString rest = QString::fromStdU16String(error.text).mid(before.size() + found.size());
    if (error.list.empty() && (rest.startsWith(u'[') || found == u"len" || found == u"sum")) {
        return Tr::tr("“%1” needs a list, and this game has none. Add a line such as “given %2”.")
            .arg(found, rest.startsWith(u'[') ? found : "a");
    }
    if (rest.trimmed().startsWith(u'(')) {
        return Tr::tr("There is no function “%1”. The functions are isqrt, abs, min, max and xor, "
                      "and for a list len and sum.")
            .arg(found);
    }
    if (error.names.empty()) {
        return Tr::tr("“%1” is not known here. The start can use only numbers and the list, as in "
                      "“start (0, len(a))”.")
            .arg(found);
    }
    return Tr::tr(
               "“%1” is not known here. Use %2, or first give it a range, as in “for %1 in 1..3”.")
        .arg(found, namesIn(error).join(", "));
}

QString formulaFaultIn(const RulesError& error) {
    const FormulaError& fault = *error.formula;
    const QString list = QString::fromStdString(error.list);
    const QString found = textAtFault(error);
    static const QRegularExpression product(R"(\A(\d+)([A-Za-z]\w*)\z)");
    if (const auto match = product.match(found);
        match.hasMatch() && fault.cause == FormulaError::Cause::Unexpected) {
        return Tr::tr("To multiply, write %1.").arg(match.captured(1) + u'*' + match.captured(2));
    }
    if (fault.cause == FormulaError::Cause::SingleEquals) {
        const QStringList before = wordsBefore(error);
        if (before.front() == u"given" || before.front() == u"position") {
            return Tr::tr("Give only the name here. Its numbers are typed when the game is played, "
                          "and “start (…)” says where play begins.");
        }
        if (before.value(before.size() - 2) == u"for") {
            return howToWriteARange();
        }
    }
    switch (fault.cause) {
    case FormulaError::Cause::UnknownName:
        return unknownNameIn(error);
    case FormulaError::Cause::EndsEarly:
        return Tr::tr("The line ends where a number or a name should follow.");
    case FormulaError::Cause::ListMisused:
        return Tr::tr("The list can be used in three ways: %1[i], len(%1) and sum(%1[i:j]).")
            .arg(list);
    case FormulaError::Cause::IndexOutside:
        return joinSentences(
            {causeOf(fault, QString::fromStdU16String(error.text), {}),
             fault.index < 0 ? Tr::tr("Indices count from 0. Guard the move with “if”.")
                             : Tr::tr("Its last index is %1. Guard the move with a condition such "
                                      "as “if i < len(%2)”.")
                                   .arg(signedNumber(static_cast<Score>(error.limit) - 1), list)});
    case FormulaError::Cause::DivisionByZero:
        return joinSentences({causeOf(fault, QString::fromStdU16String(error.text), {}),
                              Tr::tr("Put an “if” before it that rules this out.")});
    default:
        return causeOf(fault, QString::fromStdU16String(error.text), namesIn(error).join(", "));
    }
}

QString missingSignIn(const RulesError& error) {
    if (error.wanted == "(") {
        return Tr::tr("A position goes in brackets, as in “%1”.").arg(sampleMove(error));
    }
    if (error.wanted == ")") {
        return Tr::tr("A closing bracket is missing here.");
    }
    return howToWriteARange();
}

QString playIn(const RulesError& error) {
    QStringList labels;
    std::ranges::transform(error.positions, std::back_inserter(labels), partLabel);
    if (error.limit > error.positions.size()) {
        labels << "…";
    }
    if (error.cause == RulesCause::Loop) {
        labels << labels.front();
    }
    return labels.join(" → ");
}

QString causeOf(const RulesError& error) {
    const QString found = textAtFault(error);
    const QString limit = number(error.limit);
    switch (error.cause) {
        using enum RulesCause;
    case TooLong:
        return Tr::tr("The rules are too long. The limit is %1 characters.").arg(limit);
    case UnknownLine:
        return unknownLineIn(error);
    case Repeated:
        return Tr::tr("The rules can have only one “%1” line.").arg(found);
    case NoPosition:
        return Tr::tr("The rules do not say what a position is. Add a line such as “position n” or "
                      "“position a, b”.");
    case NoMove:
        return Tr::tr("The rules have no move. Add a line such as “%1”.").arg(sampleMove(error));
    case NoStart:
        return missingStartIn(error);
    case NameWanted:
        return wordsBefore(error).back() == u"for"
                   ? howToWriteARange()
                   : Tr::tr("A name should stand here, such as n or k.");
    case NameTaken:
        return Tr::tr("The name “%1” is in use already, in capitals or not. Choose another.")
            .arg(found);
    case TooManyNumbers:
        return Tr::tr("A position has one or two numbers. Whose turn it is need not be one of "
                      "them, as every value is for the player about to move.");
    case SignWanted:
        return missingSignIn(error);
    case LineGoesOn:
        return Tr::tr("“%1” does not belong here. Check for a missing operator, or start a new "
                      "line. After a move come “gain”, then any “for” and “if”.")
            .arg(found);
    case WrongCount:
        return Tr::tr("“%1” has the wrong count of numbers. A position of this game is (%2).")
            .arg(found, namesIn(error).mid(0, error.width).join(", "));
    case TooManyLoops:
        return Tr::tr("A line can have “for” up to the limit of three times.");
    case LateGain:
        return Tr::tr(
            "Put “gain” straight after the move’s position, once, before any “for” or “if”.");
    case ScoresAndSplits:
        return Tr::tr(
            "A game cannot both keep a score and split into parts. Leave out “gain” or “and”.");
    case Formula:
        return formulaFaultIn(error);
    case NoMisere:
        return Tr::tr("A game with a score has no misère form.");
    case NegativeStart:
        return Tr::tr("With this list the start has a negative number, so it is no position.");
    case ScoreOverflow:
        return Tr::tr("The score overflows. The limit is 9·10¹⁸.");
    case Loop:
        return Tr::tr("Play can go round in a loop: %1. Every game must end, so rule out one of "
                      "these moves with “if”.")
            .arg(playIn(error));
    case Endless:
        return Tr::tr("Play may never end: %1 is still going at the limit of %2 moves. If a number "
                      "may rise, bound it with “if”.")
            .arg(playIn(error), limit);
    case TooManyPositions:
        return Tr::tr("Solving this passes the limit of %1 positions.").arg(limit);
    case TooManyMoves:
        return Tr::tr("Solving this passes the limit of %1 moves tried.").arg(limit);
    case TooMuchMemory:
        return Tr::tr("Solving this passes the limit of %1 MB of memory.")
            .arg(number(error.limit / 1'000'000));
    case MisereTooLarge:
        break;
    }
    return Tr::tr("Misère parts do not combine by XOR, so they are searched, and this search "
                  "passes its limit of %1 positions or of their moves.")
        .arg(limit);
}

} // namespace

Place placeOf(const RulesError& error) {
    if (!error.hasPlace()) {
        return {};
    }
    const auto offset = static_cast<qsizetype>(error.place.offset);
    const QStringView before = QStringView(error.text).left(offset);
    return {before.count(u'\n') + 1, offset - before.lastIndexOf(u'\n'), offset,
            static_cast<qsizetype>(error.place.length)};
}

QString describeWithPlace(const RulesError& error) {
    const Place place = placeOf(error);
    const QString line = QString::number(place.line);
    const QString column = QString::number(place.column);
    const bool namesPlay = error.cause == RulesCause::Loop || error.cause == RulesCause::Endless;
    if (error.positions.empty() || namesPlay) {
        return place.line == 0 ? causeOf(error)
                               : Tr::tr("Line %1, column %2: %3").arg(line, column, causeOf(error));
    }
    const QString position = partLabel(error.positions.front());
    if (place.line == 0) {
        return Tr::tr("At the position %1: %2").arg(position, causeOf(error));
    }
    return Tr::tr("Line %1, column %2, at the position %3: %4")
        .arg(line, column, position, causeOf(error));
}

} // namespace lastmove
