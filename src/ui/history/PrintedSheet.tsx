import Printer from 'lucide-solid/icons/printer';
import type { JSX } from 'solid-js';
import { Button } from '../parts/Button.tsx';
import { useSeat } from '../shell/seat.ts';
import { interceptTaps } from './taps.ts';
import { WholeSheet } from './WholeSheet.tsx';

export function PrintedSheet(): JSX.Element {
  const seat = useSeat();
  interceptTaps('.whole-sheet', () => undefined);
  return (
    <>
      <Button kind="primary" class="unprinted" onPress={() => print()}>
        <Printer /> Print the sheet
      </Button>
      <WholeSheet world={seat.world()} />
    </>
  );
}
