import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import type { Commit } from '#log/commit.ts';
import { expect, type Player } from './player.ts';

/** Every commit on a phone, by thread and then in order, read without the app's help. */
export async function commitsOn(page: Page): Promise<Commit[]> {
  const texts = await page.evaluate(
    () =>
      new Promise<string[]>((resolve) => {
        indexedDB.open('skein').onsuccess = ({ target: { result: db } }) => {
          db.transaction('commits').objectStore('commits').getAll().onsuccess = ({ target }) =>
            resolve(target.result.map(({ text }) => text));
          db.close();
        };
      }),
  );
  return texts.map((text) => JSON.parse(text));
}

/** The faces of every die in the log, in the order they were thrown. */
export function facesIn(commits: readonly Commit[]): number[] {
  return commits.flatMap(({ step }) => step?.answer?.faces ?? []);
}

/** Rewrites the rows of a store whose text holds some words, as a failing disk might. Gives how many there were. */
export function damage(page: Page, store: 'commits' | 'cache', words: string, replacement: string): Promise<number> {
  return page.evaluate(
    ([name, from, to]) =>
      new Promise<number>((resolve) => {
        indexedDB.open('skein').onsuccess = ({ target: { result: db } }) => {
          const rows = db.transaction(name, 'readwrite').objectStore(name);
          rows.getAll().onsuccess = ({ target }) => {
            const hit = target.result.filter(({ text }) => text.includes(from));
            for (const row of hit) rows.put({ ...row, text: row.text.replace(from, to) });
            rows.transaction.oncomplete = () => resolve(hit.length);
            db.close();
          };
        };
      }),
    [store, words, replacement],
  );
}

/** Makes a backup from a button, and gives the file's text. */
export async function download(player: Player, button: string): Promise<string> {
  await player.tap(button);
  await expect(player.dialog).toContainText('Keep this file private');
  const [saved] = await Promise.all([player.page.waitForEvent('download'), player.tap('Download')]);
  expect(saved.suggestedFilename()).toMatch(/^skein-[a-z\d-]+\.txt$/);
  return readFile(await saved.path(), 'utf8');
}
