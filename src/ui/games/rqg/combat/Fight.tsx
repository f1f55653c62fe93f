import { createMemo, For, type JSX, Show } from 'solid-js';
import { nameFor } from '#engine/companions.ts';
import { fightIn, roundOf } from '#engine/fight.ts';
import { listed } from '#engine/words.ts';
import { beginFight, changeFighters, endFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { type Fighter, orderOf, yetToAct } from '#games/rqg/combat/order.ts';
import { conditionsOf } from '#games/rqg/combat/wounds.ts';
import { sizeOf } from '#play/inbox.ts';
import { Parked, useParked } from '#ui/due/Due.tsx';
import { FromOtherPhones } from '#ui/due/FromOtherPhones.tsx';
import { As } from '#ui/kit/As.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Acts } from './Acts.tsx';
import { useCombat } from './active.ts';
import { type Deed, storyOf } from './deeds.ts';
import { useFightDue } from './due.tsx';
import { FighterRow } from './FighterRow.tsx';
import { FirstAid } from './FirstAid.tsx';
import { Gathered } from './Gathered.tsx';
import { PastFights } from './PastFights.tsx';
import { Story } from './Story.tsx';
import './fight.css';

/** What other phones wait for comes first, since the table is held up until it is answered. */
function Waiting(): JSX.Element {
  const active = useCombat();
  const [due, parked] = [useFightDue(), useParked()];
  return (
    <Show when={sizeOf(active.inbox()) + parked().length + due().length > 0}>
      <section class="stack" aria-label={`Due for ${active.sheet().name}`}>
        <h3>Due for {active.sheet().name}</h3>
        <ul class="stack">
          <FromOtherPhones />
          <For each={parked()}>{(run) => <Parked run={run} />}</For>
          {due()}
        </ul>
      </section>
    </Show>
  );
}

function UnderWay(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const order = createMemo(() => orderOf(active.world()));
  const fighter = (id: string): Fighter | undefined => order().find((each) => each.id === id);
  const round = (): number => roundOf(active.table()) ?? 1;
  const played = (): string[] => order().flatMap(({ id, sheet }) => (sheet && library().plays(id) ? id : []));
  const isGamemaster = (): boolean => library().runs(active.sheet().table);
  const waiting = createMemo(() => yetToAct(order()));
  const dying = (): string[] =>
    order().flatMap(({ name, sheet, isFoe }) =>
      sheet && !isFoe && conditionsOf({ sheet, table: active.table() }).includes('dying') ? name : [],
    );
  function storyIn(number: number): Deed[] {
    const nameOf = (id: string): string =>
      library().characters.get(id)?.state.name ?? nameFor(active.world(), active.id, id);
    return storyOf(library(), library().fights.get(fightIn(active.world()) ?? ''), number, nameOf);
  }
  // A new round opens on how the last one went.
  const told = createMemo(() => (storyIn(round()).length > 0 ? round() : round() - 1));
  const story = createMemo(() => (told() > 0 ? storyIn(told()) : []));

  /** A player may have to, with the gamemaster's phone away. But it is never their own turn that it ends. */
  function askToEndRound(): void {
    const [asked, names] = [round(), listed(waiting().map(({ name }) => name))];
    ask({
      title: `End round ${asked} for everyone?`,
      help: `The gamemaster usually does this, once all have acted.${names && ` Yet to act: ${names}.`}`,
      fields: [],
      submit: 'End it for everyone',
      onSubmit: () => round() === asked && active.play(endRound, { by: active.id }),
      other: { label: 'Not yet', act: () => undefined },
    });
  }

  return (
    <Section
      title={`Round ${round()}`}
      aside={
        <Show when={isGamemaster()}>
          <Button kind={waiting().length > 0 ? undefined : 'primary'} onPress={() => active.play(endRound, {})}>
            End round
          </Button>
        </Show>
      }
    >
      <For each={played()}>
        {(id) => (
          <As id={id}>
            <Waiting />
          </As>
        )}
      </For>
      <Show when={dying().length > 0}>
        <p class="error">{listed(dying())} will die as this round ends, unless healed above 0 hit points.</p>
      </Show>
      <small aria-hidden="true">In order of strike rank</small>
      <ul class="rows fighters" aria-label="Fighters, by strike rank">
        <For each={order().map(({ id }) => id)}>
          {(id) => (
            <Show when={fighter(id)}>
              {(each) => (
                <FighterRow fighter={each()} table={active.table()} isNext={waiting()[0]?.id === id}>
                  <Show
                    when={each().sheet}
                    fallback={['hurt', 'badly hurt', 'down'].includes(each().look) && <FirstAid patient={id} />}
                  >
                    <As id={id}>
                      <Acts name={each().name} declared={each().declared} />
                    </As>
                  </Show>
                </FighterRow>
              )}
            </Show>
          )}
        </For>
      </ul>
      <div class="fight-story" role="log" aria-label="This round">
        <Show when={story().length > 0 && told() < round()}>
          <h3>Last round</h3>
        </Show>
        <Story deeds={story()} />
      </div>
      <Show
        when={isGamemaster()}
        fallback={
          <Button kind="quiet" onPress={askToEndRound}>
            End the round for everyone
          </Button>
        }
      >
        <div class="actions">
          <Button onPress={() => active.play(changeFighters, {})}>Who fights</Button>
          <Button onPress={() => active.play(endFight, {})}>End the fight</Button>
        </div>
      </Show>
    </Section>
  );
}

export function Fight(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  return (
    <>
      <Show when={!active.table().fight} fallback={<UnderWay />}>
        <Section title="No fight is under way">
          <Show when={library().runs(active.sheet().table)} fallback={<p class="muted">The gamemaster begins one.</p>}>
            <Button kind="primary" onPress={() => active.play(beginFight, {})}>
              Begin a fight
            </Button>
          </Show>
        </Section>
        <Gathered />
      </Show>
      <PastFights />
    </>
  );
}
