<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Column %1 of the position: %2</source>
        <translation>Columna %1 de la posición: %2</translation>
    </message>
    <message>
        <source>There is no option “%1” here. Add --help to see the options.</source>
        <translation>Aquí no existe la opción «%1». Añade --help para ver las opciones.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Add --help to see the usage.</source>
        <translation>Sobra el argumento «%1». Añade --help para ver el uso.</translation>
    </message>
    <message>
        <source>The option --%1 is missing. Add --help to see the usage.</source>
        <translation>Falta la opción --%1. Añade --help para ver el uso.</translation>
    </message>
    <message>
        <source>The game is missing. Name one of: %1.</source>
        <translation>Falta el juego. Indica uno de estos: %1.</translation>
    </message>
    <message>
        <source>There is no game “%1”. Name one of: %2.</source>
        <translation>No existe el juego «%1». Indica uno de estos: %2.</translation>
    </message>
    <message>
        <source>The position is missing. Give a whole number after the game.</source>
        <translation>Falta la posición. Escribe un número entero después del juego.</translation>
    </message>
    <message>
        <source>--turn does not apply to “%1”, whose moves are the same on every turn.</source>
        <translation>--turn no se aplica a «%1», cuyas jugadas son las mismas en todos los turnos.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2” here. Choose one of: %3.</source>
        <translation>Aquí --%1 no puede ser «%2». Elige entre: %3.</translation>
    </message>
    <message>
        <source>The turn to start on, where the moves depend on it (default 1).</source>
        <translation>El turno inicial, si las jugadas dependen de él (por defecto, 1).</translation>
    </message>
    <message>
        <source>Read the position from a file, or from standard input for “-”.</source>
        <translation>Lee la posición de un archivo, o de la entrada estándar con «-».</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Draw a chart as PNG, SVG or PDF, or write its data as CSV.</source>
        <translation>Dibuja un gráfico en PNG, SVG o PDF, o escribe sus datos en CSV.</translation>
    </message>
    <message>
        <source>The largest size.</source>
        <translation>El tamaño mayor.</translation>
    </message>
    <message>
        <source>The file to write; its ending sets the format.</source>
        <translation>El archivo que se escribe; su extensión fija el formato.</translation>
    </message>
    <message>
        <source>The row width of a wrapped map, or the modulus of remainders.</source>
        <translation>El ancho de fila de un mapa por filas, o el módulo de los restos.</translation>
    </message>
    <message>
        <source>List the game’s kinds of chart.</source>
        <translation>Enumera los tipos de gráfico del juego.</translation>
    </message>
    <message>
        <source>--wrap does not apply to this chart.</source>
        <translation>--wrap no se aplica a este gráfico.</translation>
    </message>
    <message>
        <source>The kind of chart is missing. Name one of: %1.</source>
        <translation>Falta el tipo de gráfico. Indica uno de estos: %1.</translation>
    </message>
    <message>
        <source>There is no chart “%1”. Name one of: %2.</source>
        <translation>No existe el gráfico «%1». Indica uno de estos: %2.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg, .pdf or .csv.</source>
        <translation>«%1» debe terminar en .png, .svg, .pdf o .csv.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation>Calculando… %1 %</translation>
    </message>
    <message>
        <source>The method to step through.</source>
        <translation>El método que se recorre paso a paso.</translation>
    </message>
    <message>
        <source>This run is longer than the limit of %1 steps. The window can step through it: use “open” in place of “explain”.</source>
        <translation>Esta ejecución supera el límite de %1 pasos. La ventana sí puede recorrerla: usa «open» en lugar de «explain».</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>The language of the text: %1.</source>
        <translation>El idioma del texto: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Usage: lastmove [COMMAND] [ARGUMENT…]</source>
        <translation>Uso: lastmove [ORDEN] [ARGUMENTO…]</translation>
    </message>
    <message>
        <source>Who wins a two-player game, and why.</source>
        <translation>Quién gana un juego de dos jugadores, y por qué.</translation>
    </message>
    <message>
        <source>Without a command, the window opens. Each command has its own --help.</source>
        <translation>Sin ninguna orden se abre la ventana. Cada orden tiene su propio --help.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Órdenes:</translation>
    </message>
    <message>
        <source>Games:</source>
        <translation>Juegos:</translation>
    </message>
    <message>
        <source>%1. Methods: %2.</source>
        <translation>%1. Métodos: %2.</translation>
    </message>
    <message>
        <source>Usage: lastmove %1 %2</source>
        <translation>Uso: lastmove %1 %2</translation>
    </message>
    <message>
        <source>Read a contest input from a file or standard input, and print the contest’s output.</source>
        <translation>Lee una entrada del concurso, de un archivo o de la entrada estándar, e imprime la salida del concurso.</translation>
    </message>
    <message>
        <source>This is outside the contest’s limits.</source>
        <translation>Queda fuera de los límites del concurso.</translation>
    </message>
    <message>
        <source>There is no command “%1”. Add --help to see the commands.</source>
        <translation>No existe la orden «%1». Añade --help para ver las órdenes.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>No hay memoria suficiente para esta entrada.</translation>
    </message>
    <message>
        <source>The tab to show: %1.</source>
        <translation>La pestaña que se muestra: %1.</translation>
    </message>
    <message>
        <source>Save the window as a PNG file, and exit.</source>
        <translation>Guarda la ventana en un archivo PNG y termina.</translation>
    </message>
    <message>
        <source>The size of the window, such as 1280x720.</source>
        <translation>El tamaño de la ventana, por ejemplo 1280x720.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Give a size from 640x480 to the limit of 7680x4320.</source>
        <translation>--size no puede ser «%1». Indica un tamaño entre 640x480 y el límite de 7680x4320.</translation>
    </message>
    <message>
        <source>“%1” must end in .png.</source>
        <translation>«%1» debe terminar en .png.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Add --help to see what works without one.</source>
        <translation>No hay ninguna pantalla donde abrir la ventana. Añade --help para ver qué funciona sin ella.</translation>
    </message>
    <message>
        <source>Say who wins a position, and by which moves.</source>
        <translation>Dice quién gana una posición, y con qué jugadas.</translation>
    </message>
    <message>
        <source>Solve by this method, and count its work.</source>
        <translation>Resuelve con este método y cuenta su trabajo.</translation>
    </message>
    <message>
        <source>Print JSON for programs.</source>
        <translation>Imprime JSON para otros programas.</translation>
    </message>
    <message>
        <source>Grundy value: %1</source>
        <translation>Valor de Grundy: %1</translation>
    </message>
    <message>
        <source>Remoteness: %1</source>
        <translation>Lejanía: %1</translation>
    </message>
    <message>
        <source>Work: %1</source>
        <translation>Trabajo: %1</translation>
    </message>
    <message>
        <source>The smallest size.</source>
        <translation>El tamaño menor.</translation>
    </message>
    <message>
        <source>Add a column of Grundy values.</source>
        <translation>Añade una columna de valores de Grundy.</translation>
    </message>
    <message>
        <source>Keep only the rows that lose.</source>
        <translation>Conserva solo las filas que pierden.</translation>
    </message>
    <message>
        <source>Print only the number of rows.</source>
        <translation>Imprime solo el número de filas.</translation>
    </message>
    <message>
        <source>“%1” is played on one pile and has no table of Grundy values.</source>
        <translation>«%1» se juega con un solo montón y no tiene tabla de valores de Grundy.</translation>
    </message>
    <message>
        <source>--from %1 is above --to %2.</source>
        <translation>--from %1 es mayor que --to %2.</translation>
    </message>
    <message>
        <source>That is too many rows. --to may be at most the limit of %1 above --from.</source>
        <translation>Son demasiadas filas. --to puede superar a --from, como mucho, en el límite de %1.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>the player about to move wins</source>
        <translation>gana quien va a jugar</translation>
    </message>
    <message>
        <source>the player about to move loses</source>
        <translation>pierde quien va a jugar</translation>
    </message>
    <message>
        <source>A stronger colour means more of them.</source>
        <translation>Cuanto más intenso es el color, más hay.</translation>
    </message>
    <message numerus="yes">
        <source>%1 case(s) answered.</source>
        <translation>
            <numerusform>%1 caso resuelto.</numerusform>
            <numerusform>%1 casos resueltos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the start is shown; Copy takes the whole output.</source>
        <translation>Solo se muestra el principio; Copiar toma toda la salida.</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>Las respuestas están ocultas.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Type the chips and the turn of a cell in the table, such as “%1”.</source>
        <translation>Escribe las fichas y el turno de una casilla de la tabla, por ejemplo «%1».</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Escribe un número del %1 al %2.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocódigo</translation>
    </message>
    <message>
        <source>odd total</source>
        <translation>total impar</translation>
    </message>
    <message>
        <source>even total</source>
        <translation>total par</translation>
    </message>
    <message>
        <source>turn %1 · %2</source>
        <translation>turno %1 · %2</translation>
    </message>
    <message>
        <source>running XOR</source>
        <translation>XOR acumulado</translation>
    </message>
    <message>
        <source>chops</source>
        <translation>cortes</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>values seen</source>
        <translation>valores vistos</translation>
    </message>
    <message>
        <source>Click to step here. Double-click to make it the position.</source>
        <translation>Haz clic para saltar aquí, o doble clic para convertirla en la posición.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Previous cell</source>
        <translation>Casilla anterior</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>Casilla siguiente</translation>
    </message>
    <message>
        <source>To the answer</source>
        <translation>A la respuesta</translation>
    </message>
    <message>
        <source>Progress through the table</source>
        <translation>Avance por la tabla</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Only the first %1 moves are listed.</source>
        <translation>Solo se enumeran las primeras %1 jugadas.</translation>
    </message>
    <message>
        <source>It lies in band %1.</source>
        <translation>Está en la banda %1.</translation>
    </message>
    <message>
        <source>Losses lie in bands</source>
        <translation>Las derrotas forman bandas</translation>
    </message>
    <message>
        <source>On turn t, band m runs from m(t + m) to m(t + m + 1) chips.</source>
        <translation>En el turno t, la banda m va de m(t + m) a m(t + m + 1) fichas.</translation>
    </message>
    <message>
        <source>Wins and losses</source>
        <translation>Victorias y derrotas</translation>
    </message>
    <message>
        <source>Piles of %1 to %2 chips, turn by turn.</source>
        <translation>Montones de %1 a %2 fichas, turno a turno.</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>turno</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Jane’s wins from 1 to %1: %2</source>
        <translation>Victorias de Jane de 1 a %1: %2</translation>
    </message>
    <message>
        <source>Jane’s share of the wins tends to one half</source>
        <translation>La proporción de victorias de Jane tiende a la mitad</translation>
    </message>
    <message>
        <source>On turn 1 she wins %1 of the piles from 1 to %2.</source>
        <translation>En el turno 1 gana con %1 de los montones de 1 a %2.</translation>
    </message>
    <message>
        <source>Share of wins</source>
        <translation>Proporción de victorias</translation>
    </message>
    <message>
        <source>Piles from 1 to %1, on turn 1.</source>
        <translation>Montones de 1 a %1, en el turno 1.</translation>
    </message>
    <message>
        <source>chips, N</source>
        <translation>fichas, N</translation>
    </message>
    <message>
        <source>wins up to N</source>
        <translation>victorias</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Piles shown</source>
        <translation>Montones visibles</translation>
    </message>
    <message>
        <source>%1 has no chip to take, so this is a loss.</source>
        <translation>%1 no tiene fichas que tomar, así que es una derrota.</translation>
    </message>
    <message>
        <source>Every turn takes a chip or more, so no game gets past this turn. The table fills from here back to the start.</source>
        <translation>Cada turno retira al menos una ficha, así que ninguna partida pasa de este turno. La tabla se llena desde aquí hasta el principio.</translation>
    </message>
    <message>
        <source>Every take fails, so this is a loss for %1.</source>
        <translation>Todas las jugadas fallan, así que es una derrota para %1.</translation>
    </message>
    <message numerus="yes">
        <source>The takes leave %1: all wins for %2.</source>
        <translation>
            <numerusform>La única jugada deja %1, una victoria para %2.</numerusform>
            <numerusform>Las jugadas dejan %1: todas victorias para %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking %1 leaves %2 on turn %3, a win for %4.</source>
        <translation>Tomar %1 deja %2 en el turno %3, una victoria para %4.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2 on turn %3, a loss for %4.</source>
        <translation>Tomar %1 deja %2 en el turno %3, una derrota para %4.</translation>
    </message>
    <message>
        <source>for t = %1 down to %2</source>
        <translation>para t = %1 … %2, hacia atrás</translation>
    </message>
    <message>
        <source>for c = 0 … %1 − t</source>
        <translation>para c = 0 … %1 − t</translation>
    </message>
    <message>
        <source>for k = 1 … min(c, t)</source>
        <translation>para k = 1 … mín(c, t)</translation>
    </message>
    <message>
        <source>if not win[c − k, t + 1]</source>
        <translation>si gana[c − k, t + 1] = falso</translation>
    </message>
    <message>
        <source>win[c, t] = true; next c</source>
        <translation>gana[c, t] = cierto; siguiente c</translation>
    </message>
    <message>
        <source>win[c, t] = false</source>
        <translation>gana[c, t] = falso</translation>
    </message>
    <message>
        <source>answer: win[%1]</source>
        <translation>respuesta: gana[%1]</translation>
    </message>
    <message>
        <source>%1, %2 to move</source>
        <translation>%1, juega %2</translation>
    </message>
    <message>
        <source>No game from this start reaches this cell.</source>
        <translation>Ninguna partida desde este inicio llega a esta casilla.</translation>
    </message>
    <message>
        <source>Growing Game</source>
        <translation>El juego creciente</translation>
    </message>
    <message>
        <source>Games · DP over two variables</source>
        <translation>Juegos · PD con dos variables</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Sin calificar</translation>
    </message>
    <message>
        <source>Jane and John take chips in turn from a pile of N, Jane first. The limit grows: Jane takes 1 chip, then John 1 or 2, then Jane 1 to 3, so that turn t takes from 1 to t. Whoever takes the last chip wins.</source>
        <translation>Jane y John toman fichas por turnos de un montón de N; empieza Jane. El límite crece: Jane toma 1 ficha, luego John 1 o 2, luego Jane de 1 a 3, de modo que en el turno t se toman de 1 a t. Gana quien toma la última ficha.</translation>
    </message>
    <message>
        <source>Who can force a win?</source>
        <translation>¿Quién puede forzar la victoria?</translation>
    </message>
    <message>
        <source>1 ≤ N ≤ 5,000</source>
        <translation>1 ≤ N ≤ 5000</translation>
    </message>
    <message>
        <source>One whole number, N.</source>
        <translation>Un número entero, N.</translation>
    </message>
    <message>
        <source>The winner’s name: “Jane” or “John”.</source>
        <translation>El nombre de quien gana: «Jane» o «John».</translation>
    </message>
    <message>
        <source>Codeforces Gym 104375, problem G.</source>
        <translation>Codeforces Gym 104375, problema G.</translation>
    </message>
    <message>
        <source>The pile alone does not say who wins: 3 chips are a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt; on turn 2 and a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt; on turn 3. So a position is a pair, c chips on turn t. Tabulate the pairs, and the losses turn out to lie in bands.</source>
        <translation>El montón no dice por sí solo quién gana: 3 fichas son una &lt;a href=&quot;term:loss&quot;&gt;derrota&lt;/a&gt; en el turno 2 y una &lt;a href=&quot;term:win&quot;&gt;victoria&lt;/a&gt; en el turno 3. Así que una posición es un par: c fichas en el turno t. Al tabular los pares se ve que las derrotas forman bandas.</translation>
    </message>
    <message>
        <source>Here k starts at 1, so 0 chips lose on every turn. The losses are exactly the bands m = 0, 1, 2, …; on turn 1 they are 0, 2–3, 6–8, 12–15 and so on. With r = ⌊√N⌋, Jane wins exactly when N − r² &amp;lt; r.</source>
        <translation>Aquí k empieza en 1, así que 0 fichas pierden en cualquier turno. Las derrotas son exactamente las bandas m = 0, 1, 2, …; en el turno 1 son 0, 2–3, 6–8, 12–15, etc. Con r = ⌊√N⌋, Jane gana exactamente cuando N − r² &amp;lt; r.</translation>
    </message>
    <message>
        <source>&lt;b&gt;A band loses.&lt;/b&gt; Whatever is taken on turn t, the other player can bring the two turns together to t + 1 or to t + 2 chips, at will. One of those leads from band m of turn t to band m − 1 of turn t + 2. Repeating this reaches band 0, the empty pile.</source>
        <translation>&lt;b&gt;Una banda pierde.&lt;/b&gt; Se tome lo que se tome en el turno t, el rival puede hacer que los dos turnos sumen t + 1 o t + 2 fichas, a su elección. Una de esas sumas lleva de la banda m del turno t a la banda m − 1 del turno t + 2. Repitiéndolo se llega a la banda 0, el montón vacío.</translation>
    </message>
    <message>
        <source>&lt;b&gt;All else wins.&lt;/b&gt; A pile between two bands is d chips above some band m, with 1 ≤ d ≤ t + m. Taking any amount from max(1, d − m) to min(t, d) lands in band m of turn t + 1, which loses.</source>
        <translation>&lt;b&gt;Todo lo demás gana.&lt;/b&gt; Un montón situado entre dos bandas está d fichas por encima de alguna banda m, con 1 ≤ d ≤ t + m. Tomar cualquier cantidad entre máx(1, d − m) y mín(t, d) lleva a la banda m del turno t + 1, que pierde.</translation>
    </message>
    <message>
        <source>The table has O(N²) cells and each tries up to N takes, so the three nested loops cost O(N³), not O(N²): billions of look-ups at N = 5,000.</source>
        <translation>La tabla tiene O(N²) casillas y cada una prueba hasta N jugadas, así que los tres bucles anidados cuestan O(N³), no O(N²): miles de millones de consultas con N = 5000.</translation>
    </message>
    <message>
        <source>The piles one move away form a run, so a running count of the next turn’s losses settles a cell at once: O(N²). The bands need only a square root: O(1).</source>
        <translation>Los montones que quedan a una jugada son consecutivos, así que un recuento acumulado de las derrotas del turno siguiente resuelve cada casilla al instante: O(N²). Las bandas solo necesitan una raíz cuadrada: O(1).</translation>
    </message>
    <message>
        <source>&lt;b&gt;Jane wins 2 chips by taking both.&lt;/b&gt; An editorial in circulation traces it so, but turn 1 allows only 1 chip. John takes the other and wins.</source>
        <translation>&lt;b&gt;Con 2 fichas, Jane gana tomando las dos.&lt;/b&gt; Así lo desarrolla un editorial que circula, pero el turno 1 solo permite 1 ficha. John toma la otra y gana.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Odd wins, even loses.&lt;/b&gt; 3 is odd, but Jane must take 1 and John takes the other 2.</source>
        <translation>&lt;b&gt;Los impares ganan y los pares pierden.&lt;/b&gt; 3 es impar, pero Jane debe tomar 1 y John toma las otras 2.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Each player counts their own turns.&lt;/b&gt; The limits would be 1, 1, 2, 2, …, and Jane would win with 3 chips. They are 1, 2, 3, …</source>
        <translation>&lt;b&gt;Cada cual cuenta sus propios turnos.&lt;/b&gt; Los límites serían 1, 1, 2, 2, … y Jane ganaría con 3 fichas. En realidad son 1, 2, 3, …</translation>
    </message>
    <message>
        <source>&lt;b&gt;Remember answers by chips alone.&lt;/b&gt; Such a memo mixes up the turns. Trying small takes first, it is right up to N = 8 and wrong at 9.</source>
        <translation>&lt;b&gt;Memorizar las respuestas solo por las fichas.&lt;/b&gt; Esa memoria confunde los turnos. Si prueba primero las jugadas pequeñas, acierta hasta N = 8 y falla en 9.</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>fichas</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s) on turn %2</source>
        <translation>
            <numerusform>%1 ficha en el turno %2</numerusform>
            <numerusform>%1 fichas en el turno %2</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move, and there is no chip left to take.</source>
        <translation>Juega %1, y no queda ninguna ficha que tomar.</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 has a winning reply to every take.</source>
        <translation>Juega %1, y %2 tiene una réplica ganadora a cada jugada.</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 takes leave %2 a loss.</source>
        <translation>Juega %1, y más de %3 jugadas dejan a %2 en posición perdedora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 take(s) leave %2 a loss.</source>
        <translation>
            <numerusform>Juega %1, y %3 jugada deja a %2 en posición perdedora.</numerusform>
            <numerusform>Juega %1, y %3 jugadas dejan a %2 en posición perdedora.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes %2, leaving %3</source>
        <translation>%1 toma %2 y deja %3</translation>
    </message>
    <message>
        <source>take %1, leaving %2</source>
        <translation>tomar %1, dejar %2</translation>
    </message>
    <message>
        <source>take %1 → reply %2, leaving %3</source>
        <translation>tomar %1 → responder %2, dejar %3</translation>
    </message>
    <message>
        <source>Win/loss table</source>
        <translation>Tabla de resultados</translation>
    </message>
    <message>
        <source>Fill a row for each turn, from the last back, trying every take.</source>
        <translation>Llena una fila por turno, del último al primero, probando cada jugada.</translation>
    </message>
    <message>
        <source>Running count</source>
        <translation>Recuento acumulado</translation>
    </message>
    <message>
        <source>The same table, with a running count of the next turn’s losses.</source>
        <translation>La misma tabla, con un recuento acumulado de las derrotas del turno siguiente.</translation>
    </message>
    <message>
        <source>Band formula</source>
        <translation>Fórmula de las bandas</translation>
    </message>
    <message>
        <source>Find the nearest band of losses with one square root.</source>
        <translation>Encuentra la banda de derrotas más cercana con una raíz cuadrada.</translation>
    </message>
    <message>
        <source>Two logs make a chessboard</source>
        <translation>Dos troncos forman un damero</translation>
    </message>
    <message>
        <source>One more unit of length is one more chop, which swaps the winner.</source>
        <translation>Una unidad más de longitud es un corte más, y eso cambia quién gana.</translation>
    </message>
    <message>
        <source>Positions of two logs.</source>
        <translation>Posiciones de dos troncos.</translation>
    </message>
    <message>
        <source>length of the first log</source>
        <translation>longitud del primer tronco</translation>
    </message>
    <message>
        <source>length of the second log</source>
        <translation>longitud del segundo tronco</translation>
    </message>
    <message>
        <source>Chops in the last %1 logs: %2</source>
        <translation>Cortes en los últimos %1 troncos: %2</translation>
    </message>
    <message numerus="yes">
        <source>A log of length %1 takes %2 chop(s).</source>
        <translation>
            <numerusform>Un tronco de longitud %1 requiere %2 corte.</numerusform>
            <numerusform>Un tronco de longitud %1 requiere %2 cortes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chops in all: %1</source>
        <translation>Cortes en total: %1</translation>
    </message>
    <message>
        <source>%1 is odd, so %2 wins</source>
        <translation>%1 es impar, así que gana %2</translation>
    </message>
    <message>
        <source>%1 is even, so %2 wins</source>
        <translation>%1 es par, así que gana %2</translation>
    </message>
    <message>
        <source>Each log adds its length − 1 to the chops in the game.</source>
        <translation>Cada tronco suma su longitud − 1 a los cortes de la partida.</translation>
    </message>
    <message>
        <source>Chops in each log</source>
        <translation>Cortes de cada tronco</translation>
    </message>
    <message>
        <source>The last bar is their sum.</source>
        <translation>La última barra es su suma.</translation>
    </message>
    <message>
        <source>length of each log, and the sum</source>
        <translation>longitud de cada tronco, y la suma</translation>
    </message>
    <message>
        <source>Lengths shown</source>
        <translation>Longitudes visibles</translation>
    </message>
    <message>
        <source>Chops</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>A log of length 1 cannot be chopped, so g(1) = 0.</source>
        <translation>Un tronco de longitud 1 no se puede cortar, así que g(1) = 0.</translation>
    </message>
    <message>
        <source>The total becomes %1 + %2 = %3.</source>
        <translation>El total pasa a ser %1 + %2 = %3.</translation>
    </message>
    <message>
        <source>A log of length 1 cannot be chopped, so it adds no chops.</source>
        <translation>Un tronco de longitud 1 no se puede cortar, así que no suma cortes.</translation>
    </message>
    <message>
        <source>It starts as 1 piece and ends as %1, and each chop adds one piece, wherever it falls.</source>
        <translation>Empieza siendo 1 trozo y acaba en %1, y cada corte añade un trozo, caiga donde caiga.</translation>
    </message>
    <message>
        <source>total = 0</source>
        <translation>total = 0</translation>
    </message>
    <message>
        <source>for each length a</source>
        <translation>para cada longitud a</translation>
    </message>
    <message>
        <source>chops = a − 1</source>
        <translation>cortes = a − 1</translation>
    </message>
    <message>
        <source>total = total + chops</source>
        <translation>total = total + cortes</translation>
    </message>
    <message>
        <source>seen = { }</source>
        <translation>vistos = { }</translation>
    </message>
    <message>
        <source>A log of length %1</source>
        <translation>Un tronco de longitud %1</translation>
    </message>
    <message>
        <source>Log %1 of %2</source>
        <translation>Tronco %1 de %2</translation>
    </message>
    <message>
        <source>Log Chopping</source>
        <translation>Corte de troncos</translation>
    </message>
    <message>
        <source>Games · invariants · parity</source>
        <translation>Juegos · invariantes · paridad</translation>
    </message>
    <message>
        <source>Rated 800</source>
        <translation>Nivel 800</translation>
    </message>
    <message>
        <source>There are n logs, each of a whole length. Two players, errorgorn and maomao90, take turns, errorgorn first. A turn chops one log into two shorter logs of whole lengths. Whoever has nothing to chop loses.</source>
        <translation>Hay n troncos, todos de longitud entera. Dos jugadores, errorgorn y maomao90, se turnan; empieza errorgorn. En cada turno se corta un tronco en dos más cortos, de longitud entera. Pierde quien no tiene nada que cortar.</translation>
    </message>
    <message>
        <source>1 ≤ t ≤ 100; 1 ≤ n ≤ 50; lengths from 1 to 50</source>
        <translation>1 ≤ t ≤ 100; 1 ≤ n ≤ 50; longitudes de 1 a 50</translation>
    </message>
    <message>
        <source>The number of cases, t. Then, for each case, a line with n and a line with the n lengths.</source>
        <translation>El número de casos, t. Después, por cada caso, una línea con n y otra con las n longitudes.</translation>
    </message>
    <message>
        <source>A line for each case: “errorgorn” or “maomao90”.</source>
        <translation>Una línea por caso: «errorgorn» o «maomao90».</translation>
    </message>
    <message>
        <source>Codeforces 1672A.</source>
        <translation>Codeforces 1672A.</translation>
    </message>
    <message>
        <source>Look for something that the players cannot change. Every chop adds exactly one piece, and the game ends when all pieces have length 1. So the length of the game is fixed before it starts, and its &lt;a href=&quot;term:parity&quot;&gt;parity&lt;/a&gt; decides who chops last.</source>
        <translation>Busca algo que los jugadores no puedan cambiar. Cada corte añade exactamente un trozo, y la partida acaba cuando todos miden 1. Así que la duración de la partida está fijada antes de empezar, y su &lt;a href=&quot;term:parity&quot;&gt;paridad&lt;/a&gt; decide quién hace el último corte.</translation>
    </message>
    <message>
        <source>The first line is all that the contest needs. The second is the general tool: a chop leaves two separate logs, whose &lt;a href=&quot;term:grundy&quot;&gt;Grundy values&lt;/a&gt; combine by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;. It gives g(a) = (a − 1) mod 2, and so the same answer.</source>
        <translation>La primera línea es todo lo que pide el concurso. La segunda es la herramienta general: un corte deja dos troncos independientes, cuyos &lt;a href=&quot;term:grundy&quot;&gt;valores de Grundy&lt;/a&gt; se combinan con &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;. Da g(a) = (a − 1) mod 2 y, por tanto, la misma respuesta.</translation>
    </message>
    <message>
        <source>The game starts with n pieces and ends with a₁ + … + aₙ pieces, all of length 1. Each chop adds one, so every game lasts (a₁ − 1) + … + (aₙ − 1) chops. The first player makes chops 1, 3, 5, …, and so makes the last one exactly when that total is odd.</source>
        <translation>La partida empieza con n trozos y acaba con a₁ + … + aₙ, todos de longitud 1. Cada corte añade uno, así que toda partida dura (a₁ − 1) + … + (aₙ − 1) cortes. El primer jugador hace los cortes 1, 3, 5, …, de modo que hace el último exactamente cuando ese total es impar.</translation>
    </message>
    <message>
        <source>One pass over the logs: O(n) time and O(1) memory. A table of Grundy values costs the square of the longest length, and a search over sets of logs is exponential.</source>
        <translation>Una pasada por los troncos: tiempo O(n) y memoria O(1). Una tabla de valores de Grundy cuesta el cuadrado de la mayor longitud, y una búsqueda sobre conjuntos de troncos es exponencial.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Count the logs longer than 1.&lt;/b&gt; An editorial in circulation gives errorgorn the win when that count is odd, and it passes both samples. But [3] lasts two chops, so maomao90 wins. The rule fails on 90 of the 209 sets of 1 to 4 logs of length up to 6.</source>
        <translation>&lt;b&gt;Contar los troncos de longitud mayor que 1.&lt;/b&gt; Un editorial que circula da la victoria a errorgorn cuando ese número es impar, y supera los dos ejemplos. Pero [3] dura dos cortes, así que gana maomao90. La regla falla en 90 de los 209 conjuntos de 1 a 4 troncos de longitud hasta 6.</translation>
    </message>
    <message>
        <source>&lt;b&gt;XOR the lengths, as in Nim.&lt;/b&gt; That makes [1] a win, though it allows no chop at all.</source>
        <translation>&lt;b&gt;Hacer el XOR de las longitudes, como en el Nim.&lt;/b&gt; Así [1] sería una victoria, aunque no permite ningún corte.</translation>
    </message>
    <message>
        <source>&lt;b&gt;An odd total length wins.&lt;/b&gt; This fails on [1] too: subtract one for each log first.</source>
        <translation>&lt;b&gt;Gana una longitud total impar.&lt;/b&gt; También falla con [1]: antes hay que restar uno por cada tronco.</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>logs %1</source>
        <translation>troncos %1</translation>
    </message>
    <message>
        <source>%1 is to move, and no log is long enough to chop.</source>
        <translation>Juega %1, y ningún tronco es lo bastante largo para cortarlo.</translation>
    </message>
    <message>
        <source>Chops left: %1. That is odd, so %2, who is to move, chops last.</source>
        <translation>Cortes restantes: %1. Es impar: juega %2, y hará el último corte.</translation>
    </message>
    <message>
        <source>Chops left: %1. That is even, so %2, who is to move, runs out.</source>
        <translation>Cortes restantes: %1. Es par: juega %2, y se quedará sin cortes.</translation>
    </message>
    <message>
        <source>%1 chops %2 into %3 + %4</source>
        <translation>%1 corta %2 en %3 + %4</translation>
    </message>
    <message>
        <source>No chop is a mistake: a log of length a always takes a − 1 chops.</source>
        <translation>Ningún corte es un error: cada tronco requiere siempre su longitud − 1 cortes.</translation>
    </message>
    <message>
        <source>Count the chops</source>
        <translation>Contar los cortes</translation>
    </message>
    <message>
        <source>Add up length − 1 over the logs. An odd total wins.</source>
        <translation>Suma longitud − 1 por cada tronco. Un total impar gana.</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Valores de Grundy</translation>
    </message>
    <message>
        <source>Take the mex over every chop, then XOR the logs’ values.</source>
        <translation>Toma el mex de todos los cortes y luego el XOR de los valores de los troncos.</translation>
    </message>
    <message>
        <source>O(longest²)</source>
        <translation>O(mayor²)</translation>
    </message>
    <message>
        <source>exponential</source>
        <translation>exponencial</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation>La partida ya ha terminado.</translation>
    </message>
    <message>
        <source>for each size s in the position</source>
        <translation>para cada tamaño s de la posición</translation>
    </message>
    <message>
        <source>total = total xor g[s]</source>
        <translation>total = total xor g[s]</translation>
    </message>
    <message>
        <source>Spools of %1 to %2 metres, in rows of %3.</source>
        <translation>Bobinas de %1 a %2 metros, en filas de %3.</translation>
    </message>
    <message>
        <source>Losses line up in columns</source>
        <translation>Las derrotas forman columnas</translation>
    </message>
    <message>
        <source>metres along the row</source>
        <translation>metros a lo largo de la fila</translation>
    </message>
    <message>
        <source>row starts at</source>
        <translation>la fila empieza en</translation>
    </message>
    <message>
        <source>Losses from 0 to %1: %2</source>
        <translation>Derrotas de 0 a %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the spools up to %2 lose.</source>
        <translation>
            <numerusform>Pierde %1 de las bobinas hasta %2.</numerusform>
            <numerusform>Pierden %1 de las bobinas hasta %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running count of losses</source>
        <translation>Derrotas acumuladas</translation>
    </message>
    <message>
        <source>Spools up to %1.</source>
        <translation>Bobinas hasta %1.</translation>
    </message>
    <message>
        <source>losses up to n</source>
        <translation>derrotas hasta n</translation>
    </message>
    <message>
        <source>Most losses are %1 or %2 mod %3</source>
        <translation>La mayoría son %1 o %2 mod %3</translation>
    </message>
    <message>
        <source>No loss here has remainder %1.</source>
        <translation>Aquí ninguna derrota tiene resto %1.</translation>
    </message>
    <message>
        <source>Losses with remainder %1: %2. The first is %3.</source>
        <translation>Derrotas con resto %1: %2. La primera es %3.</translation>
    </message>
    <message>
        <source>Losses by remainder</source>
        <translation>Derrotas según el resto</translation>
    </message>
    <message>
        <source>n mod %1</source>
        <translation>n mod %1</translation>
    </message>
    <message>
        <source>losses</source>
        <translation>derrotas</translation>
    </message>
    <message>
        <source>Grundy values grow slowly</source>
        <translation>Los valores de Grundy crecen despacio</translation>
    </message>
    <message>
        <source>metres, n</source>
        <translation>metros, n</translation>
    </message>
    <message>
        <source>Grundy value</source>
        <translation>valor de Grundy</translation>
    </message>
    <message>
        <source>Row width</source>
        <translation>Ancho de fila</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Recuento</translation>
    </message>
    <message>
        <source>Remainders</source>
        <translation>Restos</translation>
    </message>
    <message>
        <source>Modulus</source>
        <translation>Módulo</translation>
    </message>
    <message>
        <source>An empty spool allows no cut, so 0 is a loss.</source>
        <translation>Una bobina vacía no permite ningún corte, así que 0 es una derrota.</translation>
    </message>
    <message>
        <source>Every cut leads to a shorter spool, so the table can fill upwards from here.</source>
        <translation>Todo corte lleva a una bobina más corta, así que la tabla puede llenarse de aquí hacia arriba.</translation>
    </message>
    <message>
        <source>Every cut fails, so %1 is a loss.</source>
        <translation>Todos los cortes fallan, así que %1 es una derrota.</translation>
    </message>
    <message numerus="yes">
        <source>The cuts leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>El único corte deja %1, una victoria para el rival.</numerusform>
            <numerusform>Los cortes dejan %1: todas victorias para el rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, a win for the other player.</source>
        <translation>Cortar %1 deja %2, una victoria para el rival.</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, a loss for the other player.</source>
        <translation>Cortar %1 deja %2, una derrota para el rival.</translation>
    </message>
    <message>
        <source>An empty spool allows no cut, so g(0) = 0.</source>
        <translation>Una bobina vacía no permite ningún corte, así que g(0) = 0.</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, whose value is %3.</source>
        <translation>Cortar %1 deja %2, cuyo valor es %3.</translation>
    </message>
    <message>
        <source>for n = 1 … %1</source>
        <translation>para n = 1 … %1</translation>
    </message>
    <message>
        <source>for k = 1, 2, … while k² ≤ n</source>
        <translation>para k = 1, 2, … mientras k² ≤ n</translation>
    </message>
    <message>
        <source>win[0] = false</source>
        <translation>gana[0] = falso</translation>
    </message>
    <message>
        <source>if not win[n − k²]</source>
        <translation>si gana[n − k²] = falso</translation>
    </message>
    <message>
        <source>win[n] = true; next n</source>
        <translation>gana[n] = cierto; siguiente n</translation>
    </message>
    <message>
        <source>win[n] = false</source>
        <translation>gana[n] = falso</translation>
    </message>
    <message>
        <source>add g[n − k²] to seen</source>
        <translation>añade g[n − k²] a vistos</translation>
    </message>
    <message>
        <source>g[n] = mex(seen)</source>
        <translation>g[n] = mex(vistos)</translation>
    </message>
    <message>
        <source>Spool %1 of %2</source>
        <translation>Bobina %1 de %2</translation>
    </message>
    <message>
        <source>Square Cut Cable Duel</source>
        <translation>Duelo de cortes cuadrados</translation>
    </message>
    <message>
        <source>DP · minimax · Sprague–Grundy</source>
        <translation>PD · minimax · Sprague–Grundy</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>A spool holds n metres of cable. Ada and Boaz cut from it in turn, Ada first. Every cut is a square number of metres (1, 4, 9, …) and no more than is left. Whoever finds the spool empty loses.</source>
        <translation>Una bobina tiene n metros de cable. Ada y Boaz cortan por turnos; empieza Ada. Cada corte mide un número cuadrado de metros (1, 4, 9, …) y no más de lo que queda. Pierde quien encuentra la bobina vacía.</translation>
    </message>
    <message>
        <source>Can Ada force a win?</source>
        <translation>¿Puede Ada forzar la victoria?</translation>
    </message>
    <message>
        <source>1 ≤ n ≤ 100,000</source>
        <translation>1 ≤ n ≤ 100.000</translation>
    </message>
    <message>
        <source>One whole number, n.</source>
        <translation>Un número entero, n.</translation>
    </message>
    <message>
        <source>“true” if Ada wins, otherwise “false”.</source>
        <translation>«true» si gana Ada; si no, «false».</translation>
    </message>
    <message>
        <source>The classic game subtract-a-square, also set as LeetCode 1510, Stone Game IV.</source>
        <translation>El juego clásico de restar un cuadrado, propuesto también como LeetCode 1510, Stone Game IV.</translation>
    </message>
    <message>
        <source>Start from the end. An empty spool is a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt; for the player who faces it. Any other spool is a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt; exactly when some cut hands the other player a loss. Every cut shortens the spool, so settle 0, 1, 2, … in order, and the answers that you need are always ready.</source>
        <translation>Empieza por el final. Una bobina vacía es una &lt;a href=&quot;term:loss&quot;&gt;derrota&lt;/a&gt; para quien la encuentra. Cualquier otra es una &lt;a href=&quot;term:win&quot;&gt;victoria&lt;/a&gt; exactamente cuando algún corte deja al rival en posición perdedora. Todo corte acorta la bobina, así que resuelve 0, 1, 2, … en orden y siempre tendrás listas las respuestas que necesitas.</translation>
    </message>
    <message>
        <source>Several spools need more than wins and losses: 1, 3 and 4 each win alone, yet [1, 3] loses and [1, 4] wins. Give each spool its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt; and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>Con varias bobinas no bastan victorias y derrotas: 1, 3 y 4 ganan por separado, pero [1, 3] pierde y [1, 4] gana. Asigna a cada bobina su &lt;a href=&quot;term:grundy&quot;&gt;valor de Grundy&lt;/a&gt; y combínalos con &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Suppose that the table is right for every spool shorter than n. If some cut leaves a loss, make it: the other player must move from there, and loses. If every cut leaves a win, then whichever you make, the other player can force a win. So the table is right for n too, and by induction for every spool.</source>
        <translation>Supón que la tabla es correcta para toda bobina más corta que n. Si algún corte deja una derrota, hazlo: el rival debe jugar desde ahí, y pierde. Si todos los cortes dejan una victoria, hagas el que hagas el rival puede forzarla. Así que la tabla también es correcta para n y, por inducción, para toda bobina.</translation>
    </message>
    <message>
        <source>Each of the n spools tries at most √n cuts: O(n√n) time and O(n) memory, or at most 22 million look-ups at the contest’s limit.</source>
        <translation>Cada una de las n bobinas prueba como mucho √n cortes: tiempo O(n√n) y memoria O(n), es decir, como mucho 22 millones de consultas en el límite del concurso.</translation>
    </message>
    <message>
        <source>Only 2,781 spools up to 100,000 are losses, so it is quicker to work forwards: let each loss mark the spools one cut above it as wins.</source>
        <translation>Solo 2781 bobinas hasta 100.000 son derrotas, así que es más rápido trabajar hacia delante: que cada derrota marque como victorias las bobinas que están un corte por encima.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Only squares win.&lt;/b&gt; 3 wins too: cut 1 and leave 2.</source>
        <translation>&lt;b&gt;Solo ganan los cuadrados.&lt;/b&gt; 3 también gana: corta 1 y deja 2.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Odd wins, even loses.&lt;/b&gt; 4 is even, and one cut takes it all.</source>
        <translation>&lt;b&gt;Los impares ganan y los pares pierden.&lt;/b&gt; 4 es par, y un solo corte se lo lleva todo.</translation>
    </message>
    <message>
        <source>&lt;b&gt;One good game proves a win.&lt;/b&gt; From 5, Ada wins if both keep cutting 1. With &lt;a href=&quot;term:perfect-play&quot;&gt;perfect play&lt;/a&gt; Boaz answers her 1 with 4.</source>
        <translation>&lt;b&gt;Una buena partida demuestra la victoria.&lt;/b&gt; Desde 5, Ada gana si los dos cortan siempre 1. Con &lt;a href=&quot;term:perfect-play&quot;&gt;juego perfecto&lt;/a&gt;, Boaz responde a su 1 con 4.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Always cut as much as you can.&lt;/b&gt; From 8, cutting 4 loses and cutting 1 wins.</source>
        <translation>&lt;b&gt;Cortar siempre todo lo posible.&lt;/b&gt; Desde 8, cortar 4 pierde y cortar 1 gana.</translation>
    </message>
    <message>
        <source>&lt;b&gt;The losses are 0 or 2 mod 5.&lt;/b&gt; True up to 24, but 25 is a square, and wins at once.</source>
        <translation>&lt;b&gt;Las derrotas son 0 o 2 mod 5.&lt;/b&gt; Es cierto hasta 24, pero 25 es un cuadrado y gana de inmediato.</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>spools %1</source>
        <translation>bobinas %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 metre(s)</source>
        <translation>
            <numerusform>%1 metro</numerusform>
            <numerusform>%1 metros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move, and there is no cable left to cut.</source>
        <translation>Juega %1, y no queda cable que cortar.</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 has a winning reply to every cut.</source>
        <translation>Juega %1, y %2 tiene una réplica ganadora a cada corte.</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 cuts leave %2 a loss.</source>
        <translation>Juega %1, y más de %3 cortes dejan a %2 en posición perdedora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 cut(s) leave %2 a loss.</source>
        <translation>
            <numerusform>Juega %1, y %3 corte deja a %2 en posición perdedora.</numerusform>
            <numerusform>Juega %1, y %3 cortes dejan a %2 en posición perdedora.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cuts %2 from spool %3, leaving %4</source>
        <translation>%1 corta %2 de la bobina %3 y deja %4</translation>
    </message>
    <message>
        <source>%1 cuts %2, leaving %3</source>
        <translation>%1 corta %2 y deja %3</translation>
    </message>
    <message>
        <source>cut %1 from spool %2, leaving %3</source>
        <translation>cortar %1 de la bobina %2, dejar %3</translation>
    </message>
    <message>
        <source>cut %1, leaving %2</source>
        <translation>cortar %1, dejar %2</translation>
    </message>
    <message>
        <source>cut %1 from spool %2 → reply %3 from spool %4</source>
        <translation>cortar %1 de la bobina %2 → responder %3 de la bobina %4</translation>
    </message>
    <message>
        <source>cut %1 → reply %2, leaving %3</source>
        <translation>cortar %1 → responder %2, dejar %3</translation>
    </message>
    <message>
        <source>Fill upwards from 0, and stop at the first cut that leaves a loss.</source>
        <translation>Llena la tabla desde 0 y se detiene en el primer corte que deja una derrota.</translation>
    </message>
    <message>
        <source>Take the mex over every cut. Any value but 0 is a win.</source>
        <translation>Toma el mex de todos los cortes. Todo valor distinto de 0 es una victoria.</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Criba</translation>
    </message>
    <message>
        <source>Each loss marks the spools one cut above it as wins.</source>
        <translation>Cada derrota marca como victorias las bobinas que están un corte por encima.</translation>
    </message>
    <message>
        <source>O(losses · √n)</source>
        <translation>O(derrotas · √n)</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1: a win for the player about to move.</source>
        <translation>%1: victoria para quien va a jugar.</translation>
    </message>
    <message>
        <source>%1: a loss for the player about to move.</source>
        <translation>%1: derrota para quien va a jugar.</translation>
    </message>
    <message>
        <source>Recursion with a memo</source>
        <translation>Recursión con memoria</translation>
    </message>
    <message>
        <source>Search down from the position, and remember each answer.</source>
        <translation>Busca hacia abajo desde la posición y recuerda cada respuesta.</translation>
    </message>
    <message>
        <source>Recursion, no memo</source>
        <translation>Recursión sin memoria</translation>
    </message>
    <message>
        <source>The same search, solving a position again each time that it comes up.</source>
        <translation>La misma búsqueda, que resuelve de nuevo una posición cada vez que aparece.</translation>
    </message>
    <message>
        <source>W</source>
        <comment>one letter for a win</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>L</source>
        <comment>one letter for a loss</comment>
        <translation>P</translation>
    </message>
    <message numerus="yes">
        <source>%1 look-up(s)</source>
        <translation>
            <numerusform>%1 consulta</numerusform>
            <numerusform>%1 consultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 mark(s)</source>
        <translation>
            <numerusform>%1 marca</numerusform>
            <numerusform>%1 marcas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 llamada</numerusform>
            <numerusform>%1 llamadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 addition(s)</source>
        <translation>
            <numerusform>%1 suma</numerusform>
            <numerusform>%1 sumas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square root(s)</source>
        <translation>
            <numerusform>%1 raíz cuadrada</numerusform>
            <numerusform>%1 raíces cuadradas</numerusform>
        </translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>The recurrence</source>
        <translation>La recurrencia</translation>
    </message>
    <message>
        <source>Why it is right</source>
        <translation>Por qué es correcto</translation>
    </message>
    <message>
        <source>What it costs</source>
        <translation>Cuánto cuesta</translation>
    </message>
    <message>
        <source>Tempting wrong rules</source>
        <translation>Reglas tentadoras pero falsas</translation>
    </message>
    <message>
        <source>Try the problem first. Then open one section at a time, as a hint.</source>
        <translation>Intenta primero el problema. Luego abre las secciones de una en una, como pistas.</translation>
    </message>
    <message>
        <source>The methods disagree. This is a fault in Last Move: please report it.</source>
        <translation>Los métodos no coinciden. Es un fallo de Last Move: por favor, comunícalo.</translation>
    </message>
    <message>
        <source>Methods finished: %1 of %2</source>
        <translation>Métodos terminados: %1 de %2</translation>
    </message>
    <message>
        <source>Only one method reaches this position</source>
        <translation>Solo un método alcanza esta posición</translation>
    </message>
    <message>
        <source>This position is beyond the textbook methods</source>
        <translation>Esta posición supera a los métodos de manual</translation>
    </message>
    <message>
        <source>The %1 methods that fit agree on the winner and the winning moves</source>
        <translation>Los %1 métodos aplicables coinciden en quién gana y con qué jugadas</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Picture as %1…</source>
        <translation>Imagen en %1…</translation>
    </message>
    <message>
        <source>Data as CSV…</source>
        <translation>Datos en CSV…</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>About Last Move</source>
        <translation>Acerca de Last Move</translation>
    </message>
    <message>
        <source>Built with Qt %1. It uses Qt Charts, so copies of this program come under version 3 of the GNU General Public License.</source>
        <translation>Hecho con Qt %1. Usa Qt Charts, por lo que las copias de este programa se rigen por la versión 3 de la Licencia Pública General de GNU.</translation>
    </message>
    <message>
        <source>The translations are model-made.</source>
        <translation>Las traducciones están hechas por un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>%1 – Last Move</source>
        <translation>%1 – Last Move</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open contest input…</source>
        <translation>&amp;Abrir entrada del concurso…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>&amp;Ocultar respuestas</translation>
    </message>
    <message>
        <source>&amp;Problem browser</source>
        <translation>&amp;Lista de problemas</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Tema oscuro</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Texto más grande</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Texto más pequeño</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Texto de tamaño normal</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>A&amp;delante</translation>
    </message>
    <message>
        <source>Type a position</source>
        <translation>Escribe una posición</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Pasos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;About Last Move</source>
        <translation>&amp;Acerca de Last Move</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ocultar respuestas</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>How to solve it</source>
        <translation>Cómo resolverlo</translation>
    </message>
    <message>
        <source>all %1…</source>
        <translation>ver las %1…</translation>
    </message>
    <message>
        <source>more…</source>
        <translation>más…</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>¿Quién gana?</translation>
    </message>
    <message>
        <source>%1 is to move. Turn off “Hide answers” to check yourself.</source>
        <translation>Juega %1. Desactiva «Ocultar respuestas» para comprobarlo.</translation>
    </message>
    <message>
        <source>&lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt; %1</source>
        <translation>&lt;a href=&quot;term:grundy&quot;&gt;Valor de Grundy&lt;/a&gt; %1</translation>
    </message>
    <message>
        <source>&lt;a href=&quot;term:remoteness&quot;&gt;Remoteness&lt;/a&gt; %1</source>
        <translation>&lt;a href=&quot;term:remoteness&quot;&gt;Lejanía&lt;/a&gt; %1</translation>
    </message>
    <message>
        <source>“%1” could not be written: %2.</source>
        <translation>No se pudo escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>Win (W)</source>
        <translation>Victoria (G, gana)</translation>
    </message>
    <message>
        <source>A position where the player about to move can force a win, whatever the other does. One move that leaves a loss is enough.</source>
        <translation>Una posición en la que quien va a jugar puede forzar la victoria, haga lo que haga el rival. Basta una jugada que deje una derrota.</translation>
    </message>
    <message>
        <source>A spool of 3 metres is a win: cut 1, and the other player faces 2, a loss.</source>
        <translation>Una bobina de 3 metros es una victoria: corta 1 y al rival le quedan 2, una derrota.</translation>
    </message>
    <message>
        <source>Loss (L)</source>
        <translation>Derrota (P, pierde)</translation>
    </message>
    <message>
        <source>A spool of 5 metres is a loss: the only cuts leave 4 and 1, and the other player takes either in one cut.</source>
        <translation>Una bobina de 5 metros es una derrota: los únicos cortes dejan 4 y 1, y el rival se lleva cualquiera de los dos de un solo corte.</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Juego perfecto</translation>
    </message>
    <message>
        <source>Neither player ever misses a forced win. A win must hold against every defence, so finding one game that ends well proves nothing.</source>
        <translation>Ningún jugador deja escapar nunca una victoria forzada. Una victoria debe resistir toda defensa, así que encontrar una partida que acaba bien no demuestra nada.</translation>
    </message>
    <message>
        <source>From 5 metres, Ada would win if both kept cutting 1. But after her first cut Boaz takes the remaining 4, so 5 is a loss.</source>
        <translation>Desde 5 metros, Ada ganaría si los dos cortaran siempre 1. Pero tras su primer corte Boaz se lleva los 4 restantes, así que 5 es una derrota.</translation>
    </message>
    <message>
        <source>Remoteness</source>
        <translation>Lejanía</translation>
    </message>
    <message>
        <source>A spool of 30 has remoteness 3: Ada cuts 25, Boaz cuts 1 or 4, and Ada cuts the rest.</source>
        <translation>Una bobina de 30 tiene lejanía 3: Ada corta 25, Boaz corta 1 o 4, y Ada corta el resto.</translation>
    </message>
    <message>
        <source>Mex</source>
        <translation>Mex</translation>
    </message>
    <message>
        <source>The minimum excluded value: the least of 0, 1, 2, … that is missing from a set.</source>
        <translation>El mínimo excluido: el menor de 0, 1, 2, … que falta en un conjunto.</translation>
    </message>
    <message>
        <source>mex{0, 1, 3} = 2, mex{1, 2} = 0, and the mex of the empty set is 0.</source>
        <translation>mex{0, 1, 3} = 2, mex{1, 2} = 0, y el mex del conjunto vacío es 0.</translation>
    </message>
    <message>
        <source>The mex of the Grundy values one move away. It is 0 exactly at a loss. The value of several separate heaps is the XOR of their values.</source>
        <translation>El mex de los valores de Grundy que están a una jugada. Es 0 exactamente en las derrotas. El valor de varios montones independientes es el XOR de sus valores.</translation>
    </message>
    <message>
        <source>From 4 metres the cuts leave 3 (value 1) and 0 (value 0), so 4 has the value mex{0, 1} = 2.</source>
        <translation>Desde 4 metros los cortes dejan 3 (valor 1) y 0 (valor 0), así que 4 tiene el valor mex{0, 1} = 2.</translation>
    </message>
    <message>
        <source>XOR (⊕)</source>
        <translation>XOR (⊕)</translation>
    </message>
    <message>
        <source>Addition in binary without carrying: a digit of the result is 1 where an odd number of the inputs have a 1.</source>
        <translation>La suma en binario sin acarreo: una cifra del resultado es 1 donde un número impar de los sumandos tiene un 1.</translation>
    </message>
    <message>
        <source>5 ⊕ 3 = 6, because 101 ⊕ 011 = 110. Any number XOR itself is 0.</source>
        <translation>5 ⊕ 3 = 6, porque 101 ⊕ 011 = 110. El XOR de un número consigo mismo es 0.</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>Paridad</translation>
    </message>
    <message>
        <source>Whether a whole number is odd or even. If a game always lasts the same number of moves, its parity says who moves last.</source>
        <translation>Si un número entero es par o impar. Cuando un juego dura siempre el mismo número de jugadas, su paridad dice quién hace la última.</translation>
    </message>
    <message>
        <source>A log of length 4 takes 3 chops. That is odd, so the first player makes the last one.</source>
        <translation>Un tronco de longitud 4 requiere 3 cortes. Es impar, así que el primer jugador hace el último.</translation>
    </message>
    <message>
        <source>“%1” could be the whole number %2, or the fraction %1. If you mean the whole number, type %2.</source>
        <translation>«%1» podría ser el número entero %2 o un decimal escrito con punto (%1). Si te refieres al entero, escribe %2.</translation>
    </message>
    <message>
        <source>“%1” could mean “%2” or “%3”. Type the one that you mean.</source>
        <translation>«%1» podría significar «%2» o «%3». Escribe el que quieras decir.</translation>
    </message>
    <message>
        <source>The input is empty. Give a whole number, such as 30.</source>
        <translation>La entrada está vacía. Escribe un número entero, por ejemplo 30.</translation>
    </message>
    <message>
        <source>“%1” is not a number. Use digits, such as 30.</source>
        <translation>«%1» no es un número. Usa cifras, por ejemplo 30.</translation>
    </message>
    <message>
        <source>“%1” is negative. Use a whole number without a minus sign.</source>
        <translation>«%1» es negativo. Usa un número entero sin signo menos.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Use one without a fraction.</source>
        <translation>«%1» no es un número entero. Usa uno sin decimales.</translation>
    </message>
    <message>
        <source>This “%1” is never closed. Close the list, or check that it was not cut off.</source>
        <translation>Este «%1» no se cierra. Cierra la lista o comprueba que no esté cortada.</translation>
    </message>
    <message>
        <source>This “%1” does not belong here. Write a list as [2, 4, 2, 1].</source>
        <translation>Este «%1» no va aquí. Escribe las listas así: [2, 4, 2, 1].</translation>
    </message>
    <message>
        <source>“%1” starts a second list. A position is one list of numbers.</source>
        <translation>«%1» empieza una segunda lista. Una posición es una sola lista de números.</translation>
    </message>
    <message>
        <source>“%1” is one number too many. Give a single number.</source>
        <translation>Sobra el número «%1». Escribe uno solo.</translation>
    </message>
    <message>
        <source>This count is 0, but it must be at least 1.</source>
        <translation>Esta cantidad es 0, pero debe ser al menos 1.</translation>
    </message>
    <message numerus="yes">
        <source>This count is %1, but its list has %2 number(s). Correct the count or the list.</source>
        <translation>
            <numerusform>Esta cantidad es %1, pero su lista tiene %2 número. Corrige la cantidad o la lista.</numerusform>
            <numerusform>Esta cantidad es %1, pero su lista tiene %2 números. Corrige la cantidad o la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This announces %1 case(s), but the input ends after %2. It may have been cut off.</source>
        <translation>
            <numerusform>Aquí se anuncia %1 caso, pero la entrada termina después de %2. Puede que esté cortada.</numerusform>
            <numerusform>Aquí se anuncian %1 casos, pero la entrada termina después de %2. Puede que esté cortada.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” comes after the last case. The input announces only %2.</source>
        <translation>«%1» aparece después del último caso. La entrada solo anuncia %2.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is too large. The limit is %1 MiB.</source>
        <translation>El archivo es demasiado grande. El límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as plain text and try again.</source>
        <translation>No es un archivo de texto. Guárdalo como texto sin formato y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>%1 is too large to combine with other numbers. The limit is then %2.</source>
        <translation>%1 es demasiado grande para combinarlo con otros números. En ese caso el límite es %2.</translation>
    </message>
    <message>
        <source>%1 would be a second pile, and this game has only one.</source>
        <translation>%1 sería un segundo montón, y este juego solo tiene uno.</translation>
    </message>
    <message>
        <source>There are too many numbers. The limit is %1.</source>
        <translation>Hay demasiados números. El límite es %1.</translation>
    </message>
    <message>
        <source>There is no turn %1. Turns run from 1 to the limit of %2.</source>
        <translation>No existe el turno %1. Los turnos van de 1 al límite de %2.</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2.</source>
        <translation>%1 es demasiado grande. El límite es %2.</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2, and this position reaches %3.</source>
        <translation>El método «%1» tiene un límite de %2, y esta posición llega a %3.</translation>
    </message>
    <message>
        <source>The explainer shows “%1” up to a limit of %2, and this position reaches %3.</source>
        <translation>La explicación muestra «%1» hasta un límite de %2, y esta posición llega a %3.</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>Ejemplo: %1</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>the player about to move &lt;a href=&quot;term:win&quot;&gt;wins&lt;/a&gt;</source>
        <translation>&lt;a href=&quot;term:win&quot;&gt;gana&lt;/a&gt; quien va a jugar</translation>
    </message>
    <message>
        <source>the player about to move &lt;a href=&quot;term:loss&quot;&gt;loses&lt;/a&gt;</source>
        <translation>&lt;a href=&quot;term:loss&quot;&gt;pierde&lt;/a&gt; quien va a jugar</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Mark answers worked by hand, or a line of play, and find the first slip.</source>
        <translation>Corrige respuestas hechas a mano, o una partida, y encuentra el primer fallo.</translation>
    </message>
    <message>
        <source>What N means: np for “the next player wins”, yn for “no”.</source>
        <translation>Qué significa N: np si «gana el siguiente», yn si es «no».</translation>
    </message>
    <message>
        <source>The position of the first answer, where they are not numbered.</source>
        <translation>La posición de la primera respuesta, si no están numeradas.</translation>
    </message>
    <message>
        <source>What you call the first turn: 0 or 1.</source>
        <translation>Cómo llamas al primer turno: 0 o 1.</translation>
    </message>
    <message>
        <source>To mark it so, add %1.</source>
        <translation>Para corregirla así, añade %1.</translation>
    </message>
    <message>
        <source>Only the first %1 are explained here; --json lists them all.</source>
        <translation>Aquí solo se explican los primeros %1; --json los enumera todos.</translation>
    </message>
    <message>
        <source>Test a rule for when the mover wins, and find its smallest counterexample.</source>
        <translation>Prueba una regla sobre cuándo gana quien juega, y encuentra su menor contraejemplo.</translation>
    </message>
    <message>
        <source>The rule says when the mover loses.</source>
        <translation>La regla dice cuándo pierde quien juega.</translation>
    </message>
    <message>
        <source>Run your own program on contest inputs, and shrink its first failure.</source>
        <translation>Ejecuta tu programa con entradas del concurso y reduce su primer fallo.</translation>
    </message>
    <message>
        <source>The time allowed for each run (default 2).</source>
        <translation>El tiempo permitido para cada ejecución (por defecto, 2).</translation>
    </message>
    <message>
        <source>--timeout cannot be “%1”. Give seconds, from 0.01 to the limit of 600.</source>
        <translation>--timeout no puede ser «%1». Indica los segundos, desde 0,01 hasta el límite de 600.</translation>
    </message>
    <message>
        <source>No answers were found. Give a position and its answer on each line, such as “5 L”.</source>
        <translation>No se encontraron respuestas. Escribe en cada línea una posición y su respuesta, por ejemplo «5 P».</translation>
    </message>
    <message>
        <source>This is too much to mark. The limit is %1 answers, in %2 cells.</source>
        <translation>Es demasiado para corregir. El límite es de %1 respuestas, en %2 casillas.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed. The file may have been cut off.</source>
        <translation>Aquí se abren unas comillas que no se cierran. Puede que el archivo esté cortado.</translation>
    </message>
    <message>
        <source>This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as CSV.</source>
        <translation>No es un libro .xlsx, o está dañado. Guárdalo de nuevo como .xlsx o como CSV.</translation>
    </message>
    <message>
        <source>The workbook is too large once unpacked. The limit is %1 MiB.</source>
        <translation>El libro es demasiado grande una vez descomprimido. El límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>These answers do not line up with the positions above them. Write ? for each one left open.</source>
        <translation>Estas respuestas no se alinean con las posiciones de arriba. Escribe ? en cada una que dejes sin contestar.</translation>
    </message>
    <message>
        <source>%1: this has a different answer on line %2. Keep one of the two.</source>
        <translation>%1: tiene otra respuesta en la línea %2. Deja solo una de las dos.</translation>
    </message>
    <message>
        <source>“%1” is not a Grundy value, which is a whole number.</source>
        <translation>«%1» no es un valor de Grundy, que debe ser un número entero.</translation>
    </message>
    <message>
        <source>The line of play breaks at “%1”. Write one game, with an arrow between each two positions.</source>
        <translation>La partida se interrumpe en «%1». Escribe una sola partida, con una flecha entre cada dos posiciones.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The rule is empty. It can use: %1.</source>
        <translation>La regla está vacía. Puede usar: %1.</translation>
    </message>
    <message>
        <source>The rule is too long. The limit is %1 characters.</source>
        <translation>La regla es demasiado larga. El límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>The rule is nested too deeply. The limit is %1 levels.</source>
        <translation>La regla está demasiado anidada. El límite es de %1 niveles.</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Check for a missing operator or operand.</source>
        <translation>«%1» no va aquí. Comprueba si falta un operador o un operando.</translation>
    </message>
    <message>
        <source>The rule ends where a number or a name should follow.</source>
        <translation>La regla termina donde debería seguir un número o un nombre.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Este paréntesis no se cierra.</translation>
    </message>
    <message>
        <source>To compare two values, write “==”.</source>
        <translation>Para comparar dos valores, escribe «==».</translation>
    </message>
    <message>
        <source>“%1” is not known here. The variables are %2, and the functions are isqrt, abs, min, max and xor.</source>
        <translation>Aquí no se conoce «%1». Las variables son %2, y las funciones son isqrt, abs, min, max y xor.</translation>
    </message>
    <message>
        <source>“%1” has the wrong arguments. In brackets, isqrt and abs take one; min, max and xor take two or more.</source>
        <translation>«%1» tiene argumentos incorrectos. Entre paréntesis, isqrt y abs llevan uno; min, max y xor, dos o más.</translation>
    </message>
    <message>
        <source>“%1” overflows. The limit of a value is 2⁶³ − 1.</source>
        <translation>«%1» se desborda. El límite de un valor es 2⁶³ − 1.</translation>
    </message>
    <message>
        <source>“%1” is a division by zero.</source>
        <translation>«%1» es una división por cero.</translation>
    </message>
    <message>
        <source>“%1” has a negative exponent, which gives no whole number.</source>
        <translation>«%1» tiene un exponente negativo, que no da un número entero.</translation>
    </message>
    <message>
        <source>“%1” is given a negative number.</source>
        <translation>«%1» recibe un número negativo.</translation>
    </message>
    <message>
        <source>Column %1 of the rule, at %2: %3</source>
        <translation>Columna %1 de la regla, con %2: %3</translation>
    </message>
    <message>
        <source>Column %1 of the rule: %2</source>
        <translation>Columna %1 de la regla: %2</translation>
    </message>
    <message>
        <source>The rule first fails at %1</source>
        <translation>La regla falla por primera vez con %1</translation>
    </message>
    <message>
        <source>It says a loss, but that is a win.</source>
        <translation>Dice que es una derrota, pero es una victoria.</translation>
    </message>
    <message>
        <source>It says a win, but that is a loss.</source>
        <translation>Dice que es una victoria, pero es una derrota.</translation>
    </message>
    <message>
        <source>The rule holds up to %1</source>
        <translation>La regla se cumple hasta %1</translation>
    </message>
    <message>
        <source>The rule holds up to a total length of %1</source>
        <translation>La regla se cumple hasta una longitud total de %1</translation>
    </message>
    <message>
        <source>The rule holds up to %1, on turns 1 to %2</source>
        <translation>La regla se cumple hasta %1, en los turnos 1 a %2</translation>
    </message>
    <message>
        <source>The rule holds up to %1, on turn 1</source>
        <translation>La regla se cumple hasta %1, en el turno 1</translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Larger ones could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>Acierta en %1 posición, la única probada. Otras mayores aún podrían romperla: solo un razonamiento puede descartarlo.</numerusform>
            <numerusform>Acierta en las %1 posiciones probadas. Otras mayores aún podrían romperla: solo un razonamiento puede descartarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program could not be started</source>
        <translation>No se pudo iniciar el programa</translation>
    </message>
    <message>
        <source>“%1” did not start: %2. Give the path of an executable, or an interpreter and then your file.</source>
        <translation>«%1» no se inició: %2. Indica la ruta de un ejecutable, o un intérprete seguido de tu archivo.</translation>
    </message>
    <message>
        <source>an input of %1 cases</source>
        <translation>una entrada de %1 casos</translation>
    </message>
    <message>
        <source>Each case alone passes, or there was no time to find one that fails.</source>
        <translation>Cada caso pasa por separado, o no hubo tiempo de encontrar uno que falle.</translation>
    </message>
    <message>
        <source>It printed more than the limit of 1 MiB, and was stopped.</source>
        <translation>Imprimió más del límite de 1 MiB, y se detuvo.</translation>
    </message>
    <message>
        <source>Wrong answer at %1</source>
        <translation>Respuesta incorrecta con %1</translation>
    </message>
    <message>
        <source>Too slow at %1</source>
        <translation>Demasiado lento con %1</translation>
    </message>
    <message>
        <source>It was stopped after %L1 s. Smaller inputs that it finished were answered correctly.</source>
        <translation>Se detuvo al cabo de %L1 s. Las entradas menores que terminó las respondió bien.</translation>
    </message>
    <message>
        <source>Crash at %1</source>
        <translation>Error de ejecución con %1</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>Terminó con el código de salida %1.</translation>
    </message>
    <message>
        <source>It was killed by a signal.</source>
        <translation>Una señal lo interrumpió.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>It answered all %1 inputs correctly and in time, from the smallest to the contest’s largest.</source>
        <translation>Respondió bien y a tiempo las %1 entradas, desde la menor hasta la mayor del concurso.</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Salida esperada</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>Tu programa imprimió</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(nada)</translation>
    </message>
    <message>
        <source>Its error output</source>
        <translation>Su salida de error</translation>
    </message>
    <message>
        <source>Read as positions, each followed by its answer.</source>
        <translation>Leído como posiciones, cada una seguida de su respuesta.</translation>
    </message>
    <message>
        <source>Read as a row of positions with the answers below.</source>
        <translation>Leído como una fila de posiciones con las respuestas debajo.</translation>
    </message>
    <message>
        <source>Read as a grid with a row for each turn.</source>
        <translation>Leído como una cuadrícula con una fila por turno.</translation>
    </message>
    <message>
        <source>Read as a grid with a column for each turn.</source>
        <translation>Leído como una cuadrícula con una columna por turno.</translation>
    </message>
    <message>
        <source>Read as lists of positions.</source>
        <translation>Leído como listas de posiciones.</translation>
    </message>
    <message>
        <source>Read as a list of the losses; all others up to the last count as wins.</source>
        <translation>Leído como una lista de las derrotas; las demás, hasta la última, cuentan como victorias.</translation>
    </message>
    <message>
        <source>Read as a list of the wins; all others up to the last count as losses.</source>
        <translation>Leído como una lista de las victorias; las demás, hasta la última, cuentan como derrotas.</translation>
    </message>
    <message>
        <source>Read as a line of play, with %1 moving first.</source>
        <translation>Leído como una partida en la que empieza %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>You gave %1 the value %2, but it is %3.</source>
        <translation>Diste a %1 el valor %2, pero es %3.</translation>
    </message>
    <message>
        <source>You left out %1, but that is a loss.</source>
        <translation>No incluiste %1, pero es una derrota.</translation>
    </message>
    <message>
        <source>You left out %1, but that is a win.</source>
        <translation>No incluiste %1, pero es una victoria.</translation>
    </message>
    <message>
        <source>You marked %1 a win, but that is a loss.</source>
        <translation>Marcaste %1 como victoria, pero es una derrota.</translation>
    </message>
    <message>
        <source>You marked %1 a loss, but that is a win.</source>
        <translation>Marcaste %1 como derrota, pero es una victoria.</translation>
    </message>
    <message>
        <source>First slip</source>
        <translation>Primer fallo</translation>
    </message>
    <message>
        <source>Another slip</source>
        <translation>Otro fallo</translation>
    </message>
    <message>
        <source>Carried forward</source>
        <translation>Error arrastrado</translation>
    </message>
    <message>
        <source>Your step was sound, but it built on your wrong answer for %1.</source>
        <translation>Tu paso era correcto, pero se apoyaba en tu respuesta errónea para %1.</translation>
    </message>
    <message>
        <source>%1 is illegal</source>
        <translation>%1 no es legal</translation>
    </message>
    <message>
        <source>%1 has no such move.</source>
        <translation>%1 no tiene esa jugada.</translation>
    </message>
    <message>
        <source>%1 throws away the win</source>
        <translation>%1 deja escapar la victoria</translation>
    </message>
    <message>
        <source>%1 was winning, but this leaves a win for %2.</source>
        <translation>%1 iba ganando, pero esto deja una victoria para %2.</translation>
    </message>
    <message>
        <source>%1 is legal</source>
        <translation>%1 es legal</translation>
    </message>
    <message>
        <source>%1 is losing, so no move is better.</source>
        <translation>%1 va perdiendo, así que no hay jugada mejor.</translation>
    </message>
    <message>
        <source>%1 takes the win</source>
        <translation>%1 aprovecha la victoria</translation>
    </message>
    <message>
        <source>%1 keeps the win</source>
        <translation>%1 conserva la victoria</translation>
    </message>
    <message>
        <source>It leaves a loss for %1.</source>
        <translation>Deja una derrota para %1.</translation>
    </message>
    <message>
        <source>Every move is legal.</source>
        <translation>Todas las jugadas son legales.</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) break the rules.</source>
        <translation>
            <numerusform>%1 jugada incumple las reglas.</numerusform>
            <numerusform>%1 jugadas incumplen las reglas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 right.</source>
        <translation>
            <numerusform>%1 correcta de %2.</numerusform>
            <numerusform>%1 correctas de %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) throw away a win.</source>
        <translation>
            <numerusform>%1 jugada deja escapar una victoria.</numerusform>
            <numerusform>%1 jugadas dejan escapar una victoria.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 slip(s).</source>
        <translation>
            <numerusform>Hay %1 fallo.</numerusform>
            <numerusform>Hay %1 fallos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 more error(s) are only carried forward.</source>
        <translation>
            <numerusform>Hay %1 error más, solo arrastrado.</numerusform>
            <numerusform>Hay %1 errores más, solo arrastrados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each answer names the winner.</source>
        <translation>Cada respuesta nombra a quien gana.</translation>
    </message>
    <message>
        <source>A win for the player to move: %1.</source>
        <translation>Victoria para quien va a jugar: %1.</translation>
    </message>
    <message>
        <source>A loss: %1.</source>
        <translation>Derrota: %1.</translation>
    </message>
    <message>
        <source>Your turns count from 0, so your turn 0 is the game’s turn 1.</source>
        <translation>Tus turnos empiezan en 0, así que tu turno 0 es el turno 1 del juego.</translation>
    </message>
    <message numerus="yes">
        <source>%1 left open, and not counted.</source>
        <translation>
            <numerusform>%1 sin contestar, que no cuenta.</numerusform>
            <numerusform>%1 sin contestar, que no cuentan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 repeat(s) of an answer, not counted again.</source>
        <translation>
            <numerusform>%1 respuesta repetida, que no cuenta de nuevo.</numerusform>
            <numerusform>%1 respuestas repetidas, que no cuentan de nuevo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line(s) %1: headings or remarks, not marked.</source>
        <translation>
            <numerusform>La línea %1 se tomó por un título o un comentario, y no se corrige.</numerusform>
            <numerusform>Las líneas %1 se tomaron por títulos o comentarios, y no se corrigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes and other columns, such as “%1” on line %2, are not marked.</source>
        <translation>Las notas y otras columnas, como «%1» en la línea %2, no se corrigen.</translation>
    </message>
    <message>
        <source>Look again at %1.</source>
        <translation>Revisa %1.</translation>
    </message>
    <message>
        <source>Consistent with: %1</source>
        <translation>Compatible con: %1</translation>
    </message>
    <message>
        <source>The first answer is for 1</source>
        <translation>La primera respuesta es la de 1</translation>
    </message>
    <message>
        <source>Rows are turns</source>
        <translation>Las filas son turnos</translation>
    </message>
    <message>
        <source>Rows are chips</source>
        <translation>Las filas son fichas</translation>
    </message>
    <message>
        <source>Turns count from 0</source>
        <translation>Los turnos empiezan en 0</translation>
    </message>
    <message>
        <source>N: the next player wins</source>
        <translation>N: gana el siguiente</translation>
    </message>
    <message>
        <source>N: no, a loss</source>
        <translation>N: no, derrota</translation>
    </message>
    <message>
        <source>Your table seems to have its chips and turns the other way round.</source>
        <translation>Parece que tu tabla tiene las fichas y los turnos al revés.</translation>
    </message>
    <message>
        <source>Your table seems to start at 1, not at 0.</source>
        <translation>Parece que tu tabla empieza en 1, no en 0.</translation>
    </message>
    <message>
        <source>Your table seems to count turns from 0.</source>
        <translation>Parece que tu tabla cuenta los turnos desde 0.</translation>
    </message>
    <message>
        <source>Your answers seem to be a grid of chips and turns.</source>
        <translation>Parece que tus respuestas son una cuadrícula de fichas y turnos.</translation>
    </message>
    <message numerus="yes">
        <source>Read that way, %1 of %2 are right.</source>
        <translation>
            <numerusform>Leída así, hay %1 correcta de %2.</numerusform>
            <numerusform>Leída así, hay %1 correctas de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>result</source>
        <translation>resultado</translation>
    </message>
    <message>
        <source>Chips by turn, up to %1</source>
        <translation>Fichas por turno, hasta %1</translation>
    </message>
    <message>
        <source>A list of positions</source>
        <translation>Una lista de posiciones</translation>
    </message>
    <message>
        <source>Wins and losses up to %1</source>
        <translation>Victorias y derrotas hasta %1</translation>
    </message>
    <message>
        <source>Grundy values up to %1</source>
        <translation>Valores de Grundy hasta %1</translation>
    </message>
    <message>
        <source>A line of play from: %1</source>
        <translation>Una partida desde: %1</translation>
    </message>
    <message>
        <source>Show in the explainer</source>
        <translation>Ver en la explicación</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position up to the contest’s limit, smallest first.</source>
        <translation>¿Has visto un patrón? Escríbelo como una regla y se probará en todas las posiciones hasta el límite del concurso, de menor a mayor.</translation>
    </message>
    <message>
        <source>Your rule is drawn here, over the true wins and losses.</source>
        <translation>Tu regla se dibuja aquí, sobre las verdaderas victorias y derrotas.</translation>
    </message>
    <message>
        <source>The mover wins when</source>
        <translation>Quien juega gana cuando</translation>
    </message>
    <message>
        <source>The mover loses when</source>
        <translation>Quien juega pierde cuando</translation>
    </message>
    <message>
        <source>What the rule says</source>
        <translation>Qué dice la regla</translation>
    </message>
    <message>
        <source>Your rule</source>
        <translation>Tu regla</translation>
    </message>
    <message>
        <source>Variables: %1. Write as in Python, with isqrt, abs, min, max and xor.</source>
        <translation>Variables: %1. Escribe como en Python, con isqrt, abs, min, max y xor.</translation>
    </message>
    <message>
        <source>“count” is the number of logs, “total” their sum and “longest” the longest; “ones”, “odd” and “even” count those of length 1, of odd and of even length.</source>
        <translation>«count» es el número de troncos, «total» su suma y «longest» el mayor; «ones», «odd» y «even» cuentan los de longitud 1, impar y par.</translation>
    </message>
    <message>
        <source>your rule says a loss</source>
        <translation>tu regla dice derrota</translation>
    </message>
    <message>
        <source>your rule is wrong</source>
        <translation>tu regla se equivoca</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>Show why</source>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>That could not be read, so your sheet stays</source>
        <translation>No se pudo leer, así que tu hoja sigue igual</translation>
    </message>
    <message>
        <source>Type %1, %2 or a digit in each cell, and the next one is ready. Or paste, open or drop your own table, in any layout.</source>
        <translation>Escribe %1, %2 o una cifra en cada casilla y pasarás a la siguiente. O pega, abre o arrastra tu propia tabla, con cualquier formato.</translation>
    </message>
    <message>
        <source>Nothing is marked until you ask. Your work is kept as you type.</source>
        <translation>No se corrige nada hasta que lo pidas. Tu trabajo se guarda mientras escribes.</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>Leer como…</translation>
    </message>
    <message>
        <source>Hints first</source>
        <translation>Primero pistas</translation>
    </message>
    <message>
        <source>Your answers</source>
        <translation>Tus respuestas</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>carried forward</source>
        <translation>error arrastrado</translation>
    </message>
    <message>
        <source>Only the first %1 are listed. Point at any marked cell for its reason.</source>
        <translation>Solo se enumeran los primeros %1. Señala cualquier casilla marcada para ver el motivo.</translation>
    </message>
    <message>
        <source>This cannot be marked yet</source>
        <translation>Todavía no se puede corregir</translation>
    </message>
    <message>
        <source>Your program reads a contest input and prints the contest’s output. It is run on inputs from the smallest to the largest, and its first failure is made as small as possible.</source>
        <translation>Tu programa lee una entrada del concurso e imprime su salida. Se ejecuta con entradas de menor a mayor, y su primer fallo se reduce todo lo posible.</translation>
    </message>
    <message>
        <source>The command that starts your program</source>
        <translation>La orden que inicia tu programa</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>%1 s a run</source>
        <translation>%1 s por ejecución</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Any language; compile it first if it needs that. No shell is used, so put quotes round a path with spaces. It runs with your own rights.</source>
        <translation>Vale cualquier lenguaje; compílalo antes si hace falta. No se usa un intérprete de órdenes, así que pon entre comillas las rutas con espacios. Se ejecuta con tus permisos.</translation>
    </message>
    <message>
        <source>Which position is the first of the unnumbered answers for?</source>
        <translation>¿A qué posición corresponde la primera de las respuestas sin numerar?</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>The first answer is for…</source>
        <translation>La primera respuesta es la de…</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Last Move. It is left untouched, and your work is saved beside it.</source>
        <translation>«%1» se guardó con un Last Move más reciente. Se deja intacto, y tu trabajo se guarda a su lado.</translation>
    </message>
    <message>
        <source>“%1” is damaged. It is left untouched, and your work is saved beside it.</source>
        <translation>«%1» está dañado. Se deja intacto, y tu trabajo se guarda a su lado.</translation>
    </message>
    <message>
        <source>Your work is not saved.</source>
        <translation>Tu trabajo no está guardado.</translation>
    </message>
    <message>
        <source>%1 of the %2 moves tried are in view</source>
        <translation>Se ven %1 de las %2 jugadas probadas</translation>
    </message>
    <message>
        <source>Turn %1 takes at least 1 chip and at most %1.</source>
        <translation>En el turno %1 se toma al menos 1 ficha y como mucho %1.</translation>
    </message>
    <message>
        <source>answer: is total odd?</source>
        <translation>respuesta: ¿total es impar?</translation>
    </message>
    <message>
        <source>A chop splits one log in two and leaves the others. List every piece, also those of length 1.</source>
        <translation>Un corte parte un tronco en dos y deja los demás. Enumera todos los trozos, también los de longitud 1.</translation>
    </message>
    <message>
        <source>answer: is g[%1] ≠ 0?</source>
        <translation>respuesta: ¿g[%1] ≠ 0?</translation>
    </message>
    <message>
        <source>answer: is total ≠ 0?</source>
        <translation>respuesta: ¿total ≠ 0?</translation>
    </message>
    <message>
        <source>A way to win: %1, a loss for %2.</source>
        <translation>Así se gana: %1, una derrota para %2.</translation>
    </message>
    <message>
        <source>A value of 0 is a loss.</source>
        <translation>El valor 0 es una derrota.</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for %2.</source>
        <translation>
            <numerusform>La única jugada deja %1, una victoria para %2.</numerusform>
            <numerusform>Las únicas jugadas dejan %1: todas victorias para %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Grundy values combine by XOR: %1 = %2.</source>
        <translation>Los valores de Grundy se combinan con XOR: %1 = %2.</translation>
    </message>
    <message>
        <source>The values one move away are {%1}, and the least one missing is %2.</source>
        <translation>Los valores a una jugada son {%1}, y el menor que falta es %2.</translation>
    </message>
    <message>
        <source>win and loss are swapped</source>
        <translation>victoria y derrota están intercambiadas</translation>
    </message>
    <message>
        <source>the empty position is a win</source>
        <translation>la posición vacía es una victoria</translation>
    </message>
    <message>
        <source>Whoever faces it has no move, and so has lost. All the other cells build on that one.</source>
        <translation>Quien la encuentra no tiene jugada, así que ha perdido. Todas las demás casillas se apoyan en esa.</translation>
    </message>
    <message>
        <source>one winning line proves a win</source>
        <translation>una línea ganadora demuestra la victoria</translation>
    </message>
    <message>
        <source>The other player will not help. You choose your own moves, but must beat every reply.</source>
        <translation>El rival no va a ayudar. Tú eliges tus jugadas, pero debes superar todas sus réplicas.</translation>
    </message>
    <message>
        <source>only perfect squares win</source>
        <translation>solo ganan los cuadrados perfectos</translation>
    </message>
    <message>
        <source>You need not win in one cut. It is enough to leave the other player a loss.</source>
        <translation>No hace falta ganar de un solo corte. Basta con dejar al rival una derrota.</translation>
    </message>
    <message>
        <source>a cut must leave something (k² &lt; n)</source>
        <translation>un corte debe dejar algo (k² &lt; n)</translation>
    </message>
    <message>
        <source>A cut may take the whole spool, so the bound is k² ≤ n.</source>
        <translation>Un corte puede llevarse toda la bobina, así que la cota es k² ≤ n.</translation>
    </message>
    <message>
        <source>every move must lead to a loss</source>
        <translation>todas las jugadas deben llevar a una derrota</translation>
    </message>
    <message>
        <source>You choose your move, so one that leaves a loss is enough.</source>
        <translation>Tú eliges tu jugada, así que basta una que deje una derrota.</translation>
    </message>
    <message>
        <source>odd wins and even loses</source>
        <translation>los impares ganan y los pares pierden</translation>
    </message>
    <message>
        <source>That would hold if every move took 1, but a move can take an even amount too.</source>
        <translation>Sería así si toda jugada quitara 1, pero también puede quitar una cantidad par.</translation>
    </message>
    <message>
        <source>the losses are 0 or 2 mod 5</source>
        <translation>las derrotas son 0 o 2 mod 5</translation>
    </message>
    <message>
        <source>A pattern in the first rows is no proof. This one lasts only while no cut is a multiple of 5.</source>
        <translation>Un patrón en las primeras filas no es una demostración. Este solo dura mientras ningún corte sea múltiplo de 5.</translation>
    </message>
    <message>
        <source>turn t may take t + 1</source>
        <translation>en el turno t se puede tomar t + 1</translation>
    </message>
    <message>
        <source>Turns count from 1, so the first move takes exactly one chip.</source>
        <translation>Los turnos empiezan en 1, así que la primera jugada toma exactamente una ficha.</translation>
    </message>
    <message>
        <source>each player counts their own turns</source>
        <translation>cada cual cuenta sus propios turnos</translation>
    </message>
    <message>
        <source>The turns of both players count together: the limits are 1, 2, 3, …, not 1, 1, 2, 2, …</source>
        <translation>Los turnos de ambos se cuentan juntos: los límites son 1, 2, 3, …, no 1, 1, 2, 2, …</translation>
    </message>
    <message>
        <source>the memo forgets the turn</source>
        <translation>la memoria olvida el turno</translation>
    </message>
    <message>
        <source>The same pile can lose on one turn and win on another, so remember answers by chips and turn.</source>
        <translation>El mismo montón puede perder en un turno y ganar en otro, así que memoriza las respuestas por fichas y turno.</translation>
    </message>
    <message>
        <source>W means that the first player wins</source>
        <translation>G significa que gana el primer jugador</translation>
    </message>
    <message>
        <source>W is about the player who is to move, and on even turns that is the second player.</source>
        <translation>G se refiere a quien va a jugar, y en los turnos pares es el segundo jugador.</translation>
    </message>
    <message>
        <source>count the logs longer than 1</source>
        <translation>contar los troncos de longitud mayor que 1</translation>
    </message>
    <message>
        <source>A long log is not used up by one chop: a log of length a takes a − 1.</source>
        <translation>Un tronco largo no se agota con un corte: admite tantos como su longitud menos 1.</translation>
    </message>
    <message>
        <source>XOR the lengths, as in Nim</source>
        <translation>hacer el XOR de las longitudes, como en el Nim</translation>
    </message>
    <message>
        <source>XOR combines Grundy values. In Nim those are the sizes, but a log’s value is (a − 1) mod 2.</source>
        <translation>El XOR combina valores de Grundy. En el Nim son los tamaños, pero el valor de un tronco es (a − 1) mod 2.</translation>
    </message>
    <message>
        <source>an odd total length wins</source>
        <translation>gana una longitud total impar</translation>
    </message>
    <message>
        <source>Count the chops, not the length: each log takes one chop less than its length.</source>
        <translation>Cuenta los cortes, no la longitud: cada tronco admite un corte menos que su longitud.</translation>
    </message>
    <message numerus="yes">
        <source>The longer cut(s) need not be tried.</source>
        <translation>
            <numerusform>No hace falta probar el corte más largo.</numerusform>
            <numerusform>No hace falta probar los cortes más largos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A cut takes a square number of metres (1, 4, 9, …) from one spool.</source>
        <translation>Un corte quita un número cuadrado de metros (1, 4, 9, …) de una sola bobina.</translation>
    </message>
    <message>
        <source>Exported.</source>
        <translation>Exportado.</translation>
    </message>
    <message>
        <source>Open &amp;answers to mark…</source>
        <translation>Abrir &amp;respuestas para corregir…</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>The verdict is hidden while you check your own work.</source>
        <translation>El veredicto se oculta mientras compruebas tu trabajo.</translation>
    </message>
    <message>
        <source>The input is empty. It needs at least one case, in the contest’s format.</source>
        <translation>La entrada está vacía. Necesita al menos un caso, con el formato del concurso.</translation>
    </message>
    <message>
        <source>“%1” looks like the thousands of the number before it. Write that number without separators.</source>
        <translation>«%1» parece los millares del número anterior. Escribe ese número sin separadores.</translation>
    </message>
    <message>
        <source>%1 is too small. The least allowed here is %2.</source>
        <translation>%1 es demasiado pequeño. Aquí el mínimo es %2.</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Read as a grid of positions with two heaps.</source>
        <translation>Leído como una cuadrícula de posiciones con dos montones.</translation>
    </message>
    <message>
        <source>Open the window at a position or a lesson, or save a picture of it.</source>
        <translation>Abre la ventana en una posición o una lección, o guarda una imagen de ella.</translation>
    </message>
    <message>
        <source>Put the explainer at its K-th cell or call, counting from 0.</source>
        <translation>Sitúa el explicador en su casilla o llamada K, contando desde 0.</translation>
    </message>
    <message>
        <source>Present the lesson, or else the scene, full screen.</source>
        <translation>Presenta la lección, o si no la escena, a pantalla completa.</translation>
    </message>
    <message>
        <source>Present a lesson that comes with the program: %1.</source>
        <translation>Presenta una lección incluida en el programa: %1.</translation>
    </message>
    <message>
        <source>The slide to start presenting from, counting from 1.</source>
        <translation>La diapositiva por la que empezar, contando desde 1.</translation>
    </message>
    <message>
        <source>Save the lesson as a PDF handout, and exit.</source>
        <translation>Guarda la lección como apuntes en PDF y termina.</translation>
    </message>
    <message>
        <source>The colours: %1.</source>
        <translation>Los colores: %1.</translation>
    </message>
    <message>
        <source>The lesson has no slides.</source>
        <translation>La lección no tiene diapositivas.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>«%1» debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 slides.</source>
        <translation>Una lección puede tener hasta %1 diapositivas.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>Título de la lección</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
    <message>
        <source>Add this scene</source>
        <translation>Añadir esta escena</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Move the slide up</source>
        <translation>Subir la diapositiva</translation>
    </message>
    <message>
        <source>Move the slide down</source>
        <translation>Bajar la diapositiva</translation>
    </message>
    <message>
        <source>A slide keeps the first %1 characters, and this has %2.</source>
        <translation>Una diapositiva guarda los primeros %1 caracteres, y aquí hay %2.</translation>
    </message>
    <message>
        <source>Cells to fill:</source>
        <translation>Casillas que rellenar:</translation>
    </message>
    <message>
        <source>Levels to unfold:</source>
        <translation>Niveles que desplegar:</translation>
    </message>
    <message>
        <source>Fill every cell</source>
        <translation>Rellenar todas las casillas</translation>
    </message>
    <message>
        <source>Unfold what fits</source>
        <translation>Desplegar lo que quepa</translation>
    </message>
    <message>
        <source>Title of the slide</source>
        <translation>Título de la diapositiva</translation>
    </message>
    <message>
        <source>Answer, hidden until the last press</source>
        <translation>Respuesta, oculta hasta la última pulsación</translation>
    </message>
    <message>
        <source>Each press: one step</source>
        <translation>Cada pulsación: un paso</translation>
    </message>
    <message>
        <source>Each press: one cell</source>
        <translation>Cada pulsación: una casilla</translation>
    </message>
    <message>
        <source>Vote on each cell</source>
        <translation>Votar cada casilla</translation>
    </message>
    <message>
        <source>One press: all cells</source>
        <translation>Una pulsación: todas</translation>
    </message>
    <message>
        <source>What the slide shows</source>
        <translation>Qué muestra la diapositiva</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>Pregúntame antes</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>The tree of calls</source>
        <translation>El árbol de llamadas</translation>
    </message>
    <message>
        <source>losses so far</source>
        <translation>derrotas hasta aquí</translation>
    </message>
    <message numerus="yes">
        <source>%1 earlier move(s)</source>
        <translation>
            <numerusform>%1 jugada anterior</numerusform>
            <numerusform>%1 jugadas anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>memo</source>
        <translation>memoria</translation>
    </message>
    <message>
        <source>L[i] = losses in 0 … i on turn t + 1</source>
        <translation>P[i] = derrotas en 0 … i del turno t + 1</translation>
    </message>
    <message>
        <source>win[0, t] = false; L[−1] = 0</source>
        <translation>gana[0, t] = falso; P[−1] = 0</translation>
    </message>
    <message>
        <source>for c = 1 … %1 − t</source>
        <translation>para c = 1 … %1 − t</translation>
    </message>
    <message>
        <source>x = L[c − 1] − L[c − 1 − min(c, t)]</source>
        <translation>x = P[c − 1] − P[c − 1 − mín(c, t)]</translation>
    </message>
    <message>
        <source>win[c, t] = (x &gt; 0)</source>
        <translation>gana[c, t] = (x &gt; 0)</translation>
    </message>
    <message>
        <source>Some take leaves a loss, so this is a win for %1.</source>
        <translation>Alguna jugada deja una derrota, así que es una victoria para %1.</translation>
    </message>
    <message>
        <source>No take leaves a loss, so this is a loss for %1.</source>
        <translation>Ninguna jugada deja una derrota, así que es una derrota para %1.</translation>
    </message>
    <message>
        <source>top = m(t + m + 1)</source>
        <translation>tope = m(t + m + 1)</translation>
    </message>
    <message>
        <source>if c ≤ top: win = false</source>
        <translation>si c ≤ tope: gana = falso</translation>
    </message>
    <message>
        <source>else: win = true</source>
        <translation>si no: gana = cierto</translation>
    </message>
    <message>
        <source>Band %1 runs from %2 to %3.</source>
        <translation>La banda %1 va de %2 a %3.</translation>
    </message>
    <message>
        <source>On turn t, each pile from m(t + m) to m(t + m + 1) is a loss.</source>
        <translation>En el turno t, todo montón de m(t + m) a m(t + m + 1) es una derrota.</translation>
    </message>
    <message>
        <source>%1 lies in that band, so this is a loss for %2.</source>
        <translation>%1 está en esa banda, así que es una derrota para %2.</translation>
    </message>
    <message>
        <source>%1 lies %2 above that band, so this is a win for %3.</source>
        <translation>%1 está %2 por encima de esa banda, así que es una victoria para %3.</translation>
    </message>
    <message>
        <source>Taking %1 lands in band %2 of the next turn.</source>
        <translation>Al tomar %1 se cae en la banda %2 del turno siguiente.</translation>
    </message>
    <message>
        <source>Watch how many moves are left. Can any move change that by more than one?</source>
        <translation>Fíjate en cuántas jugadas quedan. ¿Puede alguna cambiar eso en más de una?</translation>
    </message>
    <message>
        <source>%1 cannot force a win from here, and needs a mistake from %2.</source>
        <translation>%1 no puede forzar la victoria desde aquí, y necesita un error de %2.</translation>
    </message>
    <message>
        <source>One way to hold out: %1.</source>
        <translation>Una forma de resistir: %1.</translation>
    </message>
    <message>
        <source>%1 can force a win from here. Look for a move that leaves %2 a loss.</source>
        <translation>%1 puede forzar la victoria desde aquí. Busca una jugada que deje a %2 una derrota.</translation>
    </message>
    <message>
        <source>There is a winning move on the heap of %1.</source>
        <translation>Hay una jugada ganadora en el montón de %1.</translation>
    </message>
    <message>
        <source>There is a winning move among those from %1 to %2.</source>
        <translation>Hay una jugada ganadora entre las que van de %1 a %2.</translation>
    </message>
    <message>
        <source>No move lost this game. Play again with other moves: can you change the winner?</source>
        <translation>Ninguna jugada perdió esta partida. Juega otra vez con otras: ¿puedes cambiar quién gana?</translation>
    </message>
    <message>
        <source>%1 could force a win from the start, and never let it go.</source>
        <translation>%1 podía forzar la victoria desde el principio, y no la dejó escapar.</translation>
    </message>
    <message>
        <source>Move %1 lost the game: %2. This would have won: %3.</source>
        <translation>La jugada %1 perdió la partida: %2. Esta habría ganado: %3.</translation>
    </message>
    <message>
        <source>Chops left: %1</source>
        <translation>Cortes que quedan: %1</translation>
    </message>
    <message>
        <source>You left out %1.</source>
        <translation>Te falta: %1.</translation>
    </message>
    <message>
        <source>%1 is not one of them.</source>
        <translation>%1 no es una de ellas.</translation>
    </message>
    <message>
        <source>Which cells of the table does %1 mark?</source>
        <translation>¿Qué casillas de la tabla marca %1?</translation>
    </message>
    <message>
        <source>Which are the first three cells that %1 marks?</source>
        <translation>¿Cuáles son las tres primeras casillas que marca %1?</translation>
    </message>
    <message>
        <source>It marks the cells one move above it: %1.</source>
        <translation>Marca las casillas que están una jugada más arriba: %1.</translation>
    </message>
    <message>
        <source>The largest move, %1, leaves %2. The smallest, %3, leaves %4.</source>
        <translation>La jugada mayor, %1, deja %2. La menor, %3, deja %4.</translation>
    </message>
    <message>
        <source>Is it a win or a loss for the player about to move?</source>
        <translation>¿Es victoria o derrota para quien va a mover?</translation>
    </message>
    <message>
        <source>%1 can now return. Is it a win or a loss?</source>
        <translation>%1 ya puede responder. ¿Es victoria o derrota?</translation>
    </message>
    <message>
        <source>%1 tries its moves from the largest down. What does the next one leave?</source>
        <translation>%1 prueba sus jugadas de mayor a menor. ¿Qué deja la siguiente?</translation>
    </message>
    <message>
        <source>%1 tries its moves from the smallest up, first heap first. What does the next one leave?</source>
        <translation>%1 prueba sus jugadas de menor a mayor, desde el primer montón. ¿Qué deja la siguiente?</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>No del todo.</translation>
    </message>
    <message>
        <source>That was solved before, but with no memo it is solved again.</source>
        <translation>Eso ya se resolvió, pero sin memoria se resuelve de nuevo.</translation>
    </message>
    <message>
        <source>It will try its own moves until one leaves a loss.</source>
        <translation>Probará sus propias jugadas hasta que una deje una derrota.</translation>
    </message>
    <message>
        <source>win(%1)</source>
        <translation>gana(%1)</translation>
    </message>
    <message>
        <source>function win(p)</source>
        <translation>función gana(p)</translation>
    </message>
    <message>
        <source>if p in memo: return memo[p]</source>
        <translation>si p en memo: devolver memo[p]</translation>
    </message>
    <message>
        <source>for each q one move from p</source>
        <translation>para cada q a una jugada de p</translation>
    </message>
    <message>
        <source>if not win(q)</source>
        <translation>si no gana(q)</translation>
    </message>
    <message>
        <source>return memo[p] = true</source>
        <translation>devolver memo[p] = cierto</translation>
    </message>
    <message>
        <source>return true</source>
        <translation>devolver cierto</translation>
    </message>
    <message>
        <source>return memo[p] = false</source>
        <translation>devolver memo[p] = falso</translation>
    </message>
    <message>
        <source>return false</source>
        <translation>devolver falso</translation>
    </message>
    <message>
        <source>answer: win(the position)</source>
        <translation>respuesta: gana(la posición)</translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <translation>Llamada %1 de %2</translation>
    </message>
    <message>
        <source>Calls in all: %1 with the memo, over %2 without.</source>
        <translation>Llamadas en total: %1 con memoria, más de %2 sin ella.</translation>
    </message>
    <message>
        <source>Calls in all: %1 with the memo, %2 without.</source>
        <translation>Llamadas en total: %1 con memoria, %2 sin ella.</translation>
    </message>
    <message>
        <source>Nothing has marked %1, so it is a loss.</source>
        <translation>Nada ha marcado %1, así que es una derrota.</translation>
    </message>
    <message>
        <source>An empty spool allows no cut.</source>
        <translation>Una bobina vacía no admite ningún corte.</translation>
    </message>
    <message>
        <source>If any cut left a loss, that loss would have marked it.</source>
        <translation>Si algún corte dejara una derrota, esa derrota la habría marcado.</translation>
    </message>
    <message>
        <source>%1 is already marked as a win, so pass over it.</source>
        <translation>%1 ya está marcada como victoria, así que se salta.</translation>
    </message>
    <message>
        <source>Cutting %1 leaves %2, the loss that marked it.</source>
        <translation>Cortar %1 deja %2, la derrota que la marcó.</translation>
    </message>
    <message>
        <source>Mark %1 as a win: cutting %2 leaves the loss %3.</source>
        <translation>Se marca %1 como victoria: cortar %2 deja la derrota %3.</translation>
    </message>
    <message>
        <source>win[0 … %1] = false</source>
        <translation>gana[0 … %1] = falso</translation>
    </message>
    <message>
        <source>for n = 0 … %1</source>
        <translation>para n = 0 … %1</translation>
    </message>
    <message>
        <source>if win[n]: next n</source>
        <translation>si gana[n]: siguiente n</translation>
    </message>
    <message>
        <source>for k = 1, 2, … while n + k² ≤ %1</source>
        <translation>para k = 1, 2, … si n + k² ≤ %1</translation>
    </message>
    <message>
        <source>win[n + k²] = true</source>
        <translation>gana[n + k²] = cierto</translation>
    </message>
    <message>
        <source>The work of each method as n grows</source>
        <translation>El trabajo de cada método al crecer n</translation>
    </message>
    <message>
        <source>Work as n grows</source>
        <translation>Trabajo al crecer n</translation>
    </message>
    <message>
        <source>A lesson may be up to %1 MiB, and this one is larger.</source>
        <translation>Una lección puede ocupar hasta %1 MiB, y esta ocupa más.</translation>
    </message>
    <message>
        <source>“%1” must be text of up to %2 characters.</source>
        <translation>«%1» debe ser un texto de hasta %2 caracteres.</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«%1» debe ser uno de: %2.</translation>
    </message>
    <message>
        <source>Its position is missing, or outside the game’s limits.</source>
        <translation>Falta su posición, o está fuera de los límites del juego.</translation>
    </message>
    <message>
        <source>Move %1 of its game is not legal.</source>
        <translation>La jugada %1 de su partida no es legal.</translation>
    </message>
    <message>
        <source>“range” must be a whole number.</source>
        <translation>«range» debe ser un número entero.</translation>
    </message>
    <message>
        <source>This is not a Last Move lesson.</source>
        <translation>Esto no es una lección de Last Move.</translation>
    </message>
    <message>
        <source>The lesson is damaged at line %1: %2.</source>
        <translation>La lección está dañada en la línea %1: %2.</translation>
    </message>
    <message>
        <source>This lesson is in format %1, from a newer Last Move. This one reads up to format %2.</source>
        <translation>Esta lección tiene el formato %1, de un Last Move más reciente. Este lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>The lesson is damaged: it needs a “version” and a list of “slides”.</source>
        <translation>La lección está dañada: necesita «version» y una lista «slides».</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Diapositiva %1: %2</translation>
    </message>
    <message>
        <source>“%1” could not be opened. %2</source>
        <translation>No se pudo abrir «%1». %2</translation>
    </message>
    <message>
        <source>Jane and John take chips in turn. Turn 1 takes 1 chip, turn 2 takes 1 or 2, turn 3 up to 3, and so on. The last chip wins.</source>
        <translation>Jane y John toman fichas por turnos. El turno 1 toma 1 ficha; el 2, 1 o 2; el 3, hasta 3, y así sucesivamente. La última ficha gana.</translation>
    </message>
    <message>
        <source>John wins this game: he took the last chip.</source>
        <translation>John gana esta partida: tomó la última ficha.</translation>
    </message>
    <message>
        <source>Two chips</source>
        <translation>Dos fichas</translation>
    </message>
    <message>
        <source>John wins. Jane would like to take both, but turn 1 allows only one.</source>
        <translation>Gana John. Jane querría tomar las dos, pero el turno 1 solo permite una.</translation>
    </message>
    <message>
        <source>Five chips</source>
        <translation>Cinco fichas</translation>
    </message>
    <message>
        <source>Jane wins. A position is a win (W) if some move leaves a loss, and a loss (L) if every move leaves a win.</source>
        <translation>Gana Jane. Una posición es victoria (G) si alguna jugada deja una derrota, y derrota (P) si todas dejan una victoria.</translation>
    </message>
    <message>
        <source>Three chips, on turn 2</source>
        <translation>Tres fichas, en el turno 2</translation>
    </message>
    <message>
        <source>Three chips, on turn 3</source>
        <translation>Tres fichas, en el turno 3</translation>
    </message>
    <message>
        <source>If some arrow reaches an L, the cell is a W. If they all reach a W, it is an L.</source>
        <translation>Si alguna flecha llega a una P, la casilla es G. Si todas llegan a una G, es P.</translation>
    </message>
    <message>
        <source>Guess a rule</source>
        <translation>Conjetura una regla</translation>
    </message>
    <message>
        <source>Test the guess</source>
        <translation>Pon a prueba la conjetura</translation>
    </message>
    <message>
        <source>No table needed</source>
        <translation>Sin tabla</translation>
    </message>
    <message>
        <source>At the contest’s limit of 5,000 chips the table has over 12 million cells. The bands need one square root.</source>
        <translation>En el límite del concurso, 5000 fichas, la tabla tiene más de 12 millones de casillas. A las bandas les basta una raíz cuadrada.</translation>
    </message>
    <message>
        <source>A win beside a win</source>
        <translation>Una victoria junto a otra</translation>
    </message>
    <message>
        <source>Boaz wins. Every cut here is 1 metre, and he makes the fourth.</source>
        <translation>Gana Boaz. Aquí todos los cortes son de 1 metro, y él hace el cuarto.</translation>
    </message>
    <message>
        <source>Another win beside a win</source>
        <translation>Otras dos victorias juntas</translation>
    </message>
    <message>
        <source>Spools of 1 and 4. The same again?</source>
        <translation>Bobinas de 1 y 4. ¿Pasa lo mismo?</translation>
    </message>
    <message>
        <source>The least missing number</source>
        <translation>El menor número que falta</translation>
    </message>
    <message>
        <source>Tabulate the Grundy values</source>
        <translation>Tabula los valores de Grundy</translation>
    </message>
    <message>
        <source>Collect the values that the cuts reach. The first one missing is the new value.</source>
        <translation>Reúne los valores a los que llegan los cortes. El primero que falta es el nuevo valor.</translation>
    </message>
    <message>
        <source>The value 0 marks a loss. And 3 and 4 now differ: g(3) = 1, but g(4) = 2.</source>
        <translation>El valor 0 señala una derrota. Y ahora 3 y 4 se distinguen: g(3) = 1, pero g(4) = 2.</translation>
    </message>
    <message>
        <source>What is the least number that no arrow reaches?</source>
        <translation>¿Cuál es el menor número al que no llega ninguna flecha?</translation>
    </message>
    <message>
        <source>Combine them by XOR</source>
        <translation>Combínalos con XOR</translation>
    </message>
    <message>
        <source>Three spools</source>
        <translation>Tres bobinas</translation>
    </message>
    <message>
        <source>Boaz wins: 2 ⊕ 1 ⊕ 3 = 0. We needed no search, only one small table.</source>
        <translation>Gana Boaz: 2 ⊕ 1 ⊕ 3 = 0. No hizo falta buscar: solo una tabla pequeña.</translation>
    </message>
    <message>
        <source>Prove it</source>
        <translation>Demuéstralo</translation>
    </message>
    <message>
        <source>errorgorn, then maomao90, take turns to chop one log into two of whole length. Whoever cannot chop loses.</source>
        <translation>errorgorn y luego maomao90 parten por turnos un tronco en dos de longitud entera. Pierde quien no puede cortar.</translation>
    </message>
    <message>
        <source>errorgorn wins: only logs of length 1 are left, and maomao90 cannot chop.</source>
        <translation>Gana errorgorn: solo quedan troncos de longitud 1, y maomao90 no puede cortar.</translation>
    </message>
    <message>
        <source>Two logs</source>
        <translation>Dos troncos</translation>
    </message>
    <message>
        <source>maomao90 wins: each player chops one log, and then there is nothing left to chop.</source>
        <translation>Gana maomao90: cada uno parte un tronco, y ya no queda nada que cortar.</translation>
    </message>
    <message>
        <source>Can a clever chop help?</source>
        <translation>¿Sirve un corte ingenioso?</translation>
    </message>
    <message>
        <source>Tabulate, and guess again</source>
        <translation>Tabula y vuelve a conjeturar</translation>
    </message>
    <message>
        <source>The winner changes every time, as if each unit of length were one more turn.</source>
        <translation>El ganador cambia cada vez, como si cada unidad de longitud fuera un turno más.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>errorgorn wins: the chops are 4 + 0 + 7 = 11, which is odd.</source>
        <translation>Gana errorgorn: los cortes son 4 + 0 + 7 = 11, que es impar.</translation>
    </message>
    <message>
        <source>Ada and Boaz take turns to cut 1, 4, 9, 16, … metres: always a square. Whoever finds the spool empty loses.</source>
        <translation>Ada y Boaz cortan por turnos 1, 4, 9, 16, … metros: siempre un cuadrado. Pierde quien encuentra la bobina vacía.</translation>
    </message>
    <message>
        <source>Boaz wins this game. But did Ada have to lose?</source>
        <translation>Boaz gana esta partida. Pero ¿tenía que perder Ada?</translation>
    </message>
    <message>
        <source>Does one good game prove a win?</source>
        <translation>¿Basta una buena partida?</translation>
    </message>
    <message>
        <source>Boaz wins, as he has an answer to both cuts. We call 5 a loss (L) for the player about to move.</source>
        <translation>Gana Boaz, porque tiene respuesta a los dos cortes. Decimos que 5 es derrota (P) para quien va a mover.</translation>
    </message>
    <message>
        <source>Ada wins: 25 is a square, so she takes it all. A pattern is not a proof.</source>
        <translation>Gana Ada: 25 es un cuadrado, así que lo corta todo. Un patrón no es una demostración.</translation>
    </message>
    <message>
        <source>The pattern frays</source>
        <translation>El patrón se deshilacha</translation>
    </message>
    <message>
        <source>Play it again, and win</source>
        <translation>Juega otra vez, y gana</translation>
    </message>
    <message>
        <source>Ada wins by cutting 25, her only winning cut. Always hand over a loss.</source>
        <translation>Ada gana cortando 25, su único corte ganador. Deja siempre una derrota.</translation>
    </message>
    <message>
        <source>Wins, losses and the table</source>
        <translation>Victorias, derrotas y la tabla</translation>
    </message>
    <message>
        <source>When the turn matters too</source>
        <translation>Cuando el turno también cuenta</translation>
    </message>
    <message>
        <source>A tempting rule, and a proof</source>
        <translation>Una regla tentadora y una prueba</translation>
    </message>
    <message>
        <source>Several spools: mex and XOR</source>
        <translation>Varias bobinas: mex y XOR</translation>
    </message>
    <message>
        <source>Why Grundy values?</source>
        <translation>¿Por qué valores de Grundy?</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>Lenguaje de programación</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>With input and output</source>
        <translation>Con entrada y salida</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to see the code.</source>
        <translation>Desactiva «Ocultar respuestas» para ver el código.</translation>
    </message>
    <message>
        <source>Every listing gives right answers, but a slow method may run out of time at the contest’s limit.</source>
        <translation>Todos los programas dan respuestas correctas, pero un método lento puede agotar el tiempo en el límite del concurso.</translation>
    </message>
    <message>
        <source>Not drawn: %1 more</source>
        <translation>Sin dibujar: %1 más</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 está pensando…</translation>
    </message>
    <message>
        <source>Turn %1: %2 to move</source>
        <translation>Turno %1: le toca a %2</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Le toca a %1</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>“%1” is not a legal move here.</source>
        <translation>«%1» no es una jugada legal aquí.</translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>Eres %1.</translation>
    </message>
    <message>
        <source>Click a move, or use the arrows and Enter.</source>
        <translation>Haz clic en una jugada, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Next hint</source>
        <translation>Otra pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Ordenador perfecto</translation>
    </message>
    <message>
        <source>Fallible computer</source>
        <translation>Ordenador falible</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Dos personas</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar de lado</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Move values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Type a move</source>
        <translation>Escribe una jugada</translation>
    </message>
    <message>
        <source>Who was winning after each move</source>
        <translation>Quién iba ganando tras cada jugada</translation>
    </message>
    <message>
        <source>%1 is winning</source>
        <translation>Va ganando %1</translation>
    </message>
    <message>
        <source>after move</source>
        <translation>tras la jugada</translation>
    </message>
    <message>
        <source>Chips, or chips and turn</source>
        <translation>Fichas, o fichas y turno</translation>
    </message>
    <message>
        <source>W: the player about to move wins. L: that player loses.</source>
        <translation>G: gana quien va a mover. P: pierde quien va a mover.</translation>
    </message>
    <message>
        <source>One way: %1.</source>
        <translation>Una forma: %1.</translation>
    </message>
    <message>
        <source>lesson</source>
        <comment>a file name</comment>
        <translation>leccion</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Your lesson has changes that are not saved. Save them?</source>
        <translation>Tu lección tiene cambios sin guardar. ¿Quieres guardarlos?</translation>
    </message>
    <message>
        <source>High &amp;contrast</source>
        <translation>Alto &amp;contraste</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>Present from this slide</source>
        <translation>Presentar desde esta diapositiva</translation>
    </message>
    <message>
        <source>&amp;Add this scene to my lesson</source>
        <translation>&amp;Añadir esta escena a mi lección</translation>
    </message>
    <message>
        <source>&amp;New lesson</source>
        <translation>&amp;Nueva lección</translation>
    </message>
    <message>
        <source>&amp;Edit a copy of</source>
        <translation>&amp;Editar una copia de</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>A&amp;brir una lección…</translation>
    </message>
    <message>
        <source>&amp;Save my lesson</source>
        <translation>&amp;Guardar mi lección</translation>
    </message>
    <message>
        <source>Save my lesson as…</source>
        <translation>Guardar mi lección como…</translation>
    </message>
    <message>
        <source>Present on &amp;display</source>
        <translation>Presentar en la pan&amp;talla</translation>
    </message>
    <message>
        <source>The one that the window is on</source>
        <translation>La que tiene la ventana</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Up to %1 heaps can be drawn, and this position has %2.</source>
        <translation>Se pueden dibujar hasta %1 montones, y esta posición tiene %2.</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mostrar más (quedan %1)</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>sin jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 jugada</numerusform>
            <numerusform>%1 jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>At a win, one good move is enough. At a loss, every move must fail. Click a position to unfold it; double-click to go there.</source>
        <translation>En una victoria basta una buena jugada. En una derrota deben fallar todas. Haz clic en una posición para desplegarla, y doble clic para ir a ella.</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to unfold the tree.</source>
        <translation>Desactiva «Ocultar respuestas» para desplegar el árbol.</translation>
    </message>
    <message>
        <source>Whole levels unfold up to %1 positions. Past that, click the ones that you want.</source>
        <translation>Los niveles enteros se despliegan hasta %1 posiciones. A partir de ahí, haz clic en las que quieras.</translation>
    </message>
    <message>
        <source>Why %1 wins</source>
        <translation>Por qué gana %1</translation>
    </message>
    <message>
        <source>Unfold a level</source>
        <translation>Desplegar un nivel</translation>
    </message>
    <message>
        <source>Fold a level</source>
        <translation>Plegar un nivel</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>The tree of reasons</source>
        <translation>El árbol de razones</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation>Guardar un archivo</translation>
    </message>
    <message>
        <source>This picture is too large for a PNG. Export it as a PDF or an SVG.</source>
        <translation>Esta imagen es demasiado grande para un PNG. Expórtala como PDF o SVG.</translation>
    </message>
    <message>
        <source>Click cells, or type sizes</source>
        <translation>Haz clic o escribe tamaños</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Enséñamelo</translation>
    </message>
    <message>
        <source>Type one whole number.</source>
        <translation>Escribe un solo número entero.</translation>
    </message>
    <message>
        <source>Make the last move lose.</source>
        <translation>Hace que la última jugada pierda.</translation>
    </message>
    <message>
        <source>A misère game has no Grundy values, as its heaps do not combine by XOR.</source>
        <translation>Un juego misère no tiene valores de Grundy, porque sus montones no se combinan con XOR.</translation>
    </message>
    <message>
        <source>Take an amount from a list (1,3,4), from a formula in k (k*k*k), or “primes”.</source>
        <translation>Tomar una cantidad de una lista (1,3,4), de una fórmula en k (k*k*k), o «primes».</translation>
    </message>
    <message>
        <source>An octal game, such as 0.137.</source>
        <translation>Un juego octal, como 0.137.</translation>
    </message>
    <message>
        <source>A turn takes from 1 up to a formula in turn, such as 2*turn.</source>
        <translation>Un turno toma desde 1 hasta una fórmula en turn, como 2*turn.</translation>
    </message>
    <message>
        <source>Four classic games.</source>
        <translation>Cuatro juegos clásicos.</translation>
    </message>
    <message>
        <source>Find and prove the period of a game’s Grundy values.</source>
        <translation>Halla y demuestra el periodo de los valores de Grundy de un juego.</translation>
    </message>
    <message>
        <source>The largest heap to work out (default %1).</source>
        <translation>El mayor montón que calcular (por defecto, %1).</translation>
    </message>
    <message>
        <source>No period is proved. The theorems here cover only finite subtraction games and octal games.</source>
        <translation>No se demuestra ningún periodo. Los teoremas de aquí solo cubren juegos de resta finitos y juegos octales.</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nuevo juego…</translation>
    </message>
    <message>
        <source>Misère: last move loses</source>
        <translation>Misère: el último pierde</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>The amounts that a move may take: a list such as 1, 3, 4; a formula in k such as k*k*k; or the word primes.</source>
        <translation>Las cantidades que puede tomar una jugada: una lista como 1, 3, 4; una fórmula en k como k*k*k; o la palabra primes (los primos).</translation>
    </message>
    <message>
        <source>Type an octal code, or tick what a move may do.</source>
        <translation>Escribe un código octal, o marca lo que puede hacer una jugada.</translation>
    </message>
    <message>
        <source>The most that a turn may take, as a formula in turn, such as 2*turn.</source>
        <translation>Lo máximo que puede tomar un turno, como fórmula en turn; por ejemplo, 2*turn.</translation>
    </message>
    <message>
        <source>Subtraction set</source>
        <translation>Conjunto de restas</translation>
    </message>
    <message>
        <source>Octal code</source>
        <translation>Código octal</translation>
    </message>
    <message>
        <source>Limit by turn</source>
        <translation>Límite por turno</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Add the game</source>
        <translation>Añadir el juego</translation>
    </message>
    <message>
        <source>A move may split a heap without taking anything</source>
        <translation>Una jugada puede partir un montón sin tomar nada</translation>
    </message>
    <message>
        <source>leaving nothing</source>
        <translation>sin dejar nada</translation>
    </message>
    <message>
        <source>leaving one heap</source>
        <translation>dejando un montón</translation>
    </message>
    <message>
        <source>leaving two heaps</source>
        <translation>dejando dos</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Tomar %1</translation>
    </message>
    <message>
        <source>%1 → the last move, which loses</source>
        <translation>%1 → la última jugada, que pierde</translation>
    </message>
    <message>
        <source>Period %1 from heap %2, proved</source>
        <translation>Periodo %1 desde el montón %2, demostrado</translation>
    </message>
    <message>
        <source>By Guy and Smith’s theorem: the repeat has lasted so long that every split of a larger heap has a piece within it, and so it goes on for ever.</source>
        <translation>Por el teorema de Guy y Smith: la repetición ha durado tanto que toda partición de un montón mayor tiene un trozo dentro de ella, así que sigue para siempre.</translation>
    </message>
    <message>
        <source>By the periodicity theorem for subtraction games: a value depends only on a window as long as the largest amount, and such a window has come round again.</source>
        <translation>Por el teorema de periodicidad de los juegos de resta: un valor solo depende de una ventana tan larga como la mayor cantidad, y una ventana así se ha repetido.</translation>
    </message>
    <message>
        <source>No period is proved by the heaps up to %1.</source>
        <translation>Los montones hasta %1 no demuestran ningún periodo.</translation>
    </message>
    <message>
        <source>On turn t, band m starts at m(t + m). Which m is the last to start at or below the pile?</source>
        <translation>En el turno t, la banda m empieza en m(t + m). ¿Qué m es la última que empieza en el montón o antes?</translation>
    </message>
    <message>
        <source>Every move leaves a win for %1.</source>
        <translation>Toda jugada deja una victoria a %1.</translation>
    </message>
    <message>
        <source>The least value missing from those one move away is %1.</source>
        <translation>El menor valor que falta entre los que están a una jugada es %1.</translation>
    </message>
    <message>
        <source>only the largest move is tried</source>
        <translation>solo se prueba la jugada mayor</translation>
    </message>
    <message>
        <source>A smaller move may be the one that leaves a loss, so try them all.</source>
        <translation>Puede que sea una jugada menor la que deja una derrota, así que pruébalas todas.</translation>
    </message>
    <message>
        <source>if p has no move: return true</source>
        <translation>si p no tiene jugadas: devolver cierto</translation>
    </message>
    <message>
        <source>One heap of %1 to %2, in rows of %3.</source>
        <translation>Un montón de %1 a %2, en filas de %3.</translation>
    </message>
    <message>
        <source>The period lines up in columns</source>
        <translation>El periodo se alinea en columnas</translation>
    </message>
    <message>
        <source>along the row</source>
        <translation>a lo largo de la fila</translation>
    </message>
    <message>
        <source>Piles of %1 to %2, turn by turn.</source>
        <translation>Montones de %1 a %2, turno a turno.</translation>
    </message>
    <message>
        <source>Heaps up to %1. A value of 0 is a loss.</source>
        <translation>Montones hasta %1. El valor 0 es una derrota.</translation>
    </message>
    <message>
        <source>Prove the period</source>
        <translation>Demostrar el periodo</translation>
    </message>
    <message>
        <source>The set has no legal amount. It needs at least one from 1 to %1.</source>
        <translation>El conjunto no tiene ninguna cantidad legal. Necesita al menos una entre 1 y %1.</translation>
    </message>
    <message>
        <source>“%1” is not a legal amount. Amounts are whole numbers from 1 to the limit of %2.</source>
        <translation>«%1» no es una cantidad legal. Las cantidades son enteros desde 1 hasta el límite de %2.</translation>
    </message>
    <message>
        <source>The list has too many amounts. The limit is %1.</source>
        <translation>La lista tiene demasiadas cantidades. El límite es %1.</translation>
    </message>
    <message>
        <source>“%1” is below 1 at %2 = %3, and a move must take at least 1.</source>
        <translation>«%1» es menor que 1 en %2 = %3, y una jugada debe tomar al menos 1.</translation>
    </message>
    <message>
        <source>“%1” does not grow: it is no larger at k = %2 than at k = %3.</source>
        <translation>«%1» no crece: en k = %2 no es mayor que en k = %3.</translation>
    </message>
    <message>
        <source>“%1” does not grow: it is smaller on turn %2 than on turn %3. A limit may stay the same, but not shrink.</source>
        <translation>«%1» no crece: es menor en el turno %2 que en el turno %3. Un límite puede mantenerse, pero no bajar.</translation>
    </message>
    <message>
        <source>“%1” is not an octal code. One starts with “0.” or “4.”, as in 0.137.</source>
        <translation>«%1» no es un código octal. Un código empieza por «0.» o «4.», como 0.137.</translation>
    </message>
    <message>
        <source>“%1”, in place %2 after the point, is not an octal digit. Use 0 to 7.</source>
        <translation>«%1», en el lugar %2 tras el punto, no es un dígito octal. Usa del 0 al 7.</translation>
    </message>
    <message>
        <source>The code “%1” allows no move at all.</source>
        <translation>El código «%1» no permite ninguna jugada.</translation>
    </message>
    <message>
        <source>There is no move from %1, and the last move loses, so it is a win.</source>
        <translation>Desde %1 no hay jugada, y la última pierde, así que es una victoria.</translation>
    </message>
    <message>
        <source>There is no move from %1, so it is a loss.</source>
        <translation>Desde %1 no hay jugada, así que es una derrota.</translation>
    </message>
    <message>
        <source>Every move fails, so %1 is a loss.</source>
        <translation>Todas las jugadas fallan, así que %1 es una derrota.</translation>
    </message>
    <message numerus="yes">
        <source>The moves leave %1: all wins for the other player.</source>
        <translation>
            <numerusform>La única jugada deja %1: una victoria para el rival.</numerusform>
            <numerusform>Las jugadas dejan %1: todas victorias para el rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, a win for the other player.</source>
        <translation>Tomar %1 deja %2, una victoria para el rival.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, a loss for the other player.</source>
        <translation>Tomar %1 deja %2, una derrota para el rival.</translation>
    </message>
    <message>
        <source>There is no move from %1, so g(%1) = 0.</source>
        <translation>Desde %1 no hay jugada, así que g(%1) = 0.</translation>
    </message>
    <message>
        <source>Taking %1 leaves %2, whose value is %3.</source>
        <translation>Tomar %1 deja %2, cuyo valor es %3.</translation>
    </message>
    <message>
        <source>for each move from n</source>
        <translation>para cada jugada desde n</translation>
    </message>
    <message>
        <source>add the value it leaves to seen</source>
        <translation>añadir a vistos el valor que deja</translation>
    </message>
    <message>
        <source>win[0, t] = true</source>
        <translation>gana[0, t] = cierto</translation>
    </message>
    <message>
        <source>win[0, t] = false</source>
        <translation>gana[0, t] = falso</translation>
    </message>
    <message>
        <source>for each legal take k</source>
        <translation>para cada k legal</translation>
    </message>
    <message>
        <source>if no move: win[n] = true; next n</source>
        <translation>sin jugadas: gana[n] = cierto; siguiente n</translation>
    </message>
    <message>
        <source>for each legal take s</source>
        <translation>para cada s legal</translation>
    </message>
    <message>
        <source>if not win[n − s]</source>
        <translation>si no gana[n − s]</translation>
    </message>
    <message>
        <source>Heap %1 of %2</source>
        <translation>Montón %1 de %2</translation>
    </message>
    <message>
        <source>Take %1, if that is the whole heap.</source>
        <translation>Tomar %1, si es todo el montón.</translation>
    </message>
    <message>
        <source>Take %1 from a larger heap.</source>
        <translation>Tomar %1 de un montón mayor.</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>Tomar %1.</translation>
    </message>
    <message>
        <source>Take %1, and split the rest in two.</source>
        <translation>Tomar %1 y partir el resto en dos.</translation>
    </message>
    <message>
        <source>Take %1, if that is the whole heap or you split the rest in two.</source>
        <translation>Tomar %1, si es todo el montón o se parte el resto en dos.</translation>
    </message>
    <message>
        <source>Take %1 from a larger heap, and split the rest in two if you wish.</source>
        <translation>Tomar %1 de un montón mayor y, si se quiere, partir el resto en dos.</translation>
    </message>
    <message>
        <source>Take %1, and split the rest in two if you wish.</source>
        <translation>Tomar %1 y, si se quiere, partir el resto en dos.</translation>
    </message>
    <message>
        <source>A turn does one of these to one heap.</source>
        <translation>Un turno hace una de estas cosas en un montón.</translation>
    </message>
    <message>
        <source>Split it in two.</source>
        <translation>Partirlo en dos.</translation>
    </message>
    <message>
        <source>A limit for each turn</source>
        <translation>Un límite para cada turno</translation>
    </message>
    <message>
        <source>Octal game %1</source>
        <translation>Juego octal %1</translation>
    </message>
    <message>
        <source>Subtraction game</source>
        <translation>Juego de resta</translation>
    </message>
    <message>
        <source>A classic heap game</source>
        <translation>Un clásico de montones</translation>
    </message>
    <message>
        <source>No single heap up to %1 is a loss.</source>
        <translation>Ningún montón solo hasta %1 es una derrota.</translation>
    </message>
    <message>
        <source>For one heap up to %1, the losses are %2.</source>
        <translation>Para un montón de hasta %1, las derrotas son %2.</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>Nim</translation>
    </message>
    <message>
        <source>Kayles</source>
        <translation>Kayles</translation>
    </message>
    <message>
        <source>Dawson’s chess</source>
        <translation>Ajedrez de Dawson</translation>
    </message>
    <message>
        <source>Grundy’s game</source>
        <translation>Juego de Grundy</translation>
    </message>
    <message>
        <source>Take a prime</source>
        <translation>Tomar un primo</translation>
    </message>
    <message>
        <source>Take up to %1</source>
        <translation>Tomar hasta %1</translation>
    </message>
    <message>
        <source>Take %1 or %2</source>
        <translation>Tomar %1 o %2</translation>
    </message>
    <message>
        <source>A turn takes one of these amounts from one heap: %1.</source>
        <translation>Un turno toma de un montón una de estas cantidades: %1.</translation>
    </message>
    <message>
        <source>A turn takes a prime number from one heap: %1</source>
        <translation>Un turno toma de un montón un número primo: %1</translation>
    </message>
    <message>
        <source>A turn takes %1 from one heap, for some k ≥ 1: %2</source>
        <translation>Un turno toma %1 de un montón, para algún k ≥ 1: %2</translation>
    </message>
    <message>
        <source>Turns are counted from 1 over both players, and each takes from 1 up to %1. The limits begin %2</source>
        <translation>Los turnos de ambos jugadores se cuentan desde 1, y cada uno toma de 1 a %1. Los límites empiezan por %2</translation>
    </message>
    <message>
        <source>A turn splits one heap into two of different sizes.</source>
        <translation>Un turno parte un montón en dos de distinto tamaño.</translation>
    </message>
    <message>
        <source>A turn takes as many as you like from one heap, and at least one.</source>
        <translation>Un turno toma de un montón tantas como se quiera, y al menos una.</translation>
    </message>
    <message>
        <source>The last move loses: a player with no move has won.</source>
        <translation>La última jugada pierde: quien no tiene jugada ha ganado.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>Pierde quien no puede mover.</translation>
    </message>
    <message>
        <source>Two players share one pile of counters.</source>
        <translation>Dos jugadores comparten un montón de fichas.</translation>
    </message>
    <message>
        <source>Two players take turns with heaps of counters.</source>
        <translation>Dos jugadores se turnan con montones de fichas.</translation>
    </message>
    <message>
        <source>Heaps of up to %1</source>
        <translation>Montones de hasta %1</translation>
    </message>
    <message>
        <source>The winner: “first” or “second”.</source>
        <translation>Quién gana: «first» o «second».</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1, misère</translation>
    </message>
    <message>
        <source>Start from the end. A position with no move is a &lt;a href=&quot;term:win&quot;&gt;win&lt;/a&gt;, as the other player made the last move.</source>
        <translation>Empieza por el final. Una posición sin jugadas es una &lt;a href=&quot;term:win&quot;&gt;victoria&lt;/a&gt;, porque el rival hizo la última.</translation>
    </message>
    <message>
        <source>Start from the end. A position with no move is a &lt;a href=&quot;term:loss&quot;&gt;loss&lt;/a&gt;.</source>
        <translation>Empieza por el final. Una posición sin jugadas es una &lt;a href=&quot;term:loss&quot;&gt;derrota&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>Any other position is a win exactly when some move hands the other player a loss, so settle the small ones first.</source>
        <translation>Cualquier otra posición es victoria justo cuando alguna jugada deja una derrota al rival, así que resuelve antes las pequeñas.</translation>
    </message>
    <message>
        <source>Suppose that every position one move away is settled. If one is a loss, move there, and the other player loses. If all are wins, the other player wins whatever you do. Every game ends, so induction settles every position.</source>
        <translation>Supón resueltas todas las posiciones que están a una jugada. Si una es derrota, ve a ella, y el rival pierde. Si todas son victorias, el rival gana hagas lo que hagas. Toda partida acaba, así que la inducción resuelve todas las posiciones.</translation>
    </message>
    <message>
        <source>A table costs its cells times the moves from each. A search over several heaps costs far more, as it meets every combination of them.</source>
        <translation>Una tabla cuesta sus casillas por las jugadas de cada una. Una búsqueda con varios montones cuesta mucho más, porque recorre todas sus combinaciones.</translation>
    </message>
    <message>
        <source>&lt;b&gt;A pattern in the first rows goes on for ever.&lt;/b&gt; It may, but that takes a proof. Try yours on the Check tab.</source>
        <translation>&lt;b&gt;Un patrón de las primeras filas sigue para siempre.&lt;/b&gt; Puede ser, pero hay que demostrarlo. Prueba el tuyo en la pestaña Comprobar.</translation>
    </message>
    <message>
        <source>For several heaps, give each its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt;, and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>Con varios montones, da a cada uno su &lt;a href=&quot;term:grundy&quot;&gt;valor de Grundy&lt;/a&gt; y combínalos con &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>First</source>
        <comment>a player&apos;s name</comment>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <comment>a player&apos;s name</comment>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>counters</source>
        <translation>fichas</translation>
    </message>
    <message>
        <source>heaps %1</source>
        <translation>montones %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s) on turn %2</source>
        <translation>
            <numerusform>%1 ficha en el turno %2</numerusform>
            <numerusform>%1 fichas en el turno %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 counter(s)</source>
        <translation>
            <numerusform>%1 ficha</numerusform>
            <numerusform>%1 fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is to move and has no move, which wins a misère game.</source>
        <translation>Le toca a %1 y no tiene jugada, lo que gana un juego misère.</translation>
    </message>
    <message>
        <source>%1 is to move, and has no move.</source>
        <translation>Le toca a %1, y no tiene jugada.</translation>
    </message>
    <message>
        <source>%1 is to move, and every move leaves %2 a win.</source>
        <translation>Le toca a %1, y toda jugada deja a %2 una victoria.</translation>
    </message>
    <message>
        <source>%1 is to move, and more than %3 moves leave %2 a loss.</source>
        <translation>Le toca a %1, y más de %3 jugadas dejan a %2 una derrota.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 move(s) leave %2 a loss.</source>
        <translation>
            <numerusform>Le toca a %1, y %3 jugada deja a %2 una derrota.</numerusform>
            <numerusform>Le toca a %1, y %3 jugadas dejan a %2 una derrota.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 splits %2 into %3</source>
        <translation>%1 parte %2 en %3</translation>
    </message>
    <message>
        <source>%1 takes %2 from %3, leaving %4</source>
        <translation>%1 toma %2 de %3 y deja %4</translation>
    </message>
    <message>
        <source>split %1 into %2</source>
        <translation>partir %1 en %2</translation>
    </message>
    <message>
        <source>take %1 from %2, leaving %3</source>
        <translation>tomar %1 de %2 y dejar %3</translation>
    </message>
    <message>
        <source>%1 → reply: %2</source>
        <translation>%1 → respuesta: %2</translation>
    </message>
    <message>
        <source>Turn %1 takes at least 1 and at most %2.</source>
        <translation>El turno %1 toma al menos 1 y como mucho %2.</translation>
    </message>
    <message>
        <source>O(cells · moves)</source>
        <translation>O(casillas · jugadas)</translation>
    </message>
    <message>
        <source>Fill the table from the end of the game, and stop at the first move that leaves a loss.</source>
        <translation>Rellena la tabla desde el final del juego, y para en la primera jugada que deja una derrota.</translation>
    </message>
    <message>
        <source>O(positions · moves)</source>
        <translation>O(posiciones · jugadas)</translation>
    </message>
    <message>
        <source>%1. That is even, so %2, who is to move, escapes the last move.</source>
        <translation>%1. Es par, así que %2, a quien le toca, se libra de la última jugada.</translation>
    </message>
    <message>
        <source>%1. That is odd, so %2, who is to move, must make the last move.</source>
        <translation>%1. Es impar, así que %2, a quien le toca, tendrá que hacer la última jugada.</translation>
    </message>
    <message>
        <source>Try every cut</source>
        <translation>Prueba todos los cortes</translation>
    </message>
    <message>
        <source>a winning move</source>
        <translation>jugada ganadora</translation>
    </message>
    <message>
        <source>loses against perfect play</source>
        <translation>pierde contra un juego perfecto</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nuevo juego…</translation>
    </message>
    <message>
        <source>Misère heaps do not combine by XOR, so they are searched, and the limit of that is a total of %1.</source>
        <translation>Los montones misère no se combinan con XOR, así que se exploran, y el límite para eso es un total de %1.</translation>
    </message>
    <message>
        <source>Misère heaps do not combine by XOR, so they are searched, and these lead to more than the limit of %1 positions.</source>
        <translation>Los montones misère no se combinan con XOR, así que se exploran, y estos llevan a más posiciones que el límite de %1.</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2 positions, and these heaps lead to more.</source>
        <translation>El método «%1» tiene un límite de %2 posiciones, y estos montones llevan a más.</translation>
    </message>
    <message>
        <source>Save the marks as a file that Excel can open.</source>
        <translation>Guarda las notas en un archivo que Excel puede abrir.</translation>
    </message>
    <message>
        <source>Name the class’s sheet after the game, or - for standard input.</source>
        <translation>Indica la hoja de la clase después del juego, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Write practice questions as a PDF, with an answer key.</source>
        <translation>Escribe preguntas de práctica en un PDF, con su solucionario.</translation>
    </message>
    <message>
        <source>The same seed gives everyone the same questions.</source>
        <translation>La misma semilla da las mismas preguntas a todo el mundo.</translation>
    </message>
    <message>
        <source>How many different versions to write (default 1).</source>
        <translation>Cuántas versiones distintas escribir (1 por defecto).</translation>
    </message>
    <message>
        <source>The level: easy (the default), medium or hard.</source>
        <translation>El nivel: easy (por defecto), medium o hard.</translation>
    </message>
    <message>
        <source>The paper: a4 or letter (default: as is usual where you are).</source>
        <translation>El papel: a4 o letter (por defecto, el habitual en tu región).</translation>
    </message>
    <message>
        <source>The PDF to write the questions to.</source>
        <translation>El PDF en el que escribir las preguntas.</translation>
    </message>
    <message>
        <source>The PDF to write the answers and their working to.</source>
        <translation>El PDF en el que escribir las respuestas y su desarrollo.</translation>
    </message>
    <message>
        <source>The key would replace the worksheet. Give it another file.</source>
        <translation>El solucionario reemplazaría la hoja de ejercicios. Dale otro archivo.</translation>
    </message>
    <message>
        <source>%1: missed by %2 of %3.</source>
        <translation>%1: fallos en %2 de %3 respuestas.</translation>
    </message>
    <message>
        <source>Nobody missed any position.</source>
        <translation>Nadie falló ninguna posición.</translation>
    </message>
    <message>
        <source>Most missed: %1.</source>
        <translation>Lo más fallado: %1.</translation>
    </message>
    <message>
        <source>Position asked</source>
        <translation>Posición preguntada</translation>
    </message>
    <message>
        <source>Students wrong</source>
        <translation>Estudiantes que fallan</translation>
    </message>
    <message>
        <source>The marks would replace the class’s answers. Choose another file.</source>
        <translation>Las notas reemplazarían las respuestas de la clase. Elige otro archivo.</translation>
    </message>
    <message>
        <source>%1 on turn %2</source>
        <translation>%1 en el turno %2</translation>
    </message>
    <message>
        <source>“%1” is not a win, a loss or a player’s name.</source>
        <translation>«%1» no es una victoria, una derrota ni el nombre de un jugador.</translation>
    </message>
    <message>
        <source>“%1” could mean a win or a loss, and the other answers do not settle it.</source>
        <translation>«%1» puede significar victoria o derrota, y las demás respuestas no lo aclaran.</translation>
    </message>
    <message>
        <source>“%1” contradicts this student’s earlier answer for the same position, so neither is marked.</source>
        <translation>«%1» contradice una respuesta anterior de la misma persona para esa posición, así que no se corrige ninguna.</translation>
    </message>
    <message>
        <source>“%1” is under no heading. Check that this row’s cells have not shifted.</source>
        <translation>«%1» no está bajo ningún encabezado. Comprueba que las celdas de esta fila no se hayan desplazado.</translation>
    </message>
    <message>
        <source>The heading “%1” asks for a Grundy value, and this game has none.</source>
        <translation>El encabezado «%1» pide un valor de Grundy, y este juego no los tiene.</translation>
    </message>
    <message>
        <source>The column “%1” is not marked.</source>
        <translation>La columna «%1» no se corrige.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>Wins and losses are read from column(s) %1.</source>
        <translation>
            <numerusform>Las victorias y derrotas se leen de la columna %1.</numerusform>
            <numerusform>Las victorias y derrotas se leen de las columnas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Grundy values are read from column(s) %1.</source>
        <translation>
            <numerusform>Los valores de Grundy se leen de la columna %1.</numerusform>
            <numerusform>Los valores de Grundy se leen de las columnas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In column(s) %1, “yes” means a loss for the player to move.</source>
        <translation>
            <numerusform>En la columna %1, «sí» significa derrota para quien mueve.</numerusform>
            <numerusform>En las columnas %1, «sí» significa derrota para quien mueve.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 student(s) got %2 of %3 right.</source>
        <translation>
            <numerusform>%1 estudiante acertó %2 de %3.</numerusform>
            <numerusform>%1 estudiantes acertaron %2 de sus %3 respuestas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The headings are in row %1.</source>
        <translation>Los encabezados están en la fila %1.</translation>
    </message>
    <message numerus="yes">
        <source>Names are read from column(s) %1.</source>
        <translation>
            <numerusform>Los nombres se leen de la columna %1.</numerusform>
            <numerusform>Los nombres se leen de las columnas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 may hold answers, but no position is named there.</source>
        <translation>
            <numerusform>La columna %1 quizá tenga respuestas, pero no indica ninguna posición.</numerusform>
            <numerusform>Las columnas %1 quizá tengan respuestas, pero no indican ninguna posición.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column(s) %1 are passed over.</source>
        <translation>
            <numerusform>Se omite la columna %1.</numerusform>
            <numerusform>Se omiten las columnas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several rows for %1, and each is marked.</source>
        <translation>Hay varias filas para %1, y se corrige cada una.</translation>
    </message>
    <message numerus="yes">
        <source>%1 more cell(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %1 celda más.</numerusform>
            <numerusform>No se pudieron leer %1 celdas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Grundy value of %1</source>
        <translation>Valor de Grundy de %1</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Corregir una clase</translation>
    </message>
    <message numerus="yes">
        <source>%1 cell(s) could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %1 celda.</numerusform>
            <numerusform>No se pudieron leer %1 celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>How “%1” was read</source>
        <translation>Cómo se leyó «%1»</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Each student’s result</source>
        <translation>El resultado de cada estudiante</translation>
    </message>
    <message>
        <source>The positions that the class missed</source>
        <translation>Las posiciones que falló la clase</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation>Error probable</translation>
    </message>
    <message>
        <source>Your move leaves %1, a loss for %2.</source>
        <translation>Tu jugada deja %1, una derrota para %2.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Find a winning move</source>
        <translation>Encuentra una jugada ganadora</translation>
    </message>
    <message>
        <source>Fill the table</source>
        <translation>Rellena la tabla</translation>
    </message>
    <message>
        <source>Work out the mex</source>
        <translation>Calcula el mex</translation>
    </message>
    <message>
        <source>Spot the wrong cell</source>
        <translation>Encuentra la casilla errónea</translation>
    </message>
    <message>
        <source>%1, with %2 to move. Is that a win or a loss for %2?</source>
        <translation>%1, y mueve %2. ¿Es una victoria o una derrota para %2?</translation>
    </message>
    <message>
        <source>%1, with %2 to move. Find a winning move.</source>
        <translation>%1, y mueve %2. Encuentra una jugada ganadora.</translation>
    </message>
    <message>
        <source>Fill in the missing Grundy values.</source>
        <translation>Rellena los valores de Grundy que faltan.</translation>
    </message>
    <message>
        <source>Fill in the missing wins and losses.</source>
        <translation>Rellena las victorias y derrotas que faltan.</translation>
    </message>
    <message>
        <source>Work out the Grundy value of %1.</source>
        <translation>Calcula el valor de Grundy de %1.</translation>
    </message>
    <message>
        <source>Exactly one of these Grundy values is wrong. Which?</source>
        <translation>Exactamente uno de estos valores de Grundy está mal. ¿Cuál?</translation>
    </message>
    <message>
        <source>Exactly one of these wins and losses is wrong. Which?</source>
        <translation>Exactamente una de estas victorias y derrotas está mal. ¿Cuál?</translation>
    </message>
    <message>
        <source>Each move is made on just one of them, whichever the player likes.</source>
        <translation>Cada jugada se hace en una sola de las partes, la que elija quien mueve.</translation>
    </message>
    <message>
        <source>It is the mex: the least of 0, 1, 2, … that is not a value one move away.</source>
        <translation>Es el mex: el menor de 0, 1, 2, … que no es un valor a una jugada de distancia.</translation>
    </message>
    <message>
        <source>There is no move from any size below this table.</source>
        <translation>No hay jugadas desde ningún tamaño inferior a los de esta tabla.</translation>
    </message>
    <message>
        <source>The row for turn %1 is right.</source>
        <translation>La fila del turno %1 está bien.</translation>
    </message>
    <message>
        <source>Two pieces are worth the XOR of their values.</source>
        <translation>Dos trozos valen el XOR de sus valores.</translation>
    </message>
    <message>
        <source>On turn %1, the losses below %2 are {%3}.</source>
        <translation>En el turno %1, las derrotas por debajo de %2 son {%3}.</translation>
    </message>
    <message>
        <source>Working upwards, the losses below %1 are {%2}.</source>
        <translation>Calculando de menor a mayor, las derrotas por debajo de %1 son {%2}.</translation>
    </message>
    <message>
        <source>The only winning move is %1.</source>
        <translation>La única jugada ganadora es %1.</translation>
    </message>
    <message>
        <source>Any of these moves wins: %1.</source>
        <translation>Cualquiera de estas jugadas gana: %1.</translation>
    </message>
    <message>
        <source>With g for the Grundy value, the moves give %1.</source>
        <translation>Si g es el valor de Grundy, las jugadas dan %1.</translation>
    </message>
    <message>
        <source>The missing cells are %1.</source>
        <translation>Las casillas que faltan son %1.</translation>
    </message>
    <message>
        <source>The wrong cell is %1: it should be %2, not %3.</source>
        <translation>La casilla errónea es %1: debería ser %2, no %3.</translation>
    </message>
    <message>
        <source>There is no move, so the value is 0.</source>
        <translation>No hay jugadas, así que el valor es 0.</translation>
    </message>
    <message>
        <source>Every move leaves a win for %1: %2.</source>
        <translation>Toda jugada deja una victoria a %1: %2.</translation>
    </message>
    <message>
        <source>The Grundy value is %1.</source>
        <translation>El valor de Grundy es %1.</translation>
    </message>
    <message>
        <source>It is a win for %1.</source>
        <translation>Es una victoria para %1.</translation>
    </message>
    <message>
        <source>It is a loss for %1.</source>
        <translation>Es una derrota para %1.</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>W or L</source>
        <translation>G o P</translation>
    </message>
    <message>
        <source>Fill in every empty cell first.</source>
        <translation>Rellena primero todas las casillas vacías.</translation>
    </message>
    <message>
        <source>Click your answer, or type its letter.</source>
        <translation>Haz clic en tu respuesta o escribe su letra.</translation>
    </message>
    <message>
        <source>Choose with the mouse, or with ← and → and then Enter.</source>
        <translation>Elige con el ratón, o con ← y → y luego Intro.</translation>
    </message>
    <message>
        <source>Type or click each value. ← and → move, and Enter checks.</source>
        <translation>Escribe o pulsa cada valor. ← y → mueven, e Intro comprueba.</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Siguiente pregunta</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 10¹⁸. Seed %1 is still in use.</source>
        <translation>Una semilla es un número entero de 0 a 10¹⁸. Se sigue usando la semilla %1.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Hojas de ejercicios</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>No answers yet</source>
        <translation>Aún no hay respuestas</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Right in a row: %1</source>
        <translation>Aciertos seguidos: %1</translation>
    </message>
    <message>
        <source>Undo the reset</source>
        <translation>Deshacer el reinicio</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>Reiniciar el progreso</translation>
    </message>
    <message>
        <source>A reset clears this game’s scores at every level.</source>
        <translation>Al reiniciar se borran las puntuaciones de este juego en todos los niveles.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
    <message>
        <source>Both play as well as they can.</source>
        <translation>Ambos juegan lo mejor posible.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Move:</source>
        <translation>Jugada:</translation>
    </message>
    <message>
        <source>Reason:</source>
        <translation>Razón:</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Solucionario: %1</translation>
    </message>
    <message>
        <source>Version %1 · %2 · seed %3</source>
        <translation>Versión %1 · %2 · semilla %3</translation>
    </message>
    <message>
        <source>The number of versions must be from 1 to %1.</source>
        <translation>El número de versiones debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Guardado como «%1».</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Save the worksheets…</source>
        <translation>Guardar las hojas…</translation>
    </message>
    <message>
        <source>Save the answer key…</source>
        <translation>Guardar el solucionario…</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>The Grundy values of the sizes from %1 to %2 are %3.</source>
        <translation>Los valores de Grundy de los tamaños de %1 a %2 son %3.</translation>
    </message>
    <message>
        <source>Data as a table</source>
        <translation>Datos en una tabla</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>The wheel, or + and −, zoom. A drag, or Shift with an arrow, pans.</source>
        <translation>La rueda, o + y −, cambian el zoom. Arrastrar, o Mayús con una flecha, desplaza.</translation>
    </message>
    <message>
        <source>The cell for %1 holds %2.</source>
        <translation>La casilla de %1 contiene %2.</translation>
    </message>
    <message>
        <source>%1, a new record</source>
        <translation>%1, un nuevo récord</translation>
    </message>
    <message>
        <source>The record so far</source>
        <translation>El récord hasta ahí</translation>
    </message>
    <message>
        <source>The record is %1, first reached at %2. A value of 0 is a loss.</source>
        <translation>El récord es %1, alcanzado por primera vez en %2. Un valor de 0 es una derrota.</translation>
    </message>
    <message>
        <source>Last digits</source>
        <translation>Últimas cifras</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Fitted here: %1</source>
        <translation>Ajuste de aquí: %1</translation>
    </message>
    <message>
        <source>Eppstein’s fit: %1</source>
        <translation>Ajuste de Eppstein: %1</translation>
    </message>
    <message>
        <source>Gaps between losses</source>
        <translation>Huecos entre derrotas</translation>
    </message>
    <message>
        <source>The longest gaps keep growing</source>
        <translation>Los huecos más largos siguen creciendo</translation>
    </message>
    <message>
        <source>The longest up to %1 is %2, from %3 to %4.</source>
        <translation>El más largo hasta %1 es de %2, de %3 a %4.</translation>
    </message>
    <message>
        <source>losing spool, in metres</source>
        <translation>bobina perdedora, en metros</translation>
    </message>
    <message>
        <source>metres since the last loss</source>
        <translation>metros desde la derrota anterior</translation>
    </message>
    <message>
        <source>The loss at %1 comes %2 after the one before.</source>
        <translation>La derrota en %1 llega %2 después de la anterior.</translation>
    </message>
    <message>
        <source>Only one loss here ends in %1: %2</source>
        <translation>Aquí solo una derrota acaba en %1: %2</translation>
    </message>
    <message>
        <source>The rarest last digit is %1</source>
        <translation>La última cifra más rara es %1</translation>
    </message>
    <message>
        <source>Losses by last digit</source>
        <translation>Derrotas según la última cifra</translation>
    </message>
    <message>
        <source>last digit</source>
        <translation>última cifra</translation>
    </message>
    <message>
        <source>This is not solved yet.</source>
        <translation>Esto aún no está resuelto.</translation>
    </message>
    <message>
        <source>How far the charts go</source>
        <translation>Hasta dónde llegan las gráficas</translation>
    </message>
    <message>
        <source>Near the position</source>
        <translation>Cerca de la posición</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guía</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Guide and glossary</source>
        <translation>Guía y glosario</translation>
    </message>
    <message>
        <source>The file has changed since you opened it. Save under another name to keep both versions.</source>
        <translation>El archivo ha cambiado desde que lo abriste. Guarda con otro nombre para conservar ambas versiones.</translation>
    </message>
    <message>
        <source>Your work is not saved. %1 Put that right, and choose Save to try again.</source>
        <translation>Tu trabajo no está guardado. %1 Soluciónalo y elige Guardar para volver a intentarlo.</translation>
    </message>
    <message>
        <source>Move to the next or the previous control.</source>
        <translation>Ir al control siguiente o al anterior.</translation>
    </message>
    <message>
        <source>Choose a problem.</source>
        <translation>Elegir un problema.</translation>
    </message>
    <message>
        <source>Choose a tab.</source>
        <translation>Elegir una pestaña.</translation>
    </message>
    <message>
        <source>Go back or forward through positions.</source>
        <translation>Retroceder o avanzar entre posiciones.</translation>
    </message>
    <message>
        <source>Take the next or the previous step, or slide.</source>
        <translation>Ir al paso o a la diapositiva siguiente o anterior.</translation>
    </message>
    <message>
        <source>On a board, a tree or a chart: pick something, and choose it.</source>
        <translation>En un tablero, un árbol o una gráfica: señalar algo y elegirlo.</translation>
    </message>
    <message>
        <source>On a chart: zoom in, zoom out, and show all. Shift with an arrow pans.</source>
        <translation>En una gráfica: acercar, alejar y ver todo. Mayús con una flecha desplaza.</translation>
    </message>
    <message>
        <source>On a chart: show its data as a table.</source>
        <translation>En una gráfica: ver sus datos en una tabla.</translation>
    </message>
    <message>
        <source>Cancel long work, or stop presenting.</source>
        <translation>Cancelar un trabajo largo, o dejar de presentar.</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>A&amp;nimar las jugadas</translation>
    </message>
    <message>
        <source>&amp;Guide and glossary</source>
        <translation>&amp;Guía y glosario</translation>
    </message>
    <message>
        <source>These are the first %1 rows of %2. Zoom in for others, or export them all as CSV.</source>
        <translation>Estas son las primeras %1 filas de %2. Acerca el zoom para ver otras, o expórtalas todas en CSV.</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Quedan unos %1 s</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Quedan unos %1 min</translation>
    </message>
    <message>
        <source>A sheet with a row for each student goes to “Mark a class”.</source>
        <translation>Una hoja con una fila por estudiante va en «Corregir una clase».</translation>
    </message>
    <message>
        <source>This chart stops at 10⁷ metres.</source>
        <translation>Esta gráfica llega hasta 10⁷ metros.</translation>
    </message>
    <message>
        <source>Heaps of up to %1, or 10¹⁸ once a period is proved</source>
        <translation>Montones de hasta %1, o de 10¹⁸ una vez demostrado un periodo</translation>
    </message>
    <message>
        <source>A lesson may have up to %1 different games with a formula.</source>
        <translation>Una lección puede tener hasta %1 juegos distintos con fórmula.</translation>
    </message>
    <message>
        <source>A chart can be exported once it is finished.</source>
        <translation>El gráfico se puede exportar cuando esté terminado.</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>One take that leaves a loss is enough, so this is a win for %1.</source>
        <translation>Basta una jugada que deje una derrota, así que es una victoria para %1.</translation>
    </message>
    <message>
        <source>Here is the answer.</source>
        <translation>Esta es la respuesta.</translation>
    </message>
    <message>
        <source>One cut that leaves a loss is enough, so %1 is a win.</source>
        <translation>Basta un corte que deje una derrota, así que %1 es una victoria.</translation>
    </message>
    <message>
        <source>On turn 1, the losses up to %1 are %2.</source>
        <translation>En el turno 1, las derrotas hasta %1 son %2.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Misère play just swaps the winner.&lt;/b&gt; It does if the game always takes the same number of moves, but seldom otherwise. Work the table out again, and do not combine heaps by XOR.</source>
        <translation>&lt;b&gt;El juego misère solo intercambia al ganador.&lt;/b&gt; Es así si la partida siempre dura el mismo número de jugadas, pero rara vez en otro caso. Vuelve a calcular la tabla y no combines los montones con XOR.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Write the formula with the word turn.</source>
        <translation>Aquí no se conoce «%1». Escribe la fórmula con la palabra turn.</translation>
    </message>
    <message>
        <source>“%1” is not known here. Write the formula with the letter k.</source>
        <translation>Aquí no se conoce «%1». Escribe la fórmula con la letra k.</translation>
    </message>
    <message>
        <source>To multiply, write %1.</source>
        <translation>Para multiplicar, escribe %1.</translation>
    </message>
    <message>
        <source>List every amount, separated by commas, as in 1, 3, 4. For an endless set, write a formula in k, such as k*k, or the word primes.</source>
        <translation>Escribe todas las cantidades separadas por comas, como en 1, 3, 4. Para un conjunto infinito, escribe una fórmula en k, como k*k, o la palabra primes (los primos).</translation>
    </message>
    <message>
        <source>“%1” is neither a list nor a formula in k.</source>
        <translation>«%1» no es una lista ni una fórmula en k.</translation>
    </message>
    <message>
        <source>One move that leaves a loss is enough, so %1 is a win.</source>
        <translation>Basta una jugada que deje una derrota, así que %1 es una victoria.</translation>
    </message>
    <message>
        <source>Heaps can be split</source>
        <translation>Los montones se pueden partir</translation>
    </message>
    <message>
        <source>Heaps are never split</source>
        <translation>Los montones nunca se parten</translation>
    </message>
    <message>
        <source>The last move loses</source>
        <translation>La última jugada pierde</translation>
    </message>
    <message>
        <source>A position where the player about to move cannot force a win: every move leaves a win for the other player, or there is no move at all. In a misère game, though, having no move is a win.</source>
        <translation>Una posición en la que quien va a jugar no puede forzar la victoria: toda jugada deja una victoria al rival, o no hay ninguna jugada. En un juego misère, en cambio, no tener jugada es una victoria.</translation>
    </message>
    <message>
        <source>The number of moves left when the winner hurries and the loser stalls. It is odd at a win and even at a loss, and the other way round in a misère game.</source>
        <translation>El número de jugadas que quedan cuando quien gana se da prisa y quien pierde alarga la partida. Es impar en una victoria y par en una derrota, y al revés en un juego misère.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Under this heading, “%1” could mean either. The winner’s name is always clear.</source>
        <translation>Bajo este encabezado, «%1» puede significar ambas cosas. El nombre de quien gana siempre es claro.</translation>
    </message>
    <message>
        <source>The heading “%1” speaks of misère play, which is off, so its column is not marked.</source>
        <translation>El encabezado «%1» habla del juego misère, que está desactivado, así que su columna no se corrige.</translation>
    </message>
    <message>
        <source>The heading “%1” has the other player to move, so its column is not marked.</source>
        <translation>Según el encabezado «%1» juega el otro jugador, así que su columna no se corrige.</translation>
    </message>
    <message>
        <source>A way to win: %1. That is a loss for %2: %3.</source>
        <translation>Así se gana: %1. Eso es una derrota para %2: %3.</translation>
    </message>
    <message>
        <source>Here there is a short cut. Every game from a position takes the same number of moves, so misère play just swaps the winner: the player to move wins when that number is even.</source>
        <translation>Aquí hay un atajo. Todas las partidas desde una posición duran el mismo número de jugadas, así que el juego misère solo intercambia al ganador: quien va a jugar gana cuando ese número es par.</translation>
    </message>
    <message>
        <source>take or and</source>
        <extracomment>The words of “Take 1, 3 or 4” and “1, 3 and 4”.</extracomment>
        <translation>quitar tomar quita toma o u y</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>from next turn</source>
        <translation>en el próximo turno</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2 moves, and this game may last up to %3.</source>
        <translation>El método «%1» tiene un límite de %2 jugadas, y esta partida puede durar hasta %3.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a game and a heading</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Another window has this game’s sheet. This is a second sheet, which comes back whenever two windows are open.</source>
        <translation>Otra ventana tiene la hoja de este juego. Esta es una segunda hoja, que vuelve siempre que haya dos ventanas abiertas.</translation>
    </message>
    <message>
        <source>To compare with several values, list them, as in “%1”.</source>
        <translation>Para comparar con varios valores, ponlos en una lista, como en «%1».</translation>
    </message>
    <message>
        <source>To compare with several values, write “%1”.</source>
        <translation>Para comparar con varios valores, escribe «%1».</translation>
    </message>
    <message>
        <source>This rule is always true: %1 stands alone beside “or”, and any number but 0 is true.</source>
        <translation>Esta regla siempre es verdadera: el %1 está solo junto a «or», y todo número distinto de 0 es verdadero.</translation>
    </message>
    <message>
        <source>Part of this rule is always true: %1 stands alone beside “or”, and any number but 0 is true.</source>
        <translation>Una parte de esta regla siempre es verdadera: el %1 está solo junto a «or», y todo número distinto de 0 es verdadero.</translation>
    </message>
    <message>
        <source>In this game any move may take the whole pile.</source>
        <translation>En este juego, cualquier jugada puede tomar todo el montón.</translation>
    </message>
    <message>
        <source>In this game the most that a move takes, turn by turn, is %1, …</source>
        <translation>En este juego, lo máximo que toma una jugada, turno a turno, es %1, …</translation>
    </message>
    <message>
        <source>In this game a move takes %1, …</source>
        <translation>En este juego, una jugada toma %1, …</translation>
    </message>
    <message>
        <source>After “in”, list the values in brackets, as in (1, 3, 4), or give a range, as in range(1, 10) or range(1, 10, 2).</source>
        <translation>Después de «in», escribe los valores entre paréntesis, como en (1, 3, 4), o un rango, como en range(1, 10) o range(1, 10, 2).</translation>
    </message>
    <message>
        <source>The step of a range cannot be 0.</source>
        <translation>El paso de un rango no puede ser 0.</translation>
    </message>
    <message>
        <source>What “3,4,5 W” is: each for three positions, or one.</source>
        <translation>Qué es «3,4,5 W»: each para tres posiciones, u one para una sola.</translation>
    </message>
    <message>
        <source>What a bare list of numbers is of: losses or wins.</source>
        <translation>De qué es una lista de números sin rótulo: losses o wins.</translation>
    </message>
    <message>
        <source>A cell’s position is its row’s number plus its column’s.</source>
        <translation>La posición de una celda es el número de su fila más el de su columna.</translation>
    </message>
    <message>
        <source>This looks like a class’s sheet, which “lastmove mark” marks.</source>
        <translation>Parece la hoja de una clase, que se corrige con «lastmove mark».</translation>
    </message>
    <message>
        <source>This looks like one student’s sheet, which “lastmove check” marks.</source>
        <translation>Parece la hoja de un solo estudiante, que se corrige con «lastmove check».</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or its letter: name, id, email, ignore, or a question such as outcome:7, losing:7, grundy:7, move:12 or “outcome:6 turn 2”.</source>
        <translation>Qué contiene una columna, por su encabezado o su letra: name, id, email, ignore, o una pregunta como outcome:7, losing:7, grundy:7, move:12 u «outcome:6 turn 2».</translation>
    </message>
    <message>
        <source>What a spelling means: win, loss, first, second or open.</source>
        <translation>Qué significa una forma de responder: win, loss, first, second u open.</translation>
    </message>
    <message>
        <source>A line that is not marked, and changes no meaning.</source>
        <translation>Una línea que no se corrige ni cambia ningún significado.</translation>
    </message>
    <message>
        <source>The file’s encoding, such as UTF-8, Windows-1252 or GB18030.</source>
        <translation>La codificación del archivo, como UTF-8, Windows-1252 o GB18030.</translation>
    </message>
    <message>
        <source>Which sheet of a workbook to read.</source>
        <translation>Qué hoja de un libro se lee.</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”.</source>
        <translation>--%1 no admite «%2».</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Try UTF-8, Windows-1252 or GB18030.</source>
        <translation>«%1» no es una codificación conocida. Prueba con UTF-8, Windows-1252 o GB18030.</translation>
    </message>
    <message>
        <source>Win or loss at the position N</source>
        <translation>Victoria o derrota en la posición N</translation>
    </message>
    <message>
        <source>Nothing has been marked yet.</source>
        <translation>Todavía no se ha corregido nada.</translation>
    </message>
    <message>
        <source>This is an old Office file, such as .xls. Save it as .xlsx or as CSV.</source>
        <translation>Es un archivo antiguo de Office, como .xls. Guárdalo como .xlsx o como CSV.</translation>
    </message>
    <message>
        <source>This file is protected by a password. Save a copy without one, as .xlsx or as CSV.</source>
        <translation>Este archivo está protegido con contraseña. Guarda una copia sin ella, como .xlsx o como CSV.</translation>
    </message>
    <message>
        <source>This archive holds several sheets: %1. Unpack it, and open one of them.</source>
        <translation>Este archivo comprimido contiene varias hojas: %1. Descomprímelo y abre una de ellas.</translation>
    </message>
    <message>
        <source>This is not a workbook, so it has no sheet “%1”.</source>
        <translation>Esto no es un libro, así que no tiene ninguna hoja «%1».</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. The workbook has %2.</source>
        <translation>No hay ninguna hoja «%1». El libro tiene %2.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give its whole heading, or its letter.</source>
        <translation>No hay ninguna columna «%1». Indica su encabezado completo o su letra.</translation>
    </message>
    <message>
        <source>This line of play has no move yet. After each arrow, write what is left, such as “22”, or the move, such as “cut 25”.</source>
        <translation>Esta partida aún no tiene jugadas. Tras cada flecha, escribe lo que queda, como «22», o la jugada, como «corta 25».</translation>
    </message>
    <message>
        <source>The students and their questions could not be found. Give each student a row, under headings such as “Name”, “7” and “Who wins with 12?”.</source>
        <translation>No se encontraron los estudiantes ni sus preguntas. Pon cada estudiante en una fila, bajo encabezados como «Nombre», «7» y «¿Quién gana con 12?».</translation>
    </message>
    <message>
        <source>Cell %1 holds the date “%2”. A spreadsheet turns a range such as 2-3 into a date: format the cell as text, and type it again.</source>
        <translation>La celda %1 contiene la fecha «%2». Una hoja de cálculo convierte un intervalo como 2-3 en una fecha: da formato de texto a la celda y vuelve a escribirlo.</translation>
    </message>
    <message>
        <source>These look like Grundy values, and this game has none. Write W or L.</source>
        <translation>Parecen valores de Grundy, y este juego no los tiene. Escribe G o P.</translation>
    </message>
    <message>
        <source>“%1” answers a question about another turn, or about other rules.</source>
        <translation>«%1» responde a una pregunta sobre otro turno o sobre otras reglas.</translation>
    </message>
    <message numerus="yes">
        <source>Each row’s question is read from column(s) %1.</source>
        <translation>
            <numerusform>La pregunta de cada fila se lee de la columna %1.</numerusform>
            <numerusform>La pregunta de cada fila se lee de las columnas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Winning moves are read from column(s) %1.</source>
        <translation>
            <numerusform>Las jugadas ganadoras se leen de la columna %1.</numerusform>
            <numerusform>Las jugadas ganadoras se leen de las columnas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows of totals and keys are passed over: %1.</source>
        <translation>Se omiten las filas de totales y de soluciones: %1.</translation>
    </message>
    <message>
        <source>Winning move from %1</source>
        <translation>Jugada ganadora desde %1</translation>
    </message>
    <message>
        <source>Right: the Grundy value is %1</source>
        <translation>Correcto: el valor de Grundy es %1</translation>
    </message>
    <message>
        <source>Right: it is a win for %1</source>
        <translation>Correcto: es una victoria para %1</translation>
    </message>
    <message>
        <source>Right: it is a loss for %1</source>
        <translation>Correcto: es una derrota para %1</translation>
    </message>
    <message>
        <source>A bare number is what the move takes. If it leaves %1, write “to %1”.</source>
        <translation>Un número solo es lo que quita la jugada. Si deja %1, escribe «deja %1».</translation>
    </message>
    <message>
        <source>A bare number is what is left. If the move takes %1, write “cut %1”.</source>
        <translation>Un número solo es lo que queda. Si la jugada quita %1, escribe «corta %1».</translation>
    </message>
    <message>
        <source>Taking %1 from %2 is illegal</source>
        <translation>Quitar %1 de %2 no es legal</translation>
    </message>
    <message>
        <source>%1 does not win</source>
        <translation>%1 no gana</translation>
    </message>
    <message>
        <source>It leaves a win for %1, as every move from there does.</source>
        <translation>Deja una victoria para %1, como todas las jugadas desde ahí.</translation>
    </message>
    <message>
        <source>“%1” is a win for the player to move.</source>
        <translation>«%1» es una victoria para quien mueve.</translation>
    </message>
    <message>
        <source>“%1” is a loss for the player to move.</source>
        <translation>«%1» es una derrota para quien mueve.</translation>
    </message>
    <message>
        <source>“%1” says that the first player, %2, wins.</source>
        <translation>«%1» dice que gana el primer jugador, %2.</translation>
    </message>
    <message>
        <source>“%1” says that the second player, %2, wins.</source>
        <translation>«%1» dice que gana el segundo jugador, %2.</translation>
    </message>
    <message>
        <source>“%1” is no answer, and is not marked.</source>
        <translation>«%1» no es una respuesta y no se corrige.</translation>
    </message>
    <message>
        <source>The row and the column are two numbers of one position</source>
        <translation>La fila y la columna son dos números de una misma posición</translation>
    </message>
    <message>
        <source>Yes, it is part of the position</source>
        <translation>Sí, es parte de la posición</translation>
    </message>
    <message>
        <source>Yes, each number is a heap</source>
        <translation>Sí, cada número es un montón</translation>
    </message>
    <message>
        <source>The winning positions</source>
        <translation>Las posiciones ganadoras</translation>
    </message>
    <message>
        <source>The losing positions</source>
        <translation>Las posiciones perdedoras</translation>
    </message>
    <message>
        <source>Each number is a position</source>
        <translation>Cada número es una posición</translation>
    </message>
    <message>
        <source>The numbers are one position</source>
        <translation>Los números son una sola posición</translation>
    </message>
    <message>
        <source>Rows, or first numbers, are turns</source>
        <translation>Las filas, o los primeros números, son turnos</translation>
    </message>
    <message>
        <source>Rows, or first numbers, are chips</source>
        <translation>Las filas, o los primeros números, son fichas</translation>
    </message>
    <message>
        <source>The position is the row’s number plus the column’s</source>
        <translation>La posición es el número de la fila más el de la columna</translation>
    </message>
    <message>
        <source>The first answer is for %1</source>
        <translation>La primera respuesta es para %1</translation>
    </message>
    <message>
        <source>Line %1 says that the Grundy value of %2 is %3.</source>
        <translation>La línea %1 dice que el valor de Grundy de %2 es %3.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a win for %3.</source>
        <translation>
            <numerusform>La línea %1 dice que con %2 gana %3.</numerusform>
            <numerusform>La línea %1 dice que con %2 gana %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 says that %2 is a loss for %3.</source>
        <translation>
            <numerusform>La línea %1 dice que con %2 pierde %3.</numerusform>
            <numerusform>La línea %1 dice que con %2 pierde %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 says that the move from %2 takes %3.</source>
        <translation>La línea %1 dice que la jugada desde %2 quita %3.</translation>
    </message>
    <message>
        <source>Line %1 says that the move from %2 leaves %3.</source>
        <translation>La línea %1 dice que la jugada desde %2 deja %3.</translation>
    </message>
    <message>
        <source>What is in column %1?</source>
        <translation>¿Qué hay en la columna %1?</translation>
    </message>
    <message>
        <source>What is in the column “%1”?</source>
        <translation>¿Qué hay en la columna «%1»?</translation>
    </message>
    <message>
        <source>Is column %1 part of the position?</source>
        <translation>¿La columna %1 es parte de la posición?</translation>
    </message>
    <message>
        <source>Is the column “%1” part of the position?</source>
        <translation>¿La columna «%1» es parte de la posición?</translation>
    </message>
    <message>
        <source>What does column %1, “%2”, ask?</source>
        <translation>¿Qué pregunta la columna %1, «%2»?</translation>
    </message>
    <message>
        <source>What do “%1” and “%2” mean here?</source>
        <translation>¿Qué significan aquí «%1» y «%2»?</translation>
    </message>
    <message>
        <source>Line %1: what does “%2” mean here?</source>
        <translation>Línea %1: ¿qué significa aquí «%2»?</translation>
    </message>
    <message>
        <source>Line %1: “%2” could mean “no”, a loss, or “the next player wins”. Which is it?</source>
        <translation>Línea %1: «%2» podría ser «no», una derrota, o «gana el siguiente jugador». ¿Cuál es?</translation>
    </message>
    <message>
        <source>Line %1: does “%2” change what the answers mean?</source>
        <translation>Línea %1: ¿«%2» cambia el significado de las respuestas?</translation>
    </message>
    <message>
        <source>Line %1: “%2” may hold an answer, but cannot be read.</source>
        <translation>Línea %1: «%2» puede contener una respuesta, pero no se puede leer.</translation>
    </message>
    <message>
        <source>Line %1: what are these numbers?</source>
        <translation>Línea %1: ¿qué son estos números?</translation>
    </message>
    <message>
        <source>Line %1: which position is the first answer for?</source>
        <translation>Línea %1: ¿para qué posición es la primera respuesta?</translation>
    </message>
    <message>
        <source>Line %1: is “%2” one position, or several?</source>
        <translation>Línea %1: ¿«%2» es una posición o son varias?</translation>
    </message>
    <message>
        <source>Which position is each answer for?</source>
        <translation>¿Para qué posición es cada respuesta?</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %1 more line(s): %2.</source>
        <translation>
            <numerusform>Lo mismo ocurre con %1 línea más: %2.</numerusform>
            <numerusform>Lo mismo ocurre con %1 líneas más: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>If it does in some other way, write each answer in full, with its whole position and the winner’s name.</source>
        <translation>Si lo cambia de otra manera, escribe cada respuesta completa, con toda su posición y el nombre de quien gana.</translation>
    </message>
    <message>
        <source>Write a position and then its answer, as in “7: L” or “[1, 3] Ada wins”, with any working in brackets after it.</source>
        <translation>Escribe una posición y luego su respuesta, como en «7: P» o «[1, 3] gana Ada», con el razonamiento detrás, entre paréntesis.</translation>
    </message>
    <message>
        <source>It holds answers, but the sheet does not say to which position.</source>
        <translation>Contiene respuestas, pero la hoja no dice a qué posición.</translation>
    </message>
    <message>
        <source>Yes, they are all for turn %1</source>
        <translation>Sí, todas son del turno %1</translation>
    </message>
    <message>
        <source>No, the answers mean what they usually do</source>
        <translation>No, las respuestas significan lo de siempre</translation>
    </message>
    <message>
        <source>Yes, it turns them round</source>
        <translation>Sí, las invierte</translation>
    </message>
    <message numerus="yes">
        <source>Leave the line(s) out, and mark the rest</source>
        <translation>
            <numerusform>Dejar fuera la línea y corregir el resto</numerusform>
            <numerusform>Dejar fuera las líneas y corregir el resto</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave column %1 out</source>
        <translation>Dejar fuera la columna %1</translation>
    </message>
    <message>
        <source>What is this?</source>
        <translation>¿Qué es esto?</translation>
    </message>
    <message>
        <source>Win or loss</source>
        <translation>Gana o pierde</translation>
    </message>
    <message>
        <source>Is it a loss?</source>
        <translation>¿Es derrota?</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translation>Jugada ganadora</translation>
    </message>
    <message>
        <source>What the move leaves</source>
        <translation>Lo que deja la jugada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>Correo</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin corregir</translation>
    </message>
    <message>
        <source>The file was read in the encoding %1.</source>
        <translation>El archivo se leyó con la codificación %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read. The workbook has %2.</source>
        <translation>Se leyó la hoja «%1». El libro tiene %2.</translation>
    </message>
    <message>
        <source>The sheet “%1” was read.</source>
        <translation>Se leyó la hoja «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Row(s) %1: hidden in the workbook, and read like any other.</source>
        <translation>
            <numerusform>La fila %1 está oculta en el libro y se leyó como las demás.</numerusform>
            <numerusform>Las filas %1 están ocultas en el libro y se leyeron como las demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as one table in rows: a cell’s position is its row’s number plus its column’s.</source>
        <translation>Leído como una sola tabla en filas: la posición de una celda es el número de su fila más el de su columna.</translation>
    </message>
    <message>
        <source>Read as answers in order.</source>
        <translation>Leído como respuestas en orden.</translation>
    </message>
    <message numerus="yes">
        <source>Moves: %1 of %2 right.</source>
        <translation>
            <numerusform>Jugadas: %1 de %2 correcta.</numerusform>
            <numerusform>Jugadas: %1 de %2 correctas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s) cannot be read, and are not marked. The first is “%2” on line %3.</source>
        <translation>
            <numerusform>%1 jugada no se puede leer y no se corrige: «%2», en la línea %3.</numerusform>
            <numerusform>%1 jugadas no se pueden leer y no se corrigen. La primera es «%2», en la línea %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your numbers seem to be single heaps, each with that answer.</source>
        <translation>Tus números parecen montones sueltos, cada uno con esa respuesta.</translation>
    </message>
    <message>
        <source>One answer</source>
        <translation>Una respuesta</translation>
    </message>
    <message>
        <source>Show the sheet</source>
        <translation>Mostrar la hoja</translation>
    </message>
    <message>
        <source>The class’s answers</source>
        <translation>Las respuestas de la clase</translation>
    </message>
    <message>
        <source>This looks like one student’s sheet.</source>
        <translation>Parece la hoja de un solo estudiante.</translation>
    </message>
    <message>
        <source>Open it in “Mark my answers”</source>
        <translation>Abrirla en «Corregir mis respuestas»</translation>
    </message>
    <message>
        <source>Forget my choices</source>
        <translation>Olvidar mis elecciones</translation>
    </message>
    <message>
        <source>The button over a column changes what it holds.</source>
        <translation>El botón que hay sobre una columna cambia lo que esta contiene.</translation>
    </message>
    <message>
        <source>Which position does this column ask about?</source>
        <translation>¿Por qué posición pregunta esta columna?</translation>
    </message>
    <message>
        <source>Which position does each column ask about?</source>
        <translation>¿Por qué posición pregunta cada columna?</translation>
    </message>
    <message>
        <source>The sheet does not say. A column that you leave empty is not marked.</source>
        <translation>La hoja no lo dice. Las columnas que dejes en blanco no se corrigen.</translation>
    </message>
    <message>
        <source>Column %1, “%2”</source>
        <translation>Columna %1, «%2»</translation>
    </message>
    <message>
        <source>The position that column %1 asks about</source>
        <translation>La posición por la que pregunta la columna %1</translation>
    </message>
    <message>
        <source>What column %1 asks for</source>
        <translation>Lo que pide la columna %1</translation>
    </message>
    <message>
        <source>After each arrow, type all that is left, as in “[1, 3]”. Enter goes on to the next move.</source>
        <translation>Tras cada flecha, escribe todo lo que queda, como en «[1, 3]». Intro pasa a la jugada siguiente.</translation>
    </message>
    <message>
        <source>After each arrow, type what is left, as in “5”, or the move, as in “cut 25”. Enter goes on to the next move.</source>
        <translation>Tras cada flecha, escribe lo que queda, como en «5», o la jugada, como en «corta 25». Intro pasa a la jugada siguiente.</translation>
    </message>
    <message>
        <source>This looks like a class’s sheet.</source>
        <translation>Parece la hoja de una clase.</translation>
    </message>
    <message>
        <source>Open it in “Mark a class”</source>
        <translation>Abrirla en «Corregir una clase»</translation>
    </message>
    <message>
        <source>Choose a win or a loss.</source>
        <translation>Elige victoria o derrota.</translation>
    </message>
    <message>
        <source>Type all that the move leaves, as in “to [1, 3]”.</source>
        <translation>Escribe todo lo que deja la jugada, como en «deja [1, 3]».</translation>
    </message>
    <message>
        <source>Give your answer for one position. Each part is marked with its reason, but not until you ask.</source>
        <translation>Da tu respuesta para una posición. Cada parte se corrige con su motivo, pero no hasta que lo pidas.</translation>
    </message>
    <message>
        <source>Your answer is right.</source>
        <translation>Tu respuesta es correcta.</translation>
    </message>
    <message>
        <source>Your answer has a mistake.</source>
        <translation>Tu respuesta tiene un error.</translation>
    </message>
    <message>
        <source>The Grundy value is wrong</source>
        <translation>El valor de Grundy es incorrecto</translation>
    </message>
    <message>
        <source>The verdict is wrong</source>
        <translation>El veredicto es incorrecto</translation>
    </message>
    <message>
        <source>The position that you answer</source>
        <translation>La posición a la que respondes</translation>
    </message>
    <message>
        <source>For the player about to move, it is</source>
        <translation>Para quien va a mover, es</translation>
    </message>
    <message>
        <source>A win</source>
        <translation>Una victoria</translation>
    </message>
    <message>
        <source>A loss</source>
        <translation>Una derrota</translation>
    </message>
    <message>
        <source>A winning move (optional)</source>
        <translation>Una jugada ganadora (opcional)</translation>
    </message>
    <message>
        <source>The Grundy value (optional)</source>
        <translation>El valor de Grundy (opcional)</translation>
    </message>
    <message>
        <source>One question before marking</source>
        <translation>Una pregunta antes de corregir</translation>
    </message>
    <message>
        <source>Questions before marking: %1</source>
        <translation>Preguntas antes de corregir: %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Como se leyó</translation>
    </message>
    <message>
        <source>Sheet…</source>
        <translation>Hoja…</translation>
    </message>
    <message>
        <source>Encoding…</source>
        <translation>Codificación…</translation>
    </message>
    <message>
        <source>Western European (%1)</source>
        <translation>Europa occidental (%1)</translation>
    </message>
    <message>
        <source>Central European (%1)</source>
        <translation>Europa central (%1)</translation>
    </message>
    <message>
        <source>Cyrillic (%1)</source>
        <translation>Cirílico (%1)</translation>
    </message>
    <message>
        <source>Simplified Chinese (%1)</source>
        <translation>Chino simplificado (%1)</translation>
    </message>
    <message>
        <source>Traditional Chinese (%1)</source>
        <translation>Chino tradicional (%1)</translation>
    </message>
    <message>
        <source>Japanese (%1)</source>
        <translation>Japonés (%1)</translation>
    </message>
    <message>
        <source>Korean (%1)</source>
        <translation>Coreano (%1)</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>Lo que contiene cada columna</translation>
    </message>
    <message>
        <source>No, leave it out</source>
        <translation>No, déjala fuera</translation>
    </message>
    <message>
        <source>Part of this heading is not understood, and it could change what the answers mean.</source>
        <translation>Parte de este encabezado no se entiende, y podría cambiar el significado de las respuestas.</translation>
    </message>
    <message>
        <source>A move or a reason beside an answer is not marked, as in “%1” in row %2.</source>
        <translation>Una jugada o una razón junto a una respuesta no se corrige, como en «%1», en la fila %2.</translation>
    </message>
    <message>
        <source>No column holds the position. Give one of them that role.</source>
        <translation>Ninguna columna contiene la posición. Asigna ese papel a una de ellas.</translation>
    </message>
    <message>
        <source>%1 questions tie for the most misses.</source>
        <translation>%1 preguntas empatan como las más falladas.</translation>
    </message>
    <message>
        <source>%1, %2 unread</source>
        <translation>%1, %2 sin leer</translation>
    </message>
    <message>
        <source>%1, %2 blank</source>
        <translation>%1, %2 en blanco</translation>
    </message>
    <message>
        <source>%1, %2 blank, %3 unread</source>
        <translation>%1, %2 en blanco, %3 sin leer</translation>
    </message>
    <message>
        <source>Taking %1 from %2 does not leave %3</source>
        <translation>Quitar %1 de %2 no deja %3</translation>
    </message>
    <message>
        <source>It leaves %1.</source>
        <translation>Deja %1.</translation>
    </message>
    <message>
        <source>The code has too many digits. The limit is %1 after the point.</source>
        <translation>El código tiene demasiados dígitos. El límite es de %1 después del punto.</translation>
    </message>
    <message>
        <source>This could not be finished, because of a fault in Last Move. Please report it, with this cause: %1</source>
        <translation>No se pudo terminar por un fallo de Last Move. Informa de él e indica esta causa: %1</translation>
    </message>
    <message>
        <source>Take it over</source>
        <translation>Traerla aquí</translation>
    </message>
    <message>
        <source>Last Move is still open on the computer “%1”. Close it there, and try again.</source>
        <translation>Last Move sigue abierto en el equipo «%1». Ciérralo allí y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>This game’s sheet is locked by the computer “%1”, so this is a second sheet. If you have finished there, take the sheet over.</source>
        <translation>El equipo «%1» tiene bloqueada la hoja de este juego, así que esta es una segunda hoja. Si ya terminaste allí, trae la hoja aquí.</translation>
    </message>
    <message>
        <source>A heap this large needs a proved period, so one has to be found first.</source>
        <translation>Un montón tan grande necesita un periodo demostrado, así que primero hay que encontrarlo.</translation>
    </message>
    <message>
        <source>Print the explainer’s steps, up to a limit of %1, or save its picture.</source>
        <translation>Escribe los pasos de la explicación, hasta un límite de %1, o guarda su imagen.</translation>
    </message>
    <message>
        <source>Save the picture as .png, .svg or .pdf, in place of printing.</source>
        <translation>Guarda la imagen como .png, .svg o .pdf, en vez de escribir los pasos.</translation>
    </message>
    <message>
        <source>Draw the K-th cell or call, counting from 0, and not the answer.</source>
        <translation>Dibuja la celda o llamada número K, contando desde 0, y no la respuesta.</translation>
    </message>
    <message>
        <source>Leave the title off the picture.</source>
        <translation>Deja la imagen sin título.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>«%1» debe terminar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>The method to explain.</source>
        <translation>El método que se explica.</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>With the title</source>
        <translation>Con el título</translation>
    </message>
    <message>
        <source>%1 (slope %2)</source>
        <translation>%1 (pendiente %2)</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>The losses lie in bands. The last to start at or below %1 is band %2.</source>
        <translation>Las derrotas forman bandas. La última que empieza en %1 o antes es la banda %2.</translation>
    </message>
    <message>
        <source>On turn t, band m starts at m(t + m) chips. Solving that for m takes one square root.</source>
        <translation>En el turno t, la banda m empieza en m(t + m) fichas. Despejar m cuesta una raíz cuadrada.</translation>
    </message>
    <message>
        <source>c chips lose on turn t exactly when m(t + m) ≤ c ≤ m(t + m + 1), for some m.</source>
        <translation>c fichas pierden en el turno t justo cuando m(t + m) ≤ c ≤ m(t + m + 1), para algún m.</translation>
    </message>
    <message>
        <source>c chips win on turn t exactly when turn t + 1 has a loss between c − t and c − 1.</source>
        <translation>c fichas ganan en el turno t justo cuando el turno t + 1 tiene una derrota entre c − t y c − 1.</translation>
    </message>
    <message>
        <source>c chips win on turn t exactly when c − k lose on turn t + 1, for some take k ≤ t.</source>
        <translation>c fichas ganan en el turno t justo cuando c − k pierden en el turno t + 1, para algún k ≤ t.</translation>
    </message>
    <message>
        <source>Why does the turn matter?</source>
        <translation>¿Por qué importa el turno?</translation>
    </message>
    <message>
        <source>On turn 2, three chips lose. John may take only 1 or 2, and Jane then takes the rest.</source>
        <translation>En el turno 2, tres fichas pierden. John solo puede tomar 1 o 2, y Jane toma después el resto.</translation>
    </message>
    <message>
        <source>On turn 3, the same three chips win. Jane may now take them all.</source>
        <translation>En el turno 3, las mismas tres fichas ganan. Ahora Jane puede tomarlas todas.</translation>
    </message>
    <message>
        <source>The pile alone does not decide the game, so the table needs a cell for each pile on each turn.</source>
        <translation>El montón no decide la partida por sí solo, así que la tabla necesita una celda para cada montón en cada turno.</translation>
    </message>
    <message>
        <source>A search with a memo is O(N²) too, if it tries the largest take first. Its games are then over within a few times √N turns, so it meets few of the table’s cells.</source>
        <translation>Una búsqueda con memoria también es O(N²), si prueba primero la jugada mayor. Sus partidas acaban entonces en unas pocas veces √N turnos, así que pasa por pocas celdas de la tabla.</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>A set of logs wins exactly when some chop leaves a set that loses.</source>
        <translation>Unos troncos ganan justo cuando algún corte deja unos troncos que pierden.</translation>
    </message>
    <message>
        <source>Logs a₁, …, aₙ win exactly when (a₁ − 1) + … + (aₙ − 1) is odd.</source>
        <translation>Los troncos a₁, …, aₙ ganan justo cuando (a₁ − 1) + … + (aₙ − 1) es impar.</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(x) ⊕ g(n − x), over every chop x.</source>
        <translation>g(n) es el menor número que falta entre los g(x) ⊕ g(n − x), para todo corte x.</translation>
    </message>
    <message>
        <source>Chopping it into %1 and %2 leaves two logs, worth %3 ⊕ %4 = %5 together.</source>
        <translation>Partirlo en %1 y %2 deja dos troncos, que juntos valen %3 ⊕ %4 = %5.</translation>
    </message>
    <message>
        <source>for x = 1 … ⌊n/2⌋</source>
        <translation>para x = 1 … ⌊n/2⌋</translation>
    </message>
    <message>
        <source>add g[x] xor g[n − x] to seen</source>
        <translation>añade g[x] xor g[n − x] a vistos</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Troncos</translation>
    </message>
    <message>
        <source>If n metres lose, then n + k² metres win, for every square k².</source>
        <translation>Si n metros pierden, entonces n + k² metros ganan, para todo cuadrado k².</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(n − 1), g(n − 4), g(n − 9), …</source>
        <translation>g(n) es el menor número que falta entre g(n − 1), g(n − 4), g(n − 9), …</translation>
    </message>
    <message>
        <source>n metres win exactly when n − k² metres lose, for some cut k².</source>
        <translation>n metros ganan justo cuando n − k² metros pierden, para algún corte k².</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Metros</translation>
    </message>
    <message>
        <source>The smallest value that no move gives is %1, so g(%2) = %1.</source>
        <translation>El menor valor que ninguna jugada da es %1, así que g(%2) = %1.</translation>
    </message>
    <message>
        <source>The moves leave these values: %1.</source>
        <translation>Las jugadas dejan estos valores: %1.</translation>
    </message>
    <message>
        <source>The table gives g(%1) = %2. Write that in binary.</source>
        <translation>La tabla da g(%1) = %2. Escríbelo en binario.</translation>
    </message>
    <message>
        <source>The values of the parts will be combined column by column, which is called XOR (⊕).</source>
        <translation>Los valores de las partes se combinarán columna a columna, lo que se llama XOR (⊕).</translation>
    </message>
    <message>
        <source>The table gives g(%1) = %2, so the XOR so far is %3 ⊕ %2 = %4.</source>
        <translation>La tabla da g(%1) = %2, así que el XOR hasta ahora es %3 ⊕ %2 = %4.</translation>
    </message>
    <message>
        <source>A column with an odd number of 1s gives 1, and one with an even number gives 0.</source>
        <translation>Una columna con un número impar de unos da 1, y una con un número par da 0.</translation>
    </message>
    <message>
        <source>g is the smallest value that no move gives, and here that is 0.</source>
        <translation>g es el menor valor que ninguna jugada da, y aquí es 0.</translation>
    </message>
    <message>
        <source>Two parts are two games side by side, so their values combine by XOR (⊕).</source>
        <translation>Dos partes son dos juegos a la vez, así que sus valores se combinan con XOR (⊕).</translation>
    </message>
    <message>
        <source>The last value is %1, and any value but 0 is a win. %2 is to move, and wins.</source>
        <translation>El último valor es %1, y todo valor distinto de 0 gana. Mueve %2, y gana.</translation>
    </message>
    <message>
        <source>The last value is 0, which is a loss. %1 is to move, so %2 wins.</source>
        <translation>El último valor es 0, que es una derrota. Mueve %1, así que gana %2.</translation>
    </message>
    <message>
        <source>The XOR is %1, and any value but 0 is a win. %2 is to move, and wins.</source>
        <translation>El XOR es %1, y todo valor distinto de 0 gana. Mueve %2, y gana.</translation>
    </message>
    <message>
        <source>The XOR is 0, which is a loss. %1 is to move, so %2 wins.</source>
        <translation>El XOR es 0, que es una derrota. Mueve %1, así que gana %2.</translation>
    </message>
    <message>
        <source>The chops add up to %1, which is odd. %2 is to move, so %3 chops last, and wins.</source>
        <translation>Los cortes suman %1, que es impar. Mueve %2, así que %3 hace el último corte, y gana.</translation>
    </message>
    <message>
        <source>The chops add up to %1, which is even. %2 is to move and runs out of chops, so %3 wins.</source>
        <translation>Los cortes suman %1, que es par. Mueve %2, que se queda sin cortes, así que gana %3.</translation>
    </message>
    <message>
        <source>The pile lies in no band of losses. %1 is to move, and wins.</source>
        <translation>El montón no está en ninguna banda de derrotas. Mueve %1, y gana.</translation>
    </message>
    <message>
        <source>The pile lies in a band of losses. %1 is to move, so %2 wins.</source>
        <translation>El montón está en una banda de derrotas. Mueve %1, así que gana %2.</translation>
    </message>
    <message>
        <source>The last cell is a win. %1 is to move, and wins.</source>
        <translation>La última celda es una victoria. Mueve %1, y gana.</translation>
    </message>
    <message>
        <source>The last cell is a loss. %1 is to move, so %2 wins.</source>
        <translation>La última celda es una derrota. Mueve %1, así que gana %2.</translation>
    </message>
    <message>
        <source>Every column has an even number of 1s, and any move makes some column odd.</source>
        <translation>Cada columna tiene un número par de unos, y cualquier jugada vuelve impar alguna.</translation>
    </message>
    <message>
        <source>Several parts win exactly when the XOR of their values is not 0.</source>
        <translation>Varias partes ganan justo cuando el XOR de sus valores no es 0.</translation>
    </message>
    <message>
        <source>What number goes in the outlined place?</source>
        <translation>¿Qué número va en el lugar señalado?</translation>
    </message>
    <message>
        <source>The order does not change the game, so the search sorts %1 into %2.</source>
        <translation>El orden no cambia el juego, así que la búsqueda ordena %1 como %2.</translation>
    </message>
    <message>
        <source>The search sorts %1 and drops the parts that are finished, which gives %2.</source>
        <translation>La búsqueda ordena %1 y quita las partes ya agotadas, lo que da %2.</translation>
    </message>
    <message>
        <source>The search starts with %1, which asks whether the player to move wins there.</source>
        <translation>La búsqueda empieza con %1, que pregunta si ahí gana quien mueve.</translation>
    </message>
    <message>
        <source>%1 tries a move: %2. So it calls %3.</source>
        <translation>%1 prueba una jugada: %2. Así que llama a %3.</translation>
    </message>
    <message>
        <source>The memo already knows that this is a win, so no move is tried again.</source>
        <translation>La memoria ya sabe que es una victoria, así que no se prueba de nuevo ninguna jugada.</translation>
    </message>
    <message>
        <source>The memo already knows that this is a loss, so no move is tried again.</source>
        <translation>La memoria ya sabe que es una derrota, así que no se prueba de nuevo ninguna jugada.</translation>
    </message>
    <message>
        <source>There is no move from there, and the last move loses, so it is a win.</source>
        <translation>Desde ahí no hay jugada, y la última jugada pierde, así que es una victoria.</translation>
    </message>
    <message>
        <source>There is no move from there, so it is a loss.</source>
        <translation>Desde ahí no hay jugada, así que es una derrota.</translation>
    </message>
    <message>
        <source>%1 has found a winning move, and returns true.</source>
        <translation>%1 ha encontrado una jugada ganadora, y devuelve cierto.</translation>
    </message>
    <message>
        <source>%1 was false, so the last move tried leaves the other player a loss.</source>
        <translation>%1 fue falso, así que la última jugada probada deja al rival una derrota.</translation>
    </message>
    <message>
        <source>%1 has no move left to try, and returns false.</source>
        <translation>A %1 no le quedan jugadas por probar, y devuelve falso.</translation>
    </message>
    <message>
        <source>Every move leaves the other player a win, so this is a loss.</source>
        <translation>Toda jugada deja al rival una victoria, así que esto es una derrota.</translation>
    </message>
    <message>
        <source>The first call returns true. %1 is to move, and wins.</source>
        <translation>La primera llamada devuelve cierto. Mueve %1, y gana.</translation>
    </message>
    <message>
        <source>The first call returns false. %1 is to move, so %2 wins.</source>
        <translation>La primera llamada devuelve falso. Mueve %1, así que gana %2.</translation>
    </message>
    <message>
        <source>Calls in all: %1. The memo saves none of them here.</source>
        <translation>Llamadas en total: %1. Aquí la memoria no ahorra ninguna.</translation>
    </message>
    <message>
        <source>The values from %1 to %2…</source>
        <translation>Los valores de %1 a %2…</translation>
    </message>
    <message>
        <source>…come again from %1 to %2</source>
        <translation>…se repiten de %1 a %2</translation>
    </message>
    <message>
        <source>g(n) is the smallest number missing from g(n − s), for s in {%1}.</source>
        <translation>g(n) es el menor número que falta entre los g(n − s), con s en {%1}.</translation>
    </message>
    <message>
        <source>A position wins exactly when some move leaves a position that loses.</source>
        <translation>Una posición gana justo cuando alguna jugada deja una posición que pierde.</translation>
    </message>
    <message>
        <source>The one exception is that having no move wins.</source>
        <translation>La única excepción es que no tener jugada gana.</translation>
    </message>
    <message>
        <source>Splitting it into %1 and %2 leaves two heaps, worth %3 together.</source>
        <translation>Dividirlo en %1 y %2 deja dos montones, que juntos valen %3.</translation>
    </message>
    <message>
        <source>Taking %1 can leave two heaps, %2 and %3, worth %4 together.</source>
        <translation>Tomar %1 puede dejar dos montones, %2 y %3, que juntos valen %4.</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>Montones</translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 paso</numerusform>
            <numerusform>%1 pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>Demostración</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Mis respuestas</translation>
    </message>
    <message>
        <source>A guessed rule</source>
        <translation>Una conjetura</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>Mi programa</translation>
    </message>
    <message>
        <source>Model solutions</source>
        <translation>Soluciones modelo</translation>
    </message>
    <message>
        <source>A contest input</source>
        <translation>Una entrada de concurso</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Remove this game from the list</source>
        <translation>Quitar este juego de la lista</translation>
    </message>
    <message>
        <source>More games…</source>
        <translation>Más juegos…</translation>
    </message>
    <message>
        <source>Samples, limits and source</source>
        <translation>Ejemplos, límites y fuente</translation>
    </message>
    <message>
        <source>A sample input</source>
        <translation>Una entrada de ejemplo</translation>
    </message>
    <message>
        <source>for each in while down to if not else next function return</source>
        <extracomment>The keywords of the pseudocode, separated by spaces.</extracomment>
        <translation>para cada en mientras si no siguiente función devolver</translation>
    </message>
    <message>
        <source>A step is one look at a position: a look-up, a mark or a call. The bars use a log scale.</source>
        <translation>Un paso es mirar una posición: una consulta, una marca o una llamada. Las barras usan escala logarítmica.</translation>
    </message>
    <message>
        <source>On a position this small, or this lucky, even the search with no memo beats a table. The chart shows what happens as n grows.</source>
        <translation>En una posición tan pequeña, o tan afortunada, hasta la búsqueda sin memoria supera a una tabla. El gráfico muestra qué pasa al crecer n.</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>Recursión</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>The question that you passed: %1</source>
        <translation>La pregunta que pasaste: %1</translation>
    </message>
    <message>
        <source>Your last answer: %1</source>
        <translation>Tu última respuesta: %1</translation>
    </message>
    <message>
        <source>Where does the memo matter?</source>
        <translation>¿Dónde importa la memoria?</translation>
    </message>
    <message>
        <source>This page cannot be a slide, so the slide asks who wins at the position.</source>
        <translation>Esta página no puede ser una diapositiva, así que la diapositiva pregunta quién gana en la posición.</translation>
    </message>
    <message>
        <source>Fitted laws</source>
        <translation>Leyes ajustadas</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Type one number, or several: 2, 4, 2, 1.</source>
        <translation>Escribe un número, o varios: 2, 4, 2, 1.</translation>
    </message>
    <message>
        <source>Enter goes on to the page below.</source>
        <translation>Intro pasa a la página de abajo.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>The page still shows the last position that could be read: %1.</source>
        <translation>La página sigue mostrando la última posición que se pudo leer: %1.</translation>
    </message>
    <message>
        <source>The game below starts from this position. Explain shows its verdict.</source>
        <translation>La partida de abajo empieza en esta posición. Explicación muestra su veredicto.</translation>
    </message>
    <message>
        <source>No box: play cannot reach it</source>
        <translation>Sin recuadro: no se llega jugando</translation>
    </message>
    <message>
        <source>Dashed: answered by the memo</source>
        <translation>A trazos: la responde la memoria</translation>
    </message>
    <message>
        <source>Dashed: solved before</source>
        <translation>A trazos: ya resuelta antes</translation>
    </message>
    <message>
        <source>Calls so far: %1</source>
        <translation>Llamadas hasta ahora: %1</translation>
    </message>
    <message>
        <source>In the memo: %1</source>
        <translation>En la memoria: %1</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>empieza</translation>
    </message>
    <message>
        <source>tries %1</source>
        <translation>prueba %1</translation>
    </message>
    <message>
        <source>No call is waiting</source>
        <translation>Ninguna llamada espera</translation>
    </message>
    <message>
        <source>Waiting calls</source>
        <translation>Llamadas en espera</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… y %1 más</translation>
    </message>
    <message>
        <source>%1 others: %2</source>
        <translation>Otros %1: %2</translation>
    </message>
    <message>
        <source>winning move</source>
        <translation>jugada ganadora</translation>
    </message>
    <message>
        <source>Not now. It stays on the Learn tab.</source>
        <translation>Ahora no. Seguirá en la pestaña Aprender.</translation>
    </message>
    <message>
        <source>In the position: go on to the controls of the page.</source>
        <translation>En la posición: pasar a los controles de la página.</translation>
    </message>
    <message>
        <source>Export the picture on screen.</source>
        <translation>Exportar la imagen que está en pantalla.</translation>
    </message>
    <message>
        <source>&amp;Export this picture…</source>
        <translation>&amp;Exportar esta imagen…</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>&amp;Enseñar</translation>
    </message>
    <message>
        <source>Here k starts at 1. No cut fits an empty spool, so 0 is a loss. The losses begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, and no formula for them is known.</source>
        <translation>Aquí k empieza en 1. En una bobina vacía no cabe ningún corte, así que 0 es una derrota. Las primeras derrotas son 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, y no se conoce ninguna fórmula que las dé.</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>Estudiante %1</translation>
    </message>
    <message>
        <source>to scale</source>
        <translation>a escala</translation>
    </message>
    <message>
        <source>A line of slope 2 grows like n², and one that keeps bending upwards is exponential.</source>
        <translation>Una línea de pendiente 2 crece como n², y una que se curva sin parar hacia arriba es exponencial.</translation>
    </message>
    <message>
        <source>The number of losses within reach is %1.</source>
        <translation>El número de derrotas al alcance es %1.</translation>
    </message>
    <message>
        <source>The number of losses within reach is %1 − %2 = %3.</source>
        <translation>El número de derrotas al alcance es %1 − %2 = %3.</translation>
    </message>
    <message>
        <source>O(logs)</source>
        <translation>O(troncos)</translation>
    </message>
    <message>
        <source>What can one move from %1 leave? Name every size.</source>
        <translation>¿Qué puede dejar una jugada desde %1? Di todos los tamaños.</translation>
    </message>
    <message>
        <source>What do the three smallest moves from %1 leave?</source>
        <translation>¿Qué dejan las tres jugadas menores desde %1?</translation>
    </message>
    <message>
        <source>The moves leave pieces of these sizes: %1.</source>
        <translation>Las jugadas dejan trozos de estos tamaños: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The move(s) %1 leave %2.</source>
        <translation>
            <numerusform>La jugada %1 deja %2.</numerusform>
            <numerusform>Las jugadas %1 dejan %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>g(n) is the smallest value that no move from n can reach.</source>
        <translation>g(n) es el menor valor que ninguna jugada desde n puede alcanzar.</translation>
    </message>
    <message>
        <source>This method is the game’s trick. Turn off “Hide answers” to see it, or choose another.</source>
        <translation>Este método es el truco del juego. Desactiva «Ocultar respuestas» para verlo, o elige otro.</translation>
    </message>
    <message>
        <source>Dashed: not tried</source>
        <translation>A trazos: sin probar</translation>
    </message>
    <message>
        <source>Play cannot reach a cell that has no box.</source>
        <translation>A una celda sin recuadro no se llega jugando.</translation>
    </message>
    <message>
        <source>What the marks will mean</source>
        <translation>Qué significarán las marcas</translation>
    </message>
    <message>
        <source>A right answer</source>
        <translation>Una respuesta correcta</translation>
    </message>
    <message>
        <source>It agrees with the solver.</source>
        <translation>Coincide con el resultado del programa.</translation>
    </message>
    <message>
        <source>A slip</source>
        <translation>Un fallo</translation>
    </message>
    <message>
        <source>The answer is wrong, and your earlier answers do not lead to it. You are told why.</source>
        <translation>La respuesta es incorrecta y no se deduce de tus respuestas anteriores. Se te explica por qué.</translation>
    </message>
    <message>
        <source>An error carried forward</source>
        <translation>Un error arrastrado</translation>
    </message>
    <message>
        <source>The answer is wrong, but it follows from your earlier answers. Mend the slip before it, and work on from there.</source>
        <translation>La respuesta es incorrecta, pero se deduce de tus respuestas anteriores. Corrige el fallo previo y sigue desde ahí.</translation>
    </message>
    <message>
        <source>answer: is c &gt; top?</source>
        <translation>respuesta: ¿es c &gt; tope?</translation>
    </message>
    <message>
        <source>The only take leaves %1 on turn %2.</source>
        <translation>La única jugada deja %1 en el turno %2.</translation>
    </message>
    <message>
        <source>The takes leave from %1 to %2 chips on turn %3.</source>
        <translation>Las jugadas dejan de %1 a %2 fichas en el turno %3.</translation>
    </message>
    <message>
        <source>The running count at pile %1 is the number of losses up to there.</source>
        <translation>El recuento acumulado en el montón %1 es el número de derrotas hasta ahí.</translation>
    </message>
    <message>
        <source>The running count of losses is %1 at pile %2, and %3 of those were already counted at pile %4.</source>
        <translation>El recuento acumulado de derrotas es %1 en el montón %2, y ya era %3 en el montón %4.</translation>
    </message>
    <message>
        <source>The leftmost column with an odd number of 1s is headed %1, and g(%2) has a 1 there. Changing that value to %3 ⊕ %4 = %5 makes every column even, so %6.</source>
        <translation>La primera columna por la izquierda con un número impar de unos es la del %1, y g(%2) tiene ahí un 1. Cambiar ese valor a %3 ⊕ %4 = %5 deja todas pares, así que %6.</translation>
    </message>
    <message>
        <source>The moves from %1 reach a run of cells. Which are its first and last?</source>
        <translation>Las jugadas desde %1 llegan a un tramo de casillas. ¿Cuáles son la primera y la última?</translation>
    </message>
    <message>
        <source>What is the XOR of the values that are filled in so far?</source>
        <translation>¿Cuál es el XOR de los valores escritos hasta ahora?</translation>
    </message>
    <message>
        <source>Every part of %1 is finished, so the search writes just %2.</source>
        <translation>Todas las partes de %1 están terminadas, así que la búsqueda escribe solo %2.</translation>
    </message>
    <message>
        <source>A pile of c wins on turn t exactly when c − k loses on turn t + 1, for some legal take k.</source>
        <translation>Un montón de c gana en el turno t justo cuando c − k pierde en el turno t + 1, para algún k permitido.</translation>
    </message>
    <message>
        <source>Size n wins exactly when size n − s loses, for some s in {%1}.</source>
        <translation>El tamaño n gana justo cuando el tamaño n − s pierde, para algún s en {%1}.</translation>
    </message>
    <message>
        <source>The method “%1” knows only wins and losses, and those are not enough to combine several heaps. That takes Grundy values or, in misère play, a search.</source>
        <translation>El método «%1» solo conoce victorias y derrotas, que no bastan para combinar varios montones. Para eso hacen falta los valores de Grundy o, en el juego misère, una búsqueda.</translation>
    </message>
    <message>
        <source>The charts show who wins</source>
        <translation>Las gráficas muestran quién gana</translation>
    </message>
    <message>
        <source>Show them to guess the rule from. Their titles will not give it away.</source>
        <translation>Muéstralas para adivinar la regla. Sus títulos no la revelarán.</translation>
    </message>
    <message>
        <source>Show the charts</source>
        <translation>Mostrar las gráficas</translation>
    </message>
    <message>
        <source>In the memo: %1, with %2 shown</source>
        <translation>En la memoria: %1; a la vista: %2</translation>
    </message>
    <message>
        <source>The most steps counted on one heap, over a sample of sizes up to n.</source>
        <translation>El máximo de pasos contados en un montón, en una muestra de tamaños hasta n.</translation>
    </message>
    <message>
        <source>The most steps counted on two equal heaps, over a sample of sizes up to n.</source>
        <translation>El máximo de pasos contados en dos montones iguales, en una muestra de tamaños hasta n.</translation>
    </message>
    <message>
        <source>The first cases, and the right output</source>
        <translation>Los primeros casos, y la salida correcta</translation>
    </message>
    <message>
        <source>The cases, and the right output</source>
        <translation>Los casos, y la salida correcta</translation>
    </message>
    <message>
        <source>Click a move in the outlined part, or choose another with ↑ and ↓.</source>
        <translation>Haz clic en una jugada de la parte marcada, o elige otra con ↑ y ↓.</translation>
    </message>
    <message>
        <source>The first page of version 1</source>
        <translation>La primera página de la versión 1</translation>
    </message>
    <message>
        <source>Which sizes of piece can one move from %1 leave? Name them all.</source>
        <translation>¿Qué tamaños de trozo puede dejar una jugada desde %1? Dilos todos.</translation>
    </message>
    <message>
        <source>What is g(%1)?</source>
        <translation>¿Cuánto vale g(%1)?</translation>
    </message>
    <message>
        <source>first call</source>
        <translation>primera llamada</translation>
    </message>
    <message>
        <source>depth %1</source>
        <translation>nivel %1</translation>
    </message>
    <message>
        <source>A dashed call is of a position that was solved before.</source>
        <translation>Una llamada con línea discontinua es de una posición ya resuelta.</translation>
    </message>
    <message>
        <source>This command is for games of heaps, and does not take a game that is written as rules.</source>
        <translation>Esta orden es para juegos de montones, y no admite un juego escrito con reglas.</translation>
    </message>
    <message>
        <source>--given does not apply to this game, which has no list.</source>
        <translation>--given no se aplica a este juego, que no tiene lista.</translation>
    </message>
    <message>
        <source>The list is missing. Give its numbers after the game, such as 4 5 1 3.</source>
        <translation>Falta la lista. Escribe sus números después del juego, como 4 5 1 3.</translation>
    </message>
    <message>
        <source>The list of a game that is given one, such as 4,-5,1.</source>
        <translation>La lista de un juego que recibe una, como 4,-5,1.</translation>
    </message>
    <message>
        <source>A game with a score has no Grundy values.</source>
        <translation>Un juego con puntuación no tiene valores de Grundy.</translation>
    </message>
    <message>
        <source>A game from its rules, such as “rules:position n; to (n-1); to (n-3)”.</source>
        <translation>Un juego a partir de sus reglas, como «rules:position n; to (n-1); to (n-3)».</translation>
    </message>
    <message>
        <source>Six games that are written as rules.</source>
        <translation>Seis juegos escritos con reglas.</translation>
    </message>
    <message>
        <source>If the lesson or the game’s file is faulty, say so in the window instead of exiting.</source>
        <translation>Si el archivo de la lección o del juego tiene un fallo, lo dice en la ventana en vez de salir.</translation>
    </message>
    <message>
        <source>Print the outcome of one heap of each size, or of each pair of numbers, as CSV.</source>
        <translation>Imprime el resultado de un montón de cada tamaño, o de cada par de números, como CSV.</translation>
    </message>
    <message>
        <source>the player about to move ends 3 ahead</source>
        <translation>quien va a jugar saca 3 de ventaja</translation>
    </message>
    <message>
        <source>ends 3 behind</source>
        <translation>queda 3 por detrás</translation>
    </message>
    <message>
        <source>ends level</source>
        <translation>queda igual</translation>
    </message>
    <message>
        <source>Play cannot reach this cell.</source>
        <translation>La partida no puede llegar a esta casilla.</translation>
    </message>
    <message>
        <source>Wins and losses with two heaps</source>
        <translation>Victorias y derrotas con dos montones</translation>
    </message>
    <message>
        <source>Each heap runs up to %1.</source>
        <translation>Cada montón llega hasta %1.</translation>
    </message>
    <message>
        <source>Two heaps lose when their Grundy values are equal</source>
        <translation>Dos montones pierden cuando sus valores de Grundy son iguales</translation>
    </message>
    <message>
        <source>one heap (%1)</source>
        <translation>un montón (%1)</translation>
    </message>
    <message>
        <source>the other heap</source>
        <translation>el otro montón</translation>
    </message>
    <message>
        <source>Two heaps</source>
        <translation>Dos montones</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Every move was a best one.</source>
        <translation>Todas las jugadas fueron óptimas.</translation>
    </message>
    <message>
        <source>A move is worth its gain, less the lead that it leaves to %1.</source>
        <translation>Una jugada vale su ganancia menos la ventaja que le deja a %1.</translation>
    </message>
    <message>
        <source>The best move here is worth %1.</source>
        <translation>La mejor jugada aquí vale %1.</translation>
    </message>
    <message>
        <source>One best move: %1.</source>
        <translation>Una jugada óptima: %1.</translation>
    </message>
    <message>
        <source>A way to win: %1.</source>
        <translation>Una forma de ganar: %1.</translation>
    </message>
    <message>
        <source>The mover’s lead from each position</source>
        <translation>La ventaja de quien juega desde cada posición</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
    <message>
        <source>Play cannot reach a blank cell.</source>
        <translation>La partida no puede llegar a una casilla en blanco.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>The divisor game</source>
        <translation>El juego de los divisores</translation>
    </message>
    <message>
        <source>A number n is on the board. A move subtracts one of its divisors from it, other than n itself.</source>
        <translation>En la pizarra hay un número n. Una jugada le resta uno de sus divisores, distinto del propio n.</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>El juego de Wythoff</translation>
    </message>
    <message>
        <source>A position (a, b) is two heaps of counters. A move takes any number from one heap, or the same number from both.</source>
        <translation>Una posición (a, b) son dos montones de fichas. Una jugada toma las que quiera de un montón, o la misma cantidad de ambos.</translation>
    </message>
    <message>
        <source>Fibonacci Nim</source>
        <translation>Nim de Fibonacci</translation>
    </message>
    <message>
        <source>There are n counters, and a move takes from 1 to m of them. The next move may then take up to twice as many as this one took.</source>
        <translation>Hay n fichas, y una jugada toma de 1 a m. La siguiente puede tomar hasta el doble de las que tomó esta.</translation>
    </message>
    <message>
        <source>Euclid’s game</source>
        <translation>El juego de Euclides</translation>
    </message>
    <message>
        <source>A position (a, b) is two numbers. A move subtracts a positive multiple of one from the other, without going below 0.</source>
        <translation>Una posición (a, b) son dos números. Una jugada resta a uno un múltiplo positivo del otro, sin bajar de 0.</translation>
    </message>
    <message>
        <source>Lasker’s Nim</source>
        <translation>Nim de Lasker</translation>
    </message>
    <message>
        <source>A move takes any number of counters from one heap, or splits one heap in two and takes none.</source>
        <translation>Una jugada toma las fichas que quiera de un montón, o parte un montón en dos sin tomar ninguna.</translation>
    </message>
    <message>
        <source>Coins in a row</source>
        <translation>Monedas en fila</translation>
    </message>
    <message>
        <source>Coins lie in a row, and a move takes the one at either end. At the position (i, j), those from a[i] to a[j − 1] are left.</source>
        <translation>Hay una fila de monedas, y una jugada toma la de uno de los extremos. En la posición (i, j) quedan las que van de a[i] a a[j − 1].</translation>
    </message>
    <message>
        <source>A position is worth the largest of its moves’ gains, each less the value that it leaves.</source>
        <translation>Una posición vale la mayor de las ganancias de sus jugadas, cada una menos el valor que deja.</translation>
    </message>
    <message>
        <source>A position’s value is the smallest one that no move from it can reach.</source>
        <translation>El valor de una posición es el menor al que no llega ninguna de sus jugadas.</translation>
    </message>
    <message>
        <source>The move to %1 leaves a win for the other player.</source>
        <translation>La jugada a %1 deja una victoria para el rival.</translation>
    </message>
    <message>
        <source>The move to %1 leaves a loss for the other player.</source>
        <translation>La jugada a %1 deja una derrota para el rival.</translation>
    </message>
    <message>
        <source>The move to %1 leaves parts that are worth %2 together.</source>
        <translation>La jugada a %1 deja partes que juntas valen %2.</translation>
    </message>
    <message>
        <source>Part %1 of %2</source>
        <translation>Parte %1 de %2</translation>
    </message>
    <message>
        <source>There is no move from here, so g(%1) = 0.</source>
        <translation>Desde aquí no hay jugada, así que g(%1) = 0.</translation>
    </message>
    <message>
        <source>The move to %1 leaves the value %2.</source>
        <translation>La jugada a %1 deja el valor %2.</translation>
    </message>
    <message>
        <source>for each move from p to q</source>
        <translation>para cada jugada de p a q</translation>
    </message>
    <message>
        <source>if p has no move: v[p] = 0</source>
        <translation>si p no tiene jugada: v[p] = 0</translation>
    </message>
    <message>
        <source>worth = gain − v[q]</source>
        <translation>valor = ganancia − v[q]</translation>
    </message>
    <message>
        <source>v[p] = the largest worth</source>
        <translation>v[p] = el mayor valor</translation>
    </message>
    <message>
        <source>g[p] = mex(seen)</source>
        <translation>g[p] = mex(vistos)</translation>
    </message>
    <message>
        <source>if not win[q]</source>
        <translation>si no gana[q]</translation>
    </message>
    <message>
        <source>win[p] = true; next p</source>
        <translation>gana[p] = cierto; siguiente p</translation>
    </message>
    <message>
        <source>win[p] = false</source>
        <translation>gana[p] = falso</translation>
    </message>
    <message>
        <source>if no move: win[p] = true; next p</source>
        <translation>sin jugadas: gana[p] = cierto; siguiente p</translation>
    </message>
    <message>
        <source>for each position p, in order</source>
        <translation>para cada posición p, en orden</translation>
    </message>
    <message>
        <source>total = xor of g[p] over the parts</source>
        <translation>total = xor de g[p] en las partes</translation>
    </message>
    <message>
        <source>answer: the cell [%1]</source>
        <translation>respuesta: la casilla [%1]</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, then in rising order of %2, because every move lowers %1, or keeps it and lowers %2.</source>
        <translation>Se rellena en orden creciente de %1, y luego creciente de %2, porque toda jugada baja %1, o lo mantiene y baja %2.</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, then in falling order of %2, because every move lowers %1, or keeps it and raises %2.</source>
        <translation>Se rellena en orden creciente de %1, y luego decreciente de %2, porque toda jugada baja %1, o lo mantiene y sube %2.</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, then in rising order of %2, because every move raises %1, or keeps it and lowers %2.</source>
        <translation>Se rellena en orden decreciente de %1, y luego creciente de %2, porque toda jugada sube %1, o lo mantiene y baja %2.</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, then in falling order of %2, because every move raises %1, or keeps it and raises %2.</source>
        <translation>Se rellena en orden decreciente de %1, y luego decreciente de %2, porque toda jugada sube %1, o lo mantiene y sube %2.</translation>
    </message>
    <message>
        <source>Fill each cell as a search finishes it, because the moves lead both ways and no plain order reads only filled cells.</source>
        <translation>Cada casilla se rellena cuando la termina una búsqueda, porque las jugadas van en ambos sentidos y ningún orden sencillo lee solo casillas ya rellenas.</translation>
    </message>
    <message>
        <source>Fill by diagonals, because every move makes %2 − %1 smaller.</source>
        <translation>Se rellena por diagonales, porque toda jugada reduce %2 − %1.</translation>
    </message>
    <message>
        <source>Fill in rising order of %1, because every move lowers %1.</source>
        <translation>Se rellena en orden creciente de %1, porque toda jugada baja %1.</translation>
    </message>
    <message>
        <source>Fill in falling order of %1, because every move raises %1.</source>
        <translation>Se rellena en orden decreciente de %1, porque toda jugada sube %1.</translation>
    </message>
    <message>
        <source>These rules take too much work for a picture as you type. The game itself may go much further.</source>
        <translation>Estas reglas exigen demasiado trabajo para dibujarlas mientras escribes. El juego en sí puede llegar mucho más lejos.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1, the mover’s lead from here on, is the largest of:</source>
        <translation>%1, la ventaja de quien juega de aquí en adelante, es el mayor de:</translation>
    </message>
    <message>
        <source>With no move, it is 0.</source>
        <translation>Sin jugadas, es 0.</translation>
    </message>
    <message>
        <source>%1 is the smallest number that is none of:</source>
        <translation>%1 es el menor número que no es ninguno de:</translation>
    </message>
    <message>
        <source>%1 is true if any of these is false:</source>
        <translation>%1 es cierto si alguno de estos es falso:</translation>
    </message>
    <message>
        <source>With no move, it is true.</source>
        <translation>Sin jugadas, es cierto.</translation>
    </message>
    <message>
        <source>With no move, it is false.</source>
        <translation>Sin jugadas, es falso.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu juego</translation>
    </message>
    <message>
        <source>Each player keeps what they gain, and the higher total wins.</source>
        <translation>Cada jugador se queda con lo que gana, y vence el total más alto.</translation>
    </message>
    <message>
        <source>One number says how good a position is: what the player about to move will collect from there on, less what the other player will.</source>
        <translation>Un solo número dice lo buena que es una posición: lo que reunirá desde ahí quien va a jugar, menos lo que reunirá el rival.</translation>
    </message>
    <message>
        <source>After a move the roles change, so the value that it leaves belongs to the other player. A move is worth its gain less that value. Choose the move that is worth most.</source>
        <translation>Tras una jugada se cambian los papeles, así que el valor que deja es del rival. Una jugada vale su ganancia menos ese valor. Elige la que más valga.</translation>
    </message>
    <message>
        <source>Suppose that every position one move away has its true value. The best move then earns at least its worth, whatever the other player does. And after any move the other player can hold you to that move’s worth, which is no more. Every game ends, so induction settles every position.</source>
        <translation>Supón que toda posición a una jugada tiene su valor verdadero. Entonces la mejor jugada rinde al menos lo que vale, haga lo que haga el rival. Y tras cualquier jugada el rival puede limitarte a lo que esa vale, que no es más. Toda partida termina, así que la inducción resuelve todas las posiciones.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Take the largest gain.&lt;/b&gt; It may uncover a still larger one for the other player. Count what a move leaves too.</source>
        <translation>&lt;b&gt;Tomar la mayor ganancia.&lt;/b&gt; Puede destapar otra aún mayor para el rival. Cuenta también lo que deja la jugada.</translation>
    </message>
    <message>
        <source>&lt;b&gt;Add the value that a move leaves.&lt;/b&gt; That value is the other player’s lead, so it must be subtracted.</source>
        <translation>&lt;b&gt;Sumar el valor que deja una jugada.&lt;/b&gt; Ese valor es la ventaja del rival, así que hay que restarlo.</translation>
    </message>
    <message>
        <source>Who wins, and by how much?</source>
        <translation>¿Quién gana, y por cuánto?</translation>
    </message>
    <message>
        <source>Up to %1 positions, and %2 moves tried</source>
        <translation>Hasta %1 posiciones y %2 jugadas probadas</translation>
    </message>
    <message>
        <source>For several parts side by side, give each its &lt;a href=&quot;term:grundy&quot;&gt;Grundy value&lt;/a&gt;, and combine them by &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</source>
        <translation>Con varias partes a la vez, da a cada una su &lt;a href=&quot;term:grundy&quot;&gt;valor de Grundy&lt;/a&gt;, y combínalos con &lt;a href=&quot;term:xor&quot;&gt;XOR&lt;/a&gt;.</translation>
    </message>
    <message>
        <source>A table costs its cells times the moves from each. A search with a memo costs no more, but one without solves the same positions again and again.</source>
        <translation>Una tabla cuesta sus casillas por las jugadas de cada una. Una búsqueda con memoria no cuesta más, pero sin ella resuelve las mismas posiciones una y otra vez.</translation>
    </message>
    <message>
        <source>position %1</source>
        <translation>posición %1</translation>
    </message>
    <message>
        <source>%1 is to move. With best play %1 collects %3, and %2 collects %4.</source>
        <translation>Le toca a %1. Jugando lo mejor posible, %1 reúne %3, y %2 reúne %4.</translation>
    </message>
    <message>
        <source>%1 gains %2 and moves to %3</source>
        <translation>%1 suma %2 y pasa a %3</translation>
    </message>
    <message>
        <source>%1 moves part %2 to %3</source>
        <translation>%1 lleva la parte %2 a %3</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 pasa a %2</translation>
    </message>
    <message>
        <source>%1 turns %2 into %3</source>
        <translation>%1 convierte %2 en %3</translation>
    </message>
    <message>
        <source>part %1 to %2</source>
        <translation>parte %1 a %2</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>pasar a %1</translation>
    </message>
    <message>
        <source>There is no move from %1.</source>
        <translation>No hay jugada desde %1.</translation>
    </message>
    <message>
        <source>From %1 a move can lead to: %2</source>
        <translation>Desde %1 una jugada puede llevar a: %2</translation>
    </message>
    <message>
        <source>Table of scores</source>
        <translation>Tabla de puntuaciones</translation>
    </message>
    <message>
        <source>Fill the table from the end of the game. A cell takes the largest gain less the value that is left.</source>
        <translation>Rellena la tabla desde el final del juego. Cada casilla toma la mayor ganancia menos el valor que queda.</translation>
    </message>
    <message>
        <source>Take the mex over every move, then XOR the parts’ values.</source>
        <translation>Toma el mex de todas las jugadas, y luego el XOR de los valores de las partes.</translation>
    </message>
    <message>
        <source>%1, so best play ends in a draw.</source>
        <translation>%1, así que el mejor juego acaba en empate.</translation>
    </message>
    <message>
        <source>%1, and %2 is to move, so %3 wins by %4.</source>
        <translation>%1, y le toca a %2, así que gana %3 por %4.</translation>
    </message>
    <message>
        <source>Along one best line, %1 collects %2, and %3 collects %4.</source>
        <translation>En una línea óptima, %1 reúne %2, y %3 reúne %4.</translation>
    </message>
    <message>
        <source>One best line begins: %1; and so on.</source>
        <translation>Una línea óptima empieza así: %1; etcétera.</translation>
    </message>
    <message>
        <source>What is v(%1)?</source>
        <translation>¿Cuánto vale v(%1)?</translation>
    </message>
    <message>
        <source>%1 can now return. What is its value?</source>
        <translation>%1 ya puede devolver. ¿Cuál es su valor?</translation>
    </message>
    <message>
        <source>%1 tries its moves in the order of the rules. What does the next one leave?</source>
        <translation>%1 prueba sus jugadas en el orden de las reglas. ¿Qué deja la siguiente?</translation>
    </message>
    <message>
        <source>There is no move from here, so nobody gains any more: v(%1) = 0.</source>
        <translation>Desde aquí no hay jugada, así que nadie suma más: v(%1) = 0.</translation>
    </message>
    <message>
        <source>The move to %1 is worth most, so v(%2) = %3.</source>
        <translation>La jugada a %1 es la que más vale, así que v(%2) = %3.</translation>
    </message>
    <message>
        <source>The move to %1 gains %2, and is worth %3.</source>
        <translation>La jugada a %1 suma %2, y vale %3.</translation>
    </message>
    <message>
        <source>It leaves v(%1) = %2 to the other player, so that is subtracted.</source>
        <translation>Le deja v(%1) = %2 al rival, así que eso se resta.</translation>
    </message>
    <message>
        <source>The search starts with %1, which asks how far ahead the player to move can end.</source>
        <translation>La búsqueda empieza con %1, que pregunta con cuánta ventaja puede acabar quien juega.</translation>
    </message>
    <message>
        <source>The memo already knows that its value is %1, so no move is tried again.</source>
        <translation>La memoria ya sabe que su valor es %1, así que no se vuelve a probar ninguna jugada.</translation>
    </message>
    <message>
        <source>There is no move from there, so its value is 0.</source>
        <translation>Desde ahí no hay jugada, así que su valor es 0.</translation>
    </message>
    <message>
        <source>It will try all its own moves, as any of them could be the best.</source>
        <translation>Probará todas sus jugadas, pues cualquiera podría ser la mejor.</translation>
    </message>
    <message>
        <source>%1 has tried every move, and returns the largest worth, %2.</source>
        <translation>%1 ha probado todas las jugadas, y devuelve el mayor valor, %2.</translation>
    </message>
    <message>
        <source>Each is a gain less the value that it leaves: %1.</source>
        <translation>Cada uno es una ganancia menos el valor que deja: %1.</translation>
    </message>
    <message>
        <source>function v(p)</source>
        <translation>función v(p)</translation>
    </message>
    <message>
        <source>if p has no move: return 0</source>
        <translation>si p no tiene jugada: devolver 0</translation>
    </message>
    <message>
        <source>worth = gain − v(q)</source>
        <translation>valor = ganancia − v(q)</translation>
    </message>
    <message>
        <source>return memo[p] = the largest worth</source>
        <translation>devolver memo[p] = el mayor valor</translation>
    </message>
    <message>
        <source>return the largest worth</source>
        <translation>devolver el mayor valor</translation>
    </message>
    <message>
        <source>answer: v(the position)</source>
        <translation>respuesta: v(la posición)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 wins by %2</source>
        <translation>Gana %1 por %2</translation>
    </message>
    <message>
        <source>%1: a draw.</source>
        <translation>%1: empate.</translation>
    </message>
    <message>
        <source>%1: the player about to move wins by %2.</source>
        <translation>%1: quien va a jugar gana por %2.</translation>
    </message>
    <message>
        <source>%1: the player about to move loses by %2.</source>
        <translation>%1: quien va a jugar pierde por %2.</translation>
    </message>
    <message>
        <source>A value is what the player about to move collects from there on, less what the other does.</source>
        <translation>Un valor es lo que reúne desde ahí quien va a jugar, menos lo que reúne el rival.</translation>
    </message>
    <message>
        <source>The rules of your game</source>
        <translation>Las reglas de tu juego</translation>
    </message>
    <message>
        <source>“%1” asks for the index %2, which is outside the list.</source>
        <translation>«%1» pide el índice %2, que está fuera de la lista.</translation>
    </message>
    <message>
        <source>A list is not a number.</source>
        <translation>Una lista no es un número.</translation>
    </message>
    <message>
        <source>The list is empty. Give whole numbers, such as 4, 5, 1, 3.</source>
        <translation>La lista está vacía. Escribe números enteros, como 4, 5, 1, 3.</translation>
    </message>
    <message>
        <source>With “%1” the list is too large. Without their signs, its numbers may add up to the limit of 4·10¹⁸.</source>
        <translation>Con «%1» la lista es demasiado grande. Sin sus signos, sus números pueden sumar hasta el límite de 4·10¹⁸.</translation>
    </message>
    <message>
        <source>Give one number in each field. For several parts side by side, give as many in each.</source>
        <translation>Escribe un número en cada campo. Para varias partes a la vez, escribe la misma cantidad en cada uno.</translation>
    </message>
    <message>
        <source>A number is missing after %1. Each part of a position has two numbers in this game.</source>
        <translation>Falta un número después de %1. En este juego cada parte de una posición tiene dos números.</translation>
    </message>
    <message>
        <source>This is too large to show: play can reach more than the limit of %1 positions. Try a smaller one.</source>
        <translation>Esto es demasiado grande para mostrarlo: la partida puede llegar a más del límite de %1 posiciones. Prueba con una menor.</translation>
    </message>
    <message>
        <source>This is too large to show: it has more than the limit of %1 moves. Try a smaller position.</source>
        <translation>Esto es demasiado grande para mostrarlo: tiene más del límite de %1 jugadas. Prueba con una posición menor.</translation>
    </message>
    <message>
        <source>With no memo, this search makes more than the limit of 10¹⁸ calls. Try a smaller position, or use the memo.</source>
        <translation>Sin memoria, esta búsqueda hace más del límite de 10¹⁸ llamadas. Prueba con una posición menor, o usa la memoria.</translation>
    </message>
    <message>
        <source>“%1” needs a list, and this game has none. Add a line such as “given %2”.</source>
        <translation>«%1» necesita una lista, y este juego no tiene. Añade una línea como «given %2».</translation>
    </message>
    <message>
        <source>There is no function “%1”. The functions are isqrt, abs, min, max and xor, and for a list len and sum.</source>
        <translation>No existe la función «%1». Las funciones son isqrt, abs, min, max y xor, y para una lista len y sum.</translation>
    </message>
    <message>
        <source>“%1” is not known here. The start can use only numbers and the list, as in “start (0, len(a))”.</source>
        <translation>«%1» no se conoce aquí. El inicio solo puede usar números y la lista, como en «start (0, len(a))».</translation>
    </message>
    <message>
        <source>“%1” is not known here. Use %2, or first give it a range, as in “for %1 in 1..3”.</source>
        <translation>«%1» no se conoce aquí. Usa %2, o dale antes un intervalo, como en «for %1 in 1..3».</translation>
    </message>
    <message>
        <source>The line ends where a number or a name should follow.</source>
        <translation>La línea termina donde debería seguir un número o un nombre.</translation>
    </message>
    <message>
        <source>The list can be used in three ways: %1[i], len(%1) and sum(%1[i:j]).</source>
        <translation>La lista se puede usar de tres formas: %1[i], len(%1) y sum(%1[i:j]).</translation>
    </message>
    <message>
        <source>Indices count from 0. Guard the move with “if”.</source>
        <translation>Los índices se cuentan desde 0. Protege la jugada con «if».</translation>
    </message>
    <message>
        <source>Its last index is %1. Guard the move with a condition such as “if i &lt; len(%2)”.</source>
        <translation>Su último índice es %1. Protege la jugada con una condición como «if i &lt; len(%2)».</translation>
    </message>
    <message>
        <source>Put an “if” before it that rules this out.</source>
        <translation>Pon antes un «if» que lo descarte.</translation>
    </message>
    <message>
        <source>A position goes in brackets, as in “%1”.</source>
        <translation>Una posición va entre paréntesis, como en «%1».</translation>
    </message>
    <message>
        <source>A closing bracket is missing here.</source>
        <translation>Aquí falta un paréntesis de cierre.</translation>
    </message>
    <message>
        <source>Write a range as “for k in 1..3”. Both of its ends are included.</source>
        <translation>Escribe un intervalo como «for k in 1..3». Se incluyen sus dos extremos.</translation>
    </message>
    <message>
        <source>The rules are too long. The limit is %1 characters.</source>
        <translation>Las reglas son demasiado largas. El límite es de %1 caracteres.</translation>
    </message>
    <message>
        <source>A line cannot start with “%1”. Start it with position, to, given or start, or with # for a comment.</source>
        <translation>Una línea no puede empezar por «%1». Empiézala con position, to, given o start, o con # para un comentario.</translation>
    </message>
    <message>
        <source>The rules can have only one “%1” line.</source>
        <translation>Las reglas solo pueden tener una línea «%1».</translation>
    </message>
    <message>
        <source>The rules do not say what a position is. Add a line such as “position n” or “position a, b”.</source>
        <translation>Las reglas no dicen qué es una posición. Añade una línea como «position n» o «position a, b».</translation>
    </message>
    <message>
        <source>The rules have no move. Add a line such as “%1”.</source>
        <translation>Las reglas no tienen ninguna jugada. Añade una línea como «%1».</translation>
    </message>
    <message>
        <source>A game with a list must say where play begins. Add a line such as “%1”.</source>
        <translation>Un juego con lista debe decir dónde empieza la partida. Añade una línea como «%1».</translation>
    </message>
    <message>
        <source>A name should stand here, such as n or k.</source>
        <translation>Aquí debería ir un nombre, como n o k.</translation>
    </message>
    <message>
        <source>The name “%1” is in use already, in capitals or not. Choose another.</source>
        <translation>El nombre «%1» ya está en uso, en mayúsculas o en minúsculas. Elige otro.</translation>
    </message>
    <message>
        <source>A position has one or two numbers. Whose turn it is need not be one of them, as every value is for the player about to move.</source>
        <translation>Una posición tiene uno o dos números. No hace falta que uno diga a quién le toca, pues todo valor es para quien va a jugar.</translation>
    </message>
    <message>
        <source>“%1” does not belong here. Check for a missing operator, or start a new line. After a move come “gain”, then any “for” and “if”.</source>
        <translation>«%1» sobra aquí. Comprueba si falta un operador, o empieza otra línea. Tras una jugada va «gain», y luego los «for» e «if» que haya.</translation>
    </message>
    <message>
        <source>“%1” has the wrong count of numbers. A position of this game is (%2).</source>
        <translation>«%1» no tiene la cantidad correcta de números. Una posición de este juego es (%2).</translation>
    </message>
    <message>
        <source>A line can have “for” up to the limit of three times.</source>
        <translation>Una línea puede tener «for» hasta el límite de tres veces.</translation>
    </message>
    <message>
        <source>Put “gain” straight after the move’s position, once, before any “for” or “if”.</source>
        <translation>Pon «gain» justo después de la posición de la jugada, una sola vez, antes de cualquier «for» o «if».</translation>
    </message>
    <message>
        <source>A game cannot both keep a score and split into parts. Leave out “gain” or “and”.</source>
        <translation>Un juego no puede llevar puntuación y a la vez dividirse en partes. Quita «gain» o «and».</translation>
    </message>
    <message>
        <source>A game with a score has no misère form.</source>
        <translation>Un juego con puntuación no tiene forma misère.</translation>
    </message>
    <message>
        <source>With this list the start has a negative number, so it is no position.</source>
        <translation>Con esta lista el inicio tiene un número negativo, así que no es una posición.</translation>
    </message>
    <message>
        <source>The score overflows. The limit is 9·10¹⁸.</source>
        <translation>La puntuación se desborda. El límite es 9·10¹⁸.</translation>
    </message>
    <message>
        <source>Play can go round in a loop: %1. Every game must end, so rule out one of these moves with “if”.</source>
        <translation>La partida puede entrar en un ciclo: %1. Toda partida debe terminar, así que descarta una de estas jugadas con «if».</translation>
    </message>
    <message>
        <source>Play may never end: %1 is still going at the limit of %2 moves. If a number may rise, bound it with “if”.</source>
        <translation>Puede que la partida no termine nunca: %1 sigue al llegar al límite de %2 jugadas. Si un número puede subir, acótalo con «if».</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 positions.</source>
        <translation>Resolver esto supera el límite de %1 posiciones.</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 moves tried.</source>
        <translation>Resolver esto supera el límite de %1 jugadas probadas.</translation>
    </message>
    <message>
        <source>Solving this passes the limit of %1 MB of memory.</source>
        <translation>Resolver esto supera el límite de %1 MB de memoria.</translation>
    </message>
    <message>
        <source>Misère parts do not combine by XOR, so they are searched, and this search passes its limit of %1 positions or of their moves.</source>
        <translation>En misère las partes no se combinan con XOR, así que se exploran, y esta búsqueda supera su límite de %1 posiciones o el de sus jugadas.</translation>
    </message>
    <message>
        <source>At the position %1: %2</source>
        <translation>En la posición %1: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2, at the position %3: %4</source>
        <translation>Línea %1, columna %2, en la posición %3: %4</translation>
    </message>
    <message>
        <source>Write a game’s rules…</source>
        <translation>Escribir las reglas de un juego…</translation>
    </message>
    <message>
        <source>Edit or save the rules…</source>
        <translation>Editar o guardar las reglas…</translation>
    </message>
    <message>
        <source>Any other game: write its rules…</source>
        <translation>Otro juego: escribir sus reglas…</translation>
    </message>
    <message>
        <source>Type the two numbers of a cell in the table, such as “%1”.</source>
        <translation>Escribe los dos números de una casilla de la tabla, como «%1».</translation>
    </message>
    <message>
        <source>Why %1 can be sure of a draw</source>
        <translation>Por qué %1 tiene asegurado el empate</translation>
    </message>
    <message>
        <source>Why %1 wins by at least %2</source>
        <translation>Por qué gana %1 por al menos %2</translation>
    </message>
    <message>
        <source>a best move, with its worth: the gain less the value left</source>
        <translation>jugada óptima, con lo que vale: la ganancia menos el valor que deja</translation>
    </message>
    <message>
        <source>worth less</source>
        <translation>vale menos</translation>
    </message>
    <message>
        <source>one or two numbers, from 0</source>
        <translation>uno o dos números, desde 0</translation>
    </message>
    <message>
        <source>a move, unless it goes below 0</source>
        <translation>una jugada, si no baja de 0</translation>
    </message>
    <message>
        <source>the mover scores this</source>
        <translation>quien juega suma esto</translation>
    </message>
    <message>
        <source>one move for each k</source>
        <translation>una jugada por cada k</translation>
    </message>
    <message>
        <source>only then</source>
        <translation>solo entonces</translation>
    </message>
    <message>
        <source>a split into parts</source>
        <translation>una división en partes</translation>
    </message>
    <message>
        <source>a list, and where play begins</source>
        <translation>una lista, y dónde se empieza</translation>
    </message>
    <message>
        <source>also min, max, abs, isqrt, xor</source>
        <translation>también min, max, abs, isqrt, xor</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>A plain game</source>
        <translation>Un juego sencillo</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Un archivo…</translation>
    </message>
    <message>
        <source>Try the list %1</source>
        <translation>Probar la lista %1</translation>
    </message>
    <message>
        <source>The table of values, as you type</source>
        <translation>La tabla de valores, mientras escribes</translation>
    </message>
    <message>
        <source>Wins and losses, as you type</source>
        <translation>Victorias y derrotas, mientras escribes</translation>
    </message>
    <message>
        <source>The last picture that could be drawn</source>
        <translation>La última imagen que se pudo dibujar</translation>
    </message>
    <message>
        <source>Turn off “Hide answers” to see the picture.</source>
        <translation>Desactiva «Ocultar respuestas» para ver la imagen.</translation>
    </message>
    <message>
        <source>Start from…</source>
        <translation>Partir de…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Use this game</source>
        <translation>Usar este juego</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La lista</translation>
    </message>
    <message>
        <source>How to write rules</source>
        <translation>Cómo escribir reglas</translation>
    </message>
    <message>
        <source>The mover’s total less the other’s: %1</source>
        <translation>El total de quien juega menos el del rival: %1</translation>
    </message>
    <message>
        <source>move to</source>
        <translation>pasar a</translation>
    </message>
    <message>
        <source>The File menu makes a subtraction or an octal game from a short form. Every tab then works on it.</source>
        <translation>El menú Archivo crea un juego de sustracción u octal con un formulario breve. Todas las pestañas funcionan luego con él.</translation>
    </message>
    <message>
        <source>For any other game, such as one with two numbers or a score, say in a few lines what a position is and where a move leads. The recurrence and the map follow as you type.</source>
        <translation>Para cualquier otro juego, como uno con dos números o con puntuación, di en unas líneas qué es una posición y adónde lleva una jugada. La recurrencia y el mapa se actualizan mientras escribes.</translation>
    </message>
    <message>
        <source>&amp;Write a game’s rules…</source>
        <translation>Escribir &amp;las reglas de un juego…</translation>
    </message>
    <message>
        <source>Open a &amp;game…</source>
        <translation>Abrir un &amp;juego…</translation>
    </message>
    <message>
        <source>What the rows of a grid are: chips or turns, or one of the game’s own names.</source>
        <translation>Qué son las filas de una cuadrícula: chips o turns, o uno de los nombres del propio juego.</translation>
    </message>
    <message>
        <source>What a column holds, by its heading or its letter: heap, turn, outcome, losing, grundy, score, move, left or ignore.</source>
        <translation>Qué contiene una columna, por su encabezado o su letra: heap, turn, outcome, losing, grundy, score, move, left o ignore.</translation>
    </message>
    <message>
        <source>What the answers are: outcome, grundy or score.</source>
        <translation>Qué son las respuestas: outcome, grundy o score.</translation>
    </message>
    <message>
        <source>No answers were found. Give a position and its answer on each line, or fill in a blank sheet.</source>
        <translation>No se encontraron respuestas. Escribe una posición y su respuesta en cada línea, o rellena una hoja en blanco.</translation>
    </message>
    <message>
        <source>These look like Grundy values, and this game has none. Write scores, under the heading “score”.</source>
        <translation>Parecen valores de Grundy, y este juego no tiene. Escribe puntuaciones, bajo el encabezado «score».</translation>
    </message>
    <message>
        <source>This looks like a line of play, which is not marked in a game that is written as rules. Give a position and its answer on each line.</source>
        <translation>Parece una partida, que no se corrige en un juego escrito con reglas. Escribe una posición y su respuesta en cada línea.</translation>
    </message>
    <message>
        <source>%1 cannot be marked, because the rules fail there. %2</source>
        <translation>%1 no se puede corregir, porque ahí fallan las reglas. %2</translation>
    </message>
    <message>
        <source>Scores in play from %1</source>
        <translation>Puntuaciones en la partida desde %1</translation>
    </message>
    <message>
        <source>Scores up to %1</source>
        <translation>Puntuaciones hasta %1</translation>
    </message>
    <message>
        <source>Wins and losses in play from %1</source>
        <translation>Victorias y derrotas en la partida desde %1</translation>
    </message>
    <message>
        <source>Grundy values in play from %1</source>
        <translation>Valores de Grundy en la partida desde %1</translation>
    </message>
    <message>
        <source>You gave %1 the score %2, but it is %3.</source>
        <translation>Diste a %1 la puntuación %2, pero es %3.</translation>
    </message>
    <message>
        <source>You marked %1 a draw, but that is a win.</source>
        <translation>Marcaste %1 como empate, pero es una victoria.</translation>
    </message>
    <message>
        <source>You marked %1 a draw, but that is a loss.</source>
        <translation>Marcaste %1 como empate, pero es una derrota.</translation>
    </message>
    <message>
        <source>You marked %1 a win, but that is a draw.</source>
        <translation>Marcaste %1 como victoria, pero es un empate.</translation>
    </message>
    <message>
        <source>You marked %1 a loss, but that is a draw.</source>
        <translation>Marcaste %1 como derrota, pero es un empate.</translation>
    </message>
    <message>
        <source>Right: the score is %1</source>
        <translation>Correcto: la puntuación es %1</translation>
    </message>
    <message>
        <source>Right: it is a draw</source>
        <translation>Correcto: es un empate</translation>
    </message>
    <message>
        <source>It says no win, but that is a win.</source>
        <translation>Dice que no es victoria, pero lo es.</translation>
    </message>
    <message>
        <source>It says no loss, but that is a loss.</source>
        <translation>Dice que no es derrota, pero lo es.</translation>
    </message>
    <message>
        <source>It says a win, but that is a draw.</source>
        <translation>Dice victoria, pero es un empate.</translation>
    </message>
    <message>
        <source>It says a loss, but that is a draw.</source>
        <translation>Dice derrota, pero es un empate.</translation>
    </message>
    <message>
        <source>The rule holds wherever play can reach</source>
        <translation>La regla se cumple dondequiera que llegue la partida</translation>
    </message>
    <message numerus="yes">
        <source>It is right at all %1 position(s) tested. Another list could still break it: only an argument can rule that out.</source>
        <translation>
            <numerusform>Acierta en la %1 posición probada. Otra lista aún podría romperla: solo un argumento puede descartarlo.</numerusform>
            <numerusform>Acierta en las %1 posiciones probadas. Otra lista aún podría romperla: solo un argumento puede descartarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rule holds with both numbers up to %1</source>
        <translation>La regla se cumple con ambos números hasta %1</translation>
    </message>
    <message>
        <source>Each row is one value of %1</source>
        <translation>Cada fila es un valor de %1</translation>
    </message>
    <message>
        <source>Line %1 says that the score of %2 is %3: the mover’s total less the other’s.</source>
        <translation>La línea %1 dice que la puntuación de %2 es %3: el total de quien juega menos el del rival.</translation>
    </message>
    <message>
        <source>Line %1 says that %2 is a draw.</source>
        <translation>La línea %1 dice que %2 es un empate.</translation>
    </message>
    <message>
        <source>Write a position and then its answer, as in “%1”. In a grid, write ? for each one left open.</source>
        <translation>Escribe una posición y luego su respuesta, como en «%1». En una cuadrícula, escribe ? en cada una que dejes sin responder.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Read as a grid with a row for each %1.</source>
        <translation>Leído como una cuadrícula con una fila por cada %1.</translation>
    </message>
    <message>
        <source>%1 by moving to %2</source>
        <translation>%1 pasando a %2</translation>
    </message>
    <message>
        <source>There is no move, so the score is 0.</source>
        <translation>No hay jugada, así que la puntuación es 0.</translation>
    </message>
    <message>
        <source>The only move scores its gain less the value that it leaves: %1.</source>
        <translation>La única jugada puntúa su ganancia menos el valor que deja: %1.</translation>
    </message>
    <message>
        <source>A move scores its gain less the value that it leaves. The largest is %1.</source>
        <translation>Una jugada puntúa su ganancia menos el valor que deja. La mayor es %1.</translation>
    </message>
    <message>
        <source>A move scores its gain less the value that it leaves: %1. The largest is %2.</source>
        <translation>Una jugada puntúa su ganancia menos el valor que deja: %1. La mayor es %2.</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position that play can reach, from the end of the game.</source>
        <translation>¿Ves un patrón? Escríbelo como regla, y se prueba en toda posición a la que puede llegar la partida, desde el final del juego.</translation>
    </message>
    <message>
        <source>Spotted a pattern? Type it as a rule, and it is tested on every position up to %1, smallest first.</source>
        <translation>¿Ves un patrón? Escríbelo como regla, y se prueba en todas las posiciones hasta %1, de menor a mayor.</translation>
    </message>
    <message>
        <source>your rule says no win</source>
        <translation>tu regla dice que no gana</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>un empate</translation>
    </message>
    <message>
        <source>A win is a score above 0, and a loss is one below 0. A draw is neither.</source>
        <translation>Una victoria es una puntuación mayor que 0, y una derrota, una menor que 0. Un empate no es ninguna de las dos.</translation>
    </message>
    <message>
        <source>Type a score in each cell, such as 12 or −3, and press Enter. It is the mover’s total less the other’s, from there on. Or paste, open or drop your own table.</source>
        <translation>Escribe una puntuación en cada casilla, como 12 o −3, y pulsa Intro. Es el total de quien juega menos el del rival, de ahí en adelante. O pega, abre o arrastra tu propia tabla.</translation>
    </message>
    <message>
        <source>Type %1 or %2 in each cell, and the next one is ready. After a Grundy value, press Enter. Or paste, open or drop your own table.</source>
        <translation>Escribe %1 o %2 en cada casilla, y la siguiente queda lista. Tras un valor de Grundy, pulsa Intro. O pega, abre o arrastra tu propia tabla.</translation>
    </message>
    <message>
        <source>Type %1 or %2 in each cell, and the next one is ready. Or paste, open or drop your own table.</source>
        <translation>Escribe %1 o %2 en cada casilla, y la siguiente queda lista. O pega, abre o arrastra tu propia tabla.</translation>
    </message>
    <message>
        <source>This Python program is made from the game’s rules. It is much slower than the solver on large positions.</source>
        <translation>Este programa de Python se genera a partir de las reglas del juego. Con posiciones grandes es mucho más lento que el resolutor.</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>No move is worth more than the one to %1, so v(%2) = %3.</source>
        <translation>Ninguna jugada vale más que la que va a %1, así que v(%2) = %3.</translation>
    </message>
    <message>
        <source>One player makes a best move each time, and the other tries every move. The branches show the gains. Click a position to unfold it; double-click to go there.</source>
        <translation>Un jugador hace cada vez una jugada óptima, y el otro las prueba todas. Las ramas muestran las ganancias. Haz clic en una posición para desplegarla, o doble clic para ir a ella.</translation>
    </message>
    <message>
        <source>The parts are %1.</source>
        <translation>Las partes son %1.</translation>
    </message>
    <message>
        <source>Move the token to an outlined cell, or click a card.</source>
        <translation>Lleva la ficha a una casilla con borde, o haz clic en una tarjeta.</translation>
    </message>
    <message>
        <source>Move %1 gave most away: %3. This was worth %2 more: %4.</source>
        <translation>La jugada %1 fue la que más cedió: %3. Esta valía %2 más: %4.</translation>
    </message>
    <message>
        <source>position %1 of %2</source>
        <translation>posición %1 de %2</translation>
    </message>
    <message>
        <source>gain %1, moving to %2</source>
        <translation>sumar %1, pasando a %2</translation>
    </message>
    <message>
        <source>The moves are worth: %1.</source>
        <translation>Las jugadas valen: %1.</translation>
    </message>
    <message>
        <source>“%1” is part of a move. Join this line to the “to” line above it.</source>
        <translation>«%1» es parte de una jugada. Une esta línea a la línea «to» de arriba.</translation>
    </message>
    <message>
        <source>A game with a list must say where play begins. Add a line with the first values of %1 and %2, such as “start (0, 1)” or “start (0, len(%3))”.</source>
        <translation>Un juego con lista debe decir dónde empieza la partida. Añade una línea con los primeros valores de %1 y %2, como «start (0, 1)» o «start (0, len(%3))».</translation>
    </message>
    <message>
        <source>Give only the name here. Its numbers are typed when the game is played, and “start (…)” says where play begins.</source>
        <translation>Escribe aquí solo el nombre. Sus números se escriben al jugar, y «start (…)» dice dónde empieza la partida.</translation>
    </message>
    <message>
        <source>%1 brings back the text that was here before.</source>
        <translation>%1 recupera el texto que había aquí antes.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Tu primera partida</translation>
    </message>
    <message>
        <source>Play as Jane, to the end of the game.</source>
        <translation>Juega como Jane hasta el final de la partida.</translation>
    </message>
    <message>
        <source>Jane starts, and both play their best.</source>
        <translation>Empieza Jane, y los dos juegan lo mejor posible.</translation>
    </message>
    <message>
        <source>How many chips may turn 1 take?</source>
        <translation>¿Cuántas fichas puede tomar el turno 1?</translation>
    </message>
    <message>
        <source>Jane cannot take both chips on turn 1.</source>
        <translation>Jane no puede tomar las dos fichas en el turno 1.</translation>
    </message>
    <message>
        <source>To be sure of a win, you need an answer to everything that the other player can do.</source>
        <translation>Para asegurar la victoria necesitas respuesta a todo lo que pueda hacer el rival.</translation>
    </message>
    <message>
        <source>Jane must take 1. Try both of John’s replies.</source>
        <translation>Jane tiene que tomar 1. Prueba las dos respuestas de John.</translation>
    </message>
    <message>
        <source>John leaves 3 or 2 chips, and turn 3 may take up to 3.</source>
        <translation>John deja 3 o 2 fichas, y el turno 3 puede tomar hasta 3.</translation>
    </message>
    <message>
        <source>Now win it</source>
        <translation>Ahora gana</translation>
    </message>
    <message>
        <source>Play as Jane, and win.</source>
        <translation>Juega como Jane y gana.</translation>
    </message>
    <message>
        <source>Jane wins, by leaving more than John can take, but so few that she can take the rest.</source>
        <translation>Gana Jane: deja más de lo que John puede tomar, pero tan poco que ella puede tomar el resto.</translation>
    </message>
    <message>
        <source>The limit grows with every turn, whoever takes it.</source>
        <translation>El límite crece con cada turno, sea de quien sea.</translation>
    </message>
    <message>
        <source>John is to move, and may take 1 or 2.</source>
        <translation>Mueve John, que puede tomar 1 o 2.</translation>
    </message>
    <message>
        <source>Jane wins: she takes whatever is left. So this is a loss for the player to move.</source>
        <translation>Gana Jane: toma lo que quede. Así que es derrota para quien va a mover.</translation>
    </message>
    <message>
        <source>How many chips may turn 3 take?</source>
        <translation>¿Cuántas fichas puede tomar el turno 3?</translation>
    </message>
    <message>
        <source>John cannot take all three, and Jane can take what he leaves.</source>
        <translation>John no puede tomar las tres, y Jane puede tomar lo que él deje.</translation>
    </message>
    <message>
        <source>The same pile, one turn later. Jane is to move.</source>
        <translation>El mismo montón, un turno después. Mueve Jane.</translation>
    </message>
    <message>
        <source>Jane wins by taking all three. The same pile is now a win for the player to move, so a table needs the turn too.</source>
        <translation>Gana Jane tomando las tres. El mismo montón es ahora victoria para quien va a mover, así que la tabla necesita también el turno.</translation>
    </message>
    <message>
        <source>Turn 3 may take up to 3 chips.</source>
        <translation>El turno 3 puede tomar hasta 3 fichas.</translation>
    </message>
    <message>
        <source>A row for each turn</source>
        <translation>Una fila por turno</translation>
    </message>
    <message>
        <source>The top row is the game as it starts: 2 and 3 chips lose, and 1 and 4 win.</source>
        <translation>La fila de arriba es el juego tal como empieza: 2 y 3 fichas pierden, y 1 y 4 ganan.</translation>
    </message>
    <message>
        <source>A position is a pair: the chips and the turn.</source>
        <translation>Una posición es un par: las fichas y el turno.</translation>
    </message>
    <message>
        <source>Losses come in bands</source>
        <translation>Las derrotas van en bandas</translation>
    </message>
    <message>
        <source>Here is a larger table. In the top row, which is turn 1, the losses are 0, then 2–3, 6–8 and 12–15.</source>
        <translation>Esta es una tabla mayor. En la fila de arriba, la del turno 1, las derrotas son 0, luego 2–3, 6–8 y 12–15.</translation>
    </message>
    <message>
        <source>Where will the next band start?</source>
        <translation>¿Dónde empezará la siguiente banda?</translation>
    </message>
    <message>
        <source>At 20. The starts 0, 2, 6, 12, 20 go up by 2, 4, 6 and 8.</source>
        <translation>En 20. Los comienzos 0, 2, 6, 12, 20 suben de 2, 4, 6 y 8.</translation>
    </message>
    <message>
        <source>How far is it from each start to the next?</source>
        <translation>¿Cuánto hay de cada comienzo al siguiente?</translation>
    </message>
    <message>
        <source>The bands start at 0, 2, 6 and 12, and the steps between grow.</source>
        <translation>Las bandas empiezan en 0, 2, 6 y 12, y los saltos entre ellas crecen.</translation>
    </message>
    <message>
        <source>The bands so far hold 1, 2, 3 and 4 piles. The next starts at 20.</source>
        <translation>Las bandas vistas tienen 1, 2, 3 y 4 montones. La siguiente empieza en 20.</translation>
    </message>
    <message>
        <source>Who wins with 24 chips?</source>
        <translation>¿Quién gana con 24 fichas?</translation>
    </message>
    <message>
        <source>John wins. The band is 20–24, and it ends just before the square 25, as the others end before 1, 4, 9 and 16.</source>
        <translation>Gana John. La banda es 20–24 y acaba justo antes del cuadrado 25, igual que las otras acaban antes de 1, 4, 9 y 16.</translation>
    </message>
    <message>
        <source>How many piles will the next band hold?</source>
        <translation>¿Cuántos montones tendrá la siguiente banda?</translation>
    </message>
    <message>
        <source>A band of five piles that starts at 20 still holds 24.</source>
        <translation>Una banda de cinco montones que empieza en 20 aún incluye el 24.</translation>
    </message>
    <message>
        <source>Write a rule that is true just when n chips are a loss on turn 1.</source>
        <translation>Escribe una regla que sea cierta justo cuando n fichas son derrota en el turno 1.</translation>
    </message>
    <message>
        <source>With m = ⌊√n⌋, the pile loses when n ≥ m(m + 1). That holds up to 5,000, but only a proof can say that it always does.</source>
        <translation>Con m = ⌊√n⌋, el montón pierde cuando n ≥ m(m + 1). Se cumple hasta 5.000, pero solo una demostración puede decir que se cumple siempre.</translation>
    </message>
    <message>
        <source>The starts are 0·1, 1·2, 2·3, 3·4 and 4·5.</source>
        <translation>Los comienzos son 0·1, 1·2, 2·3, 3·4 y 4·5.</translation>
    </message>
    <message>
        <source>isqrt(n) is the square root, rounded down. For every pile in band m, it is m.</source>
        <translation>isqrt(n) es la raíz cuadrada, redondeada hacia abajo. Para todo montón de la banda m, vale m.</translation>
    </message>
    <message>
        <source>So n is in its band when it is at least m * (m + 1). Write isqrt(n) for m.</source>
        <translation>Así que n está en su banda cuando es al menos m * (m + 1). Escribe isqrt(n) en lugar de m.</translation>
    </message>
    <message>
        <source>The losses lie in bands, each one longer than the last.</source>
        <translation>Las derrotas van en bandas, cada una más larga que la anterior.</translation>
    </message>
    <message>
        <source>Use the trick</source>
        <translation>Usa el truco</translation>
    </message>
    <message>
        <source>This pile has 14 chips: 2 + 4 + 6, and two more.</source>
        <translation>Este montón tiene 14 fichas: 2 + 4 + 6, y dos más.</translation>
    </message>
    <message>
        <source>Play as John, and win.</source>
        <translation>Juega como John y gana.</translation>
    </message>
    <message>
        <source>John wins, by stretching two of the three pairs.</source>
        <translation>Gana John, estirando dos de las tres parejas.</translation>
    </message>
    <message>
        <source>Pairs of turns make every band a loss, and all else can reach a band.</source>
        <translation>Las parejas de turnos hacen de cada banda una derrota, y todo lo demás puede llegar a una banda.</translation>
    </message>
    <message>
        <source>What belongs in the gap?</source>
        <translation>¿Qué va en el hueco?</translation>
    </message>
    <message>
        <source>John wins in band m, which starts at m(m + 1).</source>
        <translation>John gana en la banda m, que empieza en m(m + 1).</translation>
    </message>
    <message>
        <source>Try each with 2 chips, where John wins, and with 4, where Jane does.</source>
        <translation>Prueba cada una con 2 fichas, donde gana John, y con 4, donde gana Jane.</translation>
    </message>
    <message>
        <source>That misses the start of each band, such as 2.</source>
        <translation>Eso se salta el comienzo de cada banda, como el 2.</translation>
    </message>
    <message>
        <source>That gives John 4 chips, which Jane wins.</source>
        <translation>Eso le da a John las 4 fichas, con las que gana Jane.</translation>
    </message>
    <message>
        <source>One square root replaces the whole table.</source>
        <translation>Una raíz cuadrada sustituye a toda la tabla.</translation>
    </message>
    <message>
        <source>Two heaps at once</source>
        <translation>Dos montones a la vez</translation>
    </message>
    <message>
        <source>In Nim, a move takes any number of counters from one heap. Whoever takes the last counter wins.</source>
        <translation>En el Nim, una jugada toma cualquier número de fichas de un montón. Gana quien toma la última.</translation>
    </message>
    <message>
        <source>Play to the end, and watch how the computer answers.</source>
        <translation>Juega hasta el final y fíjate en cómo responde el ordenador.</translation>
    </message>
    <message>
        <source>The second player won. Did you see the plan?</source>
        <translation>Ganó el segundo jugador. ¿Viste su plan?</translation>
    </message>
    <message>
        <source>In bundles, these heaps are 2 + 1, then 4, then 4 + 1.</source>
        <translation>En paquetes, estos montones son 2 + 1, luego 4, luego 4 + 1.</translation>
    </message>
    <message>
        <source>Move first, and win.</source>
        <translation>Mueve primero y gana.</translation>
    </message>
    <message>
        <source>You win by leaving a balanced position at every turn.</source>
        <translation>Se gana dejando una posición equilibrada en cada turno.</translation>
    </message>
    <message>
        <source>In Nim, the player to move loses just when the heaps XOR to 0.</source>
        <translation>En el Nim, quien va a mover pierde justo cuando el XOR de los montones es 0.</translation>
    </message>
    <message>
        <source>Back to the cable: a move cuts 1, 4, 9, … metres from either spool. Alone, spools of 1, 3 and 4 are all wins.</source>
        <translation>Volvemos al cable: una jugada corta 1, 4, 9, … metros de cualquiera de las bobinas. Por separado, las de 1, 3 y 4 son victorias.</translation>
    </message>
    <message>
        <source>Which cuts fit these spools?</source>
        <translation>¿Qué cortes caben en estas bobinas?</translation>
    </message>
    <message>
        <source>Only cuts of 1 fit, and there are four of them to make.</source>
        <translation>Solo caben cortes de 1, y hay cuatro por hacer.</translation>
    </message>
    <message>
        <source>Ada wins, by turning the 4 into a 3. So 3 and 4 are different kinds of win, and one letter cannot tell them apart.</source>
        <translation>Gana Ada, convirtiendo el 4 en un 3. Así que 3 y 4 son victorias de distinto tipo, y una letra no las distingue.</translation>
    </message>
    <message>
        <source>You have just found a pair of spools that loses.</source>
        <translation>Acabas de encontrar un par de bobinas que pierde.</translation>
    </message>
    <message>
        <source>Ada can cut 1 from the longer spool. What does that leave?</source>
        <translation>Ada puede cortar 1 de la bobina más larga. ¿Qué queda entonces?</translation>
    </message>
    <message>
        <source>A Nim heap of 3 can move to 0, 1 or 2: it is the first size that it cannot reach. The mex of a set is the least of 0, 1, 2, … that is not in it.</source>
        <translation>Un montón de Nim de 3 puede pasar a 0, 1 o 2: es el primer tamaño al que no llega. El mex de un conjunto es el menor de 0, 1, 2, … que no está en él.</translation>
    </message>
    <message>
        <source>What is mex{0, 1, 3}?</source>
        <translation>¿Cuánto vale mex{0, 1, 3}?</translation>
    </message>
    <message>
        <source>It is 2. Now give each length a number: the mex of the numbers one cut away. That is its Grundy value, g.</source>
        <translation>Vale 2. Ahora da a cada longitud un número: el mex de los números que están a un corte. Ese es su valor de Grundy, g.</translation>
    </message>
    <message>
        <source>Count up from 0, and stop at the first that is missing.</source>
        <translation>Cuenta desde 0 y para en el primero que falte.</translation>
    </message>
    <message>
        <source>Go through 0, 1, 2, … in order. Which is missing first?</source>
        <translation>Recorre 0, 1, 2, … en orden. ¿Cuál falta primero?</translation>
    </message>
    <message>
        <source>A new value</source>
        <translation>Un valor nuevo</translation>
    </message>
    <message>
        <source>The same rule has filled the table up to 24, with only 0, 1 and 2. From 25 there are five cuts.</source>
        <translation>La misma regla ha rellenado la tabla hasta 24, solo con 0, 1 y 2. Desde 25 hay cinco cortes.</translation>
    </message>
    <message>
        <source>The cuts reach 2, 1, 1, 2 and 0, so g(25) = 3.</source>
        <translation>Los cortes llegan a 2, 1, 1, 2 y 0, así que g(25) = 3.</translation>
    </message>
    <message>
        <source>A heap of any such game acts as a Nim heap of its Grundy value.</source>
        <translation>Un montón de cualquier juego así se comporta como un montón de Nim de su valor de Grundy.</translation>
    </message>
    <message>
        <source>Is the number of ones even in every column?</source>
        <translation>¿Hay un número par de unos en cada columna?</translation>
    </message>
    <message>
        <source>Treat the spools as Nim heaps of their values. In binary, each 1 is a bundle.</source>
        <translation>Trata las bobinas como montones de Nim de sus valores. En binario, cada 1 es un paquete.</translation>
    </message>
    <message>
        <source>Ada wins, as the XOR is not 0. Her cut from 4 to 3 makes it 0.</source>
        <translation>Gana Ada, porque el XOR no es 0. Su corte de 4 a 3 lo deja en 0.</translation>
    </message>
    <message>
        <source>Some column is odd, so the player to move can balance it.</source>
        <translation>Alguna columna es impar, así que quien va a mover puede equilibrarla.</translation>
    </message>
    <message>
        <source>Each of these wins alone. You found their values in the table.</source>
        <translation>Cada una gana por separado. Encontraste sus valores en la tabla.</translation>
    </message>
    <message>
        <source>Every column is even, so Ada has to spoil the balance.</source>
        <translation>Todas las columnas son pares, así que Ada tiene que romper el equilibrio.</translation>
    </message>
    <message>
        <source>The values of 0 to 9 metres are 0, 1, 0, 1, 2, 0, 1, 0, 1, 2.</source>
        <translation>Los valores de 0 a 9 metros son 0, 1, 0, 1, 2, 0, 1, 0, 1, 2.</translation>
    </message>
    <message>
        <source>Play as Ada, and win.</source>
        <translation>Juega como Ada y gana.</translation>
    </message>
    <message>
        <source>Ada wins, by making the XOR of the values 0 at every turn.</source>
        <translation>Gana Ada, dejando en 0 el XOR de los valores en cada turno.</translation>
    </message>
    <message>
        <source>Games side by side lose just when their Grundy values XOR to 0.</source>
        <translation>Varios juegos a la vez pierden justo cuando el XOR de sus valores de Grundy es 0.</translation>
    </message>
    <message>
        <source>Play as errorgorn, to the end of the game.</source>
        <translation>Juega como errorgorn hasta el final de la partida.</translation>
    </message>
    <message>
        <source>This log is one unit longer.</source>
        <translation>Este tronco mide una unidad más.</translation>
    </message>
    <message>
        <source>maomao90 wins. Would other chops have changed that?</source>
        <translation>Gana maomao90. ¿Lo habrían cambiado otros cortes?</translation>
    </message>
    <message>
        <source>errorgorn starts, and both play their best.</source>
        <translation>Empieza errorgorn, y los dos juegan lo mejor posible.</translation>
    </message>
    <message>
        <source>Play it through in your head: there is only one way.</source>
        <translation>Juégala mentalmente: solo hay una manera.</translation>
    </message>
    <message>
        <source>errorgorn chops one log, and the other is still there for maomao90.</source>
        <translation>errorgorn parte un tronco, y el otro sigue ahí para maomao90.</translation>
    </message>
    <message>
        <source>A chop turns one log into two, so a position is a set of logs.</source>
        <translation>Un corte convierte un tronco en dos, así que una posición es un conjunto de troncos.</translation>
    </message>
    <message>
        <source>The rule is right about that one.</source>
        <translation>En esa la regla acierta.</translation>
    </message>
    <message>
        <source>A tempting rule</source>
        <translation>Una regla tentadora</translation>
    </message>
    <message>
        <source>“Count the logs longer than 1. When that is odd, the first player wins.” This rule passes both of the contest’s samples.
In your table, [2] and [4] were wins, and [2, 2] and [3] were losses.</source>
        <translation>«Cuenta los troncos de más de 1. Si son impares, gana el primero.» Esta regla pasa los dos ejemplos del concurso.
En tu tabla, [2] y [4] eran victorias, y [2, 2] y [3], derrotas.</translation>
    </message>
    <message>
        <source>Which position shows that the rule is wrong?</source>
        <translation>¿Qué posición muestra que la regla es falsa?</translation>
    </message>
    <message>
        <source>[3] has one long log, yet it loses. The rule assumed that one chop uses a log up. Passing the samples proves nothing.</source>
        <translation>[3] tiene un solo tronco largo, y aun así pierde. La regla suponía que un corte agota un tronco. Pasar los ejemplos no demuestra nada.</translation>
    </message>
    <message>
        <source>The rule calls every single long log a win.</source>
        <translation>Según la regla, un solo tronco largo siempre gana.</translation>
    </message>
    <message>
        <source>Here is every pair of logs up to length 6.</source>
        <translation>Estos son todos los pares de troncos de longitud hasta 6.</translation>
    </message>
    <message>
        <source>When one log grows by 1, does the winner change?</source>
        <translation>Cuando un tronco crece en 1, ¿cambia el ganador?</translation>
    </message>
    <message>
        <source>Go along any row, one cell at a time.</source>
        <translation>Recorre cualquier fila, casilla a casilla.</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>A veces</translation>
    </message>
    <message>
        <source>Look for two equal neighbours: there are none.</source>
        <translation>Busca dos vecinas iguales: no las hay.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>[2, 2] is a loss, and [2, 3] is a win.</source>
        <translation>[2, 2] es derrota, y [2, 3] es victoria.</translation>
    </message>
    <message>
        <source>Let count be the number of logs, and total the sum of their lengths.</source>
        <translation>Llamamos count al número de troncos, y total a la suma de sus longitudes.</translation>
    </message>
    <message>
        <source>Write a rule that is true just when the logs are a win.</source>
        <translation>Escribe una regla que sea cierta justo cuando los troncos son victoria.</translation>
    </message>
    <message>
        <source>The first player wins when total − count is odd. Now for the reason.</source>
        <translation>El primero gana cuando total − count es impar. Ahora, el porqué.</translation>
    </message>
    <message>
        <source>One more unit of length changes the winner. One more log of length 1 changes nothing.</source>
        <translation>Una unidad más de longitud cambia el ganador. Un tronco más de longitud 1 no cambia nada.</translation>
    </message>
    <message>
        <source>So look at total - count. A number x is odd when x % 2 == 1.</source>
        <translation>Así que mira total - count. Un número x es impar cuando x % 2 == 1.</translation>
    </message>
    <message>
        <source>A rule can pass the samples and still be wrong.</source>
        <translation>Una regla puede pasar los ejemplos y ser falsa.</translation>
    </message>
    <message>
        <source>The tempting rule counts two long logs, and says maomao90.</source>
        <translation>La regla tentadora cuenta dos troncos largos, y dice maomao90.</translation>
    </message>
    <message>
        <source>Who really wins?</source>
        <translation>¿Quién gana de verdad?</translation>
    </message>
    <message>
        <source>Count the gaps of each log, and add them up.</source>
        <translation>Cuenta las juntas de cada tronco y súmalas.</translation>
    </message>
    <message>
        <source>The logs have 4, 0 and 7 gaps. Who makes the last chop?</source>
        <translation>Los troncos tienen 4, 0 y 7 juntas. ¿Quién hace el último corte?</translation>
    </message>
    <message>
        <source>Each gap is chopped once, so an odd number of gaps wins.</source>
        <translation>Cada junta se corta una vez, así que un número impar de juntas gana.</translation>
    </message>
    <message>
        <source>The proof as code</source>
        <translation>La demostración, en código</translation>
    </message>
    <message>
        <source>For each case, the program counts the chops that are left.</source>
        <translation>En cada caso, el programa cuenta los cortes que quedan.</translation>
    </message>
    <message>
        <source>A log of length a has a − 1 gaps.</source>
        <translation>Un tronco de longitud a tiene a − 1 juntas.</translation>
    </message>
    <message>
        <source>How many chops does a log of length 1 take? And one of length 3?</source>
        <translation>¿Cuántos cortes lleva un tronco de longitud 1? ¿Y uno de longitud 3?</translation>
    </message>
    <message>
        <source>That counts the units, and a chop needs a gap.</source>
        <translation>Eso cuenta las unidades, y un corte necesita una junta.</translation>
    </message>
    <message>
        <source>That is the tempting rule, which fails on [3].</source>
        <translation>Esa es la regla tentadora, que falla en [3].</translation>
    </message>
    <message>
        <source>One sum answers each case.</source>
        <translation>Una suma responde a cada caso.</translation>
    </message>
    <message>
        <source>Wins and losses settle sets of logs too, smallest first.</source>
        <translation>Las victorias y derrotas también resuelven conjuntos de troncos, de menor a mayor.</translation>
    </message>
    <message>
        <source>That leaves %1, and the other player can win.</source>
        <translation>Eso deja %1, y el rival puede ganar.</translation>
    </message>
    <message>
        <source>Write a solution, and test it</source>
        <translation>Escribe una solución y pruébala</translation>
    </message>
    <message>
        <source>Your solution passes.</source>
        <translation>Tu solución pasa las pruebas.</translation>
    </message>
    <message>
        <source>Choose a language, and start from the stub: it already does what the judge expects of input and output.</source>
        <translation>Elige un lenguaje y parte de la plantilla: ya trata la entrada y la salida como espera el juez.</translation>
    </message>
    <message>
        <source>Go back one screen: its lines are the heart of a solution.</source>
        <translation>Vuelve una pantalla atrás: sus líneas son el núcleo de una solución.</translation>
    </message>
    <message>
        <source>The Code tab has model solutions in each language.</source>
        <translation>La pestaña Código tiene soluciones modelo en cada lenguaje.</translation>
    </message>
    <message>
        <source>Play as Ada, to the end of the game.</source>
        <translation>Juega como Ada hasta el final de la partida.</translation>
    </message>
    <message>
        <source>Did Ada have to lose from 5 metres?</source>
        <translation>¿Tenía que perder Ada con 5 metros?</translation>
    </message>
    <message>
        <source>Ada has two cuts. After each, what can Boaz do?</source>
        <translation>Ada tiene dos cortes. Tras cada uno, ¿qué puede hacer Boaz?</translation>
    </message>
    <message>
        <source>No, cutting 1 wins</source>
        <translation>No, cortar 1 gana</translation>
    </message>
    <message>
        <source>That leaves 4, and Boaz cuts it all.</source>
        <translation>Eso deja 4, y Boaz lo corta todo.</translation>
    </message>
    <message>
        <source>No, cutting 4 wins</source>
        <translation>No, cortar 4 gana</translation>
    </message>
    <message>
        <source>That leaves 1, and Boaz cuts it.</source>
        <translation>Eso deja 1, y Boaz lo corta.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>In another game from 5 metres, both kept cutting 1 and Ada won. But Boaz had helped her.</source>
        <translation>En otra partida con 5 metros, los dos cortaron siempre 1 y ganó Ada. Pero Boaz la había ayudado.</translation>
    </message>
    <message>
        <source>What should Boaz have cut at 4 metres?</source>
        <translation>¿Qué debió cortar Boaz con 4 metros?</translation>
    </message>
    <message>
        <source>Boaz wins by cutting it all. One good game proves nothing: you must beat every reply.</source>
        <translation>Gana Boaz cortándolo todo. Una buena partida no demuestra nada: hay que vencer todas las respuestas.</translation>
    </message>
    <message>
        <source>Can he end the game at once?</source>
        <translation>¿Puede terminar la partida de una vez?</translation>
    </message>
    <message>
        <source>Hand over a loss</source>
        <translation>Entrega una derrota</translation>
    </message>
    <message>
        <source>From 14 metres, Ada once cut 1 and went on to lose. Did she have to? Not if some cut hands Boaz a loss.</source>
        <translation>Con 14 metros, Ada cortó una vez 1 y acabó perdiendo. ¿Tenía que perder? No, si algún corte le entrega a Boaz una derrota.</translation>
    </message>
    <message>
        <source>Which cut would have won?</source>
        <translation>¿Qué corte habría ganado?</translation>
    </message>
    <message>
        <source>You already know one length that loses. Can you leave it to Boaz?</source>
        <translation>Ya conoces una longitud que pierde. ¿Puedes dejársela a Boaz?</translation>
    </message>
    <message>
        <source>Ada wins, by leaving Boaz a loss at every turn.</source>
        <translation>Gana Ada, dejándole a Boaz una derrota en cada turno.</translation>
    </message>
    <message>
        <source>A position is a win if some move leaves a loss, and otherwise a loss.</source>
        <translation>Una posición es victoria si alguna jugada deja una derrota, y si no, es derrota.</translation>
    </message>
    <message>
        <source>Start from the end</source>
        <translation>Empieza por el final</translation>
    </message>
    <message>
        <source>The table agrees with your first game: 5 is a loss.</source>
        <translation>La tabla coincide con tu primera partida: 5 es derrota.</translation>
    </message>
    <message>
        <source>Carry on to 12</source>
        <translation>Sigue hasta 12</translation>
    </message>
    <message>
        <source>The losses so far are 0, 2, 5, 7, 10 and 12.</source>
        <translation>Las derrotas hasta ahora son 0, 2, 5, 7, 10 y 12.</translation>
    </message>
    <message>
        <source>A table settles each position once, from those that its moves leave.</source>
        <translation>Una tabla resuelve cada posición una vez, a partir de las que dejan sus jugadas.</translation>
    </message>
    <message>
        <source>More to go on</source>
        <translation>Más datos</translation>
    </message>
    <message>
        <source>The same rule has filled in 13 to 19, where 15 and 17 lose. Finish the table up to 24.</source>
        <translation>La misma regla ha rellenado de 13 a 19, donde pierden 15 y 17. Termina la tabla hasta 24.</translation>
    </message>
    <message>
        <source>That adds two more losses: 20 and 22.</source>
        <translation>Eso añade dos derrotas más: 20 y 22.</translation>
    </message>
    <message>
        <source>The losses up to 24 are 0, 2, 5, 7, 10, 12, 15, 17, 20, 22.</source>
        <translation>Las derrotas hasta 24 son 0, 2, 5, 7, 10, 12, 15, 17, 20, 22.</translation>
    </message>
    <message>
        <source>Write a rule that is true just when a spool of n metres is a loss.</source>
        <translation>Escribe una regla que sea cierta justo cuando una bobina de n metros es derrota.</translation>
    </message>
    <message>
        <source>Up to 24, each loss leaves 0 or 2 when divided by 5. So 25 should be the next loss.</source>
        <translation>Hasta 24, cada derrota deja resto 0 o 2 al dividirla entre 5. Así que la siguiente debería ser 25.</translation>
    </message>
    <message>
        <source>Look at the last digits of the losses.</source>
        <translation>Mira la última cifra de las derrotas.</translation>
    </message>
    <message>
        <source>n % 5 is the remainder when n is divided by 5. Which two remainders lose?</source>
        <translation>n % 5 es el resto de dividir n entre 5. ¿Qué dos restos pierden?</translation>
    </message>
    <message>
        <source>The pattern says that Ada loses from 25 metres.</source>
        <translation>El patrón dice que Ada pierde con 25 metros.</translation>
    </message>
    <message>
        <source>List the cuts that fit 25 metres.</source>
        <translation>Enumera los cortes que caben en 25 metros.</translation>
    </message>
    <message>
        <source>The pattern says so, but one cut fits 25 that fitted no shorter spool.</source>
        <translation>Eso dice el patrón, pero en 25 cabe un corte que no cabía en ninguna bobina más corta.</translation>
    </message>
    <message>
        <source>Here is the table for longer spools, ten to a row.</source>
        <translation>Esta es la tabla para bobinas más largas, a diez por fila.</translation>
    </message>
    <message>
        <source>Which is the first loss after 22?</source>
        <translation>¿Cuál es la primera derrota después de 22?</translation>
    </message>
    <message>
        <source>It is 34, and no formula for the losses is known. So we trust the table, and must prove it right.</source>
        <translation>Es 34, y no se conoce ninguna fórmula para las derrotas. Así que confiamos en la tabla, y hay que demostrar que es correcta.</translation>
    </message>
    <message>
        <source>Find the next L. Add the number of its column to that of its row.</source>
        <translation>Busca la siguiente P. Suma el número de su columna al de su fila.</translation>
    </message>
    <message>
        <source>That is not the first L after 22 in the table.</source>
        <translation>Esa no es la primera P después de 22 en la tabla.</translation>
    </message>
    <message>
        <source>A pattern can hold for 25 cells and then fail.</source>
        <translation>Un patrón puede cumplirse en 25 casillas y luego fallar.</translation>
    </message>
    <message>
        <source>The losses below 30 are 0, 2, 5, 7, 10, 12, 15, 17, 20 and 22.</source>
        <translation>Las derrotas por debajo de 30 son 0, 2, 5, 7, 10, 12, 15, 17, 20 y 22.</translation>
    </message>
    <message>
        <source>By induction, every cell of the table is right.</source>
        <translation>Por inducción, todas las casillas de la tabla son correctas.</translation>
    </message>
    <message>
        <source>The table as code</source>
        <translation>La tabla, en código</translation>
    </message>
    <message>
        <source>Here win[i] says whether i metres are a win. Every cell starts as a loss.</source>
        <translation>Aquí win[i] dice si i metros son victoria. Cada casilla empieza como derrota.</translation>
    </message>
    <message>
        <source>One cut that leaves a loss makes a win. Add a break after it, and the loop stops at the first.</source>
        <translation>Un corte que deje una derrota da la victoria. Añade un break después, y el bucle para en el primero.</translation>
    </message>
    <message>
        <source>A cut of k² leaves i − k². What must that be for the other player?</source>
        <translation>Un corte de k² deja i − k². ¿Qué tiene que ser eso para el rival?</translation>
    </message>
    <message>
        <source>That looks for a cut that leaves the other player a win.</source>
        <translation>Eso busca un corte que le deje al rival una victoria.</translation>
    </message>
    <message>
        <source>That cuts k metres, and a cut is k².</source>
        <translation>Eso corta k metros, y un corte es k².</translation>
    </message>
    <message>
        <source>Two loops fill the table, in O(n√n) steps.</source>
        <translation>Dos bucles rellenan la tabla, en O(n√n) pasos.</translation>
    </message>
    <message>
        <source>What is the least that a position must remember?</source>
        <translation>¿Qué es lo mínimo que debe recordar una posición?</translation>
    </message>
    <message>
        <source>Imagine taking over in the middle of a game. What must you be told, to know your moves?</source>
        <translation>Imagina que entras a mitad de partida. ¿Qué tienen que decirte para que sepas tus jugadas?</translation>
    </message>
    <message>
        <source>Write the moves, each kind on a line that starts with “to”.</source>
        <translation>Escribe las jugadas, cada tipo en una línea que empiece por «to».</translation>
    </message>
    <message>
        <source>A whole number is on a board. A move subtracts one of its divisors from it, other than the number itself. Whoever cannot move loses.</source>
        <translation>Hay un número entero en una pizarra. Una jugada le resta uno de sus divisores, distinto del propio número. Pierde quien no puede mover.</translation>
    </message>
    <message>
        <source>The number</source>
        <translation>El número</translation>
    </message>
    <message>
        <source>The number and the player</source>
        <translation>El número y el jugador</translation>
    </message>
    <message>
        <source>Both players have the same moves, and W and L already speak of whoever is to move.</source>
        <translation>Los dos tienen las mismas jugadas, y G y P ya hablan de quien va a mover.</translation>
    </message>
    <message>
        <source>The number and the last move</source>
        <translation>El número y la última jugada</translation>
    </message>
    <message>
        <source>The last move does not change which divisors you may subtract.</source>
        <translation>La última jugada no cambia qué divisores puedes restar.</translation>
    </message>
    <message>
        <source>The number alone decides the moves, so the table has one row.</source>
        <translation>El número por sí solo decide las jugadas, así que la tabla tiene una fila.</translation>
    </message>
    <message>
        <source>Add an “if” to keep only the divisors: k divides n when n % k == 0.</source>
        <translation>Añade un «if» para quedarte solo con los divisores: k divide a n cuando n % k == 0.</translation>
    </message>
    <message>
        <source>Say what a position is and where the moves lead, and the table follows.</source>
        <translation>Di qué es una posición y adónde llevan las jugadas, y la tabla sale sola.</translation>
    </message>
    <message>
        <source>The first move takes some counters from a heap, but not all. After that, a move takes from 1 up to twice what the last move took. The last counter wins.</source>
        <translation>La primera jugada toma algunas fichas de un montón, pero no todas. Después, cada jugada toma desde 1 hasta el doble de lo que tomó la anterior. La última ficha gana.</translation>
    </message>
    <message>
        <source>The counters</source>
        <translation>Las fichas</translation>
    </message>
    <message>
        <source>With 3 left, you win if the last move took 2, and lose if it took 1.</source>
        <translation>Si quedan 3, ganas si la última jugada tomó 2, y pierdes si tomó 1.</translation>
    </message>
    <message>
        <source>The counters and the turn</source>
        <translation>Las fichas y el turno</translation>
    </message>
    <message>
        <source>On the same turn the limit can differ: it depends on the last move.</source>
        <translation>En un mismo turno el límite puede variar: depende de la última jugada.</translation>
    </message>
    <message>
        <source>The counters and the limit</source>
        <translation>Las fichas y el límite</translation>
    </message>
    <message>
        <source>The limit carries all that matters of the past. So a position is a pair, as in the Growing Game.</source>
        <translation>El límite recoge todo lo que importa del pasado. Así que una posición es un par, como en el juego creciente.</translation>
    </message>
    <message>
        <source>At (n, m) there are n counters, and this move may take up to m.</source>
        <translation>En (n, m) hay n fichas, y esta jugada puede tomar hasta m.</translation>
    </message>
    <message>
        <source>A move that takes k leads to a new pair. What are its two numbers?</source>
        <translation>Una jugada que toma k lleva a un par nuevo. ¿Cuáles son sus dos números?</translation>
    </message>
    <message>
        <source>It leaves n - k counters, with the limit 2*k. Now say which k are allowed.</source>
        <translation>Deja n - k fichas, con el límite 2*k. Ahora di qué valores de k se permiten.</translation>
    </message>
    <message>
        <source>When the past changes the moves, a position remembers just that much of it.</source>
        <translation>Cuando el pasado cambia las jugadas, la posición recuerda justo esa parte de él.</translation>
    </message>
    <message>
        <source>Coins of given values lie in a row. A move takes the coin at either end. When none is left, the player who has collected more wins.</source>
        <translation>Hay una fila de monedas de valores dados. Una jugada toma la de uno de los extremos. Cuando no queda ninguna, gana quien ha reunido más.</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>Cuántas quedan</translation>
    </message>
    <message>
        <source>“2 9 3” and “9 3 1” are both three coins, but they offer different moves.</source>
        <translation>«2 9 3» y «9 3 1» son tres monedas en ambos casos, pero ofrecen jugadas distintas.</translation>
    </message>
    <message>
        <source>The two ends</source>
        <translation>Los dos extremos</translation>
    </message>
    <message>
        <source>The ends and both totals</source>
        <translation>Los extremos y los dos totales</translation>
    </message>
    <message>
        <source>The totals so far change neither your moves nor what you can still gain.</source>
        <translation>Los totales acumulados no cambian tus jugadas ni lo que aún puedes ganar.</translation>
    </message>
    <message>
        <source>What is left is always one stretch of the row, so its two ends describe it.</source>
        <translation>Lo que queda es siempre un tramo de la fila, así que sus dos extremos lo describen.</translation>
    </message>
    <message>
        <source>The values are a[0], a[1], … At (i, j), those from a[i] to a[j − 1] are left.</source>
        <translation>Los valores son a[0], a[1], … En (i, j) quedan las que van de a[i] a a[j − 1].</translation>
    </message>
    <message>
        <source>There are two kinds of move, so write two lines. Each needs a “gain”.</source>
        <translation>Hay dos tipos de jugada, así que escribe dos líneas. Cada una necesita un «gain».</translation>
    </message>
    <message>
        <source>A table of leads</source>
        <translation>Una tabla de ventajas</translation>
    </message>
    <message>
        <source>The first player leads by 5, by taking the 1. The greedy 2 would uncover the 9.</source>
        <translation>El primero saca 5 de ventaja, tomando el 1. El 2, más goloso, destaparía el 9.</translation>
    </message>
    <message>
        <source>With scores, a move is worth its gain less the value that it leaves.</source>
        <translation>Con puntos, una jugada vale su ganancia menos el valor que deja.</translation>
    </message>
    <message>
        <source>What you have found</source>
        <translation>Lo que has descubierto</translation>
    </message>
    <message>
        <source>Games you have not seen</source>
        <translation>Juegos que no has visto</translation>
    </message>
    <message>
        <source>From a statement to a table</source>
        <translation>Del enunciado a la tabla</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Guess the rule</source>
        <translation>Adivina la regla</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Practica</translation>
    </message>
    <message>
        <source>Code it</source>
        <translation>Prográmalo</translation>
    </message>
    <message>
        <source>Solve Nim</source>
        <translation>Resuelve el Nim</translation>
    </message>
    <message>
        <source>Find the values</source>
        <translation>Halla los valores</translation>
    </message>
    <message>
        <source>Add games</source>
        <translation>Suma juegos</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Your rule first fails at %1: it says a loss, but that is a win.</source>
        <translation>Tu regla falla por primera vez en %1: dice derrota, pero es victoria.</translation>
    </message>
    <message>
        <source>Your rule first fails at %1: it says a win, but that is a loss.</source>
        <translation>Tu regla falla por primera vez en %1: dice victoria, pero es derrota.</translation>
    </message>
    <message>
        <source>Your rule is true just where it should be false. Turn it round.</source>
        <translation>Tu regla es cierta justo donde debería ser falsa. Dale la vuelta.</translation>
    </message>
    <message>
        <source>Where the moves from %1 lead</source>
        <translation>Adónde llevan las jugadas desde %1</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>el juego</translation>
    </message>
    <message>
        <source>your rules</source>
        <translation>tus reglas</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: the move to %2 gains %3, but in your rules it gains %4.</source>
        <translation>La diferencia más pequeña está en %1: la jugada a %2 gana %3, pero con tus reglas gana %4.</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: your rules can move to %2, and the game cannot.</source>
        <translation>La diferencia más pequeña está en %1: tus reglas pueden mover a %2, y el juego no.</translation>
    </message>
    <message>
        <source>The smallest difference is at %1: the game can move to %2, and your rules cannot.</source>
        <translation>La diferencia más pequeña está en %1: el juego puede mover a %2, y tus reglas no.</translation>
    </message>
    <message>
        <source>The values first differ at %1, which is %2 in the game and %3 by your rules.</source>
        <translation>Los valores difieren por primera vez en %1, que es %2 en el juego y %3 con tus reglas.</translation>
    </message>
    <message>
        <source>A position of this game is one number, and yours has two.</source>
        <translation>Una posición de este juego es un número, y la tuya tiene dos.</translation>
    </message>
    <message>
        <source>A position of this game is two numbers, and yours has one.</source>
        <translation>Una posición de este juego son dos números, y la tuya tiene uno.</translation>
    </message>
    <message>
        <source>No move of this game splits it, so no “to” needs an “and” between targets.</source>
        <translation>Ninguna jugada divide este juego, así que ningún «to» necesita un «and» entre destinos.</translation>
    </message>
    <message>
        <source>This game has a score, so each move needs a “gain”.</source>
        <translation>Este juego tiene puntos, así que cada jugada necesita un «gain».</translation>
    </message>
    <message>
        <source>This game has no score, so no move has a “gain”.</source>
        <translation>Este juego no tiene puntos, así que ninguna jugada lleva «gain».</translation>
    </message>
    <message>
        <source>Play starts with the whole row: keep “given a” and “start (0, len(a))”.</source>
        <translation>La partida empieza con toda la fila: conserva «given a» y «start (0, len(a))».</translation>
    </message>
    <message>
        <source>Take the row %1.</source>
        <translation>Toma la fila %1.</translation>
    </message>
    <message>
        <source>Your rules give a small position far more moves than the game has.</source>
        <translation>Tus reglas dan a una posición pequeña muchas más jugadas de las que tiene el juego.</translation>
    </message>
    <message>
        <source>A Grundy value is one of 0, 1, 2, …</source>
        <translation>Un valor de Grundy es uno de 0, 1, 2, …</translation>
    </message>
    <message>
        <source>An arrow reaches the value %1, so it is not missing.</source>
        <translation>Una flecha llega al valor %1, así que no falta.</translation>
    </message>
    <message>
        <source>No arrow reaches %1, but a smaller number is missing too.</source>
        <translation>Ninguna flecha llega a %1, pero también falta un número menor.</translation>
    </message>
    <message>
        <source>One move is worth that, but another is worth more.</source>
        <translation>Una jugada vale eso, pero otra vale más.</translation>
    </message>
    <message>
        <source>%1: a win or a loss for the player about to move?</source>
        <translation>%1: ¿victoria o derrota para quien va a mover?</translation>
    </message>
    <message>
        <source>Can the player about to move make any move?</source>
        <translation>¿Tiene alguna jugada quien va a mover?</translation>
    </message>
    <message>
        <source>The cell that a move leaves is the other player’s lead, so it counts against you.</source>
        <translation>La casilla que deja una jugada es la ventaja del rival, así que cuenta en tu contra.</translation>
    </message>
    <message>
        <source>Your rules have the game’s moves and values at every position that was tried.</source>
        <translation>Tus reglas dan las jugadas y los valores del juego en todas las posiciones probadas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chip(s)</source>
        <translation>
            <numerusform>%1 ficha</numerusform>
            <numerusform>%1 fichas</numerusform>
        </translation>
    </message>
    <message>
        <source>turns %1 and %2</source>
        <translation>turnos %1 y %2</translation>
    </message>
    <message>
        <source>Jane took %1 on turn %2. How many should John take?</source>
        <translation>Jane tomó %1 en el turno %2. ¿Cuántas debe tomar John?</translation>
    </message>
    <message>
        <source>That brings the two turns to %1 chips, not %2.</source>
        <translation>Así los dos turnos suman %1 fichas, no %2.</translation>
    </message>
    <message>
        <source>Count the empty rings under the bracket.</source>
        <translation>Cuenta los aros vacíos bajo el corchete.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>band %1</source>
        <translation>banda %1</translation>
    </message>
    <message>
        <source>There are %1 chips on turn 3. How many should you take?</source>
        <translation>Hay %1 fichas en el turno 3. ¿Cuántas debes tomar?</translation>
    </message>
    <message>
        <source>That leaves %1, which is in no band of turn 4.</source>
        <translation>Eso deja %1, que no está en ninguna banda del turno 4.</translation>
    </message>
    <message>
        <source>A take leads to the row below. Aim for an L there.</source>
        <translation>Cada jugada lleva a la fila de abajo. Apunta a una P de esa fila.</translation>
    </message>
    <message>
        <source>The first pair is used up, and it is Jane’s turn again.</source>
        <translation>La primera pareja se ha agotado, y vuelve a tocarle a Jane.</translation>
    </message>
    <message>
        <source>Jane took all that she could, and still could not finish the pair.</source>
        <translation>Jane tomó todo lo que podía, y aun así no pudo terminar la pareja.</translation>
    </message>
    <message>
        <source>John ends every pair, so he takes the last chip. Jane could do nothing about it: 12 is a loss.</source>
        <translation>John cierra cada pareja, así que toma la última ficha. Jane no podía evitarlo: 12 es derrota.</translation>
    </message>
    <message>
        <source>John controls each pair of turns</source>
        <translation>John controla cada pareja de turnos</translation>
    </message>
    <message>
        <source>Whatever Jane takes on turn t, John can bring the two turns to t + 1 chips. This pile has 12, which is 2 + 4 + 6.</source>
        <translation>Tome lo que tome Jane en el turno t, John puede hacer que los dos turnos sumen t + 1 fichas. Este montón tiene 12, que es 2 + 4 + 6.</translation>
    </message>
    <message>
        <source>Pairs build the bands</source>
        <translation>Las parejas forman las bandas</translation>
    </message>
    <message>
        <source>John can also stretch a pair by one, to t + 2 chips. This pile has 13, which is 2 + 4 + 7.</source>
        <translation>John también puede estirar una pareja en uno, hasta t + 2 fichas. Este montón tiene 13, que es 2 + 4 + 7.</translation>
    </message>
    <message>
        <source>Even when Jane takes only 1, John needs no more than t + 1, which his turn allows. So each pair is t + 1 or t + 2 chips, as he likes.</source>
        <translation>Aunque Jane tome solo 1, a John le bastan t + 1, que su turno permite. Así que cada pareja suma t + 1 o t + 2 fichas, como él quiera.</translation>
    </message>
    <message>
        <source>John chooses for each pair whether to stretch it.</source>
        <translation>John decide en cada pareja si la estira.</translation>
    </message>
    <message>
        <source>What is the largest pile that he can use up in three pairs?</source>
        <translation>¿Cuál es el mayor montón que puede agotar en tres parejas?</translation>
    </message>
    <message>
        <source>Stretch all three pairs.</source>
        <translation>Estira las tres parejas.</translation>
    </message>
    <message>
        <source>He can make more: every pair may be stretched.</source>
        <translation>Puede llegar a más: se pueden estirar todas las parejas.</translation>
    </message>
    <message>
        <source>That is too many: a pair stretches by only one.</source>
        <translation>Son demasiadas: una pareja solo se estira en uno.</translation>
    </message>
    <message>
        <source>Three pairs make any pile from 12 to 15. That is band 3. In the same way, m pairs make band m.</source>
        <translation>Tres parejas dan cualquier montón de 12 a 15. Esa es la banda 3. Del mismo modo, m parejas dan la banda m.</translation>
    </message>
    <message>
        <source>The trick works from any turn, for whoever moves second. From turn 2, the pairs are at least 3, 5, 7, … chips, so band 1 starts at 3.</source>
        <translation>El truco sirve desde cualquier turno, para quien mueva en segundo lugar. Desde el turno 2, las parejas suman al menos 3, 5, 7, … fichas, así que la banda 1 empieza en 3.</translation>
    </message>
    <message>
        <source>Where does band 2 of turn 2 start?</source>
        <translation>¿Dónde empieza la banda 2 del turno 2?</translation>
    </message>
    <message>
        <source>Add up the first two pairs.</source>
        <translation>Suma las dos primeras parejas.</translation>
    </message>
    <message>
        <source>Band 2 starts with two pairs, neither stretched.</source>
        <translation>La banda 2 empieza con dos parejas, ninguna estirada.</translation>
    </message>
    <message>
        <source>On turn t, band m runs from m(t + m) to m(t + m + 1) chips, and all of it loses. Each band starts where the same band of the turn before ends.</source>
        <translation>En el turno t, la banda m va de m(t + m) a m(t + m + 1) fichas, y toda ella pierde. Cada banda empieza donde acaba la misma banda del turno anterior.</translation>
    </message>
    <message>
        <source>Both ends of the gap can reach the band below.</source>
        <translation>Los dos extremos del hueco pueden llegar a la banda de abajo.</translation>
    </message>
    <message>
        <source>Is there a pile in this gap that cannot?</source>
        <translation>¿Hay en este hueco algún montón que no pueda?</translation>
    </message>
    <message>
        <source>From 7, taking 2 leaves 5, which is in the band.</source>
        <translation>Desde 7, tomar 2 deja 5, que está en la banda.</translation>
    </message>
    <message>
        <source>From 8, taking 3 leaves 5, which is in the band.</source>
        <translation>Desde 8, tomar 3 deja 5, que está en la banda.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Try taking 1, 2 and 3 from each.</source>
        <translation>Prueba a tomar 1, 2 y 3 de cada uno.</translation>
    </message>
    <message>
        <source>Between two bands</source>
        <translation>Entre dos bandas</translation>
    </message>
    <message>
        <source>The bands lose. It remains to show that every other pile wins. Start just above a band.</source>
        <translation>Las bandas pierden. Falta ver que todos los demás montones ganan. Empieza justo por encima de una banda.</translation>
    </message>
    <message>
        <source>The band below starts where this one ends, so taking 1 reaches it. Now the pairs work for you.</source>
        <translation>La banda de abajo empieza donde acaba esta, así que tomar 1 llega a ella. Ahora las parejas juegan a tu favor.</translation>
    </message>
    <message>
        <source>Now the far end of the gap, just below the next band.</source>
        <translation>Ahora el otro extremo del hueco, justo debajo de la banda siguiente.</translation>
    </message>
    <message>
        <source>The largest take just reaches the end of the band below.</source>
        <translation>La jugada más grande llega justo al final de la banda de abajo.</translation>
    </message>
    <message>
        <source>Some gap would still be whole, so the player to move could chop it.</source>
        <translation>Quedaría alguna junta entera, así que quien va a mover podría cortarla.</translation>
    </message>
    <message>
        <source>Every gap is chopped once</source>
        <translation>Cada junta se corta una vez</translation>
    </message>
    <message>
        <source>Think of a log as units of length 1, stuck together. A chop falls in a gap between two units.</source>
        <translation>Piensa en un tronco como unidades de longitud 1 pegadas. Un corte cae en una junta entre dos unidades.</translation>
    </message>
    <message>
        <source>How many gaps has a log of length 5?</source>
        <translation>¿Cuántas juntas tiene un tronco de longitud 5?</translation>
    </message>
    <message>
        <source>The two ends are not gaps.</source>
        <translation>Los dos extremos no son juntas.</translation>
    </message>
    <message>
        <source>Count the places where two units meet.</source>
        <translation>Cuenta los sitios donde se tocan dos unidades.</translation>
    </message>
    <message>
        <source>The upper game trimmed the log from the left. In the lower one, errorgorn has begun near the middle.</source>
        <translation>La partida de arriba fue recortando el tronco por la izquierda. En la de abajo, errorgorn ha empezado cerca del centro.</translation>
    </message>
    <message>
        <source>How many chops will the lower game last in all?</source>
        <translation>¿Cuántos cortes durará en total la partida de abajo?</translation>
    </message>
    <message>
        <source>A gap cannot be chopped twice.</source>
        <translation>Una junta no se puede cortar dos veces.</translation>
    </message>
    <message>
        <source>The game ends only when no empty ring is left.</source>
        <translation>La partida solo acaba cuando no queda ningún aro vacío.</translation>
    </message>
    <message>
        <source>No gap is chopped twice, and the game goes on while one is whole. So each is chopped exactly once: the players choose only the order.</source>
        <translation>Ninguna junta se corta dos veces, y la partida sigue mientras quede una entera. Así que cada una se corta exactamente una vez: los jugadores solo eligen el orden.</translation>
    </message>
    <message>
        <source>Here is the contest’s sample, [2, 4, 2, 1].</source>
        <translation>Este es el ejemplo del concurso, [2, 4, 2, 1].</translation>
    </message>
    <message>
        <source>How many chops will this game last?</source>
        <translation>¿Cuántos cortes durará esta partida?</translation>
    </message>
    <message>
        <source>Every gap inside a log takes one chop, and the spaces between logs take none.</source>
        <translation>Cada junta dentro de un tronco lleva un corte, y los espacios entre troncos, ninguno.</translation>
    </message>
    <message>
        <source>1 + 3 + 1 + 0 = 5 chops. The first player makes the odd ones, and so makes the last exactly when the number of gaps is odd.</source>
        <translation>1 + 3 + 1 + 0 = 5 cortes. El primero hace los impares, así que hace el último justo cuando el número de juntas es impar.</translation>
    </message>
    <message>
        <source>a spool of %1</source>
        <translation>una bobina de %1</translation>
    </message>
    <message>
        <source>a Nim heap of %1</source>
        <translation>un montón de Nim de %1</translation>
    </message>
    <message>
        <source>That leaves %1, whose value is %2.</source>
        <translation>Eso deja %1, cuyo valor es %2.</translation>
    </message>
    <message>
        <source>Find a cell that holds 1. Its label is the length left.</source>
        <translation>Busca una casilla con un 1. Su etiqueta es la longitud que queda.</translation>
    </message>
    <message>
        <source>A spool acts as a Nim heap</source>
        <translation>Una bobina se comporta como un montón de Nim</translation>
    </message>
    <message>
        <source>A spool of 25 has the Grundy value 3. A Nim heap of 3 can be lowered to 2, 1 or 0.</source>
        <translation>Una bobina de 25 tiene valor de Grundy 3. Un montón de Nim de 3 se puede bajar a 2, 1 o 0.</translation>
    </message>
    <message>
        <source>Which cut lowers the spool’s value to 1?</source>
        <translation>¿Qué corte baja a 1 el valor de la bobina?</translation>
    </message>
    <message>
        <source>The value is the least number that no cut reaches, so every smaller one is reached. Whatever the Nim heap can do, the spool can do.</source>
        <translation>El valor es el menor número al que no llega ningún corte, así que se llega a todos los menores. Todo lo que puede hacer el montón de Nim lo puede hacer la bobina.</translation>
    </message>
    <message>
        <source>A move in Nim always changes the heap. The proof for Nim needed that.</source>
        <translation>Una jugada de Nim siempre cambia el montón. La demostración del Nim lo necesitaba.</translation>
    </message>
    <message>
        <source>Could a cut from some spool keep its value?</source>
        <translation>¿Podría algún corte conservar el valor de su bobina?</translation>
    </message>
    <message>
        <source>Then that value would be among those that the cuts reach. Could it be their mex?</source>
        <translation>Entonces ese valor estaría entre aquellos a los que llegan los cortes. ¿Podría ser su mex?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>The mex of a set is never in the set.</source>
        <translation>El mex de un conjunto nunca está en el conjunto.</translation>
    </message>
    <message>
        <source>The value is a number that no cut reaches, so no move keeps it. As in Nim, every move spoils a balance.</source>
        <translation>El valor es un número al que no llega ningún corte, así que ninguna jugada lo conserva. Como en el Nim, toda jugada rompe un equilibrio.</translation>
    </message>
    <message>
        <source>Unlike a Nim heap, a value can rise. The other player cuts a spool of 8 down to 4, and its value goes from 1 up to 2.</source>
        <translation>A diferencia de un montón de Nim, un valor puede subir. El rival deja en 4 una bobina de 8, y su valor sube de 1 a 2.</translation>
    </message>
    <message>
        <source>Which cut from 4 puts the value back to 1?</source>
        <translation>¿Qué corte desde 4 devuelve el valor a 1?</translation>
    </message>
    <message>
        <source>A rise can always be undone, and the spool only gets shorter. So a spool acts as a Nim heap of its value, and several spools lose when their values XOR to 0.</source>
        <translation>Una subida siempre se puede deshacer, y la bobina solo se acorta. Así que una bobina se comporta como un montón de Nim de su valor, y varias pierden cuando el XOR de sus valores es 0.</translation>
    </message>
    <message>
        <source>odd</source>
        <translation>impar</translation>
    </message>
    <message>
        <source>even</source>
        <translation>par</translation>
    </message>
    <message>
        <source>Equal heaps cancel out</source>
        <translation>Los montones iguales se anulan</translation>
    </message>
    <message>
        <source>In Nim, a move takes any number of counters from one heap. There were two heaps of 5, and the first player has taken 2.</source>
        <translation>En el Nim, una jugada toma cualquier número de fichas de un montón. Había dos montones de 5, y el primer jugador ha tomado 2.</translation>
    </message>
    <message>
        <source>How many should you take from the lower heap?</source>
        <translation>¿Cuántas debes tomar del montón de abajo?</translation>
    </message>
    <message>
        <source>That leaves 3 and %1. The other player makes them equal, and copies you from then on.</source>
        <translation>Eso deja 3 y %1. El rival los iguala, y desde entonces te copia.</translation>
    </message>
    <message>
        <source>Do to one heap what was done to the other.</source>
        <translation>Haz en un montón lo que se hizo en el otro.</translation>
    </message>
    <message>
        <source>You copy the move, and the heaps are equal again.</source>
        <translation>Copias la jugada, y los montones vuelven a ser iguales.</translation>
    </message>
    <message>
        <source>You go on copying every move on the other heap.</source>
        <translation>Sigues copiando cada jugada en el otro montón.</translation>
    </message>
    <message>
        <source>Who takes the last counter?</source>
        <translation>¿Quién toma la última ficha?</translation>
    </message>
    <message>
        <source>The other player</source>
        <translation>El rival</translation>
    </message>
    <message>
        <source>They only ever face equal heaps, and one move cannot empty both.</source>
        <translation>Siempre se encuentra montones iguales, y una jugada no puede vaciar los dos.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>It depends</source>
        <translation>Depende</translation>
    </message>
    <message>
        <source>Whatever they take, the same is there for you on the other heap.</source>
        <translation>Tome lo que tome, tienes lo mismo en el otro montón.</translation>
    </message>
    <message>
        <source>Can you ever be left without a reply?</source>
        <translation>¿Puedes quedarte alguna vez sin respuesta?</translation>
    </message>
    <message>
        <source>You always have a reply, so you move last. Two equal heaps are a loss for the player to move.</source>
        <translation>Siempre tienes respuesta, así que mueves en último lugar. Dos montones iguales son derrota para quien va a mover.</translation>
    </message>
    <message>
        <source>That column has two bundles, so each has a twin.</source>
        <translation>Esa columna tiene dos paquetes, así que cada uno tiene su gemelo.</translation>
    </message>
    <message>
        <source>That heap has no bundle of 4 to give up, and a heap cannot grow.</source>
        <translation>Ese montón no tiene un paquete de 4 que ceder, y un montón no puede crecer.</translation>
    </message>
    <message>
        <source>Copying, bundle by bundle</source>
        <translation>Copiar, paquete a paquete</translation>
    </message>
    <message>
        <source>Three heaps cannot be copied whole. So tie each into bundles of 4, 2 and 1, at most one of each: that is its size in binary.</source>
        <translation>Tres montones no se pueden copiar enteros. Así que ata cada uno en paquetes de 4, 2 y 1, como mucho uno de cada: es su tamaño en binario.</translation>
    </message>
    <message>
        <source>Which size of bundle has no twin?</source>
        <translation>¿Qué tamaño de paquete no tiene gemelo?</translation>
    </message>
    <message>
        <source>Count the bundles in each column.</source>
        <translation>Cuenta los paquetes de cada columna.</translation>
    </message>
    <message>
        <source>Every column is even, as with two equal heaps. Call such a position balanced.</source>
        <translation>Todas las columnas son pares, como con dos montones iguales. A una posición así la llamamos equilibrada.</translation>
    </message>
    <message>
        <source>The other player has to move from this balanced position.</source>
        <translation>El rival tiene que mover desde esta posición equilibrada.</translation>
    </message>
    <message>
        <source>Can a move leave it balanced?</source>
        <translation>¿Puede una jugada dejarla equilibrada?</translation>
    </message>
    <message>
        <source>Only one row changes, and a new size has other bundles. What happens to their columns?</source>
        <translation>Solo cambia una fila, y un tamaño nuevo tiene otros paquetes. ¿Qué les pasa a sus columnas?</translation>
    </message>
    <message>
        <source>A move changes exactly one row.</source>
        <translation>Una jugada cambia exactamente una fila.</translation>
    </message>
    <message>
        <source>A heap that changes gains or loses some bundle, and that column turns odd. Here the 6 has become 1.</source>
        <translation>Un montón que cambia gana o pierde algún paquete, y esa columna se vuelve impar. Aquí el 6 ha pasado a ser 1.</translation>
    </message>
    <message>
        <source>Now you move, and want to restore the balance. Start with the largest odd column.</source>
        <translation>Ahora mueves tú, y quieres recuperar el equilibrio. Empieza por la mayor columna impar.</translation>
    </message>
    <message>
        <source>Which heap must you take from?</source>
        <translation>¿De qué montón tienes que tomar?</translation>
    </message>
    <message>
        <source>Which heap has the bundle of 4?</source>
        <translation>¿Qué montón tiene el paquete de 4?</translation>
    </message>
    <message>
        <source>Untie that bundle. It holds more than all the smaller ones together, so you can set the other columns as you like.</source>
        <translation>Desata ese paquete. Tiene más que todos los menores juntos, así que puedes dejar las otras columnas como quieras.</translation>
    </message>
    <message>
        <source>The heaps of 3 and 1 stay as they are.</source>
        <translation>Los montones de 3 y 1 se quedan como están.</translation>
    </message>
    <message>
        <source>How many counters should you leave of the 5?</source>
        <translation>¿Cuántas fichas debes dejar de las 5?</translation>
    </message>
    <message>
        <source>Then the column of %1 is odd.</source>
        <translation>Entonces la columna del %1 es impar.</translation>
    </message>
    <message>
        <source>Which bundles of the other two heaps lack a twin?</source>
        <translation>¿Qué paquetes de los otros dos montones no tienen gemelo?</translation>
    </message>
    <message>
        <source>You can always restore the balance, and the empty position is balanced, so you move last. The odd columns add up to the XOR (⊕) of the heaps: XOR 0 is a loss.</source>
        <translation>Siempre puedes recuperar el equilibrio, y la posición vacía está equilibrada, así que mueves en último lugar. Las columnas impares suman el XOR (⊕) de los montones: XOR 0 es derrota.</translation>
    </message>
    <message>
        <source>The cut that you did not check could be the one that reaches an L.</source>
        <translation>El corte que no comprobaste podría ser el que llega a una P.</translation>
    </message>
    <message>
        <source>Why the table is right</source>
        <translation>Por qué la tabla es correcta</translation>
    </message>
    <message>
        <source>The rules themselves make 0 a loss. Suppose that every cell up to 7 is right.</source>
        <translation>Las propias reglas hacen de 0 una derrota. Supón que todas las casillas hasta 7 son correctas.</translation>
    </message>
    <message>
        <source>Which cut proves that 8 is a win?</source>
        <translation>¿Qué corte demuestra que 8 es victoria?</translation>
    </message>
    <message>
        <source>That leaves 4, a W: the other player would win.</source>
        <translation>Eso deja 4, una G: ganaría el rival.</translation>
    </message>
    <message>
        <source>The letter under an arrow’s head is about the other player.</source>
        <translation>La letra bajo la punta de una flecha habla del rival.</translation>
    </message>
    <message>
        <source>One arrow to an L is enough. Make that cut, and the other player stands on a cell that is already known to lose.</source>
        <translation>Basta una flecha a una P. Haz ese corte, y el rival queda en una casilla que ya sabemos que pierde.</translation>
    </message>
    <message>
        <source>Now every cell up to 9 is right, and 10 is next.</source>
        <translation>Ahora todas las casillas hasta 9 son correctas, y toca el 10.</translation>
    </message>
    <message>
        <source>How many of its three cuts must reach a W to prove it a loss?</source>
        <translation>¿Cuántos de sus tres cortes deben llegar a una G para demostrar que es derrota?</translation>
    </message>
    <message>
        <source>The player to move chooses the cut, and will take any way out.</source>
        <translation>Quien va a mover elige el corte, y aprovechará cualquier salida.</translation>
    </message>
    <message>
        <source>Every arrow must reach a W. Then, whatever is cut, the other player stands on a cell that is already known to win.</source>
        <translation>Todas las flechas deben llegar a una G. Entonces, se corte lo que se corte, el rival queda en una casilla que ya sabemos que gana.</translation>
    </message>
    <message>
        <source>So there are two cases: some arrow reaches an L, or every arrow a W.</source>
        <translation>Así que hay dos casos: alguna flecha llega a una P, o todas a una G.</translation>
    </message>
    <message>
        <source>Could a cell fit neither case?</source>
        <translation>¿Podría una casilla no estar en ninguno de los dos?</translation>
    </message>
    <message>
        <source>Yes, with arrows to both</source>
        <translation>Sí, con flechas a ambas</translation>
    </message>
    <message>
        <source>Then some arrow reaches an L, which is the first case. Look at 13.</source>
        <translation>Entonces alguna flecha llega a una P, que es el primer caso. Mira el 13.</translation>
    </message>
    <message>
        <source>Yes, with no arrows</source>
        <translation>Sí, sin flechas</translation>
    </message>
    <message>
        <source>If no arrow reaches an L, what do they all reach?</source>
        <translation>Si ninguna flecha llega a una P, ¿adónde llegan todas?</translation>
    </message>
    <message>
        <source>Either some arrow reaches an L or none does. So exactly one case fits, and the cell is settled.</source>
        <translation>O alguna flecha llega a una P, o ninguna. Así que se da exactamente un caso, y la casilla queda resuelta.</translation>
    </message>
    <message>
        <source>Each step relied on the cells at the arrows’ heads being right already.</source>
        <translation>Cada paso se apoyaba en que las casillas de las puntas ya eran correctas.</translation>
    </message>
    <message>
        <source>Why are they always ready?</source>
        <translation>¿Por qué están siempre listas?</translation>
    </message>
    <message>
        <source>The cuts are squares</source>
        <translation>Los cortes son cuadrados</translation>
    </message>
    <message>
        <source>The same table would work for cuts of 1, 2 or 3.</source>
        <translation>La misma tabla serviría con cortes de 1, 2 o 3.</translation>
    </message>
    <message>
        <source>Every cut shortens the spool</source>
        <translation>Todo corte acorta la bobina</translation>
    </message>
    <message>
        <source>The pattern repeats</source>
        <translation>El patrón se repite</translation>
    </message>
    <message>
        <source>It does not: it breaks at 25.</source>
        <translation>No se repite: se rompe en 25.</translation>
    </message>
    <message>
        <source>Which way do the arrows point?</source>
        <translation>¿Hacia dónde apuntan las flechas?</translation>
    </message>
    <message>
        <source>Every arrow points left. So 0 settles 1, those two settle 2, and so on to any length. This is a proof by induction.</source>
        <translation>Todas las flechas apuntan a la izquierda. Así que 0 resuelve 1, esas dos resuelven 2, y así hasta cualquier longitud. Es una demostración por inducción.</translation>
    </message>
    <message>
        <source>A table of small positions</source>
        <translation>Una tabla de posiciones pequeñas</translation>
    </message>
    <message>
        <source>From %1 a chop leaves %2, which is a loss for the other player.</source>
        <translation>Desde %1 un corte deja %2, que es derrota para el rival.</translation>
    </message>
    <message>
        <source>From %1 every chop leaves a win for the other player: %2.</source>
        <translation>Desde %1 todo corte deja una victoria para el rival: %2.</translation>
    </message>
    <message>
        <source>A piece of length 1 cannot be chopped, so we leave it out: chopping 3 into 1 + 2 leaves [2]. With only such pieces, the player to move has lost (L).</source>
        <translation>Un trozo de longitud 1 no se puede cortar, así que lo omitimos: partir 3 en 1 + 2 deja [2]. Si solo quedan trozos así, quien va a mover ha perdido (P).</translation>
    </message>
    <message>
        <source>Is %1 a win or a loss for the player about to move?</source>
        <translation>¿Es %1 victoria o derrota para quien va a mover?</translation>
    </message>
    <message>
        <source>The table of the divisor game</source>
        <translation>La tabla del juego de los divisores</translation>
    </message>
    <message>
        <source>From the rules, the table fills itself. Here it is for 1 to 12.</source>
        <translation>Con las reglas, la tabla se rellena sola. Aquí está de 1 a 12.</translation>
    </message>
    <message>
        <source>Is 1,001 a win or a loss for the player about to move?</source>
        <translation>¿Es 1.001 victoria o derrota para quien va a mover?</translation>
    </message>
    <message>
        <source>Look at 1, 3, 5 and 7. What kind of number does a move from an odd number leave?</source>
        <translation>Mira 1, 3, 5 y 7. ¿Qué clase de número deja una jugada desde un impar?</translation>
    </message>
    <message>
        <source>Every divisor of an odd number is odd.</source>
        <translation>Todos los divisores de un número impar son impares.</translation>
    </message>
    <message>
        <source>Odd numbers lose. An odd number has only odd divisors, so every move leaves an even one. From an even number, subtract 1 and hand an odd one back.</source>
        <translation>Los impares pierden. Un impar solo tiene divisores impares, así que toda jugada deja un par. Desde un par, resta 1 y devuelve un impar.</translation>
    </message>
    <message>
        <source>The table of Fibonacci Nim</source>
        <translation>La tabla del Nim de Fibonacci</translation>
    </message>
    <message>
        <source>A game of n counters starts at the position (n, n − 1). Here are those starts, for n from 2 to 14.</source>
        <translation>Una partida de n fichas empieza en la posición (n, n − 1). Estos son esos comienzos, para n de 2 a 14.</translation>
    </message>
    <message>
        <source>Which is the next n that loses?</source>
        <translation>¿Cuál es el siguiente n que pierde?</translation>
    </message>
    <message>
        <source>Add two losses that follow each other.</source>
        <translation>Suma dos derrotas consecutivas.</translation>
    </message>
    <message>
        <source>The losses so far are 2, 3, 5, 8 and 13. How does each come from the two before it?</source>
        <translation>Las derrotas hasta ahora son 2, 3, 5, 8 y 13. ¿Cómo sale cada una de las dos anteriores?</translation>
    </message>
    <message>
        <source>The losses are the Fibonacci numbers: 2, 3, 5, 8, 13, 21, … Your table suggests it, and Whinihan proved it in 1963.</source>
        <translation>Las derrotas son los números de Fibonacci: 2, 3, 5, 8, 13, 21, … Tu tabla lo sugiere, y Whinihan lo demostró en 1963.</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Back to the course</source>
        <translation>Volver al curso</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>That is the whole method. Next, take a game that is not here: write its rules, and every tab will work on it.</source>
        <translation>Ese es todo el método. Ahora toma un juego que no esté aquí: escribe sus reglas, y todas las pestañas funcionarán con él.</translation>
    </message>
    <message>
        <source>The next course is “%1”.</source>
        <translation>El siguiente curso es «%1».</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>To remember: %1</source>
        <translation>Para recordar: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>This chapter is still to finish.</source>
        <translation>Este capítulo está por terminar.</translation>
    </message>
    <message>
        <source>Any moves will do. Watch how the computer answers them.</source>
        <translation>Vale cualquier jugada. Fíjate en cómo responde el ordenador.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Play on to see which move lost it, or start again.</source>
        <translation>Esta partida ya no se puede ganar. Sigue para ver qué jugada la perdió, o empieza de nuevo.</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>La respuesta es: %1</translation>
    </message>
    <message>
        <source>One answer is: %1</source>
        <translation>Una respuesta es: %1</translation>
    </message>
    <message>
        <source>The courses, as slides. Click one, and press Page Down to go on.</source>
        <translation>Los cursos, en diapositivas. Haz clic en uno y pulsa Av Pág para avanzar.</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
    <message>
        <source>New here? Take the course</source>
        <translation>¿Primera vez? Haz el curso</translation>
    </message>
    <message>
        <source>The left coin is “to (i + 1, j) gain a[i] if i &lt; j”. Now write the other end.</source>
        <translation>La moneda de la izquierda es «to (i + 1, j) gain a[i] if i &lt; j». Ahora escribe el otro extremo.</translation>
    </message>
    <message>
        <source>There is no move from %1, so the value there is 0.</source>
        <translation>No hay jugada desde %1, así que ahí el valor es 0.</translation>
    </message>
    <message>
        <source>The moves from %1 reach the values {%2}, and the least one missing is %3.</source>
        <translation>Las jugadas desde %1 llegan a los valores {%2}, y el menor que falta es %3.</translation>
    </message>
    <message>
        <source>From %1 the number of moves is always %2, so %3 makes the last one and loses.</source>
        <translation>Desde %1 el número de jugadas es siempre %2, así que %3 hace la última y pierde.</translation>
    </message>
    <message>
        <source>From %1 the number of moves is always %2, so %3 makes the last one and wins.</source>
        <translation>Desde %1 el número de jugadas es siempre %2, así que %3 hace la última y gana.</translation>
    </message>
    <message>
        <source>The Grundy values give %1, which is not 0, so it is a win for %2.</source>
        <translation>Los valores de Grundy dan %1, que no es 0, así que es una victoria para %2.</translation>
    </message>
    <message>
        <source>The Grundy values give %1, so it is a loss for %2.</source>
        <translation>Los valores de Grundy dan %1, así que es una derrota para %2.</translation>
    </message>
    <message>
        <source>There is no move from %1, and in this game that is a win for %2.</source>
        <translation>No hay jugada desde %1, y en este juego eso es una victoria para %2.</translation>
    </message>
    <message>
        <source>There is no move from %1, so it is a loss for %2.</source>
        <translation>No hay jugada desde %1, así que es una derrota para %2.</translation>
    </message>
    <message>
        <source>From %1, the move %2 leaves a loss for %3, so it is a win for %4.</source>
        <translation>Desde %1, la jugada %2 deja una derrota a %3, así que es una victoria para %4.</translation>
    </message>
    <message>
        <source>Every move from %1 leaves a win for %2, so it is a loss for %3.</source>
        <translation>Toda jugada desde %1 deja una victoria a %2, así que es una derrota para %3.</translation>
    </message>
    <message>
        <source>After your move the Grundy values give %1, but the move %2 makes that 0.</source>
        <translation>Tras tu jugada los valores de Grundy dan %1, pero con la jugada %2 dan 0.</translation>
    </message>
    <message>
        <source>Your move leaves %1, a win for %2, but the move %3 leaves a loss.</source>
        <translation>Tu jugada deja %1, una victoria para %2, pero la jugada %3 deja una derrota.</translation>
    </message>
    <message>
        <source>The step to work on is choosing a move that leaves a loss.</source>
        <translation>El paso que conviene repasar es elegir una jugada que deje una derrota.</translation>
    </message>
    <message>
        <source>The step to work on is filling the table from the smallest position up.</source>
        <translation>El paso que conviene repasar es rellenar la tabla desde la posición más pequeña.</translation>
    </message>
    <message>
        <source>The step to work on is the rule that tells this game’s wins from its losses.</source>
        <translation>El paso que conviene repasar es la regla que distingue las victorias de las derrotas en este juego.</translation>
    </message>
    <message>
        <source>You are ready for the next level, %1.</source>
        <translation>Ya puedes pasar al siguiente nivel: %1.</translation>
    </message>
    <message>
        <source>That was the hardest level, so you are ready to write the program.</source>
        <translation>Ese era el nivel más difícil, así que ya puedes escribir el programa.</translation>
    </message>
    <message>
        <source>Your answers fit this wrong idea: “%1”.</source>
        <translation>Tus respuestas encajan con esta idea equivocada: «%1».</translation>
    </message>
    <message>
        <source>The chapter “%1” teaches it.</source>
        <translation>Lo enseña el capítulo «%1».</translation>
    </message>
    <message>
        <source>Revisit: %1</source>
        <translation>Repasar: %1</translation>
    </message>
    <message>
        <source>Play the game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Step through the table</source>
        <translation>Recorrer la tabla paso a paso</translation>
    </message>
    <message>
        <source>Read how to solve it</source>
        <translation>Leer cómo resolverlo</translation>
    </message>
    <message>
        <source>See %1 in the explainer</source>
        <translation>Ver %1 en la explicación</translation>
    </message>
    <message>
        <source>Try one like it</source>
        <translation>Probar una parecida</translation>
    </message>
    <message>
        <source>%1 comes back to this question.</source>
        <translation>%1 vuelve a esta pregunta.</translation>
    </message>
    <message>
        <source>Scratch table, never marked</source>
        <translation>Tabla de borrador, no se corrige</translation>
    </message>
    <message>
        <source>For Grundy values: click a cell, or press S and type. Esc comes back.</source>
        <translation>Para valores de Grundy: haz clic en una casilla, o pulsa S y escribe. Esc vuelve.</translation>
    </message>
    <message>
        <source>For W and L: click a cell, or press S and type. Esc comes back.</source>
        <translation>Para G y P: haz clic en una casilla, o pulsa S y escribe. Esc vuelve.</translation>
    </message>
    <message>
        <source>Another try at question %1, not scored</source>
        <translation>Otro intento de la pregunta %1, no puntúa</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Back to the round</source>
        <translation>Volver a la ronda</translation>
    </message>
    <message>
        <source>Scores and seeds</source>
        <translation>Resultados y semillas</translation>
    </message>
    <message>
        <source>See the summary</source>
        <translation>Ver el resumen</translation>
    </message>
    <message>
        <source>Series 2</source>
        <translation>Serie 2</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from 1 to %2.</source>
        <translation>«%1» admite un número entero de 1 a %2.</translation>
    </message>
    <message>
        <source>Your scores in this game</source>
        <translation>Tus resultados en este juego</translation>
    </message>
    <message>
        <source>Choose the questions</source>
        <translation>Elige las preguntas</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Go to this round</source>
        <translation>Ir a esta ronda</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>Right at the first try: %1 of %2</source>
        <translation>Aciertos al primer intento: %1 de %2</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Otra ronda</translation>
    </message>
    <message>
        <source>Next: Code it</source>
        <translation>Siguiente: Prográmalo</translation>
    </message>
    <message>
        <source>Go on to %1</source>
        <translation>Pasar a %1</translation>
    </message>
    <message>
        <source>These were missed. Choose one to see it again.</source>
        <translation>Estas son las que fallaste. Elige una para verla otra vez.</translation>
    </message>
    <message>
        <source>%1 to move, on turn %2</source>
        <translation>Mueve %1, en el turno %2</translation>
    </message>
    <message>
        <source>moves by</source>
        <translation>jugadas de</translation>
    </message>
    <message>
        <source>The step to work on is Grundy values, which have a course of their own.</source>
        <translation>El paso que hay que trabajar son los valores de Grundy, que tienen su propio curso.</translation>
    </message>
    <message>
        <source>Compile and test a .py, .cpp or .java file, as the judge would.</source>
        <translation>Compila y prueba un archivo .py, .cpp o .java, como lo haría el juez.</translation>
    </message>
    <message>
        <source>Give either --source or a program after “--”, not both.</source>
        <translation>Indica --source o un programa tras «--», pero no ambos.</translation>
    </message>
    <message>
        <source>The program is missing. Give its source with --source, or its command after “--”, such as: -- python3 solution.py</source>
        <translation>Falta el programa. Indica su código con --source, o su comando tras «--», por ejemplo: -- python3 solution.py</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuya</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>It prints a table. To have that marked, save it in a file and give the file to “lastmove check”.</source>
        <translation>Imprime una tabla. Para corregirla, guárdala en un archivo y pásaselo a «lastmove check».</translation>
    </message>
    <message>
        <source>Python 3 was not found. Install it from python.org, or on Debian or Ubuntu with “sudo apt install python3”, and test again.</source>
        <translation>No se encontró Python 3. Instálalo desde python.org o, en Debian o Ubuntu, con «sudo apt install python3», y vuelve a probar.</translation>
    </message>
    <message>
        <source>No C++ compiler was found. Install g++ or clang++, on Debian or Ubuntu with “sudo apt install g++”, and test again.</source>
        <translation>No se encontró ningún compilador de C++. Instala g++ o clang++, en Debian o Ubuntu con «sudo apt install g++», y vuelve a probar.</translation>
    </message>
    <message>
        <source>The Java compiler, javac, was not found. Install a JDK, on Debian or Ubuntu with “sudo apt install default-jdk”, and test again.</source>
        <translation>No se encontró javac, el compilador de Java. Instala un JDK, en Debian o Ubuntu con «sudo apt install default-jdk», y vuelve a probar.</translation>
    </message>
    <message>
        <source>This problem’s judge calls no function: it runs a whole program, which reads the input and prints the answer.</source>
        <translation>El juez de este problema no llama a ninguna función: ejecuta un programa completo, que lee la entrada e imprime la respuesta.</translation>
    </message>
    <message>
        <source>Write the method %1 in a class Solution, or a whole program that reads the input and prints the answer.</source>
        <translation>Escribe el método %1 en una clase Solution, o un programa completo que lea la entrada e imprima la respuesta.</translation>
    </message>
    <message>
        <source>There is nothing to run</source>
        <translation>No hay nada que ejecutar</translation>
    </message>
    <message>
        <source>It does not compile</source>
        <translation>No compila</translation>
    </message>
    <message>
        <source>The compiler was stopped, as it took too long or printed too much.</source>
        <translation>Se detuvo el compilador porque tardaba o imprimía demasiado.</translation>
    </message>
    <message>
        <source>Compile error on line %1</source>
        <translation>Error de compilación en la línea %1</translation>
    </message>
    <message>
        <source>It printed nothing. The judge reads “%1” or “%2” from its output.</source>
        <translation>No imprimió nada. El juez lee «%1» o «%2» de su salida.</translation>
    </message>
    <message>
        <source>To have a function called instead, name it %1 and test its source.</source>
        <translation>Para que se llame a una función, ponle el nombre %1 y prueba su código fuente.</translation>
    </message>
    <message>
        <source>The function returned nothing. The judge takes what it returns, not what it prints, so every path through it needs a return.</source>
        <translation>La función no devolvió nada. El juez toma lo que devuelve, no lo que imprime, así que todos sus caminos necesitan un return.</translation>
    </message>
    <message>
        <source>It answers with a digit, but the judge wants the word: “%1” for 1, and “%2” for 0.</source>
        <translation>Responde con una cifra, pero el juez quiere la palabra: «%1» en vez de 1 y «%2» en vez de 0.</translation>
    </message>
    <message>
        <source>The judge accepts only “%1” or “%2”, spelt just so.</source>
        <translation>El juez solo acepta «%1» o «%2», escritos tal cual.</translation>
    </message>
    <message>
        <source>The recursion went too deep. Check that it has a base case which every call moves towards. If it has, fill a table in a loop instead, or in Python raise the limit with sys.setrecursionlimit.</source>
        <translation>La recursión fue demasiado profunda. Comprueba que tiene un caso base al que se acerca cada llamada. Si lo tiene, rellena una tabla con un bucle o, en Python, sube el límite con sys.setrecursionlimit.</translation>
    </message>
    <message>
        <source>It is right when this is its first call, and fails after other calls. The judge makes all its calls in one process, so look for a global, static or class variable that one call leaves behind.</source>
        <translation>Acierta cuando esta es su primera llamada, y falla tras otras llamadas. El juez hace todas sus llamadas en un solo proceso, así que busca una variable global, estática o de clase que quede de una llamada anterior.</translation>
    </message>
    <message>
        <source>It also prints. The judge ignores that, but debugging prints slow it down, so remove them before you submit.</source>
        <translation>También imprime. El juez lo ignora, pero los mensajes de depuración lo hacen más lento, así que quítalos antes de enviarlo.</translation>
    </message>
    <message>
        <source>It prints more than the answer, and the judge reads it all.</source>
        <translation>Imprime algo más que la respuesta, y el juez lo lee todo.</translation>
    </message>
    <message>
        <source>Remove debugging prints and prompts, or send them to the error output.</source>
        <translation>Quita los mensajes de depuración y los que piden datos, o envíalos a la salida de errores.</translation>
    </message>
    <message>
        <source>It failed on line %1.</source>
        <translation>Falló en la línea %1.</translation>
    </message>
    <message>
        <source>It is right on all the small inputs, so look for what changes with size: a table that is too short, an overflow, or a variable that is not reset.</source>
        <translation>Acierta en todas las entradas pequeñas, así que busca lo que cambia con el tamaño: una tabla demasiado corta, un desbordamiento o una variable que no se reinicia.</translation>
    </message>
    <message>
        <source>It is wrong on %1 of %2 small inputs.</source>
        <translation>Falla en %1 de %2 entradas pequeñas.</translation>
    </message>
    <message>
        <source>The compiler’s messages</source>
        <translation>Los mensajes del compilador</translation>
    </message>
    <message>
        <source>Your function returned</source>
        <translation>Tu función devolvió</translation>
    </message>
    <message>
        <source>A source file’s name must end in .py, .cpp or .java.</source>
        <translation>El nombre de un archivo de código debe terminar en .py, .cpp o .java.</translation>
    </message>
    <message>
        <source>The source is longer than the limit of 1 MiB.</source>
        <translation>El código supera el límite de 1 MiB.</translation>
    </message>
    <message>
        <source>No temporary folder could be made to compile in: %1.</source>
        <translation>No se pudo crear una carpeta temporal para compilar: %1.</translation>
    </message>
    <message>
        <source>This is the form to submit to the judge.</source>
        <translation>Esta es la forma que se envía al juez.</translation>
    </message>
    <message>
        <source>This form runs on your own computer. The judge takes the one without input and output.</source>
        <translation>Esta forma se ejecuta en tu propio equipo. El juez acepta la que no tiene entrada ni salida.</translation>
    </message>
    <message>
        <source>The judge needs the form with input and output.</source>
        <translation>El juez necesita la forma con entrada y salida.</translation>
    </message>
    <message>
        <source>Test a ready program, in any language</source>
        <translation>Probar un programa ya listo, en cualquier lenguaje</translation>
    </message>
    <message>
        <source>Write or paste a solution in the editor</source>
        <translation>Escribir o pegar una solución en el editor</translation>
    </message>
    <message>
        <source>Your program is wrong at these inputs: %1.</source>
        <translation>Tu programa falla en estas entradas: %1.</translation>
    </message>
    <message>
        <source>It prints a table. Marking that replaces the sheet on the Check tab, where Undo brings yours back.</source>
        <translation>Imprime una tabla. Al corregirla se sustituye la hoja de la pestaña Comprobar, donde Deshacer recupera la tuya.</translation>
    </message>
    <message>
        <source>Mark its table</source>
        <translation>Corregir su tabla</translation>
    </message>
    <message>
        <source>The first slip is ringed.</source>
        <translation>El primer fallo está rodeado.</translation>
    </message>
    <message>
        <source>Write, paste or open your solution, and press Test.</source>
        <translation>Escribe, pega o abre tu solución, y pulsa Probar.</translation>
    </message>
    <message>
        <source>The judge calls %1(n), which returns true if the first player wins. The usual imports are supplied. A whole program works too.</source>
        <translation>El juez llama a %1(n), que devuelve true si gana el primer jugador. Las importaciones habituales ya están hechas. También vale un programa completo.</translation>
    </message>
    <message>
        <source>It runs on this computer with your own rights, so test only code that you trust.</source>
        <translation>Se ejecuta en este equipo con tus propios permisos, así que prueba solo código en el que confíes.</translation>
    </message>
    <message>
        <source>Allow %1 s a run</source>
        <translation>Permitir %1 s por ejecución</translation>
    </message>
    <message>
        <source>Your solution</source>
        <translation>Tu solución</translation>
    </message>
    <message>
        <source>Tab indents. To leave, press Esc and then Tab.</source>
        <translation>El tabulador sangra. Para salir, pulsa Esc y luego el tabulador.</translation>
    </message>
    <message>
        <source>The code has changed since this test.</source>
        <translation>El código ha cambiado desde esta prueba.</translation>
    </message>
    <message>
        <source>If it solves the same position again and again, remember each answer. If it does so already, try a table in place of recursion, and stop at the first winning move.</source>
        <translation>Si resuelve la misma posición una y otra vez, guarda cada respuesta. Si ya lo hace, prueba con una tabla en lugar de recursión, y para en la primera jugada ganadora.</translation>
    </message>
    <message>
        <source>A take leads to the row below, so the late turns were filled first. Boxed cells can come up in a game of 4 chips. The others belong to smaller games, and follow the same rule.</source>
        <translation>Cada jugada lleva a la fila de abajo, así que los últimos turnos se rellenaron primero. Las casillas con recuadro pueden darse en una partida de 4 fichas. Las demás son de partidas menores, y siguen la misma regla.</translation>
    </message>
    <message>
        <source>Number the bands from 0. They start at 0, 2, 6, 12 and 20, and band m ends just before the square (m + 1)². Your rule may use only n, so it has to work m out from n.</source>
        <translation>Numera las bandas desde 0. Empiezan en 0, 2, 6, 12 y 20, y la banda m acaba justo antes del cuadrado (m + 1)². Tu regla solo puede usar n, así que tiene que obtener m a partir de n.</translation>
    </message>
    <message>
        <source>Call the number n. As an example of the notation, “to (n - k) for k in 1..5 if k % 2 == 1” would subtract 1, 3 or 5. The “for” comes before the “if” that uses it.</source>
        <translation>Llama n al número. Como ejemplo de la notación, «to (n - k) for k in 1..5 if k % 2 == 1» restaría 1, 3 o 5. El «for» va antes del «if» que lo usa.</translation>
    </message>
    <message>
        <source>Start from the example. How large may k be here?</source>
        <translation>Parte del ejemplo. ¿Hasta dónde puede llegar k aquí?</translation>
    </message>
    <message>
        <source>The row is 2, 9, 3, 1. Let v(i, j) be how far ahead the player to move can finish. After your move the other player is to move, so the v that you leave is their lead: subtract it from your gain. Choose the move that comes out best.</source>
        <translation>La fila es 2, 9, 3, 1. Llamamos v(i, j) a la ventaja con que puede acabar quien va a mover. Tras tu jugada mueve el rival, así que el v que dejas es su ventaja: réstalo de tu ganancia. Elige la jugada que salga mejor.</translation>
    </message>
    <message>
        <source>% is worked out before + and -, so a sum needs brackets.</source>
        <translation>% se calcula antes que + y -, así que una suma necesita paréntesis.</translation>
    </message>
    <message>
        <source>Here ^ is a power. In a program it is XOR, so write ** or * there.</source>
        <translation>Aquí ^ es una potencia. En un programa es XOR, así que allí escribe ** o *.</translation>
    </message>
    <message>
        <source>No move is worth that. For each move, take its gain and subtract the v that it leaves.</source>
        <translation>Ninguna jugada vale eso. Para cada jugada, toma su ganancia y resta el v que deja.</translation>
    </message>
    <message>
        <source>3 + 5 = 8, and stretching both pairs makes 10. So band 2 of turn 2 is 8 to 10.</source>
        <translation>3 + 5 = 8, y estirar las dos parejas da 10. Así que la banda 2 del turno 2 va de 8 a 10.</translation>
    </message>
    <message>
        <source>From turn t, m pairs take at least (t + 1) + (t + 3) + … + (t + 2m − 1) chips. The average of those m numbers is the middle of the first and the last.</source>
        <translation>Desde el turno t, m parejas toman al menos (t + 1) + (t + 3) + … + (t + 2m − 1) fichas. La media de esos m números está a medio camino entre el primero y el último.</translation>
    </message>
    <message>
        <source>Where does band m of turn t start?</source>
        <translation>¿Dónde empieza la banda m del turno t?</translation>
    </message>
    <message>
        <source>That makes every pair as small as the first. For t = 1 and m = 2 it gives 4, not 6.</source>
        <translation>Eso hace cada pareja tan pequeña como la primera. Con t = 1 y m = 2 da 4, no 6.</translation>
    </message>
    <message>
        <source>That stretches all m pairs, so it is where the band ends.</source>
        <translation>Eso estira las m parejas, así que es donde acaba la banda.</translation>
    </message>
    <message>
        <source>Try t = 1 and m = 3, where the band starts at 12.</source>
        <translation>Prueba con t = 1 y m = 3, donde la banda empieza en 12.</translation>
    </message>
    <message>
        <source>A pile that is d chips above the band takes d, and lands on the start of the band below. If d is more than the turn allows, it takes all that it may.</source>
        <translation>De un montón que está d fichas por encima de la banda se toman d, y se cae en el comienzo de la banda de abajo. Si d es más de lo que permite el turno, se toma todo lo posible.</translation>
    </message>
    <message>
        <source>On any turn t, the gap above band m is t + m piles wide, and the band below reaches m chips past its start. The hardest pile is the last of the gap, which takes t.</source>
        <translation>En cualquier turno t, el hueco sobre la banda m abarca t + m montones, y la banda de abajo llega hasta m fichas más allá de su comienzo. El montón más difícil es el último del hueco, del que se toman t.</translation>
    </message>
    <message>
        <source>How far past the start of the band below does it land?</source>
        <translation>¿A qué distancia del comienzo de la banda de abajo cae?</translation>
    </message>
    <message>
        <source>It was t + m past the start, and t is what it took. Here 9 lands 1 past 5.</source>
        <translation>Estaba a t + m del comienzo, y t es lo que se tomó. Aquí el 9 cae a 1 del 5.</translation>
    </message>
    <message>
        <source>That is where it stood before the take.</source>
        <translation>Ahí es donde estaba antes de la jugada.</translation>
    </message>
    <message>
        <source>Subtract the take from the width of the gap.</source>
        <translation>Resta lo que se toma de la anchura del hueco.</translation>
    </message>
    <message>
        <source>It lands m past the start, which is still in the band. So on every turn, each pile outside the bands can reach one, and wins.</source>
        <translation>Cae a m del comienzo, todavía dentro de la banda. Así que, en todo turno, cada montón fuera de las bandas puede llegar a una, y gana.</translation>
    </message>
    <message>
        <source>Why Grundy values add by XOR</source>
        <translation>Por qué los valores de Grundy se suman con XOR</translation>
    </message>
    <message>
        <source>Nim is solved by copying moves, which leads to XOR. A heap of this game acts as a Nim heap of its Grundy value, so the same rule holds here. The pictures prove it on Nim and on the spools of Square Cut Cable Duel.</source>
        <translation>El Nim se resuelve copiando jugadas, y eso lleva al XOR. Un montón de este juego se comporta como un montón de Nim de su valor de Grundy, así que aquí vale la misma regla. Las imágenes lo demuestran con el Nim y con las bobinas del Duelo de cortes cuadrados.</translation>
    </message>
    <message>
        <source>Write it as in Python, such as “%1”. You may use + - * //, % (remainder), ** (power), == &lt; &gt;=, and, or, not, and isqrt(…), the square root rounded down.</source>
        <translation>Escríbela como en Python, por ejemplo «%1». Puedes usar + - * //, % (resto), ** (potencia), == &lt; &gt;=, and, or, not e isqrt(…), la raíz cuadrada redondeada hacia abajo.</translation>
    </message>
    <message>
        <source>Choose your seat</source>
        <translation>Elige tu sitio</translation>
    </message>
    <message>
        <source>You may play these logs as either player.</source>
        <translation>Puedes jugar estos troncos como cualquiera de los dos.</translation>
    </message>
    <message>
        <source>Would you rather move first or second?</source>
        <translation>¿Prefieres mover primero o segundo?</translation>
    </message>
    <message>
        <source>maomao90 wins, by moving second: there are 1 + 2 + 3 = 6 gaps.</source>
        <translation>Gana maomao90, que mueve segundo: hay 1 + 2 + 3 = 6 juntas.</translation>
    </message>
    <message>
        <source>Move first</source>
        <translation>Mover primero</translation>
    </message>
    <message>
        <source>The first player makes the odd chops. Is the last one odd?</source>
        <translation>El primero hace los cortes impares. ¿Es impar el último?</translation>
    </message>
    <message>
        <source>Move second</source>
        <translation>Mover segundo</translation>
    </message>
    <message>
        <source>Try to lose</source>
        <translation>Intenta perder</translation>
    </message>
    <message>
        <source>If the proof is right, no chop of yours can change the result.</source>
        <translation>Si la demostración es correcta, ningún corte tuyo puede cambiar el resultado.</translation>
    </message>
    <message>
        <source>Play as maomao90, as badly as you like.</source>
        <translation>Juega como maomao90, todo lo mal que quieras.</translation>
    </message>
    <message>
        <source>maomao90 wins, after 6 chops, wherever they fell.</source>
        <translation>Gana maomao90, tras 6 cortes, cayeran donde cayeran.</translation>
    </message>
    <message>
        <source>Two players take turns with rows of pins. Each unbroken row is a heap, so taking from its middle splits it.</source>
        <translation>Dos jugadores se turnan con filas de bolos. Cada fila sin huecos es un montón, así que quitar del medio la divide.</translation>
    </message>
    <message>
        <source>pins</source>
        <translation>bolos</translation>
    </message>
    <message numerus="yes">
        <source>%1 pin(s)</source>
        <translation>
            <numerusform>%1 bolo</numerusform>
            <numerusform>%1 bolos</numerusform>
        </translation>
    </message>
    <message>
        <source>A closer look at this step:</source>
        <translation>Este paso, más de cerca:</translation>
    </message>
    <message>
        <source>The search makes more than %1 calls, too many to draw. These are the calls nearest to this step.</source>
        <translation>La búsqueda hace más de %1 llamadas, demasiadas para dibujarlas. Estas son las más cercanas a este paso.</translation>
    </message>
    <message>
        <source>The table is too large to print whole. This part runs from %1 to %2.</source>
        <translation>La tabla es demasiado grande para imprimirla entera. Esta parte va de %1 a %2.</translation>
    </message>
    <message>
        <source>The table is too large to print whole. This part has the columns from %1 to %2, and the rows from “%3” to “%4”.</source>
        <translation>La tabla es demasiado grande para imprimirla entera. Esta parte tiene las columnas de %1 a %2 y las filas de «%3» a «%4».</translation>
    </message>
    <message>
        <source>Only a part of the tree fits here.</source>
        <translation>Aquí solo cabe una parte del árbol.</translation>
    </message>
    <message>
        <source>see part %1</source>
        <translation>véase la parte %1</translation>
    </message>
    <message>
        <source>Part %1 of the tree:</source>
        <translation>Parte %1 del árbol:</translation>
    </message>
    <message>
        <source>The tree is too large to print whole. It is cut off after the first %1 moves from the start.</source>
        <translation>El árbol es demasiado grande para imprimirlo entero. Se corta tras las primeras %1 jugadas desde el inicio.</translation>
    </message>
    <message>
        <source>The tree is too large to print whole. It is cut off after level %1.</source>
        <translation>El árbol es demasiado grande para imprimirlo entero. Se corta tras el nivel %1.</translation>
    </message>
    <message>
        <source>The tree goes on:</source>
        <translation>El árbol continúa:</translation>
    </message>
    <message>
        <source>--%1 needs a lesson with slides: name its file, or use --lesson.</source>
        <translation>--%1 necesita una lección con diapositivas: indica su archivo o usa --lesson.</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>%1 loses</source>
        <translation>%1 pierde</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«%1» debe ser true o false.</translation>
    </message>
    <message>
        <source>The method as code</source>
        <translation>El método como código</translation>
    </message>
    <message>
        <source>A model solution</source>
        <translation>Una solución modelo</translation>
    </message>
    <message>
        <source>What each method costs</source>
        <translation>Lo que cuesta cada método</translation>
    </message>
    <message>
        <source>A title</source>
        <translation>Un título</translation>
    </message>
    <message>
        <source>Text alone</source>
        <translation>Solo texto</translation>
    </message>
    <message>
        <source>A position: who wins?</source>
        <translation>Una posición: ¿quién gana?</translation>
    </message>
    <message>
        <source>A game to play</source>
        <translation>Una partida para jugar</translation>
    </message>
    <message>
        <source>The table, step by step</source>
        <translation>La tabla, paso a paso</translation>
    </message>
    <message>
        <source>The proof tree</source>
        <translation>El árbol de la demostración</translation>
    </message>
    <message>
        <source>The XOR in binary</source>
        <translation>El XOR en binario</translation>
    </message>
    <message>
        <source>A chart of the pattern</source>
        <translation>Un gráfico del patrón</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Mi lección</translation>
    </message>
    <message>
        <source>A figure from the courses</source>
        <translation>Una figura de los cursos</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>This position is too large for that picture, so the slide asks who wins.</source>
        <translation>Esta posición es demasiado grande para esa imagen, así que la diapositiva pregunta quién gana.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Start with “New slide”. Or set any page up as you want to show it, and press %1 to add it.</source>
        <translation>Empieza con «Nueva diapositiva». O prepara cualquier página como quieras mostrarla y pulsa %1 para añadirla.</translation>
    </message>
    <message>
        <source>As it opens</source>
        <translation>Al empezar</translation>
    </message>
    <message>
        <source>As it ends</source>
        <translation>Al terminar</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>Nueva diapositiva</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar el aviso</translation>
    </message>
    <message>
        <source>Click the cell at which the slide should start.</source>
        <translation>Haz clic en la casilla en la que debe empezar la diapositiva.</translation>
    </message>
    <message>
        <source>Play the moves that the slide should show, one at each press.</source>
        <translation>Juega las jugadas que debe mostrar la diapositiva, una por pulsación.</translation>
    </message>
    <message>
        <source>Set the page up as the slide should show it.</source>
        <translation>Prepara la página como debe mostrarla la diapositiva.</translation>
    </message>
    <message>
        <source>Use for slide %1</source>
        <translation>Usar en la diapositiva %1</translation>
    </message>
    <message>
        <source>Ready to present</source>
        <translation>Listas para presentar</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Tus lecciones</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Figure: %1</source>
        <translation>Figura: %1</translation>
    </message>
    <message>
        <source>Choose the first cell…</source>
        <translation>Elegir la primera casilla…</translation>
    </message>
    <message>
        <source>Script the moves…</source>
        <translation>Preparar las jugadas…</translation>
    </message>
    <message>
        <source>Set the chart up…</source>
        <translation>Preparar el gráfico…</translation>
    </message>
    <message>
        <source>Vote on who wins</source>
        <translation>Votar quién gana</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Recurrencia</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>*italic*, **bold**, - list, four spaces for code, $a_i + 2^k$</source>
        <translation>*cursiva*, **negrita**, - lista, cuatro espacios para código, $a_i + 2^k$</translation>
    </message>
    <message>
        <source>The text is shown just as it is typed.</source>
        <translation>El texto se muestra tal como se escribe.</translation>
    </message>
    <message>
        <source>Text, or a question for the class</source>
        <translation>Texto, o una pregunta para la clase</translation>
    </message>
    <message>
        <source>Formatting</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>The preview of this slide was cancelled.</source>
        <translation>Se canceló la vista previa de esta diapositiva.</translation>
    </message>
    <message>
        <source>Type the class’s answer</source>
        <translation>Escribe la respuesta de la clase</translation>
    </message>
    <message>
        <source>Slides as a PDF</source>
        <translation>Diapositivas en PDF</translation>
    </message>
    <message>
        <source>Handout with answers</source>
        <translation>Apuntes con respuestas</translation>
    </message>
    <message>
        <source>Handout without answers</source>
        <translation>Apuntes sin respuestas</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>“%1” is right.</source>
        <translation>«%1» es correcto.</translation>
    </message>
    <message>
        <source>“%1” is not right.</source>
        <translation>«%1» no es correcto.</translation>
    </message>
    <message>
        <source>Your lesson has changes that were never saved. They are back, in Teach ▸ My lesson.</source>
        <translation>Tu lección tiene cambios que nunca se guardaron. Se han recuperado, en Enseñar ▸ Mi lección.</translation>
    </message>
    <message>
        <source>&amp;Recent lessons</source>
        <translation>Lecciones &amp;recientes</translation>
    </message>
    <message>
        <source>The class says</source>
        <translation>La clase dice</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>That was the last slide. Press Esc to leave.</source>
        <translation>Esa era la última diapositiva. Pulsa Esc para salir.</translation>
    </message>
    <message>
        <source>Backspace: back to the slide · P: play · E: explain · T: tree</source>
        <translation>Retroceso: volver · P: jugar · E: explicar · T: árbol</translation>
    </message>
    <message>
        <source>Answer: %1.</source>
        <translation>Respuesta: %1.</translation>
    </message>
    <message>
        <source>Mark a class’s answers: a worksheet’s answer sheet, or any sheet with a row for each student and a column for each position.</source>
        <translation>Corrige las respuestas de una clase: la hoja de respuestas de unos ejercicios, o cualquier hoja con una fila por estudiante y una columna por posición.</translation>
    </message>
    <message>
        <source>The PDF to write a page of feedback for each student to.</source>
        <translation>El PDF en el que escribir una página de comentarios para cada estudiante.</translation>
    </message>
    <message>
        <source>The feedback would replace the marks. Give it another file.</source>
        <translation>Los comentarios sustituirían a las notas. Dales otro archivo.</translation>
    </message>
    <message>
        <source>In series 2, the kinds of question, with commas between them: %1.</source>
        <translation>En la serie 2, los tipos de pregunta, separados por comas: %1.</translation>
    </message>
    <message>
        <source>In series 2, how many questions each version has (default 8).</source>
        <translation>En la serie 2, cuántas preguntas tiene cada versión (por defecto, 8).</translation>
    </message>
    <message>
        <source>In series 2, a title for the sheets.</source>
        <translation>En la serie 2, un título para las hojas.</translation>
    </message>
    <message>
        <source>A blank sheet to type the students’ answers into, which “lastmove mark” reads.</source>
        <translation>Una hoja en blanco donde escribir las respuestas de los estudiantes, que lee «lastmove mark».</translation>
    </message>
    <message>
        <source>--kinds cannot be “%1”. Choose from: %2.</source>
        <translation>--kinds no puede ser «%1». Elige entre: %2.</translation>
    </message>
    <message>
        <source>--%1 needs --series 2.</source>
        <translation>--%1 necesita --series 2.</translation>
    </message>
    <message>
        <source>“%1” must end in .csv.</source>
        <translation>«%1» debe terminar en .csv.</translation>
    </message>
    <message>
        <source>A heading may have %1 characters.</source>
        <translation>Un título puede tener %1 caracteres.</translation>
    </message>
    <message>
        <source>This game has no questions of these kinds at this level, so the others stand in: %1.</source>
        <translation>Este juego no tiene preguntas de estos tipos en este nivel, así que las sustituyen las demás: %1.</translation>
    </message>
    <message>
        <source>The first row of this answer sheet is damaged: its “%1=” is missing or cannot be read. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>La primera fila de esta hoja de respuestas está dañada: su «%1=» falta o no se puede leer. Copia esa fila de una nueva hoja de respuestas en blanco para los mismos ejercicios.</translation>
    </message>
    <message>
        <source>The first row of this answer sheet has been changed, so it may name other questions than the class had. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>La primera fila de esta hoja de respuestas se ha modificado, así que puede indicar otras preguntas que las que tuvo la clase. Copia esa fila de una nueva hoja de respuestas en blanco para los mismos ejercicios.</translation>
    </message>
    <message>
        <source>This answer sheet is for series %1, which only a newer Last Move can mark.</source>
        <translation>Esta hoja de respuestas es de la serie %1, que solo puede corregir un Last Move más reciente.</translation>
    </message>
    <message>
        <source>This answer sheet is for another game: “%1”.</source>
        <translation>Esta hoja de respuestas es de otro juego: «%1».</translation>
    </message>
    <message>
        <source>The heading “%1” is missing, or is one too many. An answer sheet has “version”, and one of “Q1”, “Q2”, … for each question.</source>
        <translation>El encabezado «%1» falta o sobra. Una hoja de respuestas tiene «version» y uno de «Q1», «Q2», … por cada pregunta.</translation>
    </message>
    <message>
        <source>This student has answers but no version. Type the one that is on their worksheet, from 1 to %1.</source>
        <translation>Este estudiante tiene respuestas, pero no versión. Escribe la que figura en su hoja, de 1 a %1.</translation>
    </message>
    <message>
        <source>There is no version “%1”. Type the one that is on this student’s worksheet, from 1 to %2.</source>
        <translation>No existe la versión «%1». Escribe la que figura en la hoja de este estudiante, de 1 a %2.</translation>
    </message>
    <message>
        <source>This answer sheet is still blank. Give each student a row, with their name, their version and what they wrote for each question.</source>
        <translation>Esta hoja de respuestas sigue en blanco. Dale a cada estudiante una fila, con su nombre, su versión y lo que escribió en cada pregunta.</translation>
    </message>
    <message>
        <source>An answer sheet says what its questions are. Options can only leave out a line, or name the columns of names, IDs and emails.</source>
        <translation>Una hoja de respuestas ya dice cuáles son sus preguntas. Las opciones solo pueden omitir una línea o indicar las columnas de nombres, identificadores y correos.</translation>
    </message>
    <message>
        <source>“%1” could be a move that wins or one that does not. Write the size before it and what is left, such as “7 → 3”.</source>
        <translation>«%1» podría ser una jugada que gana o una que no. Escribe el tamaño anterior y lo que queda, como «7 → 3».</translation>
    </message>
    <message>
        <source>“%1” starts from a size that this question does not have. Check this student’s version.</source>
        <translation>«%1» parte de un tamaño que esta pregunta no tiene. Comprueba la versión de este estudiante.</translation>
    </message>
    <message>
        <source>“%1” names no cell of this table. Write what is printed above the cell.</source>
        <translation>«%1» no nombra ninguna casilla de esta tabla. Escribe lo que está impreso sobre la casilla.</translation>
    </message>
    <message>
        <source>“%1” does not give this table’s %2 missing cells. Write them in order, with ? for one that was left open.</source>
        <translation>«%1» no da las %2 casillas que faltan en esta tabla. Escríbelas en orden, con ? para la que quedó vacía.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned this answer into the date “%1”. Type it again with spaces or an arrow.</source>
        <translation>Una hoja de cálculo ha convertido esta respuesta en la fecha «%1». Escríbela de nuevo con espacios o con una flecha.</translation>
    </message>
    <message>
        <source>“%1” is too long to be an answer.</source>
        <translation>«%1» es demasiado largo para ser una respuesta.</translation>
    </message>
    <message>
        <source>This row has more cells than there are headings, so “%1” may be under the wrong one. Put spaces between a table’s entries, not commas.</source>
        <translation>Esta fila tiene más celdas que encabezados, así que «%1» puede estar bajo el que no es. Separa los valores de una tabla con espacios, no con comas.</translation>
    </message>
    <message>
        <source>This is the answer sheet for %1: %2, series %3, seed %4.</source>
        <translation>Esta es la hoja de respuestas de %1: %2, serie %3, semilla %4.</translation>
    </message>
    <message>
        <source>Each student is marked on their own version. A table counts as one question, and a move that is a bare number is how much it takes.</source>
        <translation>Cada estudiante se corrige con su propia versión. Una tabla cuenta como una pregunta, y una jugada que es solo un número indica cuánto se quita.</translation>
    </message>
    <message>
        <source>Blank or unread: %1 of the %2 asked.</source>
        <translation>En blanco o sin leer: %1 de las %2 preguntadas.</translation>
    </message>
    <message>
        <source>This looks like an answer sheet that has lost its first row. Copy that row from a new blank answer sheet for the same worksheets.</source>
        <translation>Esto parece una hoja de respuestas que ha perdido su primera fila. Copia esa fila de una nueva hoja de respuestas en blanco para los mismos ejercicios.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a letter for a win or a loss, and who wins</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Version %1 · %2</source>
        <translation>Versión %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 question(s) had no answer.</source>
        <translation>
            <numerusform>%1 pregunta quedó sin respuesta.</numerusform>
            <numerusform>%1 preguntas quedaron sin respuesta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 answer(s) could not be read, and had no mark.</source>
        <translation>
            <numerusform>%1 respuesta no se pudo leer y quedó sin corregir.</numerusform>
            <numerusform>%1 respuestas no se pudieron leer y quedaron sin corregir.</numerusform>
        </translation>
    </message>
    <message>
        <source>right</source>
        <comment>the mark of an answer</comment>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong</source>
        <comment>the mark of an answer</comment>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>follows from an earlier slip</source>
        <translation>se sigue de un fallo anterior</translation>
    </message>
    <message>
        <source>could not be read</source>
        <translation>no se pudo leer</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>sin respuesta</translation>
    </message>
    <message>
        <source>no move wins</source>
        <translation>ninguna jugada gana</translation>
    </message>
    <message>
        <source>Q%1 · %2</source>
        <comment>the number of a question, and what it asks</comment>
        <translation>P%1 · %2</translation>
    </message>
    <message>
        <source>Your table first goes wrong at %1.</source>
        <translation>El primer error de tu tabla está en %1.</translation>
    </message>
    <message>
        <source>Your step was sound, but it built on an earlier slip.</source>
        <translation>Tu paso era correcto, pero se apoyaba en un fallo anterior.</translation>
    </message>
    <message>
        <source>Only answers that are not right are listed: %1 of %2.</source>
        <translation>Solo se muestran respuestas que no son correctas: %1 de %2.</translation>
    </message>
    <message>
        <source>“%1” already has students in it. Choose another file for the blank answer sheet.</source>
        <translation>«%1» ya tiene estudiantes. Elige otro archivo para la hoja de respuestas en blanco.</translation>
    </message>
    <message>
        <source>Work out any smaller position that you need and that is not shown.</source>
        <translation>Calcula cualquier posición menor que necesites y que no aparezca.</translation>
    </message>
    <message>
        <source>This game has no questions of the chosen kinds at this level.</source>
        <translation>Este juego no tiene preguntas de los tipos elegidos en este nivel.</translation>
    </message>
    <message>
        <source>Each version has only %1 of the %2 questions: this game has no more of these kinds at this level that do not give each other away.</source>
        <translation>Cada versión tiene solo %1 de las %2 preguntas: en este nivel, el juego no tiene más de estos tipos que no se revelen unas a otras.</translation>
    </message>
    <message>
        <source>From version %1 on, some questions repeat those of earlier versions: this game has too few at this level.</source>
        <translation>Desde la versión %1, algunas preguntas repiten las de versiones anteriores: este juego tiene muy pocas en este nivel.</translation>
    </message>
    <message>
        <source>Open or drop your class’s answers, as CSV or .xlsx: a worksheet’s answer sheet, or a row for each student and a column for each position, headed “7” or “Who wins with 12?”. A form’s own export will do, with its timestamps and scores.</source>
        <translation>Abre o arrastra las respuestas de tu clase, en CSV o .xlsx: la hoja de respuestas de unos ejercicios, o una fila por estudiante y una columna por posición, con encabezados como «7» o «¿Quién gana con 12?». Sirve la exportación de un formulario, con sus marcas temporales y puntuaciones.</translation>
    </message>
    <message>
        <source>Export feedback…</source>
        <translation>Exportar comentarios…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Whole class</source>
        <translation>Toda la clase</translation>
    </message>
    <message>
        <source>Series 1</source>
        <translation>Serie 1</translation>
    </message>
    <message>
        <source>To replay a worksheet of series 1, choose its level and that series, and type the seed and the version from its heading.</source>
        <translation>Para repetir una hoja de la serie 1, elige su nivel y esa serie, y escribe la semilla y la versión de su encabezado.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 10¹⁸.</source>
        <translation>Una semilla es un número entero de 0 a 10¹⁸.</translation>
    </message>
    <message>
        <source>The number of questions must be from 1 to %1.</source>
        <translation>El número de preguntas debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Choose at least one kind of question.</source>
        <translation>Elige al menos un tipo de pregunta.</translation>
    </message>
    <message>
        <source>Heading</source>
        <comment>of a worksheet</comment>
        <translation>Título</translation>
    </message>
    <message>
        <source>Questions</source>
        <comment>how many a worksheet has</comment>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Kinds of question</source>
        <translation>Tipos de pregunta</translation>
    </message>
    <message>
        <source>The same choices and seed always give the same sheets, and the same key. Choose a seed that students will not guess.</source>
        <translation>Las mismas opciones y la misma semilla dan siempre las mismas hojas y el mismo solucionario. Elige una semilla que los estudiantes no adivinen.</translation>
    </message>
    <message>
        <source>Save a blank answer sheet…</source>
        <translation>Guardar la hoja de respuestas…</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>The feedback would replace the class’s answers. Choose another file.</source>
        <translation>Los comentarios sustituirían a las respuestas de la clase. Elige otro archivo.</translation>
    </message>
    <message>
        <source>Feedback: %1</source>
        <translation>Comentarios: %1</translation>
    </message>
    <message>
        <source>Write a move as “size before → what is left”.</source>
        <translation>Escribe cada jugada como «tamaño anterior → lo que queda».</translation>
    </message>
    <message>
        <source>Circle the wrong cell.</source>
        <translation>Rodea la casilla errónea.</translation>
    </message>
    <message>
        <source>Version %1 · %2 · series 2 · seed %3</source>
        <translation>Versión %1 · %2 · serie 2 · semilla %3</translation>
    </message>
    <message>
        <source>Questions chosen: %1, of the kinds %2.</source>
        <translation>Preguntas elegidas: %1, de los tipos %2.</translation>
    </message>
    <message>
        <source>Save the lesson as a PDF of slides, and exit.</source>
        <translation>Guardar la lección como diapositivas en PDF y salir.</translation>
    </message>
    <message>
        <source>No move takes %1, but one that wins leaves it. If that is meant, write “to %1”.</source>
        <translation>Ninguna jugada quita %1, pero una ganadora deja esa cantidad. Si se quería decir eso, escribe «&gt; %1».</translation>
    </message>
    <message>
        <source>Row %1, column %2 (%3, %4): %5</source>
        <translation>Fila %1, columna %2 (%3, %4): %5</translation>
    </message>
    <message>
        <source>The answers of %1 fit version %2 far better. Check which they had.</source>
        <translation>Las respuestas de %1 encajan mucho mejor con la versión %2. Comprueba cuál tenía.</translation>
    </message>
    <message>
        <source>Is this version %1?</source>
        <translation>¿Es la versión %1?</translation>
    </message>
    <message>
        <source>Go on filling the table, from the outlined cell.</source>
        <translation>Sigue rellenando la tabla desde la casilla recuadrada.</translation>
    </message>
    <message>
        <source>Skip the rest of a slide.</source>
        <translation>Saltar el resto de una diapositiva.</translation>
    </message>
    <message>
        <source>“%1” is not a move. Write the size before it and what is left, such as “7 &gt; 3”, or “7 &gt; 2 + 4” for two pieces.</source>
        <translation>«%1» no es una jugada. Escribe el tamaño de antes y lo que queda, como «7 &gt; 3», o «7 &gt; 2 + 4» si quedan dos trozos.</translation>
    </message>
    <message>
        <source>In the answer sheet, type W or L; a move as “7 &gt; 3” or “7 &gt; 2 + 4”; a table’s blanks as “W L W”; and a wrong cell by its label. Reasons are not marked. Then open it in “Mark a class”.</source>
        <translation>En la hoja de respuestas, escribe G o P; una jugada como «7 &gt; 3» o «7 &gt; 2 + 4»; los huecos de una tabla como «G P G»; y una casilla errónea por su rótulo. Los motivos no se corrigen. Luego ábrela en «Corregir una clase».</translation>
    </message>
    <message>
        <source>These answers fit version %1 far better, so the version may have been mistyped.</source>
        <translation>Estas respuestas encajan mucho mejor con la versión %1, así que puede que la versión esté mal escrita.</translation>
    </message>
    <message>
        <source>Your table has no entry for %1.</source>
        <translation>Tu tabla deja en blanco la casilla de %1.</translation>
    </message>
    <message>
        <source>There is a winning move.</source>
        <translation>Sí hay una jugada ganadora.</translation>
    </message>
    <message>
        <source>The outlined cells are one move from %1.</source>
        <translation>Las casillas con borde están a una jugada de %1.</translation>
    </message>
    <message>
        <source>Play this game, with %1 to move.</source>
        <translation>Juega esta partida. Empieza %1.</translation>
    </message>
    <message>
        <source>1 (the default) is eight questions, with the seed on every sheet. Choose 2 for homework, as the window does: its versions differ, no question gives another away, and the seed is on the key alone.</source>
        <translation>1 (por defecto) son ocho preguntas, con la semilla en cada hoja. Elige 2 para los deberes, como hace la ventana: sus versiones difieren, ninguna pregunta revela otra y la semilla solo figura en las soluciones.</translation>
    </message>
    <message>
        <source>Here ^ is a power. For the exclusive or, write xor(a, b).</source>
        <translation>Aquí ^ es una potencia. Para el o exclusivo, escribe xor(a, b).</translation>
    </message>
    <message>
        <source>A search stops at its first winning move, so it can be quick on one position and slow on the next.</source>
        <translation>Una búsqueda se detiene en su primera jugada ganadora, así que puede ser rápida en una posición y lenta en la siguiente.</translation>
    </message>
    <message>
        <source>Series 2 is for homework. Series 1 is always eight questions, and prints the seed on every sheet.</source>
        <translation>La serie 2 es para los deberes. La serie 1 tiene siempre ocho preguntas e imprime la semilla en cada hoja.</translation>
    </message>
    <message>
        <source>Pick a game on the left, choose Explain, and type a position. You see at once who wins, and with which moves. W means that the player about to move can force a win, and L that this player cannot.</source>
        <translation>Elige un juego a la izquierda, abre Explicación y escribe una posición. Verás al instante quién gana y con qué jugadas. G significa que quien va a mover puede forzar la victoria, y P, que no puede.</translation>
    </message>
    <message>
        <source>Start here if the subject is new to you. A course leads from your first game to a tested program, one small task at a time. It also has practice questions and the written solution.</source>
        <translation>Empieza aquí si el tema es nuevo para ti. Un curso te lleva de tu primera partida a un programa probado, con una pequeña tarea cada vez. También tiene preguntas de práctica y la solución escrita.</translation>
    </message>
    <message>
        <source>Play against a perfect computer, a fallible one or another person. The verdict is not shown here, so that you can find it out. Afterwards a chart shows the move that lost.</source>
        <translation>Juega contra un ordenador perfecto, uno falible u otra persona. Aquí no se muestra el veredicto, para que lo descubras tú. Al final, un gráfico muestra la jugada que perdió.</translation>
    </message>
    <message>
        <source>Watch a table fill, or a recursion call itself, one step at a time. To choose another method, click the name of the one on show. Turn on “Ask me first” to give each value before you see it. Proof draws the reason for the verdict as a tree, and Cost compares the work of the methods.</source>
        <translation>Mira paso a paso cómo se llena una tabla o cómo una recursión se llama a sí misma. Para elegir otro método, haz clic en el nombre del que se muestra. Activa «Pregúntame antes» para dar cada valor antes de verlo. Demostración dibuja la razón del veredicto como un árbol, y Coste compara el trabajo de los métodos.</translation>
    </message>
    <message>
        <source>See many positions at once, as charts of the wins and losses. Zoom with the wheel, drag to pan, and click a position to go there.</source>
        <translation>Mira muchas posiciones a la vez, en gráficos de victorias y derrotas. Amplía con la rueda, arrastra para desplazarte y haz clic en una posición para ir a ella.</translation>
    </message>
    <message>
        <source>Type, paste or open answers that you worked out by hand. You are shown the first one that is wrong, and why. You can also test a rule that you have guessed.</source>
        <translation>Escribe, pega o abre las respuestas que has calculado a mano. Verás la primera que está mal y por qué. También puedes probar una regla que hayas conjeturado.</translation>
    </message>
    <message>
        <source>Test your own program, and get a small input on which it fails. You can also read model solutions in C++, Python and Java, or answer a whole contest input.</source>
        <translation>Prueba tu propio programa y obtén una entrada pequeña con la que falla. También puedes leer soluciones modelo en C++, Python y Java, o responder a una entrada de concurso completa.</translation>
    </message>
    <message>
        <source>Teach, beside Problems, has five lessons to project. Press Page Down to go on. The class votes before each answer, and you can type any position that is called out. You can also write a lesson of your own, print worksheets and mark a class’s answers.</source>
        <translation>Enseñar, junto a Problemas, tiene cinco lecciones para proyectar. Pulsa Av Pág para avanzar. La clase vota antes de cada respuesta, y puedes escribir cualquier posición que se proponga. También puedes escribir tu propia lección, imprimir hojas de ejercicios y corregir las respuestas de una clase.</translation>
    </message>
    <message>
        <source>A student could guess this seed and print the key. For homework, draw a new one.</source>
        <translation>Un estudiante podría adivinar esta semilla e imprimir las soluciones. Para los deberes, sortea otra.</translation>
    </message>
    <message>
        <source>Draw a new seed</source>
        <translation>Sortear otra semilla</translation>
    </message>
    <message>
        <source>Another game…</source>
        <translation>Otro juego…</translation>
    </message>
    <message>
        <source>To mark it for that game, write %1 in place of %2.</source>
        <translation>Para corregirla según ese juego, escribe %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>“%1” is not one move. Write how much it takes as a number, or what it leaves as “to” and a number.</source>
        <translation>«%1» no es una sola jugada. Escribe con un número cuánto quita, o «deja» y el número que deja.</translation>
    </message>
    <message>
        <source>The smallest position that this idea gets wrong shows why. %1</source>
        <translation>La menor posición en la que falla esta idea muestra por qué. %1</translation>
    </message>
    <message>
        <source>It is wrong at each of the first dozen positions. Is it a rule for the losses?</source>
        <translation>Falla en cada una de las doce primeras posiciones. ¿Es una regla para las derrotas?</translation>
    </message>
    <message>
        <source>It is wrong at each of the first dozen positions. Is it a rule for the wins?</source>
        <translation>Falla en cada una de las doce primeras posiciones. ¿Es una regla para las victorias?</translation>
    </message>
    <message>
        <source>This sheet seems to be about “%1”, but it is being read for “%2”.</source>
        <translation>Esta hoja parece tratar de «%1», pero se está leyendo para «%2».</translation>
    </message>
    <message>
        <source>Mark it for “%1”</source>
        <translation>Corregirla según «%1»</translation>
    </message>
    <message>
        <source>The program gave no answer</source>
        <translation>El programa no dio ninguna respuesta</translation>
    </message>
    <message>
        <source>John plays perfectly. If you make one wrong move, he wins.</source>
        <translation>John juega a la perfección. Si fallas una jugada, gana él.</translation>
    </message>
    <message>
        <source>From now on both play optimally: nobody ever misses a sure win. W marks a win for the player to move, and L a loss.</source>
        <translation>Desde ahora los dos juegan de forma óptima: nadie deja escapar una victoria segura. G indica una victoria de quien va a jugar, y P una derrota.</translation>
    </message>
    <message>
        <source>Ada wins by cutting 9, which leaves Boaz the losing 5. Cutting 4 works too, as 10 also loses. One such cut is enough: we call 14 a win (W).</source>
        <translation>Gana Ada cortando 9, que le deja a Boaz el 5 perdedor. Cortar 4 también sirve, pues 10 también pierde. Basta un corte así: decimos que 14 es victoria (G).</translation>
    </message>
    <message>
        <source>Boaz plays perfectly. If you make one wrong cut, he wins.</source>
        <translation>Boaz juega a la perfección. Si fallas un corte, gana él.</translation>
    </message>
    <message>
        <source>Trying every game takes too long. Instead, settle each length once, shortest first, by looking at what each cut leaves.</source>
        <translation>Probar todas las partidas lleva demasiado. Mejor resolver cada longitud una vez, de menor a mayor, mirando qué deja cada corte.</translation>
    </message>
    <message>
        <source>With no arrows, none fails to reach a W, so that is the second case. Look at 0.</source>
        <translation>Sin flechas, ninguna deja de llegar a una G, así que es el segundo caso. Mira el 0.</translation>
    </message>
    <message>
        <source>A win is a win for the player about to move. (Books that write N and P call it N, for the next player.)</source>
        <translation>Una victoria lo es para quien va a jugar. (Los libros que usan N y P la llaman N.)</translation>
    </message>
    <message>
        <source>Losses grow more slowly than n</source>
        <translation>Las derrotas crecen más despacio que n</translation>
    </message>
    <message>
        <source>metres, n (log-log axes)</source>
        <translation>metros, n (ejes logarítmicos)</translation>
    </message>
    <message>
        <source>One such game begins: %1; and so on.</source>
        <translation>Una partida así empieza: %1; y así sucesivamente.</translation>
    </message>
    <message>
        <source>One such game: %1. Now %2 has no move, and so wins.</source>
        <translation>Una partida así: %1. Ahora %2 no tiene jugada, así que gana.</translation>
    </message>
    <message>
        <source>One such game: %1. Now %2 has no move.</source>
        <translation>Una partida así: %1. Ahora %2 no tiene jugada.</translation>
    </message>
    <message>
        <source>Each cell is a whole position. Heaps from which there is no move are not listed.</source>
        <translation>Cada casilla es una posición entera. No se escriben los montones que no tienen jugada.</translation>
    </message>
    <message>
        <source>Exported as “%1”.</source>
        <translation>Exportado como «%1».</translation>
    </message>
    <message>
        <source>To have them marked, mend them in your spreadsheet and open it again.</source>
        <translation>Para que se corrijan, arréglalas en tu hoja de cálculo y vuelve a abrirla.</translation>
    </message>
    <message>
        <source>Type how much the move takes, or “to” and what it leaves.</source>
        <translation>Escribe cuánto quita la jugada, o «deja» y lo que deja.</translation>
    </message>
    <message>
        <source>Before you read on, try to work out who wins here.</source>
        <translation>Antes de seguir leyendo, intenta averiguar quién gana aquí.</translation>
    </message>
    <message>
        <source>The cards show the legal moves, such as “%1”.</source>
        <translation>Las tarjetas muestran las jugadas válidas, como «%1».</translation>
    </message>
    <message>
        <source>Write your own solution here.</source>
        <translation>Escribe aquí tu propia solución.</translation>
    </message>
    <message>
        <source>Arrows: the numbers that are added</source>
        <translation>Flechas: los números que se suman</translation>
    </message>
    <message>
        <source>You left the lesson at slide %1 of %2. F5 goes on from there.</source>
        <translation>Dejaste la lección en la diapositiva %1 de %2. F5 sigue desde ahí.</translation>
    </message>
    <message>
        <source>Tables, trees and charts outside the courses have this button. It copies the picture or saves it, with or without its title.</source>
        <translation>Fuera de los cursos, las tablas, los árboles y los gráficos tienen este botón. Copia la imagen o la guarda, con su título o sin él.</translation>
    </message>
    <message>
        <source>Present. There, F1 lists the keys for presenting.</source>
        <translation>Presentar. Allí, F1 muestra las teclas de la presentación.</translation>
    </message>
    <message>
        <source>Go on, or go back</source>
        <translation>Seguir o volver</translation>
    </message>
    <message>
        <source>Skip to the next slide</source>
        <translation>Saltar a la siguiente diapositiva</translation>
    </message>
    <message>
        <source>Vote for a win or a loss</source>
        <translation>Votar victoria o derrota</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Make a move, or choose a cell</source>
        <translation>Hacer una jugada o elegir una casilla</translation>
    </message>
    <message>
        <source>Type a position that is called out</source>
        <translation>Escribir la posición que alguien pide</translation>
    </message>
    <message>
        <source>Play it, explain it, or unfold its tree</source>
        <translation>Jugarla, explicarla o desplegar su árbol</translation>
    </message>
    <message>
        <source>Return to the slide</source>
        <translation>Volver a la diapositiva</translation>
    </message>
    <message>
        <source>Show a table’s recurrence, or its code</source>
        <translation>Mostrar la recurrencia o el código</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>Dejar la pantalla en negro</translation>
    </message>
    <message>
        <source>Use high contrast, or the next display</source>
        <translation>Usar alto contraste u otra pantalla</translation>
    </message>
    <message>
        <source>Press any key to close this list.</source>
        <translation>Pulsa cualquier tecla para cerrar esta lista.</translation>
    </message>
    <message>
        <source>Page Down: next · R: recurrence · C: code · F1: all keys</source>
        <translation>Av Pág: seguir · R: recurrencia · C: código · F1: todas las teclas</translation>
    </message>
    <message>
        <source>Page Down: next · 0–9: position · Esc: leave · F1: all keys</source>
        <translation>Av Pág: seguir · 0–9: posición · Esc: salir · F1: todas las teclas</translation>
    </message>
</context>
</TS>
