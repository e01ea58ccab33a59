import './near-miss.css';
import { History, Menu, RefreshCw, Sparkles, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../audio/sounds';
import { barTo, ruleOfAction } from '../../game/action-rules';
import { cellsLeft } from '../../game/cells-left';
import type { Ending } from '../../game/ending';
import { colOf, rowOf } from '../../game/grid';
import { ALL_STARS } from '../../game/scoring';
import type { GameWorld } from '../../game/world';
import { t as common } from '../../page/messages/common';
import { describeEnding } from '../../page/move-words';
import { Button } from '../../page/widgets/button';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import { useOwned } from '../../page/widgets/use-owned';
import { lessonsSeen } from '../../storage/progress/lessons-seen';
import { settings } from '../../storage/settings';
import { ChallengeButton } from '../challenge/challenge-button';
import { describeWanted, openGoals } from '../goals/goal-words';
import { LevelHomeContext } from '../levels/level-home';
import { Mascot } from '../mascot/mascot';
import { type OpenGame, watch } from '../play/games';
import { Hand } from '../play/hand';
import { t as results } from '../play/messages/results';
import type { PlayController } from '../play/play-controller';
import { lockOn } from '../play/tool-locks';
import { t } from './messages/near-miss';
import { WorstMove } from './worst-move';

/** A goal was nearly met if it lacks at most this share, or just one. */
const NEARLY = 0.25;

const wasClose = (world: GameWorld): boolean =>
  openGoals(world).every(
    ([goal, lacking]) => lacking <= Math.max(1, NEARLY * (world.level?.goals[goal] ?? 0)),
  );

/** Rings on the board, round all that a lost level still wanted. */
export function LeftOver({ world }: { world: GameWorld }): JSX.Element {
  return (
    <div class="left-over">
      {cellsLeft(world).map((cell) => (
        <i
          key={cell}
          style={{ '--x': colOf(world.board, cell), '--y': rowOf(world.board, cell) }}
        />
      ))}
    </div>
  );
}

interface NearMissProps {
  readonly game: OpenGame;
  readonly controller: PlayController;
  readonly ending: Ending;
  readonly onRetry: () => void;
  readonly onMenu: () => void;
}

/** The results of a lost level, and the ways of trying again. */
export function NearMiss({
  game,
  controller,
  ending,
  onRetry,
  onMenu,
}: NearMissProps): JSX.Element {
  const { world } = game.session;
  const { Exits } = useContext(LevelHomeContext);
  const worst = useOwned(() => new WorstMove(controller), [controller]);
  const card = useCardFocus();
  useLayoutEffect(() => void playSound('lose'), []);

  const rescue = controller.tools.find(({ type }) => !barTo(world, type));
  const isOffered = rescue && controller.offers(rescue);
  const isNew = isOffered && settings.value.lessons && !lessonsSeen.get(rescue.type);
  // Whatever the player does next, they have read it.
  useLayoutEffect(
    () => (isNew ? () => void lessonsSeen.add(rescue.type, true) : undefined),
    [isNew],
  );
  const price =
    rescue &&
    t.price({ tool: rescue.name(), count: ruleOfAction(rescue.type).mostStars ?? ALL_STARS });
  const remark =
    worst.remark.value ||
    (rescue && (lockOn(rescue) || (isNew ? `${rescue.lesson()} ${price}` : price)));

  return (
    <section ref={card} class="card near-miss" aria-label={results.results()} tabIndex={-1}>
      <header>
        <Mascot mood={isNew ? 'teach' : 'sorry'} />
        <h2>{wasClose(world) ? t.close() : t.far()}</h2>
        <p>
          {ending.reason === 'out of moves'
            ? t.outOfMoves({ goals: describeWanted(world) })
            : describeEnding(ending)}
        </p>
      </header>
      <p class="label near-miss-remark" aria-live="polite">
        {remark}
      </p>
      <div class="near-miss-ways">
        {isOffered && (
          <span>
            <Button
              look="main"
              label={rescue.name()}
              detail={rescue.prompt()}
              onClick={() => controller.use(rescue)}
            />
            {isNew && <Hand />}
          </span>
        )}
        <Button
          class="near-miss-back"
          look="quiet"
          icon={History}
          label={t.backToWorst()}
          disabled={!game.session.canUndo || worst.remark.value !== ''}
          onClick={() => worst.goBack()}
        />
        <Button
          look={isOffered ? 'quiet' : 'main'}
          icon={RefreshCw}
          label={results.retry()}
          onClick={onRetry}
        />
        <ChallengeButton record={game.session.record} />
      </div>
      <div class="near-miss-more">
        <Button
          look="quiet"
          icon={Undo2}
          label={common.undo()}
          disabled={!game.session.canUndo}
          onClick={() => controller.undo()}
        />
        <Button
          look="quiet"
          icon={Sparkles}
          label={results.review()}
          onClick={() => watch(game.saved.id, '?review')}
        />
        {world.level && <Exits level={world.level} />}
        <Button look="quiet" icon={Menu} label={common.menu()} onClick={onMenu} />
      </div>
    </section>
  );
}
