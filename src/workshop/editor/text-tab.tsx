import type { JSX } from 'preact';
import { describeRefusal } from '../../game/refusal-words';
import { MOST_CHARACTERS } from '../draft/draft';
import type { DraftHistory } from '../draft/history';
import { t } from '../messages/editor';

/** The level's file. The board follows it for as long as it can be read. */
export function TextTab({ history }: { history: DraftHistory }): JSX.Element {
  const { text, unreadable, refusal } = history.revision;
  return (
    <>
      <textarea
        class="field level-text"
        aria-label={t.file()}
        aria-invalid={Boolean(refusal)}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        maxLength={MOST_CHARACTERS}
        value={unreadable ?? text}
        onInput={({ currentTarget }) => history.type(currentTarget.value)}
      />
      <p class={refusal ? 'level-text-fault is-fault' : 'unseen'} role="status">
        {refusal && describeRefusal(refusal)}
      </p>
    </>
  );
}
