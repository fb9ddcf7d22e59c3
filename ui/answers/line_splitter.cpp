#include "ui/answers/line_splitter.h"

#include "ui/text/east_asian.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

constexpr QStringView openers = u"[({";
constexpr QStringView closers = u"])}";

/// The length of a bracket that holds only numbers, or 0.
qsizetype listLength(QStringView rest) {
    if (!openers.contains(rest.front())) {
        return 0;
    }
    qsizetype end = 1;
    while (end < rest.size() &&
           (rest[end].isDigit() || QStringView(u" ,;_-.^e").contains(rest[end]))) {
        ++end;
    }
    return end > 1 && end < rest.size() && closers.contains(rest[end]) ? end + 1 : 0;
}

qsizetype groupedNumberLength(QStringView rest) {
    static const QRegularExpression grouped(R"(\A[1-9]\d{0,2}(,\d{3}){1,6}(?=[\s:=]|\z))");
    const qsizetype comma = rest.left(4).indexOf(u',');
    return comma > 0 && comma + 3 < rest.size() && rest[comma + 3].isDigit()
               ? grouped.match(rest.left(28).toString()).capturedLength()
               : 0;
}

bool endsWord(QChar character) {
    return !character.isLetterOrNumber() &&
           (character.isSpace() || QStringView(u",;|:=[](){}").contains(character));
}

qsizetype wordLength(QStringView rest) {
    qsizetype end = groupedNumberLength(rest);
    while (end < rest.size() && !endsWord(rest[end]) && arrowLength(rest.mid(end)) == 0 &&
           !(rest.front().isDigit() && isHan(rest[end]))) {
        ++end;
    }
    // "dp[3][2]" and "g(n)"
    while (end > 0 && rest.front().isLetter() && end < rest.size() && openers.contains(rest[end])) {
        const bool named = end + 2 < rest.size() && closers.contains(rest[end + 2]);
        const qsizetype length = named ? 3 : listLength(rest.mid(end));
        if (length == 0) {
            break;
        }
        end += length;
    }
    return end;
}

/// Past the ":" or "=" that follows, if one does.
qsizetype withSign(QStringView line, qsizetype end) {
    qsizetype at = end;
    while (at < line.size() && line[at] == u' ') {
        ++at;
    }
    const bool sign = at < line.size() && (line[at] == u':' || line[at] == u'=') &&
                      arrowLength(line.mid(at)) == 0;
    return sign ? at + 1 : end;
}

std::vector<Piece> wordsOf(QStringView line, SplitStyle style) {
    std::vector<Piece> pieces;
    for (qsizetype at = 0; at < line.size();) {
        const QStringView rest = line.mid(at);
        const qsizetype arrow = arrowLength(rest);
        const qsizetype list = style.openLists ? 0 : listLength(rest);
        const qsizetype length = std::max({arrow, list, wordLength(rest)});
        const qsizetype end = length == 0 || arrow > 0 ? at + length : withSign(line, at + length);
        // "1)" numbers an item of a list, as "1." does.
        const bool item =
            at == 0 && length > 0 && line[0].isDigit() && line.mid(end).startsWith(u')');
        if (length > 0) {
            pieces.push_back({line.mid(at, end - at).toString() + (item ? "." : ""), at, end});
        }
        at = std::max(end, at + 1);
    }
    return pieces;
}

/// The "and" of "5, 7 and 10", whose Spanish "y" would pass for yes.
bool joinsList(const std::vector<Piece>& words, std::size_t index) {
    const auto isNumber = [&](std::size_t at) {
        return at < words.size() && words[at].text.front().isDigit();
    };
    if (!isNumber(index - 1) || !isNumber(index + 1)) {
        return false;
    }
    // A comma may have cut "7 y 10" off from the rest.
    const bool endsList = (isNumber(index - 2) || words.size() == 3) &&
                          (index + 2 == words.size() || !words[index + 2].text.front().isLetter());
    return words[index].text == u"and" ||
           (endsList && (words[index].text == u'y' || words[index].text == u'&'));
}

