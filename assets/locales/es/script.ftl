connection-lost = Se perdió la conexión. Tu partida está a salvo: inténtalo de nuevo.
copy = Copiar
copied = Copiado
selected = Seleccionado
