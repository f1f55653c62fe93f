import { expect } from 'vitest';
import { answerRequest } from '#games/common/remote-commands.ts';
import { askedFor } from '#games/common/requests.ts';
import { inboxOf } from '#play/inbox.ts';
import type { Run } from '#play/run.ts';
import * as heroquest from '#test/scenarios/runner/games/heroquest.ts';
import type { Respond, Stage } from '#test/scenarios/runner/stage.ts';
import { gather } from './device.ts';

export const inbox = ({ phone, owner }: Stage) => inboxOf(phone.library, owner);

/** Plays the one roll that a character has been asked for. */
export function rollAsked(stage: Stage, dice = {}, respond?: Respond): Promise<Run> {
  expect(inbox(stage).asks).toHaveLength(1);
  const { procedure, input } = askedFor(stage.world.game, inbox(stage).asks[0], stage.world.table);
  return stage.layOut(dice).play(procedure, input, respond);
}

/** Applies or declines the one request that waits for a character. */
export function settle(stage: Stage, applied = true): Promise<Run> {
  expect(inbox(stage).requests).toHaveLength(1);
  return stage.play(answerRequest, { id: inbox(stage).requests[0].id, applied });
}

/** Gives a run some answers, each to the first thing that it asks. */
export async function answer({ phone: { runner } }: Stage, run: Run, ...answers: object[]): Promise<Run> {
  for (const each of answers) {
    const now = runner.view(run.ticket);
    await runner.answer(now, { prompt: now.prompts[0].id, ...each });
  }
  return runner.view(run.ticket);
}

export async function begin(stage: Stage, procedure, input, ...answers: object[]): Promise<Run> {
  return answer(stage, await stage.phone.runner.start(stage.owner, procedure, input), ...answers);
}

/** `gather`, with a stage for each player's character: `hers` is Anna's Vasara, and `his` is Bo's Orlev. */
export async function seated(annas = {}, bos = {}, make = undefined) {
  const table = await gather(annas, bos, make);
  return { ...table, hers: table.anna.stage(table.vasara), his: table.bo.stage(table.orlev) };
}

/** Both are on a quest outside Time, with POW 20. */
export const heroes = (annas = {}, bos = {}) => seated(annas, bos, heroquest.setUp);

/** All that a phone has on disk, or in one thread there. */
export async function stored({ store }, thread?: string): Promise<string> {
  return (await (thread ? store.read(thread) : store.readAll())).map(({ text }) => text).join('\n');
}

/** Neither player's phone holds the name of the other's character, nor any of these numbers of Bo's as a value. */
export async function expectKept({ anna, bo }, ...ratings: number[]): Promise<void> {
  expect(await stored(bo)).not.toContain('Vasara');
  expect(await stored(anna)).not.toContain('Orlev');
  for (const rating of ratings)
    expect(await stored(anna)).not.toMatch(new RegExp(`(?<!"counter"|"\\w{8}")[:[,]${rating}[,}\\]]`));
}
