import { loseHand } from '#games/tombpunk/changes.ts';
import { game } from '#machines/tombpunk/game.ts';
import { createCharacter } from '#play/create.ts';
import { enter, passTurns, setUp } from '#test/scenarios/runner/games/tombpunk.ts';
import { Stage } from '#test/scenarios/runner/stage.ts';
import type { Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';

function from(input, given = {}, prepare = async (_stage) => {}): Case {
  return async (phone) => {
    const stage = await setUp(phone, given);
    await enter(stage, { tainted: true, darkness: 13 });
    await prepare(stage);
    return { owner: stage.owner, input };
  };
}

const blank: Case = async (phone) => {
  const stage = new Stage(phone, await createCharacter(phone.library, { game: 'tombpunk', name: 'Blank' }));
  await enter(stage, { tainted: true, darkness: 13 });
  return { owner: stage.owner, input: {} };
};

const under = (effect, given = {}) =>
  from({ id: 'it' }, given, async (stage) => {
    await stage.edit({ type: 'tombpunk.aftereffect-began', aftereffect: { id: 'it', ...effect } });
    await passTurns(stage, 2);
  });
const ACID = { kind: 'acid', burntOn: { scene: 1, turn: 1 }, burns: 0, dealt: 0 };

exerciseAll(
  game.procedures,
  {
    'tombpunk.testing': [from({ score: 'Grit' }), from({ score: 'Will' })],
    'tombpunk.casting': [
      blank,
      from({}, { courage: 0 }, (stage) => stage.edit(loseHand('one', 'left'), loseHand('other', 'right'))),
      from({}, { will: 0, courage: 0 }),
      from({}, { will: 6, courage: 0 }, (stage) => setUp(stage.phone, {}, 'Friend', stage.world.sheet.table)),
      from({}, {}, (stage) => stage.edit({ type: 'tombpunk.marked', mark: { id: 'it', kind: 'undying' } })),
    ],
    'tombpunk.making': [blank],
    'tombpunk.copying': [blank, from({})],
    'tombpunk.acid': [under(ACID, { lifeblood: 2 }), under({ ...ACID, who: 'Ghoul' })],
    'tombpunk.talons': [under({ kind: 'talons', hand: 'left', day: -1, kills: 0 })],
    'tombpunk.goberries': [under({ kind: 'goberries', count: 1, day: 1 })],
  },
  20_000,
);
