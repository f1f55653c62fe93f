import { createMemo, For, Index, type JSX, Show } from 'solid-js';
import { nameFor } from '#engine/companions.ts';
import { fightIn, roundOf } from '#engine/fight.ts';

import { beginFight, changeFighters, endFight, endRound } from '#games/rqg/combat/fight-commands.ts';
import { type Fighter, orderOf } from '#games/rqg/combat/order.ts';

import { sizeOf } from '#play/inbox.ts';
import { Parked, useParked } from '#ui/due/Due.tsx';
import { FromOtherPhones } from '#ui/due/FromOtherPhones.tsx';
import { As } from '#ui/kit/As.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { Acts } from './Acts.tsx';
import { useCombat } from './active.ts';
import { useFightDue } from './due.tsx';
import { FighterRow } from './FighterRow.tsx';
import { PastFights } from './PastFights.tsx';
import { storyOf } from './story.ts';
import './fight.css';

/** What other phones wait for comes first, since the table is held up until it is answered. */
function Waiting(): JSX.Element {
  const active = useCombat();
  const [due, parked] = [useFightDue(), useParked()];
  return (
    <Show when={sizeOf(active.inbox()) + parked().length + due().length > 0}>
      <section class="stack" aria-label={`Due for ${active.sheet().name}`}>
        <h3>{active.sheet().name}</h3>
        <ul class="stack">
          <FromOtherPhones />
          <For each={parked()}>{(run) => <Parked run={run} />}</For>
          {due()}
        </ul>
      </section>
    </Show>
  );
}

const LINES_SHOWN = 4;

function UnderWay(): JSX.Element {
  const active = useCombat();
  const { library } = useSkein();
  const order = createMemo(() => orderOf(active.world()));
  const fighter = (id: string): Fighter | undefined => order().find((each) => each.id === id);
  const round = (): number => roundOf(active.table()) ?? 1;
  const played = (): string[] => order().flatMap(({ id, sheet }) => (sheet && library().plays(id) ? id : []));
  function story(): string[] {
    const nameOf = (id: string): string =>
      library().characters.get(id)?.state.name ?? nameFor(active.world(), active.id, id);
    return storyOf(library().fights.get(fightIn(active.world()) ?? ''), round(), nameOf).slice(-LINES_SHOWN);
  }

  return (
    <Section
      title={`Round ${round()}`}
      aside={
        <Button kind="primary" onPress={() => active.play(endRound, {})}>
          End round
        </Button>
      }
    >
      <For each={played()}>
        {(id) => (
          <As id={id}>
            <Waiting />
          </As>
        )}
      </For>
      <small aria-hidden="true">In order of strike rank</small>
      <ul class="rows fighters" aria-label="Fighters, by strike rank">
        <For each={order().map(({ id }) => id)}>
          {(id) => (
            <Show when={fighter(id)}>
              {(each) => (
                <FighterRow fighter={each()} table={active.table()}>
                  <Show when={each().sheet}>
                    <As id={id}>
                      <Acts name={each().name} />
                    </As>
                  </Show>
                </FighterRow>
              )}
            </Show>
          )}
        </For>
      </ul>
      <div class="fight-story" role="log" aria-label="This round">
        <Index each={story()}>{(line) => <p>{line()}</p>}</Index>
      </div>
      <Show when={library().runs(active.sheet().table)}>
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
      </Show>
      <PastFights />
    </>
  );
}
