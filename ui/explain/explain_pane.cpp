#include "ui/explain/explain_pane.h"

#include "ui/explain/code_view.h"
#include "ui/explain/table_view.h"
#include "ui/explain/transport.h"
#include "ui/scene/job_runner.h"
#include "ui/text/glossary.h"
#include "ui/text/refusals.h"
#include "ui/text/tr.h"
#include "ui/widgets/label.h"
#include "ui/widgets/legend.h"
#include "ui/widgets/progress_strip.h"

#include <QComboBox>
#include <QKeyEvent>
#include <QTextBrowser>

namespace lastmove {

ExplainPane::ExplainPane(SceneStore& store)
    : Pane(store),
      jobs_(new JobRunner(this)),
      recurrence_(new Label(TextRole::Heading)),
      method_(new QComboBox),
      refusal_(new Label(TextRole::Lead, Label::Ink::Muted)),
      table_(new TableView),
      legend_(new Label(TextRole::Small, Label::Ink::Muted)),
      commentary_(new Reflow(440)),
      heading_(new Label(TextRole::Caption, Label::Ink::Muted)),
      narration_(new QTextBrowser),
      code_(new CodeView),
      transport_(new Transport) {
    method_->setObjectName("walkthrough");
    refusal_->setObjectName("refusal");
    heading_->setObjectName("heading");
    narration_->setObjectName("narration");
    method_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    refusal_->setAlignment(Qt::AlignCenter);
    // Not a label, which would lay a long winning line out many times over to find its size.
    setTextRole(*narration_, TextRole::Lead);
    narration_->setFrameShape(QFrame::NoFrame);
    narration_->setFocusPolicy(Qt::TabFocus);
    narration_->document()->setDocumentMargin(0);
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    narration_->setMinimumHeight(100);

    auto* tableCard = new Card;
    QBoxLayout* header = row(nullptr, 0, 12);
    header->addWidget(recurrence_, 1);
    header->addWidget(method_, 0, Qt::AlignTop);
    QBoxLayout* tableColumn = column(tableCard, 12, 2);
    tableColumn->setContentsMargins(14, 10, 12, 8);
    tableColumn->addLayout(header);
    tableColumn->addWidget(new ProgressStrip(*jobs_));
    tableColumn->addWidget(refusal_, 1);
    tableColumn->addWidget(table_, 1);
    tableColumn->addWidget(legend_);

    auto* narrationCard = new Card;
    QBoxLayout* narrationColumn = column(narrationCard, 12, 4);
    narrationColumn->setContentsMargins(14, 10, 8, 8);
    narrationColumn->addWidget(heading_);
    narrationColumn->addWidget(narration_, 1);
    commentary_->box().addWidget(narrationCard, 11);
    commentary_->box().addWidget(code_, 9);

    // At large type the rest scrolls, and the controls stay in reach.
    auto* page = new QWidget;
    QBoxLayout* pageColumn = column(page, 0, 8);
    pageColumn->addWidget(tableCard, 13);
    pageColumn->addWidget(commentary_, 7);

    QBoxLayout* layout = column(this, 0, 8);
    layout->addWidget(scrolling(page), 1);
    layout->addWidget(transport_);

    connect(method_, &QComboBox::activated, this, [this] {
        this->store().edit([&](Scene& edited) {
            edited.walkthrough = method_->currentData().toString();
            edited.cursor = {};
        });
    });
    connect(jobs_, &JobRunner::becameSlow, this, &ExplainPane::dropTrace);
    connect(transport_, &Transport::moved, this, &ExplainPane::moveTo);
    connect(table_, &TableView::positionChosen, &store, &SceneStore::goTo);
    connect(table_, &TableView::cellChosen, this, [this](Count cell) {
        transport_->pause();
        moveTo(trace_->conclusionOf(cell));
    });
    transport_->retranslate();
}

QList<QAction*> ExplainPane::steppingActions() const {
    return transport_->actions();
}

const Walkthrough& ExplainPane::walkthrough() const {
    const Game& game = problem().game;
    const Walkthrough* chosen = game.walkthrough(scene().walkthrough.toStdString());
    return chosen != nullptr ? *chosen : game.walkthroughFor(scene().position);
}

void ExplainPane::showScene() {
    if (refreshes(asked_, std::tie(scene().game, scene().position, scene().walkthrough))) {
        startTrace();
    } else if (!jobs_->isBusy()) {
        showStep();
    }
}

void ExplainPane::startTrace() {
    transport_->pause();
    if (walkthrough().limits.refusal(scene().position)) {
        jobs_->drop();
        dropTrace();
        return;
    }
    jobs_->start(
        [game = problem().game, chosen = walkthrough(),
         position = scene().position](const Control& control) {
            return std::make_shared<const Trace>(game, chosen, position, control);
        },
        [this, asked = &problem()](std::shared_ptr<const Trace> trace) {
            trace_ = std::move(trace);
            traced_ = asked;
            retranslate();
        });
}

void ExplainPane::dropTrace() {
    trace_.reset();
    retranslate();
}

void ExplainPane::moveTo(Cursor cursor) {
    store().edit([&](Scene& edited) { edited.cursor = cursor; });
}

void ExplainPane::retranslate() {
    const Words& words = *problem().words;
    const Walkthrough& chosen = walkthrough();
    method_->clear();
    for (const Walkthrough& each : problem().game.walkthroughs) {
        method_->addItem(words.method(each.method).name, QString::fromStdString(each.method));
    }
    method_->setCurrentIndex(method_->findData(QString::fromStdString(chosen.method)));
    method_->setVisible(method_->count() > 1);
    method_->setAccessibleName(Tr::tr("Method to explain"));
    recurrence_->say(problem().narrator->recurrence(chosen.method));
    const std::optional<Refusal> refusal = chosen.limits.refusal(scene().position);
    refusal_->say(refusal ? describeForExplainer(*refusal, words.method(chosen.method).name) : "");
    table_->setHidden(refusal.has_value());
    table_->setAccessibleName(Tr::tr("The table"));
    code_->setAccessibleName(Tr::tr("Pseudocode"));
    transport_->retranslate();
    legendShown_.clear();
    showStep();
}

void ExplainPane::showStep() {
    commentary_->setVisible(trace_ != nullptr);
    legend_->setVisible(trace_ != nullptr);
    if (!trace_) {
        table_->showStep(nullptr, {}, nullptr);
        transport_->showCursor(nullptr, {});
        return;
    }
    const Cursor cursor = trace_->clamped(scene().cursor);
    const Step step = trace_->step(cursor);
    table_->showStep(trace_, step, traced_->words);
    code_->showCode(traced_->narrator->pseudocode(*trace_), step.kind);
    transport_->showCursor(trace_, cursor);
    showNarration(step, cursor);
    if (const QString legend = legendFor(step); legend != legendShown_) {
        legendShown_ = legend;
        legend_->setRichText(legend);
    }
}

void ExplainPane::showNarration(const Step& step, Cursor cursor) {
    const auto narrate = [&](const Step& each) {
        return traced_->narrator->narrate(*trace_, each, *traced_->words);
    };
    const auto paragraph = [](const QString& text, const QString& style) {
        return QStringLiteral("<p style='margin:0 0 3px 0;%1'>%2</p>")
            .arg(style, text.toHtmlEscaped());
    };
    Narration narration = narrate(step);
    QString html;
    // The options just before this step stay in view, as what it builds on.
    const Count recalled = step.kind == StepKind::Try ? 2 : 1;
    const bool recalls = step.kind == StepKind::Try || step.kind == StepKind::Win;
    for (Count back = recalls ? std::min(cursor.step, recalled) : 0; back > 0; --back) {
        html +=
            paragraph(narrate(trace_->step({cursor.cell, cursor.step - back})).sentences.front(),
                      "color:" + coloursOf(*this).muted.name());
    }
    table_->setAccessibleDescription(narration.sentences.join(u' '));
    html += paragraph(narration.sentences.takeFirst(), "font-weight:600");
    for (const QString& sentence : narration.sentences) {
        html += paragraph(sentence, {});
    }
    heading_->setText(narration.heading);
    narration_->setHtml(html);
}

QString ExplainPane::legendFor(const Step& step) const {
    const Colours& colours = coloursOf(*this);
    const RowKind kind = step.table->row(0).kind;
    if (kind == RowKind::Grundy) {
        return outcomeLegend(colours, "1, 2, …", "0") + termLink("mex", "mex") + " · " +
               termLink("xor", "XOR (⊕)");
    }
    if (kind == RowKind::Chops) {
        return outcomeLegend(colours, Tr::tr("odd total"), Tr::tr("even total"));
    }
    QString legend = outcomeLegend(colours, letterOf(Outcome::Win), letterOf(Outcome::Loss));
    if (kind == RowKind::OutcomesOnTurn) {
        legend += legendEntry(letterOf(Outcome::Win), colours.faint, colours.window,
                              Tr::tr("play cannot reach it"));
    }
    return legend;
}

void ExplainPane::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(transport_->handleKey(*event));
}

void ExplainPane::changeEvent(QEvent* event) {
    // The menu bar shows the transport's actions even while this tab is out of sight.
    if (event->type() == QEvent::LanguageChange) {
        transport_->retranslate();
    }
    Pane::changeEvent(event);
}

} // namespace lastmove
