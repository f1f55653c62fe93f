import { resolve } from 'node:path';
import type { Rolldown } from 'vite';

const game = (id: string): string[] => [
  `machines/${id}/game.ts`,
  `src/ui/games/${id}/screens.tsx`,
  `src/samples/${id}.ts`,
];

/**
 * Each chunk holds all that its files import, but for what an earlier one has. Left to itself the bundler makes some
 * seventy, which cost a launch a request each and compress worse.
 */
const CHUNKS: Record<string, string[]> = {
  shell: ['src/ui/app/main.tsx'],
  play: [
    ...['start-play.ts', 'CharacterPage.tsx', 'GamemasterPage.tsx', 'RunTable.tsx', 'TableNotebook.tsx'].map(
      (file) => `src/ui/app/${file}`,
    ),
    'src/play/arrival.ts',
    ...game('own'),
  ],
  rqg: game('rqg'),
  fate: game('fate'),
  tombpunk: game('tombpunk'),
  sync: ['src/ui/sharing/service.ts'],
  history: ['src/ui/history/chunk.ts', 'src/ui/rule/RuleView.tsx', 'src/ui/notebook/Notebook.tsx'],
};

export function chunkGroups(): Rolldown.CodeSplittingGroup[] {
  let chunkOf: Map<string, string> | undefined;
  function assign(context: Rolldown.ChunkingContext): Map<string, string> {
    const assigned = new Map<string, string>();
    for (const [name, files] of Object.entries(CHUNKS)) {
      const reached = new Set(files.map((file) => resolve(file)));
      for (const id of reached) {
        if (assigned.has(id)) continue;
        assigned.set(id, name);
        for (const imported of context.getModuleInfo(id)?.importedIds ?? []) reached.add(imported);
      }
    }
    return assigned;
  }
  function name(id: string, context: Rolldown.ChunkingContext): string | undefined {
    chunkOf ??= assign(context);
    return chunkOf.get(id);
  }
  return [{ name, debugName: 'chunks', includeDependenciesRecursively: false }];
}
