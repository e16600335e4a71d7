# The words that the reader knows beyond those of sentences.lark. Nothing here changes what a sound ruleset means.
#
# Each entry is a meaning, and the words or fixed idioms that name it, in lower case and without "the". A word with two
# meanings stands under both, and the rest of the sentence decides. One that follows a semicolon is only ever a guess.
# A word that is not listed may still be guessed to be a verb, a coin or a name, or be passed over, so rare ones can go.

# Frames, whose roles are in lenient.txt. The first word of each verb is conjugated.
verbs:
  pay: give, put, place, lay, hand, hand over, pass, donate, contribute, drop, pop, toss, chuck, throw, deposit, ante,
    chip in, pay in, pay out, pay up, put in, put down, throw in, fork out, cough up, bung, stick, slip, render, tithe,
    bestow, tip, yield, feed, hand in, pass on, endow, lay down, fling, dump; set, leave, cast, send, award, grant,
    present, treat, spend, seed, fill, bring, offer, gift, deal, reward, enrich, owe, make, stake
  lose: discard, forfeit, surrender, give up, return, give back, put back, pay back, give away, hand back; drop, spend,
    use, remove
  take: collect, steal, grab, nick, pinch, swipe, snatch, claim, seize, scoop, scoop up, pocket, draw, withdraw,
    plunder, pick up, take back, take out, help yourself to, gather, take home, filch, glean; remove, raid, rob, keep,
    demand, eat, loot, have, ask, ask for, exact, levy, sneak
  get: receive, gain, earn, win, obtain, get back, inherit, be given, be awarded; become, have, bring, be worth, find,
    be owed
  score: rack up; mark
  empty: clear, sweep, clean out, clear out
  move: transfer, shift, go, pass, carry, be moved, go back; belong, return, come, end up
  cost: fine, charge, tax, penalise, penalize, dock
  share: split, divide, distribute, share out, deal out, divvy up, hand out, split up, divide up, part; spread
  swap: exchange, trade, switch; change
  add: increase, raise, advance, increment, go up, rise; put, count
  subtract: deduct, take, reduce, lower, decrease, decrement, cross off, knock off, take off, go down; remove, drop
  set: reset
  bet: wager, place a bet of, gamble, risk; back, stake
  keep: set aside, put aside
  miss: skip, sit out, pause, forfeit, wait, rest, miss out, be skipped; lose, pass, sleep, give up, sit, be frozen, be
    absent, freeze
  roll: throw, cast, dice, toss, shake; get, hit, score, land on, make, chuck, land, go, play, try
  go: play, try
  reroll: rethrow, re roll, repeat throw, repeat roll; repeat, be repeated
  reverse: change, switch, flip, turn around, turn round; turn, swap
  end: stop, conclude, cease, be over, be finished, be done, be up, close, come to an end; be called, finish
  leave: be out, go out, drop out, be eliminated, be knocked out, retire, quit, be banished, be kicked out, be removed,
    be barred; lose, be done, be dead, eliminate, remove
  stay: stay in, remain, remain in, keep playing, carry on, play on, continue, play further, keep going, be still in, be
    exempt, be excused, be spared, be free, go free, be let off; survive
  win: be winner, carry day, be champion, be declared winner, have won
  become: be crowned, be named, be made, be declared; take, get, claim, hold, wear, gain, win, receive, steal, earn, be
  start: begin, start off, start out, commence, go first, go first in, lead, kick off, open
  last: run, take, go on, be played, play, be limited to, continue, consist of
  say: shout, call, call out, cry, yell, announce, cheer, declare; sing
  choose: pick, select, name; target
  resolve: play, do, proceed, happen, work, apply, act, count, treat, be resolved, carry out; behave, stay, remain, go,
    befall
  have: hold, contain, own, possess, have got, be left with, be down to; carry, keep, wear
  reach: get, get to, hit, accumulate, score; make, save, own, collect, earn, gain, win, gather
  sink: drop, fall, go down, be down, dip, be reduced, drop down, go back
  show: come up, land on, add up to, total, come to, fall, appear, turn up, be showing, equal; make, read, give, come
  afford: pay, pay up, make payment, cover, settle
  double: ''
  match: equal
  note: count, look at, work out, add up, find, calculate, check, count up, read
  join: sit down, arrive, enter, buy in; turn up
  perform: drink, sing, dance, toast, sip, bow, oink, take a drink, buy a round, tell a joke
  fill: top up, refill, make up, replenish, fill up, top; be topped up, bring, make
  spare: leave, skip, ignore

