import { expect, test } from 'vitest';
import { callForRoll } from '#games/common/calling.ts';
import { die } from '#games/tombpunk/commands.ts';
import { attack } from '#machines/rqg/combat/attack.ts';
import { chronicleOf } from '#replay/chronicle.ts';
import { textOf } from '#replay/chronicle-text.ts';
import * as tombpunk from '#test/scenarios/runner/games/tombpunk.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import { saying } from '#test/support/fighters.ts';
import { cast, hit, MAGE, mage } from '#test/support/mages.ts';
import { openPhone } from '#test/support/phone.ts';
import { inbox, rollAsked, seated, stored } from '#test/support/remote.ts';
import { companion, withEverySpell } from '#test/support/rqg.ts';

const told = async ({ phone, owner }) => textOf(await chronicleOf(phone.library, owner));

test('a spell names the friend that it was cast on, and nobody when it is cast on oneself', async () => {
  const stage = await mage();
  await companion(stage, MAGE, 'Yanioth');
  const [target] = stage.world.others.keys();
  await hit(new Stage(stage.phone, target), 'Chest', 1);
  const titles = [await cast(stage.layOut({ d100: [20] }), 'Heal', { target })];
  await hit(stage, 'Chest', 1);
  titles.push(await cast(stage.layOut({ d100: [20] }), 'Heal'));
  expect(titles.map(({ title }) => title)).toEqual(['Heal on Yanioth', 'Heal']);
  expect(await told(stage)).toContain('Heal on Yanioth');
});

test('the table hears a spell’s name, and not what the gamemaster’s phone knows its target as', async () => {
  const { gamemaster, villain, hers, his, vasara, catchUp } = await seated(MAGE, MAGE);
  await withEverySpell(his);
  await cast(his.layOut({ d100: [20] }), 'Heal', { target: vasara });
  await catchUp();
  expect(inbox(hers).requests.map(({ rule }) => rule)).toEqual(['Heal']);
  expect(await stored(gamemaster, gamemaster.stage(villain).world.tableId)).not.toContain('Vasara');
});

test('a called roll keeps its reason, and joining a table is one plain sentence', async () => {
  const { gamemaster, villain, hers, vasara, catchUp } = await seated(MAGE);
  const form = { roll: 'Dodge', reason: 'The bridge falls', who: [vasara] };
  await gamemaster.stage(villain).play(callForRoll, {}, saying({ form }));
  await catchUp();
  await rollAsked(hers, { d100: [30] });
  const text = await told(hers);
  expect(text).toContain('The bridge falls. Success (30).');
  expect(text).toContain(`(Vasara joined ${hers.world.table.name}.)`);
  expect(text).not.toContain('Change of table');
});

test('a death names the dead', async () => {
  const stage = await tombpunk.setUp(await openPhone(), {});
  await stage.play(die, {});
  expect(await told(stage)).toMatch(new RegExp(`Death\\W+${stage.world.sheet.name} is dead\\.\\s*$`));
});

test('an attack is named in its target’s story as it is in the attacker’s', async () => {
  const stage = await mage();
  const foe = await companion(stage, MAGE, 'Broo');
  await foe
    .layOut({ d100: [50, 95], d8: [1], d4: [1], d20: [1] })
    .play(attack, { weapon: 'Broadsword' }, saying({ roll: { target: stage.owner } }));
  expect(await told(stage)).toContain('Broo’s Broadsword');
});
