const WIDTH = 30;

const WIPE = '\r\x1b[K';

/** Makes room for a line of output. */
export function wipeProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(WIPE);
}

/** A bar on standard error, if that is a terminal. It wipes itself when it is full. */
export function progressBar(total: number, noun: string): (done: number) => void {
  const show = (done: number): void => {
    if (!process.stderr.isTTY) return;
    const filled = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '.');
    process.stderr.write(`${WIPE}${done < total ? `[${filled}] ${done}/${total} ${noun}` : ''}`);
  };
  if (total > 0) show(0);
  return show;
}
