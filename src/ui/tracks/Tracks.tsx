import Minus from 'lucide-solid/icons/minus';
import { createMemo, createSignal, For, Index, type JSX, Show } from 'solid-js';
import { aliasOf } from '#engine/companions.ts';
import { LIMITS } from '#packs/format/limits.ts';
import { diceFor, type Track } from '#packs/format/parts.ts';
import { adjustTrack, endCondition } from '#packs/play/commands.ts';
import { ruleIn } from '#packs/play/compile.ts';
import { hostOf } from '#packs/play/host.ts';
import { packsAt, tracksAt } from '#packs/play/loaded.ts';
import { conditionsOn, describeCondition } from '#packs/play/tracked.ts';
import { figureName, isGamemasters, standingOf } from '#packs/play/tracks.ts';
import { ActionRow } from '#ui/kit/ActionRow.tsx';
import { Button } from '#ui/kit/Button.tsx';
import { AddButton, CrossButton } from '#ui/kit/IconButtons.tsx';
import { Section } from '#ui/kit/Section.tsx';

import { usePacks } from './active.ts';
import { Clock } from './Clock.tsx';
import { InNotebook, useTrackKeeper } from './InNotebook.tsx';
import { TrackStory } from './TrackStory.tsx';
import './tracks.css';

function TrackRow(props: { track: Track }): JSX.Element {
  const active = usePacks();
  const [isAsked, setAsked] = createSignal(false);
  const [name, value] = [(): string => props.track.name, (): number => standingOf(active.world(), props.track)];
  const adjust = (by?: number): Promise<void> => active.play(adjustTrack, { name: name(), by });
  return (
    <li class="row track-row">
      <Button
        kind="bare"
        class="grow"
        data-figure={props.track.isTables ? undefined : figureName(hostOf(active.game), name())}
        onPress={() => adjust()}
      >
        <Show when={props.track.isClock}>
          <Clock filled={value()} of={props.track.max} />
        </Show>
        <span class="grow">
          {name()}{' '}
          <Show when={isGamemasters(props.track)}>
            <small>Secret</small>
          </Show>
        </span>{' '}
        <span class="rating">{String(value()).replace('-', '−')}</span>{' '}
        <Show when={props.track.max < LIMITS.number}>
          <span class="muted">of {props.track.max}</span>
        </Show>
      </Button>
      <Show when={props.track.isTables}>
        <Button kind="icon" aria-label={`Why ${name()}?`} onPress={() => setAsked(true)}>
          ?
        </Button>
      </Show>
      <Button kind="icon" aria-label={`Lower ${name()}`} onPress={() => adjust(-1)}>
        <Minus />
      </Button>
      <AddButton label={`Raise ${name()}`} onPress={() => adjust(1)} />
      <Show when={isAsked()}>
        <TrackStory track={props.track} onClose={() => setAsked(false)} />
      </Show>
    </li>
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
    <Show when={tracks().length + shown().length + sayings().length > 0}>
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
          <For each={sayings().toReversed()}>{(text) => <li class="row saying">{text}</li>}</For>
        </ul>
      </Section>
    </Show>
  );
}

function Rules(): JSX.Element {
  const active = usePacks();
  const rules = createMemo(() =>
    packsAt(active.world()).flatMap((edition) => {
      const { procedures = {}, tables = {} } = edition.pack;
      return [
        ...Object.entries(procedures).map(([name, { hidden, about }]) => ({
          key: `procedure ${name}`,
          name,
          hidden,
          detail: about,
        })),
        ...Object.entries(tables).map(([name, table]) => ({
          key: `table ${name}`,
          name,
          hidden: table.hidden,
          detail: `Roll ${diceFor(table)}`,
        })),
      ].flatMap((rule) => (rule.hidden ? [] : { ...rule, edition }));
    }),
  );
  function play({ edition, key }: ReturnType<typeof rules>[number]): unknown {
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

/** All that the table's packs put on a sheet. */
export function Tracks(): JSX.Element {
  const active = usePacks();
  const tracks = createMemo(() => tracksAt(active.world()).filter(({ isTables }) => !isTables));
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
      <TableTracks />
      <Rules />
    </>
  );
}
