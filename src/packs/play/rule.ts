import * as v from 'valibot';
import type { Action, AnyChart, State } from '#engine/statechart.ts';
import type { Context, Happening } from '#engine/world.ts';
import type { Scope } from '../format/reckon.ts';
import type { PackSheet, PackTable } from './host.ts';
import type { Edition } from './loaded.ts';
import { scopeOf } from './scope.ts';
import { type Locals, localsSchema } from './tracked.ts';

export const ruleInput = v.object({
  locals: v.optional(localsSchema),
  /** The due thing that it settles, which says where it takes up. */
  due: v.optional(v.string()),
  /** For a table, the modifier that it is rolled with, or the row that one of the game's own rules has rolled. */
  plus: v.optional(v.number()),
  row: v.optional(v.string()),
  /** The end of some time that set it off, by a name that every phone gives it. */
  end: v.optional(v.string()),
  /** It is the table's doing, and reads no sheet. */
  isTables: v.optional(v.boolean()),
});

export type RuleInput = v.InferOutput<typeof ruleInput>;

export interface Memo {
  readonly locals: Locals;
  /** The state to take up at. */
  readonly at?: string;
  /** A roll that has dice still to explode. */
  readonly throwing?: { readonly chains: readonly (readonly number[])[]; readonly modifier: number };
  /** How the last roll came out. */
  readonly total: number;
  readonly outcome: string;
}

export type Now = Context<PackSheet, PackTable, RuleInput, Memo>;
export type Act = Action<Now, Happening>;
export type Node = State<Now, string, string>;

/** Gathers one rule's states, actions and guards. Their names are words, since the diagram shows them. */
export class Builder {
  readonly edition: Edition;
  readonly key: string;
  readonly #states = new Map<string, Node | undefined>();
  readonly #actions = new Map<string, Act>();
  readonly #guards = new Map<string, (now: Now) => boolean>();

  constructor(edition: Edition, key: string) {
    this.edition = edition;
    this.key = key;
  }

  scope(now: Now): Scope {
    return scopeOf(now, this.edition.pack, now.memo.locals);
  }

  /** Takes a key for a state that will be put later. */
  reserve(words: string): string {
    const stem =
      words
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim()
        .slice(0, 40) || 'step';
    let key = /^\d+$|^constructor$/.test(stem) ? `at ${stem}` : stem;
    for (let count = 2; this.#states.has(key); count++) key = `${stem} (${count})`;
    this.#states.set(key, undefined);
    return key;
  }

  put(key: string, node: Node): string {
    this.#states.set(key, node);
    return key;
  }

  action(words: string, act: Act): string {
    return named(this.#actions, words, act);
  }

  guard(words: string, holds: (now: Now) => boolean): string {
    return named(this.#guards, words, holds);
  }

  /** Its states are put in the order of play, which is how the rule's steps are read out. */
  chart(initial: string): AnyChart {
    const finished: [string, Node][] = [];
    const [seen, path] = [new Set([initial]), [initial]];
    for (let key = path.at(-1); key !== undefined; key = path.at(-1)) {
      const node = this.#states.get(key) as Node;
      const next = targetsOf(node).findLast((target) => !seen.has(target));
      if (next === undefined) finished.push([path.pop() as string, node]);
      else path.push(next);
      seen.add(next ?? key);
    }
    const [states, actions, guards] = [finished.reverse(), this.#actions, this.#guards].map((entries) =>
      Object.fromEntries<unknown>(entries),
    );
    return { initial, states, actions, guards } as AnyChart;
  }
}

function targetsOf({ on = {}, always = [] }: Node): string[] {
  return [...Object.values(on), always].flat().map((way) => (typeof way === 'string' ? way : way.target));
}

/** The diagram shows what follows the stroke, and takes a hyphen or a capital for the start of a word. */
function named<Part>(parts: Map<string, Part>, words: string, part: Part): string {
  const name = `${parts.size}/${words.toLowerCase().replaceAll('/', '÷').replaceAll('-', '−')}`;
  parts.set(name, part);
  return name;
}
