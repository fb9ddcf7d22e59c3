#pragma once

#include <QStringList>

namespace lastmove {

/// The values of Scene::tab, in the order of the window's tabs.
QStringList tabIds();
/// In the same order.
QStringList tabNames();

} // namespace lastmove
