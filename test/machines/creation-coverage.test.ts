import { copying } from '#machines/rqg/creation/copying.ts';
import { making } from '#machines/rqg/creation/making.ts';
import { setUp } from '#test/scenarios/runner/games/rqg.ts';
import { blankIn, type Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { WARRIOR } from '#test/support/fighters.ts';

const warrior: Case = async (phone) => ({ owner: (await setUp(phone, WARRIOR)).owner, input: {} });

exerciseAll([making, copying], {
  'rqg.making': [blankIn('rqg')],
  'rqg.copying': [blankIn('rqg'), warrior],
});
