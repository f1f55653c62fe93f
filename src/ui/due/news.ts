import { onCleanup } from 'solid-js';
import { newsIn } from '#play/news.ts';
import type { ActiveCharacter } from '#ui/kit/active-character.ts';
import { notice, notify } from '#ui/kit/notices.ts';
import { useSkein } from '#ui/kit/skein.ts';

/** More commits than these at once are a phone catching up, and no news. */
const MOST_COMMITS = 20;

const MOST_SENTENCES = 4;

/** Says what other people do to a table and to the character on screen, as it arrives. */
export function useNews(active: ActiveCharacter): void {
  const { library } = useSkein();
  const stop = library().subscribe(({ commits = [], isMerge }) => {
    if (!isMerge || commits.length > MOST_COMMITS || notice()?.failed) return;
    const shown = [active.id, library().characters.get(active.id)?.state.table];
    const news = commits
      .flatMap(({ thread, id }) => (shown.includes(thread) && library().find(thread)?.entry(id)) || [])
      .flatMap((entry) => newsIn(library(), entry))
      .filter(({ answers }) => !answers || answers !== active.run()?.ticket.id);
    const from = news.at(-1)?.from;
    const sentences = news.flatMap((each) => (each.from === from ? each.sentences : []));
    if (from) notify({ about: { name: `From ${from}` }, text: sentences.slice(-MOST_SENTENCES).join('\n') });
  });
  onCleanup(stop);
}
