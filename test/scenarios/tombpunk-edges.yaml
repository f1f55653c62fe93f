- name: each band of Darkness ends where the table says, and 0 counts as 1
  game: tombpunk
  given: { will: 6, courage: 9 }
  steps:
    - { do: cast, darkness: 0, avoid: true, dice: { d6: [1] }, then: { awry: true, row: null, spell: fails } }
    - { do: cast, darkness: 3, dice: { d6: [2] }, then: { awry: false } }
    - { do: cast, darkness: 4, avoid: true, dice: { d6: [2] }, then: { awry: true } }
    - { do: cast, darkness: 6, dice: { d6: [3] }, then: { awry: false } }
    - { do: cast, darkness: 7, avoid: true, dice: { d6: [3] }, then: { awry: true } }
    - { do: cast, darkness: 9, dice: { d6: [4] }, then: { awry: false } }
    - { do: cast, darkness: 10, avoid: true, dice: { d6: [4] }, then: { awry: true } }
    - { do: cast, darkness: 12, dice: { d6: [5] }, then: { awry: false } }
    - { do: cast, darkness: 99, dice: { d6: [6] }, then: { awry: false, spell: works, courage: 5 } }

- name: a check that would have failed can still go awry, and then the row decides
  game: tombpunk
  given: { will: 0, courage: 0 }
  steps:
    - { do: cast, dice: { d6: [1] }, then: { awry: false, spell: fails } }
    - { do: cast, darkness: 7, dice: { d6: [3], d12: [3, 4] }, then: { row: 7, spell: works } }

- name: casting goes on after a lost turn, extra actions and rows that fall on the target
  game: tombpunk
  given: { will: 6, courage: 0, lifeblood: 8 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [1, 2] }, then: { row: 3, spell: fails } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [7, 8] }, then: { row: 15, spell: fails } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 7] }, then: { row: 13, spell: fails } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [1, 1] }, then: { row: 2, spell: fails } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [12, 12] }, then: { will: 8, lifeblood: 8 } }

- name: no score goes below 0
  game: tombpunk
  given: { will: 2, courage: 0, might: 0, deftness: 1, lifeblood: 4 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 6] }, then: { might: 0, deftness: 0 } }
    - {
        do: cast,
        darkness: 1,
        pay: lifeblood,
        dice: { d6: [1], d12: [2, 2], d3: [3, 3, 3] },
        then: { will: 2, lifeblood: 0 },
      }
