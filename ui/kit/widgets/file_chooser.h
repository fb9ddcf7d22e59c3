#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace lastmove {

/// How files are asked for, so that tests can answer. An empty path means that none was chosen.
struct FileChooser {
    /// Lists the files with that suffix at first, or all if it is empty.
    std::function<QString(QWidget& parent, const QString& suffix)> open;
    std::function<QString(QWidget& parent, const QString& suggestion)> save;

    enum class Unsaved { Save, Discard, Cancel };
    /// Asks what to do with changes that are about to be lost.
    std::function<Unsaved(QWidget& parent, const QString& question)> askAboutUnsaved;

    static FileChooser dialogs();
};

} // namespace lastmove
