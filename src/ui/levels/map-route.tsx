import type { JSX } from 'preact';
import type { ScreenProps } from '../../page/router';
import { LevelMap } from './level-map';

export default function MapRoute({ route }: ScreenProps): JSX.Element {
  return <LevelMap from={route.query.get('from')} />;
}
