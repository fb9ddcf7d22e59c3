#include "ui/kit/widgets/export_button.h"

#include "solvers/core/control.h"
#include "ui/kit/widgets/containers.h"
#include "ui/kit/widgets/label.h"
#include "ui/model/scene/job_runner.h"
#include "ui/model/text/tr.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace lastmove {
namespace {

// On the window, so that one choice serves every picture.
constexpr const char* untitledProperty = "exportsUntitled";

bool wantsTitle(const QWidget& button) {
    return !button.window()->property(untitledProperty).toBool();
}

/// A large tree takes seconds to compress, while a chart can be drawn only on the window's thread.
template <typename Work, typename Done>
void make(JobRunner& jobs, const Picture& picture, const Work& work, const Done& done) {
    if (picture.rowHeight > 0) {
        jobs.start([picture, work](const Control& /*control*/) { return work(picture); }, done);
    } else {
        done(work(picture));
    }
}

} // namespace

ExportButton::ExportButton(FileChooser files, Source source)
    : Chip(Tr::tr("Export")),
      files_(std::move(files)),
      source_(std::move(source)),
      jobs_(new JobRunner(this)),
      menu_(new QMenu(this)) {
    setObjectName("export");
    reset_.setSingleShot(true);
    reset_.setInterval(2500);
    connect(&reset_, &QTimer::timeout, this, [this] { setText(Tr::tr("Export")); });
    connect(this, &Chip::clicked, this, &ExportButton::openMenu);
    connect(jobs_, &JobRunner::stateChanged, this, [this] {
        if (jobs_->state() == JobRunner::State::Failed) {
            report(jobs_->failure(), {});
        } else {
            setText(jobs_->isBusy() ? Tr::tr("Working…") : Tr::tr("Export"));
        }
    });
}

// Its other texts are drawn smaller if need be, so that nothing round it moves.
QSize ExportButton::sizeHint() const {
    return {fontMetrics().horizontalAdvance(Tr::tr("Export")) + scaled(26),
            Chip::sizeHint().height()};
}

void ExportButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        setText(Tr::tr("Export"));
    }
    Chip::changeEvent(event);
}

void ExportButton::openMenu() {
    menu_->clear();
    menu_->addAction(Tr::tr("Copy the picture"), this, &ExportButton::copy);
    for (const QString& format : pictureFormats()) {
        menu_->addAction(Tr::tr("Picture as %1…").arg(format.toUpper()), this,
                         [this, format] { save(format); });
    }
    menu_->addSeparator();
    QAction* titled = menu_->addAction(Tr::tr("With the title"), this, [this](bool wanted) {
        window()->setProperty(untitledProperty, !wanted);
        // It is a choice on the way to an export, so the menu comes back.
        QTimer::singleShot(0, this, &ExportButton::openMenu);
    });
    titled->setCheckable(true);
    titled->setChecked(wantsTitle(*this));
    emit aboutToOpen(*menu_);
    drop(*menu_);
}

void ExportButton::copy() {
    if (!isEnabled()) {
        return;
    }
    make(*jobs_, framed(source_.picture(), wantsTitle(*this)), &imageOf,
         [this](const QImage& image) {
             if (image.isNull()) {
                 report(tooLargeForAnImage(), {});
                 return;
             }
             QGuiApplication::clipboard()->setImage(image);
             report(std::nullopt, Tr::tr("Copied."));
         });
}

void ExportButton::save(const QString& format) {
    const QString path = files_.save(*this, source_.name() + u'.' + format);
    // The picture may have gone while the dialog was open.
    if (path.isEmpty() || !isEnabled()) {
        return;
    }
    make(
        *jobs_, framed(source_.picture(), wantsTitle(*this)),
        [format, path](const Picture& picture) { return savePicture(picture, format, path); },
        [this](const std::optional<QString>& failure) { report(failure, Tr::tr("Exported.")); });
}

void ExportButton::report(const std::optional<QString>& failure, const QString& success) {
    if (!failure) {
        setText(success);
        reset_.start();
        return;
    }
    setText(Tr::tr("Export"));
    auto* popup = new Popup(*this);
    auto* message = new Label(TextRole::Body, Label::Ink::Error);
    message->setObjectName("export-failure");
    message->setText(*failure);
    QBoxLayout* layout = column(popup, 14, 0);
    layout->addWidget(message);
    popup->open({scaled(380), layout->heightForWidth(scaled(380))});
}

} // namespace lastmove
