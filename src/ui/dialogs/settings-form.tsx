import type { JSX } from 'preact';
import { playSound } from '../../audio/sounds';
import { Choice, Slider, Toggle } from '../../page/widgets/fields';
import { changeSettings, type Settings, settings } from '../../storage/settings';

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

export function SettingsForm(): JSX.Element {
  const percent = Math.round(settings.value.volume * 100);
  return (
    <>
      <div>
        <p class="settings-volume" aria-hidden="true">
          Sound volume <span class="label">{percent ? `${percent}%` : 'Off'}</span>
        </p>
        <Slider
          label="Sound volume"
          value={percent}
          max={100}
          step={5}
          onChange={(value) => {
            changeSettings({ volume: value / 100 });
            playSound('select');
          }}
        />
      </div>
      <Choice label="Animation speed" options={SPEEDS} {...bind('speed')} />
      <Choice label="Reduced motion" options={MOTIONS} {...bind('motion')} />
      <Choice label="Graphics quality" options={QUALITIES} {...bind('quality')} />
      <div>
        <Toggle label="Lessons" {...bind('lessons')} />
        <Toggle label="Idle hints" {...bind('idleHints')} />
        {'vibrate' in navigator && <Toggle label="Vibration" {...bind('vibration')} />}
      </div>
      <a class="button button-quiet" href="./licenses.txt" target="_blank" rel="noopener">
        Licences
      </a>
    </>
  );
}
