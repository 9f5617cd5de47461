rule-rows = ならべ消し
rule-groups = つなげ消し
bloom-under = Dice Bloom（{ $rule }）

points = 得点
moves = 手数
time = 時間
dice-popped = 消した数
joker-die = ジョーカー
cell-with = { $cell }、{ $die }
cell-empty = { $cell }、空き
piece-single = ピース：{ $die }。
piece-across = ピース：{ $first }と{ $second }、横向き。
piece-down = ピース：{ $first }と{ $second }、縦向き。
rotate = 回転
must-rotate = <b>回転すると置けます。</b>

where-to-tap = 印つきのサイコロを置くマスをタップ。
how-rows-pop = 同じ目が3つ並ぶと消えます。
how-groups-pop = 同じ目が3つつながると消えます。
aim-rows = 同じ目を3つ並べましょう。
aim-groups = 形は自由。同じ目を3つつなげましょう。
to-beat = 目標は{ $name }の{ $score }点。
match-of = { $face }が{ $count }個
popped = <b>{ $matches }消えて{ $points }点</b>。
points-gained = +{ $points }

hint-shown = CPUなら、枠で示した場所に置きます。
hint-single = ヒント：{ $die }を{ $cell }へ。
hint-pair = ヒント：{ $first }を{ $first_cell }へ、{ $second }を{ $second_cell }へ。
take-hint = 置く

medal-at = { $score }点で{ $medal ->
    [bronze] 銅
    [silver] 銀
   *[gold] 金
}
medal-won = { $medal ->
    [bronze] 銅
    [silver] 銀
   *[gold] 金
}メダル
medal-just-won = { $medal ->
    [bronze] 銅
    [silver] 銀
   *[gold] 金
}メダル獲得！
no-medal = 今回はメダルなし
short-of-medal = { $medal ->
    [bronze] 銅
    [silver] 銀
   *[gold] 金
}メダルまであと{ $points }点。
best-so-far = ベスト { $score }
short-of-best = 自己ベストの{ $best }点まであと{ $points }点。
equals-best = 自己ベストに並びました。

# Not パー, which in golf is better the lower it is.
par = <b>基準点は{ $score }点</b>。CPUが同じピースで、同じく{ $moves }手プレイしたときのスコアです。
par-stuck = <b>基準点は{ $score }点</b>。CPUは同じピースでプレイし、{ $moves }手で置き場所がなくなりました。
par-cut-off = <b>基準点は{ $score }点</b>。CPUが同じピースで出したスコアです。ただしCPUは{ $limit }手で終了し、このラウンドは{ $moves }手続いたため、比較はできません。
par-missed = 今回はあと{ $points }点届きませんでした。
par-equalled = 今回はぴったり同点です。
par-beaten = 今回は{ $points }点上回りました。

end-round = 終了
end-round-question = { $points }点でこのラウンドを終了しますか？
one-attempt = 挑戦できるのは1回だけです。
end-round-yes = 終了する
round-ended = ラウンド終了
no-room = もう置けません
no-place-for = 置けなかったピース：
play-free-round = フリープレイで遊ぶ
