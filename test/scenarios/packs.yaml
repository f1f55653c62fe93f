- name: madness breaks at 10, falls back to 5, and eases by the week
  game: rqg
  pack: ../../public/packs/madness.yaml
  given: { POW: 10, skills: { Scan: 50 } }
  steps:
    - { do: adjust, track: Madness, by: 9 }
    - {
        do: characteristic,
        name: POW,
        dice: { d100: [51], d3: [3], d6: [1] },
        then: { tracks: { Madness: 5 }, sheet: { Scan: 30 } },
      }
    - { do: pass, days: 14, then: { tracks: { Madness: 3 }, sheet: { Scan: 50 } } }
- name: one fumble leads to two more, in order
  game: rqg
  pack: ../../public/packs/weapon-fumbles.yaml
  given: { CON: 10, SIZ: 10, POW: 10 }
  steps:
    - do: play
      rule: Fumbles
      dice: { d20: [20, 11, 16], d6: [4], d3: [2] }
      then:
        sheet: { Hit points: 8 }
        said:
          [
            "Fumbles, 20: One thing leads to another.",
            "Fumbles, 11: The weapon leaves your hand.",
            It lands 4 paces off.,
            "Fumbles, 16: You cut yourself on the backswing.",
          ]
- name: the pilgrimage remembers its vow for a season
  game: rqg
  pack: ../../public/packs/pilgrimage.yaml
  steps:
    - { do: play, rule: Walk the Salt Road, answer: { vow: rain }, then: { tracks: { Grace: 1 } } }
    - { do: pass, days: 14 }
    - { do: play-due, choose: [Give them], dice: { d6: [3, 3] }, then: { tracks: { Grace: 3, Blisters: 3 } } }
    - { do: pass, days: 55 }
    - { do: play-due, then: { refused: true } }
    - { do: pass, days: 1 }
    - do: play-due
      dice: { d6: [6, 6, 1, 2, 6, 3] }
      then:
        tracks: { Grace: 4, Blisters: 0 }
        said:
          [
            "Wayside, 9: A salt-raker shares her bread, and will take nothing for it.",
            "Best die: 6.",
            The water is sweet. You shall have rain.,
          ]
- name: the omen clock fills by the week, and its portent waits for a die
  game: tombpunk
  pack: ../../public/packs/omen-clock.yaml
  steps:
    - { do: play, rule: Tempt fate, dice: { d6: [2, 3] }, then: { tracks: { Omen: 1 } } }
    - { do: play, rule: Tempt fate, dice: { d6: [2, 3] }, then: { tracks: { Omen: 3 } } }
    - { do: pass, days: 21, then: { tracks: { Omen: 6 }, due: [An omen comes] } }
    - { do: play-due, dice: { d6: [5] }, then: { tracks: { Omen: 0 }, due: [Tell the others your part of the dream] } }
- name: scenes, sessions and seasons each end once
  game: rqg
  pack:
    pack: Counting
    tracks: { Scenes: {}, Sessions: {}, Seasons: {} }
    triggers:
      - { when: end of scene, do: [{ change: Scenes, by: 1 }] }
      - { when: end of session, do: [{ change: Sessions, by: 1 }] }
      - { when: end of season, do: [{ change: Seasons, by: 1 }] }
  steps:
    - { do: pass, scenes: 2, sessions: 1, then: { tracks: { Scenes: 3, Sessions: 1, Seasons: 0 } } }
    - { do: pass, days: 294, then: { tracks: { Scenes: 4, Seasons: 6 } } }
- name: a number that the sheet lacks is asked for
  game: own
  pack:
    {
      pack: Luck,
      uses: [Luck],
      procedures:
        {
          Trust:
            {
              states:
                { luck: { roll: 1D20, under: Luck, results: { success: { text: Yes. }, failure: { text: No. } } } },
            },
        },
    }
  steps:
    - { do: play, rule: Trust, answer: { Luck: 12 }, dice: { d20: [12] }, then: { said: [Yes.] } }
