import { Parser } from 'htmlparser2';

const BREAKS = /^(p|div|br|li|tr|h[1-6]|blockquote)$/;
const CELLS = /^t[dh]$/;
/** Foundry hides a `secret` section from everyone but the owner. */
const isHidden = (tag: string, classes = ''): boolean => /^(script|style)$/.test(tag) || /\bsecret\b/.test(classes);

/** The words of some HTML. It is parsed as a stream, so nothing in it is ever built, fetched or run. */
export function textOfHtml(html: string): string {
  let text = '';
  let hiddenDepth = 0;
  new Parser({
    onopentag(tag, attributes) {
      if (hiddenDepth > 0 || isHidden(tag, attributes.class)) hiddenDepth++;
    },
    ontext(words) {
      if (hiddenDepth === 0) text += words;
    },
    onclosetag(tag) {
      if (hiddenDepth > 0) hiddenDepth--;
      else if (BREAKS.test(tag)) text += '\n';
      else if (CELLS.test(tag)) text += '\t';
    },
  }).end(html);
  return text.trim();
}
