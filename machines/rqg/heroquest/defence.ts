import * as v from 'valibot';
import { optionsOf, Values } from '#engine/field.ts';
import { opening } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { plain } from '#engine/words.ts';
import { runesOf } from '#games/rqg/heroquest/mastery.ts';
import { readMultiple } from '#games/rqg/heroquest/multiple.ts';
import { MUST_SUCCEED } from '#games/rqg/heroquest/rules.ts';
import type { Move } from './prompts/defending.ts';
import { isDefence, madeAmong, ownMoves } from './prompts/defending.ts';
import { type HeroContext, type HeroProcedure, heroSetup } from './setup.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

interface Memo {
  /** What the player said of the attack. */
  readonly attack: Values;
  readonly triedToDefy?: boolean;
}

type Now = HeroContext<Input, Memo>;

const TITLE = 'Defend';

function askAttack({ sheet }: Now): Prompt {
  const runes = optionsOf(runesOf(sheet.hero));
  return {
    kind: 'form',
    id: 'attack',
    title: 'What comes at you?',
    submit: 'Face it',
    fields: [
      {
        kind: 'text',
        key: 'attack',
        label: 'The attacker’s multiple',
        initial: '1',
        check: (text) => (readMultiple(text) === undefined ? 'Write a multiple such as 3, 1, 1/2 or 1/4.' : undefined),
      },
      {
        kind: 'text',
        key: 'attacker',
        label: 'Attacker',
        initial: 'A foe',
        hint: 'A second attack from them in this scene is easier to resist.',
      },
      { kind: 'one', key: 'resisting', label: 'Their Rune', options: [{ id: '', label: 'Not known' }, ...runes] },
    ],
  };
}

function moves({ memo: { attack, triedToDefy }, ...world }: Now): Move[] {
  const multiple = readMultiple(attack.text('attack')) ?? Infinity;
  return ownMoves(world, {
    attacker: plain(attack.text('attacker')),
    multiple: multiple > 1 && world.table.switches.has(MUST_SUCCEED.id) ? Infinity : multiple,
    defence: { resisting: attack.text('resisting'), scope: 'defence' },
    triedToDefy,
  });
}

const chart = heroSetup<Input, Memo>();

const machine = chart.extend({ guards: { heededTrait: ({ event }) => !isDefence(event) } }).createMachine({
  id: 'hero.defence',
  context: opening<Memo>({ attack: new Values() }),
  initial: 'facingTheAttack',
  states: {
    facingTheAttack: {
      meta: { ask: askAttack },
      exit: { type: 'remember', params: ({ event }) => ({ attack: event.values }) },
      on: { entered: 'defending' },
    },
    defending: {
      meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
      exit: chart.enqueueActions(({ context, event, enqueue }) => {
        const made = madeAmong(moves(context), event);
        enqueue({ type: 'record', params: made?.events ?? [] });
        enqueue({ type: 'remember', params: { triedToDefy: made?.foe.triedToDefy } });
      }),
      on: {
        rolled: [
          { guard: 'heededTrait', target: 'heedingTheTrait' },
          { guard: { type: 'is', params: ['held'] }, target: 'holdingOut' },
          { target: 'overcome' },
        ],
      },
    },
    heedingTheTrait: { always: 'defending' },
    holdingOut: {
      type: 'final',
      entry: { type: 'record', params: [{ type: 'hero.contest-settled', changed: false, held: [] }] },
    },
    overcome: {
      type: 'final',
      entry: { type: 'record', params: [{ type: 'hero.contest-settled', changed: true, held: [] }] },
    },
  },
});

/** Resisting an attacker whose roll was made somewhere else. */
export const defence: HeroProcedure<Input> = { machine, input, agency: 'forced', title: () => TITLE };
