import { listed } from '#engine/words.ts';
import type { FateHappening, FateWorld } from '#games/fate/define.ts';
import { changePoints } from '#games/fate/sheet.ts';
import type { FateSheet, Stunt } from '#games/fate/state.ts';
import type { Memo } from './memo.ts';

const costingPoints = (stunts: readonly Stunt[]): string[] =>
  stunts.filter(({ price }) => price === 'fate-point').map(({ name }) => name);

export function unaffordable(sheet: FateSheet, stunts: readonly Stunt[]): string | undefined {
  const names = costingPoints(stunts);
  return names.length > sheet.fatePoints ? `There are too few fate points for ${listed(names)}.` : undefined;
}

/** What using some stunts costs at once. */
export function payFor(world: FateWorld, stunts: readonly Stunt[]): FateHappening[] {
  const names = costingPoints(stunts);
  return [
    ...stunts.map(({ name }): FateHappening => ({ type: 'fate.stunt-used', name })),
    names.length > 0 && changePoints(world, -names.length, listed(names)),
  ];
}

/** What it costs once they have had their effect. */
export function owedFor(stunts: readonly Stunt[]): Pick<Memo, 'hits' | 'marks'> {
  return {
    hits: stunts.flatMap(({ price }) => (typeof price === 'object' ? price : [])),
    marks: stunts.filter(({ corrupt }) => corrupt).map(({ name }) => name),
  };
}
