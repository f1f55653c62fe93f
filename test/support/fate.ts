import { blankStunt } from '#games/fate/fields.ts';
import { setUp } from '#test/scenarios/runner/games/fate.ts';
import { eventsOf, type Stage } from '#test/scenarios/runner/stage.ts';
import { MemoryStore, openPhone } from '#test/support/phone.ts';

export const aspects = { Spy: 'concept', Debts: 'trouble', Linguist: 'free' };
export const hero = async (given = {}) => setUp(await openPhone(new MemoryStore()), { aspects, ...given });
export const companion = (of: Stage, given = {}) =>
  setUp(of.phone, { aspects, ...given }, 'Companion', of.world.sheet.table);
export const rate = (stage: Stage, skill, to) => stage.edit({ type: 'fate.skill-set', skill, from: 0, to });
export const setPoints = (stage: Stage, to) => stage.edit({ type: 'fate.points-set', from: 3, to });
export const learn = (stage: Stage, more) =>
  stage.edit({ type: 'fate.stunt-set', stunt: { ...blankStunt('it', true), name: 'It', ...more } });
/** Answers in turn; a string is a choice. */
export const saying =
  (...answers) =>
  () => {
    const answer = answers.shift();
    return typeof answer === 'string' ? { choice: answer } : answer;
  };
export const stood = (run) => eventsOf(run).find(({ type }) => type === 'fate.roll-stood');
export const BLANK = { dF: [0, 0, 0, 0] };
export const usingIt = { values: { 'stunt it': true } };
