import { titled } from '../../core/names.ts';
import { textOfHtml } from '../common/html.ts';
import { inReadingOrder } from './pages.ts';

/** Starts a line that was a heading or wholly bold, and so is likely to be a name. */
export const HEADING = '\uE000';

const FORUM_TAG =
  /\[\/?(?:b|i|u|code|quote|center|size|color|font|list|spoiler|table|url|h\d|\*)(?:=[^\]\n]{0,200})?\]/gi;
const FOOTNOTE = /^[ \t]{0,40}[¹²³⁰⁴-⁹†‡]{1,3} ?(?=\p{L})/gmu;
const FOOTNOTE_MARK = /[¹²³⁰⁴-⁹†‡]|(?<=\S)\[\^?\d{1,2}\](?! ?\d{1,3} ?%)/gu;
const TICK_BOX = /[☐☑☒□■❏✓✔]|\[[ xX]\]/gu;
const RULE = /^[-=_*~|:+ \t]{3,}$/;

function tidyLine(line: string): string {
  const bare = line.replace(/^[> \t]+/, '').trimEnd();
  if (RULE.test(bare) || /^(```|~~~)/.test(bare)) return '';
  const isHeading = /^(#{1,6} |\*\*[^*]+\*\*$|\[b\][^[]+\[\/b\]$)/i.test(bare);
  const words = bare
    .replace(FORUM_TAG, '')
    .replace(/^(#{1,6}|[-+*•◦▪]) /, '')
    .replace(/\[([^[\]]{1,200})\]\(https?:[^()\s]{1,500}\)/g, '$1')
    .replace(/(?<=\p{L})`(?=\p{L})/gu, '’')
    .replace(/[*`\\]|(?<![\p{L}\p{N}_])_+|_{1,3}(?![\p{L}\p{N}_])/gu, '')
    .replace(/\[\/?t[dhr]\]|\|/gi, '\t')
    .replace(/[ \t]{2,}/g, '\t')
    .trim();
  return isHeading && words ? HEADING + words : words;
}

/**
 * A pasted text without what its source did to it: columns, markup, footnote marks, ligatures, odd spaces and
 * dashes, and words broken at the end of a line. A gap between columns becomes one tab.
 */
export function tidy(pasted: string, passedOver: string[]): string {
  const words = /<\/(p|b|strong|div|td|li)>|<br ?\/?>/i.test(pasted) ? textOfHtml(pasted) : pasted;
  const text = inReadingOrder(words.replace(/\r\n?|[\v\u0085\u2028\u2029]/g, '\n'), passedOver)
    .replace(/\u00AD\n?|[\u200B\u2060\uFEFF\uE000]/g, '')
    .replace(/\p{Cc}\[[\d;]{1,12}m/gu, '')
    .replace(FOOTNOTE, 'Footnote: ')
    .replace(FOOTNOTE_MARK, '')
    .replace(TICK_BOX, '')
    // An accent that is typed for an apostrophe would fall apart.
    .replace(/[^´]+/g, (run) => run.normalize('NFKC'))
    .replace(/[‐‑‒–−]/g, '-')
    .split('\n')
    .map(tidyLine)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    // A page break can fall in the middle of a list.
    .replace(/(,|%[,;] [^\d%,;.\n]{1,60})\n\n/g, '$1\n')
    .replace(/(\p{Ll})-\n(?=\p{Ll})|(\p{Lu})-\n(?=\p{Lu}{2})/gu, '$1$2')
    .replace(/(\p{L}[-/])\n(?=\p{L})/gu, '$1');
  return text === text.toLowerCase() ? titled(text) : text;
}
