#include "ui/kit/widgets/page_choice.h"

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/flow_layout.h"

#include <algorithm>

namespace lastmove {

PageChoice::PageChoice(const QString& prefix, QStringList ids) : ids_(std::move(ids)) {
    auto* layout = new FlowLayout(this);
    for (const QString& id : ids_) {
        auto* chip = new Chip;
        chip->setObjectName(prefix + id);
        connect(chip, &Chip::clicked, this, [this, id] { emit chosen(id); });
        layout->addWidget(chip);
        chips_.push_back(chip);
    }
}

void PageChoice::setNames(const QStringList& names) {
    for (qsizetype index = 0; Chip * chip : chips_) {
        chip->setText(names[index++]);
    }
}

int PageChoice::showChosen(const QString& id) {
    const int current = static_cast<int>(std::max<qsizetype>(0, ids_.indexOf(id)));
    for (int index = 0; Chip * chip : chips_) {
        chip->setSolid(index++ == current);
    }
    return current;
}

void PageChoice::offer(const QString& id, bool isOffered) {
    chips_.at(static_cast<std::size_t>(ids_.indexOf(id)))->setVisible(isOffered);
}

} // namespace lastmove
