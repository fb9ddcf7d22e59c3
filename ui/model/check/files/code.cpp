#include "ui/model/check/files/code.h"

#include "ui/model/check/grammar/heading.h"

#include <QRegularExpression>

namespace lastmove::check::reader {
namespace {

constexpr qsizetype mostSearched = 20'000;

/// "winning = [[2, 4], [3]]" lists positions, where "win = [[0, 1], [1, 1]]" is a table.
bool isPrintedTable(const QString& text, const Lexicon& lexicon) {
    static const QRegularExpression nested(R"((?m)^(.*?)(\[\s*\[.*\], *\[.*))");
    static const QRegularExpression aboveOne(R"([2-9]|\d\d)");
    const QRegularExpressionMatch match = nested.match(text);
    if (!match.hasMatch()) {
        return false;
    }
    const Heading label = readHeading(match.captured(1), lexicon);
    const bool namesOutcome = label.about() || label.players() != 0 || label.mentionsLetter;
    return !namesOutcome || !match.captured(2).contains(aboveOne);
}

} // namespace

QString withoutDeclarations(QString text) {
    // "= {0}" only clears an array, so it takes a second value.
    static const QRegularExpression declaration(
        R"((?m)^[ \t]*+(?:[a-z]++ )*?(?:std::)?(?:int|long|short|bool|boolean|char|(?:vector|array)<[\w, ]++>))"
        R"((?:\[\])? (\w++)(?:\[\w*+\])? *+=(\s*+)\{(\s*+['\w]++,[^{}]*+)\};?)");
    if (text.left(mostSearched).contains(declaration)) {
        text.replace(declaration, R"(\1 =\2[\3])");
    }
    return text;
}

QString withPrintedRowsParted(QString text, const Lexicon& lexicon) {
    static const QRegularExpression between(R"(\], *\[)");
    if (isPrintedTable(text.left(mostSearched), lexicon)) {
        text.replace(between, QString(u']') + rowBreak + u'[');
    }
    return text;
}

} // namespace lastmove::check::reader
