gluck: 1
name: The King's second roll
source: The Glückshaus page of historiccamping.com
about: >
  After a 12 the King throws again, and has to be generous. Here a
  King whose purse runs dry in filling the board stays in.

rolls:
  12:
    - as usual
    - second roll:
        2, 12: pay up to 1 to each room
        4: do nothing
        otherwise: pay 1 to this room

examples:
  - name: An ordinary second roll pays its room
    players: 2
    moves: 12, 9
    expect: [player 1 has 9 coins, room 9 has 1 coin]
  - name: A 4 costs nothing
    players: 2
    moves: 12, 4
    expect: [player 1 has 10 coins, the board is empty]
  - name: A 2 or a 12 fills the board as far as the purse goes
    players: 2
    coins: 3
    moves: 12, 2
    expect: [player 1 has no coins, player 1 is not out, room 5 has 1 coin, room 6 is empty]
