#include "ui/widgets/file_chooser.h"

#include "ui/text/tr.h"

#include <QFileDialog>

namespace lastmove {

FileChooser FileChooser::dialogs() {
    return {[](QWidget& parent) {
                return QFileDialog::getOpenFileName(&parent, Tr::tr("Open a file"));
            },
            [](QWidget& parent, const QString& suggestion) {
                const QString suffix = QFileInfo(suggestion).suffix();
                QFileDialog dialog(&parent, Tr::tr("Export"), {},
                                   Tr::tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
                dialog.setAcceptMode(QFileDialog::AcceptSave);
                dialog.setDefaultSuffix(suffix);
                dialog.selectFile(suggestion);
                return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0)
                                                          : QString();
            }};
}

} // namespace lastmove
