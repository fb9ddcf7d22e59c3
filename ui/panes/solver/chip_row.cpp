#include "ui/panes/solver/chip_row.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/text/numbers.h"
#include "ui/model/text/tr.h"

#include <QListWidget>

namespace lastmove {
namespace {

constexpr int mostChips = 10;
constexpr int spacing = 6;

} // namespace

ChipRow::ChipRow() : more_(new Chip) {
    for (int index = 0; index < mostChips; ++index) {
        auto* chip = new Chip;
        chip->setParent(this);
        chip->setObjectName(QStringLiteral("choice-%1").arg(index));
        connect(chip, &Chip::clicked, this, [this, index] { emit chosen(index); });
        chips_.push_back(chip);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    more_->setParent(this);
    more_->setObjectName("more");
    connect(more_, &Chip::clicked, this, &ChipRow::openList);
}

void ChipRow::setChoices(const QStringList& choices, std::optional<Outcome> outcome,
                         const QString& footnote) {
    // A row of the old list would choose something else now, or nothing.
    if (popup_ != nullptr && choices != choices_) {
        popup_->close();
    }
    choices_ = choices;
    footnote_ = footnote;
    for (qsizetype index = 0; Chip * chip : chips_) {
        chip->setText(choices_.value(index++));
        chip->setOutcome(outcome);
    }
    arrange();
    updateGeometry();
}

QSize ChipRow::minimumSizeHint() const {
    const QSize more = more_->sizeHint();
    return {chips_.front()->sizeHint().width() + (choices_.size() > 1 ? spacing + more.width() : 0),
            more.height()};
}

QSize ChipRow::sizeHint() const {
    int width = choices_.size() > mostChips ? more_->sizeHint().width() : 0;
    for (const Chip* chip : chips_) {
        width += chip->text().isEmpty() ? 0 : chip->sizeHint().width() + spacing;
    }
    return minimumSizeHint().expandedTo({width, 0});
}

void ChipRow::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChipRow::arrange() {
    more_->setText(footnote_.isEmpty()
                       ? Tr::tr("all %1…").arg(number(static_cast<Count>(choices_.size())))
                       : Tr::tr("more…"));
    int left = 0;
    qsizetype shown = 0;
    bool full = false;
    for (Chip* chip : chips_) {
        const QSize size = chip->sizeHint();
        const int reserved = shown + 1 < choices_.size() && sizeHint().width() > width() + spacing
                                 ? more_->sizeHint().width() + spacing
                                 : 0;
        full = full || shown == choices_.size() || left + size.width() + reserved > width();
        chip->setHidden(full);
        if (!full) {
            chip->setGeometry({QPoint(left, 0), size});
            left += size.width() + spacing;
            ++shown;
        }
    }
    more_->setGeometry({QPoint(left, 0), more_->sizeHint()});
    more_->setHidden(shown == choices_.size());
}

void ChipRow::openList() {
    auto* popup = new Popup(*more_);
    popup_ = popup;
    auto* list = new QListWidget;
    list->addItems(choices_);
    list->setFrameShape(QFrame::NoFrame);
    list->setSpacing(2);
    list->setCurrentRow(0);
    auto* footnote = new Label(TextRole::Small, Label::Ink::Muted);
    QBoxLayout* layout = column(popup, 6, 4);
    layout->addWidget(list);
    layout->addWidget(footnote);
    footnote->say(footnote_);
    const auto choose = [this, popup, list] {
        if (popup->isVisible()) {
            popup->close();
            emit chosen(list->currentRow());
        }
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    const int rows = static_cast<int>(std::min<qsizetype>(choices_.size(), 12));
    popup->open({std::max(list->sizeHintForColumn(0) + scaled(40), scaled(240)),
                 rows * (list->sizeHintForRow(0) + 4) + scaled(footnote_.isEmpty() ? 20 : 50)});
    list->setFocus();
}

} // namespace lastmove
