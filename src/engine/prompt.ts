import type { Die } from '#dice/dice.ts';
import type { Handful } from '#dice/notation.ts';
import type { Working } from '#dice/working.ts';
import type { Fields, Option, Values } from './field.ts';
import type { Procedure } from './procedure.ts';
import type { Remote } from './remote.ts';

export const TONES = ['triumph', 'great', 'good', 'neutral', 'bad', 'dire'] as const;

/** How an outcome feels to whoever rolls it. `feltAs` makes its colour from that. */
export type Tone = (typeof TONES)[number];

export interface Outcome {
  readonly id: string;
  readonly label: string;
  readonly tone: Tone;
}

/** How faces become an outcome. The runner grades the roll and counts its odds through this one function. */
export interface Grading {
  readonly outcomes: readonly Outcome[];
  grade(faces: readonly number[], chance: number): string;
  /** The odds by outcome, where there are too many throws to count one by one. Nothing, if they cannot be had quickly. */
  odds?(chance: number): ReadonlyMap<string, number> | undefined;
}

/** A button that starts another rule. */
export interface Link {
  readonly label: string;
  readonly procedure: Procedure;
  readonly input: unknown;
}

export function linkTo<Input>(label: string, procedure: Procedure<Input>, input: Input): Link {
  return { label, procedure, input };
}

export interface Roll extends Handful {
  /** Its outcomes are the rows of a printed table, so the odds give their totals and not the die's faces. */
  readonly isOnTable?: boolean;
  /** What it is called once it is made, where its fields say more than the prompt's title. */
  readonly title?: string;
  /** The names by which other rules know the roll. Only a test of a character has any: damage and tables have none. */
  readonly of?: readonly string[];
  /** The thread of whoever makes it, if that is not the run's owner. It is empty for someone with no sheet. */
  readonly by?: string;
  /** It is made against the run's owner, to whom its success is bad news. */
  readonly isOpponents?: boolean;
  /** What each die is for, where they differ. */
  readonly dieLabels?: readonly string[];
  /** The faces are not added up, as when the better of two is kept. */
  readonly apart?: boolean;
  /** The places of the dice that do not count, once they have fallen. */
  dropped?(faces: readonly number[]): readonly number[];
  /** The chance that the dice are rolled against. */
  readonly working?: Working;
  /** What follows the chance on screen; `%` if left out. */
  readonly unit?: string;
  /** Shown large where the chance is not what matters: a roll that is added to, or compared with another. */
  readonly headline?: { readonly figure: string; readonly caption: string };
  readonly grading?: Grading;
  /** Faces of a single die that mean something more, drawn over the outcome bands. */
  readonly window?: { readonly label: string; has(face: number, outcome: string): boolean };
  /** Anything else the player should know before rolling. */
  readonly notes?: readonly string[];
  /** Something else to play first, which would better the chance. */
  readonly remedy?: Link;
  /** A line that stays in sight beside the button, however long the card is. */
  readonly gist?: string;
  /** It cannot do any good, so passing it up is what the card leads with. */
  readonly isHopeless?: boolean;
  /** Why the rules do not allow the roll as it is set. The gamemaster still can. */
  readonly refused?: string;
}

interface Asking {
  /** Stored with the answer. Unique among the prompts of one state. */
  readonly id: string;
  readonly title: string;
  readonly help?: string;
  /** Our reading, where the printed rule is silent or unclear. */
  readonly ruling?: string;
  readonly fields?: Fields;
  /** It is asked of another phone too. A roll with `pass` can be declined there, but it is no mere offer. */
  readonly remote?: Remote;
}

export interface RollPrompt extends Asking {
  readonly kind: 'roll';
  roll(values: Values): Roll;
  /** It has so many fields that the odds go above them. */
  readonly leadsWithOdds?: boolean;
  /** Labels a button that rolls this prompt with app dice, and those that follow while they have such a label. */
  readonly rollOn?: string;
  /**
   * Labels a button that passes up the roll, which the machine hears as `chosen`. Such a roll is only an offer:
   * a run that is left at it owes nothing, and is not parked.
   */
  readonly pass?: string;
}

