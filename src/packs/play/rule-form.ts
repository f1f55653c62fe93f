import * as v from 'valibot';
import { integer } from '#engine/events.ts';
import { type Field, type Fields, optionsOf, type Values } from '#engine/field.ts';
import { linkTo } from '#engine/prompt.ts';
import { capitalised, nameKey } from '#engine/words.ts';
import type { TableWorld } from '#engine/world.ts';
import { suggestion } from '../format/faults.ts';
import { expressionOf, namesIn } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { rollKey, several, tracksOf } from '../format/parts.ts';
import { amountOf, type Deed, type Pack, type Trigger, verbsOf, WHENS } from '../format/schema.ts';
import { checkFormula, removePart } from './forms.ts';
import { hostOf, tableCommand } from './host.ts';
import { amend, ownPack } from './own-pack.ts';

// A trigger as a form: when… then…

const WHEN_LABELS: Readonly<Record<string, string>> = {
  roll: 'A roll is made',
  track: 'A track reaches',
  wound: 'A wound is taken',
};
const DOINGS = {
  change: 'Add to a number',
  set: 'Set a number',
  roll: 'Roll on a table',
  say: 'Show a message',
  due: 'Leave a reminder',
};
/** What leads to each step. */
const THENS = ['Then', 'And then', 'After that', 'Lastly'];
const MOST_DEEDS = THENS.length;

const one = (key: string, label: string, names: readonly string[], initial?: string): Field => ({
  kind: 'one',
  key,
  label,
  options: optionsOf(names),
  initial,
});

const numbersOnSheets = ({ others, game }: TableWorld): string[] =>
  [...others.values()].flatMap((sheet) => game.figures.on(sheet).map(({ name }) => name));

function checkNumber(world: TableWorld, typed: string): string | undefined {
  const pack = ownPack(world);
  const tracks = tracksOf(pack).map(({ name }) => name);
  const known = [...tracks, ...hostOf(world.game).numbers, ...(pack.uses ?? []), ...numbersOnSheets(world)];
  if (known.some((name) => nameKey(name) === nameKey(typed))) return undefined;
  return `No track, and no sheet on this phone, has “${typed}”.${suggestion(typed, known)}`;
}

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
  const [labelled, was] = [
    (noun: string): string => capitalised(place > 0 ? `${noun} (step ${place + 1})` : noun),
    verb && deed[verb],
  ];
  function detailsOf(doing: string, reached?: string): Fields {
    const initial = doing === verb ? was : undefined;
    if (doing === 'roll') return [one(`${key} roll`, labelled('dice table'), tables, initial)];
    if (doing === 'say' || doing === 'due')
      return [
        {
          kind: 'text',
          key: `${key} ${doing}`,
          label: labelled(doing === 'say' ? 'message' : 'reminder'),
          hint: 'Players can read this under Rule packs.',
          initial,
        },
      ];
    const suggestions = [...tracks, ...hostOf(world.game).numbers];
    const amount = doing === verb ? String(amountOf(deed)) : doing === 'set' ? '0' : '1';
    return [
      {
        kind: 'text',
        key: `${key} ${doing}`,
        label: labelled('track or number'),
        suggestions,
        initial: initial ?? ((doing === 'set' && reached) || tracks.at(-1)),
        check: (name) => checkNumber(world, name),
      },
      {
        kind: 'text',
        key: `${key} amount`,
        label: labelled('amount'),
        hint: 'Such as 1, 1D3 or −2.',
        initial: amount,
        check: checkFormula,
      },
    ];
  }
  const rest = (doing: string, reached: string): Fields =>
    doing ? [...detailsOf(doing, reached), ...(place + 1 < MOST_DEEDS ? deedFields(world, deeds, place + 1) : [])] : [];
  return [
    {
      kind: 'one',
      key,
      label: THENS[place] ?? '',
      hint: place === 0 && tables.length === 0 ? 'To roll on a dice table, paste one first.' : undefined,
      options: place > 0 ? [{ id: '', label: 'Nothing more' }, ...options] : options,
      initial: verb,
    },
    (above) => rest(above.text(key), above.text('track')),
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
      label: 'Which roll',
      hint: `Leave it blank for any roll. ${host.freeRolls ?? ''}`.trim(),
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
function usesWith(world: TableWorld, pack: Pack, { when, of, do: deeds }: Trigger): Pack['uses'] {
  const host = hostOf(world.game);
  const known = new Set(
    [...host.numbers, ...(host.rolls ?? []), ...(pack.uses ?? []), ...tracksOf(pack).map(({ name }) => name)].map(
      rollKey,
    ),
  );
  const onSheets = numbersOnSheets(world);
  const isOnASheet = (name: string): boolean => onSheets.map(nameKey).includes(nameKey(name));
  const purposes = when === 'roll' && host.freeRolls ? several(of).filter((name) => !isOnASheet(name)) : [];
  const wanted = [
    ...several(of),
    ...deeds.flatMap((deed) => [deed.change ?? deed.set ?? '', ...namesIn(expressionOf(amountOf(deed)))]),
  ].map(nameKey);
  const uses = [
    ...(pack.uses ?? []),
    ...new Set(
      [...onSheets, ...purposes].filter((name) => wanted.includes(nameKey(name)) && !known.has(rollKey(name))),
    ),
  ];
  return uses.length > 0 ? uses : undefined;
}

/** With its roll spelt as the game spells it, since that names its card. */
function respelt({ game }: TableWorld, trigger: Trigger): Trigger {
  const { numbers, rolls = [] } = hostOf(game);
  const of = [...numbers, ...rolls].find((name) => rollKey(name) === rollKey(String(trigger.of)));
  return of && trigger.when === 'roll' ? { ...trigger, of } : trigger;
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
      title: 'A house rule',
      fields: [
        {
          kind: 'one',
          key: 'when',
          label: 'When',
          options: whens.map((id) => ({ id, label: WHEN_LABELS[id] ?? capitalised(id) })),
          initial: from?.when,
          hint: whens.includes('track')
            ? undefined
            : 'To act on a track, make one first. For another pack’s track, edit that pack as text.',
        },
        (above) => whenFields(world, above.text('when'), from),
        ...deedFields(world, from?.do ?? []),
      ],
      other: from && linkTo('Remove', removePart, { from: 'triggers', key: String(place) }),
    };
  },
  decide(world, values) {
    const [pack, trigger] = [ownPack(world), respelt(world, triggerFrom(values))];
    const { triggers = [] } = pack;
    return amend(world, {
      uses: usesWith(world, pack, trigger),
      triggers: triggers.toSpliced(world.input.place ?? triggers.length, 1, trigger),
    });
  },
});
