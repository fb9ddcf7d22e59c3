#include "ui/model/check/reading_options.h"

#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"

namespace lastmove::check {
namespace {

/// In the order of CellRole.
QStringList roleIds() {
    return {"",     "heap", "turn", "outcome", "losing", "grundy", "score",
            "move", "left", "name", "id",      "email",  "",       "ignore"};
}

/// In the order of ReadingOptions::Meaning.
QStringList meaningIds() {
    return {"win", "loss", "first", "second", "open"};
}

std::optional<Count> numberIn(const QString& text) {
    const auto read = attempt([&] { return readNumber(text, 0, unlimited - 1); });
    const auto* value = std::get_if<Count>(&read);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

std::optional<ColumnRole> columnRoleIn(const QString& text) {
    const QString id = text.section(u':', 0, 0).trimmed();
    const qsizetype index = roleIds().indexOf(id);
    if (index <= 0) {
        return std::nullopt;
    }
    ColumnRole column{static_cast<CellRole>(index)};
    if (!text.contains(u':')) {
        return column;
    }
    const QStringList parts = text.section(u':', 1).split("turn");
    const auto read = attempt([&] { return readHeaps(parts[0], {}); });
    const auto* heaps = std::get_if<std::vector<Count>>(&read);
    const std::optional<Count> turn = parts.size() == 2 ? numberIn(parts[1]) : Count{0};
    if (heaps == nullptr || !turn || (parts.size() > 1 && turn == 0U) ||
        !holdsAnswers(column.role)) {
        return std::nullopt;
    }
    column.asked = Position{*heaps, *turn};
    return column;
}

template <typename Value>
bool choose(std::optional<Value>& option, const QString& value, const char* oneId, Value one,
            const char* otherId, Value other) {
    if (value != oneId && value != otherId) {
        return false;
    }
    option = value == oneId ? one : other;
    return true;
}

bool applyToNamed(ReadingOptions& options, const Setting& setting) {
    const qsizetype equals = setting.value.lastIndexOf(u'=');
    const QString name = setting.value.left(equals).simplified();
    const QString value = setting.value.mid(equals + 1).trimmed();
    if (equals < 0 || name.isEmpty()) {
        return false;
    }
    if (setting.option == u"key") {
        const qsizetype meaning = meaningIds().indexOf(value);
        if (meaning >= 0) {
            options.keys[name] = static_cast<ReadingOptions::Meaning>(meaning);
        }
        return meaning >= 0;
    }
    const std::optional<ColumnRole> role = columnRoleIn(value);
    if (role) {
        options.columns.removeIf([&](const auto& each) { return each.first == name; });
        options.columns.emplace_back(name, *role);
    }
    return role.has_value();
}

} // namespace

QString idOf(const ColumnRole& column) {
    QString id = roleIds().at(static_cast<int>(column.role));
    if (column.asked) {
        const QString heaps = typedHeaps(column.asked->heaps);
        id += u':' + (column.asked->heaps.size() == 1 ? heaps : u'[' + heaps + u']');
        if (column.asked->turn != 0) {
            id += " turn " + QString::number(column.asked->turn);
        }
    }
    return id;
}

Setting settingFor(const Sheet& sheet, int column, const ColumnRole& role) {
    QString name = letterOfColumn(column);
    for (int row = 0; row < std::min(sheet.rowCount(), mostRowsOfHeadings); ++row) {
        if (sheet.widthOf(row) < 1'000 && sheet.row(row).contains(name, Qt::CaseInsensitive)) {
            name.prepend(u'$');
            break;
        }
    }
    return {"column", name + u'=' + idOf(role)};
}

bool ReadingOptions::apply(const Setting& setting) {
    const auto& [option, value] = setting;
    if (option == u"column" || option == u"key") {
        return applyToNamed(*this, setting);
    }
    if (option == u"row-name") {
        rowName = value;
        return true;
    }
    if (option == u"kind" && value == u"score") {
        kind = AnswerKind::Scores;
        return true;
    }
    if (option == u"kind") {
        return choose(kind, value, "outcome", AnswerKind::Outcomes, "grundy", AnswerKind::Grundy);
    }
    if (option == u"letters") {
        return choose(letters, value, "np", Letters::NextPrevious, "yn", Letters::YesNo);
    }
    if (option == u"rows") {
        return choose(rowsAreTurns, value, "turns", true, "chips", false);
    }
    if (option == u"turns-from") {
        return choose(turnsFromZero, value, "0", true, "1", false);
    }
    if (option == u"groups") {
        return choose(groupsEach, value, "each", true, "one", false);
    }
    if (option == u"list") {
        return choose(listOf, value, "wins", Outcome::Win, "losses", Outcome::Loss);
    }
    if (option == u"folded") {
        folded = true;
        return true;
    }
    const std::optional<Count> given = numberIn(value);
    if (option == u"from" && given) {
        from = given;
        return true;
    }
    if (option == u"turn" && given > 0U) {
        turn = *given;
        return true;
    }
    if (option == u"ignore-line" && given > 0U && given < Count{1} << 30) {
        ignoredLines.insert(static_cast<int>(*given));
        return true;
    }
    return false;
}

ReadingOptions ReadingOptions::with(const QList<Setting>& settings) const {
    ReadingOptions changed = *this;
    for (const Setting& setting : settings) {
        changed.apply(setting);
    }
    return changed;
}

QList<Setting> ReadingOptions::answers() const {
    QList<Setting> settings;
    for (const auto& [name, role] : columns) {
        settings.append(Setting{"column", name + u'=' + idOf(role)});
    }
    for (const auto& [spelling, meaning] : keys.asKeyValueRange()) {
        settings.append(
            Setting{"key", spelling + u'=' + meaningIds().at(static_cast<int>(meaning))});
    }
    for (const int line : ignoredLines) {
        settings.append(Setting{"ignore-line", QString::number(line)});
    }
    if (groupsEach) {
        settings.append(Setting{"groups", *groupsEach ? "each" : "one"});
    }
    if (listOf) {
        settings.append(Setting{"list", listOf == Outcome::Win ? "wins" : "losses"});
    }
    if (folded) {
        settings.append(Setting{"folded", {}});
    }
    if (!rowName.isEmpty()) {
        settings.append(Setting{"row-name", rowName});
    }
    return settings;
}

} // namespace lastmove::check
