import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import type { Values } from '#engine/field.ts';
import { firmly } from '#engine/procedure.ts';
import { linkTo } from '#engine/prompt.ts';
import { capitalised, plain } from '#engine/words.ts';
import { SPACES } from './corruption.ts';
import type { FateWorld } from './define.ts';
import { command } from './define.ts';
import type { SheetEvent } from './events.ts';
import { HIGHEST_RUNG, LOWEST_RUNG, rung, SKILLS } from './ladder.ts';
import { FATE } from './phrases.ts';
import { ABSORBS, boxesOf, changePoints, changeStress, howOut, ratingOf, slotsShown, stressOf } from './sheet.ts';
import type { FateSheet, Slot } from './state.ts';
import { SLOTS, TRACKS } from './state.ts';

export const skillNames = ({ skills }: FateSheet): string[] => [...new Set([...SKILLS, ...skills.keys()])].sort();

function skillIn({ sheet, input }: { sheet: FateSheet; input: { skill?: string } }, values: Values): string {
  const typed = input.skill ?? values.text('skill');
  return skillNames(sheet).find((known) => plain(known) === plain(typed)) ?? typed;
}

export const rateSkill = command({
  id: 'fate.rate-skill',
  input: v.object({ skill: v.optional(v.string()) }),
  examples: () => [{}, { skill: 'Physique' }, { skill: 'Lore' }],
  title: (opening, values) => `Rating ${skillIn(opening, values)}`,
  form: ({ sheet, input: { skill } }) => ({
    title: skill ?? 'A skill',
    fields: [
      skill === undefined && {
        kind: 'text',
        key: 'skill',
        label: 'Name',
        suggestions: skillNames(sheet).filter((name) => ratingOf(sheet, name) === 0),
      },
      {
        kind: 'number',
        key: 'rating',
        label: 'Rating',
        min: LOWEST_RUNG,
        max: HIGHEST_RUNG,
        initial: skill ? ratingOf(sheet, skill) : 1,
        presets: [0, 1, 2, 3, 4],
      },
    ],
  }),
  decide(opening, values) {
    const skill = skillIn(opening, values);
    const [from, to] = [ratingOf(opening.sheet, skill), values.number('rating')];
    return [from !== to && { type: 'fate.skill-set', skill, from, to }];
  },
});

export const spendPoint = command({
  id: 'fate.spend-point',
  title: () => 'Fate points',
  refusal: ({ sheet }) => (sheet.fatePoints > 0 ? undefined : firmly('There is no fate point to spend.')),
  decide: (world) => [changePoints(world, -1, FATE.spent)],
});

export const gainPoint = command({
  id: 'fate.gain-point',
  title: () => 'Fate points',
  decide: (world) => [changePoints(world, 1, FATE.gained)],
});

export const correctPoints = command({
  id: 'fate.correct-points',
  title: () => 'Fate points',
  form: ({ sheet }) => ({
    title: 'Fate points and refresh',
    fields: [
      { kind: 'number', key: 'points', label: 'Fate points', min: 0, max: 99, initial: sheet.fatePoints },
      { kind: 'number', key: 'refresh', label: 'Refresh', min: 0, max: 99, initial: sheet.refresh },
    ],
  }),
  decide: ({ sheet: { fatePoints, refresh } }, values) => [
    values.number('points') !== fatePoints && {
      type: 'fate.points-set',
      from: fatePoints,
      to: values.number('points'),
    },
    values.number('refresh') !== refresh && { type: 'fate.refresh-set', from: refresh, to: values.number('refresh') },
  ],
});

export const setStress = command({
  id: 'fate.set-stress',
  input: v.object({ track: v.picklist(TRACKS), to: integer }),
  examples: () => TRACKS.flatMap((track) => [0, 1, 3, 6].map((to) => ({ track, to }))),
  title: () => 'Stress',
  decide({ sheet, table, input: { track, to } }) {
    const by = Math.max(0, Math.min(to, boxesOf(sheet, track))) - stressOf(sheet, table, track);
    return [by !== 0 && changeStress(sheet, table, track, by)];
  },
});

