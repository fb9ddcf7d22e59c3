#include "ui/panes/play/play_pane.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/legend.h"
#include "ui/model/games/hints.h"
#include "ui/model/text/files.h"
#include "ui/model/text/position_reader.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/panes/play/review_card.h"
#include "ui/views/board/match_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeySequence>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>

#include <algorithm>

namespace lastmove {
namespace {

// Against the computer, both go on to the person's own move.
void undo(PlayState& play) {
    do {
        play.played -= play.played > 0 ? 1U : 0U;
    } while (play.played > 0 && isComputersMove(play, play.played));
    if (play.played == 0 && isComputersMove(play, 0)) {
        play.played = std::min<std::size_t>(1, play.moves.size());
    }
}

void redo(PlayState& play) {
    do {
        play.played += play.played < play.moves.size() ? 1U : 0U;
    } while (play.played < play.moves.size() && isComputersMove(play, play.played));
}

void swapSides(PlayState& play) {
    play.computerStarts = !play.computerStarts;
    play.moves.resize(play.played);
}

QString legendOfMoves(const Colours& colours, bool scores) {
    const QString good = scores
                             ? Tr::tr("a best move, with its worth: the gain less the value left")
                             : Tr::tr("a winning move");
    const QString bad = scores ? Tr::tr("worth less") : Tr::tr("loses against perfect play");
    return legendEntry("✓", colours.win.ink, colours.win.soft, good.toHtmlEscaped()) +
           legendEntry("✗", colours.loss.ink, colours.loss.soft, bad.toHtmlEscaped());
}

void restart(PlayState& play) {
    play.moves.clear();
    play.played = 0;
}

} // namespace

PlayPane::PlayPane(SceneStore& store, const FileChooser& files)
    : Pane(store),
      refusal_(new Label(TextRole::Lead, Label::Ink::Muted)),
      table_(new Card),
      controls_(new Card),
      match_(new MatchView(store)),
      review_(new ReviewCard(store, files)),
      opponent_(new QComboBox),
      amount_(new QLineEdit),
      values_(new QCheckBox),
      advice_(new Label),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      hint_(new Chip),
      export_(new ExportButton(files, {[this] { return fileNameFor(scene().game) + "-board"; },
                                       [this] {
                                           return match_->picture(joinTitles(
                                               problem().statement().title,
                                               problem().words->title(match_->position())));
                                       }})) {
    swap_ = addButton("swap", {}, swapSides);
    undo_ = addButton("undo", QKeySequence::Undo, undo);
    redo_ = addButton("redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z, redo);
    restart_ = addButton("restart", {}, restart);
    refusal_->setObjectName("refusal");
    opponent_->setObjectName("opponent");
    amount_->setObjectName("amount");
    values_->setObjectName("values");
    advice_->setObjectName("advice");
    hint_->setObjectName("hint");
    layOut();
    setFocusProxy(match_);

    connect(match_, &MatchView::updated, this, &PlayPane::showControls);
    connect(opponent_, &QComboBox::activated, this, [this](int index) {
        this->store().edit(
            [&](Scene& edited) { edited.play.opponent = static_cast<Opponent>(index); });
    });
    connect(values_, &QCheckBox::clicked, this, [this](bool show) {
        this->store().edit([&](Scene& edited) { edited.play.showValues = show; });
    });
    connect(hint_, &Chip::clicked, this, [this] {
        ++hintsGiven_;
        showControls();
    });
    connect(amount_, &QLineEdit::textEdited, this, [this] { readAmount(false); });
    connect(amount_, &QLineEdit::returnPressed, this, [this] { readAmount(true); });
    connect(match_, &MatchView::digitTyped, this, [this](const QString& digit) {
        amount_->setFocus();
        amount_->setText(digit);
        readAmount(false);
    });
}

Chip* PlayPane::addButton(const char* name, const QKeySequence& keys,
                          std::function<void(PlayState&)> change) {
    auto* chip = new Chip;
    chip->setObjectName(name);
    connect(chip, &Chip::clicked, this, [this, change = std::move(change)] {
        store().edit([&](Scene& edited) { change(edited.play); });
    });
    connect(new QShortcut(keys, chip), &QShortcut::activated, chip, &Chip::click);
    return chip;
}

void PlayPane::layOut() {
    refusal_->setAlignment(Qt::AlignCenter);
    opponent_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setTextRole(*opponent_, TextRole::Small);
    setTextRole(*values_, TextRole::Small);
    QBoxLayout* typing = row(nullptr, 0, 8);
    typing->addWidget(advice_, 1);
    typing->addWidget(amount_);
    typing->addWidget(hint_);
    typing->addWidget(export_);
    QBoxLayout* inside = column(table_, 12, 6);
    inside->setContentsMargins(14, 10, 12, 10);
    inside->addWidget(match_, 1);
    inside->addWidget(legend_);
    inside->addLayout(typing);
    auto* buttons = new FlowLayout;
    for (QWidget* each :
         std::initializer_list<QWidget*>{opponent_, swap_, undo_, redo_, restart_, values_}) {
        buttons->addWidget(each);
    }
    column(controls_, 8, 0)->addLayout(buttons);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(refusal_, 1);
    layout->addWidget(table_, 1);
    layout->addWidget(review_);
    layout->addWidget(controls_);
}

void PlayPane::readAmount(bool play) {
    if (!match_->awaitsPerson()) {
        return;
    }
    // The signs of a move's label may be typed too.
    static const QRegularExpression signs("^\\s*[-−]|->|[+→]");
    const auto read = attempt([&] {
        return readHeaps(amount_->text().replace(signs, "; ").remove(u'(').remove(u')'), {});
    });
    const auto* numbers = std::get_if<std::vector<Count>>(&read);
    const std::optional<Move> move =
        match_->pickNumbers(numbers != nullptr ? *numbers : std::vector<Count>());
    showControls();
    if (play && move) {
        amount_->clear();
        match_->setFocus();
        match_->play(*move);
    } else if (play) {
        advice_->setInk(Label::Ink::Error);
        advice_->setText(joinSentences(
            {Tr::tr("“%1” is not a legal move here.").arg(printable(amount_->text())),
             Tr::tr("The cards show the legal moves, such as “%1”.").arg(match_->sampleLabel())}));
    }
}

void PlayPane::showScene() {
    const std::optional<Refusal> refusal = drawable.refusal(scene().position);
    refusal_->say(refusal ? describeForDrawing(*refusal) : QString());
    table_->setHidden(refusal.has_value());
    controls_->setHidden(refusal.has_value());
    review_->showScene();
}

void PlayPane::showControls() {
    const PlayState& play = scene().play;
    const Words& words = *problem().words;
    if (refreshes(hinted_, std::tie(scene().game, match_->position()))) {
        hintsGiven_ = 0;
        amount_->clear();
    }
    const auto& analysis = match_->analysis();
    const QStringList hints =
        analysis && match_->awaitsPerson()
            ? hintsFor(problem(), match_->position(), analysis->worth, analysis->best)
            : QStringList();
    QString role;
    if (play.opponent != Opponent::Person) {
        const Count yourTurn = scene().position.turn + (play.computerStarts ? 1 : 0);
        role = Tr::tr("You are %1.").arg(words.mover(yourTurn));
    }
    QString how;
    if (match_->awaitsPerson()) {
        how = problem().game.rules.heaps && isSum(match_->position())
                  ? Tr::tr("Click a move in the outlined part, or choose another with ↑ and ↓.")
                  : Tr::tr("Click a move, or use the arrows and Enter.");
    }
    if (problem().game.written && !isGivenAList(problem().game) && match_->awaitsPerson()) {
        how = Tr::tr("Move the token to an outlined cell, or click a card.");
    }
    advice_->setInk(hintsGiven_ > 0 ? Label::Ink::Text : Label::Ink::Muted);
    advice_->setText(hints.value(hintsGiven_ - 1, joinSentences({role, how})));
    hint_->setText(hintsGiven_ > 0 ? Tr::tr("Next hint") : Tr::tr("Hint"));
    hint_->setEnabled(hintsGiven_ < hints.size());
    hint_->updateGeometry();
    opponent_->setCurrentIndex(static_cast<int>(play.opponent));
    values_->setChecked(play.showValues);
    legend_->setVisible(play.showValues);
    legend_->setRichText(legendOfMoves(coloursOf(*this), problem().game.rules.scores));
    export_->setEnabled(match_->hasPicture());
    swap_->setEnabled(play.opponent != Opponent::Person);
    undo_->setEnabled(play.played > (isComputersMove(play, 0) ? 1U : 0U));
    redo_->setEnabled(play.played < play.moves.size());
    restart_->setEnabled(!play.moves.empty());
}

void PlayPane::retranslate() {
    opponent_->clear();
    opponent_->addItem(Tr::tr("Perfect computer"), "perfect");
    opponent_->addItem(Tr::tr("Fallible computer"), "fallible");
    opponent_->addItem(Tr::tr("Two people"), "person");
    opponent_->setCurrentIndex(static_cast<int>(scene().play.opponent));
    opponent_->setAccessibleName(Tr::tr("Opponent"));
    swap_->setText(Tr::tr("Swap sides"));
    undo_->setText(Tr::tr("Undo"));
    redo_->setText(Tr::tr("Redo"));
    restart_->setText(Tr::tr("Start again"));
    values_->setText(Tr::tr("Move values"));
    amount_->setPlaceholderText(Tr::tr("Type a move"));
    amount_->setAccessibleName(amount_->placeholderText());
    amount_->setFixedWidth(amount_->fontMetrics().horizontalAdvance(amount_->placeholderText()) +
                           scaled(24));
    showScene();
}

} // namespace lastmove
