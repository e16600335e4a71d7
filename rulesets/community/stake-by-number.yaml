gluck: 1
name: Stake by number
source: German Wikipedia, "Glückshaus"
about: >
  A room costs its number, and three Kings end it. Here a purse is 40
  coins, the Wedding costs 7, and a player who cannot pay in full is
  out. The Kings are counted for the whole table, and the most coins
  win.

players: 2+
coins: 40
dice: 2d6
rooms: 2-12
names: {2: The Lucky Pig, 7: The Wedding, 12: The King}
emblems: {2: pig, 7: rings, 12: crown}
layout: |
  .  12  .
  9  10  11
  6   7  8
  3   4  5
  .   2  .
counters: {kings: 0}

rolls:
  3-6, 8-11:
    - if this room is empty: pay the room's number to this room
    - else: take all from this room
  2: take all from every room except 7
  7: pay 7 to room 7
  12:
    - take all from the board
    - add 1 to kings
when short: leave the game
ends: when kings is at least 3
winner: most coins

examples:
  - name: An empty room costs its number, and the next to throw it takes that
    players: 2
    moves: 4, 4
    expect: [player 1 has 36 coins, player 2 has 44 coins]
  - name: The Wedding always costs 7, and the Lucky Pig leaves it alone
    players: 2
    moves: 7, 7, 9, 2
    expect: [room 7 has 14 coins, player 2 has 42 coins]
  - name: Two Kings do not end the game
    players: 2
    moves: 12, 12
    expect: [not the game is over]
  - name: The third King takes the board, and the most coins win
    players: 2
    moves: 12, 12, 7, 12
    expect: [the board is empty, player 2 has 47 coins, player 2 has won]
