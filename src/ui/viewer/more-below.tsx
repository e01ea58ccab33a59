import './more-below.css';
import { ChevronDown } from 'lucide';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../page/environment';
import { Button } from '../../page/widgets/button';
import { t } from './messages/viewer';

/** The last child of a panel that scrolls. While it is out of sight, a button at the panel's foot leads to it. */
export function MoreBelow(): JSX.Element {
  const end = useRef<HTMLDivElement>(null);
  const [isHidden, setHidden] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setHidden(!entries[entries.length - 1].isIntersecting),
      { root: end.current?.parentElement, rootMargin: '4px' },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);

  function scroll(): void {
    const panel = end.current?.parentElement;
    panel?.scrollTo({ top: panel.scrollHeight, behavior: reducedMotion.value ? 'auto' : 'smooth' });
  }

  return (
    <>
      <div class="more-below">
        {isHidden && (
          <Button look="quiet" iconOnly icon={ChevronDown} label={t.moreBelow()} onClick={scroll} />
        )}
      </div>
      <div class="more-below" ref={end} />
    </>
  );
}
