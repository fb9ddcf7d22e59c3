#include "ui/panes/practice/series_bar.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QComboBox>
#include <QLineEdit>

namespace lastmove {
namespace {

std::optional<Count> seedIn(const QLineEdit& field) {
    const auto read = attempt([&] { return readNumber(field.text(), 0, largestSeed); });
    const auto* seed = std::get_if<Count>(&read);
    return seed != nullptr ? std::optional(*seed) : std::nullopt;
}

} // namespace

SeriesBar::SeriesBar(SceneStore& store, PracticeBook& book)
    : Pane(store),
      book_(book),
      level_(new QComboBox),
      seedName_(oneLineLabel()),
      seed_(new QLineEdit),
      trouble_(new Label(TextRole::Small, Label::Ink::Error)) {
    level_->setObjectName("practice-level");
    seed_->setObjectName("practice-seed");
    trouble_->setObjectName("practice-trouble");
    for (const QString& id : exerciseLevelIds()) {
        level_->addItem(QString(), id);
    }
    level_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    seed_->setTextMargins(6, 0, 6, 0);
    QBoxLayout* choices = row(nullptr, 0, 8);
    choices->addWidget(level_);
    choices->addWidget(seedName_);
    choices->addWidget(seed_);
    choices->addStretch();
    QBoxLayout* layout = column(this, 0, 4);
    layout->addLayout(choices);
    layout->addWidget(trouble_);

    connect(level_, &QComboBox::activated, this, &SeriesBar::chooseSeries);
    // At each key, since a click on a button does not take the focus and so ends no editing.
    connect(seed_, &QLineEdit::textEdited, this, &SeriesBar::chooseSeries);
}

void SeriesBar::chooseSeries() {
    PracticeRecord record = book_.record(scene().game);
    record.level = static_cast<ExerciseLevel>(level_->currentIndex());
    SeriesRecord& printed = record.of(SeriesNumber::One);
    printed.setSeed(seedIn(*seed_).value_or(printed.seed));
    book_.setRecord(scene().game, record);
    shown_ = {scene().game, record.series(SeriesNumber::One)};
    showTrouble();
    emit changed();
}

void SeriesBar::showScene() {
    const ExerciseSeries series = book_.record(scene().game).series(SeriesNumber::One);
    if (refreshes(shown_, std::pair(scene().game, series))) {
        level_->setCurrentIndex(static_cast<int>(series.level));
        seed_->setText(QString::number(series.seed));
        showTrouble();
    }
}

void SeriesBar::showTrouble() {
    const QString badSeed =
        seedIn(*seed_) ? QString()
                       : Tr::tr("A seed is a whole number from 0 to 10¹⁸. Seed %1 is still in use.")
                             .arg(book_.record(scene().game).series(SeriesNumber::One).seed);
    trouble_->say(joinSentences({badSeed, book_.trouble()}));
}

void SeriesBar::retranslate() {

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
