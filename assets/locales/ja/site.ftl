site-name = dicelink
page-title = { $title } · dicelink
home = ホーム
help = 遊び方
question-mark = ?
settings = 設定
statistics = 成績
close = 閉じる
save = 保存
back-to-game = ゲームに戻る
go-back = 前のページに戻る
language = 言語
language-not-kept = このブラウザはCookieをブロックしているため、言語を保存できません。Cookieを許可するか、ブラウザの設定で言語を変えてください。
your-name = あなたの名前
your-name-optional = あなたの名前（なくても可）

dice-five = Dice Five
dice-bloom = Dice Bloom
daily-roll = デイリーダイス
daily-bloom = デイリーBloom
five-duel = Dice Five対決
bloom-duel = Dice Bloom対決
dated-game = { $date }の{ $game }

you = あなた
me = 私
a-friend = 友だち
the-computer = コンピューター
player-number = プレイヤー{ $number }
friend-number = 友だち{ $number }
mention = { $name }さん
listed = { WHO($name) ->
    [you] あなた
    [me] 私
   *[other] { $name }
}
numbered-name = { $name }（{ $number }）
name-and-score = { $name }：{ $score }

date = { $month }月{ $day }日
weekday = { $day ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
wait = { $hours ->
    [0] { $minutes }分
   *[other] { $hours }時間{ $minutes }分
}

big-score = <b>{ $score }</b>点
new-best = 自己ベスト更新！
play-again = もう一度遊ぶ
more-options = その他のメニュー
try-five = Dice Fiveで遊んでみる
try-bloom = Dice Bloomで遊んでみる

whatsapp = WhatsApp
line = LINE
e-mail = メール
link-is-local = このリンクはこのパソコンでしか使えないため、友だちは開けません。サイトの管理者が<b>DICELINK_PUBLIC_URL</b>を設定すると、開けるようになります。
more-ways = ほかの送り方
show-code = 近くの人にQRコードを見せる
code-about = リンクのQRコード。別のスマホのカメラで読み取れます
sound-on = 音をオンにする
sound-off = 音をオフにする
moment-of = { $event }！
