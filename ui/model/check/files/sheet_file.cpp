#include "ui/model/check/files/sheet_file.h"

#include "ui/model/check/answer_error.h"
#include "ui/model/check/files/code.h"
#include "ui/model/check/files/delimited.h"
#include "ui/model/check/files/fields.h"
#include "ui/model/check/files/free_text.h"
#include "ui/model/check/files/latex.h"
#include "ui/model/check/files/workbook.h"
#include "ui/model/check/grammar/line_cutter.h"
#include "ui/model/check/worksheets/answer_sheet.h"
#include "ui/model/text/files.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace lastmove::check {
namespace {

using namespace reader;
using Cause = AnswerError::Cause;

constexpr Count longestWord = 30;

/// Costs far less than cutting the text into cells, which would find the same.
void refuseIfTooLong(const QString& text) {
    qsizetype words = 0;
    Count runLength = 0;
    Count lettersInRuns = 0;
    for (const QChar each : text) {
        runLength = each.isLetterOrNumber() ? runLength + 1 : 0;
        words += runLength == 1 ? 1 : 0;
        // No word is this long, so each letter is an answer.
        lettersInRuns += runLength > longestWord && each.unicode() < 0x80 ? 1U : 0U;
        if (lettersInRuns > mostAnswers || words > qsizetype{2} * mostCells) {
            throw AnswerError(Cause::TooManyAnswers);
        }
    }
}

bool hasOpenBracket(QStringView field) {
    return field.count(u'(') + field.count(u'[') + field.count(u'{') >
           field.count(u')') + field.count(u']') + field.count(u'}');
}

bool isAnsweredIn(QStringView field, const Lexicon& lexicon) {
    const std::vector<Cut> cuts = cutLine(field, lexicon, true);
    const auto has = [&](Item::Kind kind) {
        return std::ranges::count(cuts, kind, &Cut::kind) > 0;
    };
    return has(Item::Kind::Position) && (has(Item::Kind::Answer) || has(Item::Kind::Value));
}

/// Whether a line's commas part fields, unlike those of "3,4,5 -> W" or "losses: 0, 2".
bool hasFields(const QString& line, const Lexicon& lexicon) {
    if (line.contains(",\"") || line.contains("\",")) {
        return !hasOpenBracket(line.section(u'"', 0, 0));
    }
    // A spreadsheet writes no space after its commas, so its fields may hold any text.
    const bool isTyped = line.contains(", ");
    const QStringList fields = readDelimited(QString(line).remove(u'"'), ',', false, {}).row(0);
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const QString& field = fields[index];
        const bool isPhrase =
            classify(field, lexicon).is(Item::Kind::Text, Item::Kind::Note, Item::Kind::Value) &&
            std::ranges::any_of(field, [](QChar each) { return each.isDigit(); });
        const bool isBroken = index < 2 && (isTyped || field.contains(u'=') ||
                                            field.contains(": ") || field.startsWith("00"));
        const bool isProse = isTyped && index < 2 && field.count(u' ') > 4;
        if (hasOpenBracket(field) || isProse ||
            (isPhrase && (isBroken || isAnsweredIn(field, lexicon)))) {
            return false;
        }
    }
    // "Hi, here is my homework" and "Thanks,"
    const auto isValue = [&](const QString& field) {
        return !classify(field, lexicon).is(Item::Kind::Text, Item::Kind::Note, Item::Kind::Blank);
    };
    const bool mayBeSentence = isTyped || (fields.size() == 2 && fields[1].isEmpty());
    return fields.size() > 1 && (!mayBeSentence || std::ranges::any_of(fields, isValue));
}

bool isCommaSeparated(const QString& text, const Lexicon& lexicon) {
    const QStringList lines = text.left(20'000).split(u'\n').filter(",").mid(0, 100);
    return 2 * std::ranges::count_if(
                   lines, [&](const QString& line) { return hasFields(line, lexicon); }) >
           lines.size();
}

/// A form's responses come as a zip of one CSV.
QByteArray onlySheetIn(Archive& archive) {
    static const QRegularExpression sheetName(R"(\A(?!__MACOSX/).*\.(csv|tsv|txt|xlsx)\z)",
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringList names = archive.names().filter(sheetName);
    if (names.size() != 1) {
        AnswerError error(names.isEmpty() ? Cause::BadWorkbook : Cause::UnclearArchive);
        error.names = names;
        throw AnswerError(error);
    }
    return archive.unpack(names.front());
}

// Office keeps both its old formats and a workbook with a password in this container.
void refuseCompoundFile(const QByteArray& bytes) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        const bool locked =
            QString::fromLatin1(bytes).remove(QChar::Null).contains("EncryptedPackage");
        throw AnswerError(locked ? Cause::LockedWorkbook : Cause::OldWorkbook);
    }
}

Sheet readBytes(QByteArray bytes, const Problem& problem, SheetOf whose, const FileOptions& options,
                const Control& control) {
    for (int depth = 0; depth < 2 && isZip(bytes); ++depth) {
        const QByteArray packed = bytes;
        Archive archive(packed, control);
        if (isWorkbook(archive)) {
            const Sheet sheet = readWorkbook(archive, options.sheetName);
            return whose == SheetOf::Student ? withFieldsCut(sheet, Lexicon(problem), control)
                                             : sheet;
        }
        bytes = onlySheetIn(archive);
    }
    refuseCompoundFile(bytes);
    if (!options.sheetName.isEmpty()) {
        throw AnswerError(Cause::NoSuchSheet, options.sheetName);
    }
    const QByteArray encoding = options.encoding.isEmpty() ? encodingOf(bytes) : options.encoding;
    const bool isMarked = QStringConverter::encodingForData(bytes).has_value();
    const QString text = decodeText(std::exchange(bytes, {}), encoding);
    Sheet sheet = sheetFromText(text, problem, whose, control);
    // One stray NUL is enough to make a text look like UTF-16.
    if (encoding.toUpper() != "UTF-8" && !isMarked) {
        sheet.origin.encoding = encoding;
    }
    return sheet;
}

} // namespace

Sheet sheetFromText(const QString& text, const Problem& problem, SheetOf whose,
                    const Control& control) {
    refuseIfTooLong(text);
    control.throwIfStopped();
    if (const std::optional<char> delimiter = delimiterOfAnswerSheet(text)) {
        return readDelimited(text, *delimiter, false, control);
    }
    const bool isTex = isLatex(text);
    const QString plain = isTex ? withoutLatex(text) : withoutDeclarations(text);
    const std::optional<char> delimiter =
        isTex && plain.contains(u'\t') ? '\t' : delimiterOf(plain);
    if (whose == SheetOf::Class) {
        return readDelimited(plain, delimiter.value_or(','), false, control);
    }
    const Lexicon lexicon(problem);
    if (!delimiter || (delimiter == ',' && !isCommaSeparated(plain, lexicon))) {
        return readFreeText(plain, lexicon, control);
    }
    return withFieldsCut(readDelimited(plain, *delimiter, true, control), lexicon, control);
}

Sheet sheetFromFile(const QString& path, const Problem& problem, SheetOf whose,
                    const FileOptions& options, const Control& control) {
    try {
        return readBytes(readFile(path, control), problem, whose, options, control);
    } catch (const InputError& error) {
        throw AnswerError(error);
    }
}

QStringList cellsIn(const QString& typed, const Problem& problem) {
    const QStringList parts = cutField(typed, Lexicon(problem));
    return parts.isEmpty() ? QStringList(typed) : parts;
}

} // namespace lastmove::check
