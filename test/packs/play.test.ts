import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sent } from '#engine/errand.ts';
import { fill } from '#engine/fill.ts';
import { forecast } from '#engine/forecast.ts';
import { toOther } from '#engine/world.ts';
import { leapAhead, nextScene, nextSession } from '#games/common/table-commands.ts';
import { corruptedAspects } from '#games/fate/corruption.ts';
import { typeFeatureTable } from '#games/rqg/chaos/feature-table.ts';
import { takingBlow } from '#games/rqg/combat/blows.ts';
import { beginFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { mark } from '#machines/fate/mark.ts';
import { sessionEnding } from '#machines/fate/session-ending.ts';
import { fumbling } from '#machines/rqg/combat/fumbling.ts';
import { characteristicRoll } from '#machines/rqg/core/characteristic-roll.ts';
import { adjustTrack, removePack } from '#packs/play/commands.ts';
import { removePart, writeTable, writeTrack } from '#packs/play/forms.ts';
import { hostOf } from '#packs/play/host.ts';
import { ownPack } from '#packs/play/own-pack.ts';
import { writeRule } from '#packs/play/rule-form.ts';
import { conflictsOf } from '#play/resolution.ts';
import { sentencesOf } from '#play/story.ts';
import { diagramOf, stepsOf } from '#replay/diagram.ts';
import { readingIn, trace } from '#replay/trace.ts';
import * as fate from '#test/scenarios/runner/games/fate.ts';
import * as own from '#test/scenarios/runner/games/own.ts';
import * as rqg from '#test/scenarios/runner/games/rqg.ts';
import { addPack, duesOf, playDue, ruleNamed, saidOn, standing } from '#test/scenarios/runner/packs.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { undoRun } from '#test/support/edit.ts';
import { copyOf, MemoryStore, openPhone, pastOf } from '#test/support/phone.ts';
import { answer, begin, inbox, seated, settle, stored } from '#test/support/remote.ts';

const shipped = (name: string) => readFileSync(`public/packs/${name}.yaml`, 'utf8');
const phone = () => openPhone(new MemoryStore());
const at = (stage: Stage, name: string) => standing(stage.world, name);
const fillIn = (stage: Stage, command, values, input = {}) => stage.play(command, input, () => ({ values }));
const historyOf = ({ phone: { library }, owner }: Stage) =>
  library.thread(owner).entries.flatMap((entry) => sentencesOf(library, entry));

async function withPack(text: string, make = rqg.setUp, given = {}) {
  const stage = await make(await phone(), given);
  await addPack(stage, text);
  return stage;
}

test('Fate’s clock, written as a pack, gives what the built-in one gives', async () => {
  const text = readFileSync('test/packs/fate-clock.yaml', 'utf8');
  const ends = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 5, 9), { minLength: 8, maxLength: 14 }),
      async (moves) => {
        const [builtIn, packed] = [await fate.setUp(await phone(), {}), await withPack(text, own.setUp)];
        await packed.play(adjustTrack, { name: 'Intact', by: builtIn.world.sheet.aspects.size - 5 });
        for (const marks of moves) {
          if (builtIn.world.sheet.gone) break;
          await (marks > 0
            ? builtIn.play(mark, { cause: 'A spell', marks }, () => ({
                values: { text: 'Twisted', to: 'Twisted', benefit: 'None' },
              }))
            : builtIn.play(sessionEnding, {}));
          await (marks > 0
            ? fillIn(packed, ruleNamed(packed, 'Mark'), { 'marks?': marks })
            : packed.play(nextSession, {}));
          const { sheet } = builtIn.world;
          expect(['Clock', 'Corrupted', 'Lost'].map((name) => at(packed, name))).toEqual([
            sheet.clock,
            corruptedAspects(sheet).length,
            Number(sheet.gone === 'lost'),
          ]);
        }
        ends.add(builtIn.world.sheet.gone);
      },
    ),
    { seed: 4, numRuns: 20 },
  );
  expect(ends).toEqual(new Set([undefined, 'lost']));
}, 60_000);

