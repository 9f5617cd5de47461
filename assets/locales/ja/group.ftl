groups = グループ
group-unnamed = あなたのグループ
group-unnamed-about = これまでにデイリーのスコアを見た人たちです。グループに名前をつけ、関係のない人を外して、リンクを送りましょう。

start-group = グループを作る
start-group-in-short = 家族や友だちとデイリーで遊び、毎週の優勝者を決めます
group-about = 毎日、全員が同じ出目で遊び、チャットにリンクを1つ送ります。毎週、優勝者が決まります。
group-name-field = グループの名前（例：家族）
group-starts-with = あなたと{ $names }で始めます。これまでのスコアも入ります。
start-group-yes = このグループを作る
make-group = この人たちでグループを作る
make-group-about = 1週間の順位がひとつにまとまり、毎週日曜日に優勝者が決まります。
groups-not-held = ほかに{ $count }個のグループに参加しています。チャットでそのグループの最新のリンクを開くと、また表示されます。

group-invites = { $name }から「{ $group }」への招待です
group-join = 「{ $group }」に参加する
group-removed = あなたは「{ $group }」から外れています
group-in-short = 毎日5分ほど、全員が同じ出目で遊びます。毎週、優勝者が決まります。
which-is-you = あなたの名前はどれですか？
new-member-name = はじめての方は、名前を入れてください
join-group = 参加する
namesake-question = あなたは{ $name }ですか？
namesake-about = 「{ $group }」には、同じ名前の人がすでにいます。別の人なら、ちがう名前が必要です。
namesake-yes = はい、私です
namesake-no = いいえ、別の名前にする

group-today = 今日（{ $date }）
group-alone = まだほかの人はいません。チャットにリンクを送りましょう。
nobody-has-played = 今日はまだだれも遊んでいません。
everyone-has-played = 今日は全員が遊びました。
yet-to-play = まだ遊んでいない人：{ $names }。
played-today = 今日遊んだ人：{ $names }。
count-played-today = 今日は{ $members }人中{ $count }人が遊びました。
play-as = { $name }が遊ぶ

send-to-group = 「{ $group }」に送る
invite-to-group = 「{ $group }」に招待する
sent-to-group = 送りました。
not-sent-to-group = まだ送っていません。
see-group = 「{ $group }」を開く。
score-not-in-group = このスコアは、グループの記録には入りません。
group-changed = 変更しました。全員に伝わるように、リンクを送ってください。

champions = 優勝者
weeks-won = 優勝回数
group-best = 歴代最高スコア：<b>{ $score }</b>点（{ $name }、{ $date }）。

group-next = 次へ
add-guest = このスマホで遊ぶ人を追加する
guest-about = お子さんなどが、ゲストとしてこのスマホで各デイリーを遊べます。ゲストもグループの一員になり、あなたの成績とは混ざりません。
guest-name = ゲストの名前
add-guest-yes = 追加する
guest-question = { $name }はこのスマホで遊びますか？
guest-yes = はい、このスマホで遊ぶ
wrong-name = 名前を選びまちがえました
wrong-name-about = このスマホであなたが取ったスコアは、これから選ぶ名前に移ります。
rename-member = プレイヤーの名前を変える
rename-group = グループの名前を変える
new-name = 新しい名前
strike-score = スコアを無効にする
which-score = スコア
strike-question = このスコアを無効にしますか？
strike-about = グループ全員の記録で数えられなくなります。元には戻せません。
strike-yes = はい、無効にする
remove-question = { $name }をグループから外しますか？
remove-member-about = あなたが次に送るリンクを開いたスマホでは、その人の今週と先週のスコアも消えます。その人は、あとでまた参加できます。
leave-group = このグループを自分のスマホから外す
leave-question = 「{ $group }」をこのスマホから外しますか？
leave-about = ほかの人には、あなたの名前とスコアが表示されたままです。戻るには、グループのリンクを開いて自分の名前をタップします。
leave-yes = はい、外す

problem-member-name = グループで使うには名前が長すぎます。{ $letters }文字までですが、日本語や絵文字、アクセントつきの文字ではもっと少なくなります。
problem-no-name = 先に名前を入れてください。
problem-no-group-name = 先にグループの名前を入れてください。
problem-not-in-group = 先に自分の名前をタップするか、新しい名前で参加してください。
problem-group-full = このグループは満員です（{ $most }人まで）。自分の名前があればタップしてください。なければ、だれかにプレイヤーを1人外してもらってください。
problem-name-taken = その名前は、このグループで使われているか、以前使われていました。別の名前にしてください。
problem-no-such-member = そのプレイヤーはこのグループにいないため、何も変更していません。
