connection-lost = 通信が切れました。ゲームは無事です。もう一度お試しください。
game-was-further = ゲームはすでに先へ進んでいました。最新の状態を表示します。
copy = コピー
copied = コピー済み
selected = 選択済み
