import { createMemo, For, type JSX, Show } from 'solid-js';
import { plain } from '#engine/words.ts';
import { substanceOf, type Told } from '#replay/gist.ts';

const MOST_LINES = 6;
/** A run with no more lines than this is shown whole. */
const FEW_LINES = 3;

/** A run in a few lines: what it came to, what else happened, and whatever was searched for. */
export function Gist(props: { lines: readonly Told[]; search: string }): JSX.Element {
  const lines = createMemo(() =>
    props.lines.toSorted((a, b) => Number(b.rank === 'result') - Number(a.rank === 'result')),
  );
  const substance = createMemo(() => substanceOf(lines()));
  const shown = createMemo(() => {
    if (lines().length <= FEW_LINES) return lines();
    const words = plain(props.search).split(' ').filter(Boolean);
    const hits = words.map((word) => lines().find(({ text, detail }) => plain(`${text} ${detail}`).includes(word)));
    const kept = [...substance().slice(0, MOST_LINES), ...hits];
    return lines().filter((line) => kept.includes(line));
  });
  const hidden = (): number => substance().filter((line) => !shown().includes(line)).length;
  const isPartlyUndone = (): boolean => lines().some(({ isStruck }) => !isStruck);
  return (
    <div class="gist">
      <For each={shown()}>
        {({ text, detail, rank, tone, isStruck }) => (
          <p class={rank} classList={{ struck: isStruck }} data-tone={rank === 'result' ? tone : undefined}>
            {isStruck && isPartlyUndone() ? `Undone: ${text}` : text}
            <Show when={detail}>
              {' '}
              <small>{detail}</small>
            </Show>
          </p>
        )}
      </For>
      <Show when={hidden() > 0}>
        <small>and {hidden()} more</small>
      </Show>
    </div>
  );
}
