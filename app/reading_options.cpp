#include "app/reading_options.h"

#include "ui/text/tr.h"

namespace lastmove {

QCommandLineOption kindOption() {
    return {"kind", Tr::tr("What the answers are: outcome or grundy."), "KIND"};
}

QCommandLineOption lettersOption() {
    return {"letters", Tr::tr("What N means: np for “the next player wins”, yn for “no”."), "PAIR"};
}

ReadingOptions readingOptionsOf(const Arguments& arguments, const Game& game) {
    using enum ReadingOptions::Letters;
    ReadingOptions options{.turn = arguments.turn(game)};
    if (arguments.has("kind")) {
        const QStringList kinds =
            game.grundyOfHeap ? QStringList{"outcome", "grundy"} : QStringList{"outcome"};
        options.kind =
            arguments.choice("kind", kinds) == "grundy" ? AnswerKind::Grundy : AnswerKind::Outcomes;
    }
    if (arguments.has("letters")) {
        options.letters = arguments.choice("letters", {"np", "yn"}) == "np" ? NextPrevious : YesNo;
    }
    return options;
}

} // namespace lastmove
