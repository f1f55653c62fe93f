import { For, type JSX, Show } from 'solid-js';
import { abandonAtonement, callManifestation, correctTaboos, rewordFeature } from '#games/rqg/chaos/commands.ts';
import { writeAbility } from '#games/rqg/core/ability-commands.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { atonement } from '#machines/rqg/chaos/atonement.ts';
import { atonementWeek } from '#machines/rqg/chaos/atonement-week.ts';
import { chaoticInspiration } from '#machines/rqg/chaos/chaotic-inspiration.ts';
import { fright } from '#machines/rqg/chaos/fright.ts';
import { gaining } from '#machines/rqg/chaos/gaining.ts';
import { taboo } from '#machines/rqg/chaos/taboo.ts';
import { abilityRoll } from '#machines/rqg/core/ability-roll.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { EditButton } from '#ui/kit/IconButtons.tsx';
import { Pane, Panes } from '#ui/kit/Panes.tsx';
import { Section } from '#ui/kit/Section.tsx';
import { useChaos } from './active.ts';
import { Taint } from './Taint.tsx';

export function ChaosPage(): JSX.Element {
  const active = useChaos();
  const features = () =>
    [...active.sheet().features.values()].flatMap(({ id, text }) => (text === undefined ? [] : { id, text }));
  return (
    <Panes>
      <Pane>
        <Taint />
        <Section title="The way down">
          <ul class="rows">
            <ActionRow
              label="Break a taboo"
              detail="Chaos may answer, or fall on your people"
              onPress={() => active.play(taboo, {})}
            />
            <ActionRow
              label="Gain Chaos"
              detail="By birth, initiation or magic"
              onPress={() => active.play(gaining, {})}
            />
            <ActionRow
              label="Chaos experience"
              detail="Roll to see whether Chaos grows"
              onPress={() => active.play(experience, { ability: CHAOS })}
            />
          </ul>
        </Section>
        <Section title="Its gifts">
          <ul class="rows">
            <ActionRow
              label="Chaotic Inspiration"
              detail="Add Chaos to a Rune or Passion"
              onPress={() => active.play(chaoticInspiration, { chaotic: true })}
            />
            <ActionRow
              label="Chaotic Fright"
              detail="Unnerve everyone, and be known for it"
              onPress={() => active.play(fright, {})}
            />
            <ActionRow
              label="Roll the Chaos Rune"
              detail="As any other ability"
              onPress={() => active.play(abilityRoll, { ability: CHAOS })}
            />
          </ul>
        </Section>
      </Pane>
      <Pane>
        <Section title="The way back">
          <ul class="rows">
            <Show
              when={active.sheet().atonement}
              fallback={
                <ActionRow
                  label="Atone"
                  detail="2D6 weeks to clear Chaos’s experience check"
                  onPress={() => active.play(atonement, {})}
                />
              }
            >
              <ActionRow
                label="Atone for a week"
                detail={`${active.sheet().atonement?.weeksLeft} to go`}
                onPress={() => active.play(atonementWeek, { toTheEnd: false })}
              />
              <ActionRow
                label="Abandon the atonement"
                detail="Chaos keeps its experience check"
                onPress={() => active.play(abandonAtonement, {})}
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
                    <EditButton label={`Reword ${text}`} onPress={() => active.play(rewordFeature, { id })} />
                  </li>
                )}
              </For>
            </ul>
          </Section>
        </Show>
        <Section title="Corrections">
          <ul class="rows">
            <ActionRow
              label="Chaos rating and check"
              onPress={() => active.play(writeAbility, { kind: 'rune', name: CHAOS })}
            />
            <ActionRow label="Count of taboos" onPress={() => active.play(correctTaboos, {})} />
            <ActionRow label="Call for a manifestation" onPress={() => active.play(callManifestation, {})} />
          </ul>
        </Section>
      </Pane>
    </Panes>
  );
}
