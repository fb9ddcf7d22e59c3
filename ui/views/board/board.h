#pragma once

#include <lastmove/position.h>

#include <QPointF>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace lastmove {

struct Colours;
struct Problem;

/// What a board shows.
struct Board {
    const Problem* problem = nullptr;
    Position position;
    /// The largest heap at the start, which sets the scale for the whole game.
    Count longest = 0;
    /// The heaps at the start, and their total, which set how large it is drawn.
    std::size_t heapsAtStart = 1;
    Count totalAtStart = 0;
    /// The heap whose moves are on offer, and the index of the first of them in view.
    std::size_t heap = 0;
    Count firstMove = 0;
    std::optional<Move> picked;
    /// From 0 to 1 while the picked move is being made.
    double progress = 0;
    /// The positions of a finished game, in place of its moves.
    QString trail;
    bool hasStrip = false;
    bool offersMoves = false;
    bool showsValues = false;
    /// A move at the end of a row is the same at either end, so the pointer says which to draw.
    bool picksLeftEnd = false;

    void setStart(const Position& start);
    void shareScaleWith(const Position& other);
    bool isPicked(std::size_t index) const { return picked && picked->heap == index; }
};

struct PlacedHeap {
    std::size_t heap = 0;
    QRectF box;
};

/// How one kind of heap looks. The strip of moves below the heaps is the same for all kinds.
class BoardArt {
public:
    virtual ~BoardArt() = default;

    /// Heaps that do not fit are left out, but never the board's own.
    virtual std::vector<PlacedHeap> placeHeaps(const Board& board, const QRectF& area) const;
    virtual void drawHeap(QPainter& painter, const Board& board, const PlacedHeap& placed,
                          const Colours& colours) const = 0;
    /// The move that a point on a heap stands for, if it is clear which.
    virtual std::optional<Move> moveAt(const Board& board, const PlacedHeap& placed,
                                       QPointF point) const = 0;
    /// `share` is the move's size beside the largest in view.
    virtual void drawMove(QPainter& painter, const QRectF& icon, const Move& move, double share,
                          const Colours& colours) const = 0;
};

const BoardArt& spoolArt();
const BoardArt& chipArt();
const BoardArt& logArt();
const BoardArt& pinArt();
const BoardArt& counterRowArt();
const BoardArt& artOf(const Board& board);

/// The legal move on a heap whose take is nearest to an amount.
std::optional<Move> moveNearest(const Board& board, std::size_t heap, double take);

} // namespace lastmove
