export const WEEKS = 53;

/** From Monday to Sunday: the moves, and the themes that take turns. */
const DAYS: readonly (readonly [moves: number, themes: string])[] = [
  [2, 'plain cascade striped syrup wrapped cherry brittle'],
  [3, 'syrup cherry brittle striped four combo'],
  [3, 'cascade belt pipe corner plain battery five'],
  [4, 'cherry combo wrapped sticky striped syrup'],
  [4, 'four pipe belt homemade sundae plain belt-syrup'],
  [5, 'syrup pipe-cherry brittle combo belt-cherry cherry'],
  [5, 'made-pipe four battery made-belt sticky corner pipe-syrup made-cherry'],
];

export function ordersOfWeek(week: number): string[] {
  return DAYS.map(([moves, list]) => {
    const themes = list.split(' ');
    return `${themes[week % themes.length]} ${moves} ${week + 1}`;
  });
}
