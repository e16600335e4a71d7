# House rules for the classic game, worded as a new host might: a teacher, a pub regular, a hobbyist, a German writing
# English. They are model-written, and each `means` is model-labelled. `--fix` leads to it, or the `offers` that are taken
# after that, one after another. Of a rule that is `refused`, the first error is given.
- name: four-pays-house
  typed: |
    rolls:
      4: pay 1 to the house
  means: |
    rolls:
      4: pay 1 to the house
    pots: house
- name: same-as-last
  typed: |
    rolls:
      any:
        - if you rolled the same number as the previous player: they pay you 1 coin
        - as usual
  refused: "bad-sentence: the same"
- name: king-ends
  typed: |
    rolls:
      12:
        - as usual
        - game over, most coins wins
  means: |
    rolls:
      12:
        - as usual
        - end the game
- name: suspend
  typed: |
    rolls:
      4: you must pause for one round
  means: |
    rolls:
      4: miss a turn
- name: fill-fields
  typed: |
    rolls:
      4:
        - lay 1 coin from the bank on each empty field
        - after this throw again
  means: |
    rolls:
      4:
        - move 1 from the bank to each empty room
        - roll again
- name: shield-token
  typed: |
    rolls:
      4: Gain an invitation token (maximum 1).
      7:
        - if you have an invitation token: discard it instead of paying
        - otherwise: as usual
  refused: "unknown-word: invitation"
- name: hobbyist-skip-next
  typed: |
    rolls:
      4: the next player skips their turn
  offers: [1]
  means: |
    rolls:
      4: the next player misses a turn
- name: german-start-capital
  typed: |
    start coins: 20
  offers: [1]
  means: |
    coins: 20
- name: teacher-try-again
  typed: |
    rolls:
      4: roll the dice again
  means: |
    rolls:
      4: roll again
- name: teacher-pass-along
  typed: |
    rolls:
      4: everyone passes one coin to the left
  offers: [1]
  means: |
    rolls:
      4: each player pays 1 to the player on their left
- name: teacher-snap
  typed: |
    rolls:
      6, 8, 10:
        - as usual
        - if both dice are the same: take 1 extra coin from the bank
  means: |
    rolls:
      6, 8, 10: [as usual, if all dice match then take 1 from the bank]
- name: pub-king-again
  typed: |
    rolls:
      12: take all, roll again
  offers: [1]
  means: |
    rolls:
      12: [take all from the board, roll again]
- name: pub-jackpot
  typed: |
    rolls:
      7: pay 1 to jackpot
      11: win the jackpot
  offers: [1, 1]
  means: |
    pots: jackpot
    rolls:
      7: pay 1 to the jackpot
      11: take the jackpot
- name: hobbyist-treasury
  typed: |
    pots: treasury
    rolls:
      7: pay 1 to the Wedding and 1 to the treasury
      12: take all from the board, then take all from the treasury
  offers: [1]
  means: |
    pots: treasury
    rolls:
      7: [pay 1 to room 7, pay 1 to the treasury]
      12: [take all from the board, take all from the treasury]
- name: hobbyist-discard
  typed: |
    rolls:
      4: discard 1 coin
  offers: [1]
  means: |
    rolls:
      4: pay 1 to the bank
- name: german-pig-wedding
  typed: |
    rolls:
      2: take all from every room, also from 7
  offers: [1]
  means: |
    rolls:
      2: take all from the board
- name: german-pasch-penalty
  typed: |
    after each throw:
      - if you have thrown a double: pay 1 to the bank
  means: |
    after each throw:
      - if you rolled doubles: pay 1 to the bank
- name: teacher-morning-coin
  typed: |
    at the start of each round: every child gets 1 coin
  offers: [1]
  means: |
    setup: each player takes 1 from the bank
    after round: each player takes 1 from the bank
- name: teacher-oops
  typed: |
    rolls:
      3: oh dear, put 1 coin back in the bank
  offers: [1]
  means: |
    rolls:
      3: pay 1 to the bank
