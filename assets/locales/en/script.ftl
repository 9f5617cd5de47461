## What the scripts say.

connection-lost = The connection was lost. Your game is safe: try again.
copy = Copy
copied = Copied
selected = Selected
