gluck: 1
name: Dreidel
source: Traditional
about: >
  The Hanukkah game, with a four-sided top and a pot. Families differ
  on the details. Here a purse is 10 coins, half of an odd pot is
  rounded up, everyone antes again only when the pot is empty, and a
  player who cannot pay is out.

players: 2+
coins: 10
dice: [nun, gimel, hey, shin]
pots: pot

setup: each player pays 1 to the pot
rolls:
  nun: do nothing
  gimel: take all from the pot
  hey: take half from the pot rounded up
  shin: pay 1 to the pot
after roll:
  - if the pot is empty: each player pays 1 to the pot
when short: leave the game

examples:
  - name: Everyone antes, and nun does nothing
    players: 3
    moves: nun
    expect: [the pot has 3 coins, every player has 9 coins]
  - name: Gimel takes the pot, and everyone antes again
    players: 3
    moves: gimel
    expect: [player 1 has 11 coins, player 2 has 8 coins, the pot has 3 coins]
  - name: Hey takes the larger half
    players: 3
    moves: hey
    expect: [player 1 has 11 coins, the pot has 1 coin]
  - name: Shin pays a coin
    players: 3
    moves: shin
    expect: [player 1 has 8 coins, the pot has 4 coins]
  - name: Who cannot pay is out, and the last one in wins
    players: 2
    coins: 1
    moves: shin
    expect: [player 1 is out, player 2 has won]
