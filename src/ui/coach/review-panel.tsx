import './review-panel.css';
import { Bot, GraduationCap, Sparkles } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { GRADES, sumUp } from '../../bot/grading';
import { recordFromMoves } from '../../record/from-moves';
import { makeLink } from '../../record/link';
import { navigate } from '../router';
import type { Screening } from '../viewer/screening';
import { Button } from '../widgets/button';
import { formatNumber } from '../words';
import { askBot } from './ask-bot';
import type { Coach } from './coach';
import { describeVerdict, GradeBadge, isFault } from './grades';

/** Where a game has no limit, the bot plays as long as the player did, within these bounds. */
const BOT_MOVES = { fewest: 25, most: 200 };

function Working({
  label,
  done,
  total,
  onCancel,
}: {
  label: string;
  done: number;
  total: number;
  onCancel: () => void;
}): JSX.Element {
  return (
    <div class="working">
      <label>
        {label}
        <progress max={total} value={done} />
      </label>
      <Button look="quiet" label="Cancel" onClick={onCancel} />
    </div>
  );
}

/** Has the bot play the same start, and then opens its game. */
function BotGame({
  screening: { record, replay },
  onStop,
}: {
  screening: Screening;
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
          done: ({ moves }) =>
            navigate(`${makeLink(recordFromMoves(setup, moves, { name: 'The bot’s game' }))}?play`),
          failed: onStop,
        },
      ),
    [],
  );
  return <Working label="The bot is playing…" done={made} total={mostMoves} onCancel={onStop} />;
}

interface ReviewPanelProps {
  readonly screening: Screening;
  readonly coach: Coach;
  /** Called before the coach gives anything away. */
  readonly onHelp: () => void;
  readonly onLearn: () => void;
}

export function ReviewPanel({ screening, coach, onHelp, onLearn }: ReviewPanelProps): JSX.Element {
  const { record, replay } = screening;
  screening.revision.value;
  const [botPlaying, setBotPlaying] = useState(false);
  const verdicts = [...coach.verdicts.value.values()];
  const { accuracy, loss, luck } = sumUp(verdicts);
  const coming = replay.next && coach.verdicts.value.get(replay.next);
  const covered = coach.verdicts.value.has(replay.line[replay.length]);

  function review(): void {
    onHelp();
    coach.review(replay.line);
  }

  function watchBot(): void {
    onHelp();
    setBotPlaying(true);
  }

  return (
    <section class="review" aria-label="Coach">
      {accuracy !== null && (
        <>
          <dl>
            {[
              ['Accuracy', `${Math.round(accuracy)}%`],
              ['Given up', formatNumber(loss)],
              ['Luck', `${luck > 0 ? '+' : ''}${formatNumber(luck)}`],
            ].map(([term, figure]) => (
              <div key={term}>
                <dt class="label">{term}</dt>
                <dd>{figure}</dd>
              </div>
            ))}
          </dl>
          <p class="review-verdict">
            {coming ? (
              <>
                <GradeBadge grade={coming.grade} /> {describeVerdict(record.setup.rules, coming)}
              </>
            ) : (
              GRADES.map((grade) => (
                <span key={grade}>
                  <GradeBadge grade={grade} />{' '}
                  {verdicts.filter((verdict) => verdict.grade === grade).length}
                </span>
              ))
            )}
          </p>
        </>
      )}
      {botPlaying ? (
        <BotGame screening={screening} onStop={() => setBotPlaying(false)} />
      ) : coach.running.value ? (
        <Working
          label="Reviewing…"
          done={verdicts.length}
          total={coach.line.value.length}
          onCancel={() => coach.cancel()}
        />
      ) : (
        <div class="viewer-actions">
          {!covered && (
            <Button
              look="main"
              icon={Sparkles}
              label="Review"
              disabled={replay.length === 0}
              onClick={review}
            />
          )}
          {verdicts.some(isFault) && (
            <Button
              look={covered ? 'main' : 'quiet'}
              icon={GraduationCap}
              label="Learn from your mistakes"
              onClick={onLearn}
            />
          )}
          <Button
            look="quiet"
            icon={Bot}
            iconOnly={verdicts.some(isFault)}
            label="Watch the bot"
            onClick={watchBot}
          />
        </div>
      )}
    </section>
  );
}
