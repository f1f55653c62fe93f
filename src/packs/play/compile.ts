import type { Procedure, Refusal } from '#engine/procedure.ts';
import { firmly } from '#engine/procedure.ts';
import { createStatechart, done } from '#engine/statechart.ts';
import { capitalised } from '#engine/words.ts';
import { several } from '../format/parts.ts';
import type { Pack, Trigger } from '../format/schema.ts';
import { type Survey, surveyOf } from '../format/survey.ts';
import { dueIn, holderOf } from './dues.ts';
import { addGathering } from './gathering.ts';
import type { Host, PackOpening, PackWorld } from './host.ts';
import type { Edition } from './loaded.ts';
import { type Act, Builder, type Memo, type RuleInput, ruleInput } from './rule.ts';
import { holds, scopeOf } from './scope.ts';
import { addProcedure } from './states.ts';
import { addDeeds, describeDeed } from './steps.ts';
import { addTable } from './tables.ts';
import type { Due, TrackedEvent } from './tracked.ts';

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export function describeWhen({ when, of, result, reaches, falls }: Trigger): string {
  if (when === 'track') return `${of} ${reaches === undefined ? `falls to ${falls}` : `reaches ${reaches}`}`;
  if (when !== 'roll') return when === 'wound' ? 'a wound' : when.replace('session', 'game session');
  return `${result ? `${either.format(several(result))} on ` : ''}${of ? either.format(several(of)) : 'any roll'}`;
}

function partOf({ tables, procedures, triggers }: Pack, key: string) {
  const [, kind, name = ''] = /^(\w+) (.*)$/s.exec(key) ?? [];
  const find = <Part>(parts: Readonly<Record<string, Part>> = {}): Part | undefined =>
    new Map(Object.entries(parts)).get(name);
  return {
    name,
    table: kind === 'table' ? find(tables) : undefined,
    procedure: kind === 'procedure' ? find(procedures) : undefined,
    trigger: kind === 'trigger' ? triggers?.[Number(name)] : undefined,
  };
}

export function titleOf(pack: Pack, key: string): string {
  const { name, trigger } = partOf(pack, key);
  return trigger ? (trigger.name ?? capitalised(describeWhen(trigger))) : name;
}

/** What a trigger does, since its title says only when. */
export const describeThen = (trigger: Trigger): string => capitalised(trigger.do.map(describeDeed).join(', then '));

export const triggerAt = (pack: Pack, key: string): Trigger | undefined => partOf(pack, key).trigger;

export const ruleId = ({ hash }: Edition, key: string): string => `pack ${hash} ${key}`;

export const isRipe = ({ table }: PackWorld, { from }: Due): boolean => !from || table[from.unit] >= from.at;

export function describeWait({ game }: PackWorld, { from }: Due): string {
  if (!from) return '';
  return `Not until ${from.unit === 'day' ? game.calendar.format(from.at) : `${from.unit.replace('session', 'game session')} ${from.at}`}.`;
}

export function settle(world: PackWorld, id: string, dropped?: string): TrackedEvent | { atTable: TrackedEvent } {
  const event: TrackedEvent = { type: 'pack.due-settled', id, dropped };
  return holderOf(world, id) === 'sheet' ? event : { atTable: event };
}

const takeUp: Act = (now) => {
  const due = dueIn(now, now.input.due);
  return [
    { remember: { locals: due?.rule?.locals ?? now.input.locals ?? {}, at: due?.rule?.at } },
    due !== undefined && settle(now, due.id),
  ];
};

function compile(edition: Edition, survey: Survey, host: Host): Procedure<RuleInput> {
  const [{ pack }, { key }] = [edition, survey];
  const { name, table, procedure, trigger } = partOf(pack, key);
  const builder = new Builder(edition, key);
  const end = builder.reserve('done');
  const { first, afterWaits = new Map<string, string>() } = procedure
    ? addProcedure(builder, name, procedure, host, end)
    : {
        first: table ? addTable(builder, name, table, end) : addDeeds(builder, trigger?.do ?? [], end),
        afterWaits: undefined,
      };
  const resumings = [...afterWaits].map(([at, target]) => ({
    guard: builder.guard(`it has waited at ${at}`, ({ memo }) => memo.at === at),
    target,
  }));
  const bookkeeping = { description: 'It begins, or is taken up again.', tags: 'bookkeeping' } as const;
  // The beginning is the first way on, so that the rule's steps are read out from there.
  const start =
    resumings.length === 0
      ? first
      : builder.put(builder.reserve('taking up'), {
          ...bookkeeping,
          always: [
            {
              guard: builder.guard('it is just beginning', ({ memo }) => !afterWaits.has(memo.at ?? '')),
              target: first,
            },
            ...resumings,
          ],
        });
  const initial = builder.put(builder.reserve('opening'), {
    ...bookkeeping,
    entry: builder.action('begin', takeUp),
    always: addGathering(builder, survey, start),
  });
  builder.put(end, done);

  function refusal(opening: PackOpening<RuleInput>): Refusal | undefined {
    const due = dueIn(opening, opening.input.due);
    if (due) return isRipe(opening, due) ? undefined : { reason: describeWait(opening, due) };
    if (opening.input.due) return firmly('This is no longer due.');
    return holds(scopeOf(opening, pack, {}), procedure?.needs)
      ? undefined
      : { reason: `It needs ${procedure?.needs}.` };
  }
  const memo: Memo = { locals: {}, total: 0, outcome: '' };
  return {
    id: ruleId(edition, key),
    answersAnAsk: Boolean(procedure ?? table) && !(procedure ?? table)?.hidden,
    input: ruleInput,
    machine: createStatechart('pack', builder.chart(initial), memo),
    agency: procedure && !procedure.hidden ? 'chosen' : 'clerical',
    title: () => titleOf(pack, key),
    announce: () => (procedure?.public ? name : undefined),
    refusal,
  };
}

const compiled = new WeakMap<Pack, Map<string, Procedure<RuleInput> | undefined>>();

/** One of a pack's tables, procedures or triggers as a statechart. Its id holds the pack's hash, which pins its runs. */
export function ruleIn(edition: Edition, key: string, host: Host): Procedure<RuleInput> | undefined {
  const rules = compiled.get(edition.pack) ?? new Map();
  compiled.set(edition.pack, rules);
  if (!rules.has(key)) {
    const survey = surveyOf(edition.pack).find((each) => each.key === key);
    rules.set(key, survey && compile(edition, survey, host));
  }
  return rules.get(key);
}
