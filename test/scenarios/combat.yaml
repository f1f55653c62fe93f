- name: armour comes off a plain hit
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
          armour: { left-leg: 3 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [50, 70], d8: [4], d4: [2], d20: [6] },
        then:
          {
            chances: [80, 60],
            levels: [success, failure],
            damage: 7,
            location: left-leg,
            foe: { hitPoints: 9, locations: { left-leg: 1 } },
          },
      }

- name: a parry stops all but the excess, and the shield is chipped
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [50, 40], d8: [8], d4: [4], d20: [12] },
        then:
          {
            chances: [80, 60],
            levels: [success, success],
            damage: 13,
            location: chest,
            foe: { hitPoints: 12, locations: { chest: 5 }, weaponHp: { Medium Shield: 11 } },
          },
      }

- name: a special slash doubles the weapon, and what passes reaches the shield arm
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
          armour: { left-arm: 1 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [10, 40], d8: [6, 7], d4: [1] },
        then:
          {
            chances: [80, 60],
            levels: [special, success],
            damage: 16,
            location: left-arm,
            foe: { hitPoints: 10, locations: { left-arm: 1 }, weaponHp: { Medium Shield: 8 } },
          },
      }

- name: a critical is maximised, ignores armour and maims a limb
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
          armour: { right-arm: 6 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: dodge,
        dice: { d100: [2, 90], d20: [14] },
        then:
          {
            chances: [80, 50],
            levels: [critical, failure],
            damage: 22,
            location: right-arm,
            foe: { hitPoints: 5, locations: { right-arm: -4 }, conditions: [shock], maimed: [right-arm] },
          },
      }

- name: a special crush adds the bonus again at its most
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons: { Heavy Mace: { damage: 1D8+2, type: crush, hp: 10 } },
      skills: { Heavy Mace: 80 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
          armour: { head: 5 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Heavy Mace,
        defence: none,
        dice: { d100: [12], d8: [3], d4: [1], d20: [20] },
        then:
          {
            chances: [80],
            levels: [special],
            damage: 10,
            location: head,
            foe: { hitPoints: 8, locations: { head: 0 }, conditions: [unconscious] },
          },
      }

- name: a critical parry of a miss breaks the sword down
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [90, 2], d4: [3, 2] },
        then:
          { chances: [80, 60], levels: [failure, critical], damage: 9, location: none, weaponHp: { Broadsword: 3 } },
      }

- name: later defences cost 20 each until the round ends
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [90, 90] },
        then: { chances: [80, 60], levels: [failure, failure], damage: 0, location: none },
      }
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: dodge,
        dice: { d100: [90, 90] },
        then: { chances: [80, 30], levels: [failure, failure], damage: 0, location: none },
      }
    - { do: end-round, then: { conditions: [] } }
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: dodge,
        dice: { d100: [90, 90] },
        then: { chances: [80, 50], levels: [failure, failure], damage: 0, location: none },
      }

- name: skill over 100 comes off both sides
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 130 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - {
        do: attack,
        by: self,
        weapon: Broadsword,
        defence: parry,
        with: Medium Shield,
        dice: { d100: [97, 80] },
        then: { chances: [100, 30], levels: [failure, failure], damage: 0, location: none },
      }

- name: a full limb passes later blows to total hit points
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - { do: wound, location: left-arm, damage: 7, then: { hitPoints: 6, locations: { left-arm: -3 } } }
    - { do: wound, location: left-arm, damage: 3, then: { hitPoints: 3, locations: { left-arm: -4 } } }
    - { do: heal, location: left-arm, points: 2, then: { hitPoints: 5, locations: { left-arm: -2 } } }

- name: a deep belly wound bleeds to death
  game: rqg
  given:
    {
      STR: 14,
      SIZ: 14,
      CON: 12,
      POW: 10,
      weapons:
        { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
      skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
      foe:
        {
          STR: 14,
          SIZ: 14,
          CON: 12,
          POW: 10,
          weapons:
            { Broadsword: { damage: 1D8+1, type: slash, hp: 12 }, Medium Shield: { damage: 1D4, type: crush, hp: 12 } },
          skills: { Broadsword: 80, Medium Shield: 60, Dodge: 50 },
        },
    }
  steps:
    - {
        do: wound,
        location: abdomen,
        damage: 11,
        then: { hitPoints: 2, locations: { abdomen: -6 }, conditions: [bleeding, unconscious] },
      }
    - { do: end-round, then: { hitPoints: 1 } }
    - { do: end-round, then: { hitPoints: 0, conditions: [dead] } }
