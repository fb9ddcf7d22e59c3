#include "ui/kit/widgets/file_chooser.h"

#include "ui/model/text/tr.h"

#include <QFileDialog>
#include <QMessageBox>

namespace lastmove {

namespace {

FileChooser::Unsaved askAboutChanges(QWidget& parent, const QString& question) {
    QMessageBox box(QMessageBox::Warning, Tr::tr("Unsaved changes"), question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        return FileChooser::Unsaved::Save;
    }
    return answer == QMessageBox::Discard ? FileChooser::Unsaved::Discard
                                          : FileChooser::Unsaved::Cancel;
}

QString filterFor(const QString& suffix) {
    return Tr::tr("%1 files (*.%2)")
        .arg(suffix == u"lastmove" ? "Last Move" : suffix.toUpper(), suffix);
}

QString askWhatToOpen(QWidget& parent, const QString& suffix) {
    return QFileDialog::getOpenFileName(
        &parent, Tr::tr("Open a file"), {},
        suffix.isEmpty() ? QString() : filterFor(suffix) + ";;" + Tr::tr("All files (*)"));
}

QString askWhereToSave(QWidget& parent, const QString& suggestion) {
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(&parent, Tr::tr("Save a file"), {}, filterFor(suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

FileChooser FileChooser::dialogs() {
    return {askWhatToOpen, askWhereToSave, askAboutChanges};
}

} // namespace lastmove
