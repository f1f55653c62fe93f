import type { Accessor } from 'solid-js';
import { createContext, createEffect, createMemo, createSignal, onCleanup, useContext } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { Game } from '#engine/game.ts';
import type { Procedure } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import { isSameWorld, type World } from '#engine/world.ts';
import type { Conflict } from '#play/conflicts.ts';
import { EMPTY_INBOX, type Inbox, inboxOf, sizeOf } from '#play/inbox.ts';
import { conflictsOf, isConcerned } from '#play/resolution.ts';
import type { Run, Ticket } from '#play/run.ts';
import { notify } from './notices.ts';
import { playQuietly } from './quiet-play.ts';
import { rollIfReady } from './roll-through.ts';
import type { Screens } from './screens.ts';
import { type Skein, useSkein } from './skein.ts';
import { inTab } from './web-storage.ts';

/** The character on screen, and all that a page can do with it. */
export interface ActiveCharacter<Sheet extends Character = Character, GameTable extends Table = Table> {
  readonly id: string;
  readonly game: Game;
  readonly screens: Screens;
  readonly world: Accessor<World<Sheet, GameTable>>;
  readonly sheet: Accessor<Sheet>;
  readonly table: Accessor<GameTable>;
  /** The run on the play card. */
  readonly run: Accessor<Run | undefined>;
  readonly parked: Accessor<readonly Run[]>;
  /** What waits to be settled on the character and its table. */
  readonly conflicts: Accessor<readonly Conflict[]>;
  readonly inbox: Accessor<Inbox>;
  show(ticket: Ticket | undefined): void;
  /** Starts a procedure on the play card, or a command with its form. */
  play<Input>(procedure: Procedure<Input>, input: Input, overruled?: boolean): Promise<void>;
  /** Starts a procedure and makes its first roll, if the app has the dice and nothing need be filled in. */
  roll<Input>(procedure: Procedure<Input>, input: Input): Promise<void>;
  /** Starts a procedure that seldom asks anything, and shows the card only if it does. */
  playQuietly<Input>(procedure: Procedure<Input>, input: Input): Promise<void>;
}

// Most commits leave most of a page as it was, and these keep it from being worked out again.
const areBothEmpty = (one: readonly unknown[], other: readonly unknown[]): boolean => one.length + other.length === 0;

/** Survives a reload, so that the card comes back in mid-roll. */
const OPEN_RUN = 'skein-open-run';

/** The one play card of a page, which any character at the table can be playing on. */
type Card = Pick<ActiveCharacter, 'run' | 'show' | 'screens'>;

/** How a character's rules are started, on a card that may be another's. */
export function playingOn(
  skein: Skein,
  id: string,
  card: Card,
): Pick<ActiveCharacter, 'play' | 'roll' | 'playQuietly'> {
  function showCard(shown: Ticket): void {
    notify(undefined);
    card.show(shown);
  }
  return {
    async play(procedure, input, overruled) {
      if (procedure.isCommand) await playQuietly(skein, id, { procedure, input }, showCard, overruled);
      else showCard((await skein.runner.start(id, procedure, input, overruled)).ticket);
    },
    async roll(procedure, input) {
      showCard((await rollIfReady(skein.runner, await skein.runner.start(id, procedure, input))).ticket);
    },
    playQuietly: (procedure, input) => playQuietly(skein, id, { procedure, input }, showCard),
  };
}

/** A character who shares a page's card. */
export function onCard(id: string, card: Card): ActiveCharacter {
  const skein = useSkein();
  const { library, runner } = skein;
  const world = createMemo(() => library().worldOf(id), undefined, { equals: isSameWorld });
  return {
    ...card,
    id,
    game: world().game,
    world,
    sheet: createMemo(() => world().sheet),
    table: createMemo(() => world().table),
    parked: createMemo(() => library() && runner.parked(id), [], { equals: areBothEmpty }),
    conflicts: () => conflictsOf(library(), id),
    inbox: createMemo(() => inboxOf(library(), id), EMPTY_INBOX, {
      equals: (one, other) => sizeOf(one) + sizeOf(other) === 0,
    }),
    ...playingOn(skein, id, card),
  };
}

export function createActiveCharacter(id: string, screens: Screens): ActiveCharacter {
  const { library, runner } = useSkein();
  const [owner = '', open] = inTab.get(OPEN_RUN)?.split(' ') ?? [];
  const isBeside = library().characters.get(owner)?.state.table === library().tableOf(id).id;
  const [ticket, show] = createSignal(
    (isBeside ? runner.parked(owner) : []).find((run) => run.ticket.id === open)?.ticket,
  );
  const run = createMemo(() => {
    const shown = ticket();
    return shown && library().find(shown.owner) && runner.view(shown);
  });
  createEffect(() => inTab.set(OPEN_RUN, ticket() && `${ticket()?.owner} ${ticket()?.id}`));
  // Otherwise it would follow the player to a companion's page.
  onCleanup(() => inTab.set(OPEN_RUN, undefined));
  const conflicts = createMemo(
    () =>
      [id, library().tableOf(id).id]
        .flatMap((thread) => conflictsOf(library(), thread))
        .filter((conflict) => isConcerned(library(), conflict)),
    [],
    { equals: areBothEmpty },
  );
  return { ...onCard(id, { run, show, screens }), conflicts };
}

export const ActiveCharacterContext = createContext<ActiveCharacter>();

/** A game names its own types here: the app only ever shows a game's pages for that game's characters. */
export function useActiveCharacter<
  Sheet extends Character = Character,
  GameTable extends Table = Table,
>(): ActiveCharacter<Sheet, GameTable> {
  return useContext(ActiveCharacterContext) as ActiveCharacter<Sheet, GameTable>;
}

/** A character in a world that cannot be changed, such as a past one. */
export function readOnlyCharacter({ id, game, screens }: ActiveCharacter, world: Accessor<World>): ActiveCharacter {
  const refuse = (): Promise<never> => Promise.reject(new PlayError('This sheet is only for reading.'));
  return {
    id,
    game,
    screens,
    world,
    sheet: createMemo(() => world().sheet),
    table: createMemo(() => world().table),
    run: () => undefined,
    parked: () => [],
    conflicts: () => [],
    inbox: () => EMPTY_INBOX,
    show: () => undefined,
    play: refuse,
    roll: refuse,
    playQuietly: refuse,
  };
}
