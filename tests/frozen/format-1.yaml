# A ruleset in format 1 that uses every key. It is never edited: each release must play it the same.
gluck: 1
name: The frozen tavern
source: gluck's tests
about: Every key, once.
extends: ./format-1-game.yaml
with: ./format-1-house-rule.yaml
drop: after turn
players: 2-6
coins: 8
names: {7: The Wedding Room}
emblems: {7: rings, house: tower}
layout: |
  2  3  5  6  7
  8  9  10 11 12
  house house . . .
settings: {stake: 1}
counters: {twelves: 0}
player counters: {strikes: 0}
choices: {press on: your coins is at least 6}
setup: each player pays stake to the Wedding
before turn: if you have no coins then take 1 from the richest player
rolls:
  2: [as usual, reverse direction, the next player misses a turn]
  12:
    - add 1 to twelves
    - share the board among all players
    - second roll:
        2-6: pay up to 1 to each empty room
        otherwise: take half from the house rounded up
after roll: |
  if all dice match and you choose "press on" then roll again
  pay 1 to a room of your choice unless the roll is not 11
after round:
  - for each player with at least 12 coins: pay (your coins / 4 rounded down) to the house
  - repeat twelves times: move 1 from the bank to room 7
when short:
  - add 1 to your strikes
  - if your strikes is at least 2: as usual
  - else: say "Last chance!"
joining: after 12
when joining: pay 2 to the house
ends: [after 12 rounds, when anyone has at least 30 coins]
winner: most coins
at end: the winner takes the house
examples:
  - {name: The ante, players: 2, coins: 5, set: {stake: 2}, moves: 1+3, expect: [room 7 has 4 coins]}
