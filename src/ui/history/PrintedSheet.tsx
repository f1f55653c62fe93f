import Printer from 'lucide-solid/icons/printer';
import type { JSX } from 'solid-js';
import { useActiveCharacter } from '#ui/kit/active-character.ts';
import { Button } from '#ui/kit/Button.tsx';
import { interceptTaps } from './taps.ts';
import { WholeSheet } from './WholeSheet.tsx';

export function PrintedSheet(): JSX.Element {
  const active = useActiveCharacter();
  interceptTaps('.whole-sheet', () => undefined);
  return (
    <>
      <Button kind="primary" class="unprinted" onPress={() => print()}>
        <Printer /> Print the sheet
      </Button>
      <WholeSheet world={active.world()} />
    </>
  );
}
