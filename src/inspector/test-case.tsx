import { ClipboardCopy } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Stepper } from '../controller/stepper';
import { settle } from '../ecs/schedule';
import { restoreWorld } from '../ecs/snapshot';
import { passageOf } from '../record/record';
import { makeTestCase } from '../record/sandbox';
import { copyText } from '../ui/download';
import { Button } from '../ui/widgets/button';
import type { TabProps } from './panel';

/** The move being stepped, or else the last one played. */
function caseFor({ move, frames: [start], cursor }: Stepper): object | null {
  const { record } = cursor;
  if (move) {
    const events = settle(restoreWorld(record.setup, start.snapshot));
    return makeTestCase(record.setup, move, { before: start.tableau, events });
  }
  const node = cursor.node();
  return node.move && makeTestCase(record.setup, node.move, passageOf(record, node));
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
