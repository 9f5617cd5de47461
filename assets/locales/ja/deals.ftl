game-of = これは{ $name }のゲームです。
game-of-someone = このゲームは、だれかがすでに始めています。
play-my-own = 自分のゲームを始める
it-is-mine = これは私のゲームです

scored = { $name }のスコア
you-beat = { $score }対{ $other_score }で、{ $name }に勝ちました
beat-you = { $score }対{ $other_score }で、{ $name }の勝ちです
beat = { $score }対{ $other_score }で、{ $name }が{ $other }に勝ちました
you-tied = あなたも{ $name }も{ $score }点で、引き分けです
leads = { $name }が{ $score }点でトップです
share-lead = { $count }人が{ $score }点で同点トップです
ordinal = { $place }位
your-place = あなたは<b>{ $count }人中{ $place }</b>です。
can-you-beat = { $game }で、このスコアを超えられますか？
row-played-best = いちばん上手
own-row = { $name }（あなた）
left-out = 下位のスコア{ $count }件は、このリンクに入りきりませんでした。

same-dice = 同じ出目で、ひとりで遊びます。全13ターンで、毎回3回まで振り、役を1つ選んで点を取ります。5分ほどで終わります。
same-pieces = 同じピース（サイコロの駒）を使って、ひとりで遊びます。盤に置いて同じ目を3つ並べると、消えて点が入ります。
play-same-dice = 同じ出目で遊ぶ
play-on = 自分のゲームを続ける
was-that-you = これはあなたですか？
finished-elsewhere = あなたのゲームは、別のスマホかブラウザで終了しています。{ WHO($name) ->
    [friend] スコアは<b>{ $score }</b>点でした。
   *[other] { $name }が<b>{ $score }</b>点を取りました。
}
yes-that-was-me = はい、私です
no-play-mine = いいえ、自分のゲームを始める
one-is-me = 別のところでもう遊びました
claim-about = 別のスマホやブラウザで遊んだ場合は、自分のスコアをタップしてください。
sign-score = あなたの名前（だれのスコアか友だちに伝わります）
playing-under = 「{ $name }」として遊びます。名前を変えますか？
change-name = 名前を変える
beat-my-score = 私のスコアに挑戦
send-beat-my-score = 友だちに「{ beat-my-score }」を送る
send-challenge = 友だちにスコアを送る
send-score-to = { $name }にスコアを送る
send-scores = 全員のスコアを送る
send-own-score = 自分のスコアだけ送る
pass-it-on = これを友だちに送る
show-spoilers = 内容を見る（出目がわかります）
see-own-game = 自分のゲームを見る
game-by = { $name }のゲーム：{ $score }点
next-daily = 次の{ $game }は、あと{ $wait }で始まります。
todays-daily = 今日の{ $game }で遊ぶ
another-duel = 次の対決を始める
claim-row = { $name }は、このゲームで<b>{ $score }</b>点を取りました。
claim-result = あなたなら、ここでもあなたのスコアとして表示され、この出目ではもう遊べません。あとで取り消せます。
claim-game = あなたなら、ここでゲームの続きを遊べます。あとで取り消せます。
claim-replaces = あなたがここで取った{ $score }点のかわりに表示されます。
no-not-me = いいえ、私ではありません
claimed = このゲームはあなたのものになりました。
unclaim = 私ではないので取り消す
name-nudge = 名前のないプレイヤーがほかにもいます。友だちが見分けられるように、名前を入れましょう。
