// All output goes through here, so that no text from a file can act on a terminal.

/** What moves the cursor, starts a command, or reverses the text after it. */
const ACTIVE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** As JSON would write it, so that a line of JSON means the same afterwards. */
const escaped = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** For foreign text inside a line, which must not start a line of its own either. */
export const oneLine = (text: string): string => text.replace(ACTIVE, escaped);

/** Writes to standard output, waiting for a slow reader rather than buffering without end. */
export async function print(text: string): Promise<void> {
  if (
    !process.stdout.write(text.replace(ACTIVE, (sign) => (sign === '\n' ? sign : escaped(sign))))
  ) {
    await new Promise((resolve) => process.stdout.once('drain', resolve));
  }
}

/** One line on standard error. */
export const complain = (text: string): void => console.error(`taffy-tangle: ${oneLine(text)}`);
