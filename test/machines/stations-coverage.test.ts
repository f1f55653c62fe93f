import { stationBefore } from '#machines/rqg/stations/facing.ts';
import { stations } from '#machines/rqg/stations/module.ts';
import { setUp } from '#test/scenarios/runner/games/heroquest.ts';
import type { Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { withRemotePlayer } from '#test/support/rqg.ts';
import { heroAtHome, midway, prepare } from '#test/support/stations.ts';

const atHome: Case = async (phone) => {
  const stage = await heroAtHome(phone);
  await withRemotePlayer(stage);
  return { owner: stage.owner, input: await prepare(stage) };
};

function at(place: number, inputOf = (_stage, plan) => plan): Case {
  return async (phone) => {
    const stage = await setUp(phone, { will: 30, mastery: { Air: 60 } });
    return { owner: stage.owner, input: inputOf(stage, await midway(stage, place)) };
  };
}

exerciseAll(stations.procedures, {
  'hero.journey': [atHome, at(0), at(2)],
  'hero.facing': [{}, { choice: 'face' }, { choice: 'aside' }].flatMap((decided) =>
    [0, 1, 2].map((place) => at(place, ({ world }) => ({ ...stationBefore(world), ...decided }))),
  ),
});
