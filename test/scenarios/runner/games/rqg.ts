import Fraction from 'fraction.js';
import * as v from 'valibot';
import { work } from '#dice/working.ts';
import { chaosOf, corruptionOf } from '#games/rqg/chaos/corruption.ts';
import { raiseManifestation } from '#games/rqg/chaos/manifestations.ts';
import { MANIFESTATION_DICE } from '#games/rqg/chaos/state.ts';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { calendar } from '#games/rqg/core/calendar.ts';
import { chanceOf, characteristicOf } from '#games/rqg/core/chance.ts';
import { CATEGORIES, CHARACTERISTICS, isCharacteristic } from '#games/rqg/core/characteristics.ts';
import type { RqgEvent } from '#games/rqg/core/define.ts';
import { criticalOn, specialOn } from '#games/rqg/core/levels.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { standardSkill } from '#games/rqg/core/skills.ts';
import { aftermath } from '#machines/rqg/chaos/aftermath.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { chaoticInspiration } from '#machines/rqg/chaos/chaotic-inspiration.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { resistance } from '#machines/rqg/chaos/resistance.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { createCharacter } from '#play/create.ts';
import type { Run } from '#play/run.ts';
import type { Phone } from '#test/support/phone.ts';
import { eventsOf, type Respond, Stage, shownAt } from '../stage.ts';
import { action, strictly, type Translation } from '../translation.ts';
import { ARMS, armsOf, combatActions, combatState } from './combat.ts';
import { cultOf, magicActions, magicState, nextWeek } from './magic.ts';

const ratings = v.optional(v.record(v.string(), v.number()), {});
const bonus = v.optional(v.number(), 0);
const builtSkill = v.strictObject({ category: v.picklist(CATEGORIES), base: v.number(), experience: v.number() });

const GIVEN = {
  ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, v.optional(v.number(), 10)])),
  chaos: v.optional(v.number(), 0),
  chaosChecked: v.optional(v.boolean(), false),
  taboos: v.optional(v.number(), 0),
  runes: ratings,
  passions: ratings,
  skills: v.optional(v.record(v.string(), v.union([v.number(), builtSkill])), {}),
  manifestations: v.optional(v.array(v.picklist(MANIFESTATION_DICE)), []),
  ...ARMS,
  runePoints: v.optional(v.number()),
  foe: v.optional(v.unknown()),
};

function eventsFor(raw: unknown): RqgEvent[] {
  const given = strictly(GIVEN, raw);
  const rated = (kind, named) =>
    Object.entries(named).map(([ability, to]) => ({ type: 'rqg.rating-set', ability, kind, to }));
  return [
    ...CHARACTERISTICS.map((name) => ({ type: 'rqg.characteristic-set', name, to: given[name] })),
    ...rated('rune', { ...(given.chaos > 0 && { [CHAOS]: given.chaos }), ...given.runes }),
    ...rated('passion', given.passions),
    ...Object.entries(given.skills).map(([ability, skill]) =>
      typeof skill === 'number'
        ? {
            type: 'rqg.skill-set',
            ability,
            category: standardSkill(ability)?.category ?? (ability in given.weapons ? 'weapons' : 'other'),
            to: skill,
          }
        : { type: 'rqg.skill-built', ability, ...skill },
    ),
    ...armsOf(given),
    ...cultOf(given),
    { type: 'rqg.check-set', ability: CHAOS, checked: given.chaosChecked },
    { type: 'chaos.taboos-set', from: 0, to: given.taboos },
    ...given.manifestations.map((dice, index) =>
      raiseManifestation(`given ${index}`, calendar.firstDay, dice, 'Given'),
    ),
  ];
}

/** Fills in one prompt's fields. A tie for corruption goes to the ability given first. */
export function answering(id = '', values = {}, choice?: string): Respond {
  return (prompt) => {
    if (prompt.kind === 'choice') return { choice: prompt.id === 'corrupt' ? prompt.choices[0].id : choice };
    return prompt.id === id ? { values } : undefined;
  };
}

export async function setUp(phone: Phone, given: unknown, name = 'Adventurer', table?: string): Promise<Stage> {
  const stage = new Stage(
    phone,
    await createCharacter(phone.library, { game: 'rqg', name, table, events: eventsFor(given) }),
  );
  await stage.play(aftermath, {}, answering());
  if (given?.foe) {
    const foe = { game: 'rqg', name: 'Foe', table: stage.world.tableId, role: 'foe', events: eventsFor(given.foe) };
    await createCharacter(phone.library, foe);
  }
  return stage;
}

function rollIn(run: Run) {
  const [shown] = shownAt(run, 'roll');
  return { chance: shown.working?.result, level: shown.result?.toLowerCase() };
}

const weeksLeft = ({ world }: Stage) => ({ weeksLeft: world.sheet.atonement?.weeksLeft ?? 0 });

