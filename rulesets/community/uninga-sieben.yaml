gluck: 1
name: Das Siebenspiel
source: uninga.de, "Das Siebenspiel"
about: >
  The 2 and the 12 pay when there is nothing to take. The 2 has the
  Seven, and the 12 has all the other rooms. Here a purse is 10 coins,
  a player who cannot pay in full is out, and the last one in wins.

players: 2+
coins: 10
dice: 2d6
rooms: 3-11
emblems: {7: rings}
layout: |
  9  10  11
  6   7  8
  3   4  5

rolls:
  3-6, 8-11:
    - if this room is empty: pay 1 to this room
    - else: take all from this room
  7: pay 1 to room 7
  2:
    - if room 7 is empty: pay 1 to room 7
    - else: take all from room 7
  12:
    - if every room except 7 is empty: pay 1 to each room except 7
    - else: take all from every room except 7
when short: leave the game

examples:
  - name: The 4 is a room like any other
    players: 2
    moves: 4, 4
    expect: [player 1 has 9 coins, player 2 has 11 coins]
  - name: A 7 is always paid, and a 2 takes only that room
    players: 2
    moves: 7, 7, 5, 2
    expect: [player 2 has 11 coins, room 7 is empty, room 5 has 1 coin]
  - name: A 2 pays the Seven when it is bare
    players: 2
    moves: 2
    expect: [player 1 has 9 coins, room 7 has 1 coin]
  - name: A 12 takes all but the Seven
    players: 2
    moves: 5, 7, 12
    expect: [player 1 has 10 coins, room 5 is empty, room 7 has 1 coin]
  - name: A 12 fills those rooms when they are all bare
    players: 2
    moves: 7, 12
    expect: [player 2 has 2 coins, every room has 1 coin]
