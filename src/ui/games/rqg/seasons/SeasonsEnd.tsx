import { A } from '@solidjs/router';
import { type Accessor, createMemo, For, type JSX, Show } from 'solid-js';
import type { Procedure } from '#engine/procedure.ts';
import { capitalised, counted } from '#engine/words.ts';
import { dueOn } from '#games/rqg/chaos/due.ts';
import type { WholeSheet } from '#games/rqg/models.ts';
import { skipTask, train } from '#games/rqg/seasons/commands.ts';
import { type SeasonTask, tasksAmong } from '#games/rqg/seasons/state.ts';
import { experience } from '#machines/rqg/core/experience.ts';
import { powGain } from '#machines/rqg/magic/pow-gain.ts';
import { worship } from '#machines/rqg/magic/worship.ts';
import { As } from '#ui/kit/As.tsx';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { DueCard } from '#ui/kit/DueCard.tsx';
import { Section } from '#ui/kit/Section.tsx';

const TASKS: Record<
  SeasonTask,
  readonly [button: string, rule: Procedure<object>, detail: (sheet: WholeSheet) => string]
> = {
  experience: ['Roll experience', experience, ({ checks }) => `${counted(checks.size, 'check')} to roll.`],
  'POW gain': ['Roll POW gain', powGain, () => 'POW has a check.'],
  worship: ['Worship', worship, () => 'Regain the Rune points that you spent.'],
  training: ['Train', train, () => 'Improve one ability that you trained this season.'],
};

export function useSeasonDue(): Accessor<JSX.Element[]> {
  const active = useActiveCharacter<WholeSheet>();
  const tasks = createMemo(() => tasksAmong(active.sheet()), [], { equals: (a, b) => a.join() === b.join() });
  return createMemo(() =>
    tasks().map((task) => {
      const [label, rule, detail] = TASKS[task];
      return (
        <DueCard title={`Season’s end: ${task}`} detail={detail(active.sheet())}>
          <Button aria-label={`Skip ${task}`} onPress={() => active.play(skipTask, { task })}>
            Skip
          </Button>
          <Button kind="primary" onPress={() => active.play(rule, {})}>
            {label}
          </Button>
        </DueCard>
      );
    }),
  );
}

function Checklist(): JSX.Element {
  const active = useActiveCharacter<WholeSheet>();
  const overdue = (): number =>
    dueOn(active.sheet(), active.table()).filter((due) => due.kind === 'manifestation' && due.daysLeft < 0).length;
  const tasks = (): SeasonTask[] => tasksAmong(active.sheet());
  return (
    <li class="checklist" aria-label={active.sheet().name}>
      <div class="row">
        <strong class="grow">{active.sheet().name}</strong>
        <Show when={tasks().length + overdue() === 0}>Done</Show>
      </div>
      <For each={tasks()}>
        {(task) => (
          <div class="row">
            <span class="grow">
              {capitalised(task)} <small>{TASKS[task][2](active.sheet())}</small>
            </span>
            <Button kind="quiet" aria-label={`Skip ${task}`} onPress={() => active.play(skipTask, { task })}>
              Skip
            </Button>
            <Button aria-label={TASKS[task][0]} onPress={() => active.play(TASKS[task][1], {})}>
              Do it
            </Button>
          </div>
        )}
      </For>
      <Show when={overdue() > 0}>
        <A class="row error" href={`/character/${active.id}`}>
          Overdue: {counted(overdue(), 'manifestation')}
        </A>
      </Show>
    </li>
  );
}

/** One list for all of the party that this phone holds, for as long as any of them has something left. */
export function SeasonsEnd(): JSX.Element {
  const active = useActiveCharacter<WholeSheet>();
  const party = (): [string, WholeSheet][] =>
    [[active.id, active.sheet()] as [string, WholeSheet], ...active.world().others].filter(
      ([, { role }]) => role === 'party',
    );
  return (
    <Show when={party().some(([, sheet]) => tasksAmong(sheet).length > 0)}>
      <Section title="The season’s end">
        <ul class="rows">
          <For each={party().map(([id]) => id)}>
            {(id) => (
              <As id={id}>
                <Checklist />
              </As>
            )}
          </For>
        </ul>
      </Section>
    </Show>
  );
}
