import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { bareName } from '#engine/statechart.ts';
import { capitalised, listed } from '#engine/words.ts';

/** Every way from one state to another. */
export interface Exit {
  readonly id: string;
  readonly target: string;
  readonly when: string;
  readonly to: string;
}

export interface Box {
  readonly id: string;
  readonly label: string;
  /** Empty for mere bookkeeping. */
  readonly description: string;
  /** What it does on the way in or out. */
  readonly does: string;
  /** It waits for dice or a choice, ends its part of the rule, or passes straight on. */
  readonly role: 'asks' | 'ends' | 'passes';
  /** The states of a shared step, with the one it starts in first. */
  readonly inner: readonly Box[];
  readonly exits: readonly Exit[];
}

export const exitId = (source: AnyStateNode, target: AnyStateNode): string => `${source.id} → ${target.id}`;

/** A state's transitions, in groups of which the first whose guard holds is taken. */
export function choicesAt(node: AnyStateNode): (readonly AnyTransitionDefinition[])[] {
  return [...node.transitions.values(), node.always ?? []];
}

/** One with no target stays where it is. */
export const targetOf = ({ source, target }: AnyTransitionDefinition): AnyStateNode => target?.[0] ?? source;

/** A guard's name often opens on its verb. */
const NO_SUBJECT = /^(?=(is|was|has|can|owes|needs|lacks) )/;

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Draws a statechart in plain words. `terms` are the game's own, which keep their capitals. */
export function diagramOf(machine: AnyStateMachine, terms: readonly string[] = []): Box[] {
  const spelling = new Map(terms.map((term) => [term.toLowerCase(), term]));
  const words = (name: string): string =>
    name
      .split(/(?=[A-Z])|(?<=[a-z])(?=\d)|-/)
      .map((word) => spelling.get(word.toLowerCase()) ?? word.toLowerCase())
      .join(' ');

  function condition(guard: NonNullable<AnyTransitionDefinition['guard']>): string {
    if (typeof guard === 'string') return words(bareName(guard));
    if (typeof guard === 'function') return 'its condition holds';
    // Parameters that are worked out during the run have no words.
    const given = typeof guard.params === 'function' ? [] : [guard.params ?? []].flat();
    const named = either.format(given.map((param) => words(String(param))));
    return guard.type === 'is' ? named : `${words(bareName(guard.type))} ${named}`.trim();
  }

  function exitsOf(node: AnyStateNode): Exit[] {
    const ways = new Map<AnyStateNode, Set<string>>();
    const hasOneWayOn = new Set(choicesAt(node).flat().map(targetOf)).size === 1;
    for (const choices of choicesAt(node)) {
      for (const transition of choices) {
        const { guard, eventType } = transition;
        const plainly =
          node.meta && node.transitions.has(eventType) && !hasOneWayOn ? `once ${words(eventType)}` : 'then';
        const when = guard
          ? `if ${condition(guard).replace(NO_SUBJECT, 'it ')}`
          : choices.length > 1
            ? 'otherwise'
            : plainly;
        ways.set(targetOf(transition), new Set(ways.get(targetOf(transition))).add(when));
      }
    }
    return [...ways].map(([target, whens]) => ({
      id: exitId(node, target),
      target: target.id,
      when: either.format(whens),
      to: capitalised(words(target.key)),
    }));
  }

  function boxesIn(parent: AnyStateNode): Box[] {
    const isInitial = (node: AnyStateNode): number => Number(node.key === parent.config.initial);
    return Object.values<AnyStateNode>(parent.states)
      .sort((a, b) => isInitial(b) - isInitial(a))
      .map((node) => ({
        id: node.id,
        label: capitalised(words(node.key)),
        description: node.tags.includes('bookkeeping') ? '' : (node.description ?? ''),
        does: listed(
          [...node.entry, ...node.exit].flatMap((name) => (typeof name === 'string' ? words(bareName(name)) : [])),
        ),
        role: node.type === 'final' ? 'ends' : node.meta ? 'asks' : 'passes',
        inner: boxesIn(node),
        exits: exitsOf(node),
      }));
  }
  return boxesIn(machine.root);
}

/** The rule as steps to read: every state, less those that only end it. */
export function stepsOf(boxes: readonly Box[]): Box[] {
  return boxes.filter(({ description }) => description !== '').map((box) => ({ ...box, inner: stepsOf(box.inner) }));
}
