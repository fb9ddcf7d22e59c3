#include "ui/model/check/worksheets/answer_sheet.h"

#include "ui/model/check/answer_error.h"
#include "ui/model/check/files/sheet_file.h"
#include "ui/model/check/reading_options.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace lastmove::check {
namespace {

constexpr QLatin1String answerSheetTitle("Last Move answer sheet");

/// The cells that decide the questions. The number of versions does not, so it may be raised.
QStringList decidingCells(const QString& game, const WorksheetOrder& order) {
    QStringList cells{"game=" + game,
                      "level=" + exerciseLevelIds().at(static_cast<qsizetype>(order.series.level)),
                      "seed=" + QString::number(order.series.seed),
                      "series=" + QString::number(static_cast<int>(order.series.number) + 1)};
    if (order.isPlanned()) {
        cells << "questions=" + QString::number(order.plan.questions)
              << "kinds=" + idsOf(order.plan.kinds, " ");
    }
    return cells;
}

/// One stray key in the seed would otherwise mark a class against other questions.
QString checkOf(const QString& game, const WorksheetOrder& order) {
    return QString::number(qChecksum(decidingCells(game, order).join(u'\n').toUtf8()), 16);
}

/// A row's values by their names.
std::multimap<QString, QString> namedValuesIn(const Sheet& sheet, int row) {
    static const QRegularExpression named(
        R"(\A(game|level|seed|series|questions|kinds|check|versions) *= *(.*)\z)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int mostColumns = 100;
    std::multimap<QString, QString> values;
    for (int column = 0; column < std::min(sheet.widthOf(row), mostColumns); ++column) {
        if (const auto match = named.match(sheet.at({row, column}).trimmed()); match.hasMatch()) {
            values.emplace(match.captured(1).toLower(), match.captured(2));
        }
    }
    return values;
}

std::optional<int> headRowOf(const Sheet& sheet) {
    for (int row = 0; row < std::min(sheet.rowCount(), mostRowsOfHeadings); ++row) {
        // A teacher may well write a title of their own over ours.
        if (sheet.view({row, 0}).startsWith(answerSheetTitle) ||
            namedValuesIn(sheet, row).size() >= 3) {
            return row;
        }
    }
    return std::nullopt;
}

class HeadReader {
public:
    HeadReader(const Sheet& sheet, int row)
        : values_(namedValuesIn(sheet, row)), line_(sheet.lineOf(row)) {}

    AnswerError error(AnswerError::Cause cause, const QString& found) const {
        AnswerError placed(cause, found);
        placed.line = line_;
        return placed;
    }

    bool has(const QString& name) const { return values_.contains(name); }

    QString text(const QString& name) const {
        require(values_.count(name) == 1, name);
        return values_.find(name)->second;
    }

    Count number(const QString& name, Count least, Count most) const {
        bool isNumber = false;
        const Count value = text(name).toULongLong(&isNumber);
        require(isNumber && value >= least && value <= most, name);
        return value;
    }

    void require(bool holds, const QString& name) const {
        if (!holds) {
            throw error(AnswerError::Cause::DamagedHead, name);
        }
    }

private:
    std::multimap<QString, QString> values_;
    int line_;
};

WorksheetOrder orderIn(const HeadReader& head) {
    // A newer series may have other cells, so it is looked at first.
    const Count series = head.number("series", 1, unlimited);
    if (series > seriesCount) {
        throw head.error(AnswerError::Cause::NewerSeries, QString::number(series));
    }
    const qsizetype level = exerciseLevelIds().indexOf(head.text("level").toLower());
    head.require(level >= 0, "level");
    WorksheetOrder order{{static_cast<ExerciseLevel>(level), head.number("seed", 0, largestSeed),
                          static_cast<SeriesNumber>(series - 1)}};
    if (order.isPlanned()) {
        const std::optional<ExerciseKinds> kinds = kindsNamed(head.text("kinds"));
        head.require(kinds.has_value(), "kinds");
        order.plan = {*kinds, head.number("questions", 1, mostWorksheetQuestions)};
    }
    order.versions = head.number("versions", 1, mostWorksheetVersions);
    return order;
}

} // namespace

QByteArray blankAnswerSheet(const Worksheet& worksheet) {
    const QString game = worksheet.problem.id();
    QStringList head{answerSheetTitle};
    head << decidingCells(game, worksheet.order) << "check=" + checkOf(game, worksheet.order)
         << "versions=" + QString::number(worksheet.order.versions);
    for (QString& cell : head) {
        if (cell.contains(u',')) {
            cell = u'"' + cell + u'"';
        }
    }
    QStringList headings{"name", "version"};
    for (Count question = 1; question <= worksheet.length(); ++question) {
        headings << u'Q' + QString::number(question);
    }
    return (head.join(u',') + u'\n' + headings.join(u',') + u'\n').toUtf8();
}

std::optional<QString> refusalToReplace(const QString& path, const Problem& problem) {
    if (!QFileInfo(path).isFile()) {
        return std::nullopt;
    }
    Sheet sheet;
    try {
        sheet = sheetFromFile(path, problem, SheetOf::Class);
    } catch (const AnswerError&) {
        // It is no sheet at all.
        return std::nullopt;
    }
    const std::optional<int> head = headRowOf(sheet);
    // A blank one has two rows, which sorting may have put anywhere.
    for (int row = 0, filled = 0; head && row < sheet.rowCount(); ++row) {
        if (!sheet.row(row).join(QString()).isEmpty() && ++filled > 2) {
            return Tr::tr("“%1” already has students in it. Choose another file for the blank "
                          "answer sheet.")
                .arg(path);
        }
    }
    return std::nullopt;
}

std::optional<QString> saveAnswerSheet(const Worksheet& worksheet, const QString& path) {
    if (std::optional<QString> refusal = refusalToReplace(path, worksheet.problem)) {
        return refusal;
    }
    // With a byte-order mark, Excel saves the names that are typed in as UTF-8.
    return saveFile(
        path, [&](QIODevice& file) { file.write("\xEF\xBB\xBF" + blankAnswerSheet(worksheet)); });
}

std::optional<char> delimiterOfAnswerSheet(const QString& text) {
    static const QRegularExpression between(R"(\bseed=\d+"? *([,;\t|]) *"?series=)");
    const QRegularExpressionMatch match = between.match(text.left(20'000));
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.captured(1).at(0).toLatin1();
}

bool isAnswerSheet(const Sheet& sheet) {
    return headRowOf(sheet).has_value();
}

bool lacksFirstRow(const Sheet& sheet) {
    const auto hasHeadings = [&](int row) {
        const QStringList cells = sheet.row(row);
        return cells.contains("version") && cells.contains("Q1");
    };
    return (hasHeadings(0) || hasHeadings(1)) && !isAnswerSheet(sheet);
}

QString gameOfAnswerSheet(const Sheet& sheet) {
    const std::optional<int> row = headRowOf(sheet);
    if (!row) {
        return {};
    }
    const std::multimap<QString, QString> values = namedValuesIn(sheet, *row);
    const auto game = values.find("game");
    return game == values.end() ? QString() : game->second;
}

AnswerSheetHead readAnswerSheetHead(const Sheet& sheet, const Problem& problem) {
    const int row = headRowOf(sheet).value();
    const HeadReader head(sheet, row);
    const WorksheetOrder order = orderIn(head);
    const QString game = head.text("game");
    // A row that is typed for worksheets from an earlier release has no check.
    if ((order.isPlanned() || head.has("check")) &&
        head.text("check").toLower() != checkOf(game, order)) {
        throw head.error(AnswerError::Cause::AlteredHead, {});
    }
    if (game != problem.id()) {
        throw head.error(AnswerError::Cause::SheetOfOtherGame, game);
    }
    return {row, order};
}

} // namespace lastmove::check
