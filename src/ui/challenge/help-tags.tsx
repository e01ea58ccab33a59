import './help-tags.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { language } from '../../language/language';
import type { GameRecord } from '../../replay/record';
import { helpIn } from './challenge-words';
import { t } from './messages/terms';

export function HelpTags({ record }: { record: GameRecord }): JSX.Element {
  const help = useMemo(() => helpIn(record), [record, language()]);
  return (
    <p class="help-tags">
      {help.length === 0 && <span class="tag help-none">{t.noHelp()}</span>}
      {help.map((word) => (
        <span key={word} class="tag">
          {word}
        </span>
      ))}
    </p>
  );
}
