import type { ComponentChildren, JSX, Ref } from 'preact';
import { useId } from 'preact/hooks';

interface SectionProps {
  readonly title: string;
  readonly class?: string;
  /** Beside the title. */
  readonly extra?: ComponentChildren;
  readonly element?: Ref<HTMLElement>;
  readonly children: ComponentChildren;
}

export function Section({
  title,
  class: className = '',
  extra,
  element,
  children,
}: SectionProps): JSX.Element {
  const id = useId();
  return (
    <section class={`card stats-section ${className}`} aria-labelledby={id} ref={element}>
      <header>
        <h2 id={id}>{title}</h2>
        {extra}
      </header>
      {children}
    </section>
  );
}

/** A row of large figures, each under its label. */
export const Figures = ({ figures }: { figures: Record<string, string> }): JSX.Element => (
  <dl class="stats-totals">
    {Object.entries(figures).map(([label, text]) => (
      <div key={label}>
        <dt class="label">{label}</dt>
        <dd>{text}</dd>
      </div>
    ))}
  </dl>
);
