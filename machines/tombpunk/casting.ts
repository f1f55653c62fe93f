import { sum } from '#dice/dice.ts';
import type { Values } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import type { SharedStep } from '#engine/statechart.ts';
import { done, is } from '#engine/statechart.ts';
import { change } from '#games/tombpunk/changes.ts';
import type { TombpunkHappening } from '#games/tombpunk/define.ts';
import { procedure, sharedStep } from '#games/tombpunk/define.ts';
import { isUnder } from '#games/tombpunk/due.ts';
import { UPSHOTS } from '#games/tombpunk/phrases.ts';
import { rowAt, rowNumber } from '#games/tombpunk/rows.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import { isUndying } from '#games/tombpunk/state.ts';
import { awryUpTo } from '#games/tombpunk/table.ts';
import { nameMishap } from '#games/tombpunk/wording.ts';
import { askConfirmation, askCourage, askRow, askTarget, askWill, targetIn } from './prompts/casting.ts';
import { missing, writtenIn } from './prompts/rolls.ts';
import { afflict, type Casting, hasAny, type Spell, victimsSheet } from './prompts/spell.ts';
import { chaosMagick } from './steps/chaos-magick.ts';

function askScores(context: Casting, needs: readonly Score[]): Prompt {
  const sheet = victimsSheet(context);
  return {
    kind: 'form',
    id: 'scores',
    title: `From ${sheet === context.sheet ? 'your' : `${sheet?.name}’s`} sheet`,
    fields: sheet ? missing(sheet, needs) : [],
    submit: 'Write it in',
  };
}

function writeScores(context: Casting, values: Values): TombpunkHappening[] {
  const [sheet, other = ''] = [victimsSheet(context), context.memo.victim?.thread];
  const events = sheet ? writtenIn(sheet, values) : [];
  return sheet === context.sheet ? events : events.map((event) => ({ other, event }));
}

const needsOfRow = ({ memo }: Casting): readonly Score[] => rowAt(memo.row).needs ?? [];

/** Asks for the scores that the next step needs, if the sheet that it falls on lacks any. */
function recalling(description: string, needs: (context: Casting) => readonly Score[]): SharedStep<Casting> {
  return sharedStep<object, Spell>(description)({
    actions: { writeScores: (context, { values }) => writeScores(context, values) },
    guards: {
      lacksAScore: (context) =>
        needs(context).some((score) => victimsSheet(context) && victimsSheet(context)?.scores[score] === undefined),
    },
    initial: 'looking',
    states: {
      looking: {
        description: 'Look at the sheet.',
        tags: 'bookkeeping',
        always: [{ guard: 'lacksAScore', target: 'asking' }, { target: 'done' }],
      },
      asking: {
        description: 'A score that is not there yet is written in.',
        tags: 'bookkeeping',
        meta: { ask: (context) => askScores(context, needs(context)) },
        exit: 'writeScores',
        on: { entered: 'done' },
      },
      done,
    },
  });
}

function leaveMark(context: Casting): TombpunkHappening[] {
  const kind = rowAt(context.memo.row).mark;
  return kind ? afflict(context, () => [{ type: 'tombpunk.marked', mark: { id: context.run, kind } }]) : [];
}

