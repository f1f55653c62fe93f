// Vite's own `build.license` sees only scripts, so it misses the font, the service worker's code and NOTICE files.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** What Workbox puts in the service worker, which is built after the bundle. */
export const WORKBOX = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

/** They write a few helpers of their own into every bundle. */
const BUNDLERS = ['rolldown', 'vite'];

/** Code that a package has compiled into itself, and leaves out of its own licence file. */
const BUILT_IN: Record<string, string> = {
  'qr-scanner':
    'It includes jsQR, by Cosmo Wolfe, a port of ZXing, under the Apache License 2.0, whose text is in this file.',
};

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Vite's file goes on to all that Vite itself is made of, none of which is in the app. */
const NOT_SHIPPED = /\n# Licenses of bundled dependencies.*/s;

function noticeOf(folder: string): { heading: string; text: string } {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is in the build, but has no licence file to pass on.`);
  const texts = files.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8').replace(NOT_SHIPPED, '').trim());
  return {
    heading: `${name} ${version} (${license})`,
    text: texts
      .concat(BUILT_IN[name] ?? [])
      .join('\n\n')
      .replaceAll('\r\n', '\n'),
  };
}

/** The notices of the packages that these files belong to. Packages with the same text share one copy of it. */
export function noticesFor(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/')) ?? []));
  const headings = new Map<string, Set<string>>();
  for (const { heading, text } of [...folders].map(noticeOf).sort((a, b) => a.heading.localeCompare(b.heading, 'en')))
    headings.set(text, (headings.get(text) ?? new Set<string>()).add(heading));
  const sections = [...headings].map(([text, names]) => `${[...names].join('\n')}\n\n${text}\n`);
  const opening = 'Skein includes the work below, each under its own licence. These licences are not Skein’s own.\n';
  // A static host may name no character set for a text file, and the mark says that it is UTF-8.
  return `\ufeff${[opening, ...sections].join(`\n${'='.repeat(24)}\n`)}`;
}

/** Writes `licences.txt`, for every package in the bundle and those named in `also`. */
export function licences(also: readonly string[] = []): Plugin {
  return {
    name: 'licences',
    generateBundle(_, bundle) {
      const bundled = Object.values(bundle).flatMap((file) =>
        file.type === 'chunk' ? file.moduleIds : file.originalFileNames,
      );
      const files = [...bundled, ...[...BUNDLERS, ...also].map((name) => `node_modules/${name}`)];
      const source = noticesFor(files.filter((file) => !file.startsWith('\0')).map((file) => resolve(file)));
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
}
