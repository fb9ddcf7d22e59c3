#pragma once

#include "ui/model/scene/pages.h"
#include "ui/views/lessons/lesson_exports.h"

#include <QMenuBar>

#include <functional>
#include <vector>
class QMenu;
class QAction;

namespace lastmove {

class MainWindow;

class Menus : public QMenuBar {
public:
    explicit Menus(MainWindow& window);

protected:
    void changeEvent(QEvent* event) override;

private:
    using Text = std::function<QString()>;

    QMenu& addTitled(QMenu* parent, Text title);
    QAction* add(QMenu& menu, Text text, QList<QKeySequence> keys, std::function<void()> act);
    /// The tick is worked out whenever the menu opens, so it cannot fall out of step.
    void addTicked(QMenu& menu, Text text, const QList<QKeySequence>& keys,
                   std::function<bool()> ticked, std::function<void()> act);

    void addFileMenu();
    void addViewMenu();
    void addGoMenu();
    void addLessonMenu();
    void addShipped(QMenu& menu, const std::function<void(const QString& id)>& act);
    void addExport(QMenu& parent, LessonExport form);
    void addRecentMenu(QMenu& parent);
    void enableWithPage(Page page, QAction& action);
    void enableWithSlides(QAction& action);
    void addDisplayMenu(QMenu& parent);
    void addHelpMenu();

    MainWindow& window_;
    std::vector<std::pair<QAction*, Text>> texts_;
};

} // namespace lastmove