export const casting = procedure({
  id: 'tombpunk.casting',
  sentAs(title, steps) {
    const { faces, override } = steps.findLast(({ answer }) => answer?.prompt === 'row')?.answer ?? {};
    return faces ? nameMishap(override?.total ?? sum(faces)) : title;
  },
  title: () => 'Casting',
  refusal({ sheet, table }) {
    if (sheet.dead) return { reason: `${sheet.name} is dead.` };
    if (isUnder(sheet, table, 'lost-turn'))
      return { reason: `${sheet.name} has lost a turn, and cannot cast until it is over.` };
    return isUnder(sheet, table, 'slowed-time') ? { reason: 'No spell can be cast while time is slowed.' } : undefined;
  },
  lapsed: (now, then) => now.sheet.dead && !then.sheet.dead && `${now.sheet.name} is dead.`,
  memo: { row: 2, allies: [], first: 0 } as Spell,
  actions: {
    writeScores: ({ sheet }, { values }) => writtenIn(sheet, values),
    goAwry: ({ table }) => [{ type: 'tombpunk.spell-went-awry', upTo: awryUpTo(table.place) }],
    spendCourage: ({ sheet }) => [change(sheet, 'Courage', -1), { upshot: { text: UPSHOTS.averted } }],
    needNoDie: () => [{ upshot: { text: UPSHOTS.works, detail: UPSHOTS.noDie, tone: 'good' } }],
    readRow(_, { total }) {
      const row = rowNumber(total);
      return [
        { remember: { row } },
        { type: 'tombpunk.chaos-struck', row },
        { type: 'tombpunk.spell-cast', works: rowAt(row).works ?? false },
        { upshot: { text: UPSHOTS.row(row), detail: UPSHOTS.rowText(row), tone: row === 24 ? 'triumph' : 'dire' } },
      ];
    },
    nameTarget(context, reply) {
      const victim = targetIn(context, reply);
      return [
        { remember: { victim } },
        { upshot: { text: UPSHOTS.rowOn(context.memo.row, victim.name), tone: 'bad' } },
      ];
    },
    leaveMark,
    work: () => [{ type: 'tombpunk.spell-cast', works: true }],
    fail: () => [{ type: 'tombpunk.spell-cast', works: false }],
  },
  guards: {
    isUndying: ({ sheet }) => isUndying(sheet),
    hasAny,
    fallsOnTarget: ({ memo }) => rowAt(memo.row).target !== undefined,
    kills: ({ memo }) => rowAt(memo.row).target === 'killed',
  },
  initial: 'beginning',
  states: {
    beginning: {
      description: 'Cast the spell. Only the withered and undying need no roll.',
      always: [{ guard: 'isUndying', target: 'works', actions: 'needNoDie' }, { target: 'checkingWill' }],
    },
    checkingWill: {
      description:
        'Check Will. In a tainted place the spell goes awry on a 1. That grows to 1–2 at Darkness 4, 1–3 at 7, 1–4 at 10 and 1–5 at 13.',
      meta: { ask: askWill },
      exit: 'writeScores',
      on: {
        rolled: [
          { guard: is('awry'), description: 'if it goes awry', target: 'goingAwry' },
          { guard: is('works'), description: 'if it works', target: 'works' },
          { target: 'fails' },
        ],
      },
    },
    works: { description: 'On a pass, the spell works.', type: 'final', entry: 'work' },
    fails: { description: 'Otherwise it fails.', type: 'final', entry: 'fail' },
    goingAwry: {
      ...recalling('A spell that goes awry calls on your Courage.', () => ['Courage']),
      entry: 'goAwry',
      onDone: [{ guard: { type: 'hasAny', params: 'Courage' }, target: 'weighingCourage' }, { target: 'rollingChaos' }],
    },
    weighingCourage: {
      description: 'Spend 1 Courage, and the spell fails with nothing worse.',
      meta: { ask: askCourage },
      on: {
        chosen: [
          { guard: is('avoid'), description: 'if you spend Courage', target: 'fails', actions: 'spendCourage' },
          { target: 'rollingChaos' },
        ],
      },
    },
    rollingChaos: {
      description: 'Or roll 2D12 on the Chaos Magick table.',
      meta: { ask: askRow },
      exit: 'readRow',
      on: { rolled: 'findingVictim' },
    },
    findingVictim: {
      description: 'The row falls on the caster or on the spell’s target.',
      always: [
        { guard: 'fallsOnTarget', description: 'if it falls on the target', target: 'namingTarget' },
        { target: 'readingSheet' },
      ],
    },
    namingTarget: {
      description: 'If it is the target, say who that was.',
      meta: { ask: askTarget },
      exit: 'nameTarget',
      on: { chosen: [{ guard: 'kills', target: 'confirmingTarget' }, { target: 'readingSheet' }] },
    },
    confirmingTarget: {
      description: 'Confirm a row that kills.',
      tags: 'bookkeeping',
      meta: { ask: askConfirmation },
      on: {
        chosen: [
          { guard: is('yes'), description: 'if you confirm it', target: 'readingSheet' },
          { target: 'namingTarget' },
        ],
      },
    },
    readingSheet: {
      ...recalling('The row may need one of the victim’s scores.', needsOfRow),
      tags: 'bookkeeping',
      onDone: 'chaosMagick',
    },
    chaosMagick: { ...chaosMagick, entry: 'leaveMark', onDone: 'done' },
    done,
  },
});
