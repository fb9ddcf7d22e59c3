#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/model/scene/scene_store.h"
#include "ui/window/shell/lesson_desk.h"
#include "ui/window/shell/preferences.h"
#include "ui/window/stage/stage.h"

#include <QMainWindow>
#include <QTimer>

namespace lastmove {

class LessonOffer;
class Sidebar;
class Language;
class ViewBar;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Typed work is stored in `workFolder`, or nowhere if that is empty.
    MainWindow(const Catalogue& catalogue, Language& language, Preferences preferences,
               const QString& workFolder = {}, const FileChooser& files = FileChooser::dialogs());
    ~MainWindow() override;

    SceneStore& store() { return store_; }
    Workspace& workspace() { return *workspace_; }
    LessonDesk& desk() { return *desk_; }
    /// Null unless a lesson is being presented.
    Stage* stage() const { return stage_.get(); }
    /// With the scene and the geometry as they are now.
    Preferences preferences() const;
    /// Whether every job has delivered its result.
    bool isSettled() const;

    void setTheme(Theme theme);
    void animateMoves(bool animated);
    void setZoom(int percent);
    void stepZoom(int steps);
    /// An empty code follows the system.
    void setLanguage(const QString& code);
    bool isBrowserShown() const;
    void toggleBrowser();

    /// Gives way to the stage until that is left. A size makes it a plain window of that size.
    void present(Lesson lesson, std::size_t slide = 0, std::optional<QSize> size = {});
    /// With no slide named, from where it was left, unless it was given to the end.
    void presentShipped(const QString& id, std::optional<std::size_t> first = {},
                        std::optional<QSize> size = {});
    /// The open lesson if it is on show, or else the scene.
    void presentWhatIsShown(bool fromStart);
    void setDisplay(const QString& name);

signals:
    /// Shortly after any change that should outlast a crash, and on closing.
    void worthSaving();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool forwards) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A lesson, or a game's rules.
    void openDocument(const QString& path);
    bool storesWorkOrMayLoseIt();
    void applyPreferences();
    /// In percent.
    int growth() const;
    int largestZoom() const;
    /// With large type in a small window, the browser folds away until it is asked for.
    bool isCramped() const;
    void fitSidebar();
    void uncoverPage();
    void showTitle();
    void connectLessons();
    void dropOffer();
    void leaveStage();
    QScreen& chosenDisplay() const;

    Language& language_;
    Preferences preferences_;
    FileChooser files_;
    Theme systemTheme_;
    /// The preferred zoom, held back to what the window has room for.
    int zoom_;
    int growth_ = 100;
    SceneStore store_;
    QTimer saveSoon_;
    bool browsingWhileCramped_ = false;
    std::unique_ptr<LessonDesk> desk_;
    std::unique_ptr<Stage> stage_;
    std::map<QString, std::size_t> slideLeftAt_;
    /// A shipped lesson that F5 goes on with, while the window shows what it did then.
    struct Interruption {
        QString lesson;
        Scene behind;
    };
    std::optional<Interruption> interrupted_;
    LessonOffer* offer_ = nullptr;
    Sidebar* sidebar_ = nullptr;
    ViewBar* viewBar_ = nullptr;
    Workspace* workspace_ = nullptr;
    QWidget* page_ = nullptr;
};

} // namespace lastmove
