import './branches.css';
import { CornerUpLeft, GitBranch, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import { promote, prune, variationStart } from '../../record/edit';
import type { MoveNode } from '../../record/tree';
import { makeMove } from '../../rules/notation';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { showNews } from '../widgets/toasts';
import { useKeys } from '../widgets/use-keys';
import type { Screening } from './screening';

/** The choice at a fork, and what can be done with the variation being watched. */
export function Branches({
  screening,
  onEdited,
}: {
  screening: Screening;
  onEdited: () => void;
}): JSX.Element {
  const { record, replay } = screening;
  screening.revision.value;
  const { node, next } = replay;
  const choices = node.children;
  const start = variationStart(record, node);

  const choose = (child: MoveNode): void =>
    screening.act(() => {
      replay.visit(child);
      replay.seek(node.ply);
    });
  const cycle = (direction: number) => (): void => {
    if (next && choices.length > 1)
      choose(choices[(choices.indexOf(next) + direction + choices.length) % choices.length]);
  };
  useKeys({ arrowdown: cycle(1), arrowup: cycle(-1) });

  function makeMain(): void {
    promote(record, replay.line[replay.length]);
    screening.act(() => replay.visit(node));
    onEdited();
  }

  function remove(first: MoveNode): void {
    const putBack = prune(record, first);
    screening.act(() => replay.visit(first.parent ?? record.root));
    onEdited();
    const run = (): void => {
      putBack();
      screening.act(() => replay.visit(node));
      onEdited();
    };
    showNews('Variation deleted.', { label: 'Undo', run }, 'this screen');
  }

  return (
    <>
      {choices.length > 1 && !replay.playing && (
        <fieldset class="branches" aria-label="Choice at this fork">
          <span class="branches-title">
            <Icon shape={GitBranch} /> Fork
          </span>
          {choices.map((child) => (
            <Button
              key={child}
              look="quiet"
              label={child.move ? makeMove(record.setup.rules, child.move) : ''}
              pressed={child === next}
              onClick={() => choose(child)}
            />
          ))}
        </fieldset>
      )}
      {start && (
        <fieldset class="branches" aria-label="Variation">
          <span class="branches-title">Variation at move {start.ply}</span>
          <Button
            look="quiet"
            iconOnly
            icon={CornerUpLeft}
            label="Back to the main line"
            onClick={() => screening.act(() => replay.returnToMainLine())}
          />
          <Button look="quiet" label="Promote" onClick={makeMain} />
          <Button
            look="quiet"
            iconOnly
            icon={Trash2}
            label="Delete variation"
            onClick={() => remove(start)}
          />
        </fieldset>
      )}
    </>
  );
}
