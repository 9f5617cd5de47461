rounds-of-fifty = Rondas de 50 piezas
state-fifty = { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
}, { PLURAL($left) ->
    [one] queda { $left } pieza
   *[other] quedan { $left } piezas
}
same-fifty = Juegas por tu cuenta, con las mismas 50 piezas. Colócalas en un tablero. Si alineas tres dados con el mismo número, explotan y dan puntos. Dura unos cinco minutos.
par-of-fifty = <b>La referencia es { $par }</b>: lo que hace la máquina con estas piezas.
message-strip-fifty =
    { $plants }
    { $medal }. La máquina hizo { $par }.

pieces-left = Piezas por poner
next-piece = Siguiente
last-piece = Última pieza
par-label = Referencia
next-single = Siguiente: { $die }.
next-pair = Siguiente: { $first } y { $second }.
left-spoken = { PLURAL($left) ->
    [one] Queda { $left } pieza.
   *[other] Quedan { $left } piezas.
}
daily-of = Este es el juego del <b>{ $date }</b>.
aim-fifty = Las líneas largas dan más. La referencia es lo que hace la máquina.
lesson = Alinea tres dados iguales para sumar puntos. <b>Las líneas largas dan más.</b>
lesson-spoken = Dos líneas de tres cincos dan { $short } en total. Una línea de cinco cincos da { $long }.

all-placed = Las 50 piezas colocadas
stuck-after = Sin espacio tras { PLURAL($moves) ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
ended-after = Terminada antes de tiempo, tras { PLURAL($moves) ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
fifty-pieces = 50 piezas
short-of-all = El bronce se gana al colocar las 50 piezas, y { PLURAL($left) ->
    [one] faltó { $left }
   *[other] faltaron { $left }
}.
compare-with-computer = Ver cómo jugó la máquina

behind-computer = { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} menos que la máquina
ahead-of-computer = { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} más que la máquina
level-with-computer = Los mismos puntos que la máquina
scored-after-stop = La máquina siguió jugando y sumó { PLURAL($points) ->
    [one] { $points } punto
   *[other] { $points } puntos
} más.
points-by-move = Puntos, jugada a jugada
points-by-move-spoken = Un gráfico de las dos puntuaciones a lo largo de las 50 jugadas. Los tableros de abajo dan los puntos tras cada jugada.
before-first-move = Antes de la primera jugada
move-of = Jugada { $move } de { $moves }
round-stopped = ya terminó
earlier-move = Jugada anterior
later-move = Jugada siguiente
show-move = Ver
boards-about = Los dados con recuadro se acaban de colocar. Los pequeños con borde dorado están a punto de explotar.

costliest-move = La jugada más cara costó unos { $points } puntos
also-costly-move = Otra jugada costó unos { $points } puntos
costs-are-estimates = Lo que costó una jugada es una estimación de la máquina para el resto de la ronda.
no-costly-moves = Bien jugado. La máquina no encuentra ninguna jugada claramente mejor.
move-is-good = ¡Buena jugada! La máquina sacaría más o menos lo mismo.
move-gives-away = Eso cuesta unos { $points } puntos

because-next-fits = La mejor jugada deja <b>sitio para la pieza siguiente</b>. Tras la otra no cabe, y la ronda termina.
because-scores = La mejor jugada <b>suma { $better }</b> al momento, y la otra { $worse }.
because-next-scores = Tras la mejor jugada, <b>la pieza siguiente puede sumar { $better }</b>. Tras la otra, { $worse ->
    [0] nada
   *[other] { $worse } como mucho
}.
because-waits = La otra jugada explota ya { $dice }. La mejor <b>espera una fila más larga</b>: con las casillas punteadas serían { $length }, que valen { $points }.
because-builds = La mejor jugada <b>alinea { $dice }</b>. Al llenar las casillas punteadas sale una fila de { $length }, que vale { $points }.
because-spares = La otra jugada <b>tapa una fila con { $dice }</b>. La mejor deja libres las casillas punteadas para una fila de { $length }, que vale { $points }.
because-centres = La mejor jugada <b>pone el { $face } en la fila o columna del centro</b>, donde se cruzan las filas largas. Al llenar las casillas punteadas sale una fila de { $length }, que vale { $points }.
because-room = La mejor jugada <b>deja más sitio</b>. Lugares donde cabe una pareja: { $better } tras ella, y { $worse } tras la otra.
because-middle = La mejor jugada <b>deja más libres la fila y la columna del centro</b>, donde las filas largas se cruzan y dan más. Dados que deja ahí: { $better }, y la otra { $worse }.
because-stranded = La mejor jugada deja <b>menos dados encerrados</b>, sin sitio para una fila de tres: { $better }, y la otra { $worse }.
because-of-many-things = No hay un motivo que destaque. La máquina espera más puntos del tablero que deja la mejor jugada.
