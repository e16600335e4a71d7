gluck: 1
name: Room names
source: Sympkyn of the Moor, "Glückshaus", 2023
about: Every room has a tenant.

names:
  2: The Pig (Glücksschwein)
  3: The Soldier
  4: The Forbidden Room
  5: The Maiden
  6: The Merchant
  7: The Wedding Room
  8: The Monk
  9: The Widow
  10: The Fool
  11: The Traveller
  12: The King
emblems: {3: sword, 5: heart, 6: purse, 8: key, 9: moon, 10: goblet, 11: star}

examples:
  - name: A room can be called by its name
    players: 2
    moves: 8
    expect: [the Monk has 1 coin]
