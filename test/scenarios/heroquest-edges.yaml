- name: association steps up at each tier's edge
  game: heroquest
  given:
    {
      will: 20,
      mastery:
        { Air: 19, Fire: 20, Earth: 39, Water: 40, Moon: 59, Man: 60, Beast: 79, Plant: 80, Spirit: 99, Magic: 100 },
    }
  steps:
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: major,
        dice: { d100: [1] },
        then: { chance: 5, multiple: "1/4" },
      }
    - { do: will, rune: Fire, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 10 } }
    - { do: will, rune: Earth, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 10 } }
    - { do: will, rune: Water, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 20 } }
    - { do: will, rune: Moon, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 20 } }
    - { do: will, rune: Man, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 40 } }
    - { do: will, rune: Beast, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 100, spirit: 13 } }
    - { do: will, rune: Plant, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 120, spirit: 13 } }
    - { do: will, rune: Spirit, scope: target, magnitude: major, dice: { d100: [1] }, then: { chance: 180 } }
    - {
        do: will,
        rune: Magic,
        scope: target,
        magnitude: major,
        dice: { d100: [1] },
        then: { chance: 200, multiple: "1/128" },
      }

- name: a Severed Rune or a universal law leaves no chance, yet the roll is paid for
  game: heroquest
  given: { will: 30, mastery: { Death: 0 } }
  steps:
    - {
        do: will,
        rune: Death,
        scope: target,
        magnitude: minor,
        dice: { d100: [1] },
        then: { chance: 0, multiple: none, success: false, spirit: 29 },
      }
    - { do: reroll, dice: { d100: [1] }, then: { multiple: none, spirit: 28 } }
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: universal,
        dice: { d100: [1] },
        then: { chance: 0, magicPoints: 17 },
      }

- name: every multiplier at once is rounded only once, and a permanent change here costs no WILL
  game: heroquest
  given: { will: 100, mastery: { Life: 100 } }
  steps:
    - {
        do: will,
        rune: Fertility,
        scope: battlefield,
        magnitude: huge,
        permanent: true,
        trivial: true,
        againstTrait: true,
        asSpirit: object,
        dice: { d100: [8] },
        then: { chance: 8, success: true, will: 100, magicPoints: 19 },
      }

- name: any Rune can be named, and Mobility is Movement
  game: heroquest
  given: { will: 20, mastery: { Movement: 40 } }
  steps:
    - {
        do: will,
        rune: Mobility,
        scope: domain,
        magnitude: negligible,
        dice: { d100: [15] },
        then: { chance: 15, success: true },
      }
    - {
        do: will,
        rune: Dragon,
        scope: world,
        magnitude: negligible,
        dice: { d100: [15] },
        then: { chance: 2, multiple: "8" },
      }

- name: the cap comes from the first roll, and the trivial divisor keeps growing
  game: heroquest
  given: { will: 30, mastery: { Air: 50 } }
  steps:
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: minor,
        trivial: true,
        dice: { d100: [60] },
        then: { chance: 30, multiple: "2" },
      }
    - { do: reroll, dice: { d100: [100] }, then: { chance: 20, multiple: "5" } }
    - { do: reroll, dice: { d100: [16] }, then: { chance: 15, multiple: "2" } }
    - { do: reroll, dice: { d100: [1] }, then: { chance: 12, multiple: "1", success: true, spirit: 26 } }
    - { do: reroll, then: { refused: true } }

- name: half of times three is rounded up to times two
  game: heroquest
  given: { will: 20, spirit: 2, mastery: { Air: 50 } }
  steps:
    - { do: will, rune: Air, scope: target, magnitude: major, dice: { d100: [41] }, then: { multiple: "3" } }
    - { do: reroll, dice: { d100: [1] }, then: { multiple: "2", success: false, spirit: 0 } }
    - { do: reroll, then: { refused: true, magicPoints: 18 } }

- name: with no magic point nothing can be willed, but a trait is still rolled
  game: heroquest
  given: { will: 20, magicPoints: 0, mastery: { Death: 50 } }
  steps:
    - { do: courage, times: 10, then: { refused: true } }
    - do: contest
      rune: Death
      scope: target
      magnitude: minor
      foe: { will: 10, rune: Fertility, scope: defence, magnitude: minor }
      then: { refused: true, spirit: 20 }
    - { do: trait, rune: Death, dice: { d100: [30] }, then: { chance: 30, compelled: true, spirit: 20 } }

