/** Long enough for any browser to have begun the download. */
const KEEP_URL_MS = 60_000;

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Offers a text to the share sheet, and says whether it was sent. Android shares it only if its name ends in `.txt`. */
export async function share(name: `${string}.txt`, text: string): Promise<boolean> {
  try {
    await navigator.share({ files: [new File([text], name, { type: 'text/plain' })] });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    throw error;
  }
}
