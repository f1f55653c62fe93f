import { expect, test } from 'vitest';
import type { Procedure } from '#engine/procedure.ts';
import { type Case, exercise } from './exercise.ts';

/** Declares a test that exercises each of a game's procedures, and one that none was left out. */
export function exerciseAll(procedures: readonly Procedure[], cases: Record<string, Case[]>, mostWalks?: number) {
  test('every procedure has cases', () => {
    expect(procedures.map(({ machine }) => machine.id).sort()).toEqual(Object.keys(cases).sort());
  });

  test.each(procedures.map((procedure) => [procedure.machine.id, procedure] as const))(
    '%s reaches every state and transition, resumes after any answer, and shows counted odds',
    (id, procedure) => exercise(procedure, cases[id], mostWalks),
    600_000,
  );
}
