#include "ui/window/shell/lesson_desk.h"

#include "ui/model/games/catalogue.h"
#include "ui/model/lessons/lesson_file.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/files.h"
#include "ui/model/text/tr.h"
#include "ui/panes/lessons/lesson_editor.h"
#include "ui/panes/lessons/lesson_notice.h"
#include "ui/panes/lessons/lesson_shelf.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

#include <variant>

namespace lastmove {

LessonDesk::LessonDesk(QWidget& window, SceneStore& store, FileChooser files,
                       const QString& workFolder, QStringList recentPaths)
    : window_(window),
      store_(store),
      files_(std::move(files)),
      kept_(workFolder, store.catalogue()),
      recent_(std::move(recentPaths)),
      opening_(new JobRunner(&window)),
      exports_(new JobRunner(&window)),
      shelf_(new LessonShelf(store)),
      notice_(new LessonNotice(store, {opening_, exports_})) {
    shelf_->showRecent(recent_);
    comeBack();
    keepSoon_.setSingleShot(true);
    keepSoon_.setInterval(400);
    connect(&keepSoon_, &QTimer::timeout, this, &LessonDesk::keepNow);
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &LessonDesk::keepNow);
    connect(&document_, &LessonDocument::changed, this, [this] {
        notice_->dropSuccess();
        // Not started again by each key, or steady typing would never be kept.
        if (!keepSoon_.isActive()) {
            keepSoon_.start();
        }
    });
    connect(shelf_, &LessonShelf::addAsked, this, &LessonDesk::addScene);
    connect(shelf_, &LessonShelf::openAsked, this, &LessonDesk::chooseAndOpen);
    connect(shelf_, &LessonShelf::fileChosen, this, &LessonDesk::open);
    connect(notice_, &LessonNotice::setUpEnded, this, &LessonDesk::endSetUp);
}

LessonEditor* LessonDesk::makeEditor(std::function<QSize()> screenSize) {
    auto* editor = new LessonEditor(store_, document_, std::move(screenSize));
    connect(editor, &LessonEditor::slideMade, this, &LessonDesk::add);
    connect(editor, &LessonEditor::setUpAsked, this, &LessonDesk::setUpSlide);
    connect(editor, &LessonEditor::saveAsked, this, &LessonDesk::save);
    connect(editor, &LessonEditor::presentAsked, this, &LessonDesk::presentAsked);
    connect(editor, &LessonEditor::exportMenuOpening, this, [this](QMenu& menu) {
        for (const LessonExport form : lessonExports) {
            menu.addAction(nameOf(form), this, [this, form] { exportOwn(form); });
        }
    });
    return editor;
}

void LessonDesk::comeBack() {
    const KeptLesson::State left = kept_.state();
    if (left.unsaved) {
        document_.recover(*left.unsaved, left.path, left.fileHash);
        document_.select(left.slide);
        notice_->report(Tr::tr("Your lesson has changes that were never saved. They are back, in "
                               "Teach ▸ My lesson."),
                        false);
    } else if (QFileInfo(left.path).isFile()) {
        read(left.path, [this, left](Lesson lesson) {
            if (!document_.isModified()) {
                document_.reset(std::move(lesson), left.path);
                document_.select(left.slide);
            }
        });
    }
    if (!kept_.trouble().isEmpty()) {
        notice_->report(kept_.trouble(), true);
    }
}

void LessonDesk::keepNow() {
    keepSoon_.stop();
    const bool wasTrouble = !kept_.trouble().isEmpty();
    kept_.keep({document_.path(), document_.fileHash(), document_.current(),
                document_.isModified() ? std::optional(document_.lesson()) : std::nullopt});
    if (!wasTrouble && !kept_.trouble().isEmpty()) {
        notice_->report(kept_.trouble(), true);
    }
}

void LessonDesk::setRecent(const QString& path, bool isUsable) {
    constexpr qsizetype mostRecent = 6;
    const QString whole = QFileInfo(path).absoluteFilePath();
    recent_.removeAll(whole);
    if (isUsable) {
        recent_.prepend(whole);
    }
    recent_ = recent_.mid(0, mostRecent);
    shelf_->showRecent(recent_);
    emit recentChanged();
}

void LessonDesk::startFrom(Lesson lesson, const QString& path) {
    opening_->drop();
    // Opening the file of the open lesson, as after a crash, must not cost its changes.
    const bool isOpen = document_.isModified() && isSameFile(path, document_.path());
    if (!isOpen) {
        if (!mayDiscard()) {
            return;
        }
        notice_->report({}, false);
        document_.reset(std::move(lesson), path);
    }
    if (!path.isEmpty()) {
        setRecent(path, true);
    }
    emit editorWanted();
}

