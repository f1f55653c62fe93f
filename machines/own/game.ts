import { allFigures } from '#engine/figures.ts';
import type { Game } from '#engine/game.ts';
import { combine } from '#engine/game.ts';
import { numberedDays } from '#engine/numbered-days.ts';
import { common } from '#games/common/module.ts';
import { models } from '#games/own/models.ts';
import { endRound, host, removeNumber, stepNumber, writeNumber } from '#games/own/numbers.ts';
import type { PackSheet } from '#packs/play/host.ts';
import { withPacks } from '#packs/play/module.ts';
import { freeCall, freeRoll } from './free-roll.ts';

const IN_SUMMARY = 3;

export const game: Game = withPacks(
  {
    ...combine(common, {
      procedures: [freeRoll],
      commands: [writeNumber, stepNumber, removeNumber, endRound],
      calls: [freeCall],
    }),
    ...models,
    calendar: numberedDays,
    houseRules: [],
    figures: allFigures(),
    dataEntry: ['pack.track-set'],
    describe: ({ name }) => ({ text: name, facts: {} }),
    summary: ({ tracks }: PackSheet) =>
      [...tracks.values()]
        .slice(0, IN_SUMMARY)
        .map(({ name, value }) => `${name}\u00a0${value}`)
        .join(' · '),
    credits: [],
  },
  host,
);
