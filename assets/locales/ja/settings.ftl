settings-saved = 設定を保存しました。
settings-not-kept = このブラウザはCookieをブロックしているため、設定を保存できません。ゲームはどれもそのまま遊べます。
setting-rule = Dice Bloomのフリープレイのルール
setting-time = Dice Bloomで時間を表示する
setting-sound = 効果音（JavaScriptが必要）
setting-theme = 画面の色
theme-system = 自動
theme-light = 明るい
theme-dark = 暗い
setting-name = あなたの名前（友だちに表示されます）
setting-zone = タイムゾーン（この地域の午前0時に、今日のゲームが切りかわります）
zone-automatic = 自動（{ $zone }）
zones-at = いま{ $time }の地域
language-of-browser = 自動
setting-rule-about = デイリーと対決は、いつも「ならべ消し」です。
move-or-erase = 成績をバックアップ・消去する

switch-question = 新しいゲームを始めますか？
switch-about = いまのゲームは「{ $current }」で、途中ではルールを変えられません。「{ $wanted }」で新しいゲームを始められます。いまのゲームはホームに残ります。
switch-about-deal = 全員が同じ条件で遊べるよう、デイリーと対決はいつも「ならべ消し」です。フリープレイなら、いますぐ「{ $wanted }」で始められます。
switch-yes = はい、新しく始める
switch-no = いいえ、いまのゲームを続ける

skill = あなたのDice Fiveの実力
skill-unknown = デイリー、対決、友だちやコンピューターとの対戦のどれかを最後まで遊ぶと、実力がわかります。
skill-about = スコアの大部分は運です。実力は、完璧なプレイヤーと比べて選択で損した点ではかるので、少ないほど上手です。練習はヒントがあるため、数えません。
skill-master = 名人
skill-expert = 達人
skill-strong = 腕利き
skill-steady = 一人前
skill-learning = 修業中
skill-average = { $games ->
    [1] 前回のゲームで損した点は<b>{ $points }</b>点でした。
   *[other] 最近{ $games }ゲームで損した点は、平均<b>{ $points }</b>点でした。
}
trend-better = 以前は{ $points }点だったので、上達しています。
trend-steady = 以前とほぼ同じです。
trend-worse = 以前は{ $points }点でした。どこで損したかは、ゲームのあとのふり返りでわかります。
skill-spoken = 各ゲームで損した点（古い順）：{ $points }
own-luck = あなたの運
computers-luck = コンピューターの運
luck-per-game = { $games ->
    [1] 1ゲームで<b>{ $points }</b>点です。
   *[other] { $games }ゲームの平均で<b>{ $points }</b>点です。
}
luck-ordinary = 公平なサイコロとして、ふつうの範囲です。
luck-uncommon = 公平なサイコロでも、約20人に1人はこのくらい偏ります。
luck-rare = 公平なサイコロでも、約100人に1人はこのくらい偏ります。

games = ゲーム数
best-score = ベスト
average = 平均
recent-scores = 最近のスコア
recent-scores-spoken = 最近のスコア（古い順）：{ $scores }
thousands = { $thousands }k
days-in-a-row = 連続日数
longest-streak = 最長連続日数
against = 相手
won = 勝ち
lost = 負け
tied = 引分
friends = 友だち

erase = 成績を消去する
erase-about = 成績、連続日数、ライバル、名前、設定を消去し、このブラウザからグループを外します。取り消せません。保存したゲームは残ります。
erase-yes = はい、消去する
erased = 成績と設定を消去しました。

personal-link = 自分専用リンク
personal-link-about = あなたのゲームは、このブラウザだけに記録されています。このリンクを自分あてに送っておきましょう。バックアップになり、別のスマホやブラウザにもゲームを追加できます（合わせて4つまで）。
send-to-myself = 自分あてに送る
message-personal = dicelinkの自分専用リンクです。別のスマホやブラウザで開くと、自分のゲームを追加できます：
milestone = <b>{ $days }日連続です！</b>自分専用リンクがあれば、このスマホをなくしても記録が残ります。
personal-question = これらのゲームを、このブラウザに追加しますか？
personal-owner = これは{ $name }の自分専用リンクです。
personal-other-owner = これは<b>{ $name }</b>の自分専用リンクですが、ここでのあなたは{ $own }です。どちらもあなたの場合だけ、追加してください。
adds-games = ゲームが{ $more }回増えて、合計{ $all }回
adds-rivals = ライバルが{ $count }人追加
adds-groups = { $count }個のグループでのあなたの名前
adds-nothing = リンクにあるゲームは、すべてこのブラウザに入っています。
personal-takes-nothing = 何も上書きされず、同じゲームを二重に数えることもありません。
personal-yes = はい、追加する
personal-no = いいえ、ホームへ
personal-added = 追加しました。もう一方のブラウザにもここのゲームを入れるには、このブラウザの自分専用リンクをそちらで開いてください。
personal-not-kept = このブラウザはCookieをブロックしているため、成績を保存できません。成績はリンクに残っています。
