#include "ui/window/shell/about.h"

#include "ui/model/text/tr.h"

#include <QMessageBox>

namespace lastmove {

void showAbout(QWidget& parent) {
    auto* box = new QMessageBox(&parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Tr::tr("About Last Move"));
    box->setIconPixmap(parent.windowIcon().pixmap(64));
    box->setText("<h3>Last Move " + QCoreApplication::applicationVersion() + "</h3>");
    box->setInformativeText(
        QStringList{Tr::tr("Who wins a two-player game, and why."),
                    Tr::tr("Built with Qt %1. It uses Qt Charts, so copies of this program come "
                           "under version 3 of the GNU General Public License.")
                        .arg(qVersion()),
                    Tr::tr("The translations are model-made.")}
            .join("\n\n"));
    box->open();
}

} // namespace lastmove
