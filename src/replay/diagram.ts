import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { bareName } from '#engine/statechart.ts';

/** Every way from one state to another. */
export interface Exit {
  readonly id: string;
  readonly target: string;
  /** Empty where there is only one way on. */
  readonly when: string;
}

export interface Box {
  readonly id: string;
  /** Its place in the diagram, by which exits name it. */
  readonly number: number;
  readonly description: string;
  /** The app's own housekeeping, which is no step of the rule. */
  readonly isBookkeeping: boolean;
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

/** A guard's name often leaves out its subject, or its article. */
const NO_SUBJECT =
  /^(?=(is|was|has|needs|lacks|costs|falls|reaches|leaves|takes|waits|outrages|outweighs|already|disrupts|kills)\b)/;
const NO_ARTICLE = /^(?=(amount|clock|companion|damage|target) )/;

const RESULTS = ['critical', 'special', 'success', 'failure', 'fumble'];

const ANSWERS: Readonly<Record<string, string>> = {
  rolled: 'if you roll',
  chosen: 'if you choose instead',
  entered: 'if you write it in',
};

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/**
 * Draws a statechart in plain words. A transition reads as its description, or else as its guard's name. `terms` are
 * the game's own, which keep their capitals.
 */
export function diagramOf(machine: AnyStateMachine, terms: readonly string[] = []): Box[] {
  const spelling = new Map(terms.map((term) => [term.toLowerCase(), term]));
  const words = (name: string): string =>
    name
      .split(/(?=[A-Z])|(?<=[a-z])(?=\d)|-/)
      .map((word) => spelling.get(word.toLowerCase()) ?? word.toLowerCase())
      .join(' ');

  function condition(guard: NonNullable<AnyTransitionDefinition['guard']>): string {
    if (typeof guard === 'function') return 'if its condition holds';
    const { type, params = [] } = typeof guard === 'string' ? { type: guard } : guard;
    // Parameters that are worked out during the run have no words.
    const given = (typeof params === 'function' ? [] : [params].flat()).map((param) => words(String(param)));
    const name = words(bareName(type));
    const outcomes = type === 'is' ? given : RESULTS.filter((result) => result === name);
    if (outcomes.length === 0)
      return `if ${`${name} ${either.format(given)}`.trim().replace(NO_SUBJECT, 'it ').replace(NO_ARTICLE, 'the ')}`;
    const isRolled = outcomes.every((outcome) => RESULTS.includes(outcome));
    return isRolled ? `on a ${either.format(outcomes)}` : `on ${either.format(outcomes.map((each) => `“${each}”`))}`;
  }

  function exitsOf(node: AnyStateNode): Exit[] {
    const ways = new Map<AnyStateNode, Set<string>>();
    const hasOneWayOn = new Set(choicesAt(node).flat().map(targetOf)).size === 1;
    for (const choices of choicesAt(node)) {
      for (const transition of choices) {
        const plainly = choices.length > 1 ? 'otherwise' : (ANSWERS[transition.eventType] ?? '');
        const when = transition.description ?? (transition.guard ? condition(transition.guard) : plainly);
        ways.set(targetOf(transition), new Set(ways.get(targetOf(transition))).add(when));
      }
    }
    return [...ways].map(([target, whens]) => ({
      id: exitId(node, target),
      target: target.id,
      when: hasOneWayOn ? '' : whens.has('otherwise') ? 'otherwise' : either.format([...whens].filter(Boolean)),
    }));
  }

  let count = 0;
  function boxesIn(parent: AnyStateNode): Box[] {
    const isInitial = (node: AnyStateNode): number => Number(node.key === parent.config.initial);
    return Object.values<AnyStateNode>(parent.states)
      .sort((a, b) => isInitial(b) - isInitial(a))
      .map((node) => ({
        id: node.id,
        number: ++count,
        description: node.description ?? '',
        isBookkeeping: node.tags.includes('bookkeeping'),
        role: node.type === 'final' ? 'ends' : node.meta ? 'asks' : 'passes',
        inner: boxesIn(node),
        exits: exitsOf(node),
      }));
  }
  return boxesIn(machine.root);
}

export const everyBox = (boxes: readonly Box[]): Box[] => boxes.flatMap((box) => [box, ...everyBox(box.inner)]);

/** The rule as steps to read: every state, less those that only end it. */
export function stepsOf(boxes: readonly Box[]): Box[] {
  return boxes.filter(({ isBookkeeping }) => !isBookkeeping).map((box) => ({ ...box, inner: stepsOf(box.inner) }));
}
