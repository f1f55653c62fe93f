import { For, type JSX, Show } from 'solid-js';
import { say } from '#engine/message.ts';
import { masteryFigure } from '#games/rqg/heroquest/figures.ts';
import { BASELINE, masteryOf, notableRunes, runesOf } from '#games/rqg/heroquest/mastery.ts';
import { times } from '#games/rqg/heroquest/multiple.ts';
import { associationOf, tierOf } from '#games/rqg/heroquest/runes.ts';
import { writeMastery } from '#games/rqg/heroquest/sheet-commands.ts';
import { traitWorking } from '#games/rqg/heroquest/traits.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { granting } from '#machines/rqg/heroquest/granting.ts';
import { severing } from '#machines/rqg/heroquest/severing.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { Glyph } from '../core/Glyph.tsx';
import { type ActiveHero, useHero } from './active.ts';
import { type Deed, MoreRow } from './MoreRow.tsx';

function deedsOf(active: ActiveHero, rune: string): Deed[] {
  const chance = traitWorking(active.sheet().hero, rune).result;
  return [
    { label: 'Will it on a foe', detail: 'WILL against WILL', act: () => active.play(contest, { rune }) },
    { label: 'Trait roll', detail: `${chance}% that it takes hold`, act: () => active.play(trait, { rune }) },
    { label: 'A spell forces the trait', detail: 'No roll', act: () => active.play(trait, { rune, forced: true }) },
    { label: 'Sever it', detail: 'Down to 0%, for good', act: () => active.play(severing, { rune }) },
    { label: 'Set it by hand', act: () => active.play(writeMastery, { rune }) },
  ];
}

function MasteryRow(props: { rune: string }): JSX.Element {
  const active = useHero();
  const mastery = () => masteryOf(active.sheet().hero, props.rune);
  const twisted = (): string => (active.sheet().hero.masteries.get(props.rune)?.twisted ? ', twisted by Chaos' : '');
  return (
    <MoreRow
      name={props.rune}
      deeds={deedsOf(active, props.rune)}
      onPress={() => active.play(change, { rune: props.rune })}
    >
      <span class="halo" style={{ '--mastery': mastery().rating }}>
        <Glyph rune={props.rune} />
      </span>
      <span class="grow">
        {props.rune}{' '}
        <span class="tier">
          {tierOf(mastery().rating).name}: WILL {times(associationOf(mastery().rating))}
        </span>{' '}
        <small>{say(mastery().reason) + twisted()}</small>
      </span>{' '}
      <span class="rating" data-figure={masteryFigure(props.rune).name}>
        {mastery().rating}%
      </span>
    </MoreRow>
  );
}

export function Masteries(): JSX.Element {
  const active = useHero();
  const notable = (): string[] => notableRunes(active.sheet().hero);
  return (
    <Section
      title="Rune mastery"
      aside={<AddButton label="Gain Rune mastery" onPress={() => active.play(granting, {})} />}
    >
      <ul class="rows">
        <For each={notable()}>{(rune) => <MasteryRow rune={rune} />}</For>
      </ul>
      <Show when={!active.sheet().hero.hasOrigins}>
        <p class="muted">
          Mastery is not Rune affinity. Add your race and your rank in a cult: each raises some Runes.
        </p>
      </Show>
      <details>
        <summary>
          Every {notable().length > 0 && 'other '}Rune is at {BASELINE.rating}%
        </summary>
        <div class="stack">
          <ul class="rows">
            <For each={runesOf(active.sheet().hero).slice(notable().length)}>
              {(rune) => <MasteryRow rune={rune} />}
            </For>
          </ul>
          <Button onPress={() => active.play(writeMastery, {})}>Set any Rune by hand</Button>
        </div>
      </details>
    </Section>
  );
}
