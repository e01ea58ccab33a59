import './game-layout.css';
import type { ComponentChildren, JSX } from 'preact';
import { Logo } from './logo';

interface GameLayoutProps {
  readonly title: string;
  /** The board's width over its height, rim included. */
  readonly aspect: number;
  readonly status: ComponentChildren;
  readonly actions: ComponentChildren;
  /** The board. */
  readonly children: ComponentChildren;
}

/** A board as large as will fit, with its status and its buttons beside it or above and below. */
export function GameLayout({
  title,
  aspect,
  status,
  actions,
  children,
}: GameLayoutProps): JSX.Element {
  return (
    <div class="play-place">
      <div class="play" style={{ '--aspect': aspect }}>
        <h1 class="unseen">{title}</h1>
        <div class="play-status">
          <a class="play-logo" href="#/">
            <Logo />
          </a>
          {status}
        </div>
        {children}
        <div class="play-actions">{actions}</div>
      </div>
    </div>
  );
}
