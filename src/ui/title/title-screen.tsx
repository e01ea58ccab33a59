import './title-screen.css';
import { BookOpen, Film, Microscope, Paintbrush, Play, Settings } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../page/environment';
import { navigate, route } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { Logo } from '../../page/widgets/logo';
import { StageHost } from '../../page/widgets/stage-host';
import { formatNumber, gameTitle } from '../../page/words';
import { listGames } from '../../storage/games/library';
import type { Summary } from '../../storage/games/summary';
import { levelWins, nextLevel } from '../../storage/progress/level-progress';
import type { Stage } from '../../view/stage/stage';
import { TitleScene } from '../../view/title-scene';
import { isDaily } from '../daily/attempts';
import { openDialog } from '../dialogs/dialogs';
import { isResumable, resume } from '../play/games';
import { warnOfErasure } from './erasure-warning';
import { ModeCards } from './mode-cards';

function StartButton(): JSX.Element {
  // Undefined until the library has answered.
  const [latest, setLatest] = useState<Summary | null>();
  useLayoutEffect(() => {
    void listGames().then(({ games }) => {
      setLatest(games.find((game) => isResumable(game) && game.size > 0) ?? null);
      if (route.peek().path.length === 0) void warnOfErasure(games);
    });
  }, []);
  if (latest === undefined) return <div class="title-start" />;
  // Someone who is on their way along the Boardwalk wants its next level.
  const level = nextLevel() > 1 && !levelWins.get(nextLevel()) ? nextLevel() : null;
  const start = (): void =>
    latest ? resume(latest) : navigate(level ? `#/levels/${level}` : '#/play/rush');
  return (
    <Button
      class="title-start"
      look="main"
      icon={Play}
      label={latest ? 'Continue' : 'Play'}
      detail={
        latest
          ? `${isDaily(latest) ? 'Daily' : gameTitle(latest)} · ${formatNumber(latest.score)}`
          : level
            ? `Level ${level}`
            : 'Rush'
      }
      onClick={start}
    />
  );
}

export function TitleScreen({ stage }: { stage: Stage }): JSX.Element {
  const still = reducedMotion.value;
  const scene = useMemo(() => new TitleScene(stage, still), [stage, still]);
  const hero = useRef<HTMLDivElement>(null);

  function point({ clientX, clientY }: PointerEvent): void {
    const box = hero.current?.getBoundingClientRect();
    if (box) scene.point((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  }

  return (
    <div class="title" onPointerMove={point} onPointerDown={point}>
      <div class="title-hero" ref={hero}>
        <StageHost scene={scene} />
        <h1>
          <Logo />
        </h1>
      </div>
      <StartButton />
      <ModeCards />
      <nav class="title-more" aria-label="More">
        <Button icon={Film} label="Replays" href="#/replays" />
        <Button icon={Paintbrush} label="Workshop" href="#/workshop" />
        <Button icon={BookOpen} label="How to play" onClick={() => openDialog('help')} />
        <Button icon={Microscope} label="ECS tour" href="#/tour" />
        <Button
          class="title-settings"
          icon={Settings}
          label="Settings"
          onClick={() => openDialog('settings')}
        />
      </nav>
    </div>
  );
}
