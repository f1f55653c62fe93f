import { fill } from '#engine/fill.ts';
import type { GameEntry } from '#engine/game.ts';
import { games } from '#machines/registry.ts';
import { createCharacter } from '#play/create.ts';
import { Library } from '#play/library.ts';
import { Runner } from '#play/runner.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore } from './phone.ts';

/** A blank character on the first page of a creation. Fields are typed by their labels. */
export async function beginPages(game: string, way: 'making' | 'copying', known: readonly GameEntry[] = games) {
  const store = new MemoryStore();
  const library = await Library.open(store, known);
  const runner = new Runner(library);
  const stage = new Stage({ store, library, runner }, await createCharacter(library, { game, name: 'New' }));
  let { ticket } = await runner.start(stage.owner, stage.world.game.creation[way], {});
  const run = () => runner.view(ticket);

  function valuesOf(typed) {
    const values = {};
    for (const [label, value] of Object.entries(typed)) {
      const field = fill(run().prompts[0].fields, values).fields.find((each) => each.label === label);
      if (!field) throw new Error(`${run().prompts[0].title} has no ${label}`);
      values[field.key] = value;
    }
    return values;
  }

  async function turn(choice: string, typed = {}, override = undefined) {
    await runner.answer(run(), { prompt: run().prompts[0].id, choice, values: valuesOf(typed), override });
  }

  return {
    stage,
    run,
    turn,
    get sheet() {
      return stage.world.sheet;
    },
    next: (typed = {}) => turn('next', typed),
    roll: (faces: number[]) => runner.answer(run(), { prompt: 'dice', faces }),
    preview: (typed) => run().prompts[0].page.preview(fill(run().prompts[0].fields, valuesOf(typed)).values),
    async turnTo(title: string, choice = 'next') {
      while (run().prompts[0].title !== title) await turn(choice);
    },
    async begin(again: 'making' | 'copying') {
      ({ ticket } = await runner.start(stage.owner, stage.world.game.creation[again], {}));
    },
  };
}
