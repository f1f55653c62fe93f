import type { Message } from '#engine/message.ts';
import type { Table } from '#engine/table.ts';
import { capitalised, plain } from '#engine/words.ts';
import type { SheetEvent } from './events.ts';
import { type Aspect, type AspectKind, type FateSheet, type Slot, type Stunt, TRACKS, type Track } from './state.ts';

export const KIND_NAMES: Readonly<Record<AspectKind, string>> = {
  concept: 'High concept',
  trouble: 'Trouble',
  relationship: 'Relationship',
  free: 'Free aspect',
};

export const nameOf = ({ kind, text }: Aspect): string => text || `${KIND_NAMES[kind]}, unwritten`;

export const MOST_ASPECTS = 5;
const FEWEST_ASPECTS = 2;

export function isRemovable({ aspects }: FateSheet, { kind, corruption }: Aspect): boolean {
  return aspects.size > FEWEST_ASPECTS && kind !== 'concept' && !corruption;
}

/** The aspects that can be invoked or compelled, consequences among them. */
export function aspectsInPlay({ aspects, consequences }: FateSheet): string[] {
  return [...new Set([...[...aspects.values()].map(({ text }) => text), ...consequences.values()])].filter(Boolean);
}

/** A skill that is not on the sheet is Mediocre. */
export function ratingOf({ skills }: FateSheet, skill: string): number {
  return [...skills].find(([name]) => plain(name) === plain(skill))?.[1] ?? 0;
}

export function bonusOf({ corrupt, exception }: Pick<Stunt, 'corrupt' | 'exception'>): number {
  return (corrupt ? 4 : 2) - (exception ? 2 : 0);
}

export function stuntsFor({ stunts }: FateSheet, skill: string): Stunt[] {
  return [...stunts.values()].filter((stunt) => !stunt.skill || plain(stunt.skill) === plain(skill));
}

const FREE_STUNTS = 3;
const LEAST_REFRESH = 1;

const isBought = ({ corrupt, gift }: Stunt): boolean => !corrupt && !gift;
const boughtOn = ({ stunts }: FateSheet): number => [...stunts.values()].filter(isBought).length;

export const nextStuntCostsRefresh = (sheet: FateSheet): boolean => boughtOn(sheet) >= FREE_STUNTS;

const changeRefresh = ({ refresh }: FateSheet, by: number): SheetEvent => ({
  type: 'fate.refresh-set',
  from: refresh,
  to: refresh + by,
});

/** A new stunt past the free ones is paid for, or else it is a gift. */
export function addStunt(sheet: FateSheet, stunt: Stunt, pays: boolean): SheetEvent[] {
  if (!nextStuntCostsRefresh(sheet)) return [{ type: 'fate.stunt-set', stunt }];
  return pays
    ? [{ type: 'fate.stunt-set', stunt }, changeRefresh(sheet, -1)]
    : [{ type: 'fate.stunt-set', stunt: { ...stunt, gift: true } }];
}

/** Whichever bought stunt goes, one fewer is being paid for. */
export function removeStunt(sheet: FateSheet, stunt: Stunt): SheetEvent[] {
  const refund = isBought(stunt) && boughtOn(sheet) > FREE_STUNTS ? [changeRefresh(sheet, 1)] : [];
  return [{ type: 'fate.stunt-removed', id: stunt.id, name: stunt.name }, ...refund];
}

export const hasRefreshToSpend = ({ refresh }: FateSheet): boolean => refresh > LEAST_REFRESH;

export function changePoints(
  { sheet: { fatePoints }, table: { session } }: { sheet: FateSheet; table: Table },
  by: number,
  why: Message,
): SheetEvent {
  return { type: 'fate.points-changed', by: Math.max(by, -fatePoints), from: fatePoints, why, session };
}

const hardiness = (sheet: FateSheet, track: Track): number =>
  ratingOf(sheet, track === 'physical' ? 'Physique' : 'Will');

export function boxesOf(sheet: FateSheet, track: Track): number {
  const rating = hardiness(sheet, track);
  if (rating >= 3) return 6;
  return rating >= 1 ? 4 : 3;
}

/** Stress from a scene that was undone elsewhere stays until the table has passed that scene. */
export function stressOf(sheet: FateSheet, table: Table, track: Track): number {
  return sheet.stress.scene >= table.scene ? Math.min(sheet.stress[track], boxesOf(sheet, track)) : 0;
}

export function changeStress(sheet: FateSheet, table: Table, track: Track, by: number): SheetEvent {
  const scene = Math.max(table.scene, sheet.stress.scene);
  return { type: 'fate.stress-changed', track, scene, by, from: stressOf(sheet, table, track) };
}

/** How the character has left this scene's conflict, if they have. */
export function howOut({ out }: FateSheet, { scene }: Table): string | undefined {
  return out && out.scene >= scene ? (out.hasConceded ? 'Conceded' : 'Taken out') : undefined;
}

/** All that ails a character, a few words each. */
export function hurtsOf(sheet: FateSheet, table: Table): string[] {
  const stress = TRACKS.flatMap((track) => {
    const taken = stressOf(sheet, table, track);
    return taken > 0 ? `${capitalised(track)} stress ${taken} of ${boxesOf(sheet, track)}` : [];
  });
  return [howOut(sheet, table) ?? [], stress, [...sheet.consequences.values()]].flat();
}

export const ABSORBS: Readonly<Record<Slot, number>> = {
  mild: 2,
  moderate: 4,
  severe: 6,
  'mild physical': 2,
  'mild mental': 2,
};

/** A Superb Physique or Will gives a second mild consequence, for hits of its own kind. */
export function slotsOf(sheet: FateSheet, tracks: readonly Track[]): Slot[] {
  const extra = tracks.filter((track) => hardiness(sheet, track) >= 5).map((track) => `mild ${track}` as const);
  return ['mild', ...extra, 'moderate', 'severe'];
}

/** Every slot that the character has, and any still in use after its skill fell. */
export function slotsShown(sheet: FateSheet): Slot[] {
  return [...new Set([...slotsOf(sheet, TRACKS), ...sheet.consequences.keys()])];
}
