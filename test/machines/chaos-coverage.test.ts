import { combine } from '#engine/game.ts';
import { listedAs, SPELLS } from '#games/rqg/magic/spells.ts';
import { chaos } from '#machines/rqg/chaos/module.ts';
import { core } from '#machines/rqg/core/module.ts';
import { magic } from '#machines/rqg/magic/module.ts';
import { createCharacter } from '#play/create.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import type { Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { awaited, companion, turnOn, withEverySpell, withRemotePlayer } from '#test/support/rqg.ts';

const BASE = {
  chaos: 30,
  chaosChecked: true,
  CHA: 18,
  runes: { Air: 80, Earth: 79, Water: 79 },
  passions: { Loyalty: 70, Love: 69, Honor: 69 },
  skills: { Meditate: 60, Worship: 60, Scan: 50 },
  manifestations: ['d20', 'd10+10'],
};

function from(input, given = {}, prepare = async (_stage) => {}): Case {
  return async (phone) => {
    const stage = await setUp(phone, { ...BASE, ...given });
    await prepare(stage);
    return { owner: stage.owner, input };
  };
}

const nearFifty = { chaos: 49 };
const unsettledTie = (stage) => stage.edit({ type: 'rqg.rating-set', ability: 'Air', kind: 'rune', to: 10 });
const withCompanion = async (stage) => void (await companion(stage, { passions: { Honor: 60 } }));
const atoning = (stage) =>
  stage.edit({
    type: 'chaos.atonement-began',
    atonement: 1,
    weeks: 2,
    day: 0,
    approach: { worship: 'Worship', preparation: 0, bonus: 0 },
  });
const owingFeature = async (stage) => {
  await stage.edit({ type: 'chaos.feature-gained', id: 'owed', source: 'sum-test' });
  await stage.editTable({ type: 'chaos.feature-table-set', rows: [{ upTo: 6, text: 'Horns' }] });
};
const waiting = { manifestation: 'given 0' };

const asked = { ask: 'ask', highest: 100 };

const CASES: Record<string, Case[]> = {
  'rqg.ability-roll': [from({ ability: 'Air' }), from({ ability: 'Climb' }, {}, unsettledTie)],
  'rqg.characteristic-roll': [from({ characteristic: 'CHA' })],
  'rqg.opposed-roll': [
    from({}, {}, withCompanion),
    from({ ability: 'Air' }, {}, unsettledTie),
    from({}, {}, withRemotePlayer),
  ],
  'rqg.opposing': [from({ ...asked, opponent: 'foe', against: 'Scan' }, {}, awaited)],
  'rqg.resistance-roll': [from({})],
  'rqg.reputation-roll': [from({})],
  'rqg.free-roll': [from({ notation: '2D6+3' }), from({ notation: 'D4-D6', damageFrom: 'Fist' })],
  'rqg.casting': [
    ...SPELLS.map((recipe) => from({ recipe }, { runePoints: 3 })),
    ...['Glamour', 'Heal', 'Disruption'].map((name) => from({ recipe: listedAs(name) }, {}, withEverySpell)),
    from({ recipe: listedAs('Disruption') }, {}, withRemotePlayer),
    from({ recipe: listedAs('Befuddle') }, {}, withRemotePlayer),
    async ({ library }) => ({
      owner: await createCharacter(library, { game: 'rqg', name: 'Blank' }),
      input: { recipe: SPELLS[0] },
    }),
  ],
  'magic.pow-gain': [from({}, {}, (stage) => stage.edit({ type: 'magic.pow-checked' }))],
  'magic.worship': [from({}, { runePoints: 3 })],
  'rqg.augment': [from({})],
  'rqg.inspiration': [from({}), from({}, {}, unsettledTie)],
  'chaos.inspiration': [from({ chaotic: true })],
  'rqg.experience': [from({}), from({ ability: 'Chaos' }, nearFifty)],

  'chaos.taboo': [from({}), from({}, nearFifty)],
  'chaos.gaining': [from({})],
  'chaos.aftermath': [
    from({}, {}, unsettledTie),
    from({ powTest: 'owed' }, {}, (stage) => stage.edit({ type: 'chaos.pow-test-owed', id: 'owed' })),
  ],
  'chaos.manifestation': [from(waiting), from(waiting, {}, withCompanion)],
  'chaos.resistance': [
    from(waiting, {}, unsettledTie),
    from(waiting, nearFifty, owingFeature),
    from(waiting, { runes: { Air: 6 } }, (stage) => turnOn(stage, 'success-rolls-soul-dice')),
    from(waiting, { chaos: 0 }),
    from(waiting),
  ],
  'chaos.feature': [from({ feature: 'owed' }, {}, owingFeature)],
  'chaos.fright': [from({}), from({}, {}, withCompanion), from({}, {}, withRemotePlayer)],
  'chaos.fright-resistance': [
    from(asked, {}, awaited),
    from(asked, { passions: {} }, awaited),
    from({ ...asked, die: 40 }, {}, awaited),
  ],
  'chaos.atonement': [from({}), from({}, { skills: {} })],
  'chaos.atonement-week': [from({ toTheEnd: false }, {}, atoning), from({ toTheEnd: true }, {}, atoning)],
};

exerciseAll(combine(core, magic, chaos).procedures, CASES);