/// How many pieces from `first` make one phrase.
std::size_t phraseLength(QStringView line, const std::vector<Piece>& pieces, std::size_t first,
                         const Vocabulary& vocabulary) {
    const auto isWord = [&](std::size_t index) { return pieces[index].text.front().isLetter(); };
    const auto textOf = [&](std::size_t count) {
        return line.mid(pieces[first].start, pieces[first + count - 1].end - pieces[first].start)
            .toString();
    };
    const auto adjoins = [&](std::size_t index) {
        return index < pieces.size() &&
               line.mid(pieces[index - 1].end, pieces[index].start - pieces[index - 1].end)
                   .trimmed()
                   .isEmpty();
    };
    if (!isWord(first) || !adjoins(first + 1)) {
        return 1;
    }
    // "turn 2" names one turn, but "turn 1 2 3" heads a row of them.
    if (pieces[first + 1].text.front().isDigit()) {
        const bool heads =
            first == 0 && first + 2 < pieces.size() && pieces[first + 2].text.front().isDigit();
        const Item item = heads ? Item() : vocabulary.classify(textOf(2));
        const bool spelledOut = pieces[first].text.size() > 1;
        return spelledOut && (item.is(Item::Kind::Turn) ||
                              (item.is(Item::Kind::Number) && pieces[first].text.endsWith(u'=')))
                   ? 2
                   : 1;
    }
    std::size_t longest = 1;
    for (std::size_t count = 2;
         count <= 5 && adjoins(first + count - 1) && isWord(first + count - 1); ++count) {
        longest = vocabulary.classify(textOf(count)).is(Item::Kind::Answer) ? count : longest;
    }
    return longest;
}

/// Joins "W" to the "(first player wins)" after it, so that the two count as one answer. On a line
/// with a position there is no such doubt, and the brackets stay a note.
std::vector<Piece> withRestatements(QStringView line, std::vector<Piece> pieces,
                                    const Vocabulary& vocabulary) {
    const auto hasDigit = [](const Piece& piece) {
        return std::ranges::any_of(piece.text, [](QChar each) { return each.isDigit(); });
    };
    if (!line.contains(u'(') || (!pieces.empty() && hasDigit(pieces.front()))) {
        return pieces;
    }
    std::vector<Piece> joined;
    for (Piece& piece : pieces) {
        if (!joined.empty() && line.mid(piece.end).startsWith(u')')) {
            Piece& before = joined.back();
            const qsizetype end = withSign(line, piece.end + 1);
            const QString text = line.mid(before.start, end - before.start).toString();
            if (!before.text.front().isDigit() && vocabulary.classify(text).saidTwice) {
                before = {text, before.start, end};
                continue;
            }
        }
        joined.push_back(std::move(piece));
    }
    return joined;
}

/// Blanks the working in "g(4) = mex{1, 0} = 2", the dots in "{0, 2, 5, ...}", and the "and" of
/// "2和4".
QString withoutWorking(QString line) {
    static const QRegularExpression working(
        R"((?i)(?<==) *mex *[\[({][^=]{0,200}[\])}] *=|, *(?:\.\.\.|…) *(?=[\])}])|(?<=\d)和(?=\d))");
    if (std::ranges::none_of(QStringView(u"{([和"),
                             [&](QChar sign) { return line.contains(sign); })) {
        return line;
    }
    for (auto matches = working.globalMatch(line); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        line.replace(match.capturedStart(), match.capturedLength(),
                     QString(match.capturedLength(), u' '));
    }
    return line;
}

} // namespace

std::vector<Piece> splitLine(QStringView typed, const Vocabulary& vocabulary, SplitStyle style) {
    const QString plain = withoutWorking(narrowed(typed.toString()));
    const QStringView line = plain;
    const std::vector<Piece> words = wordsOf(line, style);
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < words.size();) {
        const Piece& word = words[index];
        const std::size_t count = phraseLength(line, words, index, vocabulary);
        index += count;
        if (joinsList(words, index - count)) {
            continue;
        }
        const bool digits = word.text.front().isDigit();
        const bool run = digits
                             ? style.digitRuns &&
                                   word.text.count(u'0') + word.text.count(u'1') == word.text.size()
                             : count == 1 && vocabulary.isLetterRun(word.text);
        if (run) {
            for (qsizetype at = word.start; at < word.end; ++at) {
                pieces.push_back({line.mid(at, 1).toString(), at, at + 1});
            }
        } else {
            const qsizetype end = words[index - 1].end;
            pieces.push_back(
                {count == 1 ? word.text : line.mid(word.start, end - word.start).toString(),
                 word.start, end});
        }
    }
    return withRestatements(line, std::move(pieces), vocabulary);
}

} // namespace lastmove
