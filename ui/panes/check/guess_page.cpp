#include "ui/panes/check/guess_page.h"

#include "solvers/games/rules/rules_game.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/legend.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/check/guess_text.h"
#include "ui/model/games/reasons.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/east_asian.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/views/charts/chart_export.h"
#include "ui/views/charts/chart_view.h"
#include "ui/views/charts/charts_cover.h"
#include "ui/views/check/findings_view.h"
#include "ui/views/check/work_book.h"

#include <QComboBox>
#include <QLineEdit>

namespace lastmove::check {
namespace {

charts::ChartData mapAround(const Problem& problem, const std::optional<Position>& marked,
                            const Control& control) {
    const charts::ChartKind& kind = problem.charts.front();
    const Position smallest{
        std::vector<Count>(problem.game.rules.width, problem.game.limits.smallestHeap)};
    charts::ChartData map =
        kind.build({marked.value_or(smallest), std::nullopt, kind.setting->usual, true}, control);
    map.current = marked ? map.current : std::nullopt;
    // A rule is worked out for these cells alone.
    map.zoom.reset();
    // The rule's rings and crosses take the place of any scores.
    map.cellText = nullptr;
    return map;
}

/// Nothing where the rule cannot be worked out.
std::optional<Outcome> guessedAt(const Guess& guess, const Position& position) {
    try {
        return guess.at(position);
    } catch (const FormulaError&) {
        return std::nullopt;
    }
}

QString invitationFor(const Game& game) {
    if (!game.written) {
        return Tr::tr("Spotted a pattern? Type it as a rule, and it is tested on every "
                      "position up to the contest’s limit, smallest first.");
    }
    if (isGivenAList(game)) {
        return Tr::tr("Spotted a pattern? Type it as a rule, and it is tested on every position "
                      "that play can reach, from the end of the game.");
    }
    return Tr::tr("Spotted a pattern? Type it as a rule, and it is tested on every position up to "
                  "%1, smallest first.")
        .arg(partLabel(std::vector<Count>(game.rules.width, game.domain.usualSize)));
}

} // namespace

GuessPage::GuessPage(SceneStore& store, WorkBook& book, const FileChooser& files)
    : Pane(store),
      book_(book),
      jobs_(new JobRunner(this)),
      meaning_(new QComboBox),
      rule_(new QLineEdit),
      pointer_(new Label(TextRole::Code)),
      help_(new Label(TextRole::Small, Label::Ink::Muted)),
      findings_(new FindingsView),
      mapDetail_(new Label(TextRole::Small, Label::Ink::Muted)),
      map_(new charts::ChartView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)) {
    meaning_->setObjectName("meaning");
    rule_->setObjectName("rule");
    meaning_->addItem({}, false);
    meaning_->addItem({}, true);
    meaning_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setTextRole(*rule_, TextRole::Code);
    rule_->setTextMargins(6, 0, 6, 0);
    QBoxLayout* input = row(nullptr, 0, 8);
    input->addWidget(meaning_);
    input->addWidget(rule_, 1);
    auto* ruleCard = new Card;
    QBoxLayout* top = column(ruleCard, 10, 4);
    top->addLayout(input);
    top->addWidget(help_);

    auto* mapCard = new Card;
    QBoxLayout* left = column(mapCard, 10, 4);
    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(mapDetail_, 1);
    header->addWidget(exportButtonFor(*map_, store, files, "guess"));
    left->addLayout(header);
    left->addWidget(map_, 1);
    left->addWidget(legend_);
    auto* findingsCard = new Card;
    QBoxLayout* right = column(findingsCard, 12, 6);
    right->addWidget(new ProgressStrip(*jobs_));
    right->addWidget(pointer_);
    right->addWidget(findings_, 1);
    auto* cards = new Reflow(560);
    cards->box().addWidget(new charts::ChartsCover(store, *mapCard), 2);
    cards->box().addWidget(findingsCard, 1);
    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(ruleCard);
    layout->addWidget(cards, 1);
    setFocusProxy(rule_);

    const auto keepAndTest = [this] {
        book_.edit([&](Work& work) {
            work.rule = rule_->text();
            work.ruleIsForLosses = meaning_->currentData().toBool();
        });
        testRule();
    };
    connect(rule_, &QLineEdit::textEdited, this, keepAndTest);
    connect(meaning_, &QComboBox::activated, this, keepAndTest);
    connect(jobs_, &JobRunner::becameSlow, this, &GuessPage::showResult);
    connect(map_, &charts::ChartView::positionChosen, this,
            [this](const Position& position) { this->store().explain(position, {}); });
    connect(findings_, &FindingsView::explainAsked, map_, &charts::ChartView::positionChosen);
    // This page is shown again with the work that has been taken over.
    connect(&book, &WorkBook::reloaded, this, [this] {
        shown_.reset();
        showScene();
    });
}

void GuessPage::showScene() {
    if (const SharedProblem last = std::exchange(shown_, sharedProblem());
        last != sharedProblem()) {
        book_.open(problem());
        // A rule is about the game, so it goes on to be tested on another list.
        if (last && withoutGiven(last->id()) == withoutGiven(scene().game) &&
            book_.work().rule.isEmpty() && !rule_->text().isEmpty()) {
            book_.edit([&](Work& work) {
                work.rule = rule_->text();
                work.ruleIsForLosses = meaning_->currentData().toBool();
            });
        }
        bareMap_.reset();
        rule_->setText(book_.work().rule);
        meaning_->setCurrentIndex(book_.work().ruleIsForLosses ? 1 : 0);
        testRule();
        retranslate();
    }
}

