import * as v from 'valibot';
import { corruptedAspects, owingStunts } from '#games/fate/corruption.ts';
import { blankStunt } from '#games/fate/fields.ts';
import { ASPECT_KINDS, blankSheet } from '#games/fate/state.ts';
import { corruptionStunt } from '#machines/fate/corruption-stunt.ts';
import { mark } from '#machines/fate/mark.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { createCharacter } from '#play/create.ts';
import type { Phone } from '#test/support/phone.ts';
import { copyOf } from '#test/support/phone.ts';
import { Refused, Stage } from '../stage.ts';
import { action, strictly, type Translation } from '../translation.ts';

const names = v.optional(v.array(v.string()), []);
const GIVEN = {
  aspects: v.optional(v.record(v.string(), v.picklist(ASPECT_KINDS))),
  corrupted: names,
  clock: v.optional(v.number(), 0),
};

/** An aspect's id is the name that the scenario gives it, so it keeps that name when it is rewritten. */
function eventsFor(raw: unknown) {
  const { aspects, corrupted, clock } = strictly(GIVEN, raw);
  const unknown = corrupted.find((name) => !Object.hasOwn(aspects ?? {}, name));
  if (unknown) throw new Error(`${unknown} is not among the aspects`);
  return [
    ...(aspects ? [...blankSheet.aspects.keys()] : []).map((aspect) => ({
      type: 'fate.aspect-removed',
      aspect,
      was: '',
    })),
    ...Object.entries(aspects ?? {}).map(([aspect, kind]) => ({
      type: 'fate.aspect-written',
      aspect,
      kind,
      from: '',
      to: aspect,
    })),
    ...corrupted.flatMap((aspect) => [
      { type: 'fate.aspect-corrupted', aspect, id: aspect, from: aspect, to: `Twisted ${aspect}`, benefit: '' },
      { type: 'fate.corruption-stunt-written', stunt: { ...blankStunt(aspect, true), name: aspect }, when: 'creation' },
    ]),
    { type: 'fate.clock-set', from: 0, to: clock },
  ];
}

export async function setUp(phone: Phone, given: unknown, name = 'Investigator', table?: string): Promise<Stage> {
  return new Stage(
    phone,
    await createCharacter(phone.library, { game: 'fate', name, table, events: eventsFor(given) }),
  );
}

async function markAndPick(stage: Stage, marks: number, [...picks]: readonly string[]): Promise<void> {
  await stage.play(mark, { cause: 'Scenario', marks }, () => {
    const aspect = picks.shift();
    if (aspect === undefined) throw new Error('an aspect was asked for and not given');
    return { values: { aspect, text: `Twisted ${aspect}` } };
  });
  if (picks.length > 0) throw new Refused(`${picks[0]} was never offered`);
}

export const translation: Translation = {
  setUp,
  actions: {
    mark: action({ marks: v.optional(v.number(), 1), corrupt: names }, async (stage, { marks, corrupt }) => {
      // Marks land before an aspect is picked, and a scenario refuses them whole. So the picks are tried on a copy.
      await markAndPick(new Stage(await copyOf(stage.phone), stage.owner), marks, corrupt);
      await markAndPick(stage, marks, corrupt);
      return {};
    }),
    'end-session': action({}, async (stage) => {
      await stage.play(sessionEnding, {});
      return {};
    }),
    'write-stunt': action({}, async (stage) => {
      const corruption = owingStunts(stage.world.sheet)[0]?.corruption.id ?? '';
      await stage.play(corruptionStunt, { corruption, when: 'downtime' }, () => ({ values: { name: 'A stunt' } }));
      return {};
    }),
  },
  state: ({ sheet }) => ({
    clock: sheet.clock,
    corrupted: corruptedAspects(sheet)
      .map(({ id }) => id)
      .sort(),
    stuntsOwed: owingStunts(sheet).length,
    lost: sheet.gone === 'lost',
  }),
};
