import { blankStunt } from '#games/fate/fields.ts';
import { game } from '#machines/fate/game.ts';
import { setUp } from '#test/scenarios/runner/games/fate.ts';
import { blankIn, type Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { withRemotePlayer } from '#test/support/rqg.ts';

const aspects = { Spy: 'concept', Debts: 'trouble', Linguist: 'free' };
const stunt = { ...blankStunt('it', true), name: 'It', price: { track: 'mental', shifts: 3 } };

function from(input, given = {}, ...events): Case {
  return async (phone) => {
    const stage = await setUp(phone, { aspects, clock: 3, ...given });
    await setUp(phone, { clock: 1 }, 'Companion', stage.world.sheet.table);
    await withRemotePlayer(stage);
    await stage.edit({ type: 'fate.stunt-set', stunt }, ...events);
    return { owner: stage.owner, input };
  };
}

const toTheEnd = (input) => [from(input), from(input, { corrupted: Object.keys(aspects) })];
const corrupted = { type: 'fate.aspect-corrupted', aspect: 'Linguist', id: 'owed', from: '', to: 'Gills', benefit: '' };

exerciseAll(game.procedures, {
  'fate.roll': toTheEnd({ skill: 'Lore' }),
  'fate.compel': [from({})],
  'fate.hit': toTheEnd({}),
  'fate.stunt-use': [
    ...toTheEnd({ stunt: 'it' }),
    from({ stunt: 'it' }, {}, { type: 'fate.clock-set', from: 3, to: 4 }),
  ],
  'fate.mark': [
    ...toTheEnd({ cause: 'A spell', marks: 6 }),
    from({ cause: 'A spell', marks: 1 }, {}, { type: 'fate.clock-set', from: 3, to: 4 }),
  ],
  'fate.corruption-stunt': [from({ corruption: 'owed', when: 'milestone' }, {}, corrupted)],
  'fate.starting-corrupted': [from({})],
  'fate.redemption': [from({}, {}, corrupted)],
  'fate.session-ending': [from({})],
  'fate.making': [blankIn('fate')],
  'fate.copying': [blankIn('fate'), from({}, {}, corrupted)],
});