- name: pub-poor-let-off
  typed: |
    rolls:
      7:
        - if under 3 coins: do nothing
        - else: as usual
  offers: [1]
  means: |
    rolls:
      7:
        - if you have fewer than 3 coins: do nothing
        - else: as usual
- name: hobbyist-either
  typed: |
    rolls:
      4: either pay 2 to the Wedding or lose your next turn
  offers: [1]
  means: |
    choices: {pay: always}
    rolls:
      4: if you choose "pay" then pay 2 to room 7 else miss a turn
- name: hobbyist-fourth-room
  typed: |
    rooms: 2-12
    rolls:
      4:
        - if this room is empty: place 1 coin in it
        - else: take all from this room
  means: |
    rooms: 2-12
    rolls:
      4: if this room is empty then pay 1 to this room else take all from this room
- name: german-goal
  typed: |
    goal: who has first 30 coins has won
  means: |
    ends: when any player has at least 30 coins
- name: german-empty-wedding
  typed: |
    rolls:
      7:
        - if there lies no coin on the Wedding: pay 2 to the Wedding
        - else: pay 1 to the Wedding
  means: |
    rolls:
      7: if room 7 is empty then pay 2 to room 7 else pay 1 to room 7
- name: teacher-too-poor-for-present
  typed: |
    rolls:
      7:
        - if you have less than 3 coins: you don't have to pay
        - otherwise: pay 1 to the Wedding
  offers: [1]
  means: |
    rolls:
      7:
        - if you have fewer than 3 coins: do nothing
        - else: pay 1 to room 7
- name: pub-kitty-2
  typed: |
    pots: kitty
    setup: all put 2 in kitty
    rolls:
      12: take the board and the kitty
  offers: [1]
  means: |
    pots: kitty
    setup: each player pays 2 to the kitty
    rolls:
      12:
        - take all from the board
        - take all from the kitty
- name: pub-king-tax
  typed: |
    rolls:
      12: as usual, you're king
      4: pay king 1
  offers: [2]
  means: |
    titles: king
    rolls:
      12:
        - as usual
        - you become the king
      4: pay king 1
- name: pub-table-money
  typed: |
    pot: pot
    every round: everyone pays 1 to pot
    rolls:
      2: as usual + take pot
  offers: [1, 1]
  means: |
    pots: pot
    after round: each player pays 1 to the pot
    rolls:
      2:
        - as usual
        - take all from the pot
- name: hobbyist-progressive-jackpot
  typed: |
    pots: [jackpot]
    settings: {ante: 2}
    setup: each player antes ante to the jackpot
    end of round: add 1 coin from the bank to the jackpot
    rolls:
      12:
        - as usual
        - collect the jackpot
  means: |
    pots: jackpot
    settings: {ante: 2}
    setup: each player pays ante to the jackpot
    after round: move 1 from the bank to the jackpot
    rolls:
      12:
        - as usual
        - take all from the jackpot
- name: german-pasch-2
  typed: |
    rolls:
      pasch:
        - as usual
        - the player may dice once more
  offers: [1]
  means: |
    rolls:
      doubles:
        - as usual
        - roll again
- name: german-pig-luck-2
  typed: |
    rolls:
      2:
        - as usual
        - you become 1 coin from every other player
  offers: [1]
  means: |
    rolls:
      2:
        - as usual
        - take 1 from each other player
- name: german-swimming
  typed: |
    no coins: the player is not out, he pays nothing and plays further
    end: after 15 rounds
  offers: [1, 2]
  means: |
    when short: if you are not out then do nothing else as usual
    end: after 15 rounds
- name: german-king-wins
  typed: |
    rolls:
      12:
        - as usual
        - if you have now more than 25 coins: you have won the game
  means: |
    rolls:
      12:
        - as usual
        - if you have more than 25 coins: win
- name: teacher-sleepy-pig-2
  typed: |
    rolls:
      2:
        - do the same as usual
        - miss a turn
  means: |
    rolls:
      2:
        - as usual
        - miss a turn
- name: teacher-little-boost
  typed: |
    at the start of your turn:
      - if you only have 1 coin left: take 1 coin from the bank
    end: after 10 rounds
  offers: [1, 2]
  means: |
    before turn: if you have exactly 1 coin then take 1 from the bank
    ends: after 10 rounds
