import { fill } from '#engine/fill.ts';
import { say } from '#engine/message.ts';
import { masteryOf } from '#games/rqg/heroquest/mastery.ts';
import { passagesOf } from '#play/story.ts';
import { setUp } from '#test/scenarios/runner/games/heroquest.ts';
import type { Respond, Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from './phone.ts';

/** A heroquester on a new phone, on a quest outside Time, written as a scenario's `given`. Its POW is 20. */
export async function hero(given = {}): Promise<Stage> {
  return setUp(await openPhone(new MemoryStore()), given);
}

export async function rival(of: Stage, given = {}, name = 'Rival', role = 'foe'): Promise<Stage> {
  const stage = await setUp(of.phone, given, name, of.world.sheet.table);
  await stage.edit({ type: 'character.role-set', role });
  return stage;
}

/** Answers each prompt by its id: a string is a choice, and anything else its fields. */
export function saying(answers = {}): Respond {
  return ({ id }) => (typeof answers[id] === 'string' ? { choice: answers[id] } : { values: answers[id] });
}

/** What a procedure's first roll shows with these fields, before anything is written. */
export async function preview(stage: Stage, procedure, input, values = {}) {
  const [prompt] = (await stage.phone.runner.start(stage.owner, procedure, input)).prompts;
  const roll = prompt.roll(fill(prompt.fields, values).values);
  return { ...roll, chance: roll.working?.result };
}

export const heroOf = (stage: Stage) => stage.world.sheet.hero;
export const powOf = (stage: Stage) => stage.world.sheet.characteristics.POW;
export const marksOf = (stage: Stage) => [...heroOf(stage).notes.values()].map(({ text }) => say(text));
export const ratings = (stage: Stage, ...runes: string[]) => runes.map((rune) => masteryOf(heroOf(stage), rune).rating);
export const told = (stage: Stage, run) =>
  passagesOf(stage.phone.library, run.steps)
    .flatMap(({ sentences }) => sentences)
    .join(' ');
