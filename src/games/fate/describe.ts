import type { Description } from '#engine/game.ts';
import type { Table } from '#engine/table.ts';
import { counted, labelledLines } from '#engine/words.ts';
import { corruptedAspects, owingStunts, SPACES } from './corruption.ts';
import { rung } from './ladder.ts';
import { hurtsOf, KIND_NAMES, stressOf } from './sheet.ts';
import { type FateSheet, TRACKS } from './state.ts';

export function describe(sheet: FateSheet, table: Table): Description {
  const { name, skills, consequences, fatePoints, refresh, clock, gone } = sheet;
  const aspects = [...sheet.aspects.values()].filter(({ text }) => text);
  const stunts = [...sheet.stunts.values()].map((stunt) => stunt.name);
  const stress = TRACKS.map((track) => [track, stressOf(sheet, table, track)] as const);
  const lines = [
    gone ? `${name} (${gone})` : name,
    '',
    ...aspects.map(({ kind, text, corruption }) => `${KIND_NAMES[kind]}: ${text}${corruption ? ' (corrupted)' : ''}`),
    `Corruption clock: ${clock} of ${SPACES}`,
    `Fate points: ${fatePoints}, with refresh ${refresh}`,
    ...labelledLines([
      ['Skills', [...skills].map(([skill, rating]) => `${skill} ${rung(rating)}`)],
      ['Stunts', stunts],
      ['Stress', stress.map(([track, taken]) => `${track} ${taken}`)],
      ['Consequences', [...consequences].map(([slot, text]) => `${text} (${slot})`)],
    ]),
  ];
  return {
    text: lines.join('\n'),
    facts: {
      aspects: aspects.map(({ text }) => text),
      corrupted: corruptedAspects(sheet).map(({ text }) => text),
      clock,
      fatePoints,
      refresh,
      skills: Object.fromEntries(skills),
      stunts,
      stress: Object.fromEntries(stress),
      consequences: Object.fromEntries(consequences),
      gone,
    },
  };
}

export function summary(sheet: FateSheet, table: Table): string {
  if (sheet.gone) return `Fate · ${sheet.gone === 'lost' ? 'lost to corruption' : 'sacrificed'}`;
  const owed = owingStunts(sheet).length;
  return [
    'Fate',
    sheet.role !== 'foe' && counted(sheet.fatePoints, 'fate point'),
    sheet.clock > 0 && `corruption ${sheet.clock} of ${SPACES}`,
    ...hurtsOf(sheet, table),
    owed > 0 && `${counted(owed, 'stunt')} to write`,
  ]
    .filter(Boolean)
    .join(' · ');
}
