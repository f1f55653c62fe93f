import { cellKey, cellOf } from '#engine/cells.ts';
import type { Field, Fields, Values } from '#engine/field.ts';
import { nameKey } from '#engine/words.ts';
import type { RqgEvent } from '#games/rqg/core/define.ts';
import { type Cult, RANK_NAMES, RANKS, type Rank } from '#games/rqg/core/particulars.ts';
import type { RqgSheet } from '#games/rqg/core/state.ts';
import { INITIATE } from '#games/rqg/creation/allowances.ts';

const POINTS = 'Rune points';

/** The pages know of one cult. Any more are added on the sheet. */
export const cultOn = ({ cults }: RqgSheet): Cult | undefined => [...cults.values()][0];

export function cultField(sheet: RqgSheet, initial = cultOn(sheet)?.name): Field {
  const others = [...sheet.cults.keys()].slice(1).map(nameKey);
  const check = (name: string): string | undefined =>
    others.includes(nameKey(name)) ? `${name} is on the sheet already.` : undefined;
  return { kind: 'text', key: 'cult', label: 'Cult', optional: true, initial, check };
}

export function standingFields(sheet: RqgSheet): Fields {
  const { rank = 'initiate', runePoints = INITIATE.runePoints } = cultOn(sheet) ?? {};
  return [
    {
      kind: 'one',
      key: 'rank',
      label: 'Rank',
      options: RANKS.map((id) => ({ id, label: RANK_NAMES[id] })),
      initial: rank,
    },
    cellOf({ grid: 'Standing', max: 999, usual: 9 }, POINTS, runePoints),
  ];
}

/** With no standing among the values, a newcomer is an initiate. */
export function joinCult(sheet: RqgSheet, name: string, values: Values): RqgEvent[] {
  const from = cultOn(sheet);
  if (!name) return from ? [{ type: 'rqg.cult-left', name: from.name }] : [];
  const usual = from ?? { rank: 'initiate' as const, runePoints: INITIATE.runePoints };
  const { rank, runePoints } = values.has('rank')
    ? { rank: values.text('rank') as Rank, runePoints: values.number(cellKey(POINTS)) }
    : usual;
  const events: RqgEvent[] = [];
  if (from && from.name !== name) events.push({ type: 'rqg.entry-renamed', list: 'cults', from: from.name, to: name });
  if (from?.rank !== rank || from.runePoints !== runePoints)
    events.push({ type: 'rqg.cult-set', from, cult: { name, rank, runePoints } });
  return events;
}
