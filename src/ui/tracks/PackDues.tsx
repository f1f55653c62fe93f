import { type Accessor, createMemo, For, Index, type JSX, Show } from 'solid-js';
import { groupBy } from '#engine/collections.ts';
import { changesBetween } from '#engine/figures.ts';
import type { Procedure } from '#engine/procedure.ts';
import { asSentence } from '#engine/words.ts';
import { dropDues, makeChange } from '#packs/play/commands.ts';
import { describeThen, describeWait, isRipe, ruleIn, triggerAt } from '#packs/play/compile.ts';
import { duesOn, type Holder, holderOf } from '#packs/play/dues.ts';
import { hostOf } from '#packs/play/host.ts';
import { editionAt } from '#packs/play/loaded.ts';
import type { RuleInput } from '#packs/play/rule.ts';
import { withGaps } from '#packs/play/spoken.ts';
import type { Due } from '#packs/play/tracked.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { CrossButton } from '#ui/kit/IconButtons.tsx';
import { notify } from '#ui/kit/notices.ts';
import { hasAppDice, rollThrough } from '#ui/kit/roll-through.ts';
import { Section } from '#ui/kit/Section.tsx';
import { useSkein } from '#ui/kit/skein.ts';
import { askToUndo } from '#ui/kit/undoing.ts';

import { usePacks } from './active.ts';

/** What is owed several times over is one group. */
function useGroups(of: readonly Holder[], areRipe: boolean): Accessor<Due[][]> {
  const active = usePacks();
  return createMemo(() =>
    of.flatMap((holder) => {
      const dues = duesOn(active.world(), holder).filter((due) => isRipe(active.world(), due) === areRipe);
      return [...groupBy(dues, (due) => JSON.stringify([due.title, due.from])).values()];
    }),
  );
}

/** What packs have left to a character, its table or both, and whose time has come. */
export const usePackDues = (...of: readonly Holder[]): Accessor<Due[][]> => useGroups(of, true);

/** What will be due, and is not yet. */
export function ToCome(props: { of: Holder; title: string }): JSX.Element {
  const [active, groups] = [usePacks(), useGroups([props.of], false)];
  return (
    <Show when={groups().length > 0}>
      <Section title={props.title}>
        <ul class="rows">
          <For each={groups()}>
            {(dues) => (
              <li class="row">
                <span class="grow">
                  {dues[0]?.title}{' '}
                  <small>
                    {describeWait(active.world(), dues[0] as Due)} {dues.length > 1 && `${dues.length} times.`}
                  </small>
                </span>
                <CrossButton
                  label={`Drop ${dues[0]?.title}`}
                  onPress={() => active.play(dropDues, { ids: dues.map(({ id }) => id) })}
                />
              </li>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}

function Card(props: { dues: readonly Due[] }): JSX.Element {
  const active = usePacks();
  const { library, runner } = useSkein();
  const due = (): Due => props.dues[0] as Due;
  const edition = () => editionAt(active.world(), due().rule?.pack ?? '');
  const key = (): string => due().rule?.key ?? '';
  function ruleFor({ rule }: Due): Procedure<RuleInput> | undefined {
    const found = editionAt(active.world(), rule?.pack ?? '');
    return found && ruleIn(found, rule?.key ?? '', hostOf(active.game));
  }
  const procedure = createMemo(() => ruleFor(due()));
  function doing(): string | undefined {
    const found = edition();
    const trigger = found && triggerAt(found.pack, key());
    return trigger && !trigger.name ? asSentence(withGaps(describeThen(trigger))) : undefined;
  }
  const canChange = (): boolean => {
    const [host, { change }] = [hostOf(active.game), due()];
    const isThere = change && host.read(active.world(), change.name) !== undefined;
    return Boolean(isThere || (change && host.write?.(active.world(), change.name, 0)));
  };
  const detail = (): string =>
    [
      doing(),
      holderOf(active.world(), due().id) === 'table' && 'For the table.',
      active.sheet().isNotebook && 'Secret from players.',
      props.dues.length > 1 && `${props.dues.length} times.`,
    ]
      .filter(Boolean)
      .join(' ');
  const canRollAll = (): boolean => props.dues.length > 1 && hasAppDice();
  async function rollAll(): Promise<void> {
    const [{ title }, dues] = [due(), props.dues];
    const [before, runs] = [active.world(), [] as string[]];
    for (const each of dues) {
      const rule = ruleFor(each);
      if (!rule) return;
      const run = await rollThrough(runner, await runner.start(active.id, rule, { due: each.id }));
      if (run.status !== 'done') return active.show(run.ticket);
      runs.push(run.ticket.id);
    }
    const { game, sheet, table } = library().worldOf(active.id);
    const changes = [
      ...changesBetween(game.figures, before.sheet, sheet),
      ...(game.tableFigures ? changesBetween(game.tableFigures, before.table, table) : []),
    ].flatMap(({ name, from = 0, to }) => (typeof to === 'number' ? `${name} went from ${from} to ${to}.` : []));
    notify({
      text: [`${title}, ${dues.length} times.`, ...changes, 'History has each.'].join('\n'),
      action: { label: 'Undo', act: () => askToUndo(library(), active.id, runs[0] ?? '') },
    });
  }
  return (
    <DueCard title={due().title} detail={detail()}>
      <Button onPress={() => active.play(dropDues, { ids: props.dues.map(({ id }) => id) })}>
        {due().rule || canChange() ? `Drop ${props.dues.length > 1 ? 'them all' : 'it'}` : 'It is settled'}
      </Button>
      <Show when={canChange()}>
        <Button kind="primary" onPress={() => active.play(makeChange, { id: due().id })}>
          Write it in
        </Button>
      </Show>
      <Show when={procedure()}>
        {(rule) => (
          <>
            <Button kind={canRollAll() ? undefined : 'primary'} onPress={() => active.play(rule(), { due: due().id })}>
              Play {props.dues.length > 1 ? 'one' : 'it'}
            </Button>
            <Show when={canRollAll()}>
              <Button kind="primary" onPress={rollAll}>
                Roll all {props.dues.length}
              </Button>
            </Show>
          </>
        )}
      </Show>
    </DueCard>
  );
}

export function PackDues(props: { groups: readonly Due[][] }): JSX.Element {
  return <Index each={props.groups}>{(dues) => <Card dues={dues()} />}</Index>;
}
