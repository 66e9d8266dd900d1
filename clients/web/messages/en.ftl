### The text of the web table in English, in Fluent syntax. Every other catalogue has these messages.

## The language

language-choice = Language
# "ltr", or "rtl" for a script that runs from right to left.
language-direction = ltr

## Controls and errors that all pages share

brand = Croupier
cancel = Cancel
clear = Start afresh
close = Close
connection-lost = The connection is lost. Trying again… If the server is down, no clock is charged.
copied = Copied
copy = Copy
details-in-english = Technical details, in English
edition-of = Edition of { $box }
file-not-text = That file could not be read.
file-too-large = That file is larger than 1 MB.
game-seven-wonders = 7 Wonders
game-splendor = Splendor
game-splendor-marvel = Splendor: Marvel
go-home = Go to the tables
learn = Learn
loading = Loading…
newer = Newer
no-such-page = There is no such page.
of-player = { $who }: { $what }
older = Older
page-failed = This page did not open
player-name = Name
retry = Try again
sentence = { $text }.
standings = Standings
tap-again = Tap again
term-and-meaning = { $term }: { $meaning }
thinking = Thinking…
too-large = That is more than the server takes at once.
unknown-game = This page is older than the server, and cannot show this game. Load it again.
unreachable = The server cannot be reached. Check your connection, and try again.
yes = Yes
you = you

## Bots

bot-choice = Bot: { $strength }
bot-easiest = Bot: { $strength }, easiest
bot-fault-crash = forfeited, as it crashed
bot-fault-disconnect = forfeited, as it was not connected
bot-fault-illegal_move = forfeited by an illegal move
bot-fault-timeout = forfeited, as it ran out of time
bot-kind-anchor = anchor
bot-kind-heuristic = rules of thumb
bot-kind-mcts = search
bot-kind-random = random
bot-level = level { $level }
bot-name = Bot { $number }
bot-strongest = Bot: { $strength }, strongest

## Options of games

option-boards = Each seat's board
option-cards = Your own cards
option-choose_boards = Players choose their boards
option-cities = Your own cities
option-edition = Edition
option-manufactured_price = Price of a manufactured good
option-max_rounds = Most rounds
option-modules = Expansion
option-nobles = Your own nobles or locations
option-raw_price = Price of a neighbour's raw good
option-rules = Rules of trade
option-sides = Side of the boards
option-take_fewer = Allow taking one or two colours
option-target = Points that start the last round

## The home page

home-called-off = Called off
home-finished = Finished
home-my-games = My games
home-no-public-tables = Nobody is playing in public yet.
home-paused = Paused
home-public-tables = Public tables
home-rank = Your rank: { $rank }
home-rematch-waits = A rematch waits for you
home-rematch-short = A rematch, which a player has left
home-review = Review a saved game
home-seat-waits = Your seat waits for you
home-title = Pull up a chair. Play against friends or bots, or watch.
home-unofficial = An unofficial project. The games belong to their publishers.
home-won = You won

## The form for a new game

form-as-the-rules-say = As the rules say
form-clock = Clock
form-create = Deal the cards
form-file = { $label } (CSV or JSON)
form-friend = A friend, by link
form-game = Game
form-hints = Allow hints
form-key = API key, from whoever runs this server. Joining a table needs none.
form-learn = New to it? Read the rules, or play a guided game
form-manners = Allow takebacks and pauses, if all agree
form-more-options = More options
form-name = Your name
form-no-module = None: the base game
form-number-out-of-range = “{ $label }” takes a whole number from { $min } to { $max }.
form-player-range = { $least } to { $most } players
form-players = Players
form-private = Private: only those with the link can find it
form-title = New game

## The pages of rules

rules-advice = Playing well
rules-aim = The aim
rules-back = Back to the table
rules-examples = These are examples. Each table draws its own.
rules-games = Games
rules-guide-intro = The quickest way to learn is to play. In a guided game you meet the easiest bot, each move comes with advice, and each rule is told when it first matters.
rules-guided-game = Play a guided game
rules-no-such-game = There is no such game.
rules-of-this-table = These are in play at this table.
rules-title = Rules
rules-variants = Editions and expansions

## Seats

seats-already-held = This browser already plays as { $who }. Open the other seat's link in another browser.
seats-awaited = not here yet
seats-bad-link = This link is cut short, or the host has replaced it. Open the whole link, or ask for a new one.
seats-bot-to-seat = Bot to seat
seats-close = Close the table
seats-close-question = Close this table for everyone?
seats-conceded = out
seats-free = Free the seat
seats-free-question = Take the seat from { $who }, and open it to anyone?
seats-freed = The host has freed your seat, or given it a new link. You can take an open seat, or watch.
seats-invitation = Link for players and spectators
seats-join = Take a seat
seats-leave = Leave my seat
seats-leave-question = Leave your seat to someone else?
seats-links = Links and seats
seats-lost = This browser no longer holds your seat, so you are watching. The host can give it back.
seats-name = Seat { $number }
seats-open = Open seat
seats-other-device = Move to another device
seats-own-link = Your own link, for another device. Keep it secret: whoever opens it is you.
seats-ready = I am ready
seats-reissue = New link
seats-reissue-question = Make a new link for { $who }, who has lost the seat? The old one stops working.
seats-replace-question = Put a bot in place of { $who }?
seats-seat-bot = Seat a bot
seats-send-link = Send this to { $who } alone
seats-shared-name = { $number }. { $name }
seats-start = Start; bots take open seats
seats-you = You

## A table's terms

terms-bank = { $span } in all
terms-bank-and-increment = { $span }, plus { $extra } a move
terms-bot-moves = When time runs out, a bot makes the move
terms-cards-exposed = Hidden cards may have been seen, as before a takeback
terms-deal-supplied = The host chose this deal, and may know the hidden cards
terms-forfeit = Running out of time loses the game
terms-hints = Hints
terms-no-clock = No clock
terms-no-hints = No hints
terms-pauses = Pauses
terms-per-move = { $span } a move
terms-private = Private
terms-takebacks = Takebacks
terms-title = Terms of this table

## A table

table-advice = { $move }. { $reason }
table-board = Board
table-hint = Hint
table-hinted = Hinted
table-more = More
table-offline = No connection
table-offline-sending = No connection. Your move will be sent
table-over = Game over
table-pause = Pause
table-paused = Paused
table-payment = Way to pay
table-resign = Resign
table-resign-question = Give this game up?
table-seat-open = A seat is open: see “More”.
table-sending = Sending your move…
table-stop-guide = Stop the guide
table-take-back = Take back
table-take-back-question = Undo your last turn, and every move since? Other players must agree.
table-tap-to-learn = Tap anything to learn what it does
table-timed-out = Your time ran out, so a bot chose for you.
table-timed-out-with = Your time ran out. { $moves }.
table-turn-alert = Chime and notify me on my turn
table-waiting-for = Waiting for { $who }
table-waiting-for-players = Waiting for players
table-watching = Waiting for { $who }; you are watching
table-ways =
    { $count ->
        [one] { $count } way ▾
       *[other] { $count } ways ▾
    }
table-withdraw = Change
table-your-turn = Your turn

## Requests that players must agree to

offer-agree = Agree
offer-asked-abort = { $who } asks to end the game with no result; waiting for { $others }
offer-asked-add_time =
    { $seconds ->
        [one] { $who } asks to add { $seconds } second to the clock of { $whose }; waiting for { $others }
       *[other] { $who } asks to add { $seconds } seconds to the clock of { $whose }; waiting for { $others }
    }
offer-asked-own-take_back = { $who } asks to take back their last turn; waiting for { $others }
offer-asked-pause = { $who } asks for a pause; waiting for { $others }
offer-asked-resume = { $who } asks to play on; waiting for { $others }
offer-asked-take_back = { $who } asks to let { $whose } take back a turn; waiting for { $others }
offer-granted-abort = The game was ended with no result
offer-granted-add_time =
    { $seconds ->
        [one] { $whose } got { $seconds } more second
       *[other] { $whose } got { $seconds } more seconds
    }
offer-granted-pause = The game was paused
offer-granted-resume = The game went on
offer-granted-take_back = The last turn of { $whose } was taken back
offer-paused = Clocks and bots stand still.
offer-refuse = Refuse
offer-resume = Play on
offer-withdraw = Never mind

## The log