- name: a compulsion does not reach the next scene
  game: heroquest
  given: { will: 20, mastery: { Death: 50 } }
  steps:
    - { do: trait, rune: Death, dice: { d100: [1] }, then: { compelled: true } }
    - {
        do: will,
        rune: Death,
        scope: target,
        magnitude: minor,
        trivial: true,
        dice: { d100: [1] },
        then: { chance: 20 },
      }
    - { do: trait, rune: Death, dice: { d100: [31] }, then: { compelled: false } }

- name: an opposed roll over 100 still costs Spirit, and love holds a defender's last point
  game: heroquest
  given: { will: 30, mastery: { Death: 60 } }
  steps:
    - do: contest
      rune: Death
      scope: target
      magnitude: minor
      foe:
        {
          will: 30,
          spirit: 1,
          love: true,
          magicPoints: 0,
          mastery: { Life: 40, Death: 60 },
          rune: Life,
          scope: repeat-defence,
          magnitude: minor,
        }
      dice: { d100: [30, 60] }
      then: { chances: [120, 240], multiples: ["1/4", "1/4"], changed: false, spirit: 29, foeSpirit: 1 }
    - { do: argue, foeWill: 10, dice: { d100: [20] }, then: { chance: 20, stage: trifling } }

- name: any multiple beats none, and none ties with none
  game: heroquest
  given: { will: 4 }
  steps:
    - do: contest
      rune: Death
      scope: target
      magnitude: major
      foe: { will: 30, rune: Air, scope: defence, magnitude: minor, withinTime: true }
      dice: { d100: [100, 1] }
      then: { chances: [1, 0], multiples: ["100", none], changed: true, foeSpirit: 29 }
    - do: contest
      rune: Death
      scope: target
      magnitude: universal
      foe: { will: 30, rune: Air, scope: defence, magnitude: universal }
      dice: { d100: [1, 1] }
      then: { multiples: [none, none], changed: false }

- name: each rank has its bonus and its minimum
  game: heroquest
  given: {}
  steps:
    - { do: generate-will, rank: none, dice: { d6: [1, 1, 1] }, then: { will: 6 } }
    - { do: generate-will, rank: lay, masteries: 5, investedPow: 4, dice: { d6: [1, 1, 1] }, then: { will: 7 } }
    - { do: generate-will, rank: initiate, dice: { d6: [2, 2, 3, 2, 3, 3] }, then: { will: 13 } }
    - { do: generate-will, rank: priest, dice: { d6: [2, 3, 3, 3, 3, 3] }, then: { will: 15 } }
    - { do: generate-will, rank: lord-priest, dice: { d6: [2, 3, 3, 3, 3, 3] }, then: { will: 20 } }
    - {
        do: generate-will,
        rank: hero,
        investedPow: 5,
        dice: { d6: [1, 2, 2, 6, 6, 6] },
        then: { will: 32, spirit: 32 },
      }

- name: within Time takes 100 after the multipliers, and what is left costs Spirit
  game: heroquest
  given: { will: 30, mastery: { Air: 60 } }
  steps:
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: minor,
        withinTime: true,
        dice: { d100: [20] },
        then: { chance: 20, multiple: "1", spirit: 29 },
      }
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: major,
        withinTime: true,
        dice: { d100: [1] },
        then: { chance: 0, multiple: none, success: false, spirit: 28 },
      }

- name: a spirit wills at a half on the living and a quarter on objects
  game: heroquest
  given: { will: 41, mastery: { Air: 40 } }
  steps:
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: major,
        asSpirit: living,
        dice: { d100: [85] },
        then: { chance: 21, multiple: "5" },
      }
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: major,
        asSpirit: object,
        dice: { d100: [5] },
        then: { chance: 10, multiple: "1/2" },
      }

- name: a broken Spirit refuses even an easy roll
  game: heroquest
  given: { will: 30, spirit: 0, mastery: { Air: 100 } }
  steps:
    - { do: will, rune: Air, scope: target, magnitude: major, then: { refused: true, magicPoints: 20 } }
    - { do: courage, times: 10, then: { refused: true } }
    - { do: trait, rune: Air, dice: { d100: [70] }, then: { chance: 70, compelled: true } }
    - { do: argue, foeWill: 5, dice: { d100: [30] }, then: { stage: trifling, spirit: 0 } }

- name: a broken defender rolls at half and pays nothing more
  game: heroquest
  given: { will: 20, mastery: { Air: 40 } }
  steps:
    - {
        do: contest,
        rune: Air,
        scope: target,
        magnitude: major,
        foe: { will: 20, spirit: 0, mastery: { Air: 40 }, rune: Air, scope: defence, magnitude: major },
        dice: { d100: [10, 11] },
        then: { chances: [20, 20], multiples: ["1/2", "1"], changed: true, foeSpirit: 0 },
      }

