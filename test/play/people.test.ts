import { describe, expect, test } from 'vitest';
import { callForRoll } from '#games/common/calling.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { whyUnanswered } from '#play/askings.ts';
import { phoneBehind, sayNamed } from '#play/people.ts';
import { conflictsAt, countingAfter, resolveConflict } from '#play/resolution.ts';
import { sentencesOf } from '#play/story.ts';
import { moveWarnings, tableOption } from '#play/table-options.ts';
import { latestVerdicts } from '#play/verdicts.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { move } from '#test/support/edit.ts';
import { saying, told } from '#test/support/heroquest.ts';
import { begin, inbox, rollAsked, seated, stored } from '#test/support/remote.ts';

const SCAN = { skills: { Scan: 60 } };
const call = ({ gamemaster, villain }) =>
  gamemaster.stage(villain).play(callForRoll, {}, saying({ form: { roll: 'Scan' } }));

describe('STR set to 16 by Anna and to 9 by the gamemaster', () => {
  async function clashing() {
    const at = await seated();
    const set = (stage, from, to) => stage.edit({ type: 'rqg.characteristic-set', name: 'STR', from, to });
    await set(at.hers, undefined, 14);
    await at.catchUp();
    at.anna.disconnect();
    await set(at.hers, 14, 16);
    await set(at.gamemaster.stage(at.vasara), 14, 9);
    at.anna.connect(at.relay);
    await at.catchUp();
    const sideOf = ({ sides }, to) => sides.find(([{ events }]) => events[0].to === to);
    return { ...at, sideOf, conflictOn: ({ library }) => conflictsAt(library, at.table)[0] };
  }

  test('names the other person on each phone', async () => {
    const { anna, gamemaster, sideOf, conflictOn } = await clashing();
    expect(phoneBehind(anna.library, sideOf(conflictOn(anna), 9)[0])).toBe('Gamemaster’s phone');
    expect(phoneBehind(gamemaster.library, sideOf(conflictOn(gamemaster), 16)[0])).toBe('Anna’s phone');
  });

  test('and settled apart, each for their own, is told as the sheet has it', async () => {
    const { anna, gamemaster, relay, vasara, sideOf, conflictOn, catchUp } = await clashing();
    anna.disconnect();
    await resolveConflict(anna.library, conflictOn(anna), sideOf(conflictOn(anna), 9));
    await resolveConflict(gamemaster.library, conflictOn(gamemaster), sideOf(conflictOn(gamemaster), 16));
    anna.connect(relay);
    await catchUp();
    for (const device of [anna, gamemaster]) {
      const { state, entries } = device.library.character(vasara);
      const [kept, lost] = state.characteristics.STR === 16 ? [16, 9] : [9, 16];
      const history = entries.flatMap((entry) => sentencesOf(device.library, entry));
      expect(history.filter((sentence) => sentence.includes('no longer counts'))).toEqual([
        `This no longer counts: STR went from 14 to ${lost}.`,
      ]);
      expect(countingAfter(device.library, conflictOn(device))).toEqual([`STR went from 14 to ${kept}.`]);
    }
  });

  test('is no longer the gamemaster’s to settle once the character has left', async () => {
    const { anna, gamemaster, vasara, conflictOn, catchUp } = await clashing();
    await move(anna.library, vasara, (await setUp(anna, {})).world.tableId);
    await catchUp();
    expect(conflictOn(gamemaster)).toBeUndefined();
  });
});