# Past forms that no rule gives.
past: pay paid, give gave given, put put, lay laid, throw threw thrown, take took taken, steal stole stolen, get got
  gotten, win won, lose lost, split split, cast cast, set set, go went gone, become became, choose chose chosen, hold
  held, have had, hit hit, say said, leave left, draw drew drawn, sweep swept, keep kept, make made, show shown, come
  came, spend spent, feed fed, stick stuck, slide slid, shake shook shaken, run ran, begin began begun, find found,
  bring brought, eat ate eaten, sit sat, do done, fall fell fallen, cost cost, send sent, deal dealt

# With or without the apostrophe.
contractions: dont do not, doesnt does not, didnt did not, cant can not, couldnt could not, wont will not, shant shall
  not, mustnt must not, neednt need not, isnt is not, arent are not, wasnt was not, hasnt has not, havent have not, youre
  you are, theyre they are, youve you have, theyve they have, weve we have, youll you will, theyll they will, thats that
  is, whats what is, whos who is, theres there is, hes he is, shes she is, everyones everyone 's

words:
  # Things
  coin: coins, token, tokens, chip, chips, penny, pennies, pence, counter, counters, money, cash, gold, taler, pfennig,
    florins, groat, groats, shilling, shillings, piece, pieces, gold coin, gold coins, copper, coppers, silver, marker,
    markers, farthing, farthings
  purse: purses, pocket, pile, piles, stack, stacks, stash, wealth, fortune, wallet, balance; hand, supply, winnings,
    capital, funds, savings, treasure
  room: space, square, field, spot, chamber, number, slot, tile; box, house
  rooms: spaces, squares, fields, spots, chambers, numbers, slots, tiles
  board: game board; table
  bank: supply, general supply; house, banker, box, reserve, stock
  pot: house, kitty, jackpot, pool, jar, piggy bank, poor box, coffer, coffers, chest, bowl, cup, hat, side pot, church,
    fund, kasse, toll box, tin, cash box, tip jar, swear jar; middle, centre, center, treasury, innkeeper, landlord,
    charity, box
  point: points, star, stars, life, lives, strike, strikes, sticker, stickers, mark, marks, victory point, victory
    points, score, vp, heart, hearts, tick, ticks; token, tokens, marker, markers, card, cards
  price: cost, rate; stake
  levy: tax, toll, tribute, fine, fee, dowry, penalty, gift, present, reward, prize, alms, bonus, rent, ransom, forfeit,
    donation, tip, tithe, contribution, payment, charge, dues; stake
  player: person, child, kid, pupil, student, guest, man, soul, bloke, member
  players: people, persons, children, kids, pupils, students, guests, men, company, members
  newcomer: newcomers, latecomer, latecomers, new player, new players
  opponent: other player, another player, rival, friend, mate, victim, someone else, other person, somebody else, anyone
    else
  opponents: other players, others, rivals, friends, classmates, rest, rest of table, other people, other children, rest
    of players, all others
  neighbour: neighbor, hand neighbour, hand neighbor, hand player
  neighbours: neighbors, adjacent players, players next to you, players on either side
  roller: thrower, caster, shooter, active player, current player, player whose turn it is
  die: dice, bones, d6, dices
  game: match, play, evening, night
  turn: turns, go, goes; try, attempt, move
  round: rounds; lap, laps
  throw: throws, roll, rolls, cast, result, total, sum, dice roll, total thrown, number thrown, number rolled, dice
    total, dice rolls, casts; score, value, pips, eyes
  minute: minutes, min, mins
  hour: hours
  direction: direction of play, order, turn order, order of play, play order, play direction, directions
  backwards: other way, other way round, other way around, in reverse, in opposite direction, in other direction, round
    other way, opposite way, opposite direction, contrary way, widdershins; anticlockwise, counterclockwise
  doubles: a double, double, a pair, pair, pairs, pasch, a pasch, matching dice, same number on both dice, two of same,
    same number twice
  triples: a triple, triple, triplets
  beginning: start, begin, opening, starting, initial
  close: end, finish, ending
  aim: goal, target, win, winner, to win, victory, win condition, object
  winner: victor, champion
  length: duration, game length, time, time limit, timer, limit, round, rounds, play for
  timer: clock, alarm
  setup: set up, to begin, to start, to start with, to begin with, at first, initially, before we start, before we
    begin, before play, before play begins, before anyone rolls, before anyone throws; ante, buy in, entry fee, up
    front, ere play begins

  # Who
  you: thee, thou, yourself, u; me, i
  your: thy, your own, ur; my
  they: he, she, him, her, them, he or she, him or her, that player, this player, that person, chosen player, that
    opponent
  their: his, her, his or her, their own, his own, her own
  it: there, that pile
  everyone: everybody, whole table, we all, all of us, each of us, every one; each, table, class, we, all, you all, each
    of you
  someone: somebody, anyone, anybody, any body, any one, some one
  nobody: no one, noone, none
  whoever: whosoever, whoso, he who, those who, who, whichever player
  who: that, which, whom
  richest: wealthiest, best off, wealthiest player; ahead, winning, leading, leader, leading player, player in lead, in
    lead, whoever is winning, whoever is ahead, top dog
  poorest: worst off; behind, losing, in last place, pauper, beggar, poor, player in last place, last place, whoever is
    losing, whoever is behind, whoever is last
  richer: wealthier, better off
  poorer: worse off
  most: highest, largest, biggest, greatest, heaviest, fattest, fullest
  fewest: least, lowest, smallest, lightest, emptiest
  highest: higher, bigger, biggest, larger, largest, high, greater
  lowest: lower, smaller, smallest, low, lesser
  next: following
  previous: preceding, prev; last
  choice: choosing
  like: want, wish, choose, please, fancy, pick, prefer, wanna, dare

  # How many
  a: an
  each: every, ea
  all: all of, whole, entire, whole of, every, complete
  everything: lot, whole lot, it all, them all, all of it, all of them, contents, what, whatever, all what, all that,
    whole pile; anything, spoils, takings, winnings
  number of: amount of
  leftover: leftovers, left over, remainder
  extra: additional, further, bonus, more, added; spare
  half: a half, one half
  nothing: nowt, naught, nought, not a penny
  equally: evenly, fairly, in equal shares, in equal parts, as evenly as possible
  apiece: each, per player, per person, a head, per head, for each player, each one, a piece, each of them; all round
  altogether: in total, in all, between them, together, total, combined, overall, all told
  at least: no fewer than, no less than, a minimum of, minimum, min, >=, ≥, not less than, not fewer than
  at most: no more than, not more than, a maximum of, maximum, max, up to, <=, ≤, maximum of, never more than, capped
    at, limited to; tops
  more than: over, above, greater than, higher than, bigger than, larger than, in excess of, >, exceeding, beyond; more
    then
  fewer than: less than, under, below, lower than, smaller than, <; less then, fewer then
  exactly: precisely, equal to, ==; =
  or more: '+, or higher, or above, or over, or greater, or better, and up, and above; plus'
  or fewer: or less, or lower, or below, or under, and under, and below, or smaller
  fewer: less
  rounded up: round up, rounding up, round it up, rounds up
  rounded down: round down, rounding down, round it down, rounded off, rounds down
  once: once only, only once, just once, once per game, once a game, once each

  # States
  be: is, are, am, been, being, 's, art, lies, lie, lying, sits, sitting; was, were, seated, remains
  empty: vacant, bare, free, unoccupied, clear, blank; open, emptied, cleared, void
  occupied: covered, filled; full, taken
  broke: skint, bankrupt, penniless, bust, out of money, out of coins, out of cash
  out: eliminated, knocked out, out of game
  same: equal, alike, identical, same number, same face, matching
  odd: uneven, odds
  even: evens
  tie: ties, tied, draw, level, tiebreak, tie break, tiebreaker, tie breaker
  run out: runs out, ran out, has run out, have run out

  # When, and how clauses join
  before: ere, prior to, b4
  if: when, whenever, should, once, as soon as, each time, every time, any time, anytime, in case, provided, provided
    that, only if, only when; as long as, so long as, while, where, in case of
  unless: except if, except when, but not if, but not when, save when, except where
  else: otherwise, if not, or else, failing that, in all other cases, if you do not, if it is not, in any other case, on
    anything else; anything else, on any other number, any other number, on any other roll, any other roll
  except: but, except for, other than, apart from, save, bar, excluding, but not, besides, but leave, leaving, aside
    from, not counting, but not from; minus, without
  alone: untouched, where it is, as it is, in place
  including: inc, incl, even, also, plus, and, along with, together with, and even
  and: '&, and also, as well as; but, so, +, plus'
  then: and then, after which; next ,, finally, after that, after this, afterwards, thereafter
  full stop: ., ;, !, ?, …
  comma: ',, :, -, –, —, (, ); =, →, - >, = >'
  to: unto, toward, towards; over to, across to, back to, - >, →
  into: in, onto, on, upon, on to, in to, inside, on top of, within
  from: off, out of, off of, from off
  among: amongst, between, to, across
  henceforth: from now on, from then on, from here on
  with: w /, using, w
  onward: onwards, on, forward, and later, or later
  again: anew, once more, once again, one more time, another time, a second time
  in a row: consecutive, consecutively, in succession, running, successive, back to back
  also: too, as well, additionally, in addition, besides, on top, on top of that, extra, on top of usual, in addition to
    usual, as well as usual, withal, likewise, further, after that, after this, afterwards
  only: none but, no one but, nobody but
  instead: rather, in its place, instead of usual, instead of normal, instead of that, in place of usual
  usual: as usual, as normal, like usual, like normal, normally, as always, as ever, same as usual, as before, in usual
    way, usual rules, normal rules, usual rule, normal rule, usual thing, usual effect, normal effect, same as always,
    normal, in normal way, like always, as is custom, as per usual, same as normal, as in base game; standard, regular,
    as is his right, unchanged, default, custom
  may: can, could, optionally, is allowed to, are allowed to, is free to, are free to, may choose to, can choose to,
    might; choose to, chooses to
  must: shall, will, has to, have to, needs to, need to, need, is to, are to, do, does, shalt, gotta, have got to, is
    required to; should, get to, gets to, got to
  not: never, no longer
  cannot: can not, could not, is unable to, are unable to, unable to, fail to, fails to, is not able to, are not able to

  # Words that add nothing to a rule
  idle: now, immediately, at once, straight away, right away, instantly, simply, please, forthwith, automatically,
    always, directly, currently, at table, in play, on them, on you, in hand, in front of you, outright; just, still,
    first, no matter what, no exceptions, no arguing, if there are any, if they have any, whichever comes first, this
    time, nothing else, nothing more, odd coin, odd one, odd coins, what you can, what you have, if any, if there is
    one, if there be one, oh no, no more, inclusive, at all, in game, you can choose, you may choose, you choose, your
    choice, ever, at latest, latest, taken away, away, already

