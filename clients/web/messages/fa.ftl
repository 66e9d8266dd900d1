### The text of the web table in Persian.

## The language

language-choice = زبان
language-direction = rtl

## Controls and errors that all pages share

brand = کروپیه
cancel = انصراف
clear = از نو
close = بستن
connection-lost = ارتباط قطع شد. دوباره تلاش می‌کنیم… اگر سرور از کار افتاده باشد، از وقت کسی کم نمی‌شود.
copied = کپی شد
copy = کپی
details-in-english = جزئیات فنی، به انگلیسی
edition-of = نسخهٔ { $box }
file-not-text = این پرونده خوانده نشد. آن را به شکل متن ساده و با رمزگذاری یونیکد ذخیره کنید.
file-too-large = این پرونده از یک مگابایت بزرگ‌تر است.
game-seven-wonders = عجایب هفتگانه
game-splendor = اسپلندور
game-splendor-marvel = اسپلندور: مارول
go-home = رفتن به میزها
learn = آموزش
loading = در حال بارگذاری…
newer = تازه‌تر
no-such-page = چنین صفحه‌ای نیست.
of-player = { $who }: { $what }
older = قدیمی‌تر
page-failed = این صفحه باز نشد
player-name = نام
retry = تلاش دوباره
sentence = { $text }.
standings = جدول رده‌بندی
tap-again = دوباره بزنید
term-and-meaning = { $term }: { $meaning }
thinking = در حال بررسی…
too-large = این از آنچه سرور یک‌جا می‌پذیرد بیشتر است.
unknown-game = این صفحه از سرور قدیمی‌تر است و نمی‌تواند این بازی را نشان دهد. آن را دوباره بارگذاری کنید.
unreachable = به سرور دسترسی نیست. اتصالتان را بررسی کنید و دوباره تلاش کنید.
yes = بله
you = شما

## Bots

bot-choice = ربات: { $strength }
bot-easiest = ربات: { $strength }، آسان‌ترین
bot-fault-crash = باخت فنی، چون از کار افتاد
bot-fault-disconnect = باخت فنی، چون وصل نبود
bot-fault-illegal_move = باخت فنی با حرکت غیرمجاز
bot-fault-timeout = باخت فنی، چون وقتش تمام شد
bot-kind-anchor = معیار
bot-kind-heuristic = سرانگشتی
bot-kind-mcts = جست‌وجوگر
bot-kind-random = تصادفی
bot-level = سطح { $level }
bot-name =
    { $number ->
        [1] ربات اول
        [2] ربات دوم
        [3] ربات سوم
        [4] ربات چهارم
        [5] ربات پنجم
        [6] ربات ششم
       *[7] ربات هفتم
    }
bot-strongest = ربات: { $strength }، قوی‌ترین

## Options of games

option-boards = صفحهٔ هر صندلی
option-cards = کارت‌های خودتان
option-choose_boards = بازیکنان صفحه‌شان را خودشان برگزینند
option-cities = شهرهای خودتان
option-edition = نسخه
option-manufactured_price = بهای کالای ساختهٔ همسایه
option-max_rounds = بیشترین شمار دورها
option-modules = افزونه
option-nobles = اشراف یا مکان‌های خودتان
option-raw_price = بهای مادهٔ خام همسایه
option-rules = قوانین دادوستد
option-sides = روی صفحه‌ها
option-take_fewer = برداشتن یک یا دو رنگ هم آزاد باشد
option-target = امتیازی که دور آخر را آغاز می‌کند

## The home page

home-called-off = لغوشده
home-finished = پایان‌یافته
home-my-games = بازی‌های من
home-no-public-tables = هنوز میز همگانی‌ای نیست.
home-paused = متوقف
home-public-tables = میزهای همگانی
home-rank = رتبهٔ شما: { $rank }
home-rematch-waits = دست بعدی منتظر شماست
home-rematch-short = دست بعدی، که یکی از بازیکنان ترکش کرده
home-review = مرور یک بازی ذخیره‌شده
home-seat-waits = صندلی‌تان منتظر شماست
home-title = بفرمایید سر میز. با دوستان یا ربات‌ها بازی کنید، یا تماشا کنید.
home-unofficial = این پروژه غیررسمی است. بازی‌ها از آنِ ناشرانشان هستند.
home-won = شما بردید

## The form for a new game

form-as-the-rules-say = طبق قوانین
form-clock = ساعت
form-create = پخش کارت‌ها
form-file = { $label } (پروندهٔ جدول)
form-friend = یک دوست، با پیوند
form-game = بازی
form-hints = راهنمایی آزاد باشد
form-key = کلید دسترسی، از گردانندهٔ این سرور. پیوستن به یک میز کلید نمی‌خواهد.
form-learn = تازه‌کارید؟ قوانین را بخوانید یا یک بازی آموزشی کنید
form-manners = پس گرفتن نوبت و توقف، با موافقت همه، آزاد باشد
form-more-options = گزینه‌های بیشتر
form-name = نام شما
form-no-module = هیچ‌کدام: بازی پایه
form-number-out-of-range = «{ $label }» باید عدد صحیحی از { $min } تا { $max } باشد.
form-player-range = { $least } تا { $most } بازیکن
form-players = شمار بازیکنان
form-private = خصوصی: فقط با پیوند پیدا می‌شود
form-title = بازی تازه

## The pages of rules

rules-advice = چگونه خوب بازی کنیم
rules-aim = هدف بازی
rules-back = بازگشت به میز
rules-examples = این‌ها نمونه‌اند. هر میز کاشی‌های خودش را می‌کشد.
rules-games = بازی‌ها
rules-guide-intro = بهترین راه یادگیری بازی کردن است. در بازی آموزشی با آسان‌ترین ربات بازی می‌کنید، برای هر حرکت راهنمایی می‌گیرید و هر قانون را وقتی می‌خوانید که به کارتان می‌آید.
rules-guided-game = آغاز بازی آموزشی
rules-no-such-game = چنین بازی‌ای نیست.
rules-of-this-table = این‌ها سر همین میز در بازی‌اند.
rules-title = قوانین
rules-variants = نسخه‌ها و افزونه‌ها

## Seats

seats-already-held = این مرورگر از پیش با نام { $who } بازی می‌کند. پیوند صندلی دیگر را در مرورگر دیگری باز کنید.
seats-awaited = هنوز نیامده
seats-bad-link = این پیوند ناقص است یا میزبان آن را عوض کرده است. پیوند کامل را باز کنید یا پیوند تازه بخواهید.
seats-bot-to-seat = رباتی که می‌نشیند
seats-close = بستن میز
seats-close-question = این میز برای همه بسته شود؟
seats-conceded = بیرون از بازی
seats-free = خالی کردن صندلی
seats-free-question = صندلی از { $who } گرفته و برای همه آزاد شود؟
seats-freed = میزبان صندلی شما را خالی کرده یا برایش پیوند تازه ساخته است. می‌توانید روی صندلی خالی بنشینید یا تماشا کنید.
seats-invitation = پیوند برای بازیکنان و تماشاگران
seats-join = نشستن سر میز
seats-leave = ترک صندلی
seats-leave-question = صندلی‌تان را به دیگری می‌دهید؟
seats-links = پیوندها و صندلی‌ها
seats-lost = این مرورگر دیگر صندلی شما را ندارد و اکنون تماشاگرید. میزبان می‌تواند آن را بازگرداند.
# Ordinal words, as a number often follows a name, and two numbers in a row would read as one.
seats-name =
    { $number ->
        [1] صندلی اول
        [2] صندلی دوم
        [3] صندلی سوم
        [4] صندلی چهارم
        [5] صندلی پنجم
        [6] صندلی ششم
       *[7] صندلی هفتم
    }
seats-open = صندلی خالی
seats-other-device = رفتن به دستگاه دیگر
seats-own-link = پیوند خودتان برای دستگاه دیگر. آن را پنهان نگه دارید: هر که بازش کند به جای شماست.
seats-ready = آماده‌ام
seats-reissue = پیوند تازه
seats-reissue-question = برای { $who } که صندلی‌اش را گم کرده پیوند تازه ساخته شود؟ پیوند پیشین از کار می‌افتد.
seats-replace-question = ربات به جای { $who } بنشیند؟
seats-seat-bot = نشاندن ربات
seats-send-link = این را تنها برای { $who } بفرستید
seats-shared-name = { $number }. { $name }
seats-start = آغاز؛ ربات‌ها جاهای خالی را می‌گیرند
seats-you = شما

## A table's terms

terms-bank = { $span } برای کل بازی
terms-bank-and-increment = { $span }، به‌علاوهٔ { $extra } با هر حرکت
terms-bot-moves = با پایان وقت، ربات حرکت را انجام می‌دهد
terms-cards-exposed = شاید کارت‌های پنهانی دیده شده باشد، مثلاً پیش از پس گرفتن نوبت
terms-deal-supplied = میزبان این پخش را برگزیده و شاید کارت‌های پنهان را بداند
terms-forfeit = پایان وقت یعنی باخت
terms-hints = با راهنمایی
terms-no-clock = بدون ساعت
terms-no-hints = بدون راهنمایی
terms-pauses = با توقف
terms-per-move = { $span } برای هر حرکت
terms-private = خصوصی
terms-takebacks = با پس گرفتن نوبت
terms-title = شرایط این میز

## A table

table-advice = { $move }. { $reason }
table-board = میز
table-hint = راهنمایی
table-hinted = پیشنهادشده
table-more = بیشتر
table-offline = ارتباط قطع است
table-offline-sending = ارتباط قطع است؛ حرکتتان فرستاده خواهد شد
table-over = پایان بازی
table-pause = توقف
table-paused = بازی متوقف است
table-payment = شیوهٔ پرداخت
table-resign = واگذاری بازی
table-resign-question = این بازی را واگذار می‌کنید؟
table-seat-open = یک صندلی خالی است: «بیشتر» را ببینید.
table-sending = در حال فرستادن حرکت…
table-stop-guide = پایان آموزش
table-take-back = پس گرفتن نوبت
table-take-back-question = آخرین نوبت شما و همهٔ حرکت‌های پس از آن برگردد؟ بازیکنان دیگر باید موافق باشند.
table-tap-to-learn = روی هر چیز بزنید تا ببینید چه می‌کند
table-timed-out = وقتتان تمام شد و ربات به جای شما انتخاب کرد.
table-timed-out-with = وقتتان تمام شد. { $moves }.
table-turn-alert = در نوبت من زنگ بزن و اعلان بده
table-waiting-for = در انتظار { $who }
table-waiting-for-players = در انتظار بازیکنان
table-watching = در انتظار { $who }؛ شما تماشاگرید
table-ways = { $count } راه ▾
table-withdraw = تغییر انتخاب
table-your-turn = نوبت شماست

## Requests that players must agree to

offer-agree = موافقم
offer-asked-abort = { $who } لغو بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-add_time = { $who } برای { $whose } { $seconds } ثانیه وقت بیشتر می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-own-take_back = { $who } می‌خواهد آخرین نوبتش را پس بگیرد؛ در انتظار پاسخ { $others }
offer-asked-pause = { $who } توقف بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-resume = { $who } ادامهٔ بازی را می‌خواهد؛ در انتظار پاسخ { $others }
offer-asked-take_back = { $who } می‌خواهد آخرین نوبت { $whose } پس گرفته شود؛ در انتظار پاسخ { $others }
offer-granted-abort = بازی بی‌نتیجه لغو شد
offer-granted-add_time = { $whose } { $seconds } ثانیه وقت بیشتر گرفت
offer-granted-pause = بازی متوقف شد
offer-granted-resume = بازی ادامه یافت
offer-granted-take_back = آخرین نوبت { $whose } پس گرفته شد
offer-paused = ساعت‌ها و ربات‌ها ایستاده‌اند.
offer-refuse = مخالفم
offer-resume = ادامهٔ بازی
offer-withdraw = بی‌خیال

