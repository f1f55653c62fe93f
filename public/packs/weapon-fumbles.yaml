# yaml-language-server: $schema=../pack.schema.json
pack: Weapon fumbles
game: rqg
about: Twenty faces of bad luck. A fumble in a fight is rolled here, and the row is applied.

tables:
  Fumbles:
    roll: 1D20
    rows:
      1-4: Your grip slips, and you spend the next attack finding it again.
      5-7:
        text: Sweat runs into your eyes.
        do: [{ effect: Stinging eyes, on: Attacks, add: -20, lasts: scene }]
      8-10:
        text: You turn an ankle.
        do: [{ effect: Turned ankle, on: Agility skills, add: -20, lasts: day }]
      11-13:
        text: The weapon leaves your hand.
        do:
          - { let: paces, be: 1D6 }
          - { say: "It lands {paces} paces off." }
      14-15:
        text: A buckle parts, and your harness hangs loose.
        do: [{ effect: Loose harness, on: Strike rank, add: 1, lasts: scene }]
      16-17:
        text: You cut yourself on the backswing.
        do: [{ change: Hit points, by: -1D3 }]
      18-19:
        text: Something cracks in the haft or hilt.
        do: [{ due: Have the weapon looked at }]
      20:
        text: One thing leads to another.
        do: [{ roll: Fumbles }, { roll: Fumbles }]