describe('in mid-run', () => {
  test.each([
    [
      'editing',
      (stage) => addPack(stage, shipped('madness').replace('to: 5', 'to: 1').replace('Your hands', 'Your knees')),
    ],
    ['removing', (stage) => stage.play(removePack, { name: 'Madness' })],
  ])('%s a pack loses nothing, and changes no history', async (_, change) => {
    const stage = await withPack(shipped('madness'));
    await stage.play(adjustTrack, { name: 'Madness', by: 9 });
    await begin(stage, characteristicRoll, { characteristic: 'POW' }, { faces: [80] }, { faces: [2] });
    const before = historyOf(stage);
    await change(stage);

    const reopened = new Stage(await copyOf(stage.phone), stage.owner);
    expect(historyOf(reopened)).toEqual(before);
    const [parked] = reopened.phone.runner.parked(stage.owner);
    expect((await answer(reopened, parked, { faces: [3] })).status).toBe('done');
    expect(saidOn(reopened)).toEqual(['Breakings, 3: Your hands will not be still.']);
    const figure = reopened.world.game.figures.on(reopened.world.sheet).filter(({ name }) => name === 'Madness');
    expect((await trace(await pastOf(reopened.phone.library, stage.owner), figure))[0].map(({ to }) => to)).toEqual([
      9, 10, 5,
    ]);
  });

  test('a wait outlasts its pack, and so does the run that takes it up', async () => {
    const stage = await withPack(shipped('pilgrimage'));
    await fillIn(stage, ruleNamed(stage, 'Walk the Salt Road'), { 'vow?': 'rain' });
    const rule = ruleNamed(stage, 'Walk the Salt Road');
    await stage.play(removePack, { name: 'The Salt Road' });
    await stage.play(leapAhead, { leap: 2 });
    await begin(stage, rule, { due: duesOf(stage.world)[0].id }, { faces: [3, 3] });
    const reopened = new Stage(await copyOf(stage.phone), stage.owner);
    await answer(reopened, reopened.phone.runner.parked(stage.owner)[0], { choice: 'Hurry past' });
    expect(duesOf(reopened.world).map(({ title }) => title)).toEqual(['Walk the Salt Road: you reach the well.']);
  });
});

test('undoing a roll, or a week, takes back what the pack did', async () => {
  const stage = await withPack(shipped('madness'));
  await stage.layOut({ d100: [80], d3: [3] }).play(characteristicRoll, { characteristic: 'POW' });
  await stage.play(leapAhead, { leap: 1 });
  expect(at(stage, 'Madness')).toBe(2);
  await undoRun(stage.phone.library, stage.world.tableId);
  expect(at(stage, 'Madness')).toBe(3);
  await undoRun(stage.phone.library, stage.owner);
  expect(at(stage, 'Madness')).toBe(0);
});

test('a track whose bounds are narrowed reads the same on the sheet and in Why?', async () => {
  const stage = await withPack('pack: P\ntracks: { Wear: { max: 9 } }');
  await stage.play(adjustTrack, { name: 'Wear', by: 8 });
  await addPack(stage, 'pack: P\ntracks: { Wear: { max: 5 } }');
  const figure = stage.world.game.figures.on(stage.world.sheet).find(({ name }) => name === 'Wear');
  expect([at(stage, 'Wear'), readingIn(stage.world, figure)]).toEqual([5, 5]);
});