void LessonDesk::read(const QString& path, const std::function<void(Lesson)>& take) {
    using Opened = std::variant<Lesson, LessonError>;
    opening_->start(
        [path, catalogue = &store_.catalogue()](const Control& control) -> Opened {
            try {
                return readLesson(path, *catalogue, control);
            } catch (const LessonError& error) {
                return error;
            }
        },
        [this, path, take](Opened opened) {
            if (const auto* error = std::get_if<LessonError>(&opened)) {
                notice_->report(error->message(), true);
                setRecent(path, false);
            } else {
                take(std::move(std::get<Lesson>(opened)));
            }
        });
}

void LessonDesk::open(const QString& path) {
    // Saving first may replace the very file that is being opened, so that question comes first.
    const bool reopens = document_.isModified() && isSameFile(path, document_.path());
    if (reopens && !mayDiscard()) {
        return;
    }
    read(path, [this, whole = QFileInfo(path).absoluteFilePath(), reopens](Lesson lesson) {
        if (reopens) {
            document_.reset({}, {});
        }
        startFrom(std::move(lesson), whole);
    });
}

void LessonDesk::chooseAndOpen() {
    if (const QString path = files_.open(window_, "lastmove"); !path.isEmpty()) {
        open(path);
    }
}

QString LessonDesk::baseName() const {
    const QFileInfo file(document_.path());
    return document_.path().isEmpty() ? Tr::tr("lesson", "a file name")
                                      : file.dir().filePath(file.completeBaseName());
}

bool LessonDesk::save() {
    if (document_.changedElsewhere()) {
        notice_->report(Tr::tr("The file has changed since you opened it. Save under another name "
                               "to keep both versions."),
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
    if (const std::optional<QString> failure = document_.saveAs(QString(path))) {
        notice_->report(*failure, true);
        return false;
    }
    // The editor shows that for itself.
    notice_->report(store_.scene().page == Page::Lesson ? QString() : Tr::tr("Saved."), false);
    setRecent(document_.path(), true);
    keepNow();
    return true;
}

bool LessonDesk::add(const Slide& slide) {
    const bool added = document_.add(slide);
    if (!added) {
        notice_->report(Tr::tr("A lesson may have up to %1 slides.").arg(Lesson::mostSlides), true);
    }
    return added;
}

void LessonDesk::addScene() {
    const bool isShownAsItIs = canBeASlide(store_.scene().page);
    const bool added = add(slideOf(store_.scene()));
    emit editorWanted();
    if (added && !isShownAsItIs) {
        notice_->report(
            Tr::tr("This page cannot be a slide, so the slide asks who wins at the position."),
            false);
    }
}

void LessonDesk::setUpSlide() {
    Scene scene = document_.currentSlide()->scene;
    scene.play.played = scene.play.moves.size();
    store_.show(std::move(scene));
    notice_->startSetUp(document_.current());
}

void LessonDesk::endSetUp(bool taken) {
    if (taken) {
        document_.editCurrent([&](Slide& slide) {
            forgetAutomaticTitle(slide, *store_.catalogue().named(slide.scene.game));
            slide.scene = slideOf(store_.scene()).scene;
        });
    }
    emit editorWanted();
}

void LessonDesk::exportOwn(LessonExport form) {
    exportLesson(document_.lesson(), baseName(), form);
}

void LessonDesk::exportLesson(const Lesson& lesson, const QString& name, LessonExport form) {
    const QString path = files_.save(window_, name + fileEndingOf(form));
    if (path.isEmpty()) {
        return;
    }
    exports_->start(
        [lesson, form, catalogue = &store_.catalogue()](const Control& control) {
            return prepareExport(lesson, form, *catalogue, control);
        },
        [this, path](const SavePdf& savePdf) {
            const std::optional<QString> failure = savePdf(path);
            notice_->report(failure.value_or(exportedAs(path)), failure.has_value());
        });
}

bool LessonDesk::mayDiscard() {
    if (!document_.isModified()) {
        return true;
    }
    // A logout does not wait for the answer.
    keepNow();
    const FileChooser::Unsaved answer = files_.askAboutUnsaved(
        window_, Tr::tr("Your lesson has changes that are not saved. Save them?"));
    return answer == FileChooser::Unsaved::Discard ||
           (answer == FileChooser::Unsaved::Save && save());
}

bool LessonDesk::mayClose() {
    if (keepSoon_.isActive()) {
        keepNow();
    }
    if (!mayDiscard()) {
        return false;
    }
    if (document_.isModified()) {
        kept_.keep({document_.path()});
    }
    return true;
}

} // namespace lastmove
