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
