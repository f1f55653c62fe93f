import { describe, expect, test } from 'vitest';
import { magicPointsOf } from '#games/rqg/heroquest/body.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { opposing } from '#machines/rqg/core/opposing.ts';
import { spiritCombat } from '#machines/rqg/heroquest/spirit-combat.ts';
import { whyUnanswered } from '#play/askings.ts';
import { tellInbox } from '#play/inbox.ts';
import { conflictsAt } from '#play/resolution.ts';
import { letStand, takeBack, tellTakeBack } from '#play/take-backs.ts';
import { outcomeFor } from '#play/verdicts.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { move, undoRun } from '#test/support/edit.ts';
import { saying, told } from '#test/support/heroquest.ts';
import { answer, begin, heroes, inbox, rollAsked, seated, settle } from '#test/support/remote.ts';

const TYPED_FAILURE = { values: { chance: 50 }, faces: [90] };

/** Bo succeeds at Scan, and asks Anna's phone to oppose it. */
async function asked() {
  const at = await seated({ skills: { Hide: 60 } }, { skills: { Scan: 60 } });
  const run = await begin(at.his, opposedRoll, { ability: 'Scan' }, { values: { opponent: at.vasara }, faces: [50] });
  await at.catchUp();
  const hide = (die) => rollAsked(at.hers, { d100: [die] }, saying({ roll: { 'own ability': 'Hide' } }));
  return { ...at, run, hide, checks: () => [...at.hers.world.sheet.checks.keys()] };
}

describe('a roll made offline, while its answer is typed in', () => {
  async function crossed({ isRolledFirst = true, die = 1 } = {}) {
    const at = await asked();
    at.anna.disconnect();
    if (!isRolledFirst) await answer(at.his, at.run, TYPED_FAILURE);
    const rolled = await at.hide(die);
    if (isRolledFirst) await answer(at.his, at.run, TYPED_FAILURE);
    at.anna.connect(at.relay);
    await at.catchUp();
    return { ...at, rolled };
  }

  test.each([true, false])(
    'is said to be unused, and its check can be taken back (rolled first: %s)',
    async (isRolledFirst) => {
      const { anna, gamemaster, table, vasara, hers, rolled, checks, catchUp } = await crossed({ isRolledFirst });
      expect(told(hers, rolled)).toMatch(/This answer was not used.*How it ended there: Bo’s character won/);
      const [owed, ...more] = inbox(hers).takeBacks;
      expect([tellTakeBack(anna.library, owed), more, checks()]).toEqual([
        { title: 'Your answer was not used: Oppose a roll', detail: expect.stringMatching(/Critical.*Hide/) },
        [],
        ['Hide'],
      ]);
      expect(tellInbox(gamemaster.library, vasara)).toBe('Due: Your answer was not used: Oppose a roll');
      await takeBack(anna.library, owed);
      await catchUp();
      expect([checks(), inbox(hers).takeBacks, conflictsAt(gamemaster.library, table)]).toEqual([[], [], []]);
    },
  );

  test('is told even if it changed nothing, until that is understood', async () => {
    const { anna, hers } = await crossed({ die: 70 });
    expect(tellTakeBack(anna.library, inbox(hers).takeBacks[0]).detail).toContain('It changed nothing');
    await letStand(anna.library, inbox(hers).takeBacks[0]);
    expect(inbox(hers).takeBacks).toEqual([]);
  });

  test('is used after all once the typed answer is undone', async () => {
    const { bo, orlev, hers, run, rolled, catchUp } = await crossed();
    await undoRun(bo.library, orlev, run.ticket.id, 'answer');
    await bo.runner.takeRemoteAnswers(run.ticket);
    await catchUp();
    expect([inbox(hers).takeBacks, told(hers, rolled)]).toEqual([
      [],
      expect.stringContaining('Anna’s character won, with a critical against a success'),
    ]);
  });
});

test('an answer that was heard, undone and typed over is unused too', async () => {
  const { anna, bo, orlev, hers, his, run, hide, checks, catchUp } = await asked();
  await hide(1);
  await catchUp();
  expect(inbox(hers).takeBacks).toEqual([]);
  await undoRun(bo.library, orlev, run.ticket.id, 'answer');
  await answer(his, run, TYPED_FAILURE);
  await catchUp();
  await takeBack(anna.library, inbox(hers).takeBacks[0]);
  expect([checks(), inbox(hers).takeBacks]).toEqual([[], []]);
});

test('declining is an answer that is heard', async () => {
  const { hers, catchUp } = await asked();
  await begin(hers, opposing, inbox(hers).asks[0].input, { choice: 'pass' });
  await catchUp();
  expect(inbox(hers).takeBacks).toEqual([]);
});

test('a late answer to one round is not taken for the next', async () => {
  const { bo, relay, orlev, hers, his, catchUp } = await heroes({ will: 10 }, { will: 23 });
  const run = await begin(hers, spiritCombat, {}, { values: { foe: orlev, spirit: 'both', 'damage own': '1D6' } });
  await answer(hers, run, { faces: [40] }, { faces: [4] });
  await catchUp();
  bo.disconnect();
  await answer(hers, run, { choice: 'pass' }, { choice: 'pass' }, { choice: 'fight' }, { faces: [40] }, { faces: [1] });
  await settle(his);
  bo.connect(relay);
  await catchUp();
  expect([hers.phone.runner.view(run.ticket).prompts[0].id, inbox(his).requests.length]).toEqual(['wound', 1]);
  expect(magicPointsOf(his.world)).toBe(16);
  await takeBack(bo.library, inbox(his).takeBacks[0]);
  expect(magicPointsOf(his.world)).toBe(20);
});

test('the asker stops being told to wait while the asked character is at another table', async () => {
  const { anna, bo, table, vasara, orlev, his, run, catchUp } = await asked();
  expect(whyUnanswered(bo.library, orlev, vasara)).toBeUndefined();
  await move(anna.library, vasara, (await setUp(anna, {})).world.tableId);
  await catchUp();
  expect(whyUnanswered(bo.library, orlev, vasara)).toContain('has left the table');
  expect((await answer(his, run, { choice: 'pass' })).status).toBe('done');
  await anna.sharing.bring(vasara, table);
  await catchUp();
  expect(whyUnanswered(bo.library, orlev, vasara)).toBeUndefined();
});

test('how a roll against a character ended is on its sheet until it rolls again', async () => {
  const { anna, vasara, hers, hide, catchUp } = await asked();
  await hide(1);
  await catchUp();
  expect(outcomeFor(anna.library, vasara)).toMatchObject({ name: 'Bo' });
  await hers.layOut({ d100: [30] }).play(abilityRoll, { ability: 'Hide' });
  expect(outcomeFor(anna.library, vasara)).toBeUndefined();
});
