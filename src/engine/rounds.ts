import * as v from 'valibot';
import { type EventOf, event, family, integer } from './events.ts';
import { type Access, adds, sets, TIME } from './footprint.ts';

const fightSchema = v.object({
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  name: v.string(),
  scene: integer,
  day: integer,
  firstRound: integer,
});

/** A fight as its table knows it. The rest is on a thread of its own. */
export type FightNotice = v.InferOutput<typeof fightSchema>;

export interface Rounds {
  /** It counts on from one fight to the next, so a spell that is cast before a fight lasts its rounds in it. */
  readonly round: number;
  /** What `round` was when the scene began. */
  readonly sceneRound: number;
  /** The one that is under way. It ends with its scene at the latest. */
  readonly fight?: FightNotice;
  readonly fights: readonly FightNotice[];
}

export const atPeace: Rounds = { round: 1, sceneRound: 1, fights: [] };

export const roundOfScene = ({ round, sceneRound }: Rounds): number => round - sceneRound + 1;

const roundEvents = family(
  event('table.fight-began', { fight: fightSchema }),
  event('table.fight-ended', { key: v.string() }),
  /** `number` is its place in its fight or scene. The `absent` took part in the round before, on sheets that its ender's phone lacked. */
  event('table.round-began', { round: integer, number: integer, absent: v.optional(v.array(v.string())) }),
);

export type RoundEvent = EventOf<typeof roundEvents>;

/** Among the absent, it stands for all the gamemaster's own characters, of whom a player's phone knows nothing outside a fight. */
export const GAMEMASTERS = 'gamemaster';

export function beginRound(round: number, number: number, absent: string[]): RoundEvent {
  return { type: 'table.round-began', round, number, ...(absent.length > 0 && { absent }) };
}

export function withoutPastFight<State extends Rounds & { readonly scene: number }>(table: State): State {
  return table.fight && table.fight.scene < table.scene ? { ...table, fight: undefined } : table;
}

export const roundsLayer = {
  ...roundEvents,
  react: withoutPastFight,
  evolve<State extends Rounds & { readonly scene: number }>(table: State, event: RoundEvent): State {
    switch (event.type) {
      case 'table.fight-began':
        return withoutPastFight({ ...table, fight: event.fight, fights: [...table.fights, event.fight] });
      case 'table.fight-ended':
        return table.fight?.key === event.key ? { ...table, fight: undefined } : table;
      case 'table.round-began':
        return { ...table, round: Math.max(table.round, event.round) };
    }
  },
  footprint(event: RoundEvent): Access[] {
    if (event.type === 'table.round-began') return [adds(TIME)];
    return [sets('fight', event.type === 'table.fight-began' ? event.fight.key : 'over'), adds(TIME)];
  },
  tell(event: RoundEvent): string {
    if (event.type === 'table.round-began') return `Round ${event.number} began.`;
    return event.type === 'table.fight-began' ? `${event.fight.name} began.` : 'The fight ended.';
  },
};
