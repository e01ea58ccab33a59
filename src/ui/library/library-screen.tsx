import './library-screen.css';
import { ArrowLeft, Download, FolderOpen, ShieldCheck, Upload } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Select } from '../../page/widgets/fields';
import { FileButton } from '../../page/widgets/file-button';
import { isListed } from '../../storage/games/summary';
import { openDialog } from '../dialogs/dialogs';
import { backUp } from './backing-up';
import { ANY_FILTER, applyFilter, type Filter, modeFilters, orders, statusFilters } from './filter';
import { DamagedCard, GameCard, SampleCard } from './game-card';
import { t } from './messages/screen';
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
    <div class="card-page library">
      <header class="card library-head">
        <Button look="quiet" iconOnly icon={ArrowLeft} label={common.home()} href="#/" />
        <h1>{common.replays()}</h1>
        <Button
          look="quiet"
          iconOnly
          icon={ShieldCheck}
          label={t.keepSafe()}
          onClick={() => openDialog('safety')}
        />
        <div class="library-files">
          <FileButton look="main" icon={FolderOpen} label={t.open()} onFiles={openFiles} />
          <Button look="quiet" icon={Download} label={t.backUp()} onClick={backUp} />
          <FileButton look="quiet" icon={Upload} label={t.restore()} onFiles={openFiles} />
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
            aria-label={t.paste()}
            placeholder={t.pastePrompt()}
            value={pasted}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
          <Button look="quiet" label={t.openLink()} onClick={() => openPasted(pasted)} />
        </div>
        {played.length > 0 && (
          <search class="library-filters">
            <input
              class="field"
              type="search"
              aria-label={t.search()}
              placeholder={t.searchPrompt()}
              value={filter.text}
              onInput={(event) => bind('text').onChange(event.currentTarget.value)}
            />
            <Select label={t.mode()} options={modeFilters()} {...bind('mode')} />
            <Select label={t.result()} options={statusFilters()} {...bind('status')} />
            <Select label={t.order()} options={orders()} {...bind('order')} />
          </search>
        )}
        <p class="label library-count" role="status">
          {listing?.incomplete && `${t.incomplete()} `}
          {listing?.incomplete === false && played.length === 0 && t.empty()}
          {played.length > 0 &&
            (games.length < played.length
              ? t.countFound({ found: games.length, count: played.length })
              : t.count({ count: played.length }))}
        </p>
      </header>

      {listing && (
        <ul class="library-games" aria-label={t.games()}>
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
        <Button
          class="library-more"
          label={t.showMore()}
          onClick={() => setShown(shown + 2 * PAGE)}
        />
      )}
    </div>
  );
}
