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
must-rotate = <b>「回転」をタップすると置けます。</b>

where-to-tap = 輪のついたサイコロを置くマスをタップします。
how-rows-pop = 同じ目を3つ並べると点が入ります。
how-groups-pop = 同じ目を3つつなげると点が入ります。
joker-about = 金のサイコロはジョーカーで、どの目の代わりにもなります。
to-beat = { $name }は{ $score }点でした。超えられますか？
match-of = { $face }の目が{ $count }個
popped = { $matches }消えて、<b>{ $points }点</b>。
points-gained = +{ $points }

hint-shown = コンピューターなら、枠の場所に置きます。
hint-scores = 枠の場所に置くと<b>{ $points }点</b>入り、マスが空きます。
hint-sets-up = 枠の場所に置くと、<b>{ $face }があと1個</b>で消せます。
hint-most-room = 枠の場所なら、ペアを置く<b>空きがいちばん多く</b>残ります。
hint-spares-gaps = 枠の場所なら、あと1個で消える<b>マスをふさぎません</b>。
hint-spoken = ヒント：{ $dice }。
die-on-cell = { $die }を{ $cell }へ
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
}メダルまであと{ $points }点でした。
best-so-far = ベスト { $score }
short-of-best = 自己ベストの{ $best }点まであと{ $points }点でした。
equals-best = 自己ベストに並びました。

par = <b>基準点は{ $score }点</b>。コンピューターが同じピースで、{ $moves }手で取ったスコアです。
par-stuck = <b>基準点は{ $score }点</b>。コンピューターが同じピースで、{ $moves }手で置けなくなるまでに取ったスコアです。
par-cut-off = <b>基準点は{ $score }点</b>。コンピューターが同じピースで取ったスコアです。ただしコンピューターは{ $limit }手でやめ、このゲームは{ $moves }手続いたため、比べられません。
par-missed = 今回はそれより{ $points }点少ない結果でした。
par-equalled = 今回はそれと同点でした。
par-beaten = 今回はそれより{ $points }点多く取りました。

end-round = 終了する
end-round-question = いまの{ $points }点で、このゲームを終了しますか？
one-attempt = やり直しはできません。
end-round-yes = はい、終了する
round-ended = ゲーム終了
no-room = もう置けません
no-place-for = このピースを置く場所がありませんでした：
moment-long-row = 一度に{ $dice }個！
