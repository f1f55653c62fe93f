import * as v from 'valibot';
import { capitalised } from '#engine/words.ts';
import { endTurn, wound } from '#games/tombpunk/commands.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import { createCharacter } from '#play/create.ts';
import type { Phone } from '#test/support/phone.ts';
import { eventsOf, Stage } from '../stage.ts';
import { action, strictly, type Translation } from '../translation.ts';

const DEFAULTS = { will: 3, courage: 3, might: 6, deftness: 6, lifeblood: 10 };
const GIVEN = Object.fromEntries(Object.entries(DEFAULTS).map(([key, value]) => [key, v.optional(v.number(), value)]));

export async function setUp(phone: Phone, given: unknown, name = 'Ritualist', table?: string): Promise<Stage> {
  const events = Object.entries(strictly(GIVEN, given)).map(([key, to]) => ({
    type: 'tombpunk.score-set',
    score: capitalised(key),
    to,
  }));
  return new Stage(phone, await createCharacter(phone.library, { game: 'tombpunk', name, table, events }));
}

export function enter(stage: Stage, change: object): Promise<void> {
  const from = stage.world.table.place;
  return stage.editTable({ type: 'tombpunk.place-set', from, to: { ...from, ...change } });
}

export async function passTurns(stage: Stage, turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn++) await stage.play(endTurn, {});
}

const CAST = {
  darkness: v.optional(v.number()),
  avoid: v.optional(v.boolean(), false),
  pay: v.optional(v.picklist(['will', 'lifeblood'])),
};

export const translation: Translation = {
  setUp,
  actions: {
    wound: action({ by: v.number() }, async (stage, values) => void (await stage.play(wound, {}, () => ({ values })))),
    cast: action(CAST, async (stage, { darkness, avoid, pay }) => {
      // The turn in between is the one that the last cast may have lost.
      await passTurns(stage, 2);
      await enter(stage, { tainted: darkness !== undefined, darkness: darkness ?? 0 });
      const choices = { courage: avoid ? 'avoid' : 'face', toll: pay, target: 'stranger', confirm: 'yes' };
      const events = eventsOf(await stage.play(casting, {}, ({ id }) => ({ choice: choices[id] })));
      const found = (type: string) => events.find((event) => event.type === `tombpunk.${type}`);
      return {
        awry: found('spell-went-awry') !== undefined,
        row: found('chaos-struck')?.row ?? null,
        spell: found('spell-cast').works ? 'works' : 'fails',
      };
    }),
  },
  state: ({ sheet }) => Object.fromEntries(Object.keys(DEFAULTS).map((key) => [key, sheet.scores[capitalised(key)]])),
};
