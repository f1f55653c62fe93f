import type { Module } from '#engine/game.ts';
import { changeRecipe, removeRecipe, writeSpell } from '#games/rqg/magic/commands.ts';
import { casting } from './casting.ts';
import { addEffect } from './own-effect.ts';

export const magic: Partial<Module> = {
  procedures: [casting],
  commands: [writeSpell, addEffect, changeRecipe, removeRecipe],
};
