import { describe, expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';
import { callForRoll } from '#games/common/calling.ts';
import { answerRequest, skipCall } from '#games/common/remote-commands.ts';
import { foretell } from '#games/common/requests.ts';
import { leapAhead } from '#games/common/table-commands.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import { chanceOf } from '#games/rqg/core/chance.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { manifestation } from '#machines/rqg/chaos/manifestation.ts';
import { chaos } from '#machines/rqg/chaos/module.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { undoRun } from '#test/support/edit.ts';
import { saying } from '#test/support/heroquest.ts';
import { seeded } from '#test/support/phone.ts';
import { begin, expectKept, inbox, seated, settle, stored } from '#test/support/remote.ts';
import { oneOf, someAnswer } from '#test/support/some-answer.ts';

const TAINTED = {
  chaos: 45,
  chaosChecked: true,
  runes: { Air: 80 },
  passions: { Love: 70 },
  skills: { Meditate: 60, Worship: 60, Scan: 50 },
  manifestations: ['d20', 'd20', 'd20', 'd10+10'],
};
const CLEAN = { passions: { Honor: 60 }, skills: { Scan: 50 } };

const scan = (stage) => stage.layOut({ d100: [30] }).play(abilityRoll, { ability: 'Scan' });
const call = ({ gamemaster, villain, orlev }) => {
  return gamemaster.stage(villain).play(callForRoll, {}, saying({ form: { roll: 'Scan', who: [orlev] } }));
};

describe('the gamemaster’s roll for a player’s character', () => {
  test('is not shown to the table, though it answers a call', async () => {
    const at = await seated(CLEAN, CLEAN);
    await call(at);
    await scan(at.gamemaster.stage(at.orlev));
    await scan(at.hers);
    await at.catchUp();
    expect(latestVerdicts(at.bo.library.tableOf(at.table))).toMatchObject([{ name: 'Anna' }]);
    expect(inbox(at.his).asks).toEqual([]);
  });

  test('against another’s writes neither name on the other’s sheet', async () => {
    const at = await seated(CLEAN, CLEAN);
    const sides = saying({ roll: { opponent: at.orlev } });
    await at.gamemaster
      .stage(at.vasara)
      .layOut({ d100: [30, 90] })
      .play(opposedRoll, {}, sides);
    await at.catchUp();
    await expectKept(at);
  });
});

test('a copy that was handed over answers no call or request, and shows the table no roll', async () => {
  const at = await seated(TAINTED, CLEAN);
  const { gamemaster, anna, bo, table, orlev, hers, his, catchUp } = at;
  await call(at);
  await begin(hers, fright, {}, { values: { [orlev]: '(passive)' } }, { faces: [20] });
  await catchUp();
  const { asks, requests } = inbox(his);
  await gamemaster.sharing.hand(orlev, at.memberOf(anna));
  await catchUp();
  const before = await stored(bo, table);

  expect(inbox(his)).toEqual({ takeBacks: [], asks: [], requests: [] });
  await expect(his.play(answerRequest, { id: requests[0].id, applied: true })).rejects.toThrow('another phone');
  await expect(his.play(skipCall, { id: asks[0].id })).rejects.toThrow('another phone');
  await scan(his);
  await catchUp();
  expect(await stored(bo, table)).toBe(before);
  expect(inbox(anna.stage(orlev))).toMatchObject({ asks, requests });
});

describe('nothing points at the tainted character:', () => {
  test('no rule of Chaos writes to the table’s thread, but the Fright, which is meant to reveal its user', async () => {
    const { anna, bo, table, vasara, hers, catchUp } = await seated(TAINTED, CLEAN);
    await hers.layOut({ d6: [6, 6] }).play(atonement, {});
    const [before, random, played] = [await stored(bo, table), seeded(1), new Set()];
    const rules = [...chaos.procedures, ...chaos.commands].filter((rule) => rule !== fright && !rule.isTables);
    for (const rule of rules.flatMap((each) => Array(each === manifestation ? 30 : 4).fill(each))) {
      const input = oneOf(rule.examples?.(hers.world) ?? [{}], random);
      let run = input && (await anna.runner.start(vasara, rule, input));
      for (let steps = 0; steps < 12 && run?.status === 'waiting'; steps++)
        run = await anna.runner.answer(run, someAnswer(oneOf(run.prompts, random), random)).catch(() => undefined);
      if (!run?.steps.length) continue;
      played.add(rule);
      await undoRun(anna.library, vasara, run.ticket.id);
    }
    await catchUp();
    expect([atonementWeek, manifestation].filter((rule) => !played.has(rule))).toEqual([]);
    expect(await stored(bo, table)).toBe(before);
  });

  test('weeks of atonement run ahead of the table’s date, until that is moved', async () => {
    const { gamemaster, vasara, villain, hers, catchUp } = await seated({ ...TAINTED, manifestations: [] });
    const { day } = hers.world.table;
    await hers.layOut({ d6: [1, 1] }).play(atonement, {});
    await hers.layOut({ d100: [30, 30, 30, 30] }).play(atonementWeek, { toTheEnd: true });
    await catchUp();
    const due = ({ world }) => dueOn(world.sheet, world.table);
    expect([hers.world.table.day, due(gamemaster.stage(vasara))]).toEqual([day, [{ kind: 'date', day: day + 14 }]]);
    const leap = hers.world.game.calendar.leaps.findIndex(({ label }) => label === 'Next season');
    await gamemaster.stage(villain).play(leapAhead, { leap });
    await catchUp();
    expect(due(hers)).toEqual([]);
  });

  test('an outrage reaches its witness by way of the gamemaster, from nobody', async () => {
    const { gamemaster, bo, table, vasara, relay, hers, his, catchUp } = await seated(TAINTED, CLEAN);
    const [before, own] = [await stored(bo, table), await stored(bo, his.owner)];
    gamemaster.disconnect();
    await begin(hers, manifestation, { manifestation: 'given 0' }, { faces: [8] }, {});
    await catchUp();
    expect(inbox(his).requests).toEqual([]);
    gamemaster.connect(relay);
    await catchUp();
    await settle(his);
    await catchUp();
    expect([chanceOf(his.world, 'Scan').result, inbox(his).requests]).toEqual([30, []]);
    expect(await stored(bo, table)).toBe(before);
    expect((await stored(bo, his.owner)).replace(own, '')).not.toMatch(new RegExp(`chaos|Anna|${vasara}`, 'i'));
  });

  test('the Fright’s form lists them like anyone, on any phone, and it has no hold on them', async () => {
    const { gamemaster, anna, vasara, orlev, hers, his, catchUp } = await seated(TAINTED, { ...CLEAN, chaos: 10 });
    for (const { runner } of [anna, gamemaster]) {
      const [form] = (await runner.start(vasara, fright, {})).prompts;
      expect(fill(form.fields).fields.map(({ key }) => key)).toContain(orlev);
    }
    await begin(hers, fright, {}, { values: { [orlev]: '(passive)' } }, { faces: [20] });
    await catchUp();
    expect(foretell(his.world, inbox(his).requests[0])).toEqual([]);
    await settle(his);
    expect(chanceOf(his.world, 'Scan').result).toBe(50);
  });
});

test('the whole table’s chronicle is the same on every phone, unless its secrets are asked for', async () => {
  const { devices, gamemaster, table, villain, hers, catchUp } = await seated(TAINTED, CLEAN);
  await scan(hers);
  await begin(hers, manifestation, { manifestation: 'given 0' }, { faces: [1] });
  await gamemaster.stage(villain).edit({ type: 'character.noted', text: 'I am the murderer.' });
  await catchUp();
  const [first, ...others] = (await Promise.all(devices.map(({ library }) => chronicleOf(library, table)))).map(textOf);
  expect(others).toEqual([first, first]);
  expect(first).toContain('Anna rolled Scan (30): Success.');
  expect(first).not.toMatch(/Vasara|Orlev|Villain|Chaos|Manifest|murderer/);
  expect(textOf(await chronicleOf(gamemaster.library, table, { withSecrets: true }))).toMatch(
    /Vasara, Manifestation.*murderer/s,
  );
});
