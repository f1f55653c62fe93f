import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data/types';
import type { Plugin } from 'vite';

/** `public/supported.js` and the manual name the same versions. */
export const OLDEST = { safari_ios: 16.4, chrome_android: 111, firefox: 121 } as const;

export const TARGET = [
  `ios${OLDEST.safari_ios}`,
  `safari${OLDEST.safari_ios}`,
  `chrome${OLDEST.chrome_android}`,
  `firefox${OLDEST.firefox}`,
];

const OPTIONAL = [
  // Used only where they exist, by Skein or by a library.
  /^navigator\.(canShare|share|userAgentData|wakeLock)$/,
  /^(BarcodeDetector|Uint8Array\.from(Base64|Hex))/,
  // Named by devalue, for values that Skein never stores.
  /^Temporal\./,
  // Polish that does no harm where it is missing.
  /^(:?-webkit-|accent-color|break-after|cursor|overflow-anchor|overscroll-behavior|resize|text-size-adjust)/,
];

const { api, css, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const versionOf = (version: string | false | undefined): number =>
  version ? Number(version.replace('≤', '')) : Infinity;

function isLacking(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  const isIn = (browser: keyof typeof OLDEST): boolean =>
    [support?.[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags }) =>
          !flags && versionOf(added) <= OLDEST[browser] && OLDEST[browser] < versionOf(removed),
      );
  return support !== undefined && !(Object.keys(OLDEST) as (keyof typeof OLDEST)[]).every(isIn);
}

const INSTANCES = new Map([
  ['navigator', api.Navigator],
  ['document', api.Document],
  ['crypto', api.Crypto],
]);

function inScript(code: string): string[] {
  const globals = [
    ...code.matchAll(/(?<![\w$.])(?:new ([A-Z]\w{2,})\(|([A-Z]\w{2,}|navigator|document|crypto)\.(\w+))/g),
  ];
  return globals.flatMap(([, made, owner = made ?? '', member = '']) => {
    const holder = INSTANCES.get(owner) ?? javascript.builtins?.[owner] ?? api[owner];
    const feature = made ? holder : (holder?.[`${member}_static`] ?? holder?.[member]);
    return isLacking(feature) ? (made ?? `${owner}.${member}`) : [];
  });
}

function inStyle(code: string): string[] {
  const declarations = [...code.matchAll(/[{;]([a-z-]+):([a-z-]*)/g)].flatMap(([, name = '', value = '']) => {
    const property = css.properties?.[name];
    return isLacking(property) ? name : isLacking(property?.[value]) ? `${name}: ${value}` : [];
  });
  const selectors = [...code.matchAll(/:([a-z-]+)(?=[^;{}]*\{)/g)].filter(([, name = '']) =>
    isLacking(css.selectors?.[name]),
  );
  return [...declarations, ...selectors.map(([selector]) => selector)];
}

/**
 * The globals, their members, and the CSS in a built file that one of the oldest browsers lacks, by MDN's data.
 * The methods of strings and collections are held to ES2023 by tsc, and syntax is lowered by Vite.
 */
export function tooNew(fileName: string, code: string): string[] {
  return [...new Set((fileName.endsWith('.css') ? inStyle : inScript)(code))].filter(
    (name) => !OPTIONAL.some((pattern) => pattern.test(name)),
  );
}

/** Fails the build of an app, libraries included, that the oldest browsers could not run. */
export function oldestBrowsers(): Plugin {
  return {
    name: 'oldest-browsers',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const faults = Object.values(bundle)
        .filter(({ fileName }) => /\.(js|css)$/.test(fileName))
        .flatMap((file) =>
          tooNew(file.fileName, file.type === 'chunk' ? file.code : String(file.source)).map(
            (name) => `${name} in ${file.fileName}`,
          ),
        );
      if (faults.length > 0) this.error(`Too new for the oldest browsers:\n${faults.join('\n')}`);
    },
  };
}
