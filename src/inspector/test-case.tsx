import { ClipboardCopy } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { copyText } from '../page/download';
import { Button } from '../page/widgets/button';
import { worldAt } from '../replay/record';
import { makeTestCase } from '../replay/sandbox';
import type { Stepper } from '../replay/stepper';
import type { TabProps } from './panel';

/** The move being stepped, or else the last one played. */
function caseFor({ move, base, cursor: { record } }: Stepper): object | null {
  if (move) return makeTestCase(worldAt(record, base), move);
  return base.parent && base.move && makeTestCase(worldAt(record, base.parent), base.move);
}

export function TestCase({ inspection: { stepper, frame } }: TabProps): JSX.Element {
  const [result, setResult] = useState<{ text: string; copied: boolean } | null>(null);
  frame.value;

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
        disabled={!stepper.move && stepper.ply === 1}
        onClick={copy}
      />
      {result && (
        <>
          <p class="label" aria-live="polite">
            {result.copied ? 'Copied.' : 'The browser did not allow copying, so here it is.'} It
            fits into tests/fixtures/cases.json.
          </p>
          <textarea class="field" aria-label="Test case" readOnly rows={6} value={result.text} />
        </>
      )}
    </>
  );
}
