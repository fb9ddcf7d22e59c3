#include "ui/kit/widgets/pane.h"

#include <QEvent>

namespace lastmove {

Pane::Pane(SceneStore& store) : store_(store) {
    connect(&store, &SceneStore::changed, this, [this] {
        if (isVisible()) {
            showScene();
        }
    });
}

void Pane::showEvent(QShowEvent* /*event*/) {
    showScene();
    retranslate();
}

void Pane::changeEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (isVisible() && (type == QEvent::LanguageChange || type == QEvent::FontChange ||
                        type == QEvent::PaletteChange)) {
        retranslate();
    }
}

} // namespace lastmove
