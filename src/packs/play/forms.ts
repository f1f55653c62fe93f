import * as v from 'valibot';
import type { Field } from '#engine/field.ts';
import { gamemasterOf } from '#engine/gamemaster.ts';
import { linkTo } from '#engine/prompt.ts';
import { parseFormula } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { trackIn } from '../format/parts.ts';
import { tableCommand } from './host.ts';
import { amend, linesOf, ownPack, replacing, rowsField, tableFrom } from './own-pack.ts';

// House rules with no YAML. Each form edits the table's own pack.

const named = v.object({ name: v.optional(v.string()) });

export function checkFormula(text: string): string | undefined {
  const parsed = parseFormula(text);
  return 'error' in parsed ? parsed.error : undefined;
}

const nameField = (initial?: string): Field => ({
  kind: 'text',
  key: 'name',
  label: 'Name',
  initial,
  check: (text) =>
    /\p{L}/u.test(text) && !/^(__proto__|prototype|constructor)$/.test(text)
      ? undefined
      : 'Use a name that starts with a capital letter.',
});

export const removePart = tableCommand({
  id: 'pack.remove-part',
  input: v.object({ from: v.picklist(['tables', 'tracks', 'triggers']), key: v.string() }),
  examples: (world) => (ownPack(world).triggers?.length ? [{ from: 'triggers' as const, key: '0' }] : []),
  title: () => 'House rule removed',
  decide(world) {
    const [{ from, key }, pack] = [world.input, ownPack(world)];
    if (from === 'triggers') return amend(world, { triggers: pack.triggers?.toSpliced(Number(key), 1) });
    return amend(world, { [from]: replacing<unknown>(pack[from], key, key) });
  },
});

export const writeTable = tableCommand({
  id: 'pack.write-table',
  input: named,
  title: () => 'Dice table',
  form(world) {
    const { name } = world.input;
    const table = ownPack(world).tables?.[name ?? ''];
    const hint = 'Such as 2D6, or 1D10 + Madness. Leave it blank for one die that fits the rows.';
    return {
      title: name ?? 'Paste a dice table',
      fields: [
        nameField(name),
        {
          kind: 'text',
          key: 'dice',
          label: 'Dice',
          hint,
          optional: true,
          initial: table?.roll?.toString(),
          check: checkFormula,
        },
        (above) => [rowsField(linesOf(table), above.text('dice'))],
      ],
      other: name !== undefined && linkTo('Remove', removePart, { from: 'tables', key: name }),
    };
  },
  decide(world, values) {
    const [{ tables }, { name }] = [ownPack(world), world.input];
    return amend(world, {
      tables: replacing(tables, name, values.text('name'), tableFrom(values, tables?.[name ?? ''])),
    });
  },
});

const KEEPERS = [
  { id: 'character secret', label: 'Each character, in secret' },
  { id: 'character public', label: 'Each character, openly' },
  { id: 'table public', label: 'The table' },
  { id: 'table secret', label: 'The table, in secret' },
];

const whoSees = (gamemaster: string): Readonly<Record<string, string>> => ({
  'character secret': `Only that player and the ${gamemaster} see where it stands.`,
  'character public': 'Everyone sees where each character’s stands.',
  'table public': 'There is one for everybody, and everyone sees it.',
  'table secret': `Only the ${gamemaster} sees where it stands. Players can read its name, and every rule about it.`,
});

const CLOCK_FACE = { min: 1, max: 24, optional: false, hint: 'How many segments the clock has, up to 24.' };

export const writeTrack = tableCommand({
  id: 'pack.write-track',
  input: named,
  title: () => 'House rule: a track',
  form(world) {
    const [{ name }, pack] = [world.input, ownPack(world)];
    const [track, written] = [trackIn(pack, name), pack.tracks?.[name ?? '']];
    const keeper = `${track?.isTables ? 'table' : 'character'} ${track?.isSecret === false ? 'public' : 'secret'}`;
    const bound = { kind: 'number', min: -LIMITS.number, max: LIMITS.number, optional: true } as const;
    return {
      title: name ?? 'Make a track',
      fields: [
        nameField(name),
        (_, typed) => [
          {
            ...bound,
            key: 'max',
            label: 'Highest',
            hint: 'Leave it blank for no limit.',
            initial: written?.max,
            ...((typed.all.clock ?? written?.clock) === true && CLOCK_FACE),
          },
        ],
        (_, typed) => [
          {
            kind: 'one',
            key: 'keeper',
            label: 'Who has it',
            options: KEEPERS,
            initial: keeper,
            hint: whoSees(gamemasterOf(world.game))[typed.text('keeper') || keeper],
          },
        ],
        { kind: 'toggle', key: 'clock', label: 'Draw it as a clock', initial: written?.clock },
        { ...bound, key: 'min', label: 'Lowest', initial: written?.min, advanced: true },
        { ...bound, key: 'start', label: 'Starts at', initial: written?.start, advanced: true },
      ],
      other: name !== undefined && linkTo('Remove', removePart, { from: 'tracks', key: name }),
    };
  },
  decide(world, values) {
    const [{ tracks }, { name }] = [ownPack(world), world.input];
    const [min, max, start] = ['min', 'max', 'start'].map((key) => (values.has(key) ? values.number(key) : undefined));
    const [of, secrecy] = values.text('keeper').split(' ') as ['character' | 'table', string];
    const track = {
      ...tracks?.[name ?? ''],
      of,
      secret: secrecy === 'secret',
      clock: values.flag('clock') || undefined,
      min,
      max,
      start,
    };
    return amend(world, { tracks: replacing(tracks, name, values.text('name'), track) });
  },
});
