import type { Character } from '#engine/character.ts';
import { allFigures, type Figure, type Figures } from '#engine/figures.ts';
import { combine, type Description, type Game } from '#engine/game.ts';
import type { Table } from '#engine/table.ts';
import { labelledLines } from '#engine/words.ts';
import { adjustTrack, dropDues, endCondition, makeChange, removePack, savePack } from './commands.ts';
import { ruleIn } from './compile.ts';
import { reaching } from './deeds.ts';
import { removePart, writeTable, writeTrack } from './forms.ts';
import type { Host, PackSheet, PackTable, PackWorld } from './host.ts';
import { checkedAt, trackAt, tracksAt } from './loaded.ts';
import { ruleCall } from './offered.ts';
import { writeRule } from './rule-form.ts';
import { onMove, secretTracks } from './secret-tracks.ts';
import type { ShelfEvent } from './shelf.ts';
import { valueOn } from './tracked.ts';
import { figureName, standingOf, within } from './tracks.ts';
import { handlers } from './triggers.ts';

function figuresOf(game: Game, host: Host): Figures<PackSheet> {
  const figureOf = (name: string): Figure<PackSheet> => ({
    name: figureName(host, name),
    read: (sheet) => valueOn(sheet, name),
    working({ sheet, table }) {
      const [value, track] = [valueOn(sheet, name) ?? 0, trackAt({ game: { ...game, host } as Game, table }, name)];
      const result = track ? within(track, value) : value;
      const additions =
        result === value ? [] : [{ label: 'Kept within the track’s new limits', value: result - value }];
      return { terms: [{ label: name, value }], factors: [], additions, result };
    },
  });
  const on = ({ tracks }: PackSheet): Figure<PackSheet>[] => [...tracks.values()].map(({ name }) => figureOf(name));
  return { on, charts: (sheet) => (sheet.tracks.size > 0 ? [{ title: 'Tracks', figures: on(sheet) }] : []) };
}

const tableTracks = ({ tracks }: PackTable): Figure<PackTable>[] =>
  [...tracks.values()].map(({ name }) => ({ name, read: (table) => valueOn(table, name) }));

const tableFigures: Figures<PackTable> = {
  on: tableTracks,
  charts: (table) => (table.tracks.size > 0 ? [{ title: 'The table’s tracks', figures: tableTracks(table) }] : []),
};

function described({ text, facts }: Description, { tracks, dues }: PackSheet): Description {
  const values = [...tracks.values()];
  const lines = labelledLines([
    ['Tracks', values.map(({ name, value }) => `${name} ${value}`)],
    ['Due by house rule', [...dues.values()].map(({ title }) => title)],
  ]);
  if (lines.length === 0) return { text, facts };
  return { text: `${text.trimEnd()}\n\n${lines.join('\n')}\n`, facts: { ...facts, tracks: values } };
}

function showAtTable(world: PackWorld): ShelfEvent[] {
  const open = tracksAt(world).filter(({ isTables, isSecret }) => !isTables && !isSecret);
  const tracks = open.map((track): [string, number] => [track.name, standingOf(world, track)]);
  const isShown = JSON.stringify(tracks) === JSON.stringify(world.table.shownTracks.get(world.owner) ?? []);
  return isShown ? [] : [{ type: 'pack.tracks-shown', character: world.owner, tracks }];
}

/** A game that plays its tables' own rules. Its models must come from `withPackModels`. */
export function withPacks(game: Game, host: Host): Game & { readonly host: Host } {
  const commands = [
    savePack,
    removePack,
    writeTable,
    writeTrack,
    writeRule,
    removePart,
    adjustTrack,
    dropDues,
    makeChange,
    endCondition,
  ];
  return {
    ...game,
    ...combine(game, { commands, handlers: [...handlers, onMove], errands: [reaching], calls: [ruleCall] }),
    host,
    dataEntry: [...game.dataEntry, 'pack.saved', 'pack.removed'],
    figures: allFigures<PackSheet>(game.figures, figuresOf(game, host)),
    tableFigures,
    describe: (sheet: Character, table: Table) => described(game.describe(sheet, table), sheet as PackSheet),
    showAtTable,
    secretTracks,
    ruleAt(table, id) {
      const [, hash = '', key = ''] = /^pack (\w+) (.*)$/s.exec(id) ?? [];
      const pack = checkedAt(table, hash, host)?.pack;
      return pack && ruleIn({ hash, pack }, key, host);
    },
  };
}
