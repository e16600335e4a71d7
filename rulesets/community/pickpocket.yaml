gluck: 1
name: Pickpocket
source: ravelry.com/projects/Retrofresh, "Gluckshaus"
about: >
  A 4 steals a coin from everyone else. Everyone antes on the Wedding,
  and the King starts the next one. Here an empty pocket loses nothing
  and its owner stays in, but a King who cannot find two coins is out.

extends: classic
names: {4: The Pickpocket}
setup: each player pays 1 to room 7
rolls:
  4: take 1 from each other player
  12:
    - take all from the board
    - pay 2 to room 7

examples:
  - name: Everyone antes, and a 4 picks every other pocket
    players: 3
    moves: 4
    expect: [room 7 has 3 coins, player 1 has 11 coins, player 2 has 8 coins, player 3 has 8 coins]
  - name: An empty pocket loses nothing
    players: 2
    coins: 1
    moves: 4
    expect: [player 1 has no coins, player 2 is not out]
  - name: The King takes the board and starts the next Wedding
    players: 3
    moves: 5, 12
    expect: [player 2 has 11 coins, room 5 is empty, room 7 has 2 coins]
