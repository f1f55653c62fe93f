import type { Game } from './game.ts';

type Wording = Pick<Game, 'gamemaster'>;

/** What a game calls whoever runs it, as it is written in mid-sentence. Whatever the games share asks here. */
export const gamemasterOf = (game?: Wording): string => game?.gamemaster ?? 'gamemaster';

/** For a sentence from a layer that knows no game. It must hold nothing that anyone typed. */
export const inOwnWords = (game: Wording | undefined, sentence: string): string =>
  sentence.replaceAll(gamemasterOf(), gamemasterOf(game));
