#include "ui/panes/practice/record_view.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/practice/exercise_text.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"
#include "ui/panes/practice/typed_number.h"

#include <QComboBox>
#include <QLineEdit>

namespace lastmove {
namespace {

constexpr Count lastRoundOnOffer = 1'000'000;

QString nameOfSeries(SeriesNumber series) {
    return series == SeriesNumber::One ? Tr::tr("Series 1") : Tr::tr("Series 2");
}

QString levelScoresHtml(const QString& name, const LevelRecord& level) {
    const PracticeScore total = level.total();
    QStringList details{Tr::tr("Right in a row: %1").arg(number(level.streak))};
    for (std::size_t kind = 0; kind < exerciseKindCount; ++kind) {
        // Not every game has every kind, so each waits for its first answer.
        if (const PracticeScore& score = level.scores.at(kind); score.asked > 0) {
            details << nameOf(static_cast<ExerciseKind>(kind)) + QChar::Nbsp + number(score.right) +
                           u'/' + number(score.asked);
        }
    }
    const QString score = Tr::tr("Right: %1 of %2").arg(number(total.right), number(total.asked));
    return QStringLiteral("<p style='margin:0 0 6px 0'><b>%1 · %2</b><br><small>%3</small></p>")
        .arg(name.toHtmlEscaped(), score.toHtmlEscaped(), details.join(" · ").toHtmlEscaped());
}

QString practiceScoresHtml(const PracticeRecord& record) {
    QString html;
    for (const SeriesNumber series : {SeriesNumber::Two, SeriesNumber::One}) {
        for (int index = 0; const LevelRecord& level : record.of(series).levels) {
            const QString name = nameOf(static_cast<ExerciseLevel>(index++));
            if (level.total().asked > 0) {
                html += levelScoresHtml(nameOfSeries(series) + " · " + name, level);
            }
        }
    }
    return html.isEmpty() ? Tr::tr("No answers yet").toHtmlEscaped() : html;
}

} // namespace

RecordView::RecordView()
    : scoresTitle_(new Label(TextRole::Field)),
      scores_(new Label),
      reset_(new Chip),
      formTitle_(new Label(TextRole::Field)),
      formNote_(new Label),
      series_(new QComboBox),
      seedName_(oneLineLabel()),
      seed_(new QLineEdit),
      roundName_(oneLineLabel()),
      round_(new QLineEdit),
      start_(new Chip),
      fault_(new Label(TextRole::Small, Label::Ink::Error)) {
    scores_->setObjectName("practice-scores");
    reset_->setObjectName("practice-reset");
    series_->setObjectName("practice-series");
    seed_->setObjectName("practice-seed");
    round_->setObjectName("practice-round");
    start_->setObjectName("practice-start");
    fault_->setObjectName("practice-fault");
    for (const int series : {1, 2}) {
        series_->addItem(QString(), series);
    }
    series_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    start_->setSolid(true);
    auto* form = new QWidget;
    auto* flow = new FlowLayout(form);
    for (QWidget* widget : QWidgetList{series_, seedName_, seed_, roundName_, round_, start_}) {
        flow->addWidget(widget);
    }
    QBoxLayout* layout = column(this, 0, 8);
    for (QWidget* widget : QWidgetList{scoresTitle_, scores_, reset_}) {
        layout->addWidget(widget);
    }
    layout->addSpacing(14);
    for (QWidget* widget : QWidgetList{formTitle_, formNote_, form, fault_}) {
        layout->addWidget(widget);
    }
    layout->addStretch();
    setFocusProxy(series_);

    for (QLineEdit* field : {seed_, round_}) {
        field->setTextMargins(6, 0, 6, 0);
        connect(field, &QLineEdit::returnPressed, this, &RecordView::start);
    }
    connect(series_, &QComboBox::activated, this, &RecordView::fillForm);
    connect(start_, &Chip::clicked, this, &RecordView::start);
    connect(reset_, &Chip::clicked, this, &RecordView::resetToggled);
}

SeriesNumber RecordView::chosenSeries() const {
    return static_cast<SeriesNumber>(series_->currentIndex());
}

void RecordView::showRecord(const PracticeRecord& record, bool canUndoReset) {
    record_ = record;
    canUndoReset_ = canUndoReset;
    series_->setCurrentIndex(static_cast<int>(record.chosen));
    fillForm();
}

void RecordView::fillForm() {
    record_.chosen = chosenSeries();
    seed_->setText(QString::number(record_.series().seed));
    round_->setText(QString::number(record_.round() + 1));
    retranslate();
}

void RecordView::start() {
    const std::optional<Count> seed = numberTypedIn(*seed_, 0, largestSeed);
    const std::optional<Count> round = numberTypedIn(*round_, 1, lastRoundOnOffer);
    if (!seed) {
        fault_->say(Tr::tr("A seed is a whole number from 0 to 10¹⁸. Seed %1 is still in use.")
                        .arg(record_.series().seed));
        seed_->setFocus();
    } else if (!round) {
        fault_->say(Tr::tr("“%1” takes a whole number from 1 to %2.")
                        .arg(roundName_->text(), number(lastRoundOnOffer)));
        round_->setFocus();
    } else {
        emit roundChosen(chosenSeries(), *seed, *round - 1);
    }
}

void RecordView::retranslate() {
    scoresTitle_->setText(Tr::tr("Your scores in this game"));
    scores_->setRichText(practiceScoresHtml(record_));
    reset_->setText(canUndoReset_ ? Tr::tr("Undo the reset") : Tr::tr("Reset progress"));
    reset_->setToolTip(Tr::tr("A reset clears this game’s scores at every level."));
    reset_->setEnabled(canUndoReset_ || record_ != record_.cleared());
    formTitle_->setText(Tr::tr("Choose the questions"));
    formNote_->setText(Tr::tr("To replay a worksheet of series 1, choose its level and that "
                              "series, and type the seed and the version from its heading."));
    for (int index = 0; index < series_->count(); ++index) {
        series_->setItemText(index, nameOfSeries(static_cast<SeriesNumber>(index)));
    }
    series_->setAccessibleName(Tr::tr("Series"));
    seedName_->setText(Tr::tr("Seed"));
    seed_->setAccessibleName(seedName_->text());
    seed_->setToolTip(Tr::tr("The same seed gives everyone the same questions."));
    seed_->setFixedWidth(scaled(90));
    roundName_->setText(chosenSeries() == SeriesNumber::One ? Tr::tr("Version") : Tr::tr("Round"));
    round_->setAccessibleName(roundName_->text());
    round_->setFixedWidth(scaled(60));
    start_->setText(Tr::tr("Go to this round"));
    fault_->say({});
}

} // namespace lastmove
