// For a bug report: QT_LOGGING_RULES='lastmove.*=true' turns them all on. They are not translated.

#pragma once

#include <QLoggingCategory>

namespace lastmove {

Q_DECLARE_LOGGING_CATEGORY(logFiles)
Q_DECLARE_LOGGING_CATEGORY(logGames)
Q_DECLARE_LOGGING_CATEGORY(logJobs)
Q_DECLARE_LOGGING_CATEGORY(logScene)

} // namespace lastmove
