#include "ui/panes/learn/solution_pane.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/export_button.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/tr.h"
#include "ui/model/text/typeset.h"
#include "ui/panes/learn/proof_steps.h"
#include "ui/views/lessons/diagram_painter.h"

namespace lastmove {
namespace {

struct Illustration {
    const char* section;
    /// The page whose picture of the game's example goes with it.
    Page page;
};

constexpr std::array<Illustration, 6> illustrations{{{"idea", Page::Steps},
                                                     {"recurrence", Page::Steps},
                                                     {"proof", Page::Proof},
                                                     {"cost", Page::Cost},
                                                     {"wrong-rules", Page::Patterns},
                                                     {"xor", Page::Proof}}};

// Nim's own proof is this one.
bool hasXorSection(const Problem& problem) {
    return problem.game.hasGrundyValues() && problem.id() != u"nim";
}

QString paragraphs(const QStringList& texts) {
    QString html;
    for (const QString& text : texts) {
        html += "<p style='margin:0 0 8px 0;line-height:115%'>" + typesetRich(text) + "</p>";
    }
    return html;
}

QString formulas(const QStringList& lines) {
    QString html;
    for (const QString& line : lines) {
        html += QStringLiteral("<p style='margin:0 0 8px 16px;font-weight:600'>%1</p>")
                    .arg(typeset(line));
    }
    return html;
}

} // namespace

SolutionPane::SolutionPane(SceneStore& store, const FileChooser& files)
    : Pane(store),
      jobs_(new JobRunner(this)),
      cards_(new Reflow(Reflow::alwaysColumn)),
      intro_(new Label(TextRole::Body, Label::Ink::Muted)),
      caption_(new Label(TextRole::Heading)),
      picture_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          if (!proof_->isHidden()) {
              paintDiagram(painter, area, proof_->diagram(), colours);
          } else if (still_) {
              paintStill(painter, area, *still_, colours);
          }
      })),
      proof_(new ProofSteps),
      export_(new ExportButton(files, {[this] { return fileNameFor(scene().game); },
                                       [this] {
                                           return picture_->picture(joinTitles(
                                               problem().statement().title, caption_->text()));
                                       }})) {
    caption_->setObjectName("solution-caption");
    auto* page = new QWidget;
    QBoxLayout* sections = column(page, 8, 8);
    sections->addWidget(intro_);
    for (const Illustration& each : illustrations) {
        const Section section{each.section, new Link, new Label(TextRole::Lead)};
        section.header->setObjectName("fold-" + section.id);
        section.body->setObjectName("text-" + section.id);
        section.body->setContentsMargins(20, 0, 4, 0);
        setTextRole(*section.header, TextRole::Field);
        connect(section.header, &Link::clicked, this, [this, id = section.id] { toggle(id); });
        sections->addWidget(section.header, 0, Qt::AlignLeft);
        sections->addWidget(section.body);
        sections->addSpacing(6);
        sections_.push_back(section);
    }
    sections->addStretch();
    auto* text = new Card;
    QScrollArea* scroller = scrolling(page);
    followFocus(*scroller);
    column(text, 8, 0)->addWidget(scroller);

    QBoxLayout* header = row(nullptr, 0, 8);
    header->addWidget(caption_, 1);
    header->addWidget(export_, 0, Qt::AlignTop);
    auto* figure = new Card;
    QBoxLayout* inside = column(figure, 12, 6);
    inside->addLayout(header);
    inside->addWidget(new ProgressStrip(*jobs_));
    inside->addWidget(picture_, 1);
    inside->addWidget(proof_);
    proof_->hide();
    connect(proof_, &ProofSteps::stepped, this, &SolutionPane::showCaption);

    cards_->box().addWidget(text, 1);
    cards_->box().addWidget(figure, 1);
    column(this, 0, 0)->addWidget(cards_);
}

void SolutionPane::toggle(const QString& id) {
    store().edit([&](Scene& edited) {
        if (edited.unfolded.erase(id) == 0) {
            edited.unfolded.insert(id);
        }
    });
}

void SolutionPane::showScene() {
    if (refreshes(shown_, std::tie(scene().game, scene().unfolded))) {
        illustrate();
        retranslate();
    }
}

