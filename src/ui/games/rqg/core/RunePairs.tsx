import { For, type JSX, Show } from 'solid-js';
import { ratingOf } from '#games/rqg/core/abilities.ts';
import { oppositeOf, PAIRS } from '#games/rqg/core/runes.ts';
import { useRqg } from './active.ts';
import { Glyph } from './Glyph.tsx';
import './rune-pairs.css';

/** A sheet's Runes: first those that stand alone, then each facing its opposite. `children` makes a Rune's list item. */
export function RunePairs(props: { names: readonly string[]; children: (name: string) => JSX.Element }): JSX.Element {
  const active = useRqg();
  const has = (rune: string): boolean => props.names.includes(rune);
  const rating = (rune: string): number => (has(rune) ? ratingOf(active.sheet(), rune) : 0);
  const absent = (rune: string): JSX.Element => (
    <li class="absent">
      <Glyph rune={rune} /> {rune}
    </li>
  );
  return (
    <>
      <ul class="tiles lone-runes">
        <For each={props.names.filter((rune) => !oppositeOf(rune))}>{props.children}</For>
      </ul>
      <For each={PAIRS.filter((pair) => pair.some(has))}>
        {([left, right]) => (
          <ul
            class="rune-pair"
            aria-label={`${left} and ${right}`}
            style={{ '--left': `${rating(left)}%`, '--right': `${rating(right)}%` }}
          >
            <For each={[left, right]}>
              {(rune) => (
                <Show when={has(rune)} fallback={absent(rune)}>
                  {props.children(rune)}
                </Show>
              )}
            </For>
          </ul>
        )}
      </For>
    </>
  );
}
