import './dialogs.css';
import { HowToPlay } from './how-to-play';
import { KeepSafe } from './keep-safe';
import { KeyList } from './key-list';
import { SettingsForm } from './settings-form';

export const DIALOGS = {
  settings: { title: 'Settings', Body: SettingsForm, wide: false },
  help: { title: 'How to play', Body: HowToPlay, wide: true },
  safety: { title: 'Keep your games safe', Body: KeepSafe, wide: false },
  keys: { title: 'Keys', Body: KeyList, wide: true },
};
