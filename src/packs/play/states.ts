import { companionsOf } from '#engine/companions.ts';
import type { Field } from '#engine/field.ts';
import type { Prompt } from '#engine/prompt.ts';
import { is } from '#engine/statechart.ts';
import { capitalised, listed, nameKey } from '#engine/words.ts';
import type { Happening } from '#engine/world.ts';
import { expressionOf, namesIn, written } from '../format/formula.ts';
import { LIMITS } from '../format/limits.ts';
import { branchesOf, END, PLACEHOLDER, trackIn, waysOf } from '../format/parts.ts';
import { reckon } from '../format/reckon.ts';
import type { Branch, Deed, Question, WrittenProcedure, WrittenState } from '../format/schema.ts';
import { TOTAL } from '../format/survey.ts';
import { dueFrom, leaveDue } from './deeds.ts';
import type { Host } from './host.ts';
import { branchFor, judgeOf, stakesOf } from './results.ts';
import { againstTarget, type Taken } from './rolling.ts';
import type { Act, Builder, Node, Now } from './rule.ts';
import { filledIn, holds } from './scope.ts';
import { spoken, withGaps } from './spoken.ts';
import { addDeeds, condition, remembering, throwing } from './steps.ts';

export const answerKey = (name: string): string => `${nameKey(name)}?`;

function fieldOf(
  now: Now,
  name: string,
  { kind, label = capitalised(name), min = 0, max = LIMITS.number, start }: Question,
): Field {
  const base = { key: answerKey(name), label };
  if (kind === 'number') return { ...base, kind, min, max, initial: start };
  if (kind === 'text') return { ...base, kind };
  if (kind === 'yes or no') return { ...base, kind: 'toggle', initial: Boolean(start) };
  const options = [
    ...companionsOf(now).map(({ id, name }) => ({ id, label: name })),
    { id: now.owner, label: now.sheet.name },
  ];
  return { ...base, kind: 'one', options };
}

/** The part of a state that asks for some answers, and remembers each by its name. */
function asking(
  builder: Builder,
  questions: readonly [string, Question][],
  prompt: (now: Now) => Pick<Prompt, 'id' | 'title' | 'help'>,
  target: string,
): Pick<Node, 'meta' | 'on'> {
  const take: Act = (now, { values }) => {
    const answers = questions.map(([name]) => [name, values.all[answerKey(name)] ?? 0] as const);
    // What a player has put into words belongs in the story.
    const [key = '', { label = capitalised(key) } = {}] = questions.find(([, { kind }]) => kind === 'text') ?? [];
    return [
      key !== '' && { upshot: { text: `${label.replace(/[^?.!:]$/, '$&:')} ${values.text(answerKey(key))}` } },
      remembering(
        now,
        Object.fromEntries(answers.map(([name, value]) => [name, typeof value === 'string' ? value : Number(value)])),
      ),
    ];
  };
  return {
    meta: {
      ask: (now) => ({
        kind: 'form',
        ...prompt(now),
        submit: 'Go on',
        fields: questions.map(([name, each]) => fieldOf(now, name, each)),
      }),
    },
    on: { entered: { target, actions: builder.action('take the answers', take) } },
  };
}

function describeState(name: string, { text, roll, under, against, choose, wait }: WrittenState): string {
  const aim =
    under === undefined ? (against === undefined ? '' : ` against ${spoken(against)}`) : ` under ${spoken(under)}`;
  if (wait) return `Wait ${wait}, and then: ${text ?? `${name}.`}`;
  if (choose)
    return `${text ?? `${capitalised(name)}.`} Choose from ${listed(Object.keys(choose).map((key) => `“${key}”`))}.`;
  return `${capitalised(name)}.${roll === undefined ? '' : ` Roll ${spoken(roll)}${aim}.`}`;
}

