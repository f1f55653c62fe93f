import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatNotation, parseNotation } from '#dice/notation.ts';

test.each([
  ['2D6+3', [6, 6], [], 3],
  ['1d8+1+1d4', [8, 4], [], 1],
  ['d%', [100], [], 0],
  [' 1D8 + 1 − 1D4 ', [8], [4], 1],
  ['-1d4', [], [4], 0],
  ['+2 d 6 – 1', [6, 6], [], -1],
  ['4', [], [], 4],
])('%s is read', (text, added, subtracted, plus) => {
  expect(parseNotation(text)).toEqual({ added, subtracted, plus });
});

test.each([
  ['', 'Write some dice'],
  ['2d6+', '“+” is neither'],
  ['2d6 3', 'is neither'],
  ['2d6*2', 'is neither'],
  ['1.5d6', 'is neither'],
  ['0d6', 'rolls no dice'],
  ['d1', '2 to 100 sides'],
  ['d101', '2 to 100 sides'],
  ['99999999999d6', 'at most 50 dice'],
  ['30d6-30d4', 'at most 50 dice'],
  ['d6+10000', 'at most 9999'],
  ['1+'.repeat(60), '100 characters'],
])('%s is refused', (text, reason) => {
  expect(parseNotation(text).error).toContain(reason);
});

test('any text gives a reason, or dice that read back the same once written out', () => {
  const diceLike = fc.string({ unit: fc.constantFrom(...'1246dD%+-− '), maxLength: 8 });
  const sorted = ({ added, subtracted, plus }) => [added.toSorted(), subtracted.toSorted(), plus];
  fc.assert(
    fc.property(fc.oneof(diceLike, fc.string({ unit: 'binary' })), (text) => {
      const read = parseNotation(text);
      if ('error' in read) expect(read.error).toMatch(/\w.*\.$/s);
      else expect(sorted(parseNotation(formatNotation(read)))).toEqual(sorted(read));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
