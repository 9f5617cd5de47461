connection-lost = A conexão caiu. Sua partida está segura: tente de novo.
game-was-further = Sua partida já estava mais adiantada. Ela está assim agora.
copy = Copiar
copied = Copiado
selected = Selecionado
