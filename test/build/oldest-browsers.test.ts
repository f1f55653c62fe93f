import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { OLDEST, tooNew } from '../../scripts/oldest-browsers.ts';

test('the build’s check finds what the oldest browsers lack, and nothing that they have', () => {
  const script =
    'URL.canParse(a);new Intl.Segmenter();Object.groupBy(a,b);new URL(a);new Intl.ListFormat();Object.hasOwn(a,b)';
  expect(tooNew('app.js', script)).toEqual(['URL.canParse', 'Intl.Segmenter', 'Object.groupBy']);
  expect(tooNew('app.css', 'a:has(b){field-sizing:content;display:grid}a:popover-open{color:red}')).toEqual([
    'field-sizing',
    ':popover-open',
  ]);
});

test.each(['public/supported.js', 'README.md'])('%s names the oldest browsers', (file) => {
  const { safari_ios: safari, chrome_android: chrome, firefox } = OLDEST;
  expect(readFileSync(file, 'utf8')).toMatch(
    new RegExp(`Safari ${safari}, Chrome ${chrome}(,| or) Firefox ${firefox}`),
  );
});
