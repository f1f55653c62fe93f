import { type Accessor, createContext, useContext } from 'solid-js';
import type { Library } from '#play/library.ts';
import type { Runner } from '#play/runner.ts';

export interface Skein {
  /** Reading it in a computation reruns that whenever anything is committed. */
  readonly library: Accessor<Library>;
  /** It is there once the phone holds a character or a table. */
  readonly runner: Runner;
}

export const SkeinContext = createContext<Skein>();

export function useSkein(): Skein {
  return useContext(SkeinContext) as Skein;
}
