import { computed, effect, signal, untracked } from '@preact/signals';
import { describeReason } from '../../bot/reason-words';
import { pathTo } from '../../replay/tree';
import { Coach } from '../coach/coach';
import type { PlayController } from '../play/play-controller';

/** Has the coach find the move of a lost game that gave up most, and takes the player back to it. */
export class WorstMove {
  private readonly coach: Coach;
  private readonly isBlameless = signal(false);
  private stopWaiting = (): void => {};

  /** How the search is going, or why it led nowhere; empty before it. */
  readonly remark = computed(() => {
    const { running, findings, line } = this.coach;
    const percent = Math.round((100 * findings.value.size) / line.value.length);
    if (running.value) return `Looking through your moves: ${percent}%`;
    return this.isBlameless.value ? 'The coach finds no better move. That was just bad luck.' : '';
  });

  constructor(private readonly controller: PlayController) {
    this.coach = new Coach(controller.session.record);
  }

  goBack(): void {
    const { coach } = this;
    this.stopWaiting();
    coach.review(pathTo(this.controller.session.node));
    this.stopWaiting = effect(() => {
      // A review that failed has said so, and can be asked for again.
      if (!coach.running.value && coach.findings.peek().size === coach.line.peek().length)
        untracked(() => this.arrive());
    });
  }

  dispose(): void {
    this.stopWaiting();
    this.coach.dispose();
  }

  private arrive(): void {
    const [worst] = [...this.coach.verdicts.value].sort(([, a], [, b]) => b.loss - a.loss);
    this.isBlameless.value = !worst || worst[1].loss === 0;
    if (this.isBlameless.value) return;
    const [node, { best, reason }] = worst;
    const text = `Move ${node.ply} again: this ${describeReason(reason)}`;
    this.controller.goBackTo(node, { move: best, text });
  }
}
