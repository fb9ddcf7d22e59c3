#include "ui/model/check/sheet_roles.h"

#include <algorithm>

namespace lastmove::check {
namespace {

// A wider sheet is a run of answers, and no table.
constexpr int mostColumns = 200;

bool namesColumn(QString name, int column) {
    return columnOfLetter(name.remove(u'$')) == column;
}

/// Titles, headings and remarks may stand in any column, so they count only where they are all.
std::optional<ColumnRole> commonRole(std::set<CellRole> found) {
    for (const CellRole minor : {CellRole::Heading, CellRole::NotMarked, CellRole::None}) {
        if (found.size() > 1) {
            found.erase(minor);
        }
    }
    if (found.size() != 1) {
        return std::nullopt;
    }
    return ColumnRole{*found.begin()};
}

std::vector<std::optional<ColumnRole>> columnsOf(const SheetRoles& roles) {
    const Sheet& sheet = roles.sheet;
    std::vector<std::set<CellRole>> found(
        static_cast<std::size_t>(std::min(sheet.width(), mostColumns)));
    for (CellRef cell; cell.row < sheet.rowCount(); ++cell.row) {
        const int width = std::min(sheet.widthOf(cell.row), mostColumns);
        for (cell.column = 0; cell.column < width; ++cell.column) {
            const CellRole role = roles.at(cell);
            if (holdsAnswers(role) || !sheet.view(cell).isEmpty()) {
                found[static_cast<std::size_t>(cell.column)].insert(role);
            }
        }
    }
    std::vector<std::optional<ColumnRole>> columns;
    std::ranges::transform(found, std::back_inserter(columns), commonRole);
    return columns;
}

/// Until its question is answered, a column's role is not known, whatever the reader went on with.
void forgetDoubted(SheetRoles& roles, const std::vector<ReadingQuestion>& questions) {
    for (const ReadingQuestion& question : questions) {
        if (isAboutColumn(question) && question.cell.column < std::ssize(roles.columns)) {
            roles.columns[static_cast<std::size_t>(question.cell.column)] = ColumnRole{};
        }
    }
}

} // namespace

CellRole SheetRoles::at(CellRef cell) const {
    const int index = sheet.indexOf(cell);
    if (index < 0 || index >= std::ssize(cells)) {
        return CellRole::None;
    }
    return cells[static_cast<std::size_t>(index)];
}

std::optional<ColumnRole> SheetRoles::ofColumn(int column) const {
    if (column < 0 || column >= std::ssize(columns)) {
        return std::nullopt;
    }
    return columns[static_cast<std::size_t>(column)];
}

SheetRoles takeRoles(Checked& checked, const Sheet& sheet, const ReadingOptions& options) {
    SheetRoles roles{.sheet = sheet,
                     .cells = std::move(checked.roles),
                     .answerCells = std::move(checked.answerCells),
                     .isPlay = checked.form == SheetForm::Play};
    std::erase(roles.answerCells, nowhere);
    std::ranges::sort(roles.answerCells);
    const auto repeats = std::ranges::unique(roles.answerCells);
    roles.answerCells.erase(repeats.begin(), repeats.end());

    const bool isTable = checked.form == SheetForm::Rows && sheet.width() <= mostColumns;
    if (!isTable && options.columns.isEmpty() &&
        std::ranges::none_of(checked.questions, isAboutColumn)) {
        return roles;
    }
    roles.columns = columnsOf(roles);
    // The cells of "Is it a loss?" are outcomes like any other.
    for (int index = 0; std::optional<ColumnRole> & column : roles.columns) {
        const std::optional<ColumnRole> chosen = chosenRole(options, index++);
        if (chosen && (!column || holdsAnswers(column->role) == holdsAnswers(chosen->role))) {
            column = chosen;
        }
    }
    forgetDoubted(roles, checked.questions);
    return roles;
}

SheetRoles takeRoles(MarkedClass& marked, const Sheet& sheet) {
    SheetRoles roles{.sheet = sheet,
                     .cells = std::move(marked.roles),
                     .columns = {marked.columns.begin(), marked.columns.end()}};
    forgetDoubted(roles, marked.questions);
    return roles;
}

bool isAboutColumn(const ReadingQuestion& question) {
    using enum ReadingQuestion::About;
    return question.about == Column || question.about == Numbers || question.about == Heading;
}

std::optional<ColumnRole> chosenRole(const ReadingOptions& options, int column) {
    std::optional<ColumnRole> chosen;
    for (const auto& [name, role] : options.columns) {
        if (namesColumn(name, column)) {
            chosen = role;
        }
    }
    return chosen;
}

ReadingOptions withRole(ReadingOptions options, const Sheet& sheet, int column,
                        const std::optional<ColumnRole>& role) {
    options.columns.removeIf([&](const auto& each) { return namesColumn(each.first, column); });
    if (!role) {
        return options;
    }
    // One kind for the whole sheet would overrule the column's own.
    if (holdsAnswers(role->role)) {
        options.kind.reset();
    }
    return options.with({settingFor(sheet, column, *role)});
}

} // namespace lastmove::check
