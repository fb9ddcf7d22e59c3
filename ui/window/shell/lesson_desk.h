#pragma once

#include "ui/kit/widgets/file_chooser.h"
#include "ui/model/lessons/lesson_document.h"
#include "ui/views/lessons/handout.h"

class QWidget;

namespace lastmove {

class JobRunner;
class LessonPane;
class SceneStore;

/// Opens, saves and exports the teacher's lesson, and asks before any change to it is lost.
class LessonDesk : public QObject {
    Q_OBJECT

public:
    /// `window` owns the dialogs.
    LessonDesk(QWidget& window, SceneStore& store, FileChooser files);

    LessonDocument& document() { return document_; }
    /// For the window to take over.
    LessonPane& pane() { return *pane_; }

    void startFrom(Lesson lesson, const QString& path = {});
    /// Reads the file in a job.
    void open(const QString& path);
    void chooseAndOpen();
    /// Both return whether the lesson was saved.
    bool save();
    bool saveAs();
    void addScene();
    void exportHandout(const Lesson& lesson, const QString& name, Handout::Answers answers);
    /// The name of its file, or a stand-in, without the suffix.
    QString baseName() const;
    /// Whether the lesson may be dropped: it is saved, or the teacher says so.
    bool mayDiscard();

signals:
    /// Something happened that the pane should be on show for.
    void paneWanted();

private:
    bool saveTo(const QString& path);
    void report(const QString& message, bool failed);

    QWidget& window_;
    SceneStore& store_;
    FileChooser files_;
    LessonDocument document_;
    JobRunner* opening_;
    JobRunner* exports_;
    LessonPane* pane_;
};

} // namespace lastmove
