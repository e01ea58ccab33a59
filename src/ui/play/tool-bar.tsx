import './tool-bar.css';
import type { JSX } from 'preact';
import { ruleOfAction } from '../../game/action-rules';
import { Star } from '../../page/widgets/star';
import { TaffyRow } from '../../page/widgets/taffy-icon';
import { useKeys } from '../../page/widgets/use-keys';
import type { Tool } from '../../view/look';
import { Hand } from './hand';
import type { PlayController } from './play-controller';

/** The tools that are aimed at the board. A second press puts one down again. */
export function ToolBar({
  controller,
  lesson,
  onPick,
}: {
  controller: PlayController;
  /** The one on show, which the goal card holds back. */
  lesson?: { readonly tool?: Tool } | null;
  onPick: () => void;
}): JSX.Element {
  controller.revision.value;
  const tools = controller.tools.filter(({ type }) => !ruleOfAction(type).followsTheEnd);
  function toggle(tool: Tool): void {
    onPick();
    controller.pickUp(controller.held.value === tool ? null : tool);
  }
  useKeys(Object.fromEntries(tools.map((tool, index) => [index + 1, () => toggle(tool)])));
  return (
    <div class="tool-bar">
      {tools.map((tool, index) => (
        <button
          key={tool.type}
          type="button"
          class="button button-plain"
          title={controller.lockOn(tool) || `${tool.effect()} (${index + 1})`}
          aria-pressed={controller.held.value === tool}
          aria-disabled={!controller.offers(tool)}
          onClick={() => toggle(tool)}
        >
          {controller.lockOn(tool) ? (
            <span class="tool-lock" aria-hidden="true">
              <Star earned />
              {tool.stars}
            </span>
          ) : (
            <span aria-hidden="true">
              <TaffyRow pieces="." props={[{ model: tool.model, x: 0, y: 0 }]} />
            </span>
          )}
          <span class="tool-name">{tool.name()}</span>
          {lesson?.tool === tool && !controller.held.value && <Hand />}
        </button>
      ))}
    </div>
  );
}
