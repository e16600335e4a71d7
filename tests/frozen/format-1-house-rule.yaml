for: ./format-1-game.yaml
pots: house
rolls:
  4: pay 1 to the house
