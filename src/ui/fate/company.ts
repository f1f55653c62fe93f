import { SKILLS } from '#games/fate/ladder.ts';
import { roll } from '#machines/fate/roll.ts';
import type { Company } from '../game.ts';

export const company: Company = { calls: SKILLS.map((skill) => ({ title: skill, procedure: roll, input: { skill } })) };
