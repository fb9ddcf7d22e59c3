#include "ui/model/check/files/delimited.h"

#include "ui/model/check/answer_error.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace lastmove::check::reader {
namespace {

/// Mends a list "[2, 4]" that was typed without quotes.
void rejoinLists(QStringList& row) {
    static const QRegularExpression opened(R"([\[({][\d, ]+\z)");
    static const QRegularExpression continued(R"(\A\d+ *([\])}]|\z))");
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

/// Drops the bars at the ends of a row, and empties the rule below the headings.
void trimMarkdown(QStringList& row) {
    static const QRegularExpression rule(R"(\A(:-|[:+-]*-[:+-]+)\z)");
    if (row.size() > 2 && row.front().isEmpty() && row.back().isEmpty()) {
        row = row.sliced(1, row.size() - 2);
    }
    if (row.filter(rule).size() == row.size()) {
        row.clear();
    }
}

/// libcsv is C, so nothing may be thrown through its callbacks.
struct Collector {
    char delimiter;
    bool keepLines;
    Sheet sheet;
    QStringList row;
    int line = 1;
    int breaksInRow = 0;
    bool closesList = false;
    int cells = 0;

    bool isFull() const { return cells >= mostCells; }

    static void field(void* bytes, std::size_t size, void* self) {
        auto& collector = *static_cast<Collector*>(self);
        if (collector.isFull()) {
            return;
        }
        QString text =
            QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        for (const QChar each : std::as_const(text)) {
            collector.breaksInRow += each == u'\n' ? 1 : 0;
            collector.closesList |= each == u']' || each == u')' || each == u'}';
        }
        collector.row << std::move(text).trimmed();
        ++collector.cells;
    }

    static void endRow(int /*terminator*/, void* self) {
        auto& collector = *static_cast<Collector*>(self);
        if (!collector.isFull()) {
            collector.addRow();
        }
    }

    void addRow() {
        if (std::exchange(closesList, false) && delimiter == ',') {
            rejoinLists(row);
        } else if (delimiter == '|') {
            trimMarkdown(row);
        }
        if (!row.isEmpty() || !keepLines) {
            sheet.startRow(keepLines ? line : 0);
        }
        for (const QString& cell : std::as_const(row)) {
            sheet.append(cell);
        }
        row.clear();
        line += 1 + std::exchange(breaksInRow, 0);
    }
};

} // namespace

std::optional<char> delimiterOf(const QString& text) {
    static const QRegularExpression enclosed(R"x((?<![^,;\t\n])"[^"]*"|\[[\d, ]*\])x");
    static const QRegularExpression indent(R"((?m)^\t+(?=[/#]))");
    const QString sample = text.left(200'000).replace(enclosed, "x").remove(indent);
    // In "n | 0 1 2 3" the bar only sets off the label.
    static const QRegularExpression labelled(R"((?m)^[^|\n]*\|( +\d+){4,} *$)");
    if (sample.contains(labelled)) {
        return std::nullopt;
    }
    const QList<QStringView> lines = QStringView(sample).split(u'\n', Qt::SkipEmptyParts);
    std::optional<char> best;
    qsizetype most = 0;
    for (const char delimiter : {'|', '\t', ';', ','}) {
        const qsizetype having = std::ranges::count_if(
            lines, [&](QStringView line) { return line.contains(QLatin1Char(delimiter)); });
        // Prose has commas too, so a comma has to be well ahead of a rarer sign.
        const qsizetype needed = delimiter == ',' ? 2 * most : most;
        if (having > needed && 2 * having >= lines.size()) {
            best = delimiter;
            most = having;
        }
    }
    return best;
}

Sheet readDelimited(const QString& text, char delimiter, bool keepLines, const Control& control) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    // The buffer grows by this much at a time, which must not be tiny beside one huge field.
    csv_set_blk_size(&parser, size / 16 + 128);
    Collector collector{delimiter, keepLines};
    constexpr std::size_t bytesBetweenStops = 1 << 16;
    bool whole = true;
    for (std::size_t done = 0; whole && done < size; done += bytesBetweenStops) {
        control.throwIfStopped();
        const std::size_t piece = std::min(bytesBetweenStops, size - done);
        whole = csv_parse(&parser, bytes.constData() + done, piece, Collector::field,
                          Collector::endRow, &collector) == piece;
    }
    // libcsv notices an open quote only in strict mode, which would also refuse a stray one.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Collector::field, Collector::endRow, &collector) != 0) {
        AnswerError error(AnswerError::Cause::UnclosedQuote);
        error.line = collector.line;
        throw AnswerError(error);
    }
    if (!whole || collector.isFull()) {
        throw AnswerError(AnswerError::Cause::TooManyAnswers);
    }
    return std::move(collector.sheet);
}

} // namespace lastmove::check::reader
