gluck: 1
name: Pig
source: Traditional
about: >
  Push your luck with one die, in a race to 100. Your throws add up
  until you hold and score them, but a 1 loses the lot. Computer
  players hold at 20, or as soon as holding wins.

players: 2+
coins: 0
dice: 1d6
counters: {run: 0}
player counters: {score: 0}

before turn: set run to 0
rolls:
  1: do nothing
  2-6:
    - add the roll to run
    - if you choose "hold":
        - add run to your score
        - if your score is at least 100: win
    - else: roll again
winner: most score
choices:
  hold: run is at least 20 or your score + run is at least 100
wording: {1: "Your run is lost, and your turn is over."}

examples:
  - name: Holding scores the run
    players: 2
    moves: 4, no, 5, yes
    expect: [player 1's score is 9]
  - name: A 1 loses the run, and passes the die
    players: 2
    moves: 6, no, 1, 3, yes
    expect: [player 1's score is 0, player 2's score is 3]
  - name: A computer player holds at 20, and 100 wins
    players: 2
    moves: 5, 5, 5, 5, 1, 5, 5, 5, 5, 1, 5, 5, 5, 5, 1, 5, 5, 5, 5, 1, 5, 5, 5, 5
    expect: [player 1's score is 100, player 1 has won]
