- name: with no free aspect, any but the high concept goes first
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Sister: relationship }, clock: 3 }
  steps:
    - { do: mark, corrupt: [Spy], then: { refused: true, clock: 3 } }
    - { do: mark, corrupt: [Sister], then: { clock: 0, corrupted: [Sister] } }

- name: after the first, a free aspect need not go next, and none goes twice
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Linguist: free, Boxer: free }, corrupted: [Boxer], clock: 3 }
  steps:
    - { do: mark, corrupt: [Boxer], then: { refused: true, stuntsOwed: 0 } }
    - { do: mark, corrupt: [Debts], then: { corrupted: [Boxer, Debts], stuntsOwed: 1 } }

- name: a forbidden second pick takes back the first
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Linguist: free } }
  steps:
    - { do: mark, marks: 9, corrupt: [Linguist, Spy], then: { refused: true, clock: 0, corrupted: [] } }
    - { do: mark, marks: 9, corrupt: [Linguist, Debts], then: { clock: 1, stuntsOwed: 2 } }
    - { do: write-stunt, then: { stuntsOwed: 1 } }

- name: a session is not clean because the clock was cleared, and is if its mark was taken back
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Linguist: free }, clock: 3 }
  steps:
    - { do: mark, corrupt: [Debts], then: { refused: true } }
    - { do: end-session, then: { clock: 2 } }
    - { do: mark, marks: 3, corrupt: [Linguist], then: { clock: 1 } }
    - { do: end-session, then: { clock: 1 } }
    - { do: end-session, then: { clock: 0 } }
    - { do: end-session, then: { clock: 0, corrupted: [Linguist], stuntsOwed: 1 } }

- name: the lost make no more marks and clear nothing
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble }, corrupted: [Spy, Debts], clock: 2 }
  steps:
    - { do: mark, then: { lost: false } }
    - { do: mark, marks: 3, then: { lost: true, clock: 4 } }
    - { do: mark, then: { refused: true } }
    - { do: end-session }
    - { do: end-session, then: { lost: true, clock: 4 } }

- name: one run of marks can take every aspect and then the character
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free } }
  steps:
    - { do: mark, marks: 16, corrupt: [Boxer, Debts, Spy], then: { lost: true, corrupted: [Boxer, Debts, Spy] } }

- name: the high concept goes when it is the last, and the character plays on
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free }, corrupted: [Boxer, Debts], clock: 3 }
  steps:
    - { do: mark, marks: 2, corrupt: [Spy], then: { clock: 1, lost: false, stuntsOwed: 1 } }

- name: a free aspect need not go first if another began corrupted
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Sister: relationship, Boxer: free }, corrupted: [Debts], clock: 3 }
  steps:
    - { do: mark, corrupt: [Sister], then: { corrupted: [Debts, Sister] } }

- name: no stunt is written unless one is owed, and writing it leaves a session clean
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free }, clock: 3 }
  steps:
    - { do: write-stunt, then: { refused: true } }
    - { do: mark, marks: 3, corrupt: [Boxer] }
    - { do: end-session, then: { clock: 2, stuntsOwed: 1 } }
    - { do: write-stunt, then: { stuntsOwed: 0 } }
    - { do: end-session, then: { clock: 1 } }

- name: one aspect cannot be picked twice in a run
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free } }
  steps:
    - { do: mark, marks: 8, corrupt: [Boxer, Boxer], then: { refused: true, clock: 0, corrupted: [] } }

- name: with every aspect corrupted, a clean session still helps
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free }, corrupted: [Spy, Debts, Boxer], clock: 3 }
  steps:
    - { do: end-session, then: { clock: 2 } }
    - { do: mark, then: { clock: 3, lost: false } }

- name: an empty clock banks nothing
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free } }
  steps:
    - { do: end-session }
    - { do: end-session }
    - { do: mark, then: { clock: 1 } }

- name: an unknown pick is refused
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free }, clock: 3 }
  steps:
    - { do: mark, corrupt: [Nobody], then: { refused: true, clock: 3 } }

- name: with two aspects, the trouble goes and then the high concept
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble } }
  steps:
    - { do: mark, marks: 4, corrupt: [Debts] }
    - { do: mark, marks: 4, corrupt: [Spy], then: { stuntsOwed: 2, lost: false } }

- name: either free aspect may be first
  game: fate
  given: { aspects: { Spy: concept, A: free, B: free }, clock: 3 }
  steps:
    - { do: mark, corrupt: [B], then: { corrupted: [B] } }

- name: a concept that began corrupted does not hold up the rest
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free }, corrupted: [Spy], clock: 3 }
  steps:
    - { do: mark, corrupt: [Debts], then: { corrupted: [Debts, Spy] } }

- name: marks beyond the last clock are dropped
  game: fate
  given: { aspects: { Spy: concept, Debts: trouble, Boxer: free } }
  steps:
    - { do: mark, marks: 20, corrupt: [Boxer, Debts, Spy], then: { lost: true } }
