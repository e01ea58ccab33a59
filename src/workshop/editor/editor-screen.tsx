import './editor.css';
import { effect, untracked } from '@preact/signals';
import { ArrowLeft, Play, Redo2, Share2, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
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
import { t } from '../messages/editor';
import { t as levels } from '../messages/levels';
import { shownName } from '../names';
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
      showNews(t.mendFirst(), undefined, 'this screen');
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
        <Button look="quiet" iconOnly icon={ArrowLeft} label={levels.yours()} href="#/workshop" />
        <h1>{shownName(history.revision.draft.name.trim() || UNTITLED)}</h1>
        <Button
          look="quiet"
          iconOnly
          icon={Undo2}
          label={common.undo()}
          shortcut="Z"
          disabled={!history.canUndo}
          onClick={undo}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Redo2}
          label={common.redo()}
          shortcut="Y"
          disabled={!history.canRedo}
          onClick={redo}
        />
        <Button
          look="quiet"
          iconOnly
          icon={Share2}
          label={common.share()}
          onClick={() => setSharing(true)}
        />
        <Button look="main" icon={Play} label={t.test()} onClick={test} />
      </header>
      <DraftBoard bench={bench} stage={stage} />
      <Verdict bench={bench} />
      <section
        class="card editor-panel"
        aria-label={t.title()}
        onFocusOut={() => history.endStep()}
      >
        <Tabs
          label={t.tabs()}
          names={TABS}
          current={tab}
          titles={{
            Paint: t.paint(),
            Rules: t.rules(),
            Balance: puzzle ? t.solver() : t.balance(),
            Text: t.text(),
          }}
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
