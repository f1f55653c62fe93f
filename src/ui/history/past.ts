import type { Accessor } from 'solid-js';
import type { Character } from '#engine/character.ts';
import type { Figures } from '#engine/figures.ts';
import type { Entry, WholeThread } from '#log/thread.ts';
import type { Moment } from '#log/types.ts';
import { episodeOf, titleOf } from '#replay/episodes.ts';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { useSkein } from '#ui/kit/skein.ts';

/** What every history screen needs of the seated character. */
export interface Past {
  /** Reruns a computation whenever anything is committed. */
  readonly thread: Accessor<WholeThread<Character>>;
  readonly figures: Figures;
  dateOf(when: Moment): string;
  /** The title of the episode that a commit is part of. */
  titleAt(entry: Entry): string;
  /** The address of one of the History tab's views. */
  href(search?: Record<string, string>): string;
}

export function usePast(): Past {
  const { id, game } = useActiveCharacter();
  const { library } = useSkein();

  return {
    thread: () => library().history(id),
    figures: game.figures,
    dateOf: ({ day }) => game.calendar.format(day),
    titleAt: (entry) => titleOf(library(), episodeOf(library().character(id), entry)),
    href: (search) => `/character/${id}/history${search ? `?${new URLSearchParams(search)}` : ''}`,
  };
}
