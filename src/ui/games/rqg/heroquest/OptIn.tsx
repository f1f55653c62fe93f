import { For, type JSX, Show } from 'solid-js';
import { optPartyIn } from '#games/rqg/heroquest/quest-commands.ts';
import { awaitsWill, isHeroquester } from '#games/rqg/heroquest/state.ts';
import { toggleHeroquests } from '#machines/rqg/heroquest/will-commands.ts';
import { As } from '#ui/kit/As.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { Switch } from '#ui/kit/Switch.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useHero } from './active.ts';
import './heroquest.css';

function RollWill(): JSX.Element {
  const active = useHero();
  return (
    <Show when={awaitsWill(active.world())}>
      <Button onPress={() => active.play(toggleHeroquests, { on: true })}>Roll WILL for {active.sheet().name}</Button>
    </Show>
  );
}

/** A button for each adventurer on this phone whom the party is waiting for. */
export function WillRolls(): JSX.Element {
  const active = useHero();
  const { library } = useSkein();
  const played = (): string[] => [active.id, ...active.world().others.keys()].filter((id) => library().plays(id));
  return (
    <For each={played()}>
      {(id) => (
        <As id={id}>
          <RollWill />
        </As>
      )}
    </For>
  );
}

/** `children` go above the switch for the whole party. */
export function PartyOptIn(props: { children?: JSX.Element }): JSX.Element {
  const active = useHero();
  return (
    <Section title="Heroquests">
      <p class="muted">Optional rules for questing on the Hero plane, with WILL, Spirit, Rune mastery and pacts.</p>
      <div class="panel">
        {props.children}
        <Switch
          label="For the whole party"
          hint="Every adventurer at the table is asked to roll WILL."
          on={active.table().partyOpted}
          onToggle={() => active.play(optPartyIn, { on: !active.table().partyOpted })}
        />
        <WillRolls />
      </div>
    </Section>
  );
}

export function OptIn(): JSX.Element {
  const active = useHero();
  const isIn = (): boolean => isHeroquester(active.sheet()) || awaitsWill(active.world());
  return (
    <PartyOptIn>
      <Switch
        label={`Heroquests for ${active.sheet().name}`}
        on={isIn()}
        onToggle={() => active.play(toggleHeroquests, { on: !isIn() })}
      />
    </PartyOptIn>
  );
}
