import { readFileSync } from 'node:fs';
import { sum } from '#dice/dice.ts';
import type { Procedure } from '#engine/procedure.ts';
import { leapAhead } from '#games/common/table-commands.ts';
import { SPACES } from '#games/fate/corruption.ts';
import { boxesOf, stressOf } from '#games/fate/sheet.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { maximumOf, pointName, pointsOf, poolsOf } from '#games/rqg/core/points.ts';
import { fullSpirit } from '#games/rqg/heroquest/spirit.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { adjustTrack } from '#packs/play/commands.ts';
import { valueOn } from '#packs/play/tracked.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as heroquest from '#test/scenarios/runner/games/heroquest.ts';
import * as own from '#test/scenarios/runner/games/own.ts';
import * as rqg from '#test/scenarios/runner/games/rqg.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { addPack } from '#test/scenarios/runner/packs.ts';
import type { Stage } from '#test/scenarios/runner/stage.ts';
import { midway, prepare as preparePlan } from '#test/support/stations.ts';

type Bound = readonly [name: string, least: number, value: number, most: number];

/** What the test needs to know of a game beyond its definition. */
export interface Setting {
  /** Ways to seat a character who has enough going on for most rules to apply. */
  readonly starts: readonly ((phone, name: string, table?: string) => Promise<Stage>)[];
  bounds(world): Bound[];
  /** For an evening that dwells on some rules: what sets it up, their ids, and those that are played most. */
  begin?(stage: Stage): Promise<unknown>;
  readonly about?: RegExp;
  readonly staples?: readonly Procedure[];
}

const TAINTED = {
  chaos: 45,
  chaosChecked: true,
  POW: 14,
  runes: { Air: 80, Earth: 79 },
  passions: { Loyalty: 70, Love: 69 },
  skills: { Meditate: 60, Worship: 60, Scan: 50 },
  manifestations: ['d20', 'd10+10'],
};
const INITIATE = { type: 'rqg.cult-set', cult: { name: 'Orlanth', rank: 'initiate', runePoints: 3 } };

const AFTEREFFECTS = [
  { kind: 'acid', burntOn: { scene: 1, turn: 0 }, burns: 0, dealt: 0 },
  { kind: 'talons', hand: 'left', day: -1, kills: 0 },
  { kind: 'goberries', count: 2, day: 0 },
];

const MATTER = { type: 'note.written', text: 'A debt', isOpen: true };

const seating =
  ({ setUp }, given, prepare = async (_stage) => {}) =>
  async (phone, name, table) => {
    const stage = await setUp(phone, given, name, table);
    await stage.edit({ ...MATTER, id: name });
    await stage.editTable({ ...MATTER, id: name });
    await prepare(stage);
    return stage;
  };

/** The commands of packs are the same in every game, and are played where there is a pack to play them on. */
const BUILT_IN = /^(?!pack\.)/;

export const SETTINGS: Record<string, Setting> = {
  own: {
    starts: [seating(own, { Grit: 2 })],
    begin: (stage) => addPack(stage, readFileSync('public/packs/omen-clock.yaml', 'utf8')),
    bounds: ({ table }) => [['Omen', 0, valueOn(table, 'Omen') ?? 0, 6]],
    about: /^own\.|^pack\.(save|remove$|adjust|write-track)|^table\.(leap|next)/,
    staples: [adjustTrack, adjustTrack, leapAhead],
  },
  rqg: {
    about: BUILT_IN,
    starts: [
      seating(rqg, TAINTED, (stage) => stage.edit(INITIATE).then(() => preparePlan(stage))),
      seating(heroquest, { will: 30, mastery: { Death: 60, Chaos: 60 } }, (stage) =>
        stage.edit(INITIATE).then(() => midway(stage)),
      ),
    ],
    bounds: (world) => [
      ...poolsOf(world.sheet).map(
        (pool): Bound => [
          pointName(pool),
          pool === 'hit' ? -Infinity : 0,
          pointsOf(world, pool),
          maximumOf(world, pool)?.result ?? Infinity,
        ],
      ),
      ...[...world.sheet.wounds.values()].map(({ location, points }): Bound => [location, 1, points, Infinity]),
      [
        'wounds',
        world.sheet.wounded,
        sum([...world.sheet.wounds.values()].map(({ points }) => points)),
        world.sheet.wounded,
      ],
      ['Spirit', 0, world.sheet.hero.spirit, fullSpirit(world.sheet.hero)],
      ['WILL', 0, world.sheet.hero.will, Infinity],
      ['taboos', 0, world.sheet.taboos, Infinity],
    ],
  },
  tombpunk: {
    about: BUILT_IN,
    starts: [
      seating(tombpunk, { courage: 1 }, async (stage) => {
        await stage.edit({ type: 'tombpunk.score-set', score: 'Full Lifeblood', to: 12 });
        await stage.edit(
          ...AFTEREFFECTS.map((effect) => ({
            type: 'tombpunk.aftereffect-began',
            aftereffect: { id: effect.kind, ...effect },
          })),
        );
        await tombpunk.enter(stage, { tainted: true, darkness: 13 });
      }),
    ],
    bounds: ({ sheet: { scores } }) =>
      Object.entries(scores).map(
        ([name, score]): Bound => [name, 0, score ?? 0, (name === 'Lifeblood' && scores['Full Lifeblood']) || Infinity],
      ),
  },
  fate: {
    about: BUILT_IN,
    starts: [seating(fate, { aspects: { Spy: 'concept', Debts: 'trouble', Linguist: 'free' }, clock: 2 })],
    bounds: ({ sheet, table }) => [
      ['clock', 0, sheet.clock, SPACES],
      ['fate points', 0, sheet.fatePoints, Infinity],
      ...['physical', 'mental'].map((track): Bound => [track, 0, stressOf(sheet, table, track), boxesOf(sheet, track)]),
    ],
  },
};

const ARMED = {
  STR: 14,
  SIZ: 14,
  CON: 16,
  POW: 14,
  weapons: {
    Broadsword: { damage: '1D8+1', type: 'slash', hp: 12 },
    'Small Shield': { damage: '1D3', type: 'crush', hp: 4 },
    'Self Bow': { damage: '1D6+1', type: 'impale', hp: 5, bonus: 'none' },
  },
  skills: { Broadsword: 90, 'Small Shield': 50, 'Self Bow': 60, Dodge: 40, 'First Aid': 60 },
  armour: { chest: 3, head: 2 },
};

export const FIGHTING: Setting = {
  ...SETTINGS.rqg,
  starts: [seating(rqg, ARMED)],
  begin: (stage) => stage.play(beginFight, {}),
  about: /^combat\./,
  staples: [attack, attack, attack, attack, tendLocation, endRound, endRound],
};

const HEALER = ['Heal', 'Protection', 'Disruption', 'Bladesharp'].map((name) => ({
  type: 'rqg.spell-set',
  spell: { name, magic: 'spirit', points: 4 },
}));

export const RECOVERING: Setting = {
  ...SETTINGS.rqg,
  starts: [
    seating(rqg, { ...ARMED, runePoints: 4, runes: { Air: 70 } }, (stage) =>
      stage.edit(...HEALER, { type: 'rqg.store-set', store: { name: 'Crystal', kind: 'crystal', points: 5 } }),
    ),
  ],
  about: /^(magic|season|possessions)\.|casting|first-aid|store/,
  staples: [tendLocation, tendLocation, casting, casting, leapAhead, leapAhead],
};
