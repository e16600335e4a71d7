gluck: 1
name: La Maison de la Chance
source: aisling-1198.org, "La Maison de la Chance"
about: >
  The rooms only fill, until a Pig or a King comes. It is for two to
  four players. In all else it is played here as the classic game is.

extends: classic
players: 2-4
coins: 15
rolls:
  3, 5, 6, 8-11: pay 1 to this room

examples:
  - name: A room is paid even when it holds a coin
    players: 2
    moves: 5, 5
    expect: [room 5 has 2 coins, every player has 14 coins]
  - name: The Lucky Pig empties all but the Wedding
    players: 2
    moves: 5, 5, 7, 2
    expect: [player 2 has 16 coins, room 5 is empty, room 7 has 1 coin]
  - name: The King takes everything
    players: 2
    moves: 5, 5, 7, 12
    expect: [player 2 has 17 coins, the board is empty]
