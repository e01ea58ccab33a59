import { Languages } from 'lucide';
import type { JSX } from 'preact';
import { playSound } from '../../audio/sounds';
import { LANGUAGE_NAMES } from '../../language/choose';
import { formatPercent } from '../../language/format';
import { padCanRumble } from '../../page/gamepad/connected';
import { Choice, Select, Slider, Toggle } from '../../page/widgets/fields';
import { Icon } from '../../page/widgets/icon';
import { changeSettings, type Settings, settings } from '../../storage/settings';
import { t } from './messages/settings';
import './settings-form.css';

function bind<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
  return { value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) };
}

type Options<T> = readonly (readonly [T, string])[];

const languages = (): Options<string> => [
  ['auto', t.asBrowser()],
  ...Object.entries(LANGUAGE_NAMES),
];
const speeds = (): Options<number> => [
  [0.7, t.slow()],
  [1, t.normal()],
  [1.5, t.fast()],
  [2.5, t.turbo()],
];
const motions = (): Options<Settings['motion']> => [
  ['system', t.asSystem()],
  ['reduced', t.on()],
  ['full', t.off()],
];
const qualities = (): Options<Settings['quality']> => [
  ['auto', t.automatic()],
  ['high', t.high()],
  ['medium', t.medium()],
  ['low', t.low()],
];

interface VolumeProps {
  label: string;
  /** From 0 to 1. */
  value: number;
  onChange: (value: number) => void;
}

function Volume({ label, value, onChange }: VolumeProps): JSX.Element {
  const percent = Math.round(value * 100);
  return (
    <div>
      <p class="settings-volume" aria-hidden="true">
        {label} <span class="label">{percent ? formatPercent(value) : t.muted()}</span>
      </p>
      <Slider
        label={label}
        value={percent}
        max={100}
        step={5}
        onChange={(to) => onChange(to / 100)}
      />
    </div>
  );
}

export function SettingsForm(): JSX.Element {
  return (
    <>
      <div class="settings-language">
        <span aria-hidden="true">
          <Icon shape={Languages} /> {t.language()}
        </span>
        <Select label={t.language()} options={languages()} {...bind('language')} />
      </div>
      <Volume
        label={t.soundVolume()}
        value={settings.value.volume}
        onChange={(volume) => {
          changeSettings({ volume });
          playSound('select');
        }}
      />
      <Volume label={t.musicVolume()} {...bind('musicVolume')} />
      <Choice label={t.speed()} options={speeds()} {...bind('speed')} />
      <Choice label={t.reducedMotion()} options={motions()} {...bind('motion')} />
      <Choice label={t.quality()} options={qualities()} {...bind('quality')} />
      <div class="settings-more">
        <Toggle label={t.lessons()} {...bind('lessons')} />
        <Toggle label={t.idleHints()} {...bind('idleHints')} />
        {('vibrate' in navigator || padCanRumble.value) && (
          <Toggle label={t.vibration()} {...bind('vibration')} />
        )}
        <a class="button button-quiet" href="./licenses.txt" target="_blank" rel="noopener">
          {t.licences()}
        </a>
      </div>
    </>
  );
}
