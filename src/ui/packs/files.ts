import { PlayError } from '#engine/errors.ts';
import { TOO_LONG } from '#packs/format/check.ts';
import { LIMITS } from '#packs/format/limits.ts';
import type { Pack } from '#packs/format/schema.ts';
import type { Vocabulary } from '#packs/format/vocabulary.ts';
import { describeFault, readPack, writePack } from '#packs/format/yaml.ts';
import { download } from '#ui/kit/hand-over.ts';

/** The files in `public/packs`. */
export const OFFERED = ['madness', 'weapon-fumbles', 'pilgrimage', 'omen-clock'];

const FAULTS_SHOWN = 5;

function packIn(text: string, vocabulary: Vocabulary): Pack {
  const { pack, faults } = readPack(text, vocabulary);
  if (pack) return pack;
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
  throw new PlayError([...faults.slice(0, FAULTS_SHOWN).map(describeFault), ...more].join('\n'));
}

export async function packInFile(file: File, vocabulary: Vocabulary): Promise<Pack> {
  if (file.size > LIMITS.bytes) throw new PlayError(TOO_LONG);
  return packIn(await file.text(), vocabulary);
}

/** Those that suit a game. One that cannot be fetched is left out. */
export async function offeredFor(vocabulary: Vocabulary): Promise<Pack[]> {
  const texts = await Promise.all(
    OFFERED.map((name) =>
      fetch(`packs/${name}.yaml`).then(
        (reply) => reply.text(),
        () => '',
      ),
    ),
  );
  return texts.flatMap((text) => readPack(text, vocabulary).pack ?? []);
}

export function exportPack(name: string, pack: unknown): void {
  const stem =
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'pack';
  download(new File([writePack(pack)], `${stem}.yaml`, { type: 'application/yaml' }));
}
