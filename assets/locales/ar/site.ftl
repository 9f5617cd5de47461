site-name = dicelink
page-title = { "\u200F" }{ $title }{ "\u200F" } · dicelink
home = الرئيسية
help = المساعدة
question-mark = ؟
settings = الإعدادات
statistics = الإحصاءات
close = إغلاق
save = حفظ
back-to-game = العودة إلى اللعب
go-back = رجوع
language = اللغة
language-not-kept = هذا المتصفح يحظر ملفات تعريف الارتباط، فلا يمكنه تذكّر اللغة. يمكنك السماح بها، أو تغيير اللغة من إعدادات المتصفح نفسه.
your-name = اسمك
your-name-optional = اسمك (اختياري)

dice-five = Dice Five
dice-bloom = Dice Bloom
# Both are feminine, which next-daily relies on.
daily-roll = الرمية اليومية
daily-bloom = الزهرة اليومية
five-duel = مبارزة Dice Five
bloom-duel = مبارزة Dice Bloom
dated-game = { $game }، { $date }

you = أنت
me = أنا
a-friend = صديق
the-computer = الحاسوب
player-number = اللاعب { $number }
friend-number = الصديق { $number }
mention = { $name }
# The pronouns cannot follow a preposition, so a list that may hold them is a subject.
listed = { WHO($name) ->
    [you] أنت
    [me] أنا
    [friend] صديق
   *[other] { $name }
}
numbered-name = { $name } ({ $number })
# Without U+200F, plain text would show the score on the wrong side of a Latin name.
name-and-score = { $name }{ "\u200F" }: { $score }

date = { $day } { $month ->
    [1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
   *[12] ديسمبر
}
weekday = { $day ->
    [1] اثنين
    [2] ثلاثاء
    [3] أربعاء
    [4] خميس
    [5] جمعة
    [6] سبت
   *[7] أحد
}
# It always follows "بعد", so its duals are genitive.
wait = { $hours ->
    [0] { PLURAL($minutes) ->
        [zero] { $minutes } دقيقة
        [one] دقيقة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
   *[other] { PLURAL($hours) ->
        [zero] { $hours } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }{ PLURAL($minutes) ->
        [zero] { "" }
        [one] { " " }ودقيقة
        [two] { " " }ودقيقتين
        [few] { " " }و{ $minutes } دقائق
        [many] { " " }و{ $minutes } دقيقة
       *[other] { " " }و{ $minutes } دقيقة
    }
}

big-score = <b>{ $score }</b> { PLURAL($score) ->
    [few] نقاط
   *[other] نقطة
}
new-best = أفضل نتيجة لك حتى الآن!
play-again = اللعب من جديد
more-options = خيارات أخرى
try-five = لنجرّب Dice Five
try-bloom = لنجرّب Dice Bloom

whatsapp = واتساب
line = LINE
e-mail = البريد
link-is-local = لن يفتح هذا الرابط عند أصدقائك، لأنه يعمل على هذا الجهاز فقط. يمكن لإدارة الموقع ضبط <b>DICELINK_PUBLIC_URL</b>.
more-ways = طرق أخرى للإرسال
show-code = في المكان نفسه؟ عرض رمز للكاميرا
code-about = رمز QR للرابط، تقرؤه كاميرا هاتف آخر
sound-on = تشغيل الصوت
sound-off = إيقاف الصوت
moment-of = { $event }!
