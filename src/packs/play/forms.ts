import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { type Field, type Fields, optionsOf, type Values } from '#engine/field.ts';
import { linkTo } from '#engine/prompt.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import type { TableWorld } from '#engine/world.ts';
import { expressionOf, namesIn, parseFormula } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { rollKey, several, trackIn, tracksOf } from '../format/parts.ts';
import { amountOf, type Deed, type Pack, type Trigger, verbsOf, WHENS } from '../format/schema.ts';
import { hostOf, tableCommand } from './host.ts';
import { amend, linesOf, ownPack, replacing, rowsField, tableFrom } from './own-pack.ts';

// House rules with no YAML. Each form edits the table's own pack.

const named = v.object({ name: v.optional(v.string()) });

function checkFormula(text: string): string | undefined {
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
  title: () => 'Table',
  form(world) {
    const { name } = world.input;
    const table = ownPack(world).tables?.[name ?? ''];
    const hint = 'Such as 2D6, or 1D10 + Madness. Left blank, the rows decide.';
    return {
      title: name ?? 'Paste a table',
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
  { id: 'table secret', label: 'The gamemaster' },
];

export const writeTrack = tableCommand({
  id: 'pack.write-track',
  input: named,
  title: () => 'Track',
  form(world) {
    const [{ name }, pack] = [world.input, ownPack(world)];
    const [track, written] = [trackIn(pack, name), pack.tracks?.[name ?? '']];
    const bound = { kind: 'number', min: -LIMITS.number, max: LIMITS.number, optional: true } as const;
    return {
      title: name ?? 'Make a track',
      fields: [
        nameField(name),
        { ...bound, key: 'max', label: 'Highest', hint: 'Leave it blank for no limit.', initial: written?.max },
        {
          kind: 'one',
          key: 'keeper',
          label: 'Kept by',
          options: KEEPERS,
          initial: track && `${track.isTables ? 'table' : 'character'} ${track.isSecret ? 'secret' : 'public'}`,
        },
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

const WHEN_LABELS: Readonly<Record<string, string>> = {
  roll: 'A roll is made',
  track: 'A track reaches',
  wound: 'A wound is taken',
};
const DOINGS = {
  change: 'Add to a number',
  set: 'Set a number',
  roll: 'Roll on a table',
  say: 'Say something',
  due: 'Leave something due',
};
const MOST_DEEDS = 4;

const one = (key: string, label: string, names: readonly string[], initial?: string): Field => ({
  kind: 'one',
  key,
  label,
  options: optionsOf(names),
  initial,
});

function deedFields(world: TableWorld, deeds: readonly Deed[], place = 0): Fields {
  const [pack, deed = {}, key] = [ownPack(world), deeds[place], `then ${place}`];
  const [[verb], tables, tracks] = [
    verbsOf(deed),
    Object.keys(pack.tables ?? {}),
    tracksOf(pack).map(({ name }) => name),
  ];
  const options = Object.entries(DOINGS).flatMap(([id, label]) =>
    id === 'roll' && tables.length === 0 ? [] : { id, label },
  );
  const [nth, was] = [place > 0 ? ` (${place + 1})` : '', verb && deed[verb]];
  function detailsOf(doing: string): Fields {
    const initial = doing === verb ? was : undefined;
    if (doing === 'roll') return [one(`${key} roll`, `Table${nth}`, tables, initial)];
    if (doing === 'say' || doing === 'due')
      return [{ kind: 'text', key: `${key} ${doing}`, label: `Words${nth}`, initial }];
    const suggestions = [...tracks, ...hostOf(world.game).numbers];
    const amount = doing === verb ? String(amountOf(deed)) : doing === 'set' ? '0' : '1';
    return [
      {
        kind: 'text',
        key: `${key} ${doing}`,
        label: `Track or number${nth}`,
        suggestions,
        initial: initial ?? tracks.at(-1),
      },
      {
        kind: 'text',
        key: `${key} amount`,
        label: `Amount${nth}`,
        hint: 'Such as 1, 1D3 or −2.',
        initial: amount,
        check: checkFormula,
      },
    ];
  }
  const rest = (doing: string): Fields =>
    doing ? [...detailsOf(doing), ...(place + 1 < MOST_DEEDS ? deedFields(world, deeds, place + 1) : [])] : [];
  return [
    {
      kind: 'one',
      key,
      label: place > 0 ? `And then${nth}` : 'Then',
      options: place > 0 ? [{ id: '', label: 'Nothing more' }, ...options] : options,
      initial: verb,
    },
    (above) => rest(above.text(key)),
  ];
}

function whenFields(world: TableWorld, when: string, from?: Trigger): Fields {
  const [host, tracks] = [hostOf(world.game), tracksOf(ownPack(world))];
  const initial = from?.when === when ? several(from.of)[0] : undefined;
  if (when === 'track')
    return [
      one(
        'track',
        'Track',
        tracks.map(({ name }) => name),
        initial,
      ),
      (above) => {
        const max = ownPack(world).tracks?.[above.text('track')]?.max;
        return [
          {
            kind: 'number',
            key: 'reaches',
            label: 'Reaches',
            min: -LIMITS.number,
            max: LIMITS.number,
            initial: from?.reaches ?? max,
          },
        ];
      },
    ];
  if (when === 'wound') return [];
  if (when !== 'roll')
    return [
      {
        kind: 'toggle',
        key: 'once',
        label: 'Once for the table, and not for each character',
        initial: from?.for === 'table',
      },
    ];
  const results = [...new Set(['failure', 'success', ...(host.results ?? [])])].map((id) => ({
    id,
    label: capitalised(id),
  }));
  return [
    {
      kind: 'text',
      key: 'of',
      label: 'Roll of',
      hint: 'Leave it blank for any roll.',
      optional: true,
      suggestions: [...(host.rolls ?? []), ...host.numbers],
      initial,
    },
    {
      kind: 'one',
      key: 'result',
      label: 'Result',
      options: [...results, { id: '', label: 'Any' }],
      initial: from && (several(from.result)[0] ?? ''),
    },
  ];
}

function triggerFrom(values: Values): Trigger {
  const when = values.text('when') as Trigger['when'];
  const deeds = Array.from({ length: MOST_DEEDS }, (_, place) => `then ${place}`).flatMap((key): Deed[] => {
    const [verb, amount] = [values.text(key), values.text(`${key} amount`)];
    return verb
      ? [{ [verb]: values.text(`${key} ${verb}`), ...(amount && { [verb === 'set' ? 'to' : 'by']: amount }) }]
      : [];
  });
  return {
    when,
    of: values.text('track') || values.text('of') || undefined,
    result: values.text('result') || undefined,
    reaches: when === 'track' ? values.number('reaches') : undefined,
    for: values.flag('once') ? 'table' : undefined,
    do: deeds,
  };
}

/** A name that the game does not list is taken as the sheet's own, if some sheet here has it. */
function usesWith(world: TableWorld, pack: Pack, { of, do: deeds }: Trigger): Pack['uses'] {
  const host = hostOf(world.game);
  const known = new Set(
    [...host.numbers, ...(host.rolls ?? []), ...(pack.uses ?? []), ...tracksOf(pack).map(({ name }) => name)].map(
      rollKey,
    ),
  );
  const onSheets = [...world.others.values()].flatMap((sheet) => world.game.figures.on(sheet).map(({ name }) => name));
  const wanted = [
    ...several(of),
    ...deeds.flatMap((deed) => [deed.change ?? deed.set ?? '', ...namesIn(expressionOf(amountOf(deed)))]),
  ].map(nameKey);
  const uses = [
    ...(pack.uses ?? []),
    ...new Set(onSheets.filter((name) => wanted.includes(nameKey(name)) && !known.has(rollKey(name)))),
  ];
  return uses.length > 0 ? uses : undefined;
}

/** Whether the form can show all of a trigger, and so would lose nothing of it. */
export function fitsForm(trigger: Trigger): boolean {
  const isPlain = (deed: Deed): boolean =>
    Object.keys(deed).every((key) => key in DOINGS || key === 'by' || key === 'to');
  const extras = [
    trigger.name,
    trigger.if,
    trigger.falls,
    trigger.for === 'table' ? undefined : trigger.for,
    several(trigger.of)[1],
    several(trigger.result)[1],
  ];
  return extras.every((extra) => extra === undefined) && trigger.do.length <= MOST_DEEDS && trigger.do.every(isPlain);
}

export const writeRule = tableCommand({
  id: 'pack.write-rule',
  input: v.object({ place: v.optional(integer) }),
  title: () => 'House rule',
  form(world) {
    const [{ place }, pack] = [world.input, ownPack(world)];
    const from = pack.triggers?.[place ?? -1];
    const whens = WHENS.filter(
      (when) => !hostOf(world.game).lacks?.includes(when) && (when !== 'track' || tracksOf(pack).length > 0),
    );
    return {
      title: 'When… then…',
      fields: [
        {
          kind: 'one',
          key: 'when',
          label: 'When',
          options: whens.map((id) => ({ id, label: WHEN_LABELS[id] ?? capitalised(id) })),
          initial: from?.when,
        },
        (above) => whenFields(world, above.text('when'), from),
        ...deedFields(world, from?.do ?? []),
      ],
      other: from && linkTo('Remove', removePart, { from: 'triggers', key: String(place) }),
    };
  },
  decide(world, values) {
    const [pack, trigger] = [ownPack(world), triggerFrom(values)];
    const { triggers = [] } = pack;
    return amend(world, {
      uses: usesWith(world, pack, trigger),
      triggers: triggers.toSpliced(world.input.place ?? triggers.length, 1, trigger),
    });
  },
});
