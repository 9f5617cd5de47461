## What the scripts say.

connection-lost = The connection was lost. Your game is safe: try again.
# Shown when a move was made on an old page: its first answer was lost, or another tab had played on.
game-was-further = Your game was already further on. Here it is as it stands.
copy = Copy
copied = Copied
selected = Selected
