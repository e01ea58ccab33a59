import './editor.css';
import { effect, untracked } from '@preact/signals';
import { ArrowLeft, Play, Redo2, Share2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { Tabs } from '../../page/widgets/tabs';
import { showNews } from '../../page/widgets/toasts';
import { undoKeys, useKeys } from '../../page/widgets/use-keys';
import { UNTITLED } from '../../replay/formats/level-file';
import { makeLevelLink } from '../../replay/formats/level-link';
import { shelved } from '../../storage/shelf';
import { startGame } from '../../ui/play/games';
import type { Stage } from '../../view/stage/stage';
import { BalanceTab } from '../balance/balance-tab';
import { type Bench, TABS } from '../bench';
import { playableOf } from '../draft/check';
import type { Tool } from '../paint/painting';
import { ShareLevel } from '../share-level';
import { SolverTab } from '../solver/solver-tab';
import { DraftBoard } from './draft-board';
import { Verdict } from './faults';
import { PaintTab, TOOLS, turnMirror } from './paint-tab';
import { RulesTab } from './rules-tab';
import { TextTab } from './text-tab';

export function EditorScreen({ bench, stage }: { bench: Bench; stage: Stage }): JSX.Element {
  const { history, painting, balance, solver, tab } = bench;
  const { puzzle } = history.revision.draft;
  const [sharing, setSharing] = useState(false);
  useLayoutEffect(() => {
    const stops = [
      effect(() => {
        const stored = shelved(history.id);
        untracked(() => history.follow(stored));
      }),
      balance.follow(),
      solver.follow(),
      () => painting.cancel(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [bench]);

  function test(): void {
    const level = playableOf(history.checked.value);
    if (!level) {
      tab.value = 'Balance';
      showNews('Mend its faults first, and then it can be played.', undefined, 'this screen');
      return;
    }
    history.save();
    navigate(
      `${makeLevelLink(level)}?test=${history.id}`,
      startGame({ mode: 'rush', level }).saved.id,
    );
  }
  function stepBrush(direction: number): void {
    const { palette, brush } = painting;
    painting.choose(
      palette[(palette.indexOf(brush.value) + direction + palette.length) % palette.length],
    );
  }
  const [undo, redo] = [(): void => history.undo(), (): void => history.redo()];
  useKeys({
    ...undoKeys(undo, redo),
    ...Object.fromEntries(
      Object.entries(TOOLS).map(([tool, { key }]) => [key, () => painting.take(tool as Tool)]),
    ),
    m: () => turnMirror(painting),
    t: test,
    ',': () => stepBrush(-1),
    '.': () => stepBrush(1),
    escape: () => painting.cancel(),
  });

  return (
    <div class="editor">
      <header class="card editor-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Your levels" href="#/workshop" />
        <h1>{history.revision.draft.name.trim() || UNTITLED}</h1>
        <Button
          look="quiet"
          iconOnly
          icon={Undo2}
          label="Undo"
          shortcut="Z"
          disabled={!history.canUndo}
          onClick={undo}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Redo2}
          label="Redo"
          shortcut="Y"
          disabled={!history.canRedo}
          onClick={redo}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Share2}
          label="Share"
          onClick={() => setSharing(true)}
        />
        <Button look="main" icon={Play} label="Test" onClick={test} />
      </header>
      <DraftBoard bench={bench} stage={stage} />
      <Verdict bench={bench} />
      <section class="card editor-panel" aria-label="Editor" onFocusOut={() => history.endStep()}>
        <Tabs
          label="Parts of the editor"
          names={TABS}
          current={tab}
          titles={puzzle && { Balance: 'Solver' }}
        >
          {tab.value === 'Paint' && <PaintTab bench={bench} />}
          {tab.value === 'Rules' && <RulesTab history={history} />}
          {tab.value === 'Balance' &&
            (puzzle ? <SolverTab bench={bench} /> : <BalanceTab bench={bench} />)}
          {tab.value === 'Text' && <TextTab history={history} />}
        </Tabs>
      </section>
      {sharing && <ShareLevel revision={history.revision} onClose={() => setSharing(false)} />}
    </div>
  );
}
