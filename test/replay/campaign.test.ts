import { expect, test } from 'vitest';
import { chronicleOf } from '#replay/chronicle.ts';
import { markdownOf } from '#replay/chronicle-text.ts';
import { episodesOf, isKind, matcher } from '#replay/episodes.ts';
import { titleOf } from '#replay/titles.ts';
import { campaign, sampleCampaignIn } from '#samples/campaign/campaign.ts';
import { openPhone } from '#test/support/phone.ts';

async function opened(leastEvents?: number) {
  const { character, commits, keys } = await campaign(leastEvents);
  const { library } = await openPhone();
  await library.merge(commits, keys);
  return { library, character, thread: library.character(character) };
}

test('the campaign tells the same story each time, about a new character', async () => {
  const [one, other] = [await opened(), await opened()];
  const [story, again] = (
    await Promise.all([one, other].map(({ library, character }) => chronicleOf(library, character)))
  ).map(markdownOf);
  expect(story).toBe(again);
  expect(story).not.toMatch(/undefined|NaN/);
  expect(one.character).not.toBe(other.character);
  expect((await one.library.store.readKeys()).map(({ kind }) => kind).sort()).toEqual(['deed', 'secret', 'secret']);
});

test('a phone gets it once, however often it is asked for', async () => {
  const { library } = await openPhone();
  expect(await sampleCampaignIn(library)).toEqual(await sampleCampaignIn(library));
  expect(library.characters.size).toBe(1);
});

test('it grows to as many events as are asked for', async () => {
  const { thread } = await opened(1000);
  expect(thread.entries.flatMap(({ events }) => events).length).toBeGreaterThanOrEqual(1000);
  expect([thread.needsUpdate, thread.damaged]).toEqual([false, 0]);
});

test('its episodes can be told apart and searched', async () => {
  const { library, character, thread } = await opened();
  const titles = (passes) =>
    episodesOf(thread)
      .filter(passes)
      .map((episode) => titleOf(library, episode));
  const ofKind = (kind) => titles((episode) => isKind(thread, episode, kind));
  expect(ofKind('note')).toHaveLength(14);
  expect(ofKind('struck')).toEqual(['Orate', '1H Spear']);
  expect(ofKind('correction')).toEqual(['Writing in Hate (Broos)']);
  expect(ofKind('override')).toContain('Boat');
  expect(titles(matcher(library, character, ' MÚRDER  secret'))).toEqual(['Taboo']);
  expect(titles(matcher(library, character, 'marsh clayday'))).toEqual(['Note']);
  expect(titles(matcher(library, character, 'marsh waterday'))).toEqual([]);
});
