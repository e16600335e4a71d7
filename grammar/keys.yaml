# What people write where a key of a ruleset belongs.

# Other spellings, which are read as the key itself. Each must mean just one thing.
spellings:
  setup: before the game, start of game, start of the game, before the first throw, before the first turn
  before turn: start of turn, start of each turn, at the start of each turn, before each turn
  before roll: before each roll, before each throw
  after roll: after each roll, after each throw
  after turn: end of turn, end of each turn, at the end of each turn, after each turn
  after round: end of round, end of each round, at the end of each round, after each round
  when short: if you cannot pay in full
  joining: joining late
  ends: end, the end

# Keys that stand for a line of another.
short forms:
  rounds: 'ends: after {} rounds'

# The rest changes nothing in what a file means: it only words a hint.

# What a key is called by those who have not seen the list.
other words:
  name: title, game
  about: description, notes, note, comment
  source: author, sources, credit, by
  extends: base, based on, inherits, variant of
  with: house rules, house rule, include
  players: number of players
  coins: tokens, chips, purse, starting coins, coins each, coins per player, money
  rooms: board, spaces, squares, fields
  names: room names
  settings: options, variables
  rolls: rules, outcomes, throws
  setup: start, at start, before game
  before roll: before every roll
  bets against: banker, opponent
  after roll: after every roll, every roll, on roll
  ends: ending, game ends, game end, game over, ends when
  winner: win, wins, victor
  when short: cannot pay, can't pay
  choices: questions
  examples: tests

# Rules that are written as a key of their own. A pattern is matched at the start of "key: value".
advice:
  '(?:win|wins|goal|target|first to|to win)\b\D*(\d{1,9})': 'write "ends: when anyone has at least \1 coins"'
  '(?:max |number of )?(rounds|turns|minutes): (\d{1,9})$': 'write "ends: after \2 \1"'
  'time(?: limit|r)?: (\d{1,9})': 'write "ends: after \1 minutes"'
  '(?:ante|buy in): (\d{1,9})': 'write "setup: each player pays \1 to ...", and name a room or a pot'
  '(?:jackpot|kitty|pool):': 'declare it with "pots: jackpot"; a rule can then say "pay 1 to the jackpot"'
  '(lives|points|score|strikes): (\d{1,9})$': 'write "player counters: {\1: \2}"'
  '(?:re ?buys?|buy back)\b': 'count them in "player counters: {rebuys: 0}", and test that under "when short"'
  '(?:max|maximum|cap|limit):': 'test before paying: "if this room has fewer than 5 coins then pay 1 to this room"'
  '(?:on |if )?(?:a )?doubles?\b': 'what doubles do goes under "rolls:", as in "doubles: [as usual, roll again]"'
  '(?:if|else|for each|repeat|second roll)\b': 'a block goes in a script: indent it under a roll, or "after roll:"'
