# yaml-language-server: $schema=../pack.schema.json
pack: The omen clock
about: One clock for the whole table. Weeks and tempted fate fill it, and when it is full the world answers.

tracks:
  Omen: { of: table, max: 6, clock: true }

tables:
  Portents:
    public: true
    hidden: true
    rows:
      - Every dog in the district faces north and will not be turned.
      - The wells taste of iron for a day.
      - A calf is born with an old man's eyes.
      - Snow falls out of a clear sky, on one roof only.
      - text: The same dream comes to all of you.
        do: [{ due: Tell the others your part of the dream, who: everyone }]
      - The road you came by is a mile longer than it was.

procedures:
  Tempt fate:
    about: Get what you want now, and let the clock pay.
    public: true
    needs: Omen < 6
    states:
      tempt fate:
        text: You get what you want, whatever the dice say.
        roll: 2D6
        against: Omen + 5
        results:
          success: { text: Fate looks the other way., do: [{ change: Omen, by: 1 }] }
          failure: { text: Fate was watching., do: [{ change: Omen, by: 2 }] }

triggers:
  - when: end of week
    for: table
    do: [{ change: Omen, by: 1 }]
  - when: track
    of: Omen
    reaches: 6
    name: An omen comes
    do: [{ roll: Portents }, { set: Omen, to: 0 }]
