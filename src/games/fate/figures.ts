import { work } from '#dice/working.ts';
import type { Figure, Figures } from '#engine/figures.ts';
import { capitalised, listed } from '#engine/words.ts';
import { corruptedAspects } from './corruption.ts';
import { KIND_NAMES, slotsShown, stressOf } from './sheet.ts';
import { type Aspect, type FateSheet, type Slot, TRACKS, type Track } from './state.ts';

type FateFigure = Figure<FateSheet>;

export const CLOCK: FateFigure = { name: 'Corruption clock', read: ({ clock }) => clock };
export const FATE_POINTS: FateFigure = { name: 'Fate points', read: ({ fatePoints }) => fatePoints };
export const STUNTS: FateFigure = {
  name: 'Stunts',
  read: ({ stunts }) => listed([...stunts.values()].map(({ name }) => name)) || undefined,
};
const CORRUPTED: FateFigure = { name: 'Corrupted aspects', read: (sheet) => corruptedAspects(sheet).length };

/** Named for its place, such as `Free aspect 2`, since its wording is what changes. */
export function aspectFigure({ aspects }: FateSheet, { id, kind }: Aspect): FateFigure {
  const place = [...aspects.values()].filter((each) => each.kind === kind).findIndex((each) => each.id === id);
  return {
    name: place > 0 ? `${KIND_NAMES[kind]} ${place + 1}` : KIND_NAMES[kind],
    read: (sheet) => sheet.aspects.get(id)?.text || undefined,
  };
}

export function consequenceFigure(slot: Slot): FateFigure {
  return { name: `${capitalised(slot)} consequence`, read: ({ consequences }) => consequences.get(slot) };
}

/** Stress lasts only for its scene, so the sheet alone can say no more than when it was taken. */
export function stressFigure(track: Track): FateFigure {
  return {
    name: `${capitalised(track)} stress`,
    read: ({ stress }) => (stress[track] > 0 ? `${stress[track]} in scene ${stress.scene}` : 'none'),
    working: ({ sheet, table }) => work([{ label: 'In this scene', value: stressOf(sheet, table, track) }]),
  };
}

export const figures: Figures<FateSheet> = {
  on: (sheet) => [
    CLOCK,
    CORRUPTED,
    FATE_POINTS,
    { name: 'Refresh', read: ({ refresh }) => refresh },
    ...[...sheet.aspects.values()].map((aspect) => aspectFigure(sheet, aspect)),
    ...[...sheet.skills.keys()].map((name): FateFigure => ({ name, read: ({ skills }) => skills.get(name) })),
    STUNTS,
    ...TRACKS.map(stressFigure),
    ...slotsShown(sheet).map(consequenceFigure),
  ],
  charts: () => [{ title: 'Corruption and the aspects it took', figures: [CLOCK, CORRUPTED] }],
};
