import './stage-host.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../view/stage/stage';
import { stage } from '../environment';

/** Borrows the page's canvas, and shows a scene on it. A twin gets a copy of its picture instead. */
export function StageHost({ scene, isTwin }: { scene: Scene; isTwin?: boolean }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (host.current ? stage?.[isTwin ? 'showTwin' : 'show'](host.current, scene) : undefined),
    [scene],
  );
  return <div class="stage-host" ref={host} />;
}
