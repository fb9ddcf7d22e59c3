#pragma once

namespace lastmove::steps {

/// Each kind is one line of pseudocode, apart from Ask, which has none.
enum class StepKind {

    /// A cell before anything is tried, posed as a question.
    Ask,
    NoMove,
    Try,
    Win,
    Loss,
    Mex,
    /// A score: the best of the options. In a search, a call returns it.
    Best,
    CountChops,
    Fold,
    /// The sieve: a loss marks one cell above it.
    Mark,
    /// The running count: the losses in the run of piles one move away.
    CountLosses,
    FindBand,
    BandEnds,
    /// Recursion: a call begins, or is answered from the memo.
    Call,
    Recall,
    Answer,
};

} // namespace lastmove::steps