- name: teacher-stop-when-out
  typed: |
    the game ends: when someone has no coins left
    the winner is: the person with the most coins
  means: |
    ends: when any player has no coins
    winner: most coins
- name: pub-four-fine
  typed: |
    rolls:
      4: pay 2 to pot
      12: take the lot inc pot
  refused: "unknown-word: the lot"
- name: pub-ante-2
  typed: |
    ante: 1 each to the wedding
  offers: [1]
  means: |
    setup: each player pays 1 to room 7
- name: hobbyist-leader-bash
  typed: |
    rolls:
      4: the player with the most coins must pay 2 coins to the active player
  means: |
    rolls:
      4: the richest player pays 2 to the roller
- name: hobbyist-escalation
  typed: |
    rolls:
      7:
        - if it is round 5 or later: pay 2 coins to the Wedding
        - else: pay 1 coin to the Wedding
  means: |
    rolls:
      7:
        - if the round is at least 5: pay 2 to room 7
        - else: pay 1 to room 7
- name: hobbyist-clockwise
  typed: |
    on doubles: reverse the direction of play
  offers: [1]
  means: |
    rolls:
      doubles:
        - as usual
        - reverse direction
- name: hobbyist-victory-threshold
  typed: |
    coins: 12
    end conditions:
      - any player has 24 or more coins
      - 20 rounds have been played
    winner: richest player
  refused: "unknown-key: end conditions"
- name: german-throw-again
  typed: |
    rolls:
      4: throw the dices again
  means: |
    rolls:
      4: roll again
- name: german-round-fee
  typed: |
    begin of round: each player pays 1 coin in room 7
  offers: [1]
  means: |
    setup: each player pays 1 to room 7
    after round: each player pays 1 to room 7
- name: teacher-sharing
  typed: |
    rolls:
      4: Give one of your coins to the person on your left.
  means: |
    rolls:
      4: pay 1 to the player on your left
- name: teacher-short-lesson
  typed: |
    coins: 8 each
    ends: when everybody has had 5 turns
    winner: the child with the most coins
  means: |
    coins: 8
    ends: after 5 rounds
    winner: most coins
- name: teacher-fill-rooms
  typed: |
    setup: Before we start, put one coin from the bank in every room.
  offers: [1]
  means: |
    setup: move 1 from the bank to each room
- name: teacher-swap
  typed: |
    rolls:
      4: Swap all your coins with the player on your right.
  means: |
    rolls:
      4: swap purses with the player on your right
- name: pub-doubles-again-2
  typed: |
    doubles: go again
  offers: [1]
  means: |
    rolls:
      doubles:
        - as usual
        - roll again
- name: pub-three-kings
  typed: |
    ends: third king
    winner: most coins
  refused: 'bad-sentence: third'
- name: pub-king-tax-2
  typed: |
    rolls:
      12: as usual, you're King
      4: pay the King 1
  offers: [2]
  means: |
    titles: King
    rolls:
      12:
        - as usual
        - you become the King
      4: pay 1 to the King
- name: hobbyist-steal
  typed: |
    rolls:
      4: Choose an opponent. That player must give you 2 coins.
  offers: [1]
  means: |
    rolls:
      4: a player of your choice pays 2 to you
- name: hobbyist-crown
  typed: |
    rolls:
      12:
        - as usual
        - You become the King.
    after round: Each other player pays the King 1 coin.
  offers: [1, 1]
  means: |
    titles: King
    rolls:
      12:
        - as usual
        - you become the King
    after round: each player except the King pays 1 to the King
- name: german-cash-box
  typed: |
    pots: Kasse
    rolls:
      4: pay 2 coins in the Kasse
      12: as usual and additionally you get the Kasse
  offers: [1]
  means: |
    pots: Kasse
    rolls:
      4: pay 2 to the Kasse
      12:
        - as usual
        - take all from the Kasse
- name: german-king-again
  typed: |
    rolls:
      12: The king takes everything and throws again.
  offers: [1]
  means: |
    rolls:
      12:
        - take all from the board
        - roll again
