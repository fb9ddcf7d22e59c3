#pragma once

#include "solvers/core/rules.h"
#include "ui/model/games/charts/chart_data.h"
#include "ui/model/games/rules/recurrence.h"
#include "ui/model/text/input_error.h"

namespace lastmove::written {

/// What the editor shows of the rules that are being typed.
struct Preview {
    struct Fault {
        QString message;
        Place place;
        /// Whether the rules may be sound, and only too large for a picture.
        bool mayBeSound = false;
    };

    std::optional<Fault> fault;
    // These three are set whenever the rules can be read.
    std::optional<Recurrence> recurrence;
    QString listName;
    bool scores = false;
    // These are set unless there is a fault.
    std::shared_ptr<const charts::ChartData> map;
    /// The verdict on the picked position, and its reason.
    QString verdict;
    QString reason;
};

/// It spends so little work that it can follow every keystroke. Where `picked` is not on the map,
/// the game's start or example stands in for it.
Preview previewOf(const QString& text, const std::vector<Score>& list,
                  const std::optional<Position>& picked, const Control& control);

} // namespace lastmove::written
