#include "ui/panes/solver/position_editor.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QLineEdit>

namespace lastmove {

PositionEditor::PositionEditor(SceneStore& store)
    : Pane(store),
      search_(new JobRunner(this)),
      heapsLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      heaps_(new QLineEdit),
      turnLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      turn_(new QLineEdit) {
    heaps_->setObjectName("position");
    turn_->setObjectName("turn");
    QBoxLayout* layout = row(this, 0, 8);
    for (QWidget* each : QWidgetList{heapsLabel_, heaps_, turnLabel_, turn_}) {
        layout->addWidget(each);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    for (QLineEdit* field : {heaps_, turn_}) {
        setTextRole(*field, TextRole::Heading);
        field->setTextMargins(6, 2, 4, 2);
        // By default a long paste is cut short without a word.
        field->setMaxLength(std::numeric_limits<int>::max());
        connect(field, &QLineEdit::textEdited, this, &PositionEditor::read);
        connect(field, &QLineEdit::textChanged, this, &PositionEditor::fitFields);
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (!error_) {
                emit entered();
            }
        });
    }
    connect(&store, &SceneStore::jumped, this, &PositionEditor::fillFromScene);
    setFocusProxy(heaps_);
}

void PositionEditor::startTyping() {
    heaps_->setFocus();
    heaps_->selectAll();
}

void PositionEditor::showScene() {
    if (refreshes(game_, scene().game)) {
        fillFromScene();
        retranslate();
    }
}

void PositionEditor::fillFromScene() {
    heaps_->setText(typedHeaps(scene().position.heaps));
    turn_->setText(QString::number(scene().position.turn));
    const bool wasWaiting = search_->state() != JobRunner::State::Idle;
    search_->drop();
    if (std::exchange(error_, std::nullopt) || wasWaiting) {
        emit errorChanged();
    }
}

void PositionEditor::read() {
    const Game& game = problem().game;
    if (waitsForPeriod(*search_, game, heaps_->text(), [this] { read(); })) {
        error_.reset();
        return;
    }
    Parsed<Position> parsed = attempt([&] {
        faulty_ = heaps_;
        Position position{readHeaps(heaps_->text(), game.limits)};
        faulty_ = turn_;
        position.turn = game.turnMatters ? readTurn(turn_->text(), game.limits) : 1;
        return position;
    });
    if (auto* position = std::get_if<Position>(&parsed)) {
        store().typePosition(std::move(*position));
        error_.reset();
    } else {
        error_ = std::get<InputError>(parsed);
    }
    emit errorChanged();
}

void PositionEditor::chooseReading(const QString& reading) {
    faulty_->setSelection(static_cast<int>(error_->place.offset),
                          static_cast<int>(error_->place.length));
    faulty_->setFocus();
    faulty_->insert(reading);
}

void PositionEditor::retranslate() {
    heapsLabel_->setText(problem().words->fieldLabel());
    heaps_->setAccessibleName(heapsLabel_->text());
    const QString several = problem().game.limits.mostHeaps > 1
                                ? Tr::tr("Type one number, or several: 2, 4, 2, 1.")
                                : QString();
    heaps_->setToolTip(
        plainToolTip(joinSentences({several, Tr::tr("Enter goes on to the page below.")})));
    turnLabel_->setText(Tr::tr("Turn"));
    turn_->setAccessibleName(turnLabel_->text());
    fitFields();
    turnLabel_->setVisible(problem().game.turnMatters);
    turn_->setVisible(problem().game.turnMatters);
}

// In a few steps, so that the verdict does not shift at every key.
void PositionEditor::fitFields() {
    const auto fit = [](QLineEdit& field, int least, int most) {
        const int step = scaled(40);
        const int needed =
            field.fontMetrics().horizontalAdvance(field.text().left(40)) + scaled(26);
        field.setFixedWidth(
            std::clamp((needed + step - 1) / step * step, scaled(least), scaled(most)));
    };
    fit(*heaps_, 80, 200);
    fit(*turn_, 48, 80);
}

} // namespace lastmove
