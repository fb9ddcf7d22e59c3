#include "ui/window/shell/manual.h"

#include "ui/kit/widgets/system_keys.h"
#include "ui/model/text/tr.h"

namespace lastmove {

std::vector<ManualEntry> manualSections() {
    return {
        {Tr::tr("Who wins?"),
         Tr::tr("Pick a problem on the left, and type a position above Play, Explain or Patterns. "
                "The verdict follows as you type, with the winning moves, and “Details” has more. "
                "A click on a position anywhere goes there.")},
        {Tr::tr("Learn"), Tr::tr("A course from your first game to a tested program, with practice "
                                 "and the written solution.")},
        {Tr::tr("Play"),
         Tr::tr("Play against a perfect computer, a fallible one or another person. Afterwards a "
                "chart shows the move that lost.")},
        {Tr::tr("Explain"),
         Tr::tr("Step through a table as it fills, or a recursion as it calls itself. Click the "
                "chosen one again for other methods. With “Ask me first” you give each value "
                "before it is shown. Proof shows why as a tree, and Cost compares the methods.")},
        {Tr::tr("Patterns"),
         Tr::tr("Charts of the wins and losses. Zoom with the wheel, and drag to pan. In Square "
                "Cut Cable Duel they go up to a billion metres.")},
        {Tr::tr("Check"), Tr::tr("Type, paste or open answers worked by hand, and see the first "
                                 "slip and its reason. You can also test a guessed rule.")},
        {Tr::tr("Code"), Tr::tr("Test your own program, read model solutions in C++, Python and "
                                "Java, or answer a whole contest input.")},
        {Tr::tr("Teach"),
         Tr::tr("Beside the problems are worksheets, marking a class, and five lessons that need "
                "only Page Down. Write your own in “My lesson”. On a slide, the class votes by key "
                "or click, and a digit takes a position that is called out.")},
        {Tr::tr("Export"), Tr::tr("Every picture has this button. It copies the picture or saves "
                                  "it, with or without its title.")},
        {Tr::tr("New game"), Tr::tr("The File menu makes a subtraction or an octal game from a "
                                    "short form. Every tab then works on it.")},
        {Tr::tr("Write a game’s rules…"),
         Tr::tr("For any other game, such as one with two numbers or a score, say in a few lines "
                "what a position is and where a move leads. The recurrence and the map follow as "
                "you type.")},
    };
}

std::vector<ManualEntry> manualKeys() {
    return {
        {nameOfKeys("Tab; Shift+Tab"), Tr::tr("Move to the next or the previous control.")},
        {nameOfKeys("Ctrl+1; Ctrl+2; Ctrl+3"), Tr::tr("Choose a problem.")},
        {nameOfKeys("Alt+1") + " … " + nameOfKeys("Alt+6"), Tr::tr("Choose a tab.")},
        {nameOfKeys("Ctrl+L"), Tr::tr("Type a position")},
        {nameOfKeys("Enter"), Tr::tr("In the position: go on to the controls of the page.")},
        {nameOfKeys("Ctrl+E"), Tr::tr("Export the picture on screen.")},
        {nameOfKeys("Alt+Left; Alt+Right"), Tr::tr("Go back or forward through positions.")},
        {nameOfKeys("PgDown; PgUp"), Tr::tr("Take the next or the previous step, or slide.")},
        {nameOfKeys("Shift+PgDown"), Tr::tr("Skip the rest of a slide.")},
        {"← ↑ → ↓; " + nameOfKeys("Enter"),
         Tr::tr("On a board, a tree or a chart: pick something, and choose it.")},
        {"+; −; " + nameOfKeys("Home"),
         Tr::tr("On a chart: zoom in, zoom out, and show all. Shift with an arrow pans.")},
        {nameOfKeys("T"), Tr::tr("On a chart: show its data as a table.")},
        {nameOfKeys("Ctrl+H"), Tr::tr("Hide answers")},
        {nameOfKeys("F5"),
         Tr::tr("Present. There, B blanks the screen and a digit types a position.")},
        {nameOfKeys("Esc"), Tr::tr("Cancel long work, or stop presenting.")},
    };
}

} // namespace lastmove
