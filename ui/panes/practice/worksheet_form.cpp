#include "ui/panes/practice/worksheet_form.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/paper.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/typed_number.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>

namespace lastmove {
namespace {

/// Worksheets of both series keep their seed with series 1. That of series 2 is practice's own,
/// and to change it would start the student's round afresh.
constexpr SeriesNumber printedSeries = SeriesNumber::One;

} // namespace

WorksheetForm::WorksheetForm(SceneStore& store, PracticeBook& book)
    : Pane(store),
      book_(book),
      heading_(new QLineEdit),
      level_(new QComboBox),
      questions_(new QLineEdit(QString::number(WorksheetPlan().questions))),
      versions_(new QLineEdit("1")),
      seed_(new QLineEdit),
      newSeed_(new Link),
      series_(new QComboBox),
      paper_(new QComboBox),
      kindList_(new QWidget),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)) {
    for (const QString& id : exerciseLevelIds()) {
        level_->addItem(QString(), id);
    }
    series_->addItem(QString(), 2);
    series_->addItem(QString(), 1);
    paper_->addItem("A4", QPageSize::A4);
    paper_->addItem(QString(), QPageSize::Letter);
    paper_->setCurrentIndex(paper_->findData(Paper::usualSize()));
    heading_->setMaxLength(longestWorksheetHeading);
    buildLayout();

    const auto reorder = [this] {
        showChoices();
        emit orderChanged();
    };
    const auto storeAndReorder = [this, reorder] {
        storeSeries();
        reorder();
    };
    // At each key, since a click on a button does not take the focus and so ends no editing.
    connect(seed_, &QLineEdit::textEdited, this, storeAndReorder);
    connect(newSeed_, &Link::clicked, this, [this, storeAndReorder] {
        seed_->setText(QString::number(QRandomGenerator::global()->bounded(100'000, 1'000'000)));
        storeAndReorder();
    });
    connect(level_, &QComboBox::activated, this, storeAndReorder);
    connect(questions_, &QLineEdit::textEdited, this, reorder);
    connect(versions_, &QLineEdit::textEdited, this, reorder);
    connect(series_, &QComboBox::activated, this, reorder);
    for (const auto& [kind, box] : kinds_) {
        connect(box, &QCheckBox::clicked, this, [this, reorder] {
            hasChosenKinds_ = true;
            reorder();
        });
    }
    connect(heading_, &QLineEdit::textEdited, this, &WorksheetForm::lookChanged);
    connect(paper_, &QComboBox::activated, this, &WorksheetForm::lookChanged);
}

QWidget* WorksheetForm::addField(QWidget* control, const QString& objectName) {
    const Field field{oneLineLabel(TextRole::Caption, Label::Ink::Muted), new QWidget};
    control->setObjectName(objectName);
    if (auto* line = qobject_cast<QLineEdit*>(control)) {
        line->setTextMargins(6, 0, 6, 0);
    }
    if (control != kindList_) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QBoxLayout* layout = column(field.holder, 0, 2);
    layout->addWidget(field.name);
    layout->addWidget(control);
    fields_.emplace(control, field);
    return field.holder;
}

void WorksheetForm::buildLayout() {
    using enum ExerciseKind;
    QBoxLayout* list = column(kindList_, 0, 2);
    for (const ExerciseKind kind : {WhoWins, WinningMove, FillTable, WrongCell, Mex}) {
        auto* box = new QCheckBox;
        box->setObjectName("worksheet-" + idsOf({kind}, {}));
        list->addWidget(box);
        kinds_.emplace(kind, box);
    }
    trouble_->setObjectName("worksheet-trouble");
    QBoxLayout* layout = column(this, 0, 8);
    const auto addPair = [&](const QWidgetList& pair) {
        QBoxLayout* line = row(nullptr, 0, 8);
        layout->addLayout(line);
        for (QWidget* each : pair) {
            line->addWidget(each, 1);
        }
    };
    layout->addWidget(addField(heading_, "worksheet-heading"));
    addPair({addField(level_, "worksheet-level"), addField(questions_, "worksheet-questions")});
    layout->addWidget(addField(kindList_, "worksheet-kinds"));
    addPair({addField(versions_, "worksheet-versions"), addField(seed_, "worksheet-seed")});
    newSeed_->setObjectName("new-seed");
    layout->addWidget(newSeed_, 0, Qt::AlignRight);
    addPair({addField(series_, "worksheet-series"), addField(paper_, "worksheet-paper")});
    layout->addWidget(trouble_);
    setFocusProxy(level_);
}

bool WorksheetForm::isPlanned() const {
    return series_->currentData() == 2;
}

ExerciseLevel WorksheetForm::level() const {
    return static_cast<ExerciseLevel>(level_->currentIndex());
}

ExerciseKinds WorksheetForm::chosenKinds() const {
    ExerciseKinds chosen;
    for (const auto& [kind, box] : kinds_) {
        if (box->isChecked()) {
            chosen.insert(kind);
        }
    }
    return chosen;
}

QString WorksheetForm::fault() const {
    if (!numberTypedIn(*seed_, 0, largestSeed)) {
        return Tr::tr("A seed is a whole number from 0 to 10¹⁸.");
    }
    if (!numberTypedIn(*versions_, 1, mostWorksheetVersions)) {
        return Tr::tr("The number of versions must be from 1 to %1.")
            .arg(number(mostWorksheetVersions));
    }
    if (isPlanned() && !numberTypedIn(*questions_, 1, mostWorksheetQuestions)) {
        return Tr::tr("The number of questions must be from 1 to %1.")
            .arg(number(mostWorksheetQuestions));
    }
    if (isPlanned() && chosenKinds().empty()) {
        return Tr::tr("Choose at least one kind of question.");
    }
    return {};
}

std::optional<WorksheetOrder> WorksheetForm::order() const {
    if (!fault().isEmpty()) {
        return std::nullopt;
    }
    WorksheetOrder order{{level(), numberTypedIn(*seed_, 0, largestSeed).value()},
                         numberTypedIn(*versions_, 1, mostWorksheetVersions).value()};
    if (isPlanned()) {
        order.series.number = SeriesNumber::Two;
        order.plan = {chosenKinds(), numberTypedIn(*questions_, 1, mostWorksheetQuestions).value()};
    }
    return order;
}

QString WorksheetForm::heading() const {
    return isPlanned() ? heading_->text().simplified() : QString();
}

QPageSize::PageSizeId WorksheetForm::paperSize() const {
    return static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
}

void WorksheetForm::offer(const ExerciseKinds& kinds) {
    for (const auto& [kind, box] : kinds_) {
        box->setVisible(kinds.contains(kind));
    }
}

void WorksheetForm::storeSeries() {
    PracticeRecord record = book_.record(scene().game);
    record.level = level();
    SeriesRecord& printed = record.of(printedSeries);
    printed.setSeed(numberTypedIn(*seed_, 0, largestSeed).value_or(printed.seed));
    book_.setRecord(scene().game, record);
    shown_ = {scene().game, record.series(printedSeries)};
}

void WorksheetForm::showScene() {
    const ExerciseSeries series = book_.record(scene().game).series(printedSeries);
    if (refreshes(shown_, std::pair(scene().game, series))) {
        level_->setCurrentIndex(static_cast<int>(series.level));
        seed_->setText(QString::number(series.seed));
        retranslate();
        emit orderChanged();
    }
}

void WorksheetForm::showChoices() {
    for (QWidget* control : QWidgetList{heading_, questions_, kindList_}) {
        fields_.at(control).holder->setVisible(isPlanned());
    }
    if (!hasChosenKinds_) {
        for (const auto& [kind, box] : kinds_) {
            box->setChecked(usualKinds(level()).contains(kind));
        }
    }
    const bool isGuessable = isPlanned() && numberTypedIn(*seed_, 0, 99).has_value();
    const QString trouble = joinSentences({fault(), book_.trouble()});
    trouble_->report(trouble.isEmpty() && isGuessable
                         ? Tr::tr("A student could guess this seed and print the key. For "
                                  "homework, draw a new one.")
                         : trouble,
                     !trouble.isEmpty());
}

void WorksheetForm::retranslate() {
    for (const auto& [control, name] :
         std::map<QWidget*, QString>{{heading_, Tr::tr("Heading", "of a worksheet")},
                                     {level_, Tr::tr("Level")},
                                     {questions_, Tr::tr("Questions", "how many a worksheet has")},
                                     {kindList_, Tr::tr("Kinds of question")},
                                     {versions_, Tr::tr("Versions")},
                                     {seed_, Tr::tr("Seed")},
                                     {series_, Tr::tr("Series")},
                                     {paper_, Tr::tr("Paper")}}) {
        fields_.at(control).name->setText(name);
        control->setAccessibleName(name);
    }
    for (int index = 0; index < level_->count(); ++index) {
        level_->setItemText(index, nameOf(static_cast<ExerciseLevel>(index)));
    }
    for (const auto& [kind, box] : kinds_) {
        box->setText(nameOf(kind));
    }
    heading_->setPlaceholderText(problem().statement().title);
    seed_->setToolTip(Tr::tr("The same choices and seed always give the same sheets, and the same "
                             "key. Choose a seed that students will not guess."));
    newSeed_->setText(Tr::tr("Draw a new seed"));
    series_->setItemText(0, Tr::tr("Series 2"));
    series_->setItemText(1, Tr::tr("Series 1"));
    series_->setToolTip(Tr::tr("Series 2 is for homework. Series 1 is always eight questions, and "
                               "prints the seed on every sheet."));
    paper_->setItemText(1, Tr::tr("US Letter"));
    showChoices();
}

} // namespace lastmove
