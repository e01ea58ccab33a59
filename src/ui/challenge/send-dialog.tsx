import './send-dialog.css';
import { Swords } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Dialog } from '../../page/widgets/dialog';
import { Icon } from '../../page/widgets/icon';
import { addressOf, LinkBox, LONG_LINK, SendButton } from '../../page/widgets/link-box';
import { type Entry, hasWon } from '../../replay/challenge';
import { MAX_PLAYER_NAME, makingChallengeLink } from '../../replay/formats/challenge-link';
import type { GameRecord } from '../../replay/record';
import { whenDone } from '../../storage/slices';
import { boardTitle, figureOf } from './challenge-words';
import { HelpTags } from './help-tags';
import { player } from './player-name';

interface SendDialogProps {
  readonly record: GameRecord;
  /** The game that this one was played against, if it is being sent back. */
  readonly answers?: Entry;
  readonly onClose: () => void;
}

export function SendDialog({ record, answers, onClose }: SendDialogProps): JSX.Element {
  const { name } = player.value;
  const [figure, unit] = figureOf(record);
  const puzzleAim = hasWon(record) ? 'tries to match you or do better' : 'tries to solve it';
  const aim = record.setup.level?.puzzle ? puzzleAim : 'races your score';
  const [url, setUrl] = useState('');
  useLayoutEffect(() => {
    setUrl('');
    const making = makingChallengeLink({ name, record, answers });
    return whenDone(making, (link) => setUrl(addressOf(link)));
  }, [name, record]);

  return (
    <Dialog title={answers ? 'Send back' : 'Challenge a friend'} onClose={onClose}>
      <div class="send-ticket">
        <Icon shape={Swords} />
        <div>
          <p class="label">{boardTitle(record)}</p>
          <HelpTags record={record} />
        </div>
        <strong>
          {figure}
          <span class="unseen">{unit}</span>
        </strong>
      </div>
      <label class="send-name">
        Your name
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder="Optional"
          maxLength={MAX_PLAYER_NAME}
          value={name}
          onInput={({ currentTarget: { value } }) => player.update(() => ({ name: value }))}
        />
      </label>
      <LinkBox url={url} />
      <SendButton url={url} />
      <p class="label">
        {answers
          ? 'The link shows who won, and plays both games side by side.'
          : `Your friend gets the same board and ${aim}. Your moves stay hidden until the end.`}{' '}
        {url.length > LONG_LINK
          ? 'It is a very long link, and some apps may cut it short.'
          : 'Nothing is uploaded.'}
      </p>
    </Dialog>
  );
}
