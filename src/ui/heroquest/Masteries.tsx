import { For, type JSX, Show } from 'solid-js';
import type { OwnEvent } from '#games/heroquest/events.ts';
import { masteryFigure } from '#games/heroquest/figures.ts';
import { evolveHero } from '#games/heroquest/fold.ts';
import {
  BASELINE,
  masteryOf,
  mostMastery,
  notableRunes,
  ownMastery,
  runesOf,
  setMastery,
} from '#games/heroquest/mastery.ts';
import { times } from '#games/heroquest/multiple.ts';
import { associationOf, oppositeRune, runeNamed, tierOf } from '#games/heroquest/runes.ts';
import { traitWorking } from '#games/heroquest/traits.ts';
import type { Values } from '#machines/field.ts';
import { change } from '#machines/heroquest/change.ts';
import { contest } from '#machines/heroquest/contest.ts';
import { granting } from '#machines/heroquest/granting.ts';
import { countField } from '#machines/heroquest/setup.ts';
import { severing } from '#machines/heroquest/severing.ts';
import { trait } from '#machines/heroquest/trait.ts';
import { Button } from '../parts/Button.tsx';
import { ask } from '../parts/FormDialog.tsx';
import { Section } from '../parts/Section.tsx';
import { AddButton } from '../rqg/EditableSection.tsx';
import { Glyph } from '../rqg/Glyph.tsx';
import { type Deed, MoreRow } from './MoreRow.tsx';
import { type HeroSeat, useHeroSeat } from './seat.ts';

function typedMastery(seat: HeroSeat, values: Values): OwnEvent[] {
  const { hero } = seat.sheet();
  const [rune, twisted, divine] = [runeNamed(values.text('rune')), values.flag('twisted'), values.flag('divine')];
  const events: (OwnEvent | false)[] = [
    divine !== hero.divine && { type: 'hero.divinity-set', on: divine },
    twisted !== Boolean(hero.masteries.get(rune)?.twisted) && { type: 'hero.rune-twisted', rune, on: twisted },
  ];
  const natures = events.filter((event) => event !== false);
  const after = natures.reduce(evolveHero, seat.sheet()).hero;
  return [...natures, ...setMastery(after, rune, values.number('rating'), values.text('reason') || 'Set by hand')];
}

function editMastery(seat: HeroSeat, named?: string): void {
  const { hero } = seat.sheet();
  ask({
    title: 'Set a mastery',
    corrects: true,
    fields: [
      { kind: 'text', key: 'rune', label: 'Rune', initial: named, suggestions: runesOf(hero) },
      { kind: 'toggle', key: 'divine', label: 'A god, whose Runes can pass 100', initial: hero.divine, tucked: true },
      (above) => {
        const rune = runeNamed(above.text('rune'));
        const hint = oppositeRune(rune) && `${oppositeRune(rune)} gives way if the two pass 100.`;
        return [
          countField('rating', 'Mastery', ownMastery(hero, rune).rating, {
            max: mostMastery(above.flag('divine')),
            hint,
          }),
          {
            kind: 'toggle',
            key: 'twisted',
            label: 'Twisted by Chaos',
            initial: hero.masteries.get(rune)?.twisted,
            tucked: true,
          },
        ];
      },
      { kind: 'text', key: 'reason', label: 'Why', optional: true },
    ],
    onSubmit: (values) => seat.edit('Rune mastery', typedMastery(seat, values)),
  });
}

function deedsOf(seat: HeroSeat, rune: string): Deed[] {
  const chance = traitWorking(seat.sheet().hero, rune).result;
  return [
    { label: 'Will it on a foe', detail: 'WILL against WILL', act: () => seat.play(contest, { rune }) },
    { label: 'Trait roll', detail: `${chance}% that it takes hold`, act: () => seat.play(trait, { rune }) },
    { label: 'A spell forces the trait', detail: 'No roll', act: () => seat.play(trait, { rune, forced: true }) },
    { label: 'Sever it', detail: 'Down to 0%, for good', act: () => seat.play(severing, { rune }) },
    { label: 'Set it by hand', act: () => editMastery(seat, rune) },
  ];
}

function MasteryRow(props: { rune: string }): JSX.Element {
  const seat = useHeroSeat();
  const mastery = () => masteryOf(seat.sheet().hero, props.rune);
  const twisted = (): string => (seat.sheet().hero.masteries.get(props.rune)?.twisted ? ', twisted by Chaos' : '');
  return (
    <MoreRow
      name={props.rune}
      deeds={deedsOf(seat, props.rune)}
      onPress={() => seat.play(change, { rune: props.rune })}
    >
      <span class="halo" style={{ '--mastery': mastery().rating }}>
        <Glyph rune={props.rune} />
      </span>
      <span class="grow">
        {props.rune}{' '}
        <span class="tier">
          {tierOf(mastery().rating).name} {times(associationOf(mastery().rating))}
        </span>{' '}
        <small>{mastery().reason + twisted()}</small>
      </span>{' '}
      <span class="rating" data-figure={masteryFigure(props.rune).name}>
        {mastery().rating}%
      </span>
    </MoreRow>
  );
}

export function Masteries(): JSX.Element {
  const seat = useHeroSeat();
  const notable = (): string[] => notableRunes(seat.sheet().hero);
  return (
    <Section
      title="Rune mastery"
      aside={<AddButton label="Gain Rune mastery" onPress={() => seat.play(granting, {})} />}
    >
      <ul class="rows">
        <For each={notable()}>{(rune) => <MasteryRow rune={rune} />}</For>
      </ul>
      <Show when={notable().length === 0}>
        <p class="muted">Add your race and your rank in a cult: each raises some Runes.</p>
      </Show>
      <details>
        <summary>Every other Rune is at {BASELINE.rating}%</summary>
        <div class="stack">
          <ul class="rows">
            <For each={runesOf(seat.sheet().hero).slice(notable().length)}>{(rune) => <MasteryRow rune={rune} />}</For>
          </ul>
          <Button onPress={() => editMastery(seat)}>Set any Rune by hand</Button>
        </div>
      </details>
    </Section>
  );
}
