gluck: 1
name: Refill after the King
source: The Glückshaus page of historiccamping.com
about: >
  After a 12, everyone antes equally to fill the board. The source
  does not say how to make that come out even. Here the shares are
  rounded up, and what is left over stays on room 7.

rolls:
  12:
    - as usual
    - each player pays (number of rooms / number of players rounded up) to room 7
    - move 1 from room 7 to each room except 7

examples:
  - name: Three players pay 4 each to fill ten rooms
    players: 3
    moves: 12
    expect: [every player has 6 coins, every room except 7 has 1 coin, room 7 has 3 coins]
