#include "ui/check/work.h"

#include "ui/text/json.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lastmove {
namespace {

using enum ReadingOptions::Letters;

constexpr int formatVersion = 1;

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

std::optional<Sheet> sheetFrom(const QJsonObject& json) {
    Sheet sheet;
    for (const QJsonValueConstRef row : json["rows"].toArray()) {
        QStringList& cells = sheet.rows.emplace_back();
        for (const QJsonValueConstRef cell : row.toArray()) {
            if (!cell.isString()) {
                return std::nullopt;
            }
            cells << cell.toString();
        }
        if (!row.isArray()) {
            return std::nullopt;
        }
    }
    for (const QJsonValueConstRef line : json["lines"].toArray()) {
        sheet.lines << line.toInt();
    }
    return json["rows"].isArray() ? std::optional(sheet) : std::nullopt;
}

} // namespace

QByteArray toStored(const Work& work) {
    QJsonArray rows;
    for (const QStringList& row : work.sheet.rows) {
        rows << QJsonArray::fromStringList(row);
    }
    QJsonArray lines;
    std::ranges::copy(work.sheet.lines, std::back_inserter(lines));
    const ReadingOptions& options = work.options;
    return QJsonDocument(QJsonObject{{"version", formatVersion},
                                     {"rows", rows},
                                     {"lines", lines},
                                     {"grundy", flagFor(options.kind, AnswerKind::Grundy)},
                                     {"n_is_next", flagFor(options.letters, NextPrevious)},
                                     {"from", toJson(options.from)},
                                     {"rows_are_turns", flagFor(options.rowsAreTurns, true)},
                                     {"turns_from_zero", flagFor(options.turnsFromZero, true)},
                                     {"turn", toJson(options.turn)},
                                     {"rule", work.rule},
                                     {"rule_is_for_losses", work.ruleIsForLosses},
                                     {"command", work.command}})
        .toJson(QJsonDocument::Compact);
}

std::variant<Work, StoreFault> fromStored(const QByteArray& bytes) {
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int version = json["version"].toInt();
    if (version > formatVersion) {
        return StoreFault::Newer;
    }
    const std::optional<Sheet> sheet = sheetFrom(json);
    if (version < 1 || !sheet) {
        return StoreFault::Damaged;
    }
    const qint64 from = json["from"].toInteger(-1);
    return Work{*sheet,
                {optionFrom(json["grundy"], AnswerKind::Grundy, AnswerKind::Outcomes),
                 optionFrom(json["n_is_next"], NextPrevious, YesNo),
                 from < 0 ? std::nullopt : std::optional(static_cast<Count>(from)),
                 optionFrom(json["rows_are_turns"], true, false),
                 optionFrom(json["turns_from_zero"], true, false),
                 static_cast<Count>(std::max<qint64>(1, json["turn"].toInteger()))},
                json["rule"].toString(),
                json["rule_is_for_losses"].toBool(),
                json["command"].toString()};
}

} // namespace lastmove