- name: a defender's last point of Spirit is paid after the roll
  game: heroquest
  given: { will: 20, spirit: 1, mastery: { Air: 40 } }
  steps:
    - {
        do: contest,
        rune: Air,
        scope: target,
        magnitude: major,
        foe: { will: 20, spirit: 1, mastery: { Air: 40 }, rune: Air, scope: defence, magnitude: major },
        dice: { d100: [21, 81] },
        then: { chances: [20, 40], multiples: ["2", "3"], changed: true, spirit: 0, foeSpirit: 0 },
      }

- name: a defender takes every extraneous multiplier
  game: heroquest
  given: { will: 20, mastery: { Air: 40 } }
  steps:
    - {
        do: contest,
        rune: Air,
        scope: target,
        magnitude: major,
        foe:
          {
            will: 80,
            mastery: { Air: 40 },
            rune: Air,
            scope: defence,
            magnitude: major,
            permanent: true,
            trivial: true,
            againstTrait: true,
            asSpirit: living,
          },
        dice: { d100: [20, 10] },
        then: { chances: [20, 10], changed: false },
      }

- name: the last magic point can be spent, even on an easy roll
  game: heroquest
  given: { will: 20, magicPoints: 1 }
  steps:
    - { do: courage, times: 6, dice: { d100: [100] }, then: { chance: 120, success: true, spirit: 20, magicPoints: 0 } }
    - { do: will, rune: Air, scope: target, magnitude: major, then: { refused: true } }

- name: courage at exactly 100 costs Spirit, and the ladder goes on below a half
  game: heroquest
  given: { will: 25 }
  steps:
    - { do: courage, times: 4, dice: { d100: [100] }, then: { success: true, spirit: 24 } }
    - { do: courage, times: "1/2", dice: { d100: [13] }, then: { chance: 13, success: true } }
    - { do: courage, times: 0.5, dice: { d100: [14] }, then: { chance: 13, success: false } }
    - { do: courage, times: "1/4", dice: { d100: [7] }, then: { chance: 6 } }

- name: Love allows reroll after reroll
  game: heroquest
  given: { will: 20, spirit: 1, love: true, mastery: { Air: 40 } }
  steps:
    - {
        do: will,
        rune: Air,
        scope: target,
        magnitude: major,
        dice: { d100: [100] },
        then: { multiple: "5", spirit: 1 },
      }
    - { do: reroll, dice: { d100: [1] }, then: { multiple: "3", success: false } }
    - { do: reroll, dice: { d100: [70] }, then: { multiple: "4", spirit: 1, magicPoints: 17 } }

- name: a reroll needs a magic point, and lapses after another step
  game: heroquest
  given: { will: 20, magicPoints: 2, mastery: { Air: 40 } }
  steps:
    - { do: will, rune: Air, scope: target, magnitude: major, dice: { d100: [30] } }
    - { do: trait, rune: Fire, then: { chance: 0, compelled: false } }
    - { do: reroll, then: { refused: true } }
    - { do: will, rune: Air, scope: target, magnitude: major, dice: { d100: [30] } }
    - { do: reroll, then: { refused: true, spirit: 18 } }

- name: an argument between strong wills takes four dice to become final
  game: heroquest
  given: { will: 30 }
  steps:
    - {
        do: argue,
        foeWill: 25,
        dice: { d100: [1, 1, 1, 1] },
        then: { chance: 0, stage: final, spirit: 30, magicPoints: 20 },
      }
    - { do: argue, foeWill: 10, dice: { d100: [21, 99, 50, 20] }, then: { chance: 20, stage: extreme } }

- name: a lord's bonuses count towards the minimum
  game: heroquest
  given: {}
  steps:
    - {
        do: generate-will,
        rank: lord,
        masteries: 7,
        investedPow: 14,
        dice: { d6: [2, 2, 2, 2, 2, 3] },
        then: { will: 20, spirit: 20 },
      }

- name: a chance that rounds to 0 has no multiple
  game: heroquest
  given: { will: 10 }
  steps:
    - { do: will, rune: Air, scope: world, magnitude: major, dice: { d100: [1] }, then: { chance: 0, multiple: none } }

- name: a god's Aspect is ten times
  game: heroquest
  given: { will: 10, mastery: { Air: 150 } }
  steps:
    - { do: will, rune: Air, scope: target, magnitude: major, dice: { d100: [100] }, then: { chance: 100, spirit: 9 } }

- name: Love lifts a broken Spirit
  game: heroquest
  given: { will: 20, spirit: 0, love: true }
  steps:
    - { do: courage, times: 1, dice: { d100: [20] }, then: { success: true, spirit: 1 } }
