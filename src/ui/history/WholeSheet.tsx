import { createEffect, For, type JSX } from 'solid-js';
import type { World } from '#engine/world.ts';
import { ActiveCharacterContext, readOnlyCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';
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
  const active = readOnlyCharacter(useActiveCharacter(), () => props.world);
  const tabs = active.screens.tabs.filter((tab) => !tab.isPlayOnly);
  let sheet: HTMLDivElement | undefined;

  createEffect(() => {
    const lit = new Set(props.world && props.lit);
    for (const marked of sheet?.querySelectorAll<HTMLElement>('[data-figure]') ?? []) {
      marked.toggleAttribute('data-lit', lit.has(marked.dataset.figure ?? ''));
    }
    if (props.following) sheet?.querySelector('[data-lit]')?.scrollIntoView({ block: 'nearest' });
  });

  return (
    <ActiveCharacterContext.Provider value={active}>
      <div ref={sheet} class="whole-sheet stack">
        <For each={tabs}>{(tab) => <tab.Page />}</For>
      </div>
    </ActiveCharacterContext.Provider>
  );
}
