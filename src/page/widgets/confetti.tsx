import './confetti.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { scatter } from '../../view/curves';
import { cssColour, cycleTint } from '../../view/palette';
import { reducedMotion } from '../environment';

const PIECES = Array.from({ length: 56 }, (_, index) => ({
  '--colour': cssColour(cycleTint(index)),
  '--across': `${(scatter(1, index) - 0.5) * 96}vw`,
  '--up': `${-12 - scatter(2, index) * 38}vh`,
  '--spin': `${(scatter(3, index) - 0.5) * 6}turn`,
  '--time': `${index === 0 ? 2.8 : 1.7 + scatter(4, index)}s`,
}));

/** One burst, which removes itself when its slowest piece has fallen. */
export function Confetti(): JSX.Element | null {
  const [fallen, setFallen] = useState(false);
  if (fallen || reducedMotion.value) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style, index) => (
        <i
          key={index}
          style={style}
          onAnimationEnd={index === 0 ? () => setFallen(true) : undefined}
        />
      ))}
    </div>
  );
}
