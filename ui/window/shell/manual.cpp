#include "ui/window/shell/manual.h"

#include "ui/kit/widgets/system_keys.h"
#include "ui/model/text/tr.h"

namespace lastmove {

std::vector<ManualEntry> manualSections() {
    return {
        {Tr::tr("Who wins?"),
         Tr::tr("Pick a game on the left, choose Explain, and type a position. You see at once who "
                "wins, and with which moves. W means that the player about to move can force a "
                "win, and L that this player cannot.")},
        {Tr::tr("Learn"), Tr::tr("Start here if the subject is new to you. A course leads from "
                                 "your first game to a tested program, one small task at a time. "
                                 "It also has practice questions and the written solution.")},
        {Tr::tr("Play"), Tr::tr("Play against a perfect computer, a fallible one or another "
                                "person. The verdict is not shown here, so that you can find it "
                                "out. Afterwards a chart shows the move that lost.")},
        {Tr::tr("Explain"),
         Tr::tr("Watch a table fill, or a recursion call itself, one step at a time. To choose "
                "another method, click the name of the one on show. Turn on “Ask me first” to give "
                "each value before you see it. Proof draws the reason for the verdict as a tree, "
                "and Cost compares the work of the methods.")},
        {Tr::tr("Patterns"),
         Tr::tr("See many positions at once, as charts of the wins and losses. Zoom with the "
                "wheel, drag to pan, and click a position to go there.")},
        {Tr::tr("Check"),
         Tr::tr("Type, paste or open answers that you worked out by hand. You are shown the first "
                "one that is wrong, and why. You can also test a rule that you have guessed.")},
        {Tr::tr("Code"),
         Tr::tr("Test your own program, and get a small input on which it fails. You can also read "
                "model solutions in C++, Python and Java, or answer a whole contest input.")},
        {Tr::tr("Teach"),
         Tr::tr("Teach, beside Problems, has five lessons to project. Press Page Down to go on. "
                "The class votes before each answer, and you can type any position that is called "
                "out. You can also write a lesson of your own, print worksheets and mark a class’s "
                "answers.")},
        {Tr::tr("Export"), Tr::tr("Tables, trees and charts outside the courses have this button. "
                                  "It copies the picture or saves "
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
        {nameOfKeys("F5"), Tr::tr("Present. There, F1 lists the keys for presenting.")},
        {nameOfKeys("Esc"), Tr::tr("Cancel long work, or stop presenting.")},
    };
}

} // namespace lastmove
