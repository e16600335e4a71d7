# The words that the reader knows beyond those of sentences.lark. Nothing here changes what a sound ruleset means.
#
# Each entry is a meaning, and the words or fixed idioms that name it, in lower case and without "the". A word with two
# meanings stands under both, and the rest of the sentence decides. One that follows a semicolon is only ever a guess.

# Frames, whose roles are in lenient.txt. The first word of each verb is conjugated.
verbs:
  pay: give, put, place, lay, hand, hand over, pass, donate, contribute, drop, pop, toss, chuck, throw, deposit, ante,
    chip in, pay in, pay out, pay up, put in, put down, throw in, fork out, cough up, bung, stick, slip, render, tithe,
    bestow, tip, yield, feed, hand in, pass on, lay down; set, leave, cast, send, award, grant, present, treat, spend,
    seed, bring, offer, gift, deal, reward, owe, stake, post, sub, spot, sweeten, tender
  lose: discard, forfeit, surrender, give up, return, give back, put back, pay back, give away; drop, spend, use, remove
  take: collect, steal, grab, nick, pinch, swipe, snatch, claim, seize, scoop, pocket, draw, plunder, pick up, take
    back, help yourself to, gather, take home, rake in, filch; remove, raid, rob, keep, demand, loot, have, eat, fetch
  get: receive, gain, earn, win, obtain, get back, inherit, be given, be awarded; become, have, bring, be worth, find,
    +, top up
  score: rack up; mark
  empty: clear, sweep, clean out, clear out
  move: transfer, shift, go, pass, carry, be moved, go back; belong, return, come, end up
  cost: fine, charge, tax, penalise, penalize, dock
  share: split, divide, distribute, share out, deal out, divvy up, hand out, split up, divide up, part; spread
  swap: exchange, trade, switch; change
  add: increase, raise, advance, go up, rise; put, count
  subtract: deduct, take, reduce, lower, decrease, cross off, knock off, take off, go down; remove, drop
  set: reset
  bet: wager, place a bet of, gamble, risk; back, stake
  keep: set aside, put aside
  miss: skip, sit out, pause, forfeit, wait, miss out, be skipped; lose, pass, sit one out, sit next one out, sleep
  roll: throw, cast, dice, toss, shake; get, hit, score, land on, make, chuck, land
  go: play, try
  reroll: rethrow, re roll; repeat, be repeated
  reverse: switch, flip, turn around, turn round; change, turn, swap
  end: stop, cease, be over, be finished, be done, be up, close, come to an end; finish, complete, call it a night
  leave: be out, go out, drop out, be eliminated, be knocked out, retire, quit, be banished, be kicked out, be removed,
    be barred, fall out; fold, lose, be done, be dead
  stay: stay in, remain, remain in, keep playing, carry on, play on, continue, play further, keep going, be still in, be
    exempt, be excused, be spared, be free, go free, be let off; survive, leave board alone, go in peace
  win: be winner, be victor, carry day, be champion, be declared winner, have won; won
  become: be crowned, be named, be made, be proclaimed; take, get, claim, hold, gain, win, receive, earn, be
  start: begin, start off, start out, commence, go first, go first in, lead, kick off, open, sit down
  last: run, take, go on, be played, play, play out, be limited to, continue, consist of
  say: shout, call, call out, cry, yell, announce, cheer, declare; sing
  choose: pick, select, name; target
  resolve: play, do, proceed, happen, work, apply, act, count, be resolved, carry out; behave, stay, remain, go, be,
    pass
  have: hold, contain, own, possess, have got, be got; be left with, be down to, carry, keep, wear, fall, drop
  reach: get, get to, hit, accumulate, score; make, save, own, collect, earn, gain, win, gather, drop to, fall to
  show: come up, land on, add up to, total, come to, fall, appear, turn up, be showing, equal; make, read, give, come
  afford: pay, pay up, make payment, cover, settle
  double: ''
  match: ''
  note: count, look at, work out, add up, find, check, count up
  join: sit down, arrive, enter, buy in; turn up
  fill: fill in
  perform: drink, sing, dance, toast, sip, bow, oink, take a drink, buy a round, tell a joke

# Past forms that no rule gives, and short forms with or without their apostrophe.
past: pay paid, give gave given, put put, lay laid, throw threw thrown, take took taken, steal stole stolen, get got
  gotten, win won, lose lost, split split, cast cast, set set, go went gone, become became, choose chose chosen, hold
  held, have had, hit hit, leave left, keep kept, make made, show shown, begin began begun, do done, fall fell fallen