/** Adds a procedure's states. It gives the key of the first, and of each at which a wait is taken up. */
export function addProcedure(
  builder: Builder,
  title: string,
  { states, public: isPublic }: WrittenProcedure,
  host: Host,
  end: string,
): { first: string; afterWaits: Map<string, string> } {
  const { pack, hash } = builder.edition;
  const keys = new Map(Object.keys(states).map((name) => [nameKey(name), builder.reserve(name)]));
  const keyOf = (name: string): string => keys.get(nameKey(name)) ?? end;
  const afterWaits = new Map<string, string>();
  const fill = (now: Now, text?: string): string | undefined => text && filledIn(now, pack, now.memo.locals, text);

  function onTo(next: Branch['next']): string {
    const ways = waysOf(next).map((way) => ({
      guard: way.if === undefined ? undefined : condition(builder, way.if),
      target: keyOf(way.go),
    }));
    if (ways.length === 1) return ways[0]?.target ?? end;
    return builder.put(builder.reserve('which way'), {
      description: 'It can go several ways.',
      tags: 'bookkeeping',
      always: ways,
    });
  }

  function branchTo(
    { key, price = {}, text, do: deeds = [], next }: Branch & { key?: string },
    otherwise: () => string,
    isSaid = true,
  ): string {
    const paying = Object.entries(price).map(
      ([change, by]): Deed => ({ change, by: typeof by === 'number' ? -by : `-(${by})` }),
    );
    const all = [...paying, ...(text && isSaid ? [{ say: text }] : []), ...deeds];
    return addDeeds(
      builder,
      all,
      next ? onTo(next) : otherwise(),
      key && `On ${/^\p{Lu}/u.test(key) ? `“${key}”` : key}: `,
    );
  }

  function choiceOf(now: Now, { key, text, price = {}, needs }: Branch & { key: string }) {
    const scope = builder.scope(now);
    const costs = Object.entries(price).map(([name, formula]) => ({
      name,
      cost: reckon(expressionOf(formula), scope),
      has: scope(name) - Math.max(0, trackIn(pack, name)?.min ?? 0),
    }));
    const short = costs.find(({ cost, has }) => cost > has);
    const detail = [
      costs.length > 0 && `Costs ${listed(costs.map(({ name, cost }) => `${cost} ${name}`))}.`,
      fill(now, text),
    ];
    const refused = short
      ? `There is not enough ${short.name}.`
      : holds(scope, needs)
        ? undefined
        : `It needs ${needs}.`;
    return { id: key, label: key, detail: detail.filter(Boolean).join(' ') || undefined, refused };
  }

  function rolls(name: string, key: string, state: WrittenState, onwards: () => string): Pick<Node, 'meta' | 'on'> {
    const [dice, aim, isUnder] = [
      expressionOf(state.roll ?? 0),
      state.under ?? state.against,
      state.under !== undefined,
    ];
    const { target, judge: plainly } = aim === undefined ? {} : againstTarget(dice, expressionOf(aim), isUnder);
    const judge = judgeOf(state, host, plainly);
    const of = [title, ...namesIn(dice), ...(isUnder && target ? [...namesIn(target.of), written(target.of)] : [])];
    const branches = new Map(branchesOf(state).map((branch) => [branch.key, branchTo(branch, onwards)]));
    const ways = (judge?.outcomes ?? []).map(({ id }) => ({
      guard: builder.guard(id, ({ memo }) => memo.outcome === id),
      target: branches.get(branchFor(state, id)?.key ?? '') ?? onwards(),
    }));
    const again = state.explode
      ? [{ guard: builder.guard('a die explodes', ({ memo }) => memo.throwing !== undefined), target: key }]
      : [];
    const always = [...again, ...ways.slice(0, -1), { target: ways.at(-1)?.target ?? onwards() }];
    const reading = builder.put(builder.reserve(`${name} result`), {
      description: 'Read the dice.',
      tags: 'bookkeeping',
      always,
    });
    const thrown = { id: key, title: capitalised(name), dice, explode: state.explode, target, judge, modifier: 0, of };
    function conclude(now: Now, { outcome }: Taken, faces: readonly number[]): Happening[] {
      const [text, tone] = [branchFor(state, outcome)?.text, judge?.outcomes.find(({ id }) => id === outcome)?.tone];
      if (!text) return [];
      // A range says nothing to the table. A rule that another has started is given locals, and is not announced.
      const isTold = isPublic && !target && !now.input.locals;
      return [
        { upshot: { text: fill(now, text) ?? text, tone } },
        isTold === true && { verdict: { faces, result: text.replace(PLACEHOLDER, '…').replace(/\.$/, '') } },
      ];
    }
    const [stakes, names] = [stakesOf(pack, state), [TOTAL, ...(state.as ? [state.as] : [])]];
    return throwing(builder, (now) => ({ ...thrown, stakes, help: fill(now, state.text) }), reading, names, conclude);
  }

  function stop(name: string, key: string, state: WrittenState): Omit<Node, 'description'> {
    let onwardsKey: string | undefined;
    const onwards = (): string => (onwardsKey ??= onTo(state.next));
    const heading = (now: Now) => ({ id: key, title: capitalised(name), help: fill(now, state.text) });
    if (state.roll !== undefined) return rolls(name, key, state, onwards);
    if (state.ask) return asking(builder, Object.entries(state.ask), heading, onwards());
    if (state.choose) {
      const choices = branchesOf(state);
      return {
        meta: {
          ask: (now) => ({ kind: 'choice', ...heading(now), choices: choices.map((choice) => choiceOf(now, choice)) }),
        },
        on: { chosen: choices.map((choice) => ({ guard: is(choice.key), target: branchTo(choice, onwards, false) })) },
      };
    }
    afterWaits.set(name, onwards());
    const wait: Act = (now) => {
      const rule = { pack: hash, key: builder.key, at: name, locals: now.memo.locals };
      return [
        leaveDue(now, { title: `${title}: ${fill(now, state.text) ?? name}`, rule, from: dueFrom(now, state.wait) }),
      ];
    };
    return { entry: builder.action(`wait ${state.wait}`, wait), always: end };
  }

  for (const [name, state] of Object.entries(states)) {
    const { do: deeds = [], roll, ask, choose, wait } = state;
    const description = withGaps(describeState(name, state));
    if (roll === undefined && !ask && !choose && !wait) {
      builder.put(keyOf(name), { description, on: { resumed: branchTo(state, () => end) } });
    } else if (deeds.length === 0) {
      builder.put(keyOf(name), { description, ...stop(name, keyOf(name), state) });
    } else {
      const key = builder.reserve(name);
      builder.put(key, { description, ...stop(name, key, state) });
      builder.put(keyOf(name), { description, tags: 'bookkeeping', always: addDeeds(builder, deeds, key) });
    }
  }
  return { first: keyOf(Object.keys(states)[0] ?? END), afterWaits };
}
