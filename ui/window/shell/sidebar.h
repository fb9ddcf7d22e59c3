#pragma once

#include "ui/kit/widgets/pane.h"

class QTabBar;

namespace lastmove {

/// The problems, or the lessons.
class Sidebar : public Pane {
public:
    Sidebar(SceneStore& store, QWidget& lessons);

    void showLessons();
    bool showsLessons() const;

protected:
    void showScene() override {}
    void retranslate() override;

private:
    QTabBar* tabs_;
};

} // namespace lastmove