## The log

log-abandoned = بازی بسته شد، چون مدت‌ها کسی بازی نکرده بود
log-declined = { $who } درخواست را نپذیرفت
log-ended = بازی تمام شد
log-forfeited = { $who } بازنده اعلام شد
log-hinted = { $who } راهنمایی گرفت
log-joined = { $who } سر میز نشست
log-lapsed = درخواست { $who } بی‌پاسخ ماند و از میان رفت
log-last-moves = آخرین حرکت‌ها:
log-left = صندلی { $who } دوباره خالی است
log-outage = سرور مدتی در دسترس نبود و از وقت کسی کم نشد
log-outage-shuffled = سرور به وضعیتی پیشین برگشت، پس کارت‌های پخش‌نشده بُر خورد
log-rematch = دست بعدی پخش شد
log-replaced = { $who } جایگزین شد
log-resigned = { $who } بازی را واگذار کرد
log-separator = { "؛ " }
log-stand-in = رباتِ جانشین { $who }
log-started = بازی آغاز شد
log-timedOut = { $who } وقتش تمام شد
log-title = رویدادها
log-tokenReissued = { $who } از میزبان پیوند تازه گرفت
log-withdrew = { $who } انتخابش را پس گرفت

## The result

result-all-passed = همه نوبتشان را رد کردند.
result-called-off = بازی لغو شد
result-decline-rematch = رد کردن آن
result-forfeited = { $who } بازنده اعلام شد.
result-join-rematch = پیوستن به آن
result-rematch = یک دست دیگر
result-rematch-closed = میزبان میز دست بعدی را بست.
result-rematch-short = دست بعدی آماده است، ولی یکی از بازیکنان آن را ترک کرده است.
result-rematch-waiting = دست بعدی آماده است.
result-resigned = { $who } بازی را واگذار کرد.
result-round-limit = دورها به سقف رسید.
result-save = ذخیرهٔ بازی
result-timed_out = { $who } وقتش تمام شد.
result-title = نتیجه
result-watch-rematch = تماشای آن
result-winners =
    { $count ->
        [one] { $who } برنده شد
       *[other] { $who } با هم برنده شدند
    }

## The review

review-against = در برابر
review-better = بهتر: { $move } ({ $chance }). { $reason }
review-chances = شانس برد
review-chart = شانس هر بازیکن، حرکت به حرکت
review-fault = { $who }: { $fault }
review-first = آغاز
review-last = پایان
review-move = حرکت
review-move-number = حرکت { $number }
review-next = بعدی
review-no-mistakes = اشتباهی پیدا نشد.
review-play-as = بازی به جای
review-play-on = ادامهٔ بازی از اینجا
review-played = { $move } ({ $chance })
review-position = پس از حرکت { $shown } از { $total }
review-previous = قبلی
review-secret-choice = { $who } پنهانی انتخاب کرد
review-seen-by = از دید
review-spectator = تماشاگر
review-title = مرور بازی
review-worst-moves = بدترین حرکت‌ها: { $who }

## Columns of standings

column-bot = ربات
column-connected = وصل
column-draws = تساوی‌ها
column-faults = خطاها
column-games = بازی‌ها
column-interval = بازهٔ ۹۵٪
column-losses = باخت‌ها
column-player = بازیکن
column-points = امتیاز
column-rank = رتبه
column-rating = ریتینگ
column-rival = حریف
column-score = درصد
column-time = زمان
column-version = نسخه
column-wins = بردها

## Tournaments

tournament-deals-rotated = هر پخش با چرخاندن صندلی‌ها دوباره بازی شد.
tournament-deals-separate = هر بازی پخش جداگانه داشت.
tournament-finished-after = پایان‌یافته پس از { $played } بازی
tournament-game-number = شمارهٔ بازی، از صفر
tournament-no-such-game = شمارهٔ بازی‌ها از ۰ تا { $last } است.
tournament-none = این سرور مسابقه‌ای ندارد.
tournament-not-standings = این پرونده جدول یک مسابقه نیست.
tournament-open-standings = باز کردن پروندهٔ جدول رده‌بندی
tournament-progress = { $played } از { $planned } بازی
tournament-review = مرور بازی
tournament-status-cancelled = لغوشده
tournament-status-failed = ناکام
tournament-status-finished = پایان‌یافته
tournament-status-running = در جریان
tournament-test-failed = آزمون رد شد: برتری شرکت‌کنندهٔ نخست { $low } واحد ریتینگ یا کمتر است، نه { $high }.
tournament-test-passed = آزمون پذیرفته شد: برتری شرکت‌کنندهٔ نخست { $high } واحد ریتینگ یا بیشتر است، نه { $low }.
tournament-test-undecided = آزمون دنباله‌ای هنوز نتیجه ندارد.
tournament-title = مسابقه‌ها

## Ladders

ladder-back-to-standings = بازگشت به جدول رده‌بندی
ladder-bank = { $bank } ثانیه برای هر بازی
ladder-connected = بله
ladder-deadline = مهلت: { $end }
ladder-final = فینال
ladder-flagged-pair = { $name } در { $games } بازی برابر { $rival }، { $score } امتیاز گرفت. نتیجه‌های دیگرشان { $expected } را پیش‌بینی می‌کند.
ladder-flagged-pairs = نتیجه‌هایی که با ریتینگ‌ها نمی‌خواند
ladder-frozen = بسته‌شده
ladder-game = بازی { $number }
ladder-games = بازی‌ها
ladder-games-played = بازی‌های انجام‌شده: { $played }
ladder-head-to-head = رودررو، با همهٔ نسخه‌ها
ladder-head-to-head-in-final = رودررو در فینال
ladder-held-up = نردبان متوقف شده است: { $problem }
ladder-history = تاریخچه
ladder-increment = { $increment } ثانیهٔ افزوده با هر حرکت
ladder-move-limit = دست‌بالا { $limit } ثانیه برای هر حرکت
ladder-no-games = هنوز بازی نکرده است.
ladder-no-runner = هیچ اجراکننده‌ای وصل نیست، پس ربات‌های فرستاده‌شده بازی نمی‌کنند.
ladder-none = این سرور نردبانی ندارد.
ladder-not-connected = نه
ladder-not-played = هنوز بازی نکرده است
ladder-provisional = موقت
ladder-rank = رتبهٔ { $rank }
ladder-ranking = رتبهٔ هر ربات از کف بازه‌اش می‌آید. ریتینگ موقت هنوز بازی کافی برای رتبه ندارد. ربات معیار هرگز تغییر نمی‌کند و ریتینگش ۱٬۰۰۰ است.
ladder-seats = { $seats } صندلی در هر میز
ladder-shared-first = رتبهٔ یکم مشترک
ladder-struck = بازی‌هایش باطل شده است
ladder-title = نردبان‌ها
ladder-won = برد

## Splendor. $box is "marvel" in Splendor: Marvel

splendor-amount-black = { $count } عقیق سیاه
splendor-amount-blue = { $count } یاقوت کبود
splendor-amount-gold = { $count } طلا
splendor-amount-goldCards = { $count } کارت طلا
splendor-amount-green = { $count } زمرد
splendor-amount-orange = { $count } روح
splendor-amount-purple = { $count } قدرت
splendor-amount-reality = { $count } واقعیت
splendor-amount-red = { $count } یاقوت سرخ
splendor-amount-shield = { $count } شیلد
splendor-amount-space = { $count } فضا
splendor-amount-time = { $count } زمان
splendor-amount-white = { $count } الماس
splendor-amount-yellow = { $count } ذهن
splendor-bank = بانک
splendor-bonuses = تخفیف: { $count }
splendor-button-buy = خرید با
splendor-button-buy-free = خرید رایگان
splendor-button-buy-with-cards = خرید با کارت‌هایی به ارزش
splendor-button-choose = همین را می‌خواهم
splendor-button-colour = رنگ جوکر:
splendor-button-confirm-decline = بله، نمی‌خرم
splendor-button-confirm-pass = بله، نوبت را رد می‌کنم
splendor-button-decline = نمی‌خرم
splendor-button-discard = پرداخت با این کارت
splendor-button-evict = بازگرداندن دژ حریف
splendor-button-free-card = برداشتن رایگان
splendor-button-move-stronghold = آوردن دژ از { $from }
splendor-button-pass = رد کردن نوبت
splendor-button-place-stronghold = گذاشتن دژ
splendor-button-put-back = برگرداندن { $gem }
splendor-button-reserve = رزرو
splendor-button-reserve-for-gold = رزرو و گرفتن
splendor-button-reserve-noble = رزرو این اشراف‌زاده
splendor-button-return = پس دادن
splendor-button-take = برداشتن
splendor-card = کارت { $gem } سطح { $level }
splendor-card-id = شمارهٔ { $id }
splendor-card-of-level = کارت سطح { $level }
splendor-card-with-id = { $kind } (شمارهٔ { $id })
splendor-card-with-name = { $kind } ({ $name }، شمارهٔ { $id })
splendor-cities-city = شهر خواهان { $demand }
splendor-cities-last-round = این دور آخر است
splendor-cities-other = { $count } تا از یک رنگ دیگر
splendor-cities-round = دور { $round }، بازی تا گرفتن یک شهر
splendor-cities-taken = { $who } یک شهر گرفت
splendor-cities-title = شهرها
splendor-costs = به بهای { $cost }
splendor-deck = دستهٔ سطح { $level }، { $size } کارت
splendor-gem-black = عقیق سیاه
splendor-gem-blue = یاقوت کبود
splendor-gem-gold = طلا
splendor-gem-goldCards = کارت طلا
splendor-gem-green = زمرد
splendor-gem-orange = روح
splendor-gem-purple = قدرت
splendor-gem-reality = واقعیت
splendor-gem-red = یاقوت سرخ
splendor-gem-shield = شیلد
splendor-gem-space = فضا
splendor-gem-time = زمان
splendor-gem-white = الماس
splendor-gem-yellow = ذهن
splendor-guide-goal = نوبت پیشین شما برای همین کارت بود.
splendor-guide-last-round = این آخرین نوبت شماست.
splendor-guide-tokens = این ژتون‌ها برای کارت‌های روی میز به کار می‌آید.
splendor-help-bank = بانک: { $tokens }
splendor-help-bonus = از بهای کارت‌های بعدی صاحبش ۱ { $gem } کم می‌کند.
splendor-help-bought = کارت‌ها: { $cards }.
splendor-help-bought-card = شمارهٔ { $id } ({ $points })
splendor-help-cost = بهایش پیش از تخفیف: { $cost }.
splendor-help-cost-in-cards = بهایش کارت‌های خریده‌ای است که تخفیفشان { $cost } باشد.
splendor-help-counts = کارت: { $cards }، ژتون: { $tokens }.
splendor-help-counts-with-nobles =
    { $box ->
        [marvel] کارت: { $cards }، مکان‌ها: { $nobles }، ژتون: { $tokens }.
       *[base] کارت: { $cards }، اشراف: { $nobles }، ژتون: { $tokens }.
    }
