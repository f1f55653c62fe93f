import type { Character, CharacterEvent } from '#engine/character.ts';
import { definersFor } from '#engine/define.ts';
import type { Table, TableEvent } from '#engine/table.ts';

export const { command, tableCommand, screenCommand } = definersFor<Character, CharacterEvent, Table, TableEvent>();
