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

- name: the window stays put under a penalty, and only its successes count
  game: rqg
  given: { chaos: 20, runes: { Air: 80 } }
  steps:
    - { do: roll, ability: Air, bonus: -15, dice: { d100: [66] }, then: { level: failure, manifestations: [] } }
    - { do: roll, ability: Air, bonus: -15, dice: { d100: [59] }, then: { level: success, manifestations: [] } }
    - { do: roll, ability: Air, bonus: -15, dice: { d100: [60] }, then: { manifestations: [d20] } }

- name: an automatic success above the rating is outside the window
  game: rqg
  given: { chaos: 10, passions: { Honor: 3 } }
  steps:
    - { do: roll, ability: Honor, dice: { d100: [5] }, then: { level: success, manifestations: [], checked: [Honor] } }

- name: Chaos that reaches 31 corrupts a second Rune, and a tie goes to the one given first
  game: rqg
  given: { chaos: 30, chaosChecked: true, runes: { Air: 80, Fire: 60, Moon: 60 } }
  steps:
    - { do: chaos-experience, dice: { d100: [31], d6: [1] }, then: { chaos: 31, corruptedRunes: [Air, Fire] } }

- name: a corrupted Rune that falls level with another stays corrupted
  game: rqg
  given: { chaos: 20, runes: { Fire: 70, Air: 73 }, manifestations: [d20] }
  steps:
    - { do: resist, dice: { d100: [10], d4: [3] }, then: { chaos: 17, runes: { Air: 70 }, corruptedRunes: [Air] } }

- name: a special resistance costs the soul, and the opposite Rune does not rise
  game: rqg
  given: { CHA: 15, chaos: 31, runes: { Death: 75, Fertility: 25, Air: 60 }, manifestations: [d20] }
  steps:
    - do: resist
      dice: { d100: [3], d4: [2] }
      then: { level: special, chaos: 29, runes: { Death: 73, Fertility: 25, Air: 58 }, corruptedRunes: [Death] }

- name: a failed Illumination, forced back, still costs the Runes
  game: rqg
  given: { chaos: 12, runes: { Moon: 70 }, skills: { Illumination: 40 }, manifestations: [d20] }
  steps:
    - do: resist
      illumination: true
      onFailure: force
      dice: { d100: [41, 4], d6: [4] }
      then: { chance: 40, chaos: 12, runes: { Moon: 66 }, features: 1, checked: [], manifestations: [] }

- name: a fumbled resistance that takes Chaos to 50 tests POW, and cannot be tried again
  game: rqg
  given: { chaos: 47, manifestations: [d20] }
  steps:
    - { do: resist, dice: { d100: [96, 98], d6: [3] }, then: { level: fumble, chaos: 50, features: 2 } }
    - { do: resist, then: { refused: true, manifestations: [d20] } }

- name: a fumbled taboo spares the community, but counts
  game: rqg
  given: { passions: { Love (Family): 120 } }
  steps:
    - {
        do: taboo,
        gravity: 20,
        passion: Love (Family),
        dice: { d100: [97] },
        then: { level: fumble, manifestations: [] },
      }
    - { do: taboo, gravity: 60, dice: { d100: [16] }, then: { chance: 80, level: special, chaos: 0, taboos: 2 } }

- name: a Chaos check at 0 can awaken a Rune too small to corrupt
  game: rqg
  given: { chaosChecked: true, runes: { Air: 60 } }
  steps:
    - {
        do: chaos-experience,
        dice: { d100: [1], d6: [5] },
        then: { chaos: 5, chaosChecked: false, corruptedRunes: [] },
      }

- name: Chaos experience waits for the atonement, which leaves the rating
  game: rqg
  given: { chaos: 9, chaosChecked: true, skills: { Meditate: 20, Worship: 30 } }
  steps:
    - { do: begin-atonement, dice: { d6: [1, 1] }, then: { weeksLeft: 2 } }
    - { do: chaos-experience, then: { refused: true } }
    - { do: atone, bonus: 60, dice: { d100: [80, 90] }, then: { weeksLeft: 1, checked: [] } }
    - { do: atone, dice: { d100: [5, 30] }, then: { weeksLeft: 0, chaos: 9, chaosChecked: false } }

- name: a resister over 100 lowers Chaos and every other resister
  game: rqg
  given: { chaos: 60 }
  steps:
    - do: fright
      against: [120, 50]
      dice: { d100: [40, 40, 31] }
      then:
        { grades: [weak-defeat, victory], chaosModifiers: [20, 20], resisterModifiers: [20, -20], chaosChecked: true }

- name: an excess over 100 can take the other side to 0, where 05 still succeeds
  game: rqg
  steps:
    - { do: opposed, chances: [30, 150], dice: { d100: [5, 96] }, then: { chances: [0, 100], winner: first } }

- name: multipliers are rounded once, before any addition
  game: rqg
  given: { skills: { Dagger: 45 } }
  steps:
    - { do: effect, target: Dagger, add: 10 }
    - { do: effect, target: Dagger, multiply: "1/2" }
    - { do: effect, target: Dagger, multiply: "3/2" }
    - { do: rate, ability: Dagger, then: { total: 45, chance: 44, critical: 2, special: 9 } }

- name: an untrained skill takes no category modifier, and a typed one moves with it
  game: rqg
  given: { POW: 16, skills: { Meditate: { category: magic, base: 0, experience: 0 }, Spirit Combat: 50 } }
  steps:
    - { do: effect, target: POW, add: 5 }
    - { do: rate, ability: Meditate, then: { total: 0, chance: 0 } }
    - { do: rate, ability: Spirit Combat, then: { chance: 60 } }