describe('a sheet that goes nowhere', () => {
  test('is a copy on a former gamemaster’s phone', async () => {
    const { gamemaster, anna, bo, table, vasara, orlev, memberOf, catchUp } = await seated();
    expect(gamemaster.library.whyApart(orlev)).toBeUndefined();
    await gamemaster.sharing.handOver(table, memberOf(anna));
    await catchUp();
    expect([gamemaster, anna, bo].map(({ library }) => library.whyApart(orlev))).toEqual([
      'copy',
      undefined,
      undefined,
    ]);
    expect(gamemaster.library.whyApart(vasara)).toBe('copy');
  });

  test('is a removed player’s, who plays on, but shows, asks and sends the table nothing', async () => {
    const at = await seated({ chaos: 40, ...SCAN });
    const { gamemaster, anna, table, vasara, orlev, hers, catchUp } = at;
    await call(at);
    await catchUp();
    await gamemaster.sharing.remove(table, at.memberOf(anna));
    await catchUp();
    const before = await stored(anna, table);
    expect([anna.library.whyApart(vasara), inbox(hers).asks]).toEqual(['unseated', []]);
    expect(told(hers, await hers.layOut({ d100: [30] }).play(abilityRoll, { ability: 'Scan' }))).not.toContain(
      'rolled',
    );
    const run = await begin(hers, fright, {}, { values: { [orlev]: '(afar)' } }, { choice: 'pass' }, { faces: [20] });
    expect([run.status, await stored(anna, table)]).toEqual(['done', before]);
    expect(whyUnanswered(anna.library, vasara, orlev)).toContain('does not reach the table');
  });

  test('is one that a player who has come back has not yet brought', async () => {
    const { gamemaster, anna, table, vasara, catchUp } = await seated();
    await anna.sharing.leave(table);
    await catchUp();
    await anna.join(gamemaster, table, 'Anna');
    await catchUp();
    expect(anna.library.whyApart(vasara)).toBe('withheld');
    await anna.sharing.bring(vasara, table);
    expect(anna.library.whyApart(vasara)).toBeUndefined();
  });
});

test('tables of one name are told apart, and a move says whom it leaves and who will read it', async () => {
  const { anna, table, vasara } = await seated();
  const { owner, world } = await setUp(anna, {}, 'Hermit');
  expect([table, world.tableId].map((id) => tableOption(anna.library, id).detail)).toEqual([
    'Shared with Gamemaster and Bo · Vasara',
    'Private to this phone · Hermit',
  ]);
  expect(moveWarnings(anna.library, vasara, world.tableId)).toEqual([
    expect.stringContaining('Vasara leaves the shared table with Gamemaster and Bo.'),
  ]);
  expect(moveWarnings(anna.library, owner, table)).toEqual([expect.stringContaining('can read its whole history')]);
});

describe('after a call and an opposed roll', () => {
  async function played() {
    const at = await seated(SCAN, SCAN);
    await begin(at.hers, opposedRoll, { ability: 'Scan' }, { values: { opponent: at.orlev }, faces: [30] });
    await at.catchUp();
    await rollAsked(at.his, { d100: [90] }, saying({ roll: { 'own ability': 'Scan' } }));
    await call(at);
    await at.catchUp();
    return at;
  }

  test('the table’s chronicle tells the call once, and nothing of phones', async () => {
    const { bo, table } = await played();
    const text = textOf(await chronicleOf(bo.library, table));
    expect(text.match(/A roll was called for: Scan\./g)).toHaveLength(1);
    expect(text).not.toContain('phone');
  });

  test('only a phone that holds the winner reads its name, and still does once it has changed hands', async () => {
    const { gamemaster, anna, bo, table, vasara, orlev, memberOf, catchUp } = await played();
    const [{ result, entry }] = latestVerdicts(bo.library.tableOf(table));
    expect(sayNamed(bo.library, result, entry)).toContain('Anna’s character won');
    await gamemaster.sharing.hand(vasara, memberOf(bo));
    await gamemaster.sharing.hand(orlev, memberOf(anna));
    await catchUp();
    const read = ({ library }) =>
      latestVerdicts(library.tableOf(table)).map(({ result, entry }) => sayNamed(library, result, entry));
    expect([gamemaster, anna].flatMap(read)).toEqual(Array(2).fill('Vasara won, with a success against a failure'));
  });
});