- name: german-next-skips
  typed: |
    rolls:
      4: The next player is skipped.
  offers: [1]
  means: |
    rolls:
      4: the next player misses a turn
- name: t-kind-four-prose
  typed: |
    If you roll a 4, give one of your coins to the person on your left.
  means: |
    rolls:
      4: pay 1 to the player on your left
- name: t-bank-treat-prose
  typed: |
    When you roll a 4, you may take 2 coins from the bank.
  offers: [1]
  means: |
    rolls:
      4: take 2 from the bank
- name: t-first-to-twenty-prose
  typed: |
    The first person to collect 20 coins wins the game.
  offers: [1]
  means: |
    ends: when anyone has at least 20 coins
    winner: most coins
- name: t-gold-stars-prose
  typed: |
    Every double earns you a gold star. The first child with 3 gold stars wins.
  offers: [1]
  means: |
    player counters:
      gold stars: 0
    rolls:
      doubles:
        - as usual
        - add 1 to your gold stars
    ends: when any player has at least 3 gold stars
    winner: most gold stars
- name: p-pig-lot-prose
  typed: |
    Pig takes the lot, Wedding too.
  offers: [1]
  means: |
    rolls:
      2: take all from the board
- name: p-reverse-prose
  typed: |
    On a 4, play goes the other way.
  means: |
    rolls:
      4: reverse direction
- name: p-three-sevens-prose
  typed: |
    Sevens pay as usual, but your third 7 of the night and you're barred from the game.
  offers: [1]
  means: |
    player counters:
      tally: 0
    rolls:
      7:
        - as usual
        - if the roll is 7:
            - add 1 to your tally
            - if you have at least 3 tally then leave the game
- name: h-extra-turn-prose
  typed: |
    After resolving the King as normal, immediately take an additional turn.
  offers: [1]
  means: |
    rolls:
      12:
        - as usual
        - roll again
- name: h-choose-one-prose
  typed: |
    On a 4, choose one: take 1 coin from the bank, or roll again.
  offers: [1]
  means: |
    choices:
      take: always
    rolls:
      4:
        - if you choose "take":
            - take 1 from the bank
        - else:
            - roll again
- name: h-crown-token-prose
  typed: |
    Whoever rolls a 12 also takes the Crown token. On a 4, pay 1 coin to the player holding the Crown, if any.
  refused: "prose: Whoever rolls a 12 also takes the Crown token. On a 4, pay 1 coin to the player holding the Crown, if any."
- name: g-lay-field-prose
  typed: |
    If you dice a 4, you lay one coin on the field 7.
  means: |
    rolls:
      4: pay 1 to room 7
- name: g-pasch-prose
  typed: |
    With a Pasch you pay additionally 1 coin in the middle. Who throws an 11 gets all what is in the middle.
  offers: [2]
  means: |
    pots: middle
    rolls:
      doubles:
        - as usual
        - pay 1 to the middle
      11: take all from the middle
- name: g-full-wedding-prose
  typed: |
    If there are already 5 coins on the wedding, then who throws the 7 may take them all and pays nothing.
  offers: [1]
  means: |
    rolls:
      7:
        - if room 7 has at least 5 coins: take all from room 7
        - else: as usual
- name: r-innkeeper-prose
  typed: |
    Whosoever casts a four shall render one penny unto the innkeeper.
  offers: [1]
  means: |
    pots: innkeeper
    rolls:
      4: pay 1 to the innkeeper
- name: r-cast-anew-prose
  typed: |
    Should you throw a four, Fortune smiles: cast the bones anew.
  offers: [1]
  means: |
    rolls:
      4: roll again
- name: r-curfew-prose
  typed: |
    The curfew bell tolls after the ninth round, and he whose purse is heaviest carries the day.
  offers: [1]
  means: |
    ends: after 9 rounds
    winner: most coins
- name: r-twice-running-prose
  typed: |
    Whoever throws the Wedding on two turns running is a bigamist, and is fined a further 3 coins, paid to the Wedding.
  refused: "prose: Whoever throws the Wedding on two turns running is a bigamist, and is fined a further 3 coins, paid to the Wedding."
