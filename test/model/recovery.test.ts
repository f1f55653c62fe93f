import { describe } from 'vitest';
import { games } from '#machines/registry.ts';
import { RECOVERING } from './games.ts';
import { testSeeds } from './seeds.ts';

describe('An evening of magic and healing, played at random', () => testSeeds(RECOVERING, games[0]));
