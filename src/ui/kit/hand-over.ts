import { notify } from './notices.ts';

/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Android shares a text only if its name ends in `.txt`. */
export function textFile(name: `${string}.txt`, text: string): File {
  return new File([text], name, { type: 'text/plain' });
}

/** Some browsers have a share sheet that takes links but no files. */
export function canShareFiles(): boolean {
  return navigator.canShare?.({ files: [textFile('skein.txt', 'Skein')] }) ?? false;
}

/** Offers a file to the share sheet, which may stay open for any length of time. */
export function share(file: File, onSent?: () => void): void {
  navigator.share({ files: [file] }).then(onSent, ({ name }: DOMException) => {
    if (name === 'AbortError') return;
    const action = { label: 'Download', act: () => [download(file), onSent?.()] };
    notify({ text: 'The share sheet would not take it.', failed: true, action });
  });
}

export function copy(text: string, onCopied: () => void): void {
  navigator.clipboard
    .writeText(text)
    .then(onCopied, () =>
      notify({ text: 'The browser would not copy it. Select the text and copy it by hand.', failed: true }),
    );
}
