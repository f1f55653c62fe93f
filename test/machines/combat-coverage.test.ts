import { tendLocation } from '#games/rqg/combat/body-commands.ts';
import { beginFight } from '#games/rqg/combat/fight-commands.ts';
import { combat } from '#machines/rqg/combat/module.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import type { Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { WARRIOR } from '#test/support/fighters.ts';
import { awaited, withRemotePlayer } from '#test/support/rqg.ts';

function from(input, given = {}, prepare = async (_stage) => {}): Case {
  return async (phone) => {
    const stage = await setUp(phone, { ...WARRIOR, ...given });
    await prepare(stage);
    return { owner: stage.owner, input };
  };
}

const sword = { weapon: 'Broadsword' };
const fighting = (stage) =>
  stage.play(beginFight, {}, () => ({ values: { fighters: [stage.owner, ...stage.world.others.keys()] } }));
const wounded = (stage) => stage.play(tendLocation, { location: 'Left leg' }, () => ({ values: { damage: 3 } }));
const fumbled = async (stage) => {
  await stage.edit({ type: 'combat.fumbled', id: 'owed', weapon: 'Broadsword' });
  await stage.editTable({
    type: 'pack.saved',
    name: 'Ours',
    json: JSON.stringify({ pack: 'Ours', tables: { Fumbles: { rows: { '1-6': 'You trip' } } } }),
  });
};

exerciseAll(combat.procedures, {
  'combat.attack': [from(sword), from(sword, { foe: WARRIOR }, fighting), from(sword, {}, withRemotePlayer)],
  'combat.defending': [from({}), from({ ask: 'ask', highest: 100 }, {}, awaited)],
  'combat.riposting': [from({ ask: 'ask', weapon: 'Broadsword', strength: 'special' }, {}, awaited)],
  'combat.first-aid': [from({}, {}, wounded), from({}, {}, withRemotePlayer)],
  'combat.fumbling': [from({ fumble: 'owed' }, {}, fumbled)],
});
