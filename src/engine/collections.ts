// State is immutable, and keyed by Maps: a player may well name a Passion "constructor".

/** Replay is mostly this, and V8 does it in two thirds of the time that it takes over `new Map(map)`. */
function copyOf<Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> {
  const copy = new Map<Key, Value>();
  for (const [key, value] of map) copy.set(key, value);
  return copy;
}

export function withEntry<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, value: Value): Map<Key, Value> {
  return copyOf(map).set(key, value);
}

export function withoutEntry<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Map<Key, Value> {
  const copy = copyOf(map);
  copy.delete(key);
  return copy;
}

/** An entry under another key, in the same place. */
export function rekeyed<Key, Value>(map: ReadonlyMap<Key, Value>, from: Key, to: Key): ReadonlyMap<Key, Value> {
  if (!map.has(from) || from === to) return map;
  return new Map([...withoutEntry(map, to)].map(([key, value]) => [key === from ? to : key, value]));
}

export function replaced<Member>(set: ReadonlySet<Member>, from: Member, to: Member): Set<Member> {
  return new Set([...set].map((member) => (member === from ? to : member)));
}

export function mapValues<Key, Value>(map: ReadonlyMap<Key, Value>, change: (value: Value) => Value): Map<Key, Value> {
  return new Map([...map].map(([key, value]) => [key, change(value)]));
}

export function withMember<Member>(set: ReadonlySet<Member>, member: Member, present: boolean): Set<Member> {
  const copy = new Set(set);
  if (present) copy.add(member);
  else copy.delete(member);
  return copy;
}

/** `Map.groupBy`, which the oldest browsers lack. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return groups;
}
