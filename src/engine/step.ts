import * as v from 'valibot';
import { message } from './message.ts';
import { TONES } from './prompt.ts';
import { requestSchema } from './shared-table.ts';

const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());

const terms = list(v.object({ label: v.string(), value: v.number() }));

const orders = v.record(v.string(), v.number());

const answer = v.object({
  prompt: v.string(),
  values: v.optional(v.record(v.string(), v.union([v.number(), v.string(), v.boolean(), list(v.string())]))),
  faces: v.optional(list(v.number())),
  /** The faces came from dice on the table, not from the app. It is false of those that a sample wrote beforehand. */
  real: v.optional(v.boolean()),
  choice: v.optional(v.string()),
  /** It came from another phone. A roll was graded there, and `choice` is its outcome. */
  heard: v.optional(v.boolean()),
  /** The gamemaster's word. `refusal` allows a choice or a roll that the rules refuse. */
  override: v.optional(
    v.object({
      chance: v.optional(v.number()),
      total: v.optional(v.number()),
      outcome: v.optional(v.string()),
      refusal: v.optional(v.boolean()),
    }),
  ),
});

/** What the player saw, kept so that history needs no statechart and no later rule can change it. */
const shown = v.object({
  title: v.string(),
  dice: v.optional(list(v.union([v.number(), v.literal('F')]))),
  apart: v.optional(v.boolean()),
  /** The places of the dice that did not count. */
  dropped: v.optional(list(v.number())),
  minus: v.optional(v.number()),
  plus: v.optional(v.number()),
  working: v.optional(
    v.object({
      terms,
      factors: list(v.object({ label: v.string(), by: v.string() })),
      additions: terms,
      result: v.number(),
    }),
  ),
  unit: v.optional(v.string()),
  /** The outcome of a roll, or the choice that was made. */
  result: v.optional(v.string()),
  tone: v.optional(v.picklist(TONES)),
  isOpponents: v.optional(v.boolean()),
  /** The probability, before the roll, of an outcome with a good tone or better. */
  odds: v.optional(v.number()),
});

/** What a step came to, where that is not what its dice say: "Right leg: 6 damage" for a D20 that showed 3. */
const upshot = v.object({
  text: message,
  detail: v.optional(message),
  /** How it feels to the run's owner. */
  tone: v.optional(v.picklist(TONES)),
  /** It says all that the step did, so a card or a toast leaves out the sentences of its events. */
  isWhole: v.optional(v.boolean()),
  /** It is only how things stand so far, so history leaves it out once the run has a later one. */
  isInterim: v.optional(v.boolean()),
});

export const stepSchema = v.object({
  /** On a run's first step only. A command that leaves nothing open names no procedure. */
  title: v.optional(v.string()),
  procedure: v.optional(v.string()),
  input: v.optional(v.unknown()),
  /** The refusal that the gamemaster overruled to begin the run. */
  overruled: v.optional(v.string()),
  /** The reason that the gamemaster gave in calling for it. */
  calledFor: v.optional(v.string()),
  answer: v.optional(answer),
  shown: v.optional(shown),
  upshot: v.optional(upshot),
  /** How far the step had read its table, by order time. */
  saw: v.optional(orders),
  /** Whose phone took it at a shared table: how that member's key begins. */
  by: v.optional(v.string()),
  /** Secret requests, for the gamemaster's phone to deliver. */
  entrusted: v.optional(list(requestSchema)),
  /** Why the run was closed unfinished. */
  lapsed: v.optional(v.string()),
  /** Present while the run goes on. */
  open: v.optional(
    v.object({
      /** The title of what it asks next. */
      next: v.string(),
      /** What it asks next is only an offer. */
      offer: v.optional(v.boolean()),
      /** Which commits of the table and its other characters the step had seen, by writer. */
      seen: v.optional(v.record(v.string(), orders)),
      /** The same by order time, as it was first kept. */
      saw: v.optional(orders),
    }),
  ),
});

export type Answer = v.InferOutput<typeof answer>;

export type Override = NonNullable<Answer['override']>;

export type Shown = v.InferOutput<typeof shown>;

export type Upshot = v.InferOutput<typeof upshot>;

export type Step = v.InferOutput<typeof stepSchema>;
