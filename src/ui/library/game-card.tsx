import './game-card.css';
import { Columns2, Download, FileWarning, Film, Pencil, Play, Trash2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import sampleText from '../../../assets/sample.taffy.json?raw';
import { parsePosition } from '../../game/board-text';
import { formatNumber } from '../../language/format';
import { download } from '../../page/download';
import { statusWord } from '../../page/status-words';
import { messageOf } from '../../page/widgets/awaited';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { TaffyPicture } from '../../page/widgets/taffy-icon';
import { showFailure } from '../../page/widgets/toasts';
import { countOf } from '../../page/words';
import { makeLink } from '../../replay/formats/link';
import { openText } from '../../replay/formats/open';
import { MAX_NAME_LENGTH } from '../../replay/formats/schema';
import { loadGame, readDamage } from '../../storage/games/library';
import { outlineOf, type Summary } from '../../storage/games/summary';
import { challengeOf } from '../../storage/progress/challenge-tries';
import { isTryOver } from '../challenge/try-ending';
import { useVerdict } from '../challenge/verdict';
import { spoilsDaily } from '../daily/attempts';
import { resume, watch } from '../play/games';
import { isPuzzle, statusOf, tagsOf, titleOf } from './card-words';
import { leaving, removeCard } from './use-listing';

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

async function rename(id: string, name: string): Promise<void> {
  try {
    await (await loadGame(id))?.rename(name.trim() || null);
  } catch (error) {
    showFailure(messageOf(error));
  }
}

function Card({
  game,
  when,
  children,
}: {
  game: Summary;
  when: string;
  children: ComponentChildren;
}): JSX.Element {
  const { id, name, score, stars, moves } = game;
  const verdict = useVerdict(game);
  const status = verdict?.status ?? statusOf(game);
  return (
    <li class="card game" inert={leaving.value.includes(id)}>
      <TaffyPicture class="game-picture" grid={parsePosition(game.board)} cellSize={28} />
      <div class="game-facts">
        <h2>{name || titleOf(game)}</h2>
        <p class="game-score">
          {isPuzzle(game) ? countOf(moves, 'move') : formatNumber(score)}
          {!isPuzzle(game) && <span class="unseen"> points</span>}
          {stars !== null && <Stars earned={stars} />}
        </p>
        <p class="game-tags">
          <span class={`tag game-${status}`}>
            {verdict?.text ?? statusWord(status, isPuzzle(game))}
          </span>
          {tagsOf(game).map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </p>
        <p class="label">
          {!isPuzzle(game) && `${countOf(moves, 'move')} · `}
          {when}
        </p>
      </div>
      <div class="game-actions">{children}</div>
    </li>
  );
}

export function GameCard({ game }: { game: Summary }): JSX.Element {
  const [draft, setDraft] = useState<string | null>(null);
  const isTry = Boolean(challengeOf(game.id));
  const isOver = isTryOver(game, isTry && isPuzzle(game));
  const finishRenaming = (): void => {
    void rename(game.id, draft ?? '');
    setDraft(null);
  };
  return (
    <Card game={game} when={DATES.format(game.updated)}>
      {/* Playing on would give away as much as watching, which asks first. */}
      {!isOver && !(game.received && spoilsDaily(game)) && (
        <Button look="main" icon={Play} label="Resume" onClick={() => resume(game)} />
      )}
      {isOver && isTry && (
        <Button look="quiet" icon={Columns2} label="Compare" onClick={() => resume(game)} />
      )}
      <Button look="quiet" icon={Film} label="Watch" onClick={() => watch(game.id)} />
      <Button
        look="quiet"
        iconOnly
        icon={Pencil}
        label="Rename"
        onClick={() => setDraft(game.name ?? '')}
      />
      <Button
        look="quiet"
        iconOnly
        icon={Trash2}
        label="Delete"
        onClick={() =>
          removeCard(
            game.id,
            `“${game.name || titleOf(game)}”, ${isPuzzle(game) ? countOf(game.moves, 'move') : countOf(game.score, 'point')}`,
          )
        }
      />
      {draft !== null && (
        <Dialog title="Rename" onClose={() => setDraft(null)}>
          <input
            class="field"
            type="text"
            aria-label="Name"
            autofocus
            maxLength={MAX_NAME_LENGTH}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              // Or the same press would reach the button that gets the focus back.
              event.preventDefault();
              finishRenaming();
            }}
          />
          <Button look="main" label="Save name" onClick={finishRenaming} />
        </Dialog>
      )}
    </Card>
  );
}

export function SampleCard(): JSX.Element {
  const { game, link } = useMemo(() => {
    const record = openText(sampleText);
    return {
      game: {
        ...outlineOf(record),
        ...record.notes,
        id: '',
        updated: 0,
        setAside: true,
        received: false,
      },
      link: makeLink(record),
    };
  }, []);
  return (
    <Card game={game} when="comes with the game">
      <Button look="quiet" icon={Film} label="Watch the sample" href={link} />
    </Card>
  );
}

export function DamagedCard({ id }: { id: string }): JSX.Element {
  const saveAsIs = async (): Promise<void> => {
    try {
      download('damaged.taffy.json', 'application/json', [await readDamage(id)]);
    } catch (error) {
      showFailure(messageOf(error));
    }
  };
  return (
    <li class="card game" inert={leaving.value.includes(id)}>
      <div class="game-picture">
        <Icon shape={FileWarning} />
      </div>
      <div class="game-facts">
        <h2>A damaged game</h2>
        <p class="label">
          It cannot be read, but it is kept as it is, in case you want to mend its file.
        </p>
      </div>
      <div class="game-actions">
        <Button look="quiet" icon={Download} label="Save as it is" onClick={saveAsIs} />
        <Button
          look="quiet"
          iconOnly
          icon={Trash2}
          label="Delete"
          onClick={() => removeCard(id, 'a damaged game')}
        />
      </div>
    </li>
  );
}