GuessPage::Tested GuessPage::testWithMap(const Problem& problem, const Guess& guess,
                                         const Control& control) {
    const GuessResult result = test(problem.game, guess, problem.game.domain.usualSize, control);
    charts::ChartData map = mapAround(problem, result.stoppedAt, control);
    if (problem.game.rules.scores) {
        map.drawCountsAs = winIf(guess.meaning() == Outcome::Loss);
    }
    const bool onlyFirstTurn = result.lastTurn == 1;
    for (Count index = 0; index < map.size; ++index) {
        const std::optional<Position> position = map.probe(index).position;
        std::optional<Outcome>& guessed = map.guessed.emplace_back();
        if (position && (!onlyFirstTurn || position->turn == 1)) {
            guessed = guessedAt(guess, *position);
        }
    }
    return {result, std::make_shared<const charts::ChartData>(std::move(map))};
}

void GuessPage::testRule() {
    result_ = {};
    try {
        const Guess guess(problem().game, narrowed(rule_->text()).toStdU16String(),
                          winIf(!meaning_->currentData().toBool()));
        jobs_->start([asked = problem(),
                      guess](const Control& control) { return testWithMap(asked, guess, control); },
                     [this](Tested tested) {
                         result_ = std::move(tested);
                         showResult();
                     });
    } catch (const FormulaError& error) {
        jobs_->drop();
        result_ = error;
        findBareMap();
        showResult();
    }
}

void GuessPage::findBareMap() {
    if (bareMap_) {
        return;
    }
    jobs_->start(
        [asked = problem()](const Control& control) { return mapAround(asked, {}, control); },
        [this](charts::ChartData map) {
            bareMap_ = std::make_shared<const charts::ChartData>(std::move(map));
            showResult();
        });
}

void GuessPage::showError(const FormulaError& error, const std::optional<Position>& at) {
    const Problem& shown = *shown_;
    if (error.cause == FormulaError::Cause::Empty) {
        findings_->addText(invitationFor(shown.game));
        return;
    }
    const QString rule = rule_->text();
    const auto start = static_cast<qsizetype>(error.offset);
    const auto length = static_cast<qsizetype>(error.length);
    const QString fault = length > 0 ? rule.mid(start, length).left(16) : QStringLiteral("…");
    pointer_->setRichText(QStringLiteral("%1<u style='background:%2'><b>%3</b></u>%4")
                              .arg(rule.left(start).right(14).toHtmlEscaped(),
                                   coloursOf(*this).highlight.name(), fault.toHtmlEscaped(),
                                   rule.mid(start + length, 8).toHtmlEscaped()));
    pointer_->show();
    findings_->addText(describe(error, rule, shown, at), TextRole::Body, Label::Ink::Error);
}

void GuessPage::showResult() {
    const auto* tested = std::get_if<Tested>(&result_);
    findings_->clear();
    pointer_->hide();
    if (const auto* error = std::get_if<FormulaError>(&result_)) {
        showError(*error, {});
    } else if (tested != nullptr && tested->result.failure) {
        showError(*tested->result.failure, tested->result.stoppedAt);
    } else if (tested != nullptr) {
        const Problem& shown = *shown_;
        findings_->addText(noteOn(tested->result, shown.game), TextRole::Body, Label::Ink::Error);
        findings_->addFinding(findingOf(tested->result, shown));
        findings_->addText(firstAmountsOf(shown));
    }
    mapDetail_->setText(tested != nullptr
                            ? tested->map->text().plainDetail
                            : Tr::tr("Your rule is drawn here, over the true wins and losses."));
    map_->setChart(tested != nullptr ? tested->map : bareMap_, true);
    legend_->setVisible(tested != nullptr || bareMap_);
    showLegend();
}

void GuessPage::showLegend() {
    const Colours& colours = coloursOf(*this);
    const bool scores = problem().game.rules.scores;
    const QString ring = scores && !meaning_->currentData().toBool()
                             ? Tr::tr("your rule says no win")
                             : Tr::tr("your rule says a loss");
    legend_->setRichText(
        outcomeLegend(colours, letterOf(Outcome::Win), letterOf(Outcome::Loss)) +
        (scores ? legendEntry(QString(2, QChar::Nbsp), colours.neutral.ink, colours.neutral.soft,
                              Tr::tr("a draw"))
                : QString()) +
        legendEntry("○", colours.text, colours.card, ring) +
        legendEntry("×", colours.text, colours.card, Tr::tr("your rule is wrong")));
}

void GuessPage::retranslate() {
    meaning_->setItemText(0, Tr::tr("The mover wins when"));
    meaning_->setItemText(1, Tr::tr("The mover loses when"));
    meaning_->setAccessibleName(Tr::tr("What the rule says"));
    rule_->setAccessibleName(Tr::tr("Your rule"));
    map_->setAccessibleName(Tr::tr("Map"));
    const std::vector<Domain::Variable>& variables = problem().game.domain.variables;
    rule_->setPlaceholderText(QString::fromStdString(variables.front().name) + " % 2 == 1");
    const bool sets = problem().game.domain.shape == Domain::Shape::SetsOfHeaps;
    help_->setText(joinSentences(
        {Tr::tr("Variables: %1. Write as in Python, with isqrt, abs, min, max and xor.")
             .arg(variablesOf(problem().game)),
         sets ? Tr::tr("“count” is the number of logs, “total” their sum and "
                       "“longest” the longest; “ones”, “odd” and “even” count "
                       "those of length 1, of odd and of even length.")
              : QString(),
         problem().game.rules.scores
             ? Tr::tr("A win is a score above 0, and a loss is one below 0. A draw is neither.")
             : QString()}));
    showResult();
}

} // namespace lastmove::check
