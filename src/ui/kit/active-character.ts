import { type Accessor, createContext, createEffect, createMemo, createSignal, useContext } from 'solid-js';
import type { Character } from '#engine/character.ts';
import { PlayError } from '#engine/errors.ts';
import type { Procedure, World } from '#engine/procedure.ts';
import type { Table } from '#engine/table.ts';
import type { LogEvent } from '#log/types.ts';
import { type Edit, edit } from '#play/edit.ts';
import type { Run, Ticket } from '#play/runner.ts';
import { passagesOf } from '#play/story.ts';
import { undo } from '#play/undo.ts';
import { notify } from './notices.ts';
import type { Screens } from './screens.ts';
import { useSkein } from './skein.ts';
import { inTab } from './web-storage.ts';

/** One character on screen, and all that a page can do with it. */
export interface ActiveCharacter<
  Sheet extends Character = Character,
  GameTable extends Table = Table,
  Event extends LogEvent = LogEvent,
> {
  readonly id: string;
  readonly screens: Screens;
  readonly world: Accessor<World<Sheet, GameTable>>;
  readonly sheet: Accessor<Sheet>;
  readonly table: Accessor<GameTable>;
  /** The run on the play card. */
  readonly run: Accessor<Run | undefined>;
  readonly parked: Accessor<readonly Run[]>;
  show(ticket: Ticket | undefined): void;
  /** Starts a procedure on the play card. */
  play<Input>(procedure: Procedure<Input, Sheet, GameTable>, input: Input, overruled?: boolean): Promise<void>;
  /** Starts a procedure that seldom asks anything, and shows the card only if it does. */
  playQuietly<Input>(procedure: Procedure<Input, Sheet, GameTable>, input: Input): Promise<void>;
  /** Records a change that needs no die, says what changed, and offers Undo. */
  edit(title: string, events: readonly Event[], elsewhere?: Edit['elsewhere']): Promise<void>;
  editTable(title: string, events: readonly LogEvent[], elsewhere?: Edit['elsewhere']): Promise<void>;
}

/** Survives a reload, so that the card comes back in mid-roll. */
const OPEN_RUN = 'skein-open-run';

export function createActiveCharacter(id: string, screens: Screens): ActiveCharacter {
  const { library, runner } = useSkein();
  const world = createMemo(() => library().worldOf(id));
  const parked = createMemo(() => world() && runner.parked(id, screens.procedures));
  const [ticket, show] = createSignal(parked().find(({ ticket }) => ticket.id === inTab.get(OPEN_RUN))?.ticket);
  const run = createMemo(() => {
    const shown = ticket();
    return world() && shown && runner.view(shown);
  });
  createEffect(() => inTab.set(OPEN_RUN, ticket()?.id));

  function report(thread: string, run: string): void {
    const passages = passagesOf(library(), library().thread(thread).runs.get(run) ?? []);
    const text = passages.flatMap(({ sentences }) => sentences).join(' ');
    notify({ text: text || 'Nothing changed.', action: { label: 'Undo', act: () => undo(library(), thread, run) } });
  }

  async function editThread(thread: string, change: Edit): Promise<void> {
    if (change.events.length > 0 || change.elsewhere?.length) report(thread, await edit(library(), thread, change));
  }

  return {
    id,
    screens,
    world,
    sheet: createMemo(() => world().sheet),
    table: createMemo(() => world().table),
    run,
    parked,
    show,
    async play(procedure, input, overruled) {
      const started = await runner.start(id, procedure, input, overruled);
      notify(undefined);
      show(started.ticket);
    },
    async playQuietly(procedure, input) {
      const started = await runner.start(id, procedure, input);
      if (started.status === 'done') return report(id, started.ticket.id);
      notify(undefined);
      show(started.ticket);
    },
    edit: (title, events, elsewhere) => editThread(id, { title, events, elsewhere }),
    editTable: (title, events, elsewhere) => editThread(world().sheet.table, { title, events, elsewhere }),
  };
}

export const ActiveCharacterContext = createContext<ActiveCharacter>();

/** A game names its own types here: the shell only ever shows a game's pages for that game's characters. */
export function useActiveCharacter<
  Sheet extends Character = Character,
  GameTable extends Table = Table,
  Event extends LogEvent = LogEvent,
>(): ActiveCharacter<Sheet, GameTable, Event> {
  return useContext(ActiveCharacterContext) as ActiveCharacter<Sheet, GameTable, Event>;
}

/** A character in a world that cannot be changed, such as a past one. */
export function readOnlyCharacter({ id, screens }: ActiveCharacter, world: Accessor<World>): ActiveCharacter {
  const refuse = (): Promise<never> => Promise.reject(new PlayError('This sheet is only for reading.'));
  return {
    id,
    screens,
    world,
    sheet: createMemo(() => world().sheet),
    table: createMemo(() => world().table),
    run: () => undefined,
    parked: () => [],
    show: () => undefined,
    play: refuse,
    playQuietly: refuse,
    edit: refuse,
    editTable: refuse,
  };
}
