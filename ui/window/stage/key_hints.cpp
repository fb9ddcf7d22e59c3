#include "ui/window/stage/key_hints.h"

#include "ui/kit/theme/drawing.h"
#include "ui/kit/theme/motion.h"
#include "ui/kit/theme/theme.h"
#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/containers.h"
#include "ui/model/text/tr.h"

#include <QBoxLayout>
#include <QGraphicsOpacityEffect>
#include <QPropertyAnimation>

namespace lastmove {

KeyHints::KeyHints()
    : text_(new Canvas([this](QPainter& painter, const QRectF& area, const Colours& colours) {
          drawFitted(painter, area, text_->accessibleName(), fontOf(TextRole::Caption),
                     colours.muted, Qt::AlignLeft | Qt::AlignVCenter);
      })),
      veil_(new QGraphicsOpacityEffect(this)),
      fading_(new QPropertyAnimation(veil_, "opacity", this)) {
    setObjectName("key-hints");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setGraphicsEffect(veil_);
    veil_->setOpacity(0);
    text_->setObjectName("keys");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QBoxLayout* layout = row(this, 0, 6);
    layout->setContentsMargins(16, 0, 6, 0);
    layout->addWidget(text_, 1);
    const auto addButton = [&](const char* name, const QString& sign, const QString& spoken,
                               void (KeyHints::*asked)()) {
        auto* button = new Chip(sign);
        button->setObjectName(name);
        button->setAccessibleName(spoken);
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        connect(button, &Chip::clicked, this, asked);
        layout->addWidget(button);
    };
    addButton("stage-back", "◀", Tr::tr("Back"), &KeyHints::backAsked);
    addButton("stage-next", "▶", Tr::tr("Next"), &KeyHints::nextAsked);
    addButton("stage-leave", "✕", Tr::tr("Leave the lesson"), &KeyHints::leaveAsked);

    fading_->setEndValue(0.0);
    pause_.setInterval(3'000);
    connect(&pause_, &QTimer::timeout, this, [this] {
        if (!underMouse()) {
            pause_.stop();
            fading_->setDuration(animationsOn() ? 600 : 0);
            fading_->start();
        }
    });
}

void KeyHints::flash() {
    fading_->stop();
    veil_->setOpacity(1);
    pause_.start();
}

void KeyHints::setText(const QString& text) {
    text_->setAccessibleName(text);
    text_->update();
}

double KeyHints::opacity() const {
    return veil_->opacity();
}

void KeyHints::enterEvent(QEnterEvent* /*event*/) {
    flash();
}

} // namespace lastmove
