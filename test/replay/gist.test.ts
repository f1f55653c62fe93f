import { describe, expect, test } from 'vitest';
import { endScene, moveDate } from '#engine/table.ts';
import { leapAhead } from '#games/common/table-commands.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { opposedRoll } from '#machines/rqg/core/opposed-roll.ts';
import { createCharacter } from '#play/create.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import { episodesOf, isKind, whenOf } from '#replay/episodes.ts';
import { gistOf, proseOf, substanceOf } from '#replay/gist.ts';
import { titleOf } from '#replay/titles.ts';
import { sample as fateSample } from '#samples/fate.ts';
import { sample as tombpunkSample } from '#samples/tombpunk.ts';
import { jot } from '#test/support/notes.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';
import { adventurer, companion } from '#test/support/rqg.ts';

/** The gist of a run whose steps were stored like this. */
async function gistOfStored(title: string, ...steps: object[]) {
  const { library } = await openPhone(new MemoryStore());
  const thread = await createCharacter(library, { game: 'tombpunk', name: 'Grub' });
  const [run, when] = ['a'.repeat(32), { day: 1, scene: 1, session: 1 }];
  for (const [place, step] of steps.entries()) {
    const after = library.thread(thread).runs.get(run)?.at(-1)?.commit.id;
    await library.write([{ id: String(place + 1).repeat(32), thread, run, after, when, step, events: [] }]);
  }
  return proseOf(substanceOf(gistOf(library, library.thread(thread).runs.get(run), title)));
}

const roll = (faces: number[], shown: object) => ({ answer: { prompt: 'roll', faces }, shown });

describe('the gist of a run', () => {
  test('never adds up dice that are apart', async () => {
    const shown = { title: 'Might test', dice: [12, 12], apart: true, result: 'Pass', tone: 'good' };
    expect(await gistOfStored('Might test', roll([11, 3], shown))).toBe('Pass (11, 3).');
    expect(await gistOfStored('Might test', roll([11, 3], { ...shown, dropped: [0] }))).toBe('Pass (3, of 11 and 3).');
  });

  test('names plain dice, and takes off those that are subtracted', async () => {
    const shown = { title: 'Dice', dice: [8, 4], minus: 1 };
    expect(await gistOfStored('Dice', roll([6, 2], shown))).toMatch(/^D8 ?− ?D4 = 4\.$/);
  });

  test('leads with how it ended, and not with how the dice first fell', async () => {
    const first = roll([1], { title: 'Lore', dice: [6], result: 'Fail', tone: 'bad' });
    const settled = { answer: { prompt: 'verdict' }, shown: { title: 'And?', result: 'Success', tone: 'good' } };
    expect(await gistOfStored('Lore', first, settled)).toBe('Success.');
    expect(await gistOfStored('Lore', first, { upshot: { text: 'Tie', detail: 'By a hair' } })).toBe('Tie. By a hair.');
  });

  test('has each upshot once, and none that a later one replaced', async () => {
    const upshots = (...each: object[]) => gistOfStored('Casting', ...each.map((upshot) => ({ upshot })));
    expect(await upshots({ text: 'Fail', isInterim: true }, { text: 'Success' }, { text: 'Lost' })).toBe(
      'Success. Lost.',
    );
    expect(await upshots({ text: 'Acid', detail: 'It burns.' }, { text: 'Acid: Ghoul' })).toBe(
      'Acid: Ghoul. It burns.',
    );
  });
});

test('a chronicle has no question, button or bookkeeping in it', async () => {
  const { library } = await openPhone(new MemoryStore());
  for (const sample of [fateSample, tombpunkSample]) {
    expect(textOf(await chronicleOf(library, await sample(library)))).not.toMatch(
      /\?|Face the chaos|Let it stand|written down|twists out|Fail \(/,
    );
  }
});

test('a rule that sets a value makes no correction', async () => {
  const { library } = await openPhone(new MemoryStore());
  const thread = library.character(await fateSample(library));
  const events = [
    { type: 'fate.session-attended', session: 2 },
    { type: 'fate.points-set', from: 1, to: 3 },
  ];
  const step = { title: 'End of session 2', procedure: 'fate.session', answer: { prompt: 'present' } };
  const [id, when] = ['a'.repeat(32), { day: 1, scene: 2, session: 2 }];
  await library.write([{ id, thread: thread.id, run: id, when, step, events }]);
  expect(episodesOf(thread).filter((episode) => isKind(thread, episode, 'correction'))).toEqual([]);
});

test('a run that was parked is filed on the day that it was finished, after what came between', async () => {
  const stage = await adventurer({ runes: { Air: 60, Moon: 50 } });
  const { runner, library } = stage.phone;
  let run = await runner.start(stage.owner, opposedRoll, { ability: 'Air' });
  run = await runner.answer(run, { prompt: run.prompts[0].id, faces: [30] });
  const day = stage.world.table.day + 1;
  await stage.editTable(moveDate(stage.world.table, day)[0]);
  await stage.layOut({ d100: [99] }).play(abilityRoll, { ability: 'Moon' });
  [run] = runner.parked(stage.owner);
  await runner.answer(run, { prompt: run.prompts[0].id, faces: [90] });
  const last = episodesOf(library.character(stage.owner)).at(-1);
  expect([last[0].commit.run, whenOf(library, last).day]).toEqual([run.ticket.id, day]);
});

test('what a season does to a character is named for it, under the new date', async () => {
  const stage = await adventurer({ runes: { Air: 60 } });
  await stage.play(leapAhead, { leap: stage.world.game.calendar.leaps.length - 1 });
  const { library } = stage.phone;
  const last = episodesOf(library.character(stage.owner)).at(-1);
  expect([titleOf(library, last), whenOf(library, last).day]).toEqual(['Time passes', stage.world.table.day]);
});

test('the party’s chronicle has its deeds, and neither its notes nor its foes', async () => {
  const stage = await adventurer({ runes: { Air: 60 } });
  const foe = await companion(stage, { runes: { Moon: 50 } }, 'Villain');
  await foe.edit({ type: 'character.role-set', role: 'foe' });
  await stage.editTable(...endScene(stage.world.table));
  await stage.layOut({ d100: [40] }).play(abilityRoll, { ability: 'Air' });
  await jot(stage.phone, stage.owner, 'Mine alone.');
  const text = textOf(await chronicleOf(stage.phone.library, stage.world.tableId, { withParty: true }));
  expect(text).toContain('Adventurer, Air. Success (40).');
  expect(text).not.toMatch(/Mine alone|Villain/);
});
