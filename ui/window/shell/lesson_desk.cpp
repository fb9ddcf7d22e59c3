#include "ui/window/shell/lesson_desk.h"

#include "ui/model/lessons/lesson_file.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"
#include "ui/panes/lessons/lesson_pane.h"

#include <QFileInfo>

namespace lastmove {

LessonDesk::LessonDesk(QWidget& window, SceneStore& store, FileChooser files)
    : window_(window),
      store_(store),
      files_(std::move(files)),
      opening_(new JobRunner(&window)),
      exports_(new JobRunner(&window)),
      pane_(new LessonPane(store, document_, {opening_, exports_})) {
    connect(opening_, &JobRunner::becameSlow, this, &LessonDesk::paneWanted);
    connect(pane_, &LessonPane::saveAsked, this, &LessonDesk::save);
}

void LessonDesk::report(const QString& message, bool failed) {
    emit paneWanted();
    pane_->report(message, failed);
}

void LessonDesk::startFrom(Lesson lesson, const QString& path) {
    opening_->drop();
    if (!mayDiscard()) {
        return;
    }
    document_.reset(std::move(lesson), path);
    emit paneWanted();
    if (!document_.lesson().slides.empty()) {
        store_.show(document_.lesson().slides.front().scene);
    }
}

void LessonDesk::open(const QString& path) {
    // Saving first may replace the very file that is being opened, so that question comes first.
    const bool reopens = document_.isModified() && QFileInfo(path) == QFileInfo(document_.path());
    if (reopens && !mayDiscard()) {
        return;
    }
    using Opened = std::variant<Lesson, LessonError>;
    opening_->start(
        [path, catalogue = &store_.catalogue()](const Control& control) -> Opened {
            try {
                return readLesson(path, *catalogue, control);
            } catch (const LessonError& error) {
                return error;
            }
        },
        [this, path, reopens](Opened opened) {
            if (const auto* error = std::get_if<LessonError>(&opened)) {
                report(error->message(), true);
            } else if (reopens) {
                document_.reset(std::move(std::get<Lesson>(opened)), path);
            } else {
                startFrom(std::move(std::get<Lesson>(opened)), QFileInfo(path).absoluteFilePath());
            }
        });
}

void LessonDesk::chooseAndOpen() {
    if (const QString path = files_.open(window_, "lastmove"); !path.isEmpty()) {
        open(path);
    }
}

QString LessonDesk::baseName() const {
    return document_.path().isEmpty() ? Tr::tr("lesson", "a file name")
                                      : QFileInfo(document_.path()).completeBaseName();
}

bool LessonDesk::save() {
    if (document_.changedElsewhere()) {
        report(Tr::tr("The file has changed since you opened it. Save under another name to keep "
                      "both versions."),
               true);
        return saveAs();
    }
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool LessonDesk::saveAs() {
    const QString path = files_.save(window_, baseName() + ".lastmove");
    return !path.isEmpty() && saveTo(path);
}

bool LessonDesk::saveTo(const QString& path) {
    const std::optional<QString> failure = document_.saveAs(QString(path));
    report(failure.value_or(Tr::tr("Saved.")), failure.has_value());
    return !failure;
}

void LessonDesk::addScene() {
    emit paneWanted();
    pane_->addScene();
}

void LessonDesk::exportHandout(const Lesson& lesson, const QString& name,
                               Handout::Answers answers) {
    const QString path = files_.save(
        window_, name + (answers == Handout::Answers::Shown ? ".pdf" : "-questions.pdf"));
    if (path.isEmpty()) {
        return;
    }
    emit paneWanted();
    exports_->start(
        [lesson, answers, catalogue = &store_.catalogue()](const Control& control) {
            return prepareHandout(lesson, answers, *catalogue, control);
        },
        [this, path](const Handout& handout) {
            const std::optional<QString> failure = saveHandout(handout, path);
            report(failure.value_or(Tr::tr("Exported.")), failure.has_value());
        });
}

bool LessonDesk::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    const FileChooser::Unsaved answer = files_.askAboutUnsaved(
        window_, Tr::tr("Your lesson has changes that are not saved. Save them?"));
    return answer == FileChooser::Unsaved::Discard ||
           (answer == FileChooser::Unsaved::Save && save());
}

} // namespace lastmove
