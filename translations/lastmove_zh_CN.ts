<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Column %1 of the position: %2</source>
        <translation>局面的第 %1 列：%2</translation>
    </message>
    <message>
        <source>There is no option “%1” here. Add --help to see the options.</source>
        <translation>这里没有选项“%1”。加上 --help 可查看选项。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Add --help to see the usage.</source>
        <translation>参数“%1”是多余的。加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>The option --%1 is missing. Add --help to see the usage.</source>
        <translation>缺少选项 --%1。加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>The game is missing. Name one of: %1.</source>
        <translation>缺少游戏名。请指定其中之一：%1。</translation>
    </message>
    <message>
        <source>There is no game “%1”. Name one of: %2.</source>
        <translation>没有名为“%1”的游戏。请指定其中之一：%2。</translation>
    </message>
    <message>
        <source>The position is missing. Give a whole number after the game.</source>
        <translation>缺少局面。请在游戏名后给出一个整数。</translation>
    </message>
    <message>
        <source>--turn does not apply to “%1”, whose moves are the same on every turn.</source>
        <translation>--turn 不适用于“%1”，它每回合的走法都相同。</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2” here. Choose one of: %3.</source>
        <translation>这里 --%1 不能是“%2”。请选择其中之一：%3。</translation>
    </message>
    <message>
        <source>The turn to start on, where the moves depend on it (default 1).</source>
        <translation>从第几回合开始，用于走法随回合变化的游戏（默认为 1）。</translation>
    </message>
    <message>
        <source>Read the position from a file, or from standard input for “-”.</source>
        <translation>从文件读取局面；“-”表示标准输入。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Draw a chart as PNG, SVG or PDF, or write its data as CSV.</source>
        <translation>把图表画成 PNG、SVG 或 PDF，或把数据写成 CSV。</translation>
    </message>
    <message>
        <source>The largest size.</source>
        <translation>最大规模。</translation>
    </message>
    <message>
        <source>The file to write; its ending sets the format.</source>
        <translation>要写入的文件；格式由扩展名决定。</translation>
    </message>
    <message>
        <source>The row width of a wrapped map, or the modulus of remainders.</source>
        <translation>分布图每行的宽度，或求余数所用的模数。</translation>
    </message>
    <message>
        <source>List the game’s kinds of chart.</source>
        <translation>列出该游戏的图表种类。</translation>
    </message>
    <message>
        <source>--wrap does not apply to this chart.</source>
        <translation>--wrap 不适用于此图表。</translation>
    </message>
    <message>
        <source>The kind of chart is missing. Name one of: %1.</source>
        <translation>缺少图表种类。请指定其中之一：%1。</translation>
    </message>
    <message>
        <source>There is no chart “%1”. Name one of: %2.</source>
        <translation>没有名为“%1”的图表。请指定其中之一：%2。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .pdf or .csv.</source>
        <translation>“%1”必须以 .png、.svg、.pdf 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>无法写出结果：%1。</translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation>计算中… %1%</translation>
    </message>
    <message>
        <source>The method to step through.</source>
        <translation>要逐步讲解的方法。</translation>
    </message>
    <message>
        <source>This run is longer than the limit of %1 steps. The window can step through it: use “open” in place of “explain”.</source>
        <translation>这次讲解超过了 %1 步的上限。可以在窗口中逐步查看：请把“explain”换成“open”。</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>The language of the text: %1.</source>
        <translation>文字所用的语言：%1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Usage: lastmove [COMMAND] [ARGUMENT…]</source>
        <translation>用法：lastmove [命令] [参数…]</translation>
    </message>
    <message>
        <source>Who wins a two-player game, and why.</source>
        <translation>双人博弈谁会赢，为什么。</translation>
    </message>
    <message>
        <source>Without a command, the window opens. Each command has its own --help.</source>
        <translation>不带命令时会打开窗口。每个命令都有自己的 --help。</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Games:</source>
        <translation>游戏：</translation>
    </message>
    <message>
        <source>%1. Methods: %2.</source>
        <translation>%1。方法：%2。</translation>
    </message>
    <message>
        <source>Usage: lastmove %1 %2</source>
        <translation>用法：lastmove %1 %2</translation>
    </message>
    <message>
        <source>Read a contest input from a file or standard input, and print the contest’s output.</source>
        <translation>从文件或标准输入读取竞赛输入，并给出竞赛输出。</translation>
    </message>
    <message>
        <source>This is outside the contest’s limits.</source>
        <translation>这超出了原题的数据范围。</translation>
    </message>
    <message>
        <source>There is no command “%1”. Add --help to see the commands.</source>
        <translation>没有名为“%1”的命令。加上 --help 可查看命令。</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>内存不足，无法处理此输入。</translation>
    </message>
    <message>
        <source>The tab to show: %1.</source>
        <translation>要显示的标签页：%1。</translation>
    </message>
    <message>
        <source>Save the window as a PNG file, and exit.</source>
        <translation>把窗口保存为 PNG 文件，然后退出。</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>窗口大小，例如 1280x720。</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Give a size from 640x480 to the limit of 7680x4320.</source>
        <translation>--size 不能是“%1”。请给出从 640x480 到上限 7680x4320 的尺寸。</translation>
    </message>
    <message>
        <source>“%1” must end in .png.</source>
        <translation>“%1”必须以 .png 结尾。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Add --help to see what works without one.</source>
        <translation>没有可用来打开窗口的显示器。加上 --help 可查看无需显示器的功能。</translation>
    </message>
    <message>
        <source>Say who wins a position, and by which moves.</source>
        <translation>判断一个局面谁会赢，以及靠哪些走法。</translation>
    </message>
    <message>
        <source>Solve by this method, and count its work.</source>
        <translation>用此方法求解，并统计其计算量。</translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation>输出供程序读取的 JSON。</translation>
    </message>
    <message>
        <source>Grundy value: %1</source>
        <translation>SG 值：%1</translation>
    </message>
    <message>
        <source>Remoteness: %1</source>
        <translation>剩余步数：%1</translation>
    </message>
    <message>
        <source>Work: %1</source>
        <translation>计算量：%1</translation>
    </message>
    <message>
        <source>The smallest size.</source>
        <translation>最小规模。</translation>
    </message>
    <message>
        <source>Add a column of Grundy values.</source>
        <translation>增加一列 SG 值。</translation>
    </message>
    <message>
        <source>Keep only the rows that lose.</source>
        <translation>只保留必败的行。</translation>
    </message>
    <message>
        <source>Print only the number of rows.</source>
        <translation>只输出行数。</translation>
    </message>
    <message>
        <source>“%1” is played on one pile and has no table of Grundy values.</source>
        <translation>“%1”只在一堆上进行，没有 SG 值表。</translation>
    </message>
    <message>
        <source>--from %1 is above --to %2.</source>
        <translation>--from %1 大于 --to %2。</translation>
    </message>
    <message>
        <source>That is too many rows. --to may be at most the limit of %1 above --from.</source>
        <translation>行数太多。--to 比 --from 大出的上限是 %1。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>数据范围</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>the player about to move wins</source>
        <translation>当前行动方必胜</translation>
    </message>
    <message>
        <source>the player about to move loses</source>
        <translation>当前行动方必败</translation>
    </message>
    <message>
        <source>A stronger colour means more of them.</source>
        <translation>颜色越浓，数量越多。</translation>
    </message>
    <message numerus="yes">
        <source>%1 case(s) answered.</source>
        <translation>
            <numerusform>已回答 %1 组数据。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the start is shown; Copy takes the whole output.</source>
        <translation>只显示了开头部分；“复制”会复制全部输出。</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Type the chips and the turn of a cell in the table, such as “%1”.</source>
        <translation>请输入表中某一格的筹码数和回合，例如“%1”。</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>odd total</source>
        <translation>总数为奇数</translation>
    </message>
    <message>
        <source>even total</source>
        <translation>总数为偶数</translation>
    </message>
    <message>
        <source>turn %1 · %2</source>
        <translation>回合 %1 · %2</translation>
    </message>
    <message>
        <source>running XOR</source>
        <translation>累计异或</translation>
    </message>
    <message>
        <source>chops</source>
        <translation>刀数</translation>
    </message>
    <message>
        <source>total</source>
        <translation>总数</translation>
    </message>
    <message>
        <source>values seen</source>
        <translation>已出现的值</translation>
    </message>
    <message>
        <source>Click to step here. Double-click to make it the position.</source>
        <translation>单击跳到这一步；双击把它设为当前局面。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous cell</source>
        <translation>上一格</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>下一格</translation>
    </message>
    <message>
        <source>To the answer</source>
        <translation>跳到答案</translation>
    </message>
    <message>
        <source>Progress through the table</source>
        <translation>填表进度</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>跳到</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Only the first %1 moves are listed.</source>
        <translation>只列出了前 %1 种走法。</translation>
    </message>
    <message>
        <source>It lies in band %1.</source>
        <translation>它位于第 %1 带。</translation>
    </message>
    <message>
        <source>Losses lie in bands</source>
        <translation>必败态呈带状分布</translation>
    </message>
    <message>
        <source>On turn t, band m runs from m(t + m) to m(t + m + 1) chips.</source>
        <translation>在第 t 回合，第 m 带从 m(t + m) 枚筹码到 m(t + m + 1) 枚筹码。</translation>
    </message>
    <message>
        <source>Wins and losses</source>
        <translation>胜负分布</translation>
    </message>
    <message>
        <source>Piles of %1 to %2 chips, turn by turn.</source>
        <translation>%1 到 %2 枚筹码，按回合排列。</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Jane’s wins from 1 to %1: %2</source>
        <translation>从 1 到 %1，Jane 必胜的个数：%2</translation>
    </message>
    <message>
        <source>Jane’s share of the wins tends to one half</source>
        <translation>Jane 必胜的比例趋于一半</translation>
    </message>
    <message>
        <source>On turn 1 she wins %1 of the piles from 1 to %2.</source>
        <translation>在第 1 回合，筹码数从 1 到 %2 的局面中，她有 %1 个必胜。</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>必胜比例</translation>
    </message>
    <message>
        <source>Piles from 1 to %1, on turn 1.</source>
        <translation>第 1 回合，筹码数从 1 到 %1。</translation>
    </message>
    <message>
        <source>chips, N</source>
        <translation>筹码数 N</translation>
    </message>
    <message>
        <source>wins up to N</source>
        <translation>不超过 N 的必胜态</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Piles shown</source>
        <translation>显示的筹码数</translation>
    </message>
    <message>
        <source>%1 has no chip to take, so this is a loss.</source>
        <translation>%1 没有筹码可取，所以这是必败态。</translation>
    </message>
    <message>
        <source>Every turn takes a chip or more, so no game gets past this turn. The table fills from here back to the start.</source>
        <translation>每回合至少取一枚筹码，所以任何对局都不会超过这一回合。表格从这里倒着填到开局。</translation>
    </message>
    <message>
        <source>Every take fails, so this is a loss for %1.</source>
        <translation>每种取法都不行，所以 %1 必败。</translation>
    </message>
    <message numerus="yes">
        <source>The takes leave %1: all wins for %2.</source>
        <translation>
            <numerusform>各种取法剩下 %1：都是 %2 必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking %1 leaves %2 on turn %3, a win for %4.</source>
        <translation>取 %1 枚，到第 %3 回合剩 %2 枚，%4 必胜。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2 on turn %3, a loss for %4.</source>
        <translation>取 %1 枚，到第 %3 回合剩 %2 枚，%4 必败。</translation>
    </message>
    <message>
        <source>for t = %1 down to %2</source>
        <translation>for t = %1 递减到 %2</translation>
    </message>
    <message>
        <source>for c = 0 … %1 − t</source>
        <translation>for c = 0 … %1 − t</translation>
    </message>
    <message>
        <source>for k = 1 … min(c, t)</source>
        <translation>for k = 1 … min(c, t)</translation>
    </message>
    <message>
        <source>if not win[c − k, t + 1]</source>
        <translation>if not win[c − k, t + 1]</translation>
    </message>
    <message>
        <source>win[c, t] = true; next c</source>
        <translation>win[c, t] = true; next c</translation>
    </message>
    <message>
        <source>win[c, t] = false</source>
        <translation>win[c, t] = false</translation>
    </message>
    <message>
        <source>answer: win[%1]</source>
        <translation>答案：win[%1]</translation>
    </message>
    <message>
        <source>%1, %2 to move</source>
        <translation>%1，轮到 %2</translation>
    </message>
    <message>
        <source>No game from this start reaches this cell.</source>
        <translation>从这个开局出发，任何对局都到不了这一格。</translation>
    </message>
    <message>
        <source>Growing Game</source>
        <translation>递增游戏</translation>
    </message>
    <message>
        <source>Games · DP over two variables</source>
        <translation>博弈 · 二维 DP</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评级</translation>
    </message>
    <message>
        <source>Jane and John take chips in turn from a pile of N, Jane first. The limit grows: Jane takes 1 chip, then John 1 or 2, then Jane 1 to 3, so that turn t takes from 1 to t. Whoever takes the last chip wins.</source>
        <translation>Jane 和 John 轮流从一堆 N 枚筹码中取筹码，Jane 先手。上限逐回合增加：Jane 取 1 枚，接着 John 取 1 或 2 枚，然后 Jane 取 1 到 3 枚，即第 t 回合取 1 到 t 枚。取走最后一枚筹码的人获胜。</translation>
    </message>
    <message>
        <source>Who can force a win?</source>
        <translation>谁有必胜策略？</translation>
    </message>
    <message>
        <source>1 ≤ N ≤ 5,000</source>
        <translation>1 ≤ N ≤ 5,000</translation>
    </message>
    <message>
        <source>One whole number, N.</source>
        <translation>一个整数 N。</translation>
    </message>
    <message>
        <source>The winner’s name: “Jane” or “John”.</source>
        <translation>获胜者的名字：“Jane”或“John”。</translation>
    </message>
    <message>
        <source>Codeforces Gym 104375, problem G.</source>
        <translation>Codeforces Gym 104375，G 题。</translation>
    </message>
    <message>
        <source>The pile alone does not say who wins: 3 chips are a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt; on turn 2 and a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt; on turn 3. So a position is a pair, c chips on turn t. Tabulate the pairs, and the losses turn out to lie in bands.</source>
        <translation>单凭筹码数不能判断谁赢：3 枚筹码在第 2 回合&lt;a href=&quot;term:loss&quot;&gt;必败&lt;/a&gt;，在第 3 回合却&lt;a href=&quot;term:win&quot;&gt;必胜&lt;/a&gt;。所以局面是一个二元组：第 t 回合的 c 枚筹码。对这些二元组打表，会发现必败态呈带状分布。</translation>
    </message>
    <message>
        <source>Here k starts at 1, so 0 chips lose on every turn. The losses are exactly the bands m = 0, 1, 2, …; on turn 1 they are 0, 2–3, 6–8, 12–15 and so on. With r = ⌊√N⌋, Jane wins exactly when N − r² &amp;lt; r.</source>
        <translation>这里 k 从 1 开始，所以 0 枚筹码在任何回合都必败。必败态恰好就是 m = 0, 1, 2, … 各带；在第 1 回合，它们是 0、2–3、6–8、12–15 等等。令 r = ⌊√N⌋，则 Jane 必胜当且仅当 N − r² &amp;lt; r。</translation>
    </message>
    <message>
        <source>&lt;b&gt;A band loses.&lt;/b&gt; Whatever is taken on turn t, the other player can bring the two turns together to t + 1 or to t + 2 chips, at will. One of those leads from band m of turn t to band m − 1 of turn t + 2. Repeating this reaches band 0, the empty pile.</source>
        <translation>&lt;b&gt;带内必败。&lt;/b&gt;无论第 t 回合取多少，对方都能随意把这两回合的总数凑成 t + 1 或 t + 2 枚。其中总有一种能从第 t 回合的第 m 带走到第 t + 2 回合的第 m − 1 带。如此反复，就到了第 0 带，即空堆。</translation>
    </message>
    <message>
        <source>&lt;b&gt;All else wins.&lt;/b&gt; A pile between two bands is d chips above some band m, with 1 ≤ d ≤ t + m. Taking any amount from max(1, d − m) to min(t, d) lands in band m of turn t + 1, which loses.</source>
        <translation>&lt;b&gt;其余必胜。&lt;/b&gt;位于两带之间的筹码数比某个第 m 带的上端多 d 枚，其中 1 ≤ d ≤ t + m。取 max(1, d − m) 到 min(t, d) 之间的任意枚数，都会落入第 t + 1 回合的第 m 带，而那是必败态。</translation>
    </message>
    <message>
        <source>The table has O(N²) cells and each tries up to N takes, so the three nested loops cost O(N³), not O(N²): billions of look-ups at N = 5,000.</source>
        <translation>表中有 O(N²) 格，每格最多尝试 N 种取法，所以三重循环的复杂度是 O(N³)，而不是 O(N²)：N = 5,000 时要查表上百亿次。</translation>
    </message>
    <message>
        <source>The piles one move away form a run, so a running count of the next turn’s losses settles a cell at once: O(N²). The bands need only a square root: O(1).</source>
        <translation>一步可达的筹码数是一段连续区间，所以用下一回合必败态个数的前缀和就能立即确定一格：O(N²)。用必败带只需开一次平方：O(1)。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Jane wins 2 chips by taking both.&lt;/b&gt; An editorial in circulation traces it so, but turn 1 allows only 1 chip. John takes the other and wins.</source>
        <translation>&lt;b&gt;有 2 枚筹码时，Jane 全部取走就赢了。&lt;/b&gt;一份流传的题解就是这样推演的，但第 1 回合只能取 1 枚。John 取走另一枚，获胜。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Odd wins, even loses.&lt;/b&gt; 3 is odd, but Jane must take 1 and John takes the other 2.</source>
        <translation>&lt;b&gt;奇数必胜，偶数必败。&lt;/b&gt;3 是奇数，但 Jane 只能取 1 枚，John 随即取走其余 2 枚。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Each player counts their own turns.&lt;/b&gt; The limits would be 1, 1, 2, 2, …, and Jane would win with 3 chips. They are 1, 2, 3, …</source>
        <translation>&lt;b&gt;双方各数各的回合。&lt;/b&gt;那样上限就是 1, 1, 2, 2, …，3 枚筹码时 Jane 会赢。实际上限是 1, 2, 3, …</translation>
    </message>
    <message>
        <source>&lt;b&gt;Remember answers by chips alone.&lt;/b&gt; Such a memo mixes up the turns. Trying small takes first, it is right up to N = 8 and wrong at 9.</source>
        <translation>&lt;b&gt;只按筹码数做记忆化。&lt;/b&gt;这样会把不同回合混在一起。若先试小的取法，它在 N ≤ 8 时都对，到 9 就错了。</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>筹码</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s) on turn %2</source>
        <translation>
            <numerusform>第 %2 回合的 %1 枚筹码</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move, and there is no chip left to take.</source>
        <translation>轮到 %1，但已没有筹码可取。</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 has a winning reply to every take.</source>
        <translation>轮到 %1，无论怎么取，%2 都有必胜的应对。</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 takes leave %2 a loss.</source>
        <translation>轮到 %1，有超过 %3 种取法能让 %2 必败。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 take(s) leave %2 a loss.</source>
        <translation>
            <numerusform>轮到 %1，有 %3 种取法能让 %2 必败。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2, leaving %3</source>
        <translation>%1 取 %2，剩 %3</translation>
    </message>
    <message>
        <source>take %1, leaving %2</source>
        <translation>取 %1，剩 %2</translation>
    </message>
    <message>
        <source>take %1 → reply %2, leaving %3</source>
        <translation>取 %1 → 对方取 %2，剩 %3</translation>
    </message>
    <message>
        <source>Win/loss table</source>
        <translation>胜负表</translation>
    </message>
    <message>
        <source>Fill a row for each turn, from the last back, trying every take.</source>
        <translation>每回合一行，从最后一回合倒着填，尝试每种取法。</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>The same table, with a running count of the next turn’s losses.</source>
        <translation>同一张表，加上下一回合必败态个数的前缀和。</translation>
    </message>
    <message>
        <source>Band formula</source>
        <translation>必败带公式</translation>
    </message>
    <message>
        <source>Find the nearest band of losses with one square root.</source>
        <translation>开一次平方，找到最近的必败带。</translation>
    </message>
    <message>
        <source>Two logs make a chessboard</source>
        <translation>两根圆木构成棋盘格</translation>
    </message>
    <message>
        <source>One more unit of length is one more chop, which swaps the winner.</source>
        <translation>长度每多 1，就多砍一刀，胜者随之互换。</translation>
    </message>
    <message>
        <source>Positions of two logs.</source>
        <translation>两根圆木的局面。</translation>
    </message>
    <message>
        <source>length of the first log</source>
        <translation>第一根圆木的长度</translation>
    </message>
    <message>
        <source>length of the second log</source>
        <translation>第二根圆木的长度</translation>
    </message>
    <message>
        <source>Chops in the last %1 logs: %2</source>
        <translation>最后 %1 根圆木的刀数：%2</translation>
    </message>
    <message numerus="yes">
        <source>A log of length %1 takes %2 chop(s).</source>
        <translation>
            <numerusform>长度为 %1 的圆木要砍 %2 刀。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chops in all: %1</source>
        <translation>总刀数：%1</translation>
    </message>
    <message>
        <source>%1 is odd, so %2 wins</source>
        <translation>%1 是奇数，所以 %2 获胜</translation>
    </message>
    <message>
        <source>%1 is even, so %2 wins</source>
        <translation>%1 是偶数，所以 %2 获胜</translation>
    </message>
    <message>
        <source>Each log adds its length − 1 to the chops in the game.</source>
        <translation>每根圆木为整局贡献“长度 − 1”刀。</translation>
    </message>
    <message>
        <source>Chops in each log</source>
        <translation>每根圆木的刀数</translation>
    </message>
    <message>
        <source>The last bar is their sum.</source>
        <translation>最后一根柱子是它们的和。</translation>
    </message>
    <message>
        <source>length of each log, and the sum</source>
        <translation>各圆木的长度，以及总和</translation>
    </message>
    <message>
        <source>Lengths shown</source>
        <translation>显示的长度</translation>
    </message>
    <message>
        <source>Chops</source>
        <translation>刀数</translation>
    </message>
    <message>
        <source>A log of length 1 cannot be chopped, so g(1) = 0.</source>
        <translation>长度为 1 的圆木不能再砍，所以 g(1) = 0。</translation>
    </message>
    <message>
        <source>The total becomes %1 + %2 = %3.</source>
        <translation>总数变为 %1 + %2 = %3。</translation>
    </message>
    <message>
        <source>A log of length 1 cannot be chopped, so it adds no chops.</source>
        <translation>长度为 1 的圆木不能再砍，所以不增加刀数。</translation>
    </message>
    <message>
        <source>It starts as 1 piece and ends as %1, and each chop adds one piece, wherever it falls.</source>
        <translation>它起初是 1 段，最后是 %1 段，而无论砍在哪里，每刀都恰好增加一段。</translation>
    </message>
    <message>
        <source>total = 0</source>
        <translation>total = 0</translation>
    </message>
    <message>
        <source>for each length a</source>
        <translation>for 每个长度 a</translation>
    </message>
    <message>
        <source>chops = a − 1</source>
        <translation>chops = a − 1</translation>
    </message>
    <message>
        <source>total = total + chops</source>
        <translation>total = total + chops</translation>
    </message>
    <message>
        <source>seen = { }</source>
        <translation>seen = { }</translation>
    </message>
    <message>
        <source>A log of length %1</source>
        <translation>长度为 %1 的圆木</translation>
    </message>
    <message>
        <source>Log %1 of %2</source>
        <translation>第 %1 根圆木，共 %2 根</translation>
    </message>
    <message>
        <source>Log Chopping</source>
        <translation>砍圆木</translation>
    </message>
    <message>
        <source>Games · invariants · parity</source>
        <translation>博弈 · 不变量 · 奇偶性</translation>
    </message>
    <message>
        <source>Rated 800</source>
        <translation>难度分 800</translation>
    </message>
    <message>
        <source>There are n logs, each of a whole length. Two players, errorgorn and maomao90, take turns, errorgorn first. A turn chops one log into two shorter logs of whole lengths. Whoever has nothing to chop loses.</source>
        <translation>有 n 根圆木，长度都是整数。errorgorn 和 maomao90 两人轮流行动，errorgorn 先手。每回合把一根圆木砍成两根更短的圆木，长度仍为整数。无木可砍的人输。</translation>
    </message>
    <message>
        <source>1 ≤ t ≤ 100; 1 ≤ n ≤ 50; lengths from 1 to 50</source>
        <translation>1 ≤ t ≤ 100；1 ≤ n ≤ 50；长度为 1 到 50</translation>
    </message>
    <message>
        <source>The number of cases, t. Then, for each case, a line with n and a line with the n lengths.</source>
        <translation>数据组数 t。之后每组数据两行：一行是 n，一行是 n 个长度。</translation>
    </message>
    <message>
        <source>A line for each case: “errorgorn” or “maomao90”.</source>
        <translation>每组数据一行：“errorgorn”或“maomao90”。</translation>
    </message>
    <message>
        <source>Codeforces 1672A.</source>
        <translation>Codeforces 1672A。</translation>
    </message>
    <message>
        <source>Look for something that the players cannot change. Every chop adds exactly one piece, and the game ends when all pieces have length 1. So the length of the game is fixed before it starts, and its &lt;a href=&quot;term:parity&quot;&gt;parity&lt;/a&gt; decides who chops last.</source>
        <translation>找一个双方都改变不了的量。每砍一刀恰好增加一段，所有段的长度都为 1 时游戏结束。所以对局的步数在开始前就已确定，它的&lt;a href=&quot;term:parity&quot;&gt;奇偶性&lt;/a&gt;决定了谁砍最后一刀。</translation>
    </message>
    <message>
        <source>The first line is all that the contest needs. The second is the general tool: a chop leaves two separate logs, whose &lt;a href=&quot;term:grundy&quot;&gt;Grundy values&lt;/a&gt; combine by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;. It gives g(a) = (a − 1) mod 2, and so the same answer.</source>
        <translation>解这道题只需要第一行。第二行是通用的工具：砍一刀得到两根独立的圆木，它们的 &lt;a href=&quot;term:grundy&quot;&gt;SG 值&lt;/a&gt;用&lt;a href=&quot;term:xor&quot;&gt;异或&lt;/a&gt;合并。由此得到 g(a) = (a − 1) mod 2，答案相同。</translation>
    </message>
    <message>
        <source>The game starts with n pieces and ends with a₁ + … + aₙ pieces, all of length 1. Each chop adds one, so every game lasts (a₁ − 1) + … + (aₙ − 1) chops. The first player makes chops 1, 3, 5, …, and so makes the last one exactly when that total is odd.</source>
        <translation>游戏开始时有 n 段，结束时有 a₁ + … + aₙ 段，长度都为 1。每刀增加一段，所以每局都恰好砍 (a₁ − 1) + … + (aₙ − 1) 刀。先手砍第 1, 3, 5, … 刀，因此当且仅当总刀数为奇数时，最后一刀由先手砍下。</translation>
    </message>
    <message>
        <source>One pass over the logs: O(n) time and O(1) memory. A table of Grundy values costs the square of the longest length, and a search over sets of logs is exponential.</source>
        <translation>把圆木扫一遍即可：时间 O(n)，空间 O(1)。SG 值表的代价是最大长度的平方，而对圆木集合的搜索是指数级的。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Count the logs longer than 1.&lt;/b&gt; An editorial in circulation gives errorgorn the win when that count is odd, and it passes both samples. But [3] lasts two chops, so maomao90 wins. The rule fails on 90 of the 209 sets of 1 to 4 logs of length up to 6.</source>
        <translation>&lt;b&gt;数一数长度大于 1 的圆木。&lt;/b&gt;一份流传的题解认为根数为奇数时 errorgorn 获胜，而且能通过两个样例。但 [3] 要砍两刀，所以获胜的是 maomao90。在 1 到 4 根、长度不超过 6 的 209 组圆木中，这条规律错了 90 组。</translation>
    </message>
    <message>
        <source>&lt;b&gt;XOR the lengths, as in Nim.&lt;/b&gt; That makes [1] a win, though it allows no chop at all.</source>
        <translation>&lt;b&gt;像 Nim 那样把长度异或起来。&lt;/b&gt;这样 [1] 就成了必胜态，可它一刀也砍不了。</translation>
    </message>
    <message>
        <source>&lt;b&gt;An odd total length wins.&lt;/b&gt; This fails on [1] too: subtract one for each log first.</source>
        <translation>&lt;b&gt;总长度为奇数就必胜。&lt;/b&gt;这在 [1] 上同样不成立：应先对每根圆木减 1。</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>logs %1</source>
        <translation>圆木 %1</translation>
    </message>
    <message>
        <source>%1 is to move, and no log is long enough to chop.</source>
        <translation>轮到 %1，但已没有长到可以砍的圆木。</translation>
    </message>
    <message>
        <source>Chops left: %1. That is odd, so %2, who is to move, chops last.</source>
        <translation>剩余刀数：%1。这是奇数，所以最后一刀由当前行动的 %2 砍下。</translation>
    </message>
    <message>
        <source>Chops left: %1. That is even, so %2, who is to move, runs out.</source>
        <translation>剩余刀数：%1。这是偶数，所以当前行动的 %2 最终无木可砍。</translation>
    </message>
    <message>
        <source>%1 chops %2 into %3 + %4</source>
        <translation>%1 把 %2 砍成 %3 + %4</translation>
    </message>
    <message>
        <source>No chop is a mistake: a log of length a always takes a − 1 chops.</source>
        <translation>怎么砍都不算错：长度为 a 的圆木总要砍 a − 1 刀。</translation>
    </message>
    <message>
        <source>Count the chops</source>
        <translation>数刀数</translation>
    </message>
    <message>
        <source>Add up length − 1 over the logs. An odd total wins.</source>
        <translation>把各圆木的“长度 − 1”加起来。总数为奇数则必胜。</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Take the mex over every chop, then XOR the logs’ values.</source>
        <translation>对所有砍法取 mex，再把各圆木的值异或起来。</translation>
    </message>
    <message>
        <source>O(longest²)</source>
        <translation>O(最大长度²)</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>指数级</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>游戏已经结束。</translation>
    </message>
    <message>
        <source>for each size s in the position</source>
        <translation>for 局面中每堆的大小 s</translation>
    </message>
    <message>
        <source>total = total xor g[s]</source>
        <translation>total = total xor g[s]</translation>
    </message>
    <message>
        <source>Spools of %1 to %2 metres, in rows of %3.</source>
        <translation>%1 到 %2 米的线缆，每行 %3 个。</translation>
    </message>
    <message>
        <source>Losses line up in columns</source>
        <translation>必败态排成纵列</translation>
    </message>
    <message>
        <source>metres along the row</source>
        <translation>行内的米数</translation>
    </message>
    <message>
        <source>row starts at</source>
        <translation>行首的数值</translation>
    </message>
    <message>
        <source>Losses from 0 to %1: %2</source>
        <translation>从 0 到 %1 的必败态个数：%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the spools up to %2 lose.</source>
        <translation>
            <numerusform>不超过 %2 米的长度中，有 %1 个必败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Running count of losses</source>
        <translation>必败态累计个数</translation>
    </message>
    <message>
        <source>Spools up to %1.</source>
        <translation>不超过 %1 米的线缆。</translation>
    </message>
    <message>
        <source>losses up to n</source>
        <translation>不超过 n 的必败态</translation>
    </message>
    <message>
        <source>Most losses are %1 or %2 mod %3</source>
        <translation>多数必败态模 %3 余 %1 或 %2</translation>
    </message>
    <message>
        <source>No loss here has remainder %1.</source>
        <translation>这里没有余数为 %1 的必败态。</translation>
    </message>
    <message>
        <source>Losses with remainder %1: %2. The first is %3.</source>
        <translation>余数为 %1 的必败态：%2 个。第一个是 %3。</translation>
    </message>
    <message>
        <source>Losses by remainder</source>
        <translation>按余数统计必败态</translation>
    </message>
    <message>
        <source>n mod %1</source>
        <translation>n mod %1</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>必败态个数</translation>
    </message>
    <message>
        <source>Grundy values grow slowly</source>
        <translation>SG 值增长缓慢</translation>
    </message>
    <message>
        <source>metres, n</source>
        <translation>米数 n</translation>
    </message>
    <message>
        <source>Grundy value</source>
        <translation>SG 值</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>行宽</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>Modulus</source>
        <translation>模数</translation>
    </message>
    <message>
        <source>An empty spool allows no cut, so 0 is a loss.</source>
        <translation>空卷无法再剪，所以 0 是必败态。</translation>
    </message>
    <message>
        <source>Every cut leads to a shorter spool, so the table can fill upwards from here.</source>
        <translation>每剪一次线缆都会变短，所以表格可以从这里由小到大地填。</translation>
    </message>
    <message>
        <source>Every cut fails, so %1 is a loss.</source>
        <translation>每种剪法都不行，所以 %1 是必败态。</translation>
    </message>
    <message numerus="yes">
        <source>The cuts leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>各种剪法剩下 %1：都是对方必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, a win for the other player.</source>
        <translation>剪 %1 剩 %2，对方必胜。</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, a loss for the other player.</source>
        <translation>剪 %1 剩 %2，对方必败。</translation>
    </message>
    <message>
        <source>An empty spool allows no cut, so g(0) = 0.</source>
        <translation>空卷无法再剪，所以 g(0) = 0。</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, whose value is %3.</source>
        <translation>剪 %1 剩 %2，它的值是 %3。</translation>
    </message>
    <message>
        <source>for n = 1 … %1</source>
        <translation>for n = 1 … %1</translation>
    </message>
    <message>
        <source>for k = 1, 2, … while k² ≤ n</source>
        <translation>for k = 1, 2, … while k² ≤ n</translation>
    </message>
    <message>
        <source>win[0] = false</source>
        <translation>win[0] = false</translation>
    </message>
    <message>
        <source>if not win[n − k²]</source>
        <translation>if not win[n − k²]</translation>
    </message>
    <message>
        <source>win[n] = true; next n</source>
        <translation>win[n] = true; next n</translation>
    </message>
    <message>
        <source>win[n] = false</source>
        <translation>win[n] = false</translation>
    </message>
    <message>
        <source>add g[n − k²] to seen</source>
        <translation>把 g[n − k²] 加入 seen</translation>
    </message>
    <message>
        <source>g[n] = mex(seen)</source>
        <translation>g[n] = mex(seen)</translation>
    </message>
    <message>
        <source>Spool %1 of %2</source>
        <translation>第 %1 卷线缆，共 %2 卷</translation>
    </message>
    <message>
        <source>Square Cut Cable Duel</source>
        <translation>平方剪缆对决</translation>
    </message>
    <message>
        <source>DP · minimax · Sprague–Grundy</source>
        <translation>DP · 极小化极大 · SG 定理</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>A spool holds n metres of cable. Ada and Boaz cut from it in turn, Ada first. Every cut is a square number of metres (1, 4, 9, …) and no more than is left. Whoever finds the spool empty loses.</source>
        <translation>一卷线缆长 n 米。Ada 和 Boaz 轮流从中剪下一段，Ada 先手。每次剪下的米数必须是完全平方数（1, 4, 9, …），且不能超过剩余长度。轮到自己时线缆已剪完的人输。</translation>
    </message>
    <message>
        <source>Can Ada force a win?</source>
        <translation>Ada 有必胜策略吗？</translation>
    </message>
    <message>
        <source>1 ≤ n ≤ 100,000</source>
        <translation>1 ≤ n ≤ 100,000</translation>
    </message>
    <message>
        <source>One whole number, n.</source>
        <translation>一个整数 n。</translation>
    </message>
    <message>
        <source>“true” if Ada wins, otherwise “false”.</source>
        <translation>若 Ada 获胜则输出“true”，否则输出“false”。</translation>
    </message>
    <message>
        <source>The classic game subtract-a-square, also set as LeetCode 1510, Stone Game IV.</source>
        <translation>经典的“减平方数”游戏，也是 LeetCode 1510“石子游戏 IV”。</translation>
    </message>
    <message>
        <source>Start from the end. An empty spool is a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt; for the player who faces it. Any other spool is a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt; exactly when some cut hands the other player a loss. Every cut shortens the spool, so settle 0, 1, 2, … in order, and the answers that you need are always ready.</source>
        <translation>从终局倒推。面对空卷的一方&lt;a href=&quot;term:loss&quot;&gt;必败&lt;/a&gt;。其他长度&lt;a href=&quot;term:win&quot;&gt;必胜&lt;/a&gt;，当且仅当存在某种剪法能把必败态留给对方。每剪一次线缆都会变短，所以按 0, 1, 2, … 的顺序求解，需要的答案总是已经算好了。</translation>
    </message>
    <message>
        <source>Several spools need more than wins and losses: 1, 3 and 4 each win alone, yet [1, 3] loses and [1, 4] wins. Give each spool its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt; and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>有多卷线缆时，只知道胜负是不够的：1、3 和 4 单独看都必胜，但 [1, 3] 必败，[1, 4] 却必胜。应求出每卷的 &lt;a href=&quot;term:grundy&quot;&gt;SG 值&lt;/a&gt;，再用&lt;a href=&quot;term:xor&quot;&gt;异或&lt;/a&gt;合并。</translation>
    </message>
    <message>
        <source>Suppose that the table is right for every spool shorter than n. If some cut leaves a loss, make it: the other player must move from there, and loses. If every cut leaves a win, then whichever you make, the other player can force a win. So the table is right for n too, and by induction for every spool.</source>
        <translation>假设表格对所有小于 n 的长度都正确。如果某种剪法留下必败态，就这样剪：对方必须从那里走，于是会输。如果每种剪法都留下必胜态，那么无论怎么剪，对方都有必胜策略。所以表格对 n 也正确；由归纳法，它对所有长度都正确。</translation>
    </message>
    <message>
        <source>Each of the n spools tries at most √n cuts: O(n√n) time and O(n) memory, or at most 22 million look-ups at the contest’s limit.</source>
        <translation>n 种长度中，每种最多尝试 √n 种剪法：时间 O(n√n)，空间 O(n)；在原题的上限处至多查表 2200 万次。</translation>
    </message>
    <message>
        <source>Only 2,781 spools up to 100,000 are losses, so it is quicker to work forwards: let each loss mark the spools one cut above it as wins.</source>
        <translation>不超过 100,000 的长度中只有 2,781 个必败，所以正向递推更快：让每个必败态把剪一次就能到达它的长度标记为必胜。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Only squares win.&lt;/b&gt; 3 wins too: cut 1 and leave 2.</source>
        <translation>&lt;b&gt;只有完全平方数必胜。&lt;/b&gt;3 也必胜：剪 1，剩 2。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Odd wins, even loses.&lt;/b&gt; 4 is even, and one cut takes it all.</source>
        <translation>&lt;b&gt;奇数必胜，偶数必败。&lt;/b&gt;4 是偶数，却能一次剪完。</translation>
    </message>
    <message>
        <source>&lt;b&gt;One good game proves a win.&lt;/b&gt; From 5, Ada wins if both keep cutting 1. With &lt;a href=&quot;term:perfect-play&quot;&gt;perfect play&lt;/a&gt; Boaz answers her 1 with 4.</source>
        <translation>&lt;b&gt;赢下一局就证明必胜。&lt;/b&gt;从 5 开始，如果双方每次都剪 1，Ada 会赢。但在&lt;a href=&quot;term:perfect-play&quot;&gt;最优策略&lt;/a&gt;下，她剪 1 之后 Boaz 会剪 4。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Always cut as much as you can.&lt;/b&gt; From 8, cutting 4 loses and cutting 1 wins.</source>
        <translation>&lt;b&gt;每次都尽量多剪。&lt;/b&gt;从 8 开始，剪 4 会输，剪 1 才能赢。</translation>
    </message>
    <message>
        <source>&lt;b&gt;The losses are 0 or 2 mod 5.&lt;/b&gt; True up to 24, but 25 is a square, and wins at once.</source>
        <translation>&lt;b&gt;必败态就是模 5 余 0 或 2 的数。&lt;/b&gt;到 24 为止都成立，但 25 是完全平方数，一步就能获胜。</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>米数</translation>
    </message>
    <message>
        <source>spools %1</source>
        <translation>线缆卷 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 metre(s)</source>
        <translation>
            <numerusform>%1 米</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move, and there is no cable left to cut.</source>
        <translation>轮到 %1，但已没有线缆可剪。</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 has a winning reply to every cut.</source>
        <translation>轮到 %1，无论怎么剪，%2 都有必胜的应对。</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 cuts leave %2 a loss.</source>
        <translation>轮到 %1，有超过 %3 种剪法能让 %2 必败。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 cut(s) leave %2 a loss.</source>
        <translation>
            <numerusform>轮到 %1，有 %3 种剪法能让 %2 必败。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cuts %2 from spool %3, leaving %4</source>
        <translation>%1 从第 %3 卷剪 %2，剩 %4</translation>
    </message>
    <message>
        <source>%1 cuts %2, leaving %3</source>
        <translation>%1 剪 %2，剩 %3</translation>
    </message>
    <message>
        <source>cut %1 from spool %2, leaving %3</source>
        <translation>从第 %2 卷剪 %1，剩 %3</translation>
    </message>
    <message>
        <source>cut %1, leaving %2</source>
        <translation>剪 %1，剩 %2</translation>
    </message>
    <message>
        <source>cut %1 from spool %2 → reply %3 from spool %4</source>
        <translation>从第 %2 卷剪 %1 → 对方从第 %4 卷剪 %3</translation>
    </message>
    <message>
        <source>cut %1 → reply %2, leaving %3</source>
        <translation>剪 %1 → 对方剪 %2，剩 %3</translation>
    </message>
    <message>
        <source>Fill upwards from 0, and stop at the first cut that leaves a loss.</source>
        <translation>从 0 起由小到大填表，一找到留下必败态的剪法就停。</translation>
    </message>
    <message>
        <source>Take the mex over every cut. Any value but 0 is a win.</source>
        <translation>对所有剪法取 mex。值不为 0 即必胜。</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>筛法</translation>
    </message>
    <message>
        <source>Each loss marks the spools one cut above it as wins.</source>
        <translation>每个必败态把剪一次就能到达它的长度标记为必胜。</translation>
    </message>
    <message>
        <source>O(losses · √n)</source>
        <translation>O(必败态数 · √n)</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1: a win for the player about to move.</source>
        <translation>%1：当前行动方必胜。</translation>
    </message>
    <message>
        <source>%1: a loss for the player about to move.</source>
        <translation>%1：当前行动方必败。</translation>
    </message>
    <message>
        <source>Recursion with a memo</source>
        <translation>记忆化搜索</translation>
    </message>
    <message>
        <source>Search down from the position, and remember each answer.</source>
        <translation>从当前局面向下搜索，并记住每个答案。</translation>
    </message>
    <message>
        <source>Recursion, no memo</source>
        <translation>递归，无记忆化</translation>
    </message>
    <message>
        <source>The same search, solving a position again each time that it comes up.</source>
        <translation>同样的搜索，但同一局面每出现一次就重新求解一次。</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for a win</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for a loss</comment>
        <translation>负</translation>
    </message>
    <message numerus="yes">
        <source>%1 look-up(s)</source>
        <translation>
            <numerusform>%1 次查表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 mark(s)</source>
        <translation>
            <numerusform>%1 次标记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 次调用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 addition(s)</source>
        <translation>
            <numerusform>%1 次加法</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square root(s)</source>
        <translation>
            <numerusform>%1 次开平方</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>The recurrence</source>
        <translation>递推式</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>正确性证明</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>复杂度</translation>
    </message>
    <message>
        <source>Tempting wrong rules</source>
        <translation>看似正确的错误规律</translation>
    </message>
    <message>
        <source>Try the problem first. Then open one section at a time, as a hint.</source>
        <translation>先自己试着做一做，再一次展开一节作为提示。</translation>
    </message>
    <message>
        <source>The methods disagree. This is a fault in Last Move: please report it.</source>
        <translation>各方法的结果不一致。这是 Last Move 的缺陷，请向我们报告。</translation>
    </message>
    <message>
        <source>Methods finished: %1 of %2</source>
        <translation>已完成的方法：%1 / %2</translation>
    </message>
    <message>
        <source>Only one method reaches this position</source>
        <translation>只有一种方法能处理此局面</translation>
    </message>
    <message>
        <source>This position is beyond the textbook methods</source>
        <translation>此局面超出了教科书方法的范围</translation>
    </message>
    <message>
        <source>The %1 methods that fit agree on the winner and the winning moves</source>
        <translation>适用的 %1 种方法得出的胜者和必胜走法一致</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Picture as %1…</source>
        <translation>%1 图片…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>CSV 数据…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>About Last Move</source>
        <translation>关于 Last Move</translation>
    </message>
    <message>
        <source>Built with Qt %1. It uses Qt Charts, so copies of this program come under version 3 of the GNU General Public License.</source>
        <translation>使用 Qt %1 构建。由于使用了 Qt Charts，本程序的副本适用 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>The translations are model-made.</source>
        <translation>译文由模型生成。</translation>
    </message>
    <message>
        <source>%1 – Last Move</source>
        <translation>%1 – Last Move</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open contest input…</source>
        <translation>打开竞赛输入(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Problem browser</source>
        <translation>题目列表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>增大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>减小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>输入局面</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>步骤(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Last Move</source>
        <translation>关于 Last Move(&amp;A)</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>How to solve it</source>
        <translation>题解</translation>
    </message>
    <message>
        <source>all %1…</source>
        <translation>全部 %1 种…</translation>
    </message>
    <message>
        <source>more…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁会赢？</translation>
    </message>
    <message>
        <source>%1 is to move. Turn off “Hide answers” to check yourself.</source>
        <translation>轮到 %1。关闭“隐藏答案”即可核对。</translation>
    </message>
    <message>
        <source>&lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt; %1</source>
        <translation>&lt;a href=&quot;term:grundy&quot;&gt;SG 值&lt;/a&gt; %1</translation>
    </message>
    <message>
        <source>&lt;a href=&quot;term:remoteness&quot;&gt;Remoteness&lt;/a&gt; %1</source>
        <translation>&lt;a href=&quot;term:remoteness&quot;&gt;剩余步数&lt;/a&gt; %1</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>Win (W)</source>
        <translation>必胜（W）</translation>
    </message>
    <message>
        <source>A position where the player about to move can force a win, whatever the other does. One move that leaves a loss is enough.</source>
        <translation>无论对方怎么走，当前行动方都能确保获胜的局面，记作“胜”。只要有一种走法能留下必败态就够了。</translation>
    </message>
    <message>
        <source>A spool of 3 metres is a win: cut 1, and the other player faces 2, a loss.</source>
        <translation>3 米的线缆是必胜态：剪 1，对方就面对必败态 2。</translation>
    </message>
    <message>
        <source>Loss (L)</source>
        <translation>必败（L）</translation>
    </message>
    <message>
        <source>A spool of 5 metres is a loss: the only cuts leave 4 and 1, and the other player takes either in one cut.</source>
        <translation>5 米的线缆是必败态：剪完只能剩 4 或 1，对方都能一次剪完。</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>最优策略</translation>
    </message>
    <message>
        <source>Neither player ever misses a forced win. A win must hold against every defence, so finding one game that ends well proves nothing.</source>
        <translation>双方都绝不错过必胜的机会。必胜要经得起对方的每一种应对，所以只找到一局赢棋证明不了什么。</translation>
    </message>
    <message>
        <source>From 5 metres, Ada would win if both kept cutting 1. But after her first cut Boaz takes the remaining 4, so 5 is a loss.</source>
        <translation>从 5 米开始，如果双方每次都剪 1，Ada 会赢。但她剪完第一次，Boaz 就会剪走剩下的 4，所以 5 是必败态。</translation>
    </message>
    <message>
        <source>Remoteness</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>A spool of 30 has remoteness 3: Ada cuts 25, Boaz cuts 1 or 4, and Ada cuts the rest.</source>
        <translation>30 米线缆的剩余步数是 3：Ada 剪 25，Boaz 剪 1 或 4，Ada 再剪完剩下的。</translation>
    </message>
    <message>
        <source>Mex</source>
        <translation>mex</translation>
    </message>
    <message>
        <source>The minimum excluded value: the least of 0, 1, 2, … that is missing from a set.</source>
        <translation>未出现的最小值：0, 1, 2, … 中不属于某个集合的最小的数。</translation>
    </message>
    <message>
        <source>mex{0, 1, 3} = 2, mex{1, 2} = 0, and the mex of the empty set is 0.</source>
        <translation>mex{0, 1, 3} = 2，mex{1, 2} = 0，空集的 mex 是 0。</translation>
    </message>
    <message>
        <source>The mex of the Grundy values one move away. It is 0 exactly at a loss. The value of several separate heaps is the XOR of their values.</source>
        <translation>也叫 Grundy 值，是所有一步可达局面的 SG 值的 mex。它为 0 当且仅当局面必败。若干独立的堆合起来的值，等于各堆的值的异或。</translation>
    </message>
    <message>
        <source>From 4 metres the cuts leave 3 (value 1) and 0 (value 0), so 4 has the value mex{0, 1} = 2.</source>
        <translation>从 4 米出发，剪完剩 3（值为 1）或 0（值为 0），所以 4 的值是 mex{0, 1} = 2。</translation>
    </message>
    <message>
        <source>XOR (⊕)</source>
        <translation>异或（⊕）</translation>
    </message>
    <message>
        <source>Addition in binary without carrying: a digit of the result is 1 where an odd number of the inputs have a 1.</source>
        <translation>二进制下不进位的加法：某一位上为 1 的输入有奇数个时，结果的这一位就是 1。</translation>
    </message>
    <message>
        <source>5 ⊕ 3 = 6, because 101 ⊕ 011 = 110. Any number XOR itself is 0.</source>
        <translation>5 ⊕ 3 = 6，因为 101 ⊕ 011 = 110。任何数与自身异或都得 0。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>奇偶性</translation>
    </message>
    <message>
        <source>Whether a whole number is odd or even. If a game always lasts the same number of moves, its parity says who moves last.</source>
        <translation>一个整数是奇数还是偶数。如果对局的步数总是固定的，步数的奇偶性就决定了谁走最后一步。</translation>
    </message>
    <message>
        <source>A log of length 4 takes 3 chops. That is odd, so the first player makes the last one.</source>
        <translation>长度为 4 的圆木要砍 3 刀。3 是奇数，所以最后一刀由先手砍下。</translation>
    </message>
    <message>
        <source>“%1” could be the whole number %2, or the fraction %1. If you mean the whole number, type %2.</source>
        <translation>“%1”可能是整数 %2，也可能是小数 %1。如果指的是整数，请输入 %2。</translation>
    </message>
    <message>
        <source>“%1” could mean “%2” or “%3”. Type the one that you mean.</source>
        <translation>“%1”可能表示“%2”，也可能表示“%3”。请输入你要的那一个。</translation>
    </message>
    <message>
        <source>The input is empty. Give a whole number, such as 30.</source>
        <translation>输入为空。请给出一个整数，例如 30。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use digits, such as 30.</source>
        <translation>“%1”不是数。请使用阿拉伯数字，例如 30。</translation>
    </message>
    <message>
        <source>“%1” is negative. Use a whole number without a minus sign.</source>
        <translation>“%1”是负数。请使用不带负号的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Use one without a fraction.</source>
        <translation>“%1”不是整数。请使用不带小数部分的数。</translation>
    </message>
    <message>
        <source>This “%1” is never closed. Close the list, or check that it was not cut off.</source>
        <translation>这个“%1”没有闭合。请补全列表，或检查它是否被截断。</translation>
    </message>
    <message>
        <source>This “%1” does not belong here. Write a list as [2, 4, 2, 1].</source>
        <translation>这里不应出现“%1”。列表应写成 [2, 4, 2, 1]。</translation>
    </message>
    <message>
        <source>“%1” starts a second list. A position is one list of numbers.</source>
        <translation>“%1”开始了第二个列表。一个局面只能是一个数字列表。</translation>
    </message>
    <message>
        <source>“%1” is one number too many. Give a single number.</source>
        <translation>“%1”是多余的数。请只给出一个数。</translation>
    </message>
    <message>
        <source>This count is 0, but it must be at least 1.</source>
        <translation>这里的个数是 0，但它至少应为 1。</translation>
    </message>
    <message numerus="yes">
        <source>This count is %1, but its list has %2 number(s). Correct the count or the list.</source>
        <translation>
            <numerusform>这里的个数是 %1，但列表中有 %2 个数。请更正个数或列表。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This announces %1 case(s), but the input ends after %2. It may have been cut off.</source>
        <translation>
            <numerusform>这里声明有 %1 组数据，但输入在 %2 组之后就结束了，可能被截断了。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” comes after the last case. The input announces only %2.</source>
        <translation>“%1”出现在最后一组数据之后。输入只声明了 %2 组。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MiB.</source>
        <translation>文件太大。上限是 %1 MiB。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text and try again.</source>
        <translation>这不是文本文件。请另存为纯文本后重试。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行，第 %2 列：%3</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>%1 is too large to combine with other numbers. The limit is then %2.</source>
        <translation>%1 太大，不能与其他数组合。组合时的上限是 %2。</translation>
    </message>
    <message>
        <source>%1 would be a second pile, and this game has only one.</source>
        <translation>%1 会成为第二堆，而这个游戏只有一堆。</translation>
    </message>
    <message>
        <source>There are too many numbers. The limit is %1.</source>
        <translation>数太多了。上限是 %1 个。</translation>
    </message>
    <message>
        <source>There is no turn %1. Turns run from 1 to the limit of %2.</source>
        <translation>没有第 %1 回合。回合从 1 开始，上限是 %2。</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 太大。上限是 %2。</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2, and this position reaches %3.</source>
        <translation>方法“%1”的上限是 %2，而此局面达到了 %3。</translation>
    </message>
    <message>
        <source>The explainer shows “%1” up to a limit of %2, and this position reaches %3.</source>
        <translation>讲解“%1”的上限是 %2，而此局面达到了 %3。</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>the player about to move &lt;a href=&quot;term:win&quot;&gt;wins&lt;/a&gt;</source>
        <translation>当前行动方&lt;a href=&quot;term:win&quot;&gt;必胜&lt;/a&gt;</translation>
    </message>
    <message>
        <source>the player about to move &lt;a href=&quot;term:loss&quot;&gt;loses&lt;/a&gt;</source>
        <translation>当前行动方&lt;a href=&quot;term:loss&quot;&gt;必败&lt;/a&gt;</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Mark answers worked by hand, or a line of play, and find the first slip.</source>
        <translation>批改手算的答案或一局棋谱，并找出第一处失误。</translation>
    </message>
    <message>
        <source>What N means: np for “the next player wins”, yn for “no”.</source>
        <translation>N 的含义：np 表示“当前行动方必胜”，yn 表示“否”。</translation>
    </message>
    <message>
        <source>The position of the first answer, where they are not numbered.</source>
        <translation>答案没有编号时，第一个答案对应的局面。</translation>
    </message>
    <message>
        <source>What you call the first turn: 0 or 1.</source>
        <translation>你给最初的回合编的号：0 或 1。</translation>
    </message>
    <message>
        <source>To mark it so, add %1.</source>
        <translation>要按这种方式批改，请加上 %1。</translation>
    </message>
    <message>
        <source>Only the first %1 are explained here; --json lists them all.</source>
        <translation>这里只解释前 %1 处；--json 会全部列出。</translation>
    </message>
    <message>
        <source>Test a rule for when the mover wins, and find its smallest counterexample.</source>
        <translation>检验一条判断行动方何时必胜的规律，并找出最小的反例。</translation>
    </message>
    <message>
        <source>The rule says when the mover loses.</source>
        <translation>该规律给出的是行动方何时必败。</translation>
    </message>
    <message>
        <source>Run your own program on contest inputs, and shrink its first failure.</source>
        <translation>用竞赛输入对拍你的程序，并缩小第一个出错的输入。</translation>
    </message>
    <message>
        <source>The time allowed for each run (default 2).</source>
        <translation>每次运行允许的时间（默认为 2）。</translation>
    </message>
    <message>
        <source>--timeout cannot be “%1”. Give seconds, from 0.01 to the limit of 600.</source>
        <translation>--timeout 不能是“%1”。请给出秒数，从 0.01 到上限 600。</translation>
    </message>
    <message>
        <source>No answers were found. Give a position and its answer on each line, such as “5 L”.</source>
        <translation>没有找到答案。请在每行写一个局面和它的答案，例如“5 负”。</translation>
    </message>
    <message>
        <source>This is too much to mark. The limit is %1 answers, in %2 cells.</source>
        <translation>内容太多，无法批改。上限是 %1 个答案、%2 个单元格。</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed. The file may have been cut off.</source>
        <translation>从这里开始的引号没有闭合。文件可能被截断了。</translation>
    </message>
    <message>
        <source>This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as CSV.</source>
        <translation>这不是 .xlsx 工作簿，或者它已损坏。请重新保存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook is too large once unpacked. The limit is %1 MiB.</source>
        <translation>工作簿解压后太大。上限是 %1 MiB。</translation>
    </message>
    <message>
        <source>These answers do not line up with the positions above them. Write ? for each one left open.</source>
        <translation>这些答案与上方的局面没有对齐。暂不作答的每一处请写 ?。</translation>
    </message>
    <message>
        <source>%1: this has a different answer on line %2. Keep one of the two.</source>
        <translation>%1：第 %2 行给出了不同的答案。请只保留其中一个。</translation>
    </message>
    <message>
        <source>“%1” is not a Grundy value, which is a whole number.</source>
        <translation>“%1”不是 SG 值，SG 值应是非负整数。</translation>
    </message>
    <message>
        <source>The line of play breaks at “%1”. Write one game, with an arrow between each two positions.</source>
        <translation>棋谱在“%1”处中断了。请只写一局，相邻两个局面之间用箭头连接。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The rule is empty. It can use: %1.</source>
        <translation>表达式为空。可以使用：%1。</translation>
    </message>
    <message>
        <source>The rule is too long. The limit is %1 characters.</source>
        <translation>表达式太长。上限是 %1 个字符。</translation>
    </message>
    <message>
        <source>The rule is nested too deeply. The limit is %1 levels.</source>
        <translation>表达式嵌套太深。上限是 %1 层。</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Check for a missing operator or operand.</source>
        <translation>这里不应出现“%1”。请检查是否漏了运算符或操作数。</translation>
    </message>
    <message>
        <source>The rule ends where a number or a name should follow.</source>
        <translation>表达式不完整，后面还应有一个数或名称。</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>这个括号没有闭合。</translation>
    </message>
    <message>
        <source>To compare two values, write “==”.</source>
        <translation>比较两个值请写“==”。</translation>
    </message>
    <message>
        <source>“%1” is not known here. The variables are %2, and the functions are isqrt, abs, min, max and xor.</source>
        <translation>无法识别“%1”。变量有 %2，函数有 isqrt、abs、min、max 和 xor。</translation>
    </message>
    <message>
        <source>“%1” has the wrong arguments. In brackets, isqrt and abs take one; min, max and xor take two or more.</source>
        <translation>“%1”的参数不对。参数写在括号里：isqrt 和 abs 需要一个；min、max 和 xor 需要两个或更多。</translation>
    </message>
    <message>
        <source>“%1” overflows. The limit of a value is 2⁶³ − 1.</source>
        <translation>“%1”溢出了。数值的上限是 2⁶³ − 1。</translation>
    </message>
    <message>
        <source>“%1” is a division by zero.</source>
        <translation>“%1”的除数为零。</translation>
    </message>
    <message>
        <source>“%1” has a negative exponent, which gives no whole number.</source>
        <translation>“%1”的指数为负，得不到整数。</translation>
    </message>
    <message>
        <source>“%1” is given a negative number.</source>
        <translation>“%1”的参数是负数。</translation>
    </message>
    <message>
        <source>Column %1 of the rule, at %2: %3</source>
        <translation>表达式的第 %1 列（%2）：%3</translation>
    </message>
    <message>
        <source>Column %1 of the rule: %2</source>
        <translation>表达式的第 %1 列：%2</translation>
    </message>
    <message>
        <source>The rule first fails at %1</source>
        <translation>这条规律的第一个反例：%1</translation>
    </message>
    <message>
        <source>It says a loss, but that is a win.</source>
        <translation>它判为必败，但实际是必胜。</translation>
    </message>
    <message>
        <source>It says a win, but that is a loss.</source>
        <translation>它判为必胜，但实际是必败。</translation>
    </message>
    <message>
        <source>The rule holds up to %1</source>
        <translation>这条规律到 %1 为止都成立</translation>
    </message>
    <message>
        <source>The rule holds up to a total length of %1</source>
        <translation>这条规律在总长度不超过 %1 时都成立</translation>
    </message>
    <message>
        <source>The rule holds up to %1, on turns 1 to %2</source>
        <translation>在第 1 到 %2 回合，这条规律到 %1 为止都成立</translation>
    </message>
    <message>
        <source>The rule holds up to %1, on turn 1</source>
        <translation>在第 1 回合，这条规律到 %1 为止都成立</translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Larger ones could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>它在检验过的全部 %1 个局面上都正确。更大的局面仍可能推翻它：只有证明才能排除这种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program could not be started</source>
        <translation>无法启动程序</translation>
    </message>
    <message>
        <source>“%1” did not start: %2. Give the path of an executable, or an interpreter and then your file.</source>
        <translation>“%1”没有启动：%2。请给出可执行文件的路径，或者先写解释器再写你的文件。</translation>
    </message>
    <message>
        <source>an input of %1 cases</source>
        <translation>含 %1 组数据的输入</translation>
    </message>
    <message>
        <source>Each case alone passes, or there was no time to find one that fails.</source>
        <translation>每组数据单独运行都能通过，或者来不及找出出错的那一组。</translation>
    </message>
    <message>
        <source>It printed more than the limit of 1 MiB, and was stopped.</source>
        <translation>它的输出超过了 1 MiB 的上限，已被终止。</translation>
    </message>
    <message>
        <source>Wrong answer at %1</source>
        <translation>答案错误：%1</translation>
    </message>
    <message>
        <source>Too slow at %1</source>
        <translation>运行超时：%1</translation>
    </message>
    <message>
        <source>It was stopped after %L1 s. Smaller inputs that it finished were answered correctly.</source>
        <translation>它在 %L1 秒后被终止。已跑完的较小输入都回答正确。</translation>
    </message>
    <message>
        <source>Crash at %1</source>
        <translation>运行崩溃：%1</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>它以退出码 %1 结束。</translation>
    </message>
    <message>
        <source>It was killed by a signal.</source>
        <translation>它被信号终止。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>It answered all %1 inputs correctly and in time, from the smallest to the contest’s largest.</source>
        <translation>从最小规模到原题的最大规模，全部 %1 个输入都在时限内回答正确。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望输出</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>你的程序的输出</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Its error output</source>
        <translation>它的错误输出</translation>
    </message>
    <message>
        <source>Read as positions, each followed by its answer.</source>
        <translation>识别为：每个局面后面跟着它的答案。</translation>
    </message>
    <message>
        <source>Read as a row of positions with the answers below.</source>
        <translation>识别为：一行局面，答案在其下方。</translation>
    </message>
    <message>
        <source>Read as a grid with a row for each turn.</source>
        <translation>识别为：二维表，每回合一行。</translation>
    </message>
    <message>
        <source>Read as a grid with a column for each turn.</source>
        <translation>识别为：二维表，每回合一列。</translation>
    </message>
    <message>
        <source>Read as lists of positions.</source>
        <translation>识别为：若干局面列表。</translation>
    </message>
    <message>
        <source>Read as a list of the losses; all others up to the last count as wins.</source>
        <translation>识别为：必败态的列表；到最后一个为止，其余的都算必胜。</translation>
    </message>
    <message>
        <source>Read as a list of the wins; all others up to the last count as losses.</source>
        <translation>识别为：必胜态的列表；到最后一个为止，其余的都算必败。</translation>
    </message>
    <message>
        <source>Read as a line of play, with %1 moving first.</source>
        <translation>识别为：一局棋谱，%1 先走。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>You gave %1 the value %2, but it is %3.</source>
        <translation>你给 %1 填的值是 %2，但应为 %3。</translation>
    </message>
    <message>
        <source>You left out %1, but that is a loss.</source>
        <translation>你没有列出 %1，但它是必败态。</translation>
    </message>
    <message>
        <source>You left out %1, but that is a win.</source>
        <translation>你没有列出 %1，但它是必胜态。</translation>
    </message>
    <message>
        <source>You marked %1 a win, but that is a loss.</source>
        <translation>你把 %1 标为必胜，但它是必败态。</translation>
    </message>
    <message>
        <source>You marked %1 a loss, but that is a win.</source>
        <translation>你把 %1 标为必败，但它是必胜态。</translation>
    </message>
    <message>
        <source>First slip</source>
        <translation>第一处失误</translation>
    </message>
    <message>
        <source>Another slip</source>
        <translation>另一处失误</translation>
    </message>
    <message>
        <source>Carried forward</source>
        <translation>连带错误</translation>
    </message>
    <message>
        <source>Your step was sound, but it built on your wrong answer for %1.</source>
        <translation>你这一步的推理没错，但它依据的是你对 %1 给出的错误答案。</translation>
    </message>
    <message>
        <source>%1 is illegal</source>
        <translation>%1 不合法</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>%1 没有这种走法。</translation>
    </message>
    <message>
        <source>%1 throws away the win</source>
        <translation>%1 错失胜局</translation>
    </message>
    <message>
        <source>%1 was winning, but this leaves a win for %2.</source>
        <translation>%1 原本必胜，但这一步把必胜态留给了 %2。</translation>
    </message>
    <message>
        <source>%1 is legal</source>
        <translation>%1 合法</translation>
    </message>
    <message>
        <source>%1 is losing, so no move is better.</source>
        <translation>%1 已处于必败态，没有更好的走法。</translation>
    </message>
    <message>
        <source>%1 takes the win</source>
        <translation>%1 抓住胜机</translation>
    </message>
    <message>
        <source>%1 keeps the win</source>
        <translation>%1 保持胜势</translation>
    </message>
    <message>
        <source>It leaves a loss for %1.</source>
        <translation>它把必败态留给了 %1。</translation>
    </message>
    <message>
        <source>Every move is legal.</source>
        <translation>每一步都合法。</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) break the rules.</source>
        <translation>
            <numerusform>有 %1 步违反规则。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 right.</source>
        <translation>
            <numerusform>共 %2 个，答对 %1 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) throw away a win.</source>
        <translation>
            <numerusform>有 %1 步错失胜局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 slip(s).</source>
        <translation>
            <numerusform>有 %1 处失误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more error(s) are only carried forward.</source>
        <translation>
            <numerusform>另有 %1 处只是连带错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each answer names the winner.</source>
        <translation>每个答案写的是获胜者。</translation>
    </message>
    <message>
        <source>A win for the player to move: %1.</source>
        <translation>表示行动方必胜：%1。</translation>
    </message>
    <message>
        <source>A loss: %1.</source>
        <translation>表示必败：%1。</translation>
    </message>
    <message>
        <source>Your turns count from 0, so your turn 0 is the game’s turn 1.</source>
        <translation>你的回合从 0 数起，所以你的第 0 回合就是游戏的第 1 回合。</translation>
    </message>
    <message numerus="yes">
        <source>%1 left open, and not counted.</source>
        <translation>
            <numerusform>有 %1 个未作答，不计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 repeat(s) of an answer, not counted again.</source>
        <translation>
            <numerusform>有 %1 个重复的答案，不重复计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line(s) %1: headings or remarks, not marked.</source>
        <translation>
            <numerusform>第 %1 行：标题或备注，不批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes and other columns, such as “%1” on line %2, are not marked.</source>
        <translation>注释和其他列不批改，例如第 %2 行的“%1”。</translation>
    </message>
    <message>
        <source>Look again at %1.</source>
        <translation>再看看 %1。</translation>
    </message>
    <message>
        <source>Consistent with: %1</source>
        <translation>与这种误解相符：%1</translation>
    </message>
    <message>
        <source>The first answer is for 1</source>
        <translation>第一个答案对应 1</translation>
    </message>
    <message>
        <source>Rows are turns</source>
        <translation>行表示回合</translation>
    </message>
    <message>
        <source>Rows are chips</source>
        <translation>行表示筹码数</translation>
    </message>
    <message>
        <source>Turns count from 0</source>
        <translation>回合从 0 数起</translation>
    </message>
    <message>
        <source>N: the next player wins</source>
        <translation>N：当前行动方必胜</translation>
    </message>
    <message>
        <source>N: no, a loss</source>
        <translation>N：否，即必败</translation>
    </message>
    <message>
        <source>Your table seems to have its chips and turns the other way round.</source>
        <translation>你的表似乎把筹码数和回合弄反了。</translation>
    </message>
    <message>
        <source>Your table seems to start at 1, not at 0.</source>
        <translation>你的表似乎从 1 开始，而不是从 0 开始。</translation>
    </message>
    <message>
        <source>Your table seems to count turns from 0.</source>
        <translation>你的表似乎从 0 开始数回合。</translation>
    </message>
    <message>
        <source>Your answers seem to be a grid of chips and turns.</source>
        <translation>你的答案似乎是一张筹码数与回合的二维表。</translation>
    </message>
    <message numerus="yes">
        <source>Read that way, %1 of %2 are right.</source>
        <translation>
            <numerusform>按这种方式识别，%2 个中有 %1 个正确。</numerusform>
        </translation>
    </message>
    <message>
        <source>position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Chips by turn, up to %1</source>
        <translation>筹码数与回合，到 %1 为止</translation>
    </message>
    <message>
        <source>A list of positions</source>
        <translation>局面列表</translation>
    </message>
    <message>
        <source>Wins and losses up to %1</source>
        <translation>胜负表，到 %1 为止</translation>
    </message>
    <message>
        <source>Grundy values up to %1</source>
        <translation>SG 值表，到 %1 为止</translation>
    </message>
    <message>
        <source>A line of play from: %1</source>
        <translation>棋谱，起始局面：%1</translation>
    </message>
    <message>
        <source>Show in the explainer</source>
        <translation>在讲解中查看</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position up to the contest’s limit, smallest first.</source>
        <translation>发现规律了？把它写成表达式，就能从小到大逐一检验原题范围内的每个局面。</translation>
    </message>
    <message>
        <source>Your rule is drawn here, over the true wins and losses.</source>
        <translation>你的规律会画在这里，叠加在真实的胜负之上。</translation>
    </message>
    <message>
        <source>The mover wins when</source>
        <translation>行动方必胜的条件</translation>
    </message>
    <message>
        <source>The mover loses when</source>
        <translation>行动方必败的条件</translation>
    </message>
    <message>
        <source>What the rule says</source>
        <translation>规律的含义</translation>
    </message>
    <message>
        <source>Your rule</source>
        <translation>你的规律</translation>
    </message>
    <message>
        <source>Variables: %1. Write as in Python, with isqrt, abs, min, max and xor.</source>
        <translation>变量：%1。按 Python 的语法书写，可用 isqrt、abs、min、max 和 xor。</translation>
    </message>
    <message>
        <source>“count” is the number of logs, “total” their sum and “longest” the longest; “ones”, “odd” and “even” count those of length 1, of odd and of even length.</source>
        <translation>“count”是圆木的根数，“total”是总长度，“longest”是最大长度；“ones”“odd”和“even”分别是长度为 1、为奇数和为偶数的根数。</translation>
    </message>
    <message>
        <source>your rule says a loss</source>
        <translation>你的规律判为必败</translation>
    </message>
    <message>
        <source>your rule is wrong</source>
        <translation>你的规律判错了</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>指出位置</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>说明原因</translation>
    </message>
    <message>
        <source>That could not be read, so your sheet stays</source>
        <translation>无法识别该内容，你的答题表保持不变</translation>
    </message>
    <message>
        <source>Type %1, %2 or a digit in each cell, and the next one is ready. Or paste, open or drop your own table, in any layout.</source>
        <translation>在每格中按 W（%1）、L（%2）或数字键，光标会自动移到下一格。也可以粘贴、打开或拖入你自己的表格，排列方式不限。</translation>
    </message>
    <message>
        <source>Nothing is marked until you ask. Your work is kept as you type.</source>
        <translation>点击“批改”后才会批改。输入的内容会随时保存。</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新建…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>识别为…</translation>
    </message>
    <message>
        <source>Hints first</source>
        <translation>先给提示</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>carried forward</source>
        <translation>连带错误</translation>
    </message>
    <message>
        <source>Only the first %1 are listed. Point at any marked cell for its reason.</source>
        <translation>只列出了前 %1 处。把鼠标指向任一有标记的格子可查看原因。</translation>
    </message>
    <message>
        <source>This cannot be marked yet</source>
        <translation>暂时还无法批改</translation>
    </message>
    <message>
        <source>Your program reads a contest input and prints the contest’s output. It is run on inputs from the smallest to the largest, and its first failure is made as small as possible.</source>
        <translation>你的程序应读取竞赛输入，并给出竞赛输出。测试按输入从小到大进行，第一个出错的输入会被尽量缩小。</translation>
    </message>
    <message>
        <source>The command that starts your program</source>
        <translation>启动你的程序的命令</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>%1 s a run</source>
        <translation>每次 %1 秒</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>Any language; compile it first if it needs that. No shell is used, so put quotes round a path with spaces. It runs with your own rights.</source>
        <translation>语言不限；需要编译的请先编译。命令不经过 shell，含空格的路径请加英文引号。程序以你自己的权限运行。</translation>
    </message>
    <message>
        <source>Which position is the first of the unnumbered answers for?</source>
        <translation>没有编号的答案中，第一个对应哪个局面？</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>The first answer is for…</source>
        <translation>第一个答案对应…</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Last Move. It is left untouched, and your work is saved beside it.</source>
        <translation>“%1”是由较新版本的 Last Move 保存的。该文件保持原样，你的作答另存在它旁边。</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left untouched, and your work is saved beside it.</source>
        <translation>“%1”已损坏。该文件保持原样，你的作答另存在它旁边。</translation>
    </message>
    <message>
        <source>Your work is not saved.</source>
        <translation>你的作答未保存。</translation>
    </message>
    <message>
        <source>%1 of the %2 moves tried are in view</source>
        <translation>已尝试 %2 种走法，图中可见 %1 种</translation>
    </message>
    <message>
        <source>Turn %1 takes at least 1 chip and at most %1.</source>
        <translation>第 %1 回合至少取 1 枚筹码，至多取 %1 枚。</translation>
    </message>
    <message>
        <source>answer: is total odd?</source>
        <translation>答案：total 是奇数吗？</translation>
    </message>
    <message>
        <source>A chop splits one log in two and leaves the others. List every piece, also those of length 1.</source>
        <translation>每刀把一根圆木砍成两根，其余不变。请列出每一段，包括长度为 1 的。</translation>
    </message>
    <message>
        <source>answer: is g[%1] ≠ 0?</source>
        <translation>答案：g[%1] ≠ 0 吗？</translation>
    </message>
    <message>
        <source>answer: is total ≠ 0?</source>
        <translation>答案：total ≠ 0 吗？</translation>
    </message>
    <message>
        <source>A way to win: %1, a loss for %2.</source>
        <translation>取胜之道：%1，于是 %2 必败。</translation>
    </message>
    <message>
        <source>A value of 0 is a loss.</source>
        <translation>值为 0 即必败。</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for %2.</source>
        <translation>
            <numerusform>各种走法剩下 %1：都是 %2 必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Grundy values combine by XOR: %1 = %2.</source>
        <translation>各 SG 值用异或合并：%1 = %2。</translation>
    </message>
    <message>
        <source>The values one move away are {%1}, and the least one missing is %2.</source>
        <translation>一步可达的值为 {%1}，未出现的最小值是 %2。</translation>
    </message>
    <message>
        <source>win and loss are swapped</source>
        <translation>胜负弄反了</translation>
    </message>
    <message>
        <source>the empty position is a win</source>
        <translation>空局面是必胜态</translation>
    </message>
    <message>
        <source>Whoever faces it has no move, and so has lost. All the other cells build on that one.</source>
        <translation>面对空局面的一方无法行动，因此已经输了。其他所有格子都由这一格推出。</translation>
    </message>
    <message>
        <source>one winning line proves a win</source>
        <translation>有一条获胜路线就证明必胜</translation>
    </message>
    <message>
        <source>The other player will not help. You choose your own moves, but must beat every reply.</source>
        <translation>对方不会配合你。你可以选择自己的走法，但必须胜过对方的每一种应对。</translation>
    </message>
    <message>
        <source>only perfect squares win</source>
        <translation>只有完全平方数必胜</translation>
    </message>
    <message>
        <source>You need not win in one cut. It is enough to leave the other player a loss.</source>
        <translation>不必一次剪完就赢，给对方留下必败态就够了。</translation>
    </message>
    <message>
        <source>a cut must leave something (k² &lt; n)</source>
        <translation>剪完必须有剩余（k² &lt; n）</translation>
    </message>
    <message>
        <source>A cut may take the whole spool, so the bound is k² ≤ n.</source>
        <translation>一次可以剪完整卷，所以条件是 k² ≤ n。</translation>
    </message>
    <message>
        <source>every move must lead to a loss</source>
        <translation>每种走法都必须通向必败态</translation>
    </message>
    <message>
        <source>You choose your move, so one that leaves a loss is enough.</source>
        <translation>走法由你来选，所以有一种能留下必败态就够了。</translation>
    </message>
    <message>
        <source>odd wins and even loses</source>
        <translation>奇数必胜，偶数必败</translation>
    </message>
    <message>
        <source>That would hold if every move took 1, but a move can take an even amount too.</source>
        <translation>如果每步都只取 1，这才成立，但一步也可以取偶数。</translation>
    </message>
    <message>
        <source>the losses are 0 or 2 mod 5</source>
        <translation>必败态就是模 5 余 0 或 2 的数</translation>
    </message>
    <message>
        <source>A pattern in the first rows is no proof. This one lasts only while no cut is a multiple of 5.</source>
        <translation>前几行的规律不等于证明。只有在还剪不了 5 的倍数时，这条规律才成立。</translation>
    </message>
    <message>
        <source>turn t may take t + 1</source>
        <translation>第 t 回合可以取 t + 1 枚</translation>
    </message>
    <message>
        <source>Turns count from 1, so the first move takes exactly one chip.</source>
        <translation>回合从 1 数起，所以第一步恰好取一枚筹码。</translation>
    </message>
    <message>
        <source>each player counts their own turns</source>
        <translation>双方各数各的回合</translation>
    </message>
    <message>
        <source>The turns of both players count together: the limits are 1, 2, 3, …, not 1, 1, 2, 2, …</source>
        <translation>双方的回合合在一起计数：上限是 1, 2, 3, …，而不是 1, 1, 2, 2, …</translation>
    </message>
    <message>
        <source>the memo forgets the turn</source>
        <translation>记忆化漏掉了回合</translation>
    </message>
    <message>
        <source>The same pile can lose on one turn and win on another, so remember answers by chips and turn.</source>
        <translation>同样的筹码数可能在某一回合必败，在另一回合必胜，所以要按筹码数和回合一起记录答案。</translation>
    </message>
    <message>
        <source>W means that the first player wins</source>
        <translation>“胜”表示先手获胜</translation>
    </message>
    <message>
        <source>W is about the player who is to move, and on even turns that is the second player.</source>
        <translation>“胜”是对当前行动方而言的，而在偶数回合，行动方是后手。</translation>
    </message>
    <message>
        <source>count the logs longer than 1</source>
        <translation>数长度大于 1 的圆木</translation>
    </message>
    <message>
        <source>A long log is not used up by one chop: a log of length a takes a − 1.</source>
        <translation>长圆木不是一刀就砍完的：长度为 a 的圆木要砍 a − 1 刀。</translation>
    </message>
    <message>
        <source>XOR the lengths, as in Nim</source>
        <translation>像 Nim 那样把长度异或起来</translation>
    </message>
    <message>
        <source>XOR combines Grundy values. In Nim those are the sizes, but a log’s value is (a − 1) mod 2.</source>
        <translation>异或合并的是 SG 值。在 Nim 中 SG 值就是堆的大小，但圆木的值是 (a − 1) mod 2。</translation>
    </message>
    <message>
        <source>an odd total length wins</source>
        <translation>总长度为奇数就必胜</translation>
    </message>
    <message>
        <source>Count the chops, not the length: each log takes one chop less than its length.</source>
        <translation>要数的是刀数，不是长度：每根圆木的刀数比它的长度少 1。</translation>
    </message>
    <message numerus="yes">
        <source>The longer cut(s) need not be tried.</source>
        <translation>
            <numerusform>更长的剪法不必再试。</numerusform>
        </translation>
    </message>
    <message>
        <source>A cut takes a square number of metres (1, 4, 9, …) from one spool.</source>
        <translation>每次从一卷线缆上剪下一段，米数是完全平方数（1, 4, 9, …）。</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>已导出。</translation>
    </message>
    <message>
        <source>Open &amp;answers to mark…</source>
        <translation>打开要批改的答案(&amp;A)…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>The verdict is hidden while you check your own work.</source>
        <translation>你检查自己的作答时，结论会隐藏。</translation>
    </message>
    <message>
        <source>The input is empty. It needs at least one case, in the contest’s format.</source>
        <translation>输入为空。至少需要一组符合原题格式的数据。</translation>
    </message>
    <message>
        <source>“%1” looks like the thousands of the number before it. Write that number without separators.</source>
        <translation>“%1”看起来是前一个数按千位分隔出的一部分。写这个数时请不要加分隔符。</translation>
    </message>
    <message>
        <source>%1 is too small. The least allowed here is %2.</source>
        <translation>%1 太小。这里允许的最小值是 %2。</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>打开文件</translation>
    </message>
    <message>
        <source>Read as a grid of positions with two heaps.</source>
        <translation>识别为：两堆局面的二维表。</translation>
    </message>
    <message>
        <source>Open the window at a position or a lesson, or save a picture of it.</source>
        <translation>打开窗口并显示某个局面或课程，或保存窗口截图。</translation>
    </message>
    <message>
        <source>Put the explainer at its K-th cell or call, counting from 0.</source>
        <translation>让讲解停在第 K 格或第 K 次调用，从 0 数起。</translation>
    </message>
    <message>
        <source>Present the lesson, or else the scene, full screen.</source>
        <translation>全屏演示课程；没有课程则演示当前场景。</translation>
    </message>
    <message>
        <source>Present a lesson that comes with the program: %1.</source>
        <translation>演示程序自带的课程：%1。</translation>
    </message>
    <message>
        <source>The slide to start presenting from, counting from 1.</source>
        <translation>从第几张幻灯片开始演示，从 1 数起。</translation>
    </message>
    <message>
        <source>Save the lesson as a PDF handout, and exit.</source>
        <translation>把课程保存为 PDF 讲义，然后退出。</translation>
    </message>
    <message>
        <source>The colours: %1.</source>
        <translation>配色：%1。</translation>
    </message>
    <message>
        <source>The lesson has no slides.</source>
        <translation>该课程没有幻灯片。</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>“%1”必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 slides.</source>
        <translation>一个课程最多可有 %1 张幻灯片。</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Add this scene</source>
        <translation>添加此场景</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Move the slide up</source>
        <translation>上移幻灯片</translation>
    </message>
    <message>
        <source>Move the slide down</source>
        <translation>下移幻灯片</translation>
    </message>
    <message>
        <source>A slide keeps the first %1 characters, and this has %2.</source>
        <translation>幻灯片只保留前 %1 个字符，这里有 %2 个。</translation>
    </message>
    <message>
        <source>Cells to fill:</source>
        <translation>要填的格数：</translation>
    </message>
    <message>
        <source>Levels to unfold:</source>
        <translation>展开的层数：</translation>
    </message>
    <message>
        <source>Fill every cell</source>
        <translation>填满所有格</translation>
    </message>
    <message>
        <source>Unfold what fits</source>
        <translation>尽量展开</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>幻灯片标题</translation>
    </message>
    <message>
        <source>Answer, hidden until the last press</source>
        <translation>答案，最后一次按键时才显示</translation>
    </message>
    <message>
        <source>Each press: one step</source>
        <translation>每按一次：一步</translation>
    </message>
    <message>
        <source>Each press: one cell</source>
        <translation>每按一次：一格</translation>
    </message>
    <message>
        <source>Vote on each cell</source>
        <translation>逐格投票</translation>
    </message>
    <message>
        <source>One press: all cells</source>
        <translation>按一次：所有格</translation>
    </message>
    <message>
        <source>What the slide shows</source>
        <translation>幻灯片显示的内容</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>先问我</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>目前答对：%1 / %2</translation>
    </message>
    <message>
        <source>The tree of calls</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>losses so far</source>
        <translation>必败态累计</translation>
    </message>
    <message numerus="yes">
        <source>%1 earlier move(s)</source>
        <translation>
            <numerusform>之前的 %1 种走法</numerusform>
        </translation>
    </message>
    <message>
        <source>memo</source>
        <translation>已记忆</translation>
    </message>
    <message>
        <source>L[i] = losses in 0 … i on turn t + 1</source>
        <translation>L[i] = 第 t + 1 回合 0 … i 中的必败态个数</translation>
    </message>
    <message>
        <source>win[0, t] = false; L[−1] = 0</source>
        <translation>win[0, t] = false; L[−1] = 0</translation>
    </message>
    <message>
        <source>for c = 1 … %1 − t</source>
        <translation>for c = 1 … %1 − t</translation>
    </message>
    <message>
        <source>x = L[c − 1] − L[c − 1 − min(c, t)]</source>
        <translation>x = L[c − 1] − L[c − 1 − min(c, t)]</translation>
    </message>
    <message>
        <source>win[c, t] = (x &gt; 0)</source>
        <translation>win[c, t] = (x &gt; 0)</translation>
    </message>
    <message>
        <source>Some take leaves a loss, so this is a win for %1.</source>
        <translation>有取法能留下必败态，所以 %1 必胜。</translation>
    </message>
    <message>
        <source>No take leaves a loss, so this is a loss for %1.</source>
        <translation>没有取法能留下必败态，所以 %1 必败。</translation>
    </message>
    <message>
        <source>top = m(t + m + 1)</source>
        <translation>top = m(t + m + 1)</translation>
    </message>
    <message>
        <source>if c ≤ top: win = false</source>
        <translation>if c ≤ top: win = false</translation>
    </message>
    <message>
        <source>else: win = true</source>
        <translation>else: win = true</translation>
    </message>
    <message>
        <source>Band %1 runs from %2 to %3.</source>
        <translation>第 %1 带从 %2 到 %3。</translation>
    </message>
    <message>
        <source>On turn t, each pile from m(t + m) to m(t + m + 1) is a loss.</source>
        <translation>在第 t 回合，从 m(t + m) 到 m(t + m + 1) 的每个筹码数都必败。</translation>
    </message>
    <message>
        <source>%1 lies in that band, so this is a loss for %2.</source>
        <translation>%1 在这一带内，所以 %2 必败。</translation>
    </message>
    <message>
        <source>%1 lies %2 above that band, so this is a win for %3.</source>
        <translation>%1 比这一带的上端多 %2，所以 %3 必胜。</translation>
    </message>
    <message>
        <source>Taking %1 lands in band %2 of the next turn.</source>
        <translation>取 %1 枚就落入下一回合的第 %2 带。</translation>
    </message>
    <message>
        <source>Watch how many moves are left. Can any move change that by more than one?</source>
        <translation>留意还剩多少步。有哪种走法能让它的变化超过 1 吗？</translation>
    </message>
    <message>
        <source>%1 cannot force a win from here, and needs a mistake from %2.</source>
        <translation>%1 在这里没有必胜策略，只能等 %2 失误。</translation>
    </message>
    <message>
        <source>One way to hold out: %1.</source>
        <translation>一种拖延的办法：%1。</translation>
    </message>
    <message>
        <source>%1 can force a win from here. Look for a move that leaves %2 a loss.</source>
        <translation>%1 在这里有必胜策略。找一种能让 %2 必败的走法。</translation>
    </message>
    <message>
        <source>There is a winning move on the heap of %1.</source>
        <translation>大小为 %1 的那一堆上有必胜走法。</translation>
    </message>
    <message>
        <source>There is a winning move among those from %1 to %2.</source>
        <translation>从 %1 到 %2 的走法中有必胜走法。</translation>
    </message>
    <message>
        <source>No move lost this game. Play again with other moves: can you change the winner?</source>
        <translation>这一局不是因为哪一步走错才输的。换些走法再玩一次：你能改变胜者吗？</translation>
    </message>
    <message>
        <source>%1 could force a win from the start, and never let it go.</source>
        <translation>%1 从一开始就有必胜策略，而且始终没有失手。</translation>
    </message>
    <message>
        <source>Move %1 lost the game: %2. This would have won: %3.</source>
        <translation>第 %1 步是败着：%2。这样走本可以获胜：%3。</translation>
    </message>
    <message>
        <source>Chops left: %1</source>
        <translation>剩余刀数：%1</translation>
    </message>
    <message>
        <source>You left out %1.</source>
        <translation>你漏掉了 %1。</translation>
    </message>
    <message>
        <source>%1 is not one of them.</source>
        <translation>%1 不在其中。</translation>
    </message>
    <message>
        <source>Which cells of the table does %1 mark?</source>
        <translation>%1 会标记表中的哪些格？</translation>
    </message>
    <message>
        <source>Which are the first three cells that %1 marks?</source>
        <translation>%1 最先标记的三格是哪些？</translation>
    </message>
    <message>
        <source>It marks the cells one move above it: %1.</source>
        <translation>它标记一步就能走到它的那些格：%1。</translation>
    </message>
    <message>
        <source>The largest move, %1, leaves %2. The smallest, %3, leaves %4.</source>
        <translation>最大的走法 %1 剩下 %2；最小的走法 %3 剩下 %4。</translation>
    </message>
    <message>
        <source>Is it a win or a loss for the player about to move?</source>
        <translation>对当前行动方来说，这是必胜还是必败？</translation>
    </message>
    <message>
        <source>%1 can now return. Is it a win or a loss?</source>
        <translation>%1 现在可以返回了。它是必胜还是必败？</translation>
    </message>
    <message>
        <source>%1 tries its moves from the largest down. What does the next one leave?</source>
        <translation>%1 从大到小尝试各种走法。下一种走法会剩下什么？</translation>
    </message>
    <message>
        <source>%1 tries its moves from the smallest up, first heap first. What does the next one leave?</source>
        <translation>%1 从第一堆起，从小到大尝试各种走法。下一种走法会剩下什么？</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>That was solved before, but with no memo it is solved again.</source>
        <translation>这个局面之前求解过，但没有记忆化，只能再解一次。</translation>
    </message>
    <message>
        <source>It will try its own moves until one leaves a loss.</source>
        <translation>它会逐一尝试自己的走法，直到有一种留下必败态。</translation>
    </message>
    <message>
        <source>win(%1)</source>
        <translation>win(%1)</translation>
    </message>
    <message>
        <source>function win(p)</source>
        <translation>function win(p)</translation>
    </message>
    <message>
        <source>if p in memo: return memo[p]</source>
        <translation>if p in memo: return memo[p]</translation>
    </message>
    <message>
        <source>for each q one move from p</source>
        <translation>for p 一步可达的每个 q</translation>
    </message>
    <message>
        <source>if not win(q)</source>
        <translation>if not win(q)</translation>
    </message>
    <message>
        <source>return memo[p] = true</source>
        <translation>return memo[p] = true</translation>
    </message>
    <message>
        <source>return true</source>
        <translation>return true</translation>
    </message>
    <message>
        <source>return memo[p] = false</source>
        <translation>return memo[p] = false</translation>
    </message>
    <message>
        <source>return false</source>
        <translation>return false</translation>
    </message>
    <message>
        <source>answer: win(the position)</source>
        <translation>答案：win(当前局面)</translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <translation>第 %1 次调用，共 %2 次</translation>
    </message>
    <message>
        <source>Calls in all: %1 with the memo, over %2 without.</source>
        <translation>调用总数：有记忆化 %1 次，无记忆化超过 %2 次。</translation>
    </message>
    <message>
        <source>Calls in all: %1 with the memo, %2 without.</source>
        <translation>调用总数：有记忆化 %1 次，无记忆化 %2 次。</translation>
    </message>
    <message>
        <source>Nothing has marked %1, so it is a loss.</source>
        <translation>%1 没有被标记过，所以是必败态。</translation>
    </message>
    <message>
        <source>An empty spool allows no cut.</source>
        <translation>空卷无法再剪。</translation>
    </message>
    <message>
        <source>If any cut left a loss, that loss would have marked it.</source>
        <translation>如果有剪法能留下必败态，那个必败态早就标记它了。</translation>
    </message>
    <message>
        <source>%1 is already marked as a win, so pass over it.</source>
        <translation>%1 已标记为必胜，跳过。</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, the loss that marked it.</source>
        <translation>剪 %1 剩 %2，正是标记了它的那个必败态。</translation>
    </message>
    <message>
        <source>Mark %1 as a win: cutting %2 leaves the loss %3.</source>
        <translation>把 %1 标记为必胜：剪 %2 就留下必败态 %3。</translation>
    </message>
    <message>
        <source>win[0 … %1] = false</source>
        <translation>win[0 … %1] = false</translation>
    </message>
    <message>
        <source>for n = 0 … %1</source>
        <translation>for n = 0 … %1</translation>
    </message>
    <message>
        <source>if win[n]: next n</source>
        <translation>if win[n]: next n</translation>
    </message>
    <message>
        <source>for k = 1, 2, … while n + k² ≤ %1</source>
        <translation>for k = 1, 2, … while n + k² ≤ %1</translation>
    </message>
    <message>
        <source>win[n + k²] = true</source>
        <translation>win[n + k²] = true</translation>
    </message>
    <message>
        <source>The work of each method as n grows</source>
        <translation>各方法的计算量随 n 的增长</translation>
    </message>
    <message>
        <source>Work as n grows</source>
        <translation>计算量的增长</translation>
    </message>
    <message>
        <source>A lesson may be up to %1 MiB, and this one is larger.</source>
        <translation>课程最大为 %1 MiB，这个课程超出了上限。</translation>
    </message>
    <message>
        <source>“%1” must be text of up to %2 characters.</source>
        <translation>“%1”必须是不超过 %2 个字符的文本。</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>“%1”必须是其中之一：%2。</translation>
    </message>
    <message>
        <source>Its position is missing, or outside the game’s limits.</source>
        <translation>它缺少局面，或局面超出了游戏的范围。</translation>
    </message>
    <message>
        <source>Move %1 of its game is not legal.</source>
        <translation>它的对局中第 %1 步不合法。</translation>
    </message>
    <message>
        <source>“range” must be a whole number.</source>
        <translation>“range”必须是整数。</translation>
    </message>
    <message>
        <source>This is not a Last Move lesson.</source>
        <translation>这不是 Last Move 课程。</translation>
    </message>
    <message>
        <source>The lesson is damaged at line %1: %2.</source>
        <translation>课程在第 %1 行损坏：%2。</translation>
    </message>
    <message>
        <source>This lesson is in format %1, from a newer Last Move. This one reads up to format %2.</source>
        <translation>此课程的格式版本为 %1，来自较新的 Last Move。当前程序最高支持格式版本 %2。</translation>
    </message>
    <message>
        <source>The lesson is damaged: it needs a “version” and a list of “slides”.</source>
        <translation>课程已损坏：它需要有“version”和“slides”列表。</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>第 %1 张幻灯片：%2</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>Jane and John take chips in turn. Turn 1 takes 1 chip, turn 2 takes 1 or 2, turn 3 up to 3, and so on. The last chip wins.</source>
        <translation>Jane 和 John 轮流取筹码。第 1 回合取 1 枚，第 2 回合取 1 或 2 枚，第 3 回合最多 3 枚，依此类推。取到最后一枚的人获胜。</translation>
    </message>
    <message>
        <source>John wins this game: he took the last chip.</source>
        <translation>这一局 John 获胜：他取走了最后一枚筹码。</translation>
    </message>
    <message>
        <source>Two chips</source>
        <translation>两枚筹码</translation>
    </message>
    <message>
        <source>John wins. Jane would like to take both, but turn 1 allows only one.</source>
        <translation>John 获胜。Jane 想把两枚都取走，但第 1 回合只能取一枚。</translation>
    </message>
    <message>
        <source>Five chips</source>
        <translation>五枚筹码</translation>
    </message>
    <message>
        <source>Jane wins. A position is a win (W) if some move leaves a loss, and a loss (L) if every move leaves a win.</source>
        <translation>Jane 获胜。若有走法能留下必败态，局面就是必胜态（胜）；若每种走法都留下必胜态，就是必败态（负）。</translation>
    </message>
    <message>
        <source>Three chips, on turn 2</source>
        <translation>三枚筹码，第 2 回合</translation>
    </message>
    <message>
        <source>Three chips, on turn 3</source>
        <translation>三枚筹码，第 3 回合</translation>
    </message>
    <message>
        <source>If some arrow reaches an L, the cell is a W. If they all reach a W, it is an L.</source>
        <translation>只要有箭头指向“负”，这一格就是“胜”。如果全都指向“胜”，它就是“负”。</translation>
    </message>
    <message>
        <source>Guess a rule</source>
        <translation>猜规律</translation>
    </message>
    <message>
        <source>Test the guess</source>
        <translation>验证猜想</translation>
    </message>
    <message>
        <source>No table needed</source>
        <translation>不用打表</translation>
    </message>
    <message>
        <source>At the contest’s limit of 5,000 chips the table has over 12 million cells. The bands need one square root.</source>
        <translation>在原题 5,000 枚筹码的上限处，表格超过 1200 万格。用必败带只需开一次平方。</translation>
    </message>
    <message>
        <source>A win beside a win</source>
        <translation>必胜加必胜</translation>
    </message>
    <message>
        <source>Boaz wins. Every cut here is 1 metre, and he makes the fourth.</source>
        <translation>Boaz 获胜。这里每次只能剪 1 米，第四次正好是他剪。</translation>
    </message>
    <message>
        <source>Another win beside a win</source>
        <translation>又一个必胜加必胜</translation>
    </message>
    <message>
        <source>Spools of 1 and 4. The same again?</source>
        <translation>两卷分别长 1 米和 4 米。结果还一样吗？</translation>
    </message>
    <message>
        <source>The least missing number</source>
        <translation>未出现的最小数</translation>
    </message>
    <message>
        <source>Tabulate the Grundy values</source>
        <translation>给 SG 值打表</translation>
    </message>
    <message>
        <source>Collect the values that the cuts reach. The first one missing is the new value.</source>
        <translation>收集各种剪法能到达的值。第一个未出现的数就是新的值。</translation>
    </message>
    <message>
        <source>The value 0 marks a loss. And 3 and 4 now differ: g(3) = 1, but g(4) = 2.</source>
        <translation>值为 0 表示必败。3 和 4 现在区分开了：g(3) = 1，而 g(4) = 2。</translation>
    </message>
    <message>
        <source>What is the least number that no arrow reaches?</source>
        <translation>没有箭头指到的最小的数是几？</translation>
    </message>
    <message>
        <source>Combine them by XOR</source>
        <translation>用异或合并</translation>
    </message>
    <message>
        <source>Three spools</source>
        <translation>三卷线缆</translation>
    </message>
    <message>
        <source>Boaz wins: 2 ⊕ 1 ⊕ 3 = 0. We needed no search, only one small table.</source>
        <translation>Boaz 获胜：2 ⊕ 1 ⊕ 3 = 0。不用搜索，一张小表就够了。</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>errorgorn, then maomao90, take turns to chop one log into two of whole length. Whoever cannot chop loses.</source>
        <translation>errorgorn 先手，maomao90 后手，轮流把一根圆木砍成长度为整数的两根。无法再砍的人输。</translation>
    </message>
    <message>
        <source>errorgorn wins: only logs of length 1 are left, and maomao90 cannot chop.</source>
        <translation>errorgorn 获胜：只剩长度为 1 的圆木，maomao90 无法再砍。</translation>
    </message>
    <message>
        <source>Two logs</source>
        <translation>两根圆木</translation>
    </message>
    <message>
        <source>maomao90 wins: each player chops one log, and then there is nothing left to chop.</source>
        <translation>maomao90 获胜：两人各砍一根，之后就无木可砍了。</translation>
    </message>
    <message>
        <source>Can a clever chop help?</source>
        <translation>砍得巧有用吗？</translation>
    </message>
    <message>
        <source>Tabulate, and guess again</source>
        <translation>打表，再猜一次</translation>
    </message>
    <message>
        <source>The winner changes every time, as if each unit of length were one more turn.</source>
        <translation>胜者每次都会改变，就好像长度每多 1，就多一个回合。</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>errorgorn wins: the chops are 4 + 0 + 7 = 11, which is odd.</source>
        <translation>errorgorn 获胜：刀数是 4 + 0 + 7 = 11，为奇数。</translation>
    </message>
    <message>
        <source>Ada and Boaz take turns to cut 1, 4, 9, 16, … metres: always a square. Whoever finds the spool empty loses.</source>
        <translation>Ada 和 Boaz 轮流剪下 1, 4, 9, 16, … 米：必须是完全平方数。轮到自己时线缆已剪完的人输。</translation>
    </message>
    <message>
        <source>Boaz wins this game. But did Ada have to lose?</source>
        <translation>这一局 Boaz 获胜。但 Ada 非输不可吗？</translation>
    </message>
    <message>
        <source>Does one good game prove a win?</source>
        <translation>赢下一局就证明必胜吗？</translation>
    </message>
    <message>
        <source>Boaz wins, as he has an answer to both cuts. We call 5 a loss (L) for the player about to move.</source>
        <translation>Boaz 获胜，因为两种剪法他都有应对。我们称 5 是当前行动方的必败态（负）。</translation>
    </message>
    <message>
        <source>Ada wins: 25 is a square, so she takes it all. A pattern is not a proof.</source>
        <translation>Ada 获胜：25 是完全平方数，她一次就能剪完。规律不等于证明。</translation>
    </message>
    <message>
        <source>The pattern frays</source>
        <translation>规律失灵了</translation>
    </message>
    <message>
        <source>Play it again, and win</source>
        <translation>再玩一局，这次要赢</translation>
    </message>
    <message>
        <source>Ada wins by cutting 25, her only winning cut. Always hand over a loss.</source>
        <translation>Ada 剪 25 获胜，这是她唯一的必胜剪法。始终把必败态留给对方。</translation>
    </message>
    <message>
        <source>Wins, losses and the table</source>
        <translation>必胜、必败与打表</translation>
    </message>
    <message>
        <source>When the turn matters too</source>
        <translation>当回合也影响胜负</translation>
    </message>
    <message>
        <source>A tempting rule, and a proof</source>
        <translation>诱人的规律与严格的证明</translation>
    </message>
    <message>
        <source>Several spools: mex and XOR</source>
        <translation>多卷线缆：mex 与异或</translation>
    </message>
    <message>
        <source>Why Grundy values?</source>
        <translation>为什么需要 SG 值？</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>With input and output</source>
        <translation>包含输入输出</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to see the code.</source>
        <translation>关闭“隐藏答案”即可查看代码。</translation>
    </message>
    <message>
        <source>Every listing gives right answers, but a slow method may run out of time at the contest’s limit.</source>
        <translation>每份代码的答案都正确，但较慢的方法在原题的上限处可能超时。</translation>
    </message>
    <message>
        <source>Not drawn: %1 more</source>
        <translation>另有 %1 个未画出</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 正在思考…</translation>
    </message>
    <message>
        <source>Turn %1: %2 to move</source>
        <translation>第 %1 回合：轮到 %2</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到 %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>“%1” is not a legal move here.</source>
        <translation>“%1”在这里不是合法的走法。</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>你是 %1。</translation>
    </message>
    <message>
        <source>Click a move, or use the arrows and Enter.</source>
        <translation>点击一种走法，或使用方向键和 Enter。</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>下一条提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>不失误的电脑</translation>
    </message>
    <message>
        <source>Fallible computer</source>
        <translation>会失误的电脑</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>交换先后手</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Move values</source>
        <translation>走法胜负</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>输入走法</translation>
    </message>
    <message>
        <source>Who was winning after each move</source>
        <translation>每一步之后谁处于胜势</translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation>%1 处于胜势</translation>
    </message>
    <message>
        <source>after move</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Chips, or chips and turn</source>
        <translation>筹码数，或筹码数和回合</translation>
    </message>
    <message>
        <source>W: the player about to move wins. L: that player loses.</source>
        <translation>胜：当前行动方必胜。负：当前行动方必败。</translation>
    </message>
    <message>
        <source>One way: %1.</source>
        <translation>一种走法：%1。</translation>
    </message>
    <message>
        <source>lesson</source>
        <comment>a file name</comment>
        <translation>课程</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Your lesson has changes that are not saved. Save them?</source>
        <translation>你的课程有未保存的更改。要保存吗？</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>高对比度(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Present from this slide</source>
        <translation>从这张幻灯片开始演示</translation>
    </message>
    <message>
        <source>&amp;Add this scene to my lesson</source>
        <translation>把此场景添加到我的课程(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;New lesson</source>
        <translation>新建课程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy of</source>
        <translation>编辑副本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save my lesson</source>
        <translation>保存我的课程(&amp;S)</translation>
    </message>
    <message>
        <source>Save my lesson as…</source>
        <translation>将我的课程另存为…</translation>
    </message>
    <message>
        <source>Present on &amp;display</source>
        <translation>演示所用的显示器(&amp;D)</translation>
    </message>
    <message>
        <source>The one that the window is on</source>
        <translation>窗口所在的显示器</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Up to %1 heaps can be drawn, and this position has %2.</source>
        <translation>最多能画出 %1 堆，而此局面有 %2 堆。</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 个）</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>无法行动</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 种走法</numerusform>
        </translation>
    </message>
    <message>
        <source>At a win, one good move is enough. At a loss, every move must fail. Click a position to unfold it; double-click to go there.</source>
        <translation>在必胜态，有一种好的走法就够了；在必败态，必须每种走法都不行。单击局面可展开，双击可转到该局面。</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to unfold the tree.</source>
        <translation>关闭“隐藏答案”即可展开博弈树。</translation>
    </message>
    <message>
        <source>Whole levels unfold up to %1 positions. Past that, click the ones that you want.</source>
        <translation>整层展开最多到 %1 个局面。超出后，请点击想展开的局面。</translation>
    </message>
    <message>
        <source>Why %1 wins</source>
        <translation>为什么 %1 获胜</translation>
    </message>
    <message>
        <source>Unfold a level</source>
        <translation>展开一层</translation>
    </message>
    <message>
        <source>Fold a level</source>
        <translation>收起一层</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>The tree of reasons</source>
        <translation>证明树</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>This picture is too large for a PNG. Export it as a PDF or an SVG.</source>
        <translation>图片太大，无法存为 PNG。请导出为 PDF 或 SVG。</translation>
    </message>
    <message>
        <source>Click cells, or type sizes</source>
        <translation>点击格子，或输入数值</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Type one whole number.</source>
        <translation>请输入一个整数。</translation>
    </message>
    <message>
        <source>Make the last move lose.</source>
        <translation>让走最后一步的人输。</translation>
    </message>
    <message>
        <source>A misère game has no Grundy values, as its heaps do not combine by XOR.</source>
        <translation>反常规则的游戏没有 SG 值，因为各堆不能用异或合并。</translation>
    </message>
    <message>
        <source>Take an amount from a list (1,3,4), from a formula in k (k*k*k), or “primes”.</source>
        <translation>可取的数量来自列表（1,3,4）、关于 k 的公式（k*k*k）或“primes”（质数）。</translation>
    </message>
    <message>
        <source>An octal game, such as 0.137.</source>
        <translation>八进制游戏，例如 0.137。</translation>
    </message>
    <message>
        <source>A turn takes from 1 up to a formula in turn, such as 2*turn.</source>
        <translation>每回合至少取 1，上限是关于 turn 的公式，例如 2*turn。</translation>
    </message>
    <message>
        <source>Four classic games.</source>
        <translation>四个经典游戏。</translation>
    </message>
    <message>
        <source>Find and prove the period of a game’s Grundy values.</source>
        <translation>求出并证明游戏的 SG 值的周期。</translation>
    </message>
    <message>
        <source>The largest heap to work out (default %1).</source>
        <translation>要计算的最大的堆（默认为 %1）。</translation>
    </message>
    <message>
        <source>No period is proved. The theorems here cover only finite subtraction games and octal games.</source>
        <translation>未能证明存在周期。这里的定理只适用于有限减法游戏和八进制游戏。</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新建游戏…</translation>
    </message>
    <message>
        <source>Misère: last move loses</source>
        <translation>反常规则：走最后一步者输</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新建游戏</translation>
    </message>
    <message>
        <source>The amounts that a move may take: a list such as 1, 3, 4; a formula in k such as k*k*k; or the word primes.</source>
        <translation>一步可以取的数量：列表，如 1, 3, 4；关于 k 的公式，如 k*k*k；或单词 primes（质数）。</translation>
    </message>
    <message>
        <source>Type an octal code, or tick what a move may do.</source>
        <translation>输入八进制编码，或勾选一步允许的操作。</translation>
    </message>
    <message>
        <source>The most that a turn may take, as a formula in turn, such as 2*turn.</source>
        <translation>每回合最多可取的数量，写成关于 turn 的公式，例如 2*turn。</translation>
    </message>
    <message>
        <source>Subtraction set</source>
        <translation>减法集合</translation>
    </message>
    <message>
        <source>Octal code</source>
        <translation>八进制编码</translation>
    </message>
    <message>
        <source>Limit by turn</source>
        <translation>按回合设上限</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>经典游戏</translation>
    </message>
    <message>
        <source>Add the game</source>
        <translation>添加游戏</translation>
    </message>
    <message>
        <source>A move may split a heap without taking anything</source>
        <translation>一步可以只把一堆分开，不取石子</translation>
    </message>
    <message>
        <source>leaving nothing</source>
        <translation>不剩</translation>
    </message>
    <message>
        <source>leaving one heap</source>
        <translation>剩一堆</translation>
    </message>
    <message>
        <source>leaving two heaps</source>
        <translation>剩两堆</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>取 %1</translation>
    </message>
    <message>
        <source>%1 → the last move, which loses</source>
        <translation>%1 → 这是最后一步，因而输掉</translation>
    </message>
    <message>
        <source>Period %1 from heap %2, proved</source>
        <translation>从大小为 %2 的堆起周期为 %1，已证明</translation>
    </message>
    <message>
        <source>By Guy and Smith’s theorem: the repeat has lasted so long that every split of a larger heap has a piece within it, and so it goes on for ever.</source>
        <translation>根据 Guy–Smith 定理：重复已持续得足够长，更大的堆无论怎么分，总有一部分落在重复段内，所以它会永远重复下去。</translation>
    </message>
    <message>
        <source>By the periodicity theorem for subtraction games: a value depends only on a window as long as the largest amount, and such a window has come round again.</source>
        <translation>根据减法游戏的周期性定理：每个值只取决于它前面的一段值，段长等于最大可取数量，而这样的一段已经再次出现。</translation>
    </message>
    <message>
        <source>No period is proved by the heaps up to %1.</source>
        <translation>用不超过 %1 的堆未能证明存在周期。</translation>
    </message>
    <message>
        <source>On turn t, band m starts at m(t + m). Which m is the last to start at or below the pile?</source>
        <translation>在第 t 回合，第 m 带从 m(t + m) 开始。起点不超过筹码数的最后一带，m 是多少？</translation>
    </message>
    <message>
        <source>Every move leaves a win for %1.</source>
        <translation>每种走法都给 %1 留下必胜态。</translation>
    </message>
    <message>
        <source>The least value missing from those one move away is %1.</source>
        <translation>一步可达的值中，未出现的最小值是 %1。</translation>
    </message>
    <message>
        <source>only the largest move is tried</source>
        <translation>只尝试最大的走法</translation>
    </message>
    <message>
        <source>A smaller move may be the one that leaves a loss, so try them all.</source>
        <translation>留下必败态的可能是较小的走法，所以每种都要试。</translation>
    </message>
    <message>
        <source>if p has no move: return true</source>
        <translation>if p 无法行动: return true</translation>
    </message>
    <message>
        <source>One heap of %1 to %2, in rows of %3.</source>
        <translation>大小为 %1 到 %2 的单堆，每行 %3 个。</translation>
    </message>
    <message>
        <source>The period lines up in columns</source>
        <translation>周期排成纵列</translation>
    </message>
    <message>
        <source>along the row</source>
        <translation>行内位置</translation>
    </message>
    <message>
        <source>Piles of %1 to %2, turn by turn.</source>
        <translation>大小为 %1 到 %2 的堆，按回合排列。</translation>
    </message>
    <message>
        <source>Heaps up to %1. A value of 0 is a loss.</source>
        <translation>不超过 %1 的堆。值为 0 即必败。</translation>
    </message>
    <message>
        <source>Prove the period</source>
        <translation>证明周期</translation>
    </message>
    <message>
        <source>The set has no legal amount. It needs at least one from 1 to %1.</source>
        <translation>集合中没有合法的数量。至少要有一个在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>“%1” is not a legal amount. Amounts are whole numbers from 1 to the limit of %2.</source>
        <translation>“%1”不是合法的数量。数量应是从 1 到上限 %2 的整数。</translation>
    </message>
    <message>
        <source>The list has too many amounts. The limit is %1.</source>
        <translation>列表中的数量太多。上限是 %1 个。</translation>
    </message>
    <message>
        <source>“%1” is below 1 at %2 = %3, and a move must take at least 1.</source>
        <translation>“%1”在 %2 = %3 时小于 1，而一步至少要取 1。</translation>
    </message>
    <message>
        <source>“%1” does not grow: it is no larger at k = %2 than at k = %3.</source>
        <translation>“%1”不是递增的：它在 k = %2 时不大于 k = %3 时的值。</translation>
    </message>
    <message>
        <source>“%1” does not grow: it is smaller on turn %2 than on turn %3. A limit may stay the same, but not shrink.</source>
        <translation>“%1”不是递增的：它在第 %2 回合比第 %3 回合小。上限可以不变，但不能减小。</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. One starts with “0.” or “4.”, as in 0.137.</source>
        <translation>“%1”不是八进制编码。编码应以“0.”或“4.”开头，例如 0.137。</translation>
    </message>
    <message>
        <source>“%1”, in place %2 after the point, is not an octal digit. Use 0 to 7.</source>
        <translation>小数点后第 %2 位的“%1”不是八进制数字。请使用 0 到 7。</translation>
    </message>
    <message>
        <source>The code “%1” allows no move at all.</source>
        <translation>编码“%1”不允许任何走法。</translation>
    </message>
    <message>
        <source>There is no move from %1, and the last move loses, so it is a win.</source>
        <translation>在 %1 无法行动，而走最后一步的人输，所以它是必胜态。</translation>
    </message>
    <message>
        <source>There is no move from %1, so it is a loss.</source>
        <translation>在 %1 无法行动，所以它是必败态。</translation>
    </message>
    <message>
        <source>Every move fails, so %1 is a loss.</source>
        <translation>每种走法都不行，所以 %1 是必败态。</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>各种走法剩下 %1：都是对方必胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, a win for the other player.</source>
        <translation>取 %1 剩 %2，对方必胜。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, a loss for the other player.</source>
        <translation>取 %1 剩 %2，对方必败。</translation>
    </message>
    <message>
        <source>There is no move from %1, so g(%1) = 0.</source>
        <translation>在 %1 无法行动，所以 g(%1) = 0。</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, whose value is %3.</source>
        <translation>取 %1 剩 %2，它的值是 %3。</translation>
    </message>
    <message>
        <source>for each move from n</source>
        <translation>for n 的每种走法</translation>
    </message>
    <message>
        <source>add the value it leaves to seen</source>
        <translation>把走后的值加入 seen</translation>
    </message>
    <message>
        <source>win[0, t] = true</source>
        <translation>win[0, t] = true</translation>
    </message>
    <message>
        <source>win[0, t] = false</source>
        <translation>win[0, t] = false</translation>
    </message>
    <message>
        <source>for each legal take k</source>
        <translation>for 每种合法的取法 k</translation>
    </message>
    <message>
        <source>if no move: win[n] = true; next n</source>
        <translation>if 无法行动: win[n] = true; next n</translation>
    </message>
    <message>
        <source>for each legal take s</source>
        <translation>for 每种合法的取法 s</translation>
    </message>
    <message>
        <source>if not win[n − s]</source>
        <translation>if not win[n − s]</translation>
    </message>
    <message>
        <source>Heap %1 of %2</source>
        <translation>第 %1 堆，共 %2 堆</translation>
    </message>
    <message>
        <source>Take %1, if that is the whole heap.</source>
        <translation>取 %1 颗，但必须恰好把这一堆取光。</translation>
    </message>
    <message>
        <source>Take %1 from a larger heap.</source>
        <translation>取 %1 颗，但不能把这一堆取光。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>取 %1 颗。</translation>
    </message>
    <message>
        <source>Take %1, and split the rest in two.</source>
        <translation>取 %1 颗，并把剩下的分成两堆。</translation>
    </message>
    <message>
        <source>Take %1, if that is the whole heap or you split the rest in two.</source>
        <translation>取 %1 颗，但必须恰好把这一堆取光，或把剩下的分成两堆。</translation>
    </message>
    <message>
        <source>Take %1 from a larger heap, and split the rest in two if you wish.</source>
        <translation>取 %1 颗，但不能把这一堆取光；还可以把剩下的分成两堆。</translation>
    </message>
    <message>
        <source>Take %1, and split the rest in two if you wish.</source>
        <translation>取 %1 颗，还可以把剩下的分成两堆。</translation>
    </message>
    <message>
        <source>A turn does one of these to one heap.</source>
        <translation>每回合对一堆进行下列操作之一。</translation>
    </message>
    <message>
        <source>Split it in two.</source>
        <translation>把它分成两堆。</translation>
    </message>
    <message>
        <source>A limit for each turn</source>
        <translation>每回合各有上限</translation>
    </message>
    <message>
        <source>Octal game %1</source>
        <translation>八进制游戏 %1</translation>
    </message>
    <message>
        <source>Subtraction game</source>
        <translation>减法游戏</translation>
    </message>
    <message>
        <source>A classic heap game</source>
        <translation>经典的取石子游戏</translation>
    </message>
    <message>
        <source>No single heap up to %1 is a loss.</source>
        <translation>不超过 %1 的单堆都不是必败态。</translation>
    </message>
    <message>
        <source>For one heap up to %1, the losses are %2.</source>
        <translation>不超过 %1 的单堆中，必败态是 %2。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim 游戏</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles 游戏</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Dawson 棋</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Grundy 游戏</translation>
    </message>
    <message>
        <source>Take a prime</source>
        <translation>取质数</translation>
    </message>
    <message>
        <source>Take up to %1</source>
        <translation>最多取 %1</translation>
    </message>
    <message>
        <source>Take %1 or %2</source>
        <translation>取 %1 或 %2</translation>
    </message>
    <message>
        <source>A turn takes one of these amounts from one heap: %1.</source>
        <translation>每回合从一堆中取走下列数量之一：%1。</translation>
    </message>
    <message>
        <source>A turn takes a prime number from one heap: %1</source>
        <translation>每回合从一堆中取走质数颗：%1</translation>
    </message>
    <message>
        <source>A turn takes %1 from one heap, for some k ≥ 1: %2</source>
        <translation>每回合任选 k ≥ 1，从一堆中取走 %1 颗：%2</translation>
    </message>
    <message>
        <source>Turns are counted from 1 over both players, and each takes from 1 up to %1. The limits begin %2</source>
        <translation>双方的回合合在一起从 1 数起，每回合取 1 到 %1 颗。上限依次是 %2</translation>
    </message>
    <message>
        <source>A turn splits one heap into two of different sizes.</source>
        <translation>每回合把一堆分成大小不同的两堆。</translation>
    </message>
    <message>
        <source>A turn takes as many as you like from one heap, and at least one.</source>
        <translation>每回合从一堆中取走任意多颗，至少一颗。</translation>
    </message>
    <message>
        <source>The last move loses: a player with no move has won.</source>
        <translation>走最后一步的人输：无法行动的一方获胜。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无法行动的人输。</translation>
    </message>
    <message>
        <source>Two players share one pile of counters.</source>
        <translation>两名玩家共用一堆石子。</translation>
    </message>
    <message>
        <source>Two players take turns with heaps of counters.</source>
        <translation>两名玩家轮流操作若干堆石子。</translation>
    </message>
    <message>
        <source>Heaps of up to %1</source>
        <translation>每堆不超过 %1</translation>
    </message>
    <message>
        <source>The winner: “first” or “second”.</source>
        <translation>获胜者：“first”（先手）或“second”（后手）。</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（反常规则）</translation>
    </message>
    <message>
        <source>Start from the end. A position with no move is a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt;, as the other player made the last move.</source>
        <translation>从终局倒推。无法行动的局面是&lt;a href=&quot;term:win&quot;&gt;必胜态&lt;/a&gt;，因为最后一步是对方走的。</translation>
    </message>
    <message>
        <source>Start from the end. A position with no move is a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt;.</source>
        <translation>从终局倒推。无法行动的局面是&lt;a href=&quot;term:loss&quot;&gt;必败态&lt;/a&gt;。</translation>
    </message>
    <message>
        <source>Any other position is a win exactly when some move hands the other player a loss, so settle the small ones first.</source>
        <translation>其他局面必胜，当且仅当存在某种走法能把必败态留给对方，所以要先求解小的局面。</translation>
    </message>
    <message>
        <source>Suppose that every position one move away is settled. If one is a loss, move there, and the other player loses. If all are wins, the other player wins whatever you do. Every game ends, so induction settles every position.</source>
        <translation>假设一步可达的局面都已求解。如果其中有必败态，就走到那里，对方会输。如果全是必胜态，无论怎么走都是对方赢。每局都会结束，所以由归纳法，每个局面都能求解。</translation>
    </message>
    <message>
        <source>A table costs its cells times the moves from each. A search over several heaps costs far more, as it meets every combination of them.</source>
        <translation>打表的代价是格数乘以每格的走法数。对多个堆搜索的代价大得多，因为会遇到各堆的每一种组合。</translation>
    </message>
    <message>
        <source>&lt;b&gt;A pattern in the first rows goes on for ever.&lt;/b&gt; It may, but that takes a proof. Try yours on the Check tab.</source>
        <translation>&lt;b&gt;前几行的规律会永远成立。&lt;/b&gt;也许如此，但这需要证明。可以在“检查”标签页检验你的规律。</translation>
    </message>
    <message>
        <source>For several heaps, give each its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt;, and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>有多个堆时，求出每堆的 &lt;a href=&quot;term:grundy&quot;&gt;SG 值&lt;/a&gt;，再用&lt;a href=&quot;term:xor&quot;&gt;异或&lt;/a&gt;合并。</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a player&apos;s name</comment>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <comment>a player&apos;s name</comment>
        <translation>后手</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>heaps %1</source>
        <translation>石子堆 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s) on turn %2</source>
        <translation>
            <numerusform>第 %2 回合的 %1 颗石子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s)</source>
        <translation>
            <numerusform>%1 颗石子</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move and has no move, which wins a misère game.</source>
        <translation>轮到 %1，但已无法行动，按反常规则这就是获胜。</translation>
    </message>
    <message>
        <source>%1 is to move, and has no move.</source>
        <translation>轮到 %1，但已无法行动。</translation>
    </message>
    <message>
        <source>%1 is to move, and every move leaves %2 a win.</source>
        <translation>轮到 %1，每种走法都给 %2 留下必胜态。</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 moves leave %2 a loss.</source>
        <translation>轮到 %1，有超过 %3 种走法能让 %2 必败。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 move(s) leave %2 a loss.</source>
        <translation>
            <numerusform>轮到 %1，有 %3 种走法能让 %2 必败。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 splits %2 into %3</source>
        <translation>%1 把 %2 分成 %3</translation>
    </message>
    <message>
        <source>%1 takes %2 from %3, leaving %4</source>
        <translation>%1 从 %3 中取 %2，剩 %4</translation>
    </message>
    <message>
        <source>split %1 into %2</source>
        <translation>把 %1 分成 %2</translation>
    </message>
    <message>
        <source>take %1 from %2, leaving %3</source>
        <translation>从 %2 中取 %1，剩 %3</translation>
    </message>
    <message>
        <source>%1 → reply: %2</source>
        <translation>%1 → 对方：%2</translation>
    </message>
    <message>
        <source>Turn %1 takes at least 1 and at most %2.</source>
        <translation>第 %1 回合至少取 1 颗，至多取 %2 颗。</translation>
    </message>
    <message>
        <source>O(cells · moves)</source>
        <translation>O(格数 · 走法数)</translation>
    </message>
    <message>
        <source>Fill the table from the end of the game, and stop at the first move that leaves a loss.</source>
        <translation>从终局起填表，一找到留下必败态的走法就停。</translation>
    </message>
    <message>
        <source>O(positions · moves)</source>
        <translation>O(局面数 · 走法数)</translation>
    </message>
    <message>
        <source>%1. That is even, so %2, who is to move, escapes the last move.</source>
        <translation>%1。这是偶数，所以当前行动的 %2 不必走最后一步。</translation>
    </message>
    <message>
        <source>%1. That is odd, so %2, who is to move, must make the last move.</source>
        <translation>%1。这是奇数，所以当前行动的 %2 不得不走最后一步。</translation>
    </message>
    <message>
        <source>Try every cut</source>
        <translation>尝试每种剪法</translation>
    </message>
    <message>
        <source>a winning move</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>loses against perfect play</source>
        <translation>对方采取最优策略时会输</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新建游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Misère heaps do not combine by XOR, so they are searched, and the limit of that is a total of %1.</source>
        <translation>反常规则下各堆不能用异或合并，只能搜索，而搜索的上限是总数 %1。</translation>
    </message>
    <message>
        <source>Misère heaps do not combine by XOR, so they are searched, and these lead to more than the limit of %1 positions.</source>
        <translation>反常规则下各堆不能用异或合并，只能搜索，而这些堆产生的局面超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2 positions, and these heaps lead to more.</source>
        <translation>方法“%1”的上限是 %2 个局面，而这些堆会产生更多局面。</translation>
    </message>
    <message>
        <source>Save the marks as a file that Excel can open.</source>
        <translation>把成绩保存为 Excel 能打开的文件。</translation>
    </message>
    <message>
        <source>Name the class’s sheet after the game, or - for standard input.</source>
        <translation>请在游戏名后指定全班的答题表，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Write practice questions as a PDF, with an answer key.</source>
        <translation>把练习题写成 PDF，并附参考答案。</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same questions.</source>
        <translation>种子相同，所有人得到的题目就相同。</translation>
    </message>
    <message>
        <source>How many different versions to write (default 1).</source>
        <translation>生成多少套不同的练习卷（默认为 1）。</translation>
    </message>
    <message>
        <source>The level: easy (the default), medium or hard.</source>
        <translation>难度：easy（默认）、medium 或 hard。</translation>
    </message>
    <message>
        <source>The paper: a4 or letter (default: as is usual where you are).</source>
        <translation>纸张：a4 或 letter（默认按所在地区的习惯）。</translation>
    </message>
    <message>
        <source>The PDF to write the questions to.</source>
        <translation>写入题目的 PDF 文件。</translation>
    </message>
    <message>
        <source>The PDF to write the answers and their working to.</source>
        <translation>写入答案和解题过程的 PDF 文件。</translation>
    </message>
    <message>
        <source>The key would replace the worksheet. Give it another file.</source>
        <translation>参考答案会覆盖练习卷。请为它另选一个文件。</translation>
    </message>
    <message>
        <source>%1: missed by %2 of %3.</source>
        <translation>%1：%3 人中有 %2 人答错。</translation>
    </message>
    <message>
        <source>Nobody missed any position.</source>
        <translation>没有人答错任何局面。</translation>
    </message>
    <message>
        <source>Most missed: %1.</source>
        <translation>错得最多：%1。</translation>
    </message>
    <message>
        <source>Position asked</source>
        <translation>所问的局面</translation>
    </message>
    <message>
        <source>Students wrong</source>
        <translation>答错人数</translation>
    </message>
    <message>
        <source>The marks would replace the class’s answers. Choose another file.</source>
        <translation>成绩会覆盖全班的答案。请另选一个文件。</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>%1，第 %2 回合</translation>
    </message>
    <message>
        <source>“%1” is not a win, a loss or a player’s name.</source>
        <translation>“%1”不是必胜、必败或玩家的名字。</translation>
    </message>
    <message>
        <source>“%1” could mean a win or a loss, and the other answers do not settle it.</source>
        <translation>“%1”可能表示必胜，也可能表示必败，从其他答案也无法确定。</translation>
    </message>
    <message>
        <source>“%1” contradicts this student’s earlier answer for the same position, so neither is marked.</source>
        <translation>“%1”与这名学生之前对同一局面的答案矛盾，所以两个都不批改。</translation>
    </message>
    <message>
        <source>“%1” is under no heading. Check that this row’s cells have not shifted.</source>
        <translation>“%1”上方没有标题。请检查这一行的单元格是否错位。</translation>
    </message>
    <message>
        <source>The heading “%1” asks for a Grundy value, and this game has none.</source>
        <translation>标题“%1”问的是 SG 值，但这个游戏没有 SG 值。</translation>
    </message>
    <message>
        <source>The column “%1” is not marked.</source>
        <translation>“%1”列不批改。</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行，%2 列：%3</translation>
    </message>
    <message numerus="yes">
        <source>Wins and losses are read from column(s) %1.</source>
        <translation>
            <numerusform>胜负读自这些列：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grundy values are read from column(s) %1.</source>
        <translation>
            <numerusform>SG 值读自这些列：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In column(s) %1, “yes” means a loss for the player to move.</source>
        <translation>
            <numerusform>在 %1 列中，“是”表示行动方必败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 student(s) got %2 of %3 right.</source>
        <translation>
            <numerusform>%1 名学生的 %3 个答案中，有 %2 个正确。</numerusform>
        </translation>
    </message>
    <message>
        <source>The headings are in row %1.</source>
        <translation>标题在第 %1 行。</translation>
    </message>
    <message numerus="yes">
        <source>Names are read from column(s) %1.</source>
        <translation>
            <numerusform>姓名读自 %1 列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 may hold answers, but no position is named there.</source>
        <translation>
            <numerusform>%1 列可能含有答案，但没有指明局面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 are passed over.</source>
        <translation>
            <numerusform>已跳过这些列：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several rows for %1, and each is marked.</source>
        <translation>%1 有多行，每行都已批改。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more cell(s) could not be read.</source>
        <translation>
            <numerusform>另有 %1 个单元格无法识别。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Grundy value of %1</source>
        <translation>%1 的 SG 值</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>批改全班</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) could not be read.</source>
        <translation>
            <numerusform>有 %1 个单元格无法识别。</numerusform>
        </translation>
    </message>
    <message>
        <source>How “%1” was read</source>
        <translation>“%1”的识别方式</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>Each student’s result</source>
        <translation>每名学生的结果</translation>
    </message>
    <message>
        <source>The positions that the class missed</source>
        <translation>全班答错的局面</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation>可能的误解</translation>
    </message>
    <message>
        <source>Your move leaves %1, a loss for %2.</source>
        <translation>你这一步剩下 %1，%2 必败。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>找必胜走法</translation>
    </message>
    <message>
        <source>Fill the table</source>
        <translation>填表</translation>
    </message>
    <message>
        <source>Work out the mex</source>
        <translation>求 mex</translation>
    </message>
    <message>
        <source>Spot the wrong cell</source>
        <translation>找出错格</translation>
    </message>
    <message>
        <source>%1, with %2 to move. Is that a win or a loss for %2?</source>
        <translation>%1，轮到 %2。%2 是必胜还是必败？</translation>
    </message>
    <message>
        <source>%1, with %2 to move. Find a winning move.</source>
        <translation>%1，轮到 %2。请找出一种必胜走法。</translation>
    </message>
    <message>
        <source>Fill in the missing Grundy values.</source>
        <translation>填出空缺的 SG 值。</translation>
    </message>
    <message>
        <source>Fill in the missing wins and losses.</source>
        <translation>填出空缺的胜负。</translation>
    </message>
    <message>
        <source>Work out the Grundy value of %1.</source>
        <translation>求 %1 的 SG 值。</translation>
    </message>
    <message>
        <source>Exactly one of these Grundy values is wrong. Which?</source>
        <translation>这些 SG 值中恰有一个是错的。是哪一个？</translation>
    </message>
    <message>
        <source>Exactly one of these wins and losses is wrong. Which?</source>
        <translation>这些胜负中恰有一个是错的。是哪一个？</translation>
    </message>
    <message>
        <source>Each move is made on just one of them, whichever the player likes.</source>
        <translation>每一步只能在其中一个上进行，由行动方任选。</translation>
    </message>
    <message>
        <source>It is the mex: the least of 0, 1, 2, … that is not a value one move away.</source>
        <translation>它就是 mex：0, 1, 2, … 中不属于一步可达的值的最小的数。</translation>
    </message>
    <message>
        <source>There is no move from any size below this table.</source>
        <translation>比表中更小的规模都无法行动。</translation>
    </message>
    <message>
        <source>The row for turn %1 is right.</source>
        <translation>第 %1 回合那一行是对的。</translation>
    </message>
    <message>
        <source>Two pieces are worth the XOR of their values.</source>
        <translation>两部分合起来的值，等于各自的值的异或。</translation>
    </message>
    <message>
        <source>On turn %1, the losses below %2 are {%3}.</source>
        <translation>在第 %1 回合，小于 %2 的必败态是 {%3}。</translation>
    </message>
    <message>
        <source>Working upwards, the losses below %1 are {%2}.</source>
        <translation>从小到大递推，小于 %1 的必败态是 {%2}。</translation>
    </message>
    <message>
        <source>The only winning move is %1.</source>
        <translation>唯一的必胜走法是：%1。</translation>
    </message>
    <message>
        <source>Any of these moves wins: %1.</source>
        <translation>下列任一走法都能获胜：%1。</translation>
    </message>
    <message>
        <source>With g for the Grundy value, the moves give %1.</source>
        <translation>用 g 表示 SG 值，各种走法得到 %1。</translation>
    </message>
    <message>
        <source>The missing cells are %1.</source>
        <translation>空缺的格子是 %1。</translation>
    </message>
    <message>
        <source>The wrong cell is %1: it should be %2, not %3.</source>
        <translation>错的是 %1 这一格：应为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>There is no move, so the value is 0.</source>
        <translation>无法行动，所以值为 0。</translation>
    </message>
    <message>
        <source>Every move leaves a win for %1: %2.</source>
        <translation>每种走法都给 %1 留下必胜态：%2。</translation>
    </message>
    <message>
        <source>The Grundy value is %1.</source>
        <translation>SG 值是 %1。</translation>
    </message>
    <message>
        <source>It is a win for %1.</source>
        <translation>%1 必胜。</translation>
    </message>
    <message>
        <source>It is a loss for %1.</source>
        <translation>%1 必败。</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>回合 %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>W or L</source>
        <translation>胜或负</translation>
    </message>
    <message>
        <source>Fill in every empty cell first.</source>
        <translation>请先填满所有空格。</translation>
    </message>
    <message>
        <source>Click your answer, or type its letter.</source>
        <translation>点击你的答案，或按 W（胜）、L（负）键。</translation>
    </message>
    <message>
        <source>Choose with the mouse, or with ← and → and then Enter.</source>
        <translation>用鼠标选择，或用 ← 和 → 选择后按 Enter。</translation>
    </message>
    <message>
        <source>Type or click each value. ← and → move, and Enter checks.</source>
        <translation>键入或点击每个值。← 和 → 移动，Enter 检查。</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 10¹⁸. Seed %1 is still in use.</source>
        <translation>种子应是 0 到 10¹⁸ 的整数。目前仍使用种子 %1。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>还没有作答</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>答对：%1 / %2</translation>
    </message>
    <message>
        <source>Right in a row: %1</source>
        <translation>连续答对：%1</translation>
    </message>
    <message>
        <source>Undo the reset</source>
        <translation>撤销重置</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>A reset clears this game’s scores at every level.</source>
        <translation>重置会清除这个游戏在所有难度下的成绩。</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>姓名：</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>日期：</translation>
    </message>
    <message>
        <source>Both play as well as they can.</source>
        <translation>双方都采取最优策略。</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Move:</source>
        <translation>走法：</translation>
    </message>
    <message>
        <source>Reason:</source>
        <translation>理由：</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>Version %1 · %2 · seed %3</source>
        <translation>第 %1 套 · %2 · 种子 %3</translation>
    </message>
    <message>
        <source>The number of versions must be from 1 to %1.</source>
        <translation>套数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>套数</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>Save the worksheets…</source>
        <translation>保存练习卷…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>保存参考答案…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>The Grundy values of the sizes from %1 to %2 are %3.</source>
        <translation>大小从 %1 到 %2 的 SG 值依次是 %3。</translation>
    </message>
    <message>
        <source>Data as a table</source>
        <translation>以表格查看数据</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>The wheel, or + and −, zoom. A drag, or Shift with an arrow, pans.</source>
        <translation>用滚轮或 + 和 − 缩放；拖动或按 Shift 加方向键平移。</translation>
    </message>
    <message>
        <source>The cell for %1 holds %2.</source>
        <translation>%1 对应的格子是 %2。</translation>
    </message>
    <message>
        <source>%1, a new record</source>
        <translation>%1，新纪录</translation>
    </message>
    <message>
        <source>The record so far</source>
        <translation>到此为止的纪录</translation>
    </message>
    <message>
        <source>The record is %1, first reached at %2. A value of 0 is a loss.</source>
        <translation>纪录是 %1，最早出现在 %2。值为 0 即必败。</translation>
    </message>
    <message>
        <source>Last digits</source>
        <translation>末位数字</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Fitted here: %1</source>
        <translation>此处拟合：%1</translation>
    </message>
    <message>
        <source>Eppstein’s fit: %1</source>
        <translation>Eppstein 的拟合：%1</translation>
    </message>
    <message>
        <source>Gaps between losses</source>
        <translation>必败态之间的间隔</translation>
    </message>
    <message>
        <source>The longest gaps keep growing</source>
        <translation>最长的间隔不断增大</translation>
    </message>
    <message>
        <source>The longest up to %1 is %2, from %3 to %4.</source>
        <translation>不超过 %1 时，最长的间隔是 %2，从 %3 到 %4。</translation>
    </message>
    <message>
        <source>losing spool, in metres</source>
        <translation>必败的线缆长度（米）</translation>
    </message>
    <message>
        <source>metres since the last loss</source>
        <translation>距上一个必败态的米数</translation>
    </message>
    <message>
        <source>The loss at %1 comes %2 after the one before.</source>
        <translation>必败态 %1 与上一个相隔 %2。</translation>
    </message>
    <message>
        <source>Only one loss here ends in %1: %2</source>
        <translation>这里只有一个必败态以 %1 结尾：%2</translation>
    </message>
    <message>
        <source>The rarest last digit is %1</source>
        <translation>最少见的末位数字是 %1</translation>
    </message>
    <message>
        <source>Losses by last digit</source>
        <translation>按末位数字统计必败态</translation>
    </message>
    <message>
        <source>last digit</source>
        <translation>末位数字</translation>
    </message>
    <message>
        <source>This is not solved yet.</source>
        <translation>这里尚未求解。</translation>
    </message>
    <message>
        <source>How far the charts go</source>
        <translation>图表的范围</translation>
    </message>
    <message>
        <source>Near the position</source>
        <translation>当前局面附近</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>直到 %1</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>指南</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Guide and glossary</source>
        <translation>指南和术语表</translation>
    </message>
    <message>
        <source>The file has changed since you opened it. Save under another name to keep both versions.</source>
        <translation>文件在你打开之后已被改动。请另存为其他名称，以保留两个版本。</translation>
    </message>
    <message>
        <source>Your work is not saved. %1 Put that right, and choose Save to try again.</source>
        <translation>你的作业尚未保存。%1 请解决问题后选择“保存”重试。</translation>
    </message>
    <message>
        <source>Move to the next or the previous control.</source>
        <translation>移到下一个或上一个控件。</translation>
    </message>
    <message>
        <source>Choose a problem.</source>
        <translation>选择题目。</translation>
    </message>
    <message>
        <source>Choose a tab.</source>
        <translation>选择标签页。</translation>
    </message>
    <message>
        <source>Go back or forward through positions.</source>
        <translation>在看过的局面之间后退或前进。</translation>
    </message>
    <message>
        <source>Take the next or the previous step, or slide.</source>
        <translation>下一步或上一步，或切换幻灯片。</translation>
    </message>
    <message>
        <source>On a board, a tree or a chart: pick something, and choose it.</source>
        <translation>在棋盘、树或图表上：选中一项并确认。</translation>
    </message>
    <message>
        <source>On a chart: zoom in, zoom out, and show all. Shift with an arrow pans.</source>
        <translation>在图表上：放大、缩小、显示全部。按 Shift 加方向键平移。</translation>
    </message>
    <message>
        <source>On a chart: show its data as a table.</source>
        <translation>在图表上：以表格显示其数据。</translation>
    </message>
    <message>
        <source>Cancel long work, or stop presenting.</source>
        <translation>取消耗时的计算，或结束演示。</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>走法动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Guide and glossary</source>
        <translation>指南和术语表(&amp;G)</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. Zoom in for others, or export them all as CSV.</source>
        <translation>这是 %2 行中的前 %1 行。放大图表可查看其他行，或把全部数据导出为 CSV。</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>A sheet with a row for each student goes to “Mark a class”.</source>
        <translation>每行一名学生的表格请用“批改全班”。</translation>
    </message>
    <message>
        <source>This chart stops at 10⁷ metres.</source>
        <translation>这里的 SG 值只算到 10⁷ 米。</translation>
    </message>
    <message>
        <source>Heaps of up to %1, or 10¹⁸ once a period is proved</source>
        <translation>每堆不超过 %1；证明周期后可达 10¹⁸</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 different games with a formula.</source>
        <translation>一节课最多可以有 %1 个带公式的不同游戏。</translation>
    </message>
    <message>
        <source>A chart can be exported once it is finished.</source>
        <translation>图表完成后才能导出。</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>尚未求解</translation>
    </message>
    <message>
        <source>One take that leaves a loss is enough, so this is a win for %1.</source>
        <translation>只要有一种取法留下必败态就够了，所以这是 %1 的必胜态。</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>答案如下。</translation>
    </message>
    <message>
        <source>One cut that leaves a loss is enough, so %1 is a win.</source>
        <translation>只要有一种剪法留下必败态就够了，所以 %1 是必胜态。</translation>
    </message>
    <message>
        <source>On turn 1, the losses up to %1 are %2.</source>
        <translation>在第 1 回合，不超过 %1 的必败态是 %2。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Misère play just swaps the winner.&lt;/b&gt; It does if the game always takes the same number of moves, but seldom otherwise. Work the table out again, and do not combine heaps by XOR.</source>
        <translation>&lt;b&gt;反常规则只是把胜负对调。&lt;/b&gt;如果对局的步数总是相同，确实如此；其他情况下很少成立。请重新填表，也不要用异或合并各堆。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Write the formula with the word turn.</source>
        <translation>无法识别“%1”。请用单词 turn 来写公式。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Write the formula with the letter k.</source>
        <translation>无法识别“%1”。请用字母 k 来写公式。</translation>
    </message>
    <message>
        <source>To multiply, write %1.</source>
        <translation>乘法请写成 %1。</translation>
    </message>
    <message>
        <source>List every amount, separated by commas, as in 1, 3, 4. For an endless set, write a formula in k, such as k*k, or the word primes.</source>
        <translation>请列出每个数量，并用逗号分隔，如 1, 3, 4。如果是无限集合，请写关于 k 的公式，如 k*k，或单词 primes（质数）。</translation>
    </message>
    <message>
        <source>“%1” is neither a list nor a formula in k.</source>
        <translation>“%1”既不是列表，也不是关于 k 的公式。</translation>
    </message>
    <message>
        <source>One move that leaves a loss is enough, so %1 is a win.</source>
        <translation>只要有一种走法留下必败态就够了，所以 %1 是必胜态。</translation>
    </message>
    <message>
        <source>Heaps can be split</source>
        <translation>堆可以拆分</translation>
    </message>
    <message>
        <source>Heaps are never split</source>
        <translation>堆不能拆分</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>走最后一步者输</translation>
    </message>
    <message>
        <source>A position where the player about to move cannot force a win: every move leaves a win for the other player, or there is no move at all. In a misère game, though, having no move is a win.</source>
        <translation>当前行动方无法确保获胜的局面，记作“负”：每种走法都给对方留下必胜态，或者根本无法行动。不过按反常规则，无法行动是必胜态。</translation>
    </message>
    <message>
        <source>The number of moves left when the winner hurries and the loser stalls. It is odd at a win and even at a loss, and the other way round in a misère game.</source>
        <translation>胜方尽快取胜、败方尽量拖延时，对局还要走的步数。在必胜态它是奇数，在必败态它是偶数；反常规则下正好相反。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Under this heading, “%1” could mean either. The winner’s name is always clear.</source>
        <translation>在这个标题下，“%1”有两种理解。写胜者的名字总是明确的。</translation>
    </message>
    <message>
        <source>The heading “%1” speaks of misère play, which is off, so its column is not marked.</source>
        <translation>标题“%1”提到反常规则，但该规则未开启，所以不批改这一列。</translation>
    </message>
    <message>
        <source>The heading “%1” has the other player to move, so its column is not marked.</source>
        <translation>按标题“%1”，行动方是另一方，所以不批改这一列。</translation>
    </message>
    <message>
        <source>A way to win: %1. That is a loss for %2: %3.</source>
        <translation>取胜方法：%1。这是 %2 的必败态：%3。</translation>
    </message>
    <message>
        <source>Here there is a short cut. Every game from a position takes the same number of moves, so misère play just swaps the winner: the player to move wins when that number is even.</source>
        <translation>这里有捷径。从同一局面出发，每盘对局的步数都相同，所以反常规则只是把胜负对调：步数为偶数时，当前行动方获胜。</translation>
    </message>
    <message>
        <source>take or and</source>
        <extracomment>The words of “Take 1, 3 or 4” and “1, 3 and 4”.</extracomment>
        <translation>或者 或 和 取走 取</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>石子数</translation>
    </message>
    <message>
        <source>from next turn</source>
        <translation>下回合起</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2 moves, and this game may last up to %3.</source>
        <translation>方法“%1”的上限是 %2 步，而这盘对局至多可能有 %3 步。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a game and a heading</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Another window has this game’s sheet. This is a second sheet, which comes back whenever two windows are open.</source>
        <translation>另一个窗口正在使用这个游戏的答题表。这是第二份答题表，同时打开两个窗口时会再次出现。</translation>
    </message>
    <message>
        <source>To compare with several values, list them, as in “%1”.</source>
        <translation>要与多个值比较，请把它们列出来，如“%1”。</translation>
    </message>
    <message>
        <source>To compare with several values, write “%1”.</source>
        <translation>要与多个值比较，请写成“%1”。</translation>
    </message>
    <message>
        <source>This rule is always true: %1 stands alone beside “or”, and any number but 0 is true.</source>
        <translation>这条规律恒为真：%1 单独出现在“or”的一侧，而 0 以外的数都算真。</translation>
    </message>
    <message>
        <source>Part of this rule is always true: %1 stands alone beside “or”, and any number but 0 is true.</source>
        <translation>这条规律有一部分恒为真：%1 单独出现在“or”的一侧，而 0 以外的数都算真。</translation>
    </message>
    <message>
        <source>In this game any move may take the whole pile.</source>
        <translation>在这个游戏中，任何一步都可以取走整堆。</translation>
    </message>
    <message>
        <source>In this game the most that a move takes, turn by turn, is %1, …</source>
        <translation>在这个游戏中，各回合最多可取的数量依次是 %1, …</translation>
    </message>
    <message>
        <source>In this game a move takes %1, …</source>
        <translation>在这个游戏中，每步可取的数量是 %1, …</translation>
    </message>
    <message>
        <source>After “in”, list the values in brackets, as in (1, 3, 4), or give a range, as in range(1, 10) or range(1, 10, 2).</source>
        <translation>“in”后面请用括号列出各个值，如 (1, 3, 4)；或给出一个范围，如 range(1, 10) 或 range(1, 10, 2)。</translation>
    </message>
    <message>
        <source>The step of a range cannot be 0.</source>
        <translation>range 的步长不能是 0。</translation>
    </message>
    <message>
        <source>What “3,4,5 W” is: each for three positions, or one.</source>
        <translation>“3,4,5 W”的含义：each 表示三个局面，one 表示一个局面。</translation>
    </message>
    <message>
        <source>What a bare list of numbers is of: losses or wins.</source>
        <translation>没有标签的数字列表列的是什么：losses 或 wins。</translation>
    </message>
    <message>
        <source>A cell’s position is its row’s number plus its column’s.</source>
        <translation>单元格的局面是所在行的数加上所在列的数。</translation>
    </message>
    <message>
        <source>This looks like a class’s sheet, which “lastmove mark” marks.</source>
        <translation>这像是全班的答题表，请用“lastmove mark”批改。</translation>
    </message>
    <message>
        <source>This looks like one student’s sheet, which “lastmove check” marks.</source>
        <translation>这像是一名学生的答题表，请用“lastmove check”批改。</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or its letter: name, id, email, ignore, or a question such as outcome:7, losing:7, grundy:7, move:12 or “outcome:6 turn 2”.</source>
        <translation>某一列（用标题或字母指定）的内容：name、id、email、ignore，或一道题，如 outcome:7、losing:7、grundy:7、move:12 或“outcome:6 turn 2”。</translation>
    </message>
    <message>
        <source>What a spelling means: win, loss, first, second or open.</source>
        <translation>某种写法的含义：win、loss、first、second 或 open。</translation>
    </message>
    <message>
        <source>A line that is not marked, and changes no meaning.</source>
        <translation>不批改、也不改变任何含义的一行。</translation>
    </message>
    <message>
        <source>The file’s encoding, such as UTF-8, Windows-1252 or GB18030.</source>
        <translation>文件的编码，如 UTF-8、Windows-1252 或 GB18030。</translation>
    </message>
    <message>
        <source>Which sheet of a workbook to read.</source>
        <translation>读取工作簿中的哪张工作表。</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”.</source>
        <translation>--%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try UTF-8, Windows-1252 or GB18030.</source>
        <translation>“%1”不是已知的编码。请试试 UTF-8、Windows-1252 或 GB18030。</translation>
    </message>
    <message>
        <source>Win or loss at the position N</source>
        <translation>局面 N 的胜负</translation>
    </message>
    <message>
        <source>Nothing has been marked yet.</source>
        <translation>目前还没有批改任何内容。</translation>
    </message>
    <message>
        <source>This is an old Office file, such as .xls. Save it as .xlsx or as CSV.</source>
        <translation>这是旧版 Office 文件，如 .xls。请另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This file is protected by a password. Save a copy without one, as .xlsx or as CSV.</source>
        <translation>此文件有密码保护。请另存一份不带密码的 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This archive holds several sheets: %1. Unpack it, and open one of them.</source>
        <translation>这个压缩包里有多张表：%1。请解压后打开其中一张。</translation>
    </message>
    <message>
        <source>This is not a workbook, so it has no sheet “%1”.</source>
        <translation>这不是工作簿，所以没有工作表“%1”。</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has %2.</source>
        <translation>没有工作表“%1”。工作簿中有 %2。</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give its whole heading, or its letter.</source>
        <translation>没有“%1”这一列。请给出完整的标题或列的字母。</translation>
    </message>
    <message>
        <source>This line of play has no move yet. After each arrow, write what is left, such as “22”, or the move, such as “cut 25”.</source>
        <translation>这段对局还没有任何一步。请在每个箭头后写出剩下的数，如“22”，或写出走法，如“剪25”。</translation>
    </message>
    <message>
        <source>The students and their questions could not be found. Give each student a row, under headings such as “Name”, “7” and “Who wins with 12?”.</source>
        <translation>找不到学生和他们的题目。请让每名学生占一行，并使用“姓名”“7”“12 时谁赢？”这样的标题。</translation>
    </message>
    <message>
        <source>Cell %1 holds the date “%2”. A spreadsheet turns a range such as 2-3 into a date: format the cell as text, and type it again.</source>
        <translation>单元格 %1 中是日期“%2”。电子表格会把 2-3 这样的范围变成日期：请把该单元格设为文本格式，再重新输入。</translation>
    </message>
    <message>
        <source>These look like Grundy values, and this game has none. Write W or L.</source>
        <translation>这些像是 Grundy 值，但这个游戏没有 Grundy 值。请写“胜”或“负”。</translation>
    </message>
    <message>
        <source>“%1” answers a question about another turn, or about other rules.</source>
        <translation>“%1”回答的是关于另一回合或另一套规则的问题。</translation>
    </message>
    <message numerus="yes">
        <source>Each row’s question is read from column(s) %1.</source>
        <translation>
            <numerusform>每一行的题目读自列 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Winning moves are read from column(s) %1.</source>
        <translation>
            <numerusform>必胜走法读自列 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows of totals and keys are passed over: %1.</source>
        <translation>已略过合计行和答案行：%1。</translation>
    </message>
    <message>
        <source>Winning move from %1</source>
        <translation>%1时的必胜走法</translation>
    </message>
    <message>
        <source>Right: the Grundy value is %1</source>
        <translation>正确：Grundy 值是 %1</translation>
    </message>
    <message>
        <source>Right: it is a win for %1</source>
        <translation>正确：%1 必胜</translation>
    </message>
    <message>
        <source>Right: it is a loss for %1</source>
        <translation>正确：%1 必败</translation>
    </message>
    <message>
        <source>A bare number is what the move takes. If it leaves %1, write “to %1”.</source>
        <translation>单独一个数表示这一步取走多少。如果是剩下 %1，请写“剩下%1”。</translation>
    </message>
    <message>
        <source>A bare number is what is left. If the move takes %1, write “cut %1”.</source>
        <translation>单独一个数表示剩下多少。如果这一步取走 %1，请写“剪%1”。</translation>
    </message>
    <message>
        <source>Taking %1 from %2 is illegal</source>
        <translation>从 %2 中取走 %1 不合规则</translation>
    </message>
    <message>
        <source>%1 does not win</source>
        <translation>%1 赢不了</translation>
    </message>
    <message>
        <source>It leaves a win for %1, as every move from there does.</source>
        <translation>这会给 %1 留下必胜局面，从那里出发的每一步都是如此。</translation>
    </message>
    <message>
        <source>“%1” is a win for the player to move.</source>
        <translation>“%1”表示轮到的一方必胜。</translation>
    </message>
    <message>
        <source>“%1” is a loss for the player to move.</source>
        <translation>“%1”表示轮到的一方必败。</translation>
    </message>
    <message>
        <source>“%1” says that the first player, %2, wins.</source>
        <translation>“%1”表示先手（%2）获胜。</translation>
    </message>
    <message>
        <source>“%1” says that the second player, %2, wins.</source>
        <translation>“%1”表示后手（%2）获胜。</translation>
    </message>
    <message>
        <source>“%1” is no answer, and is not marked.</source>
        <translation>“%1”不是答案，不批改。</translation>
    </message>
    <message>
        <source>The row and the column are two numbers of one position</source>
        <translation>行和列是同一局面的两个数</translation>
    </message>
    <message>
        <source>Yes, it is part of the position</source>
        <translation>是，它是局面的一部分</translation>
    </message>
    <message>
        <source>Yes, each number is a heap</source>
        <translation>是，每个数是一堆</translation>
    </message>
    <message>
        <source>The winning positions</source>
        <translation>必胜局面</translation>
    </message>
    <message>
        <source>The losing positions</source>
        <translation>必败局面</translation>
    </message>
    <message>
        <source>Each number is a position</source>
        <translation>每个数是一个局面</translation>
    </message>
    <message>
        <source>The numbers are one position</source>
        <translation>这些数是同一个局面</translation>
    </message>
    <message>
        <source>Rows, or first numbers, are turns</source>
        <translation>行（或第一个数）是回合</translation>
    </message>
    <message>
        <source>Rows, or first numbers, are chips</source>
        <translation>行（或第一个数）是筹码数</translation>
    </message>
    <message>
        <source>The position is the row’s number plus the column’s</source>
        <translation>局面是行的数加上列的数</translation>
    </message>
    <message>
        <source>The first answer is for %1</source>
        <translation>第一个答案对应 %1</translation>
    </message>
    <message>
        <source>Line %1 says that the Grundy value of %2 is %3.</source>
        <translation>第 %1 行说，%2的 Grundy 值是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a win for %3.</source>
        <translation>
            <numerusform>第 %1 行说，%2时 %3 必胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a loss for %3.</source>
        <translation>
            <numerusform>第 %1 行说，%2时 %3 必败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 says that the move from %2 takes %3.</source>
        <translation>第 %1 行说，%2时的走法是取走 %3。</translation>
    </message>
    <message>
        <source>Line %1 says that the move from %2 leaves %3.</source>
        <translation>第 %1 行说，%2时的走法是剩下 %3。</translation>
    </message>
    <message>
        <source>What is in column %1?</source>
        <translation>%1 列是什么？</translation>
    </message>
    <message>
        <source>What is in the column “%1”?</source>
        <translation>“%1”这一列是什么？</translation>
    </message>
    <message>
        <source>Is column %1 part of the position?</source>
        <translation>%1 列是局面的一部分吗？</translation>
    </message>
    <message>
        <source>Is the column “%1” part of the position?</source>
        <translation>“%1”这一列是局面的一部分吗？</translation>
    </message>
    <message>
        <source>What does column %1, “%2”, ask?</source>
        <translation>%1 列“%2”问的是什么？</translation>
    </message>
    <message>
        <source>What do “%1” and “%2” mean here?</source>
        <translation>这里的“%1”和“%2”是什么意思？</translation>
    </message>
    <message>
        <source>Line %1: what does “%2” mean here?</source>
        <translation>第 %1 行：这里的“%2”是什么意思？</translation>
    </message>
    <message>
        <source>Line %1: “%2” could mean “no”, a loss, or “the next player wins”. Which is it?</source>
        <translation>第 %1 行：“%2”可能表示“否”（必败），也可能表示“下一个玩家获胜”。是哪一种？</translation>
    </message>
    <message>
        <source>Line %1: does “%2” change what the answers mean?</source>
        <translation>第 %1 行：“%2”会改变答案的含义吗？</translation>
    </message>
    <message>
        <source>Line %1: “%2” may hold an answer, but cannot be read.</source>
        <translation>第 %1 行：“%2”可能含有答案，但无法读懂。</translation>
    </message>
    <message>
        <source>Line %1: what are these numbers?</source>
        <translation>第 %1 行：这些数是什么？</translation>
    </message>
    <message>
        <source>Line %1: which position is the first answer for?</source>
        <translation>第 %1 行：第一个答案对应哪个局面？</translation>
    </message>
    <message>
        <source>Line %1: is “%2” one position, or several?</source>
        <translation>第 %1 行：“%2”是一个局面还是几个？</translation>
    </message>
    <message>
        <source>Which position is each answer for?</source>
        <translation>每个答案对应哪个局面？</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %1 more line(s): %2.</source>
        <translation>
            <numerusform>另有 %1 行也是如此：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>If it does in some other way, write each answer in full, with its whole position and the winner’s name.</source>
        <translation>如果它以别的方式改变含义，请把每个答案写全，包括完整的局面和胜者的名字。</translation>
    </message>
    <message>
        <source>Write a position and then its answer, as in “7: L” or “[1, 3] Ada wins”, with any working in brackets after it.</source>
        <translation>请先写局面再写答案，如“7：负”或“[1, 3] Ada 获胜”，推导过程写在后面的括号里。</translation>
    </message>
    <message>
        <source>It holds answers, but the sheet does not say to which position.</source>
        <translation>这一列有答案，但表里没有说明对应哪个局面。</translation>
    </message>
    <message>
        <source>Yes, they are all for turn %1</source>
        <translation>会，它们都对应第 %1 回合</translation>
    </message>
    <message>
        <source>No, the answers mean what they usually do</source>
        <translation>不会，答案的含义和通常一样</translation>
    </message>
    <message>
        <source>Yes, it turns them round</source>
        <translation>会，它把答案反了过来</translation>
    </message>
    <message numerus="yes">
        <source>Leave the line(s) out, and mark the rest</source>
        <translation>
            <numerusform>略过这些行，批改其余部分</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave column %1 out</source>
        <translation>略过 %1 列</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>这是什么？</translation>
    </message>
    <message>
        <source>Win or loss</source>
        <translation>胜或负</translation>
    </message>
    <message>
        <source>Is it a loss?</source>
        <translation>是否必败？</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>What the move leaves</source>
        <translation>走后剩下的</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>邮箱</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>不批改</translation>
    </message>
    <message>
        <source>The file was read in the encoding %1.</source>
        <translation>文件按 %1 编码读取。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has %2.</source>
        <translation>读取的是工作表“%1”。工作簿中有 %2。</translation>
    </message>
    <message>
        <source>The sheet “%1” was read.</source>
        <translation>读取的是工作表“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) %1: hidden in the workbook, and read like any other.</source>
        <translation>
            <numerusform>第 %1 行在工作簿中是隐藏的，已和其他行一样读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as one table in rows: a cell’s position is its row’s number plus its column’s.</source>
        <translation>按折成多行的一张表读取：单元格的局面是所在行的数加上所在列的数。</translation>
    </message>
    <message>
        <source>Read as answers in order.</source>
        <translation>按依次排列的答案读取。</translation>
    </message>
    <message numerus="yes">
        <source>Moves: %1 of %2 right.</source>
        <translation>
            <numerusform>走法：%2 个中有 %1 个正确。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) cannot be read, and are not marked. The first is “%2” on line %3.</source>
        <translation>
            <numerusform>有 %1 个走法无法读懂，未批改。第一个是第 %3 行的“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your numbers seem to be single heaps, each with that answer.</source>
        <translation>你写的数似乎各是单独的一堆，答案都相同。</translation>
    </message>
    <message>
        <source>One answer</source>
        <translation>单个答案</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>显示表格</translation>
    </message>
    <message>
        <source>The class’s answers</source>
        <translation>全班的答案</translation>
    </message>
    <message>
        <source>This looks like one student’s sheet.</source>
        <translation>这看起来是一名学生的答卷。</translation>
    </message>
    <message>
        <source>Open it in “Mark my answers”</source>
        <translation>在“批改我的答案”中打开</translation>
    </message>
    <message>
        <source>Forget my choices</source>
        <translation>清除我的选择</translation>
    </message>
    <message>
        <source>The button over a column changes what it holds.</source>
        <translation>用每列上方的按钮可以更改该列的含义。</translation>
    </message>
    <message>
        <source>Which position does this column ask about?</source>
        <translation>这一列问的是哪个局面？</translation>
    </message>
    <message>
        <source>Which position does each column ask about?</source>
        <translation>每一列问的是哪个局面？</translation>
    </message>
    <message>
        <source>The sheet does not say. A column that you leave empty is not marked.</source>
        <translation>表格中没有说明。留空的列不会批改。</translation>
    </message>
    <message>
        <source>Column %1, “%2”</source>
        <translation>%1 列“%2”</translation>
    </message>
    <message>
        <source>The position that column %1 asks about</source>
        <translation>%1 列所问的局面</translation>
    </message>
    <message>
        <source>What column %1 asks for</source>
        <translation>%1 列要求回答的内容</translation>
    </message>
    <message>
        <source>After each arrow, type all that is left, as in “[1, 3]”. Enter goes on to the next move.</source>
        <translation>在每个箭头后输入剩下的全部，例如“[1, 3]”。按回车键进入下一步。</translation>
    </message>
    <message>
        <source>After each arrow, type what is left, as in “5”, or the move, as in “cut 25”. Enter goes on to the next move.</source>
        <translation>在每个箭头后输入剩下多少，例如“5”；或输入走法，例如“剪去 25”。按回车键进入下一步。</translation>
    </message>
    <message>
        <source>This looks like a class’s sheet.</source>
        <translation>这看起来是全班的答卷。</translation>
    </message>
    <message>
        <source>Open it in “Mark a class”</source>
        <translation>在“批改全班”中打开</translation>
    </message>
    <message>
        <source>Choose a win or a loss.</source>
        <translation>请选择必胜或必败。</translation>
    </message>
    <message>
        <source>Type all that the move leaves, as in “to [1, 3]”.</source>
        <translation>请输入走完这一步后剩下的全部，例如“剩下 [1, 3]”。</translation>
    </message>
    <message>
        <source>Give your answer for one position. Each part is marked with its reason, but not until you ask.</source>
        <translation>写下你对一个局面的答案。点击“批改”后，每一部分都会批改并给出理由。</translation>
    </message>
    <message>
        <source>Your answer is right.</source>
        <translation>你的答案正确。</translation>
    </message>
    <message>
        <source>Your answer has a mistake.</source>
        <translation>你的答案有错误。</translation>
    </message>
    <message>
        <source>The Grundy value is wrong</source>
        <translation>SG 值不对</translation>
    </message>
    <message>
        <source>The verdict is wrong</source>
        <translation>结论不对</translation>
    </message>
    <message>
        <source>The position that you answer</source>
        <translation>你作答的局面</translation>
    </message>
    <message>
        <source>For the player about to move, it is</source>
        <translation>对即将行动的一方来说，它是</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>必胜</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>必败</translation>
    </message>
    <message>
        <source>A winning move (optional)</source>
        <translation>一种必胜走法（可选）</translation>
    </message>
    <message>
        <source>The Grundy value (optional)</source>
        <translation>SG 值（可选）</translation>
    </message>
    <message>
        <source>One question before marking</source>
        <translation>批改前有一个问题</translation>
    </message>
    <message>
        <source>Questions before marking: %1</source>
        <translation>批改前有 %1 个问题</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1 列</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>按原先的识别</translation>
    </message>
    <message>
        <source>Sheet…</source>
        <translation>工作表…</translation>
    </message>
    <message>
        <source>Encoding…</source>
        <translation>编码…</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>西欧（%1）</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>中欧（%1）</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>西里尔文（%1）</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>简体中文（%1）</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>繁体中文（%1）</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>日文（%1）</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>韩文（%1）</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>每一列的含义</translation>
    </message>
    <message>
        <source>No, leave it out</source>
        <translation>不是，略过它</translation>
    </message>
    <message>
        <source>Part of this heading is not understood, and it could change what the answers mean.</source>
        <translation>这个标题有一部分无法读懂，而它可能改变答案的含义。</translation>
    </message>
    <message>
        <source>A move or a reason beside an answer is not marked, as in “%1” in row %2.</source>
        <translation>答案旁边的走法或理由不批改，如第 %2 行的“%1”。</translation>
    </message>
    <message>
        <source>No column holds the position. Give one of them that role.</source>
        <translation>没有一列是局面。请把其中一列设为局面。</translation>
    </message>
    <message>
        <source>%1 questions tie for the most misses.</source>
        <translation>%1 道题并列错得最多。</translation>
    </message>
    <message>
        <source>%1, %2 unread</source>
        <translation>%1，%2 个未读</translation>
    </message>
    <message>
        <source>%1, %2 blank</source>
        <translation>%1，%2 个空白</translation>
    </message>
    <message>
        <source>%1, %2 blank, %3 unread</source>
        <translation>%1，%2 个空白，%3 个未读</translation>
    </message>
    <message>
        <source>Taking %1 from %2 does not leave %3</source>
        <translation>从 %2 中取走 %1，剩下的不是 %3</translation>
    </message>
    <message>
        <source>It leaves %1.</source>
        <translation>剩下 %1。</translation>
    </message>
    <message>
        <source>The code has too many digits. The limit is %1 after the point.</source>
        <translation>编码的位数太多。小数点后最多 %1 位。</translation>
    </message>
    <message>
        <source>This could not be finished, because of a fault in Last Move. Please report it, with this cause: %1</source>
        <translation>由于 Last Move 自身的故障，未能完成。请报告此问题，并附上原因：%1</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>接管</translation>
    </message>
    <message>
        <source>Last Move is still open on the computer “%1”. Close it there, and try again.</source>
        <translation>Last Move 仍在计算机“%1”上运行。请先在那里关闭，然后重试。</translation>
    </message>
    <message>
        <source>This game’s sheet is locked by the computer “%1”, so this is a second sheet. If you have finished there, take the sheet over.</source>
        <translation>此游戏的答题表已被计算机“%1”锁定，所以这是第二张表。如果你在那里已经做完，可以接管那张表。</translation>
    </message>
    <message>
        <source>A heap this large needs a proved period, so one has to be found first.</source>
        <translation>这么大的堆需要一个已证明的周期，所以要先找到周期。</translation>
    </message>
    <message>
        <source>Print the explainer’s steps, up to a limit of %1, or save its picture.</source>
        <translation>打印讲解的步骤（上限 %1 步），或保存它的图片。</translation>
    </message>
    <message>
        <source>Save the picture as .png, .svg or .pdf, in place of printing.</source>
        <translation>不打印步骤，而把图片保存为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>Draw the K-th cell or call, counting from 0, and not the answer.</source>
        <translation>画第 K 个格子或调用（从 0 数起），而不是答案。</translation>
    </message>
    <message>
        <source>Leave the title off the picture.</source>
        <translation>图片不带标题。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>“%1”必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The method to explain.</source>
        <translation>要讲解的方法。</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>With the title</source>
        <translation>带标题</translation>
    </message>
    <message>
        <source>%1 (slope %2)</source>
        <translation>%1（斜率 %2）</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The losses lie in bands. The last to start at or below %1 is band %2.</source>
        <translation>必败态排成一条条带。起点不超过 %1 的最后一条是第 %2 带。</translation>
    </message>
    <message>
        <source>On turn t, band m starts at m(t + m) chips. Solving that for m takes one square root.</source>
        <translation>在第 t 回合，第 m 带从 m(t + m) 枚筹码开始。解出 m 只需开一次平方。</translation>
    </message>
    <message>
        <source>c chips lose on turn t exactly when m(t + m) ≤ c ≤ m(t + m + 1), for some m.</source>
        <translation>第 t 回合 c 枚筹码必败，当且仅当有某个 m 满足 m(t + m) ≤ c ≤ m(t + m + 1)。</translation>
    </message>
    <message>
        <source>c chips win on turn t exactly when turn t + 1 has a loss between c − t and c − 1.</source>
        <translation>第 t 回合 c 枚筹码必胜，当且仅当第 t + 1 回合在 c − t 到 c − 1 之间有必败态。</translation>
    </message>
    <message>
        <source>c chips win on turn t exactly when c − k lose on turn t + 1, for some take k ≤ t.</source>
        <translation>第 t 回合 c 枚筹码必胜，当且仅当有某个 k ≤ t 使 c − k 枚在第 t + 1 回合必败。</translation>
    </message>
    <message>
        <source>Why does the turn matter?</source>
        <translation>回合为什么重要？</translation>
    </message>
    <message>
        <source>On turn 2, three chips lose. John may take only 1 or 2, and Jane then takes the rest.</source>
        <translation>在第 2 回合，三枚筹码必败。John 只能取 1 或 2 枚，Jane 随后取走剩下的。</translation>
    </message>
    <message>
        <source>On turn 3, the same three chips win. Jane may now take them all.</source>
        <translation>在第 3 回合，同样的三枚筹码必胜。Jane 现在可以全部取走。</translation>
    </message>
    <message>
        <source>The pile alone does not decide the game, so the table needs a cell for each pile on each turn.</source>
        <translation>光看筹码数决定不了胜负，所以表里每个回合的每个筹码数都要有一格。</translation>
    </message>
    <message>
        <source>A search with a memo is O(N²) too, if it tries the largest take first. Its games are then over within a few times √N turns, so it meets few of the table’s cells.</source>
        <translation>如果先试最大的取法，记忆化搜索也是 O(N²)。这时每局在 √N 的几倍个回合内就结束，所以只会遇到表中很少的格子。</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>筹码</translation>
    </message>
    <message>
        <source>A set of logs wins exactly when some chop leaves a set that loses.</source>
        <translation>一组圆木必胜，当且仅当某一刀留下一组必败的圆木。</translation>
    </message>
    <message>
        <source>Logs a₁, …, aₙ win exactly when (a₁ − 1) + … + (aₙ − 1) is odd.</source>
        <translation>圆木 a₁, …, aₙ 必胜，当且仅当 (a₁ − 1) + … + (aₙ − 1) 是奇数。</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(x) ⊕ g(n − x), over every chop x.</source>
        <translation>g(n) 是所有砍法 x 的 g(x) ⊕ g(n − x) 中没有出现的最小的数。</translation>
    </message>
    <message>
        <source>Chopping it into %1 and %2 leaves two logs, worth %3 ⊕ %4 = %5 together.</source>
        <translation>砍成 %1 和 %2 后留下两根圆木，合起来的值是 %3 ⊕ %4 = %5。</translation>
    </message>
    <message>
        <source>for x = 1 … ⌊n/2⌋</source>
        <translation>for x = 1 … ⌊n/2⌋</translation>
    </message>
    <message>
        <source>add g[x] xor g[n − x] to seen</source>
        <translation>把 g[x] xor g[n − x] 加入 seen</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>圆木</translation>
    </message>
    <message>
        <source>If n metres lose, then n + k² metres win, for every square k².</source>
        <translation>如果 n 米必败，那么对每个平方数 k²，n + k² 米必胜。</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(n − 1), g(n − 4), g(n − 9), …</source>
        <translation>g(n) 是 g(n − 1), g(n − 4), g(n − 9), … 中没有出现的最小的数。</translation>
    </message>
    <message>
        <source>n metres win exactly when n − k² metres lose, for some cut k².</source>
        <translation>n 米必胜，当且仅当有某种剪法 k² 使 n − k² 米必败。</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>米数</translation>
    </message>
    <message>
        <source>The smallest value that no move gives is %1, so g(%2) = %1.</source>
        <translation>任何走法都得不到的最小值是 %1，所以 g(%2) = %1。</translation>
    </message>
    <message>
        <source>The moves leave these values: %1.</source>
        <translation>各种走法留下的值是：%1。</translation>
    </message>
    <message>
        <source>The table gives g(%1) = %2. Write that in binary.</source>
        <translation>查表得 g(%1) = %2。把它写成二进制。</translation>
    </message>
    <message>
        <source>The values of the parts will be combined column by column, which is called XOR (⊕).</source>
        <translation>各部分的值将逐列合并，这叫作异或（⊕）。</translation>
    </message>
    <message>
        <source>The table gives g(%1) = %2, so the XOR so far is %3 ⊕ %2 = %4.</source>
        <translation>查表得 g(%1) = %2，所以目前的异或是 %3 ⊕ %2 = %4。</translation>
    </message>
    <message>
        <source>A column with an odd number of 1s gives 1, and one with an even number gives 0.</source>
        <translation>一列中有奇数个 1 就得 1，有偶数个就得 0。</translation>
    </message>
    <message>
        <source>g is the smallest value that no move gives, and here that is 0.</source>
        <translation>g 是任何走法都得不到的最小值，这里就是 0。</translation>
    </message>
    <message>
        <source>Two parts are two games side by side, so their values combine by XOR (⊕).</source>
        <translation>两个部分是并排的两个游戏，所以它们的值用异或（⊕）合并。</translation>
    </message>
    <message>
        <source>The last value is %1, and any value but 0 is a win. %2 is to move, and wins.</source>
        <translation>最后的值是 %1，不是 0 就必胜。轮到 %2 走，所以获胜。</translation>
    </message>
    <message>
        <source>The last value is 0, which is a loss. %1 is to move, so %2 wins.</source>
        <translation>最后的值是 0，即必败。轮到 %1 走，所以 %2 获胜。</translation>
    </message>
    <message>
        <source>The XOR is %1, and any value but 0 is a win. %2 is to move, and wins.</source>
        <translation>异或是 %1，不是 0 就必胜。轮到 %2 走，所以获胜。</translation>
    </message>
    <message>
        <source>The XOR is 0, which is a loss. %1 is to move, so %2 wins.</source>
        <translation>异或是 0，即必败。轮到 %1 走，所以 %2 获胜。</translation>
    </message>
    <message>
        <source>The chops add up to %1, which is odd. %2 is to move, so %3 chops last, and wins.</source>
        <translation>一共要砍 %1 刀，是奇数。轮到 %2 走，所以 %3 砍最后一刀并获胜。</translation>
    </message>
    <message>
        <source>The chops add up to %1, which is even. %2 is to move and runs out of chops, so %3 wins.</source>
        <translation>一共要砍 %1 刀，是偶数。轮到 %2 走，最后会无刀可砍，所以 %3 获胜。</translation>
    </message>
    <message>
        <source>The pile lies in no band of losses. %1 is to move, and wins.</source>
        <translation>这堆筹码不在任何必败带里。轮到 %1 走，所以获胜。</translation>
    </message>
    <message>
        <source>The pile lies in a band of losses. %1 is to move, so %2 wins.</source>
        <translation>这堆筹码在一条必败带里。轮到 %1 走，所以 %2 获胜。</translation>
    </message>
    <message>
        <source>The last cell is a win. %1 is to move, and wins.</source>
        <translation>最后一格是必胜态。轮到 %1 走，所以获胜。</translation>
    </message>
    <message>
        <source>The last cell is a loss. %1 is to move, so %2 wins.</source>
        <translation>最后一格是必败态。轮到 %1 走，所以 %2 获胜。</translation>
    </message>
    <message>
        <source>Every column has an even number of 1s, and any move makes some column odd.</source>
        <translation>每一列都有偶数个 1，而任何走法都会让某一列变成奇数个。</translation>
    </message>
    <message>
        <source>Several parts win exactly when the XOR of their values is not 0.</source>
        <translation>几个部分合起来必胜，当且仅当它们的值的异或不是 0。</translation>
    </message>
    <message>
        <source>What number goes in the outlined place?</source>
        <translation>标出的位置应填什么数？</translation>
    </message>
    <message>
        <source>The order does not change the game, so the search sorts %1 into %2.</source>
        <translation>顺序不影响游戏，所以搜索把 %1 排序成 %2。</translation>
    </message>
    <message>
        <source>The search sorts %1 and drops the parts that are finished, which gives %2.</source>
        <translation>搜索把 %1 排序，并去掉已经走完的部分，得到 %2。</translation>
    </message>
    <message>
        <source>The search starts with %1, which asks whether the player to move wins there.</source>
        <translation>搜索从 %1 开始，它问的是：轮到走的一方在那里能不能赢。</translation>
    </message>
    <message>
        <source>%1 tries a move: %2. So it calls %3.</source>
        <translation>%1 试一种走法：%2。于是它调用 %3。</translation>
    </message>
    <message>
        <source>The memo already knows that this is a win, so no move is tried again.</source>
        <translation>备忘录里已经记着这是必胜态，所以不必再试任何走法。</translation>
    </message>
    <message>
        <source>The memo already knows that this is a loss, so no move is tried again.</source>
        <translation>备忘录里已经记着这是必败态，所以不必再试任何走法。</translation>
    </message>
    <message>
        <source>There is no move from there, and the last move loses, so it is a win.</source>
        <translation>那里无步可走，而走最后一步的人输，所以是必胜态。</translation>
    </message>
    <message>
        <source>There is no move from there, so it is a loss.</source>
        <translation>那里无步可走，所以是必败态。</translation>
    </message>
    <message>
        <source>%1 has found a winning move, and returns true.</source>
        <translation>%1 找到了必胜的走法，返回 true。</translation>
    </message>
    <message>
        <source>%1 was false, so the last move tried leaves the other player a loss.</source>
        <translation>%1 是 false，所以刚试的走法给对方留下必败态。</translation>
    </message>
    <message>
        <source>%1 has no move left to try, and returns false.</source>
        <translation>%1 没有走法可试了，返回 false。</translation>
    </message>
    <message>
        <source>Every move leaves the other player a win, so this is a loss.</source>
        <translation>每种走法都给对方留下必胜态，所以这是必败态。</translation>
    </message>
    <message>
        <source>The first call returns true. %1 is to move, and wins.</source>
        <translation>第一次调用返回 true。轮到 %1 走，所以获胜。</translation>
    </message>
    <message>
        <source>The first call returns false. %1 is to move, so %2 wins.</source>
        <translation>第一次调用返回 false。轮到 %1 走，所以 %2 获胜。</translation>
    </message>
    <message>
        <source>Calls in all: %1. The memo saves none of them here.</source>
        <translation>调用总数：%1。备忘录在这里一次也没省下。</translation>
    </message>
    <message>
        <source>The values from %1 to %2…</source>
        <translation>从 %1 到 %2 的值……</translation>
    </message>
    <message>
        <source>…come again from %1 to %2</source>
        <translation>……在 %1 到 %2 再次出现</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(n − s), for s in {%1}.</source>
        <translation>g(n) 是各个 g(n − s) 中没有出现的最小的数，其中 s 属于 {%1}。</translation>
    </message>
    <message>
        <source>A position wins exactly when some move leaves a position that loses.</source>
        <translation>一个局面必胜，当且仅当某种走法留下必败的局面。</translation>
    </message>
    <message>
        <source>The one exception is that having no move wins.</source>
        <translation>唯一的例外是：无步可走算赢。</translation>
    </message>
    <message>
        <source>Splitting it into %1 and %2 leaves two heaps, worth %3 together.</source>
        <translation>分成 %1 和 %2 后留下两堆，合起来的值是 %3。</translation>
    </message>
    <message>
        <source>Taking %1 can leave two heaps, %2 and %3, worth %4 together.</source>
        <translation>取 %1 可以留下 %2 和 %3 两堆，合起来的值是 %4。</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>石子堆</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>我的答案</translation>
    </message>
    <message>
        <source>A guessed rule</source>
        <translation>猜的规律</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>Model solutions</source>
        <translation>参考解答</translation>
    </message>
    <message>
        <source>A contest input</source>
        <translation>竞赛输入</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Remove this game from the list</source>
        <translation>从列表中移除这个游戏</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>更多游戏…</translation>
    </message>
    <message>
        <source>Samples, limits and source</source>
        <translation>样例、限制和来源</translation>
    </message>
    <message>
        <source>A sample input</source>
        <translation>一个样例输入</translation>
    </message>
    <message>
        <source>for each in while down to if not else next function return</source>
        <extracomment>The keywords of the pseudocode, separated by spaces.</extracomment>
        <translation>for in while if not else next function return</translation>
    </message>
    <message>
        <source>A step is one look at a position: a look-up, a mark or a call. The bars use a log scale.</source>
        <translation>一步就是看一个局面：一次查表、一次标记或一次调用。条形用的是对数刻度。</translation>
    </message>
    <message>
        <source>On a position this small, or this lucky, even the search with no memo beats a table. The chart shows what happens as n grows.</source>
        <translation>局面这么小或运气这么好时，连不带备忘录的搜索也比填表快。图表显示 n 变大后的情况。</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The question that you passed: %1</source>
        <translation>你跳过的上一题：%1</translation>
    </message>
    <message>
        <source>Your last answer: %1</source>
        <translation>你上一题的回答：%1</translation>
    </message>
    <message>
        <source>Where does the memo matter?</source>
        <translation>备忘录在哪里有用？</translation>
    </message>
    <message>
        <source>This page cannot be a slide, so the slide asks who wins at the position.</source>
        <translation>这一页不能做成幻灯片，所以幻灯片改为问这个局面谁赢。</translation>
    </message>
    <message>
        <source>Fitted laws</source>
        <translation>拟合的规律</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Type one number, or several: 2, 4, 2, 1.</source>
        <translation>输入一个数，或几个数：2, 4, 2, 1。</translation>
    </message>
    <message>
        <source>Enter goes on to the page below.</source>
        <translation>按回车转到下面的页面。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>The page still shows the last position that could be read: %1.</source>
        <translation>页面仍显示上一个能读懂的局面：%1。</translation>
    </message>
    <message>
        <source>The game below starts from this position. Explain shows its verdict.</source>
        <translation>下面的对局从这个局面开始。“讲解”会给出它的胜负。</translation>
    </message>
    <message>
        <source>No box: play cannot reach it</source>
        <translation>无框：对局到不了这里</translation>
    </message>
    <message>
        <source>Dashed: answered by the memo</source>
        <translation>虚线：由备忘录回答</translation>
    </message>
    <message>
        <source>Dashed: solved before</source>
        <translation>虚线：之前解过</translation>
    </message>
    <message>
        <source>Calls so far: %1</source>
        <translation>目前的调用数：%1</translation>
    </message>
    <message>
        <source>In the memo: %1</source>
        <translation>备忘录中：%1</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>tries %1</source>
        <translation>试 %1</translation>
    </message>
    <message>
        <source>No call is waiting</source>
        <translation>没有等待中的调用</translation>
    </message>
    <message>
        <source>Waiting calls</source>
        <translation>等待中的调用</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>……还有 %1 个</translation>
    </message>
    <message>
        <source>%1 others: %2</source>
        <translation>其余 %1 个：%2</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Not now. It stays on the Learn tab.</source>
        <translation>现在不用。它会留在“学习”页。</translation>
    </message>
    <message>
        <source>In the position: go on to the controls of the page.</source>
        <translation>在局面输入框中：转到页面的控件。</translation>
    </message>
    <message>
        <source>Export the picture on screen.</source>
        <translation>导出屏幕上的图片。</translation>
    </message>
    <message>
        <source>&amp;Export this picture…</source>
        <translation>导出这幅图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Here k starts at 1. No cut fits an empty spool, so 0 is a loss. The losses begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, and no formula for them is known.</source>
        <translation>这里 k 从 1 开始。空卷没有任何剪法，所以 0 是必败态。最前面的必败态是 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39，目前还没有已知的公式。</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>学生 %1</translation>
    </message>
    <message>
        <source>to scale</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>A line of slope 2 grows like n², and one that keeps bending upwards is exponential.</source>
        <translation>斜率为 2 的线按 n² 增长，不断向上弯的线是指数增长。</translation>
    </message>
    <message>
        <source>The number of losses within reach is %1.</source>
        <translation>一步可达的必败态个数是 %1。</translation>
    </message>
    <message>
        <source>The number of losses within reach is %1 − %2 = %3.</source>
        <translation>一步可达的必败态个数是 %1 − %2 = %3。</translation>
    </message>
    <message>
        <source>O(logs)</source>
        <translation>O(圆木数)</translation>
    </message>
    <message>
        <source>What can one move from %1 leave? Name every size.</source>
        <translation>从 %1 走一步可能剩下多少？请说出所有的数。</translation>
    </message>
    <message>
        <source>What do the three smallest moves from %1 leave?</source>
        <translation>从 %1 出发，最小的三种走法各剩下多少？</translation>
    </message>
    <message>
        <source>The moves leave pieces of these sizes: %1.</source>
        <translation>各种走法留下的各段大小是：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The move(s) %1 leave %2.</source>
        <translation>
            <numerusform>走法 %1 剩下 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>g(n) is the smallest value that no move from n can reach.</source>
        <translation>g(n) 是从 n 出发任何走法都到不了的最小值。</translation>
    </message>
    <message>
        <source>This method is the game’s trick. Turn off “Hide answers” to see it, or choose another.</source>
        <translation>这个方法就是游戏的诀窍。关闭“隐藏答案”即可查看，或者另选一个方法。</translation>
    </message>
    <message>
        <source>Dashed: not tried</source>
        <translation>虚线：未尝试</translation>
    </message>
    <message>
        <source>Play cannot reach a cell that has no box.</source>
        <translation>没有框的格子是对局到不了的。</translation>
    </message>
    <message>
        <source>What the marks will mean</source>
        <translation>各种标记的含义</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>正确的答案</translation>
    </message>
    <message>
        <source>It agrees with the solver.</source>
        <translation>它与求解器的结果一致。</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>The answer is wrong, and your earlier answers do not lead to it. You are told why.</source>
        <translation>答案有误，而且不能从你之前的答案推出。你会看到原因。</translation>
    </message>
    <message>
        <source>An error carried forward</source>
        <translation>连带错误</translation>
    </message>
    <message>
        <source>The answer is wrong, but it follows from your earlier answers. Mend the slip before it, and work on from there.</source>
        <translation>答案有误，但它是从你之前的答案推出的。先改正前面的失误，再从那里接着算。</translation>
    </message>
    <message>
        <source>answer: is c &gt; top?</source>
        <translation>答案：c &gt; top 吗？</translation>
    </message>
    <message>
        <source>The only take leaves %1 on turn %2.</source>
        <translation>唯一的取法在第 %2 回合剩 %1。</translation>
    </message>
    <message>
        <source>The takes leave from %1 to %2 chips on turn %3.</source>
        <translation>各种取法在第 %3 回合剩 %1 到 %2 枚筹码。</translation>
    </message>
    <message>
        <source>The running count at pile %1 is the number of losses up to there.</source>
        <translation>%1 处的前缀和就是到那里为止的必败态个数。</translation>
    </message>
    <message>
        <source>The running count of losses is %1 at pile %2, and %3 of those were already counted at pile %4.</source>
        <translation>必败态的前缀和在 %2 处是 %1，其中 %3 个在 %4 处已经数过。</translation>
    </message>
    <message>
        <source>The leftmost column with an odd number of 1s is headed %1, and g(%2) has a 1 there. Changing that value to %3 ⊕ %4 = %5 makes every column even, so %6.</source>
        <translation>从左数第一个有奇数个 1 的是 %1 那一列，g(%2) 在那里是 1。把这个值改成 %3 ⊕ %4 = %5，每一列就都是偶数个，所以 %6。</translation>
    </message>
    <message>
        <source>The moves from %1 reach a run of cells. Which are its first and last?</source>
        <translation>从 %1 出发的走法能到达连续的一段格子。第一格和最后一格是哪两格？</translation>
    </message>
    <message>
        <source>What is the XOR of the values that are filled in so far?</source>
        <translation>目前已填入的各个值，异或结果是多少？</translation>
    </message>
    <message>
        <source>Every part of %1 is finished, so the search writes just %2.</source>
        <translation>%1 的每一部分都已结束，所以搜索只记作 %2。</translation>
    </message>
    <message>
        <source>A pile of c wins on turn t exactly when c − k loses on turn t + 1, for some legal take k.</source>
        <translation>第 t 回合大小为 c 的堆必胜，当且仅当有某个合法的 k 使 c − k 在第 t + 1 回合必败。</translation>
    </message>
    <message>
        <source>Size n wins exactly when size n − s loses, for some s in {%1}.</source>
        <translation>大小 n 必胜，当且仅当 {%1} 中有某个 s 使大小 n − s 必败。</translation>
    </message>
    <message>
        <source>The method “%1” knows only wins and losses, and those are not enough to combine several heaps. That takes Grundy values or, in misère play, a search.</source>
        <translation>方法“%1”只知道胜负，而仅凭胜负不足以合并多个堆，需要用 SG 值；在反常规则下则要用搜索。</translation>
    </message>
    <message>
        <source>The charts show who wins</source>
        <translation>图表会显示谁获胜</translation>
    </message>
    <message>
        <source>Show them to guess the rule from. Their titles will not give it away.</source>
        <translation>显示图表，据此猜一猜规律。标题不会透露答案。</translation>
    </message>
    <message>
        <source>Show the charts</source>
        <translation>显示图表</translation>
    </message>
    <message>
        <source>In the memo: %1, with %2 shown</source>
        <translation>备忘录中：%1，显示 %2</translation>
    </message>
    <message>
        <source>The most steps counted on one heap, over a sample of sizes up to n.</source>
        <translation>在不超过 n 的抽样大小中，单堆所用的最多步数。</translation>
    </message>
    <message>
        <source>The most steps counted on two equal heaps, over a sample of sizes up to n.</source>
        <translation>在不超过 n 的抽样大小中，两个等大的堆所用的最多步数。</translation>
    </message>
    <message>
        <source>The first cases, and the right output</source>
        <translation>前几组数据及正确的输出</translation>
    </message>
    <message>
        <source>The cases, and the right output</source>
        <translation>各组数据及正确的输出</translation>
    </message>
    <message>
        <source>Click a move in the outlined part, or choose another with ↑ and ↓.</source>
        <translation>点击带框部分的一种走法，或用 ↑ 和 ↓ 选择另一部分。</translation>
    </message>
    <message>
        <source>The first page of version 1</source>
        <translation>版本 1 的第一页</translation>
    </message>
    <message>
        <source>Which sizes of piece can one move from %1 leave? Name them all.</source>
        <translation>从 %1 走一步，剩下的各部分可能有哪些大小？请全部写出。</translation>
    </message>
    <message>
        <source>What is g(%1)?</source>
        <translation>g(%1) 是多少？</translation>
    </message>
    <message>
        <source>first call</source>
        <translation>首次调用</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>A dashed call is of a position that was solved before.</source>
        <translation>虚线框表示该局面之前已经求解过。</translation>
    </message>
    <message>
        <source>This command is for games of heaps, and does not take a game that is written as rules.</source>
        <translation>此命令用于堆游戏，不接受用规则写成的游戏。</translation>
    </message>
    <message>
        <source>--given does not apply to this game, which has no list.</source>
        <translation>--given 不适用于此游戏，它没有列表。</translation>
    </message>
    <message>
        <source>The list is missing. Give its numbers after the game, such as 4 5 1 3.</source>
        <translation>缺少列表。请在游戏后面给出其中的数，例如 4 5 1 3。</translation>
    </message>
    <message>
        <source>The list of a game that is given one, such as 4,-5,1.</source>
        <translation>需要列表的游戏所用的列表，例如 4,-5,1。</translation>
    </message>
    <message>
        <source>A game with a score has no Grundy values.</source>
        <translation>计分游戏没有 Grundy 值。</translation>
    </message>
    <message>
        <source>A game from its rules, such as “rules:position n; to (n-1); to (n-3)”.</source>
        <translation>由规则给出的游戏，例如“rules:position n; to (n-1); to (n-3)”。</translation>
    </message>
    <message>
        <source>Six games that are written as rules.</source>
        <translation>六个用规则写成的游戏。</translation>
    </message>
    <message>
        <source>If the lesson or the game’s file is faulty, say so in the window instead of exiting.</source>
        <translation>如果课程或游戏的文件有误，在窗口中说明，而不退出。</translation>
    </message>
    <message>
        <source>Print the outcome of one heap of each size, or of each pair of numbers, as CSV.</source>
        <translation>以 CSV 输出每种大小的单堆或每一对数的胜负。</translation>
    </message>
    <message>
        <source>the player about to move ends 3 ahead</source>
        <translation>当前行动方净胜 3</translation>
    </message>
    <message>
        <source>ends 3 behind</source>
        <translation>净负 3</translation>
    </message>
    <message>
        <source>ends level</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>Play cannot reach this cell.</source>
        <translation>对局无法到达此格。</translation>
    </message>
    <message>
        <source>Wins and losses with two heaps</source>
        <translation>两堆时的胜负</translation>
    </message>
    <message>
        <source>Each heap runs up to %1.</source>
        <translation>每堆最大为 %1。</translation>
    </message>
    <message>
        <source>Two heaps lose when their Grundy values are equal</source>
        <translation>两堆的 Grundy 值相等时必败</translation>
    </message>
    <message>
        <source>one heap (%1)</source>
        <translation>一堆（%1）</translation>
    </message>
    <message>
        <source>the other heap</source>
        <translation>另一堆</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>两堆</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>最大到</translation>
    </message>
    <message>
        <source>Every move was a best one.</source>
        <translation>每一步都是最优的。</translation>
    </message>
    <message>
        <source>A move is worth its gain, less the lead that it leaves to %1.</source>
        <translation>一步的价值是它的得分，减去它留给%1的优势。</translation>
    </message>
    <message>
        <source>The best move here is worth %1.</source>
        <translation>这里最优走法的价值是 %1。</translation>
    </message>
    <message>
        <source>One best move: %1.</source>
        <translation>一种最优走法：%1。</translation>
    </message>
    <message>
        <source>A way to win: %1.</source>
        <translation>一种获胜的方法：%1。</translation>
    </message>
    <message>
        <source>The mover’s lead from each position</source>
        <translation>各局面下行动方的优势</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>从 %1 到 %2。</translation>
    </message>
    <message>
        <source>Play cannot reach a blank cell.</source>
        <translation>对局无法到达空白格。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The divisor game</source>
        <translation>除数博弈</translation>
    </message>
    <message>
        <source>A number n is on the board. A move subtracts one of its divisors from it, other than n itself.</source>
        <translation>黑板上有一个数 n。每步减去它的一个约数，但不能是 n 本身。</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>A position (a, b) is two heaps of counters. A move takes any number from one heap, or the same number from both.</source>
        <translation>局面 (a, b) 是两堆棋子。每步从一堆中取任意多个，或从两堆中取同样多个。</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>斐波那契 Nim</translation>
    </message>
    <message>
        <source>There are n counters, and a move takes from 1 to m of them. The next move may then take up to twice as many as this one took.</source>
        <translation>有 n 个棋子，每步取 1 到 m 个。下一步最多可取这一步所取的两倍。</translation>
    </message>
    <message>
        <source>Euclid’s game</source>
        <translation>欧几里得博弈</translation>
    </message>
    <message>
        <source>A position (a, b) is two numbers. A move subtracts a positive multiple of one from the other, without going below 0.</source>
        <translation>局面 (a, b) 是两个数。每步从一个数中减去另一个数的正整数倍，结果不能小于 0。</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Lasker Nim</translation>
    </message>
    <message>
        <source>A move takes any number of counters from one heap, or splits one heap in two and takes none.</source>
        <translation>每步从一堆中取任意多个棋子，或把一堆分成两堆而不取棋子。</translation>
    </message>
    <message>
        <source>Coins in a row</source>
        <translation>一排硬币</translation>
    </message>
    <message>
        <source>Coins lie in a row, and a move takes the one at either end. At the position (i, j), those from a[i] to a[j − 1] are left.</source>
        <translation>硬币排成一排，每步取走任一端的一枚。在局面 (i, j)，剩下 a[i] 到 a[j − 1]。</translation>
    </message>
    <message>
        <source>A position is worth the largest of its moves’ gains, each less the value that it leaves.</source>
        <translation>局面的值，是各走法的得分减去其留下的值之后的最大者。</translation>
    </message>
    <message>
        <source>A position’s value is the smallest one that no move from it can reach.</source>
        <translation>局面的值，是它的任何走法都到不了的最小值。</translation>
    </message>
    <message>
        <source>The move to %1 leaves a win for the other player.</source>
        <translation>走到 %1，对方必胜。</translation>
    </message>
    <message>
        <source>The move to %1 leaves a loss for the other player.</source>
        <translation>走到 %1，对方必败。</translation>
    </message>
    <message>
        <source>The move to %1 leaves parts that are worth %2 together.</source>
        <translation>走到 %1，留下的各部分合起来的值是 %2。</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>第 %1 部分，共 %2 部分</translation>
    </message>
    <message>
        <source>There is no move from here, so g(%1) = 0.</source>
        <translation>这里无法行动，所以 g(%1) = 0。</translation>
    </message>
    <message>
        <source>The move to %1 leaves the value %2.</source>
        <translation>走到 %1，留下的值是 %2。</translation>
    </message>
    <message>
        <source>for each move from p to q</source>
        <translation>for 从 p 到 q 的每种走法</translation>
    </message>
    <message>
        <source>if p has no move: v[p] = 0</source>
        <translation>if p 无法行动: v[p] = 0</translation>
    </message>
    <message>
        <source>worth = gain − v[q]</source>
        <translation>价值 = 得分 − v[q]</translation>
    </message>
    <message>
        <source>v[p] = the largest worth</source>
        <translation>v[p] = 最大的价值</translation>
    </message>
    <message>
        <source>g[p] = mex(seen)</source>
        <translation>g[p] = mex(seen)</translation>
    </message>
    <message>
        <source>if not win[q]</source>
        <translation>if not win[q]</translation>
    </message>
    <message>
        <source>win[p] = true; next p</source>
        <translation>win[p] = true; next p</translation>
    </message>
    <message>
        <source>win[p] = false</source>
        <translation>win[p] = false</translation>
    </message>
    <message>
        <source>if no move: win[p] = true; next p</source>
        <translation>if 无法行动: win[p] = true; next p</translation>
    </message>
    <message>
        <source>for each position p, in order</source>
        <translation>for 依次的每个局面 p</translation>
    </message>
    <message>
        <source>total = xor of g[p] over the parts</source>
        <translation>total = 各部分 g[p] 的异或</translation>
    </message>
    <message>
        <source>answer: the cell [%1]</source>
        <translation>答案：格子 [%1]</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, then in rising order of %2, because every move lowers %1, or keeps it and lowers %2.</source>
        <translation>先按 %1 递增、再按 %2 递增填表，因为每步要么减小 %1，要么保持它不变而减小 %2。</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, then in falling order of %2, because every move lowers %1, or keeps it and raises %2.</source>
        <translation>先按 %1 递增、再按 %2 递减填表，因为每步要么减小 %1，要么保持它不变而增大 %2。</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, then in rising order of %2, because every move raises %1, or keeps it and lowers %2.</source>
        <translation>先按 %1 递减、再按 %2 递增填表，因为每步要么增大 %1，要么保持它不变而减小 %2。</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, then in falling order of %2, because every move raises %1, or keeps it and raises %2.</source>
        <translation>先按 %1 递减、再按 %2 递减填表，因为每步要么增大 %1，要么保持它不变而增大 %2。</translation>
    </message>
    <message>
        <source>Fill each cell as a search finishes it, because the moves lead both ways and no plain order reads only filled cells.</source>
        <translation>按搜索完成的顺序填表，因为走法有增有减，没有哪种简单的顺序能只读已填的格子。</translation>
    </message>
    <message>
        <source>Fill by diagonals, because every move makes %2 − %1 smaller.</source>
        <translation>按对角线填表，因为每步都使 %2 − %1 变小。</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, because every move lowers %1.</source>
        <translation>按 %1 递增填表，因为每步都减小 %1。</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, because every move raises %1.</source>
        <translation>按 %1 递减填表，因为每步都增大 %1。</translation>
    </message>
    <message>
        <source>These rules take too much work for a picture as you type. The game itself may go much further.</source>
        <translation>这些规则的计算量太大，无法边输入边作图。游戏本身可以算得远得多。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1，其中 %2</translation>
    </message>
    <message>
        <source>%1, the mover’s lead from here on, is the largest of:</source>
        <translation>%1 是行动方此后的优势，等于下列各项的最大值：</translation>
    </message>
    <message>
        <source>With no move, it is 0.</source>
        <translation>无法行动时为 0。</translation>
    </message>
    <message>
        <source>%1 is the smallest number that is none of:</source>
        <translation>%1 是不等于下列任何一项的最小的数：</translation>
    </message>
    <message>
        <source>%1 is true if any of these is false:</source>
        <translation>只要下列任何一项为假，%1 就为真：</translation>
    </message>
    <message>
        <source>With no move, it is true.</source>
        <translation>无法行动时为真。</translation>
    </message>
    <message>
        <source>With no move, it is false.</source>
        <translation>无法行动时为假。</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的游戏</translation>
    </message>
    <message>
        <source>Each player keeps what they gain, and the higher total wins.</source>
        <translation>各自保留所得的分数，总分高者获胜。</translation>
    </message>
    <message>
        <source>One number says how good a position is: what the player about to move will collect from there on, less what the other player will.</source>
        <translation>一个数就能说明局面的好坏：当前行动方此后的得分，减去对方此后的得分。</translation>
    </message>
    <message>
        <source>After a move the roles change, so the value that it leaves belongs to the other player. A move is worth its gain less that value. Choose the move that is worth most.</source>
        <translation>走一步之后角色互换，所以留下的值属于对方。一步的价值是它的得分减去那个值。选择价值最大的走法。</translation>
    </message>
    <message>
        <source>Suppose that every position one move away has its true value. The best move then earns at least its worth, whatever the other player does. And after any move the other player can hold you to that move’s worth, which is no more. Every game ends, so induction settles every position.</source>
        <translation>假设一步可达的每个局面都已有正确的值。那么无论对方怎么走，最优走法至少能得到它的价值。而在任何走法之后，对方都能让你至多得到该走法的价值，这不会更大。每局都会结束，所以归纳法确定了所有局面。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Take the largest gain.&lt;/b&gt; It may uncover a still larger one for the other player. Count what a move leaves too.</source>
        <translation>&lt;b&gt;取最大的得分。&lt;/b&gt;这可能给对方露出更大的得分。还要计入这一步留下的值。</translation>
    </message>
    <message>
        <source>&lt;b&gt;Add the value that a move leaves.&lt;/b&gt; That value is the other player’s lead, so it must be subtracted.</source>
        <translation>&lt;b&gt;加上走法留下的值。&lt;/b&gt;那个值是对方的优势，所以必须减去。</translation>
    </message>
    <message>
        <source>Who wins, and by how much?</source>
        <translation>谁获胜，胜多少？</translation>
    </message>
    <message>
        <source>Up to %1 positions, and %2 moves tried</source>
        <translation>最多 %1 个局面，尝试 %2 种走法</translation>
    </message>
    <message>
        <source>For several parts side by side, give each its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt;, and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>有几个部分并列时，求出每部分的 &lt;a href=&quot;term:grundy&quot;&gt;Grundy 值&lt;/a&gt;，再用&lt;a href=&quot;term:xor&quot;&gt;异或&lt;/a&gt;合并。</translation>
    </message>
    <message>
        <source>A table costs its cells times the moves from each. A search with a memo costs no more, but one without solves the same positions again and again.</source>
        <translation>填表的代价是格数乘以每格的走法数。带记忆的搜索不会更贵，但不带记忆的搜索会反复求解相同的局面。</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>%1 is to move. With best play %1 collects %3, and %2 collects %4.</source>
        <translation>轮到%1。双方都走最优时，%1得 %3，%2得 %4。</translation>
    </message>
    <message>
        <source>%1 gains %2 and moves to %3</source>
        <translation>%1得 %2，走到 %3</translation>
    </message>
    <message>
        <source>%1 moves part %2 to %3</source>
        <translation>%1把第 %2 部分走到 %3</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1走到 %2</translation>
    </message>
    <message>
        <source>%1 turns %2 into %3</source>
        <translation>%1把 %2 变成 %3</translation>
    </message>
    <message>
        <source>part %1 to %2</source>
        <translation>第 %1 部分到 %2</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>走到 %1</translation>
    </message>
    <message>
        <source>There is no move from %1.</source>
        <translation>从 %1 无法行动。</translation>
    </message>
    <message>
        <source>From %1 a move can lead to: %2</source>
        <translation>从 %1 一步可以到达：%2</translation>
    </message>
    <message>
        <source>Table of scores</source>
        <translation>得分表</translation>
    </message>
    <message>
        <source>Fill the table from the end of the game. A cell takes the largest gain less the value that is left.</source>
        <translation>从游戏的结尾开始填表。每格取“得分减去留下的值”的最大者。</translation>
    </message>
    <message>
        <source>Take the mex over every move, then XOR the parts’ values.</source>
        <translation>对所有走法取 mex，再把各部分的值异或起来。</translation>
    </message>
    <message>
        <source>%1, so best play ends in a draw.</source>
        <translation>%1，所以双方都走最优时是平局。</translation>
    </message>
    <message>
        <source>%1, and %2 is to move, so %3 wins by %4.</source>
        <translation>%1，且轮到%2，所以%3净胜 %4。</translation>
    </message>
    <message>
        <source>Along one best line, %1 collects %2, and %3 collects %4.</source>
        <translation>沿一条最优路线，%1得 %2，%3得 %4。</translation>
    </message>
    <message>
        <source>One best line begins: %1; and so on.</source>
        <translation>一条最优路线的开头是：%1，等等。</translation>
    </message>
    <message>
        <source>What is v(%1)?</source>
        <translation>v(%1) 是多少？</translation>
    </message>
    <message>
        <source>%1 can now return. What is its value?</source>
        <translation>%1 现在可以返回了。它的值是多少？</translation>
    </message>
    <message>
        <source>%1 tries its moves in the order of the rules. What does the next one leave?</source>
        <translation>%1 按规则的顺序尝试走法。下一种走法留下什么？</translation>
    </message>
    <message>
        <source>There is no move from here, so nobody gains any more: v(%1) = 0.</source>
        <translation>这里无法行动，谁也不再得分：v(%1) = 0。</translation>
    </message>
    <message>
        <source>The move to %1 is worth most, so v(%2) = %3.</source>
        <translation>走到 %1 的价值最大，所以 v(%2) = %3。</translation>
    </message>
    <message>
        <source>The move to %1 gains %2, and is worth %3.</source>
        <translation>走到 %1 得 %2，价值是 %3。</translation>
    </message>
    <message>
        <source>It leaves v(%1) = %2 to the other player, so that is subtracted.</source>
        <translation>它把 v(%1) = %2 留给对方，所以要减去。</translation>
    </message>
    <message>
        <source>The search starts with %1, which asks how far ahead the player to move can end.</source>
        <translation>搜索从 %1 开始，它问的是行动方最终能领先多少。</translation>
    </message>
    <message>
        <source>The memo already knows that its value is %1, so no move is tried again.</source>
        <translation>记忆表已知它的值是 %1，所以不再尝试任何走法。</translation>
    </message>
    <message>
        <source>There is no move from there, so its value is 0.</source>
        <translation>那里无法行动，所以值是 0。</translation>
    </message>
    <message>
        <source>It will try all its own moves, as any of them could be the best.</source>
        <translation>它会尝试自己的所有走法，因为任何一种都可能是最优的。</translation>
    </message>
    <message>
        <source>%1 has tried every move, and returns the largest worth, %2.</source>
        <translation>%1 已试完所有走法，返回最大的价值 %2。</translation>
    </message>
    <message>
        <source>Each is a gain less the value that it leaves: %1.</source>
        <translation>每一项都是得分减去留下的值：%1。</translation>
    </message>
    <message>
        <source>function v(p)</source>
        <translation>function v(p)</translation>
    </message>
    <message>
        <source>if p has no move: return 0</source>
        <translation>if p 无法行动: return 0</translation>
    </message>
    <message>
        <source>worth = gain − v(q)</source>
        <translation>价值 = 得分 − v(q)</translation>
    </message>
    <message>
        <source>return memo[p] = the largest worth</source>
        <translation>return memo[p] = 最大的价值</translation>
    </message>
    <message>
        <source>return the largest worth</source>
        <translation>return 最大的价值</translation>
    </message>
    <message>
        <source>answer: v(the position)</source>
        <translation>答案：v(该局面)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>%1净胜 %2</translation>
    </message>
    <message>
        <source>%1: a draw.</source>
        <translation>%1：平局。</translation>
    </message>
    <message>
        <source>%1: the player about to move wins by %2.</source>
        <translation>%1：当前行动方净胜 %2。</translation>
    </message>
    <message>
        <source>%1: the player about to move loses by %2.</source>
        <translation>%1：当前行动方净负 %2。</translation>
    </message>
    <message>
        <source>A value is what the player about to move collects from there on, less what the other does.</source>
        <translation>值是当前行动方此后的得分，减去对方此后的得分。</translation>
    </message>
    <message>
        <source>The rules of your game</source>
        <translation>你的游戏规则</translation>
    </message>
    <message>
        <source>“%1” asks for the index %2, which is outside the list.</source>
        <translation>“%1”要取下标 %2，超出了列表。</translation>
    </message>
    <message>
        <source>A list is not a number.</source>
        <translation>列表不是一个数。</translation>
    </message>
    <message>
        <source>The list is empty. Give whole numbers, such as 4, 5, 1, 3.</source>
        <translation>列表是空的。请给出整数，例如 4, 5, 1, 3。</translation>
    </message>
    <message>
        <source>With “%1” the list is too large. Without their signs, its numbers may add up to the limit of 4·10¹⁸.</source>
        <translation>加上“%1”后列表过大。各数的绝对值之和的上限是 4·10¹⁸。</translation>
    </message>
    <message>
        <source>Give one number in each field. For several parts side by side, give as many in each.</source>
        <translation>请在每个框中填一个数。若有几个部分并列，每个框中的个数要相同。</translation>
    </message>
    <message>
        <source>A number is missing after %1. Each part of a position has two numbers in this game.</source>
        <translation>%1 后面缺少一个数。在此游戏中，局面的每个部分有两个数。</translation>
    </message>
    <message>
        <source>This is too large to show: play can reach more than the limit of %1 positions. Try a smaller one.</source>
        <translation>太大，无法显示：对局可到达的局面超过了 %1 个的上限。请试一个较小的局面。</translation>
    </message>
    <message>
        <source>This is too large to show: it has more than the limit of %1 moves. Try a smaller position.</source>
        <translation>太大，无法显示：走法超过了 %1 种的上限。请试一个较小的局面。</translation>
    </message>
    <message>
        <source>With no memo, this search makes more than the limit of 10¹⁸ calls. Try a smaller position, or use the memo.</source>
        <translation>不带记忆时，此搜索的调用次数超过了 10¹⁸ 的上限。请试一个较小的局面，或使用记忆。</translation>
    </message>
    <message>
        <source>“%1” needs a list, and this game has none. Add a line such as “given %2”.</source>
        <translation>“%1”需要一个列表，而此游戏没有。请加一行，例如“given %2”。</translation>
    </message>
    <message>
        <source>There is no function “%1”. The functions are isqrt, abs, min, max and xor, and for a list len and sum.</source>
        <translation>没有函数“%1”。可用的函数是 isqrt、abs、min、max 和 xor，对列表还有 len 和 sum。</translation>
    </message>
    <message>
        <source>“%1” is not known here. The start can use only numbers and the list, as in “start (0, len(a))”.</source>
        <translation>这里不认识“%1”。起点只能使用数和列表，例如“start (0, len(a))”。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Use %2, or first give it a range, as in “for %1 in 1..3”.</source>
        <translation>这里不认识“%1”。请使用 %2，或先给它一个范围，例如“for %1 in 1..3”。</translation>
    </message>
    <message>
        <source>The line ends where a number or a name should follow.</source>
        <translation>这一行在本应出现数或名称的地方结束了。</translation>
    </message>
    <message>
        <source>The list can be used in three ways: %1[i], len(%1) and sum(%1[i:j]).</source>
        <translation>列表有三种用法：%1[i]、len(%1) 和 sum(%1[i:j])。</translation>
    </message>
    <message>
        <source>Indices count from 0. Guard the move with “if”.</source>
        <translation>下标从 0 开始。请用“if”限制这种走法。</translation>
    </message>
    <message>
        <source>Its last index is %1. Guard the move with a condition such as “if i &lt; len(%2)”.</source>
        <translation>它的最后一个下标是 %1。请用“if i &lt; len(%2)”之类的条件限制这种走法。</translation>
    </message>
    <message>
        <source>Put an “if” before it that rules this out.</source>
        <translation>请在它前面加一个“if”来排除这种情况。</translation>
    </message>
    <message>
        <source>A position goes in brackets, as in “%1”.</source>
        <translation>局面要写在括号里，例如“%1”。</translation>
    </message>
    <message>
        <source>A closing bracket is missing here.</source>
        <translation>这里缺少右括号。</translation>
    </message>
    <message>
        <source>Write a range as “for k in 1..3”. Both of its ends are included.</source>
        <translation>范围要写成“for k in 1..3”，两端都包含在内。</translation>
    </message>
    <message>
        <source>The rules are too long. The limit is %1 characters.</source>
        <translation>规则太长。上限是 %1 个字符。</translation>
    </message>
    <message>
        <source>A line cannot start with “%1”. Start it with position, to, given or start, or with # for a comment.</source>
        <translation>一行不能以“%1”开头。请以 position、to、given 或 start 开头，注释则以 # 开头。</translation>
    </message>
    <message>
        <source>The rules can have only one “%1” line.</source>
        <translation>规则中只能有一行“%1”。</translation>
    </message>
    <message>
        <source>The rules do not say what a position is. Add a line such as “position n” or “position a, b”.</source>
        <translation>规则没有说明局面是什么。请加一行，例如“position n”或“position a, b”。</translation>
    </message>
    <message>
        <source>The rules have no move. Add a line such as “%1”.</source>
        <translation>规则中没有走法。请加一行，例如“%1”。</translation>
    </message>
    <message>
        <source>A game with a list must say where play begins. Add a line such as “%1”.</source>
        <translation>带列表的游戏必须说明从哪里开始。请加一行，例如“%1”。</translation>
    </message>
    <message>
        <source>A name should stand here, such as n or k.</source>
        <translation>这里应是一个名称，例如 n 或 k。</translation>
    </message>
    <message>
        <source>The name “%1” is in use already, in capitals or not. Choose another.</source>
        <translation>名称“%1”已被使用（不区分大小写）。请另选一个。</translation>
    </message>
    <message>
        <source>A position has one or two numbers. Whose turn it is need not be one of them, as every value is for the player about to move.</source>
        <translation>局面由一个或两个数组成。不必记录轮到谁，因为每个值都是对当前行动方而言的。</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Check for a missing operator, or start a new line. After a move come “gain”, then any “for” and “if”.</source>
        <translation>“%1”不应出现在这里。请检查是否缺少运算符，或另起一行。走法之后先写“gain”，再写“for”和“if”。</translation>
    </message>
    <message>
        <source>“%1” has the wrong count of numbers. A position of this game is (%2).</source>
        <translation>“%1”中数的个数不对。此游戏的局面是 (%2)。</translation>
    </message>
    <message>
        <source>A line can have “for” up to the limit of three times.</source>
        <translation>一行中“for”的上限是三个。</translation>
    </message>
    <message>
        <source>Put “gain” straight after the move’s position, once, before any “for” or “if”.</source>
        <translation>请把“gain”紧接在走法的局面之后，只写一次，放在所有“for”和“if”之前。</translation>
    </message>
    <message>
        <source>A game cannot both keep a score and split into parts. Leave out “gain” or “and”.</source>
        <translation>游戏不能既计分又分成几个部分。请去掉“gain”或“and”。</translation>
    </message>
    <message>
        <source>A game with a score has no misère form.</source>
        <translation>计分游戏没有反常规则的形式。</translation>
    </message>
    <message>
        <source>With this list the start has a negative number, so it is no position.</source>
        <translation>对这个列表，起点含有负数，所以不是局面。</translation>
    </message>
    <message>
        <source>The score overflows. The limit is 9·10¹⁸.</source>
        <translation>得分溢出。上限是 9·10¹⁸。</translation>
    </message>
    <message>
        <source>Play can go round in a loop: %1. Every game must end, so rule out one of these moves with “if”.</source>
        <translation>对局可能陷入循环：%1。每局都必须结束，请用“if”排除其中一种走法。</translation>
    </message>
    <message>
        <source>Play may never end: %1 is still going at the limit of %2 moves. If a number may rise, bound it with “if”.</source>
        <translation>对局可能永不结束：%1 到了 %2 步的上限仍在继续。如果某个数会增大，请用“if”加以限制。</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 positions.</source>
        <translation>求解超过了 %1 个局面的上限。</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 moves tried.</source>
        <translation>求解超过了尝试 %1 种走法的上限。</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 MB of memory.</source>
        <translation>求解超过了 %1 MB 内存的上限。</translation>
    </message>
    <message>
        <source>Misère parts do not combine by XOR, so they are searched, and this search passes its limit of %1 positions or of their moves.</source>
        <translation>反常规则下各部分不能用异或合并，只能搜索，而此搜索超过了 %1 个局面或其走法数的上限。</translation>
    </message>
    <message>
        <source>At the position %1: %2</source>
        <translation>在局面 %1：%2</translation>
    </message>
    <message>
        <source>Line %1, column %2, at the position %3: %4</source>
        <translation>第 %1 行第 %2 列，在局面 %3：%4</translation>
    </message>
    <message>
        <source>Write a game’s rules…</source>
        <translation>编写游戏规则…</translation>
    </message>
    <message>
        <source>Edit or save the rules…</source>
        <translation>编辑或保存规则…</translation>
    </message>
    <message>
        <source>Any other game: write its rules…</source>
        <translation>其他游戏：编写规则…</translation>
    </message>
    <message>
        <source>Type the two numbers of a cell in the table, such as “%1”.</source>
        <translation>请输入表中某一格的两个数，例如“%1”。</translation>
    </message>
    <message>
        <source>Why %1 can be sure of a draw</source>
        <translation>为什么%1至少能保平</translation>
    </message>
    <message>
        <source>Why %1 wins by at least %2</source>
        <translation>为什么%1至少净胜 %2</translation>
    </message>
    <message>
        <source>a best move, with its worth: the gain less the value left</source>
        <translation>最优走法及其价值：得分减去留下的值</translation>
    </message>
    <message>
        <source>worth less</source>
        <translation>价值较小</translation>
    </message>
    <message>
        <source>one or two numbers, from 0</source>
        <translation>一个或两个数，从 0 起</translation>
    </message>
    <message>
        <source>a move, unless it goes below 0</source>
        <translation>一种走法，小于 0 则无效</translation>
    </message>
    <message>
        <source>the mover scores this</source>
        <translation>行动方得这么多分</translation>
    </message>
    <message>
        <source>one move for each k</source>
        <translation>每个 k 一种走法</translation>
    </message>
    <message>
        <source>only then</source>
        <translation>仅当条件成立</translation>
    </message>
    <message>
        <source>a split into parts</source>
        <translation>分成几个部分</translation>
    </message>
    <message>
        <source>a list, and where play begins</source>
        <translation>列表，以及起点</translation>
    </message>
    <message>
        <source>also min, max, abs, isqrt, xor</source>
        <translation>还有 min、max、abs、isqrt、xor</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>A plain game</source>
        <translation>一个简单的游戏</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Try the list %1</source>
        <translation>试用列表 %1</translation>
    </message>
    <message>
        <source>The table of values, as you type</source>
        <translation>随输入更新的值表</translation>
    </message>
    <message>
        <source>Wins and losses, as you type</source>
        <translation>随输入更新的胜负图</translation>
    </message>
    <message>
        <source>The last picture that could be drawn</source>
        <translation>最近一次能画出的图</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to see the picture.</source>
        <translation>关闭“隐藏答案”即可查看图。</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>选择模板…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Use this game</source>
        <translation>使用此游戏</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>How to write rules</source>
        <translation>如何编写规则</translation>
    </message>
    <message>
        <source>The mover’s total less the other’s: %1</source>
        <translation>行动方的总分减去对方的总分：%1</translation>
    </message>
    <message>
        <source>move to</source>
        <translation>走到</translation>
    </message>
    <message>
        <source>The File menu makes a subtraction or an octal game from a short form. Every tab then works on it.</source>
        <translation>在“文件”菜单中填一张简短的表单，即可创建减法游戏或八进制游戏。之后每个标签页都可用于它。</translation>
    </message>
    <message>
        <source>For any other game, such as one with two numbers or a score, say in a few lines what a position is and where a move leads. The recurrence and the map follow as you type.</source>
        <translation>对其他任何游戏，例如有两个数或计分的游戏，用几行写出局面是什么、走法通向哪里。递推式和胜负图会随输入更新。</translation>
    </message>
    <message>
        <source>&amp;Write a game’s rules…</source>
        <translation>编写游戏规则(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a &amp;game…</source>
        <translation>打开游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>What the rows of a grid are: chips or turns, or one of the game’s own names.</source>
        <translation>网格的行是什么：chips 或 turns，或游戏自己的某个名称。</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or its letter: heap, turn, outcome, losing, grundy, score, move, left or ignore.</source>
        <translation>某一列的内容，用表头或字母指定：heap、turn、outcome、losing、grundy、score、move、left 或 ignore。</translation>
    </message>
    <message>
        <source>What the answers are: outcome, grundy or score.</source>
        <translation>答案的种类：outcome、grundy 或 score。</translation>
    </message>
    <message>
        <source>No answers were found. Give a position and its answer on each line, or fill in a blank sheet.</source>
        <translation>没有找到答案。请每行写一个局面及其答案，或填写一张空白表。</translation>
    </message>
    <message>
        <source>These look like Grundy values, and this game has none. Write scores, under the heading “score”.</source>
        <translation>这些像是 Grundy 值，而此游戏没有。请在表头“score”下写得分。</translation>
    </message>
    <message>
        <source>This looks like a line of play, which is not marked in a game that is written as rules. Give a position and its answer on each line.</source>
        <translation>这像是一局棋谱，用规则写成的游戏不批改棋谱。请每行写一个局面及其答案。</translation>
    </message>
    <message>
        <source>%1 cannot be marked, because the rules fail there. %2</source>
        <translation>%1 无法批改，因为规则在那里出错。%2</translation>
    </message>
    <message>
        <source>Scores in play from %1</source>
        <translation>从 %1 起对局中的得分</translation>
    </message>
    <message>
        <source>Scores up to %1</source>
        <translation>%1 以内的得分</translation>
    </message>
    <message>
        <source>Wins and losses in play from %1</source>
        <translation>从 %1 起对局中的胜负</translation>
    </message>
    <message>
        <source>Grundy values in play from %1</source>
        <translation>从 %1 起对局中的 Grundy 值</translation>
    </message>
    <message>
        <source>You gave %1 the score %2, but it is %3.</source>
        <translation>你给%1的得分是 %2，但应为 %3。</translation>
    </message>
    <message>
        <source>You marked %1 a draw, but that is a win.</source>
        <translation>你把%1标为平局，但它是必胜。</translation>
    </message>
    <message>
        <source>You marked %1 a draw, but that is a loss.</source>
        <translation>你把%1标为平局，但它是必败。</translation>
    </message>
    <message>
        <source>You marked %1 a win, but that is a draw.</source>
        <translation>你把%1标为必胜，但它是平局。</translation>
    </message>
    <message>
        <source>You marked %1 a loss, but that is a draw.</source>
        <translation>你把%1标为必败，但它是平局。</translation>
    </message>
    <message>
        <source>Right: the score is %1</source>
        <translation>正确：得分是 %1</translation>
    </message>
    <message>
        <source>Right: it is a draw</source>
        <translation>正确：是平局</translation>
    </message>
    <message>
        <source>It says no win, but that is a win.</source>
        <translation>规则说不是必胜，但它是必胜。</translation>
    </message>
    <message>
        <source>It says no loss, but that is a loss.</source>
        <translation>规则说不是必败，但它是必败。</translation>
    </message>
    <message>
        <source>It says a win, but that is a draw.</source>
        <translation>规则说必胜，但它是平局。</translation>
    </message>
    <message>
        <source>It says a loss, but that is a draw.</source>
        <translation>规则说必败，但它是平局。</translation>
    </message>
    <message>
        <source>The rule holds wherever play can reach</source>
        <translation>规则在对局可到达的所有局面都成立</translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Another list could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>在检验的全部 %1 个局面上都正确。换一个列表仍可能出错：只有论证才能排除这一点。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule holds with both numbers up to %1</source>
        <translation>两个数都不超过 %1 时规则成立</translation>
    </message>
    <message>
        <source>Each row is one value of %1</source>
        <translation>每行是 %1 的一个值</translation>
    </message>
    <message>
        <source>Line %1 says that the score of %2 is %3: the mover’s total less the other’s.</source>
        <translation>第 %1 行说%2的得分是 %3，即行动方的总分减去对方的总分。</translation>
    </message>
    <message>
        <source>Line %1 says that %2 is a draw.</source>
        <translation>第 %1 行说%2是平局。</translation>
    </message>
    <message>
        <source>Write a position and then its answer, as in “%1”. In a grid, write ? for each one left open.</source>
        <translation>请先写局面再写答案，例如“%1”。在网格中，未作答的格子写 ?。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Read as a grid with a row for each %1.</source>
        <translation>按网格读取，每个 %1 一行。</translation>
    </message>
    <message>
        <source>%1 by moving to %2</source>
        <translation>%1（走到 %2）</translation>
    </message>
    <message>
        <source>There is no move, so the score is 0.</source>
        <translation>无法行动，所以得分是 0。</translation>
    </message>
    <message>
        <source>The only move scores its gain less the value that it leaves: %1.</source>
        <translation>唯一走法的价值是其得分减去留下的值：%1。</translation>
    </message>
    <message>
        <source>A move scores its gain less the value that it leaves. The largest is %1.</source>
        <translation>一步的价值是其得分减去留下的值。最大的是 %1。</translation>
    </message>
    <message>
        <source>A move scores its gain less the value that it leaves: %1. The largest is %2.</source>
        <translation>一步的价值是其得分减去留下的值：%1。最大的是 %2。</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position that play can reach, from the end of the game.</source>
        <translation>发现规律了？把它写成规则，程序会从游戏的结尾起，在对局可到达的每个局面上检验。</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position up to %1, smallest first.</source>
        <translation>发现规律了？把它写成规则，程序会从小到大在 %1 以内的每个局面上检验。</translation>
    </message>
    <message>
        <source>your rule says no win</source>
        <translation>你的规则说不是必胜</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>A win is a score above 0, and a loss is one below 0. A draw is neither.</source>
        <translation>得分大于 0 为必胜，小于 0 为必败。平局两者都不是。</translation>
    </message>
    <message>
        <source>Type a score in each cell, such as 12 or −3, and press Enter. It is the mover’s total less the other’s, from there on. Or paste, open or drop your own table.</source>
        <translation>在每格输入得分，例如 12 或 −3，然后按回车。它是行动方此后的总分减去对方的总分。也可以粘贴、打开或拖入你自己的表。</translation>
    </message>
    <message>
        <source>Type %1 or %2 in each cell, and the next one is ready. After a Grundy value, press Enter. Or paste, open or drop your own table.</source>
        <translation>在每格输入 %1 或 %2，就会跳到下一格。输入 Grundy 值后请按回车。也可以粘贴、打开或拖入你自己的表。</translation>
    </message>
    <message>
        <source>Type %1 or %2 in each cell, and the next one is ready. Or paste, open or drop your own table.</source>
        <translation>在每格输入 %1 或 %2，就会跳到下一格。也可以粘贴、打开或拖入你自己的表。</translation>
    </message>
    <message>
        <source>This Python program is made from the game’s rules. It is much slower than the solver on large positions.</source>
        <translation>这个 Python 程序由游戏规则生成。局面较大时，它比求解器慢得多。</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>No move is worth more than the one to %1, so v(%2) = %3.</source>
        <translation>没有哪种走法的价值超过走到 %1，所以 v(%2) = %3。</translation>
    </message>
    <message>
        <source>One player makes a best move each time, and the other tries every move. The branches show the gains. Click a position to unfold it; double-click to go there.</source>
        <translation>一方每次走最优的一步，另一方尝试所有走法。分支上标有得分。单击局面可展开，双击可前往。</translation>
    </message>
    <message>
        <source>The parts are %1.</source>
        <translation>各部分是 %1。</translation>
    </message>
    <message>
        <source>Move the token to an outlined cell, or click a card.</source>
        <translation>把棋子移到带框的格子，或单击一张卡片。</translation>
    </message>
    <message>
        <source>Move %1 gave most away: %3. This was worth %2 more: %4.</source>
        <translation>第 %1 步损失最大：%3。这样走的价值多 %2：%4。</translation>
    </message>
    <message>
        <source>position %1 of %2</source>
        <translation>%2 的局面 %1</translation>
    </message>
    <message>
        <source>gain %1, moving to %2</source>
        <translation>得 %1，走到 %2</translation>
    </message>
    <message>
        <source>The moves are worth: %1.</source>
        <translation>各走法的价值：%1。</translation>
    </message>
    <message>
        <source>“%1” is part of a move. Join this line to the “to” line above it.</source>
        <translation>“%1”是走法的一部分。请把这一行接到上面的“to”行。</translation>
    </message>
    <message>
        <source>A game with a list must say where play begins. Add a line with the first values of %1 and %2, such as “start (0, 1)” or “start (0, len(%3))”.</source>
        <translation>带列表的游戏必须说明从哪里开始。请加一行，给出 %1 和 %2 的初值，例如“start (0, 1)”或“start (0, len(%3))”。</translation>
    </message>
    <message>
        <source>Give only the name here. Its numbers are typed when the game is played, and “start (…)” says where play begins.</source>
        <translation>这里只写名称。具体的数在对局时输入，起点则由“start (…)”给出。</translation>
    </message>
    <message>
        <source>%1 brings back the text that was here before.</source>
        <translation>按 %1 可恢复这里原来的文本。</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>你的第一局</translation>
    </message>
    <message>
        <source>Play as Jane, to the end of the game.</source>
        <translation>扮演 Jane，把这一局下完。</translation>
    </message>
    <message>
        <source>Jane starts, and both play their best.</source>
        <translation>Jane 先手，双方都走最优。</translation>
    </message>
    <message>
        <source>How many chips may turn 1 take?</source>
        <translation>第 1 回合可以取几枚筹码？</translation>
    </message>
    <message>
        <source>Jane cannot take both chips on turn 1.</source>
        <translation>Jane 不能在第 1 回合把两枚都取走。</translation>
    </message>
    <message>
        <source>To be sure of a win, you need an answer to everything that the other player can do.</source>
        <translation>要确保获胜，对手的每一种走法你都得有应对。</translation>
    </message>
    <message>
        <source>Jane must take 1. Try both of John’s replies.</source>
        <translation>Jane 只能取 1 枚。试试 John 的两种应对。</translation>
    </message>
    <message>
        <source>John leaves 3 or 2 chips, and turn 3 may take up to 3.</source>
        <translation>John 会留下 3 枚或 2 枚，而第 3 回合最多可取 3 枚。</translation>
    </message>
    <message>
        <source>Now win it</source>
        <translation>现在赢下来</translation>
    </message>
    <message>
        <source>Play as Jane, and win.</source>
        <translation>扮演 Jane，赢下这一局。</translation>
    </message>
    <message>
        <source>Jane wins, by leaving more than John can take, but so few that she can take the rest.</source>
        <translation>Jane 获胜：她留下的筹码 John 取不完，剩下的她又能一次取完。</translation>
    </message>
    <message>
        <source>The limit grows with every turn, whoever takes it.</source>
        <translation>不论轮到谁，上限每回合都会增加。</translation>
    </message>
    <message>
        <source>John is to move, and may take 1 or 2.</source>
        <translation>轮到 John，他可以取 1 或 2 枚。</translation>
    </message>
    <message>
        <source>Jane wins: she takes whatever is left. So this is a loss for the player to move.</source>
        <translation>Jane 获胜：剩下多少她就取多少。所以这是当前行动方的必败态。</translation>
    </message>
    <message>
        <source>How many chips may turn 3 take?</source>
        <translation>第 3 回合可以取几枚筹码？</translation>
    </message>
    <message>
        <source>John cannot take all three, and Jane can take what he leaves.</source>
        <translation>John 不能把三枚都取走，而他剩下的 Jane 都能取完。</translation>
    </message>
    <message>
        <source>The same pile, one turn later. Jane is to move.</source>
        <translation>同样一堆，晚一个回合。轮到 Jane。</translation>
    </message>
    <message>
        <source>Jane wins by taking all three. The same pile is now a win for the player to move, so a table needs the turn too.</source>
        <translation>Jane 把三枚全取走而获胜。同样一堆现在成了当前行动方的必胜态，所以表格还得记录回合。</translation>
    </message>
    <message>
        <source>Turn 3 may take up to 3 chips.</source>
        <translation>第 3 回合最多可取 3 枚。</translation>
    </message>
    <message>
        <source>A row for each turn</source>
        <translation>每个回合一行</translation>
    </message>
    <message>
        <source>The top row is the game as it starts: 2 and 3 chips lose, and 1 and 4 win.</source>
        <translation>最上面一行就是开局：2 枚和 3 枚必败，1 枚和 4 枚必胜。</translation>
    </message>
    <message>
        <source>A position is a pair: the chips and the turn.</source>
        <translation>局面由两个数组成：筹码数和回合。</translation>
    </message>
    <message>
        <source>Losses come in bands</source>
        <translation>必败态呈带状分布</translation>
    </message>
    <message>
        <source>Here is a larger table. In the top row, which is turn 1, the losses are 0, then 2–3, 6–8 and 12–15.</source>
        <translation>这是一张更大的表。最上面一行是第 1 回合，必败态先是 0，然后是 2–3、6–8 和 12–15。</translation>
    </message>
    <message>
        <source>Where will the next band start?</source>
        <translation>下一带从哪里开始？</translation>
    </message>
    <message>
        <source>At 20. The starts 0, 2, 6, 12, 20 go up by 2, 4, 6 and 8.</source>
        <translation>从 20 开始。起点 0, 2, 6, 12, 20 依次增加 2、4、6 和 8。</translation>
    </message>
    <message>
        <source>How far is it from each start to the next?</source>
        <translation>每个起点到下一个起点相差多少？</translation>
    </message>
    <message>
        <source>The bands start at 0, 2, 6 and 12, and the steps between grow.</source>
        <translation>各带从 0、2、6 和 12 开始，间隔越来越大。</translation>
    </message>
    <message>
        <source>The bands so far hold 1, 2, 3 and 4 piles. The next starts at 20.</source>
        <translation>前面各带分别含 1、2、3 和 4 个数。下一带从 20 开始。</translation>
    </message>
    <message>
        <source>Who wins with 24 chips?</source>
        <translation>24 枚筹码时谁获胜？</translation>
    </message>
    <message>
        <source>John wins. The band is 20–24, and it ends just before the square 25, as the others end before 1, 4, 9 and 16.</source>
        <translation>John 获胜。这一带是 20–24，恰好止于平方数 25 之前，正如其他各带止于 1、4、9 和 16 之前。</translation>
    </message>
    <message>
        <source>How many piles will the next band hold?</source>
        <translation>下一带会含几个数？</translation>
    </message>
    <message>
        <source>A band of five piles that starts at 20 still holds 24.</source>
        <translation>从 20 开始、含五个数的一带仍然包括 24。</translation>
    </message>
    <message>
        <source>Write a rule that is true just when n chips are a loss on turn 1.</source>
        <translation>写一条规律：当且仅当 n 枚筹码在第 1 回合必败时为真。</translation>
    </message>
    <message>
        <source>With m = ⌊√n⌋, the pile loses when n ≥ m(m + 1). That holds up to 5,000, but only a proof can say that it always does.</source>
        <translation>令 m = ⌊√n⌋，当 n ≥ m(m + 1) 时必败。这在 5,000 以内都成立，但只有证明才能保证它永远成立。</translation>
    </message>
    <message>
        <source>The starts are 0·1, 1·2, 2·3, 3·4 and 4·5.</source>
        <translation>起点依次是 0·1、1·2、2·3、3·4 和 4·5。</translation>
    </message>
    <message>
        <source>isqrt(n) is the square root, rounded down. For every pile in band m, it is m.</source>
        <translation>isqrt(n) 是向下取整的平方根。对第 m 带中的每个数，它都等于 m。</translation>
    </message>
    <message>
        <source>So n is in its band when it is at least m * (m + 1). Write isqrt(n) for m.</source>
        <translation>所以 n 至少为 m * (m + 1) 时就在带内。把 m 写成 isqrt(n)。</translation>
    </message>
    <message>
        <source>The losses lie in bands, each one longer than the last.</source>
        <translation>必败态呈带状分布，一带比一带长。</translation>
    </message>
    <message>
        <source>Use the trick</source>
        <translation>用上这个诀窍</translation>
    </message>
    <message>
        <source>This pile has 14 chips: 2 + 4 + 6, and two more.</source>
        <translation>这一堆有 14 枚筹码：2 + 4 + 6，再多两枚。</translation>
    </message>
    <message>
        <source>Play as John, and win.</source>
        <translation>扮演 John，赢下这一局。</translation>
    </message>
    <message>
        <source>John wins, by stretching two of the three pairs.</source>
        <translation>John 把三对中的两对加长而获胜。</translation>
    </message>
    <message>
        <source>Pairs of turns make every band a loss, and all else can reach a band.</source>
        <translation>成对的回合使每一带都必败，而其余局面都能走到某一带。</translation>
    </message>
    <message>
        <source>What belongs in the gap?</source>
        <translation>空白处该填什么？</translation>
    </message>
    <message>
        <source>John wins in band m, which starts at m(m + 1).</source>
        <translation>John 在第 m 带获胜，这一带从 m(m + 1) 开始。</translation>
    </message>
    <message>
        <source>Try each with 2 chips, where John wins, and with 4, where Jane does.</source>
        <translation>用 2 枚（John 胜）和 4 枚（Jane 胜）逐个试一试。</translation>
    </message>
    <message>
        <source>That misses the start of each band, such as 2.</source>
        <translation>这样会漏掉每一带的起点，比如 2。</translation>
    </message>
    <message>
        <source>That gives John 4 chips, which Jane wins.</source>
        <translation>这样 4 枚会判给 John，其实是 Jane 获胜。</translation>
    </message>
    <message>
        <source>One square root replaces the whole table.</source>
        <translation>一次开平方就代替了整张表。</translation>
    </message>
    <message>
        <source>Two heaps at once</source>
        <translation>同时有两堆</translation>
    </message>
    <message>
        <source>In Nim, a move takes any number of counters from one heap. Whoever takes the last counter wins.</source>
        <translation>在 Nim 中，每步从一堆里取走任意多个棋子。取到最后一个的人获胜。</translation>
    </message>
    <message>
        <source>Play to the end, and watch how the computer answers.</source>
        <translation>把这一局下完，留意电脑怎样应对。</translation>
    </message>
    <message>
        <source>The second player won. Did you see the plan?</source>
        <translation>后手获胜。你看出它的办法了吗？</translation>
    </message>
    <message>
        <source>In bundles, these heaps are 2 + 1, then 4, then 4 + 1.</source>
        <translation>分成捆，这几堆依次是 2 + 1、4 和 4 + 1。</translation>
    </message>
    <message>
        <source>Move first, and win.</source>
        <translation>你先走，赢下这一局。</translation>
    </message>
    <message>
        <source>You win by leaving a balanced position at every turn.</source>
        <translation>每一步都留下平衡的局面，就能获胜。</translation>
    </message>
    <message>
        <source>In Nim, the player to move loses just when the heaps XOR to 0.</source>
        <translation>在 Nim 中，当且仅当各堆的异或为 0 时，当前行动方必败。</translation>
    </message>
    <message>
        <source>Back to the cable: a move cuts 1, 4, 9, … metres from either spool. Alone, spools of 1, 3 and 4 are all wins.</source>
        <translation>回到线缆：每步从任意一卷剪下 1, 4, 9, … 米。单独来看，1 米、3 米和 4 米都是必胜态。</translation>
    </message>
    <message>
        <source>Which cuts fit these spools?</source>
        <translation>这两卷能剪哪些长度？</translation>
    </message>
    <message>
        <source>Only cuts of 1 fit, and there are four of them to make.</source>
        <translation>只能每次剪 1 米，一共要剪四次。</translation>
    </message>
    <message>
        <source>Ada wins, by turning the 4 into a 3. So 3 and 4 are different kinds of win, and one letter cannot tell them apart.</source>
        <translation>Ada 把 4 剪成 3 而获胜。可见 3 和 4 是两种不同的必胜态，只用胜负分不出来。</translation>
    </message>
    <message>
        <source>You have just found a pair of spools that loses.</source>
        <translation>你刚刚找到了必败的两卷。</translation>
    </message>
    <message>
        <source>Ada can cut 1 from the longer spool. What does that leave?</source>
        <translation>Ada 可以从较长的一卷剪下 1 米。那会剩下什么？</translation>
    </message>
    <message>
        <source>A Nim heap of 3 can move to 0, 1 or 2: it is the first size that it cannot reach. The mex of a set is the least of 0, 1, 2, … that is not in it.</source>
        <translation>大小为 3 的 Nim 堆可以变成 0、1 或 2：3 是它到不了的第一个大小。集合的 mex 是 0, 1, 2, … 中不在集合里的最小的数。</translation>
    </message>
    <message>
        <source>What is mex{0, 1, 3}?</source>
        <translation>mex{0, 1, 3} 是多少？</translation>
    </message>
    <message>
        <source>It is 2. Now give each length a number: the mex of the numbers one cut away. That is its Grundy value, g.</source>
        <translation>是 2。现在给每个长度一个数：剪一刀能到达的那些数的 mex。这就是它的 SG 值 g。</translation>
    </message>
    <message>
        <source>Count up from 0, and stop at the first that is missing.</source>
        <translation>从 0 往上数，遇到第一个缺少的就停。</translation>
    </message>
    <message>
        <source>Go through 0, 1, 2, … in order. Which is missing first?</source>
        <translation>按顺序看 0, 1, 2, …，最先缺少的是哪个？</translation>
    </message>
    <message>
        <source>A new value</source>
        <translation>一个新的值</translation>
    </message>
    <message>
        <source>The same rule has filled the table up to 24, with only 0, 1 and 2. From 25 there are five cuts.</source>
        <translation>用同样的办法已把表填到 24，只出现了 0、1 和 2。从 25 米有五种剪法。</translation>
    </message>
    <message>
        <source>The cuts reach 2, 1, 1, 2 and 0, so g(25) = 3.</source>
        <translation>各种剪法到达 2、1、1、2 和 0，所以 g(25) = 3。</translation>
    </message>
    <message>
        <source>A heap of any such game acts as a Nim heap of its Grundy value.</source>
        <translation>这类游戏中的任何一堆，都相当于大小为其 SG 值的 Nim 堆。</translation>
    </message>
    <message>
        <source>Is the number of ones even in every column?</source>
        <translation>每一列中 1 的个数都是偶数吗？</translation>
    </message>
    <message>
        <source>Treat the spools as Nim heaps of their values. In binary, each 1 is a bundle.</source>
        <translation>把各卷看成大小为其 SG 值的 Nim 堆。在二进制中，每个 1 就是一捆。</translation>
    </message>
    <message>
        <source>Ada wins, as the XOR is not 0. Her cut from 4 to 3 makes it 0.</source>
        <translation>异或不为 0，所以 Ada 获胜。她把 4 剪成 3，异或就变成 0。</translation>
    </message>
    <message>
        <source>Some column is odd, so the player to move can balance it.</source>
        <translation>有一列是奇数，所以当前行动方能使它平衡。</translation>
    </message>
    <message>
        <source>Each of these wins alone. You found their values in the table.</source>
        <translation>每一卷单独来看都必胜。它们的值你已在表中求出。</translation>
    </message>
    <message>
        <source>Every column is even, so Ada has to spoil the balance.</source>
        <translation>每一列都是偶数，所以 Ada 只能破坏平衡。</translation>
    </message>
    <message>
        <source>The values of 0 to 9 metres are 0, 1, 0, 1, 2, 0, 1, 0, 1, 2.</source>
        <translation>0 到 9 米的值依次是 0, 1, 0, 1, 2, 0, 1, 0, 1, 2。</translation>
    </message>
    <message>
        <source>Play as Ada, and win.</source>
        <translation>扮演 Ada，赢下这一局。</translation>
    </message>
    <message>
        <source>Ada wins, by making the XOR of the values 0 at every turn.</source>
        <translation>Ada 每一步都让各值的异或为 0，从而获胜。</translation>
    </message>
    <message>
        <source>Games side by side lose just when their Grundy values XOR to 0.</source>
        <translation>几个游戏并在一起，当且仅当它们 SG 值的异或为 0 时必败。</translation>
    </message>
    <message>
        <source>Play as errorgorn, to the end of the game.</source>
        <translation>扮演 errorgorn，把这一局下完。</translation>
    </message>
    <message>
        <source>This log is one unit longer.</source>
        <translation>这根圆木长了一个单位。</translation>
    </message>
    <message>
        <source>maomao90 wins. Would other chops have changed that?</source>
        <translation>maomao90 获胜。换别的砍法，结果会变吗？</translation>
    </message>
    <message>
        <source>errorgorn starts, and both play their best.</source>
        <translation>errorgorn 先手，双方都走最优。</translation>
    </message>
    <message>
        <source>Play it through in your head: there is only one way.</source>
        <translation>在心里走一遍：只有一种走法。</translation>
    </message>
    <message>
        <source>errorgorn chops one log, and the other is still there for maomao90.</source>
        <translation>errorgorn 砍了一根，另一根还留给 maomao90。</translation>
    </message>
    <message>
        <source>A chop turns one log into two, so a position is a set of logs.</source>
        <translation>一刀把一根圆木变成两根，所以局面是一组圆木。</translation>
    </message>
    <message>
        <source>The rule is right about that one.</source>
        <translation>这条规律在这个局面上是对的。</translation>
    </message>
    <message>
        <source>A tempting rule</source>
        <translation>一条诱人的规律</translation>
    </message>
    <message>
        <source>“Count the logs longer than 1. When that is odd, the first player wins.” This rule passes both of the contest’s samples.
In your table, [2] and [4] were wins, and [2, 2] and [3] were losses.</source>
        <translation>“数一数长度大于 1 的圆木。根数为奇数时先手获胜。”这条规律能通过比赛的两个样例。
在你的表中，[2] 和 [4] 必胜，[2, 2] 和 [3] 必败。</translation>
    </message>
    <message>
        <source>Which position shows that the rule is wrong?</source>
        <translation>哪个局面说明这条规律是错的？</translation>
    </message>
    <message>
        <source>[3] has one long log, yet it loses. The rule assumed that one chop uses a log up. Passing the samples proves nothing.</source>
        <translation>[3] 只有一根长圆木，却是必败态。这条规律以为一刀就能用完一根圆木。通过样例说明不了什么。</translation>
    </message>
    <message>
        <source>The rule calls every single long log a win.</source>
        <translation>按这条规律，单独一根长圆木总是必胜。</translation>
    </message>
    <message>
        <source>Here is every pair of logs up to length 6.</source>
        <translation>这里是长度不超过 6 的每一对圆木。</translation>
    </message>
    <message>
        <source>When one log grows by 1, does the winner change?</source>
        <translation>一根圆木加长 1 时，胜者会变吗？</translation>
    </message>
    <message>
        <source>Go along any row, one cell at a time.</source>
        <translation>沿任意一行，一格一格地看。</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>总是会</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>有时会</translation>
    </message>
    <message>
        <source>Look for two equal neighbours: there are none.</source>
        <translation>找找相邻而相同的两格：一对也没有。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不会</translation>
    </message>
    <message>
        <source>[2, 2] is a loss, and [2, 3] is a win.</source>
        <translation>[2, 2] 必败，而 [2, 3] 必胜。</translation>
    </message>
    <message>
        <source>Let count be the number of logs, and total the sum of their lengths.</source>
        <translation>用 count 表示圆木的根数，用 total 表示它们的长度之和。</translation>
    </message>
    <message>
        <source>Write a rule that is true just when the logs are a win.</source>
        <translation>写一条规律：当且仅当这组圆木必胜时为真。</translation>
    </message>
    <message>
        <source>The first player wins when total − count is odd. Now for the reason.</source>
        <translation>total − count 为奇数时先手获胜。接下来看原因。</translation>
    </message>
    <message>
        <source>One more unit of length changes the winner. One more log of length 1 changes nothing.</source>
        <translation>长度多 1，胜者就变。多一根长度为 1 的圆木，则什么都不变。</translation>
    </message>
    <message>
        <source>So look at total - count. A number x is odd when x % 2 == 1.</source>
        <translation>所以看 total - count。x % 2 == 1 时，x 是奇数。</translation>
    </message>
    <message>
        <source>A rule can pass the samples and still be wrong.</source>
        <translation>能通过样例的规律仍可能是错的。</translation>
    </message>
    <message>
        <source>The tempting rule counts two long logs, and says maomao90.</source>
        <translation>那条诱人的规律数出两根长圆木，判 maomao90 获胜。</translation>
    </message>
    <message>
        <source>Who really wins?</source>
        <translation>实际上谁获胜？</translation>
    </message>
    <message>
        <source>Count the gaps of each log, and add them up.</source>
        <translation>数出每根圆木的接缝，再加起来。</translation>
    </message>
    <message>
        <source>The logs have 4, 0 and 7 gaps. Who makes the last chop?</source>
        <translation>这些圆木分别有 4、0 和 7 条接缝。谁砍最后一刀？</translation>
    </message>
    <message>
        <source>Each gap is chopped once, so an odd number of gaps wins.</source>
        <translation>每条接缝恰好砍一次，所以接缝数为奇数时必胜。</translation>
    </message>
    <message>
        <source>The proof as code</source>
        <translation>把证明写成代码</translation>
    </message>
    <message>
        <source>For each case, the program counts the chops that are left.</source>
        <translation>对每组数据，程序数出还剩几刀。</translation>
    </message>
    <message>
        <source>A log of length a has a − 1 gaps.</source>
        <translation>长度为 a 的圆木有 a − 1 条接缝。</translation>
    </message>
    <message>
        <source>How many chops does a log of length 1 take? And one of length 3?</source>
        <translation>长度为 1 的圆木要砍几刀？长度为 3 的呢？</translation>
    </message>
    <message>
        <source>That counts the units, and a chop needs a gap.</source>
        <translation>那数的是单位长度，而每一刀都要落在接缝上。</translation>
    </message>
    <message>
        <source>That is the tempting rule, which fails on [3].</source>
        <translation>那就是那条诱人的规律，它在 [3] 上出错。</translation>
    </message>
    <message>
        <source>One sum answers each case.</source>
        <translation>每组数据只需求一次和。</translation>
    </message>
    <message>
        <source>Wins and losses settle sets of logs too, smallest first.</source>
        <translation>胜负分析同样适用于一组圆木，从小的局面算起。</translation>
    </message>
    <message>
        <source>That leaves %1, and the other player can win.</source>
        <translation>这样会剩下 %1，对手就能获胜。</translation>
    </message>
    <message>
        <source>Write a solution, and test it</source>
        <translation>写一份解答并测试</translation>
    </message>
    <message>
        <source>Your solution passes.</source>
        <translation>你的解答通过了。</translation>
    </message>
    <message>
        <source>Choose a language, and start from the stub: it already does what the judge expects of input and output.</source>
        <translation>选一种语言，从模板开始：它已按评测的要求处理输入和输出。</translation>
    </message>
    <message>
        <source>Go back one screen: its lines are the heart of a solution.</source>
        <translation>回到上一屏：那几行就是解答的核心。</translation>
    </message>
    <message>
        <source>The Code tab has model solutions in each language.</source>
        <translation>“代码”标签页里有各语言的参考解答。</translation>
    </message>
    <message>
        <source>Play as Ada, to the end of the game.</source>
        <translation>扮演 Ada，把这一局下完。</translation>
    </message>
    <message>
        <source>Did Ada have to lose from 5 metres?</source>
        <translation>从 5 米开始，Ada 非输不可吗？</translation>
    </message>
    <message>
        <source>Ada has two cuts. After each, what can Boaz do?</source>
        <translation>Ada 有两种剪法。每一种之后，Boaz 能怎么做？</translation>
    </message>
    <message>
        <source>No, cutting 1 wins</source>
        <translation>不，剪 1 米能赢</translation>
    </message>
    <message>
        <source>That leaves 4, and Boaz cuts it all.</source>
        <translation>那会剩下 4 米，Boaz 一刀剪完。</translation>
    </message>
    <message>
        <source>No, cutting 4 wins</source>
        <translation>不，剪 4 米能赢</translation>
    </message>
    <message>
        <source>That leaves 1, and Boaz cuts it.</source>
        <translation>那会剩下 1 米，Boaz 把它剪掉。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>In another game from 5 metres, both kept cutting 1 and Ada won. But Boaz had helped her.</source>
        <translation>另一局也从 5 米开始，双方每次都剪 1 米，结果 Ada 赢了。但那是 Boaz 帮了她。</translation>
    </message>
    <message>
        <source>What should Boaz have cut at 4 metres?</source>
        <translation>剩 4 米时，Boaz 本该剪多少？</translation>
    </message>
    <message>
        <source>Boaz wins by cutting it all. One good game proves nothing: you must beat every reply.</source>
        <translation>Boaz 一刀剪完而获胜。赢一局说明不了什么：你必须胜过每一种应对。</translation>
    </message>
    <message>
        <source>Can he end the game at once?</source>
        <translation>他能一步结束游戏吗？</translation>
    </message>
    <message>
        <source>Hand over a loss</source>
        <translation>把必败态留给对手</translation>
    </message>
    <message>
        <source>From 14 metres, Ada once cut 1 and went on to lose. Did she have to? Not if some cut hands Boaz a loss.</source>
        <translation>有一次从 14 米开始，Ada 剪了 1 米，最后输了。她非输不可吗？只要有一种剪法给 Boaz 留下必败态，就不是。</translation>
    </message>
    <message>
        <source>Which cut would have won?</source>
        <translation>剪多少米本可以获胜？</translation>
    </message>
    <message>
        <source>You already know one length that loses. Can you leave it to Boaz?</source>
        <translation>你已经知道一个必败的长度。能把它留给 Boaz 吗？</translation>
    </message>
    <message>
        <source>Ada wins, by leaving Boaz a loss at every turn.</source>
        <translation>Ada 每一步都给 Boaz 留下必败态，从而获胜。</translation>
    </message>
    <message>
        <source>A position is a win if some move leaves a loss, and otherwise a loss.</source>
        <translation>有一步能留下必败态的局面是必胜态，否则就是必败态。</translation>
    </message>
    <message>
        <source>Start from the end</source>
        <translation>从终点算起</translation>
    </message>
    <message>
        <source>The table agrees with your first game: 5 is a loss.</source>
        <translation>表格与你的第一局一致：5 是必败态。</translation>
    </message>
    <message>
        <source>Carry on to 12</source>
        <translation>继续填到 12</translation>
    </message>
    <message>
        <source>The losses so far are 0, 2, 5, 7, 10 and 12.</source>
        <translation>目前的必败态是 0、2、5、7、10 和 12。</translation>
    </message>
    <message>
        <source>A table settles each position once, from those that its moves leave.</source>
        <translation>表格根据各步留下的局面，把每个局面只算一次。</translation>
    </message>
    <message>
        <source>More to go on</source>
        <translation>再多一些线索</translation>
    </message>
    <message>
        <source>The same rule has filled in 13 to 19, where 15 and 17 lose. Finish the table up to 24.</source>
        <translation>用同样的办法已填好 13 到 19，其中 15 和 17 必败。请把表填到 24。</translation>
    </message>
    <message>
        <source>That adds two more losses: 20 and 22.</source>
        <translation>又多了两个必败态：20 和 22。</translation>
    </message>
    <message>
        <source>The losses up to 24 are 0, 2, 5, 7, 10, 12, 15, 17, 20, 22.</source>
        <translation>24 以内的必败态是 0, 2, 5, 7, 10, 12, 15, 17, 20, 22。</translation>
    </message>
    <message>
        <source>Write a rule that is true just when a spool of n metres is a loss.</source>
        <translation>写一条规律：当且仅当 n 米的线缆必败时为真。</translation>
    </message>
    <message>
        <source>Up to 24, each loss leaves 0 or 2 when divided by 5. So 25 should be the next loss.</source>
        <translation>在 24 以内，每个必败态除以 5 都余 0 或 2。那么下一个必败态应该是 25。</translation>
    </message>
    <message>
        <source>Look at the last digits of the losses.</source>
        <translation>看看各必败态的个位数。</translation>
    </message>
    <message>
        <source>n % 5 is the remainder when n is divided by 5. Which two remainders lose?</source>
        <translation>n % 5 是 n 除以 5 的余数。哪两个余数必败？</translation>
    </message>
    <message>
        <source>The pattern says that Ada loses from 25 metres.</source>
        <translation>按这个规律，Ada 从 25 米开始会输。</translation>
    </message>
    <message>
        <source>List the cuts that fit 25 metres.</source>
        <translation>列出 25 米能剪的所有长度。</translation>
    </message>
    <message>
        <source>The pattern says so, but one cut fits 25 that fitted no shorter spool.</source>
        <translation>规律是这么说的，但 25 米多了一种更短的线缆都没有的剪法。</translation>
    </message>
    <message>
        <source>Here is the table for longer spools, ten to a row.</source>
        <translation>这是更长线缆的表，每行十个。</translation>
    </message>
    <message>
        <source>Which is the first loss after 22?</source>
        <translation>22 之后的第一个必败态是多少？</translation>
    </message>
    <message>
        <source>It is 34, and no formula for the losses is known. So we trust the table, and must prove it right.</source>
        <translation>是 34，而且必败态没有已知的公式。所以我们依靠表格，并且必须证明它是对的。</translation>
    </message>
    <message>
        <source>Find the next L. Add the number of its column to that of its row.</source>
        <translation>找到下一个“负”，把它的列号与行首的数相加。</translation>
    </message>
    <message>
        <source>That is not the first L after 22 in the table.</source>
        <translation>那不是表中 22 之后的第一个“负”。</translation>
    </message>
    <message>
        <source>A pattern can hold for 25 cells and then fail.</source>
        <translation>一条规律可以在 25 格中都成立，然后失效。</translation>
    </message>
    <message>
        <source>The losses below 30 are 0, 2, 5, 7, 10, 12, 15, 17, 20 and 22.</source>
        <translation>小于 30 的必败态是 0, 2, 5, 7, 10, 12, 15, 17, 20 和 22。</translation>
    </message>
    <message>
        <source>By induction, every cell of the table is right.</source>
        <translation>由归纳法，表中每一格都是对的。</translation>
    </message>
    <message>
        <source>The table as code</source>
        <translation>把表格写成代码</translation>
    </message>
    <message>
        <source>Here win[i] says whether i metres are a win. Every cell starts as a loss.</source>
        <translation>这里 win[i] 表示 i 米是否必胜。每一格起初都记为必败。</translation>
    </message>
    <message>
        <source>One cut that leaves a loss makes a win. Add a break after it, and the loop stops at the first.</source>
        <translation>有一种剪法留下必败态，就是必胜态。在后面加上 break，循环找到第一种就会停。</translation>
    </message>
    <message>
        <source>A cut of k² leaves i − k². What must that be for the other player?</source>
        <translation>剪下 k² 会剩 i − k²。它对对手来说必须是什么？</translation>
    </message>
    <message>
        <source>That looks for a cut that leaves the other player a win.</source>
        <translation>那是在找给对手留下必胜态的剪法。</translation>
    </message>
    <message>
        <source>That cuts k metres, and a cut is k².</source>
        <translation>那剪的是 k 米，而每刀应是 k² 米。</translation>
    </message>
    <message>
        <source>Two loops fill the table, in O(n√n) steps.</source>
        <translation>两层循环就能填好表格，共 O(n√n) 步。</translation>
    </message>
    <message>
        <source>What is the least that a position must remember?</source>
        <translation>一个局面至少要记住什么？</translation>
    </message>
    <message>
        <source>Imagine taking over in the middle of a game. What must you be told, to know your moves?</source>
        <translation>设想你中途接手一局。别人得告诉你什么，你才知道能怎么走？</translation>
    </message>
    <message>
        <source>Write the moves, each kind on a line that starts with “to”.</source>
        <translation>写出各种走法，每种一行，以“to”开头。</translation>
    </message>
    <message>
        <source>A whole number is on a board. A move subtracts one of its divisors from it, other than the number itself. Whoever cannot move loses.</source>
        <translation>黑板上写着一个整数。每步从中减去它的一个因数，但不能是它本身。无法行动的人输。</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>这个数</translation>
    </message>
    <message>
        <source>The number and the player</source>
        <translation>这个数和行动方</translation>
    </message>
    <message>
        <source>Both players have the same moves, and W and L already speak of whoever is to move.</source>
        <translation>双方的走法相同，而“胜”和“负”本来就是对当前行动方而言的。</translation>
    </message>
    <message>
        <source>The number and the last move</source>
        <translation>这个数和上一步</translation>
    </message>
    <message>
        <source>The last move does not change which divisors you may subtract.</source>
        <translation>上一步不影响你能减去哪些因数。</translation>
    </message>
    <message>
        <source>The number alone decides the moves, so the table has one row.</source>
        <translation>走法只由这个数决定，所以表格只有一行。</translation>
    </message>
    <message>
        <source>Add an “if” to keep only the divisors: k divides n when n % k == 0.</source>
        <translation>加一个“if”只保留因数：n % k == 0 时 k 整除 n。</translation>
    </message>
    <message>
        <source>Say what a position is and where the moves lead, and the table follows.</source>
        <translation>说清局面是什么、各步通向哪里，表格就随之确定。</translation>
    </message>
    <message>
        <source>The first move takes some counters from a heap, but not all. After that, a move takes from 1 up to twice what the last move took. The last counter wins.</source>
        <translation>第一步从一堆棋子中取走一些，但不能取完。此后每步至少取 1 个，至多取上一步的两倍。取到最后一个的人获胜。</translation>
    </message>
    <message>
        <source>The counters</source>
        <translation>棋子数</translation>
    </message>
    <message>
        <source>With 3 left, you win if the last move took 2, and lose if it took 1.</source>
        <translation>剩 3 个时，上一步取了 2 个你就赢，取了 1 个你就输。</translation>
    </message>
    <message>
        <source>The counters and the turn</source>
        <translation>棋子数和回合</translation>
    </message>
    <message>
        <source>On the same turn the limit can differ: it depends on the last move.</source>
        <translation>同一回合的上限可能不同：它取决于上一步。</translation>
    </message>
    <message>
        <source>The counters and the limit</source>
        <translation>棋子数和上限</translation>
    </message>
    <message>
        <source>The limit carries all that matters of the past. So a position is a pair, as in the Growing Game.</source>
        <translation>过去的一切影响都体现在上限里。所以局面由两个数组成，和递增游戏一样。</translation>
    </message>
    <message>
        <source>At (n, m) there are n counters, and this move may take up to m.</source>
        <translation>在 (n, m)，有 n 个棋子，这一步最多可取 m 个。</translation>
    </message>
    <message>
        <source>A move that takes k leads to a new pair. What are its two numbers?</source>
        <translation>取走 k 个会到达新的一对数。这两个数各是什么？</translation>
    </message>
    <message>
        <source>It leaves n - k counters, with the limit 2*k. Now say which k are allowed.</source>
        <translation>剩下 n - k 个棋子，上限是 2*k。再说明 k 可以取哪些值。</translation>
    </message>
    <message>
        <source>When the past changes the moves, a position remembers just that much of it.</source>
        <translation>当过去会影响走法时，局面只需记住起作用的那部分。</translation>
    </message>
    <message>
        <source>Coins of given values lie in a row. A move takes the coin at either end. When none is left, the player who has collected more wins.</source>
        <translation>面值给定的硬币排成一排。每步取走任一端的一枚。取完后，总值较多的人获胜。</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>还剩几枚</translation>
    </message>
    <message>
        <source>“2 9 3” and “9 3 1” are both three coins, but they offer different moves.</source>
        <translation>“2 9 3”和“9 3 1”都是三枚，但可走的步不同。</translation>
    </message>
    <message>
        <source>The two ends</source>
        <translation>两端的位置</translation>
    </message>
    <message>
        <source>The ends and both totals</source>
        <translation>两端和双方的总分</translation>
    </message>
    <message>
        <source>The totals so far change neither your moves nor what you can still gain.</source>
        <translation>已得的总分既不影响你的走法，也不影响你还能得多少。</translation>
    </message>
    <message>
        <source>What is left is always one stretch of the row, so its two ends describe it.</source>
        <translation>剩下的总是连续的一段，所以用两端就能描述。</translation>
    </message>
    <message>
        <source>The values are a[0], a[1], … At (i, j), those from a[i] to a[j − 1] are left.</source>
        <translation>面值是 a[0], a[1], …。在 (i, j)，剩下 a[i] 到 a[j − 1]。</translation>
    </message>
    <message>
        <source>There are two kinds of move, so write two lines. Each needs a “gain”.</source>
        <translation>有两种走法，所以写两行。每行都需要一个“gain”。</translation>
    </message>
    <message>
        <source>A table of leads</source>
        <translation>领先分数表</translation>
    </message>
    <message>
        <source>The first player leads by 5, by taking the 1. The greedy 2 would uncover the 9.</source>
        <translation>先手取 1，最终领先 5 分。贪心地取 2 会让 9 露出来。</translation>
    </message>
    <message>
        <source>With scores, a move is worth its gain less the value that it leaves.</source>
        <translation>计分时，一步的价值是它的得分减去它留下的值。</translation>
    </message>
    <message>
        <source>What you have found</source>
        <translation>你的收获</translation>
    </message>
    <message>
        <source>Games you have not seen</source>
        <translation>没见过的游戏</translation>
    </message>
    <message>
        <source>From a statement to a table</source>
        <translation>从题面到表格</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>玩一玩</translation>
    </message>
    <message>
        <source>Guess the rule</source>
        <translation>猜规律</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>做练习</translation>
    </message>
    <message>
        <source>Code it</source>
        <translation>写代码</translation>
    </message>
    <message>
        <source>Solve Nim</source>
        <translation>解决 Nim</translation>
    </message>
    <message>
        <source>Find the values</source>
        <translation>求出 SG 值</translation>
    </message>
    <message>
        <source>Add games</source>
        <translation>把游戏相加</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Your rule first fails at %1: it says a loss, but that is a win.</source>
        <translation>你的规律最先在 %1 出错：它判为必败，其实必胜。</translation>
    </message>
    <message>
        <source>Your rule first fails at %1: it says a win, but that is a loss.</source>
        <translation>你的规律最先在 %1 出错：它判为必胜，其实必败。</translation>
    </message>
    <message>
        <source>Your rule is true just where it should be false. Turn it round.</source>
        <translation>你的规律恰好在该为假的地方为真。把它反过来。</translation>
    </message>
    <message>
        <source>Where the moves from %1 lead</source>
        <translation>从 %1 出发能到哪里</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>your rules</source>
        <translation>你的规则</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: the move to %2 gains %3, but in your rules it gains %4.</source>
        <translation>最小的差异在 %1：走到 %2 应得 %3 分，而按你的规则得 %4 分。</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: your rules can move to %2, and the game cannot.</source>
        <translation>最小的差异在 %1：你的规则能走到 %2，而游戏不能。</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: the game can move to %2, and your rules cannot.</source>
        <translation>最小的差异在 %1：游戏能走到 %2，而你的规则不能。</translation>
    </message>
    <message>
        <source>The values first differ at %1, which is %2 in the game and %3 by your rules.</source>
        <translation>值最先在 %1 不同：游戏中是 %2，按你的规则是 %3。</translation>
    </message>
    <message>
        <source>A position of this game is one number, and yours has two.</source>
        <translation>这个游戏的局面是一个数，而你的有两个。</translation>
    </message>
    <message>
        <source>A position of this game is two numbers, and yours has one.</source>
        <translation>这个游戏的局面是两个数，而你的只有一个。</translation>
    </message>
    <message>
        <source>No move of this game splits it, so no “to” needs an “and” between targets.</source>
        <translation>这个游戏不会被拆分，所以“to”的目标之间不需要“and”。</translation>
    </message>
    <message>
        <source>This game has a score, so each move needs a “gain”.</source>
        <translation>这个游戏要计分，所以每种走法都需要“gain”。</translation>
    </message>
    <message>
        <source>This game has no score, so no move has a “gain”.</source>
        <translation>这个游戏不计分，所以走法都不带“gain”。</translation>
    </message>
    <message>
        <source>Play starts with the whole row: keep “given a” and “start (0, len(a))”.</source>
        <translation>游戏从整排开始：请保留“given a”和“start (0, len(a))”。</translation>
    </message>
    <message>
        <source>Take the row %1.</source>
        <translation>以 %1 这一排为例。</translation>
    </message>
    <message>
        <source>Your rules give a small position far more moves than the game has.</source>
        <translation>按你的规则，一个很小的局面的走法远多于游戏本身。</translation>
    </message>
    <message>
        <source>A Grundy value is one of 0, 1, 2, …</source>
        <translation>SG 值是 0, 1, 2, … 中的一个。</translation>
    </message>
    <message>
        <source>An arrow reaches the value %1, so it is not missing.</source>
        <translation>有箭头指向值 %1，所以它并不缺少。</translation>
    </message>
    <message>
        <source>No arrow reaches %1, but a smaller number is missing too.</source>
        <translation>没有箭头指向 %1，但还缺少一个更小的数。</translation>
    </message>
    <message>
        <source>One move is worth that, but another is worth more.</source>
        <translation>有一步的价值是这么多，但另一步更高。</translation>
    </message>
    <message>
        <source>%1: a win or a loss for the player about to move?</source>
        <translation>%1：对当前行动方是必胜还是必败？</translation>
    </message>
    <message>
        <source>Can the player about to move make any move?</source>
        <translation>当前行动方还有步可走吗？</translation>
    </message>
    <message>
        <source>The cell that a move leaves is the other player’s lead, so it counts against you.</source>
        <translation>一步留下的那一格是对手的领先分，所以要从你这里扣除。</translation>
    </message>
    <message>
        <source>Your rules have the game’s moves and values at every position that was tried.</source>
        <translation>在测试过的每个局面上，你的规则的走法和值都与游戏一致。</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 枚筹码</numerusform>
        </translation>
    </message>
    <message>
        <source>turns %1 and %2</source>
        <translation>回合 %1 和 %2</translation>
    </message>
    <message>
        <source>Jane took %1 on turn %2. How many should John take?</source>
        <translation>Jane 在第 %2 回合取了 %1 枚。John 该取几枚？</translation>
    </message>
    <message>
        <source>That brings the two turns to %1 chips, not %2.</source>
        <translation>这样两回合共取 %1 枚，而不是 %2 枚。</translation>
    </message>
    <message>
        <source>Count the empty rings under the bracket.</source>
        <translation>数一数括号下的空心圈。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>第 %1 带</translation>
    </message>
    <message>
        <source>There are %1 chips on turn 3. How many should you take?</source>
        <translation>第 3 回合有 %1 枚筹码。你该取几枚？</translation>
    </message>
    <message>
        <source>That leaves %1, which is in no band of turn 4.</source>
        <translation>那会剩下 %1 枚，不在第 4 回合的任何一带里。</translation>
    </message>
    <message>
        <source>A take leads to the row below. Aim for an L there.</source>
        <translation>每走一步就到下一行。瞄准那一行的“负”。</translation>
    </message>
    <message>
        <source>The first pair is used up, and it is Jane’s turn again.</source>
        <translation>第一对取完了，又轮到 Jane。</translation>
    </message>
    <message>
        <source>Jane took all that she could, and still could not finish the pair.</source>
        <translation>Jane 取到了上限，仍然取不完这一对。</translation>
    </message>
    <message>
        <source>John ends every pair, so he takes the last chip. Jane could do nothing about it: 12 is a loss.</source>
        <translation>每一对都由 John 收尾，所以最后一枚归他。Jane 毫无办法：12 是必败态。</translation>
    </message>
    <message>
        <source>John controls each pair of turns</source>
        <translation>John 掌控每一对回合</translation>
    </message>
    <message>
        <source>Whatever Jane takes on turn t, John can bring the two turns to t + 1 chips. This pile has 12, which is 2 + 4 + 6.</source>
        <translation>无论 Jane 在第 t 回合取多少，John 都能把这两回合凑成 t + 1 枚。这一堆有 12 枚，即 2 + 4 + 6。</translation>
    </message>
    <message>
        <source>Pairs build the bands</source>
        <translation>一对对回合拼成各带</translation>
    </message>
    <message>
        <source>John can also stretch a pair by one, to t + 2 chips. This pile has 13, which is 2 + 4 + 7.</source>
        <translation>John 也可以把一对加长一枚，凑成 t + 2 枚。这一堆有 13 枚，即 2 + 4 + 7。</translation>
    </message>
    <message>
        <source>Even when Jane takes only 1, John needs no more than t + 1, which his turn allows. So each pair is t + 1 or t + 2 chips, as he likes.</source>
        <translation>即使 Jane 只取 1 枚，John 也至多需要 t + 1 枚，这正是他的回合所允许的。所以每一对是 t + 1 还是 t + 2 枚，全由他定。</translation>
    </message>
    <message>
        <source>John chooses for each pair whether to stretch it.</source>
        <translation>每一对是否加长，都由 John 选择。</translation>
    </message>
    <message>
        <source>What is the largest pile that he can use up in three pairs?</source>
        <translation>用三对回合，他最多能取完多大的一堆？</translation>
    </message>
    <message>
        <source>Stretch all three pairs.</source>
        <translation>把三对都加长。</translation>
    </message>
    <message>
        <source>He can make more: every pair may be stretched.</source>
        <translation>他还能凑得更多：每一对都可以加长。</translation>
    </message>
    <message>
        <source>That is too many: a pair stretches by only one.</source>
        <translation>太多了：每一对只能加长一枚。</translation>
    </message>
    <message>
        <source>Three pairs make any pile from 12 to 15. That is band 3. In the same way, m pairs make band m.</source>
        <translation>三对能凑出 12 到 15 的任何一堆，这就是第 3 带。同理，m 对凑出第 m 带。</translation>
    </message>
    <message>
        <source>The trick works from any turn, for whoever moves second. From turn 2, the pairs are at least 3, 5, 7, … chips, so band 1 starts at 3.</source>
        <translation>从任何回合起，后走的一方都能用这个诀窍。从第 2 回合起，各对至少是 3, 5, 7, … 枚，所以第 1 带从 3 开始。</translation>
    </message>
    <message>
        <source>Where does band 2 of turn 2 start?</source>
        <translation>第 2 回合的第 2 带从哪里开始？</translation>
    </message>
    <message>
        <source>Add up the first two pairs.</source>
        <translation>把前两对加起来。</translation>
    </message>
    <message>
        <source>Band 2 starts with two pairs, neither stretched.</source>
        <translation>第 2 带的起点是两对都不加长。</translation>
    </message>
    <message>
        <source>On turn t, band m runs from m(t + m) to m(t + m + 1) chips, and all of it loses. Each band starts where the same band of the turn before ends.</source>
        <translation>在第 t 回合，第 m 带从 m(t + m) 枚到 m(t + m + 1) 枚，全部必败。每一带的起点正是上一回合同一带的终点。</translation>
    </message>
    <message>
        <source>Both ends of the gap can reach the band below.</source>
        <translation>空隙的两端都能走到下面的那一带。</translation>
    </message>
    <message>
        <source>Is there a pile in this gap that cannot?</source>
        <translation>这个空隙里有走不到的吗？</translation>
    </message>
    <message>
        <source>From 7, taking 2 leaves 5, which is in the band.</source>
        <translation>从 7 取 2 剩下 5，在带内。</translation>
    </message>
    <message>
        <source>From 8, taking 3 leaves 5, which is in the band.</source>
        <translation>从 8 取 3 剩下 5，在带内。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>Try taking 1, 2 and 3 from each.</source>
        <translation>对每一堆试试取 1、2 和 3。</translation>
    </message>
    <message>
        <source>Between two bands</source>
        <translation>两带之间</translation>
    </message>
    <message>
        <source>The bands lose. It remains to show that every other pile wins. Start just above a band.</source>
        <translation>各带都必败。还要证明其余的都必胜。先看刚超出一带的那一堆。</translation>
    </message>
    <message>
        <source>The band below starts where this one ends, so taking 1 reaches it. Now the pairs work for you.</source>
        <translation>下面那一带的起点正是这一带的终点，所以取 1 枚就能走到。现在成对的诀窍归你用了。</translation>
    </message>
    <message>
        <source>Now the far end of the gap, just below the next band.</source>
        <translation>再看空隙的另一端，紧挨着下一带。</translation>
    </message>
    <message>
        <source>The largest take just reaches the end of the band below.</source>
        <translation>取到上限，恰好够到下面那一带的终点。</translation>
    </message>
    <message>
        <source>Some gap would still be whole, so the player to move could chop it.</source>
        <translation>那时还有接缝没砍，当前行动方仍然能砍。</translation>
    </message>
    <message>
        <source>Every gap is chopped once</source>
        <translation>每条接缝都砍一次</translation>
    </message>
    <message>
        <source>Think of a log as units of length 1, stuck together. A chop falls in a gap between two units.</source>
        <translation>把圆木看成一节节长度为 1 的小段粘在一起。每一刀都落在两节之间的接缝上。</translation>
    </message>
    <message>
        <source>How many gaps has a log of length 5?</source>
        <translation>长度为 5 的圆木有几条接缝？</translation>
    </message>
    <message>
        <source>The two ends are not gaps.</source>
        <translation>两端不算接缝。</translation>
    </message>
    <message>
        <source>Count the places where two units meet.</source>
        <translation>数一数两节相接的地方。</translation>
    </message>
    <message>
        <source>The upper game trimmed the log from the left. In the lower one, errorgorn has begun near the middle.</source>
        <translation>上面一局从左端逐节砍下。下面一局里，errorgorn 从靠近中间的地方开始。</translation>
    </message>
    <message>
        <source>How many chops will the lower game last in all?</source>
        <translation>下面这一局一共会砍几刀？</translation>
    </message>
    <message>
        <source>A gap cannot be chopped twice.</source>
        <translation>一条接缝不能砍两次。</translation>
    </message>
    <message>
        <source>The game ends only when no empty ring is left.</source>
        <translation>没有空心圈时，游戏才结束。</translation>
    </message>
    <message>
        <source>No gap is chopped twice, and the game goes on while one is whole. So each is chopped exactly once: the players choose only the order.</source>
        <translation>接缝不会砍两次，而只要还有一条没砍，游戏就继续。所以每条恰好砍一次：双方能选的只是顺序。</translation>
    </message>
    <message>
        <source>Here is the contest’s sample, [2, 4, 2, 1].</source>
        <translation>这是比赛的样例 [2, 4, 2, 1]。</translation>
    </message>
    <message>
        <source>How many chops will this game last?</source>
        <translation>这一局会砍几刀？</translation>
    </message>
    <message>
        <source>Every gap inside a log takes one chop, and the spaces between logs take none.</source>
        <translation>圆木内部的每条接缝要砍一刀，圆木之间的空当不用砍。</translation>
    </message>
    <message>
        <source>1 + 3 + 1 + 0 = 5 chops. The first player makes the odd ones, and so makes the last exactly when the number of gaps is odd.</source>
        <translation>1 + 3 + 1 + 0 = 5 刀。先手砍第奇数刀，所以当且仅当接缝数为奇数时，最后一刀归先手。</translation>
    </message>
    <message>
        <source>a spool of %1</source>
        <translation>%1 米的一卷</translation>
    </message>
    <message>
        <source>a Nim heap of %1</source>
        <translation>大小为 %1 的 Nim 堆</translation>
    </message>
    <message>
        <source>That leaves %1, whose value is %2.</source>
        <translation>那会剩下 %1 米，它的值是 %2。</translation>
    </message>
    <message>
        <source>Find a cell that holds 1. Its label is the length left.</source>
        <translation>找一个写着 1 的格子。它下面标的是剩下的长度。</translation>
    </message>
    <message>
        <source>A spool acts as a Nim heap</source>
        <translation>一卷线缆相当于一个 Nim 堆</translation>
    </message>
    <message>
        <source>A spool of 25 has the Grundy value 3. A Nim heap of 3 can be lowered to 2, 1 or 0.</source>
        <translation>25 米的一卷，SG 值是 3。大小为 3 的 Nim 堆可以减到 2、1 或 0。</translation>
    </message>
    <message>
        <source>Which cut lowers the spool’s value to 1?</source>
        <translation>剪多少米能把这一卷的值降到 1？</translation>
    </message>
    <message>
        <source>The value is the least number that no cut reaches, so every smaller one is reached. Whatever the Nim heap can do, the spool can do.</source>
        <translation>这个值是任何剪法都到不了的最小的数，所以比它小的都到得了。Nim 堆能做的，这一卷都能做。</translation>
    </message>
    <message>
        <source>A move in Nim always changes the heap. The proof for Nim needed that.</source>
        <translation>Nim 的每一步都会改变那一堆。Nim 的证明用到了这一点。</translation>
    </message>
    <message>
        <source>Could a cut from some spool keep its value?</source>
        <translation>会不会有某一刀让一卷的值保持不变？</translation>
    </message>
    <message>
        <source>Then that value would be among those that the cuts reach. Could it be their mex?</source>
        <translation>那样的话，这个值就在各剪法到达的值之中。它还能是它们的 mex 吗？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The mex of a set is never in the set.</source>
        <translation>集合的 mex 永远不在集合里。</translation>
    </message>
    <message>
        <source>The value is a number that no cut reaches, so no move keeps it. As in Nim, every move spoils a balance.</source>
        <translation>这个值是任何剪法都到不了的数，所以没有哪一步能保持它。和 Nim 一样，每一步都会破坏平衡。</translation>
    </message>
    <message>
        <source>Unlike a Nim heap, a value can rise. The other player cuts a spool of 8 down to 4, and its value goes from 1 up to 2.</source>
        <translation>与 Nim 堆不同，值可能变大。对手把 8 米剪成 4 米，值就从 1 升到了 2。</translation>
    </message>
    <message>
        <source>Which cut from 4 puts the value back to 1?</source>
        <translation>从 4 米剪多少，能让值回到 1？</translation>
    </message>
    <message>
        <source>A rise can always be undone, and the spool only gets shorter. So a spool acts as a Nim heap of its value, and several spools lose when their values XOR to 0.</source>
        <translation>升高的值总能降回去，而线缆只会越来越短。所以一卷线缆相当于大小为其值的 Nim 堆，几卷的值异或为 0 时必败。</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>奇</translation>
    </message>
    <message>
        <source>even</source>
        <translation>偶</translation>
    </message>
    <message>
        <source>Equal heaps cancel out</source>
        <translation>相等的两堆互相抵消</translation>
    </message>
    <message>
        <source>In Nim, a move takes any number of counters from one heap. There were two heaps of 5, and the first player has taken 2.</source>
        <translation>在 Nim 中，每步从一堆里取走任意多个棋子。原来有两堆各 5 个，先手已经取走了 2 个。</translation>
    </message>
    <message>
        <source>How many should you take from the lower heap?</source>
        <translation>你该从下面一堆取几个？</translation>
    </message>
    <message>
        <source>That leaves 3 and %1. The other player makes them equal, and copies you from then on.</source>
        <translation>那会剩下 3 和 %1。对手把它们变得相等，此后一直模仿你。</translation>
    </message>
    <message>
        <source>Do to one heap what was done to the other.</source>
        <translation>对手对一堆做了什么，你就对另一堆做什么。</translation>
    </message>
    <message>
        <source>You copy the move, and the heaps are equal again.</source>
        <translation>你模仿这一步，两堆又相等了。</translation>
    </message>
    <message>
        <source>You go on copying every move on the other heap.</source>
        <translation>你继续在另一堆上模仿每一步。</translation>
    </message>
    <message>
        <source>Who takes the last counter?</source>
        <translation>谁取到最后一个棋子？</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>They only ever face equal heaps, and one move cannot empty both.</source>
        <translation>对手面对的总是相等的两堆，而一步不能把两堆都取空。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>不一定</translation>
    </message>
    <message>
        <source>Whatever they take, the same is there for you on the other heap.</source>
        <translation>不管对手取多少，另一堆里都有同样多留给你。</translation>
    </message>
    <message>
        <source>Can you ever be left without a reply?</source>
        <translation>你会不会有无法应对的时候？</translation>
    </message>
    <message>
        <source>You always have a reply, so you move last. Two equal heaps are a loss for the player to move.</source>
        <translation>你总有应对，所以最后一步是你走。相等的两堆是当前行动方的必败态。</translation>
    </message>
    <message>
        <source>That column has two bundles, so each has a twin.</source>
        <translation>那一列有两捆，正好成对。</translation>
    </message>
    <message>
        <source>That heap has no bundle of 4 to give up, and a heap cannot grow.</source>
        <translation>那一堆没有 4 个一捆的可拆，而一堆不能变大。</translation>
    </message>
    <message>
        <source>Copying, bundle by bundle</source>
        <translation>一捆一捆地模仿</translation>
    </message>
    <message>
        <source>Three heaps cannot be copied whole. So tie each into bundles of 4, 2 and 1, at most one of each: that is its size in binary.</source>
        <translation>三堆没法整堆模仿。那就把每堆扎成 4 个、2 个和 1 个一捆，每种至多一捆：这就是它的二进制表示。</translation>
    </message>
    <message>
        <source>Which size of bundle has no twin?</source>
        <translation>哪种大小的捆没有成对？</translation>
    </message>
    <message>
        <source>Count the bundles in each column.</source>
        <translation>数一数每一列有几捆。</translation>
    </message>
    <message>
        <source>Every column is even, as with two equal heaps. Call such a position balanced.</source>
        <translation>每一列的捆数都是偶数，就像相等的两堆。这样的局面称为平衡的。</translation>
    </message>
    <message>
        <source>The other player has to move from this balanced position.</source>
        <translation>对手必须从这个平衡的局面走一步。</translation>
    </message>
    <message>
        <source>Can a move leave it balanced?</source>
        <translation>走一步之后还能保持平衡吗？</translation>
    </message>
    <message>
        <source>Only one row changes, and a new size has other bundles. What happens to their columns?</source>
        <translation>只有一行会变，而大小变了，捆法就不同。那些列会怎样？</translation>
    </message>
    <message>
        <source>A move changes exactly one row.</source>
        <translation>一步恰好改变一行。</translation>
    </message>
    <message>
        <source>A heap that changes gains or loses some bundle, and that column turns odd. Here the 6 has become 1.</source>
        <translation>一堆只要变了，就会多出或少掉某一捆，那一列便成了奇数。这里 6 变成了 1。</translation>
    </message>
    <message>
        <source>Now you move, and want to restore the balance. Start with the largest odd column.</source>
        <translation>现在轮到你，你想恢复平衡。从最大的奇数列入手。</translation>
    </message>
    <message>
        <source>Which heap must you take from?</source>
        <translation>你必须从哪一堆取？</translation>
    </message>
    <message>
        <source>Which heap has the bundle of 4?</source>
        <translation>哪一堆有 4 个一捆的？</translation>
    </message>
    <message>
        <source>Untie that bundle. It holds more than all the smaller ones together, so you can set the other columns as you like.</source>
        <translation>把那一捆拆开。它比所有更小的捆加起来还多，所以其余各列都可以随你安排。</translation>
    </message>
    <message>
        <source>The heaps of 3 and 1 stay as they are.</source>
        <translation>3 个和 1 个的两堆保持不变。</translation>
    </message>
    <message>
        <source>How many counters should you leave of the 5?</source>
        <translation>5 个的那一堆该留下几个？</translation>
    </message>
    <message>
        <source>Then the column of %1 is odd.</source>
        <translation>那样 %1 的那一列是奇数。</translation>
    </message>
    <message>
        <source>Which bundles of the other two heaps lack a twin?</source>
        <translation>另外两堆中，哪些捆没有成对？</translation>
    </message>
    <message>
        <source>You can always restore the balance, and the empty position is balanced, so you move last. The odd columns add up to the XOR (⊕) of the heaps: XOR 0 is a loss.</source>
        <translation>你总能恢复平衡，而空局面是平衡的，所以最后一步是你走。各奇数列之和就是各堆的异或（⊕）：异或为 0 即必败。</translation>
    </message>
    <message>
        <source>The cut that you did not check could be the one that reaches an L.</source>
        <translation>你没检查的那一种，也许正好指向“负”。</translation>
    </message>
    <message>
        <source>Why the table is right</source>
        <translation>表格为什么是对的</translation>
    </message>
    <message>
        <source>The rules themselves make 0 a loss. Suppose that every cell up to 7 is right.</source>
        <translation>按规则本身，0 就是必败态。假设 7 以内的每一格都是对的。</translation>
    </message>
    <message>
        <source>Which cut proves that 8 is a win?</source>
        <translation>剪多少米能证明 8 是必胜态？</translation>
    </message>
    <message>
        <source>That leaves 4, a W: the other player would win.</source>
        <translation>那会剩下 4，是“胜”：对手会赢。</translation>
    </message>
    <message>
        <source>The letter under an arrow’s head is about the other player.</source>
        <translation>箭头所指的胜负是对对手而言的。</translation>
    </message>
    <message>
        <source>One arrow to an L is enough. Make that cut, and the other player stands on a cell that is already known to lose.</source>
        <translation>有一个箭头指向“负”就够了。照它剪，对手就落在一个已知必败的格子上。</translation>
    </message>
    <message>
        <source>Now every cell up to 9 is right, and 10 is next.</source>
        <translation>现在 9 以内的每一格都是对的，下一个是 10。</translation>
    </message>
    <message>
        <source>How many of its three cuts must reach a W to prove it a loss?</source>
        <translation>它的三种剪法中，要有几种指向“胜”才能证明它必败？</translation>
    </message>
    <message>
        <source>The player to move chooses the cut, and will take any way out.</source>
        <translation>剪法由当前行动方选择，只要有出路就会走。</translation>
    </message>
    <message>
        <source>Every arrow must reach a W. Then, whatever is cut, the other player stands on a cell that is already known to win.</source>
        <translation>每个箭头都必须指向“胜”。这样无论怎么剪，对手都落在一个已知必胜的格子上。</translation>
    </message>
    <message>
        <source>So there are two cases: some arrow reaches an L, or every arrow a W.</source>
        <translation>于是有两种情形：有箭头指向“负”，或者全都指向“胜”。</translation>
    </message>
    <message>
        <source>Could a cell fit neither case?</source>
        <translation>会不会有一格两种情形都不符合？</translation>
    </message>
    <message>
        <source>Yes, with arrows to both</source>
        <translation>会，胜负都指到时</translation>
    </message>
    <message>
        <source>Then some arrow reaches an L, which is the first case. Look at 13.</source>
        <translation>那就有箭头指向“负”，属于第一种情形。看看 13。</translation>
    </message>
    <message>
        <source>Yes, with no arrows</source>
        <translation>会，没有箭头时</translation>
    </message>
    <message>
        <source>If no arrow reaches an L, what do they all reach?</source>
        <translation>如果没有箭头指向“负”，那它们都指向什么？</translation>
    </message>
    <message>
        <source>Either some arrow reaches an L or none does. So exactly one case fits, and the cell is settled.</source>
        <translation>要么有箭头指向“负”，要么一个也没有。所以恰好符合一种情形，这一格就定下来了。</translation>
    </message>
    <message>
        <source>Each step relied on the cells at the arrows’ heads being right already.</source>
        <translation>每一步都依赖于箭头所指的格子已经是对的。</translation>
    </message>
    <message>
        <source>Why are they always ready?</source>
        <translation>为什么它们总是已经算好？</translation>
    </message>
    <message>
        <source>The cuts are squares</source>
        <translation>剪的都是平方数</translation>
    </message>
    <message>
        <source>The same table would work for cuts of 1, 2 or 3.</source>
        <translation>每次剪 1、2 或 3 米，同样的表也行得通。</translation>
    </message>
    <message>
        <source>Every cut shortens the spool</source>
        <translation>每一刀都使线缆变短</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>规律不断重复</translation>
    </message>
    <message>
        <source>It does not: it breaks at 25.</source>
        <translation>并非如此：它在 25 就失效了。</translation>
    </message>
    <message>
        <source>Which way do the arrows point?</source>
        <translation>箭头都朝哪个方向？</translation>
    </message>
    <message>
        <source>Every arrow points left. So 0 settles 1, those two settle 2, and so on to any length. This is a proof by induction.</source>
        <translation>每个箭头都指向左边。所以 0 定下 1，这两格定下 2，依此类推到任何长度。这就是归纳证明。</translation>
    </message>
    <message>
        <source>A table of small positions</source>
        <translation>小局面的表格</translation>
    </message>
    <message>
        <source>From %1 a chop leaves %2, which is a loss for the other player.</source>
        <translation>从 %1 砍一刀可以留下 %2，那是对手的必败态。</translation>
    </message>
    <message>
        <source>From %1 every chop leaves a win for the other player: %2.</source>
        <translation>从 %1 无论怎么砍，都给对手留下必胜态：%2。</translation>
    </message>
    <message>
        <source>A piece of length 1 cannot be chopped, so we leave it out: chopping 3 into 1 + 2 leaves [2]. With only such pieces, the player to move has lost (L).</source>
        <translation>长度为 1 的一段不能再砍，所以略去不写：把 3 砍成 1 + 2 就剩下 [2]。只剩这种小段时，当前行动方就输了（负）。</translation>
    </message>
    <message>
        <source>Is %1 a win or a loss for the player about to move?</source>
        <translation>%1 对当前行动方是必胜还是必败？</translation>
    </message>
    <message>
        <source>The table of the divisor game</source>
        <translation>除数博弈的表格</translation>
    </message>
    <message>
        <source>From the rules, the table fills itself. Here it is for 1 to 12.</source>
        <translation>有了规则，表格就能自动填出。这是 1 到 12。</translation>
    </message>
    <message>
        <source>Is 1,001 a win or a loss for the player about to move?</source>
        <translation>1,001 对当前行动方是必胜还是必败？</translation>
    </message>
    <message>
        <source>Look at 1, 3, 5 and 7. What kind of number does a move from an odd number leave?</source>
        <translation>看看 1、3、5 和 7。从奇数走一步，会留下什么样的数？</translation>
    </message>
    <message>
        <source>Every divisor of an odd number is odd.</source>
        <translation>奇数的因数都是奇数。</translation>
    </message>
    <message>
        <source>Odd numbers lose. An odd number has only odd divisors, so every move leaves an even one. From an even number, subtract 1 and hand an odd one back.</source>
        <translation>奇数必败。奇数只有奇因数，所以每一步都留下偶数。从偶数减去 1，就把奇数还给了对手。</translation>
    </message>
    <message>
        <source>The table of Fibonacci Nim</source>
        <translation>斐波那契 Nim 的表格</translation>
    </message>
    <message>
        <source>A game of n counters starts at the position (n, n − 1). Here are those starts, for n from 2 to 14.</source>
        <translation>n 个棋子的一局从局面 (n, n − 1) 开始。这里是 n 从 2 到 14 的开局。</translation>
    </message>
    <message>
        <source>Which is the next n that loses?</source>
        <translation>下一个必败的 n 是多少？</translation>
    </message>
    <message>
        <source>Add two losses that follow each other.</source>
        <translation>把相邻的两个必败态加起来。</translation>
    </message>
    <message>
        <source>The losses so far are 2, 3, 5, 8 and 13. How does each come from the two before it?</source>
        <translation>目前的必败态是 2、3、5、8 和 13。每一个怎样由前两个得到？</translation>
    </message>
    <message>
        <source>The losses are the Fibonacci numbers: 2, 3, 5, 8, 13, 21, … Your table suggests it, and Whinihan proved it in 1963.</source>
        <translation>必败态正是斐波那契数：2, 3, 5, 8, 13, 21, …。你的表格提示了这一点，Whinihan 在 1963 年证明了它。</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>查看题解</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>再试一次。</translation>
    </message>
    <message>
        <source>That is the whole method. Next, take a game that is not here: write its rules, and every tab will work on it.</source>
        <translation>这就是全部方法。接下来找一个这里没有的游戏：写出它的规则，各个标签页就都能用于它。</translation>
    </message>
    <message>
        <source>The next course is “%1”.</source>
        <translation>下一门课程是“%1”。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>To remember: %1</source>
        <translation>请记住：%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>This chapter is still to finish.</source>
        <translation>这一章还没有完成。</translation>
    </message>
    <message>
        <source>Any moves will do. Watch how the computer answers them.</source>
        <translation>怎么走都可以。留意电脑怎样应对。</translation>
    </message>
    <message>
        <source>This game can no longer be won. Play on to see which move lost it, or start again.</source>
        <translation>这一局已经赢不了了。可以下完看看输在哪一步，或者重新开始。</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>One answer is: %1</source>
        <translation>一种答案是：%1</translation>
    </message>
    <message>
        <source>The courses, as slides. Click one, and press Page Down to go on.</source>
        <translation>各门课程的幻灯片。点击一门，按 Page Down 继续。</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>回合 %1：%2</translation>
    </message>
    <message>
        <source>New here? Take the course</source>
        <translation>第一次来？从课程开始</translation>
    </message>
    <message>
        <source>The left coin is “to (i + 1, j) gain a[i] if i &lt; j”. Now write the other end.</source>
        <translation>取左端的硬币是“to (i + 1, j) gain a[i] if i &lt; j”。再写出另一端。</translation>
    </message>
    <message>
        <source>There is no move from %1, so the value there is 0.</source>
        <translation>%1 无法再走，所以它的值是 0。</translation>
    </message>
    <message>
        <source>The moves from %1 reach the values {%2}, and the least one missing is %3.</source>
        <translation>从 %1 一步可达的值为 {%2}，未出现的最小值是 %3。</translation>
    </message>
    <message>
        <source>From %1 the number of moves is always %2, so %3 makes the last one and loses.</source>
        <translation>从 %1 出发，总步数一定是 %2，所以 %3 走最后一步而落败。</translation>
    </message>
    <message>
        <source>From %1 the number of moves is always %2, so %3 makes the last one and wins.</source>
        <translation>从 %1 出发，总步数一定是 %2，所以 %3 走最后一步而获胜。</translation>
    </message>
    <message>
        <source>The Grundy values give %1, which is not 0, so it is a win for %2.</source>
        <translation>各 SG 值给出 %1，不为 0，所以 %2 必胜。</translation>
    </message>
    <message>
        <source>The Grundy values give %1, so it is a loss for %2.</source>
        <translation>各 SG 值给出 %1，所以 %2 必败。</translation>
    </message>
    <message>
        <source>There is no move from %1, and in this game that is a win for %2.</source>
        <translation>%1 无法再走，在这个游戏里这表示 %2 获胜。</translation>
    </message>
    <message>
        <source>There is no move from %1, so it is a loss for %2.</source>
        <translation>%1 无法再走，所以 %2 必败。</translation>
    </message>
    <message>
        <source>From %1, the move %2 leaves a loss for %3, so it is a win for %4.</source>
        <translation>从 %1 走 %2，会给 %3 留下必败态，所以 %4 必胜。</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a win for %2, so it is a loss for %3.</source>
        <translation>从 %1 出发的每种走法都给 %2 留下必胜态，所以 %3 必败。</translation>
    </message>
    <message>
        <source>After your move the Grundy values give %1, but the move %2 makes that 0.</source>
        <translation>你这一步之后各 SG 值给出 %1，而走 %2 能使它变为 0。</translation>
    </message>
    <message>
        <source>Your move leaves %1, a win for %2, but the move %3 leaves a loss.</source>
        <translation>你这一步剩下 %1，%2 必胜，而走 %3 会留下必败态。</translation>
    </message>
    <message>
        <source>The step to work on is choosing a move that leaves a loss.</source>
        <translation>需要加强的一步是：选出能留下必败态的走法。</translation>
    </message>
    <message>
        <source>The step to work on is filling the table from the smallest position up.</source>
        <translation>需要加强的一步是：从最小的局面开始填表。</translation>
    </message>
    <message>
        <source>The step to work on is the rule that tells this game’s wins from its losses.</source>
        <translation>需要加强的一步是：区分这个游戏胜负的规律。</translation>
    </message>
    <message>
        <source>You are ready for the next level, %1.</source>
        <translation>你可以进入下一个难度了：%1。</translation>
    </message>
    <message>
        <source>That was the hardest level, so you are ready to write the program.</source>
        <translation>这已是最高难度，你可以开始写程序了。</translation>
    </message>
    <message>
        <source>Your answers fit this wrong idea: “%1”.</source>
        <translation>你的答案符合这个错误想法：“%1”。</translation>
    </message>
    <message>
        <source>The chapter “%1” teaches it.</source>
        <translation>“%1”一章讲的就是它。</translation>
    </message>
    <message>
        <source>Revisit: %1</source>
        <translation>复习：%1</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>玩一局</translation>
    </message>
    <message>
        <source>Step through the table</source>
        <translation>逐步查看表格</translation>
    </message>
    <message>
        <source>Read how to solve it</source>
        <translation>阅读题解</translation>
    </message>
    <message>
        <source>See %1 in the explainer</source>
        <translation>在讲解中查看 %1</translation>
    </message>
    <message>
        <source>Try one like it</source>
        <translation>试一道类似的题</translation>
    </message>
    <message>
        <source>%1 comes back to this question.</source>
        <translation>按 %1 可回到这道题。</translation>
    </message>
    <message>
        <source>Scratch table, never marked</source>
        <translation>草稿表，不计分</translation>
    </message>
    <message>
        <source>For Grundy values: click a cell, or press S and type. Esc comes back.</source>
        <translation>记 SG 值：点击格子，或按 S 后输入。按 Esc 返回。</translation>
    </message>
    <message>
        <source>For W and L: click a cell, or press S and type. Esc comes back.</source>
        <translation>记胜负：点击格子，或按 S 后输入 W 或 L。按 Esc 返回。</translation>
    </message>
    <message>
        <source>Another try at question %1, not scored</source>
        <translation>第 %1 题再试一次，不计分</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Back to the round</source>
        <translation>返回本轮</translation>
    </message>
    <message>
        <source>Scores and seeds</source>
        <translation>成绩与种子</translation>
    </message>
    <message>
        <source>See the summary</source>
        <translation>查看小结</translation>
    </message>
    <message>
        <source>Series 2</source>
        <translation>系列 2</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 1 to %2.</source>
        <translation>“%1”须为 1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>Your scores in this game</source>
        <translation>你在这个游戏中的成绩</translation>
    </message>
    <message>
        <source>Choose the questions</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>套号</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Go to this round</source>
        <translation>前往这一轮</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>本轮</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>首次答对：%1 / %2</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>再来一轮</translation>
    </message>
    <message>
        <source>Next: Code it</source>
        <translation>下一章：写代码</translation>
    </message>
    <message>
        <source>Go on to %1</source>
        <translation>进入“%1”</translation>
    </message>
    <message>
        <source>These were missed. Choose one to see it again.</source>
        <translation>这些题没有答对。选一道可以再看一遍。</translation>
    </message>
    <message>
        <source>%1 to move, on turn %2</source>
        <translation>第 %2 回合，轮到 %1</translation>
    </message>
    <message>
        <source>moves by</source>
        <translation>行动方</translation>
    </message>
    <message>
        <source>The step to work on is Grundy values, which have a course of their own.</source>
        <translation>需要加强的是 SG 值，它有一门专门的课程。</translation>
    </message>
    <message>
        <source>Compile and test a .py, .cpp or .java file, as the judge would.</source>
        <translation>像评测系统那样编译并测试 .py、.cpp 或 .java 文件。</translation>
    </message>
    <message>
        <source>Give either --source or a program after “--”, not both.</source>
        <translation>请给出 --source 或“--”之后的程序，不要两者都给。</translation>
    </message>
    <message>
        <source>The program is missing. Give its source with --source, or its command after “--”, such as: -- python3 solution.py</source>
        <translation>缺少程序。请用 --source 给出源代码，或在“--”之后给出命令，例如：-- python3 solution.py</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>It prints a table. To have that marked, save it in a file and give the file to “lastmove check”.</source>
        <translation>它输出了一张表。若要批改，请把表存入文件，再交给“lastmove check”。</translation>
    </message>
    <message>
        <source>Python 3 was not found. Install it from python.org, or on Debian or Ubuntu with “sudo apt install python3”, and test again.</source>
        <translation>未找到 Python 3。请从 python.org 安装，或在 Debian、Ubuntu 上运行“sudo apt install python3”，然后重新测试。</translation>
    </message>
    <message>
        <source>No C++ compiler was found. Install g++ or clang++, on Debian or Ubuntu with “sudo apt install g++”, and test again.</source>
        <translation>未找到 C++ 编译器。请安装 g++ 或 clang++（在 Debian、Ubuntu 上运行“sudo apt install g++”），然后重新测试。</translation>
    </message>
    <message>
        <source>The Java compiler, javac, was not found. Install a JDK, on Debian or Ubuntu with “sudo apt install default-jdk”, and test again.</source>
        <translation>未找到 Java 编译器 javac。请安装 JDK（在 Debian、Ubuntu 上运行“sudo apt install default-jdk”），然后重新测试。</translation>
    </message>
    <message>
        <source>This problem’s judge calls no function: it runs a whole program, which reads the input and prints the answer.</source>
        <translation>本题的评测系统不调用函数，而是运行完整的程序，由程序读取输入并输出答案。</translation>
    </message>
    <message>
        <source>Write the method %1 in a class Solution, or a whole program that reads the input and prints the answer.</source>
        <translation>请在 Solution 类中编写方法 %1，或编写读取输入并输出答案的完整程序。</translation>
    </message>
    <message>
        <source>There is nothing to run</source>
        <translation>没有可运行的内容</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>无法编译</translation>
    </message>
    <message>
        <source>The compiler was stopped, as it took too long or printed too much.</source>
        <translation>编译器耗时过长或输出过多，已被终止。</translation>
    </message>
    <message>
        <source>Compile error on line %1</source>
        <translation>第 %1 行编译错误</translation>
    </message>
    <message>
        <source>It printed nothing. The judge reads “%1” or “%2” from its output.</source>
        <translation>它没有任何输出。评测系统从输出中读取“%1”或“%2”。</translation>
    </message>
    <message>
        <source>To have a function called instead, name it %1 and test its source.</source>
        <translation>若要改为调用函数，请将它命名为 %1 并测试其源代码。</translation>
    </message>
    <message>
        <source>The function returned nothing. The judge takes what it returns, not what it prints, so every path through it needs a return.</source>
        <translation>函数没有返回值。评测系统看的是返回值而不是输出，所以每条路径都需要 return。</translation>
    </message>
    <message>
        <source>It answers with a digit, but the judge wants the word: “%1” for 1, and “%2” for 0.</source>
        <translation>它用数字作答，但评测系统要的是单词：1 应写作“%1”，0 应写作“%2”。</translation>
    </message>
    <message>
        <source>The judge accepts only “%1” or “%2”, spelt just so.</source>
        <translation>评测系统只接受“%1”或“%2”，拼写必须一致。</translation>
    </message>
    <message>
        <source>The recursion went too deep. Check that it has a base case which every call moves towards. If it has, fill a table in a loop instead, or in Python raise the limit with sys.setrecursionlimit.</source>
        <translation>递归太深了。请检查是否有基本情形，且每次调用都在向它靠近。如果有，可改用循环填表，或在 Python 中用 sys.setrecursionlimit 提高上限。</translation>
    </message>
    <message>
        <source>It is right when this is its first call, and fails after other calls. The judge makes all its calls in one process, so look for a global, static or class variable that one call leaves behind.</source>
        <translation>第一次调用时它是对的，在其他调用之后却出错。评测系统在同一个进程中完成所有调用，请查找上一次调用遗留的全局变量、静态变量或类变量。</translation>
    </message>
    <message>
        <source>It also prints. The judge ignores that, but debugging prints slow it down, so remove them before you submit.</source>
        <translation>它还有输出。评测系统会忽略这些输出，但调试输出会拖慢程序，提交前请删除。</translation>
    </message>
    <message>
        <source>It prints more than the answer, and the judge reads it all.</source>
        <translation>它输出了答案以外的内容，而评测系统会读取全部输出。</translation>
    </message>
    <message>
        <source>Remove debugging prints and prompts, or send them to the error output.</source>
        <translation>请删除调试输出和输入提示，或把它们写到错误输出。</translation>
    </message>
    <message>
        <source>It failed on line %1.</source>
        <translation>它在第 %1 行出错。</translation>
    </message>
    <message>
        <source>It is right on all the small inputs, so look for what changes with size: a table that is too short, an overflow, or a variable that is not reset.</source>
        <translation>它在所有小输入上都正确，所以请查找随规模变化的问题：表太短、溢出，或变量没有重置。</translation>
    </message>
    <message>
        <source>It is wrong on %1 of %2 small inputs.</source>
        <translation>在 %2 个小输入中，它错了 %1 个。</translation>
    </message>
    <message>
        <source>The compiler’s messages</source>
        <translation>编译器的信息</translation>
    </message>
    <message>
        <source>Your function returned</source>
        <translation>你的函数返回了</translation>
    </message>
    <message>
        <source>A source file’s name must end in .py, .cpp or .java.</source>
        <translation>源文件名必须以 .py、.cpp 或 .java 结尾。</translation>
    </message>
    <message>
        <source>The source is longer than the limit of 1 MiB.</source>
        <translation>源代码超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>No temporary folder could be made to compile in: %1.</source>
        <translation>无法创建用于编译的临时文件夹：%1。</translation>
    </message>
    <message>
        <source>This is the form to submit to the judge.</source>
        <translation>这就是提交给评测系统的形式。</translation>
    </message>
    <message>
        <source>This form runs on your own computer. The judge takes the one without input and output.</source>
        <translation>这种形式可在你自己的电脑上运行。评测系统要的是不含输入输出的形式。</translation>
    </message>
    <message>
        <source>The judge needs the form with input and output.</source>
        <translation>评测系统需要含输入输出的形式。</translation>
    </message>
    <message>
        <source>Test a ready program, in any language</source>
        <translation>测试任何语言的现成程序</translation>
    </message>
    <message>
        <source>Write or paste a solution in the editor</source>
        <translation>在编辑器中编写或粘贴解答</translation>
    </message>
    <message>
        <source>Your program is wrong at these inputs: %1.</source>
        <translation>你的程序在这些输入上出错：%1。</translation>
    </message>
    <message>
        <source>It prints a table. Marking that replaces the sheet on the Check tab, where Undo brings yours back.</source>
        <translation>它输出了一张表。批改它会替换“检查”页中的答题表，在那里撤销即可恢复你原来的表。</translation>
    </message>
    <message>
        <source>Mark its table</source>
        <translation>批改它的表</translation>
    </message>
    <message>
        <source>The first slip is ringed.</source>
        <translation>第一处错误已圈出。</translation>
    </message>
    <message>
        <source>Write, paste or open your solution, and press Test.</source>
        <translation>编写、粘贴或打开你的解答，然后点击“测试”。</translation>
    </message>
    <message>
        <source>The judge calls %1(n), which returns true if the first player wins. The usual imports are supplied. A whole program works too.</source>
        <translation>评测系统调用 %1(n)，先手获胜时应返回 true。常用的库已自动导入。也可以写完整的程序。</translation>
    </message>
    <message>
        <source>It runs on this computer with your own rights, so test only code that you trust.</source>
        <translation>它以你的权限在本机运行，所以只测试你信任的代码。</translation>
    </message>
    <message>
        <source>Allow %1 s a run</source>
        <translation>每次运行允许 %1 秒</translation>
    </message>
    <message>
        <source>Your solution</source>
        <translation>你的解答</translation>
    </message>
    <message>
        <source>Tab indents. To leave, press Esc and then Tab.</source>
        <translation>Tab 键用于缩进。若要离开，先按 Esc 再按 Tab。</translation>
    </message>
    <message>
        <source>The code has changed since this test.</source>
        <translation>代码在这次测试之后已有改动。</translation>
    </message>
    <message>
        <source>If it solves the same position again and again, remember each answer. If it does so already, try a table in place of recursion, and stop at the first winning move.</source>
        <translation>如果它反复求解同一个局面，就把每个答案记下来。如果已经这样做了，试试用表格代替递归，并在找到第一个必胜走法时就停。</translation>
    </message>
    <message>
        <source>A take leads to the row below, so the late turns were filled first. Boxed cells can come up in a game of 4 chips. The others belong to smaller games, and follow the same rule.</source>
        <translation>每走一步就到下一行，所以先填靠后的回合。带框的格子会出现在 4 枚筹码的一局中。其余的属于更小的对局，填法相同。</translation>
    </message>
    <message>
        <source>Number the bands from 0. They start at 0, 2, 6, 12 and 20, and band m ends just before the square (m + 1)². Your rule may use only n, so it has to work m out from n.</source>
        <translation>从 0 起给各带编号。它们从 0、2、6、12 和 20 开始，第 m 带恰好止于平方数 (m + 1)² 之前。你的规律只能用 n，所以得由 n 算出 m。</translation>
    </message>
    <message>
        <source>Call the number n. As an example of the notation, “to (n - k) for k in 1..5 if k % 2 == 1” would subtract 1, 3 or 5. The “for” comes before the “if” that uses it.</source>
        <translation>把这个数记作 n。举个写法的例子：“to (n - k) for k in 1..5 if k % 2 == 1”表示减去 1、3 或 5。“for”要写在用到它的“if”之前。</translation>
    </message>
    <message>
        <source>Start from the example. How large may k be here?</source>
        <translation>从例子改起。这里 k 最大可以是多少？</translation>
    </message>
    <message>
        <source>The row is 2, 9, 3, 1. Let v(i, j) be how far ahead the player to move can finish. After your move the other player is to move, so the v that you leave is their lead: subtract it from your gain. Choose the move that comes out best.</source>
        <translation>这一排是 2, 9, 3, 1。用 v(i, j) 表示当前行动方最终能领先多少。你走完就轮到对手，所以你留下的 v 是对手的领先分：要从你的得分里减去。选结果最好的那一步。</translation>
    </message>
    <message>
        <source>% is worked out before + and -, so a sum needs brackets.</source>
        <translation>% 比 + 和 - 先算，所以和式需要加括号。</translation>
    </message>
    <message>
        <source>Here ^ is a power. In a program it is XOR, so write ** or * there.</source>
        <translation>这里的 ^ 表示乘方。在程序中它是异或，所以那时要写 ** 或 *。</translation>
    </message>
    <message>
        <source>No move is worth that. For each move, take its gain and subtract the v that it leaves.</source>
        <translation>没有哪一步的价值是这么多。对每一步，用它的得分减去它留下的 v。</translation>
    </message>
    <message>
        <source>3 + 5 = 8, and stretching both pairs makes 10. So band 2 of turn 2 is 8 to 10.</source>
        <translation>3 + 5 = 8，两对都加长则是 10。所以第 2 回合的第 2 带是 8 到 10。</translation>
    </message>
    <message>
        <source>From turn t, m pairs take at least (t + 1) + (t + 3) + … + (t + 2m − 1) chips. The average of those m numbers is the middle of the first and the last.</source>
        <translation>从第 t 回合起，m 对至少取 (t + 1) + (t + 3) + … + (t + 2m − 1) 枚。这 m 个数的平均值恰在首尾两数的正中间。</translation>
    </message>
    <message>
        <source>Where does band m of turn t start?</source>
        <translation>第 t 回合的第 m 带从哪里开始？</translation>
    </message>
    <message>
        <source>That makes every pair as small as the first. For t = 1 and m = 2 it gives 4, not 6.</source>
        <translation>那是把每一对都算得和第一对一样小。t = 1、m = 2 时它得 4，而不是 6。</translation>
    </message>
    <message>
        <source>That stretches all m pairs, so it is where the band ends.</source>
        <translation>那是把 m 对全都加长，是这一带的终点。</translation>
    </message>
    <message>
        <source>Try t = 1 and m = 3, where the band starts at 12.</source>
        <translation>试试 t = 1、m = 3，这时该带从 12 开始。</translation>
    </message>
    <message>
        <source>A pile that is d chips above the band takes d, and lands on the start of the band below. If d is more than the turn allows, it takes all that it may.</source>
        <translation>比这一带多 d 枚时就取 d 枚，正好落在下面那一带的起点。若 d 超过本回合的上限，就取到上限。</translation>
    </message>
    <message>
        <source>On any turn t, the gap above band m is t + m piles wide, and the band below reaches m chips past its start. The hardest pile is the last of the gap, which takes t.</source>
        <translation>在任意的第 t 回合，第 m 带之上的空隙宽 t + m，而下面那一带从起点再延伸 m 枚。最难的是空隙中最后那一堆，它要取 t 枚。</translation>
    </message>
    <message>
        <source>How far past the start of the band below does it land?</source>
        <translation>它落在下面那一带起点之后多远？</translation>
    </message>
    <message>
        <source>It was t + m past the start, and t is what it took. Here 9 lands 1 past 5.</source>
        <translation>它原来在起点之后 t + m 处，t 是取走的数量。这里 9 落在 5 之后 1 处。</translation>
    </message>
    <message>
        <source>That is where it stood before the take.</source>
        <translation>那是取之前的位置。</translation>
    </message>
    <message>
        <source>Subtract the take from the width of the gap.</source>
        <translation>用空隙的宽度减去取走的数量。</translation>
    </message>
    <message>
        <source>It lands m past the start, which is still in the band. So on every turn, each pile outside the bands can reach one, and wins.</source>
        <translation>它落在起点之后 m 处，仍在带内。所以在任何回合，带外的每一堆都能走到某一带，因而必胜。</translation>
    </message>
    <message>
        <source>Why Grundy values add by XOR</source>
        <translation>SG 值为什么按异或相加</translation>
    </message>
    <message>
        <source>Nim is solved by copying moves, which leads to XOR. A heap of this game acts as a Nim heap of its Grundy value, so the same rule holds here. The pictures prove it on Nim and on the spools of Square Cut Cable Duel.</source>
        <translation>Nim 靠模仿对手来解决，由此得到异或。这个游戏中的一堆相当于大小为其 SG 值的 Nim 堆，所以同样的规律在这里也成立。下面的图以 Nim 和平方剪缆对决的线缆为例加以证明。</translation>
    </message>
    <message>
        <source>Write it as in Python, such as “%1”. You may use + - * //, % (remainder), ** (power), == &lt; &gt;=, and, or, not, and isqrt(…), the square root rounded down.</source>
        <translation>按 Python 的写法来写，例如“%1”。可以用 + - * //、%（余数）、**（乘方）、== &lt; &gt;=、and、or、not，以及 isqrt(…)（向下取整的平方根）。</translation>
    </message>
    <message>
        <source>Choose your seat</source>
        <translation>选择先后手</translation>
    </message>
    <message>
        <source>You may play these logs as either player.</source>
        <translation>这组圆木，你可以任选一方来下。</translation>
    </message>
    <message>
        <source>Would you rather move first or second?</source>
        <translation>你想先走还是后走？</translation>
    </message>
    <message>
        <source>maomao90 wins, by moving second: there are 1 + 2 + 3 = 6 gaps.</source>
        <translation>后走的 maomao90 获胜：共有 1 + 2 + 3 = 6 条接缝。</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>先走</translation>
    </message>
    <message>
        <source>The first player makes the odd chops. Is the last one odd?</source>
        <translation>先手砍第奇数刀。最后一刀是第奇数刀吗？</translation>
    </message>
    <message>
        <source>Move second</source>
        <translation>后走</translation>
    </message>
    <message>
        <source>Try to lose</source>
        <translation>试着输掉</translation>
    </message>
    <message>
        <source>If the proof is right, no chop of yours can change the result.</source>
        <translation>如果证明是对的，你怎么砍都改变不了结果。</translation>
    </message>
    <message>
        <source>Play as maomao90, as badly as you like.</source>
        <translation>扮演 maomao90，想下得多差都行。</translation>
    </message>
    <message>
        <source>maomao90 wins, after 6 chops, wherever they fell.</source>
        <translation>无论砍在哪里，6 刀之后都是 maomao90 获胜。</translation>
    </message>
    <message>
        <source>Two players take turns with rows of pins. Each unbroken row is a heap, so taking from its middle splits it.</source>
        <translation>两名玩家轮流操作若干排球瓶。每一段连续的球瓶是一堆，所以从中间取走会把它分成两堆。</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>球瓶</translation>
    </message>
    <message numerus="yes">
        <source>%1 pin(s)</source>
        <translation>
            <numerusform>%1 个球瓶</numerusform>
        </translation>
    </message>
    <message>
        <source>A closer look at this step:</source>
        <translation>细看这一步：</translation>
    </message>
    <message>
        <source>The search makes more than %1 calls, too many to draw. These are the calls nearest to this step.</source>
        <translation>这次搜索的调用超过 %1 次，无法全部画出。这里是离这一步最近的调用。</translation>
    </message>
    <message>
        <source>The table is too large to print whole. This part runs from %1 to %2.</source>
        <translation>表格太大，无法完整打印。这一部分从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The table is too large to print whole. This part has the columns from %1 to %2, and the rows from “%3” to “%4”.</source>
        <translation>表格太大，无法完整打印。这一部分包含从 %1 到 %2 的列，以及从“%3”到“%4”的行。</translation>
    </message>
    <message>
        <source>Only a part of the tree fits here.</source>
        <translation>这里只能显示树的一部分。</translation>
    </message>
    <message>
        <source>see part %1</source>
        <translation>见第 %1 部分</translation>
    </message>
    <message>
        <source>Part %1 of the tree:</source>
        <translation>树的第 %1 部分：</translation>
    </message>
    <message>
        <source>The tree is too large to print whole. It is cut off after the first %1 moves from the start.</source>
        <translation>树太大，无法完整打印。只画出起始局面的前 %1 种走法。</translation>
    </message>
    <message>
        <source>The tree is too large to print whole. It is cut off after level %1.</source>
        <translation>树太大，无法完整打印。只画到第 %1 层。</translation>
    </message>
    <message>
        <source>The tree goes on:</source>
        <translation>树（续）：</translation>
    </message>
    <message>
        <source>--%1 needs a lesson with slides: name its file, or use --lesson.</source>
        <translation>--%1 需要一个含有幻灯片的课程：请给出文件名，或使用 --lesson。</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 输</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1”必须是 true 或 false。</translation>
    </message>
    <message>
        <source>The method as code</source>
        <translation>把方法写成代码</translation>
    </message>
    <message>
        <source>A model solution</source>
        <translation>参考解答</translation>
    </message>
    <message>
        <source>What each method costs</source>
        <translation>各方法的开销</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>标题页</translation>
    </message>
    <message>
        <source>Text alone</source>
        <translation>纯文字</translation>
    </message>
    <message>
        <source>A position: who wins?</source>
        <translation>一个局面：谁赢？</translation>
    </message>
    <message>
        <source>A game to play</source>
        <translation>可以对弈的棋局</translation>
    </message>
    <message>
        <source>The table, step by step</source>
        <translation>逐步填表</translation>
    </message>
    <message>
        <source>The proof tree</source>
        <translation>证明树</translation>
    </message>
    <message>
        <source>The XOR in binary</source>
        <translation>二进制异或</translation>
    </message>
    <message>
        <source>A chart of the pattern</source>
        <translation>规律图</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>A figure from the courses</source>
        <translation>课程中的图解</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>This position is too large for that picture, so the slide asks who wins.</source>
        <translation>这个局面太大，无法这样显示，所以幻灯片改为询问谁赢。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Start with “New slide”. Or set any page up as you want to show it, and press %1 to add it.</source>
        <translation>从“新幻灯片”开始；或者把任意页面调成想展示的样子，再按 %1 添加。</translation>
    </message>
    <message>
        <source>As it opens</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>As it ends</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>新幻灯片</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Click the cell at which the slide should start.</source>
        <translation>点击幻灯片应从哪一格开始。</translation>
    </message>
    <message>
        <source>Play the moves that the slide should show, one at each press.</source>
        <translation>走出幻灯片要展示的各步，演示时每按一次走一步。</translation>
    </message>
    <message>
        <source>Set the page up as the slide should show it.</source>
        <translation>把页面调成幻灯片要展示的样子。</translation>
    </message>
    <message>
        <source>Use for slide %1</source>
        <translation>用于第 %1 张幻灯片</translation>
    </message>
    <message>
        <source>Ready to present</source>
        <translation>可直接演示</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>你的课程</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>图解：%1</translation>
    </message>
    <message>
        <source>Choose the first cell…</source>
        <translation>选择起始格…</translation>
    </message>
    <message>
        <source>Script the moves…</source>
        <translation>编排走法…</translation>
    </message>
    <message>
        <source>Set the chart up…</source>
        <translation>设置图表…</translation>
    </message>
    <message>
        <source>Vote on who wins</source>
        <translation>投票：谁赢</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>递推关系</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>*italic*, **bold**, - list, four spaces for code, $a_i + 2^k$</source>
        <translation>*斜体*、**粗体**、- 列表、四个空格表示代码、$a_i + 2^k$</translation>
    </message>
    <message>
        <source>The text is shown just as it is typed.</source>
        <translation>文字按输入的原样显示。</translation>
    </message>
    <message>
        <source>Text, or a question for the class</source>
        <translation>正文，或向全班提出的问题</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>The preview of this slide was cancelled.</source>
        <translation>这张幻灯片的预览已取消。</translation>
    </message>
    <message>
        <source>Type the class’s answer</source>
        <translation>输入全班的答案</translation>
    </message>
    <message>
        <source>Slides as a PDF</source>
        <translation>PDF 幻灯片</translation>
    </message>
    <message>
        <source>Handout with answers</source>
        <translation>含答案的讲义</translation>
    </message>
    <message>
        <source>Handout without answers</source>
        <translation>不含答案的讲义</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>“%1” is right.</source>
        <translation>“%1”是对的。</translation>
    </message>
    <message>
        <source>“%1” is not right.</source>
        <translation>“%1”不对。</translation>
    </message>
    <message>
        <source>Your lesson has changes that were never saved. They are back, in Teach ▸ My lesson.</source>
        <translation>你的课程有从未保存的修改，现已恢复，见“教学 ▸ 我的课程”。</translation>
    </message>
    <message>
        <source>&amp;Recent lessons</source>
        <translation>最近的课程(&amp;R)</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>全班的答案</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出演示</translation>
    </message>
    <message>
        <source>That was the last slide. Press Esc to leave.</source>
        <translation>这是最后一张幻灯片。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Backspace: back to the slide · P: play · E: explain · T: tree</source>
        <translation>Backspace：回到幻灯片 · P：对弈 · E：讲解 · T：证明树</translation>
    </message>
    <message>
        <source>Answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Mark a class’s answers: a worksheet’s answer sheet, or any sheet with a row for each student and a column for each position.</source>
        <translation>批改全班的答案：练习卷的答题表，或每名学生一行、每个局面一列的任何表格。</translation>
    </message>
    <message>
        <source>The PDF to write a page of feedback for each student to.</source>
        <translation>用来写入每名学生一页反馈的 PDF。</translation>
    </message>
    <message>
        <source>The feedback would replace the marks. Give it another file.</source>
        <translation>反馈会覆盖成绩。请为它另选一个文件。</translation>
    </message>
    <message>
        <source>In series 2, the kinds of question, with commas between them: %1.</source>
        <translation>系列 2 的题型，用逗号分隔：%1。</translation>
    </message>
    <message>
        <source>In series 2, how many questions each version has (default 8).</source>
        <translation>系列 2 每套的题数（默认为 8）。</translation>
    </message>
    <message>
        <source>In series 2, a title for the sheets.</source>
        <translation>系列 2 练习卷的标题。</translation>
    </message>
    <message>
        <source>A blank sheet to type the students’ answers into, which “lastmove mark” reads.</source>
        <translation>用来录入学生答案的空白表格，可由“lastmove mark”读取。</translation>
    </message>
    <message>
        <source>--kinds cannot be “%1”. Choose from: %2.</source>
        <translation>--kinds 不能是“%1”。请从这些中选择：%2。</translation>
    </message>
    <message>
        <source>--%1 needs --series 2.</source>
        <translation>--%1 需要 --series 2。</translation>
    </message>
    <message>
        <source>“%1” must end in .csv.</source>
        <translation>“%1”必须以 .csv 结尾。</translation>
    </message>
    <message>
        <source>A heading may have %1 characters.</source>
        <translation>标题最多 %1 个字符。</translation>
    </message>
    <message>
        <source>This game has no questions of these kinds at this level, so the others stand in: %1.</source>
        <translation>这个游戏在此难度下没有这些题型，因此由其他题型代替：%1。</translation>
    </message>
    <message>
        <source>The first row of this answer sheet is damaged: its “%1=” is missing or cannot be read. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>这份答题表的第一行已损坏：其中的“%1=”缺失或无法读取。请为同一练习卷新建空白答题表，并从中复制这一行。</translation>
    </message>
    <message>
        <source>The first row of this answer sheet has been changed, so it may name other questions than the class had. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>这份答题表的第一行被改动过，它指的可能不是全班做的题目。请为同一练习卷新建空白答题表，并从中复制这一行。</translation>
    </message>
    <message>
        <source>This answer sheet is for series %1, which only a newer Last Move can mark.</source>
        <translation>这份答题表属于系列 %1，只有更新版本的 Last Move 才能批改。</translation>
    </message>
    <message>
        <source>This answer sheet is for another game: “%1”.</source>
        <translation>这份答题表属于另一个游戏：“%1”。</translation>
    </message>
    <message>
        <source>The heading “%1” is missing, or is one too many. An answer sheet has “version”, and one of “Q1”, “Q2”, … for each question.</source>
        <translation>表头“%1”缺失或多余。答题表应有“version”，并且每道题各有“Q1”“Q2”…中的一个。</translation>
    </message>
    <message>
        <source>This student has answers but no version. Type the one that is on their worksheet, from 1 to %1.</source>
        <translation>这名学生有答案，却没有填第几套。请填写其练习卷上的套号，从 1 到 %1。</translation>
    </message>
    <message>
        <source>There is no version “%1”. Type the one that is on this student’s worksheet, from 1 to %2.</source>
        <translation>没有第“%1”套。请填写这名学生练习卷上的套号，从 1 到 %2。</translation>
    </message>
    <message>
        <source>This answer sheet is still blank. Give each student a row, with their name, their version and what they wrote for each question.</source>
        <translation>这份答题表还是空的。请为每名学生填一行：姓名、套号，以及每道题所写的答案。</translation>
    </message>
    <message>
        <source>An answer sheet says what its questions are. Options can only leave out a line, or name the columns of names, IDs and emails.</source>
        <translation>答题表已经说明了它的题目。选项只能略过某一行，或指定姓名、学号和邮箱所在的列。</translation>
    </message>
    <message>
        <source>“%1” could be a move that wins or one that does not. Write the size before it and what is left, such as “7 → 3”.</source>
        <translation>“%1”可能是必胜的走法，也可能不是。请写出走之前的大小和剩下的部分，例如“7 → 3”。</translation>
    </message>
    <message>
        <source>“%1” starts from a size that this question does not have. Check this student’s version.</source>
        <translation>“%1”的起点不是这道题中的大小。请核对这名学生的套号。</translation>
    </message>
    <message>
        <source>“%1” names no cell of this table. Write what is printed above the cell.</source>
        <translation>“%1”不是这张表中的格子。请填写印在格子上方的内容。</translation>
    </message>
    <message>
        <source>“%1” does not give this table’s %2 missing cells. Write them in order, with ? for one that was left open.</source>
        <translation>“%1”没有给出这张表所缺的 %2 个格子。请按顺序填写，未填的格子写 ?。</translation>
    </message>
    <message>
        <source>A spreadsheet has turned this answer into the date “%1”. Type it again with spaces or an arrow.</source>
        <translation>电子表格把这个答案变成了日期“%1”。请用空格或箭头重新输入。</translation>
    </message>
    <message>
        <source>“%1” is too long to be an answer.</source>
        <translation>“%1”太长，不会是一个答案。</translation>
    </message>
    <message>
        <source>This row has more cells than there are headings, so “%1” may be under the wrong one. Put spaces between a table’s entries, not commas.</source>
        <translation>这一行的单元格比表头多，所以“%1”可能错了列。表格的各项之间请用空格，不要用逗号。</translation>
    </message>
    <message>
        <source>This is the answer sheet for %1: %2, series %3, seed %4.</source>
        <translation>这是%1的答题表：%2，系列 %3，种子 %4。</translation>
    </message>
    <message>
        <source>Each student is marked on their own version. A table counts as one question, and a move that is a bare number is how much it takes.</source>
        <translation>每名学生按自己的那一套批改。一张表算一道题；走法若只是一个数，就表示取走多少。</translation>
    </message>
    <message>
        <source>Blank or unread: %1 of the %2 asked.</source>
        <translation>共问 %2 题，其中 %1 题空白或无法读取。</translation>
    </message>
    <message>
        <source>This looks like an answer sheet that has lost its first row. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>这像是一份丢了第一行的答题表。请为同一练习卷新建空白答题表，并从中复制这一行。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a letter for a win or a loss, and who wins</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>第 %1 套 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 question(s) had no answer.</source>
        <translation>
            <numerusform>%1 道题没有作答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answer(s) could not be read, and had no mark.</source>
        <translation>
            <numerusform>%1 个答案无法读取，未予批改。</numerusform>
        </translation>
    </message>
    <message>
        <source>right</source>
        <comment>the mark of an answer</comment>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>the mark of an answer</comment>
        <translation>错误</translation>
    </message>
    <message>
        <source>follows from an earlier slip</source>
        <translation>由先前的失误导致</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>没有必胜走法</translation>
    </message>
    <message>
        <source>Q%1 · %2</source>
        <comment>the number of a question, and what it asks</comment>
        <translation>第 %1 题 · %2</translation>
    </message>
    <message>
        <source>Your table first goes wrong at %1.</source>
        <translation>你的表最先在 %1 处出错。</translation>
    </message>
    <message>
        <source>Your step was sound, but it built on an earlier slip.</source>
        <translation>你这一步的推理没错，但它依据的是先前的失误。</translation>
    </message>
    <message>
        <source>Only answers that are not right are listed: %1 of %2.</source>
        <translation>只列出未答对的题：%2 道中的 %1 道。</translation>
    </message>
    <message>
        <source>“%1” already has students in it. Choose another file for the blank answer sheet.</source>
        <translation>“%1”里已经有学生了。请为空白答题表另选一个文件。</translation>
    </message>
    <message>
        <source>Work out any smaller position that you need and that is not shown.</source>
        <translation>需要用到而未列出的较小局面，请自己算出。</translation>
    </message>
    <message>
        <source>This game has no questions of the chosen kinds at this level.</source>
        <translation>这个游戏在此难度下没有所选题型的题目。</translation>
    </message>
    <message>
        <source>Each version has only %1 of the %2 questions: this game has no more of these kinds at this level that do not give each other away.</source>
        <translation>每套只有 %2 道题中的 %1 道：这个游戏在此难度下，这些题型中没有更多互不泄露答案的题目。</translation>
    </message>
    <message>
        <source>From version %1 on, some questions repeat those of earlier versions: this game has too few at this level.</source>
        <translation>从第 %1 套起，有些题目与前面各套重复：这个游戏在此难度下的题目不够多。</translation>
    </message>
    <message>
        <source>Open or drop your class’s answers, as CSV or .xlsx: a worksheet’s answer sheet, or a row for each student and a column for each position, headed “7” or “Who wins with 12?”. A form’s own export will do, with its timestamps and scores.</source>
        <translation>打开或拖入全班的答案（CSV 或 .xlsx）：练习卷的答题表，或者每名学生一行、每个局面一列，表头如“7”或“12 时谁赢？”。表单直接导出的文件也可以，带时间戳和分数也无妨。</translation>
    </message>
    <message>
        <source>Export feedback…</source>
        <translation>导出反馈…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Series 1</source>
        <translation>系列 1</translation>
    </message>
    <message>
        <source>To replay a worksheet of series 1, choose its level and that series, and type the seed and the version from its heading.</source>
        <translation>要重做系列 1 的练习卷，请选择它的难度和该系列，再输入卷首的种子和套号。</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 10¹⁸.</source>
        <translation>种子是 0 到 10¹⁸ 之间的整数。</translation>
    </message>
    <message>
        <source>The number of questions must be from 1 to %1.</source>
        <translation>题数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>Choose at least one kind of question.</source>
        <translation>请至少选择一种题型。</translation>
    </message>
    <message>
        <source>Heading</source>
        <comment>of a worksheet</comment>
        <translation>标题</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>how many a worksheet has</comment>
        <translation>题数</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>The same choices and seed always give the same sheets, and the same key. Choose a seed that students will not guess.</source>
        <translation>相同的选择和种子总会得到相同的练习卷和参考答案。请选一个学生猜不到的种子。</translation>
    </message>
    <message>
        <source>Save a blank answer sheet…</source>
        <translation>保存空白答题表…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>The feedback would replace the class’s answers. Choose another file.</source>
        <translation>反馈会覆盖全班的答案。请另选一个文件。</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>反馈：%1</translation>
    </message>
    <message>
        <source>Write a move as “size before → what is left”.</source>
        <translation>走法请写成“原来的大小 → 剩下的部分”。</translation>
    </message>
    <message>
        <source>Circle the wrong cell.</source>
        <translation>圈出错误的格子。</translation>
    </message>
    <message>
        <source>Version %1 · %2 · series 2 · seed %3</source>
        <translation>第 %1 套 · %2 · 系列 2 · 种子 %3</translation>
    </message>
    <message>
        <source>Questions chosen: %1, of the kinds %2.</source>
        <translation>所选题数：%1；题型：%2。</translation>
    </message>
    <message>
        <source>Save the lesson as a PDF of slides, and exit.</source>
        <translation>把课程保存为 PDF 幻灯片，然后退出。</translation>
    </message>
    <message>
        <source>No move takes %1, but one that wins leaves it. If that is meant, write “to %1”.</source>
        <translation>没有哪一步能取走 %1，但有一步必胜走法会剩下这么多。如果是这个意思，请写“&gt; %1”。</translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3, %4): %5</source>
        <translation>第 %1 行，%2 列（%3，%4）：%5</translation>
    </message>
    <message>
        <source>The answers of %1 fit version %2 far better. Check which they had.</source>
        <translation>%1 的答案与第 %2 版吻合得多。请核对这位学生拿到的是哪一版。</translation>
    </message>
    <message>
        <source>Is this version %1?</source>
        <translation>是第 %1 版吗？</translation>
    </message>
    <message>
        <source>Go on filling the table, from the outlined cell.</source>
        <translation>从加框的格子起，继续填表。</translation>
    </message>
    <message>
        <source>Skip the rest of a slide.</source>
        <translation>跳过当前幻灯片的其余部分。</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the size before it and what is left, such as “7 &gt; 3”, or “7 &gt; 2 + 4” for two pieces.</source>
        <translation>“%1”不是一步走法。请写出走之前的大小和剩下的部分，如“7 &gt; 3”；分成两段时写“7 &gt; 2 + 4”。</translation>
    </message>
    <message>
        <source>In the answer sheet, type W or L; a move as “7 &gt; 3” or “7 &gt; 2 + 4”; a table’s blanks as “W L W”; and a wrong cell by its label. Reasons are not marked. Then open it in “Mark a class”.</source>
        <translation>在答题表中，填“胜”或“负”；走法写成“7 &gt; 3”或“7 &gt; 2 + 4”；表格的空格写成“胜 负 胜”；错误的格子写它的标签。理由不评分。然后在“批改全班”中打开。</translation>
    </message>
    <message>
        <source>These answers fit version %1 far better, so the version may have been mistyped.</source>
        <translation>这些答案与第 %1 版吻合得多，版本号可能填错了。</translation>
    </message>
    <message>
        <source>Your table has no entry for %1.</source>
        <translation>你的表在 %1 处没有填写。</translation>
    </message>
    <message>
        <source>There is a winning move.</source>
        <translation>必胜的走法是存在的。</translation>
    </message>
    <message>
        <source>The outlined cells are one move from %1.</source>
        <translation>带框的格子是从 %1 一步可达的。</translation>
    </message>
    <message>
        <source>Play this game, with %1 to move.</source>
        <translation>请下这一局，由 %1 先走。</translation>
    </message>
    <message>
        <source>1 (the default) is eight questions, with the seed on every sheet. Choose 2 for homework, as the window does: its versions differ, no question gives another away, and the seed is on the key alone.</source>
        <translation>1（默认）是八道题，每张卷子上都印有种子。布置作业请像窗口中那样选 2：各版本互不相同，题目不会互相泄露答案，种子只印在答案上。</translation>
    </message>
    <message>
        <source>Here ^ is a power. For the exclusive or, write xor(a, b).</source>
        <translation>这里的 ^ 表示乘方。异或请写成 xor(a, b)。</translation>
    </message>
    <message>
        <source>A search stops at its first winning move, so it can be quick on one position and slow on the next.</source>
        <translation>搜索一找到必胜走法就停止，因此可能在某个局面上很快，在下一个局面上却很慢。</translation>
    </message>
    <message>
        <source>Series 2 is for homework. Series 1 is always eight questions, and prints the seed on every sheet.</source>
        <translation>系列 2 用于作业。系列 1 固定为八道题，并在每张卷子上印出种子。</translation>
    </message>
    <message>
        <source>Pick a game on the left, choose Explain, and type a position. You see at once who wins, and with which moves. W means that the player about to move can force a win, and L that this player cannot.</source>
        <translation>在左侧选一个博弈，打开“讲解”，输入一个局面，立刻就能看到谁获胜、用哪些走法获胜。“胜”表示即将行动的一方必胜，“负”表示这一方必败。</translation>
    </message>
    <message>
        <source>Start here if the subject is new to you. A course leads from your first game to a tested program, one small task at a time. It also has practice questions and the written solution.</source>
        <translation>如果你刚接触这个主题，请从这里开始。课程每次给出一个小任务，带你从第一局对弈走到通过测试的程序。这里还有练习题和书面题解。</translation>
    </message>
    <message>
        <source>Play against a perfect computer, a fallible one or another person. The verdict is not shown here, so that you can find it out. Afterwards a chart shows the move that lost.</source>
        <translation>与完美的电脑、会犯错的电脑或另一个人对弈。这里不显示结论，留给你自己发现。对局结束后，图表会指出导致失败的那一步。</translation>
    </message>
    <message>
        <source>Watch a table fill, or a recursion call itself, one step at a time. To choose another method, click the name of the one on show. Turn on “Ask me first” to give each value before you see it. Proof draws the reason for the verdict as a tree, and Cost compares the work of the methods.</source>
        <translation>逐步观看表格如何填写，或递归如何调用自身。要换一种方法，请点击当前方法的名称。打开“先问我”，可在看到每个值之前先自己作答。“证明”把结论的理由画成一棵树，“开销”比较各种方法的工作量。</translation>
    </message>
    <message>
        <source>See many positions at once, as charts of the wins and losses. Zoom with the wheel, drag to pan, and click a position to go there.</source>
        <translation>通过胜负图表一次查看许多局面。用滚轮缩放，拖动平移，点击某个局面即可前往。</translation>
    </message>
    <message>
        <source>Type, paste or open answers that you worked out by hand. You are shown the first one that is wrong, and why. You can also test a rule that you have guessed.</source>
        <translation>输入、粘贴或打开你手算的答案，即可看到第一个出错的答案及原因。也可以检验你猜出的规律。</translation>
    </message>
    <message>
        <source>Test your own program, and get a small input on which it fails. You can also read model solutions in C++, Python and Java, or answer a whole contest input.</source>
        <translation>测试你自己的程序，得到一个使它出错的小输入。也可以阅读 C++、Python 和 Java 的参考解答，或求解一整份竞赛输入。</translation>
    </message>
    <message>
        <source>Teach, beside Problems, has five lessons to project. Press Page Down to go on. The class votes before each answer, and you can type any position that is called out. You can also write a lesson of your own, print worksheets and mark a class’s answers.</source>
        <translation>“题目”旁边的“教学”里有五节可投影的课，按 Page Down 继续。每个答案揭晓前先由全班投票，你也可以输入学生报出的任何局面。你还可以编写自己的课、打印练习卷，并批改全班的答案。</translation>
    </message>
    <message>
        <source>A student could guess this seed and print the key. For homework, draw a new one.</source>
        <translation>学生可能猜到这个种子并打印出答案。布置作业时，请随机换一个。</translation>
    </message>
    <message>
        <source>Draw a new seed</source>
        <translation>随机换一个种子</translation>
    </message>
    <message>
        <source>Another game…</source>
        <translation>换一个游戏…</translation>
    </message>
    <message>
        <source>To mark it for that game, write %1 in place of %2.</source>
        <translation>要按那个游戏批改，请把 %2 换成 %1。</translation>
    </message>
    <message>
        <source>“%1” is not one move. Write how much it takes as a number, or what it leaves as “to” and a number.</source>
        <translation>“%1”不是一步走法。请用数字写出取走多少，或写“剩下”加上剩下的数。</translation>
    </message>
    <message>
        <source>The smallest position that this idea gets wrong shows why. %1</source>
        <translation>看看这个想法出错的最小局面就明白了。%1</translation>
    </message>
    <message>
        <source>It is wrong at each of the first dozen positions. Is it a rule for the losses?</source>
        <translation>它在前十二个局面上全都错了。它是不是必败态的规律？</translation>
    </message>
    <message>
        <source>It is wrong at each of the first dozen positions. Is it a rule for the wins?</source>
        <translation>它在前十二个局面上全都错了。它是不是必胜态的规律？</translation>
    </message>
    <message>
        <source>This sheet seems to be about “%1”, but it is being read for “%2”.</source>
        <translation>这份答卷似乎是关于“%1”的，但现在按“%2”读取。</translation>
    </message>
    <message>
        <source>Mark it for “%1”</source>
        <translation>按“%1”批改</translation>
    </message>
    <message>
        <source>The program gave no answer</source>
        <translation>程序没有给出答案</translation>
    </message>
    <message>
        <source>John plays perfectly. If you make one wrong move, he wins.</source>
        <translation>John 不会出错，所以你错一步就会输。</translation>
    </message>
    <message>
        <source>From now on both play optimally: nobody ever misses a sure win. W marks a win for the player to move, and L a loss.</source>
        <translation>从现在起双方都走最优：谁也不会错过必胜的机会。“胜”表示当前行动方必胜，“负”表示必败。</translation>
    </message>
    <message>
        <source>Ada wins by cutting 9, which leaves Boaz the losing 5. Cutting 4 works too, as 10 also loses. One such cut is enough: we call 14 a win (W).</source>
        <translation>Ada 剪 9 米，给 Boaz 留下必败的 5 米，从而获胜。剪 4 米也行，因为 10 米同样必败。有一种这样的剪法就够了：我们称 14 是必胜态（胜）。</translation>
    </message>
    <message>
        <source>Boaz plays perfectly. If you make one wrong cut, he wins.</source>
        <translation>Boaz 不会出错，所以你错一步就会输。</translation>
    </message>
    <message>
        <source>Trying every game takes too long. Instead, settle each length once, shortest first, by looking at what each cut leaves.</source>
        <translation>把每一局都试一遍太费时间。不如从短到长，看看每种剪法剩下什么，每个长度只求解一次。</translation>
    </message>
    <message>
        <source>With no arrows, none fails to reach a W, so that is the second case. Look at 0.</source>
        <translation>没有箭头，也就没有哪个箭头不指向“胜”，所以属于第二种情形。看看 0。</translation>
    </message>
    <message>
        <source>A win is a win for the player about to move. (Books that write N and P call it N, for the next player.)</source>
        <translation>必胜是指当前行动方必胜。（用 N 和 P 表示的书把它记作 N。）</translation>
    </message>
    <message>
        <source>Losses grow more slowly than n</source>
        <translation>必败态的个数比 n 增长得慢</translation>
    </message>
    <message>
        <source>metres, n (log-log axes)</source>
        <translation>米数 n（双对数坐标）</translation>
    </message>
    <message>
        <source>One such game begins: %1; and so on.</source>
        <translation>这样的一局开头是：%1；依此类推。</translation>
    </message>
    <message>
        <source>One such game: %1. Now %2 has no move, and so wins.</source>
        <translation>这样的一局：%1。此时 %2 无法行动，因此获胜。</translation>
    </message>
    <message>
        <source>One such game: %1. Now %2 has no move.</source>
        <translation>这样的一局：%1。此时 %2 无法行动。</translation>
    </message>
    <message>
        <source>Each cell is a whole position. Heaps from which there is no move are not listed.</source>
        <translation>每格是一个完整局面，无法再走的堆不写出。</translation>
    </message>
    <message>
        <source>Exported as “%1”.</source>
        <translation>已导出为“%1”。</translation>
    </message>
    <message>
        <source>To have them marked, mend them in your spreadsheet and open it again.</source>
        <translation>要批改这些单元格，请在电子表格中改好后重新打开。</translation>
    </message>
    <message>
        <source>Type how much the move takes, or “to” and what it leaves.</source>
        <translation>请输入这一步取走多少，或输入“剩下”加上剩下的数。</translation>
    </message>
    <message>
        <source>Before you read on, try to work out who wins here.</source>
        <translation>往下读之前，先试着算出这里谁获胜。</translation>
    </message>
    <message>
        <source>The cards show the legal moves, such as “%1”.</source>
        <translation>卡片上是合法的走法，例如“%1”。</translation>
    </message>
    <message>
        <source>Write your own solution here.</source>
        <translation>请在这里写出你自己的解法。</translation>
    </message>
    <message>
        <source>Arrows: the numbers that are added</source>
        <translation>箭头：相加的两个数</translation>
    </message>
    <message>
        <source>You left the lesson at slide %1 of %2. F5 goes on from there.</source>
        <translation>你在第 %1 张幻灯片（共 %2 张）退出了课程。按 F5 从那里继续。</translation>
    </message>
    <message>
        <source>Tables, trees and charts outside the courses have this button. It copies the picture or saves it, with or without its title.</source>
        <translation>课程之外的表格、树和图表都有这个按钮。它可以复制或保存图片，带不带标题都行。</translation>
    </message>
    <message>
        <source>Present. There, F1 lists the keys for presenting.</source>
        <translation>演示。演示时按 F1 可列出演示用的按键。</translation>
    </message>
    <message>
        <source>Go on, or go back</source>
        <translation>前进或后退</translation>
    </message>
    <message>
        <source>Skip to the next slide</source>
        <translation>跳到下一张幻灯片</translation>
    </message>
    <message>
        <source>Vote for a win or a loss</source>
        <translation>投票选胜或负</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Make a move, or choose a cell</source>
        <translation>走一步，或选择一格</translation>
    </message>
    <message>
        <source>Type a position that is called out</source>
        <translation>输入学生说出的局面</translation>
    </message>
    <message>
        <source>Play it, explain it, or unfold its tree</source>
        <translation>对弈、讲解，或展开它的博弈树</translation>
    </message>
    <message>
        <source>Return to the slide</source>
        <translation>返回幻灯片</translation>
    </message>
    <message>
        <source>Show a table’s recurrence, or its code</source>
        <translation>显示表格的递推式或代码</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Use high contrast, or the next display</source>
        <translation>使用高对比度，或换到下一个显示器</translation>
    </message>
    <message>
        <source>Press any key to close this list.</source>
        <translation>按任意键关闭此列表。</translation>
    </message>
    <message>
        <source>Page Down: next · R: recurrence · C: code · F1: all keys</source>
        <translation>Page Down：下一步 · R：递推 · C：代码 · F1：全部按键</translation>
    </message>
    <message>
        <source>Page Down: next · 0–9: position · Esc: leave · F1: all keys</source>
        <translation>Page Down：下一步 · 0–9：局面 · Esc：退出 · F1：全部按键</translation>
    </message>
</context>
</TS>
