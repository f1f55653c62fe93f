import { describe } from 'vitest';
import { games } from '#machines/registry.ts';
import { SETTINGS } from './games.ts';
import { testSeeds } from './seeds.ts';

describe.each(games)('$title, played at random', (game) => testSeeds(SETTINGS[game.id], game));
