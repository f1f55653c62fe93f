import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { type Access, adds, reads, sets, TIME } from '#engine/footprint.ts';
import type { Layer } from '#engine/model.ts';
import { listed } from '#engine/words.ts';
import { pointName } from '../core/points.ts';
import type { CasterEvent } from '../magic/define.ts';
import { SEASON_TASKS, type SeasonSheet, type SeasonTask } from './state.ts';

const task = v.picklist(SEASON_TASKS);

const seasonEvents = family(
  /** `earlier` counts the rests before it, and `carried` the days left over towards the next week of healing. */
  event('season.rested', { earlier: integer, to: integer, carried: integer, rewoundIn: integer }),
  event('season.ended', { day: integer, tasks: v.array(task) }),
  event('season.task-closed', { day: integer, task, isSkipped: v.boolean() }),
);

export type SeasonEvent = EventOf<typeof seasonEvents>;

const without = (sheet: SeasonSheet, done: SeasonTask): SeasonSheet =>
  sheet.seasonTasks.includes(done)
    ? { ...sheet, seasonTasks: sheet.seasonTasks.filter((each) => each !== done) }
    : sheet;

export const isHurt = ({ wounded, spent }: SeasonSheet): boolean => wounded + (spent.get(pointName('hit')) ?? 0) > 0;

function react(sheet: SeasonSheet, event: CasterEvent): SeasonSheet {
  if (sheet.daysRested > 0 && !isHurt(sheet)) return react({ ...sheet, daysRested: 0 }, event);
  switch (event.type) {
    case 'character.moved':
      return { ...sheet, restedTo: { day: event.toDay } };
    case 'rqg.experience-rolled':
      return sheet.checks.size === 0 ? without(sheet, 'experience') : sheet;
    case 'magic.pow-rolled':
      return without(sheet, 'POW gain');
    case 'magic.worshipped':
      return sheet.cults.size > 1 ? sheet : without(sheet, 'worship');
    default:
      return sheet;
  }
}

export const seasonLayer: Layer<SeasonSheet, SeasonEvent, CasterEvent> = {
  ...seasonEvents,
  react,
  evolve(sheet, event) {
    if (event.type === 'season.rested')
      return {
        ...sheet,
        rests: event.earlier + 1,
        restedTo: { day: event.to, rewoundIn: event.rewoundIn },
        daysRested: event.carried,
      };
    if (event.type === 'season.ended') return { ...sheet, seasonEnded: event.day, seasonTasks: event.tasks };
    return event.day === sheet.seasonEnded ? without(sheet, event.task) : sheet;
  },
  footprint(event): Access[] {
    if (event.type === 'season.rested') return [reads(TIME)];
    return event.type === 'season.ended'
      ? [adds('season')]
      : [reads('season'), sets(`season ${event.task}`, event.isSkipped || undefined)];
  },
  claim: (event) => (event.type === 'season.rested' ? `rest ${event.earlier}` : undefined),
  tell(event) {
    if (event.type === 'season.ended')
      return event.tasks.length > 0 ? `The season’s end brings ${listed(event.tasks)}.` : '';
    return event.type === 'season.task-closed' && event.isSkipped ? `No ${event.task} this season.` : '';
  },
};
