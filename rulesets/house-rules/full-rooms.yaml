gluck: 1
name: Full rooms
source: The Glückshaus page of historiccamping.com
about: >
  A room is taken only once it holds as many coins as its number. Here
  that goes for the ordinary rolls, and not for the 2, the 7 or the
  12.

rolls:
  3, 5, 6, 8-11:
    - if this room has fewer coins than the room's number: pay 1 to this room
    - else: take all from this room

examples:
  - name: Room 3 fills up to three coins
    players: 2
    moves: 3, 3, 3
    expect: [room 3 has 3 coins]
  - name: And is then taken
    players: 2
    moves: 3, 3, 3, 3
    expect: [room 3 is empty, player 2 has 12 coins]
