import { A } from '@solidjs/router';
import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Figure } from '#engine/figures.ts';
import type { World } from '#engine/world.ts';
import { stepOf } from '#play/step.ts';
import { tellPlainDice } from '#replay/gist.ts';
import type { Past } from '#replay/past.ts';
import { type FigureChange, formatReading, readingIn, trace } from '#replay/trace.ts';
import { Button } from '#ui/kit/Button.tsx';
import { Dialog } from '#ui/kit/Dialog.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { createSlow } from '#ui/kit/slow.ts';
import { WorkingView } from '#ui/kit/WorkingView.tsx';
import { historyHref, useMomentWords } from './past.ts';
import { Shift } from './Shift.tsx';

const PAGE = 40;

interface Props {
  past: Past<Character> | undefined;
  name: string;
  world: World;
  moment?: number;
  onClose(): void;
}

/** The events that made a figure what it is, or what it was at a moment. */
export function Why(props: Props): JSX.Element {
  const wordsFor = useMomentWords();
  const { library } = useSkein();
  const [count, setCount] = createSignal(PAGE);
  const figure = createMemo(() =>
    props.world.game.figures.on(props.world.sheet).find(({ name }) => name === props.name),
  );
  const traced = createSlow(async (signal) => {
    const [past, asked] = [props.past, figure()];
    return (
      past && { past, asked, changes: asked ? (await trace(past, [asked], props.moment, signal)).flat().reverse() : [] }
    );
  });
  const changes = (): readonly FigureChange[] => traced()?.changes ?? [];
  const working = createMemo(() => {
    const worked = figure()?.working?.(props.world);
    if (!worked) return undefined;
    // One term can be news too, as when a pact lends another's skill.
    const isPlain = worked.terms.length + worked.factors.length + worked.additions.length <= 1;
    return isPlain && worked.result === figure()?.read(props.world.sheet) ? undefined : worked;
  });
  function title(): string {
    const asked = figure();
    const reading = asked && readingIn(props.world, asked);
    return typeof reading === 'number'
      ? `${props.name}: why ${formatReading(reading, asked?.unit)}?`
      : `${props.name}: why?`;
  }

  function cause(change: FigureChange): JSX.Element {
    const { past, asked } = traced() as { past: Past<Character>; asked: Figure };
    const { title, when } = wordsFor(past, change.moment);
    const [at = ''] = past.lines[change.moment - 1] ?? [];
    const entry = library().thread(past.id).entry(at);
    const dice = entry && tellPlainDice(stepOf(entry) ?? {});
    return (
      <li>
        <A class="row cause" href={historyHref(past.id, { at })} onClick={props.onClose}>
          <strong class="grow">{title}</strong> <Shift of={{ ...change, figure: asked }} />
          <p class="sentence">{props.world.game.character.tell(change.event)}</p>
          <small>{dice ? `${dice} · ${when}` : when}</small>
        </A>
      </li>
    );
  }

  return (
    <Dialog title={title()} onClose={props.onClose}>
      <Show when={working()}>{(worked) => <WorkingView working={worked()} />}</Show>
      <ul class="rows">
        <For
          each={changes().slice(0, count())}
          fallback={<li class="row">{traced() ? 'Nothing has changed it yet.' : 'Looking back…'}</li>}
        >
          {cause}
        </For>
      </ul>
      <Show when={changes().length > count()}>
        <Button onPress={() => setCount(count() + PAGE)}>Earlier ({changes().length - count()})</Button>
      </Show>
    </Dialog>
  );
}