log-abandoned = The game was closed, as nobody had played for a long time
log-declined = { $who } ended the request
log-ended = The game ended
log-forfeited = { $who } forfeited the game
log-hinted = { $who } took a hint
log-joined = { $who } sat down
log-lapsed = The request of { $who } lapsed unanswered
log-last-moves = Last moves:
log-left = The seat of { $who } is open again
log-outage = The server was down for a while, which cost no clock any time
log-outage-shuffled = The server went back to an earlier state, so the cards not yet dealt were shuffled
log-rematch = A rematch was dealt
log-replaced = { $who } was replaced
log-resigned = { $who } resigned
log-separator = { "; " }
log-stand-in = A bot playing for { $who }
log-started = The game began
log-timedOut = { $who } ran out of time
log-title = What happened
log-tokenReissued = { $who } got a new link from the host
log-withdrew = { $who } took back a choice

## The result

result-all-passed = Everyone passed.
result-called-off = The game was called off
result-decline-rematch = Decline it
result-forfeited = { $who } forfeited.
result-join-rematch = Join it
result-rematch = Rematch
result-rematch-closed = The host closed the rematch's table.
result-rematch-short = A rematch is waiting, but a player has left it.
result-rematch-waiting = A rematch is waiting.
result-resigned = { $who } resigned.
result-round-limit = The limit of rounds was reached.
result-save = Save the record
result-timed_out = { $who } ran out of time.
result-title = Result
result-watch-rematch = Watch it
result-winners =
    { $count ->
        [one] { $who } wins
       *[other] { $who } share the win
    }

## The review

review-against = Against
review-better = Better: { $move } ({ $chance }). { $reason }
review-chances = Chances to win
review-chart = Each seat's chance, move by move
review-fault = { $who }: { $fault }
review-first = First
review-last = Last
review-move = Move
review-move-number = Move { $number }
review-next = Next
review-no-mistakes = None found.
review-play-as = Play in place of
review-play-on = Play on from here
review-played = { $move } ({ $chance })
review-position = After move { $shown } of { $total }
review-previous = Back
review-secret-choice = { $who } chose in secret
review-seen-by = Seen by
review-spectator = A spectator
review-title = Review
review-worst-moves = Worst moves: { $who }

## Columns of standings

column-bot = Bot
column-connected = Connected
column-draws = Draws
column-faults = Faults
column-games = Games
column-interval = 95% interval
column-losses = Losses
column-player = Player
column-points = Points
column-rank = Rank
column-rating = Rating
column-rival = Rival
column-score = Score
column-time = Time
column-version = Version
column-wins = Wins

## Tournaments

tournament-deals-rotated = Each deal was replayed with the seats rotated.
tournament-deals-separate = Every game had a deal of its own.
tournament-finished-after =
    { $played ->
        [one] Finished after { $played } game
       *[other] Finished after { $played } games
    }
tournament-game-number = Game number, from 0
tournament-no-such-game = The games have the numbers 0 to { $last }.
tournament-none = This server has no tournaments.
tournament-not-standings = That file is not a tournament's standings.json.
tournament-open-standings = Open a standings.json file
tournament-progress =
    { $planned ->
        [one] { $played } of { $planned } game
       *[other] { $played } of { $planned } games
    }
tournament-review = Review the game
tournament-status-cancelled = Cancelled
tournament-status-failed = Failed
tournament-status-finished = Finished
tournament-status-running = Running
tournament-test-failed = The test failed (H0): the first entrant leads by { $low } Elo or less, rather than { $high }.
tournament-test-passed = The test passed (H1): the first entrant leads by { $high } Elo or more, rather than { $low }.
tournament-test-undecided = The sequential test is undecided.
tournament-title = Tournaments

## Ladders

ladder-back-to-standings = Back to the standings
ladder-bank = { $bank } s a game
ladder-connected = yes
ladder-deadline = Deadline: { $end }
ladder-final = The final
ladder-flagged-pair =
    { $games ->
        [one] { $name } scored { $score } in { $games } game against { $rival }. Their other results predict { $expected }.
       *[other] { $name } scored { $score } in { $games } games against { $rival }. Their other results predict { $expected }.
    }
ladder-flagged-pairs = Results that do not fit the ratings
ladder-frozen = Frozen
ladder-game = Game { $number }
ladder-games = Games
ladder-games-played = Games played: { $played }
ladder-head-to-head = Head to head, over all versions
ladder-head-to-head-in-final = Head to head in the final
ladder-held-up = The ladder is held up: { $problem }
ladder-history = History
ladder-increment = { $increment } s more for each move
ladder-move-limit = At most { $limit } s a move
ladder-no-games = It has not played yet.
ladder-no-runner = No runner is connected, so no submitted bot plays.
ladder-none = This server has no ladders.
ladder-not-connected = no
ladder-not-played = Has not played
ladder-provisional = provisional
ladder-rank = Rank { $rank }
ladder-ranking = Bots are ranked by the low end of their interval. A provisional rating has too few games for a rank. The bot “anchor” never changes, and has 1,000.
ladder-seats =
    { $seats ->
        [one] { $seats } seat a table
       *[other] { $seats } seats a table
    }
ladder-shared-first = Shared first place
ladder-struck = Its games are struck
ladder-title = Ladders
ladder-won = Won

## Splendor. $box is "marvel" in Splendor: Marvel

splendor-amount-black =
    { $count ->
        [one] { $count } onyx
       *[other] { $count } onyxes
    }
splendor-amount-blue =
    { $count ->
        [one] { $count } sapphire
       *[other] { $count } sapphires
    }
splendor-amount-gold = { $count } gold
splendor-amount-goldCards =
    { $count ->
        [one] { $count } gold card
       *[other] { $count } gold cards
    }
splendor-amount-green =
    { $count ->
        [one] { $count } emerald
       *[other] { $count } emeralds
    }
splendor-amount-orange = { $count } Soul
splendor-amount-purple = { $count } Power
splendor-amount-reality = { $count } Reality
splendor-amount-red =
    { $count ->
        [one] { $count } ruby
       *[other] { $count } rubies
    }
splendor-amount-shield = { $count } S.H.I.E.L.D.
splendor-amount-space = { $count } Space
splendor-amount-time = { $count } Time
splendor-amount-white =
    { $count ->
        [one] { $count } diamond
       *[other] { $count } diamonds
    }
