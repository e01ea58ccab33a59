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
import { boardTitle } from './challenge-words';
import { Figure } from './figure';
import { HelpTags } from './help-tags';
import { t as button } from './messages/button';
import { t } from './messages/send';
import { player } from './player-name';

interface SendDialogProps {
  readonly record: GameRecord;
  /** The game that this one was played against, if it is being sent back. */
  readonly answers?: Entry;
  readonly onClose: () => void;
}

export function SendDialog({ record, answers, onClose }: SendDialogProps): JSX.Element {
  const { name } = player.value;
  const aim = record.setup.level?.puzzle ? (hasWon(record) ? 'match' : 'solve') : 'race';
  const [url, setUrl] = useState('');
  useLayoutEffect(() => {
    setUrl('');
    const making = makingChallengeLink({ name, record, answers });
    return whenDone(making, (link) => setUrl(addressOf(link)));
  }, [name, record]);

  return (
    <Dialog title={answers ? t.sendBack() : button.challenge()} onClose={onClose}>
      <div class="send-ticket">
        <Icon shape={Swords} />
        <div>
          <p class="label">{boardTitle(record)}</p>
          <HelpTags record={record} />
        </div>
        <strong>
          <Figure record={record} />
        </strong>
      </div>
      <label class="send-name">
        {t.name()}
        <input
          class="field"
          type="text"
          dir="auto"
          autocomplete="nickname"
          placeholder={t.optional()}
          maxLength={MAX_PLAYER_NAME}
          value={name}
          onInput={({ currentTarget: { value } }) => player.update(() => ({ name: value }))}
        />
      </label>
      <LinkBox url={url} />
      <SendButton url={url} />
      <p class="label">
        {answers ? t.showsBoth() : t.explains({ aim })}{' '}
        {url.length > LONG_LINK ? t.long() : t.private()}
      </p>
    </Dialog>
  );
}
