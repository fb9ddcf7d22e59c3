<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%1 case(s) answered.</source>
        <translation>
            <numerusform>%1 case answered.</numerusform>
            <numerusform>%1 cases answered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The takes leave %1: all wins for %2.</source>
        <translation>
            <numerusform>The only take leaves %1, a win for %2.</numerusform>
            <numerusform>The takes leave %1: all wins for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s) on turn %2</source>
        <translation>
            <numerusform>%1 chip on turn %2</numerusform>
            <numerusform>%1 chips on turn %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 take(s) leave %2 a loss.</source>
        <translation>
            <numerusform>%1 is to move, and has %3 winning move, which leaves %2 a loss.</numerusform>
            <numerusform>%1 is to move, and has %3 winning moves, which leave %2 a loss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A log of length %1 takes %2 chop(s).</source>
        <translation>
            <numerusform>A log of length %1 takes %2 chop.</numerusform>
            <numerusform>A log of length %1 takes %2 chops.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of the spools up to %2 lose.</source>
        <translation>
            <numerusform>%1 of the spools up to %2 loses.</numerusform>
            <numerusform>%1 of the spools up to %2 lose.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cuts leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>The only cut leaves %1, a win for the other player.</numerusform>
            <numerusform>The cuts leave %1: all wins for the other player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 metre(s)</source>
        <translation>
            <numerusform>%1 metre</numerusform>
            <numerusform>%1 metres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 cut(s) leave %2 a loss.</source>
        <translation>
            <numerusform>%1 is to move, and has %3 winning cut, which leaves %2 a loss.</numerusform>
            <numerusform>%1 is to move, and has %3 winning cuts, which leave %2 a loss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 look-up(s)</source>
        <translation>
            <numerusform>%1 look-up</numerusform>
            <numerusform>%1 look-ups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 mark(s)</source>
        <translation>
            <numerusform>%1 mark</numerusform>
            <numerusform>%1 marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 call</numerusform>
            <numerusform>%1 calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 addition(s)</source>
        <translation>
            <numerusform>%1 addition</numerusform>
            <numerusform>%1 additions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square root(s)</source>
        <translation>
            <numerusform>%1 square root</numerusform>
            <numerusform>%1 square roots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This count is %1, but its list has %2 number(s). Correct the count or the list.</source>
        <translation>
            <numerusform>This count is %1, but its list has %2 number. Correct the count or the list.</numerusform>
            <numerusform>This count is %1, but its list has %2 numbers. Correct the count or the list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This announces %1 case(s), but the input ends after %2. It may have been cut off.</source>
        <translation>
            <numerusform>This announces %1 case, but the input ends after %2. It may have been cut off.</numerusform>
            <numerusform>This announces %1 cases, but the input ends after %2. It may have been cut off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Larger ones could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>It is right at the %1 position tested. Larger ones could still break it: only an argument can rule that out.</numerusform>
            <numerusform>It is right at all %1 positions tested. Larger ones could still break it: only an argument can rule that out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) break the rules.</source>
        <translation>
            <numerusform>%1 move breaks the rules.</numerusform>
            <numerusform>%1 moves break the rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 right.</source>
        <translation>
            <numerusform>%1 of %2 right.</numerusform>
            <numerusform>%1 of %2 right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) throw away a win.</source>
        <translation>
            <numerusform>%1 move throws away a win.</numerusform>
            <numerusform>%1 moves throw away a win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 slip(s).</source>
        <translation>
            <numerusform>There is %1 slip.</numerusform>
            <numerusform>There are %1 slips.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more error(s) are only carried forward.</source>
        <translation>
            <numerusform>%1 more error is only carried forward.</numerusform>
            <numerusform>%1 more errors are only carried forward.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left open, and not counted.</source>
        <translation>
            <numerusform>%1 answer is left open, and not counted.</numerusform>
            <numerusform>%1 answers are left open, and not counted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 repeat(s) of an answer, not counted again.</source>
        <translation>
            <numerusform>%1 repeated answer is not counted again.</numerusform>
            <numerusform>%1 repeated answers are not counted again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line(s) %1: headings or remarks, not marked.</source>
        <translation>
            <numerusform>Line %1 was taken for a heading or remark, and is not marked.</numerusform>
            <numerusform>Lines %1 were taken for headings or remarks, and are not marked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read that way, %1 of %2 are right.</source>
        <translation>
            <numerusform>Read that way, %1 of %2 is right.</numerusform>
            <numerusform>Read that way, %1 of %2 are right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for %2.</source>
        <translation>
            <numerusform>The only move leaves %1, a win for %2.</numerusform>
            <numerusform>The only moves leave %1: all wins for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longer cut(s) need not be tried.</source>
        <translation>
            <numerusform>The longer cut need not be tried.</numerusform>
            <numerusform>The longer cuts need not be tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 earlier move(s)</source>
        <translation>
            <numerusform>%1 earlier move</numerusform>
            <numerusform>%1 earlier moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>The only move leaves %1: a win for the other player.</numerusform>
            <numerusform>The moves leave %1: all wins for the other player.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s) on turn %2</source>
        <translation>
            <numerusform>%1 counter on turn %2</numerusform>
            <numerusform>%1 counters on turn %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s)</source>
        <translation>
            <numerusform>%1 counter</numerusform>
            <numerusform>%1 counters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 move(s) leave %2 a loss.</source>
        <translation>
            <numerusform>%1 is to move, and has %3 winning move, which leaves %2 a loss.</numerusform>
            <numerusform>%1 is to move, and has %3 winning moves, which leave %2 a loss.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wins and losses are read from column(s) %1.</source>
        <translation>
            <numerusform>Wins and losses are read from column %1.</numerusform>
            <numerusform>Wins and losses are read from columns %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grundy values are read from column(s) %1.</source>
        <translation>
            <numerusform>Grundy values are read from column %1.</numerusform>
            <numerusform>Grundy values are read from columns %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In column(s) %1, “yes” means a loss for the player to move.</source>
        <translation>
            <numerusform>In column %1, “yes” means a loss for the player to move.</numerusform>
            <numerusform>In columns %1, “yes” means a loss for the player to move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 student(s) got %2 of %3 right.</source>
        <translation>
            <numerusform>%1 student got %2 of %3 right.</numerusform>
            <numerusform>%1 students got %2 of their %3 answers right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Names are read from column(s) %1.</source>
        <translation>
            <numerusform>Names are read from column %1.</numerusform>
            <numerusform>Names are read from columns %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 may hold answers, but no position is named there.</source>
        <translation>
            <numerusform>Column %1 may hold answers, but no position is named there.</numerusform>
            <numerusform>Columns %1 may hold answers, but no position is named there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 are passed over.</source>
        <translation>
            <numerusform>Column %1 is passed over.</numerusform>
            <numerusform>Columns %1 are passed over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more cell(s) could not be read.</source>
        <translation>
            <numerusform>%1 more cell could not be read.</numerusform>
            <numerusform>%1 more cells could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) could not be read.</source>
        <translation>
            <numerusform>%1 cell could not be read.</numerusform>
            <numerusform>%1 cells could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each row’s question is read from column(s) %1.</source>
        <translation>
            <numerusform>Each row’s question is read from column %1.</numerusform>
            <numerusform>Each row’s question is read from columns %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Winning moves are read from column(s) %1.</source>
        <translation>
            <numerusform>Winning moves are read from column %1.</numerusform>
            <numerusform>Winning moves are read from columns %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a win for %3.</source>
        <translation>
            <numerusform>Line %1 says that %2 is a win for %3.</numerusform>
            <numerusform>Line %1 says that %2 are a win for %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a loss for %3.</source>
        <translation>
            <numerusform>Line %1 says that %2 is a loss for %3.</numerusform>
            <numerusform>Line %1 says that %2 are a loss for %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %1 more line(s): %2.</source>
        <translation>
            <numerusform>The same goes for %1 more line: %2.</numerusform>
            <numerusform>The same goes for %1 more lines: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave the line(s) out, and mark the rest</source>
        <translation>
            <numerusform>Leave the line out, and mark the rest</numerusform>
            <numerusform>Leave the lines out, and mark the rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row(s) %1: hidden in the workbook, and read like any other.</source>
        <translation>
            <numerusform>Row %1 is hidden in the workbook, and was read like any other.</numerusform>
            <numerusform>Rows %1 are hidden in the workbook, and were read like any other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves: %1 of %2 right.</source>
        <translation>
            <numerusform>Moves: %1 of %2 right.</numerusform>
            <numerusform>Moves: %1 of %2 right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) cannot be read, and are not marked. The first is “%2” on line %3.</source>
        <translation>
            <numerusform>%1 move cannot be read, and is not marked: “%2” on line %3.</numerusform>
            <numerusform>%1 moves cannot be read, and are not marked. The first is “%2” on line %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 step</numerusform>
            <numerusform>%1 steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The move(s) %1 leave %2.</source>
        <translation>
            <numerusform>The move %1 leaves %2.</numerusform>
            <numerusform>The moves %1 leave %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Another list could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>It is right at the %1 position tested. Another list could still break it: only an argument can rule that out.</numerusform>
            <numerusform>It is right at all %1 positions tested. Another list could still break it: only an argument can rule that out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 chip</numerusform>
            <numerusform>%1 chips</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pin(s)</source>
        <translation>
            <numerusform>%1 pin</numerusform>
            <numerusform>%1 pins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 question(s) had no answer.</source>
        <translation>
            <numerusform>%1 question had no answer.</numerusform>
            <numerusform>%1 questions had no answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answer(s) could not be read, and had no mark.</source>
        <translation>
            <numerusform>%1 answer could not be read, and was not marked.</numerusform>
            <numerusform>%1 answers could not be read, and were not marked.</numerusform>
        </translation>
    </message>
</context>
</TS>
