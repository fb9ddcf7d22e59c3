#pragma once

#include "ui/model/check/reading_options.h"

namespace lastmove::check {

/// One way to answer a question: the options that make it so.
struct ReadingChoice {
    QList<Setting> settings;
    /// What the row in question would then say; empty where that is nothing.
    QString example;
};

/// Something that must be settled before a sheet is marked.
struct ReadingQuestion {
    enum class About {
        /// What a column holds.
        Column,
        /// Whether a column of numbers is part of the position.
        Numbers,
        /// Which position a class's column asks about, and how.
        Heading,
        /// What one or two spellings of an answer mean.
        Spelling,
        /// A lone N: "no", or "the next player wins".
        LoneN,
        /// Whether a line that is not understood changes what the answers mean.
        Title,
        /// Lines that seem to hold answers, but cannot be read.
        Lines,
        /// What a bare list of numbers is of.
        List,
        /// Which position unnumbered answers start at.
        Start,
        /// Whether "3, 4 and 5" is one position.
        Groups,
        /// What the rows and columns of a grid are.
        Grid,
    };

    About about = About::Column;
    /// The first cell that it is about. Examples are taken from its row.
    CellRef cell;
    /// The heading, the spellings or the text in question. A column may have none.
    QStringList subjects;
    std::vector<ReadingChoice> choices;
    /// For lines, in a game that is written as rules: one that could be read.
    QString sample;
};

} // namespace lastmove::check
