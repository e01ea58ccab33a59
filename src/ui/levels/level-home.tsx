import { Map as MapIcon, Paintbrush } from 'lucide';
import { type ComponentType, createContext, type JSX } from 'preact';
import type { Level } from '../../game/level';
import { navigate } from '../../page/router';
import { Button } from '../../page/widgets/button';
import { newId } from '../../storage/fields';
import type { OpenGame } from '../play/games';
import { t } from './messages/exits';

export interface ExitsProps {
  readonly level: Level;
  /** The menu also has what a newcomer does not need. */
  readonly inMenu?: boolean;
}

/** Where a level on the play screen comes from, and so where its player can go. */
export interface LevelHome {
  readonly Exits: ComponentType<ExitsProps>;
  /** Its maker is trying it, and so needs no goal card, and a way back that is always in reach. */
  readonly backToEditor?: (game: OpenGame) => void;
}

/** `source` is a number on the Boardwalk, or a level's code. */
export function RemixButton({ source }: { source: () => string | number }): JSX.Element {
  const remix = (): void => navigate(`#/workshop/${newId()}?remix=${source()}`);
  return <Button look="quiet" icon={Paintbrush} label={t.remix()} onClick={remix} />;
}

function BoardwalkExits({ level: { number }, inMenu }: ExitsProps): JSX.Element {
  return (
    <>
      <Button look="quiet" icon={MapIcon} label={t.map()} href="#/levels" />
      {number !== null && inMenu && <RemixButton source={() => number} />}
    </>
  );
}

export const LevelHomeContext = createContext<LevelHome>({ Exits: BoardwalkExits });
