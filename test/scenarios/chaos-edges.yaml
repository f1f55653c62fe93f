- name: the loss die is rolled even at Chaos 0, and costs no Rune
  game: rqg
  given: { runes: { Air: 60 }, manifestations: [d10+10] }
  steps:
    - {
        do: resist,
        dice: { d100: [10], d4: [4] },
        then: { level: success, chaos: 0, runes: { Air: 60 }, manifestations: [] },
      }

- name: forcing it back with no corrupted Rune rolls nothing more
  game: rqg
  given: { chaos: 5, runes: { Air: 60 }, manifestations: [d20] }
  steps:
    - { do: resist, onFailure: force, dice: { d100: [50] }, then: { chaos: 5, runes: { Air: 60 }, manifestations: [] } }

- name: a Rune that vanishes with Chaos is not tested for, and the check on Chaos stays
  game: rqg
  given: { chaos: 8, chaosChecked: true, runes: { Air: 8 }, manifestations: [d20] }
  steps:
    - {
        do: resist,
        dice: { d100: [10], d4: [3] },
        then: { chaos: 0, runes: { Air: 0 }, features: 0, chaosChecked: true },
      }

- name: a vanished Rune is tested against Chaos as it now stands
  game: rqg
  given: { chaos: 35, runes: { Air: 8, Earth: 7 }, manifestations: [d20] }
  steps:
    - {
        do: resist,
        dice: { d100: [10, 32, 33], d4: [3] },
        then: { chaos: 32, runes: { Air: 0, Earth: 0 }, features: 1, corruptedRunes: [] },
      }

- name: the sum test is plain, so a 5 misses a sum of 1
  game: rqg
  given: { chaos: 20, runes: { Air: 60 }, manifestations: [d20] }
  steps:
    - { do: resist, onFailure: force, dice: { d100: [50, 5], d6: [1] }, then: { features: 0 } }

- name: a failed Chaotic Inspiration still shelters, but not from a taboo
  game: rqg
  given: { chaos: 12, runes: { Air: 70 }, passions: { Loyalty: 80 } }
  steps:
    - { do: chaotic-inspiration, ability: Air, dice: { d100: [90] }, then: { level: failure, chaosChecked: false } }
    - { do: roll, ability: Loyalty, dice: { d100: [75] }, then: { manifestations: [] } }
    - { do: taboo, gravity: 20, passion: Loyalty, dice: { d100: [75] }, then: { manifestations: [d10+10] } }

- name: a Fright with a Passion is the scene's Chaotic Inspiration
  game: rqg
  given: { chaos: 12, passions: { Hate: 70 } }
  steps:
    - {
        do: fright,
        passion: Hate,
        against: [50],
        dice: { d100: [100, 50] },
        then: { grades: [great-defeat], passions: { Hate: 70 } },
      }
    - { do: chaotic-inspiration, ability: Hate, then: { refused: true } }
    - { do: roll, ability: Hate, dice: { d100: [65] }, then: { chance: 70, manifestations: [] } }

- name: a Passion over 95 does not catch a taboo roll of 96
  game: rqg
  given: { chaos: 20, passions: { Loyalty: 99 } }
  steps:
    - { do: taboo, gravity: 40, passion: Loyalty, dice: { d100: [96] }, then: { level: failure, manifestations: [] } }

- name: a Lore earns no check, and a Rune the character lacks can still be rolled
  game: rqg
  given: { skills: { Plant Lore: 60 } }
  steps:
    - { do: roll, ability: Plant Lore, dice: { d100: [1] }, then: { level: critical, checked: [] } }
    - { do: roll, ability: Moon, dice: { d100: [6] }, then: { chance: 0, level: failure } }
