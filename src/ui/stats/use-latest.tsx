import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Select } from '../../page/widgets/fields';
import { t } from './messages/stats';

const LATEST = 40;

/** Both charts share the choice, which is still there on coming back from a replay. */
const showsAll = signal(false);

/** The points that a chart shows, and the choice of more, if there are more. */
export function useLatest<T>(
  all: readonly T[],
  label: string,
): [readonly T[], JSX.Element | false] {
  const isAll = showsAll.value;
  const options = [
    [false, t.latest({ count: LATEST })],
    [true, t.all()],
  ] as const;
  const onChange = (value: boolean): void => {
    showsAll.value = value;
  };
  return [
    useMemo(() => (isAll ? all : all.slice(-LATEST)), [all, isAll]),
    all.length > LATEST && (
      <Select label={label} options={options} value={isAll} onChange={onChange} />
    ),
  ];
}
