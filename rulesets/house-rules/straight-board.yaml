gluck: 1
name: Straight board
source: Lady Mwynwen Ysginidd, called Strawberry, "Basic Rules for Gluchouse"
about: >
  The rooms lie in one row. Her drawing also has a space 1, which two
  dice never reach, so it is left out.
for: strawberry

layout: 2 3 5 6 7 8 9 10 11 12

examples:
  - name: The game is the same
    players: 2
    moves: 5, 5
    expect: [player 1 has 8 coins, player 2 has 10 coins]
