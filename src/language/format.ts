import { language } from './language';

/** A formatter takes far longer to make than to use, so each is kept. */
function formatters<Options, Formatter>(
  Make: new (locale: string, options?: Options) => Formatter,
): (options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (options) => {
    const { locale } = language();
    const key = locale + JSON.stringify(options);
    const formatter = made.get(key) ?? new Make(locale, options);
    made.set(key, formatter);
    return formatter;
  };
}

const numbers = formatters<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
const times = formatters<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
const lists = formatters<Intl.ListFormatOptions, Intl.ListFormat>(Intl.ListFormat);

export const formatNumber = (value: number): string => numbers().format(value);

export const formatNumberAs = (value: number, options: Intl.NumberFormatOptions): string =>
  numbers(options).format(value);

/** From a share between 0 and 1. */
export const formatPercent = (share: number): string => formatNumberAs(share, { style: 'percent' });

/** A date or a time of day, from milliseconds since 1970. */
export const formatTime = (time: number, options: Intl.DateTimeFormatOptions): string =>
  times(options).format(time);

/** "a, b and c". */
export const allOf = (items: readonly string[]): string => lists().format(items);

/** "a, b or c". */
export const oneOf = (items: readonly string[]): string =>
  lists({ type: 'disjunction' }).format(items);
