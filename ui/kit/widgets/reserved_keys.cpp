#include "ui/kit/widgets/reserved_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace lastmove {
namespace {

class ShortcutKeeper : public QObject {
public:
    explicit ShortcutKeeper(QAction& action) : QObject(&action), action_(action) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            !action_.shortcuts().contains(static_cast<QKeyEvent*>(event)->keyCombination())) {
            return false;
        }
        event->ignore();
        return true;
    }

private:
    const QAction& action_;
};

} // namespace

void reserveShortcuts(QAction& action) {
    auto* keeper = new ShortcutKeeper(action);
    QObject::connect(qApp, &QApplication::focusChanged, keeper,
                     [keeper](QWidget* /*before*/, QWidget* now) {
                         if (now != nullptr) {
                             now->installEventFilter(keeper);
                         }
                     });
}

} // namespace lastmove
