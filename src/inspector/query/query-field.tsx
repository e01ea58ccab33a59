import './query.css';
import { OctagonPause, X } from 'lucide';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Refusal } from '../../game/refusal';
import { Button } from '../../page/widgets/button';
import { queryBreakpoints } from '../breakpoints';
import type { TabProps } from '../panel';
import { toggleIn } from '../preferences';
import { asSentence } from '../wording';
import { type Completion, completionsOf } from './complete';

const MOST_OFFERED = 12;

/** One line for a query. Tab or Enter takes the first completion. */
export function QueryField({ inspection }: TabProps): JSX.Element {
  const { queryText, query, stepper } = inspection;
  const field = useRef<HTMLInputElement>(null);
  const [focused, setFocused] = useState(false);
  const text = queryText.value.trim();
  const fault = query.value instanceof Refusal ? query.value.message : '';
  const examples = stepper.frames.flatMap(({ events }) => events);
  const offers = focused
    ? completionsOf(queryText.value, stepper.frame.snapshot, examples).slice(0, MOST_OFFERED)
    : [];

  function take(offer: Completion): void {
    queryText.value = offer.text;
    field.current?.focus();
  }

  return (
    <search class="query">
      <input
        ref={field}
        class="field"
        type="search"
        aria-label="Query"
        aria-invalid={Boolean(fault)}
        placeholder="Special, !Matched"
        maxLength={200}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={queryText.value}
        onInput={(event) => {
          queryText.value = event.currentTarget.value;
        }}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={(event) => {
          // Only a word that is not whole yet, so that Tab can still leave the field.
          if (!['Tab', 'Enter'].includes(event.key) || event.shiftKey || !fault || !offers[0])
            return;
          event.preventDefault();
          take(offers[0]);
        }}
      />
      <Button
        look="quiet"
        icon={OctagonPause}
        label="Break on it"
        disabled={!text || Boolean(fault)}
        pressed={queryBreakpoints.value.has(text)}
        onClick={() => toggleIn(queryBreakpoints, text)}
      />
      {offers.length > 0 && (
        <ul aria-label="Completions">
          {offers.map((offer) => (
            <li key={offer.label}>
              <button
                type="button"
                tabIndex={-1}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => take(offer)}
              >
                {offer.label}
              </button>
            </li>
          ))}
        </ul>
      )}
      {fault && offers.length === 0 && (
        <p class="inspector-fault" role="alert">
          {asSentence(fault)}
        </p>
      )}
    </search>
  );
}

export function QueryBreakpoints(): JSX.Element | null {
  if (queryBreakpoints.value.size === 0) return null;
  return (
    <ul class="query-breakpoints" aria-label="Breakpoints on queries">
      {[...queryBreakpoints.value].map((text) => (
        <li key={text}>
          <code>{text}</code>
          <Button
            look="quiet"
            iconOnly
            icon={X}
            label={`Stop breaking on ${text}`}
            onClick={() => toggleIn(queryBreakpoints, text)}
          />
        </li>
      ))}
    </ul>
  );
}
