import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../game/refusal';
import { describeError } from '../../game/refusal-words';
import { navigate, pinGame, type Route, type ScreenProps } from '../../page/router';
import { useScenery } from '../../page/scenery/use-scenery';
import { Awaited } from '../../page/widgets/awaited';
import { showFailure } from '../../page/widgets/toasts';
import { splitLink } from '../../replay/formats/link';
import type { SavedGame } from '../../storage/games/saved-game';
import { spoilsDaily } from '../daily/attempts';
import { SpoilerNotice } from '../daily/spoiler-notice';
import { stretchOf } from '../levels/stretches';
import type { OpenGame } from '../play/games';
import { AwardToast } from '../stats/award-toast';
import { DuelScreen, type Side, type Standing } from './duel-screen';
import { type Footing, footingOnDay, Invitation } from './invitation';
import { t } from './messages/invitation';
import { RaceScreen } from './race-screen';
import {
  findTries,
  isFinished,
  knowsBoard,
  loadTry,
  noteWatched,
  type OpenChallenge,
  openChallenge,
  ownIdOf,
  resumeTry,
  startTry,
  takeChallenge,
} from './tries';

type Phase =
  | { readonly at: 'invitation'; readonly footing: Footing }
  | { readonly at: 'race'; readonly game: OpenGame }
  /** The answer, and then the game that it answers. */
  | {
      readonly at: 'duel';
      readonly sides: readonly [Side, Side];
      readonly standing: Standing;
      readonly mine?: SavedGame;
    };

async function duelOf(challenge: OpenChallenge, mine: SavedGame): Promise<Phase> {
  const { counted, open } = await findTries(challenge);
  const counts = !challenge.answers && counted?.id === mine.id;
  return {
    at: 'duel',
    mine,
    sides: [
      { name: '', record: mine.record, ownId: mine.id },
      {
        name: challenge.name,
        record: challenge.record,
        ownId: null,
        isGhost: challenge.ownId !== null,
      },
    ],
    standing: { isLater: !counts && !challenge.ownId, hasOpenTry: Boolean(open?.size) },
  };
}

const phaseOf = async (challenge: OpenChallenge, game: OpenGame): Promise<Phase> =>
  isFinished(game.saved) ? duelOf(challenge, game.saved) : { at: 'race', game };

const isSpoiler = ({ record: { setup, notes, size } }: OpenChallenge): boolean =>
  spoilsDaily({ ...setup, ...notes, size });

async function findPhase(challenge: OpenChallenge, { gameId }: Route): Promise<Phase> {
  const pinned = await loadTry(challenge, gameId);
  if (pinned && isFinished(pinned)) return duelOf(challenge, pinned);
  if (pinned) return { at: 'race', game: resumeTry(challenge, pinned) };
  const { name, record, answers, ownId } = challenge;
  const { counted, open } = await findTries(challenge);
  if (answers) {
    const first = { ...answers, ownId: ownId ? null : await ownIdOf(answers.record) };
    // A daily game asks first, and keeps its own note of the answer.
    if (!ownId && !first.ownId && !isSpoiler(challenge)) noteWatched(challenge);
    const standing = { isLater: false, hasOpenTry: Boolean(open?.size) };
    return { at: 'duel', sides: [{ name, record, ownId }, first], standing };
  }
  // Whoever opens their own link again wants to see it, and not a race against it.
  const mine = ownId ? null : await loadTry(challenge, counted?.id);
  if (mine) return duelOf(challenge, mine);
  // Only a puzzle is still open at a dead end.
  const stuck = open?.status === 'lost' && (await loadTry(challenge, open.id));
  if (stuck) return { at: 'race', game: resumeTry(challenge, stuck) };
  if (open) return { at: 'invitation', footing: 'begun' };
  if (ownId) return { at: 'invitation', footing: 'own' };
  const footing = footingOnDay(challenge) ?? ((await knowsBoard(challenge)) ? 'known' : 'fresh');
  return { at: 'invitation', footing };
}

async function load(route: Route): Promise<{ challenge: OpenChallenge; first: Phase }> {
  const challenge = await openChallenge(splitLink(location.hash, 'challenge')?.code ?? '');
  return { challenge, first: await findPhase(challenge, route) };
}

function Dressed({ challenge }: { challenge: OpenChallenge }): null {
  const number = challenge.record.setup.level?.number;
  useScenery(number ? stretchOf(number) : null);
  return null;
}

function Phases(props: ScreenProps & { challenge: OpenChallenge; first: Phase }): JSX.Element {
  const { challenge, first, route, stage } = props;
  const [phase, setPhase] = useState(first);
  const isStarting = useRef(false);

  /** A double tap must not deal two games. */
  async function start(find: () => Promise<OpenGame>, go: (game: OpenGame) => void): Promise<void> {
    if (isStarting.current) return;
    isStarting.current = true;
    const { hash } = location;
    try {
      const game = await find();
      if (location.hash === hash) go(game);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showFailure(describeError(error));
    } finally {
      isStarting.current = false;
    }
  }
  function enter(game: OpenGame): void {
    pinGame(game.saved.id);
    void phaseOf(challenge, game).then(setPhase);
  }

  if (phase.at === 'race') {
    return (
      <RaceScreen
        challenge={challenge}
        game={phase.game}
        route={route}
        stage={stage}
        onStartAgain={() => start(() => startTry(challenge, 'again'), enter)}
        onFinish={() => duelOf(challenge, phase.game.saved).then(setPhase)}
      />
    );
  }
  if (phase.at === 'duel' && challenge.answers && isSpoiler(challenge))
    return <SpoilerNotice date={challenge.record.setup.seed} />;
  // Under a new entry of the history, so that Back returns to the two games.
  function rematch(game: OpenGame): void {
    if (phase.at === 'duel') pinGame(phase.sides[0].ownId);
    navigate(location.hash, game.saved.id);
  }
  return (
    <>
      <Dressed challenge={challenge} />
      {phase.at === 'duel' && phase.mine && <AwardToast saved={phase.mine} />}
      {phase.at === 'duel' ? (
        <DuelScreen
          sides={phase.sides}
          standing={phase.standing}
          stage={stage}
          onRematch={() => start(() => takeChallenge(challenge, 'again'), rematch)}
        />
      ) : (
        <Invitation
          challenge={challenge}
          footing={phase.footing}
          onAccept={() =>
            start(() => takeChallenge(challenge, challenge.ownId ? 'again' : 'first'), enter)
          }
        />
      )}
    </>
  );
}

export default function ChallengeRoute({ route, stage }: ScreenProps): JSX.Element {
  return (
    <Awaited load={() => load(route)} refusal={t.cannotOpen()}>
      {(found) => <Phases {...found} route={route} stage={stage} />}
    </Awaited>
  );
}