- name: whip-round-prose
  typed: |
    A four is a whip-round and everybody bungs a coin in the kitty; the King clears the board and has the kitty as well.
  offers: [2]
  means: |
    pots: kitty
    rolls:
      4: each player pays 1 to the kitty
      12:
        - as usual
        - take all from the board
        - take all from the kitty
- name: skintest-buys-prose
  typed: |
    We stop after six rounds and whoever has the least money is the loser.
  means: |
    ends: after 6 rounds
    loser: fewest coins
- name: cheers-king-prose
  typed: |
    Throw the King, shout "Cheers!" and scoop the lot.
  offers: [1]
  means: |
    rolls:
      12:
        - say "Cheers!"
        - take all from the board
- name: on-the-slate-prose
  typed: |
    If you're short you're not out, just pay what you've got and carry on.
  offers: [1]
  means: |
    when short: if you are not out then do nothing else as usual
- name: top-man-subs-prose
  typed: |
    At the end of each round whoever's best off slips a coin to whoever's worst off.
  means: |
    after round: the richest player pays 1 to the poorest player
- name: swap-wallets-prose
  typed: |
    On a four you swap your money with anyone you fancy.
  offers: [1]
  means: |
    rolls:
      4: swap purses with a player of your choice
- name: divvy-up-prose
  typed: |
    After ten rounds we stop and divvy up what's left on the board between everyone still in.
  refused: "prose: After ten rounds we stop and divvy up what's left on the board between everyone still in."
- name: loser-starts-prose
  typed: |
    The poorest goes first in the next round.
  offers: [1]
  means: |
    after round: the poorest player starts the next round
- name: half-your-stack-prose
  typed: |
    On a four half of your money goes on the Wedding, and you keep the odd one.
  offers: [1]
  means: |
    rolls:
      4: pay half to room 7 rounded down
- name: not-first-round-prose
  typed: |
    The King doesn't count in the first round; after that it's as normal.
  offers: [3]
  means: |
    rolls:
      12: if the round is 1 then do nothing else as usual
- name: kindness-four
  typed: |
    rolls:
      4: Be kind! Give one of your coins to the child who has the fewest.
  offers: [1]
  means: |
    rolls:
      4: pay 1 to the poorest player
- name: twenty-counters
  typed: |
    coins: Each child starts with 20
  offers: [1]
  means: |
    coins: 20
- name: tidy-up-time
  typed: |
    ends: when 15 minutes are up
  means: |
    ends: after 15 minutes
- name: odd-and-even
  typed: |
    after roll: If your total is an even number, you score a point.
    ends: after 5 rounds
    winner: the highest score
  offers: [1, 1]
  means: |
    player counters: {points: 0}
    after roll: if the roll is even then add 1 to your points
    ends: after 5 rounds
    winner: highest points
- name: choose-a-friend
  typed: |
    rolls:
      4: Choose a friend and give them 2 coins.
  offers: [1]
  means: |
    rolls:
      4: pay 2 to a player of your choice
- name: class-monitor
  typed: |
    before the game: The first player is the monitor.
    end of round: The monitor takes one coin from the bank. Then the person on the monitor's left becomes the monitor.
  refused: "unknown-word: The first"
- name: birthday
  typed: |
    rolls:
      4: It's your birthday! All the other children give you a coin.
  offers: [1]
  means: |
    rolls:
      4: everyone else pays 1 to you
- name: wedding-guests
  typed: |
    rolls:
      7: We are all invited! Each player brings one coin to the Wedding.
  offers: [1]
  means: |
    rolls:
      7: everyone pays 1 to room 7
- name: bank-pays-for-you
  typed: |
    rolls:
      7: If you have fewer than 3 coins, the bank pays for you. If not, pay as usual.
  refused: "bad-sentence: for"
- name: not-if-winning
  typed: |
    rolls:
      4: Take 2 coins from the bank, but not if you already have the most.
  offers: [1]
  means: |
    rolls:
      4:
        - unless you have the most coins: take 2 from the bank
