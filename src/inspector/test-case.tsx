import { ClipboardCopy } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copyText } from '../page/download';
import { Button } from '../page/widgets/button';
import { gameAt } from '../replay/record';
import { makeTestCase } from '../replay/sandbox';
import type { Stepper } from '../replay/stepper';
import type { TabProps } from './panel';
import { reveal } from './reveal';

/** The move being stepped, or else the last one played. */
function caseFor({ action, base, cursor: { record } }: Stepper): object | null {
  if (action) return makeTestCase(gameAt(record, base), action);
  return base.parent && base.action && makeTestCase(gameAt(record, base.parent), base.action);
}

export function TestCase({ inspection: { stepper, frame } }: TabProps): JSX.Element {
  const [result, setResult] = useState<{ text: string; copied: boolean } | null>(null);
  frame.value;
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(shown.current), [result]);

  async function copy(): Promise<void> {
    const fields = Object.entries(caseFor(stepper) ?? {}).map(
      ([name, value]) => `  "${name}": ${JSON.stringify(value)}`,
    );
    const text = `{\n${fields.join(',\n')}\n}`;
    setResult({ text, copied: await copyText(text) });
  }

  return (
    <>
      <Button
        look="quiet"
        icon={ClipboardCopy}
        label="Copy as test case"
        disabled={!stepper.action && stepper.ply === 1}
        onClick={copy}
      />
      {result && (
        <div ref={shown} class="test-case">
          <p class="label" aria-live="polite">
            {result.copied ? 'Copied.' : 'The browser did not allow copying, so here it is.'} It
            fits into tests/fixtures/cases.json.
          </p>
          <textarea class="field" aria-label="Test case" readOnly rows={5} value={result.text} />
        </div>
      )}
    </>
  );
}
