gluck: 1
name: Roll again on four
source: historiccamping.com and Sympkyn of the Moor
about: A 4 is thrown again.

rolls:
  4: roll again

examples:
  - name: The same player throws once more
    players: 2
    moves: 4, 5
    expect: [player 1 has 9 coins, player 2 has 10 coins]
