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

- name: the rows that only mark or warn, and let the spell work
  game: tombpunk
  given: { will: 3, courage: 0, lifeblood: 10 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [3, 4] }, then: { row: 7, spell: works, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [4, 5] }, then: { row: 9, spell: works, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [5, 6] }, then: { row: 11, spell: works, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [7, 7] }, then: { row: 14, spell: works, will: 3, lifeblood: 10 } }
    - {
        do: cast,
        darkness: 1,
        dice: { d6: [1], d12: [10, 10] },
        then: { row: 20, spell: works, will: 3, lifeblood: 10 },
      }
    - {
        do: cast,
        darkness: 1,
        dice: { d6: [1], d12: [11, 11] },
        then: { row: 22, spell: works, will: 3, lifeblood: 10 },
      }

- name: the rows that roll nothing more, and fail the spell
  game: tombpunk
  given: { will: 3, courage: 0, lifeblood: 10 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [1, 1] }, then: { row: 2, spell: fails, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [1, 2] }, then: { row: 3, spell: fails, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [2, 3] }, then: { row: 5, spell: fails, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 7] }, then: { row: 13, spell: fails, will: 3, lifeblood: 10 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [7, 8] }, then: { row: 15, spell: fails, will: 3, lifeblood: 10 } }
    - {
        do: cast,
        darkness: 1,
        dice: { d6: [1], d12: [9, 10] },
        then: { row: 19, spell: fails, will: 3, lifeblood: 10 },
      }

- name: after row 23 no die is rolled, however dark it is
  game: tombpunk
  given: { will: 3, courage: 0, lifeblood: 10 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [11, 12] }, then: { row: 23, spell: fails } }
    - { do: cast, darkness: 13, then: { awry: false, spell: works } }
    - { do: cast, then: { spell: works } }

- name: the last Courage can be spent, and then the table is rolled
  game: tombpunk
  given: { will: 3, courage: 1 }
  steps:
    - { do: cast, darkness: 13, avoid: true, dice: { d6: [5] }, then: { awry: true, spell: fails, courage: 0 } }
    - { do: cast, darkness: 1, avoid: true, dice: { d6: [1], d12: [3, 4] }, then: { row: 7, courage: 0 } }

- name: Courage is kept when nothing goes awry
  game: tombpunk
  given: { will: 3, courage: 2 }
  steps:
    - { do: cast, darkness: 1, avoid: true, dice: { d6: [4] }, then: { awry: false, spell: fails, courage: 2 } }

- name: the toll takes the last Will, and then Lifeblood whatever is offered
  game: tombpunk
  given: { will: 1, courage: 0, lifeblood: 10 }
  steps:
    - { do: cast, darkness: 1, pay: will, dice: { d6: [1], d12: [2, 2] }, then: { will: 0, spell: works } }
    - {
        do: cast,
        darkness: 1,
        pay: will,
        dice: { d6: [1], d12: [1, 3], d3: [1, 2, 3] },
        then: { will: 0, lifeblood: 4 },
      }

- name: Will from row 24 counts on the next cast
  game: tombpunk
  given: { will: 3, courage: 0 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [12, 12] }, then: { will: 5 } }
    - { do: cast, dice: { d6: [5] }, then: { spell: works } }

- name: row 12 adds up
  game: tombpunk
  given: { will: 3, courage: 0, might: 8, deftness: 5 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 6] }, then: { might: 7 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [1, 11] }, then: { might: 6, deftness: 3, spell: works } }

- name: a caster at 0 Lifeblood still casts
  game: tombpunk
  given: { will: 3, courage: 0, lifeblood: 0 }
  steps:
    - { do: cast, dice: { d6: [3] }, then: { spell: works } }

- name: time can be slowed twice running
  game: tombpunk
  given: { will: 3, courage: 2 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [7, 8] }, then: { row: 15, courage: 2 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [7, 8] }, then: { row: 15 } }

- name: acid in a stranger never burns the caster
  game: tombpunk
  given: { will: 3, courage: 0, lifeblood: 10 }
  steps:
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 7] }, then: { row: 13 } }
    - { do: cast, darkness: 1, dice: { d6: [1], d12: [6, 7] }, then: { row: 13 } }
    - { do: cast, dice: { d6: [1] }, then: { lifeblood: 10, awry: false } }

- name: Darkness 13 leaves only a 6
  game: tombpunk
  given: { will: 5, courage: 0 }
  steps:
    - { do: cast, darkness: 13, dice: { d6: [6] }, then: { awry: false, spell: fails } }
