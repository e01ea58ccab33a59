import './dialogs.css';
import { t as common } from '../../page/messages/common';
import { HowToPlay } from './how-to-play';
import { KeepSafe } from './keep-safe';
import { KeyList } from './key-list';
import { t as keys } from './messages/keys';
import { t as safety } from './messages/safety';
import { SettingsForm } from './settings-form';

export const DIALOGS = {
  settings: { title: common.settings, Body: SettingsForm, wide: false },
  help: { title: common.howToPlay, Body: HowToPlay, wide: true },
  safety: { title: safety.title, Body: KeepSafe, wide: false },
  keys: { title: keys.title, Body: KeyList, wide: true },
};
