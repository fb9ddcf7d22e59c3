#include "ui/panes/check/class_sheet_panel.h"

#include "ui/model/check/class_text.h"
#include "ui/model/check/reading_text.h"
#include "ui/model/games/problem.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/check/questions_panel.h"
#include "ui/panes/check/role_menu.h"
#include "ui/panes/check/sheet_view.h"
#include "ui/views/check/findings_view.h"

#include <QMenu>

namespace lastmove::check {

ClassSheetPanel::ClassSheetPanel()
    : Reflow(560),
      sheet_(new SheetView(SheetOf::Class)),
      menu_(new QMenu(this)),
      side_(new FindingsView),
      form_(new ColumnForm) {
    auto* sheetCard = new Card;
    column(sheetCard, 10, 0)->addWidget(sheet_);
    auto* sideCard = new Card;
    column(sideCard, 10, 0)->addWidget(side_);
    side_->setFooter(form_);
    box().addWidget(sheetCard, 3);
    box().addWidget(sideCard, 2);
    setFocusProxy(sheet_);

    connect(sheet_, &SheetView::roleMenuAsked, this, &ClassSheetPanel::openRoleMenu);
    connect(form_, &ColumnForm::answered, this, &ClassSheetPanel::giveRoles);
    connect(form_, &ColumnForm::cancelled, this, [this] {
        editing_.reset();
        sheet_->setFocus();
        showSide();
    });
}

void ClassSheetPanel::showClass(const std::shared_ptr<const ShownClass>& shown,
                                const SharedProblem& problem) {
    const bool isNew = shown != shown_;
    const bool isOtherSheet = !shown_ || shown_->roles.sheet != shown->roles.sheet;
    const bool hadFocus = side_->isAncestorOf(window()->focusWidget());
    shown_ = shown;
    problem_ = problem;
    if (isNew) {
        editing_.reset();
        menu_->close();
    }
    if (isOtherSheet) {
        form_->ask({}, problem, false);
    }
    sheet_->setAccessibleName(Tr::tr("The class’s answers"));
    sheet_->showSheet(shown->roles.sheet);
    sheet_->showRoles({shown, &shown->roles}, problem->words);
    if (isOtherSheet) {
        sheet_->goToCell({0, 0});
    }
    showSide();
    if (isNew && hadFocus && !side_->focusFirstChoice()) {
        sheet_->setFocus();
    }
}

void ClassSheetPanel::openRoleMenu(int column, QPoint place) {
    fillRoleMenu(*menu_, *problem_, SheetOf::Class, shown_->roles.ofColumn(column),
                 chosenRole(shown_->options, column).has_value(),
                 [this, column](std::optional<CellRole> role) { chooseRole(column, role); });
    menu_->popup(place);
}

void ClassSheetPanel::chooseRole(int column, std::optional<CellRole> role) {
    if (!role) {
        emit rereadAsked(withRole(shown_->options, shown_->roles.sheet, column, std::nullopt));
    } else if (!holdsAnswers(*role)) {
        giveRoles({{column, ColumnRole{*role}}});
    } else {
        const ColumnRole now = shown_->roles.ofColumn(column).value_or(ColumnRole{});
        editing_ = columnAt(column, {*role, now.asked});
        showSide();
        form_->setFocus();
    }
}

void ClassSheetPanel::giveRoles(const std::map<int, ColumnRole>& roles) {
    ReadingOptions options = shown_->options;
    for (const auto& [column, role] : roles) {
        options = withRole(options, shown_->roles.sheet, column, role);
    }
    emit rereadAsked(options);
}

ColumnForm::Column ClassSheetPanel::columnAt(int index, const ColumnRole& role) const {
    return {index, shown_->roles.sheet.at({shown_->marked.headingRow, index}), role};
}

std::vector<ColumnForm::Column> ClassSheetPanel::columnsWithoutPosition() const {
    std::vector<ColumnForm::Column> columns;
    for (const ReadingQuestion& question : shown_->marked.questions) {
        if (question.about == ReadingQuestion::About::Heading && question.choices.empty()) {
            columns.push_back(columnAt(question.cell.column, {CellRole::Outcome}));
        }
    }
    return columns;
}

void ClassSheetPanel::showSide() {
    const MarkedClass& marked = shown_->marked;
    side_->clear();
    if (editing_) {
        showForm({*editing_});
        return;
    }
    side_->addText(adviceOnFirstRow(shown_->roles.sheet), TextRole::Strong, Label::Ink::Error);
    if (marked.looksLikeStudent) {
        side_->addText(Tr::tr("This looks like one student’s sheet."), TextRole::Heading);
        side_->addChoice("open-as-student", Tr::tr("Open it in “Mark my answers”"), {},
                         [this] { emit studentPageAsked(); });
        side_->addGap();
    }
    if (const std::vector<ColumnForm::Column> columns = columnsWithoutPosition();
        !columns.empty()) {
        showForm(columns);
        return;
    }
    form_->ask({}, problem_, false);
    if (marked.questions.empty()) {
        sheet_->showQuestions({});
        showReading();
    } else {
        sheet_->showQuestions({marked.questions.front()});
        showQuestion(*side_, marked.questions, shown_->roles.sheet, *problem_->words,
                     [this](const QList<Setting>& settings) {
                         emit rereadAsked(shown_->options.with(settings));
                     });
    }
    if (shown_->options != ReadingOptions()) {
        side_->addGap();
        side_->addButton("read-afresh", Tr::tr("Forget my choices"),
                         [this] { emit rereadAsked({}); });
    }
}

void ClassSheetPanel::showReading() {
    const MarkedClass& marked = shown_->marked;
    const Sheet& sheet = shown_->roles.sheet;
    if (!marked.report) {
        side_->addFinding(
            {Tr::tr("This cannot be marked yet"), failureOf(marked, *problem_->words)},
            Label::Ink::Error);
        side_->addText(joinSentences(originOf(sheet)), TextRole::Small, Label::Ink::Muted);
        return;
    }
    side_->addText(Tr::tr("The button over a column changes what it holds."), TextRole::Strong);
    side_->addText(joinSentences(readingOf(*marked.report, *problem_)), TextRole::Small);
}

void ClassSheetPanel::showForm(const std::vector<ColumnForm::Column>& columns) {
    std::vector<ReadingQuestion> questions;
    questions.reserve(columns.size());
    for (const ColumnForm::Column& each : columns) {
        questions.push_back(
            {ReadingQuestion::About::Heading, {shown_->marked.headingRow, each.index}});
    }
    sheet_->showQuestions(questions);
    if (editing_) {
        side_->addText(Tr::tr("Which position does this column ask about?"), TextRole::Heading);
    } else {
        side_->addText(captionOfQuestions(1), TextRole::Caption, Label::Ink::Muted);
        side_->addText(Tr::tr("Which position does each column ask about?"), TextRole::Heading);
        side_->addText(
            joinSentences(
                {Tr::tr("The sheet does not say. A column that you leave empty is not marked."),
                 Tr::tr("Nothing has been marked yet.")}),
            TextRole::Small, Label::Ink::Muted);
    }
    form_->ask(columns, problem_, editing_.has_value());
}

} // namespace lastmove::check
