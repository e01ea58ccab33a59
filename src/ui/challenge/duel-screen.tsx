import './duel-screen.css';
import { useComputed } from '@preact/signals';
import { Award, Crown, Dices, Film, History, House, Pause, Play, RefreshCw, Send } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import { starsFor } from '../../game/scoring';
import { formatNumber } from '../../language/format';
import { Board } from '../../page/board/board';
import type { BoardDisplay } from '../../page/board/board-display';
import { reducedMotion } from '../../page/environment';
import { chordName } from '../../page/key-words';
import { t as common } from '../../page/messages/common';
import { navigate } from '../../page/router';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
import { Confetti } from '../../page/widgets/confetti';
import { Select } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { useKeys } from '../../page/widgets/use-keys';
import { useOwned } from '../../page/widgets/use-owned';
import { compareGames, type Entry, holdsSolution, isUnscored } from '../../replay/challenge';
import type { GameRecord } from '../../replay/record';
import { notePuzzleHelp } from '../../storage/progress/puzzles';
import type { Stage } from '../../view/stage/stage';
import { Mascot } from '../mascot/mascot';
import { themeOf } from '../play/cue';
import { openAlone, startGame, watch } from '../play/games';
import { makePlayLink } from '../play/play-link';
import { t as controls } from '../viewer/messages/controls';
import { speedOptions } from '../viewer/speeds';
import { boardTitle, describeMargin, describeResult, rivalName } from './challenge-words';
import { DuelController } from './duel-controller';
import { DuelGraph } from './duel-graph';
import { HelpTags } from './help-tags';
import { t } from './messages/duel';
import { t as send } from './messages/send';
import { SendDialog } from './send-dialog';

export interface Side extends Entry {
  /** Its place in the library, if it is the player's own game. */
  readonly ownId: string | null;
  /** It is the player's own challenge, which they have raced. */
  readonly isGhost?: boolean;
}

/** How the games on show stand to the player's other tries. */
export interface Standing {
  /** The link by itself leads to another game, which is the one that counts. */
  readonly isLater: boolean;
  readonly hasOpenTry: boolean;
}

const SPEEDS = [0.5, 1, 2, 4, 8];

/** What to call each side, where either may be the player and either may have no name. */
function namesOf(sides: readonly Side[]): string[] {
  const isPlayers = sides.some(({ ownId }) => ownId);
  return sides.map(({ name, ownId, isGhost }, side) => {
    if (ownId) return t.you();
    if (name || isPlayers) return rivalName(name, isGhost);
    return side === 0 ? t.challenged() : t.challenger();
  });
}

interface LaneViewProps {
  readonly side: Side;
  readonly index: number;
  readonly name: string;
  readonly isWinner: boolean;
  readonly display: BoardDisplay;
}

function LaneView({ side, index, name, isWinner, display }: LaneViewProps): JSX.Element {
  const { record, ownId } = side;
  const label = ownId ? t.yourGame() : index === 0 ? t.answer() : t.theirGame();
  const score = useComputed(() => formatNumber(display.score.value));
  const { setup, position } = record;
  const unit = useComputed(() =>
    display.score.value === position.score
      ? t.unit({ count: position.score })
      : t.final({ score: position.score }),
  );
  return (
    <section class={`duel-lane duel-side-${index}`} aria-label={label}>
      <header class="card">
        <h2>
          {isWinner && <Icon shape={Crown} />}
          <bdi>{name}</bdi>
        </h2>
        {!setup.level?.puzzle && (
          <p class="duel-score">
            <output aria-label={controls.score()} aria-live="off">
              {score}
            </output>{' '}
            <span class="label">{unit}</span>
          </p>
        )}
        <p class="label duel-result">
          {setup.rules.stars && <Stars earned={starsFor(setup, position)} />}
          {describeResult(record)}
        </p>
        <HelpTags record={record} />
        {ownId && (
          <Button
            look="quiet"
            iconOnly
            icon={Film}
            label={t.watch()}
            onClick={() => watch(ownId)}
          />
        )}
      </header>
      <Board display={display} isTwin={index === 1} />
    </section>
  );
}

