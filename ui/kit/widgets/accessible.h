#pragma once

#include <QAccessible>

class QWidget;

namespace lastmove {

// For views that draw themselves, which a screen reader would otherwise see as blank panels.

void setAccessibleRole(QWidget& view, QAccessible::Role role);

/// What the view shows or points at just now. It is announced when it changes.
void setAccessibleValue(QWidget& view, const QString& value);

} // namespace lastmove
