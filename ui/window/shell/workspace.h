#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/pane.h"
#include "ui/model/course/course_book.h"
#include "ui/model/practice/practice_book.h"
#include "ui/model/scene/pages.h"

class QAction;
class QBoxLayout;
class QScrollArea;
class QStackedLayout;

namespace lastmove::check {
class WorkBook;
class WorkNotice;
} // namespace lastmove::check

namespace lastmove {

class ChapterList;
class ExportButton;
class PageBar;
class SolverPane;
class TabBar;

/// The tabs, the solver where a position matters, and the page on show.
class Workspace : public Pane {
    Q_OBJECT

public:
    Workspace(SceneStore& store, FileChooser files, const QString& workFolder,
              std::function<QWidget*()> makeLessonEditor);
    ~Workspace() override;

    const course::CourseBook& courses() const { return courses_; }

    /// At the page where it was left.
    void showTab(Tab tab);
    void showPage(Page page);
    void focusPage();
    void startTyping();
    void openAnswers();
    void chooseGame();
    /// A file that cannot be read as rules opens in their editor.
    void openGame(const QString& path);
    void openContestInput();
    /// Whether a picture is on show, for exportPicture() to act on.
    bool hasPicture() const { return exportButton() != nullptr; }
    void exportPicture();
    QList<QAction*> steppingActions();
    /// Returns a message if typed work or progress could not be stored.
    std::optional<QString> storeNow();

signals:

    /// The user has asked for a page, which should now be in sight.
    void pageWanted();

protected:
    void showScene() override;
    void retranslate() override { fitChapters(); }
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Makes it when it is first wanted, so that the window opens sooner.
    template <typename Kind = QWidget>
    Kind& pane(Page page);
    QWidget* makePane(Page page);
    /// The one whose pane is on show: all courses share a pane, but for their practice.
    Page shownPage() const;
    void fitChapters();

    QWidget* makePracticePage();
    QWidget* makeMarkingPage();
    QWidget* makeClassPage();
    ExportButton* exportButton() const;

    FileChooser files_;
    std::function<QWidget*()> makeLessonEditor_;
    check::WorkBook* work_;
    PracticeBook practice_;
    course::CourseBook courses_;
    TabBar* tabs_;
    SolverPane* solver_;
    PageBar* pageBar_;
    check::WorkNotice* notice_;
    ChapterList* chapters_;
    QBoxLayout* body_;
    QStackedLayout* pages_;
    /// Each in the area that scrolls it.
    std::map<Page, QScrollArea*> panes_;
};

} // namespace lastmove
