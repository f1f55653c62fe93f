import { createEffect, createMemo, For, type JSX } from 'solid-js';
import type { World } from '#machines/procedure.ts';
import { readOnlySeat, SeatContext, useSeat } from '../shell/seat.ts';
import './sheet.css';

interface Props {
  world: World;
  /** The figures to light up. */
  lit?: readonly string[];
  /** Keeps what is lit in view. Otherwise the page stays still under a thumb that is scrubbing. */
  following?: boolean;
}

/** All of the game's own pages, one under another, showing a world that they cannot change. */
export function WholeSheet(props: Props): JSX.Element {
  const seat = readOnlySeat(useSeat(), () => props.world);
  const tabs = createMemo(() => seat.screens.tabs.filter((tab) => tab.shownFor?.(seat.sheet()) ?? true));
  let sheet: HTMLDivElement | undefined;

  createEffect(() => {
    const lit = new Set(props.world && props.lit);
    for (const marked of sheet?.querySelectorAll<HTMLElement>('[data-figure]') ?? []) {
      marked.toggleAttribute('data-lit', lit.has(marked.dataset.figure ?? ''));
    }
    if (props.following) sheet?.querySelector('[data-lit]')?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <SeatContext.Provider value={seat}>
      <div ref={sheet} class="whole-sheet stack">
        <For each={tabs()}>{(tab) => <tab.Page />}</For>
      </div>
    </SeatContext.Provider>
  );
}
