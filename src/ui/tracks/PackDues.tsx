import { type Accessor, createMemo, Index, type JSX, Show } from 'solid-js';
import { groupBy } from '#engine/collections.ts';
import { dropDues } from '#packs/play/commands.ts';
import { describeWait, isRipe, ruleIn } from '#packs/play/compile.ts';
import { hostOf } from '#packs/play/host.ts';
import { editionAt } from '#packs/play/loaded.ts';
import type { Due } from '#packs/play/tracked.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';

import { usePacks } from './active.ts';

/** What packs have left to a character, its table or both. What is owed several times over is one group. */
export function usePackDues(...of: readonly ('sheet' | 'table')[]): Accessor<Due[][]> {
  const active = usePacks();
  return createMemo(() =>
    of.flatMap((owner) => [
      ...groupBy([...active[owner]().dues.values()], (due) => JSON.stringify([due.title, due.from])).values(),
    ]),
  );
}

function Card(props: { dues: readonly Due[] }): JSX.Element {
  const active = usePacks();
  const due = (): Due => props.dues[0] as Due;
  const procedure = createMemo(() => {
    const { rule } = due();
    const edition = rule && editionAt(active.world(), rule.pack);
    return rule && edition && ruleIn(edition, rule.key, hostOf(active.game));
  });
  const isReady = (): boolean => isRipe(active.world(), due());
  const detail = (): string =>
    [
      active.table().dues.has(due().id) && 'For the table.',
      active.sheet().isNotebook && 'Secret from players.',
      props.dues.length > 1 && `${props.dues.length} times.`,
      !isReady() && describeWait(active.world(), due()),
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <DueCard title={due().title} detail={detail()}>
      <Button onPress={() => active.play(dropDues, { ids: props.dues.map(({ id }) => id) })}>
        {due().rule || !isReady() ? `Drop ${props.dues.length > 1 ? 'them all' : 'it'}` : 'It is settled'}
      </Button>
      <Show when={isReady() && procedure()}>
        {(rule) => (
          <Button kind="primary" onPress={() => active.play(rule(), { due: due().id })}>
            Play it
          </Button>
        )}
      </Show>
    </DueCard>
  );
}

export function PackDues(props: { groups: readonly Due[][] }): JSX.Element {
  return <Index each={props.groups}>{(dues) => <Card dues={dues()} />}</Index>;
}