export const concede = command({
  id: 'fate.concede',
  title: () => 'Conceding',
  refusal: ({ sheet, table }) => (howOut(sheet, table) ? firmly(`${sheet.name} is out of this conflict.`) : undefined),
  form: ({ sheet: { consequences, takenIn }, table }) => ({
    title: 'Concede',
    help: 'Before the dice are rolled, you can lose the conflict and keep a say in how. You gain a fate point, and one more for each consequence that it gave you.',
    fields: [
      consequences.size > 0 && {
        kind: 'number',
        key: 'taken',
        label: 'Consequences taken in this conflict',
        // It is left to the player when any was written in, at a time that the sheet does not know.
        initial:
          takenIn.size === consequences.size
            ? [...takenIn.values()].filter((scene) => scene === table.scene).length
            : undefined,
        hint: `You have: ${[...consequences.values()].join('; ')}.`,
        min: 0,
        max: consequences.size,
        presets: Array.from({ length: consequences.size + 1 }, (_, count) => count),
      },
    ],
    focus: 'none',
    submit: 'Concede',
  }),
  decide: (world, values) => [
    { type: 'fate.conceded', scene: world.table.scene },
    changePoints(world, 1 + (world.sheet.consequences.size > 0 ? values.number('taken') : 0), FATE.conceded),
  ],
});

const bySlot = v.object({ slot: v.picklist(SLOTS) });
const eachSlot = ({ sheet }: FateWorld): { slot: Slot }[] => slotsShown(sheet).map((slot) => ({ slot }));

function setConsequence({ consequences }: FateSheet, slot: Slot, to: string): SheetEvent[] {
  const from = consequences.get(slot) ?? '';
  return from === to ? [] : [{ type: 'fate.consequence-set', slot, from, to }];
}

export const recover = command({
  id: 'fate.recover',
  input: bySlot,
  examples: eachSlot,
  title: () => 'Consequence',
  decide: ({ sheet, input }) => setConsequence(sheet, input.slot, ''),
});

const HEALS_AFTER: Readonly<Record<number, string>> = {
  2: 'a whole scene',
  4: 'a whole session',
  6: 'a breakthrough',
};

export const writeConsequence = command({
  id: 'fate.write-consequence',
  input: bySlot,
  examples: eachSlot,
  title: () => 'Consequence',
  form: ({ sheet, input }) => ({
    title: `${capitalised(input.slot)} consequence`,
    help: `Someone must first treat it, against ${rung(ABSORBS[input.slot])}. It then clears after ${HEALS_AFTER[ABSORBS[input.slot]]}.`,
    fields: [{ kind: 'text', key: 'text', label: 'What it is', initial: sheet.consequences.get(input.slot) }],
    other: sheet.consequences.has(input.slot) && linkTo('Recovered', recover, input),
  }),
  decide: ({ sheet, input }, values) => setConsequence(sheet, input.slot, values.text('text')),
});

export const correctClock = command({
  id: 'fate.correct-clock',
  title: ({ sheet }) => (sheet.gone ? 'Brought back' : 'The clock'),
  form: ({ sheet: { clock, gone, name } }) => ({
    title: gone ? 'Bring them back' : 'Correct the clock',
    corrects: !gone && clock < SPACES,
    help: `This is for the gamemaster. ${gone ? `${name} returns to play, with this much of the clock filled.` : 'It does not count as marking corruption.'}`,
    submit: gone && 'Bring back',
    fields: [
      {
        kind: 'number',
        key: 'clock',
        label: 'Filled spaces',
        min: 0,
        max: SPACES - 1,
        initial: Math.min(clock, SPACES - 1),
        presets: [0, 1, 2, 3],
      },
    ],
  }),
  decide: ({ sheet: { clock, gone } }, values) => [
    gone !== undefined && { type: 'fate.returned' },
    { type: 'fate.clock-set', from: clock, to: values.number('clock') },
  ],
});