contractions: dont do not, doesnt does not, didnt did not, cant can not, couldnt could not, wont will not, neednt need
  not, isnt is not, arent are not, hasnt has not, havent have not, youre you are, theyre they are, youve you have, youll
  you will, thats that is, whats what is, theres there is, hath has, hast have, whoevers whoever is, tuppence two
  pennies
# What a word hands on to a term, where that is not the word itself.
values: {at least: '>=', at most: <=, more than: '>', fewer than: <, exactly: '=', or more: '>=', or fewer: <=, more:
  '>', fewer: <, better: '>', worse: <, unlike: '!=', richest: most, poorest: fewest, best: most, worst: fewest}

words:
  coin: coins, token, tokens, chip, chips, penny, pennies, pence, counter, counters, money, cash, gold, taler, pfennig,
    florins, groat, groats, shilling, shillings, piece, pieces, gold coin, gold coins, coppers, silver, pieces of silver
  purse: purses, pocket, pile, piles, stack, stacks, stash, wealth, fortune, wallet; hand, supply, winnings, capital
  room: space, square, field, spot, chamber, number, slot, tile; box, house
  rooms: ordinary rooms, spaces, squares, fields, spots, chambers, numbers, slots, tiles
  board: game board; table, whole board, entire board
  bank: supply, general supply; house, banker, box, reserve, stock
  pot: house, kitty, jackpot, pool, jar, piggy bank, poor box, coffer, chest, bowl, cup, hat, side pot, church, fund,
    kasse, tin, toll box, cash box; middle, centre, center, treasury, innkeeper, landlord, charity, box, stash, till
  point: points, star, stars, life, lives, strike, strikes, sticker, stickers, mark, marks, victory point, victory
    points, score, vp, heart, hearts, tick, ticks; token, tokens, marker, markers, card, cards
  levy: tax, toll, tribute, fine, fee, dowry, penalty, gift, present, reward, prize, alms, bonus, rent, ransom, forfeit,
    donation, tip, tithe, contribution, payment, charge, dues; stake
  player: person, child, kid, pupil, student, guest, man, soul, member, bloke, fellow; one, remaining player
  players: people, children, kids, pupils, students, guests, men, company, members; us, those, remaining players
  newcomer: newcomers, latecomer, latecomers, new player, new players
  opponent: other player, another player, rival, friend, mate, victim, someone else, somebody else, anyone else
  opponents: other players, others, rivals, friends, classmates, rest, rest of table, other people, other children
  neighbour: neighbor, hand neighbour, hand neighbor, hand player
  neighbours: neighbors, two neighbours, each neighbour, players next to you, left and right, left and your right
    neighbour, left and right neighbour, left and right neighbours
  roller: thrower, caster, shooter, active player, current player, player whose turn it is
  die: dice, bones, d6, dices
  game: match, play, evening, night
  turn: turns, go, goes; try, attempt, move
  round: rounds; lap, laps
  throw: throws, roll, rolls, cast, result, total, sum, dice roll, total thrown, dice total; score, value, pips, eyes
  minute: minutes, min, mins
  direction: direction of play, order, turn order, order of play, play order, play direction, directions
  backwards: other way, other way round, other way around, in reverse, in opposite direction, in other direction, round
    other way, opposite way, contrary way, widdershins; anticlockwise, counterclockwise
  doubles: a double, double, a pair, pair, pairs, pasch, dubs, matching dice, two same numbers, same number on both dice
  beginning: start, begin, opening, starting, initial, outset
  close: end, finish, ending
  aim: goal, target, win, winner, to win, victory, win condition, object
  winner: victor, champion, winners
  length: duration, game length, time, time limit, timer, limit, round, rounds, play for
  setup: set up, to begin, to start, to start with, to begin with, at first, initially, before we start, before we
    begin, before play, before play begins, before anyone rolls, before anyone throws; ante, buy in, ere play begins
  you: thee, thou, yourself, u; me, i, ur
  your: thy, your own, ur; my
  they: he, she, him, her, them, he or she, him or her, that player, this player, that person, chosen player; one
  their: his, her, his or her, their own, his own, her own
  everyone: everybody, each player, every player, each child, whole table, we all, all of us; each, table, we, all
  someone: somebody, anyone, anybody, any one, any body; any purse, a purse
  nobody: no one, noone, none
  whoever: whosoever, whoso, he who, those who, who, whichever player
  who: that, which, whom; whose
  richest: wealthiest, best off; ahead, winning, leading, leader, in lead, whoever is winning, top dog, top man, highest
  poorest: worst off; behind, losing, in last place, pauper, poor, last place, whoever is losing, short stack, lowest,
    neediest
  most: highest, largest, biggest, greatest, heaviest, fattest, fullest; more
  fewest: least, lowest, smallest, lightest, shortest
  highest: higher, bigger, biggest, larger, largest, high, greater
  lowest: lower, smaller, smallest, low, lesser
  next: following
  previous: preceding, prev; last
  choice: choosing
  like: want, wish, choose, please, pleasest, fancy, pick, prefer
  a: an
  each: every
  all: all of, whole, entire, whole of, every, complete
  everything: lot, whole lot, it all, them all, all of it, all of them, contents, all what, all that, whole pile; what,
    whatever, anything, spoils, takings, winnings, rest
  number of: amount of
  as much: as many, so many, so much
  extra: additional, further, bonus, more, added; spare
  half: a half, one half
  nothing: nowt, naught, nought, not a penny
  equally: evenly, fairly, in equal shares, in equal parts, as evenly as possible
  apiece: each, per player, per person, a head, per head, for each player, each one, a piece; all round, pro player
  altogether: in total, in all, between them, together, total, combined, overall, all told
  at least: no fewer than, no less than, a minimum of, minimum, min, >=, ≥, not less than, not fewer than
  at most: no more than, not more than, a maximum of, maximum, max, up to, <=, ≤, maximum of, never more than
  more than: over, above, greater than, higher than, bigger than, larger than, in excess of, >, beyond; more then, more
    as
  fewer than: less than, under, below, lower than, smaller than, <; less then, fewer then, less as
  unlike: more or fewer, more or fewer than, better or worse, !=
  exactly: precisely, equal to, ==; =
  or more: '+, or higher, or above, or over, or greater, or better, and up, and above; plus'
  or fewer: or less, or lower, or below, or under, and under, and below, or smaller; tops, max
  fewer: less
  unowed: as far as your coins go, as far as their coins go; up to, if you can, if they can, if possible, if able
  '+': plus
  '-': minus
  '*': times, x
  rounded up: round up, rounding up, round it up, rounds up
  rounded down: round down, rounding down, round it down, rounded off, rounds down
  be: is, are, am, been, being, 's, art, lies, lie, lying, sits, sitting; was, were, seated, remains
  there be: there is, there are, there 's, there lies, there lie
  empty: vacant, bare, free, unoccupied, clear, blank; open, emptied, cleared
  occupied: occupied; covered, filled, full, taken
  broke: skint, bankrupt, penniless, bust, out of money, out of coins, out of cash
  lacking: no coins, no more coins, no coins left, not enough coins, do not have enough, do not have enough coins
  fully: in full; it, a payment, your dues
  out: eliminated, knocked out, out of game
  same: equal, alike, identical, same number, same face, matching
  odd: uneven, odds
  even: evens
  tie: ties, tiebreak, tie break, tiebreaker, if tied, on a tie, if there is a tie, if several tie, if several still tie
  run out: runs out, ran out, has run out, have run out
  before: ere, prior to, b4
  if: when, whenever, should, once, as soon as, each time, every time, any time, anytime, in case, provided, provided
    that, only if, only when; as long as, so long as, while, where, in case of, soon as, moment
  unless: except if, except when, but not if, but not when, save when
  else: otherwise, if not, or else, failing that, in all other cases, if you do not, if it is not, in any other case, on
    anything else; anything else, any other number, any other roll, others, everyone else, after that, thereafter, later
  except: but, except for, other than, apart from, save, bar, excluding, but not, but leave, leaving, sparing; without
  including: inc, incl, even, also, too, plus, and, along with, together with, included
  and: '&, and also, as well as; but, so, +, plus'
  then: and then, after which; finally, after that, after this, afterwards
  comma: ',, :, -, –, —, (, ); =, →, - >, = >'
  link: ',, :, -, –, —, (, ), and, then, and then, , and, , then, , and then, &, after which, means; but, , but, so, ,
    so, +, plus, =, →, - >, = >, ?'
  .: ;, !, ?, …
  to: unto, toward, towards; over to, down to, back to, - >, →
  into: in, onto, on, upon, on to, in to, inside, on top of, within
  from: off, out of, off of, from off
  among: amongst, between, to, across; under
  henceforth: from now on, from then on, from here on, from now
  with: w /, w, using
  onward: onwards, on, forward, and later, or later
  again: anew, once more, once again, one more time, another time, a second time
  in turn: one after another, in turn order
  also: too, as well, additionally, in addition, besides, on top, on top of that, extra, on top of usual, on top of
    normal result, in addition to usual, as well as usual, likewise, further, after that, after this, afterwards
  instead: rather, in place, instead of usual, instead of normal, instead of that, instead of its normal effect
  usual: as usual, as normal, like usual, like normal, normally, as always, as ever, same as usual, as before, in usual
    way, usual rules, normal rules, usual effect, normal effect, same as always, normal, in normal way, ordinary way,
    like always, same as normal; standard, regular, as is custom, as is his right, unchanged, what it says
  may: can, could, optionally, is allowed to, are allowed to, may choose to, can choose to, might; choose to, chooses to
  must: shall, will, has to, have to, needs to, need to, need, is to, are to, do, does, shalt, gotta, have got to; have,
    has, should, get to, gets to, got to
  not: never, no longer
  cannot: can not, could not, is unable to, are unable to, unable to, fail to, fails to, is not able to, are not able to
  idle: now, immediately, at once, straight away, instantly, simply, please, forthwith, automatically, always, directly,
    currently, back, at table, on them, on you, in front of you; just, still, first, choose one, if there are any, if
    they have any, whichever comes first, this time, nothing else, odd one, what you can, what you have, if any, if
    there is one, if there be one, oh no, no more, at all, in game, ever, away, already, lol, that is all

