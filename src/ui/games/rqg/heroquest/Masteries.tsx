import { For, type JSX, Show } from 'solid-js';
import type { Values } from '#engine/field.ts';
import type { OwnEvent } from '#games/rqg/heroquest/events.ts';
import { masteryFigure } from '#games/rqg/heroquest/figures.ts';
import { evolveHero } from '#games/rqg/heroquest/fold.ts';
import {
  BASELINE,
  masteryOf,
  mostMastery,
  notableRunes,
  ownMastery,
  runesOf,
  setMastery,
} from '#games/rqg/heroquest/mastery.ts';
import { times } from '#games/rqg/heroquest/multiple.ts';
import { associationOf, oppositeRune, runeNamed, tierOf } from '#games/rqg/heroquest/runes.ts';
import { traitWorking } from '#games/rqg/heroquest/traits.ts';
import { change } from '#machines/rqg/heroquest/change.ts';
import { contest } from '#machines/rqg/heroquest/contest.ts';
import { granting } from '#machines/rqg/heroquest/granting.ts';
import { countField } from '#machines/rqg/heroquest/setup.ts';
import { severing } from '#machines/rqg/heroquest/severing.ts';
import { trait } from '#machines/rqg/heroquest/trait.ts';
import { Button } from '#ui/kit/Button.tsx';
import { ask } from '#ui/kit/FormDialog.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { AddButton } from '../core/EditableSection.tsx';
import { Glyph } from '../core/Glyph.tsx';
import { type Deed, MoreRow } from './MoreRow.tsx';
import { type ActiveHero, useHero } from './seat.ts';

function typedMastery(active: ActiveHero, values: Values): OwnEvent[] {
  const { hero } = active.sheet();
  const [rune, twisted, divine] = [runeNamed(values.text('rune')), values.flag('twisted'), values.flag('divine')];
  const events: (OwnEvent | false)[] = [
    divine !== hero.divine && { type: 'hero.divinity-set', on: divine },
    twisted !== Boolean(hero.masteries.get(rune)?.twisted) && { type: 'hero.rune-twisted', rune, on: twisted },
  ];
  const natures = events.filter((event) => event !== false);
  const after = natures.reduce(evolveHero, active.sheet()).hero;
  return [...natures, ...setMastery(after, rune, values.number('rating'), values.text('reason') || 'Set by hand')];
}

function editMastery(active: ActiveHero, named?: string): void {
  const { hero } = active.sheet();
  ask({
    title: 'Set a mastery',
    corrects: true,
    fields: [
      { kind: 'text', key: 'rune', label: 'Rune', initial: named, suggestions: runesOf(hero) },
      { kind: 'toggle', key: 'divine', label: 'A god, whose Runes can pass 100', initial: hero.divine, advanced: true },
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
            advanced: true,
          },
        ];
      },
      { kind: 'text', key: 'reason', label: 'Why', optional: true },
    ],
    onSubmit: (values) => active.edit('Rune mastery', typedMastery(active, values)),
  });
}

function deedsOf(active: ActiveHero, rune: string): Deed[] {
  const chance = traitWorking(active.sheet().hero, rune).result;
  return [
    { label: 'Will it on a foe', detail: 'WILL against WILL', act: () => active.play(contest, { rune }) },
    { label: 'Trait roll', detail: `${chance}% that it takes hold`, act: () => active.play(trait, { rune }) },
    { label: 'A spell forces the trait', detail: 'No roll', act: () => active.play(trait, { rune, forced: true }) },
    { label: 'Sever it', detail: 'Down to 0%, for good', act: () => active.play(severing, { rune }) },
    { label: 'Set it by hand', act: () => editMastery(active, rune) },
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
      <Show when={notable().length === 0}>
        <p class="muted">Add your race and your rank in a cult: each raises some Runes.</p>
      </Show>
      <details>
        <summary>Every other Rune is at {BASELINE.rating}%</summary>
        <div class="stack">
          <ul class="rows">
            <For each={runesOf(active.sheet().hero).slice(notable().length)}>
              {(rune) => <MasteryRow rune={rune} />}
            </For>
          </ul>
          <Button onPress={() => editMastery(active)}>Set any Rune by hand</Button>
        </div>
      </details>
    </Section>
  );
}
