import { placed } from '../game/refusal';
import { isLevelFile, readLevelFile } from '../replay/formats/level-file';
import { makeLevelLink } from '../replay/formats/level-link';
import { makeLink } from '../replay/formats/link';
import { readGameFile } from '../replay/formats/read-file';
import { type Command, EXIT, onlyArgument } from './command';
import { isLevelNumber, labelOf, loadData, loadLevel } from './load-game';
import { print } from './terminal';

async function linkTo(source: string): Promise<string> {
  if (isLevelNumber(source)) return makeLevelLink(await loadLevel(source));
  try {
    const data = await loadData(source);
    return isLevelFile(data) ? makeLevelLink(readLevelFile(data)) : makeLink(readGameFile(data));
  } catch (error) {
    throw placed({ source: labelOf(source) }, error);
  }
}

export const link: Command = {
  usage: 'link FILE [options]',
  summary: 'Print the address of a level or a replay, from #/ on',
  options: { json: [null, 'One line of JSON'] },
  async run(args) {
    const address = await linkTo(onlyArgument(args, 'link', 'one game or level'));
    await print(`${args.options.json ? JSON.stringify({ link: address }) : address}\n`);
    return EXIT.fine;
  },
};
