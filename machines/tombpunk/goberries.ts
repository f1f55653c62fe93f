import { amount } from '#engine/prompt.ts';
import { change, end } from '#games/tombpunk/changes.ts';
import { procedure } from '#games/tombpunk/define.ts';
import { byId, eachAftereffect } from '#games/tombpunk/narrator-commands.ts';
import { ENDINGS } from '#games/tombpunk/phrases.ts';
import { unlessDue } from './prompts/aftereffects.ts';
import { missing, writtenIn } from './prompts/rolls.ts';

export const goberries = procedure({
  id: 'tombpunk.goberries',
  input: byId,
  examples: eachAftereffect,
  title: () => 'The goberries leave',
  refusal: unlessDue('goberries'),
  actions: {
    writeScores: ({ sheet }, { values }) => writtenIn(sheet, values),
    loseCoin: ({ sheet, input }, { total }) => [end(input.id, ENDINGS.ranOff), change(sheet, 'Coin', -total)],
  },
  initial: 'riflingPurse',
  states: {
    riflingPurse: {
      description: 'When their service is up, roll 1D3.',
      meta: { ask: ({ sheet }) => amount('theft', 'Coin stolen', [3], { fields: missing(sheet, ['Coin']) }) },
      exit: 'writeScores',
      on: { rolled: 'fled' },
    },
    fled: { description: 'They run off with that much Coin.', type: 'final', entry: 'loseCoin' },
  },
});
