# The plurals of these six numbers would read as days of the week.
box-ones = رقم واحد
box-twos = رقم اثنين
box-threes = رقم ثلاثة
box-fours = رقم أربعة
box-fives = رقم خمسة
box-sixes = رقم ستة
box-three-kind = ثلاثة متماثلة
box-four-kind = أربعة متماثلة
box-full-house = فول هاوس
box-small-straight = تسلسل صغير
box-large-straight = تسلسل كبير
box-five-kind = خمسة متماثلة
box-chance = فرصة
box-heading = الخانة
bonus = المكافأة
# U+200E keeps a sign on the left of its number.
bonus-terms = { "\u200E" }+{ $points } عند { $goal }
extra = الإضافي
total = المجموع

level-easy = سهل
level-medium = متوسط
level-hard = صعب

five-practice = تدريب على Dice Five
five-with-friend = مباراة Dice Five مع صديق
five-with-friends = مباراة Dice Five مع الأصدقاء
five-against-computer = مباراة Dice Five ضد الحاسوب ({ $level })

turn = الدور
roll = رمي
rolls-left = الباقي { $rolls }
die-number = الحجر { $number }:
held = مثبّت
undo = تراجع
hint = تلميح
tap-again = لمسة للتأكيد
ask-zero = سيُسجَّل <b>صفر في «{ $box }»</b>. للتأكيد عليك لمس الخانة مرة أخرى.
rolled = جاءت الرمية { $faces }. { PLURAL($rolls) ->
    [zero] انتهت الرميات
    [one] بقيت رمية واحدة
    [two] بقيت رميتان
    [few] بقيت { $rolls } رميات
    [many] بقيت { $rolls } رمية
   *[other] بقيت { $rolls } رمية
}.
keep-or-score = يمكنك لمس أحجار لتثبيتها ورمي الباقي، أو لمس خانة لتسجيل النقاط.
must-pick = انتهت الرميات. عليك لمس خانة لتسجيل النقاط.
nothing-fits = لا خانة تناسب هذه الأحجار. عليك لمس خانة فيها 0 للتخلي عنها.
five-alike = <b>خمسة متماثلة!</b>
joker = <b>خمسة متماثلة وخانتها ممتلئة: هذا جوكر.</b>
joker-with-extra = <b>خمسة متماثلة مجددًا: جوكر، و100 إضافية!</b>
joker-own-box = يجب تسجيله في «{ $box }».
joker-lower-box = يُحسب أيضًا «فول هاوس» أو تسلسلًا.
joker-zero = لم تبقَ خانة تناسبه، فنقاطه صفر.
how-to-begin = عليك لمس «رمي». لك حتى ثلاث رميات، ثم تسجيل النقاط في خانة واحدة.
best-moves = أفضل الاختيارات
hint-worse = يضيّع { $points }
hint-as-good = بالجودة نفسها
keep = تثبيت
roll-all = رمي الخمسة

coach = المدرّب
coach-is-on = (مفعّل)
coach-is-off = (متوقف)

# A verb would need the gender of a name, so here and elsewhere a name follows a noun.
turn-scored = { WHO($name) ->
    [you] سجّلت
    [me] سجّلتُ
    [computer] سجّل الحاسوب
   *[other] نتيجة دور { $name } هي
} <b>{ $points } في «{ $box }»</b>.
won-extra = ومعها 100 نقطة إضافية!
won-bonus = ومعها المكافأة: 35 نقطة!
last-turn = عرض مجددًا
turn-by-rolls = الدور، رمية برمية
kept = تم تثبيت { $faces }.
kept-none = لم يُثبَّت أي حجر.

