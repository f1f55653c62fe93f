import { heroquest } from '#machines/rqg/heroquest/module.ts';
import { setUp } from '#test/scenarios/runner/games/heroquest.ts';
import type { Case } from '#test/support/exercise.ts';
import { exerciseAll } from '#test/support/exercise-all.ts';
import { awaited, withRemotePlayer } from '#test/support/rqg.ts';

const HERO = { will: 30, mastery: { Death: 60, Fertility: 40, Harmony: 70, Darkness: 90, Chaos: 60 } };

function from(input, prepare = async (_stage) => {}, given = {}): Case {
  return async (phone) => {
    const stage = await setUp(phone, { ...HERO, ...given });
    await prepare(stage);
    return { owner: stage.owner, input };
  };
}

const having =
  (...events) =>
  (stage) =>
    stage.edit(...events);
const withRival = async ({ phone, world }) => void (await setUp(phone, HERO, 'Rival', world.sheet.table));
const initiated = having({ type: 'rqg.cult-set', cult: { name: 'Orlanth', rank: 'initiate', runePoints: 3 } });
const compelled = having({ type: 'hero.trait-set', rune: 'Death', scene: 1, hold: 'compelled' });
const share = { extent: 'limited', will: 20, lends: 5, masteries: [], formulas: [] };
const bound = (kind) =>
  having({
    type: 'hero.pact-made',
    pact: { id: 'pact', kind, partner: 'Hag', terms: '', share: kind === 'soul' ? share : undefined },
  });
const book = having({
  type: 'hero.lesson-found',
  lesson: { id: 'book', source: 'Book', skill: 'Scan', rune: 'Truth', left: 50 },
});
const checked = having({ type: 'rqg.check-set', ability: 'Scan', checked: true });
const pact = { pact: 'pact' };

const asked = {
  ask: 'ask',
  attacker: 'foe',
  attack: '1',
  resisting: 'Death',
  scope: 'defence',
  magnitude: 'minor',
  withinTime: false,
};

const CASES: Record<string, Case[]> = {
  'hero.generation': [from({})],
  'hero.courage': [from({}), from({ against: 'the sword' })],
  'hero.granting': [from({}), from({}, initiated)],
  'hero.severing': [from({ rune: 'Chaos' })],
  'hero.change': [from({}, initiated), from({ rune: 'Death' }, compelled), from({}, bound('soul'))],
  'hero.contest': [from({ rune: 'Death' }, withRival), from({}), from({}, withRemotePlayer)],
  'hero.answering': [from(asked, awaited), from({ ask: 'ask', attacker: 'foe', attack: '1' }, awaited)],
  'hero.striking-back': [true, false].map((isSpirit) => from({ ask: 'ask', isSpirit, parried: !isSpirit }, awaited)),
  'hero.defence': [from({})],
  'hero.trait': [
    from({ rune: 'Death' }),
    from({ rune: 'Air' }),
    from({ rune: 'Air', forced: true }),
    from({ rune: 'Death' }, compelled),
  ],
  'hero.argument': [from({}, undefined, { will: 10 }), from({}, withRival), from({}, withRemotePlayer, { will: 10 })],
  'hero.spirit-combat': [from({}), from({}, withRemotePlayer), from({}, withRival)],
  'hero.prize': [from({}), from({}, withRemotePlayer), from({}, withRival)],
  'hero.pact-making': [from({}, withRemotePlayer), from({}, initiated), from({}, withRival)],
  'hero.dispute': [from(pact, bound('soul'))],
  'hero.pact-breaking': ['word', 'power', 'soul'].map((kind) => from(pact, bound(kind))),
  'hero.training': [from({ skill: 'Scan', lesson: 'book' }, book), from({ skill: 'Scan' }, checked)],
};

exerciseAll(heroquest.procedures, CASES);
