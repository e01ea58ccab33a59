import './menu.css';
import {
  BookOpen,
  Film,
  Flag,
  House,
  Keyboard,
  Microscope,
  Play,
  RefreshCw,
  Settings,
} from 'lucide';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { CLASSIC_TARGETS } from '../../game/modes';
import { levelIntro } from '../../page/level-words';
import { t as common } from '../../page/messages/common';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { useKeys } from '../../page/widgets/use-keys';
import { gameTitle, targetTitle } from '../../page/words';
import type { GameRecord } from '../../replay/record';
import { openDialog } from '../dialogs/dialogs';
import { LevelHomeContext } from '../levels/level-home';
import { type OpenGame, watch } from './games';
import { t } from './messages/menu';
import type { GameRequest } from './play-link';

interface MenuProps {
  readonly game: OpenGame;
  readonly onRestart: (request: GameRequest) => void;
  /** Null while the inspector is open. */
  readonly onInspect: (() => void) | null;
  readonly onClose: () => void;
  /** Takes the place of the words on help. */
  readonly about?: string;
}

function aboutHelp({ notes, setup }: GameRecord): string {
  if (notes.assisted) return setup.level ? t.assistedLevel() : t.assisted();
  return setup.rules.timeLimit ? t.helpWhenTimed() : t.help();
}

export function Menu({
  game: { session, saved },
  onRestart,
  onInspect,
  onClose,
  about,
}: MenuProps): JSX.Element {
  const { mode, rules, seed, level } = session.record.setup;
  const { Exits } = useContext(LevelHomeContext);
  const closeAnd = (action: () => void) => (): void => {
    onClose();
    action();
  };
  const restartWith = (target: number | null): (() => void) =>
    closeAnd(() => onRestart({ mode, target, level }));
  useKeys({ r: restartWith(rules.target) }, 'dialog');

  return (
    <Dialog title={common.menu()} onClose={onClose}>
      <Button look="main" icon={Play} label={t.back()} onClick={onClose} />
      <div class="button-grid">
        <Button
          look="quiet"
          icon={RefreshCw}
          label={level ? t.restart() : t.newBoard()}
          shortcut="R"
          onClick={restartWith(rules.target)}
        />
        <Button look="quiet" icon={Film} label={t.watch()} onClick={() => watch(saved.id)} />
        {onInspect && (
          <Button
            look="quiet"
            icon={Microscope}
            label={t.inspector()}
            onClick={closeAnd(onInspect)}
          />
        )}
        {session.canFinish && onInspect && (
          <Button
            look="quiet"
            icon={Flag}
            label={t.finish()}
            onClick={closeAnd(() => session.finish())}
          />
        )}
        <Button
          look="quiet"
          icon={BookOpen}
          label={common.howToPlay()}
          onClick={() => openDialog('help')}
        />
        <Button
          look="quiet"
          icon={Settings}
          label={common.settings()}
          onClick={() => openDialog('settings')}
        />
        <Button look="quiet" icon={Keyboard} label={t.keys()} onClick={() => openDialog('keys')} />
        {level && <Exits level={level} inMenu />}
        <Button look="quiet" icon={House} label={common.home()} href="#/" />
      </div>
      {mode === 'classic' && (
        <fieldset class="menu-targets">
          <legend class="label">{t.otherTarget()}</legend>
          <div class="button-grid">
            {CLASSIC_TARGETS.filter((target) => target !== rules.target).map((target) => (
              <Button
                key={target}
                look="quiet"
                label={targetTitle(target)}
                onClick={restartWith(target)}
              />
            ))}
          </div>
        </fieldset>
      )}
      <p class="label menu-about">
        {about ?? (
          <>
            {level && levelIntro(level)} {aboutHelp(session.record)}
            <small>{t.seed({ game: gameTitle(session.record.setup), seed })}</small>
          </>
        )}
      </p>
    </Dialog>
  );
}