splendor-help-guarded = دژ دارد، پس تنها { $guard } می‌تواند آن را بخرد یا رزرو کند.
splendor-help-has-post = یک تجارتخانه چیزی بر این می‌افزاید. { $rule }
splendor-help-held = { $who }: { $gem }. ژتون: { $tokens }، تخفیف: { $bonuses }
splendor-help-held-tokens = { $who }: { $gem }. ژتون: { $tokens }
splendor-help-hidden = تا خریده نشود تنها صاحبش آن را می‌بیند.
splendor-help-hidden-title = کارتی که { $who } ندیده رزرو کرد
splendor-help-noble-reserved = تنها نصیب { $name } می‌تواند بشود.
splendor-help-points = { $points } دارد.
splendor-help-post = تجارتخانهٔ خواهان { $demand }
splendor-help-tags = { $count } نشان انتقام‌جویان دارد.
splendor-last-round = دور آخر
splendor-lesson-affordable = کارتی که می‌درخشد در توان خرید شماست.
splendor-lesson-last-round = این دور آخر است و اکنون تنها امتیاز مهم است.
splendor-lesson-own-way = پیکان تنها یک پیشنهاد است. روی هر کارتی بزنید تا ببینید چه می‌کند و برایش چه کم دارید.
splendor-lesson-power = کارت مشرقی که در تصویر است قدرتی دارد. { $rule }
splendor-lesson-start = ژتون جمع می‌کنید تا کارت بخرید و امتیاز بگیرید. در هر نوبت یک کار می‌کنید. روی آنچه پیکان آبی دارد بزنید، توضیحش را بخوانید و با دکمه‌اش تأیید کنید.
splendor-log-bought = { $who } یک { $what } خرید و پرداخت: { $price }
splendor-log-bought-free = { $who } یک { $what } بی‌پرداخت خرید
splendor-log-passed = { $who } نوبتش را رد کرد
splendor-log-reached =
    { $box ->
        [marvel] { $who } دستکش را کامل کرد: این دور آخر است
       *[base] { $who } به امتیاز هدف رسید: این دور آخر است
    }
splendor-log-reserved = { $who } یک { $what } رزرو کرد
splendor-log-reserved-unseen = { $who } یک { $what } از روی دسته رزرو کرد
splendor-log-returned = { $who } پس داد: { $what }
splendor-log-took = { $who } برداشت: { $what }
splendor-log-visited =
    { $box ->
        [marvel] { $who } یک مکان گرفت: { $points }
       *[base] اشراف‌زاده‌ای به دیدار { $who } آمد: { $points }
    }
splendor-marvel-called-off = دیگر کسی دستکش را ندارد: بازی ادامه دارد
splendor-marvel-gauntlet = دستکش
splendor-marvel-stones = دستکش: { $held }
splendor-marvel-tags = نشان انتقام‌جویان: { $count }
splendor-marvel-tile = کاشی انتقام‌جویان
splendor-marvel-took-tile = { $who } کاشی انتقام‌جویان را گرفت
splendor-move-buy = خرید { $what } با { $price }
splendor-move-buy-free = خرید رایگان { $what }
splendor-move-buy-with-cards = خرید { $what } با کارت
splendor-move-choose = انتخاب { $noble }
splendor-move-choose-named = انتخاب { $name }
splendor-move-city = گرفتن شهر خواهان { $demand }
splendor-move-colour = رنگ جوکر: { $gem }
splendor-move-discard = پرداخت با { $what }
splendor-move-evict = بازگرداندن دژ از { $what }
splendor-move-freeCard = برداشتن رایگان { $what }
splendor-move-move-stronghold = بردن دژ از { $from } به { $to }
splendor-move-pass = گذشتن
splendor-move-place-stronghold = گذاشتن دژ بر { $to }
splendor-move-reserve =
    { $gain ->
        [0] رزرو { $what }
       *[other] رزرو { $what } و گرفتن { $gold }
    }
splendor-move-reserve-deck =
    { $gain ->
        [0] رزرو کارت روی دستهٔ سطح { $level }
       *[other] رزرو کارت روی دستهٔ سطح { $level } و گرفتن { $gold }
    }
splendor-move-reserve-orient-deck =
    { $gain ->
        [0] رزرو کارت روی دستهٔ مشرق سطح { $level }
       *[other] رزرو کارت روی دستهٔ مشرق سطح { $level } و گرفتن { $gold }
    }
splendor-move-return = پس دادن { $tokens }
splendor-move-set-aside = رزرو { $noble }
splendor-move-set-aside-named = رزرو { $name }
splendor-move-take = برداشتن { $tokens }
splendor-noble =
    { $box ->
        [marvel] مکان خواهان { $demand }
       *[base] اشراف‌زادهٔ خواهان { $demand }
    }
splendor-nobles =
    { $box ->
        [marvel] مکان‌ها
       *[base] اشراف
    }
splendor-nothing = هیچ
splendor-orient-bought-with-cards = { $who } یک { $what } خرید که بهایش را با کارت می‌دهد
splendor-orient-card = کارت مشرق سطح { $level }
splendor-orient-coloured = { $who } رنگ جوکر را برگزید: { $gem }
splendor-orient-costs-cards = به بهای کارت‌هایی با { $cost }
splendor-orient-deck = دستهٔ مشرق سطح { $level }، { $size } کارت
splendor-orient-discarded = { $who } یک { $what } دور انداخت
splendor-orient-joker = جوکر { $gem }
splendor-orient-set-aside = { $who } اشراف‌زاده‌ای را رزرو کرد
splendor-orient-title = مشرق‌زمین
splendor-orient-took-free = { $who } یک { $what } رایگان برداشت
splendor-points = { $count } امتیاز
splendor-post-double_gold = هر طلا به جای دو همرنگ
splendor-post-five_prestige = ۵ امتیاز
splendor-post-prestige_per_post = ۱ امتیاز برای هر تجارتخانه
splendor-post-rule-double_gold = هر طلای صاحبش به جای دو ژتون همرنگ خرج می‌شود.
splendor-post-rule-five_prestige = ۵ امتیاز دارد.
splendor-post-rule-prestige_per_post = برای هر تجارتخانهٔ صاحبش، با خودش، ۱ امتیاز دارد.
splendor-post-rule-third_token = صاحبش هرگاه دو ژتون همرنگ بردارد، یک ژتون از رنگی دیگر هم می‌گیرد.
splendor-post-rule-token_after_purchase = صاحبش پس از هر خرید یک ژتون، جز طلا، برمی‌دارد.
splendor-post-third_token = ژتون سوم با دو همرنگ
splendor-post-token_after_purchase = یک ژتون پس از هر خرید
splendor-posts-and-noble = + یک اشراف‌زاده
splendor-posts-opened = { $who } تجارتخانه‌ای گشود: { $power }
splendor-posts-title = تجارتخانه‌ها
splendor-posts-with-noble = { $bonuses } و یک اشراف‌زاده
splendor-power-double = دو گوهر
splendor-power-free_card = کارت رایگان
splendor-power-gold = دو طلا، یک بار
splendor-power-joker = جوکر
splendor-power-joker_and_free_card = جوکر، کارت رایگان
splendor-power-paid_with_cards = پرداخت با کارت
splendor-power-reserve_noble = رزرو اشراف
splendor-power-rule-double = کارت دوتایی، هم در خرید و هم برای اشراف، دو تخفیف به شمار می‌آید.
splendor-power-rule-free_card = خریدارش بی‌درنگ یکی از کارت‌های رو از سطح پایین‌تر را رایگان برمی‌دارد.
splendor-power-rule-gold = کارت طلا تخفیفی ندارد. در یکی از خریدهای بعدی می‌توانید آن را به جای دو طلا دور بیندازید؛ آنچه خرج نشود از دست می‌رود.
splendor-power-rule-joker = جوکر برای همیشه یک تخفیف دیگر از رنگی می‌شود که از پیش دارید.
splendor-power-rule-joker_and_free_card = { splendor-power-rule-joker } { splendor-power-rule-free_card }
splendor-power-rule-paid_with_cards = کارت‌های خریده‌تان از رنگ نشان‌داده‌شده را دور می‌اندازید و تخفیف و امتیازشان را از دست می‌دهید. بهایش را با ژتون نمی‌توان پرداخت.
splendor-power-rule-reserve_noble = خریدارش اشراف‌زاده‌ای را رزرو می‌کند که دیگر نصیب کس دیگری نمی‌شود.
splendor-prestige = { $count } امتیاز
splendor-prompt-act = ژتون، کارت یا دسته‌ای را انتخاب کنید
splendor-prompt-choose_city = یک شهر را انتخاب کنید
splendor-prompt-choose_noble =
    { $box ->
        [marvel] یک مکان را انتخاب کنید
       *[base] یکی از اشراف را انتخاب کنید
    }
splendor-prompt-discard = کارتی را برای دور انداختن انتخاب کنید: { $owed } تخفیف مانده است
splendor-prompt-extra_purchase = می‌توانید کارتی را که سه دژ شما بر آن است بخرید
splendor-prompt-extra_token = ژتون اضافه‌تان را بردارید
splendor-prompt-free_card = یک کارت رایگان بردارید
splendor-prompt-joker_colour = رنگ جوکر را انتخاب کنید
splendor-prompt-more-tokens = ژتون دیگری بردارید
splendor-prompt-picked = ژتون‌های برگزیده
splendor-prompt-reserve_noble = اشراف‌زاده‌ای را برای رزرو انتخاب کنید
splendor-prompt-return_tokens = ژتون‌هایتان زیاد است: یکی را پس بدهید
splendor-prompt-stronghold = کارتی را برای گذاشتن دژ یا بازگرداندن دژ حریف انتخاب کنید
splendor-prompt-stuck = حرکتی ندارید
splendor-reserved = رزرو
splendor-round = دور { $round }، بازی تا { $target } امتیاز
splendor-rule-avengers = برخی کارت‌ها نشان انتقام‌جویان دارند. نخستین کسی که سه نشان داشته باشد کاشی انتقام‌جویان را با ۳ امتیاز می‌گیرد، و هر که نشان بیشتری بیاورد آن را از او می‌ستاند.
splendor-rule-bonus = هر کارتی که می‌خرید یک تخفیف همیشگی است: از بهای همهٔ کارت‌های بعدی یک ژتون همرنگ خود کم می‌کند.
splendor-rule-city = هر که در پایان نوبتش همهٔ خواسته‌های یک شهر را داشته باشد آن را می‌گیرد و آن دور، دور آخر است. تنها کسی که شهر دارد می‌تواند ببرد. رنگ‌ها یعنی کارت، نه ژتون.
splendor-rule-deck = کارت روی آن را می‌توان ندیده رزرو کرد و آنگاه تنها شما آن را می‌بینید. سطح‌های بالاتر گران‌ترند و امتیاز بیشتری دارند.
splendor-rule-extra-purchase = اگر هر سه دژتان بر یک کارت باشد، پس از حرکت اصلی می‌توانید آن را هم به بهای معمولش بخرید.
splendor-rule-gauntlet = دستکش { $target } امتیاز، یک کارت از هر رنگ و ژتون زمان را می‌خواهد. هر که در پایان نوبتش همه را داشته باشد دور آخر را آغاز می‌کند، و تنها کسی که همه را دارد می‌تواند ببرد.
splendor-rule-gold = ژتون { $gold } به جای هر رنگی خرج می‌شود و تنها با رزرو کارت به دست می‌آید.
splendor-rule-limit = در پایان نوبت حداکثر ده ژتون می‌توانید داشته باشید؛ بقیه را پس می‌دهید.
splendor-rule-noble =
    { $box ->
        [marvel] هر مکان نصیب نخستین بازیکنی می‌شود که در پایان نوبتش کارت‌های خواسته‌شده را داشته باشد. هزینه‌ای ندارد و ژتون‌ها برایش شمرده نمی‌شوند.
       *[base] هر اشراف‌زاده نصیب نخستین بازیکنی می‌شود که در پایان نوبتش کارت‌های خواسته‌شده را داشته باشد. هزینه‌ای ندارد و ژتون‌ها برایش شمرده نمی‌شوند.
    }
