import * as v from 'valibot';
import { readMultiple } from '#games/heroquest/multiple.ts';
import { MUST_SUCCEED } from '#games/heroquest/rules.ts';
import { oppositeRune } from '#games/heroquest/runes.ts';
import { plain } from '#games/words.ts';
import type { Values } from '../field.ts';
import { opening } from '../procedure.ts';
import type { Prompt, Reply } from '../prompt.ts';
import { type Preset, runeOptions } from './attempt-fields.ts';
import { defenceRoll, defenceTrial, defended } from './defending.ts';
import { type HeroContext, type HeroHappening, type HeroProcedure, heroSetup } from './setup.ts';
import type { Trial } from './trial.ts';

const input = v.object({});
type Input = v.InferOutput<typeof input>;

const TITLE = 'Defend';

const attackerIn = (values: Values): string => plain(values.text('attacker'));

function trialOf(context: HeroContext, values: Values): Trial {
  const again = context.sheet.hero.defences.get(attackerIn(values)) === context.table.scene;
  const resisting = values.text('resisting');
  const defence: Preset = {
    defending: true,
    resisting,
    rune: oppositeRune(resisting),
    scope: again ? 'repeat-defence' : 'defence',
  };
  return defenceTrial(context, TITLE, defence);
}

function attackIn({ table }: HeroContext, values: Values): number {
  const multiple = readMultiple(values.text('attack')) ?? Infinity;
  return multiple > 1 && table.switches.has(MUST_SUCCEED.id) ? Infinity : multiple;
}

function askDefence(context: HeroContext): Prompt {
  const runes = runeOptions(context.sheet.hero).map(({ id, label }) => ({ id, label }));
  return {
    kind: 'roll',
    id: 'defence',
    title: TITLE,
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
      (above) => trialOf(context, above).fields ?? [],
    ],
    roll: (values) => defenceRoll(context, trialOf(context, values).effort(values, 0), attackIn(context, values)),
  };
}

function resist(context: HeroContext, reply: Reply): HeroHappening[] {
  return [
    ...defended(context, trialOf(context, reply.values).effort(reply.values, 0), reply),
    { type: 'hero.defended', against: attackerIn(reply.values), scene: context.table.scene },
  ];
}

const machine = heroSetup<Input>().createMachine({
  id: 'hero.defence',
  context: opening(undefined),
  initial: 'defending',
  states: {
    defending: {
      meta: { ask: askDefence },
      exit: { type: 'record', params: ({ context, event }) => resist(context, event) },
      on: { rolled: [{ guard: { type: 'is', params: ['held'] }, target: 'holdingOut' }, { target: 'overcome' }] },
    },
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
export const defence: HeroProcedure<Input> = { machine, input, title: () => TITLE };
