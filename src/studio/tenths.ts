import { formatNumberAs } from '../language/format';

/** "4.0". */
export const inTenths = (value: number): string =>
  formatNumberAs(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