function Controls({ controller }: { controller: DuelController }): JSX.Element {
  const isPlaying = controller.playing.value;
  useKeys({
    space: () => controller.toggle(),
    arrowleft: () => controller.step(-1),
    arrowright: () => controller.step(1),
    home: () => controller.seek(0),
    end: () => controller.seek(Infinity),
  });
  return (
    <div class="duel-controls">
      <Button
        look="quiet"
        iconOnly
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? controls.pause() : controls.play()}
        shortcut={chordName('Space')}
        onClick={() => controller.toggle()}
      />
      <Select
        label={controls.speed()}
        options={speedOptions(SPEEDS)}
        value={controller.speed.value}
        onChange={(speed) => {
          controller.speed.value = speed;
        }}
      />
    </div>
  );
}

function playAnother({ setup: { mode, rules, level } }: GameRecord): void {
  const request = { mode, level, target: mode === 'classic' ? rules.target : undefined };
  navigate(makePlayLink(request), startGame(request).saved.id);
}

interface DuelProps {
  /** The answer, and then the game that it answers. */
  readonly sides: readonly [Side, Side];
  readonly standing: Standing;
  readonly stage: Stage;
  readonly onRematch: () => void;
}

/** Who won, and both games side by side under one graph. */
export function DuelScreen({ sides: given, standing, stage, onRematch }: DuelProps): JSX.Element {
  const [answer, asked] = given;
  // The player's own game comes first.
  const sides = asked.ownId ? [asked, answer] : given;
  const names = namesOf(sides);
  const [{ record, ownId }, other] = sides;
  const outcome = useMemo(() => compareGames(record, other.record), [given]);
  const winner = outcome.margin === 0 ? null : Number(outcome.margin < 0);
  const hasLost = ownId !== null && winner === 1;
  const hasWon = ownId !== null && winner === 0;
  const controller = useOwned(() => new DuelController([record, other.record], stage), [given]);
  const [isSending, setSending] = useState(false);
  const card = useCardFocus();
  useMusic(themeOf(record.setup));
  useLayoutEffect(() => {
    if (sides.some((side) => !side.ownId && holdsSolution(side.record)))
      notePuzzleHelp(record.setup.level);
    if (ownId) playSound(hasLost ? 'lose' : 'win');
    if (reducedMotion.peek()) controller.seek(Infinity);
    else controller.play();
  }, [controller]);

  const again = standing.hasOpenTry ? t.resume() : ownId ? t.rematch() : controls.tryBoard();
  const { rows, cols } = record.setup.rules;
  return (
    <div class={`duel-place ${isUnscored(record.setup) ? 'puzzle-unscored' : ''}`}>
      <div class="duel" style={{ '--aspect': (cols + 0.34) / (rows + 0.42) }}>
        <section ref={card} class="card duel-verdict" aria-label={t.results()} tabIndex={-1}>
          <Mascot mood={hasLost ? 'sorry' : 'cheer'} />
          <div>
            <h1>
              {winner === null
                ? t.draw()
                : hasWon
                  ? t.youWin()
                  : t.wins({ name: names[winner], b: (text) => <bdi>{text}</bdi> })}
            </h1>
            <p>{describeMargin(outcome, record)}</p>
            <p class="label">{boardTitle(record)}</p>
          </div>
          <Button look="quiet" iconOnly icon={House} label={common.home()} href="#/" />
        </section>
        <div class="card duel-graph">
          <Controls controller={controller} />
          <DuelGraph controller={controller} names={names} />
        </div>
        {sides.map((side, index) => (
          <LaneView
            key={index}
            side={side}
            index={index}
            name={names[index]}
            isWinner={winner === index}
            display={controller.lanes[index].display}
          />
        ))}
        <div class="duel-actions">
          {answer.ownId && (
            <Button
              look="main"
              icon={Send}
              label={send.sendBack()}
              disabled={answer.record.position.ply === 0}
              onClick={() => setSending(true)}
            />
          )}
          {ownId && (
            <Button
              icon={Award}
              label={t.yourResult()}
              onClick={() =>
                openAlone({ ...record.setup, ...record.notes, id: ownId, received: false })
              }
            />
          )}
          <Button
            look={answer.ownId ? 'plain' : 'main'}
            icon={standing.hasOpenTry ? Play : RefreshCw}
            label={again}
            onClick={onRematch}
          />
          {standing.isLater && (
            <Button icon={History} label={t.firstTry()} onClick={() => navigate(location.hash)} />
          )}
          {!answer.ownId && !record.setup.level?.puzzle && (
            <Button icon={Dices} label={t.newBoard()} onClick={() => playAnother(record)} />
          )}
        </div>
      </div>
      {hasWon && <Confetti />}
      {isSending && (
        <SendDialog record={answer.record} answers={asked} onClose={() => setSending(false)} />
      )}
    </div>
  );
}
