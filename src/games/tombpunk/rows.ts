import type { Score } from './scores.ts';
import type { MarkKind } from './state.ts';

/** A row of the Chaos Magick table. */
export interface Row {
  readonly name: string;
  readonly text: string;
  readonly works?: true;
  /** It falls on the spell's target, and may be the end of them. Otherwise it falls on the caster. */
  readonly target?: 'touched' | 'killed';
  readonly mark?: MarkKind;
  /** The scores that it may change, of whomever it falls on. */
  readonly needs?: readonly Score[];
}

const ROWS = {
  2: { name: 'Horns', text: 'Curling horns burst from the target’s brow.', target: 'touched', mark: 'horns' },
  3: { name: 'Candle eyes', text: 'Your eyes run out in filth. You lose a turn, then green fire lights the hollows.' },
  4: {
    name: 'The toll',
    text: 'The magick wants paying: 1 Will, or 3D3 Lifeblood.',
    works: true,
    needs: ['Will', 'Lifeblood'],
  },
  5: { name: 'Witchfire', text: 'Violet and rose fire outlines the target for every attacker.', target: 'touched' },
  6: { name: 'Iron talons', text: 'One hand sheds its fingers. Something of iron will take their place.' },
  7: { name: 'Plumage', text: 'You moult, and come up in feathers.', works: true, mark: 'feathers' },
  8: { name: 'Goberries', text: 'Goberries turn up and offer their service, for now.' },
  9: { name: 'Raw hunger', text: 'Bread and stew will never feed you again.', works: true, mark: 'raw-hunger' },
  10: { name: 'Flung', text: 'The target blinks away, to the nearest safe footing somewhere else.', target: 'touched' },
  11: { name: 'Drained', text: 'The spell feeds on you, and leaves skin and bone.', works: true, mark: 'gaunt' },
  12: {
    name: 'Stolen vigour',
    text: 'Your strength and speed leak into an ally, for good.',
    works: true,
    needs: ['Might', 'Deftness'],
  },
  13: {
    name: 'Acid blood',
    text: 'The target’s own veins eat them away, turn by turn, to the death.',
    target: 'killed',
  },
  14: {
    name: 'The last days',
    text: 'The burning end of the world lies over all you see.',
    works: true,
    mark: 'visions',
  },
  15: { name: 'Slow time', text: 'The world crawls. You have three actions now, none a spell or an attack.' },
  16: {
    name: 'Unmeant mercy',
    text: 'The target’s wounds close, and they act at once.',
    target: 'touched',
    needs: ['Lifeblood'],
  },
  17: { name: 'Blood money', text: 'The target bursts, and it rains wet, cursed gold.', target: 'killed' },
  18: { name: 'The ghost blade', text: 'A phantom sword swings at you once, and is gone.', needs: ['Lifeblood'] },
  19: { name: 'Amiss', text: 'Nothing seems to happen. Yet things are not as they were.' },
  20: { name: 'Noticed', text: 'Far off, a thing turns towards you and sets out.', works: true },
  21: {
    name: 'One limb more',
    text: 'A new limb tears out of the target and drops them for a turn.',
    target: 'touched',
    mark: 'extra-limb',
    needs: ['Lifeblood'],
  },
  22: {
    name: 'Another pays',
    text: 'Far away a blameless soul is snuffed out, and you know why.',
    works: true,
    mark: 'guilt',
  },
  23: {
    name: 'Withered',
    text: 'Your arms and legs shrivel. Death loses its hold on you, and magick obeys.',
    mark: 'undying',
  },
  24: { name: 'Mastery', text: 'For once the chaos bows, and your Will swells.', works: true },
} as const satisfies Record<number, Row>;

export type RowNumber = keyof typeof ROWS;

/** The Narrator may overrule the dice with any total, so one past either end reads the row at that end. */
export const rowNumber = (total: number): RowNumber => Math.min(24, Math.max(2, total)) as RowNumber;

export const rowAt = (total: number): Row => ROWS[rowNumber(total)];
