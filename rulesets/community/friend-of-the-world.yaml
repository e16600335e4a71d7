gluck: 1
name: Friend of the world
source: internationalroutier.wordpress.com/2012/01/26/games-gluckshaus/
about: >
  A 4 pays a coin to every empty room. Here that includes the Pig's,
  the Wedding's and the King's, and the lowest rooms are filled first.

names: {4: The Friend of the World}
rolls:
  4: pay 1 to each empty room

examples:
  - name: A 4 fills the empty rooms, and passes over the others
    players: 2
    moves: 5, 4
    expect: [player 2 has 1 coin, every room has 1 coin]
  - name: A thin purse goes as far as it can, and its owner is out
    players: 2
    coins: 2
    moves: 4
    expect: [room 3 has 1 coin, room 5 is empty, player 1 is out]
