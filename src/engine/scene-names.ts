import * as v from 'valibot';
import { withEntry, withoutEntry } from './collections.ts';
import { type EventOf, event, family, integer } from './events.ts';
import { reads, sets, TIME } from './footprint.ts';
import type { Layer } from './model.ts';

export interface SceneNames {
  readonly sceneNames: ReadonlyMap<number, string>;
}

const sceneEvents = family(event('table.scene-named', { scene: integer, name: v.string() }));

export type SceneEvent = EventOf<typeof sceneEvents>;

export const unnamedScenes: SceneNames = { sceneNames: new Map() };

export const sceneNamesLayer = <State extends SceneNames>(): Layer<State, SceneEvent> => ({
  ...sceneEvents,
  evolve: (table, { scene, name }) => ({
    ...table,
    sceneNames: name ? withEntry(table.sceneNames, scene, name) : withoutEntry(table.sceneNames, scene),
  }),
  tell: ({ scene, name }) => (name ? `Scene ${scene} is called “${name}”.` : `Scene ${scene} has no name now.`),
  footprint: ({ scene, name }) => [sets(`name of scene ${scene}`, name), reads(TIME)],
});
