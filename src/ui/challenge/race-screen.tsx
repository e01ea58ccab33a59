import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { navigate, pinGame, type ScreenProps } from '../../page/router';
import { showNews } from '../../page/widgets/toasts';
import { toolsUsed } from '../../replay/challenge';
import { keyOfLevel, otherWins } from '../../storage/progress/level-progress';
import { TimedScreen } from '../clock/timed-screen';
import { countWins } from '../levels/boardwalk-wins';
import { type LevelHome, LevelHomeContext } from '../levels/level-home';
import { followWins } from '../levels/wins';
import { type OpenGame, putAway, startGame } from '../play/games';
import { type GameRequest, makePlayLink } from '../play/play-link';
import { lockOn } from '../play/tool-locks';
import { rivalName, toolsOf } from './challenge-words';
import { FinishLine } from './finish-line';
import { GhostCard, ResultToBeat } from './ghost-card';
import { t } from './messages/race';
import { giveUp, type OpenChallenge } from './tries';

const NO_EXITS: LevelHome = { Exits: () => null };

interface RaceProps extends ScreenProps {
  readonly challenge: OpenChallenge;
  readonly game: OpenGame;
  readonly onStartAgain: () => void;
  readonly onFinish: () => void;
}

/** A level's win counts as it would anywhere else, unless a tool was on loan. */
function followLevel(game: OpenGame, { record }: OpenChallenge): (() => void) | undefined {
  if (toolsOf(record).some((tool) => lockOn(tool))) return;
  if (record.setup.level?.number) return countWins(game);
  return followWins(game, (level, win) => otherWins.add(keyOfLevel(level), win));
}

/** The play screen, with the rival's ghost. */
export function RaceScreen(props: RaceProps): JSX.Element {
  const { challenge, game, route, stage, onStartAgain, onFinish } = props;
  const { id } = game.saved;
  useLayoutEffect(() => pinGame(id), [id]);
  useLayoutEffect(() => followLevel(game, challenge), [game]);
  const lent = useMemo(() => toolsUsed(challenge.record), [challenge]);
  const Rival = challenge.record.setup.level?.puzzle ? ResultToBeat : GhostCard;

  function restart(request: GameRequest): void {
    if (!request.level) {
      navigate(makePlayLink(request), startGame(request).saved.id);
      const back = { label: t.goBack(), run: () => history.back() };
      showNews(t.waiting(), back, 'this screen');
    } else if (game.saved.record.size > 0) {
      putAway(game);
      onStartAgain();
    }
  }

  return (
    <LevelHomeContext.Provider value={NO_EXITS}>
      <TimedScreen
        game={game}
        stage={stage}
        startsInspecting={route.query.has('inspect')}
        rivals={
          <Rival
            name={rivalName(challenge.name, challenge.ownId !== null)}
            record={challenge.record}
          />
        }
        match={{
          lent,
          giveUp: () => void giveUp(challenge, game.saved).then(onFinish),
          finish: (controller) => <FinishLine controller={controller} onDone={onFinish} />,
        }}
        onRestart={restart}
      />
    </LevelHomeContext.Provider>
  );
}
