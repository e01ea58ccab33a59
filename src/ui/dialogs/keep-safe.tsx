import { Download, MonitorSmartphone } from 'lucide';
import type { JSX } from 'preact';
import { install, installOffer } from '../../page/installing';
import { Button } from '../../page/widgets/button';
import { Icon } from '../../page/widgets/icon';
import { backUp } from '../library/backing-up';
import { t } from './messages/safety';

export function KeepSafe(): JSX.Element {
  return (
    <>
      <p>{t.risk()}</p>
      <section class="safeguard">
        <Icon shape={Download} />
        <h3>{t.backup()}</h3>
        <p class="label">{t.backupHow()}</p>
        <Button look="main" label={t.backUp()} onClick={backUp} />
      </section>
      <section class="safeguard">
        <Icon shape={MonitorSmartphone} />
        <h3>{t.installing()}</h3>
        {installOffer.value ? (
          <>
            <p class="label">{t.installWhy()}</p>
            <Button look="quiet" label={t.install()} onClick={install} />
          </>
        ) : (
          <p class="label">{t.installHow()}</p>
        )}
      </section>
    </>
  );
}
