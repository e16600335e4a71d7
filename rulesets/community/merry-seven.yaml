gluck: 1
name: The Merry Seven
source: internationalroutier.wordpress.com/2012/01/26/games-gluckshaus/
about: >
  High stakes, where a roll costs its own number. Only the Pig and the
  King ever take from the board, as they do in the classic game. Here
  a player who cannot pay in full pays what they have and is out, and
  the last one in wins.

players: 2+
coins: 50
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

rolls:
  3-11: pay the roll to this room
  2: take all from every room except 7
  12: take all from the board
when short: leave the game

examples:
  - name: A roll pays its number to its room, empty or not
    players: 2
    moves: 4, 4, 7
    expect: [room 4 has 8 coins, room 7 has 7 coins, player 1 has 39 coins]
  - name: The Lucky Pig leaves the Wedding alone
    players: 2
    moves: 9, 7, 2
    expect: [player 1 has 50 coins, room 7 has 7 coins]
  - name: The King takes everything
    players: 2
    moves: 9, 7, 12
    expect: [player 1 has 57 coins, the board is empty]
  - name: Who cannot pay in full is out
    players: 2
    coins: 5
    moves: 11
    expect: [room 11 has 5 coins, player 1 is out, player 2 has won]
