import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { siteOf } from '#games/rqg/combat/wounds.ts';
import { adjustPoints } from '#games/rqg/core/point-commands.ts';
import { pointsOf } from '#games/rqg/core/points.ts';
import { listedAs } from '#games/rqg/magic/spells.ts';
import { casting } from '#machines/rqg/magic/casting.ts';
import { saying, WARRIOR } from '#test/support/fighters.ts';
import { adventurer, withEverySpell } from '#test/support/rqg.ts';

export const MAGE = {
  ...WARRIOR,
  POW: 16,
  runePoints: 6,
  runes: { Air: 80 },
  skills: { ...WARRIOR.skills, 'First Aid': 60, Worship: 40 },
};
export const CULT = { cult: 'The cult' };
export const [DAY, WEEK, SEASON] = [0, 1, 2].map((leap) => ({ leap }));

export const hit = (stage, location, damage) =>
  stage.play(tendLocation, { location }, saying({ form: { how: 'hit', damage } }));
export const spend = (stage, pool, lose) => stage.play(adjustPoints, { pool }, saying({ form: { how: 'lose', lose } }));
export const left = ({ world }, pool = 'hit') => pointsOf(world, pool);
export const harm = ({ world }, location) => siteOf(world, location).harm;
export const cast = (stage, name, values = {}) =>
  stage.play(casting, { recipe: listedAs(name) }, (prompt) =>
    prompt.kind === 'choice' ? { choice: 'cast' } : { values },
  );
export const know = (stage, name, points, magic = 'spirit') =>
  stage.edit({ type: 'rqg.spell-set', spell: { name, magic, points } });

export async function mage(given = {}) {
  const stage = await adventurer({ ...MAGE, ...given });
  await withEverySpell(stage);
  return stage;
}
