import '../../ui/library/library-screen.css';
import './shelf.css';
import { ArrowLeft, Map as MapIcon, Plus, Puzzle, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { FileButton } from '../../page/widgets/file-button';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { countOf } from '../../page/words';
import { newId } from '../../storage/fields';
import { listShelf, partVersions, shelf } from '../../storage/shelf';
import { LevelCard } from './level-card';
import { importFiles } from './shelving';

/** Only so many cards are made at a time, however full the shelf. */
const PAGE = 12;

export function ShelfScreen(): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  const levels = listShelf();
  useLayoutEffect(partVersions, [shelf.all]);
  return (
    <div class="library">
      <header class="card library-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Home" href="#/" />
        <h1>Workshop</h1>
        <div class="library-files">
          <Button
            look="main"
            icon={Plus}
            label="New level"
            onClick={() => navigate(`#/workshop/${newId()}?new`)}
          />
          <Button
            look="quiet"
            icon={Puzzle}
            label="New puzzle"
            onClick={() => navigate(`#/workshop/${newId()}?new=puzzle`)}
          />
          <FileButton look="quiet" icon={Upload} label="Import" onFiles={importFiles} />
        </div>
        {levels.length > 0 && (
          <p class="label library-count">
            {countOf(levels.length, 'level')}, kept in this browser and in its backup
          </p>
        )}
      </header>
      {levels.length === 0 ? (
        <section class="card shelf-empty">
          <TaffyRow pieces="3 G& C B@5 R-" />
          <h2>Make a level of your own</h2>
          <p>
            Paint it on the board, and bots play it as you draw, to show how hard it is. Or draw a
            puzzle, and the solver tells you whether it can be done. Then send it to a friend as a
            link.
          </p>
          <p class="label">Or start from a Boardwalk level: open it, and press Remix.</p>
          <Button look="quiet" icon={MapIcon} label="To the Boardwalk" href="#/levels" />
        </section>
      ) : (
        <ul class="library-games" aria-label="Your levels">
          {levels.slice(0, shown).map((level) => (
            <LevelCard key={level.id} shelved={level} />
          ))}
        </ul>
      )}
      {levels.length > shown && (
        <Button class="library-more" label="Show more" onClick={() => setShown(shown + PAGE)} />
      )}
    </div>
  );
}