splendor-rule-post = هر بازیکنی که در پایان نوبتش کارت‌های خواستهٔ یک تجارتخانه را داشته باشد قدرت آن را برای همیشه می‌گیرد. هزینه‌ای ندارد.
splendor-rule-reserving = کارتی که رزرو می‌کنید تنها برای شما می‌ماند تا بعداً بخرید، و اگر بانک داشته باشد یک ژتون { $gold } هم می‌گیرید. تا سه کارت رزرو می‌توانید داشته باشید.
splendor-rule-strongholds = پس از هر خرید یکی از سه دژتان را روی کارتی از میز می‌گذارید، دژی را جابه‌جا می‌کنید یا دژ حریفی را بازمی‌گردانید. کارتی را که دژ دارد تنها صاحب دژ می‌تواند بخرد یا رزرو کند.
splendor-rule-taking = در نوبتتان می‌توانید سه ژتون از سه رنگ گوناگون بردارید، یا دو ژتون همرنگ اگر بانک دست‌کم چهار تا از آن داشته باشد.
splendor-rule-target = وقتی کسی به { $target } امتیاز برسد دور تا آخر بازی می‌شود و بیشترین امتیاز می‌برد. در تساوی، هر که کارت کمتری خریده برنده است.
splendor-rule-time = با نخستین کارت سطح ۳ ژتون زمان را می‌گیرید. این ژتون خرج نمی‌شود و یکی از ده ژتون شما به شمار می‌آید.
splendor-rules-advice-cheap-cards = چند کارت ارزان بهای خود را درمی‌آورند، به‌ویژه در رنگ‌هایی که کاشی‌ها و کارت‌های گران می‌خواهند. ولی بازی کوتاه است: از میانهٔ آن، کارت امتیازدار بخرید.
splendor-rules-advice-marvel = امتیاز به‌تنهایی برنده‌تان نمی‌کند. از آغاز به فکر یک کارت سطح ۳ و رنگی که ندارید باشید.
splendor-rules-advice-plan = پیش از برداشتن ژتون، کارتی را که برایش جمع می‌کنید نشان کنید. ژتونِ بی‌نقشه تنها شما را به سقف ده ژتون می‌رساند.
splendor-rules-advice-rivals = ببینید حریفان چه می‌توانند بخرند. رزرو کارتی که حریف برایش ژتون جمع کرده، چند نوبت او را عقب می‌اندازد.
splendor-rules-aim = ژتون جمع می‌کنید و با آن‌ها کارت می‌خرید. کارت‌ها خریدهای بعدی را ارزان می‌کنند و گران‌ترهایشان امتیاز دارند. در هر نوبت یکی از این سه کار را می‌کنید: برداشتن ژتون، خرید کارت یا رزرو کارت.
splendor-rules-buying = بهای هر کارت در پایین آن است و امتیاز و رنگش در بالا. کارت آخرِ اینجا { $cost } می‌ارزد، { $points } دارد و رنگش { $gem } است. ژتون‌هایی که می‌پردازید به بانک برمی‌گردد.
splendor-rules-buying-title = خرید کارت
splendor-rules-cities-advice = شهرتان را زود نشان کنید و کارت‌هایی بخرید که هم رنگ آن را دارند و هم امتیاز.
splendor-rules-cities-demand = روی هر شهر امتیاز و کارت‌هایی که می‌خواهد آمده است. علامت مساوی یعنی همان تعداد از یک رنگ دلخواه دیگر. اگر چند نفر شهر داشته باشند، بیشترین امتیاز میان آنان می‌برد.
splendor-rules-cities-intro = سه شهر جای اشراف را می‌گیرند.
splendor-rules-marvel-intro = این همان اسپلندور است با قهرمانان به جای کارت‌ها، سنگ‌های ابدیت به جای رنگ‌ها، مکان‌ها به جای اشراف و راهی دشوارتر برای بردن.
splendor-rules-marvel-winner = میان دارندگان دستکش، بیشترین امتیاز می‌برد؛ سپس کاشی انتقام‌جویان و سپس کارت کمتر. اگر کاشی دست‌به‌دست شود و دیگر کسی دستکش را نداشته باشد، بازی ادامه می‌یابد.
splendor-rules-one-noble = در هر نوبت حداکثر یکی می‌گیرید.
splendor-rules-orient-advice = جوکرها و کارت‌های دوتایی شما را زود به اشراف می‌رسانند. حواستان به کارت رایگان هم باشد: حریف با آن می‌تواند کارت دلخواه شما را برباید.
splendor-rules-orient-intro = هر سطح دو کارت روی دیگر از دسته‌ای جداگانه دارد. آن‌ها را مانند بقیه می‌خرید و رزرو می‌کنید، و هر یک قدرتی دارد.
splendor-rules-posts-advice = تجارتخانه‌ای که ژتون می‌دهد هرچه زودتر بیاید سودمندتر است. آن‌هایی که امتیاز می‌دهند می‌توانند بازی را زودتر از انتظار حریفان تمام کنند.
splendor-rules-reserving-title = رزرو کارت
splendor-rules-reserving-unseen = کارت روی یک دسته را هم می‌توانید، پنهان از دیگران، رزرو کنید.
splendor-rules-second-edition = در این نسخه اشراف از میان { $count } نفر می‌آیند، دو نفر بیش از نسخهٔ نخست. تفاوت دیگری ندارد.
splendor-rules-strongholds-advice = از کارتی که برایش ژتون جمع می‌کنید نگهبانی کنید، و وقتی حریفی دو دژ بر کارتی دارد که می‌تواند بخرد، یکی را بازگردانید.
splendor-rules-strongholds-return = وقتی کارت از میز برود، دژهایش به صاحبشان برمی‌گردند.
splendor-rules-take-fewer = سر این میز برداشتن تنها یک یا دو رنگ هم آزاد است.
splendor-rules-taking-title = برداشتن ژتون
splendor-strongholds-count = دژهای { $who }: { $count }
splendor-strongholds-declined = { $who } از خرید اضافه گذشت
splendor-strongholds-evicted = { $who } یک دژِ { $owner } را از { $card } بازگرداند
splendor-strongholds-moved = { $who } یک دژ را از { $from } به { $to } برد
splendor-strongholds-placed = { $who } یک دژ بر { $card } گذاشت
splendor-strongholds-title = دژها
splendor-strongholds-went-home = یک دژ به { $who } بازگشت
splendor-terms-city = بازی تا گرفتن یک شهر
splendor-terms-rounds = حداکثر { $count } دور
splendor-terms-take-fewer = برداشتن یک یا دو رنگ آزاد است
splendor-terms-target = بازی تا { $target } امتیاز
splendor-tokens = ژتون: { $count }

## Advice at a real table of Splendor

adviser-ask = نمایش بهترین حرکت‌های { $who }
adviser-bonus-colour = رنگ تخفیف کارت
adviser-bonuses = تخفیف‌ها: کارت‌های خریده از هر رنگ
adviser-chance = شانس برد: { $chance }
adviser-clear-question = همهٔ میز پاک شود؟
adviser-deck-empty = بدون کارت: دسته تمام شده است
adviser-intro = آنچه روی میز است را وارد کنید، با بازیکنان به ترتیب نوبت از کسی که بازی را آغاز کرد. این صفحه برای بازی پایه است. آنچه وارد می‌کنید در این مرورگر می‌ماند، پس بعد از هر دور تنها تغییرها را وارد کنید.
adviser-level = سطح { $level }
adviser-market = کارت‌های روی میز
adviser-market-missing = نخست همهٔ کارت‌های روی میز را برگزینید.
adviser-noble = اشراف‌زادهٔ { $place }
adviser-noble-owner = دارندهٔ اشراف‌زادهٔ { $place }
adviser-nobles-help = همهٔ اشرافی را که پخش شده‌اند وارد کنید، با دارندهٔ هر یک.
adviser-nobles-missing = نخست همهٔ اشراف پخش‌شده را برگزینید.
adviser-nobody = هیچ‌کس
adviser-own-unseen = روی کارت‌هایی را که { $who } رزرو کرده برگزینید، چون راهنمایی به آن‌ها بستگی دارد.
adviser-place = سطح { $level }، کارت { $place }
adviser-prestige = امتیاز، با اشراف
adviser-remove = خالی کردن این جا
adviser-reserved-card = کارتی که { $who } رزرو کرده است
adviser-title = راهنمایی سر میز واقعی اسپلندور
adviser-to-move = نوبت کیست
adviser-tokens = ژتون‌ها
adviser-unseen = کارتی ندیده از سطح { $level }

## 7 Wonders

wonders-age = دوران { $age }
wonders-amount = { $count } { $good }
wonders-built = ساخته‌شده
wonders-button-board = همین بنا را می‌خواهم
wonders-button-build =
    { $price ->
        [bank] ساختن: { $bank } به بانک
        [trade] ساختن
       *[free] ساختن: رایگان
    }
wonders-button-confirm-pass = بله، چیزی برنمی‌دارم
wonders-button-discard = دور انداختن: گرفتن { $gain }
wonders-button-free-build = ساخت رایگان بنا
wonders-button-pass = هیچ‌کدام
wonders-button-stage =
    { $price ->
        [bank] مرحلهٔ بنا: { $bank } به بانک
        [trade] مرحلهٔ بنا
       *[free] مرحلهٔ بنا: رایگان
    }
wonders-card-of-colour = کارت { $colour }
wonders-category-civilian = شهری
wonders-category-commerce = بازرگانی
wonders-category-guilds = اصناف
wonders-category-military = نظامی
wonders-category-science = دانش
wonders-category-treasury = خزانه
wonders-category-wonder = بنا
wonders-choice-house = قوانین خانگی
wonders-choice-official = رسمی
wonders-choice-random = تصادفی
wonders-choosing = در حال انتخاب
wonders-chosen = انتخاب کرده
wonders-coins = { $count } سکه
wonders-colour-blue = آبی
wonders-colour-brown = قهوه‌ای
wonders-colour-green = سبز
wonders-colour-grey = خاکستری
wonders-colour-purple = بنفش
wonders-colour-red = قرمز
wonders-colour-yellow = زرد
wonders-copies = تقلید از { $guild }
wonders-costs = هزینه: { $cost }
wonders-defeat-token = نشان شکست
wonders-discount-manufactured =
    { $side ->
        [left] هر کالای ساخته از همسایهٔ چپ به بهای { $price }
        [right] هر کالای ساخته از همسایهٔ راست به بهای { $price }
       *[both] هر کالای ساخته از هر دو همسایه به بهای { $price }
    }
wonders-discount-raw =
    { $side ->
        [left] هر مادهٔ خام از همسایهٔ چپ به بهای { $price }
        [right] هر مادهٔ خام از همسایهٔ راست به بهای { $price }
       *[both] هر مادهٔ خام از هر دو همسایه به بهای { $price }
    }
