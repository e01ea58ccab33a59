/** Hands the player a file. */
export function download(name: string, type: string, parts: readonly BlobPart[]): void {
  const href = URL.createObjectURL(new Blob([...parts], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether the text reached the clipboard, which a browser may refuse. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
