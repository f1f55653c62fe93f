import { optionsOf, Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { plain } from '#engine/words.ts';
import { type HeroContext, procedure } from '#games/rqg/heroquest/define.ts';
import { MUST_SUCCEED } from '#games/rqg/heroquest/house-rules.ts';
import { runesOf } from '#games/rqg/heroquest/mastery.ts';
import { readMultiple } from '#games/rqg/heroquest/multiple.ts';
import type { Move } from './prompts/defending.ts';
import { isDefence, makeMove, ownMoves } from './prompts/defending.ts';

interface Memo {
  /** What the player said of the attack. */
  readonly attack: Values;
  readonly triedToDefy?: boolean;
}

type Now = HeroContext<unknown, Memo>;

const TITLE = 'Defend';

function askAttack({ sheet }: Now): Prompt {
  const runes = optionsOf(runesOf(sheet.hero));
  return {
    kind: 'form',
    id: 'attack',
    title: 'What comes at you?',
    submit: 'Face it',
    fields: [
      {
        kind: 'text',
        key: 'attack',
        label: 'The attacker’s score',
        hint: 'A miss scores its roll ÷ its chance, rounded up: 30 against 10% is 3. A success scores 1, or 1/2 at half its chance, 1/4 at a quarter, and so on. You must score the same or lower.',
        initial: '1',
        check: (text) => (readMultiple(text) === undefined ? 'Write a multiple such as 3, 1, 1/2 or 1/4.' : undefined),
      },
      {
        kind: 'text',
        key: 'attacker',
        label: 'Attacker',
        initial: 'A foe',
        hint: 'A second attack from them in this scene is easier to resist.',
      },
      { kind: 'one', key: 'resisting', label: 'Their Rune', options: [{ id: '', label: 'Not known' }, ...runes] },
    ],
  };
}

function moves({ memo: { attack, triedToDefy }, ...world }: Now): Move[] {
  const multiple = readMultiple(attack.text('attack')) ?? Infinity;
  return ownMoves(world, {
    attacker: plain(attack.text('attacker')),
    multiple: multiple > 1 && world.table.switches.has(MUST_SUCCEED.id) ? Infinity : multiple,
    defence: { resisting: attack.text('resisting'), scope: 'defence' },
    triedToDefy,
  });
}

/** Resisting an attacker whose roll was made somewhere else. */
export const defence = procedure({
  id: 'hero.defence',
  agency: 'forced',
  title: () => TITLE,
  endsWithScene: true,
  memo: { attack: new Values() } as Memo,
  actions: {
    noteAttack: (_, { values }) => [{ remember: { attack: values } }],
    payForRoll: (context, reply) => makeMove(moves(context), reply),
    holdOut: () => [{ type: 'hero.contest-settled', changed: false, held: [] }],
    giveWay: () => [{ type: 'hero.contest-settled', changed: true, held: [] }],
  },
  guards: { wasTheTrait: (_, reply) => !isDefence(reply) },
  initial: 'facingTheAttack',
  states: {
    facingTheAttack: {
      description: 'Say who attacks, through which Rune, and what multiple they rolled.',
      meta: { ask: askAttack },
      exit: 'noteAttack',
      on: { entered: 'defending' },
    },
    defending: {
      description: 'Roll WILL against it, and pay for the roll.',
      meta: { ask: (context) => moves(context).map(({ prompt }) => prompt) },
      exit: 'payForRoll',
      on: {
        rolled: [
          { guard: 'wasTheTrait', description: 'if you rolled the trait', target: 'heedingTheTrait' },
          { guard: is('held'), description: 'if the defence holds', target: 'holdingOut' },
          { target: 'overcome' },
        ],
      },
    },
    heedingTheTrait: { description: 'The trait of their Rune may take hold of you first.', always: 'defending' },
    holdingOut: { description: 'With the same score or a lower one, you hold out.', type: 'final', entry: 'holdOut' },
    overcome: { description: 'Otherwise their WILL prevails.', type: 'final', entry: 'giveWay' },
  },
});
