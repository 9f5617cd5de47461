connection-lost = De verbinding viel weg. Je spel is veilig: probeer het opnieuw.
game-was-further = Je spel was al verder. Zo staat het er nu voor.
copy = Kopiëren
copied = Gekopieerd
selected = Geselecteerd
