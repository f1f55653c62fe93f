import { A } from '@solidjs/router';
import ChevronRight from 'lucide-solid/icons/chevron-right';
import { For, type JSX, Show } from 'solid-js';
import { counted, listed } from '#engine/words.ts';
import { allCorrupted, CORRUPTION_STEPS, chaosOf, isSheltered } from '#games/rqg/chaos/corruption.ts';
import { DAYS, dateOf } from '#games/rqg/core/calendar.ts';
import { CHAOS } from '#games/rqg/core/runes.ts';
import { Glyph } from '../core/Glyph.tsx';
import { useChaos } from './active.ts';
import './taint.css';

/** The Chaos Rune at a glance. The ring is notched where another Rune and Passion fall. */
export function Taint(props: { isLinked?: boolean }): JSX.Element {
  const active = useChaos();
  const chaos = (): number => chaosOf(active.sheet());

  function signs(): JSX.Element[] {
    const { checks, features, taboos, shelter } = active.sheet();
    return [
      checks.has(CHAOS) && 'Experience check',
      taboos > 0 && <span data-figure="Taboos broken">{counted(taboos, 'taboo')}</span>,
      features.size > 0 && <span data-figure="Chaotic Features">{counted(features.size, 'Feature')}</span>,
      shelter &&
        isSheltered(active.sheet(), active.table().day) &&
        `No corrupted intentions through ${DAYS[dateOf(shelter.to).weekday]}`,
    ]
      .filter(Boolean)
      .flatMap((sign, index) => (index > 0 ? [' · ', sign] : sign));
  }

  return (
    <section class="taint" classList={{ tainted: chaos() > 0 }} aria-label="Taint">
      <div class="ring">
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="17" />
          <circle
            cx="20"
            cy="20"
            r="17"
            class="filled"
            pathLength="100"
            stroke-dasharray={`${Math.min(100, chaos())} 100`}
          />
          <For each={CORRUPTION_STEPS}>
            {(step) => <path d="M34 20h6" transform={`rotate(${(step - 0.5) * 3.6} 20 20)`} />}
          </For>
        </svg>
        <Glyph rune={CHAOS} />
      </div>
      <div class="grow">
        <strong class="display" data-figure={CHAOS}>
          {chaos() > 0 ? `Chaos ${chaos()}%` : 'Untainted'}
        </strong>
        <Show when={allCorrupted(active.sheet()).length > 0}>
          <p data-figure="Corrupted">It corrupts {listed(allCorrupted(active.sheet()))}.</p>
        </Show>
        <small>{signs()}</small>
      </div>
      <Show when={props.isLinked}>
        <A class="button icon" href={`/character/${active.id}/chaos`} replace aria-label="All about Chaos">
          <ChevronRight />
        </A>
      </Show>
    </section>
  );
}
