#include "ui/answers/sheet_reader.h"

#include "ui/answers/answer_error.h"
#include "ui/answers/delimited.h"
#include "ui/answers/layout.h"
#include "ui/answers/line_splitter.h"
#include "ui/answers/workbook.h"
#include "ui/text/files.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastmove {
namespace {

using Kind = Item::Kind;

SplitStyle styleOf(const QString& text) {
    static const QRegularExpression loneList(R"(\A[^\[]*?(?<![\w\]])\[[\d\s,]+\][\s;]*\z)");
    static const QRegularExpression digitRun(R"((?m)^\s*0[01]{3,}\b)");
    return {text.count(u'[') == 1 && !text.contains(u'>') && !text.contains(u'→') &&
                text.contains(loneList),
            text.left(2'000).contains(digitRun)};
}

QStringList textsOf(const std::vector<Piece>& pieces) {
    QStringList texts;
    texts.reserve(std::ssize(pieces));
    std::ranges::transform(pieces, std::back_inserter(texts), &Piece::text);
    return texts;
}

/// How many cells at the end of a row are of these kinds.
qsizetype runAtEnd(const QStringList& row, const Vocabulary& vocabulary,
                   std::initializer_list<Kind> kinds) {
    qsizetype start = row.size();
    while (start > 0 && std::ranges::count(kinds, vocabulary.classify(row[start - 1]).kind) > 0) {
        --start;
    }
    return row.size() - start;
}

/// Puts each answer under the number that it was typed under, where some were left out.
QStringList alignedByEye(const std::vector<Piece>& above, const std::vector<Piece>& answers) {
    QStringList row(std::ssize(above));
    auto under = above.begin();
    for (const Piece& answer : answers) {
        under = std::find_if(under, above.end(),
                             [&](const Piece& each) { return each.end > answer.start; });
        if (under == above.end() || under->start >= answer.end) {
            return {};
        }
        row[under++ - above.begin()] = answer.text;
    }
    return row;
}

// Spaces say nothing of columns, so a row of numbers and the row below it are lined up by their
// right ends. That also allows for labels of any number of words.
void alignUnderNumbers(Sheet& sheet, const std::vector<Piece>& above,
                       const std::vector<Piece>& pieces, const Vocabulary& vocabulary) {
    QStringList& row = sheet.rows.back();
    QStringList& upper = sheet.rows[sheet.rows.size() - 2];
    const qsizetype numbers = runAtEnd(upper, vocabulary, {Kind::Number, Kind::List, Kind::Turn});
    const bool labelled = numbers < upper.size();
    const bool isList = labelled && vocabulary.classify(upper.front()).is(Kind::Answer) &&
                        vocabulary.headingOf(upper.front()) != Item::Sense::PositionHeading;
    if (numbers < 2 || row.isEmpty() || isList || (numbers == 2 && !labelled && row.size() == 2)) {
        return;
    }
    const qsizetype answers = runAtEnd(row, vocabulary, {Kind::Answer, Kind::Blank});
    const qsizetype values = runAtEnd(row, vocabulary, {Kind::Answer, Kind::Blank, Kind::Number});
    if (answers >= numbers ||
        (answers == 0 && values >= numbers && (labelled || values == numbers + 1))) {
        // What comes before the values becomes one label.
        for (QStringList* each : {&upper, &row}) {
            const qsizetype extra = each->size() - numbers;
            *each = QStringList(each->first(extra).join(u' ')) + each->sliced(extra);
        }
    } else if (answers > 0 && answers == values && !vocabulary.classify(row.front()).isPosition()) {
        row = alignedByEye(above, {pieces.end() - answers, pieces.end()});
        if (row.isEmpty() && numbers > 2) {
            throw AnswerError(AnswerError::Cause::Misaligned).at(sheet, {sheet.rows.size() - 1, 0});
        }
        row = row.isEmpty() ? textsOf(pieces) : row;
    }
}

Sheet readFreeForm(const QString& text, const Vocabulary& vocabulary) {
    static const QRegularExpression rule(R"(\A[\s\-=+_|:]{4,}\z)");
    const SplitStyle style = styleOf(text);
    Sheet sheet;
    std::vector<Piece> above;
    qsizetype cells = 0;
    qsizetype lineNumber = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++lineNumber;
        if (line.trimmed().isEmpty() ||
            (!line.back().isLetterOrNumber() && line.toString().contains(rule))) {
            continue;
        }
        std::vector<Piece> pieces = splitLine(line, vocabulary, style);
        sheet.rows << textsOf(pieces);
        sheet.lines << lineNumber;
        cells += std::ssize(pieces) + 1;
        if (cells > mostCells) {
            throw AnswerError(AnswerError::Cause::TooManyAnswers);
        }
        const qsizetype width = sheet.rows.back().size();
        if (!above.empty() && std::ssize(above) == sheet.rows[sheet.rows.size() - 2].size()) {
            alignUnderNumbers(sheet, above, pieces, vocabulary);
        }
        // A row that was just lined up heads nothing itself.
        above = sheet.rows.back().size() == width ? std::move(pieces) : std::vector<Piece>();
    }
    return sheet;
}

void openFields(Sheet& sheet, const Vocabulary& vocabulary) {
    for (QStringList& row : sheet.rows) {
        const auto isText = [&](const QString& field) {
            return vocabulary.classify(field).is(Kind::Text);
        };
        if (std::ranges::any_of(std::as_const(row), isText)) {
            QStringList cells;
            for (const QString& field : std::as_const(row)) {
                cells << cellsIn(field, vocabulary);
            }
            row = cells;
        }
    }
}

void dropMarkdownRules(Sheet& sheet) {
    static const QRegularExpression rule(R"(\A:?-{2,}[-:]*\z|\A:-+:?\z)");
    Sheet table;
    for (qsizetype index = 0; index < sheet.rows.size(); ++index) {
        QStringList row = sheet.rows[index];
        if (row.size() > 2 && row.front().isEmpty() && row.back().isEmpty()) {
            row = row.sliced(1, row.size() - 2);
        }
        if (row.isEmpty() || !row.front().contains(rule)) {
            table.rows << row;
            table.lines << sheet.lineOf(index);
        }
    }
    sheet = table;
}

// One stray cell at the foot of a workbook makes a million empty rows.
Sheet withShortGaps(const Sheet& sheet) {

    Sheet shortened;
    for (qsizetype index = 0, gap = 0; index < sheet.rows.size(); ++index) {
        gap = sheet.rows[index].isEmpty() ? gap + 1 : 0;
        if (gap <= mostRowsSearched) {
            shortened.rows << sheet.rows[index];
            shortened.lines << sheet.lineOf(index);
        }
    }
    return shortened;
}

} // namespace

QStringList cellsIn(const QString& field, const Vocabulary& vocabulary) {
    static const QRegularExpression arithmetic(R"([×√] *\d)");
    if (!vocabulary.classify(field).is(Kind::Text) || field.contains(arithmetic)) {
        return {field};
    }
    const QStringList parts = textsOf(splitLine(field, vocabulary, {}));
    const bool remark = parts.isEmpty() || std::ranges::any_of(parts, [&](const QString& part) {
                            const Item item = vocabulary.classify(part);
                            const bool label =
                                item.leads && &part == &parts.front() && parts.size() == 2;
                            return item.is(Kind::Text) && !label;
                        });
    return remark ? QStringList(field) : parts;
}

Sheet sheetFromText(const QString& text, const Words& words) {
    const Vocabulary vocabulary(words);
    const std::optional<char> delimiter = delimiterOf(text);
    if (!delimiter) {
        // A nested list of answers, as a program prints its table, has a row for each inner list.
        static const QRegularExpression nested(R"(\[\s*\[\s*['"]?[A-Za-z])");
        static const QRegularExpression between(R"(\], *\[)");
        return readFreeForm(text.left(200).contains(nested) ? QString(text).replace(between, "]\n[")
                                                            : text,
                            vocabulary);
    }
    Sheet sheet = readDelimited(text, *delimiter);
    if (delimiter == '|') {
        dropMarkdownRules(sheet);
    }
    openFields(sheet, vocabulary);
    return sheet;
}

Sheet sheetFromFile(const QString& path, const Words& words) {
    try {
        const QByteArray bytes = readFile(path);
        if (!isZip(bytes)) {
            return sheetFromText(decodeText(bytes), words);
        }
        Sheet sheet = withShortGaps(readWorkbook(bytes));
        openFields(sheet, Vocabulary(words));
        return sheet;
    } catch (const InputError& error) {
        throw AnswerError(error);
    }
}

} // namespace lastmove
