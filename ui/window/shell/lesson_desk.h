#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/model/lessons/kept_lesson.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/views/lessons/lesson_exports.h"

#include <QObject>
#include <QTimer>

class QWidget;

namespace lastmove {

class JobRunner;
class LessonEditor;
class LessonNotice;
class LessonShelf;
class SceneStore;

/// Opens, saves and exports the teacher's lesson, and sees to it that no change to it is lost.
class LessonDesk : public QObject {
    Q_OBJECT

public:
    /// `window` owns the dialogs. The lesson that was last open comes back from `workFolder`.
    LessonDesk(QWidget& window, SceneStore& store, FileChooser files, const QString& workFolder,
               QStringList recentPaths);

    LessonDocument& document() { return document_; }
    // All three are for the window to take over.
    LessonShelf& shelf() { return *shelf_; }
    LessonNotice& notice() { return *notice_; }
    LessonEditor* makeEditor(std::function<QSize()> screenSize);
    /// The latest first.
    const QStringList& recentPaths() const { return recent_; }

    void startFrom(Lesson lesson, const QString& path = {});
    /// Reads the file in a job.
    void open(const QString& path);
    void chooseAndOpen();
    /// Both return whether the lesson was saved.
    bool save();
    bool saveAs();
    void addScene();
    void exportLesson(const Lesson& lesson, const QString& name, LessonExport form);
    void exportOwn(LessonExport form);
    /// Whether the window may close: the lesson is saved, or the teacher lets its changes go.
    bool mayClose();

signals:
    void editorWanted();
    void presentAsked();
    void recentChanged();

private:
    void comeBack();
    void keepNow();
    /// `take` gets the lesson, unless it cannot be read.
    void read(const QString& path, const std::function<void(Lesson)>& take);
    /// Returns false, and says so, if the lesson is full.
    bool add(const Slide& slide);
    void setUpSlide();
    void endSetUp(bool taken);
    bool saveTo(const QString& path);
    /// The path of its file, or a stand-in, without the suffix.
    QString baseName() const;
    bool mayDiscard();
    void setRecent(const QString& path, bool isUsable);

    QWidget& window_;
    SceneStore& store_;
    FileChooser files_;
    LessonDocument document_;
    KeptLesson kept_;
    QTimer keepSoon_;
    QStringList recent_;
    JobRunner* opening_;
    JobRunner* exports_;
    LessonShelf* shelf_;
    LessonNotice* notice_;
};

} // namespace lastmove
