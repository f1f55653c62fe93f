import { nameKey } from '#engine/words.ts';
import { splitName } from '../../core/names.ts';
import type { Spell } from '../../core/particulars.ts';
import { listedAs } from '../../magic/spells.ts';

// Names only, to tell a spell from a heading. One that is not here is still read, and shown as in doubt.

const NAMES: Record<Spell['magic'], string> = {
  spirit: `Befuddle, Binding Enchantment, Bladesharp, Bludgeon, Charisma, Coordination, Countermagic, Darkwall, Demoralize,
    Dispel Magic, Disruption, Distraction, Dullblade, Extinguish, Fanaticism, Farsee, Firearrow, Fireblade, Glamour, Glue,
    Heal, Healing, Ignite, Ironhand, Lantern, Light, Lightwall, Magic Point Enchantment, Mobility, Multimissile, Parry,
    Protection, Repair, Rivereyes, Second Sight, Shimmer, Silence, Sleep, Slow, Speedart, Spell Matrix Enchantment,
    Spirit Binding, Spirit Screen, Strength, Vigor, Visibility`,
  rune: `Absorption, Analyze Magic, Arouse Passion, Arrow Trance, Axe Trance, Berserker, Catseye, Clever Tongue, Cloud Call, Cloud Clear,
    Crack, Crush, Dark Walk, Darksee, Decrease Wind, Dismiss Magic, Divination, Earth Shield, Earthpower, Extension,
    Face Chaos, Fear, Fearless, Flight, Guided Teleportation, Heal Body, Heal Wound, Impede Chaos, Increase Wind, Inviolable,
    Leap, Lie, Lightning, Lock, Madness, Mindblast, Mist Cloud, Morale, Multispell, Oath, Passage, Path Watch, Rain,
    Reflection, Regrow Limb, Restore Health, Resurrect, Sanctify, Sever Spirit, Shield, Slash, Soul Sight, Spell Trading,
    Spirit Block, Sunspear, Sureshot, Swallow, Sword Trance, Teleportation, Thunderbolt, True Sword, True Weapon,
    Turn Undead, Warding, Wind Warp, Wind Words`,
  sorcery: '',
};

const KNOWN = new Map(
  Object.entries(NAMES).flatMap(
    ([magic, names]) =>
      names.match(/\w[\w ]+/g)?.map((name) => [nameKey(name), magic as Spell['magic']] as const) ?? [],
  ),
);

/** The kind of magic that a spell of this name usually is, if the name is a usual one. */
export function usualMagic(spell: string): Spell['magic'] | undefined {
  const [stem] = splitName(spell);
  if (/^(detect|control)\b/i.test(stem)) return 'spirit';
  if (/^(bless|command|cure|dismiss|find|summon)\b/i.test(stem)) return 'rune';
  return KNOWN.get(nameKey(stem)) ?? KNOWN.get(nameKey(listedAs(stem)?.name ?? ''));
}
