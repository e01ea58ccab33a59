import './branches.css';
import { CornerUpLeft, GitBranch, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onceATap } from '../../page/double-tap';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { showNews } from '../../page/widgets/toasts';
import { useKeys } from '../../page/widgets/use-keys';
import { promote, prune, variationStart } from '../../replay/edit';
import type { MoveNode } from '../../replay/tree';
import { actionName } from './action-words';
import { t } from './messages/moves';
import type { ReplayController } from './replay-controller';

/** The choice at a fork, and what can be done with the variation being watched. */
export function Branches({
  controller,
  onEdited,
}: {
  controller: ReplayController;
  onEdited: () => void;
}): JSX.Element {
  const { record, replay } = controller;
  controller.revision.value;
  const [once] = useState(onceATap);
  const { node, next, current, isPoised } = replay;
  const choices = node.children;
  const start = variationStart(record, current);

  const choose = (child: MoveNode): void =>
    controller.act(() => {
      replay.poise(child);
      if (!isPoised) replay.seek(node.ply);
    });
  const cycle = (direction: number) => (): void => {
    if (next && choices.length > 1)
      choose(choices[(choices.indexOf(next) + direction + choices.length) % choices.length]);
  };
  useKeys({ arrowdown: cycle(1), arrowup: cycle(-1) });

  const comeBack = (): void => (isPoised ? replay.poise(current) : replay.visit(current));

  function makeMain(): void {
    promote(record, replay.line[replay.length]);
    controller.act(comeBack);
    onEdited();
  }

  function remove(first: MoveNode): void {
    const putBack = prune(record, first);
    controller.act(() => replay.visit(first.parent ?? record.root));
    onEdited();
    const run = (): void => {
      putBack();
      controller.act(comeBack);
      onEdited();
    };
    showNews(t.deleted({ move: first.ply }), { label: common.undo(), run }, 'this screen');
  }

  return (
    <>
      {choices.length > 1 && !replay.playing && (
        <fieldset class="branches" aria-label={t.choice()}>
          <span class="branches-title">
            <Icon shape={GitBranch} /> {t.fork()}
          </span>
          {choices.map((child) => (
            <Button
              key={child}
              look="quiet"
              label={actionName(record.setup.rules, child.action)}
              pressed={child === next}
              onClick={() => choose(child)}
            />
          ))}
        </fieldset>
      )}
      {start && (
        <fieldset class="branches" aria-label={t.variation()}>
          <span class="branches-title">{t.variationAt({ move: start.ply })}</span>
          <Button
            look="quiet"
            iconOnly
            icon={CornerUpLeft}
            label={t.backToMain()}
            onClick={() => controller.act(() => replay.returnToMainLine())}
          />
          <Button look="quiet" label={t.promote()} onClick={makeMain} />
          <Button
            look="quiet"
            iconOnly
            icon={Trash2}
            label={t.delete()}
            onClick={() => once(() => remove(start))}
          />
        </fieldset>
      )}
    </>
  );
}
