#include "ui/panes/solver/position_editor.h"

#include "ui/kit/widgets/label.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/tr.h"

#include <QGridLayout>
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
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    grid->setHorizontalSpacing(10);
    grid->addWidget(heapsLabel_, 0, 0);
    grid->addWidget(turnLabel_, 0, 1);
    grid->addWidget(heaps_, 1, 0);
    grid->addWidget(turn_, 1, 1);
    grid->setColumnStretch(0, 1);
    for (QLineEdit* field : {heaps_, turn_}) {
        setTextRole(*field, TextRole::Field);
        field->setTextMargins(6, 2, 4, 2);
        // By default a long paste is cut short without a word.
        field->setMaxLength(std::numeric_limits<int>::max());
        connect(field, &QLineEdit::textEdited, this, &PositionEditor::read);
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
    heaps_->setToolTip(problem().game.limits.mostHeaps > 1
                           ? plainToolTip(Tr::tr("One number, or several: 2, 4, 2, 1"))
                           : QString());
    turnLabel_->setText(Tr::tr("Turn"));
    turn_->setAccessibleName(turnLabel_->text());
    turn_->setFixedWidth(scaled(56));
    turnLabel_->setVisible(problem().game.turnMatters);
    turn_->setVisible(problem().game.turnMatters);
}

} // namespace lastmove
