connection-lost = Connexion perdue. Ta partie est à l’abri : réessaie.
copy = Copier
copied = Copié
selected = Sélectionné
