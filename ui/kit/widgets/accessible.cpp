#include "ui/kit/widgets/accessible.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace lastmove {
namespace {

constexpr const char* roleProperty = "accessibleRole";

class DrawnView : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    QString text(QAccessible::Text kind) const override {
        return QAccessibleWidget::text(kind == QAccessible::Value ? QAccessible::Description
                                                                  : kind);
    }
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    const QVariant role = object->isWidgetType() ? object->property(roleProperty) : QVariant();
    return role.isValid() ? new DrawnView(static_cast<QWidget*>(object),
                                          static_cast<QAccessible::Role>(role.toInt()))
                          : nullptr;
}

} // namespace

void setAccessibleRole(QWidget& view, QAccessible::Role role) {
    // Installing it again changes nothing.
    QAccessible::installFactory(interfaceFor);
    view.setProperty(roleProperty, static_cast<int>(role));
}

// Some screen readers follow a value only on sliders, so it is the description too.
void setAccessibleValue(QWidget& view, const QString& value) {
    if (value != view.accessibleDescription()) {
        view.setAccessibleDescription(value);
        QAccessibleValueChangeEvent change(&view, value);
        QAccessible::updateAccessibility(&change);
    }
}

} // namespace lastmove
