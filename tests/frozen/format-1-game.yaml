dice: 2d6
rooms: 2, 3, 5-12
rolls:
  3, 5, 6, 8-11:
    - if this room is empty: pay 1 to this room
    - else: take all from this room
  2, 12: take all from every room except 7
  4: do nothing
  7: pay 1 to room 7
after turn: take 1 from the bank