QStringList SolutionPane::figuresOnShow() const {
    QStringList figures;
    for (const Section& section : sections_) {
        if (!scene().unfolded.contains(section.id)) {
            continue;
        }
        figures = section.id == u"proof" ? course::figuresProving(scene().game) : QStringList();
        if (section.id == u"xor" && hasXorSection(problem())) {
            figures = course::figuresProvingXor();
        }
    }
    return figures;
}

void SolutionPane::illustrate() {
    Slide slide{.scene = sceneOf(problem()), .view = SlideView::Verdict};
    for (const Illustration& each : illustrations) {
        if (scene().unfolded.contains(each.section)) {
            slide.scene.page = each.page;
            slide.view = SlideView::Tab;
        }
    }
    // The idea of a game of one's own is about one heap, so its picture must not run ahead to the
    // XOR.
    if (scene().unfolded == std::set<QString>{"idea"} && problem().game.rules.heaps &&
        !problem().game.contest.isReal) {
        slide.scene.position.heaps = {largestHeap(slide.scene.position)};
    }
    jobs_->start(
        [slide, asked = sharedProblem()](const Control& control) {
            const Exhibit exhibit = exhibitOf(slide, asked, control);
            // The scene's own tree is as large as fits, and a verdict is not given away.
            const Beat beat{slide.scene, false, slide.view == SlideView::Tab};
            return stillOf(exhibit, beat, control);
        },
        [this](Still still) {
            still_ = std::move(still);
            if (still_->exhibit.run) {
                still_->beat.scene.cursor = still_->exhibit.run->last();
            }
            showCaption();
        });
}

void SolutionPane::showCaption() {
    export_->setEnabled(still_.has_value());
    if (!proof_->isHidden()) {
        caption_->setText(proof_->title());
        picture_->setAccessibleName(proof_->title());
        picture_->update();
        return;
    }
    if (!still_) {
        return;
    }
    const Exhibit& exhibit = still_->exhibit;
    const Position& position = exhibit.slide.scene.position;
    QString caption = Tr::tr("Before you read on, try to work out who wins here.");
    if (exhibit.kind == Exhibit::Kind::Chart) {
        caption = exhibit.charts[1]->text().finding;
    } else if (exhibit.kind != Exhibit::Kind::Verdict) {
        caption = exhibit.problem->words->summary(
            position,
            exhibit.run ? exhibit.run->worth() : still_->tree->tree.nodes().front().worth);
    }
    caption_->setText(caption);
    picture_->setAccessibleName(caption);
    picture_->update();
}

void SolutionPane::retranslate() {
    const Guide guide = problem().guide();
    const std::array<std::pair<QString, QString>, illustrations.size()> texts{
        {{Tr::tr("The idea"), paragraphs(guide.idea)},
         {Tr::tr("The recurrence"), formulas(guide.formulas) + paragraphs(guide.recurrence)},
         {Tr::tr("Why it is right"), paragraphs(guide.proof)},
         {Tr::tr("What it costs"), paragraphs(guide.cost)},
         {Tr::tr("Tempting wrong rules"), paragraphs(guide.wrongRules)},
         {Tr::tr("Why Grundy values add by XOR"),
          paragraphs(
              {Tr::tr("Nim is solved by copying moves, which leads to XOR. A heap of this game "
                      "acts as a Nim heap of its Grundy value, so the same rule holds here. The "
                      "pictures prove it on Nim and on the spools of Square Cut Cable Duel.")})}}};
    // The headings alone need little room, which goes to the picture.
    const bool isFolded = scene().unfolded.empty();
    const QStringList figures = figuresOnShow();
    // The figures of a proof are wide.
    const bool favoursPicture = isFolded || !figures.isEmpty();
    cards_->setLeast(favoursPicture ? Reflow::alwaysColumn : 900);
    cards_->box().setStretch(0, favoursPicture ? 5 : 7);
    proof_->setVisible(!figures.isEmpty());
    if (!figures.isEmpty()) {
        proof_->showFigures(figures);
    }
    cards_->box().setStretch(1, 6);
    intro_->setText(Tr::tr("Try the problem first. Then open one section at a time, as a hint."));
    for (std::size_t index = 0; const Section& section : sections_) {
        const bool open = scene().unfolded.contains(section.id);
        const auto& [title, body] = texts.at(index++);
        section.header->setText(foldText(title, open));
        section.body->setRichText(body);
        const bool applies = section.id != u"xor" || hasXorSection(problem());
        section.header->setVisible(applies);
        section.body->setVisible(open && applies);
    }
    showCaption();
}

} // namespace lastmove
