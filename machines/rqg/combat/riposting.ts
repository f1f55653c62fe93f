import * as v from 'valibot';
import type { Prompt } from '#engine/prompt.ts';
import { answerAsk, unlessAsked } from '#engine/remote.ts';
import { bestGuard } from '#games/rqg/combat/defences.ts';
import { type CombatContext, procedure } from '#games/rqg/combat/define.ts';
import { askDamage, riposteParts } from './prompts/damage.ts';

const input = v.object({
  ask: v.string(),
  weapon: v.optional(v.string()),
  strength: v.picklist(['normal', 'special']),
});
type Now = CombatContext<v.InferOutput<typeof input>>;

function askRoll(context: Now): Prompt {
  const { weapon = bestGuard(context)?.weapon, strength } = context.input;
  return {
    ...askDamage('riposte', 'Against their weapon', riposteParts(context, weapon, strength)),
    rollOn: undefined,
  };
}

/** The riposte of a parry, for an attack that is being played on another phone. */
export const riposting = procedure({
  id: 'combat.riposting',
  input,
  examples: () => [],
  answersAnAsk: true,
  agency: 'forced',
  title: ({ sheet }) => `${sheet.name} ripostes`,
  refusal: unlessAsked,
  actions: {
    sendDamage: ({ input }, { total }) => [
      answerAsk(input.ask, { outcome: 'riposte', values: { damage: Math.max(0, total) } }),
    ],
  },
  initial: 'rolling',
  states: {
    rolling: { description: 'Roll the parrying weapon’s damage.', meta: { ask: askRoll }, on: { rolled: 'sent' } },
    sent: { description: 'It goes against the attacker’s weapon.', type: 'final', entry: 'sendDamage' },
  },
});
