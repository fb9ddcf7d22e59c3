#include "ui/model/platform/logging.h"

namespace lastmove {

Q_LOGGING_CATEGORY(logFiles, "lastmove.files", QtWarningMsg)
Q_LOGGING_CATEGORY(logGames, "lastmove.games", QtWarningMsg)
Q_LOGGING_CATEGORY(logJobs, "lastmove.jobs", QtWarningMsg)
Q_LOGGING_CATEGORY(logScene, "lastmove.scene", QtWarningMsg)

} // namespace lastmove
