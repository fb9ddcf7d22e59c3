#pragma once

#include <QStringList>

#include <vector>

namespace lastmove {

/// The window turns each into a pane, in a switch that the compiler keeps complete.
enum class TabKind { Play, Explain, Proof, Patterns, Check, Practice, Methods, Contest, Guide };

struct Tab {
    TabKind kind;
    /// The value of Scene::tab. Stored scenes and `--tab` use it, so it never changes.
    QString id;
    QString name;
    /// Whether it is worked by key, and so takes the focus when it is chosen.
    bool takesFocus = false;
};

/// In the window's order, with their names in the current language.
std::vector<Tab> tabs();
QStringList tabIds();
/// The place of a tab among those. An id that is unknown stands for the first launch's tab.
int tabIndexOf(const QString& id);

} // namespace lastmove
