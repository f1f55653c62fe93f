import type { JSX } from 'solid-js';
import { Due } from '#ui/due/Due.tsx';
import { useChaosDue } from './chaos/ChaosDue.tsx';
import { useBodyDue, useFightDue } from './combat/due.tsx';
import { useHeroDue } from './heroquest/due.tsx';
import { useSeasonDue } from './seasons/SeasonsEnd.tsx';

export function RqgDue(): JSX.Element {
  const parts = [useFightDue(), useBodyDue(), useChaosDue(), useHeroDue(), useSeasonDue()];
  const due = (): JSX.Element[] => parts.flatMap((part) => part());
  return <Due count={due().length}>{due()}</Due>;
}