wonders-free = رایگان
wonders-free-build-ready = ساخت رایگان آماده است
wonders-free-with = رایگان با { $cards }
wonders-good-clay = رس
wonders-good-glass = شیشه
wonders-good-loom = پارچه
wonders-good-ore = سنگ معدن
wonders-good-papyrus = پاپیروس
wonders-good-stone = سنگ
wonders-good-wood = چوب
wonders-hand = دست شما
wonders-help-card = { $name } ({ $kind })
wonders-help-category = { $category } { $points }
wonders-help-conflicts = نبردها: { $tokens }.
wonders-help-cost = هزینه: { $cost }.
wonders-help-free-with = برای شهری که { $before } دارد رایگان است.
wonders-help-leads-to = { $after } را رایگان می‌کند.
wonders-help-makes = تولید { $goods }.
wonders-help-prices = این شهر برای هر مادهٔ خام { $rawLeft } سکه به چپ یا { $rawRight } سکه به راست می‌دهد، و برای هر کالای ساخته { $madeLeft } یا { $madeRight } سکه.
wonders-help-stage = { $board }، مرحلهٔ { $stage } ({ $state })
wonders-help-stage-summary = مرحلهٔ { $stage } ({ $cost }): { $effects }.
wonders-if-complete = { $points } اگر بنایتان کامل باشد
wonders-leads-to = راهگشای { $cards }
wonders-left-neighbour = همسایهٔ چپ
wonders-lesson-cards = سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های درخشان را می‌توانید بسازید.
wonders-lesson-start = شهری می‌سازید، هر نوبت با یک کارت، و بقیهٔ دستتان را به همسایه می‌دهید. روی کارتی که پیکان آبی دارد بزنید، توضیحش را بخوانید و با دکمه تأیید کنید.
wonders-log-age = دوران { $age } آغاز شد
wonders-log-board = { $who } { $board } را انتخاب کرد
wonders-log-build =
    { $price ->
        [paid] { $who } { $card } را ساخت و پرداخت: { $payments }
       *[free] { $who } { $card } را ساخت
    }
wonders-log-conflict = { $who } در نبرد با { $loser } { $points } گرفت و { $loser } یک نشان شکست
wonders-log-discard = { $who } { $card } را دور انداخت
wonders-log-discard-unseen = { $who } کارتی را دور انداخت
wonders-log-earned = { $who } { $coins } از بانک گرفت
wonders-log-free-build = { $who } { $card } را با ساخت رایگان بنایش ساخت
wonders-log-leftovers = کارت‌های باقی‌مانده دور انداخته شد
wonders-log-pass = { $who } از دورریخته‌ها چیزی برنداشت
wonders-log-revive = { $who } { $card } را از دورریخته‌ها ساخت
wonders-log-stage =
    { $price ->
        [paid] { $who } با { $card } مرحله‌ای از بنایش را ساخت و پرداخت: { $payments }
       *[free] { $who } با { $card } مرحله‌ای از بنایش را ساخت
    }
wonders-log-stage-unseen =
    { $price ->
        [paid] { $who } مرحله‌ای از بنایش را ساخت و پرداخت: { $payments }
       *[free] { $who } مرحله‌ای از بنایش را ساخت
    }
wonders-makes = تولید { $goods }
wonders-move-board = انتخاب { $board }
wonders-move-build =
    { $price ->
        [paid] ساختن { $card } با پرداخت { $payments }
       *[free] ساختن { $card }
    }
wonders-move-discard = دور انداختن { $card }
wonders-move-discard-for = دور انداختن { $card } و گرفتن { $gain }
wonders-move-freeBuild = ساختن { $card } با ساخت رایگان بنا
wonders-move-pass = برنداشتن از دورریخته‌ها
wonders-move-revive = ساختن { $card } از دورریخته‌ها
wonders-move-stage =
    { $price ->
        [paid] ساخت مرحلهٔ بنا با { $card } با پرداخت { $payments }
       *[free] ساخت مرحلهٔ بنا با { $card }
    }
wonders-next-stage = مرحلهٔ بعدی بنا
wonders-no-board = هنوز بنایی ندارد
wonders-paid-to = { $coins } به { $who }
wonders-paid-to-bank = { $coins } به بانک
wonders-passes-left = دست‌ها به چپ می‌روند
wonders-passes-right = دست‌ها به راست می‌روند
wonders-per =
    { $where ->
        [own] { $gain } برای هر { $what } در شهر خود
        [neighbours] { $gain } برای هر { $what } در شهرهای همسایه
       *[all] { $gain } برای هر { $what } در شهر خود و شهرهای همسایه
    }
wonders-pile = دورریخته‌ها
wonders-pile-size = دورریخته‌ها: { $count }
wonders-points = { $count } امتیاز
wonders-power-copy_guild = تقلید از صنف همسایه
wonders-power-first_of_age_free = نخستین کارت هر دوران رایگان
wonders-power-first_of_colour_free = نخستین کارت هر رنگ رایگان
wonders-power-free_build = یک ساخت رایگان در هر دوران
wonders-power-last_of_age_free = کارت ششم هر دوران رایگان
wonders-power-revive = ساخت از دورریخته‌ها
wonders-power-rule-copy_guild = در پایان، صاحبش امتیاز بهترین صنف همسایه‌ها را هم می‌گیرد.
wonders-power-rule-first_of_age_free = از آن پس، کارتی که در نوبت نخست هر دوران ساخته شود رایگان است.
wonders-power-rule-first_of_colour_free = از آن پس، کارتی که شهر از رنگش هیچ ندارد رایگان است.
wonders-power-rule-free_build = صاحبش در هر دوران یک بار می‌تواند کارتی از دستش را رایگان بسازد.
wonders-power-rule-last_of_age_free = از آن پس، کارتی که در نوبت ششم هر دوران ساخته شود رایگان است.
wonders-power-rule-revive = در پایان همان نوبت، صاحبش دورریخته‌ها را می‌بیند و می‌تواند یکی را رایگان بسازد.
wonders-power-rule-seventh_card = صاحبش آخرین کارت هر دوران را هم، که دیگران دور می‌اندازند، بازی می‌کند.
wonders-power-seventh_card = بازی با کارت هفتم
wonders-prompt-choose_board = بنای خود را انتخاب کنید
wonders-prompt-choose_card = کارتی را انتخاب کنید
wonders-prompt-chosen = انتخاب شما: { $move }
wonders-prompt-revive = کارتی از دورریخته‌ها بسازید
wonders-prompt-seventh_card = کارت هفتم را بازی کنید
wonders-right-neighbour = همسایهٔ راست
wonders-rule-chains = کارتی که زنجیر دارد رایگان است اگر کارتِ نام‌برده در زنجیر را ساخته باشید.
wonders-rule-coins = با سکه برخی کارت‌ها و کالاهای همسایه‌ها را می‌خرید. در پایان هر ۳ سکه یک امتیاز است.
wonders-rule-discount = بهای کمتر از نوبت بعد برقرار است.
wonders-rule-goal = پس از سه دورانِ شش‌نوبتی بیشترین امتیاز می‌برد. در تساوی، هر که سکهٔ بیشتری دارد برنده است.
wonders-rule-goods = کالاها مصرف نمی‌شوند: هرچه شهر تولید می‌کند در هر نوبت دوباره در دسترس است.
wonders-rule-guilds = کارت‌های بنفش صنف‌اند. تنها در دوران ۳ می‌آیند و بیشترشان برای ساخته‌های همسایه‌ها امتیاز می‌دهند.
wonders-rule-income = سکه‌ها یک بار، هنگام ساختن، می‌رسد.
wonders-rule-one-of = در هر نوبت یکی از آن‌ها را، هر کدام که لازم باشد، تولید می‌کند.
wonders-rule-pile = کارت‌های دورانداخته و باقی‌ماندهٔ هر دوران به پشت اینجا می‌مانند. تنها هالیکارناسوس می‌تواند از آن‌ها بسازد.
wonders-rule-points = امتیازش در پایان شمرده می‌شود.
wonders-rule-science = امتیاز هر یک از سه نماد دانش برابر است با تعداد آن ضرب در خودش، و هر دستهٔ کاملِ سه‌تایی ۷ امتیاز دیگر دارد. پس دو چرخ‌دنده (۴)، یک لوح (۱) و یک پرگار (۱) با یک دستهٔ کامل (۷) می‌شود ۱۳.
wonders-rule-shields = در پایان هر دوران سپرهایتان با هر همسایه سنجیده می‌شود. سپر بیشتر، بسته به دوران، ۱، ۳ یا ۵ امتیاز می‌آورد و سپر کمتر ۱ امتیاز کم می‌کند.
wonders-rule-stages = مرحله‌ها به ترتیب و در هر دورانی ساخته می‌شوند. برای هر مرحله هزینه‌اش را می‌پردازید و کارتی دلخواه از دستتان را به پشت زیر صفحه می‌گذارید.
wonders-rule-trade = آنچه کم دارید را می‌توانید از دو همسایه‌تان بخرید و آن‌ها نمی‌توانند نه بگویند. هرچه صفحه و کارت‌های قهوه‌ای و خاکستری‌شان تولید کند، در هر نوبت یک بار، فروختنی است.
wonders-rule-turn = همه هم‌زمان یک کارت برمی‌گزینند و آن را می‌سازند، یا برای یک مرحله از بنایشان به کار می‌برند، یا دور می‌اندازند و ۳ سکه می‌گیرند. سپس هر کس بقیهٔ دستش را به همسایه می‌دهد.
wonders-rules-advice-goods = در دوران ۱ کالاهایی را بگیرید که بنایتان می‌خواهد و همسایه‌ها نمی‌فروشند. بیشتر امتیازها بعداً می‌آید.
wonders-rules-advice-passing = ببینید چه چیزی را رد می‌کنید. کارتی که زیادی به کار همسایه می‌آید همانی است که باید زیر بنایتان برود.
wonders-rules-advice-shields = یک سپر بیشتر از همسایه همان‌قدر می‌برد که پنج سپر بیشتر. دانش وارونهٔ این است: تنها وقتی می‌ارزد که بسیار از آن بگیرید.
wonders-rules-blue = کارت‌های آبی همان امتیازی را دارند که رویشان آمده است.
wonders-rules-blue-title = کارت‌های آبی و زنجیرها
wonders-rules-cards = سود هر کارت در بالای آن است و هزینه‌اش زیر آن. کارت‌های قهوه‌ای چهار مادهٔ خام را تولید می‌کنند و کارت‌های خاکستری سه کالای ساخته را.
wonders-rules-green-title = کارت‌های سبز: دانش
wonders-rules-house = در قوانین خانگی این میز، هر تخفیف ۱ سکه از بها کم می‌کند و سمت دو تجارتخانه جابه‌جا می‌شود.
wonders-rules-passing = دست‌ها در دوران ۱ و ۳ به چپ و در دوران ۲ به راست می‌روند. کارت هفتم هر دوران دور انداخته می‌شود. هیچ شهری دو کارت هم‌نام ندارد.
wonders-rules-prices = هر مادهٔ خام { $raw } و هر کالای ساخته { $made } است. برخی کارت‌های زرد این بها را کم می‌کنند.
wonders-rules-production = صفحهٔ شما از آغاز یک کالا تولید می‌کند. خط کج میان کالاها یعنی یکی از آن‌ها، به انتخاب شما در هر نوبت. سکه یا کارتی را که در یک نوبت به دست می‌آورید تنها از نوبت بعد می‌توانید به کار ببرید.
wonders-rules-red-title = کارت‌های قرمز: نبرد
wonders-rules-second-edition = بازی همان است، با چند کارت و هزینهٔ تازه و صفحه‌هایی که روی روز و شب دارند. المپیا برخی کارت‌ها را رایگان می‌کند و دیگر از صنف همسایه تقلید نمی‌کند. سر میز روی هر مرحله بزنید تا قدرتش را بخوانید.
wonders-rules-second-edition-title = نسخهٔ دوم
wonders-rules-setup = هر بازیکن شهری گرد یک بنای شگفت می‌سازد، با ۳ سکه آغاز می‌کند و در هر دوران هفت کارت می‌گیرد.
wonders-rules-trade-title = کالا و دادوستد
wonders-rules-wonder-title = بنای شما
wonders-rules-yellow = کارت‌های زرد سکه، کالا یا دادوستد ارزان‌تر می‌آورند و در دوران ۳ امتیاز. پیکان‌های روی کارت همسایه‌هایی را نشان می‌دهند که کارت به آن‌ها مربوط است.
wonders-rules-yellow-title = کارت‌های زرد و بنفش
wonders-science-any = نماد دانش دلخواه
wonders-science-compass = دانش: پرگار
wonders-science-gear = دانش: چرخ‌دنده
wonders-science-tablet = دانش: لوح
wonders-sheet-player = بازیکن
wonders-sheet-title = برگهٔ امتیاز
wonders-sheet-total = جمع
wonders-shields = { $count } سپر
wonders-stage = مرحلهٔ بنا
wonders-stage-number = مرحلهٔ { $stage }
wonders-terms-choose-boards = بازیکنان صفحه‌شان را برمی‌گزینند
wonders-terms-manufactured = کالای ساخته: { $made }
wonders-terms-raw = مادهٔ خام: { $raw }
wonders-turn = نوبت { $turn }
wonders-turn-revive = ساخت از دورریخته‌ها
wonders-turn-seventh-card = کارت هفتم

