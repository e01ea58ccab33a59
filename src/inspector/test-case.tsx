import { ClipboardCopy } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { copyText } from '../page/download';
import { Button } from '../page/widgets/button';
import { gameAt } from '../replay/record';
import { makeTestCase } from '../replay/sandbox';
import type { Stepper } from '../replay/stepper';
import type { MoveStart } from '../replay/steps';
import type { TabProps } from './panel';
import { reveal } from './reveal';

/** The move being stepped, or else the last one played. A case cannot start from a game that has ended. */
function moveOf({ action, base }: Stepper): MoveStart | null {
  const move = action
    ? { base, action }
    : base.parent && base.action && { base: base.parent, action: base.action };
  return move && !move.base.ending ? move : null;
}

export function TestCase({ inspection: { stepper, frame } }: TabProps): JSX.Element {
  const [result, setResult] = useState<{ text: string; copied: boolean } | null>(null);
  frame.value;
  const move = moveOf(stepper);
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => reveal(shown.current), [result]);

  async function copy(): Promise<void> {
    if (!move) return;
    const game = gameAt(stepper.cursor.record, move.base);
    const fields = Object.entries(makeTestCase(game, move.action)).map(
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
        disabled={!move}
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
