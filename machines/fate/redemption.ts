import * as v from 'valibot';
import { companionOf, companionsOf, isAfar, nameFor } from '#engine/companions.ts';
import { type Sent, sent } from '#engine/errand.ts';
import { firmly } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import { AGREED, awaiting, PASS } from '#engine/remote.ts';
import { done, is } from '#engine/statechart.ts';
import { toOther } from '#engine/world.ts';
import { corruptedAspects } from '#games/fate/corruption.ts';
import { errand, type FateHappening, procedure } from '#games/fate/define.ts';
import { type FateContext, memo, unlessInPlay } from './prompts/memo.ts';

export const sacrifice = errand({
  id: 'fate.sacrifice',
  input: v.object({ for: v.string() }),
  asking: { title: 'A sacrifice', help: 'Your character would leave play, for good.', accept: 'Give my life' },
  decide: ({ sheet, input }) => [!sheet.gone && { type: 'fate.sacrificed', ...input }],
  report: ({ sheet }) => ({ outcome: sheet.gone ? PASS : AGREED }),
});

const giverOf = ({ memo }: FateContext): string => memo.sacrifice.text('companion');
const plea = (context: FateContext): Sent => sent(sacrifice, { for: nameFor(context, giverOf(context)) });

function askSacrifice(context: FateContext): Prompt {
  const { sheet } = context;
  const companions = companionsOf(context).flatMap(({ id, name, sheet }) => (sheet?.gone ? [] : { id, label: name }));
  return {
    kind: 'form',
    id: 'sacrifice',
    title: 'Who gives their life?',
    ruling: 'One sacrifice restores one aspect, and takes its stunt away.',
    fields: [
      companions.length > 0 && {
        kind: 'one',
        key: 'companion',
        label: 'Companion',
        options: [{ id: '', label: 'Someone with no sheet' }, ...companions],
      },
      (above) => [!above.text('companion') && { kind: 'text', key: 'name', label: 'Their name' }],
      {
        kind: 'one',
        key: 'aspect',
        label: 'Aspect to restore',
        options: corruptedAspects(sheet).map(({ id, text }) => ({ id, label: text })),
      },
    ],
    submit: 'Make the sacrifice',
  };
}

function askCompanion(context: FateContext): Prompt {
  return awaiting(giverOf(context), plea(context), {
    id: 'consent',
    title: `Will ${companionOf(context, giverOf(context))?.name ?? 'they'} do it?`,
    choices: [
      { id: AGREED, label: 'They give their life' },
      { id: PASS, label: 'They will not' },
    ],
  });
}

function redeem(context: FateContext): FateHappening[] {
  const values = context.memo.sacrifice;
  const by = companionOf(context, giverOf(context))?.name ?? values.text('name');
  return corruptedAspects(context.sheet)
    .filter(({ id }) => id === values.text('aspect'))
    .map(({ id, text, corruption }) => ({
      type: 'fate.aspect-redeemed',
      aspect: id,
      corruption: corruption.id,
      from: text,
      to: corruption.was,
      by,
    }));
}

export const redemption = procedure({
  id: 'fate.redemption',
  title: () => 'Redemption',
  refusal: (opening) =>
    corruptedAspects(opening.sheet).length > 0 ? unlessInPlay(opening) : firmly('No aspect is corrupted.'),
  memo,
  actions: {
    noteSacrifice: (_, { values }) => [{ remember: { sacrifice: values } }],
    sacrificeCompanion: (context, { isHeard }) => (isHeard ? [] : toOther(giverOf(context), [plea(context)])),
    restoreAspect: redeem,
  },
  guards: {
    companionIsOnAnotherPhone: (context, { values }) => isAfar(context, values.text('companion')),
    companionIsAtTable: (_, { values }) => values.text('companion') !== '',
  },
  initial: 'offeringLife',
  states: {
    offeringLife: {
      description: 'Someone gives their life for one of your corrupted aspects.',
      meta: { ask: askSacrifice },
      exit: 'noteSacrifice',
      on: {
        entered: [
          { guard: 'companionIsOnAnotherPhone', target: 'askingCompanion' },
          { guard: 'companionIsAtTable', description: 'if the companion is on this phone', target: 'companionFalling' },
          { target: 'restored' },
        ],
      },
    },
    askingCompanion: {
      description: 'A companion on another phone is asked there, and may refuse.',
      meta: { ask: askCompanion },
      on: {
        chosen: [{ guard: is(AGREED), description: 'if they agree', target: 'companionFalling' }, { target: 'done' }],
      },
    },
    companionFalling: {
      description: 'A companion with a sheet leaves play.',
      entry: 'sacrificeCompanion',
      always: 'restored',
    },
    restored: {
      description: 'The aspect gets its old wording back, and loses its stunt.',
      type: 'final',
      entry: 'restoreAspect',
    },
    done,
  },
});
