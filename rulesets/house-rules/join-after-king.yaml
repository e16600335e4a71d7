gluck: 1
name: Join after the King
source: Lady Mwynwen Ysginidd, called Strawberry, "Basic Rules for Gluchouse"
about: Newcomers wait until a 12 has cleared the board.
for: strawberry

joining: after 12

examples:
  - name: A newcomer sits down after a 12
    players: 2
    moves: 12, join Dora
    expect: [number of players is 3]
  - name: And at no other time
    players: 2
    moves: 5, join Dora
    expect: refused
