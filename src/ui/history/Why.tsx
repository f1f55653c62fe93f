import { A } from '@solidjs/router';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { World } from '#engine/world.ts';
import { type FigureChange, formatReading, readingIn, trace } from '#replay/trace.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import { usePast } from './past.ts';
import { Shift } from './Shift.tsx';

const PAGE = 40;

/** The events that made a figure what it is, or what it was at a moment. */
export function Why(props: { name: string; world: World; moment?: number; onClose(): void }): JSX.Element {
  const past = usePast();
  const { library } = useSkein();
  const [count, setCount] = createSignal(PAGE);
  const figure = createMemo(() => past.figures.on(props.world.sheet).find(({ name }) => name === props.name));
  const changes = createMemo(() => {
    const traced = figure();
    return (traced && trace(library(), props.world.owner, [traced], props.moment)[0]?.reverse()) ?? [];
  });
  const working = createMemo(() => {
    const worked = figure()?.working?.(props.world);
    return worked && worked.terms.length + worked.factors.length + worked.additions.length > 1 ? worked : undefined;
  });
  function title(): string {
    const asked = figure();
    const reading = asked && readingIn(props.world, asked);
    return typeof reading === 'number'
      ? `${props.name}: why ${formatReading(reading, asked?.unit)}?`
      : `${props.name}: why?`;
  }

  function cause(change: FigureChange): JSX.Element {
    const { commit } = change.entry;
    return (
      <li>
        <A class="row cause" href={past.href({ at: commit.id })} onClick={props.onClose}>
          <strong class="grow">{past.titleAt(change.entry)}</strong> <Shift of={change} />
          <p class="sentence">{library().modelOf(commit.thread).tell(change.event)}</p>
          <small>
            Session {commit.when.session} · {past.dateOf(commit.when)}
          </small>
        </A>
      </li>
    );
  }

  return (
    <Dialog title={title()} onClose={props.onClose}>
      <Show when={working()}>{(worked) => <WorkingView working={worked()} />}</Show>
      <ul class="rows">
        <For each={changes().slice(0, count())} fallback={<li class="row">Nothing has changed it yet.</li>}>
          {cause}
        </For>
      </ul>
      <Show when={changes().length > count()}>
        <Button onPress={() => setCount(count() + PAGE)}>Earlier ({changes().length - count()})</Button>
      </Show>
    </Dialog>
  );
}
