gluck: 1
name: Pay the house
source: historiccamping.com, Strawberry and Sympkyn of the Moor
about: A 4 costs a coin, which the house keeps.

pots: house
rolls:
  4: pay 1 to the house

examples:
  - name: Not even the King takes from the house
    players: 2
    moves: 4, 12
    expect: [the house has 1 coin, player 1 has 9 coins, player 2 has 10 coins]
