this-week = 今週
week-player = プレイヤー
week-points = ポイント
week-day-won = 勝ち
remove-player = プレイヤーを一覧から外す
remove-name = { WHO($name) ->
    [friend] 名前のないプレイヤー
   *[other] { $name }
}を外す
week-place = あなたは<b>{ $count }人中{ $place }</b>です。
week-days-left = { $days ->
    [0] 今週は今日で終わりです。
    [1] 今週は明日で終わりです。
   *[other] 今週は{ $days }日後の日曜日で終わりです。
}
week-rule = 毎日、遊ぶと1ポイント、勝った相手ひとりにつき1ポイントもらえます。
week-no-winner = その週の優勝者はいません。
week-forgotten = グループに残る優勝者は最近13週間の分だけで、その週はそれより前です。
week-changed = あとから届いたスコアか訂正で、結果が変わりました。
last-week-won-by = 先週は{ $name }が優勝！
last-week-won-by-several = 先週は{ $names }が同点で優勝！
week-left-out = 下位のプレイヤー{ $count }人は、このリンクに入りきりませんでした。
game-and-news = { $game }：{ $news }

play-missed-day = 遊びそびれた日の分を遊ぶ
missed-day-about = 遊びそびれた日の分は、連続日数には入りません。
late-day-about = 「{ day-too-late }」とある日は先週の分で、グループの記録にはもう入りません。
day-not-played = 遊ぶ
day-begun = 続き
day-too-late = 遅れ
