#include "ui/answers/delimited.h"

#include "ui/answers/answer_error.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

namespace lastmove {
namespace {

struct Collector {
    Sheet sheet;
    QStringList row;
    qsizetype line = 1;
    qsizetype breaksInRow = 0;
    qsizetype cells = 0;

    static void field(void* bytes, std::size_t size, void* self) {
        auto& collector = *static_cast<Collector*>(self);
        if (++collector.cells <= mostCells) {
            const QString text =
                QString::fromUtf8(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
            collector.breaksInRow += text.count(u'\n');
            collector.row << text.trimmed();
        }
    }

    static void endRow(int /*terminator*/, void* self) {
        auto& collector = *static_cast<Collector*>(self);
        if (++collector.cells <= mostCells) {
            collector.sheet.rows << std::exchange(collector.row, {});
            collector.sheet.lines << collector.line;
            collector.line += 1 + std::exchange(collector.breaksInRow, 0);
        }
    }
};

} // namespace

std::optional<char> delimiterOf(const QString& text) {
    static const QRegularExpression quoted(R"("[^"\n]*")");
    // Commas in "[2, 4]", "100,000 W" and "losses: 0, 2" separate no fields.
    static const QRegularExpression listed(
        R"([\[({][^\])}\n]*,\s*[\d'TF]|(?<![\d,])\d{1,3}(,\d{3})+[ :=]|[:=] *[\d–-]+, +\d)");
    const QString sample = text.left(20'000).remove(quoted);
    const QList<QStringView> lines = QStringView(sample).split(u'\n', Qt::SkipEmptyParts);
    for (const char delimiter : {'|', '\t', ';', ','}) {
        const auto having = std::ranges::count_if(
            lines, [&](QStringView line) { return line.contains(QLatin1Char(delimiter)); });
        if (having > 0 && 2 * having >= lines.size() &&
            (delimiter != ',' || !sample.contains(listed))) {
            return delimiter;
        }
    }
    return std::nullopt;
}

Sheet readDelimited(const QString& text, char delimiter) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    // The buffer grows by this much at a time, which must not be tiny beside one huge field.
    csv_set_blk_size(&parser, size / 16 + 128);
    Collector collector;
    const bool whole = csv_parse(&parser, bytes.constData(), size, Collector::field,
                                 Collector::endRow, &collector) == size;
    // libcsv notices an open quote only in strict mode, which would also refuse a stray one.
    csv_set_opts(&parser, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, Collector::field, Collector::endRow, &collector) != 0) {
        AnswerError error(AnswerError::Cause::UnclosedQuote);
        error.line = collector.line;
        throw AnswerError(error);
    }
    if (!whole || collector.cells > mostCells) {
        throw AnswerError(AnswerError::Cause::TooManyAnswers);
    }
    return std::move(collector.sheet);
}

} // namespace lastmove
