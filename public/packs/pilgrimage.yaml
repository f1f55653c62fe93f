# yaml-language-server: $schema=../pack.schema.json
pack: The Salt Road
about: A pilgrimage that takes a season. Set out, and each stage comes due as the weeks pass.

tracks:
  Grace: { max: 6, clock: true, secret: false, about: What the road has given you. }
  Blisters: { max: 6 }

tables:
  Wayside:
    roll: 2D6 - Blisters
    hidden: true
    rows:
      4 or less:
        text: Rain, a washed-out ford, and three days lost.
        do: [{ change: Blisters, by: 2 }]
      5-8:
        text: Mile after white mile.
        do: [{ change: Blisters, by: 1 }]
      9+:
        text: A salt-raker shares her bread, and will take nothing for it.
        do: [{ change: Grace, by: 1 }]

procedures:
  Walk the Salt Road:
    about: A vow, a beggar, and a well at the far end of a season.
    states:
      the vow:
        text: Say it aloud at the first milestone.
        ask:
          vow: { kind: text, label: What you walk for }
        next: the flats
      the flats:
        text: you come to the beggars' bridge.
        do: [{ set: Grace, to: 1 }, { set: Blisters, to: 0 }]
        wait: 2 weeks
        next: the bridge
      the bridge:
        text: A beggar asks for your sandals.
        do: [{ roll: Wayside }]
        choose:
          Give them:
            do: [{ change: Grace, by: 2 }, { change: Blisters, by: 2 }]
          Hurry past:
            price: { Grace: 1 }
          Sit with him a while: {}
        next: the long haul
      the long haul:
        text: you reach the well.
        wait: 1 season
        next: the well
      the well:
        text: Lower the bucket, and ask for {vow}.
        do: [{ roll: Wayside }]
        roll: best((Grace)D6)
        results:
          3 or less: { tone: bad, text: The bucket comes up dry. }
          4-5: { text: "The water is bitter. You shall have {vow}, at a price." }
          6: { tone: good, text: "The water is sweet. You shall have {vow}." }
        next: home
      home:
        do: [{ set: Blisters, to: 0 }]
