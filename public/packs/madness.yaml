# yaml-language-server: $schema=../pack.schema.json
pack: Madness
game: rqg
about: Each failed POW×5 frays the mind a little. At 10 it gives way, and quiet weeks mend it.

tracks:
  Madness: { max: 10, about: At 10 you break. It falls by 1 each week. }

tables:
  Breakings:
    roll: 1D6
    hidden: true
    rows:
      1-2:
        text: You hear your name in running water, and keep stopping to listen.
        do: [{ effect: Voices in the water, on: Perception skills, add: -20, lasts: day }]
      3-4:
        text: Your hands will not be still.
        do: [{ effect: The shakes, on: Manipulation skills, add: -20, lasts: day }]
      5:
        text: Something in you goes out like a lamp.
        do: [{ change: Magic points, by: -1D6 }]
      6:
        text: You must walk, tonight, and you do not know where.
        do: [{ due: Find out where you woke, after: 1 day }]

triggers:
  - when: roll
    of: POW×5
    result: failure
    name: The mind frays
    do: [{ change: Madness, by: 1D3 }]
  - when: track
    of: Madness
    reaches: 10
    do: [{ roll: Breakings }, { set: Madness, to: 5 }]
  - when: end of week
    do: [{ change: Madness, by: -1 }]
