import type { Replay } from './replay';
import type { Session } from './session';
import type { Cursor } from './stepper';
import { lineFrom } from './tree';

export const sessionCursor = (session: Session): Cursor => ({
  record: session.record,
  node: () => session.node,
  ahead: () => lineFrom(session.node).slice(1),
  forward: (action) => session.play(action),
  back: () => session.undo(),
});

export const replayCursor = (replay: Replay): Cursor => ({
  record: replay.record,
  node: () => replay.node,
  ahead: () => replay.line.slice(replay.node.ply + 1),
  forward: () => replay.seek(replay.node.ply + 1),
  back: () => replay.seek(replay.node.ply - 1),
});
