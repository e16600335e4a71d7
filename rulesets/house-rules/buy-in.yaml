gluck: 1
name: Buy-in
source: Sympkyn of the Moor, "Glückshaus", 2023
about: Everyone stocks the board before the first throw.

setup: each player pays 1 to each room except 7 and 12

examples:
  - name: It costs eight coins to sit down
    players: 3
    expect: [every player has 2 coins, room 2 has 3 coins, room 7 is empty, room 12 is empty]
