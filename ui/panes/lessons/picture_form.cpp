#include "ui/panes/lessons/picture_form.h"

#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/flow_layout.h"
#include "ui/kit/widgets/label.h"
#include "ui/kit/widgets/link.h"
#include "ui/kit/widgets/pane.h"
#include "ui/kit/widgets/progress_strip.h"
#include "ui/model/code/listing.h"
#include "ui/model/games/catalogue.h"
#include "ui/model/games/game_choices.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/model/lessons/slide_kinds.h"
#include "ui/model/lessons/typed_position.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/scene/period_wait.h"
#include "ui/model/text/input_error.h"
#include "ui/model/text/refusals.h"
#include "ui/model/text/tr.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>
#include <map>

namespace lastmove {
namespace {

constexpr int largestRange = 1'000'000;

void showChosen(QComboBox& box, const QString& id) {
    box.setCurrentIndex(std::max(0, box.findData(id)));
}

void chooseVariant(Slide& slide, const QString& id) {
    if (slide.scene.page == Page::Steps) {
        slide.scene.method = id;
        slide.scene.cursor = {};
    } else if (slide.scene.page == Page::Listings) {
        slide.scene.codeMethod = id;
    } else {
        slide.scene.chart = id;
    }
}

} // namespace

PictureForm::PictureForm(LessonDocument& document, const SceneStore& store)
    : document_(document),
      store_(store),
      search_(new JobRunner(this)),
      fields_(new FlowLayout),
      position_(new QLineEdit),
      range_(new QSpinBox),
      setUp_(new Link),
      error_(new Label(TextRole::Small, Label::Ink::Error)) {
    position_->setObjectName("slide-position");
    range_->setObjectName("range");
    setUp_->setObjectName("set-up");
    error_->setObjectName("slide-error");
    range_->setRange(0, largestRange);
    QBoxLayout* layout = column(this, 0, 2);
    layout->addLayout(fields_);
    layout->addWidget(error_);
    layout->addWidget(new ProgressStrip(*search_));
    error_->hide();

    kind_ = addChoice("slide-kind", [this](Slide& slide, const QString& id) {
        const std::vector<SlideKind> kinds = slideKindsFor(*problem_);
        setKind(slide, *std::ranges::find(kinds, id, &SlideKind::id));
    });
    game_ = addChoice("slide-game", [this](Slide& slide, const QString& id) {
        if (id != slide.scene.game) {
            setGame(slide, *store_.catalogue().named(id));
        }
    });
    fields_->addWidget(position_);
    variant_ = addChoice("slide-variant", chooseVariant);
    language_ = addChoice("slide-language",
                          [](Slide& slide, const QString& id) { slide.scene.codeLanguage = id; });
    stepSize_ = addChoice("step-size", [](Slide& slide, const QString& id) {
        slide.stepSize = static_cast<StepSize>(id.toInt());
    });
    fields_->addWidget(range_);
    addSwitch("asks-winner", &Slide::asksWinner);
    addSwitch("shows-recurrence", &Slide::showsRecurrence);
    addSwitch("shows-pseudocode", &Slide::showsPseudocode);
    fields_->addWidget(setUp_);
    setTextRole(*position_, TextRole::Small);
    setTextRole(*range_, TextRole::Small);

    connect(position_, &QLineEdit::textEdited, this, &PictureForm::readPosition);
    connect(setUp_, &Link::clicked, this, &PictureForm::setUpAsked);
    connect(range_, &QSpinBox::valueChanged, this, [this](int range) {
        document_.editCurrent([&](Slide& slide) { slide.range = static_cast<Count>(range); },
                              "range");
    });
}

QComboBox* PictureForm::addChoice(const char* name, const Choose& choose) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(30);
    setTextRole(*box, TextRole::Small);
    fields_->addWidget(box);
    connect(box, &QComboBox::activated, this, [this, box, choose] {
        document_.editCurrent([&](Slide& slide) {
            forgetAutomaticTitle(slide, *problem_);
            choose(slide, box->currentData().toString());
        });
    });
    return box;
}

void PictureForm::addSwitch(const char* name, bool Slide::* member) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    setTextRole(*box, TextRole::Small);
    fields_->addWidget(box);
    switches_.emplace_back(box, member);
    connect(box, &QCheckBox::clicked, this, [this, member](bool on) {
        document_.editCurrent([&](Slide& slide) { slide.*member = on; });
    });
}

void PictureForm::readPosition() {
    if (waitsForPeriod(*search_, problem_->game, position_->text(), [this] { readPosition(); })) {
        return;
    }
    try {
        const Position position = readTypedPosition(position_->text(), problem_->game);
        error_->hide();
        document_.editCurrent(
            [&](Slide& slide) {
                if (slide.scene.position != position) {
                    forgetAutomaticTitle(slide, *problem_);
                    slide.scene.moveTo(position);
                }
            },
            "position");
    } catch (const InputError& error) {
        error_->say(describe(error));
    }
}

void PictureForm::listGames(const Slide& slide) {
    game_->clear();
    for (const auto& [id, title] : gameChoices(store_.catalogue(), store_.ownGames())) {
        game_->addItem(title, id);
    }
    if (game_->findData(slide.scene.game) < 0) {
        game_->addItem(problem_->statement().title, slide.scene.game);
    }
    showChosen(*game_, slide.scene.game);
}

