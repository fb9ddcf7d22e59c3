#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/practice/practice_book.h"

class QComboBox;
class QLineEdit;
class QStackedLayout;

namespace lastmove {

class Label;
class PageChoice;
class QuestionsPage;
class WorksheetsPage;

/// The Practice tab: a level and a seed, and their questions on screen or for paper.
class PracticePane : public Pane {
public:
    PracticePane(SceneStore& store, const FileChooser& files, const QString& workFolder);

    /// Returns a message if some progress could not be stored.
    std::optional<QString> storeNow() { return book_.storeNow(); }

protected:
    void showScene() override;
    void retranslate() override;

private:
    void showPage(const QString& id);
    void chooseSeries();
    void showTrouble();

    PracticeBook book_;
    std::optional<QString> game_;
    PageChoice* choice_;
    QComboBox* level_;
    Label* seedName_;
    QLineEdit* seed_;
    Label* trouble_;
    QStackedLayout* pages_;
    QuestionsPage* questions_;
    WorksheetsPage* worksheets_;
};

} // namespace lastmove
