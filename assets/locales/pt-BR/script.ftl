connection-lost = A conexão caiu. Sua partida está segura: tente de novo.
copy = Copiar
copied = Copiado
selected = Selecionado
