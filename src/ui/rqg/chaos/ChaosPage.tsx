import { For, type JSX, Show } from 'solid-js';
import { CHAOS } from '#games/rqg/runes.ts';
import { atonement } from '#machines/chaos/atonement.ts';
import { atonementWeek } from '#machines/chaos/atonement-week.ts';
import { fright } from '#machines/chaos/fright.ts';
import { gaining } from '#machines/chaos/gaining.ts';
import { taboo } from '#machines/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/ability-roll.ts';
import { experience } from '#machines/rqg/experience.ts';
import { inspiration } from '#machines/rqg/inspiration.ts';
import { ActionRow } from '../../parts/ActionRow.tsx';
import { EditButton } from '../../parts/IconButtons.tsx';
import { Section } from '../../parts/Section.tsx';
import { editAbility } from '../ability-forms.ts';
import { useRqgSeat } from '../seat.ts';
import { callManifestation, correctTaboos, rewordFeature } from './corrections.ts';
import { Taint } from './Taint.tsx';

export function ChaosPage(): JSX.Element {
  const seat = useRqgSeat();
  const features = () =>
    [...seat.sheet().features.values()].flatMap(({ id, text }) => (text === undefined ? [] : { id, text }));
  return (
    <>
      <Taint />
      <Section title="The way down">
        <ul class="rows">
          <ActionRow
            label="Break a taboo"
            detail="Chaos may answer, or fall on your people"
            onPress={() => seat.play(taboo, {})}
          />
          <ActionRow label="Gain Chaos" detail="By birth, initiation or magic" onPress={() => seat.play(gaining, {})} />
          <ActionRow
            label="Chaos experience"
            detail="Roll the check on Chaos"
            onPress={() => seat.play(experience, { ability: CHAOS })}
          />
        </ul>
      </Section>
      <Section title="Its gifts">
        <ul class="rows">
          <ActionRow
            label="Chaotic Inspiration"
            detail="Add Chaos to a Rune or Passion"
            onPress={() => seat.play(inspiration, { chaotic: true })}
          />
          <ActionRow
            label="Chaotic Fright"
            detail="Unnerve everyone, and be known for it"
            onPress={() => seat.play(fright, {})}
          />
          <ActionRow
            label="Roll the Chaos Rune"
            detail="As any other ability"
            onPress={() => seat.play(abilityRoll, { ability: CHAOS })}
          />
        </ul>
      </Section>
      <Section title="The way back">
        <ul class="rows">
          <Show
            when={seat.sheet().atonement}
            fallback={
              <ActionRow
                label="Atone"
                detail="2D6 weeks to clear the check on Chaos"
                onPress={() => seat.play(atonement, {})}
              />
            }
          >
            <ActionRow
              label="Atone for a week"
              detail={`${seat.sheet().atonement?.weeksLeft} to go`}
              onPress={() => seat.play(atonementWeek, { toTheEnd: false })}
            />
            <ActionRow
              label="Abandon the atonement"
              detail="The check stays"
              onPress={() => seat.edit('Atonement', [{ type: 'chaos.atonement-ended', completed: false }])}
            />
          </Show>
        </ul>
      </Section>
      <Show when={features().length > 0}>
        <Section title="Chaotic Features">
          <ul class="rows">
            <For each={features()}>
              {({ id, text }) => (
                <li class="row">
                  <span class="grow">{text}</span>
                  <EditButton label={`Reword ${text}`} onPress={() => rewordFeature(seat, id, text)} />
                </li>
              )}
            </For>
          </ul>
        </Section>
      </Show>
      <Section title="Corrections">
        <ul class="rows">
          <ActionRow label="Chaos rating and check" onPress={() => editAbility(seat, 'rune', CHAOS)} />
          <ActionRow label="Count of taboos" onPress={() => correctTaboos(seat)} />
          <ActionRow label="Call for a manifestation" onPress={() => callManifestation(seat)} />
        </ul>
      </Section>
    </>
  );
}
