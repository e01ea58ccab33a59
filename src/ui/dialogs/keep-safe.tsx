import { Download, MonitorSmartphone } from 'lucide';
import type { JSX } from 'preact';
import { install, installOffer } from '../../page/installing';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { backUp } from '../library/backing-up';

export function KeepSafe(): JSX.Element {
  return (
    <>
      <p>
        Your games and stars live in this browser alone, and a browser may tidy them away. Safari
        does so after seven days without a visit.
      </p>
      <section class="safeguard">
        <Icon shape={Download} />
        <h3>Keep a backup</h3>
        <p class="label">One file holds everything. Restore it under Replays, on any device.</p>
        <Button look="main" label="Back up" onClick={backUp} />
      </section>
      <section class="safeguard">
        <Icon shape={MonitorSmartphone} />
        <h3>Install the game</h3>
        {installOffer.value ? (
          <>
            <p class="label">The browser looks after an installed game’s data.</p>
            <Button look="quiet" label="Install" onClick={install} />
          </>
        ) : (
          <p class="label">
            In Safari, choose Share and then “Add to Home Screen” or “Add to Dock”. The app starts
            empty, so restore your backup there. Other browsers have “Install” in their menu.
          </p>
        )}
      </section>
    </>
  );
}
