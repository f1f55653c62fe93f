/** In pixels. A portrait is square. */
export const PORTRAIT_SIDE = 192;

/** In characters of base64. It is in every snapshot of the sheet, and may have to travel by QR code. */
export const LONGEST_PORTRAIT = 12_000;

/** All but these three markers from C0 to CF begin a frame. */
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/** Whether this is the base64 of a small JPEG, which can run nothing, fetch nothing and fill no phone's memory. */
export function isPortrait(text: string): boolean {
  if (text.length > LONGEST_PORTRAIT || text.length % 4 > 0 || !/^\/9j\/[A-Za-z0-9+/]+={0,2}$/.test(text)) return false;
  const bytes = atob(text);
  const wordAt = (at: number): number => bytes.charCodeAt(at) * 256 + bytes.charCodeAt(at + 1);
  // Each segment gives its length, and the frame's gives the picture's height and width.
  for (let at = 2; bytes.charCodeAt(at) === 0xff; at += 2 + wordAt(at + 2)) {
    const marker = bytes.charCodeAt(at + 1);
    if (isFrame(marker)) return [wordAt(at + 5), wordAt(at + 7)].every((side) => side > 0 && side <= PORTRAIT_SIDE);
    if (marker < 0xc0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xda)) break;
  }
  return false;
}

/** The type is ours to say, so no stored text can make it anything but a JPEG. */
export const portraitUrl = (portrait: string): string => `data:image/jpeg;base64,${portrait}`;
