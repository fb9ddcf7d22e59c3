#pragma once

#include "ui/kit/widgets/chip.h"
#include "ui/kit/widgets/file_chooser.h"
#include "ui/kit/widgets/picture_file.h"

#include <QMenu>
#include <QTimer>

namespace lastmove {

class JobRunner;

/// Takes a picture away: to the clipboard, or to a file.
class ExportButton : public Chip {
    Q_OBJECT

public:
    struct Source {
        /// The file's name, without its suffix.
        std::function<QString()> name;
        /// Only asked for while the button is enabled.
        std::function<Picture()> picture;
    };

    ExportButton(FileChooser files, Source source);

    void openMenu();
    /// Success shows on the button for a moment, and a failure below it.
    void report(const std::optional<QString>& failure, const QString& success);
    QSize sizeHint() const override;

signals:
    /// For adding entries.
    void aboutToOpen(QMenu& menu);

protected:
    void changeEvent(QEvent* event) override;

private:
    void copy();
    void save(const QString& format);

    FileChooser files_;
    Source source_;
    JobRunner* jobs_;
    QMenu* menu_;
    QTimer reset_;
};

} // namespace lastmove
