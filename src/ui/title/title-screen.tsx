import './title-screen.css';
import { BookOpen, Play, Settings } from 'lucide';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { TitleScene } from '../../view/title-scene';
import { openDialog } from '../dialogs/dialogs';
import { reducedMotion, stage } from '../environment';
import { resumeGame } from '../play/games';
import { makePlayLink } from '../play/play-link';
import { navigate } from '../router';
import { Button } from '../widgets/button';
import { Logo } from '../widgets/logo';
import { NoWebGl } from '../widgets/notice';
import { StageHost } from '../widgets/stage-host';
import { ModeCards } from './mode-cards';

export function TitleScreen(): JSX.Element {
  const still = reducedMotion.value;
  const scene = useMemo(() => stage && new TitleScene(stage, still), [still]);
  const hero = useRef<HTMLDivElement>(null);
  const latest = resumeGame({}, null);
  if (!scene) return <NoWebGl />;

  function point({ clientX, clientY }: PointerEvent): void {
    const box = hero.current?.getBoundingClientRect();
    if (box) scene?.point((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  return (
    <div class="title" onPointerMove={point} onPointerDown={point}>
      <div class="title-hero" ref={hero}>
        <StageHost scene={scene} />
        <h1>
          <Logo />
        </h1>
      </div>
      {latest ? (
        <Button
          class="title-start"
          look="main"
          icon={Play}
          label="Continue"
          onClick={() =>
            navigate(makePlayLink({ mode: latest.session.record.setup.mode }), latest.id)
          }
        />
      ) : (
        <Button class="title-start" look="main" icon={Play} label="Play" href="#/play/rush" />
      )}
      <ModeCards />
      <nav class="title-more" aria-label="More">
        <Button icon={BookOpen} label="How to play" onClick={() => openDialog('help')} />
        <Button icon={Settings} label="Settings" onClick={() => openDialog('settings')} />
      </nav>
    </div>
  );
}
