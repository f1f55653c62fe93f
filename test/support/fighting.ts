import { beginFight } from '#games/rqg/combat/fight-commands.ts';
import { broos, saying, WARRIOR } from './fighters.ts';
import { seated } from './remote.ts';

/** Three phones in a fight: two players' warriors, and the gamemaster's broo. */
export async function fighting(annas = WARRIOR) {
  const table = await seated(annas, WARRIOR);
  const gm = table.gamemaster.stage(table.villain);
  const [id] = await broos(gm, 1, { armour: 2 });
  await gm.play(beginFight, {}, saying({ form: { fighters: [id, table.vasara, table.orlev] } }));
  await table.catchUp();
  return { ...table, gm, broo: table.gamemaster.stage(id) };
}