void PictureForm::listVariants(const Slide& slide) {
    const auto addMethod = [&](const std::string& id) {
        variant_->addItem(problem_->words->method(id).name, QString::fromStdString(id));
    };
    const Scene& scene = slide.scene;
    variant_->clear();
    language_->clear();
    if (showsPage(slide, Page::Steps)) {
        for (const Walkthrough& each : problem_->game.walkthroughs) {
            if (!each.limits.refusal(scene.position)) {
                addMethod(each.method);
            }
        }
        showChosen(
            *variant_,
            QString::fromStdString(
                problem_->game.walkthroughFor(scene.position, scene.method.toStdString()).method));
    } else if (showsPage(slide, Page::Listings)) {
        for (const Method* each : listedMethodsOf(*problem_)) {
            addMethod(each->id);
        }
        for (const CodeLanguage& each : languagesOf(*problem_)) {
            language_->addItem(each.name, each.id);
        }
        showChosen(*variant_, scene.codeMethod);
        showChosen(*language_, scene.codeLanguage);
    } else if (showsPage(slide, Page::Patterns)) {
        for (const charts::ChartKind& each : problem_->charts) {
            variant_->addItem(each.name(), each.id);
        }
        showChosen(*variant_, scene.chart);
    }
    variant_->setAccessibleName(scene.page == Page::Patterns ? Tr::tr("Chart") : Tr::tr("Method"));
    variant_->setVisible(variant_->count() > 1);
    language_->setVisible(language_->count() > 1);
}

void PictureForm::showRange(const Slide& slide) {
    const bool steps = showsPage(slide, Page::Steps);
    const int range = static_cast<int>(std::min<Count>(slide.range, largestRange));
    range_->setVisible(steps || showsPage(slide, Page::Proof));
    if (!range_->hasFocus() || range != range_->value()) {
        const QSignalBlocker quiet(range_);
        range_->setPrefix((steps ? Tr::tr("Cells to fill:") : Tr::tr("Levels to unfold:")) + u' ');
        range_->setSpecialValueText(steps ? Tr::tr("Fill every cell") : Tr::tr("Unfold what fits"));
        range_->setValue(range);
    }
}

void PictureForm::showSlide() {
    if (document_.currentSlide() == nullptr) {
        return;
    }
    Slide slide = *document_.currentSlide();
    slide.title = slide.caption = slide.answer = QString();
    const bool isSameSlide = shown_ && shown_->first == document_.current();
    if (!refreshes(shown_, std::pair(document_.current(), slide))) {
        return;
    }
    problem_ = store_.catalogue().named(slide.scene.game);
    search_->drop();
    error_->hide();

    kind_->clear();
    for (const SlideKind& kind : slideKindsFor(*problem_)) {
        kind_->addItem(kind.view == SlideView::Figure ? Tr::tr("Figure: %1").arg(kind.name)
                                                      : kind.name,
                       kind.id);
    }
    showChosen(*kind_, kindIdOf(slide));
    listGames(slide);
    listVariants(slide);
    showRange(slide);

    // What has been typed stays as it is, spaces and all, while it means this position.
    const auto typed =
        attempt([&] { return readTypedPosition(position_->text(), problem_->game); });
    if (!isSameSlide || !std::holds_alternative<Position>(typed) ||
        std::get<Position>(typed) != slide.scene.position) {
        position_->setText(typedPosition(slide.scene.position, problem_->game));
    }
    position_->setPlaceholderText(labelForTypedPosition(*problem_));
    position_->setAccessibleName(position_->placeholderText());
    position_->setToolTip(plainToolTip(position_->placeholderText()));

    const bool hasGame = slide.view != SlideView::Text && slide.view != SlideView::Figure;
    const bool steps = showsPage(slide, Page::Steps);
    game_->setVisible(hasGame);
    position_->setVisible(hasGame && !showsPage(slide, Page::Listings));
    stepSize_->setVisible(steps);
    stepSize_->setCurrentIndex(static_cast<int>(slide.stepSize));
    for (const auto& [box, member] : switches_) {

        box->setVisible(member == &Slide::asksWinner ? canAskWinner(slide) : steps);
        box->setChecked(slide.*member);
    }
    setUp_->setVisible(steps || showsPage(slide, Page::Play) || showsPage(slide, Page::Patterns));
    const std::map<Page, QString> invitations{{Page::Steps, Tr::tr("Choose the first cell…")},
                                              {Page::Play, Tr::tr("Script the moves…")}};
    setUp_->setText(invitations.contains(slide.scene.page) ? invitations.at(slide.scene.page)
                                                           : Tr::tr("Set the chart up…"));
}

void PictureForm::retranslate() {
    stepSize_->clear();
    for (const QString& name : {Tr::tr("Each press: one step"), Tr::tr("Each press: one cell"),
                                Tr::tr("Vote on each cell"), Tr::tr("One press: all cells")}) {
        stepSize_->addItem(name, QString::number(stepSize_->count()));
    }
    const QStringList names{Tr::tr("Vote on who wins"), Tr::tr("Recurrence"), Tr::tr("Pseudocode")};
    for (qsizetype index = 0; const auto& [box, member] : switches_) {
        box->setText(names.at(index++));
    }
    kind_->setAccessibleName(Tr::tr("What the slide shows"));
    game_->setAccessibleName(Tr::tr("Game"));
    language_->setAccessibleName(Tr::tr("Programming language"));
    stepSize_->setAccessibleName(Tr::tr("Step size"));
    range_->setAccessibleName(Tr::tr("Range"));
    position_->setFixedWidth(scaled(100));
    for (QComboBox* box : {kind_, game_, variant_}) {
        box->setMaximumWidth(scaled(210));
        box->view()->setMinimumWidth(scaled(340));
    }
    shown_.reset();
    showSlide();
}

} // namespace lastmove
