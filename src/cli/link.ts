import { placed } from '../game/refusal';
import { makeChallengeLink } from '../replay/formats/challenge-link';
import { isLevelFile, readLevelFile } from '../replay/formats/level-file';
import { makeLevelLink } from '../replay/formats/level-link';
import { makeLink } from '../replay/formats/link';
import { readGameFile } from '../replay/formats/read-file';
import { REFUSE_FILE } from '../replay/formats/refusals';
import { lastOfMainLine } from '../replay/record';
import { type Command, EXIT, onlyArgument, UsageError } from './command';
import { isLevelNumber, labelOf, loadData, loadGame, loadLevel } from './load-game';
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

async function challengeTo(source: string, name: string): Promise<string> {
  try {
    if (isLevelNumber(source)) throw REFUSE_FILE.levelNotGame();
    const record = await loadGame(source);
    record.position = lastOfMainLine(record);
    return makeChallengeLink({ name, record });
  } catch (error) {
    throw placed({ source: labelOf(source) }, error);
  }
}

export const link: Command = {
  usage: 'link FILE [options]',
  summary: 'Print the address of a level, a replay or a challenge, from #/ on',
  options: {
    challenge: [null, 'Make a challenge of the game, which hides its moves'],
    name: ['NAME', 'Who the challenge is from'],
    json: [null, 'One line of JSON'],
  },
  async run(args) {
    const { challenge, name, json } = args.options;
    if (name !== undefined && !challenge) throw new UsageError('--name needs --challenge');
    const source = onlyArgument(args, 'link', 'one game or level');
    const address = await (challenge ? challengeTo(source, String(name ?? '')) : linkTo(source));
    await print(`${json ? JSON.stringify({ link: address }) : address}\n`);
    return EXIT.fine;
  },
};
