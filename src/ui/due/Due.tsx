import ChevronDown from 'lucide-solid/icons/chevron-down';
import type { Accessor, Component, JSX } from 'solid-js';
import { createContext, createMemo, createSignal, For, Show, useContext } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { tieLooseEnd } from '#games/common/character-commands.ts';
import type { Entry } from '#log/thread.ts';
import type { PackSheet } from '#packs/play/host.ts';
import { whyUnanswered } from '#play/askings.ts';
import { sizeOf } from '#play/inbox.ts';
import { isMine, personBehind } from '#play/people.ts';
import { owes, type Run } from '#play/run.ts';
import { stepOf } from '#play/step.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { Section } from '#ui/kit/Section.tsx';

import { useSkein } from '#ui/kit/skein.ts';
import { InNotebook, useTrackKeeper } from '#ui/tracks/InNotebook.tsx';
import { PackDues, usePackDues } from '#ui/tracks/PackDues.tsx';
import { Tracks } from '#ui/tracks/Tracks.tsx';
import { ConflictCard } from './ConflictCard.tsx';
import { FromOtherPhones, Outcome } from './FromOtherPhones.tsx';
import './due-list.css';

export function Parked(props: { run: Run }): JSX.Element {
  const active = useActiveCharacter();
  const { library, runner } = useSkein();
  function next(): string {
    const [prompt] = props.run.prompts;
    const hindrance = prompt?.remote && whyUnanswered(library(), props.run.ticket.owner, prompt.remote.character);
    return hindrance ? `${prompt.title}. ${hindrance}` : (prompt?.title ?? 'It cannot be resumed on this phone.');
  }

  /** Nobody here parked what someone else is playing, or began for this character. */
  function title(): string {
    const last = props.run.steps.at(-1) as Entry;
    const person = !isMine(library(), last) && personBehind(library(), last);
    return person ? `${props.run.title}, begun by ${person}` : `${props.run.title} is parked`;
  }

  async function resume(): Promise<void> {
    const { ticket } = props.run;
    await runner.takeRemoteAnswers(ticket);
    active.show(ticket);
  }

  return (
    <Show
      when={props.run.status === 'lapsed'}
      fallback={
        <DueCard title={title()} detail={next()}>
          <Button kind="primary" onPress={resume}>
            Resume
          </Button>
        </DueCard>
      }
    >
      <DueCard
        title={`${props.run.title} cannot go on`}
        detail={`${props.run.refusal?.reason} What it did so far stands. It had stopped at “${stepOf(props.run.steps.at(-1) as Entry)?.open?.next}”.`}
      >
        <Button onPress={() => runner.close(props.run)}>Close it</Button>
      </DueCard>
    </Show>
  );
}

/** The parked runs that owe something, and are not on the card. */
export function useParked(): Accessor<Run[]> {
  const active = useActiveCharacter();
  return () => active.parked().filter((run) => run.ticket.id !== active.run()?.ticket.id && owes(run));
}

function NotebookCards(): JSX.Element {
  const [parked, dues] = [useParked(), usePackDues('sheet')];
  return (
    <>
      <For each={parked()}>{(run) => <Parked run={run} />}</For>
      <PackDues groups={dues()} />
    </>
  );
}

/** Whether the table's secret tracks have left the gamemaster anything to play. */
function useIsSecretDue(): Accessor<boolean> {
  const [active, keeper, { library, runner }] = [useActiveCharacter(), useTrackKeeper(), useSkein()];
  return createMemo(() => {
    const id = keeper();
    if (!id) return false;
    const { dues } = library().character(id).state as PackSheet;
    return dues.size > 0 || runner.parked(id).some(({ ticket }) => ticket.id !== active.run()?.ticket.id);
  });
}

/** For the gamemaster's screen, which is no one character's. */
export function TableDues(): JSX.Element {
  const [groups, isSecretDue] = [usePackDues('table'), useIsSecretDue()];
  return (
    <Show when={groups().length > 0 || isSecretDue()}>
      <Section title="Due">
        <ul class="stack">
          <PackDues groups={groups()} />
          <InNotebook>
            <NotebookCards />
          </InNotebook>
        </ul>
      </Section>
    </Show>
  );
}

