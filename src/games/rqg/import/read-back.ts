import { PlayError } from '#engine/errors.ts';
import { ratingOf } from '../core/abilities.ts';
import { statBlock } from '../core/stat-block.ts';
import type { RqgSheet } from '../core/state.ts';
import { sheetOf } from './events.ts';
import { readStatBlocks } from './stat-block/read.ts';

function factsOf(sheet: RqgSheet): Map<string, unknown> {
  return new Map<string, unknown>([
    ...[sheet.name, ...sheet.cults.keys(), ...sheet.weapons.keys(), ...sheet.spells.keys()].map(
      (name) => [name, true] as const,
    ),
    ...[...sheet.abilities.keys()].map((name) => [name, ratingOf(sheet, name)] as const),
  ]);
}

/** A player can name a thing `5%, or so`, which no stat block can carry. These are the names that would be lost. */
export function misread(sheet: RqgSheet): string[] {
  const back = new Map<string, unknown>();
  try {
    for (const found of readStatBlocks(statBlock(sheet))) for (const fact of factsOf(sheetOf(found))) back.set(...fact);
  } catch (error) {
    if (!(error instanceof PlayError)) throw error;
  }
  return [...factsOf(sheet)].filter(([name, fact]) => back.get(name) !== fact).map(([name]) => name);
}