numbers:
  Number: zero 0, one 1, two 2, three 3, four 4, five 5, six 6, seven 7, eight 8, nine 9, ten 10, eleven 11, twelve 12,
    thirteen 13, fourteen 14, fifteen 15, sixteen 16, seventeen 17, eighteen 18, nineteen 19, twenty 20, twenty five 25,
    thirty 30, forty 40, fifty 50, sixty 60, a hundred 100, a dozen 12, two dozen 24, a single 1, half a dozen 6; ace 1,
    deuce 2
  Numbers: ones 1, twos 2, threes 3, fours 4, fives 5, sixes 6, sevens 7, eights 8, nines 9, tens 10, elevens 11
  Ordinal: first 1, second 2, third 3, fourth 4, fifth 5, sixth 6, seventh 7, eighth 8, ninth 9, tenth 10, twelfth 12
  Times: twice 2, double 2, thrice 3, triple 3, treble 3
  Pair: snake eyes 1, boxcars 6

# The words and meanings that end a clause, those that cost little to pass over or much, and those that never are.
breaks: . link if or <in> <out> <line> <end>
small: comma a of to into at for as by with from it its 's be you your they their our this that these those so up off
  out oh what how we us here well very yet ever like levy must who
telling: Verb each round point Name Pot Score Title Counter Setting pot bank board usual apiece left right both
weighty: Number Numbers Ordinal Range Times Pair Quotation Face figure choice not cannot nobody no if unless except else
  instead half at_least at_most more_than fewer_than most fewest richest poorest next previous altogether equally once
  again before after other neither nor without until than odd evens hundred thousand nearest opposite random randomly
  several few either less fewer quarter everyone / <in> <out> <line> <end> <body>
