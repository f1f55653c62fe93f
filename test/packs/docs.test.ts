import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { COMMAND_FORM } from '#engine/command.ts';
import { shapeBody } from '#games/rqg/combat/body-commands.ts';
import { writeWeapon } from '#games/rqg/core/weapon-commands.ts';
import { bonusSets } from '#games/rqg/creation/origins.ts';
import { listsSchema } from '#games/rqg/packs/lists.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { packSchema } from '#packs/format/schema.ts';
import { removePack } from '#packs/play/commands.ts';
import { hostOf } from '#packs/play/host.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { addPack } from '#test/scenarios/runner/packs.ts';
import { readScenarios, runScenario } from '#test/scenarios/runner/scenario.ts';
import { openPhone } from '#test/support/phone.ts';

const blocks = [...readFileSync('docs/packs.md', 'utf8').matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) => text);
const packs = new Map(
  blocks.filter((text) => text.startsWith('# ')).map((text) => [text.slice(2, text.indexOf('\n')), text]),
);
const scenarios = [
  ...blocks.filter((text) => !text.startsWith('# ')).flatMap((text) => parse(text)),
  ...readScenarios('test/packs/examples.yaml'),
];

const folder = mkdtempSync(join(tmpdir(), 'skein-packs-'));
for (const [name, text] of packs) writeFileSync(join(folder, name), text);
afterAll(() => rmSync(folder, { recursive: true }));

test.each(scenarios)('$name', async (scenario) => {
  expect(await runScenario(scenario, folder)).toEqual([]);
});

test('every pack in the manual is played here', () => {
  expect(new Set([...scenarios.map(({ pack }) => pack), 'marsh.yaml'])).toEqual(new Set(packs.keys()));
});

test('the marsh folk’s lists reach the game’s own forms', async () => {
  const stage = await setUp(await openPhone(), { POW: 12, skills: { Swim: 40, Dodge: 40 } });
  await addPack(stage, packs.get('marsh.yaml'));
  await stage.play(writeWeapon, {}, () => ({ prompt: COMMAND_FORM, values: { name: 'Fish Spear', total: 30 } }));
  expect(stage.world.sheet.weapons.get('Fish Spear')).toMatchObject({
    damage: '1D6+2',
    type: 'impale',
    grip: 'two-handed',
    rank: 1,
    hitPoints: 8,
  });
  await stage.play(shapeBody, {}, () => ({ values: { plan: 'Giant frog' } }));
  expect(stage.world.sheet.body[2]).toMatchObject({ name: 'Body', from: 9, to: 16, armour: 2, offset: 1 });
  await stage.edit({ type: 'rqg.spell-set', spell: { name: 'Eel Skin', magic: 'spirit', points: 2 } });
  await stage.layOut({ d100: [30] }).play(casting, { recipe: stage.world.table.recipes.get('Eel Skin') });
  expect(['Swim', 'Dodge', 'Magic points'].map((name) => hostOf(stage.world.game).read(stage.world, name))).toEqual([
    70, 60, 10,
  ]);
  expect(bonusSets.ask(stage.world, 'homeland').flat()).toEqual([
    { name: 'The Marsh', bonuses: { CON: 1, Swim: 20 }, passions: ['Love (family)'] },
  ]);
  await stage.play(removePack, { name: 'Marsh folk' });
  expect([stage.world.table.recipes.size, stage.world.sheet.weapons.size]).toEqual([0, 1]);
});

test('the published JSON Schema is that of the reader', async () => {
  const schema = { title: 'Skein rule pack', ...toJsonSchema(packSchema(listsSchema)) };
  await expect(`${JSON.stringify(schema)}\n`).toMatchFileSnapshot('../../public/pack.schema.json');
});

test('the app offers every pack that it ships', () => {
  const offered = /OFFERED = (\[.*\])/.exec(readFileSync('src/ui/packs/files.ts', 'utf8'))[1];
  expect(
    parse(offered)
      .map((name) => `${name}.yaml`)
      .sort(),
  ).toEqual(readdirSync('public/packs').sort());
});
