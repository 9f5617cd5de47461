connection-lost = De verbinding viel weg. Je spel is veilig: probeer het opnieuw.
copy = Kopiëren
copied = Gekopieerd
selected = Geselecteerd
