import './game-card.css';
import { Columns2, Download, FileWarning, Film, Pencil, Play, Trash2 } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import sampleText from '../../../assets/sample.taffy.json?raw';
import { parsePosition } from '../../game/board-text';
import { describeError } from '../../game/refusal-words';
import { formatTime } from '../../language/format';
import { download } from '../../page/download';
import { t as common } from '../../page/messages/common';
import { statusWord } from '../../page/status-words';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { Icon } from '../../page/widgets/icon';
import { Stars } from '../../page/widgets/star';
import { TaffyPicture } from '../../page/widgets/taffy-icon';
import { showFailure } from '../../page/widgets/toasts';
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
import { t } from './messages/card';
import { leaving, removeCard } from './use-listing';

async function rename(id: string, name: string): Promise<void> {
  try {
    await (await loadGame(id))?.rename(name.trim() || null);
  } catch (error) {
    showFailure(describeError(error));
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
          {isPuzzle(game)
            ? common.moves({ count: moves })
            : t.score({ score, unseen: (text) => <span class="unseen">{text}</span> })}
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
          {!isPuzzle(game) && `${common.moves({ count: moves })} · `}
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
    <Card game={game} when={formatTime(game.updated, { dateStyle: 'medium', timeStyle: 'short' })}>
      {/* Playing on would give away as much as watching, which asks first. */}
      {!isOver && !(game.received && spoilsDaily(game)) && (
        <Button look="main" icon={Play} label={t.resume()} onClick={() => resume(game)} />
      )}
      {isOver && isTry && (
        <Button look="quiet" icon={Columns2} label={t.compare()} onClick={() => resume(game)} />
      )}
      <Button look="quiet" icon={Film} label={t.watch()} onClick={() => watch(game.id)} />
      <Button
        look="quiet"
        iconOnly
        icon={Pencil}
        label={t.rename()}
        onClick={() => setDraft(game.name ?? '')}
      />
      <Button
        look="quiet"
        iconOnly
        icon={Trash2}
        label={t.delete()}
        onClick={() =>
          removeCard(game.id, {
            name: game.name || titleOf(game),
            result: isPuzzle(game)
              ? common.moves({ count: game.moves })
              : common.points({ count: game.score }),
          })
        }
      />
      {draft !== null && (
        <Dialog title={t.rename()} onClose={() => setDraft(null)}>
          <input
            class="field"
            type="text"
            aria-label={t.name()}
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
          <Button look="main" label={t.saveName()} onClick={finishRenaming} />
        </Dialog>
      )}
    </Card>
  );
}

export function SampleCard(): JSX.Element {
  const name = t.sampleName();
  const { game, link } = useMemo(() => {
    const record = openText(sampleText);
    record.notes.name = name;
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
  }, [name]);
  return (
    <Card game={game} when={t.sampleOrigin()}>
      <Button look="quiet" icon={Film} label={t.watchSample()} href={link} />
    </Card>
  );
}

export function DamagedCard({ id }: { id: string }): JSX.Element {
  const saveAsIs = async (): Promise<void> => {
    try {
      download('damaged.taffy.json', 'application/json', [await readDamage(id)]);
    } catch (error) {
      showFailure(describeError(error));
    }
  };
  return (
    <li class="card game" inert={leaving.value.includes(id)}>
      <div class="game-picture">
        <Icon shape={FileWarning} />
      </div>
      <div class="game-facts">
        <h2>{t.damaged()}</h2>
        <p class="label">{t.damagedAbout()}</p>
      </div>
      <div class="game-actions">
        <Button look="quiet" icon={Download} label={t.saveAsIs()} onClick={saveAsIs} />
        <Button
          look="quiet"
          iconOnly
          icon={Trash2}
          label={t.delete()}
          onClick={() => removeCard(id)}
        />
      </div>
    </li>
  );
}
