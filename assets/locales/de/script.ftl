connection-lost = Die Verbindung ist weg, dein Spiel aber nicht. Versuch es noch mal.
copy = Kopieren
copied = Kopiert
selected = Markiert