your-turn = { WHO($name) ->
    [numbered] حان دورك.
   *[other] دورك يا { $name }.
}
turn-of = الدور على { $name }.
turn-of-anyone = الدور على { $name }. إن كان دورك فعليك لمس «رمي».
roll-to-play-as = للّعب باسم { $name } عليك لمس «رمي».
pass-phone = يُرجى تمرير الهاتف إلى <b>{ $name }</b>
next-player = ثم يأتي دور { $name }.
turn-number = الدور { $turn } من { $turns }.
whole-sheet = عرض خانات الجميع
latest-turns = آخر الأدوار
over-to = { WHO($name) ->
    [numbered] حان دور صديقك
   *[other] حان دور { $name }
}
take-my-turn = سألعب دوري
players = اللاعبون
i-am-name = أنا { $name }
which-player = أهذا خطأ؟ يكفي لمس اسمك.
who-are-you = من أنت في هذه المباراة؟
playing-as = اسمك في هذه المباراة: { $name }.
playing-as-all = الجميع يلعبون على هذا الهاتف.
watching = حضورك للمشاهدة فقط.
only-watch = أنا أشاهد فقط
name-of = اسم جديد بدل { $name }
play-together = نلعب كلنا على هذا الهاتف
play-apart = يلعب كل منا على هاتفه
send-turn-on = إرسال الرابط إلى شخص آخر
send-to = { WHO($name) ->
    [numbered] إرسال إلى صديقك
   *[other] إرسال إلى { $name }
}
send-reminder = { WHO($name) ->
    [numbered] تذكير صديقك
   *[other] تذكير { $name }
}
send-game = إرسال المباراة
send-result = إرسال النتيجة
send = إرسال
rematch = لعب مباراة أخرى
is-rematch = هذه مباراة أخرى بين اللاعبين أنفسهم.
last-game = المباراة السابقة – <b>{ $scores }</b>.
series-lead = { $name } في الصدارة بمرات الفوز: { $wins } مقابل { $losses }.
series-level = { $wins ->
    [0] لم يفز أحد بعد
   *[other] فاز كل منكما في { PLURAL($wins) ->
        [zero] { $wins } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $wins } مباريات
        [many] { $wins } مباراة
       *[other] { $wins } مباراة
    }
}.
series-wins = مرات الفوز – { $wins }.

wins = { WHO($name) ->
    [you] الفوز لك!
    [me] الفوز لي!
    [computer] فاز الحاسوب
   *[other] الفوز من نصيب { $name }!
}
a-tie = تعادل!
final-score = النتيجة النهائية
band-outstanding = مذهل!
band-outstanding-why = حتى اللاعب المثالي نادرًا ما يبلغ 300.
band-excellent = ممتاز!
band-excellent-why = متوسط اللاعب المثالي 255، ونتيجتك في هذا المستوى.
band-good = مباراة جيدة!
band-good-why = كل ما فوق 200 نتيجة جيدة. متوسط اللاعب المثالي 255.
band-modest = انتهت المباراة
band-modest-why = النتيجة الجيدة تبدأ من 200. تسجيل 63 في خانات الأرقام الست يمنحك مكافأة 35 نقطة تقرّبك منها.
bonus-won = ربحت المكافأة: { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
bonus-missed = فاتتك المكافأة بفارق { PLURAL($points) ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتين
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
extra-won = { $points } نقطة إضافية للخمسة المتماثلة
play-practice = تدريب على Dice Five
invited-by = وصلتك دعوة من { WHO($name) ->
    [numbered] <b>صديق</b>
   *[other] <b>{ $name }</b>
} للعب Dice Five.
newcomers-turn = { WHO($name) ->
    [numbered] عليك لمس «رمي» للعب دور واحد، ثم إرسال الرابط.
   *[other] عليك لمس «رمي» للعب دور واحد باسم { $name }، ثم إرسال الرابط.
}
take-back-turn = التراجع عن الدور الذي لعبته خطأً باسم { $name }
undo-box = خانة خاطئة؟ تراجع
have-sent = لقد أرسلته
link-comes-back = عندما يعود الدور إليك، يصلك رابط جديد.
stand-in-offer = لا ردّ من { $name }؟ ليلعب الحاسوب
stand-in-question = سيلعب الحاسوب هذا الدور فقط نيابةً عن { $name }. سيرى الجميع ذلك، ولا يمكن التراجع عنه. ويبقى بإمكان { $name } لعب الدور التالي كالمعتاد.
stand-in-yes = نعم، ليلعبه الحاسوب
moment-joker = جوكر!
moment-lead = { WHO($name) ->
    [you] الصدارة لك!
   *[other] الصدارة الآن: { $name }!
}
