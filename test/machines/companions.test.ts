import { expect, test } from 'vitest';
import { advance, begin, type Position, promptsAt } from '#engine/drive.ts';
import { PlayError } from '#engine/errors.ts';
import { evaluate } from '#engine/evaluate.ts';
import { fill } from '#engine/fill.ts';
import { type Procedure, refusalOf } from '#engine/procedure.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { World } from '#engine/world.ts';
import { command } from '#games/common/define.ts';
import { SETTINGS } from '#test/model/games.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as heroquest from '#test/scenarios/runner/games/heroquest.ts';
import { MemoryStore, openPhone, seeded } from '#test/support/phone.ts';
import { oneOf, someAnswer } from '#test/support/some-answer.ts';

// Each rule is played twice with the same answers: beside a companion on this phone, and one on another.

const WALKS = 60;

const corrupted = { aspects: { Spy: 'concept', Linguist: 'free' }, corrupted: ['Linguist'] };
async function atHome(phone, name, table) {
  const stage = await heroquest.setUp(phone, { will: 30 }, name, table);
  await stage.edit({ type: 'hero.quest-ended', id: 'scenario', name: '', won: [], lost: [] });
  return stage;
}
const STARTS = {
  rqg: [...SETTINGS.rqg.starts, atHome],
  tombpunk: SETTINGS.tombpunk.starts,
  fate: [(phone, name, table) => fate.setUp(phone, corrupted, name, table)],
};

async function worldsOf(start): Promise<{ companion: string; worlds: World[] }> {
  const phone = await openPhone(new MemoryStore());
  const own = await start(phone, 'Ana');
  const { owner: companion } = await start(phone, 'Bo', own.world.tableId);
  const table = { ...own.world.table, members: new Map([['bo', 'Bo']]), players: new Map([[companion, 'bo']]) };
  return { companion, worlds: [own.world, { ...own.world, table, others: new Map() }] };
}

function offers(prompt: Prompt | undefined, values, companion: string): boolean {
  const ids = fill(prompt?.fields, values).fields.flatMap(({ key, options = [] }) => [
    key,
    ...options.map(({ id }) => id),
  ]);
  return [...ids, ...(prompt?.choices ?? []).map(({ id }) => id)].includes(companion);
}

/** Whether the other phone's companion is offered where this one's first is. Nothing, if the walk offers neither. */
function walk(procedure: Procedure, { companion, worlds }, random): boolean | undefined {
  const input = oneOf(procedure.examples?.(worlds[0]) ?? [{}], random);
  const openings = worlds.map((world) => ({ ...world, run: 'run', input }));
  if (!input || refusalOf(procedure, openings[0])) return undefined;
  let positions: Position[] = openings.map((opening) => begin(procedure, opening));
  for (let steps = 0; steps < 20; steps++) {
    const prompt = oneOf(promptsAt(positions[0]), random);
    if (!prompt) return undefined;
    const [twin, answer] = [promptsAt(positions[1]).find(({ id }) => id === prompt.id), someAnswer(prompt, random)];
    if (offers(prompt, answer.values, companion))
      return !refusalOf(procedure, openings[1]) && offers(twin, answer.values, companion);
    const { reply } = evaluate(prompt, answer);
    positions = positions.map((position) => advance(position, position.opening, reply));
  }
}

/** By rule, whether every offer of a companion reached one on another phone. */
async function reachOf(game: string, rules = ({ procedures, commands }) => [...procedures, ...commands]) {
  const reach: Record<string, boolean> = {};
  for (const start of STARTS[game]) {
    const table = await worldsOf(start);
    for (const rule of rules(table.worlds[0].game)) {
      for (let seed = 0; seed < WALKS; seed++) {
        try {
          const isOffered = walk(rule, table, seeded(seed));
          if (isOffered !== undefined) reach[rule.id] = isOffered && reach[rule.id] !== false;
        } catch (error) {
          if (!(error instanceof PlayError)) throw error;
        }
      }
    }
  }
  return reach;
}

const HEROES = ['argument', 'begin-quest', 'contest', 'journey', 'pact-making', 'prize', 'spirit-combat'].map(
  (id) => `hero.${id}`,
);

test.each([
  ['rqg', ['rqg.opposed-roll', 'chaos.manifestation', 'chaos.fright', ...HEROES]],
  ['tombpunk', ['tombpunk.casting']],
  ['fate', ['fate.redemption', 'fate.session-ending']],
])('every rule of %s that offers a companion on this phone offers one on another', async (game, known) => {
  const reach = await reachOf(game);
  expect(Object.keys(reach).filter((id) => !reach[id])).toEqual([]);
  expect(Object.keys(reach)).toEqual(expect.arrayContaining(known));
});

test('a rule that reads only this phone’s sheets is caught', async () => {
  const parochial = command({
    id: 'parochial',
    title: () => '',
    form: ({ others }) => ({
      fields: [{ kind: 'many', key: 'who', label: '', options: [...others.keys()].map((id) => ({ id, label: id })) }],
    }),
    decide: () => [],
  });
  expect(await reachOf('fate', () => [parochial])).toEqual({ parochial: false });
});
