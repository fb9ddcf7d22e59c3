// The narrator of a table of Grundy values, and of the running XOR that follows it in a sum.

#pragma once

#include "ui/model/games/steps/narrator.h"

namespace lastmove::steps {

/// What a game's sentences may mention about a step, ready to be put into them.
struct GrundyFacts {
    /// The cell's heap, in the game's words.
    QString position;
    QString size;
    /// In the running XOR: which heap of how many.
    QString place;
    QString heapCount;
    /// The last move tried, and the value of what it leaves.
    QString take;
    QString value;
    /// The one or two heaps that it leaves, and their values.
    std::array<QString, 2> pieces;
    std::array<QString, 2> pieceValues;
    /// All that it leaves, and their XOR worked out: "1 ⊕ 3 = 2".
    QString left;
    QString working;
};

/// All that a game might say about a step. The narrator picks what is true of it. A game leaves
/// out the kinds of move that it does not have.
struct GrundySentences {
    QString heading;
    QString xorHeading;
    QString noMove;
    QString takes;
    QString splits;
    QString takesAndSplits;
};

/// The lines of pseudocode in which games differ.
struct GrundyCode {
    /// Without it, a heap with no move gets its value from the mex.
    QString baseCase;
    /// %1 stands for the largest heap.
    QString eachSize;
    QString eachMove;
    QString addToSeen;
    QString mex;
};

/// For any step but the answer.
Narration narrateGrundy(const Step& step, const Words& words,
                        const std::function<GrundySentences(const GrundyFacts&)>& sentences);

/// That narration, with the pseudocode of a game of heaps.
SharedTableNarrator grundyNarrator(std::function<GrundySentences(const GrundyFacts&)> sentences,
                                   std::function<GrundyCode()> code);

} // namespace lastmove::steps
