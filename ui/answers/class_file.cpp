#include "ui/answers/class_file.h"

#include "ui/answers/answer_error.h"
#include "ui/answers/delimited.h"
#include "ui/answers/workbook.h"
#include "ui/text/files.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lastmove {
namespace {

// A form's headings are sentences, with commas of their own, so the delimiter is the one that
// the most lines have.
char commonestDelimiter(const QString& text) {
    static const QRegularExpression enclosed(R"("[^"]*"|\[[\d, ]*\])");
    const QString sample = text.left(200'000).remove(enclosed);
    const QList<QStringView> lines = QStringView(sample).split(u'\n');
    return std::ranges::max(std::array{'\t', ';', ',', '|'}, {}, [&](char delimiter) {
        const QChar wanted = QLatin1Char(delimiter);
        return std::pair(
            std::ranges::count_if(lines, [&](QStringView line) { return line.contains(wanted); }),
            sample.count(wanted));
    });
}

/// Mends a heading "[2, 4]" that was typed without quotes.
void rejoinLists(QStringList& row) {
    static const QRegularExpression opened(R"([\[({][\d, ]+\z)");
    static const QRegularExpression continued(R"(\A\d+ *([\])}]|\z))");
    const auto isClosing = [](const QString& cell) {
        return cell.contains(u']') || cell.contains(u')') || cell.contains(u'}');
    };
    if (std::ranges::none_of(std::as_const(row), isClosing)) {
        return;
    }
    QStringList mended;
    for (const QString& cell : std::as_const(row)) {
        if (!mended.isEmpty() && cell.contains(continued) && mended.back().contains(opened)) {
            mended.back() += ", " + cell;
        } else {
            mended << cell;
        }
    }
    row = mended;
}

} // namespace

Sheet classSheetFromText(const QString& text) {
    const char delimiter = commonestDelimiter(text);
    Sheet sheet = readDelimited(text, delimiter);
    if (delimiter == ',') {
        std::ranges::for_each_n(sheet.rows.begin(), std::min(sheet.rows.size(), mostTitleRows + 1),
                                rejoinLists);
    }
    return sheet;
}

Sheet classSheetFromFile(const QString& path) {
    try {
        const QByteArray bytes = readFile(path);
        return isZip(bytes) ? readWorkbook(bytes) : classSheetFromText(decodeText(bytes));
    } catch (const InputError& error) {
        throw AnswerError(error);
    }
}

} // namespace lastmove