## The score calculator of 7 Wonders

calculator-bad-coins = سکه‌های { $miscounted } باید عدد صحیح و صفر یا بیشتر باشد.
calculator-cards = کارت‌های ساخته‌شده
calculator-clear-question = همهٔ شهرها پاک شود؟
calculator-coins = سکه‌ها
calculator-fault = { $fault } { $who } را بررسی کنید.
calculator-intro = بازیکنان را به ترتیب نشستن دور میز وارد کنید، با همهٔ کارت‌هایی که هر یک ساخته است: صنف‌ها و کارت‌های زرد بقیه را می‌شمارند.
calculator-players = بازیکنان
calculator-rank = رتبهٔ { $rank }: { $who }
calculator-ranking = { $ranks }. در تساوی، سکهٔ بیشتر می‌برد.
calculator-stages = مرحله‌های ساخته‌شده
calculator-stray-card = { $card } در این نسخه نیست. آن را از { $who } بردارید یا نسخهٔ دیگر را برگزینید.
calculator-title = امتیازشمار میز واقعی عجایب هفتگانه
calculator-tokens = نشان‌های نبرد { $points }
calculator-waiting = در انتظار سرور برای شمردن امتیازها…

## The reasons for a server's refusal

reason-BAD_REQUEST = سرور این درخواست را نفهمید.
reason-INVALID_SETUP = میز را نمی‌توان این‌گونه چید. تنظیم‌ها و پرونده‌هایتان را بررسی کنید.
reason-INVALID_RECORD = این پرونده یک بازی ذخیره‌شدهٔ درست نیست.
reason-INVALID_NOTATION = این یک حرکت نیست.
reason-ILLEGAL_MOVE = قوانین این حرکت را اجازه نمی‌دهد.
reason-OUT_OF_TURN = نوبت شما نیست.
reason-WRONG_STATUS = اکنون این کار شدنی نیست.
reason-SESSION_NOT_FOUND = چنین میزی نیست.
reason-QUEUE_NOT_FOUND = چنین صفی نیست.
reason-TOURNAMENT_NOT_FOUND = چنین مسابقه‌ای نیست.
reason-LADDER_NOT_FOUND = چنین نردبانی نیست.
reason-PLAYER_NOT_FOUND = چنین بازیکنی نیست.
reason-SEAT_TAKEN = این صندلی پر است.
reason-NAME_TAKEN = این نام گرفته شده است.
reason-BOT_REPLACED = این ربات جایگزین شده است.
reason-TOKEN_MISSING = این کار صندلی‌ای سر این میز می‌خواهد.
reason-TOKEN_WRONG = این مرورگر آن صندلی را ندارد.
reason-STALE_DECISION = این حرکت دیر رسید.
reason-HISTORY_LOST = سرور آخرین حرکت‌ها را از دست داده است.
reason-HINTS_DISABLED = این میز راهنمایی ندارد.
reason-NOT_ALLOWED = این کار اینجا مجاز نیست.
reason-CURSOR_EXPIRED = آن صفحه از فهرست دیگر نیست.
reason-KEY_MISSING = این کار کلید دسترسی می‌خواهد. آن را از گردانندهٔ این سرور بخواهید.
reason-KEY_WRONG = این کلید دسترسی چنین اجازه‌ای ندارد. از گردانندهٔ این سرور بپرسید.
reason-RATE_LIMITED = درخواست‌ها زیاد بود. کمی صبر کنید.
reason-LIMIT_REACHED = ظرفیت سرور پر است. بعداً دوباره تلاش کنید.
reason-STORE_UNAVAILABLE = سرور اکنون به بازی‌هایش دسترسی ندارد.
reason-OVERLOADED = سرور اکنون بسیار شلوغ است.
reason-SHUTTING_DOWN = سرور در حال راه‌اندازی دوباره است.
reason-WATCH_TOO_SLOW = اتصال بسیار کند است.
reason-SESSION_DAMAGED = بازی ذخیره‌شدهٔ این میز آسیب دیده است.
reason-INTERNAL = خطایی پیش آمد.

## Causes. The reference lists the parameters of each, with their kinds

cause-other = این کار شدنی نیست.
cause-unknown_game = این سرور بازی‌ای به نام { $given } ندارد.
cause-wrong_player_count = این بازی { $least } تا { $most } بازیکن دارد، نه { $given }.
cause-unknown_option = این بازی گزینهٔ { $given } را ندارد.
cause-bad_option = «{ $option }» نمی‌تواند { $given } باشد.
cause-bad_seed = عددی که کارت‌ها با آن بُر خورده‌اند درست نیست.
cause-unknown_bot = این سرور رباتی به نام { $given } ندارد.
cause-no_such_seat = این میز چنین صندلی‌ای ندارد.
cause-no_such_move = این بازی تنها { $moves } حرکت دارد.
cause-not_a_move = { $given } یک حرکت نیست.
cause-move_too_long = این برای یک حرکت بسیار بلند است.
cause-no_such_action = چنین حرکتی نیست.
cause-no_such_card = چنین کارتی نیست.
cause-move_of_another_game = این حرکت از بازی دیگری است.
cause-game_over = بازی تمام شده است.
cause-not_your_turn = نوبت شما نیست.
cause-already_given_up = { $seat } پیش‌تر بازی را واگذار کرده است.
cause-turn_ends_sooner = نوبت پس از { $allowed } حرکت از آن { $moves } حرکت تمام می‌شود.
cause-cannot_withdraw = در این بازی انتخاب را نمی‌توان تغییر داد.
cause-nothing_to_take_back = هنوز نوبتی برای پس گرفتن نیست.
cause-given_up_since = { $seat } پس از آن نوبت بازی را واگذار کرده است، پس نمی‌توان آن را پس گرفت.
cause-dropped_out = { $above } بیش از { $below } در بازی ماند، پس بالاتر است.
cause-no_such_session = چنین میزی نیست. شاید بسته شده یا پیوند ناقص باشد.
cause-seat_token_missing = این کار صندلی‌ای سر این میز می‌خواهد.
cause-seat_token_wrong = آن صندلی دیگر از آنِ شما نیست. از میزبان پیوند تازه بخواهید.
cause-owner_token_missing = تنها میزبان می‌تواند این کار را بکند.
cause-owner_token_wrong = تنها میزبان می‌تواند این کار را بکند.
cause-key_missing = ساختن میز یا بررسی بازی بارگذاری‌شده در اینجا کلید دسترسی می‌خواهد. آن را از گردانندهٔ این سرور بخواهید. پیوستن به یک میز کلید نمی‌خواهد.
cause-key_wrong = سرور این کلید دسترسی را نمی‌شناسد. کلید را از گردانندهٔ سرور بخواهید. پیوستن به یک میز کلید نمی‌خواهد.
cause-site_key_needed = این کلید دسترسی فقط برای ساختن میز است.
cause-key_of_another_site = این میز با کلید دسترسی دیگری ساخته شده است.
cause-rate_limited = درخواست‌ها زیاد بود. کمی صبر کنید.
cause-too_many_sessions = این سرور جای { $most } میز دارد و همه پرند.
cause-name_too_long = نام حداکثر { $most } نویسه دارد.
cause-name_not_one_line = نام باید یک سطر و بدون نویسه‌های کنترلی باشد.
cause-time_out_of_range = این زمان برای ساعت بسیار کوتاه یا بسیار بلند است.
cause-table_full = همهٔ صندلی‌ها پر است. همچنان می‌توانید تماشا کنید.
cause-seat_taken = { $seat } همین حالا روی آن صندلی نشست.
cause-seat_open = { $seat } هنوز خالی است. منتظر بازیکن بمانید یا رباتی بنشانید.
cause-no_player_in_seat = بازیکنی روی آن صندلی نیست.
cause-player_not_seated = آن بازیکن سر این میز صندلی ندارد.
cause-player_already_seated = آن بازیکن از پیش با نام { $seat } سر میز است.
cause-seen_hidden_cards = شما کارت‌های پنهان را دیده‌اید، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-seat_is_timed = این بازی زمان‌دار است، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-seat_is_personal = این صندلی ویژهٔ شماست، پس می‌توانید بازی را واگذار کنید ولی نمی‌توانید میز را ترک کنید.
cause-too_many_side_steps = این میز { $most } بار تغییر صندلی را می‌پذیرد، و از هر بازیکن همین تعداد تغییر انتخاب را.
cause-not_started = بازی هنوز آغاز نشده است.
cause-already_started = بازی آغاز شده است.
cause-paused = بازی متوقف است.
cause-not_paused = بازی متوقف نیست.
cause-aborted = بازی لغو شد.
cause-given_up = { $seat } بازی را واگذار کرده است.
cause-lost_on_time = { $seat } با پایان وقت باخته است.
cause-decision_past = این حرکت دیر رسید: بازی جلو رفته است.
cause-decision_ahead = سرور آخرین حرکت‌ها را از دست داده است. دوباره به میز نگاه کنید.
cause-out_of_time = پیش از رسیدن این حرکت وقت تمام شد.
cause-too_late_to_withdraw = وقت { $seat } برای انتخاب دوباره کافی نیست.
cause-hints_disabled = راهنمایی در این میز خاموش است.
cause-rematch_too_soon = دست بعدی پس از پایان این بازی است.
cause-record_withheld = این بازی را وقتی می‌توان مرور کرد که سایت اجازهٔ دیدن آن را بدهد.
cause-record_too_soon = بازی را تنها پس از پایانش می‌توان مرور کرد، چون کارت‌های پنهان در آن پیداست.
cause-owner_may_not = این میز چنین اجازه‌ای به میزبان نمی‌دهد.
cause-players_may_not = این میز چنین اجازه‌ای به بازیکنان نمی‌دهد.
cause-no_clock = این میز ساعت ندارد.
cause-offer_open = { $seat } درخواستی دارد. نخست به آن پاسخ دهید.
cause-no_such_offer = آن درخواست دیگر باز نیست.
cause-too_many_proposals = هر بازیکن در یک بازی حداکثر { $most } درخواست دارد.
cause-modules_of_another_edition = افزونه‌ها برای نسخهٔ ۲۰۱۴ هستند. آن نسخه را برگزینید یا بی‌افزونه بازی کنید.
cause-cities_replace_target = در افزونهٔ شهرها نه اشرافی هست و نه امتیاز هدف. هر دو را خالی بگذارید.
cause-cities_need_module = شهرهای خودتان افزونهٔ شهرها را می‌خواهد.
cause-too_few_tiles = «{ $option }» { $given } کاشی دارد، ولی { $players } بازیکن { $least } کاشی می‌خواهند.
cause-no_such_deck = چنین دسته‌ای نیست.
cause-no_such_noble = چنین کاشی‌ای نیست.
cause-no_such_city = چنین شهری نیست.
cause-not_a_number = { $given } نام هیچ کارت یا دسته‌ای نیست.
cause-tokens_missing = چند ژتون انتخاب کنید.
cause-not_a_gem = { $given } از ژتون‌های این بازی نیست.
cause-colour_missing = یک رنگ انتخاب کنید.
cause-too_many_named = این تعداد ژتون از یک رنگ زیاد است.
cause-empty_place = آن جا خالی است.
cause-gold_only_by_reserving = ژتون { $gold } تنها با رزرو کارت به دست می‌آید.
cause-bad_take = سه رنگ گوناگون یا دو ژتون همرنگ بردارید.
cause-too_few_for_two = برای برداشتن دو ژتون { $colour } بانک باید { $least } تا داشته باشد، ولی { $stock } تا دارد.
cause-bank_lacks = در بانک ژتون { $colour } نمانده است.
cause-take_more = { $count } رنگ گوناگون بردارید.
cause-card_not_face_up = { $card } روی میز نیست.
cause-deck_empty = دستهٔ سطح { $level } خالی است.
cause-too_many_reserved = بیش از { $most } کارت نمی‌توانید رزرو کنید.
cause-card_out_of_reach = تنها کارت روی میز یا کارتی را که خودتان رزرو کرده‌اید می‌توانید بخرید.
cause-cannot_afford =
    { $count ->
        [0] هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید.
       *[other] هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید (ژتون { $gold } شما: { $count }).
    }
