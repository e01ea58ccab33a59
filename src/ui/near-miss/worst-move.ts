import { computed, effect, signal, untracked } from '@preact/signals';
import { describeReason } from '../../bot/reason-words';
import { formatPercent } from '../../language/format';
import { actionsOf } from '../../replay/from-actions';
import { type MoveNode, pathTo } from '../../replay/tree';
import { askBot } from '../coach/ask-bot';
import { Coach } from '../coach/coach';
import type { PlayController } from '../play/play-controller';
import { t } from './messages/near-miss';

/** Has the coach find the worst move of a lost level while it could still be won, and takes the player back to it. */
export class WorstMove {
  private readonly coach: Coach;
  private readonly isBlameless = signal(false);
  private readonly isChoosing = signal(false);
  private stopWaiting = (): void => {};
  private stopChoosing = (): void => {};

  /** How the search is going, or why it led nowhere; empty before it. */
  readonly remark = computed(() => {
    const { running, findings, line } = this.coach;
    const progress = formatPercent(findings.value.size / line.value.length);
    if (running.value) return t.looking({ progress });
    if (this.isChoosing.value) return t.choosing();
    return this.isBlameless.value ? t.blameless() : '';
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
        untracked(() => this.choose());
    });
  }

  dispose(): void {
    this.stopWaiting();
    this.stopChoosing();
    this.coach.dispose();
  }

  private choose(): void {
    const line = this.coach.line.value;
    const faults = [...this.coach.verdicts.value]
      .filter(([, { loss }]) => loss > 0)
      .map(([node, verdict]) => ({ ...verdict, index: line.indexOf(node) }));
    this.isBlameless.value = faults.length === 0;
    if (this.isBlameless.value) return;
    this.isChoosing.value = true;
    const { setup } = this.controller.session.record;
    this.stopChoosing = askBot(
      'turningPoint',
      { setup, moves: actionsOf(line), faults },
      {
        done: ({ index }) => this.arrive(line[index]),
        failed: () => {
          this.isChoosing.value = false;
        },
      },
    );
  }

  private arrive(node: MoveNode): void {
    const verdict = this.coach.verdicts.value.get(node);
    if (!verdict) return;
    const text = (): string => t.again({ move: node.ply, does: describeReason(verdict.reason) });
    this.controller.goBackTo(node, { move: verdict.best, text });
  }
}
