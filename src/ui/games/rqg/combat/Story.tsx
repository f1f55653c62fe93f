import { Index, type JSX } from 'solid-js';
import type { Deed } from './deeds.ts';

export function Story(props: { deeds: readonly Deed[]; fallback?: JSX.Element }): JSX.Element {
  return (
    <Index each={props.deeds} fallback={props.fallback}>
      {(deed) => (
        <p>
          {deed().seen} <small>{deed().known}</small>
        </p>
      )}
    </Index>
  );
}
