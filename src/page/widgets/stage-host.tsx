import './stage-host.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Scene } from '../../view/stage/stage';
import { stage } from '../environment';

/** Borrows the page's canvas, and shows a scene on it. */
export function StageHost({ scene }: { scene: Scene }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (host.current ? stage?.show(host.current, scene) : undefined), [scene]);
  return <div class="stage-host" ref={host} />;
}