export interface Choice extends Option {
  /** The result that it settles on, which the card shows in place of the dice's. */
  readonly settles?: Pick<Outcome, 'label' | 'tone'>;
  /** What follows says it all, so the story leaves it out. */
  readonly isUntold?: boolean;
  /** It stays in sight at the foot of the card, beside one other at most. */
  readonly isPinned?: boolean;
  /** The same tap makes the next roll, if the app has the dice, or puts the card away, if nothing more is asked. */
  readonly also?: 'rolls' | 'closes';
  /** Why the rules do not allow it. The gamemaster still can. */
  readonly refused?: string;
}

/** What a page's values would come to. Its Maps are by the keys of cells. */
export interface Preview {
  /** A line that stays in sight, such as what is left to spend. */
  readonly gist?: string;
  /** Why the rules do not allow the page as it is filled in. The gamemaster still can. */
  readonly refused?: string;
  /** What looks like a slip of the finger. The player is asked about it on leaving the page, and may keep it. */
  readonly doubt?: { readonly text: string; readonly cell: string };
  /** What a cell stands at while it is blank. */
  readonly blanks?: ReadonlyMap<string, number>;
  readonly notes?: ReadonlyMap<string, string>;
}

export interface ChoicePrompt extends Asking {
  readonly kind: 'choice';
  readonly choices: readonly Choice[];
  /** It is one page of a long form, and its choices only turn the page. */
  readonly page?: { readonly number: number; readonly of: number; preview(values: Values): Preview };
}

export interface FormPrompt extends Asking {
  readonly kind: 'form';
  readonly submit: string;
  /** How the number that is being changed came about. */
  readonly working?: Working;
  /** It opens on things as they stand, so saving it untouched does nothing. */
  readonly corrects?: boolean;
  /** The key of the field to start in. */
  readonly focus?: string;
  /** A second way out, such as Remove. */
  readonly other?: Link | false;
}

export type Prompt = RollPrompt | ChoicePrompt | FormPrompt;

/** The `rollOn` of a last roll: it is rolled on to, and has nothing left for a button to roll. */
export const LAST_ROLLED_ON = '';

export function isOffer(prompt: Prompt): boolean {
  return prompt.kind === 'roll' && prompt.pass !== undefined && !prompt.remote;
}

/** The id of a roll that takes the place of the one before it. */
export const REROLL = 'reroll';

/** The choice that turns a page back, which is never refused. */
export const BACK = 'back';

export const isPage = (prompt: Prompt): boolean => prompt.kind === 'choice' && prompt.page !== undefined;

export interface RollMade {
  readonly of: readonly string[];
  readonly by?: string;
  readonly outcome: Pick<Outcome, 'id' | 'tone'>;
}

/** An answer as a statechart hears it: checked, graded, and with any override already applied. */
export interface Reply {
  /** Nobody gives `resumed`: a state that takes it goes on by itself, once its follow-ups have been played. */
  readonly type: 'rolled' | 'chosen' | 'entered' | 'resumed';
  readonly prompt: string;
  readonly values: Values;
  readonly faces: readonly number[];
  readonly total: number;
  readonly chance: number;
  /** The id of a roll's outcome, or of the choice that was made. */
  readonly outcome: string;
  /** It came from the phone that was asked, which has done its own part. */
  readonly isHeard?: boolean;
  /** It turns back from a page that the rules refuse as it is filled in. */
  readonly isRefused?: boolean;
  readonly made?: RollMade;
}

/** A prompt for dice that are only added up. */
export function amount(id: string, title: string, dice: readonly Die[], more: Partial<Asking> = {}): RollPrompt {
  return { kind: 'roll', id, title, roll: () => ({ dice }), ...more };
}
