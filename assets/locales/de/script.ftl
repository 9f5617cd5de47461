connection-lost = Die Verbindung ist weg, dein Spiel aber nicht. Versuch es noch mal.
game-was-further = Dein Spiel war schon weiter. Das ist der aktuelle Stand.
copy = Kopieren
copied = Kopiert
selected = Markiert
