import * as v from 'valibot';
import { createCharacter } from '#play/create.ts';
import type { Phone } from '#test/support/phone.ts';
import { Stage } from '../stage.ts';
import type { Translation } from '../translation.ts';

export async function setUp(phone: Phone, given: unknown, name = 'Somebody', table?: string): Promise<Stage> {
  const events = Object.entries(v.parse(v.record(v.string(), v.number()), given)).map(([name, to]) => ({
    type: 'pack.track-set',
    name,
    to,
  }));
  return new Stage(phone, await createCharacter(phone.library, { game: 'own', name, table, events }));
}

export const translation: Translation = { setUp, actions: {}, state: () => ({}) };