/** With more than this, the later cards show only their titles, or the sheet would begin two screens down. */
const MOST_IN_FULL = 3;

const IsFoldable = createContext(false);

/** What the app has to say on a first screen, such as Last time. It goes under what is due. */
export const AfterDue = createContext<Component>();

interface Props {
  /** How many cards the game adds as children. */
  count: number;
  /** Leaves out parked runs and what other phones wait for, where the page shows them itself. */
  withoutWaiting?: boolean;
  /** The page places what packs put on the sheet itself. */
  withoutTracks?: boolean;
  children?: JSX.Element;
}

/** What a character's first screen opens on: conflicts, what other phones wait for, parked runs, loose ends, then the game's own `DueCard`s. What packs add comes last. */
export function Due(props: Props): JSX.Element {
  const active = useActiveCharacter();
  const allParked = useParked();
  const parked = (): Run[] => (props.withoutWaiting ? [] : allParked());
  const fromOthers = (): number => (props.withoutWaiting ? 0 : sizeOf(active.inbox()));
  const looseEnds = (): [string, string][] => [...active.sheet().looseEnds];
  const [packDues, isSecretDue] = [usePackDues('sheet', 'table'), useIsSecretDue()];
  const lists = () => [active.conflicts(), parked(), looseEnds(), packDues()];
  const count = (): number =>
    lists().reduce((sum, { length }) => sum + length, props.count + fromOthers() + Number(isSecretDue()));
  const isFoldable = useContext(IsFoldable);
  const [isFolded, setFolded] = createSignal(isFoldable);
  const [isWhole, setWhole] = createSignal(isFoldable);
  const isBrief = (): boolean => count() > MOST_IN_FULL && !isWhole();

  return (
    <>
      {!isFoldable && <Outcome />}
      <Show when={count() > 0} fallback={!isFoldable && <p class="nothing-due">Nothing is due.</p>}>
        <section
          class="due"
          classList={{ foldable: isFoldable, folded: isFolded(), brief: isBrief(), unprinted: isFoldable }}
        >
          <Show when={isFoldable} fallback={<h2>Due</h2>}>
            <h2>
              <button type="button" aria-expanded={!isFolded()} onClick={() => setFolded(!isFolded())}>
                Due <span class="count">{count()}</span> <ChevronDown />
              </button>
            </h2>
          </Show>
          <ul class="stack">
            <For each={active.conflicts()}>{(conflict) => <ConflictCard conflict={conflict} />}</For>
            <Show when={fromOthers() > 0}>
              <FromOtherPhones />
            </Show>
            <For each={parked()}>{(run) => <Parked run={run} />}</For>
            <For each={looseEnds()}>
              {([run, owed]) => (
                <DueCard title="Left unfinished" detail={`${owed}. Settle it at the table, and correct the sheet.`}>
                  <Button onPress={() => active.play(tieLooseEnd, { run })}>It is settled</Button>
                </DueCard>
              )}
            </For>
            {props.children}
            <PackDues groups={packDues()} />
            <InNotebook>
              <NotebookCards />
            </InNotebook>
          </ul>
          <Show when={isBrief()}>
            <button type="button" class="button quiet" onClick={() => setWhole(true)}>
              Open all {count()}
            </button>
          </Show>
        </section>
      </Show>
      <Show when={!isFoldable}>
        <Dynamic component={useContext(AfterDue)} />
        {!props.withoutTracks && <Tracks />}
      </Show>
    </>
  );
}

/** On any tab but the first, what is due is one line, which opens where it stands. */
export function DueAtTop(props: { Due?: Component }): JSX.Element {
  return (
    <IsFoldable.Provider value={true}>
      <Dynamic component={props.Due ?? (() => <Due count={0} />)} />
    </IsFoldable.Provider>
  );
}
