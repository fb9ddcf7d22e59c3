#include "ui/model/check/grammar/parts.h"

#include "ui/model/check/grammar/item.h"
#include "ui/model/check/grammar/pieces.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove::check::reader {
namespace {

constexpr qsizetype longestPartText = 200;

/// Empty for a cell that is too long for any rule here.
QString plainTextOf(QStringView cell) {
    static const QRegularExpression decoration(R"([*`$"])");
    // A table of floating-point numbers prints 4 as 4.0.
    static const QRegularExpression noFraction(R"(\A[-+−–]?\d+\K\.00?\z)");
    if (cell.size() > longestPartText) {
        return {};
    }
    return folded(cell).remove(decoration).trimmed().remove(noFraction);
}

std::optional<std::size_t> indexOfName(const QString& word, const QStringList& names) {
    for (std::size_t index = 0; const QString& name : names) {
        if (name.compare(word, Qt::CaseInsensitive) == 0) {
            return index;
        }
        ++index;
    }
    return std::nullopt;
}

} // namespace

std::optional<PartText> partIn(QStringView cell, const QStringList& names) {
    static const QRegularExpression part(
        QString(R"(\A(?:(?<name>\w+) *= *|(?<call>[\p{L}_]*) ?[(\[{] *)?(?<x>%1))"
                R"((?:(?: *[,;] *| +|\]\[)(?<y>%1))? *(?<close>[)\]}])? *(?:[:=→-]|[-=]>|==)?\z)")
            .arg(R"(0|[1-9]\d{0,18})"));
    if (isPlainNumber(cell)) {
        return PartText{{cell.toULongLong()}};
    }
    const QRegularExpressionMatch match = part.match(plainTextOf(cell));
    if (!match.hasMatch() || match.hasCaptured("call") != match.hasCaptured("close")) {
        return std::nullopt;
    }
    PartText text{{match.captured("x").toULongLong()},
                  indexOfName(match.captured("name"), names),
                  match.captured("call")};
    if (match.hasCaptured("y")) {
        text.numbers.push_back(match.captured("y").toULongLong());
    }
    if (match.hasCaptured("name") && (!text.name || text.numbers.size() > 1)) {
        return std::nullopt;
    }
    return text;
}

std::vector<std::size_t> namesIn(QStringView cell, const QStringList& names) {
    static const QRegularExpression listed(R"(\A[(\[]? *(\w+)(?: *, *(\w+))? *[)\]]?:?\z)");
    std::vector<std::size_t> indexes;
    for (const QString& word : listed.match(plainTextOf(cell)).capturedTexts().mid(1)) {
        const std::optional<std::size_t> index = indexOfName(word, names);
        if (!index || std::ranges::count(indexes, *index) > 0) {
            return {};
        }
        indexes.push_back(*index);
    }
    return indexes;
}

std::optional<std::size_t> rowsNamedBy(QStringView corner, const QStringList& names) {
    static const QRegularExpression labelled(
        R"(\A(?|(?<down>\w+) *[\\＼╲] *(?<across>\w+)|(?<down>\w+) *↓[ ,\\/]*(?<across>\w+) *→)\z)");
    static const QRegularExpression acrossFirst(R"(\A(?<across>\w+) *→[ ,\\/]*(?<down>\w+) *↓\z)");
    for (const QRegularExpression* pattern : {&labelled, &acrossFirst}) {
        const QRegularExpressionMatch match = pattern->match(plainTextOf(corner));
        const std::optional<std::size_t> down = indexOfName(match.captured("down"), names);
        const std::optional<std::size_t> across = indexOfName(match.captured("across"), names);
        if (down && across && down != across) {
            return down;
        }
    }
    return std::nullopt;
}

bool mentionsAll(QStringView text, const QStringList& names) {
    static const QRegularExpression gap(R"(\W+)");
    const QStringList words = folded(text).split(gap);
    return std::ranges::all_of(
        names, [&](const QString& name) { return words.contains(name, Qt::CaseInsensitive); });
}

QString withoutNames(QStringView heading, const QStringList& names) {
    static const QRegularExpression call(R"(\A([\p{L}_]+)([(\[].*)\z)");
    const QRegularExpressionMatch match = call.match(plainTextOf(heading).replace("][", ","));
    return namesIn(match.captured(2), names).size() == static_cast<std::size_t>(names.size())
               ? match.captured(1)
               : heading.toString();
}

std::optional<lastmove::Score> signedNumberIn(QStringView cell) {
    static const QRegularExpression whole(R"(\A[+-]?(0|[1-9]\d*)\z)");
    if (isPlainNumber(cell)) {
        return cell.toLongLong();
    }
    const QString text = plainTextOf(cell).replace(u'−', u'-').replace(u'–', u'-');
    bool fits = false;
    const lastmove::Score number = text.toLongLong(&fits);
    return fits && text.contains(whole) ? std::optional(number) : std::nullopt;
}

// These words are not in words.txt, since they mean nothing in a game without scores.

bool namesScore(QStringView heading) {
    static const QStringList words{"v",          "val",     "value",      "values",     "score",
                                   "scores",     "lead",    "diff",       "difference", "valor",
                                   "puntuacion", "ventaja", "diferencia", "值",         "得分",
                                   "分数",       "分差"};
    return words.contains(spellingOf(heading.left(longestPartText)));
}

bool namesDraw(QStringView cell) {
    static const QStringList words{"draw",   "drawn",  "tie", "tied", "is a draw", "is a tie",
                                   "empate", "tablas", "平",  "平局", "和局"};
    return words.contains(spellingOf(cell.left(longestPartText)));
}

} // namespace lastmove::check::reader
