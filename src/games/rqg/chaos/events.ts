import * as v from 'valibot';
import { type EventOf, event, family, integer } from '#engine/events.ts';
import { message } from '#engine/message.ts';
import { GRADES } from './fright.ts';
import { FEATURE_SOURCES, MANIFESTATION_DICE } from './state.ts';

const id = v.string();
const names = v.array(v.string());
const approach = v.object({ worship: v.string(), preparation: integer, bonus: integer });

export const CHAOS_SOURCES = ['birth', 'initiation', 'magic'] as const;

export const chaosEvents = family(
  event('chaos.awakened', { source: v.picklist(CHAOS_SOURCES) }),
  event('chaos.taboo-broken', { taboo: v.string() }),
  event('chaos.taboos-set', { from: integer, to: integer }),
  event('chaos.corruption-picked', { ability: v.string() }),
  event('chaos.corruption-settled', { corrupted: names, freed: names }),
  event('chaos.shelter-began', { from: integer, to: integer }),
  event('chaos.manifestation-raised', {
    id,
    dice: v.picklist(MANIFESTATION_DICE),
    cause: message,
    deadline: integer,
    /** What about the roll brought it on. */
    why: v.optional(message),
  }),
  event('chaos.manifestation-resisted', { id, earlier: integer }),
  event('chaos.manifestation-averted', { id }),
  event('chaos.manifestation-combined', { id }),
  event('chaos.manifested', { id, text: message }),
  event('chaos.obsessed', { passions: names }),
  event('chaos.rune-vanished', { ability: v.string(), from: integer }),
  event('chaos.pow-test-owed', { id }),
  event('chaos.pow-test-made', { id }),
  event('chaos.feature-gained', { id, source: v.picklist(FEATURE_SOURCES), isSecond: v.optional(v.boolean()) }),
  event('chaos.feature-recorded', { id, text: v.string() }),
  event('chaos.feature-reworded', { id, from: v.string(), text: v.string() }),
  event('chaos.fright-unleashed', { scene: integer }),
  event('chaos.fright-graded', {
    resister: v.string(),
    grade: v.picklist(GRADES),
    forChaos: integer,
    forResister: integer,
  }),
  event('chaos.atonement-began', { atonement: integer, weeks: integer, day: integer, approach }),
  event('chaos.atonement-week-passed', {
    atonement: integer,
    week: integer,
    counted: v.boolean(),
    weeksLeft: integer,
    through: integer,
    approach,
  }),
  event('chaos.atonement-ended', { completed: v.boolean() }),
);

export type ChaosEvent = EventOf<typeof chaosEvents>;
