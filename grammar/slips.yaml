# Things that people often write and the language does not say, each with what to write instead.
#
# When the grammar refuses a sentence, the first slip whose pattern touches the word at fault explains it. A pattern is a
# regular expression over the sentence's words: folded, with synonyms made one, without "the", and with " for a quotation.

- pattern: '^(if|unless|else|for|repeat|second roll)\b.* :'
  message: a block needs a line of its own
  hint: >-
    for one line, write "then" in place of the colon. For a block, start it with a dash, and leave out any "|" above

- pattern: ' : | :$'
  message: a sentence cannot hold a colon
  hint: write the rule alone; a remark goes after a "#", and a name under "names"

- pattern: '\b(may|can|could|optionally|if you (want|wish|like))\b'
  message: >-
    "may" does not say who decides
  hint: >-
    make it a question: 'if you choose "pay up" then ...', and add "choices: {pay up: always}"

- pattern: '\b(loses?|forfeits?) (a|one|1|your|their|next|\w+) (next )?turns\b'
  message: >-
    "lose a turn" could mean this turn or the next
  hint: write "miss a turn" for the next one, or "end the turn" for this one

- pattern: '\b(doubles?|triples?|pairs?)\b'
  message: the rules know totals and single dice, and no roll called doubles
  hint: under "after roll", write "if all dice match then ..."; to double an amount, write "2 * ..."

- pattern: '\b(it|there|here)\b(?! is| are)'
  message: >-
    "it" and "there" could mean more than one thing
  hint: name the place, as in "this room"

- pattern: '^(if|unless|when) it\b'
  message: >-
    "it" could mean more than one thing
  hint: name it, as in "this room" or "the roll"

- pattern: '\bthere is\b'
  message: a condition does not begin with "there is"
  hint: >-
    begin with the place or the amount: "room 7 has at least 3 coins", "number of players is 2"

- pattern: '\bin a row\b'
  message: the rules do not remember earlier rolls
  hint: >-
    keep count yourself: declare "counters: {streak: 0}", and under "after roll" write "if the roll is 7 then add 1
    to streak else set streak to 0", then "if streak is 3 then ..."

- pattern: '\b(once|first time)\b'
  message: the rules do not remember what has happened before
  hint: >-
    keep count yourself: declare "player counters: {uses: 0}", test "if your uses is 0", and there "add 1 to your
    uses"

- pattern: '(\band|\bthen|[,;.]) ((you|everyone|each player) )?(pay|take|move|share|set|add|subtract|miss|say|leave|win|end|reverse|roll again)\b'
  message: one sentence does one thing
  hint: >-
    give each its own line, with a dash; to put several under one condition, make a block: "- if ...:"

- pattern: '\bwin (?!game|if|unless|else)\w'
  message: >-
    "win" ends the whole game, and takes no prize
  hint: for the coins, write "take the pot" or "take 2 from the bank"; for the game, "win" alone

- pattern: '\b(gets?|gains?|receives?|draws?|steals?|earns?|keeps?|grabs?)\b'
  message: coins have to come from somewhere
  hint: >-
    write "take", and say from where: "take 2 from the bank"

- pattern: '\b(loses?|owes?|antes?|bets?|forfeits?|drops?|donates?)\b'
  message: coins have to go somewhere
  hint: >-
    write "pay", and say to where: "pay 1 to the bank"

- pattern: '\b(taxe?s?|fines?)\b.*\b(everyone|each)\b'
  message: say who pays whom
  hint: write "everyone else pays 1 to you"

- pattern: '^(first|whoever)\b|\b(reach|reaches)\b'
  message: an ending is a number of rounds, or a condition
  hint: write "when anyone has at least 25 coins"

- pattern: '\b(you|roller|anyone|player) rolls? (?!again)'
  message: the dice are spoken of as "the roll"
  hint: write "if the roll is 7", or give that roll its own line under "rolls"

- pattern: '\b(can''t|cannot|can not) (pay|afford)\b'
  message: what happens to a player who cannot pay has a key of its own
  hint: write it under "when short"

- pattern: '\b(stays?|remains?|continues?) (in|playing)\b'
  message: a player stays in unless a rule says otherwise
  hint: >-
    write "do nothing"; with "when short: do nothing", nobody goes out for lack of coins

- pattern: '\bplayers? (is )?(left|remains?|remaining)\b'
  message: those still in are counted with "number of players"
  hint: write "number of players is at most 2"; a game always ends when one is left

- pattern: '\b(broke|bankrupt|out of coins|runs? out|purse)\b'
  message: a purse is spoken of by its coins
  hint: write "you have no coins", "anyone has no coins" or "your coins"

- pattern: '\bhas (most|fewest)\b'
  message: that is said with "richest" or "poorest"
  hint: write "you are the richest player"

- pattern: '\bis full\b'
  message: >-
    "full" could mean any number of coins
  hint: write "is occupied", or "has at least 3 coins"

- pattern: '\d , \d{3}\b'
  message: a number in a sentence has no comma in it
  hint: write the figures alone, as in 1000

- pattern: '\b(pay|take) \d+ , \d'
  message: this is not a whole number
  hint: >-
    coins cannot be split: write a whole number

- pattern: '\bis (not )?\S+( , \S+)* (,|and) \d+( then| ,|$)'
  message: a list of values closes with "or"
  hint: write "the roll is 2, 3 or 12"

- pattern: '/(?!.* rounded)|/.* (to|from) .* rounded'
  message: a division has to be rounded
  hint: >-
    write "rounded up" or "rounded down" straight after it: "pay your coins / 3 rounded down to ..."

- pattern: '\bhalf\b(?! (of )?(your|their) coins| rounded| to| from)'
  message: >-
    "half" is half of the pile that pays
  hint: write "take half from the pot rounded up", or "coins in room 7 / 2 rounded down"

- pattern: '\b(at most|up to|maximum|max)\b.*$(?<!coins)(?<=\d)'
  message: a cap goes on the amount
  hint: >-
    write "pay the smaller of ... and 5 to ...", or test first: "if room 7 has fewer than 5 coins then ..."

- pattern: '\b(to|from|in|on) (any|a) (empty |other )?(room|player)\b(?! of)'
  message: say who picks
  hint: write "a room of your choice" or "a player of your choice"

- pattern: '\b(if|unless|when) a (player|room)\b'
  message: a condition about some player or room begins with "any"
  hint: write "any player" or "any room"

- pattern: '\bpay (each|everyone|you|next|previous|player|richest|poorest|bank)\b'
  message: the amount comes first
  hint: write "pay 1 to ...", and then who gets it

- pattern: '#'
  message: a room's number has no "#"
  hint: write "room 7"

- pattern: '\bif\b.*\b(then|,) if\b|\bif\b.*\bunless\b|\bunless\b.*\bif\b'
  message: one sentence has one condition
  hint: join the conditions with "and", or put one block inside another

- pattern: '\bsay (?!\")'
  message: what is said goes in quotation marks
  hint: write 'say "Drink!"'

- pattern: '\bchoose (?!\")'
  message: a question goes in quotation marks
  hint: write 'you choose "stay in"', and list it under "choices"
