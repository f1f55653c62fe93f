import { handfulOf, NO_DICE, parseNotation } from '#dice/notation.ts';
import type { Prompt } from '#engine/prompt.ts';
import { done } from '#engine/statechart.ts';
import { procedure } from '#packs/play/host.ts';

function check(text: string): string | undefined {
  const dice = parseNotation(text);
  if ('error' in dice) return dice.error;
  return dice.added.length + dice.subtracted.length === 0 ? 'Write some dice, like 2D6+3.' : undefined;
}

const ask = (): Prompt => ({
  kind: 'roll',
  id: 'roll',
  title: 'Dice',
  fields: [
    { kind: 'text', key: 'dice', label: 'Dice', initial: '2D6', suggestions: ['D6', '2D6', 'D20', 'D100'], check },
  ],
  roll(values) {
    const dice = parseNotation(values.text('dice'));
    return handfulOf('error' in dice ? NO_DICE : dice);
  },
});

export const freeRoll = procedure({
  id: 'own.free-roll',
  title: () => 'Roll dice',
  initial: 'rolling',
  states: { rolling: { description: 'Roll any dice, and add them up.', meta: { ask }, on: { rolled: 'done' } }, done },
});
