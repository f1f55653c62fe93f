import type { PackSheet, PackTable } from '#packs/play/host.ts';
import { type ActiveCharacter, useActiveCharacter } from '#ui/kit/active-character.ts';

export const usePacks = (): ActiveCharacter<PackSheet, PackTable> => useActiveCharacter<PackSheet, PackTable>();
