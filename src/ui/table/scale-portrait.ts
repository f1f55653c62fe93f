import { PlayError } from '#engine/errors.ts';
import { isPortrait, PORTRAIT_SIDE } from '#engine/portrait.ts';

const QUALITIES = [0.85, 0.7, 0.5, 0.3, 0.1];

/** A picture as a portrait. Only its pixels are kept, so nothing is stored of where or when a photograph was taken. */
export async function scalePortrait(file: Blob): Promise<string> {
  const unreadable = new PlayError('Skein cannot read that as a picture. Try a JPEG or a PNG.');
  const picture = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const canvas = Object.assign(document.createElement('canvas'), { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const side = Math.min(picture.width, picture.height);
  // In a tall picture the face is near the top.
  const [left, top] = [(picture.width - side) / 2, Math.min((picture.height - side) / 5, side / 25)];
  pen.fillStyle = '#fff8ec';
  pen.fillRect(0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, left, top, side, side, 0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  picture.close();
  const portrait = QUALITIES.map((quality) => canvas.toDataURL('image/jpeg', quality).replace(/^.*,/, '')).find(
    isPortrait,
  );
  if (!portrait) throw unreadable;
  return portrait;
}
