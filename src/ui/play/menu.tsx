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
import { formatNumber } from '../../language/format';
import { Button } from '../../page/widgets/button';
import { Dialog } from '../../page/widgets/dialog';
import { useKeys } from '../../page/widgets/use-keys';
import { gameTitle } from '../../page/words';
import { openDialog } from '../dialogs/dialogs';
import { LevelHomeContext } from '../levels/level-home';
import { type OpenGame, watch } from './games';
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
    <Dialog title="Menu" onClose={onClose}>
      <Button look="main" icon={Play} label="Back to the game" onClick={onClose} />
      <div class="button-grid">
        <Button
          look="quiet"
          icon={RefreshCw}
          label={level ? 'Restart' : 'New board'}
          shortcut="R"
          onClick={restartWith(rules.target)}
        />
        <Button look="quiet" icon={Film} label="Watch the replay" onClick={() => watch(saved.id)} />
        {onInspect && (
          <Button look="quiet" icon={Microscope} label="Inspector" onClick={closeAnd(onInspect)} />
        )}
        {session.canFinish && onInspect && (
          <Button
            look="quiet"
            icon={Flag}
            label="Finish game"
            onClick={closeAnd(() => session.finish())}
          />
        )}
        <Button
          look="quiet"
          icon={BookOpen}
          label="How to play"
          onClick={() => openDialog('help')}
        />
        <Button
          look="quiet"
          icon={Settings}
          label="Settings"
          onClick={() => openDialog('settings')}
        />
        <Button look="quiet" icon={Keyboard} label="Keys" onClick={() => openDialog('keys')} />
        {level && <Exits level={level} inMenu />}
        <Button look="quiet" icon={House} label="Home" href="#/" />
      </div>
      {mode === 'classic' && (
        <fieldset class="menu-targets">
          <legend class="label">New board with another target</legend>
          <div class="button-grid">
            {CLASSIC_TARGETS.filter((target) => target !== rules.target).map((target) => (
              <Button
                key={target}
                look="quiet"
                label={target === null ? 'Endless' : formatNumber(target)}
                onClick={restartWith(target)}
              />
            ))}
          </div>
        </fieldset>
      )}
      <p class="label menu-about">
        {about ?? (
          <>
            {level?.intro}{' '}
            {session.record.notes.assisted
              ? `This game is assisted, so its score is ranked apart${level ? ', but its stars count' : ''}.`
              : rules.timeLimit
                ? 'A hint, or a look at the replay or the inspector, marks it as assisted.'
                : 'Undo, a hint, a review or the inspector marks a game as assisted.'}
            <small>
              {gameTitle(session.record.setup)}, seed {seed}
            </small>
          </>
        )}
      </p>
    </Dialog>
  );
}
