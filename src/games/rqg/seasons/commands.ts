import * as v from 'valibot';
import { firmly } from '#engine/procedure.ts';
import { namesOf, ratingOf } from '../core/abilities.ts';
import { KIND_NAMES } from '../core/ability-commands.ts';
import { change } from '../core/changes.ts';
import { rollable } from '../core/search.ts';
import { objectionsToLearning, ratingRose, ratingsChanged } from '../core/triggers.ts';
import { command, type RestEvent } from './define.ts';
import { SEASON_TASKS, type SeasonSheet, type SeasonTask } from './state.ts';

function closed({ seasonEnded: day, seasonTasks }: SeasonSheet, task: SeasonTask, isSkipped: boolean): RestEvent[] {
  return day !== undefined && seasonTasks.includes(task) ? [{ type: 'season.task-closed', day, task, isSkipped }] : [];
}

export const skipTask = command({
  id: 'season.skip-task',
  input: v.object({ task: v.picklist(SEASON_TASKS) }),
  examples: ({ sheet }) => sheet.seasonTasks.map((task) => ({ task })),
  title: () => 'The season’s end',
  decide: ({ sheet, input }) => closed(sheet, input.task, true),
});

export const train = command({
  id: 'season.train',
  title: () => 'Training',
  refusal: (world) =>
    world.sheet.seasonTasks.includes('training')
      ? objectionsToLearning.ask(world)[0]
      : firmly('Training comes at a season’s end.'),
  form({ sheet }) {
    const names = [...new Set([...namesOf(sheet, 'skill'), ...rollable(sheet)])];
    function groupOf(id: string): string {
      const kind = sheet.abilities.get(id)?.kind;
      return kind ? `Your ${KIND_NAMES[kind]}s` : 'Not on your sheet';
    }
    const options = names.map((id) => ({ id, label: id, detail: `${ratingOf(sheet, id)}%`, group: groupOf(id) }));
    return {
      help: 'Pick what you trained this season, and the points that your gamemaster allows for it.',
      fields: [
        { kind: 'one', key: 'ability', label: 'Trained in', options },
        { kind: 'number', key: 'gain', label: 'Points gained', min: 0, max: 99, presets: [1, 2, 3, 4, 5] },
      ],
    };
  },
  decide({ sheet }, values) {
    const ability = values.text('ability');
    return [
      ...closed(sheet, 'training', false),
      ...change(sheet, ability, values.number('gain')),
      ratingRose.raise({ ability, from: ratingOf(sheet, ability) }),
      ratingsChanged.raise(),
    ];
  },
});
