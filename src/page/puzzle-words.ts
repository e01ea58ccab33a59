import { inEnglish, language } from '../language/language';
import { formatDate, isDate } from '../storage/dates';
import { t } from './messages/puzzle-names';

/** A name or a line of the puzzle book. The book carries its own English, by which the other languages are looked up. */
export function bookWords(english: string): string {
  const messages = language().sections['page/puzzle-book/words'];
  return messages && Object.hasOwn(messages, english)
    ? messages[english](undefined as never)
    : english;
}

const dailyName = (date: string): string =>
  t.daily({ date: formatDate(date, { day: 'numeric', month: 'short', year: 'numeric' }) });

/** The name that a day's puzzle has in files and links. */
export const nameOfDaily = (date: string): string => inEnglish(() => dailyName(date));

/** The day whose puzzle has this name, if there is one. */
function dayNamed(name: string): string | undefined {
  const [day, year] = name.match(/\d+/g) ?? [];
  const twoDigits = (number: number): string => String(number).padStart(2, '0');
  return Array.from(
    { length: 12 },
    (_, month) => `${year}-${twoDigits(month + 1)}-${twoDigits(Number(day))}`,
  ).find((date) => isDate(date) && nameOfDaily(date) === name);
}

/** The name of a puzzle that comes with the game in the player's language, and any other's as it was typed. */
export function puzzleName(name: string): string {
  const date = dayNamed(name);
  return date ? dailyName(date) : bookWords(name);
}
