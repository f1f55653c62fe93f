import * as v from 'valibot';
import { fill } from '#engine/fill.ts';
import { endScene } from '#engine/table.ts';
import { RANKS } from '#games/rqg/core/particulars.ts';
import { MAGNITUDES, SCOPES, SPIRIT_TARGETS } from '#games/rqg/heroquest/attempt.ts';
import { magicPointsOf } from '#games/rqg/heroquest/body.ts';
import type { HeroEvent } from '#games/rqg/heroquest/define.ts';
import { runeNamed } from '#games/rqg/heroquest/runes.ts';
import { argument } from '#machines/rqg/heroquest/argument.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { courage } from '#machines/rqg/heroquest/courage.ts';
import { generation } from '#machines/rqg/heroquest/generation.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { createCharacter } from '#play/create.ts';
import type { Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import type { Phone } from '#test/support/phone.ts';
import { eventsOf, Refused, Stage, shownAt } from '../stage.ts';
import { type Action, action, strictly, type Translation } from '../translation.ts';

const flag = v.optional(v.boolean(), false);
const count = v.optional(v.number(), 0);
const rune = v.pipe(v.string(), v.transform(runeNamed));

const GIVEN = {
  will: count,
  spirit: v.optional(v.number()),
  magicPoints: v.optional(v.number(), 20),
  mastery: v.optional(v.record(v.string(), v.number()), {}),
  love: flag,
};

const ATTEMPT = {
  rune,
  scope: v.picklist(Object.keys(SCOPES)),
  magnitude: v.picklist(Object.keys(MAGNITUDES)),
  permanent: flag,
  trivial: flag,
  againstTrait: flag,
  withinTime: flag,
  asSpirit: v.optional(v.picklist(Object.keys(SPIRIT_TARGETS))),
};

export const OUTSIDE_TIME = {
  id: 'scenario',
  name: 'The scenario',
  goal: '',
  myth: '',
  withinTime: false,
  company: [],
};

function eventsFor({ will, spirit = will, magicPoints, mastery, love }): HeroEvent[] {
  const pow = Math.max(20, magicPoints);
  return [
    { type: 'hero.opted', on: true },
    { type: 'rqg.characteristic-set', name: 'POW', to: pow },
    { type: 'rqg.points-set', pool: 'magic', to: magicPoints, of: pow },
    { type: 'hero.will-set', to: will },
    { type: 'hero.quest-began', quest: OUTSIDE_TIME, interest: 0, people: 0 },
    ...(spirit > will ? [{ type: 'hero.spirit-changed', from: will, by: spirit - will, cause: 'hate' }] : []),
    { type: 'hero.spirit-set', to: spirit },
    { type: 'hero.love-set', on: love },
    ...Object.entries(mastery).map(([name, to]) => ({
      type: 'hero.mastery-set',
      rune: runeNamed(name),
      from: 10,
      to,
      reason: 'Given',
    })),
  ];
}

async function seat(phone: Phone, given, name: string, table?: string): Promise<Stage> {
  return new Stage(phone, await createCharacter(phone.library, { game: 'rqg', name, table, events: eventsFor(given) }));
}

export function setUp(phone: Phone, given: unknown, name = 'Hero', table?: string): Promise<Stage> {
  return seat(phone, strictly(GIVEN, given), name, table);
}

function valuesOf(attempt) {
  const { rune, scope, magnitude, againstTrait, asSpirit = '' } = attempt;
  const is = ['permanent', 'trivial', 'withinTime'].filter((key) => attempt[key]);
  return { rune, scope, magnitude, is, trait: againstTrait ? 'against' : '', asSpirit, waived: true };
}

const lastOf = (events, type: string) => events.findLast((event) => event.type === type);

function lastRollIn(run: Run) {
  const last = run.steps.at(-1);
  const { working, result } = stepOf(last).shown;
  return {
    chance: working.result,
    multiple: lastOf(last.events, 'hero.rolled').multiple,
    success: result === 'Success',
  };
}

/** The `will` whose reroll is on offer. */
const offers = new WeakMap<Stage, Run>();

function offering(stage: Stage, run: Run) {
  if (run.status === 'waiting') offers.set(stage, run);
  return lastRollIn(run);
}

/** Asks before the foe is seated, since a refused step must change nothing. */
async function unlessRefused({ phone, owner }: Stage, values) {
  const [prompt] = (await phone.runner.start(owner, contest, { rune: values.rune })).prompts;
  const { refused } = prompt.roll(fill(prompt.fields, values).values);
  if (refused) throw new Refused(refused);
}

async function playContest(stage: Stage, { foe: given, ...attempt }) {
  await unlessRefused(stage, valuesOf(attempt));
  const foe = await seat(
    stage.phone,
    { ...given, mastery: { [given.rune]: 10, ...given.mastery } },
    'Foe',
    stage.world.sheet.table,
  );
  const defence = `defence ${foe.owner}`;
  const run = await stage.play(contest, { rune: attempt.rune }, ({ id }) =>
    id === 'will'
      ? { values: { ...valuesOf(attempt), foes: [foe.owner] } }
      : { prompt: defence, values: valuesOf(given) },
  );
  const theirs = stage.phone.library.character(foe.owner).entries.flatMap(({ events }) => events);
  return {
    chances: ['will', defence].map((prompt) => shownAt(run, prompt)[0].working.result),
    multiples: [eventsOf(run), theirs].map((events) => lastOf(events, 'hero.rolled').multiple),
    changed: lastOf(eventsOf(run), 'hero.contest-settled').changed,
    foeSpirit: foe.world.sheet.hero.spirit,
  };
}

const actions: Record<string, Action> = {
  'generate-will': action(
    { rank: v.optional(v.picklist(RANKS), 'none'), masteries: count, investedPow: count },
    async (stage, { rank, masteries, investedPow }) => {
      await stage.play(generation, {}, () => ({ values: { rank, mastered: masteries, invested: investedPow } }));
      return {};
    },
  ),
  courage: action({ times: v.union([v.number(), v.string()]) }, async (stage, { times }) =>
    lastRollIn(await stage.play(courage, { times: String(times) })),
  ),
  will: action(ATTEMPT, async (stage, attempt) =>
    offering(stage, await stage.play(change, { rune: attempt.rune }, () => ({ values: valuesOf(attempt) }))),
  ),
  reroll: action({}, async (stage) => {
    const run = offers.get(stage);
    if (!run) throw new Refused('No reroll is on offer.');
    return offering(stage, await stage.playOn(run));
  }),
  contest: action({ ...ATTEMPT, foe: v.strictObject({ ...GIVEN, ...ATTEMPT }) }, playContest),
  trait: action({ rune }, async (stage, input) => {
    const run = await stage.play(trait, input);
    const compelled = lastOf(eventsOf(run), 'hero.trait-set').hold === 'compelled';
    return { chance: shownAt(run, 'trait')[0]?.working.result ?? 0, compelled };
  }),
  argue: action({ foeWill: v.number() }, async (stage, { foeWill }) => {
    const run = await stage.play(argument, {}, () => ({ values: { with: '', will: foeWill } }));
    return { chance: shownAt(run, 'round')[0].working.result, stage: lastOf(eventsOf(run), 'hero.argued').stage };
  }),
};

/** Each step that is taken ends its scene, and lets any older offer lapse. */
function inItsOwnScene(play: Action): Action {
  return async (stage, takes) => {
    const offer = offers.get(stage);
    const results = await play(stage, takes);
    if (offers.get(stage) === offer) offers.delete(stage);
    await stage.editTable(...endScene(stage.world.table));
    return results;
  };
}

export const translation: Translation = {
  setUp,
  actions: Object.fromEntries(Object.entries(actions).map(([name, play]) => [name, inItsOwnScene(play)])),
  state: (world) => ({
    will: world.sheet.hero.will,
    spirit: world.sheet.hero.spirit,
    magicPoints: magicPointsOf(world),
  }),
};