numbers:
  Number: zero 0, one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11, twelve 12,
    thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18, nineteen 19, twenty 20, thirty 30,
    forty 40, fifty 50, sixty 60, seventy 70, eighty 80, ninety 90, a hundred 100, one hundred 100, a dozen 12, dozen
    12, a single 1, one single 1, a couple of 2, a couple 2, half a dozen 6
  Numbers: ones 1, twos 2, threes 3, fours 4, fives 5, sixes 6, sevens 7, eights 8, nines 9, tens 10, elevens 11,
    twelves 12
  Ordinal: first 1, second 2, third 3, fourth 4, fifth 5, sixth 6, seventh 7, eighth 8, ninth 9, tenth 10, eleventh 11,
    twelfth 12
  Times: twice 2, double 2, thrice 3, triple 3, treble 3
  Fraction: third 3, quarter 4, fifth 5, tenth 10
  Pair: snake eyes 1, boxcars 6

# The words and meanings that end a clause, those that cost little to pass over or much, and those that never are.
breaks: full_stop comma and then if or so but $
small: comma a of to into at for as by with from it its 's be you your they their our this that these those so up off
  out oh what how we us here well very yet ever like levy must who
telling: Verb each round point Name Pot Score Title Counter Setting pot bank board usual apiece left right both
weighty: Number Numbers Ordinal Range Times Fraction Dice Pair Quotation Face figure choice not cannot nobody no if unless
  except else instead half at_least at_most more_than fewer_than most fewest richest poorest next previous altogether
  equally once again before after other neither nor without until than odd hundred thousand nearest opposite
  random randomly several few either less fewer
