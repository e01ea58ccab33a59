import { signal } from '@preact/signals';
import { type Progress, QUICK_MS } from '../../storage/slices';
import { Studies } from '../../storage/studies';
import { libraryChanges } from '../../storage/tabs';
import { type Survey, surveyGames } from './survey';

/** Keeps a survey up with the library and the reviews, in any tab. */
export class Surveyor {
  /** Null until the first is done. */
  readonly survey = signal<Survey | null>(null);
  /** Of a survey that is taking its time. */
  readonly progress = signal<Progress | null>(null);
  /** The player has cancelled, so some games are left out. */
  readonly isStopped = signal(false);
  private readonly studies = Studies.read();
  private stop = new AbortController();
  private isDue = false;
  private isRunning = false;
  private readonly unsubscribe = libraryChanges.subscribe(() => void this.refresh());

  dispose(): void {
    this.unsubscribe();
    this.isDue = false;
    this.stop.abort();
  }

  cancel(): void {
    this.stop.abort();
    this.isStopped.value = true;
    this.progress.value = null;
  }

  resume(): void {
    this.stop = new AbortController();
    this.isStopped.value = false;
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    this.isDue = true;
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.isDue) {
      this.isDue = false;
      const showAt = performance.now() + QUICK_MS / 2;
      this.survey.value = await surveyGames(await this.studies, this.stop.signal, (progress) => {
        if (performance.now() >= showAt) this.progress.value = progress;
      });
      this.progress.value = null;
    }
    this.isRunning = false;
  }
}
