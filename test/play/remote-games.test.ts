import { describe, expect, test } from 'vitest';
import { answerRequest, requestsFor } from '#games/common/remote-commands.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { casting } from '#machines/tombpunk/casting.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { gather } from '#test/support/device.ts';

test('a Fate session is ended on the gamemaster’s phone, so that nobody misses a clean one', async () => {
  const { gamemaster, anna, bo, villain, vasara, orlev, catchUp } = await gather(
    { clock: 1 },
    { clock: 3 },
    fate.setUp,
  );
  await expect(anna.stage(vasara).play(sessionEnding, {})).rejects.toThrow(/gamemaster’s phone.*Bo’s character/);
  await gamemaster.stage(villain).play(sessionEnding, {});
  await catchUp();
  expect([anna.stage(vasara), bo.stage(orlev)].map(({ world }) => world.sheet.clock)).toEqual([0, 2]);
});

describe('Chaos Magick reaches another player’s phone, and names nobody on the way', () => {
  async function scoresAfter(dice) {
    const { anna, bo, table, vasara, orlev, catchUp } = await gather({ courage: 0 }, { lifeblood: 10 }, tombpunk.setUp);
    await bo.stage(orlev).edit({ type: 'tombpunk.score-set', score: 'Full Lifeblood', to: 12 });
    const caster = anna.stage(vasara).layOut({ d6: [1], ...dice });
    await tombpunk.enter(caster, { tainted: true });
    await caster.play(casting, {}, ({ id }) => (id === 'target' ? { choice: orlev } : undefined));
    await catchUp();
    await bo.stage(orlev).play(answerRequest, { id: requestsFor(bo.stage(orlev).world)[0].id, applied: true });
    expect(JSON.stringify(bo.library.tables.get(table).entries)).not.toMatch(/Vasara|Orlev/);
    return bo.stage(orlev).world.sheet.scores;
  }

  test('an ally gains the stolen vigour', async () => {
    expect(await scoresAfter({ d12: [6, 6] })).toMatchObject({ Might: 7, Deftness: 7 });
  });

  test('a target is healed no further than full', async () => {
    expect(await scoresAfter({ d12: [8, 8], d3: [3, 3] })).toMatchObject({ Lifeblood: 12 });
  });
});
