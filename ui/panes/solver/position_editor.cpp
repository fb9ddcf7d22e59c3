#include "ui/panes/solver/position_editor.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace lastmove {

PositionEditor::PositionEditor(SceneStore& store)
    : Pane(store),
      search_(new JobRunner(this)),
      listLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      list_(new QLineEdit),
      heapsLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      heaps_(new QLineEdit),
      turnLabel_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      turn_(new QLineEdit) {
    list_->setObjectName("list");
    heaps_->setObjectName("position");
    turn_->setObjectName("turn");
    QBoxLayout* layout = row(this, 0, 8);
    for (QWidget* each : QWidgetList{listLabel_, list_, heapsLabel_, heaps_, turnLabel_, turn_}) {
        layout->addWidget(each);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    for (QLineEdit* field : {list_, heaps_, turn_}) {
        setTextRole(*field, TextRole::Heading);
        field->setTextMargins(6, 2, 4, 2);
        // By default a long paste is cut short without a word.
        field->setMaxLength(std::numeric_limits<int>::max());
        connect(field, &QLineEdit::textEdited, this,
                field == list_ ? &PositionEditor::takeList : &PositionEditor::read);
        connect(field, &QLineEdit::textChanged, this, &PositionEditor::fitFields);
        connect(field, &QLineEdit::returnPressed, this, [this] {
            if (!error_) {
                emit entered();
            }
        });
    }
    connect(&store, &SceneStore::jumped, this, &PositionEditor::fillFromScene);
    showFields();
}

bool PositionEditor::hasList() const {
    return isGivenAList(problem().game);
}

void PositionEditor::startTyping() {
    QLineEdit& field = hasList() ? *list_ : *heaps_;
    field.setFocus();
    field.selectAll();
}

void PositionEditor::showScene() {
    if (refreshes(game_, scene().game) && !isTakingList_) {
        fillFromScene();
        retranslate();
    }
}

void PositionEditor::fillFromScene() {
    std::array<std::vector<Count>, 2> numbers{scene().position.heaps, {scene().position.turn}};
    if (hasPairs()) {
        numbers = {};
        for (std::size_t index = 0; const Count each : scene().position.heaps) {
            numbers.at(index++ % 2).push_back(each);
        }
    }
    heaps_->setText(typedHeaps(numbers[0]));
    turn_->setText(typedHeaps(numbers[1]));
    if (hasList() && !isTakingList_) {
        list_->setText(typedList(problem().game.written->given().list.items));
        list_->setCursorPosition(0);
    }
    showFields();
    ruleFault_.clear();
    const bool wasWaiting = search_->state() != JobRunner::State::Idle;
    search_->drop();
    if (std::exchange(error_, std::nullopt) || wasWaiting) {
        emit errorChanged();
    }
}

Position PositionEditor::positionTyped() {
    const Game& game = problem().game;
    faulty_ = heaps_;
    if (!hasPairs()) {
        Position position{readHeaps(heaps_->text(), game.limits)};
        faulty_ = turn_;
        position.turn = game.turnMatters ? readTurn(turn_->text(), game.limits) : 1;
        return position;
    }
    const Limits each{.largestHeap = game.limits.largestHeap,
                      .mostHeaps = game.limits.mostHeaps / 2};
    const std::vector<Count> firsts = readHeaps(heaps_->text(), each);
    faulty_ = turn_;
    const std::vector<Count> seconds = readHeaps(turn_->text(), each);
    if (firsts.size() != seconds.size()) {
        throw InputError(InputError::Cause::Unpaired);
    }
    Position position;
    for (std::size_t part = 0; part < firsts.size(); ++part) {
        position.heaps.insert(position.heaps.end(), {firsts[part], seconds[part]});
    }
    return position;
}

void PositionEditor::takeList() {
    faulty_ = list_;
    ruleFault_.clear();
    try {
        const QScopedValueRollback<bool> taking(isTakingList_, true);
        store().typeList(readList(list_->text()));
        fillFromScene();
    } catch (const InputError& error) {
        error_ = error;
    } catch (const GameError& error) {
        error_ = InputError(InputError::Cause::Empty);
        ruleFault_ = error.message();
    }
    emit errorChanged();
}

void PositionEditor::read() {
    const Game& game = problem().game;
    if (waitsForPeriod(*search_, game, heaps_->text(), [this] { read(); })) {
        error_.reset();
        return;
    }
    ruleFault_.clear();
    Parsed<Position> parsed = attempt([&] { return positionTyped(); });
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
    const Game& game = problem().game;
    const auto italic = [](const std::string& name) {
        return "<i>" + QString::fromStdString(name) + "</i>";
    };
    if (game.written) {
        const Ruleset& rules = game.written->rules();
        listLabel_->setRichText(italic(rules.list));
        heapsLabel_->setRichText(italic(rules.numbers.front()));
        turnLabel_->setRichText(italic(rules.numbers.back()));
        heaps_->setAccessibleName(QString::fromStdString(rules.numbers.front()));
        turn_->setAccessibleName(QString::fromStdString(rules.numbers.back()));
    } else {
        heapsLabel_->say(problem().words->fieldLabel());
        turnLabel_->say(Tr::tr("Turn"));
        heaps_->setAccessibleName(heapsLabel_->text());
        turn_->setAccessibleName(turnLabel_->text());
    }
    for (Label* label : {heapsLabel_, turnLabel_, listLabel_}) {
        setTextRole(*label, game.written ? TextRole::Lead : TextRole::Small);
    }
    list_->setAccessibleName(Tr::tr("The list"));
    const QString several = game.limits.mostHeaps > game.rules.width
                                ? Tr::tr("Type one number, or several: 2, 4, 2, 1.")
                                : QString();
    heaps_->setToolTip(
        plainToolTip(joinSentences({several, Tr::tr("Enter goes on to the page below.")})));
    showFields();
}

void PositionEditor::showFields() {
    // A game on a list is about its start, until a click leads elsewhere.
    const bool showsNumbers = !hasList() || scene().position.heaps != problem().example.heaps;
    const bool showsSecond = showsNumbers && (hasPairs() || problem().game.turnMatters);
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    listLabel_->setVisible(hasList());
    list_->setVisible(hasList());
    heapsLabel_->setVisible(showsNumbers);
    heaps_->setVisible(showsNumbers);
    turnLabel_->setVisible(showsSecond);
    turn_->setVisible(showsSecond);
    setFocusProxy(hasList() ? list_ : heaps_);
    if (hadFocus && !isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    fitFields();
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
    const bool isShort = hasPairs() || hasList();
    const int forList = window()->width() < scaled(1'200) ? 160 : 280;
    fit(*list_, 120, heaps_->isHidden() ? forList : 120);
    fit(*heaps_, isShort ? 48 : 80, isShort ? 120 : 200);
    fit(*turn_, 48, isShort ? 120 : 80);
}

} // namespace lastmove
