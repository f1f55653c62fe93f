import { describe } from 'vitest';
import { games } from '#machines/registry.ts';
import { FIGHTING } from './games.ts';
import { testSeeds } from './seeds.ts';

describe('A fight, played at random', () => testSeeds(FIGHTING, games[0]));
