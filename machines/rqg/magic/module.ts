import type { Module } from '#engine/game.ts';
import { changeRecipe, removeRecipe, writeSpell, writeStore } from '#games/rqg/magic/commands.ts';
import { receiving, resisting } from '#games/rqg/magic/receiving.ts';
import { casting } from './casting.ts';
import { addEffect } from './own-effect.ts';
import { powGain } from './pow-gain.ts';
import { worship } from './worship.ts';

export const magic: Partial<Module> = {
  procedures: [casting, powGain, worship],
  commands: [writeSpell, writeStore, addEffect, changeRecipe, removeRecipe],
  errands: [receiving, resisting],
};
