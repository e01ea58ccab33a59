import './tabs.css';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';

interface TabsProps<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly current: Signal<Name>;
  /** For a tab that is shown under another name. */
  readonly titles?: Partial<Record<Name, string>>;
  /** The current tab's contents. */
  readonly children: ComponentChildren;
}

export function Tabs<Name extends string>({
  label,
  names,
  current,
  titles,
  children,
}: TabsProps<Name>): JSX.Element {
  const id = useId();
  const choose = (name: Name): void => {
    current.value = name;
  };

  // A narrow row of tabs scrolls.
  useLayoutEffect(
    () =>
      void document
        .getElementById(id + current.value)
        ?.scrollIntoView({ block: 'nearest', inline: 'center' }),
    [current.value],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    choose(names[(names.indexOf(current.value) + step + names.length) % names.length]);
    document.getElementById(id + current.value)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === current.value}
            tabIndex={name === current.value ? 0 : -1}
            onClick={() => choose(name)}
          >
            {titles?.[name] ?? name}
          </button>
        ))}
      </div>
      <div
        key={current.value}
        id={`${id}panel`}
        class="tabs-panel"
        role="tabpanel"
        aria-labelledby={id + current.value}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
      >
        {children}
      </div>
    </>
  );
}
