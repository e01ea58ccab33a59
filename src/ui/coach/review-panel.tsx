import './review-panel.css';
import { Bot, Sparkles } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { showNews } from '../../page/widgets/toasts';
import { Working } from '../../page/widgets/working';
import { swapsTo } from '../../replay/challenge';
import { makeLink } from '../../replay/formats/link';
import { recordFromActions } from '../../replay/from-actions';
import type { ReplayController } from '../viewer/replay-controller';
import { askBot } from './ask-bot';
import { botGameName } from './bot-games';
import type { Coach } from './coach';
import { Explanation } from './explanation';
import { Findings } from './findings';
import { isFault } from './grades';
import { t } from './messages/review';
import { SolverGame } from './solver-game';

/** Where a game has no limit, the bot plays as long as the player did, within these bounds. */
const BOT_MOVES = { fewest: 25, most: 200 };

/** Has the bot play the same start, and then opens its game. */
function BotGame({
  controller: { record, replay },
  onHelp,
  onStop,
}: {
  controller: ReplayController;
  onHelp: () => void;
  onStop: () => void;
}): JSX.Element {
  const { setup } = record;
  const { moveLimit, target } = setup.rules;
  const open = target === null ? Math.max(BOT_MOVES.fewest, replay.length) : BOT_MOVES.most;
  const mostMoves = Math.min(moveLimit ?? open, BOT_MOVES.most);
  const [made, setMade] = useState(0);
  useLayoutEffect(
    () =>
      askBot(
        'play',
        { setup, mostMoves },
        {
          progress: setMade,
          done: ({ moves, score }) => {
            const own = replay.line[replay.length];
            const game = recordFromActions(setup, moves, { name: botGameName('bot') });
            onHelp();
            navigate(`${makeLink(game)}?play`);
            showNews(
              t.botMade({
                score,
                moves: swapsTo(game.position),
                ownScore: own.score,
                ownMoves: swapsTo(own),
              }),
            );
          },
          failed: onStop,
        },
      ),
    [],
  );
  return <Working label={t.botPlaying()} done={made} total={mostMoves} onCancel={onStop} />;
}

interface ReviewPanelProps {
  readonly controller: ReplayController;
  readonly coach: Coach;
  /** Called before the bot’s game gives anything away. */
  readonly onHelp: () => void;
  readonly onLearn: () => void;
}

export function ReviewPanel({ controller, coach, onHelp, onLearn }: ReviewPanelProps): JSX.Element {
  const { replay } = controller;
  controller.revision.value;
  const isPuzzle = Boolean(controller.record.setup.level?.puzzle);
  const Player = isPuzzle ? SolverGame : BotGame;
  const [botPlaying, setBotPlaying] = useState(false);
  const verdicts = [...coach.verdicts.value.values()];

  const covered = coach.findings.value.has(replay.line[replay.length]);

  function review(): void {
    coach.review(replay.line);
  }

  return (
    <section class={`review ${covered ? 'review-whole' : ''}`} aria-label={t.coach()}>
      {coach.findings.value.size > 0 && (
        <>
          <Explanation controller={controller} coach={coach} />
          <Findings coach={coach} isPuzzle={isPuzzle} />
        </>
      )}
      {botPlaying ? (
        <Player controller={controller} onHelp={onHelp} onStop={() => setBotPlaying(false)} />
      ) : coach.running.value ? (
        <Working
          label={t.reviewing()}
          done={coach.findings.value.size}
          total={coach.line.value.length}
          onCancel={() => coach.cancel()}
        />
      ) : (
        <div class="viewer-actions">
          {!covered && (
            <Button
              look="main"
              icon={Sparkles}
              label={t.review()}
              disabled={replay.length === 0}
              onClick={review}
            />
          )}
          {verdicts.some(isFault) && (
            <Button look={covered ? 'main' : 'quiet'} label={t.learn()} onClick={onLearn} />
          )}
          <Button
            look="quiet"
            icon={verdicts.length > 0 ? undefined : Bot}
            label={isPuzzle ? t.watchSolver() : t.watchBot()}
            onClick={() => setBotPlaying(true)}
          />
        </div>
      )}
    </section>
  );
}
