import { onCleanup } from 'solid-js';
import { newsIn, restIn } from '#play/news.ts';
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
    if (commits.length > MOST_COMMITS || notice()?.failed) return;
    const shown = [active.id, library().characters.get(active.id)?.state.table];
    const news = commits
      .flatMap(({ thread, id }) => (shown.includes(thread) && library().find(thread)?.entry(id)) || [])
      .flatMap((entry) => (isMerge ? newsIn : restIn)(library(), entry))
      .filter(({ answers }) => !answers || answers !== active.run()?.ticket.id);
    const from = news.at(-1)?.from;
    const sentences = [...new Set(news.flatMap((each) => (each.from === from ? each.sentences : [])))];
    // The latest news keeps its opening, which says what happened.
    const lead = news.at(-1)?.sentences[0];
    const kept = sentences.filter((each, place) => each === lead || place > sentences.length - MOST_SENTENCES);
    if (kept.length < sentences.length) kept.push('History has the rest.');
    if (from) notify({ about: { name: `From ${from}` }, text: kept.join('\n') });
  });
  onCleanup(stop);
}
