import { type Expression, expressionOf, written } from '../format/formula.ts';
import { PLACEHOLDER } from '../format/parts.ts';
import type { Formula } from '../format/schema.ts';

// A rule's parts as they are read out before it is played, when no number is known yet.

function inWords(node: Expression): string {
  if (node.kind === 'call' && node.name === 'if') {
    const [test, then, otherwise] = node.of.map(inWords);
    return `${then} if ${test}, or else ${otherwise}`;
  }
  if (node.kind !== 'dice') return written(node);
  const { count, die, counted, hit } = node;
  const pool = count.kind === 'number' ? `${count.value}D${die}` : `a D${die} for each point of ${written(count)}`;
  if (hit) return `${pool}, counting each ${written(hit)} or more`;
  return counted === 'sum' ? pool : `${pool}, keeping the ${counted}`;
}

export const spoken = (formula: Formula): string => inWords(expressionOf(formula));

/** Text with a gap wherever play will fill something in. */
export const withGaps = (text: string): string => text.replace(PLACEHOLDER, '…');
