import { expect, test } from 'vitest';
import { fill } from '#engine/fill.ts';

const rating = [{ kind: 'number', key: 'rating', label: 'Rating', min: -20, max: 100 }] as const;
const name = [{ kind: 'text', key: 'name', label: 'Name' }] as const;

test.each([
  ['85', 85],
  ['85%', 85],
  [' 85 ', 85],
  ['85 %', 85],
  ['085', 85],
  ['+85', 85],
  ['８５', 85],
  ['-20', -20],
  ['−20', -20],
  ['-0', 0],
])('%j is %i', (typed, value) => {
  const { values, errors } = fill(rating, { rating: typed });
  expect([values.number('rating'), errors.size]).toEqual([value, 0]);
});

test.each(['abc', '', ' ', '8 5', '8.5', '1e2', '0x10', '85abc', '101', '-21', '9'.repeat(400)])(
  '%j is refused',
  (typed) => {
    expect(fill(rating, { rating: typed }).errors.get('rating')).toBe('Enter a whole number from −20 to 100.');
  },
);

test('a name is trimmed, and cannot be blank, invisible or endless', () => {
  expect(fill(name, { name: '  Ása ' }).values.text('name')).toBe('Ása');
  for (const blank of ['', '  ', '\u200b'])
    expect(fill(name, { name: blank }).errors.get('name')).toBe('This cannot be blank.');
  expect(fill(name, { name: 'a'.repeat(121) }).errors.get('name')).toBe('Keep it to 120 characters; this has 121.');
});

test('a field can depend on those above it, and values of fields that are gone are dropped', () => {
  const fields = [{ kind: 'toggle', key: 'named', label: 'Named' }, (above) => (above.flag('named') ? name : [])];
  expect(fill(fields, { named: true, name: 'Ása' }).values.all).toEqual({ named: true, name: 'Ása' });
  expect(fill(fields, { named: false, name: 'Ása' }).values.all).toEqual({ named: false });
});

test('thousands may be grouped, and an optional number left blank is no number', () => {
  const people = [{ kind: 'number', key: 'people', label: 'People', min: 0, max: 9_999_999, optional: true }] as const;
  const read = (typed: string) => fill(people, { people: typed });
  expect(['1,000', '1 000 000'].map((typed) => read(typed).values.number('people'))).toEqual([1000, 1_000_000]);
  expect([read('1,00').errors.size, read(' ').errors.size, read(' ').values.has('people')]).toEqual([1, 0, false]);
});
