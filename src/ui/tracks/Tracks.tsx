import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { aliasOf } from '#engine/companions.ts';
import { isShared } from '#engine/shared-table.ts';
import { LIMITS } from '#packs/format/limits.ts';
import type { Track } from '#packs/format/parts.ts';
import { adjustTrack, endCondition } from '#packs/play/commands.ts';
import { ruleIn } from '#packs/play/compile.ts';
import { hostOf } from '#packs/play/host.ts';
import { tracksAt } from '#packs/play/loaded.ts';
import { type Offered, rulesOffered } from '#packs/play/offered.ts';
import { conditionsOn, describeCondition } from '#packs/play/tracked.ts';
import { figureName, isGamemasters, standingOf } from '#packs/play/tracks.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';

import { usePacks } from './active.ts';
import { InNotebook, useTrackKeeper } from './InNotebook.tsx';
import { NumberRow } from './NumberRow.tsx';
import { ToCome } from './PackDues.tsx';
import { TrackStory } from './TrackStory.tsx';
import './tracks.css';

export function TrackRow(props: { track: Track }): JSX.Element {
  const active = usePacks();
  const [isAsked, setAsked] = createSignal(false);
  const name = (): string => props.track.name;
  const isKeptFromOthers = (): boolean => props.track.isSecret && !props.track.isNumber && isShared(active.table());
  return (
    <NumberRow
      name={name()}
      value={standingOf(active.world(), props.track)}
      max={props.track.max < LIMITS.number ? props.track.max : undefined}
      isClock={props.track.isClock}
      isSecret={isGamemasters(props.track) || isKeptFromOthers()}
      figure={props.track.isTables ? undefined : figureName(hostOf(active.game), name())}
      onAdjust={(by) => active.play(adjustTrack, { name: name(), by })}
    >
      <Show when={props.track.isTables}>
        <Button kind="icon" aria-label={`Why ${name()}?`} onPress={() => setAsked(true)}>
          <CircleQuestionMark />
        </Button>
      </Show>
      <Show when={isAsked()}>
        <TrackStory track={props.track} onClose={() => setAsked(false)} />
      </Show>
    </NumberRow>
  );
}

/** The tracks that belong to the whole table, those that its characters show, and what it was last told. */
export function TableTracks(): JSX.Element {
  const [active, keeper] = [usePacks(), useTrackKeeper()];
  const tracks = createMemo(() =>
    tracksAt(active.world()).filter(({ isTables, isSecret }) => isTables && (!isSecret || keeper())),
  );
  const shown = createMemo(() =>
    [...active.table().shownTracks].filter(
      ([id, { length }]) => id !== active.id && length > 0 && active.table().players.has(id),
    ),
  );
  const sayings = (): readonly string[] => (active.table().packs.size > 0 ? active.table().sayings : []);
  return (
    <>
      <Show when={tracks().length + shown().length > 0}>
        <Section title="The table’s tracks">
          <ul class="rows">
            <Index each={tracks().filter(({ isSecret }) => !isSecret)}>{(track) => <TrackRow track={track()} />}</Index>
            <InNotebook>
              <Index each={tracks().filter(isGamemasters)}>{(track) => <TrackRow track={track()} />}</Index>
            </InNotebook>
            <For each={shown()}>
              {([id, each]) => (
                <li class="row">
                  <span class="grow">{aliasOf(active.world(), id)}</span>{' '}
                  {each.map((track) => track.join(' ')).join(' · ')}
                </li>
              )}
            </For>
          </ul>
        </Section>
      </Show>
      <Show when={sayings().length > 0}>
        <Section title="Lately at the table">
          <ul class="rows">
            <For each={sayings().toReversed()}>{(text) => <li class="row saying">{text}</li>}</For>
          </ul>
        </Section>
      </Show>
      <ToCome of="table" title="To come for the table" />
      <InNotebook>
        <ToCome of="sheet" title="To come, in secret" />
      </InNotebook>
    </>
  );
}

function Rules(): JSX.Element {
  const active = usePacks();
  const rules = createMemo(() => rulesOffered(active.world()));
  function play({ edition, key }: Offered): unknown {
    const procedure = ruleIn(edition, key, hostOf(active.game));
    return procedure && active.play(procedure, {});
  }
  return (
    <Show when={rules().length > 0}>
      <Section title="House rules">
        <ul class="rows">
          <Index each={rules()}>
            {(rule) => <ActionRow label={rule().name} detail={rule().detail} onPress={() => play(rule())} />}
          </Index>
        </ul>
      </Section>
    </Show>
  );
}

/** All that the table's packs put on a sheet, but for their plain numbers if the page shows those itself. */
export function Tracks(props: { withoutNumbers?: boolean }): JSX.Element {
  const active = usePacks();
  const tracks = createMemo(() =>
    tracksAt(active.world()).filter(({ isTables, isNumber }) => !isTables && !(isNumber && props.withoutNumbers)),
  );
  const conditions = createMemo(() => conditionsOn(active.sheet(), active.table()));
  return (
    <>
      <Show when={tracks().length + conditions().length > 0}>
        <Section title="Tracks">
          <ul class="rows">
            <Index each={tracks()}>{(track) => <TrackRow track={track()} />}</Index>
            <For each={conditions()}>
              {(condition) => (
                <li class="row">
                  <span class="grow">
                    {condition.name} <small>{describeCondition(condition)}</small>
                  </span>
                  <CrossButton
                    label={`End ${condition.name}`}
                    onPress={() => active.play(endCondition, { name: condition.name })}
                  />
                </li>
              )}
            </For>
          </ul>
        </Section>
      </Show>
      <ToCome of="sheet" title="To come" />
      <TableTracks />
      <Rules />
    </>
  );
}