# Nor is one of these, after a number.
units: die room rooms turn round throw minute hour player players
# Nor is one of the first of these, before one of the second.
binding: v:pay v:take v:lose v:share v:swap v:keep v:miss v:move v:bet v:add from room
bound: Number number all half bank board room Name Pot opponents each what

# What the language has no sentence for, or says in a way of its own: the hint, and the words that call for it.
notions:
  the rules do not remember earlier rolls; keep count in a counter, as the recipe "Three sevens in a row" does:
    in a row, running, consecutive, streak, last roll, previous roll
  keep count in a player counter, as the recipe "Buying back in once" does: rebuy, rebuys, buy back, buys back, buy in
  the rules keep no debts, but a player counter can keep count of what is owed: borrow, borrows, lend, lends, debt, loan
  the language has no teams, auctions, cards or hidden dice:
    team, teams, partner, partners, auction, bid, bids, cards, deck, secretly, hidden
  the rules know nothing of the players but their seats, coins and counters: youngest, oldest, eldest, tallest
  'an amount is a whole number: write "half", or "your coins / 4 rounded down"': '%, percent'
  'the clock can only end the game: write "ends: after 20 minutes"': time is up, time runs out
  a game always ends when one player is left, and that player wins, so this needs no rule:
    last player standing, last man standing, last one standing, last player left, last one in, last player in
  a bet that wins needs its odds, as in "bets on room 3 win 2 to 1": bet, bets, wager
  write "keep the highest die", "keep a 6", "keep each 5" or "keep at least 1 die of your choice": aside
  'no phrase names the fullest room: look for it under "for each room:", and keep its number in a counter':
    fullest room, emptiest room, richest room, room with most, room with fewest
  rules are written in English, and only names and quotations can be in another language:
    der, das, und, wer, eine, einen, wenn, zahle, zahlt, nimm, nimmt, münze, münzen, würfelt, spieler
