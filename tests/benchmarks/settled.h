#pragma once

#include "ui/model/scene/job_runner.h"

#include <QApplication>
#include <QWidget>

#include <algorithm>

namespace lastmove {

inline constexpr QSize fullHd{1920, 1080};

/// Shows a window, and waits until its jobs have ended.
inline void showSettled(QWidget& window, QSize size) {
    window.resize(size);
    window.show();
    while (std::ranges::any_of(window.findChildren<JobRunner*>(), &JobRunner::isBusy)) {
        QApplication::processEvents();
    }
}

} // namespace lastmove
