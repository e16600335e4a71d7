gluck: 1
name: The wedding token
source: Sympkyn of the Moor, "Glückshaus", 2023
about: The Wedding starts with one coin, which costs nobody anything.

setup: move 1 from the bank to room 7

examples:
  - name: The coin comes from the bank
    players: 2
    expect: [room 7 has 1 coin, every player has 10 coins]