cause-payment_not_held = این پرداخت { $paid } { $colour } می‌خواهد و شما { $held } تا دارید.
cause-payment_not_exact = پس از تخفیف‌هایتان بهای آن { $due } است، ولی این پرداخت { $paid } است.
cause-must_return_tokens = شما { $held } ژتون دارید. نخست تا رسیدن به { $most } ژتون پس بدهید.
cause-nothing_to_return = ژتون را تنها وقتی پس می‌دهید که بیش از { $most } تا داشته باشید.
cause-not_a_bank_token = این ژتون را نمی‌توان پس داد.
cause-token_not_held = ژتون { $colour } ندارید که پس بدهید.
cause-must_choose_noble = نخست کاشی‌ای را که می‌گیرید انتخاب کنید.
cause-no_noble_to_choose = تنها وقتی کاشی انتخاب می‌کنید که شرط چند کاشی را با هم داشته باشید.
cause-noble_not_on_table = آن کاشی روی میز نیست.
cause-noble_not_met = برای آن کاشی در کارت‌هایتان { $missing } کم دارید.
cause-cannot_pass = تنها وقتی می‌توانید نوبت را رد کنید که حرکت دیگری نداشته باشید.
cause-module_not_asking = این کار در این بخش از نوبتتان شدنی نیست.
cause-must_choose_city = نخست یک شهر انتخاب کنید.
cause-must_take_extra_token = نخست ژتون اضافهٔ تجارتخانه‌تان را بردارید.
cause-must_use_stronghold = نخست دژی بگذارید یا جابه‌جا کنید، یا دژ حریفی را بازگردانید.
cause-must_buy_guarded_card = اکنون تنها کارتی را می‌توانید بخرید که سه دژ شما بر آن است.
cause-card_guarded = دژِ { $seat } از این کارت نگهبانی می‌کند.
cause-must_colour_joker = نخست یکی از رنگ‌هایی را که دارید به جوکرتان بدهید.
cause-must_take_free_card = نخست یک کارت رایگان از سطح پایین‌تر بردارید.
cause-must_reserve_noble = نخست اشراف‌زاده‌ای را رزرو کنید.
cause-must_discard_cards = نخست با کارت‌های همان رنگ بپردازید؛ جوکرها اول می‌روند.
cause-orient_deck_empty = دستهٔ مشرق سطح { $level } خالی است.
cause-paid_with_cards = هنوز نمی‌توانید آن را بخرید: در کارت‌های خریده‌تان { $missing } کم دارید.
cause-joker_needs_bonus = جوکر رنگ یکی از کارت‌های شما را می‌گیرد و هنوز کارتی ندارید.
cause-noble_reserved = { $seat } آن اشراف‌زاده را رزرو کرده است.
cause-fewer_cards = { $above } با امتیاز برابر بالاتر از { $below } است، چون کارت کمتری خریده است.
cause-met_city = { $above } شهری دارد، پس بالاتر از { $below } است که شهری ندارد.
cause-won_gauntlet = { $above } دستکش را کامل کرده، پس بالاتر از { $below } است که آن را کامل نکرده است.
cause-holds_avengers_tile = { $above } با امتیاز برابر بالاتر از { $below } است، چون کاشی انتقام‌جویان را دارد.
cause-hint_tokens_to_buy = با این ژتون‌ها می‌توانید { $card } را بخرید.
cause-hint_tokens_for_card = این ژتون‌ها شما را به { $card } نزدیک‌تر می‌کند.
cause-hint_tokens_for_later = این ژتون‌ها برای کارت‌هایی است که بعداً می‌آیند.
cause-hint_spare_token = برای خرید { $card } به این ژتون نیازی ندارید.
cause-hint_return_token = ژتون‌هایتان زیاد است و یکی باید برود.
cause-hint_block_rival = آن کارت { $seat } را به امتیاز هدف می‌رساند.
cause-hint_block_city = آن کارت برای { $seat } یک شهر می‌آورد.
cause-hint_gold_to_buy = با ژتونی که از این رزرو می‌گیرید می‌توانید { $other } را بخرید.
cause-hint_deny_card = وگرنه { $seat } می‌تواند آن را بخرد.
cause-hint_keep_card = این‌گونه کارت برای شما می‌ماند و به دیگران نمی‌رسد.
cause-hint_unseen_card = کارتی می‌گیرید که هیچ حریفی آن را ندیده است.
cause-hint_reach_target = این کارت شما را به امتیاز هدف می‌رساند.
cause-hint_reach_city = این کارت برایتان یک شهر می‌آورد.
cause-hint_attract_noble = با آن یک کاشی { $points } امتیازی هم می‌گیرید.
cause-hint_gold_card = بعداً می‌توانید آن را به جای دو طلا خرج کنید.
cause-hint_joker_card = در یکی از رنگ‌هایی که دارید، به انتخاب خودتان، تخفیف می‌دهد.
cause-hint_bonus = تخفیف { $colour } آن کارت‌های بعدی را ارزان‌تر می‌کند.
cause-hint_prestige = { $points } امتیاز و تخفیف { $colour } می‌دهد.
cause-hint_noble = همین حالا { $points } امتیاز می‌آورد.
cause-hint_only_move = حرکت دیگری ندارید.
cause-hint_save_tokens = این‌گونه ژتون‌هایتان می‌ماند.
cause-hint_city = با این شهر می‌توانید در پایان دور برنده شوید.
cause-hint_stronghold = آنگاه هیچ حریفی نمی‌تواند آن را بخرد یا رزرو کند.
cause-hint_reinforce = با این کار { $count } دژ در آنجا دارید. سه دژ یک خرید اضافه می‌دهد.
cause-hint_move_stronghold = آنگاه هیچ حریفی نمی‌تواند { $card } را بخرد یا رزرو کند.
cause-hint_open_card = با این کار کارت دوباره برای همه آزاد می‌شود.
cause-hint_evict = این کار دست حریف را از آن کارت کوتاه‌تر می‌کند.
cause-hint_joker_for_card = این رنگ { $card } را ارزان‌تر می‌کند.
cause-hint_joker = این رنگ کارت‌های بعدی را ارزان‌تر می‌کند.
cause-hint_reserve_noble = این‌گونه تنها برای شما می‌ماند. برای گرفتنش { $missing } کارت دیگر کم دارید.
cause-hint_give_up_card = تخفیف آن و { $points } امتیازش را از دست می‌دهید.
cause-unknown_card = کارتی به نام { $given } نیست. منظورتان { $nearest } بود؟
cause-no_such_board = صفحه‌ای به نام { $given } نیست. منظورتان { $nearest } بود؟
cause-of_another_edition = این از نسخهٔ { $edition } است، ولی این بازی با نسخهٔ { $played } است.
cause-boards_set_twice = تنها یکی از این‌ها را تعیین کنید: روی صفحه‌ها، صفحهٔ هر صندلی، یا انتخاب به دست بازیکنان.
cause-wrong_board_count = { $players } بازیکن { $players } صفحه می‌خواهند، نه { $given }.
cause-same_board = { $twin } و { $board } یک صفحه‌اند و در جعبه تنها یکی از آن هست.
cause-board_missing = { $seat } یک صفحه می‌خواهد.
cause-too_many_stages = { $board } { $most } مرحله دارد، نه { $given }.
cause-too_many_coins = { $seat } نمی‌تواند بیش از { $most } سکه داشته باشد.
cause-card_not_dealt = { $card } در بازی { $players } نفره نیست.
cause-card_in_two_places = { $card } در دو شهر است، ولی بازی { $players } نفره تنها یکی از آن دارد.
cause-card_too_often = { $card } در شهرهای زیادی است. بازی { $players } نفره { $copies } تا از آن دارد.
cause-too_many_guilds = شهرها { $guilds } صنف دارند، ولی بازی { $players } نفره { $most } صنف دارد.
cause-too_many_conflicts = { $seat } { $tokens } نشان نبرد دارد، ولی تنها { $most } نبرد بوده است.
cause-too_many_victories = { $seat } نمی‌تواند در دوران { $age } بیش از { $most } نبرد برده باشد.
cause-conflicts_unpaired = هر پیروزی شکستِ کسی است، ولی این میز { $victories } پیروزی و { $defeats } شکست دارد.
cause-takes_no_payment = تنها ساختن هزینه دارد.
cause-bad_payment = این یک پرداخت نیست.
cause-payment_too_large = هیچ چیز { $coins } سکه نمی‌ارزد.
cause-must_choose_board = نخست بنایی انتخاب کنید.
cause-board_taken = بازیکن دیگری آن بنا را دارد.
cause-boards_settled = بناها پیش‌تر انتخاب شده‌اند.
cause-must_revive = نخست کارتی از دورریخته‌ها بسازید یا از آن بگذرید.
cause-cannot_revive = تنها با مرحله‌های هالیکارناسوس می‌توان از دورریخته‌ها ساخت.
cause-card_not_in_pile = { $card } در دورریخته‌ها نیست.
cause-card_not_in_hand = { $card } در دست شما نیست.
cause-already_built = شهر شما { $card } را دارد و نمی‌تواند دو تا داشته باشد.
cause-wonder_complete = بنای شما کامل است.
cause-no_free_build = بنای شما ساخت رایگان نمی‌دهد.
cause-free_is_build = آن را بسازید: اگر بنایتان رایگانش کند هزینه‌ای ندارد.
cause-free_build_used = ساخت رایگان این دوران را به کار برده‌اید.
cause-nothing_to_pay = این برای شما رایگان است و سکه را نمی‌توان بخشید.
cause-goods_out_of_reach = { $building } به { $goods } نیاز دارد: بیش از آنچه تولید می‌کنید یا از همسایه‌ها می‌توانید بخرید.
cause-no_such_purchase = کالاهای { $building } را با این پرداخت نمی‌توان خرید.
cause-too_few_coins = { $building } { $due } سکه می‌خواهد و شما { $held } سکه دارید.
cause-nothing_to_withdraw = انتخاب شما رو شده است.
cause-copies_guild = { $card } را از همسایه تقلید می‌کند.
cause-more_coins = { $above } با امتیاز برابر بالاتر از { $below } است، چون سکهٔ بیشتری دارد.
cause-hint_stage = مرحلهٔ { $stage } ساخته می‌شود و این کارت به دیگران نمی‌رسد.
cause-hint_stage_with_last_cards = مرحلهٔ { $stage } بنایتان ساخته می‌شود.
cause-hint_discard = این‌گونه کارت به دیگران هم نمی‌رسد.
cause-hint_discard_last_cards = سکه برای خرید کالا به کار می‌آید و در پایان امتیاز دارد.
cause-hint_goods = هر نوبت { $goods } تولید می‌کند، پس کمتر می‌خرید.
cause-hint_choice_of_goods = هر نوبت یکی از این‌ها را به دلخواه شما تولید می‌کند: { $goods }.
cause-hint_discount = پرداخت شما به همسایه را کم می‌کند.
cause-hint_overtake = سپرهایتان به { $shields } می‌رسد و از یک همسایه پیش می‌افتید.
cause-hint_shields = سپرهایتان به { $shields } می‌رسد.
cause-hint_science = { $points } امتیاز به دانش شما می‌افزاید.
cause-hint_points = در وضع کنونی { $points } امتیاز به شما می‌افزاید.
cause-hint_points_and_coins = در وضع کنونی { $points } امتیاز به شما می‌افزاید و { $coins } سکه هم می‌دهد.
cause-hint_coins = { $coins } سکه به شما می‌دهد.
cause-hint_grows = هنوز چیزی نمی‌دهد، ولی آنچه از این پس ساخته شود را می‌شمارد.
cause-hint_if_complete = اگر بنایتان را کامل کنید { $points } امتیاز می‌دهد.
cause-hint_nothing_to_revive = دورریخته‌ها دست‌نخورده می‌ماند.
cause-hint_board = { $resource } تولید می‌کند و { $stages } مرحله دارد.
cause-bad_take_with_third_token = سه رنگ گوناگون یا دو ژتون همرنگ بردارید. پس از برداشتن دو همرنگ، تجارتخانه‌تان می‌گذارد ژتون سومی از رنگ دیگر بردارید.
cause-third_token_differs = ژتون سومتان باید از رنگی جز { $colour } باشد.
cause-cannot_afford_with_gold_cards = هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید. با { $count } طلا و { $cards } کارت طلا که هر یک دو تا می‌ارزد، هنوز { $short } تا کم است.
cause-cannot_afford_with_double_gold = هنوز نمی‌توانید آن را بخرید: { $missing } کم دارید. با هر طلا به جای دو همرنگ، { $needed } طلا لازم است و شما { $count } تا دارید.
cause-too_many_tokens = بازیکنان بیش از { $most } ژتون { $colour } این بازی در دست دارند.
cause-over_token_limit = { $seat } { $held } ژتون دارد، ولی در پایان نوبت حداکثر { $most } ژتون می‌ماند.
cause-too_many_bonuses = کارت‌های { $colour } جعبه برای تخفیف‌های بازیکنان و میز کافی نیست.
cause-prestige_does_not_fit = هیچ دسته‌کارتی به { $seat } آن تخفیف‌ها و { $points } امتیاز را نمی‌دهد. هر دو را بررسی کنید، و اینکه اشراف نزد کیست.
cause-noble_not_earned = { $seat } اشراف‌زاده‌ای دارد، ولی از تخفیف‌های خواستهٔ او { $missing } کم دارد. بررسی کنید اشراف نزد کیست.
cause-goal_before_turn = { $seat } به امتیاز هدف رسیده و نوبت دیگری ندارد. امتیاز را بررسی کنید، و اینکه نوبت کیست.
cause-deck_not_empty = جایی از سطح { $level } خالی است، ولی کارت‌های بازیکنان برای تمام شدن آن دسته کافی نیست.
cause-too_many_victories_at_table = این میز { $victories } نشان پیروزی از دوران { $age } دارد، ولی آن دوران تنها { $most } نبرد دارد.
cause-conflicts_do_not_fit = هیچ نبردی میان همسایه‌ها این نشان‌ها را نمی‌دهد. بازیکنان به ترتیب نشستن دور میز وارد شده‌اند؟
cause-too_many_cards = { $seat } { $cards } کارت دارد، ولی با آن مرحله‌ها تنها برای { $most } کارت نوبت بوده است.

