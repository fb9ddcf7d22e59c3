#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"

class QStackedLayout;

namespace lastmove {
class Chip;
class Label;
class PageChoice;
} // namespace lastmove

namespace lastmove::check {

class ClassPage;
class MarkingPage;
class WorkBook;

/// Checks one's own answers, guessed rule or program, or a whole class's answers.
class CheckPane : public Pane {
public:
    /// Work is stored in `workFolder`, or nowhere if that is empty.
    CheckPane(SceneStore& store, const FileChooser& files, const QString& workFolder);

    void chooseFile();
    /// Returns a message if some work could not be stored.
    std::optional<QString> storeNow();

protected:
    void showScene() override;
    void retranslate() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showPage(const QString& id);
    void showTrouble();

    WorkBook* book_;
    MarkingPage* marking_;
    ClassPage* class_;
    Label* trouble_;
    Chip* takeOver_;
    PageChoice* choice_;
    QStackedLayout* pages_;
};

} // namespace lastmove::check
