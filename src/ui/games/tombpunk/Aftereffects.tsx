import { type Accessor, createMemo, For, type JSX, Show } from 'solid-js';
import { signed } from '#dice/working.ts';
import type { Procedure } from '#engine/procedure.ts';
import { die, heal, writeScore } from '#games/tombpunk/commands.ts';
import { headingOf, isDown, type Standing, standingOn } from '#games/tombpunk/due.ts';
import type { ById } from '#games/tombpunk/narrator-commands.ts';
import { endAftereffect, isNarrators, takeAction } from '#games/tombpunk/narrator-commands.ts';
import type { Score } from '#games/tombpunk/scores.ts';
import { SCORES } from '#games/tombpunk/scores.ts';
import type { Aftereffect } from '#games/tombpunk/state.ts';
import { acid } from '#machines/tombpunk/acid.ts';
import { goberries } from '#machines/tombpunk/goberries.ts';
import { talons } from '#machines/tombpunk/talons.ts';
import { Due, useParked } from '#ui/due/Due.tsx';
import { As } from '#ui/kit/As.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { useIsNarrator, useTombpunk } from './active.ts';

/** What moves an aftereffect on, once it is due. */
const NEXT: Partial<Record<Aftereffect['kind'], readonly [label: string, procedure: Procedure<ById>]>> = {
  acid: ['Roll the burn', acid],
  talons: ['Kill or no kill', talons],
  goberries: ['Roll the theft', goberries],
  'slowed-time': ['Take an action', takeAction],
  'free-action': ['Take the action', takeAction],
  omen: ['Settle it', endAftereffect],
  treasure: ['Name the curse', endAftereffect],
};

/** What cutting it short is called, where that is not a way on already. */
function endingOf({ effect, isDue }: Standing): string | undefined {
  switch (effect.kind) {
    case 'acid':
      return effect.who ? `Mark ${effect.who} dead` : 'Cure it';
    case 'talons':
      return isDue ? undefined : 'Forgo the talons';
    case 'goberries':
      return isDue ? 'Skip the theft' : 'Dismiss them';
    case 'lost-turn':
      return 'Narrator waives it';
    case 'flames':
      return 'Put it out';
    case 'slowed-time':
    case 'free-action':
      return 'Pass';
    case 'omen':
    case 'treasure':
      return undefined;
  }
}

function Ending(props: { of: Standing }): JSX.Element {
  const active = useTombpunk();
  return (
    <Show when={endingOf(props.of)}>
      <Button kind="quiet" onPress={() => active.play(endAftereffect, { id: props.of.effect.id })}>
        {endingOf(props.of)}
      </Button>
    </Show>
  );
}

/** `whose` follows its title, on a screen that is no one character's. */
export function AftereffectCard(props: { of: Standing; whose?: string }): JSX.Element {
  const active = useTombpunk();
  const whose = (): string => (props.whose && !props.of.effect.who ? ` (${props.whose})` : '');
  return (
    <DueCard title={headingOf(props.of) + whose()} detail={props.of.detail} urgent={props.of.effect.kind === 'acid'}>
      <Ending of={props.of} />
      <Show when={NEXT[props.of.effect.kind]} keyed>
        {([label, procedure]) => (
          <Button
            kind="primary"
            onPress={() => active[procedure.isCommand ? 'play' : 'roll'](procedure, { id: props.of.effect.id })}
          >
            {label}
          </Button>
        )}
      </Show>
    </DueCard>
  );
}

export function DownCard(): JSX.Element {
  const active = useTombpunk();
  return (
    <Show when={isDown(active.sheet())}>
      <DueCard
        title={`${active.sheet().name} has no Lifeblood left`}
        detail="The Narrator says what that means."
        urgent
      >
        <Button onPress={() => active.play(die, {})}>Mark as dead</Button>
        <Button onPress={() => active.play(heal, {})}>Heal them</Button>
      </DueCard>
    </Show>
  );
}

/** Those that are due on this phone, or the rest. */
function useStanding(areDue: boolean): Accessor<Standing[]> {
  const [active, isNarrator] = [useTombpunk(), useIsNarrator()];
  return createMemo(() =>
    standingOn(active.sheet(), active.table()).filter(
      ({ effect, isDue }) => areDue === (isDue && (isNarrator() || !isNarrators(effect))),
    ),
  );
}

export function Aftereffects(): JSX.Element {
  const [active, standing, parked] = [useTombpunk(), useStanding(true), useParked()];
  const { library } = useSkein();
  // A parked run has a card of its own.
  const due = (): Standing[] =>
    standing().filter(({ effect }) =>
      parked().every(({ ticket }) => (ticket.input as Partial<ById>)?.id !== effect.id),
    );
  const pending = (): Score[] => (active.sheet().dead ? [] : SCORES.filter((score) => active.sheet().pending[score]));
  // One phone may play several, and acid kills whoever is forgotten.
  const burning = createMemo(() =>
    [...active.world().others].flatMap(([id, sheet]) =>
      (library().plays(id) ? standingOn(sheet, active.table()) : [])
        .filter(({ effect, isDue }) => isDue && effect.kind === 'acid' && !effect.who)
        .map((of) => ({ id, name: sheet.name, of })),
    ),
  );
  return (
    <Due count={due().length + pending().length + burning().length + Number(isDown(active.sheet()))}>
      <DownCard />
      <For each={burning()}>
        {({ id, name, of }) => (
          <As id={id}>
            <AftereffectCard of={of} whose={name} />
          </As>
        )}
      </For>
      <For each={due()}>{(each) => <AftereffectCard of={each} />}</For>
      <For each={pending()}>
        {(score) => (
          <DueCard
            title={`${score} ${signed(active.sheet().pending[score] ?? 0)} is waiting`}
            detail={`Write in your ${score}, and Skein applies this to it.`}
          >
            <Button kind="primary" onPress={() => active.play(writeScore, { score })}>
              Write it in
            </Button>
          </DueCard>
        )}
      </For>
    </Due>
  );
}

/** What spells have left running, and asks nothing of the player yet. */
export function Lingering(): JSX.Element {
  const standing = useStanding(false);
  return (
    <Show when={standing().length > 0}>
      <Section title="Aftereffects">
        <ul class="rows lingering">
          <For each={standing()}>
            {(each) => (
              <li class="row">
                <span class="grow">
                  {headingOf(each)} <small>{each.detail}</small>
                </span>
                <Ending of={each} />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
