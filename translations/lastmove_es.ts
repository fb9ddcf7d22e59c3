<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>lastmove</name>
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
        <source>Print the explainer’s steps, up to a limit of %1.</source>
        <translation>Imprime los pasos de la explicación, hasta un límite de %1.</translation>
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
        <source>Open the window at a position, or save a picture of it.</source>
        <translation>Abre la ventana en una posición, o guarda una imagen de ella.</translation>
    </message>
    <message>
        <source>The tab to show: %1.</source>
        <translation>La pestaña que se muestra: %1.</translation>
    </message>
    <message>
        <source>The method to solve by, and to explain where it has steps.</source>
        <translation>El método con que se resuelve y, si tiene pasos, se explica.</translation>
    </message>
    <message>
        <source>Put the explainer at its K-th cell, counting from 0.</source>
        <translation>Sitúa la explicación en su casilla K, contando desde 0.</translation>
    </message>
    <message>
        <source>The colours: light or dark.</source>
        <translation>Los colores: light (claros) o dark (oscuros).</translation>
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
        <source>Print the outcome of one heap of each size, as CSV.</source>
        <translation>Imprime en CSV el resultado de un montón de cada tamaño.</translation>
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
        <source>Method to explain</source>
        <translation>Método que se explica</translation>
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
        <source>play cannot reach it</source>
        <translation>la partida no llega ahí</translation>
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
        <source>Why the turn is part of the position</source>
        <translation>Por qué el turno forma parte de la posición</translation>
    </message>
    <message>
        <source>%1 chips lose on turn %2.</source>
        <translation>%1 fichas pierden en el turno %2.</translation>
    </message>
    <message>
        <source>%1 may take at most %2, and %3 then takes all the rest. Now see the same pile one turn later.</source>
        <translation>%1 puede tomar como mucho %2, y %3 toma entonces todas las demás. Mira ahora el mismo montón un turno después.</translation>
    </message>
    <message>
        <source>The same %1 chips win on turn %2.</source>
        <translation>Las mismas %1 fichas ganan en el turno %2.</translation>
    </message>
    <message>
        <source>%1 may now take them all. The pile alone does not decide the game, so the table needs a cell for each pile on each turn.</source>
        <translation>Ahora %1 puede tomarlas todas. El montón no decide la partida por sí solo, así que la tabla necesita una casilla por cada montón y cada turno.</translation>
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
        <source>One such take is enough, so this is a win for %1.</source>
        <translation>Basta una jugada así, de modo que es una victoria para %1.</translation>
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
        <source>win(c, t) = some k ≤ min(c, t) has win(c − k, t + 1) = false</source>
        <translation>gana(c, t) = algún k ≤ mín(c, t) tiene gana(c − k, t + 1) = falso</translation>
    </message>
    <message>
        <source>for t = %1 down to %2</source>
        <translation>para t = %1 bajando hasta %2</translation>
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
        <translation>si no gana[c − k, t + 1]</translation>
    </message>
    <message>
        <source>win[c, t] = true; next c</source>
        <translation>gana[c, t] = cierto; otro c</translation>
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
        <source>band m of turn t:  m(t + m) ≤ c ≤ m(t + m + 1)</source>
        <translation>banda m del turno t:  m(t + m) ≤ c ≤ m(t + m + 1)</translation>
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
        <source>Chips in the pile</source>
        <translation>Fichas del montón</translation>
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
        <translation>Juega %1, y más de %3 jugadas dejan a %2 en derrota.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 take(s) leave %2 a loss.</source>
        <translation>
            <numerusform>Juega %1, y %3 jugada deja a %2 en derrota.</numerusform>
            <numerusform>Juega %1, y %3 jugadas dejan a %2 en derrota.</numerusform>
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
        <translation>tomar %1 → réplica %2, deja %3</translation>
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
        <source>With no values one move away, the least one missing is 0.</source>
        <translation>Sin valores a una jugada, el menor que falta es 0.</translation>
    </message>
    <message>
        <source>Chopping it into %1 and %2 leaves the value %3 ⊕ %4 = %5.</source>
        <translation>Cortarlo en %1 y %2 deja el valor %3 ⊕ %4 = %5.</translation>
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
        <source>win = (a₁ − 1) + … + (aₙ − 1) is odd</source>
        <translation>gana = (a₁ − 1) + … + (aₙ − 1) es impar</translation>
    </message>
    <message>
        <source>g(a) = mex { g(x) ⊕ g(a − x) : 1 ≤ x &lt; a }</source>
        <translation>g(a) = mex { g(x) ⊕ g(a − x) : 1 ≤ x &lt; a }</translation>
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
        <source>answer: total is odd</source>
        <translation>respuesta: total es impar</translation>
    </message>
    <message>
        <source>for a = 1 … %1</source>
        <translation>para a = 1 … %1</translation>
    </message>
    <message>
        <source>seen = { }</source>
        <translation>vistos = { }</translation>
    </message>
    <message>
        <source>for x = 1 … ⌊a/2⌋</source>
        <translation>para x = 1 … ⌊a/2⌋</translation>
    </message>
    <message>
        <source>add g[x] xor g[a − x] to seen</source>
        <translation>añade g[x] xor g[a − x] a vistos</translation>
    </message>
    <message>
        <source>g[a] = mex(seen)</source>
        <translation>g[a] = mex(vistos)</translation>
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
        <source>Lengths of the logs</source>
        <translation>Longitudes de los troncos</translation>
    </message>
    <message>
        <source>length</source>
        <translation>longitud</translation>
    </message>
    <message>
        <source>Logs %1</source>
        <translation>Troncos %1</translation>
    </message>
    <message>
        <source>%1 is to move, and no log is long enough to chop.</source>
        <translation>Juega %1, y ningún tronco es lo bastante largo para cortarlo.</translation>
    </message>
    <message>
        <source>Chops left: %1. That is odd, so %2, who is to move, chops last.</source>
        <translation>Cortes restantes: %1. Es impar: juega %2, y hará el último.</translation>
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
        <translation>Ningún corte es un error: un tronco de longitud a siempre requiere a − 1.</translation>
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
        <source>The final value is %1, not 0, and %2 is to move: %2 wins.</source>
        <translation>El valor final es %1, no 0, y juega %2: gana %2.</translation>
    </message>
    <message>
        <source>The final value is 0, and %1 is to move: %2 wins.</source>
        <translation>El valor final es 0, y juega %1: gana %2.</translation>
    </message>
    <message>
        <source>The total is %1, which is odd, and %2 is to move: %3 wins.</source>
        <translation>El total es %1, que es impar, y juega %2: gana %3.</translation>
    </message>
    <message>
        <source>The total is %1, which is even, and %2 is to move: %3 wins.</source>
        <translation>El total es %1, que es par, y juega %2: gana %3.</translation>
    </message>
    <message>
        <source>The last cell is a win, and %1 is to move: %1 wins.</source>
        <translation>La última casilla es una victoria, y juega %1: gana %1.</translation>
    </message>
    <message>
        <source>The last cell is a loss, and %1 is to move: %2 wins.</source>
        <translation>La última casilla es una derrota, y juega %1: gana %2.</translation>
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
        <source>One winning line: %1. Now %2 has no move.</source>
        <translation>Una línea ganadora: %1. Ahora %2 no tiene jugada.</translation>
    </message>
    <message>
        <source>One winning line begins: %1; and so on.</source>
        <translation>Una línea ganadora empieza así: %1; y así sucesivamente.</translation>
    </message>
    <message>
        <source>The least value missing is %1, so g(%2) = %1.</source>
        <translation>El menor valor que falta es %1, así que g(%2) = %1.</translation>
    </message>
    <message>
        <source>The values one move away are {%1}.</source>
        <translation>Los valores a una jugada son {%1}.</translation>
    </message>
    <message>
        <source>g(%1) = %2, so the running XOR becomes %3 ⊕ %2 = %4.</source>
        <translation>g(%1) = %2, así que el XOR acumulado pasa a ser %3 ⊕ %2 = %4.</translation>
    </message>
    <message>
        <source>answer: g[%1] ≠ 0</source>
        <translation>respuesta: g[%1] ≠ 0</translation>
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
        <source>answer: total ≠ 0</source>
        <translation>respuesta: total ≠ 0</translation>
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
    <message>
        <source>Losses thin out</source>
        <translation>Las derrotas escasean</translation>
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
        <source>metres, n (log scale)</source>
        <translation>metros, n (escala logarítmica)</translation>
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
        <source>The highest up to %1 is %2. A value of 0 is a loss.</source>
        <translation>El mayor hasta %1 es %2. El valor 0 es una derrota.</translation>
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
        <source>One such cut is enough, so %1 is a win.</source>
        <translation>Basta un corte así, de modo que %1 es una victoria.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 longer cut(s) need not be tried.</source>
        <translation>
            <numerusform>Queda %1 corte más largo, que no hace falta probar.</numerusform>
            <numerusform>No hace falta probar los %1 cortes más largos.</numerusform>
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
        <source>win(n) = some k² ≤ n has win(n − k²) = false</source>
        <translation>gana(n) = algún k² ≤ n tiene gana(n − k²) = falso</translation>
    </message>
    <message>
        <source>g(n) = mex { g(n − k²) : 1 ≤ k² ≤ n }</source>
        <translation>g(n) = mex { g(n − k²) : 1 ≤ k² ≤ n }</translation>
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
        <translation>si no gana[n − k²]</translation>
    </message>
    <message>
        <source>win[n] = true; next n</source>
        <translation>gana[n] = cierto; otro n</translation>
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
        <translation>Empieza por el final. Una bobina vacía es una &lt;a href=&quot;term:loss&quot;&gt;derrota&lt;/a&gt; para quien la encuentra. Cualquier otra es una &lt;a href=&quot;term:win&quot;&gt;victoria&lt;/a&gt; exactamente cuando algún corte deja al rival en derrota. Todo corte acorta la bobina, así que resuelve 0, 1, 2, … en orden y siempre tendrás listas las respuestas que necesitas.</translation>
    </message>
    <message>
        <source>Here k starts at 1. No cut fits an empty spool, so win(0) is false. The losses begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, and no formula for them is known.</source>
        <translation>Aquí k empieza en 1. En una bobina vacía no cabe ningún corte, así que gana(0) es falso. Las primeras derrotas son 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, y no se conoce ninguna fórmula que las dé.</translation>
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
        <source>Metres on the spool</source>
        <translation>Metros de la bobina</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>metros</translation>
    </message>
    <message>
        <source>Spools %1</source>
        <translation>Bobinas %1</translation>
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
        <translation>Juega %1, y más de %3 cortes dejan a %2 en derrota.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is to move, and %3 cut(s) leave %2 a loss.</source>
        <translation>
            <numerusform>Juega %1, y %3 corte deja a %2 en derrota.</numerusform>
            <numerusform>Juega %1, y %3 cortes dejan a %2 en derrota.</numerusform>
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
        <translation>cortar %1 de la bobina %2 → réplica %3 de la bobina %4</translation>
    </message>
    <message>
        <source>cut %1 → reply %2, leaving %3</source>
        <translation>cortar %1 → réplica %2, deja %3</translation>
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
        <source>Each starts from nothing and counts its own work. The bars use a log scale.</source>
        <translation>Cada uno parte de cero y cuenta su propio trabajo. Las barras usan escala logarítmica.</translation>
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
        <source>&amp;Export chart…</source>
        <translation>&amp;Exportar gráfico…</translation>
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
        <source>&amp;Definitions</source>
        <translation>&amp;Definiciones</translation>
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
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>Concurso</translation>
    </message>
    <message>
        <source>How to solve it</source>
        <translation>Cómo resolverlo</translation>
    </message>
    <message>
        <source>all %1…</source>
        <translation>las %1…</translation>
    </message>
    <message>
        <source>more…</source>
        <translation>más…</translation>
    </message>
    <message>
        <source>One number, or several: 2, 4, 2, 1</source>
        <translation>Un número, o varios: 2, 4, 2, 1</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Fastest method</source>
        <translation>Método más rápido</translation>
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
        <source>Check the position</source>
        <translation>Revisa la posición</translation>
    </message>
    <message>
        <source>Choose another method</source>
        <translation>Elige otro método</translation>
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
        <source>A position where the player about to move cannot force a win: every move leaves a win for the other player, or there is no move at all.</source>
        <translation>Una posición en la que quien va a jugar no puede forzar la victoria: toda jugada deja una victoria al rival, o no hay ninguna jugada.</translation>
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
        <source>The number of moves left when the winner hurries and the loser stalls. It is odd at a win and even at a loss.</source>
        <translation>El número de jugadas que quedan cuando quien gana se da prisa y quien pierde alarga la partida. Es impar en una victoria y par en una derrota.</translation>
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
        <translation>«%1» podría ser el número entero %2 o el decimal %1. Si te refieres al entero, escribe %2.</translation>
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
        <source>%1 is too small. The least that this game allows is %2.</source>
        <translation>%1 es demasiado pequeño. Lo mínimo que admite este juego es %2.</translation>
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
        <source>The method “%1” knows only wins and losses, and those are not enough to combine several heaps. That takes Grundy values.</source>
        <translation>El método «%1» solo conoce victorias y derrotas, que no bastan para combinar varios montones. Para eso hacen falta los valores de Grundy.</translation>
    </message>
    <message>
        <source>The method “%1” has a limit of %2 moves, and this game lasts %3.</source>
        <translation>El método «%1» tiene un límite de %2 jugadas, y esta partida dura %3.</translation>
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
        <source>Definitions</source>
        <translation>Definiciones</translation>
    </message>
    <message>
        <source>Open a contest input</source>
        <translation>Abrir una entrada del concurso</translation>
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
        <source>This could not be finished.</source>
        <translation>No se pudo terminar.</translation>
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
</context>
</TS>
