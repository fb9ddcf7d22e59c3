#include "ui/panes/learn/proof_steps.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/tr.h"

namespace lastmove {

ProofSteps::ProofSteps()
    : text_(new Label(TextRole::Body)),
      counter_(oneLineLabel(TextRole::Small, Label::Ink::Muted)),
      back_(new Chip),
      next_(new Chip) {
    text_->setObjectName("proof-text");
    back_->setObjectName("proof-back");
    next_->setObjectName("proof-next");
    text_->setAlignment(Qt::AlignTop);
    next_->setSolid(true);
    QBoxLayout* layout = row(this, 0, 8);
    layout->addWidget(text_, 1);
    layout->addWidget(back_, 0, Qt::AlignBottom);
    layout->addWidget(counter_, 0, Qt::AlignBottom);
    layout->addWidget(next_, 0, Qt::AlignBottom);
    connect(back_, &Chip::clicked, this, [this] { showStep(step_ - 1); });
    connect(next_, &Chip::clicked, this, [this] { showStep(step_ + 1); });
}

void ProofSteps::showFigures(const QStringList& ids) {
    frames_.clear();
    for (const QString& id : ids) {
        const course::Figure figure = course::figureNamed(id);
        for (const course::Frame& frame : figure.frames) {
            frames_.emplace_back(figure.title, frame);
        }
    }
    back_->setText(Tr::tr("Back"));
    next_->setText(Tr::tr("Next"));
    counter_->setMinimumHeight(next_->sizeHint().height());
    text_->setMinimumHeight(3 * text_->fontMetrics().lineSpacing());
    showStep(std::exchange(ids_, ids) == ids ? step_ : 0);
}

const course::Diagram& ProofSteps::diagram() const {
    const course::Frame& frame = frames_[step_ / 2].second;
    return step_ % 2 == 1 ? frame.settled : frame.posed;
}

void ProofSteps::showStep(std::size_t step) {
    step_ = step;
    text_->sayTypeset(frames_[step / 2].second.text(step % 2 == 1));
    counter_->setText(Tr::tr("%1 of %2").arg(step + 1).arg(2 * frames_.size()));
    back_->setEnabled(step > 0);
    next_->setEnabled(step + 1 < 2 * frames_.size());
    emit stepped();
}

} // namespace lastmove
