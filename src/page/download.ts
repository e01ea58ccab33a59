/** Hands the player a file. */
export function download(name: string, type: string, parts: Iterable<string>): void {
  // A blob for each part lets the browser move a long log out of memory as it grows.
  const blob = new Blob(
    Array.from(parts, (part) => new Blob([part])),
    { type },
  );
  const href = URL.createObjectURL(blob);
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
