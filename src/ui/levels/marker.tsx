import './marker.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import skipper from '../../../assets/mascot/idle.svg';
import { t } from './messages/map';
import { placed, pointAt, pointsAlong, stopOfLevel } from './trail';

const WALK_MS = 1000;

interface MarkerProps {
  readonly level: number;
  /** He is still on his way from the level before. */
  readonly isWalking: boolean;
  readonly onArrival: () => void;
}

/** Skipper, who stands by the next level. */
export function Marker({ level, isWalking, onArrival }: MarkerProps): JSX.Element {
  const marker = useRef<HTMLDivElement>(null);
  const end = pointAt(stopOfLevel(level));
  const start = pointAt(stopOfLevel(level - 1));
  useLayoutEffect(() => {
    if (!isWalking || !marker.current) return;
    const steps = pointsAlong(stopOfLevel(level - 1), stopOfLevel(level)).map(({ x, y }) => ({
      transform: `translate(calc(${x - end.x} * var(--u)), calc(${y - end.y} * var(--u)))`,
    }));
    const walk = marker.current.animate(steps, { duration: WALK_MS, easing: 'ease-in-out' });
    walk.onfinish = onArrival;
    return () => walk.cancel();
  }, [isWalking, level]);
  const gait = end.x < start.x ? 'marker-walking marker-leftward' : 'marker-walking';
  return (
    <div ref={marker} class={`marker ${isWalking ? gait : ''}`} style={placed(end)}>
      <img src={skipper} alt={(isWalking ? t.walking : t.standing)({ number: level })} />
    </div>
  );
}
