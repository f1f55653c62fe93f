pack: The corruption clock
game: own
numbers: { Intact: 5, Corrupted: 0, Lost: 0, Marked: 0 }
tracks:
  Clock: { max: 4, clock: true }
procedures:
  Mark:
    states:
      the cause:
        ask: { marks: { kind: number, min: 1 } }
        next: marking
      marking:
        do:
          - { set: Marked, to: 1 }
          - { let: marks, be: marks - 1 }
          - { change: Clock, by: 1 }
        next: [{ if: marks > 0 and not(Lost), go: marking }, { go: end }]
triggers:
  - when: track
    of: Clock
    reaches: 4
    do:
      - { set: Lost, to: 1, if: Intact = 0 }
      - { change: Corrupted, by: 1, if: not(Lost) }
      - { change: Intact, by: -1, if: not(Lost) }
      - { set: Clock, to: 0, if: not(Lost) }
  - when: end of session
    if: not(Lost)
    do:
      - { change: Clock, by: -1, if: not(Marked) }
      - { set: Marked, to: 0 }
