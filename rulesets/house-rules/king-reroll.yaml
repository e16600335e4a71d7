gluck: 1
name: The King rolls again
source: Sympkyn of the Moor, "Glückshaus", 2023
about: A 12 earns another throw.

rolls:
  12: [as usual, roll again]

examples:
  - name: The King takes, and throws again
    players: 2
    moves: 7, 12, 5
    expect: [player 1 has 9 coins, player 2 has 10 coins, room 5 has 1 coin]
