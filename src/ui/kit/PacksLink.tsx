import BookOpen from 'lucide-solid/icons/book-open';
import type { JSX } from 'solid-js';
import { MenuRow } from './MenuRow.tsx';

export function PacksLink(props: { table: string }): JSX.Element {
  return (
    <ul class="rows packs-link">
      <MenuRow icon={<BookOpen />} label="Rule packs" href={`/packs/${props.table}`} />
    </ul>
  );
}
