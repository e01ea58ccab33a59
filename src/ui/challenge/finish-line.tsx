import './finish-line.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeEnding } from '../../page/move-words';
import { Button } from '../../page/widgets/button';
import { useCardFocus } from '../../page/widgets/use-card-focus';
import type { Tool } from '../../view/look';
import { describeWanted } from '../goals/goal-words';
import type { PlayController } from '../play/play-controller';
import { t as duel } from './messages/duel';
import { t } from './messages/race';

/** Long enough to see that the game is over. */
const BEAT_MS = 1200;

interface FinishProps {
  readonly controller: PlayController;
  readonly onDone: () => void;
}

function LastChance({ controller, rescue, onDone }: FinishProps & { rescue: Tool }): JSX.Element {
  const card = useCardFocus();
  return (
    <div class="results">
      <section ref={card} class="card" aria-label={duel.results()} tabIndex={-1}>
        <h2>{t.outOfMoves()}</h2>
        <p>{t.toGo({ wanted: describeWanted(controller.session.world) })}</p>
        <div class="results-actions">
          <Button
            look="main"
            label={rescue.name()}
            detail={rescue.prompt()}
            onClick={() => controller.use(rescue)}
          />
          <Button look="quiet" label={t.seeWhoWon()} onClick={onDone} />
        </div>
      </section>
    </div>
  );
}

/** Takes the place of the results card. Whatever could still save the game is offered before the rival's moves are shown. */
export function FinishLine({ controller, onDone }: FinishProps): JSX.Element {
  const { ending } = controller.session;
  const rescue = controller.tools.find((tool) => controller.offers(tool));
  useLayoutEffect(() => {
    if (rescue) return;
    const timer = setTimeout(onDone, BEAT_MS);
    return () => clearTimeout(timer);
  }, [rescue]);
  if (rescue) return <LastChance controller={controller} rescue={rescue} onDone={onDone} />;
  return <p class="finish-line">{ending && describeEnding(ending)}</p>;
}
