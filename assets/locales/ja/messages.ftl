sentence-gap = {""}
scores-sentence = { $scores }。
preview-five = Dice Five：サイコロを5個振って、13の役を埋めるゲーム。タップで遊べます。アプリも登録も不要です。
preview-bloom = Dice Bloom：盤にサイコロを置いて、同じ目をそろえるゲーム。タップで遊べます。アプリも登録も不要です。
preview-open = タップで開けます。アプリも登録も不要です。
preview-so-far = 現在{ $points }点。

sms-ampersand = と
sms-plus = プラス
sms-percent = パーセント

news-scored = { $name }が{ $box }で{ $points }点。
news-five-kind = { $name }がファイブカードで{ $points }点！
news-five-kind-elsewhere = { $name }が5個そろえて、{ $box }で{ $points }点。
news-extra = { $name }がまたファイブカード！{ $box }で{ $points }点と追加{ $extra }点！
news-bonus = ボーナス{ $points }点も獲得！
news-lead = これでトップ！
news-level = これでトップと同点！

title-won = { $name }の勝ち！{ $scores }
title-tie = 引き分け！{ $scores }
title-points = Dice Fiveで{ $points }点
title-turn = { $game }：ターン{ $turn }/{ $turns }
message-new = { $others }とDice Fiveを始めます。
message-invite = { WHO($host) ->
    [numbered] 一緒にDice Fiveで遊びませんか？
   *[other] { $host }からDice Fiveのお誘いです。
}
message-rematch = Dice Fiveで再戦しましょう！
message-last-game = 前回は、{ $scores }。
message-turn = Dice Five、ターン{ $turn }/{ $turns }。
message-you-start = { WHO($name) ->
    [numbered] お先にどうぞ：
   *[other] { $name }からどうぞ：
}
message-your-turn = { WHO($name) ->
    [numbered] あなたの番です：
   *[other] { $name }の番です：
}
message-won = Dice Fiveは{ $points }点差で{ $name }の勝ち！
message-tie = Dice Fiveは{ $points }点で引き分け！
message-see-result = 結果と再戦はこちら：

title-bloom = { $game }：{ $points }点
preview-popped = { $moves }手でサイコロを{ $dice }個消しました。

title-one-result = { $name }は{ $score }点：{ $game }
title-leader = { $name }が{ $score }点でトップ（{ $count }人参加）：{ $game }
title-leaders = { $names }が{ $score }点で同点トップ：{ $game }
preview-place = { $name }は{ $score }点で、{ $count }人中{ $place }です。
preview-same-dice = 同じ出目で遊べます。アプリも登録も不要です。
preview-same-pieces = 同じピースで遊べます。アプリも登録も不要です。
message-my-score = { $game }：私は{ $score }点でした。
message-my-place = { $game }：私は{ $score }点で{ $count }人中{ $place }です。
message-their-score = { $game }：{ $name }は{ $score }点でした。
message-results = { $game }：現在{ $count }人が参加。
message-leader = トップは{ $name }の{ $score }点。
message-leaders = { $names }が{ $score }点で同点トップ。
message-level-with = 私は{ $names }と同点トップです。
message-runner-up = 次は{ $name }の{ $score }点。
message-beat-me = 同じ出目で挑戦してみて：
message-see-scores = スコアを見る・遊ぶならこちら：
message-play-it = 同じ出目で遊んでみて：
message-strip =
    { $squares }
    { $turns }ターン中{ $good }ターンをうまく選べました。

picture-five = 緑のテーブルの上にある5個のサイコロ
picture-five-game = このDice Fiveのゲームの出目とスコア
picture-bloom = 色とりどりのサイコロが並んだ盤
picture-scores = 高い順に並べたプレイヤーのスコア
picture-personal = スマホからスマホへ移っていくサイコロ

title-review = 運か実力か？{ $scores }
title-review-alone = 運か実力か？Dice Fiveで{ $points }点
preview-review = このゲームの出目と選択をすべて、完璧なプレイヤーと比べます。
preview-group = 毎日、全員が同じ出目で遊びます。タップするだけで、アプリも登録もいりません。
title-personal = dicelinkの自分専用リンク
preview-personal = 別のスマホやブラウザで開くと、あなたのゲームがそちらに追加されます。
week-title = { $game }、{ $first }〜{ $last }
week-won-by = { $name }が週間優勝！
week-led-by = { $name }が今週のトップです。
week-won-by-several = { $names }が同点で週間優勝！
week-led-by-several = { $names }が同点で今週のトップです。
message-group = 「{ $group }」で、今日のサイコロをいっしょに遊びましょう。
message-week-points = 今週のポイントは、{ $points }。
stood-in-last = { $name }の番はコンピューターが遊びました。
message-follow = { $name }の番です。観戦はこちら：
