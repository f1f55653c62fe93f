import { toOther } from '#engine/world.ts';
import type { HeroHappening, HeroWorld } from './define.ts';
import type { HeldMark } from './events.ts';

/** Ends a concentration, and lifts every mark that it held up. */
export function letGo({ sheet, others }: HeroWorld): HeroHappening[] {
  const { concentration: from, held, notes } = sheet.hero;
  if (!from) return [];
  const lifted = held.flatMap(({ character, note }): HeroHappening[] => {
    const removed = { type: 'hero.note-removed', note } as const;
    if (!character) return [notes.has(note.id) && removed];
    return others.get(character)?.hero.notes.has(note.id) === false ? [] : toOther(character, [removed]);
  });
  return [{ type: 'hero.concentration-set', from }, ...lifted];
}

/** The same happenings, with the marks among them made to last only as long as the present concentration. */
export function whileConcentrating(happenings: readonly HeroHappening[]): HeroHappening[] {
  const marks = happenings.flatMap((happening): HeldMark[] => {
    if (!happening || 'atTable' in happening) return [];
    const [character, event] = 'other' in happening ? [happening.other, happening.event] : [undefined, happening];
    return 'type' in event && event.type === 'hero.noted' ? [{ character, note: event.note }] : [];
  });
  return [...happenings, { type: 'hero.marks-held', marks }];
}
