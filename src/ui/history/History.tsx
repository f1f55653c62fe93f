import { A, useSearchParams } from '@solidjs/router';
import { For, type JSX, Match, Show, Switch } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Charts } from './Charts.tsx';
import { ChroniclePage } from './ChroniclePage.tsx';
import { PrintedSheet } from './PrintedSheet.tsx';
import { historyHref } from './past.ts';
import { Replay } from './Replay.tsx';
import { Timeline } from './Timeline.tsx';
import { createTimelineState } from './timeline-state.ts';
import '#ui/kit/views.css';
import './history.css';
import './print.css';

const VIEWS = [
  { id: 'timeline', label: 'Timeline' },
  { id: 'charts', label: 'Charts' },
  { id: 'chronicle', label: 'Chronicle' },
  { id: 'sheet', label: 'Print' },
];

export function History(): JSX.Element {
  const active = useActiveCharacter();
  const [search] = useSearchParams<{ view: string; at: string }>();
  const view = (): string => search.view ?? 'timeline';
  // Held here, so that the reader comes back from a moment to the same place in the same list.
  const timeline = createTimelineState();

  return (
    <Show when={!search.at} fallback={<Replay at={search.at ?? ''} />}>
      <ul class="views unprinted" aria-label="Views of the history">
        <For each={VIEWS}>
          {({ id, label }) => (
            <li>
              <A href={historyHref(active.id, { view: id })} replace aria-current={view() === id ? 'page' : 'false'}>
                {label}
              </A>
            </li>
          )}
        </For>
      </ul>
      <Switch fallback={<Timeline state={timeline} />}>
        <Match when={view() === 'charts'}>
          <Charts />
        </Match>
        <Match when={view() === 'chronicle'}>
          <ChroniclePage />
        </Match>
        <Match when={view() === 'sheet'}>
          <PrintedSheet />
        </Match>
      </Switch>
    </Show>
  );
}
