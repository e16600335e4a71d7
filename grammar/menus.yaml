# How the workbench offers sentences.lark, in its menus and as you type. What can be said is the grammar's business:
# a new rule there is offered with no line here.

# The rules that are a menu of their own, with what each asks. Any other is spelt out in the menu round it.
asks:
  deed: Does what
  portion: How much
  quantity: How much
  amount: How much
  term: How much
  faces: Which number
  face: Which number
  counter: Which counter
  end: Where
  place: Where
  spot: Where
  room: Where
  rooms: Where
  board: Where
  pot: Where
  group: Among whom
  player: Which player
  players: Which player
  winners: Which player
  bets: Which bets
  condition: As soon as
  holder: Who or what
  state: Is what
  possession: Has what
  quality: Is what

# What the phrases of a rule stand under, in a long menu.
headings:
  player: One player
  players: Several players
  winners: Several players
  room: One room
  rooms: Several rooms
  board: Several rooms
  pot: Beside the board

# What a menu calls a phrase that it begins with, and asks for next.
called:
  amount: an amount
  holder: a player or place
  bets: some bets

# Rules, aliases and words that only say the same in another way, or would crowd a menu. With a slash, the second is
# left out where it is the whole of the first.
left out: >-
  room_list, bare_rooms, extreme, beside, take_all, take_all_but, take_half, pay_to, pay_out, pay_out_to, as_usual,
  one_by_one, signed, two_sets, there_is, in_round, open_ended, holds_beyond, possession/amount, quality/amount,
  for_each_in_turn, they, must, now, equally, additional, remaining, whoever is

# The menu in which a name of each kind can be made up.
new names:
  POT: end
  COUNTER: counter
  PLAYER_COUNTER: counter
  TITLE: deed

# How words of the grammar, joined by "&", are written where that is not just as they stand. The longest match counts.
plainly:
  POT: the POT
  TITLE: the TITLE
  bank: the bank
  board: the board
  roller: the roller
  roll: the roll
  round: the round
  room's number: the room's number
  next: the next
  previous: the previous
  richest: the richest
  poorest: the poorest
  highest: the highest
  lowest: the lowest
  most: the most
  fewest: the fewest
  winners: the winners
  each & winners: the winners
  player & on: the player on
  player & with: the player with
  each & player: everyone
  each & other & player: everyone else
  any & player: anyone
  any & other & player: anyone else
  no & player: nobody
  no & players & become: nobody becomes
  no & other & player: nobody else
  a & empty: an empty
  a & occupied: an occupied
  a & number of: a number of
  total of & kept dice: the total of the kept dice
  total of & dice left: the total of the dice left
  die & of: dice of
  a & amount of: an amount of
  a & coins: a coin
  1 & coins: 1 coin
  1 & turns: 1 turn
  1 & rounds: 1 round
  1 & rolls: 1 roll
  1 & minutes: 1 minute
  number of: the number of
  total of: the total of
  number of & player: the number of players
  number of & other & player: the number of other players
  number of & room: the number of rooms
  number of & other & room: the number of other rooms
  number of & empty & room: the number of empty rooms
  number of & occupied & room: the number of occupied rooms
  matching number: the matching number
  unmatched die: the unmatched die
  coins & in: the coins in
  coins & in & board: the coins on the board
  end turn: end the turn
  end game: end the game
  leave game: leave the game
  finish round: finish the round
  pick up kept dice: pick up the kept dice
  start next round: start the next round
  end round: end the round
  play next round: play the next round
  is safe: you are safe
  you & is safe: you are safe
  roll any dice again: throw any dice again
  best: the best
  worst: the worst
  worth of: the worth of
  dice just kept: the dice just kept
  full house: a full house
  straight of: a straight of
  better hand than: a better hand than
  worse hand than: a worse hand than
  same hand as: the same hand as
  kept dice: the kept dice
  game & is: the game is
  dice & show: the dice show
  die & show: die shows
  bet: bets
  bet on: bets on
  is & returned: are returned
  you & is: you are
  you & has: you have
  has & not: does not have
  you & has & not: you do not have
  choose: chooses
  you & choose: you choose
  do not & choose: does not choose
  you & do not & choose: you do not choose
