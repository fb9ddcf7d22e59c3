#pragma once

#include "solvers/steps/cursor.h"
#include "solvers/steps/search_trace.h"
#include "ui/kit/theme/magnifier.h"
#include "ui/model/games/words.h"

#include <vector>

class QPainter;

namespace lastmove {
struct Colours;
}

namespace lastmove::steps {

/// What stands beside the tree of a search at one step: the calls that are waiting, and the memo.
struct SearchPanels {
    struct Waiting {
        QString call;
        QString doing;
    };

    struct MemoCell {
        QString position;
        /// Empty where the memo has nothing yet.
        std::optional<Worth> worth;
        /// The step writes or reads it.
        bool isCurrent = false;
    };

    SearchPanels(const SearchTrace& search, Cursor cursor, const Words& words, const QRectF& room);

    void paint(QPainter& painter, const Colours& colours) const;

    /// What is left for the tree, in the room's own coordinates.
    QRectF treeArea;
    /// The newest first, as far as there is room.
    std::vector<Waiting> waiting;
    Count waitingUnseen = 0;
    std::vector<MemoCell> memo;
    QString memoTitle;
    QString tally;

private:
    void listWaiting(const SearchTrace& search, const SearchTrace::Moment& moment,
                     const Words& words);
    bool hasRoomForEverySize(Count last) const;
    void listBySize(const SearchTrace& search, const Position& current, Count solved);
    void listInOrder(const SearchTrace& search, const Position& current, Count solved,
                     const Words& words);
    void paintWaiting(QPainter& painter, const Colours& colours) const;
    void paintMemo(QPainter& painter, const Colours& colours) const;

    Magnifier magnifier_;
    QRectF side_;
    QRectF strip_;
    double memoPitch_ = 0;
};

} // namespace lastmove::steps
