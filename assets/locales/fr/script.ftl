connection-lost = Connexion perdue. Ta partie est à l’abri : réessaie.
game-was-further = Ta partie était déjà plus avancée. Voici où elle en est.
copy = Copier
copied = Copié
selected = Sélectionné