splendor-amount-yellow = { $count } Mind
splendor-bank = Bank
splendor-bonuses = Bonuses: { $count }
splendor-button-buy = Buy for
splendor-button-buy-free = Buy for nothing
splendor-button-buy-with-cards = Buy with cards worth
splendor-button-choose = Choose this one
splendor-button-colour = Make the joker
splendor-button-confirm-decline = Yes, do not buy
splendor-button-confirm-pass = Yes, pass
splendor-button-decline = Do not buy
splendor-button-discard = Pay with this card
splendor-button-evict = Send a stronghold home
splendor-button-free-card = Take for nothing
splendor-button-move-stronghold = Move one here from { $from }
splendor-button-pass = Pass
splendor-button-place-stronghold = Place a stronghold
splendor-button-put-back = Put back { $gem }
splendor-button-reserve = Reserve
splendor-button-reserve-for-gold = Reserve, and get
splendor-button-reserve-noble = Set this noble aside
splendor-button-return = Return
splendor-button-take = Take
splendor-card = level { $level } { $gem } card
splendor-card-id = #{ $id }
splendor-card-of-level = level { $level } card
splendor-card-with-id = { $kind } (#{ $id })
splendor-card-with-name = { $kind } ({ $name }, #{ $id })
splendor-cities-city = city asking for { $demand }
splendor-cities-last-round = This round is the last
splendor-cities-other = { $count } of any one other colour
splendor-cities-round = Round { $round } · playing for a city
splendor-cities-taken = { $who } took a city
splendor-cities-title = Cities
splendor-costs = costs { $cost }
splendor-deck = Level { $level } deck, { $size } left
splendor-gem-black = onyx
splendor-gem-blue = sapphire
splendor-gem-gold = gold
splendor-gem-goldCards = gold card
splendor-gem-green = emerald
splendor-gem-orange = Soul
splendor-gem-purple = Power
splendor-gem-reality = Reality
splendor-gem-red = ruby
splendor-gem-shield = S.H.I.E.L.D.
splendor-gem-space = Space
splendor-gem-time = Time
splendor-gem-white = diamond
splendor-gem-yellow = Mind
splendor-guide-goal = That is the card that your last turn was for.
splendor-guide-last-round = This is your last turn.
splendor-guide-tokens = These tokens go toward the cards on the table.
splendor-help-bank = Bank: { $tokens }
splendor-help-bonus = It takes 1 { $gem } off the cost of its owner's later cards.
splendor-help-bought = Cards: { $cards }.
splendor-help-bought-card = #{ $id } ({ $points })
splendor-help-cost = Before bonuses it costs { $cost }.
splendor-help-cost-in-cards = It costs bought cards whose bonuses come to { $cost }.
splendor-help-counts = Cards: { $cards }, Tokens: { $tokens }.
splendor-help-counts-with-nobles =
    { $box ->
        [marvel] Cards: { $cards }, Locations: { $nobles }, Tokens: { $tokens }.
       *[base] Cards: { $cards }, Nobles: { $nobles }, Tokens: { $tokens }.
    }
splendor-help-guarded = Strongholds guard it, so only { $guard } can buy or reserve it.
splendor-help-has-post = A trading post adds to that. { $rule }
splendor-help-held = { $who }: { $gem }. Tokens: { $tokens }, Bonuses: { $bonuses }
splendor-help-held-tokens = { $who }: { $gem }. Tokens: { $tokens }
splendor-help-hidden = Only its owner knows it, until it is bought.
splendor-help-hidden-title = A card that { $who } reserved unseen
splendor-help-noble-reserved = Only { $name } can receive it.
splendor-help-points = It gives { $points }.
splendor-help-post = trading post asking for { $demand }
splendor-help-tags =
    { $count ->
        [one] It has { $count } Avengers tag.
       *[other] It has { $count } Avengers tags.
    }
splendor-last-round = Last round
splendor-lesson-affordable = A card that glows is one that you can afford.
splendor-lesson-last-round = This is the last round, so only points matter now.
splendor-lesson-own-way = The arrow is only advice. Tap any card to see what it does and what you still lack for it.
splendor-lesson-power = The Orient card in the picture has a power. { $rule }
splendor-lesson-start = You collect tokens, to buy cards, to score. Each turn you do one thing. Tap what has the blue arrow, read its explanation, and confirm with its button.
splendor-log-bought = { $who } bought a { $what } for { $price }
splendor-log-bought-free = { $who } bought a { $what } for nothing
splendor-log-passed = { $who } passed
splendor-log-reached =
    { $box ->
        [marvel] { $who } has the gauntlet: this round is the last
       *[base] { $who } reached the target: this round is the last
    }
splendor-log-reserved = { $who } reserved a { $what }
splendor-log-reserved-unseen = { $who } reserved a { $what } from its deck
splendor-log-returned = { $who } returned { $what }
splendor-log-took = { $who } took { $what }
splendor-log-visited =
    { $box ->
        [marvel] { $who } took a location: { $points }
       *[base] A noble visited { $who }: { $points }
    }
splendor-marvel-called-off = Nobody has the gauntlet any more: play goes on
splendor-marvel-gauntlet = Gauntlet
splendor-marvel-stones = Gauntlet: { $held }
splendor-marvel-tags = Avengers tags: { $count }
splendor-marvel-tile = Avengers tile
splendor-marvel-took-tile = { $who } took the Avengers tile
splendor-move-buy = Buy the { $what } for { $price }
splendor-move-buy-free = Buy the { $what } for nothing
splendor-move-buy-with-cards = Buy the { $what } with cards
splendor-move-choose = Choose the { $noble }
splendor-move-choose-named = Choose { $name }
splendor-move-city = Take the city asking for { $demand }
splendor-move-colour = Make the joker's colour { $gem }
splendor-move-discard = Pay with the { $what }
splendor-move-evict = Send home a stronghold from the { $what }
splendor-move-freeCard = Take the { $what } for nothing
splendor-move-move-stronghold = Move a stronghold from the { $from } to the { $to }
splendor-move-pass = Pass
splendor-move-place-stronghold = Place a stronghold on the { $to }
splendor-move-reserve =
    { $gain ->
        [0] Reserve the { $what }
       *[other] Reserve the { $what }, and get { $gold }
    }
splendor-move-reserve-deck =
    { $gain ->
        [0] Reserve the top card of the level { $level } deck
       *[other] Reserve the top card of the level { $level } deck, and get { $gold }
    }
splendor-move-reserve-orient-deck =
    { $gain ->
        [0] Reserve the top card of the level { $level } Orient deck
       *[other] Reserve the top card of the level { $level } Orient deck, and get { $gold }
    }
splendor-move-return = Return { $tokens }
splendor-move-set-aside = Set aside the { $noble }
splendor-move-set-aside-named = Set aside { $name }
splendor-move-take = Take { $tokens }
splendor-noble =
    { $box ->
        [marvel] location asking for { $demand }
       *[base] noble asking for { $demand }
    }
splendor-nobles =
    { $box ->
        [marvel] Locations
       *[base] Nobles
    }
splendor-nothing = nothing
splendor-orient-bought-with-cards = { $who } bought a { $what }, to be paid with cards
splendor-orient-card = level { $level } Orient card
splendor-orient-coloured = { $who } gave a joker a colour: { $gem }
splendor-orient-costs-cards = costs cards worth { $cost }
splendor-orient-deck = Level { $level } Orient deck, { $size } left
splendor-orient-discarded = { $who } discarded a { $what }
splendor-orient-joker = { $gem } joker
splendor-orient-set-aside = { $who } set a noble aside
splendor-orient-title = The Orient
splendor-orient-took-free = { $who } took a { $what } as a free card
splendor-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
splendor-post-double_gold = Gold pays for two alike
splendor-post-five_prestige = 5 prestige
splendor-post-prestige_per_post = 1 prestige for each post
splendor-post-rule-double_gold = Each of its owner's gold tokens pays for two tokens of one colour.
splendor-post-rule-five_prestige = It is worth 5 prestige.
splendor-post-rule-prestige_per_post = It is worth 1 prestige for each post that its owner has, itself included.
splendor-post-rule-third_token = When its owner takes two tokens of one colour, one of another colour comes too.
splendor-post-rule-token_after_purchase = After each purchase, its owner takes one token other than gold.
splendor-post-third_token = A third token with two alike
splendor-post-token_after_purchase = A token after each purchase
splendor-posts-and-noble = + a noble
splendor-posts-opened = { $who } opened a trading post: { $power }
splendor-posts-title = Trading Posts
splendor-posts-with-noble = { $bonuses } and a noble
splendor-power-double = Two bonuses
splendor-power-free_card = Free card
splendor-power-gold = Two gold, once
splendor-power-joker = Joker
splendor-power-joker_and_free_card = Joker, free card
splendor-power-paid_with_cards = Pay with cards
splendor-power-reserve_noble = Reserve a noble
splendor-power-rule-double = A double card counts as two bonuses, for costs and for nobles.
splendor-power-rule-free_card = Its buyer at once takes a face-up card of the level below, for nothing.
splendor-power-rule-gold = A gold card gives no bonus. In a later purchase you may discard it as two gold, and any unused half is lost.
splendor-power-rule-joker = A joker becomes, for good, one more bonus of a colour that you already own.
splendor-power-rule-joker_and_free_card = { splendor-power-rule-joker } { splendor-power-rule-free_card }
splendor-power-rule-paid_with_cards = You pay by discarding bought cards of the colour shown, and lose their bonuses and prestige. Tokens cannot pay for it.
splendor-power-rule-reserve_noble = Its buyer sets a noble aside, whom nobody else can then receive.
splendor-prestige = { $count } prestige
splendor-prompt-act = Pick tokens, a card or a deck
splendor-prompt-choose_city = Choose a city
splendor-prompt-choose_noble =
    { $box ->
        [marvel] Choose a location
       *[base] Choose the noble who visits
    }
splendor-prompt-discard =
    { $owed ->
        [one] Choose a card to discard: { $owed } bonus is still to pay
       *[other] Choose a card to discard: { $owed } bonuses are still to pay
    }
splendor-prompt-extra_purchase = You may buy the card with your three strongholds
splendor-prompt-extra_token = Pick your extra token
splendor-prompt-free_card = Pick a free card
splendor-prompt-joker_colour = Choose the joker's colour
splendor-prompt-more-tokens = Pick more tokens
splendor-prompt-picked = You picked
splendor-prompt-reserve_noble = Choose a noble to set aside
splendor-prompt-return_tokens = Too many tokens: pick one to return
splendor-prompt-stronghold = Pick a card, to put a stronghold on it or to send a rival's home
splendor-prompt-stuck = You have no move
splendor-reserved = Reserved
splendor-round = Round { $round } · playing to { $target }
splendor-rule-avengers = Some cards bear Avengers tags. The first player with three takes the Avengers tile, worth 3 points, and loses it to anyone who gets more tags.
splendor-rule-bonus = Each card that you buy is a bonus: for good, it takes one token of its colour off the cost of every later card.
splendor-rule-city = A player who ends a turn with all that a city asks for takes it, and that round is the last. Only a player with a city can win. The colours are bonuses, not tokens.
splendor-rule-deck = Its top card can be reserved unseen, and then only you know it. Higher levels cost more and score more.
splendor-rule-extra-purchase = With all three strongholds on one card, you may buy it after your action, as an extra purchase at its usual cost.
splendor-rule-gauntlet = The gauntlet asks for { $target } points, a bonus of each colour and the Time token. Whoever ends a turn with all that starts the last round, and only a player who has it all can win.
splendor-rule-gold = A { $gold } token pays for any colour, and comes only by reserving a card.
splendor-rule-limit = You may end a turn with at most ten tokens; any more go back.
splendor-rule-noble =
    { $box ->
        [marvel] A location comes to the first player who ends a turn with the bonuses that it shows. It costs nothing, and tokens do not count toward it.
       *[base] A noble comes to the first player who ends a turn with the bonuses that it shows. It costs nothing, and tokens do not count toward it.
    }
splendor-rule-post = Every player who ends a turn with the bonuses that a post shows gains its power for good. It costs nothing.
splendor-rule-reserving = A card that you reserve is yours alone to buy later, and brings a { $gold } token if the bank has one. You may hold three.
splendor-rule-strongholds = After each purchase you put one of your three strongholds on a face-up card, move one, or send a rival's home. Only its owner can buy or reserve a guarded card.
splendor-rule-taking = On your turn you may take three tokens of different colours, or two of one colour if the bank has at least four of it.
splendor-rule-target = Once someone has { $target } prestige, the round is played to its end, and the most prestige wins. In a tie, fewer cards win.
splendor-rule-time = Your first level 3 card brings the Time token. It is never spent, and counts toward your ten tokens.
splendor-rules-advice-cheap-cards = A few cheap cards pay for themselves, above all in the colours that the tiles and the dear cards ask for. But a game is short: by its middle, buy what scores.
splendor-rules-advice-marvel = Points alone do not win. Plan early for a level 3 card, and for the colour that you lack.
splendor-rules-advice-plan = Before you take tokens, pick the card that they are for. Tokens without a plan only run into the limit of ten.
splendor-rules-advice-rivals = Look at what your rivals can afford. Reserving the card that one of them is saving for can cost them several turns.
splendor-rules-aim = You collect tokens and spend them on cards. Cards make later cards cheaper, and the dearer ones score. On each turn you do one of three things: take tokens, buy a card, or reserve one.
splendor-rules-buying = A card shows its cost at the bottom, and its score and colour at the top. The last card here costs { $cost }, gives { $points }, and its colour is { $gem }. The tokens that you pay go back to the bank.
splendor-rules-buying-title = Buying a card
splendor-rules-cities-advice = Choose your city early, and prefer cards that bring both its colours and prestige.
splendor-rules-cities-demand = A city shows the prestige that it asks for, and the bonuses. An equals sign asks for that many of any one other colour. If several players have a city, the most prestige among them wins.
splendor-rules-cities-intro = Three cities replace the nobles.
splendor-rules-marvel-intro = This is Splendor with heroes for cards, Infinity Stones for colours, locations for nobles, and a harder way to win.
splendor-rules-marvel-winner = Among players with the gauntlet, the most points win; then the Avengers tile, then fewer cards. If the tile moves and nobody has the gauntlet any more, play goes on.
splendor-rules-one-noble = You receive at most one in a turn.
splendor-rules-orient-advice = Jokers and double cards reach nobles fast. Watch the free cards too: with one, a rival can snatch the card that you were saving for.
splendor-rules-orient-intro = Each level has two more face-up cards, from a deck of their own. You buy and reserve them like any other, and each has a power.
splendor-rules-posts-advice = A post that brings tokens is worth most when it comes early. Those that bring prestige can end a game sooner than your rivals expect.
splendor-rules-reserving-title = Reserving a card
splendor-rules-reserving-unseen = You may also reserve the top card of a deck, unseen by the others.
splendor-rules-second-edition = This edition draws them from { $count }, two more than the first had. Nothing else differs.
splendor-rules-strongholds-advice = Guard the card that you are saving for, and send a stronghold home when a rival has two on a card that they can afford.
splendor-rules-strongholds-return = When the card leaves the table, its strongholds go home.
splendor-rules-take-fewer = At this table you may also take just one or two colours.
splendor-rules-taking-title = Taking tokens
splendor-strongholds-count = Strongholds of { $who }: { $count }
splendor-strongholds-declined = { $who } declined the extra purchase
splendor-strongholds-evicted = { $who } sent home a stronghold of { $owner } from the { $card }
splendor-strongholds-moved = { $who } moved a stronghold from the { $from } to the { $to }
splendor-strongholds-placed = { $who } placed a stronghold on the { $card }
splendor-strongholds-title = Strongholds
splendor-strongholds-went-home = A stronghold went back to { $who }
splendor-terms-city = Playing for a city
splendor-terms-rounds =
    { $count ->
        [one] At most { $count } round
       *[other] At most { $count } rounds
    }
splendor-terms-take-fewer = One or two colours may be taken
splendor-terms-target = Playing to { $target }
splendor-tokens = Tokens: { $count }

## Advice at a real table of Splendor

adviser-ask = Show the best moves for { $who }
adviser-bonus-colour = The colour of the card's bonus
adviser-bonuses = Bonuses: bought cards of each colour
adviser-chance = Chance to win: { $chance }
adviser-clear-question = Clear the whole table?
adviser-deck-empty = No card: the deck has run out
adviser-intro = Enter what lies on the table, with the players in their order of play from the one who began. This is for the base game. The entry stays in this browser, so after each round change only what has moved.
adviser-level = Level { $level }
adviser-market = Cards on the table
adviser-market-missing = First pick each card that is on the table.
adviser-noble = Noble { $place }
adviser-noble-owner = Who has noble { $place }
adviser-nobles-help = Enter all that were dealt, and who has each.
adviser-nobles-missing = First pick each noble that was dealt.
adviser-nobody = Nobody
adviser-own-unseen = Pick the faces of the cards that { $who } reserved, as the advice depends on them.
adviser-place = Level { $level }, card { $place }
adviser-prestige = Prestige, with nobles
adviser-remove = Clear this place
adviser-reserved-card = A card that { $who } reserved
adviser-title = Advice at a real table of Splendor
adviser-to-move = Whose turn it is
adviser-tokens = Tokens
adviser-unseen = An unseen card of level { $level }

## 7 Wonders

wonders-age = Age { $age }
wonders-amount = { $count } { $good }
wonders-built = built
wonders-button-board = Choose this wonder
wonders-button-build =
    { $price ->
        [bank] Build: { $bank } to the bank
        [trade] Build
       *[free] Build: free
    }
wonders-button-confirm-pass = Yes, take nothing
wonders-button-discard = Discard: get { $gain }
wonders-button-free-build = Use the free build
wonders-button-pass = Take nothing
wonders-button-stage =
    { $price ->
        [bank] Wonder stage: { $bank } to the bank
        [trade] Wonder stage
       *[free] Wonder stage: free
    }
wonders-card-of-colour = { $colour } card
wonders-category-civilian = Civilian
wonders-category-commerce = Commerce
wonders-category-guilds = Guilds
wonders-category-military = Military
wonders-category-science = Science
wonders-category-treasury = Treasury
wonders-category-wonder = Wonder
wonders-choice-house = House rules
wonders-choice-official = Official
wonders-choice-random = By chance
wonders-choosing = choosing
wonders-chosen = has chosen
wonders-coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
wonders-colour-blue = blue
wonders-colour-brown = brown
wonders-colour-green = green
wonders-colour-grey = grey
wonders-colour-purple = purple
wonders-colour-red = red
wonders-colour-yellow = yellow
wonders-copies = copies { $guild }
wonders-costs = cost: { $cost }
wonders-defeat-token = defeat token
wonders-discount-manufactured =
    { $side ->
        [left] a manufactured good from the left neighbour costs { $price }
        [right] a manufactured good from the right neighbour costs { $price }
       *[both] a manufactured good from either neighbour costs { $price }
    }
wonders-discount-raw =
    { $side ->
        [left] a raw good from the left neighbour costs { $price }
        [right] a raw good from the right neighbour costs { $price }
       *[both] a raw good from either neighbour costs { $price }
    }
wonders-free = free
wonders-free-build-ready = free build ready
wonders-free-with = free with { $cards }
wonders-good-clay = clay
wonders-good-glass = glass
wonders-good-loom = loom
wonders-good-ore = ore
wonders-good-papyrus = papyrus
wonders-good-stone = stone
wonders-good-wood = wood
wonders-hand = Your hand
wonders-help-card = { $name } ({ $kind })
wonders-help-category = { $category } { $points }
wonders-help-conflicts = Conflicts: { $tokens }.
wonders-help-cost = Cost: { $cost }.
wonders-help-free-with = It is free for a city that has { $before }.
wonders-help-leads-to = It makes { $after } free.
wonders-help-makes = Makes { $goods }.
wonders-help-prices = For a raw good this city pays { $rawLeft } to the left or { $rawRight } to the right, and for a manufactured one { $madeLeft } or { $madeRight }.
wonders-help-stage = { $board }, Stage { $stage } ({ $state })
wonders-help-stage-summary = Stage { $stage } ({ $cost }): { $effects }.
wonders-if-complete = { $points } if your wonder is complete
wonders-leads-to = leads to { $cards }
wonders-left-neighbour = left neighbour
wonders-lesson-cards = A card shows what it gives at the top, and its cost beneath. Those that glow, you can build.
wonders-lesson-start = You build a city, one card a turn, and pass the rest of your hand on. Tap the card with the blue arrow, read its explanation, and confirm with a button.
wonders-log-age = Age { $age } began
wonders-log-board = { $who } chose { $board }
wonders-log-build =
    { $price ->
        [paid] { $who } built { $card }, paying { $payments }
       *[free] { $who } built { $card }
    }
wonders-log-conflict = { $who } won { $points } in a conflict with { $loser }, who took a defeat token
wonders-log-discard = { $who } discarded { $card }
wonders-log-discard-unseen = { $who } discarded a card
wonders-log-earned = { $who } got { $coins } from the bank
wonders-log-free-build = { $who } built { $card } with the wonder's free build
wonders-log-leftovers = The cards left over were discarded
wonders-log-pass = { $who } took nothing from the discard pile
wonders-log-revive = { $who } built { $card } from the discard pile
wonders-log-stage =
    { $price ->
        [paid] { $who } built a wonder stage with { $card }, paying { $payments }
       *[free] { $who } built a wonder stage with { $card }
    }
wonders-log-stage-unseen =
    { $price ->
        [paid] { $who } built a wonder stage, paying { $payments }
       *[free] { $who } built a wonder stage
    }
wonders-makes = makes { $goods }
wonders-move-board = Choose { $board }
wonders-move-build =
    { $price ->
        [paid] Build { $card }, paying { $payments }
       *[free] Build { $card }
    }
wonders-move-discard = Discard { $card }
wonders-move-discard-for = Discard { $card } for { $gain }
wonders-move-freeBuild = Build { $card } with your wonder's free build
wonders-move-pass = Take nothing from the discard pile
wonders-move-revive = Build { $card } from the discard pile
wonders-move-stage =
    { $price ->
        [paid] Build a wonder stage with { $card }, paying { $payments }
       *[free] Build a wonder stage with { $card }
    }
wonders-next-stage = the next stage
wonders-no-board = No wonder yet
wonders-paid-to = { $coins } to { $who }
wonders-paid-to-bank = { $coins } to the bank
wonders-passes-left = Hands pass left
wonders-passes-right = Hands pass right
wonders-per =
    { $where ->
        [own] { $gain } per { $what } in your city
        [neighbours] { $gain } per { $what } in neighbouring cities
       *[all] { $gain } per { $what } in your city and neighbouring cities
    }
wonders-pile = Discard pile
wonders-pile-size = Discard pile: { $count }
wonders-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
wonders-power-copy_guild = copy a neighbour's guild
wonders-power-first_of_age_free = first card of each age free
wonders-power-first_of_colour_free = first card of each colour free
wonders-power-free_build = one free build an age
wonders-power-last_of_age_free = sixth card of each age free
wonders-power-revive = build from the discard pile
wonders-power-rule-copy_guild = At the end, its owner also scores the best guild that a neighbour built.
wonders-power-rule-first_of_age_free = From then on, a card that is built in an age's first turn is free.
wonders-power-rule-first_of_colour_free = From then on, a card is free if the city has none of its colour.
wonders-power-rule-free_build = Once in each age, its owner may build a card from the hand for nothing.
wonders-power-rule-last_of_age_free = From then on, a card that is built in an age's sixth turn is free.
wonders-power-rule-revive = At the end of that turn, its owner looks through the discard pile and may build one card from it for nothing.
wonders-power-rule-seventh_card = Its owner also plays the last card of each age, which the others discard.
wonders-power-seventh_card = play the seventh card
wonders-prompt-choose_board = Choose your wonder
wonders-prompt-choose_card = Pick a card
wonders-prompt-chosen = Your choice: { $move }
wonders-prompt-revive = Build a card from the discard pile
wonders-prompt-seventh_card = Play your seventh card
wonders-right-neighbour = right neighbour
wonders-rule-chains = A card with a chain is free if your city has the card that the chain names.
wonders-rule-coins = Coins pay for some cards and for the neighbours' goods. At the end, every 3 coins are a point.
wonders-rule-discount = The lower price holds from the next turn on.
wonders-rule-goal = After three ages of six turns, the most points win. In a tie, the most coins win.
wonders-rule-goods = Goods are not used up: what a city makes, it has again on every turn.
wonders-rule-guilds = Purple cards are guilds. They come only in age 3, and most score for what your neighbours have built.
wonders-rule-income = The coins come once, when it is built.
wonders-rule-one-of = It makes one of them each turn, whichever is needed.
wonders-rule-pile = Discarded cards, and those left over after an age, lie here face down. Only Halikarnassos may build from them.
wonders-rule-points = The points count at the end.
wonders-rule-science = Each of the three science symbols scores its count times itself, and each full set of three scores 7 more. So 2 gears, 1 tablet and 1 compass make 4 + 1 + 1 + 7 = 13.
wonders-rule-shields = At the end of each age you compare shields with each neighbour. More shields win 1, 3 or 5 points, by the age, and fewer lose 1.
wonders-rule-stages = Stages are built in order, in any age. For each you pay its cost and put any card of your hand face down under the board.
wonders-rule-trade = What you lack, you can buy from your two neighbours, who cannot refuse. They sell what their board and their brown and grey cards make, each once a turn.
wonders-rule-turn = All players pick a card at the same time, and either build it, use it for a stage of their wonder, or discard it for 3 coins. Then each passes the rest of the hand on.
wonders-rules-advice-goods = In age 1, get the goods that your wonder needs and that your neighbours do not sell. Most points come later.
wonders-rules-advice-passing = See what you pass on. A card that would suit your neighbour too well is the one to put under your wonder.
wonders-rules-advice-shields = One shield more than a neighbour wins as much as five more. Science is the opposite: it pays only if you take a lot of it.
wonders-rules-blue = Blue cards simply score what they show.
wonders-rules-blue-title = Blue cards and chains
wonders-rules-cards = A card shows what it gives at the top, and its cost beneath. Brown cards make the four raw goods, and grey cards the three manufactured ones.
wonders-rules-green-title = Green cards: science
wonders-rules-house = Under this table's house rules, a discount takes 1 coin off the price, and the two Trading Posts swap sides.
wonders-rules-passing = Hands pass left in ages 1 and 3, and right in age 2. The seventh card of an age is discarded. A city never has two cards of one name.
wonders-rules-prices = A raw good costs { $raw }, and a manufactured one { $made }. Some yellow cards lower these prices.
wonders-rules-production = Your board makes one good from the start. A slash between goods means one of them, chosen anew each turn. What you gain in a turn, coins or cards, you can use only from the next.
wonders-rules-red-title = Red cards: conflicts
wonders-rules-second-edition = The game is the same, with some new cards and costs, and boards that have a day and a night side. Olympia makes certain cards free, and no longer copies a guild. Tap a stage at the table to read its power.
wonders-rules-second-edition-title = The second edition
wonders-rules-setup = Each player builds a city around a wonder, starts with 3 coins, and is dealt seven cards in each age.
wonders-rules-trade-title = Goods and trade
wonders-rules-wonder-title = Your wonder
wonders-rules-yellow = Yellow cards bring coins, goods or cheaper trade, and in age 3 points. Arrows on a card point at the neighbours that it concerns.
wonders-rules-yellow-title = Yellow and purple cards
wonders-science-any = any science symbol
wonders-science-compass = science: compass
wonders-science-gear = science: gear
wonders-science-tablet = science: tablet
wonders-sheet-player = Player
wonders-sheet-title = Score sheet
wonders-sheet-total = Total
wonders-shields =
    { $count ->
        [one] { $count } shield
       *[other] { $count } shields
    }
wonders-stage = wonder stage
wonders-stage-number = Stage { $stage }
wonders-terms-choose-boards = Players choose their boards
wonders-terms-manufactured = Manufactured goods: { $made }
wonders-terms-raw = Raw goods: { $raw }
wonders-turn = Turn { $turn }
wonders-turn-revive = Building from the discard pile
wonders-turn-seventh-card = The seventh card

## The score calculator of 7 Wonders

calculator-bad-coins = The coins of { $miscounted } must be a whole number, 0 or more.
calculator-cards = Cards built
calculator-clear-question = Clear every city?
calculator-coins = Coins
calculator-fault = { $fault } Look at { $who }.
calculator-intro = Enter the players in their order around the table, and every card that each has built: guilds and yellow cards count the others.
calculator-players = Players
calculator-rank = Rank { $rank }: { $who }
calculator-ranking = { $ranks }. Coins break a tie.
calculator-stages = Stages built
calculator-stray-card = { $card } is not in this edition. Untick it for { $who }, or choose the other edition.
calculator-title = Score a real table of 7 Wonders
calculator-tokens = Conflict tokens of { $points }
calculator-waiting = Waiting for the server to count this entry…

## The reasons for a server's refusal

reason-BAD_REQUEST = The server did not understand that.
reason-INVALID_SETUP = A table cannot be set up like that.
reason-INVALID_RECORD = That file is not the record of a game.
reason-INVALID_NOTATION = That is not a move.
reason-ILLEGAL_MOVE = The rules do not allow that move.
reason-OUT_OF_TURN = It is not your turn.
reason-WRONG_STATUS = That cannot be done now.
reason-SESSION_NOT_FOUND = There is no such table.
reason-QUEUE_NOT_FOUND = There is no such queue.
reason-TOURNAMENT_NOT_FOUND = There is no such tournament.
reason-LADDER_NOT_FOUND = There is no such ladder.
reason-PLAYER_NOT_FOUND = There is no such player.
reason-SEAT_TAKEN = That seat is taken.
reason-NAME_TAKEN = That name is taken.
reason-BOT_REPLACED = That bot has been replaced.
reason-TOKEN_MISSING = That takes a seat at this table.
reason-TOKEN_WRONG = This browser does not hold that seat.
reason-STALE_DECISION = That move came too late.
reason-HISTORY_LOST = The server has lost the latest moves.
reason-HINTS_DISABLED = This table has no hints.
reason-NOT_ALLOWED = That is not allowed here.
reason-CURSOR_EXPIRED = That page of the list is gone.
reason-KEY_MISSING = That takes an API key. Ask whoever runs this server.
reason-KEY_WRONG = That API key does not allow it. Ask whoever runs this server.
reason-RATE_LIMITED = That was too much at once. Wait a moment.
reason-LIMIT_REACHED = The server is full. Try again later.
reason-STORE_UNAVAILABLE = The server cannot reach its games just now.
reason-OVERLOADED = The server is too busy just now.
reason-SHUTTING_DOWN = The server is restarting.
reason-WATCH_TOO_SLOW = The connection is too slow.
reason-SESSION_DAMAGED = This table's stored game is damaged.
reason-INTERNAL = Something went wrong.

## Causes. The reference lists the parameters of each, with their kinds

cause-other = That cannot be done.
cause-unknown_game = This server has no game called { $given }.
cause-wrong_player_count = This game takes { $least } to { $most } players, not { $given }.
cause-unknown_option = This game has no option { $given }.
cause-bad_option = “{ $option }” cannot be { $given }.
cause-bad_seed = The number that the cards were shuffled from is not valid.
cause-unknown_bot = This server has no bot called { $given }.
cause-no_such_seat = This table has no such seat.
cause-no_such_move =
    { $moves ->
        [one] The game has only { $moves } move.
       *[other] The game has only { $moves } moves.
    }
cause-not_a_move = { $given } is not a move.
cause-move_too_long = That is too long to be a move.
cause-no_such_action = There is no such move.
cause-no_such_card = There is no such card.
cause-move_of_another_game = That is a move of another game.
cause-game_over = The game is over.
cause-not_your_turn = It is not your turn.
cause-already_given_up = { $seat } has already given up.
cause-turn_ends_sooner = The turn ends after { $allowed } of those { $moves } moves.
cause-cannot_withdraw = In this game a choice cannot be changed.
cause-nothing_to_take_back = There is no turn to take back yet.
cause-given_up_since = { $seat } has given up since that turn, so it cannot be taken back.
cause-dropped_out = { $above } stayed in the game longer than { $below }, and so ranks higher.
cause-no_such_session = There is no such table. It may have been closed, or the link may be cut short.
cause-seat_token_missing = That takes a seat at this table.
cause-seat_token_wrong = That seat is no longer yours. Ask the host for a new link.
cause-owner_token_missing = Only the host can do that.
cause-owner_token_wrong = Only the host can do that.
cause-key_missing = Making a table here, or analysing an uploaded game, takes an API key. Ask whoever runs this server for one. Joining a table needs none.
cause-key_wrong = This server does not know that API key. Ask whoever runs it for one. Joining a table needs none.
cause-site_key_needed = That API key only makes tables.
cause-key_of_another_site = This table was made with another API key.
cause-rate_limited = That was too much at once. Wait a moment.
cause-too_many_sessions =
    { $most ->
        [one] This server has room for { $most } table, which is in use.
       *[other] This server has room for { $most } tables, and all are in use.
    }
cause-name_too_long = A name has at most { $most } characters.
cause-name_not_one_line = A name is one line, with no tabs or other control characters.
cause-time_out_of_range = That time is too short or too long for a clock.
cause-table_full = Every seat is taken. You can still watch.
cause-seat_taken = { $seat } has just taken that seat.
cause-seat_open = { $seat } is still open. Wait for a player, or seat a bot.
cause-no_player_in_seat = No player holds that seat.
cause-player_not_seated = That player has no seat at this table.
cause-player_already_seated = That player already sits here, as { $seat }.
cause-seen_hidden_cards = You have seen hidden cards, so you can resign but not leave.
cause-seat_is_timed = This game is on the clock, so you can resign but not leave.
cause-seat_is_personal = This seat is yours alone, so you can resign but not leave.
cause-too_many_side_steps = This table allows { $most } changes of seat, and each player as many changes of mind.
cause-not_started = The game has not started.
cause-already_started = The game has already started.
cause-paused = The game is paused.
cause-not_paused = The game is not paused.
cause-aborted = The game was called off.
cause-given_up = { $seat } has given up.
cause-lost_on_time = { $seat } has lost on time.
cause-decision_past = That move came too late: the game has gone on.
cause-decision_ahead = The server has lost the latest moves. Look at the table again.
cause-out_of_time = Time ran out before that move arrived.
cause-too_late_to_withdraw = { $seat } has too little time left to choose again.
cause-hints_disabled = Hints are off at this table.
cause-rematch_too_soon = A rematch waits until this game is over.
cause-record_withheld = This game can be reviewed once the site releases its record.
cause-record_too_soon = A game can be reviewed once it is over, as its record shows the hidden cards.
cause-owner_may_not = This table does not let its host do that.
cause-players_may_not = This table does not let its players do that.
cause-no_clock = This table has no clock.
cause-offer_open = { $seat } has asked for something. Answer that first.
cause-no_such_offer = That request is no longer open.
cause-too_many_proposals = A player may ask at most { $most } times in a game.
cause-modules_of_another_edition = The expansions go with the edition of 2014. Choose that edition, or no expansion.
cause-cities_replace_target = With Cities there are no nobles, and no points to play to. Leave both empty.
cause-cities_need_module = Your own cities need the Cities expansion.
cause-too_few_tiles =
    { $given ->
        [one] “{ $option }” has { $given } tile, and { $players } players need { $least }.
       *[other] “{ $option }” has { $given } tiles, and { $players } players need { $least }.
    }
cause-no_such_deck = There is no such deck.
cause-no_such_noble = There is no such tile.
cause-no_such_city = There is no such city.
cause-not_a_number = { $given } names no card or deck.
cause-tokens_missing = Pick some tokens.
cause-not_a_gem = { $given } is not a token of this game.
cause-colour_missing = Pick one colour.
cause-too_many_named = That is too many tokens of one colour.
cause-empty_place = That place is empty.
cause-gold_only_by_reserving = You get a { $gold } token only by reserving a card.
cause-bad_take = Take three different colours, or two of one colour.
cause-too_few_for_two = To take two { $colour } tokens, the bank must have { $least }. It has { $stock }.
cause-bank_lacks = The bank has no { $colour } token left.
cause-take_more =
    { $count ->
        [one] Take the { $count } colour that is left.
       *[other] Take { $count } different colours.
    }
cause-card_not_face_up = The { $card } is not on the table.
cause-deck_empty = The level { $level } deck is empty.
cause-too_many_reserved = You cannot reserve more than { $most } cards.
cause-card_out_of_reach = You can buy only a card on the table, or one that you reserved.
cause-cannot_afford =
    { $count ->
        [0] You cannot buy it yet: you lack { $missing }.
       *[other] You cannot buy it yet: you lack { $missing }, and have { $count } { $gold } to stand in.
    }
cause-payment_not_held = That pays { $paid } of your { $colour } tokens, and you have { $held }.
cause-payment_not_exact = After your bonuses it costs { $due }, and that pays { $paid }.
cause-must_return_tokens = You hold { $held } tokens. First return some, down to { $most }.
cause-nothing_to_return = Tokens go back only when you hold more than { $most }.
cause-not_a_bank_token = That token cannot be returned.
cause-token_not_held = You have no { $colour } token to return.
cause-must_choose_noble = First choose which tile you receive.
cause-no_noble_to_choose = You choose a tile only when you have earned several at once.
cause-noble_not_on_table = That tile is not on the table.
cause-noble_not_met = For that tile your bonuses lack { $missing }.
cause-cannot_pass = You may pass only when you have no other move.
cause-module_not_asking = That cannot be done at this point of your turn.
cause-must_choose_city = First choose a city.
cause-must_take_extra_token = First take your trading post's extra token.
cause-must_use_stronghold = First place or move a stronghold, or send a rival's home.
cause-must_buy_guarded_card = Now you may buy only the card under your three strongholds.
cause-card_guarded = A stronghold of { $seat } guards this card.
cause-must_colour_joker = First give your joker a colour that you own.
cause-must_take_free_card = First take a free card of the level below.
cause-must_reserve_noble = First set a noble aside.
cause-must_discard_cards = First pay with your cards of that colour, jokers first.
cause-orient_deck_empty = The level { $level } Orient deck is empty.
cause-paid_with_cards = You cannot buy it yet: your bought cards lack { $missing }.
cause-joker_needs_bonus = A joker copies a bonus of yours, and you have none yet.
cause-noble_reserved = { $seat } has set that noble aside.
cause-fewer_cards = { $above } ranks above { $below } on equal points, having bought fewer cards.
cause-met_city = { $above } has a city, and so ranks above { $below }, who has none.
cause-won_gauntlet = { $above } has completed the gauntlet, and so ranks above { $below }, who has not.
cause-holds_avengers_tile = { $above } ranks above { $below } on equal points, by holding the Avengers tile.
cause-hint_tokens_to_buy = With these tokens you can afford the { $card }.
cause-hint_tokens_for_card = These tokens bring you closer to the { $card }.
cause-hint_tokens_for_later = These tokens are for cards that are still to come.
cause-hint_spare_token = You can spare it while you save for the { $card }.
cause-hint_return_token = You hold too many tokens, so one must go.
cause-hint_block_rival = That card would take { $seat } to the target.
cause-hint_block_city = That card would bring { $seat } a city.
cause-hint_gold_to_buy = With the token that this brings, you can afford the { $other }.
cause-hint_deny_card = Otherwise { $seat } could buy it.
cause-hint_keep_card = That keeps it for you and away from the others.
cause-hint_unseen_card = It gives you a card that no rival has seen.
cause-hint_reach_target = It takes you to the target.
cause-hint_reach_city = It brings you a city.
cause-hint_attract_noble = It also earns you a tile worth { $points } prestige.
cause-hint_gold_card = You can later spend it as two gold.
cause-hint_joker_card = It gives a bonus in a colour that you choose from those you have.
cause-hint_bonus = Its { $colour } bonus makes later cards cheaper.
cause-hint_prestige = It gives { $points } prestige, and its bonus is { $colour }.
cause-hint_noble = It brings { $points } prestige now.
cause-hint_only_move = You have no other move.
cause-hint_save_tokens = That saves your tokens.
cause-hint_city = With this city you can win when the round ends.
cause-hint_stronghold = Then no rival can buy or reserve it.
cause-hint_reinforce = That makes { $count } of your strongholds there. Three allow an extra purchase.
cause-hint_move_stronghold = Then no rival can buy or reserve the { $card }.
cause-hint_open_card = That opens the card to everyone again.
cause-hint_evict = That weakens a rival's hold on the card.
cause-hint_joker_for_card = That makes the { $card } cheaper.
cause-hint_joker = That makes later cards cheaper.
cause-hint_reserve_noble = That keeps it for you alone. Bonuses that you still lack: { $missing }.
cause-hint_give_up_card = You lose its bonus, and its { $points } prestige.
cause-unknown_card = There is no card called { $given }. Did you mean { $nearest }?
cause-no_such_board = There is no board called { $given }. Did you mean { $nearest }?
cause-of_another_edition = That belongs to the edition of { $edition }, and this game has the edition of { $played }.
cause-boards_set_twice = Set only one of these: the side of the boards, each seat's board, or that players choose.
cause-wrong_board_count = { $players } players need { $players } boards, not { $given }.
cause-same_board = { $twin } and { $board } are the same board, and the box has only one.
cause-board_missing = { $seat } needs a board.
cause-too_many_stages = { $board } has { $most } stages, not { $given }.
cause-too_many_coins = { $seat } cannot have more than { $most } coins.
cause-card_not_dealt = { $card } is not in a game of { $players } players.
cause-card_in_two_places = { $card } is in two cities, but a game of { $players } players has only one.
cause-card_too_often = { $card } is in too many cities. A game of { $players } players has { $copies }.
cause-too_many_guilds = The cities have { $guilds } guilds, but a game of { $players } players has { $most }.
cause-too_many_conflicts = { $seat } has { $tokens } conflict tokens, after only { $most } conflicts.
cause-too_many_victories = { $seat } cannot have won more than { $most } conflicts in age { $age }.
cause-conflicts_unpaired = Each victory is someone's defeat, but the table's victories come to { $victories } and its defeats to { $defeats }.
cause-takes_no_payment = Only building costs anything.
cause-bad_payment = That is not a payment.
cause-payment_too_large = Nothing costs as much as { $coins } coins.
cause-must_choose_board = First choose a wonder.
cause-board_taken = Another player has that wonder.
cause-boards_settled = The wonders have already been chosen.
cause-must_revive = First build a card from the discard pile, or take nothing.
cause-cannot_revive = Only a stage of Halikarnassos builds from the discard pile.
cause-card_not_in_pile = { $card } is not in the discard pile.
cause-card_not_in_hand = { $card } is not in your hand.
cause-already_built = Your city already has { $card }, and cannot have two.
cause-wonder_complete = Your wonder is complete.
cause-no_free_build = Your wonder gives you no free build.
cause-free_is_build = Just build it: it costs nothing when your wonder makes it free.
cause-free_build_used = You have had this age's free build.
cause-nothing_to_pay = That is free for you, and coins cannot be given away.
cause-goods_out_of_reach = { $building } needs { $goods }: more than you make or can buy next door.
cause-no_such_purchase = The goods for { $building } cannot be bought for that.
cause-too_few_coins = Coins for { $building } come to { $due }, and you have { $held }.
cause-nothing_to_withdraw = Your choice has already been shown.
cause-copies_guild = Copies { $card } from a neighbour.
cause-more_coins = { $above } ranks above { $below } on equal points, having more coins.
cause-hint_stage = That builds stage { $stage }, and keeps the card from the others.
cause-hint_stage_with_last_cards = That builds stage { $stage } of your wonder.
cause-hint_discard = That also keeps the card from the others.
cause-hint_discard_last_cards = Coins pay for goods, and count at the end.
cause-hint_goods = It makes { $goods } each turn, so you will buy less.
cause-hint_choice_of_goods = Each turn it makes the one that you need of these: { $goods }.
cause-hint_discount = It lowers what you pay to a neighbour.
cause-hint_overtake = It brings your shields to { $shields }, past a neighbour's.
cause-hint_shields = It brings your shields to { $shields }.
cause-hint_science = It adds { $points } to your science score.
cause-hint_points = It adds { $points } to your score as things stand.
cause-hint_points_and_coins = It adds { $points } to your score as things stand, and { $coins } to your coins.
cause-hint_coins = It adds { $coins } to your coins.
cause-hint_grows = It gives nothing yet, and counts what is built from now on.
cause-hint_if_complete = It will add { $points } to your score if you complete your wonder.
cause-hint_nothing_to_revive = That leaves the discard pile as it is.
cause-hint_board = It makes { $resource }, and has { $stages } stages.
cause-bad_take_with_third_token = Take three different colours, or two of one colour. Once you have taken two, your trading post lets you pick a third of another colour.
cause-third_token_differs = Your third token must be of another colour than { $colour }.
cause-cannot_afford_with_gold_cards =
    { $cards ->
        [one] You cannot buy it yet: you lack { $missing }. With { $count } gold and { $cards } gold card worth two, you are { $short } short.
       *[other] You cannot buy it yet: you lack { $missing }. With { $count } gold and { $cards } gold cards worth two each, you are { $short } short.
    }
cause-cannot_afford_with_double_gold = You cannot buy it yet: you lack { $missing }. At two of a colour for each gold, that takes { $needed } gold, and you have { $count }.
cause-too_many_tokens = The players hold more { $colour } tokens than the { $most } in this game.
cause-over_token_limit = { $seat } holds { $held } tokens, but a turn ends with at most { $most }.
cause-too_many_bonuses = The box has too few { $colour } cards for the players' bonuses and the table.
cause-prestige_does_not_fit = No cards give { $seat } those bonuses and { $points } prestige. Check both, and who has the nobles.
cause-noble_not_earned = { $seat } has a noble, but lacks { $missing } of the bonuses that it asks for. Check who has the nobles.
cause-goal_before_turn = { $seat } has reached the target, and so gets no further turn. Check the prestige, and whose turn it is.
cause-deck_not_empty = A place of level { $level } is empty, but the players have too few cards for that deck to have run out.
cause-too_many_victories_at_table = The table has { $victories } victory tokens of age { $age }, which has only { $most } conflicts.
cause-conflicts_do_not_fit = No conflicts between neighbours give these tokens. Are the players in their order around the table?
cause-too_many_cards = { $seat } has { $cards } cards, but with those stages there were turns for only { $most }.

## Names of cards, boards and locations

name-A = A
name-Abomination = Abomination
name-Academy = Academy
name-Alexandria = Alexandria
name-Altar = Altar
name-America-Chavez = America Chavez
name-Ant-Man = Ant-Man
name-Apothecary = Apothecary
name-Aqueduct = Aqueduct
name-Archery-Range = Archery Range
name-Arena = Arena
name-Arsenal = Arsenal
name-Asgard = Asgard
name-Atlantis = Atlantis
name-Attilan = Attilan
name-Avengers-Tower = Avengers Tower
name-B = B
name-Babylon = Babylon
name-Baron-Zemo = Baron Zemo
name-Barracks = Barracks
name-Baths = Baths
name-Bazar = Bazar
name-Beta-Ray-Bill = Beta Ray Bill
name-Black-Bolt = Black Bolt
name-Black-Cat = Black Cat
name-Black-Panther = Black Panther
name-Black-Widow = Black Widow
name-Brickyard = Brickyard
name-Builders-Guild = Builders Guild
name-Bullseye = Bullseye
name-Captain-America = Captain America
name-Captain-Marvel = Captain Marvel
name-Caravansery = Caravansery
name-Carnage = Carnage
name-Castrum = Castrum
name-Chamber-of-Commerce = Chamber of Commerce
name-Circus = Circus
name-Clay-Pit = Clay Pit
name-Clay-Pool = Clay Pool
name-Courthouse = Courthouse
name-Craftsmens-Guild = Craftsmens Guild
name-Crossbones = Crossbones
name-Crystal = Crystal
name-Daredevil = Daredevil
name-Decorators-Guild = Decorators Guild
name-Dispensary = Dispensary
name-Doctor-Octopus = Doctor Octopus
name-Doctor-Strange = Doctor Strange
name-Drax = Drax
name-East-Trading-Post = East Trading Post
name-Electro = Electro
name-Elektra = Elektra
name-Ephesos = Ephesos
name-Excavation = Excavation
name-Falcon = Falcon
name-Forest-Cave = Forest Cave
name-Fortifications = Fortifications
name-Forum = Forum
name-Foundry = Foundry
name-Gamora = Gamora
name-Gardens = Gardens
name-Ghost-Rider = Ghost Rider
name-Ghost-Spider = Ghost-Spider
name-Gizah = Gizah
name-Glassworks = Glassworks
name-Gorgon = Gorgon
name-Grandmaster = Grandmaster
name-Green-Goblin = Green Goblin
name-Groot = Groot
name-Guard-Tower = Guard Tower
name-Halikarnassos = Halikarnassos
name-Haven = Haven
name-Hawkeye = Hawkeye
name-Hela = Hela
name-Hell-s-Kitchen = Hell's Kitchen
name-Hulk = Hulk
name-Iron-Fist = Iron Fist
name-Iron-Man = Iron Man
name-Jessica-Jones = Jessica Jones
name-Karnak = Karnak
name-Kate-Bishop = Kate Bishop
name-Kingpin = Kingpin
name-Knowhere = Knowhere
name-Kraven = Kraven
name-Laboratory = Laboratory
name-Library = Library
name-Lighthouse = Lighthouse
name-Lizard = Lizard
name-Lockjaw = Lockjaw
name-Lodge = Lodge
name-Loki = Loki
name-Loom = Loom
name-Ludus = Ludus
name-Luke-Cage = Luke Cage
name-Lumber-Yard = Lumber Yard
name-MODOK = MODOK
name-Magistrates-Guild = Magistrates Guild
name-Maria-Hill = Maria Hill
name-Marketplace = Marketplace
name-Maximus = Maximus
name-Medusa = Medusa
name-Miles-Morales = Miles Morales
name-Mine = Mine
name-Moon-Knight = Moon Knight
name-Ms--Marvel = Ms. Marvel
name-Mysterio = Mysterio
name-Nebula = Nebula
name-Nick-Fury = Nick Fury
name-Nova = Nova
name-Observatory = Observatory
name-Okoye = Okoye
name-Olympia = Olympia
name-Ore-Vein = Ore Vein
name-Palace = Palace
name-Pantheon = Pantheon
name-Pawnshop = Pawnshop
name-Philosophers-Guild = Philosophers Guild
name-Press = Press
name-Prowler = Prowler
name-Punisher = Punisher
name-Quake = Quake
name-Quarry = Quarry
name-Quicksilver = Quicksilver
name-Red-Skull = Red Skull
name-Rhino = Rhino
name-Rhodos = Rhodos
name-Rocket = Rocket
name-Ronan = Ronan
name-Sandman = Sandman
name-Sawmill = Sawmill
name-Scarlet-Spider = Scarlet Spider
name-Scarlet-Witch = Scarlet Witch
name-School = School
name-Scientists-Guild = Scientists Guild
name-Scorpion = Scorpion
name-Scriptorium = Scriptorium
name-Senate = Senate
name-She-Hulk = She-Hulk
name-Shipowners-Guild = Shipowners Guild
name-Shuri = Shuri
name-Siege-Workshop = Siege Workshop
name-Silver-Sable = Silver Sable
name-Spider-Girl = Spider-Girl
name-Spider-Ham = Spider-Ham
name-Spider-Man = Spider-Man
name-Spider-Man-2099 = Spider-Man 2099
name-Spider-Woman = Spider-Woman
name-Spies-Guild = Spies Guild
name-Squirrel-Girl = Squirrel Girl
name-Stables = Stables
name-Star-Lord = Star-Lord
name-Statue = Statue
name-Stockade = Stockade
name-Stone-Pit = Stone Pit
name-Strategists-Guild = Strategists Guild
name-Study = Study
name-Taskmaster = Taskmaster
name-Tavern = Tavern
name-Temple = Temple
name-The-Collector = The Collector
name-Theater = Theater
name-Thor = Thor
name-Timber-Yard = Timber Yard
name-Town-Hall = Town Hall
name-Traders-Guild = Traders Guild
name-Training-Ground = Training Ground
name-Tree-Farm = Tree Farm
name-Triskelion = Triskelion
name-Triton = Triton
name-University = University
name-Valkyrie = Valkyrie
name-Venom = Venom
name-Vineyard = Vineyard
name-Vision = Vision
name-Vulture = Vulture
name-Wakanda = Wakanda
name-Walls = Walls
name-War-Machine = War Machine
name-Wasp = Wasp
name-Well = Well
name-West-Trading-Post = West Trading Post
name-Winter-Soldier = Winter Soldier
name-Wong = Wong
name-Workers-Guild = Workers Guild
name-Workshop = Workshop
name-Yondu = Yondu
name-day = day
name-night = night