# Nor is a unit after a number, or a binding word before a bound one. A denial can go only with all of its clause.
units: die room rooms turn round throw minute hour player players
binding: v:pay v:take v:lose v:share v:swap v:keep v:miss v:move v:bet v:add from room
bound: Number number all half bank board room Name Pot opponents each what
denials: not no nobody

# What the language has no sentence for, or says in a way of its own: the hint, and the words that call for it.
notions:
  the rules do not remember earlier rolls; keep count in a counter, as the recipe "Three sevens in a row" does:
    in a row, running, consecutive, streak, last roll, previous roll
  keep count in a player counter, as the recipe "Buying back in once" does: rebuy, rebuys, buy back, buys back, buy in
  the rules keep no debts, but a player counter can keep count of what is owed: borrow, borrows, lend, lends, debt, loan
  the language has no teams, auctions, cards or hidden dice: teams, partner, auction, bid, cards, deck, secretly
  the rules know nothing of the players but their seats, coins and counters: youngest, oldest, eldest, tallest
  'an amount is a whole number: write "half", or "your coins / 4 rounded down"': '%, percent, quarter'
  'the clock can only end the game: write "ends: after 20 minutes"': time is up, time runs out
  a game always ends when one player is left, and that player wins, so this needs no rule:
    last player standing, last man standing, last one standing, last player left, last one in, last player in
  a bet that wins needs its odds, as in "bets on room 3 win 2 to 1": bet, bets, wager
  write "keep the highest die", "keep a 6", "keep each 5" or "keep at least 1 die of your choice": aside
  'no phrase names the fullest room: look for it under "for each room:", and keep its number in a counter':
    fullest room, emptiest room, richest room, room with most, room with fewest
  rules are written in English, and only names and quotations can be in another language:
    der, das, und, wer, eine, einen, wenn, zahle, zahlt, nimm, nimmt, münze, münzen, würfelt, spieler
