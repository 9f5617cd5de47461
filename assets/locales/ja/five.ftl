box-ones = 1の目
box-twos = 2の目
box-threes = 3の目
box-fours = 4の目
box-fives = 5の目
box-sixes = 6の目
box-three-kind = スリーカード
box-four-kind = フォーカード
box-full-house = フルハウス
box-small-straight = 小ストレート
box-large-straight = 大ストレート
box-five-kind = ファイブカード
box-chance = チャンス
box-heading = 役
bonus = ボーナス
bonus-terms = { $goal }点で+{ $points }
extra = 追加点
total = 合計

level-easy = 初級
level-medium = 中級
level-hard = 上級

five-practice = Dice Fiveの練習
five-with-friend = 友だちとDice Five
five-with-friends = みんなでDice Five
five-against-computer = コンピューター（{ $level }）とDice Five

turn = ターン
roll = 振る
rolls-left = あと{ $rolls }回
die-number = サイコロ{ $number }：
held = キープ
undo = 取り消す
hint = ヒント
tap-again = もう一度タップ
ask-zero = <b>{ $box }は0点</b>になります。よければ、もう一度タップしてください。
rolled = 出目は{ $faces }。あと{ $rolls }回振れます。
keep-or-score = サイコロをタップでキープして振り直すか、役をタップして点を取ります。
must-pick = もう振れません。役をタップして点を取りましょう。
nothing-fits = 合う役がありません。0点にする役をタップしましょう。
five-alike = <b>ファイブカード！</b>
joker = <b>ファイブカードは記入済みなのでジョーカー。</b>
joker-with-extra = <b>また5個そろい、ジョーカーと追加100点！</b>
joker-own-box = { $box }にだけ入れられます。
joker-lower-box = フルハウスやストレートにも使えます。
joker-zero = 合う役が残っていないので0点です。
how-to-begin = 「振る」をタップ。3回まで振ったら、役を1つ選んで点を取ります。
best-moves = おすすめの手
hint-worse = { $points }点の損
hint-as-good = 同じくらいよい
keep = キープ
roll-all = 5個とも振り直す

coach = コーチ
coach-is-on = （オン）
coach-is-off = （オフ）

turn-scored = { $name }は<b>{ $box }で{ $points }点</b>を取りました。
won-extra = さらに追加100点！
won-bonus = ボーナス35点も獲得！
last-turn = 再生
turn-by-rolls = このターンの出目の流れ
kept = { $faces }をキープ。
kept-none = キープなし。

your-turn = { WHO($name) ->
    [numbered] あなたの番です。
   *[other] { $name }、あなたの番です。
}
turn-of = { $name }の番です。
turn-of-anyone = { $name }の番です。ご本人なら「振る」をタップしてください。
roll-to-play-as = 「振る」をタップすると、{ $name }として参加します。
pass-phone = 次の人にスマホを渡してください <b>{ $name }</b>
next-player = その次は{ $name }です。
turn-number = ターン{ $turn }/{ $turns }。
whole-sheet = 全員の役を見る
latest-turns = 最近のターン
over-to = { WHO($name) ->
    [numbered] 次は友だちの番です
   *[other] 次は{ $name }の番です
}
take-my-turn = 自分の番を遊ぶ
players = プレイヤー
i-am-name = 私は{ $name }です
which-player = ちがう場合は、自分の名前をタップしてください。
who-are-you = あなたはどのプレイヤーですか？
playing-as = あなたは「{ $name }」として遊んでいます。
playing-as-all = 全員がこのスマホで遊んでいます。
watching = あなたは観戦しているだけです。
only-watch = 観戦するだけ
name-of = { $name }の新しい名前
play-together = 全員がこのスマホで遊ぶ
play-apart = それぞれのスマホで遊ぶ
send-turn-on = ほかの人にリンクを送る
send-to = { WHO($name) ->
    [numbered] 友だちに送る
   *[other] { $name }に送る
}
send-reminder = { WHO($name) ->
    [numbered] 友だちにもう一度知らせる
   *[other] { $name }にもう一度知らせる
}
send-game = このゲームを送る
send-result = 結果を送る
send = 送る
rematch = 再戦する
is-rematch = これは再戦です。
last-game = 前回は<b>{ $scores }</b>でした。
series-lead = { $name }が{ $wins }勝{ $losses }敗でリードしています。
series-level = おたがいに{ $wins }勝ずつです。
series-wins = 勝った回数は、{ $wins }です。

wins = { WHO($name) ->
    [computer] コンピューターの勝ち
   *[other] { $name }の勝ち！
}
a-tie = 引き分け！
final-score = 最終スコア
band-outstanding = 最高です！
band-outstanding-why = 完璧なプレイヤーでも、300点にはめったに届きません。
band-excellent = すばらしい！
band-excellent-why = 完璧なプレイヤーの平均255点にも引けを取りません。
band-good = いいゲームでした！
band-good-why = 200点を超えれば好スコアです。完璧なプレイヤーの平均は255点です。
band-modest = ゲーム終了
band-modest-why = 好スコアの目安は200点です。1の目〜6の目で合計63点を取ると、ボーナス35点が入って近づけます。
bonus-won = ボーナス{ $points }点を獲得しました
bonus-missed = ボーナスまであと{ $points }点でした
extra-won = 5個そろえて追加{ $points }点
play-practice = Dice Fiveを練習する
invited-by = { WHO($name) ->
    [numbered] <b>友だち</b>
   *[other] <b>{ $name }</b>
}からDice Fiveのお誘いです。
newcomers-turn = { WHO($name) ->
    [numbered] 「振る」をタップして1ターン遊び、次の人にリンクを送ります。
   *[other] 「振る」をタップして{ $name }の番を遊び、次の人にリンクを送ります。
}
take-back-turn = まちがえて「{ $name }」として遊んだターンを取り消す
undo-box = 役をまちがえたら取り消す
have-sent = 送りました
link-comes-back = またあなたの番になると、友だちから新しいリンクが届きます。
stand-in-offer = { $name }が不在ならコンピューターに任せる
stand-in-question = このターンだけ、コンピューターが{ $name }の代わりに遊びます。そのことは全員に表示され、取り消せません。次のターンは、{ $name }がいつもどおり遊べます。
stand-in-yes = はい、コンピューターに任せる
moment-joker = ジョーカー！
moment-lead = { WHO($name) ->
    [you] トップに立ちました！
   *[other] { $name }がトップに！
}
