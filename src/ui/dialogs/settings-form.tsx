import type { JSX } from 'preact';
import { playSound } from '../../audio/sounds';
import { Choice, Slider, Toggle } from '../../page/widgets/fields';
import { changeSettings, type Settings, settings } from '../../storage/settings';
import './settings-form.css';

function bind<Key extends keyof Settings>(
  key: Key,
): { value: Settings[Key]; onChange: (value: Settings[Key]) => void } {
  return { value: settings.value[key], onChange: (value) => changeSettings({ [key]: value }) };
}

const SPEEDS = [
  [0.7, 'Slow'],
  [1, 'Normal'],
  [1.5, 'Fast'],
  [2.5, 'Turbo'],
] as const;
const MOTIONS = [
  ['system', 'As the system'],
  ['reduced', 'On'],
  ['full', 'Off'],
] as const;
const QUALITIES = [
  ['auto', 'Automatic'],
  ['high', 'High'],
  ['medium', 'Medium'],
  ['low', 'Low'],
] as const;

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
        {label} <span class="label">{percent ? `${percent}%` : 'Off'}</span>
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
      <Volume
        label="Sound volume"
        value={settings.value.volume}
        onChange={(volume) => {
          changeSettings({ volume });
          playSound('select');
        }}
      />
      <Volume label="Music volume" {...bind('musicVolume')} />
      <Choice label="Animation speed" options={SPEEDS} {...bind('speed')} />
      <Choice label="Reduced motion" options={MOTIONS} {...bind('motion')} />
      <Choice label="Graphics quality" options={QUALITIES} {...bind('quality')} />
      <div class="settings-more">
        <Toggle label="Lessons" {...bind('lessons')} />
        <Toggle label="Idle hints" {...bind('idleHints')} />
        {'vibrate' in navigator && <Toggle label="Vibration" {...bind('vibration')} />}
        <a class="button button-quiet" href="./licenses.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </div>
    </>
  );
}
