gluck: 1
name: Pig bonus
source: Sympkyn of the Moor, "Glückshaus", 2023
about: A 2 earns another throw.

rolls:
  2: [as usual, roll again]

examples:
  - name: The Pig takes, and throws again
    players: 2
    moves: 5, 2, 7
    expect: [player 1 has 9 coins, player 2 has 10 coins, room 7 has 1 coin]