## Names of cards, boards and locations

name-A = الف
name-Abomination = ابامینیشن
name-Academy = آکادمی
name-Alexandria = اسکندریه
name-Altar = قربانگاه
name-America-Chavez = امریکا چاوز
name-Ant-Man = مرد مورچه‌ای
name-Apothecary = عطاری
name-Aqueduct = آباره
name-Archery-Range = میدان تیراندازی
name-Arena = آوردگاه
name-Arsenal = زرادخانه
name-Asgard = آزگارد
name-Atlantis = آتلانتیس
name-Attilan = آتیلان
name-Avengers-Tower = برج انتقام‌جویان
name-B = ب
name-Babylon = بابل
name-Baron-Zemo = بارون زیمو
name-Barracks = سربازخانه
name-Baths = گرمابه
name-Bazar = بازار
name-Beta-Ray-Bill = بتا ری بیل
name-Black-Bolt = بلک بولت
name-Black-Cat = گربهٔ سیاه
name-Black-Panther = پلنگ سیاه
name-Black-Widow = بیوهٔ سیاه
name-Brickyard = آجرپزی
name-Builders-Guild = صنف معماران
name-Bullseye = بولزآی
name-Captain-America = کاپیتان آمریکا
name-Captain-Marvel = کاپیتان مارول
name-Caravansery = کاروان‌سرا
name-Carnage = کارنیج
name-Castrum = اردوگاه
name-Chamber-of-Commerce = اتاق بازرگانی
name-Circus = میدان ارابه‌رانی
name-Clay-Pit = گودال رس
name-Clay-Pool = حوضچهٔ رس
name-Courthouse = دادگاه
name-Craftsmens-Guild = صنف پیشه‌وران
name-Crossbones = کراس‌بونز
name-Crystal = کریستال
name-Daredevil = دردویل
name-Decorators-Guild = صنف آذین‌گران
name-Dispensary = درمانگاه
name-Doctor-Octopus = دکتر اختاپوس
name-Doctor-Strange = دکتر استرنج
name-Drax = درکس
name-East-Trading-Post = تجارتخانهٔ شرقی
name-Electro = الکترو
name-Elektra = الکترا
name-Ephesos = افسوس
name-Excavation = حفاری
name-Falcon = فالکون
name-Forest-Cave = غار جنگلی
name-Fortifications = استحکامات
name-Forum = میدان شهر
name-Foundry = ریخته‌گری
name-Gamora = گامورا
name-Gardens = باغ‌ها
name-Ghost-Rider = روح‌سوار
name-Ghost-Spider = روح عنکبوتی
name-Gizah = جیزه
name-Glassworks = شیشه‌گری
name-Gorgon = گورگون
name-Grandmaster = گرندمستر
name-Green-Goblin = گابلین سبز
name-Groot = گروت
name-Guard-Tower = برج نگهبانی
name-Halikarnassos = هالیکارناسوس
name-Haven = بندرگاه
name-Hawkeye = هاکای
name-Hela = هلا
name-Hell-s-Kitchen = هلز کیچن
name-Hulk = هالک
name-Iron-Fist = مشت آهنین
name-Iron-Man = مرد آهنی
name-Jessica-Jones = جسیکا جونز
name-Karnak = کارناک
name-Kate-Bishop = کیت بیشاپ
name-Kingpin = کینگ‌پین
name-Knowhere = ناکجا
name-Kraven = کریون
name-Laboratory = آزمایشگاه
name-Library = کتابخانه
name-Lighthouse = فانوس دریایی
name-Lizard = مارمولک
name-Lockjaw = لاک‌جا
name-Lodge = انجمن
name-Loki = لوکی
name-Loom = بافندگی
name-Ludus = مدرسهٔ گلادیاتورها
name-Luke-Cage = لوک کیج
name-Lumber-Yard = انبار الوار
name-MODOK = موداک
name-Magistrates-Guild = صنف قاضیان
name-Maria-Hill = ماریا هیل
name-Marketplace = بازارچه
name-Maximus = ماکسیموس
name-Medusa = مدوسا
name-Miles-Morales = مایلز مورالز
name-Mine = معدن
name-Moon-Knight = شوالیهٔ ماه
name-Ms--Marvel = خانم مارول
name-Mysterio = میستریو
name-Nebula = نبیولا
name-Nick-Fury = نیک فیوری
name-Nova = نووا
name-Observatory = رصدخانه
name-Okoye = اوکویه
name-Olympia = المپیا
name-Ore-Vein = رگهٔ معدن
name-Palace = کاخ
name-Pantheon = پانتئون
name-Pawnshop = بنگاه رهنی
name-Philosophers-Guild = صنف فیلسوفان
name-Press = کاغذسازی
name-Prowler = پراولر
name-Punisher = پانیشر
name-Quake = کوئیک
name-Quarry = معدن سنگ
name-Quicksilver = کوئیک‌سیلور
name-Red-Skull = جمجمهٔ سرخ
name-Rhino = راینو
name-Rhodos = رودس
name-Rocket = راکت
name-Ronan = رونان
name-Sandman = مرد شنی
name-Sawmill = چوب‌بری
name-Scarlet-Spider = عنکبوت سرخ
name-Scarlet-Witch = جادوگر سرخ
name-School = مدرسه
name-Scientists-Guild = صنف دانشمندان
name-Scorpion = عقرب
name-Scriptorium = دبیرخانه
name-Senate = سنا
name-She-Hulk = شی‌هالک
name-Shipowners-Guild = صنف کشتی‌داران
name-Shuri = شوری
name-Siege-Workshop = کارگاه منجنیق
name-Silver-Sable = سیلور سیبل
name-Spider-Girl = دختر عنکبوتی
name-Spider-Ham = خوک عنکبوتی
name-Spider-Man = مرد عنکبوتی
name-Spider-Man-2099 = مرد عنکبوتی ۲۰۹۹
name-Spider-Woman = زن عنکبوتی
name-Spies-Guild = صنف جاسوسان
name-Squirrel-Girl = دختر سنجابی
name-Stables = اصطبل
name-Star-Lord = استارلرد
name-Statue = تندیس
name-Stockade = حصار چوبی
name-Stone-Pit = گودال سنگ
name-Strategists-Guild = صنف سرداران
name-Study = اتاق مطالعه
name-Taskmaster = تسک‌مستر
name-Tavern = میخانه
name-Temple = معبد
name-The-Collector = کالکتور
name-Theater = تماشاخانه
name-Thor = ثور
name-Timber-Yard = انبار مصالح
name-Town-Hall = تالار شهر
name-Traders-Guild = صنف بازرگانان
name-Training-Ground = میدان مشق
name-Tree-Farm = درختستان
name-Triskelion = تریسکلیون
name-Triton = تریتون
name-University = دانشگاه
name-Valkyrie = والکری
name-Venom = ونوم
name-Vineyard = تاکستان
name-Vision = ویژن
name-Vulture = کرکس
name-Wakanda = واکاندا
name-Walls = باروها
name-War-Machine = ماشین جنگی
name-Wasp = واسپ
name-Well = چاه
name-West-Trading-Post = تجارتخانهٔ غربی
name-Winter-Soldier = سرباز زمستان
name-Wong = وانگ
name-Workers-Guild = صنف کارگران
name-Workshop = کارگاه
name-Yondu = یاندو
name-day = روز
name-night = شب
