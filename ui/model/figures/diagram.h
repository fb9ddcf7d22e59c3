#pragma once

#include <lastmove/position.h>

#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

namespace lastmove::course {

/// One still picture of a proof. Its unit of length is the distance from one cell to the next.
struct Diagram {
    enum class Ink { Plain, Faint, Win, Loss, First, Second, Wood, Error };
    enum class Shape { Cell, Disc, Ring };

    struct Piece {
        QRectF box;
        Shape shape = Shape::Cell;
        Ink ink = Ink::Plain;
        QString text;
        bool outlined = false;
    };
    struct Note {
        QRectF box;
        QString text;
        Ink ink = Ink::Faint;
        Qt::Alignment alignment = Qt::AlignCenter;
    };
    /// It opens downwards from `y`, with its text above.
    struct Bracket {
        double left = 0;
        double right = 0;
        double y = 0;
        QString text;
    };
    /// Between two pieces of one row it arches above them.
    struct Arrow {
        QRectF from;
        QRectF to;
        QString label;
        Ink ink = Ink::Faint;
    };

    QRectF bounds;
    std::vector<Piece> pieces;
    std::vector<Note> notes;
    std::vector<Bracket> brackets;
    std::vector<Arrow> arrows;

    /// W or L, or blank.
    void addCell(const QRectF& box, std::optional<Outcome> outcome);
    /// The cell that is being asked about: a question mark until it has an outcome.
    void addAskedCell(const QRectF& box, std::optional<Outcome> outcome);
    void addLabelBelow(const QRectF& box, const QString& text);
    /// Ends just left of `x`, on the row that starts at `y`.
    void addRowName(double x, double y, const QString& text, Ink ink = Ink::Faint);
};

inline QRectF unitAt(double x, double y) {
    return {x, y, 1, 1};
}

inline Diagram::Ink inkOf(Outcome outcome) {
    return outcome == Outcome::Win ? Diagram::Ink::Win : Diagram::Ink::Loss;
}

} // namespace lastmove::course
