import './title-screen.css';
import { BookOpen, Film, Microscope, Paintbrush, Settings, Trophy } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../page/environment';
import { t as common } from '../../page/messages/common';
import { useScenery } from '../../page/scenery/use-scenery';
import { useMusic } from '../../page/use-music';
import { Button } from '../../page/widgets/button';
import { Logo } from '../../page/widgets/logo';
import { StageHost } from '../../page/widgets/stage-host';
import { nextLevel } from '../../storage/progress/level-progress';
import type { Stage } from '../../view/stage/stage';
import { TitleScene } from '../../view/title-scene';
import { openDialog } from '../dialogs/dialogs';
import { stretchOf } from '../levels/stretches';
import { Journey } from './journey';
import { t } from './messages/title';
import { ModeCards } from './mode-cards';

type PierModule = typeof import('../pier/pier');

/** The stalls are fetched after the rest, and the title does without them if they fail to come. */
function usePier(): PierModule | undefined {
  const [pier, setPier] = useState<PierModule>();
  useLayoutEffect(() => void import('../pier/pier').then(setPier, () => {}), []);
  return pier;
}

export function TitleScreen({ stage }: { stage: Stage }): JSX.Element {
  const still = reducedMotion.value;
  const scene = useMemo(() => new TitleScene(stage, still), [stage, still]);
  const hero = useRef<HTMLDivElement>(null);
  const pier = usePier();
  const stretch = stretchOf(nextLevel());
  useScenery(stretch);
  useMusic({ mood: 'seaside', stretch });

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
      <Journey prize={pier && <pier.NextStall />} />
      <div class="card title-rest">
        <ModeCards />
        <nav class="title-more" aria-label={t.more()}>
          <Button icon={Film} label={common.replays()} href="#/replays" />
          <Button icon={Trophy} label={common.stats()} href="#/stats" />
          <Button icon={Paintbrush} label={common.workshop()} href="#/workshop" />
          <Button icon={BookOpen} label={common.howToPlay()} onClick={() => openDialog('help')} />
          <Button icon={Microscope} label={t.tour()} href="#/tour" />
          <Button
            icon={Settings}
            label={common.settings()}
            onClick={() => openDialog('settings')}
          />
        </nav>
      </div>
      <div class="title-pier">{pier && <pier.Pier />}</div>
    </div>
  );
}
