// WebKit throws after 100 changes to the history within 10 s, and older versions within 30 s.
const WINDOW_MS = 30_000;
/** So many are written at once, and then one a second, which leaves room for navigating. */
const BURST = 40;
const SLOW_MS = 1000;

/** Amends the current entry of the browser's history, no more often than browsers allow. */
export class HistoryEntry {
  private waiting: { state: object; hash: string } | null = null;
  private writtenAt: number[] = [];
  private timer = 0;

  get hash(): string {
    return this.waiting?.hash ?? location.hash;
  }

  amend(change: object, hash: string = this.hash): void {
    this.waiting = { state: { ...(this.waiting?.state ?? history.state), ...change }, hash };
    this.writtenAt = this.writtenAt.filter((time) => time > performance.now() - WINDOW_MS);
    if (this.writtenAt.length < BURST) this.flush();
    else this.timer ||= window.setTimeout(() => this.flush(), SLOW_MS);
  }

  flush(): void {
    const { waiting } = this;
    this.discard();
    if (!waiting) return;
    this.writtenAt.push(performance.now());
    history.replaceState(waiting.state, '', waiting.hash);
  }

  /** The player has left the entry, so what still waits would land on another. */
  discard(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    this.waiting = null;
  }
}
