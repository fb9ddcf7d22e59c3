#pragma once

#include "ui/widgets/file_chooser.h"
#include "ui/widgets/pane.h"

class QStackedLayout;

namespace lastmove {

class PageChoice;

class Label;
class MarkingPage;
class WorkBook;

/// Three ways to check one's own work: answers, a guessed rule, and a program.
class CheckPane : public Pane {
public:
    /// Work is stored in `workFolder`, or nowhere if that is empty.
    CheckPane(SceneStore& store, const FileChooser& files, const QString& workFolder);

    void chooseFile();

protected:
    void showScene() override;
    void retranslate() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showPage(const QString& id);

    WorkBook* book_;
    MarkingPage* marking_;

    Label* trouble_;
    PageChoice* choice_;
    QStackedLayout* pages_;
};

} // namespace lastmove
