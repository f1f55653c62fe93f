import * as v from 'valibot';
import { HUMANOID } from '#games/rqg/combat/bodies.ts';
import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { weaponPointsOf } from '#games/rqg/combat/defences.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { conditionsOf, siteOf } from '#games/rqg/combat/wounds.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { eventsOf, type Stage, shownAt } from '../stage.ts';
import { action } from '../translation.ts';

const slug = (name: string): string => name.toLowerCase().replace(' ', '-');
const SLUGS = HUMANOID.map(({ name }) => slug(name));

export const location = v.pipe(
  v.picklist(SLUGS),
  v.transform((given) => HUMANOID[SLUGS.indexOf(given)].name),
);

const weapon = v.strictObject({
  damage: v.pipe(v.union([v.string(), v.number()]), v.transform(String)),
  type: v.picklist(['slash', 'impale', 'crush']),
  hp: v.nullish(v.number(), 0),
  bonus: v.optional(v.picklist(['whole', 'half', 'none']), 'whole'),
});

export const ARMS = {
  weapons: v.optional(v.record(v.string(), weapon), {}),
  armour: v.optional(v.record(v.picklist(SLUGS), v.number()), {}),
};

export function armsOf({ weapons, armour }) {
  const body = HUMANOID.map((each) => ({ ...each, armour: armour[slug(each.name)] ?? 0 }));
  return [
    ...Object.entries(weapons).map(([name, { damage, type, hp, bonus }]) => ({
      type: 'rqg.weapon-set',
      weapon: { name, skill: name, damage, type, hitPoints: hp, addsBonus: bonus !== 'none', halved: bonus === 'half' },
    })),
    ...(Object.keys(armour).length > 0 ? [{ type: 'combat.body-set', body }] : []),
  ];
}

const foeOf = ({ others }) => [...others].find(([, { role }]) => role === 'foe')?.[0];

async function inAFight(stage: Stage): Promise<void> {
  const fighters = [stage.owner, ...stage.world.others.keys()];
  if (!stage.world.table.fight) await stage.play(beginFight, {}, () => ({ values: { fighters } }));
}

const tend = async (stage: Stage, location: string, values: object) =>
  void (await stage.play(tendLocation, { location }, () => ({ values })));

export const combatActions = {
  attack: action(
    {
      by: v.optional(v.picklist(['self', 'foe']), 'self'),
      weapon: v.string(),
      defence: v.optional(v.picklist(['parry', 'dodge', 'none']), 'none'),
      with: v.optional(v.string()),
      aim: v.optional(location),
    },
    async (stage, { by, weapon, defence, with: parrying, aim = '' }) => {
      await inAFight(stage);
      const [owner, target = ''] =
        by === 'self' ? [stage.owner, foeOf(stage.world)] : [foeOf(stage.world), stage.owner];
      const values = { target, aim, defence: defence === 'parry' ? `parry ${parrying}` : defence };
      const started = await stage.phone.runner.start(owner, attack, { weapon }, true);
      const run = await stage.playOn(started, ({ id }) =>
        id === 'roll' ? { values, override: { refusal: true } } : undefined,
      );
      const rolls = [...shownAt(run, 'roll'), ...shownAt(run, 'defence')];
      const theirs = stage.phone.library.characters.get(target)?.runs.get(run.ticket.id) ?? [];
      const events = [...eventsOf(run), ...theirs.flatMap((entry) => entry.events)];
      return {
        chances: rolls.map(({ working }) => working.result),
        levels: rolls.map(({ result }) => result.toLowerCase()),
        damage: events.find(({ type }) => type === 'combat.damage-dealt')?.damage ?? 0,
        location: slug(
          events.find(({ type }) => ['combat.struck', 'combat.location-rolled'].includes(type))?.location ?? 'none',
        ),
      };
    },
  ),
  wound: action({ location, damage: v.number() }, (stage, { location, damage }) =>
    tend(stage, location, { how: 'hit', damage, bare: true }),
  ),
  heal: action({ location, points: v.number() }, async (stage, { location, points }) => {
    const canHeal = siteOf(stage.world, location).harm > 0 && !conditionsOf(stage.world).includes('dead');
    return canHeal ? tend(stage, location, { how: 'heal', points }) : {};
  }),
  'end-round': action({}, async (stage) => {
    await inAFight(stage);
    await stage.play(endRound, {});
    return {};
  }),
};

const NAMED_CONDITIONS = ['bleeding', 'dead', 'dying', 'shock', 'unconscious'];

function bodyState(present) {
  return {
    hitPoints: pointsOf(present, 'hit'),
    locations(name: string) {
      const { full, harm } = siteOf(present, v.parse(location, name));
      return full - harm;
    },
    weaponHp: (name: string) => weaponPointsOf(present.sheet, name),
    conditions: NAMED_CONDITIONS.filter((condition) => conditionsOf(present).includes(condition)),
    maimed: [...present.sheet.maimed].map(slug).sort(),
  };
}

export function combatState(world) {
  return {
    ...bodyState(world),
    foe: (key: string) => bodyState({ ...world, sheet: world.others.get(foeOf(world)) })[key],
  };
}
