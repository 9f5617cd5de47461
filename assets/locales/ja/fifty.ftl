rounds-of-fifty = 50ピースのゲーム
state-fifty = { $points }点、残り{ $left }ピース
same-fifty = 同じ50ピース（サイコロの駒）を使って、ひとりで遊びます。盤に置いて同じ目を3つ並べると、消えて点が入ります。5分ほどで終わります。
par-of-fifty = <b>基準点は{ $par }点</b>。コンピューターが同じピースで取ったスコアです。
message-strip-fifty =
    { $plants }
    { $medal }。コンピューターは{ $par }点でした。

pieces-left = 残りピース
next-piece = 次
last-piece = 最後のピース
par-label = 基準点
next-single = 次：{ $die }。
next-pair = 次：{ $first }と{ $second }。
left-spoken = 残り{ $left }ピース。
daily-of = これは<b>{ $date }</b>のゲームです。
aim-fifty = 長い列ほど高得点。基準点はコンピューターのスコアです。
lesson = 同じ目を3つ並べると点が入ります。<b>列が長いほど高得点です。</b>
lesson-spoken = 5の目を3つ並べた列は、2列で合計{ $short }点。5の目を5つ並べた列は、1列で{ $long }点です。

all-placed = 50ピースすべて置きました
stuck-after = { $moves }手で置けなくなりました
ended-after = { $moves }手で途中終了しました
fifty-pieces = 50ピース
short-of-all = 50ピースすべて置くと銅メダルです。あと{ $left }ピースでした。
compare-with-computer = コンピューターの置き方を見る

behind-computer = コンピューターに{ $points }点差で負け
ahead-of-computer = コンピューターに{ $points }点差で勝ち
level-with-computer = コンピューターと同点
scored-after-stop = コンピューターはそのあとも続けて、さらに{ $points }点を取りました。
points-by-move = 1手ごとの得点
points-by-move-spoken = 50手にわたる両者のスコアのグラフです。1手ごとのスコアは、下の盤で確認できます。
before-first-move = 最初の手の前
move-of = { $move }手目（全{ $moves }手）
round-stopped = 終了
earlier-move = 前の手
later-move = 次の手
show-move = 表示
boards-about = 枠のついたサイコロは、いま置いたものです。金のふちの小さなサイコロは、これから消えます。

costliest-move = いちばん損をした手は、約{ $points }点の損でした
also-costly-move = この手は、約{ $points }点の損でした
costs-are-estimates = 損の点数は、ラウンドの残り全体についてのコンピューターの見積もりです。
no-costly-moves = お見事です。はっきりよい手は、ほかに見つかりません。
move-is-good = よい手です！コンピューターの手と同じくらいです。
move-gives-away = それは約{ $points }点の損です

because-next-fits = よい手なら、<b>次のピースを置く場所</b>が残ります。もう一方では置けず、ラウンドが終わります。
because-scores = よい手なら<b>すぐに{ $better }点</b>入ります。もう一方は{ $worse }点です。
because-next-scores = よい手なら、<b>次のピースで{ $better }点</b>取れます。もう一方では{ $worse ->
    [0] 点が入りません
   *[other] 最高でも{ $worse }点です
}。
because-waits = もう一方の手では、{ $dice }すぐに消えます。よい手は<b>長い列を待ちます</b>。点線のマスが埋まると{ $length }個で、{ $points }点です。
because-builds = よい手なら、<b>{ $dice }同じ列に並びます</b>。点線のマスが埋まると{ $length }個で、{ $points }点です。
because-spares = もう一方の手は、<b>{ $dice }ある列をふさぎます</b>。よい手なら点線のマスが残り、{ $length }個そろえば{ $points }点です。
because-centres = よい手は、長い列が交わる<b>まん中の列に{ $face }を置きます</b>。点線のマスが埋まると{ $length }個で、{ $points }点です。
because-room = よい手のほうが<b>空きが残ります</b>。ペアを置ける場所は{ $better }か所で、もう一方は{ $worse }か所です。
because-middle = よい手は、<b>まん中の縦と横の列を空けておきます</b>。長い列が交わって高得点になる場所です。そこに残るサイコロは{ $better }個で、もう一方は{ $worse }個です。
because-stranded = よい手のほうが、3個並べる余地のない<b>囲まれたサイコロが少なく</b>なります。{ $better }個で、もう一方は{ $worse }個です。
because-of-many-things = 目立った理由はありません。コンピューターは、よい手のあとの盤面のほうが点を取れると見ています。