test('a pool shows exact odds, and its rule has a diagram in words', async () => {
  const stage = await withPack(
    'pack: P\nprocedures: { Dare: { states: { the dare: { roll: best(12D6), against: 6 } } } }',
  );
  const [prompt] = (await begin(stage, ruleNamed(stage, 'Dare'), {})).prompts;
  expect(forecast(prompt.roll(fill(prompt.fields).values), 6).favourable).toBeCloseTo(1 - (5 / 6) ** 12, 9);
  expect(
    diagramOf(ruleNamed(stage, 'Dare').machine)
      .map(({ description }) => description)
      .join(),
  ).toContain('The dare. Roll');
  await addPack(stage, shipped('omen-clock'));
  expect(stepsOf(diagramOf(ruleNamed(stage, 'Tempt fate').machine)).map(({ description }) => description)).toEqual([
    'Tempt fate. Roll 2D6 against Omen + 5.',
    'On success: say “Fate looks the other way.”',
    'On success: add 1 to Omen.',
    'On failure: say “Fate was watching.”',
    'On failure: add 2 to Omen.',
  ]);
  await addPack(stage, shipped('pilgrimage'));
  const road = stepsOf(diagramOf(ruleNamed(stage, 'Walk the Salt Road').machine)).map(({ description }) => description);
  expect(road.join(' ')).toMatch(
    /^The vow\.[^{]*A beggar[^{]*a D6 for each point of Grace, keeping the best[^{]*Home\./,
  );
});

test.each([
  [1, [6], 'Roll the best of 1D6, where Prowl is 1.', 1 / 6],
  [0, [6, 6], 'Roll the worst of 2D6.', 1 / 36],
])(
  'with a Prowl of %i, only the dice that count are thrown, and results go by their words',
  async (prowl, dice, note, six) => {
    const stage = await withPack(`pack: P
numbers: { Prowl: ${prowl} }
procedures:
  Sneak:
    states:
      sneaking:
        roll: if(Prowl > 0, best((Prowl)D6), worst(2D6))
        results: { 1-5: { text: You are seen., next: fleeing }, 6: { tone: good } }
      fleeing: {}`);
    const [prompt] = (await begin(stage, ruleNamed(stage, 'Sneak'), {})).prompts;
    const roll = prompt.roll(fill(prompt.fields).values);
    expect(roll).toMatchObject({ dice, notes: [note, '1–5: You are seen.'] });
    expect(roll.grading.outcomes.map(({ label }) => label)).toEqual(['1–5', '6']);
    expect(forecast(roll, 0).favourable).toBeCloseTo(six, 9);
  },
);

test('a rule that goes round without asking is stopped, and says so', async () => {
  const stage = await withPack(
    'pack: P\nprocedures: { Spin: { states: { a: { text: Again., next: [{ if: 1, go: a }, { go: end }] } } } }',
  );
  await stage.play(ruleNamed(stage, 'Spin'), {});
  expect([...stage.world.sheet.looseEnds.values()]).toEqual([expect.stringContaining('went on too long')]);
  expect(saidOn(stage)).toEqual([]);
});

test('a fumble is rolled on the pack’s table, and its row is applied', async () => {
  const stage = await withPack(shipped('weapon-fumbles'), rqg.setUp, { CON: 10, SIZ: 10, POW: 10 });
  await stage.edit({ type: 'combat.fumbled', id: 'f', weapon: 'Axe' });
  await stage.layOut({ d20: [17], d3: [3] }).play(fumbling, { fumble: 'f' });
  expect([hostOf(stage.world.game).read(stage.world, 'Hit points'), stage.world.sheet.fumbles.size]).toEqual([7, 0]);
});

test('a Feature table from before packs moves into the table’s own pack when it is saved', async () => {
  const stage = await rqg.setUp(await phone(), {});
  await stage.editTable({
    type: 'chaos.feature-table-set',
    rows: [
      { upTo: 5, text: 'Horns' },
      { upTo: 6, text: 'Gills' },
    ],
  });
  await stage.play(typeFeatureTable, {});
  expect([ownPack(stage.world).tables['Chaotic Features'].rows, stage.world.table.featureTable]).toEqual([
    { '1-5': 'Horns', 6: 'Gills' },
    [],
  ]);
});

test('a wound that somebody else deals sets off the victim’s trigger, which waits if it needs dice', async () => {
  const stage = await withPack(
    'pack: P\ntracks: { Scars: {} }\ntriggers: [{ when: wound, do: [{ change: Scars, by: damage }] }, { when: wound, do: [{ change: Scars, by: damage + D4 }] }]',
  );
  const victim = await rqg.setUp(stage.phone, {}, 'Victim', stage.world.tableId);
  await stage.edit(
    ...toOther(victim.owner, [
      sent(takingBlow, { level: 'success', defence: 'dodge', against: 'failure', damage: 3, die: 12 }),
    ]),
  );
  expect([at(stage, 'Scars'), at(victim, 'Scars')]).toEqual([0, 3]);
  await playDue(victim.layOut({ d4: [2] }));
  expect(at(victim, 'Scars')).toBe(8);
});

test('a round ends for each fighter, and once for the table', async () => {
  const stage = await withPack(
    'pack: P\ntracks: { Tired: {}, Fire: { of: table } }\ntriggers: [{ when: end of round, do: [{ change: Tired, by: 1 }] }, { when: end of round, for: table, do: [{ change: Fire, by: 1 }] }]',
  );
  const friend = await rqg.setUp(stage.phone, {}, 'Friend', stage.world.tableId);
  await stage.play(beginFight, {});
  await stage.play(endRound, {});
  await stage.play(endRound, {});
  expect([at(stage, 'Tired'), at(friend, 'Tired'), at(stage, 'Fire')]).toEqual([2, 2, 2]);
});

test('the forms read a 2D6 table, and keep what a rule still needs', async () => {
  const stage = await rqg.setUp(await phone(), { passions: { 'Hate (Trolls)': 60 } });
  await fillIn(stage, writeTable, { name: 'Moods', rows: '2-6 Sour\n7-12 Sweet {tea}' });
  await fillIn(stage, writeTrack, { name: 'Spite' });
  await fillIn(stage, writeRule, { of: 'hate trolls', 'then 0': 'roll' });
  expect(ownPack(stage.world)).toMatchObject({ uses: ['Hate (Trolls)'], tables: { Moods: { roll: '2D6' } } });
  await expect(stage.play(removePart, { from: 'tables', key: 'Moods' })).rejects.toThrow('There is no table “Moods”.');
  await expect(fillIn(stage, writeTrack, { name: 'spite' })).rejects.toThrow('There is already');
  await expect(fillIn(stage, writeRule, { of: 'POQ×5' })).rejects.toThrow('Did you mean “POW×5”?');
});

test.each([
  ['Moods\nd6 Result\n1 Sour\n2 Sweet', undefined, { 1: 'Sour', 2: 'Sweet' }],
  ['2D6 Mood\n2-6 Sour for\n1D6 days\n7-12 Sweet', '2D6', { '2-6': 'Sour for 1D6 days', '7-12': 'Sweet' }],
  ['1–3\nSour\n4\nSweet', undefined, { '1-3': 'Sour', 4: 'Sweet' }],
  ['1. Sour\n2. Sweet as\nhoney', undefined, { 1: 'Sour', 2: 'Sweet as honey' }],
  ['Sour\n2. Sweet\n3. Salt\nBitter', undefined, { 1: 'Sour', 2: 'Sweet', 3: 'Salt', 4: 'Bitter' }],
  ['Wolves\n1 bear\n2 boars', undefined, { 1: 'Wolves', 2: '1 bear', 3: '2 boars' }],
])('a table is pasted from a page as %j', async (typed, roll, rows) => {
  const stage = await rqg.setUp(await phone(), {});
  await fillIn(stage, writeTable, { name: 'Moods', rows: typed });
  expect(ownPack(stage.world).tables.Moods).toEqual({ roll, rows });
});

test('a rule’s roll is spelt as the game spells it', async () => {
  const stage = await rqg.setUp(await phone(), {});
  await fillIn(stage, writeTrack, { name: 'Spite' });
  await fillIn(stage, writeRule, { of: 'pow x5' });
  expect(ownPack(stage.world).triggers[0].of).toBe('POW×5');
});

describe('on several phones', () => {
  const SHARED = `pack: Shared
game: rqg
tracks: { Wear: {}, Fame: { secret: false }, Doom: { of: table }, Dread: { max: 20 } }
procedures: { Gift: { states: { a: { do: [{ change: Wear, by: POW, who: others }] } } } }
triggers:
  - { when: end of scene, do: [{ change: Wear, by: 1 }] }
  - { when: end of session, if: Chaos > 0, do: [{ change: Doom, by: 1 }] }
  - { when: track, of: Dread, reaches: 10, do: [{ say: Broken. }] }`;

  async function table() {
    const company = await seated({ POW: 17, chaos: 30 }, {});
    const gm = company.gamemaster.stage(company.villain);
    await gm.play(nextScene, {});
    await addPack(gm, SHARED);
    await company.catchUp();
    return { ...company, gm };
  }

  test('a scene ends once for each character, whoever ends it', async () => {
    const { gm, hers, his, catchUp } = await table();
    for (const stage of [gm, hers, his]) {
      await stage.play(nextScene, {});
      await catchUp();
    }
    expect([gm, hers, his].map((stage) => at(stage, 'Wear'))).toEqual([3, 3, 3]);
  });

  test('what depends on a secret is not written to the table for an absent player', async () => {
    const { gm, hers, his, catchUp } = await table();
    await gm.play(nextSession, {});
    await catchUp();
    expect([at(his, 'Doom'), duesOf(his.world), duesOf(hers.world).length]).toEqual([0, [], 1]);
    await playDue(hers);
    await catchUp();
    expect(at(his, 'Doom')).toBe(1);
  });

  test('a public track is shown, a secret one is not, and a gift goes round the table’s thread', async () => {
    const { hers, his, bo, table: id, vasara, catchUp } = await table();
    await hers.play(adjustTrack, { name: 'Fame', by: 2 });
    await hers.play(adjustTrack, { name: 'Dread', by: 7 });
    await hers.play(ruleNamed(hers, 'Gift'), {});
    await catchUp();
    expect(his.world.table.shownTracks.get(vasara)).toEqual([['Fame', 2]]);
    expect(await stored(bo)).not.toContain('"name":"Dread"');
    expect(await stored(bo, id)).not.toContain('"amount":17');
    expect(inbox(his).requests).toHaveLength(1);
    await settle(his);
    expect(at(his, 'Wear')).toBe(17);
  });

  test('gains made apart that pass a threshold only together are a conflict', async () => {
    const { hers, gamemaster, anna, vasara, relay, catchUp } = await table();
    anna.disconnect();
    await hers.play(adjustTrack, { name: 'Dread', by: 6 });
    await gamemaster.stage(vasara).play(adjustTrack, { name: 'Dread', by: 6 });
    anna.connect(relay);
    await catchUp();
    expect(conflictsOf(anna.library, vasara)).toHaveLength(1);
  });
});
