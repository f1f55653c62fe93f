# The examples of docs/packs.md, whose files the test lays out beside this one.
- name: a success adds no dread, and a fumble is a failure
  game: rqg
  pack: dread.yaml
  given: { POW: 12 }
  steps:
    - { do: characteristic, name: POW, dice: { d100: [60] }, then: { tracks: { Dread: 0 } } }
    - { do: characteristic, name: POW, times: 3, dice: { d100: [90] }, then: { tracks: { Dread: 0 } } }
    - { do: characteristic, name: POW, dice: { d100: [100], d3: [3] }, then: { tracks: { Dread: 3 } } }
- name: gloom brings on a storm
  game: fate
  pack: weather.yaml
  steps:
    - { do: play, rule: Sky, dice: { d6: [4, 5] }, then: { tracks: { Gloom: 1 }, said: ["Sky: Cloud gathers."] } }
    - {
        do: play,
        rule: Sky,
        dice: { d6: [4, 5], d4: [3] },
        then: { tracks: { Gloom: 0 }, said: ["Sky: A storm breaks.", "Storms, 3: Flood."] },
      }
    - { do: play, rule: Sky, modifier: -9, dice: { d6: [1, 1] }, then: { said: ["Sky: Clear."] } }
- name: a paid vigil is answered in a week
  game: rqg
  pack: vigil.yaml
  given: { CON: 10, POW: 5 }
  steps:
    - {
        do: play,
        rule: Keep vigil,
        choose: [My strength],
        dice: { d100: [70] },
        then: { tracks: { Favour: 1 }, sheet: { Magic points: 2 }, due: ["Keep vigil: the god answers."] },
      }
    - { do: play, rule: Keep vigil, choose: [My strength], then: { refused: true } }
    - {
        do: play,
        rule: Keep vigil,
        choose: [Only myself],
        dice: { d100: [51] },
        then: { sheet: { DEX: 8 }, said: [You fall asleep.] },
      }
    - { do: pass, days: 6, then: { sheet: { DEX: 10 } } }
    - { do: play-due, then: { refused: true } }
    - { do: pass, days: 1 }
    - { do: play-due, then: { tracks: { Favour: 3 }, due: [], said: [A white bird follows you home.] } }
- name: a lock is tried until the alarm is full, and a ten explodes twice at most
  game: own
  pack: heist.yaml
  steps:
    - {
        do: play,
        rule: Pick a lock,
        dice: { d6: [1, 3, 2, 2] },
        then: { tracks: { Alarm: 4 }, said: ["Best die: 3.", "Best die: 2.", The guards are here.] },
      }
    - {
        do: play,
        rule: Break a door,
        answer: { bars: 4 },
        dice: { d10: [10, 8, 7, 10, 10] },
        then: { said: [4 successes., "It gives, with 4 to its 4."] },
      }
    - {
        do: play,
        rule: Break a door,
        answer: { bars: 2 },
        dice: { d10: [10, 1, 7, 7] },
        then: { said: [1 success., It holds.] },
      }
- name: rations run out, and hunger waits for its dice
  game: tombpunk
  pack: hardship.yaml
  given: { lifeblood: 20 }
  steps:
    - { do: wound, by: 3, then: { tracks: { Scars: 0 } } }
    - { do: wound, by: 4, then: { tracks: { Scars: 1 }, lifeblood: 13 } }
    - { do: pass, days: 3, then: { tracks: { Rations: 0, Pursuit: 0 }, due: [Find something to eat, End of day] } }
    - { do: play-due, dice: { d4: [3] }, then: { lifeblood: 10, due: [Find something to eat] } }
    - { do: pass, days: 11, then: { tracks: { Pursuit: 2 } } }

- name: a secret track fills, waits for the gamemaster, and falls on everyone
  game: rqg
  pack: hunt.yaml
  given: { DEX: 10, CON: 10, SIZ: 10, POW: 10 }
  steps:
    - { do: adjust, track: Pursuit, by: 2, then: { tracks: { Pursuit: 2 }, due: [] } }
    - do: characteristic
      name: DEX
      dice: { d100: [51], d3: [3] }
      then: { tracks: { Pursuit: 4 }, due: [Pursuit reaches 4] }
    - do: play-due
      then: { tracks: { Pursuit: 0 }, sheet: { Hit points: 9 }, said: [Horns sound behind you.], due: [] }
