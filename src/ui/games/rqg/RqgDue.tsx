import type { JSX } from 'solid-js';
import { Due } from '#ui/due/Due.tsx';
import { useChaosDue } from './chaos/ChaosDue.tsx';
import { useCombat } from './combat/active.ts';
import { useBodyDue, useFightDue } from './combat/due.tsx';
import { useHeroDue } from './heroquest/due.tsx';
import { useSeasonDue } from './seasons/SeasonsEnd.tsx';

export function RqgDue(props: { withoutWaiting?: boolean }): JSX.Element {
  const fightDue = useFightDue();
  const parts = [
    () => (props.withoutWaiting ? [] : fightDue()),
    useBodyDue(),
    useChaosDue(),
    useHeroDue(),
    useSeasonDue(),
  ];
  const due = (): JSX.Element[] => parts.flatMap((part) => part());
  return (
    <Due count={due().length} withoutWaiting={props.withoutWaiting}>
      {due()}
    </Due>
  );
}

/** A fight shows what it waits for from each of its fighters. */
export function DueAboveFight(): JSX.Element {
  const active = useCombat();
  return <RqgDue withoutWaiting={active.world().fight?.fighters.has(active.id)} />;
}
