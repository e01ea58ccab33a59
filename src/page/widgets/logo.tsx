import './logo.css';
import type { JSX } from 'preact';

export const WORDS = ['Taffy', 'Tangle'];

function lettering(layer: string): JSX.Element {
  return (
    <g class={layer}>
      {WORDS.map((word, line) => (
        <text key={word} class={`logo-line-${line}`} x="160" y={76 + line * 82}>
          {word}
        </text>
      ))}
    </g>
  );
}

export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 320 196" role="img" aria-label="Taffy Tangle">
      <defs>
        <linearGradient id="logo-coral" x2="0" y2="1">
          <stop offset="0.25" stop-color="#ff7189" />
          <stop offset="0.75" stop-color="#e62e58" />
        </linearGradient>
        <linearGradient id="logo-sea" x2="0" y2="1">
          <stop offset="0.25" stop-color="#25adc0" />
          <stop offset="0.75" stop-color="#0e7489" />
        </linearGradient>
      </defs>
      <g transform="rotate(-5 160 98)">
        {['logo-shadow', 'logo-border', 'logo-depth', 'logo-face'].map(lettering)}
      </g>
    </svg>
  );
}