export const translation: Translation = {
  setUp,
  actions: {
    ...combatActions,
    ...magicActions,
    characteristic: action(
      { name: v.string(), times: v.optional(v.number()) },
      async (stage, { name, times }) => void (await stage.play(characteristicRoll, { characteristic: name, times })),
    ),
    roll: action({ ability: v.string(), bonus }, async (stage, { ability, bonus }) =>
      rollIn(await stage.play(abilityRoll, { ability }, answering('roll', { bonus }))),
    ),
    'chaotic-inspiration': action({ ability: v.string() }, async (stage, { ability }) =>
      rollIn(
        await stage.play(chaoticInspiration, { chaotic: true }, answering('roll', { ability, target: 'Shiphandling' })),
      ),
    ),
    'next-week': action({}, nextWeek),
    taboo: action({ gravity: v.optional(v.number(), 0), passion: v.optional(v.string()) }, async (stage, values) =>
      rollIn(await stage.play(taboo, {}, answering('roll', values))),
    ),
    resist: action(
      { bonus, illumination: v.optional(v.boolean(), false), onFailure: v.optional(v.picklist(['allow', 'force'])) },
      async (stage, { bonus, illumination, onFailure }) => {
        const [manifestation = ''] = stage.world.sheet.manifestations.keys();
        return rollIn(
          await stage.play(
            resistance,
            { manifestation },
            answering('roll', { bonus, illuminated: illumination }, onFailure),
          ),
        );
      },
    ),
    'chaos-experience': action({}, async (stage) => {
      await stage.play(experience, { ability: CHAOS }, answering());
      return {};
    }),
    'begin-atonement': action({}, async (stage) => {
      await stage.play(atonement, {});
      return weeksLeft(stage);
    }),
    atone: action({ bonus }, async (stage, values) => {
      await stage.play(atonementWeek, { toTheEnd: false }, answering('meditate', values));
      return weeksLeft(stage);
    }),
    opposed: action({ chances: v.strictTuple([v.number(), v.number()]) }, async (stage, { chances: [own, their] }) => {
      const values = { 'own ability': '', 'own chance': own, 'their chance': their };
      const run = await stage.play(opposedRoll, {}, answering('roll', values));
      return {
        chances: ['roll', 'opponent'].map((prompt) => shownAt(run, prompt)[0].working.result),
        winner: eventsOf(run).find(({ type }) => type === 'rqg.opposition-settled').winner,
      };
    }),
    effect: action(
      { target: v.string(), add: v.optional(v.number()), multiply: v.optional(v.union([v.number(), v.string()])) },
      async (stage, { target: name, add, multiply }) => {
        const target = { kind: isCharacteristic(name) ? 'characteristic' : 'ability', name };
        const changes = [
          { target, add, multiply: multiply === undefined ? undefined : new Fraction(multiply).toFraction() },
        ];
        const recipe = { name: `Effect ${stage.world.sheet.effects.size + 1}`, changes, lasts: 'dismissed' };
        await stage.play(casting, { recipe });
        return {};
      },
    ),
    rate: action({ ability: v.string() }, async ({ world }, { ability }) => {
      const { terms, result: chance } = chanceOf(world, ability);
      return { total: work(terms).result, chance, critical: criticalOn(chance), special: specialOn(chance) };
    }),
    fright: action(
      { passion: v.optional(v.string(), ''), against: v.array(v.number()) },
      async (stage, { passion, against }) => {
        const resisters = Object.fromEntries(against.map((rating, index) => [`rating ${index + 1}`, rating]));
        const run = await stage.play(
          fright,
          {},
          answering('sides', { passion, nameless: against.length, ...resisters }),
        );
        const graded = eventsOf(run).filter(({ type }) => type === 'chaos.fright-graded');
        return {
          grades: graded.map(({ grade }) => grade),
          chaosModifiers: graded.map(({ forChaos }) => forChaos),
          resisterModifiers: graded.map(({ forResister }) => forResister),
        };
      },
    ),
  },
  state(world) {
    const { sheet } = world;
    return {
      ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, characteristicOf(world, name).result])),
      ...combatState(world),
      ...magicState(world),
      chaos: chaosOf(sheet),
      chaosChecked: sheet.checks.has(CHAOS),
      taboos: sheet.taboos,
      runes: (name: string) => ratingOf(sheet, name),
      passions: (name: string) => ratingOf(sheet, name),
      manifestations: [...sheet.manifestations.values()].map(({ dice }) => dice),
      features: sheet.features.size,
      corruptedRunes: corruptionOf(sheet, 'rune').corrupted,
      corruptedPassions: corruptionOf(sheet, 'passion').corrupted,
      checked: [...sheet.checks].filter((name) => name !== CHAOS).sort(),
    };
  },
};
