import type { Level } from '../game/level';
import type { ElementLook, Fixture, Prop } from './look';
import { type Pose, poseAt } from './pose';

/** Two props that stand on one spot share it, at this size and this far to each side. */
const SHARED = { scale: 0.62, aside: 0.25 };

export const fixturesOf = (looks: readonly ElementLook[], level: Level | null): Fixture[] =>
  level ? looks.flatMap((look) => look.fixturesOf?.(level) ?? []) : [];

export function placeProps(fixtures: readonly Fixture[]): (Prop & { pose: Pose })[] {
  const props = fixtures.flatMap((fixture) => fixture.props);
  return props.map((prop) => {
    const pose = { ...poseAt(prop.x, prop.y), roll: prop.roll ?? 0 };
    const rival = props.findIndex(
      ({ x, y, model: { sheet } }) =>
        x === prop.x &&
        y === prop.y &&
        sheet !== prop.model.sheet &&
        sheet.layer === prop.model.sheet.layer,
    );
    if (rival < 0) return { ...prop, pose };
    const x = prop.x + Math.sign(props.indexOf(prop) - rival) * SHARED.aside;
    return { ...prop, pose: { ...pose, x, scale: SHARED.scale } };
  });
}
