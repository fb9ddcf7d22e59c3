#include "ui/widgets/file_chooser.h"

#include "ui/text/tr.h"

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

} // namespace

FileChooser FileChooser::dialogs() {
    return {[](QWidget& parent) {
                return QFileDialog::getOpenFileName(&parent, Tr::tr("Open a file"));
            },
            [](QWidget& parent, const QString& suggestion) {
                const QString suffix = QFileInfo(suggestion).suffix();
                QFileDialog dialog(&parent, Tr::tr("Save a file"), {},
                                   Tr::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
                dialog.setAcceptMode(QFileDialog::AcceptSave);
                dialog.setDefaultSuffix(suffix);
                dialog.selectFile(suggestion);
                return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0)
                                                          : QString();
            },
            askAboutChanges};
}

} // namespace lastmove
