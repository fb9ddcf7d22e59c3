#include "ui/panes/explain/aside_dialog.h"

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/games/problem.h"
#include "ui/model/games/steps/narrator.h"
#include "ui/views/steps/step_picture.h"

namespace lastmove {

void showAside(QWidget& parent, const Problem& problem) {
    const steps::Aside aside = problem.aside();
    auto* page = new Card;
    page->setObjectName("aside");
    QBoxLayout* layout = column(page, 14, 6);
    for (const auto& [position, caption] : aside.examples) {
        const auto run =
            steps::startRun(problem.game, problem.game.walkthroughFor(position), position, {});
        const steps::ShownStep shown{run, run->last(), problem.words};
        auto* text = new Label(TextRole::Strong);
        auto* picture =
            new Canvas([shown](QPainter& painter, const QRectF& area, const Colours& colours) {
                paintStep(painter, area, shown, colours);
            });
        text->setText(caption);
        picture->setAccessibleName(caption);
        layout->addWidget(text);
        layout->addWidget(picture, 1);
    }
    auto* moral = new Label(TextRole::Lead);
    moral->setText(aside.moral);
    layout->addWidget(moral);
    openReadingDialog(parent, aside.question, page);
}

} // namespace lastmove
