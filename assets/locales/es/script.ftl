connection-lost = Se perdió la conexión. Tu partida está a salvo: inténtalo de nuevo.
game-was-further = Tu partida ya iba más avanzada. Así está ahora.
copy = Copiar
copied = Copiado
selected = Seleccionado
