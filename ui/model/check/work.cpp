#include "ui/model/check/work.h"

#include "ui/model/check/answer_error.h"
#include "ui/model/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lastmove::check {
namespace {

using enum ReadingOptions::Letters;

constexpr int formatVersion = 3;

template <typename Value>
QJsonValue flagFor(const std::optional<Value>& option, Value whenTrue) {
    return option ? QJsonValue(option == whenTrue) : QJsonValue();
}

template <typename Value>
std::optional<Value> optionFrom(const QJsonValue& flag, Value whenTrue, Value whenFalse) {
    if (!flag.isBool()) {
        return std::nullopt;
    }
    return flag.toBool() ? whenTrue : whenFalse;
}

QJsonObject storedOrigin(const SheetOrigin& origin) {
    QJsonArray hidden;
    std::ranges::copy(origin.hiddenLines, std::back_inserter(hidden));
    return {{"encoding", origin.encoding},
            {"sheet", origin.sheetName},
            {"sheets", QJsonArray::fromStringList(origin.sheetNames)},
            {"hidden_lines", hidden}};
}

SheetOrigin originFrom(const QJsonObject& json) {
    SheetOrigin origin{json["encoding"].toString(), json["sheet"].toString()};
    for (const QJsonValueConstRef name : json["sheets"].toArray()) {
        origin.sheetNames << name.toString();
    }
    for (const QJsonValueConstRef line : json["hidden_lines"].toArray()) {
        origin.hiddenLines << line.toInt();
    }
    return origin;
}

std::optional<Sheet> sheetFrom(const QJsonObject& json) {
    if (!json["rows"].isArray()) {
        return std::nullopt;
    }
    const QJsonArray lines = json["lines"].toArray();
    Sheet sheet;
    for (const QJsonValueConstRef row : json["rows"].toArray()) {
        if (!row.isArray()) {
            return std::nullopt;
        }
        sheet.startRow(lines.at(sheet.rowCount()).toInt());
        for (const QJsonValueConstRef cell : row.toArray()) {
            if (!cell.isString() || sheet.cellCount() == mostCells) {
                return std::nullopt;
            }
            sheet.append(cell.toString());
        }
    }
    sheet.origin = originFrom(json["origin"].toObject());
    return sheet;
}

std::optional<ReadingOptions> optionsFrom(const QJsonObject& json) {
    ReadingOptions options{
        .kind = optionFrom(json["grundy"], AnswerKind::Grundy, AnswerKind::Outcomes),
        .letters = optionFrom(json["n_is_next"], NextPrevious, YesNo),
        .rowsAreTurns = optionFrom(json["rows_are_turns"], true, false),
        .turnsFromZero = optionFrom(json["turns_from_zero"], true, false),
        .turn = static_cast<Count>(std::max<qint64>(1, json["turn"].toInteger()))};
    if (const qint64 from = json["from"].toInteger(-1); from >= 0) {
        options.from = static_cast<Count>(from);
    }
    // Version 1 has none. Dropping one that is not understood could change the marks.
    for (const QJsonValueConstRef each : json["answers"].toArray()) {
        const QJsonObject answer = each.toObject();
        if (!options.apply({answer["option"].toString(), answer["value"].toString()})) {
            return std::nullopt;
        }
    }
    return options;
}

} // namespace

QByteArray toStored(const Work& work) {
    QJsonArray rows;
    QJsonArray lines;
    for (int row = 0; row < work.sheet.rowCount(); ++row) {
        rows << QJsonArray::fromStringList(work.sheet.row(row));
        if (work.sheet.hasLines()) {
            lines << work.sheet.lineOf(row);
        }
    }
    QJsonArray answers;
    for (const Setting& setting : work.options.answers()) {
        answers << QJsonObject{{"option", setting.option}, {"value", setting.value}};
    }
    const ReadingOptions& options = work.options;
    if (options.kind == AnswerKind::Scores) {
        answers << QJsonObject{{"option", "kind"}, {"value", "score"}};
    }
    return QJsonDocument(QJsonObject{{"version", formatVersion},
                                     {"rows", rows},
                                     {"lines", lines},
                                     {"file", work.file},
                                     {"origin", storedOrigin(work.sheet.origin)},
                                     {"answers", answers},
                                     {"grundy", flagFor(options.kind, AnswerKind::Grundy)},
                                     {"n_is_next", flagFor(options.letters, NextPrevious)},
                                     {"from", toJson(options.from)},
                                     {"rows_are_turns", flagFor(options.rowsAreTurns, true)},
                                     {"turns_from_zero", flagFor(options.turnsFromZero, true)},
                                     {"turn", toJson(options.turn)},
                                     {"rule", work.rule},
                                     {"rule_is_for_losses", work.ruleIsForLosses},
                                     {"command", work.command},
                                     {"source", work.source},
                                     {"source_language", work.sourceLanguage}})
        .toJson(QJsonDocument::Compact);
}

std::variant<Work, StoreFault> fromStored(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int version = json["version"].toInt();
    if (version > formatVersion) {
        return StoreFault::Newer;
    }
    const std::optional<Sheet> sheet = sheetFrom(json);
    const std::optional<ReadingOptions> options = optionsFrom(json);
    if (version < 1 || !sheet || !options) {
        return StoreFault::Damaged;
    }
    return Work{*sheet,
                *options,
                json["rule"].toString(),
                json["rule_is_for_losses"].toBool(),
                json["command"].toString(),
                json["file"].toString(),
                json["source"].toString(),
                json["source_language"].toString()};
}

} // namespace lastmove::check
