import './notice.css';
import { House, type IconNode, MonitorX } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { t as common } from '../messages/common';
import { t } from '../messages/widgets';
import { Button } from './button';
import { Icon } from './icon';

interface NoticeProps {
  readonly icon: IconNode;
  readonly title: string;
  readonly children: ComponentChildren;
  readonly actions?: ComponentChildren;
}

/** A whole screen that says why the one asked for cannot be shown. */
export function Notice({ icon, title, children, actions }: NoticeProps): JSX.Element {
  return (
    <div class="notice">
      <div class="card">
        <Icon shape={icon} />
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <div class="notice-actions">
          {actions ?? <Button look="main" icon={House} label={common.home()} href="#/" />}
        </div>
      </div>
    </div>
  );
}

export function NoWebGl(): JSX.Element {
  return (
    <Notice
      icon={MonitorX}
      title={t.noWebGl()}
      actions={<Button look="main" label={common.tryAgain()} onClick={() => location.reload()} />}
    >
      {t.getWebGl()}
    </Notice>
  );
}
