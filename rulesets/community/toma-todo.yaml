gluck: 1
name: Toma todo
source: Traditional
about: >
  Put and take, with a six-sided Mexican top. Everyone antes 1, and
  again whenever the pot is empty. Here a purse is 10 coins, a player
  who cannot pay in full is out, and the last one in wins.

players: 2+
coins: 10
dice: [pon uno, pon dos, toma uno, toma dos, toma todo, todos ponen]
pots: pot

setup: each player pays 1 to the pot
rolls:
  pon uno: pay 1 to the pot
  pon dos: pay 2 to the pot
  toma uno: take 1 from the pot
  toma dos: take 2 from the pot
  toma todo: take all from the pot
  todos ponen: each player pays 1 to the pot
after roll:
  - if the pot is empty: each player pays 1 to the pot
when short: leave the game

examples:
  - name: Everyone antes, and pon pays one or two
    players: 2
    moves: pon uno, pon dos
    expect: [player 1 has 8 coins, player 2 has 7 coins, the pot has 5 coins]
  - name: Toma takes one or two
    players: 4
    moves: toma uno, toma dos
    expect: [player 1 has 10 coins, player 2 has 11 coins, the pot has 1 coin]
  - name: Toma todo takes the pot, and everyone antes again
    players: 3
    moves: toma todo
    expect: [player 1 has 11 coins, player 2 has 8 coins, the pot has 3 coins]
  - name: Todos ponen makes everyone pay
    players: 3
    moves: todos ponen
    expect: [every player has 8 coins, the pot has 6 coins]
  - name: Who cannot pay in full is out
    players: 2
    coins: 2
    moves: pon dos
    expect: [player 1 is out, player 2 has won]
