#include "ui/panes/practice/practice_pane.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/page_choice.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/questions_page.h"
#include "ui/panes/practice/worksheets_page.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStackedLayout>

namespace lastmove {
namespace {

std::optional<Count> seedIn(const QLineEdit& field) {
    const auto read = attempt([&] { return readNumber(field.text(), 0, largestSeed); });
    const auto* seed = std::get_if<Count>(&read);
    return seed != nullptr ? std::optional(*seed) : std::nullopt;
}

} // namespace

PracticePane::PracticePane(SceneStore& store, const FileChooser& files, const QString& workFolder)
    : Pane(store),
      book_(workFolder),
      choice_(new PageChoice("practice-", {"questions", "worksheets"})),
      level_(new QComboBox),
      seedName_(oneLineLabel()),
      seed_(new QLineEdit),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)),
      pages_(new QStackedLayout),
      questions_(new QuestionsPage(store, book_)),
      worksheets_(new WorksheetsPage(store, book_, files)) {
    level_->setObjectName("practice-level");
    seed_->setObjectName("practice-seed");
    trouble_->setObjectName("practice-trouble");
    for (const QString& id : exerciseLevelIds()) {
        level_->addItem(QString(), id);
    }
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    seed_->setTextMargins(6, 0, 6, 0);
    QBoxLayout* top = row(nullptr, 0, 8);
    top->addWidget(choice_, 1);
    top->addWidget(level_);
    top->addWidget(seedName_);
    top->addWidget(seed_);
    QBoxLayout* layout = column(this, 0, 6);
    layout->addLayout(top);
    layout->addWidget(trouble_);
    layout->addLayout(pages_, 1);
    pages_->addWidget(questions_);
    pages_->addWidget(worksheets_);
    choice_->showChosen({});
    setFocusProxy(questions_);

    connect(choice_, &PageChoice::chosen, this, &PracticePane::showPage);
    connect(level_, &QComboBox::activated, this, &PracticePane::chooseSeries);
    // At each key, since a click on a button does not take the focus and so ends no editing.
    connect(seed_, &QLineEdit::textEdited, this, &PracticePane::chooseSeries);
    connect(seed_, &QLineEdit::returnPressed, this, [this] { setFocus(); });
    connect(questions_, &QuestionsPage::saved, this, &PracticePane::showTrouble);
}

void PracticePane::showPage(const QString& id) {
    pages_->setCurrentIndex(choice_->showChosen(id));
    setFocusProxy(pages_->currentWidget());
    setFocus();
}

void PracticePane::chooseSeries() {
    PracticeRecord record = book_.record(scene().game);
    record.series.level = static_cast<ExerciseLevel>(level_->currentIndex());
    record.setSeed(seedIn(*seed_).value_or(record.series.seed));
    book_.setRecord(scene().game, record);
    showTrouble();
    if (pages_->currentWidget() == questions_) {
        questions_->showScene();
    } else {
        worksheets_->showScene();
    }
}

void PracticePane::showScene() {
    if (refreshes(game_, scene().game)) {
        const ExerciseSeries series = book_.record(scene().game).series;
        level_->setCurrentIndex(static_cast<int>(series.level));
        seed_->setText(QString::number(series.seed));
        showTrouble();
    }
}

void PracticePane::showTrouble() {
    const QString badSeed =
        seedIn(*seed_) ? QString()
                       : Tr::tr("A seed is a whole number from 0 to 10¹⁸. Seed %1 is still in use.")
                             .arg(book_.record(scene().game).series.seed);
    trouble_->say(joinSentences({badSeed, book_.trouble()}));
}

void PracticePane::retranslate() {
    choice_->setNames({Tr::tr("Questions"), Tr::tr("Worksheets")});
    for (int index = 0; index < level_->count(); ++index) {
        level_->setItemText(index, nameOf(static_cast<ExerciseLevel>(index)));
    }
    level_->setAccessibleName(Tr::tr("Level"));
    seedName_->setText(Tr::tr("Seed"));
    seed_->setAccessibleName(seedName_->text());
    seed_->setToolTip(Tr::tr("The same seed gives everyone the same questions."));
    seed_->setFixedWidth(scaled(90));
    showTrouble();
}

} // namespace lastmove
