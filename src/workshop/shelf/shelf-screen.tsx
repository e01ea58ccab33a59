import '../../ui/library/library-screen.css';
import './shelf.css';
import { ArrowLeft, Map as MapIcon, Plus, Puzzle, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { FileButton } from '../../page/widgets/file-button';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { newId } from '../../storage/fields';
import { listShelf, partVersions, shelf } from '../../storage/shelf';
import { t as levelWords } from '../messages/levels';
import { t } from '../messages/shelf';
import { LevelCard } from './level-card';
import { importFiles } from './shelving';

/** Only so many cards are made at a time, however full the shelf. */
const PAGE = 12;

export function ShelfScreen(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const levels = listShelf();
  useLayoutEffect(partVersions, [shelf.all]);
  return (
    <div class="card-page library">
      <header class="card library-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label={common.home()} href="#/" />
        <h1>{common.workshop()}</h1>
        <div class="library-files">
          <Button
            look="main"
            icon={Plus}
            label={t.newLevel()}
            onClick={() => navigate(`#/workshop/${newId()}?new`)}
          />
          <Button
            look="quiet"
            icon={Puzzle}
            label={t.newPuzzle()}
            onClick={() => navigate(`#/workshop/${newId()}?new=puzzle`)}
          />
          <FileButton look="quiet" icon={Upload} label={t.importFiles()} onFiles={importFiles} />
        </div>
        {levels.length > 0 && (
          <p class="label library-count">{t.count({ count: levels.length })}</p>
        )}
      </header>
      {levels.length === 0 ? (
        <section class="card shelf-empty">
          <TaffyRow pieces="3 G& C B@5 R-" />
          <h2>{t.invite()}</h2>
          <p>{t.inviteAbout()}</p>
          <p class="label">{t.inviteRemix()}</p>
          <Button look="quiet" icon={MapIcon} label={t.toBoardwalk()} href="#/levels" />
        </section>
      ) : (
        <ul class="library-games" aria-label={levelWords.yours()}>
          {levels.slice(0, shown).map((level) => (
            <LevelCard key={level.id} shelved={level} />
          ))}
        </ul>
      )}
      {levels.length > shown && (
        <Button class="library-more" label={t.showMore()} onClick={() => setShown(shown + PAGE)} />
      )}
    </div>
  );
}
