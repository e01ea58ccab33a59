import './library-screen.css';
import { ArrowLeft, Download, FolderOpen, ShieldCheck, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { FileButton } from '../../page/widgets/file-button';
import { countOf } from '../../page/words';
import { isListed } from '../../storage/games/summary';
import { openDialog } from '../dialogs/dialogs';
import { backUp } from './backing-up';
import {
  ANY_FILTER,
  applyFilter,
  type Filter,
  MODE_FILTERS,
  ORDERS,
  STATUS_FILTERS,
} from './filter';
import { DamagedCard, GameCard, SampleCard } from './game-card';
import { openFiles, openPasted } from './opening';
import { useListing } from './use-listing';

/** Only so many cards are made at a time, however large the library. */
const PAGE = 18;

export default function LibraryScreen(): JSX.Element {
  const listing = useListing();
  const [filter, setFilter] = useState(ANY_FILTER);
  const [shown, setShown] = useState(PAGE);
  const [pasted, setPasted] = useState('');
  const bind = <Key extends keyof Filter>(
    key: Key,
  ): { value: Filter[Key]; onChange: (value: Filter[Key]) => void } => ({
    value: filter[key],
    onChange: (value) => {
      setFilter({ ...filter, [key]: value });
      setShown(PAGE);
    },
  });
  const played = listing?.games.filter(isListed) ?? [];
  const games = applyFilter(played, filter);

  return (
    <div class="library">
      <header class="card library-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label="Home" href="#/" />
        <h1>Replays</h1>
        <Button
          look="quiet"
          iconOnly
          icon={ShieldCheck}
          label="Keep your games safe"
          onClick={() => openDialog('safety')}
        />
        <div class="library-files">
          <FileButton look="main" icon={FolderOpen} label="Open replay" onFiles={openFiles} />
          <Button look="quiet" icon={Download} label="Back up" onClick={backUp} />
          <FileButton look="quiet" icon={Upload} label="Restore" onFiles={openFiles} />
        </div>
        <div class="library-paste">
          {/* A one-line field would drop the line breaks that end a file's comments. */}
          <textarea
            class="field"
            rows={1}
            spellcheck={false}
            enterkeyhint="go"
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
              event.preventDefault();
              if (!event.repeat) void openPasted(pasted);
            }}
            aria-label="Paste a link"
            placeholder="Paste a link or a file’s text"
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <Button look="quiet" label="Open link" onClick={() => openPasted(pasted)} />
        </div>
        {played.length > 0 && (
          <search class="library-filters">
            <input
              class="field"
              type="search"
              aria-label="Search by name or seed"
              placeholder="Search your games"
              value={filter.text}
              onInput={(event) => bind('text').onChange(event.currentTarget.value)}
            />
            <Select label="Mode" options={MODE_FILTERS} {...bind('mode')} />
            <Select label="Result" options={STATUS_FILTERS} {...bind('status')} />
            <Select label="Order" options={ORDERS} {...bind('order')} />
          </search>
        )}
        <p class="label library-count" role="status">
          {listing?.incomplete && 'Storage could not be read, so games may be missing here. '}
          {listing?.incomplete === false &&
            played.length === 0 &&
            'Every game that you play is kept here, in this browser.'}
          {played.length > 0 &&
            `${games.length < played.length ? `${games.length} of ` : ''}${countOf(played.length, 'game')}`}
        </p>
      </header>

      {listing && (
        <ul class="library-games" aria-label="Games">
          {games.slice(0, shown).map((game) => (
            <GameCard key={game.id} game={game} />
          ))}
          {listing.damaged.map((id) => (
            <DamagedCard key={id} id={id} />
          ))}
          {games.length === played.length && <SampleCard />}
        </ul>
      )}
      {games.length > shown && (
        <Button class="library-more" label="Show more" onClick={() => setShown(shown + 2 * PAGE)} />
      )}
    </div>
  );
}
