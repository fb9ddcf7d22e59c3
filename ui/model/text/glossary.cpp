#include "ui/model/text/glossary.h"

#include "ui/model/text/tr.h"

namespace lastmove {

std::vector<Term> glossary() {
    return {
        {"win", Tr::tr("Win (W)"),
         Tr::tr("A position where the player about to move can force a win, whatever the other "
                "does. One move that leaves a loss is enough."),
         Tr::tr("A spool of 3 metres is a win: cut 1, and the other player faces 2, a loss.")},
        {"loss", Tr::tr("Loss (L)"),
         Tr::tr("A position where the player about to move cannot force a win: every move "
                "leaves a win for the other player, or there is no move at all. In a misère game, "
                "though, having no move is a win."),
         Tr::tr("A spool of 5 metres is a loss: the only cuts leave 4 and 1, and the other "
                "player takes either in one cut.")},
        {"perfect-play", Tr::tr("Perfect play"),
         Tr::tr("Neither player ever misses a forced win. A win must hold against every "
                "defence, so finding one game that ends well proves nothing."),
         Tr::tr("From 5 metres, Ada would win if both kept cutting 1. But after her first cut "
                "Boaz takes the remaining 4, so 5 is a loss.")},
        {"remoteness", Tr::tr("Remoteness"),
         Tr::tr("The number of moves left when the winner hurries and the loser stalls. It is "
                "odd at a win and even at a loss, and the other way round in a misère game."),
         Tr::tr("A spool of 30 has remoteness 3: Ada cuts 25, Boaz cuts 1 or 4, and Ada cuts "
                "the rest.")},
        {"mex", Tr::tr("Mex"),
         Tr::tr("The minimum excluded value: the least of 0, 1, 2, … that is missing from a set."),
         Tr::tr("mex{0, 1, 3} = 2, mex{1, 2} = 0, and the mex of the empty set is 0.")},
        {"grundy", Tr::tr("Grundy value"),
         Tr::tr("The mex of the Grundy values one move away. It is 0 exactly at a loss. The "
                "value of several separate heaps is the XOR of their values."),
         Tr::tr("From 4 metres the cuts leave 3 (value 1) and 0 (value 0), so 4 has the value "
                "mex{0, 1} = 2.")},
        {"xor", Tr::tr("XOR (⊕)"),
         Tr::tr("Addition in binary without carrying: a digit of the result is 1 where an odd "
                "number of the inputs have a 1."),
         Tr::tr("5 ⊕ 3 = 6, because 101 ⊕ 011 = 110. Any number XOR itself is 0.")},
        {"parity", Tr::tr("Parity"),
         Tr::tr("Whether a whole number is odd or even. If a game always lasts the same number "
                "of moves, its parity says who moves last."),
         Tr::tr("A log of length 4 takes 3 chops. That is odd, so the first player makes the "
                "last one.")},
    };
}

QString termLink(const QString& id, const QString& text) {
    return QStringLiteral("<a href=\"term:%1\">%2</a>").arg(id, text.toHtmlEscaped());
}

} // namespace lastmove
